/*
 * Hexed, a roguelike in which every action point (AP) that the hero spends is paid to each enemy.
 * Play it through session.h. The functions here only look, take what session_state() returns, and
 * tell no more than the player knows. Entries belong to the level.
 */
#ifndef GAME_HEXED_H
#define GAME_HEXED_H

#include "game/rules.h"

extern const struct game_rules hexed_rules;

enum {
    HEXED_HERO = 0, /* the hero's id in events; enemies count from 1, and never repeat in a run */
    HEXED_NOBODY = -1,
    HEXED_PACK_LIMIT = 8, /* slots; like things that are used up share one */
    /* The room in three views' arrays. A level may have more: see hexed_hex_at and the next. */
    HEXED_HEX_LIMIT = 3,
    HEXED_OPTION_LIMIT = 12,
    HEXED_UNLOCK_LIMIT = 24,
    HEXED_PRICE_PARTS = 16,
    HEXED_ENEMY_ACTIONS = 4,
    HEXED_MARK_LIMIT = 48,
    HEXED_PHASE_LIMIT = 3,
    HEXED_IMPROVEMENT_LIMIT = 2,
    HEXED_LIGHT_LIMIT = 8, /* the greatest radius of a light, other than the candle */
    HEXED_PATTERN_LIMIT = 8,
    HEXED_NO_COLOUR = -1,
    HEXED_CANDLE_LOW = 60, /* a journey stops when the candle burns down to either of these */
    HEXED_CANDLE_GUTTERING = 20,
};

/* Slots and options count from 1. */
enum hexed_verb {
    HEXED_MOVE,      /* DIR: steps, strikes an enemy there, or takes an open exit */
    HEXED_WAIT,      /* lets the enemies have a moment */
    HEXED_INVENTORY, /* pays for a look into the pack */
    HEXED_INTERACT,  /* [DIR]: with several neighbours and no DIR, refused as "ambiguous" */
    HEXED_CHOOSE,    /* N: the only verb accepted while a choice is pending */
    HEXED_STRIKE,    /* DIR: without stepping, to use a weapon's reach or break something */
    HEXED_SHOVE,     /* DIR */
    HEXED_USE,       /* N [DIR]: uses or wields what is in a slot */
    HEXED_DROP,      /* N */
    HEXED_ABILITY,   /* [DIR] */
    /*
     * The journeys walk until something new is seen, or the next step would wake a sleeper or do
     * harm: hurt, drain, rob or throw the hero. They are refused as "harm" when the first step
     * would. They take one step only while an enemy in sight is moving or attacking.
     */
    HEXED_TRAVEL, /* X Y */
    HEXED_EXPLORE,
    HEXED_DESCEND, /* seeks the exit, and takes it */
    HEXED_VERB_COUNT,
};

/*
 * `kind`, `detail` and `source` are ids for hexed_find(), unless a comment says otherwise. The
 * hero's kind is "hero". `other` is HEXED_NOBODY when terrain or an object did it; `source` then
 * names that.
 */
