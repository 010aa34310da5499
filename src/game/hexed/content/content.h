/*
 * A level of Hexed as the rules see it. Every piece of content is one kind of definition, built
 * from the same few parts: a move (a shape and its effects), traits, and flags.
 */
#ifndef GAME_HEXED_CONTENT_CONTENT_H
#define GAME_HEXED_CONTENT_CONTENT_H

#include "game/core/label.h"
#include "game/core/pool.h"
#include "game/hexed.h"
#include "game/hexed/content/gist.h"
#include "game/hexed/content/vocabulary.h"

enum {
    HEXED_NONE = -1, /* no definition */
    HEXED_DEFINITION_LIMIT = 4096,
    HEXED_TERRAIN_LIMIT = UINT8_MAX + 1,
    HEXED_NUMBER_LIMIT = 9999, /* health, banks and the like stop here */
    HEXED_LINE_LIMIT = 16,
    HEXED_WARE_LIMIT = HEXED_OPTION_LIMIT - 1,   /* all of a choice but "Leave" */
    HEXED_ACTION_LIMIT = HEXED_OPTION_LIMIT - 1, /* likewise, since offers are actions */
    HEXED_HEX_ROOM = 32,                         /* the most that `hex_limit` can be */
    HEXED_RELIC_ROOM = 48,
    HEXED_HOLD_LIMIT = 24, /* objects of which a floor is dealt one */
    HEXED_TIER_DEPTH = 8,  /* tiers that carry each other */
    HEXED_RANGE_LIMIT = 12,
    HEXED_SIDE_LIMIT = 252,
    HEXED_FLOOR_LIMIT = 99,
    HEXED_STANDING_GLYPH = '&', /* a solid object in the protocol's rows */
};

/* The family of the sections that are definitions: no two of them share an id. */
#define HEXED_IDS "entry"

/* How the last run ended, for those in the camp to speak of. */
enum hexed_outcome {
    OUTCOME_NONE,
    OUTCOME_WON,
    OUTCOME_EARLY, /* in the first third of the floors */
    OUTCOME_LATE,
    OUTCOME_BOSS,
    OUTCOME_DARK, /* by the stalker */
    OUTCOME_COUNT,
};

/* The cells that a move reaches. */
enum hexed_shape {
    SHAPE_SELF,  /* the user's own cell */
    SHAPE_BOLT,  /* the first body in a straight line, within range */
    SHAPE_LINE,  /* every cell of that line */
    SHAPE_ARC,   /* the cell ahead and the two beside it */
    SHAPE_RING,  /* all within range (1 or 2) of the user, diagonals included */
    SHAPE_BLAST, /* three by three, where a bolt would stop or, for an enemy, on the hero */
    SHAPE_CROSS, /* the same, less the corners */
    SHAPE_STAR,  /* four lines */
    SHAPE_ALLY,  /* the nearest other enemy within range that the effects would help */
    SHAPE_CROWD, /* every enemy in sight within range */
};

/* How an enemy moves when it has no action to announce. */
enum hexed_gait { GAIT_CHASE, GAIT_KEEP_AWAY, GAIT_STILL, GAIT_MIRROR, GAIT_RETRACE };

enum hexed_quirk {
    QUIRK_FLYING = 1 << 0,
    QUIRK_PHASING = 1 << 1,
    QUIRK_IMMORTAL = 1 << 2,
    QUIRK_HEAVY = 1 << 3,
    QUIRK_FIREPROOF = 1 << 4,
    QUIRK_SPILLS = 1 << 5,      /* a hit empties its bank */
    QUIRK_SPENDTHRIFT = 1 << 6, /* it cannot save up */
    QUIRK_PARRIES = 1 << 7,     /* stops a strike that costs what the last action did */
    QUIRK_SWINGS = 1 << 8,      /* armoured while its bank is even */
    QUIRK_SHIELDED = 1 << 9,    /* armoured until it announces an attack */
    QUIRK_CYCLES = 1 << 10,     /* takes its actions in turn */
    QUIRK_BOSS = 1 << 11,       /* the exit is shut while it lives */
    QUIRK_LOOMS = 1 << 12,      /* it waits awake until it is seen, and then stays in sight */
    QUIRK_HARDENS = 1 << 13,    /* each drain, delay or reel does less than the last */
    QUIRK_STEADY = 1 << 14,     /* it cannot be hit on the beat */
};

