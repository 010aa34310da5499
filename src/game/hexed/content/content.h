/*
 * A level of Hexed as the rules see it. Every piece of content is one kind of definition, built
 * from the same few parts: a move (a shape and its effects), traits, and flags.
 */
#ifndef GAME_HEXED_CONTENT_CONTENT_H
#define GAME_HEXED_CONTENT_CONTENT_H

#include "game/hexed.h"

enum {
    HEXED_NONE = -1, /* no definition */
    HEXED_DEFINITION_LIMIT = 1024,
    HEXED_EFFECT_LIMIT = 4,
    HEXED_LINE_LIMIT = 6,
    HEXED_WARE_LIMIT = 5,
    HEXED_RANGE_LIMIT = 12,
    HEXED_SIDE_LIMIT = 252,
    HEXED_FLOOR_LIMIT = 99,
    HEXED_STANDING_GLYPH = '&', /* a solid object in the protocol's rows */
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

enum hexed_effect_type {
    /* On each body in the shape. */
    EFFECT_DAMAGE,
    EFFECT_BURN, /* damage that the fireproof ignore, and that lights terrain */
    EFFECT_PUSH,
    EFFECT_PULL,
    EFFECT_SWAP,
    EFFECT_DRAIN, /* an enemy's bank, or the hero's candle */
    EFFECT_DELAY, /* the next action costs more */
    EFFECT_HURRY, /* the next actions cost less */
    EFFECT_HEAL,
    EFFECT_SHIELD,
    EFFECT_SLEEP,
    EFFECT_STEAL,
    EFFECT_FEED, /* the user heals for each body */
    /* On each cell. */
    EFFECT_TERRAIN,
    /* Once. */
    EFFECT_LEAP, /* the user goes to the last free cell of the line */
    EFFECT_RETREAT,
    EFFECT_SUMMON,
    EFFECT_BECOME,
    EFFECT_PERISH,
    EFFECT_NOISE,
    EFFECT_SWITCH,
    EFFECT_LOOT,
    EFFECT_GOLD,
    EFFECT_CANDLE,
    EFFECT_VIGOUR,
    EFFECT_REVEAL,
    EFFECT_ABSOLVE,
    EFFECT_COUNT,
};

struct hexed_effect {
    enum hexed_effect_type type;
    int32_t amount; /* a definition, for terrain, summon and become */
};

/* Numbers that hexes, carried items, passive abilities and tiers add to. */
enum hexed_trait {
    TRAIT_STEP_PRICE,
    TRAIT_STRIKE_PRICE,
    TRAIT_SHOVE_PRICE,
    TRAIT_WAIT_PRICE,
    TRAIT_USE_PRICE,
    TRAIT_DAMAGE,      /* on each strike */
    TRAIT_MIGHT,       /* percent more on each strike */
    TRAIT_FRAILTY,     /* percent more taken */
    TRAIT_THROW,       /* cells added to a shove */
    TRAIT_IMPACT,      /* damage added to a collision */
    TRAIT_KNOCKBACK,   /* cells that a strike pushes */
    TRAIT_REACH,       /* cells added to a straight weapon */
    TRAIT_SAP,         /* AP that a strike drains */
    TRAIT_AMBUSH,      /* damage added against a sleeper */
    TRAIT_PATIENCE,    /* damage added straight after a wait */
    TRAIT_BEAT_DAMAGE, /* damage added on the beat */
    TRAIT_BEAT_WINDOW, /* AP by which the beat is wider */
    TRAIT_THORNS,      /* damage to a neighbour that hurts the hero */
    TRAIT_KILL_HEAL,
    TRAIT_KILL_CANDLE,
    TRAIT_KILL_HURRY,
    TRAIT_HURT_DELAY,  /* AP added to the action after a wound */
    TRAIT_HURT_CANDLE, /* candle lost with each wound */
    TRAIT_HEALTH,
    TRAIT_REST,   /* health added to what a descent heals */
    TRAIT_WARD,   /* shield at the start of each floor */
    TRAIT_REVIVE, /* health to rise with, which uses up the item that gave it */
    TRAIT_CANDLE, /* percent more */
    TRAIT_GOLD,   /* percent more */
    TRAIT_SIGHT,
    TRAIT_SENSE,    /* distance at which enemies show through walls */
    TRAIT_STEALTH,  /* taken from the distance at which sleepers wake */
    TRAIT_SUREFOOT, /* no tolls or delays from terrain */
    TRAIT_FIREPROOF,
    TRAIT_TRAIL,        /* the cells left behind turn into the level's `trail` */
    TRAIT_MAP,          /* each floor starts revealed */
    TRAIT_ENEMY_HEALTH, /* percent more */
    TRAIT_ENEMY_PRICE,  /* AP added to enemies' actions */
    TRAIT_COUNT,
};

struct hexed_traits {
    int16_t of[TRAIT_COUNT];
};

/* What a run counts, for feats and unlocks. */
enum hexed_deed {
    DEED_NONE,
    DEED_KILLS,
    DEED_SHOVE_KILLS,
    DEED_PIT_KILLS,
    DEED_FIRE_KILLS,
    DEED_SLEEPER_KILLS,
    DEED_FRIENDLY_KILLS,
    DEED_BOSS_KILLS,
    DEED_DOUBLE_HITS,
    DEED_BEATS,
    DEED_DODGES,
    DEED_WOUNDS, /* health lost */
    DEED_FLOORS,
    DEED_CLEAN_FLOORS,   /* left unhurt */
    DEED_QUICK_FLOORS,   /* left with a third of the candle */
    DEED_CLEARED_FLOORS, /* left with no enemy alive */
    DEED_GOLD,
    DEED_ITEMS_USED,
    DEED_CHESTS,
    DEED_PURCHASES,
    DEED_FEATS,
    DEED_COUNT,
};

/* How an enemy moves when it has no action to announce. */
enum hexed_gait { GAIT_CHASE, GAIT_KEEP_AWAY, GAIT_STILL, GAIT_MIRROR };

enum hexed_quirk {
    QUIRK_FLYING = 1 << 0,
    QUIRK_PHASING = 1 << 1,
    QUIRK_IMMORTAL = 1 << 2,
    QUIRK_HEAVY = 1 << 3,
    QUIRK_FIREPROOF = 1 << 4,
    QUIRK_SPILLS = 1 << 5,      /* a hit empties its bank */
    QUIRK_SPENDTHRIFT = 1 << 6, /* it cannot save up */
    QUIRK_PARRIES = 1 << 7,     /* the same price twice running */
    QUIRK_SWINGS = 1 << 8,      /* armoured while its bank is even */
    QUIRK_SHIELDED = 1 << 9,    /* armoured until it announces an attack */
    QUIRK_CYCLES = 1 << 10,     /* takes its actions in turn */
    QUIRK_BOSS = 1 << 11,       /* the exit is shut while it lives */
};

/* What interacting with an object does, beside its effects and its next line. */
enum hexed_role { ROLE_PLAIN, ROLE_SHOP, ROLE_OFFER, ROLE_PASSIVES, ROLE_ACTIVES, ROLE_TIERS };

/* Members that name another definition hold its place in the level, or HEXED_NONE. */
struct hexed_definition {
    struct hexed_entry entry; /* first, so that an entry leads back here */