enum hexed_event {
    /* the hero paid `amount` AP; detail: a verb, "step" or "strike"; total: clock */
    HEXED_EVENT_ACTED,
    /* enemy id paid `amount`; detail: an action, "step", "rest", "wake", "reel" or "drain" */
    HEXED_EVENT_SPENT,
    /* id, kind, from, to */
    HEXED_EVENT_MOVED,
    /* id, kind, from, to: shoved, pulled, swapped or leaping */
    HEXED_EVENT_THROWN,
    /* id, kind did `detail` (action, item, ability or terrain) from, to */
    HEXED_EVENT_ATTACKED,
    /* id, kind at `to` lost `amount`, leaving `total`; by other, source at `from`, with detail */
    HEXED_EVENT_HURT,
    /* id, kind at `to` took nothing; detail: "parry", "armour", "shield" or "immune" */
    HEXED_EVENT_BLOCKED,
    /* id, kind at `to` gained `amount`, making `total` */
    HEXED_EVENT_HEALED,
    /* id, kind at `to`; by other, source, with detail */
    HEXED_EVENT_DIED,
    /* id, kind at `from` will do `detail` at `to` in `amount` AP */
    HEXED_EVENT_ANNOUNCED,
    /* id, kind at `to` was hit on the beat, which cancelled `detail` */
    HEXED_EVENT_REELED,
    /* id, kind at `to` */
    HEXED_EVENT_WOKE,
    /* id, kind at `to` came into view; amount 1 for a kind never met before; source: its mark */
    HEXED_EVENT_SIGHTED,
    /* id, kind at `to`; source: what called it or what it was, or NULL */
    HEXED_EVENT_SPAWNED,
    /* id, kind at `to`; `amount` of detail: delay, hurry, shield, sleep, vigour, reveal, revive */
    /* or "phase", "resist" or "rearm"; or "trigger": one of an enemy's fired, lent by any `source`
     */
    HEXED_EVENT_AFFECTED,
    /* the cell `to` turned from `source` into `kind` */
    HEXED_EVENT_TERRAIN,
    /* `amount` (may be negative), making `total`; detail: an entry, or "candle" */
    HEXED_EVENT_GOLD,
    /* `amount` (may be negative), making `total`; 0 and 0 when it goes out */
    HEXED_EVENT_CANDLE,
    /* `amount` of item `kind` went into the pack from `to` */
    HEXED_EVENT_TOOK,
    /* `amount` of item `kind` fell at `to`; detail: "full" when the pack had no room */
    HEXED_EVENT_DROPPED,
    /* item `kind` */
    HEXED_EVENT_WIELDED,
    /* item, ability, object or offer `kind`, at `to`; detail: "trigger" when one of its fired */
    HEXED_EVENT_USED,
    /* object or enemy `kind` at `to`; detail: the level's text itself */
    HEXED_EVENT_SAID,
    /* a choice is now pending */
    HEXED_EVENT_OFFERED,
    /* hex, ability, tier, hero or relic `kind` is now carried, or route or ending `kind` taken */
    HEXED_EVENT_CHOSE,
    /* hex or tier `kind` was given up */
    HEXED_EVENT_SHED,
    /* the curse of hex `kind` broke */
    HEXED_EVENT_FEAT,
    /* ability, hero or person `kind` will be there for later runs */
    HEXED_EVENT_UNLOCKED,
    /* `amount` is the new floor */
    HEXED_EVENT_DESCENDED,
    /* the last exit was taken */
    HEXED_EVENT_WON,
    /* feature `kind` holds on the floor that has just begun */
    HEXED_EVENT_FEATURE,
    /* the hexes on offer were refused */
    HEXED_EVENT_REFUSED,
    /* the time of the vault `kind` at `to` ran out */
    HEXED_EVENT_SEALED,
    HEXED_EVENT_COUNT,
};

enum hexed_kind {
    HEXED_KIND_TERRAIN,
    HEXED_KIND_ACTION, /* what an enemy does, or a shrine offers */
    HEXED_KIND_ENEMY,
    HEXED_KIND_ITEM,
    HEXED_KIND_OBJECT, /* gold, chests, levers, shrines, signs and characters */
    HEXED_KIND_HEX,
    HEXED_KIND_ABILITY,
    HEXED_KIND_TIER,
    HEXED_KIND_HERO,
    HEXED_KIND_RELIC,
    HEXED_KIND_MARK,    /* what makes an enemy an elite */
    HEXED_KIND_FEATURE, /* what holds on one floor */
    HEXED_KIND_ENDING,
    HEXED_KIND_COUNT,
};

enum hexed_ink {
    HEXED_INK_GREY,
    HEXED_INK_RED,
    HEXED_INK_ORANGE,
    HEXED_INK_YELLOW,
    HEXED_INK_GREEN,
    HEXED_INK_TEAL,
    HEXED_INK_BLUE,
    HEXED_INK_PURPLE,
    HEXED_INK_PINK,
    HEXED_INK_BROWN,
    HEXED_INK_WHITE,
};