/* What interacting with an object does, beside its effects and its next line. */
enum hexed_role {
    ROLE_PLAIN,
    ROLE_SHOP,
    ROLE_OFFER,
    ROLE_PASSIVES,
    ROLE_ACTIVES,
    ROLE_TIERS,
    ROLE_HEROES,
    ROLE_SMITH,
    ROLE_CACHE,
};

/*
 * Members that name another definition hold its place in the level, or HEXED_NONE. Lists are in the
 * level's pool, since most definitions have none.
 */
struct hexed_definition {
    struct hexed_entry entry; /* first, so that an entry leads back here */
    const struct ini_section *section;
    struct hexed_gist gist;
    int32_t edition; /* above 1 for what was shipped after the first */
    bool is_met;     /* a run can come across it */

    /* The move: used, done, stepped on or struck. Its AP are entry.cost. */
    enum hexed_shape shape;
    int32_t range;
    const struct trigger_term *effects;
    int32_t effect_count;
    bool harmful; /* an effect that nobody would want to stand in */

    const struct hexed_traits *traits; /* while carried; a hex's gift */
    const struct hexed_traits *curse;
    uint32_t moments; /* a bit for each that the entry's triggers and curse heed */
    uint32_t enemy_moments;
    int32_t counts; /* where a state keeps their counters; HEXED_NONE if none, or an enemy */
    enum hexed_deed deed;
    int32_t goal;
    int32_t price;     /* in gold */
    int32_t weight;    /* how often it is dealt; 0 for never */
    int32_t depth;     /* the first floor on which it is */
    int32_t until;     /* and the last */
    int32_t burns;     /* an offer's price in AP of candle */
    int32_t uses;      /* how often an enemy may take an action; 0 for always */
    int32_t with;      /* a tier that this one carries too */
    int32_t floor;     /* where an ending leads on to; 0 for nowhere */
    const char *story; /* told when an ending is reached, or a person freed */

    /* Terrain. */
    bool states_role; /* by the key, not just by its glyph */
    bool opaque;
    bool pit;
    bool grate;    /* solid, but bolts pass */
    bool slippery; /* what is pushed onto it goes on */
    int32_t lasts; /* AP until it turns into `faded`; or until a vault shuts */
    int32_t faded;
    int32_t trodden;
    int32_t broken;
    int32_t burnt;
    int32_t switched;
    int32_t shifted;

    /* Enemies and marks. A mark's entry.health is a percent more. */
    enum hexed_gait gait;
    uint32_t quirks;
    int32_t notice;
    int32_t bounty;
    const int32_t *actions; /* also what an object offers */
    int32_t action_count;

    /* Objects. */
    enum hexed_role role;
    bool once; /* used up by its first use */
    int32_t wares;
    int32_t stock;            /* an item that a shop always has */
    const char *const *lines; /* an enemy has one for each phase */
    int32_t line_count;
    int32_t relics;             /* how many a shop has */
    const char *const *remarks; /* NULL, or by enum hexed_outcome: said first, or "" */

    /* Features. */
    const int32_t *holds;
    int32_t hold_count;
    bool guarded;
    int32_t elites;
    bool species;
};