    /* The move: used, done, stepped on or struck. Its AP are entry.cost. */
    enum hexed_shape shape;
    int32_t range;
    struct hexed_effect effects[HEXED_EFFECT_LIMIT];
    int32_t effect_count;
    bool harmful; /* an effect that nobody would want to stand in */

    struct hexed_traits traits; /* while carried; a hex's gift */
    struct hexed_traits curse;
    enum hexed_deed deed;
    int32_t goal;
    int32_t price;    /* in gold */
    int32_t weight;   /* how often an item is loot; 0 for never */
    int32_t depth;    /* the first floor on which it is */
    int32_t cooldown; /* an ability's, in AP */
    int32_t uses;     /* how often an enemy may take an action; 0 for always */

    /* Terrain. */
    bool opaque;
    bool pit;
    bool grate;    /* solid, but bolts pass */
    bool slippery; /* what is pushed onto it goes on */
    int32_t lasts; /* AP until it turns into `faded` */
    int32_t faded;
    int32_t trodden;
    int32_t broken;
    int32_t burnt;
    int32_t switched;

    /* Enemies. */
    enum hexed_gait gait;
    uint32_t quirks;
    int32_t notice;
    int32_t bounty;
    int32_t actions[HEXED_ENEMY_ACTIONS]; /* also what an object offers */
    int32_t action_count;
    int32_t on_hurt;
    int32_t on_death;

    /* Objects. */
    enum hexed_role role;
    bool once; /* used up by its first use */
    int32_t wares;
    int32_t stock; /* an item that a shop always has */
    const char *lines[HEXED_LINE_LIMIT];
    int32_t line_count;
};

/* The keys of [hexed]. */
struct hexed_tuning {
    int32_t floors; /* the last one */
    int32_t size;   /* the side of a generated floor */
    bool camp;      /* the run starts on floor 0 */
    bool hexes;
    bool inheritance;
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
    int32_t guard_distance; /* an awake enemy this near shuts the exit */
    int32_t growth;         /* percent more enemy health by the last floor */
    int32_t legacy_gold;    /* for each floor reached */
    int32_t weapon;         /* definitions from here on */
    int32_t stalker;
    int32_t trail;
    int32_t pack[HEXED_PACK_LIMIT];
    int32_t pack_count;
};

struct floor_library;

struct hexed_level {
    struct hexed_tuning tuning;
    const char *ending;
    /* Ordered by kind, terrain first: so a byte of a floor's grid is a place in this array. */
    struct hexed_definition *definitions;
    int32_t first[HEXED_KIND_COUNT + 1];         /* where each kind starts, and the count of all */
    int16_t by_hash[2 * HEXED_DEFINITION_LIMIT]; /* a place plus 1, or 0 */
    struct floor_library *floors;
    char **texts; /* owns every string above */
    size_t text_count;
    size_t text_capacity;
};

extern const char *const hexed_ink_names[];
extern const char *const hexed_kind_names[];
extern const char *const hexed_deed_names[];

/* Makes a definition findable by its id. False when another has it. */
bool hexed_content_index(struct hexed_level *level, int32_t definition);

/* A terminated copy of a span, which the level owns. */
const char *hexed_content_keep(struct hexed_level *level, struct ini_span text);

/* The place of the definition with this id, or HEXED_NONE. */
int32_t hexed_content_find(const struct hexed_level *level, const char *id);

/*
 * Reads an id that must name a definition of one of `kinds` (a bit for each enum hexed_kind). The
 * error offers the nearest.
 */
bool hexed_content_refer(const struct hexed_level *level, struct ini_span id, uint32_t kinds,
                         int32_t *definition, struct game_error *error);

/* A random item, by weight, among those found by this floor. HEXED_NONE when there is none. */
int32_t hexed_content_loot(const struct hexed_level *level, int32_t floor, struct random *random);

/* The table's parse_level. */
void *hexed_content_parse(const struct ini *ini, struct game_level_info *info,
                          struct game_error *error);

/* The table's free_level. */
void hexed_content_free(void *level);

#endif