/* What a terrain is for, whatever it looks like. */
enum hexed_terrain_role {
    HEXED_TERRAIN_PLAIN, /* none of these */
    HEXED_TERRAIN_WALL,
    HEXED_TERRAIN_FLOOR,
    HEXED_TERRAIN_DOOR,
    HEXED_TERRAIN_ENTRY,
    HEXED_TERRAIN_EXIT,
    HEXED_TERRAIN_DOORWAY,
    HEXED_TERRAIN_ROLE_COUNT,
};

/* How a feature comes to a floor. */
enum hexed_feature_role {
    HEXED_FEATURE_RULE,     /* with its region */
    HEXED_FEATURE_ROUTE,    /* by the player's choice */
    HEXED_FEATURE_SURPRISE, /* by the run's plan */
    HEXED_FEATURE_ROLE_COUNT,
};

/* What something sheds around it. Only screens heed it: it changes nobody's sight. */
struct hexed_light {
    int32_t colour; /* 0xRRGGBB, or HEXED_NO_COLOUR for its ink */
    int32_t radius; /* 0 for no light */
};

/* What a floor is built of. Whatever its level leaves out is HEXED_NO_COLOUR or 0. */
struct hexed_scenery {
    int32_t wall_colour; /* 0xRRGGBB, as in white light */
    int32_t ground_colour;
    int32_t ambient;        /* the light that needs no source */
    uint32_t wall_symbol;   /* characters of Unicode: for walls where there are no shades, */
    uint32_t ground_symbol; /* for a bare floor, */
    uint32_t wall_pattern[HEXED_PATTERN_LIMIT]; /* and to repeat along a lit wall */
    int32_t pattern_length;
};

struct trigger_list;

/* The actions that an enemy has in one of its phases. */
struct hexed_phase {
    int32_t first; /* in `all_actions` */
    int32_t count;
};

/* What a player may read about content. Texts are English, and "" where there is none. */
struct hexed_entry {
    enum hexed_kind kind;
    const char *id; /* unique among all kinds */
    const char *name;
    const char *description;
    const char *hint;   /* an enemy's answer */
    const char *intent; /* an action as a verb after an enemy's name: "bites" */
    const char *curse;  /* a hex's */
    const char *gift;
    const char *feat;   /* what breaks a hex, or unlocks an ability */
    const char *symbol; /* one character of Unicode, or two to fill a cell; else the glyph */
    char glyph;         /* ASCII */
    enum hexed_ink ink;
    int32_t cost;    /* AP before modifiers: of using it, of an enemy's step, or a terrain's toll */
    int32_t damage;  /* before modifiers */
    int32_t healing; /* what using it gives: health, */
    int32_t shield;  /* a shield, */
    int32_t vigour;  /* greatest health, */
    int32_t candle;  /* and AP of candle */
    int32_t health;  /* an enemy's on the first floor */
    bool solid;      /* terrain or an object that nobody walks through */
    bool walkable;   /* terrain that can be crossed unharmed */
    bool directed;   /* using it takes a direction */
    bool tracking;   /* an action that follows the hero instead of hitting marked cells */
    bool weapon;
    bool passive; /* an item or ability that works by being carried */
    const struct hexed_entry *actions[HEXED_ENEMY_ACTIONS]; /* the first of `all_actions` */
    const struct hexed_entry *const *all_actions;           /* an enemy's; NULL after the last */
    enum hexed_terrain_role role;
    bool regional; /* a wall or floor that takes its region's look instead of its own */
    /* Opaque: what the program's own screens put into words. A hex's gift is the first. */
    const struct trigger_list *triggers;
    const struct trigger_list *curse_triggers;
    int32_t noise; /* how far away it wakes sleepers */