/* The keys of [hexed]. */
struct hexed_tuning {
    int32_t floors; /* the last one */
    int32_t size;   /* the side of a generated floor */
    bool camp;      /* the run starts on floor 0 */
    bool hexes;
    int32_t hex_limit; /* how many can be carried */
    bool inheritance;
    bool routes;       /* each descent offers two floors */
    bool squads;       /* the enemies of a block wake together */
    bool hexes_stay;   /* a broken hex frees its place */
    bool fresh_offers; /* no offer repeats the last, or names a feat that is out of reach */
    int32_t refusal;   /* the candle that it costs to refuse a hex; 0 when one must be taken */
    int32_t surprises;
    int32_t more_surprises;
    int32_t health;
    int32_t gold;
    int32_t rest; /* what a descent heals */
    int32_t sight;
    int32_t step_cost;
    int32_t wait_cost;
    int32_t shove_cost;
    int32_t handle_cost; /* the inventory, interacting, wielding and dropping */
    int32_t impact;      /* the damage of a collision */
    int32_t fall;        /* what a pit does to the hero */
    int32_t candle;      /* for 21 by 21, and in proportion to the side above that; 0 for none */
    int32_t candle_per_gold;
    int32_t guard_distance;   /* an awake enemy this near shuts the exit */
    int32_t growth;           /* percent more enemy health by the last floor */
    int32_t inheritance_gold; /* for each floor reached */
    int32_t weapon;           /* definitions from here on */
    int32_t stalker;
    int32_t trail;
    int32_t pack[HEXED_PACK_LIMIT];
    int32_t pack_count;
    int32_t hero;
    int32_t corpse;
    int32_t event_objects[HEXED_HOLD_LIMIT];
    int32_t event_count;
};

struct floor_library;

struct hexed_level {
    int32_t rules_version;
    struct hexed_tuning tuning;
    const struct ini_section *section; /* [hexed] */
    struct label label;
    const char *ending;
    /* Ordered by kind, terrain first, so that a terrain's place fits the byte of a grid's cell. */
    struct hexed_definition *definitions;
    int32_t first[HEXED_KIND_COUNT + 1];         /* where each kind starts, and the count of all */
    int16_t by_hash[2 * HEXED_DEFINITION_LIMIT]; /* a place plus 1, or 0 */
    struct trigger_list trait_triggers;          /* by trait, from TRAIT_FIRST_TRIGGER */
    struct trigger_list no_triggers;             /* which most definitions share */
    int32_t counts_count; /* how many definitions that can be carried have triggers */
    bool enemies_haggle;  /* some enemy may have a trigger for a price */
    uint64_t fingerprint;
    struct floor_library *floors;
    struct pool pool; /* owns the definitions' lists, and strings that are not in the text */
};

extern const char *const hexed_kind_names[];

/* Makes a definition findable by its id. False when another has it. */
bool hexed_content_index(struct hexed_level *level, int32_t definition);

/* A piece of the level's text as a string. It is copied only if its line goes on after it. */
const char *hexed_content_keep(struct hexed_level *level, struct ini_span text);

/* The place of the definition with this id, or HEXED_NONE. */
int32_t hexed_content_find(const struct hexed_level *level, const char *id);

/* The same for a piece of a file. */
int32_t hexed_content_find_span(const struct hexed_level *level, struct ini_span id);

/*
 * Reads an id that must name a definition of one of `kinds` (a bit for each enum hexed_kind). The
 * error offers the nearest, which is slow; it may be NULL.
 */
bool hexed_content_refer(const struct hexed_level *level, struct ini_span id, uint32_t kinds,
                         int32_t *definition, struct game_error *error);

/* How often something is dealt on a floor; 0 for never. */
static inline int32_t hexed_content_weight(const struct hexed_definition *definition, int32_t floor)
{
    const bool due = definition->depth <= floor && floor <= definition->until;
    return definition->entry.dealt && due ? definition->weight : 0;
}

/* A random item, by weight, among those found by this floor. HEXED_NONE when there is none. */
int32_t hexed_content_loot(const struct hexed_level *level, int32_t floor, struct random *random);

#endif