    const struct trigger_list *enemy_triggers; /* opaque: what a feature or tier lends to enemies */
    const char *gauge;                         /* what its charge is called */
    bool dealt;  /* the level may bring it by chance, or offer it in the camp */
    bool earned; /* it is closed until its `feat` is done */
    enum hexed_feature_role feature_role;
    int32_t rank;                          /* a tier's: below 0 when it is easier than none */
    const struct hexed_entry *hero_weapon; /* what a hero starts with, or NULL */
    const struct hexed_entry *hero_ability;
    const struct hexed_entry *improvements[HEXED_IMPROVEMENT_LIMIT]; /* a weapon's, or NULL */
    int32_t phases;                                                  /* an enemy's; at least 1 */
    struct hexed_phase phase_actions[HEXED_PHASE_LIMIT];
    int32_t cooldown;   /* an ability's, in AP */
    const char *sprite; /* as the level wrote them; "" where it leaves them to the program */
    const char *portrait;
    struct hexed_light light; /* a hero's is the colour of the candle */
    bool casts_shadow;        /* terrain that light does not pass */
};

struct hexed_hex_view {
    const struct hexed_entry *entry;
    int32_t progress;
    int32_t goal;
    bool broken; /* only the gift is left */
};

struct hexed_view {
    int32_t width;
    int32_t height;
    int32_t floor; /* the camp is 0 */
    int32_t last_floor;
    int32_t region;          /* from 0; -1 on a floor that has none */
    const char *region_name; /* or the name of a hand-drawn floor */
    enum hexed_ink region_ink;
    struct point hero;
    int32_t health;
    int32_t max_health;
    int32_t shield;
    int32_t gold;
    int32_t clock;
    int32_t candle;
    int32_t max_candle; /* 0 where no candle burns */
    struct point entry;
    struct point exit;
    bool exit_seen;
    bool exit_open;
    const struct hexed_entry *weapon;
    const struct hexed_entry *pack[HEXED_PACK_LIMIT];
    int32_t pack_count;
    struct hexed_hex_view hexes[HEXED_HEX_LIMIT];
    int32_t hex_count;
    const struct hexed_entry *passive; /* these three may be NULL */
    const struct hexed_entry *active;
    const struct hexed_entry *tier;
    int32_t cooldown;                       /* AP until `active` is ready */
    int32_t hex_total;                      /* of which `hexes` holds the first `hex_count` */
    int32_t pack_amounts[HEXED_PACK_LIMIT]; /* how many each slot of `pack` holds */
    const struct hexed_entry *who;          /* the hero; NULL in a level that has none to choose */
    const struct hexed_entry *features[HEXED_FEATURE_ROLE_COUNT]; /* of this floor, or NULL */
    int32_t relic_count;
    int32_t hex_room;  /* how many more hexes can be taken before one must be given up */
    bool opens_region; /* the floor is its region's first, or drawn by hand */
    int32_t sight;     /* how far the hero sees */
    const struct hexed_scenery *scenery;
};

struct hexed_cell_view {
    const struct hexed_entry *terrain; /* as last seen; NULL until then, and off the floor */
    const struct hexed_entry *object;  /* an item or object, or NULL */
    bool visible;
    bool spent;                      /* the object has been used up */
    int32_t amount;                  /* how many of an item lie here */
    bool needs_room;                 /* the pack is too full to take them */
    const struct hexed_entry *prize; /* what a vault or a corpse holds, or NULL */
    int32_t left;                    /* AP until a vault shuts; 0 when it will not */
    bool lair;                       /* an enemy that stays put was last seen here */
};

struct hexed_enemy_view {
    int32_t id;
    const struct hexed_entry *entry;
    struct point at;
    int32_t health;
    int32_t max_health;
    int32_t shield;
    int32_t bank;
    bool awake;
    bool immortal;
    bool armoured;                    /* a blow would do nothing just now */
    int32_t parries;                  /* the price of the strike that it would parry, or 0 */
    bool beat_left;                   /* a hit on the beat would still cancel its attack */
    const struct hexed_entry *action; /* what it has announced; NULL for a step or a rest */
    bool resting;
    int32_t left;   /* AP until it acts; 0 while resting */
    int32_t damage; /* what the action would do to the hero */
    bool harmful;
    struct point marks[HEXED_MARK_LIMIT]; /* the seen cells that it would hit */
    int32_t mark_count;
    bool drowsy; /* it has just woken, and counts as a sleeper for the hero's next action */
    const struct hexed_entry *mark; /* an elite's, or NULL */
    bool boss;
    int32_t squad;     /* shared by those that wake together; 0 for none */
    int32_t phase;     /* from 1 to its entry's `phases` */
    int32_t countdown; /* AP until its first timed trigger, or its mark's; 0 for none */
    int32_t charge;
    const char *gauge; /* what that is called, or "" */
    int32_t hardness;  /* the AP by which a drain, delay or reel falls short */
};

enum hexed_choice {
    HEXED_CHOICE_NONE,
    HEXED_CHOICE_HEX,  /* one in three; it can be left only at a price in candle, if at all */
    HEXED_CHOICE_SHED, /* which hex makes room; it cannot be left */
    HEXED_CHOICE_SHOP,
    HEXED_CHOICE_OFFER,
    HEXED_CHOICE_PASSIVE,
    HEXED_CHOICE_ACTIVE,
    HEXED_CHOICE_TIER,
    HEXED_CHOICE_SWAP, /* which slot of a full pack makes room */
    HEXED_CHOICE_HERO,
    HEXED_CHOICE_ROUTE, /* one of two floors; it cannot be left */
    HEXED_CHOICE_RELIC,
    HEXED_CHOICE_SMITH,
    HEXED_CHOICE_CACHE,  /* what a vault or a corpse holds */
    HEXED_CHOICE_ENDING, /* it cannot be left */
};

struct hexed_option {
    const struct hexed_entry *entry; /* NULL for "Leave", which comes last */
    int32_t price;                   /* in gold */
    bool enabled;
    bool locked; /* it is still to be earned: its `feat` says how */
    bool carried;
    int32_t amount;                 /* in a swap, how many the slot holds */
    bool needs_room;                /* a ware that the pack is too full to take */
    int32_t candle;                 /* its price in AP of candle */
    const char *region_name;        /* where a route leads; else "" */
    const struct hexed_entry *rule; /* of that region, or NULL */
};

struct hexed_choice_view {
    enum hexed_choice kind;
    const char *prompt;                /* English, marked for translation */
    const struct hexed_entry *speaker; /* or NULL */
    const char *speech;                /* or "" */
    struct hexed_option options[HEXED_OPTION_LIMIT];
    int32_t count;
    int32_t total;                      /* of which `options` holds the first `count` */
    const struct hexed_entry *incoming; /* the item that a swap makes room for; else NULL */
};

/* The first part is the base price. One with no cause is a delay or a hurry. */
struct hexed_price {
    int32_t total; /* never below 1 for an action that takes time; a trigger can make it 0 */
    struct {
        const struct hexed_entry *cause; /* terrain, or something carried; or NULL */
        int32_t amount;
    } parts[HEXED_PRICE_PARTS];
    int32_t count;
};

/* An entry's numbers as they come out on this floor, with all that the hero carries. */
struct hexed_figures {
    int32_t cost;   /* AP, less any passing delay or hurry */
    int32_t damage; /* of the hero's blow to an enemy, or of anything else to the hero */
    int32_t gold;   /* what using it brings */
    int32_t health; /* an enemy's, when whole */
};

struct hexed_summary {
    int32_t kills;
    int32_t beats;
    int32_t feats;
    int32_t damage_taken;
    int32_t legacy_gold;              /* what the next run would start with */
    const struct hexed_entry *killer; /* an enemy, terrain or item; NULL while alive */
    const struct hexed_entry *blow;   /* what it did, or NULL */
    const char *ending;               /* the level's text for a win */
    /* The abilities, tiers, heroes and people that this run earned. */
    const struct hexed_entry *unlocked[HEXED_UNLOCK_LIMIT];
    int32_t unlocked_count;
    const struct hexed_entry *ending_entry; /* of a win, in a level that has endings; else NULL */
};

enum hexed_gauge_kind {
    HEXED_GAUGE_CHARGE, /* `value` is stored, under the name that the entry's `gauge` gives */
    HEXED_GAUGE_COUNT,  /* it fires when `value` comes to `goal` */
    HEXED_GAUGE_TIMER,  /* it fires in `value` AP, and then every `goal` */
    HEXED_GAUGE_USES,   /* it will fire `value` more times on this floor, of `goal` */
};

/* A number that something carried, or a feature of the floor, keeps. */
struct hexed_gauge {
    const struct hexed_entry *entry;
    enum hexed_gauge_kind kind;
    int32_t value;
    int32_t goal;
};

/* How near this run has come to earning something. `goal` is 0 when no count leads to it. */
struct hexed_progress {
    int32_t done;
    int32_t goal;
    bool open; /* it was earned, in this run or an earlier one, or never had to be */
    bool kept; /* the level has an inheritance, so later runs can gain from this one */
};

/* The hero and the floor. */
struct hexed_view hexed_view(const void *state);

/* What is known of a cell. */
struct hexed_cell_view hexed_cell(const void *state, struct point cell);

/* Fills in the next enemy in sight, in the order that they act. Start `*cursor` at 0. */
bool hexed_next_enemy(const void *state, int32_t *cursor, struct hexed_enemy_view *enemy);

/* The pending choice; its kind is HEXED_CHOICE_NONE when there is none. */
struct hexed_choice_view hexed_choice(const void *state);

/* Fills in a carried hex by number, from 0. False past the last. */
bool hexed_hex_at(const void *state, int32_t number, struct hexed_hex_view *hex);

/* Fills in an option of the pending choice by number, from 0. False past the last. */
bool hexed_option_at(const void *state, int32_t number, struct hexed_option *option);

/* The carried relics by number, from 0; NULL past the last. */
const struct hexed_entry *hexed_relic_at(const void *state, int32_t number);

/* Fills in a gauge by number, from 0. False past the last. */
bool hexed_gauge_at(const void *state, int32_t number, struct hexed_gauge *gauge);

/* Of an ability, tier, hero, person or ending. */
struct hexed_progress hexed_progress(const void *state, const struct hexed_entry *entry);

/* What this run has earned for later ones by number, from 0; NULL past the last. */
const struct hexed_entry *hexed_unlocked_at(const void *state, int32_t number);

/* A bit for each direction in which there is something to interact with. */
uint32_t hexed_neighbours(const void *state);

/* What a command would cost, itemised. A journey is priced by its first step or wait. */
struct hexed_price hexed_price(const void *state, const struct game_command *command);

/* The numbers of an entry. A weapon's are those that it would have in the hand. */
struct hexed_figures hexed_figures(const void *state, const struct hexed_entry *entry);

/* The first step of a travel, explore or descend, harmful or not. NULL when there is one. */
const struct game_refusal *hexed_first_step(const void *state, const struct game_command *journey,
                                            enum direction *step);

/* The run so far. */
struct hexed_summary hexed_summary(const void *state);

/* The entry with this id, or NULL. Takes NULL. */
const struct hexed_entry *hexed_find(const void *state, const char *id);

/* The entries of a kind by number, from 0; NULL past the last. */
const struct hexed_entry *hexed_entry_at(const void *state, enum hexed_kind kind, int32_t number);

/* Whether an enemy, mark or relic has been met, or something else was open when the run began. */
bool hexed_knows(const void *state, const struct hexed_entry *entry);

#endif
