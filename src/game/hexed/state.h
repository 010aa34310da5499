/* A run in progress. Flat but for one block of memory that holds the floor, so a copy is cheap. */
#ifndef GAME_HEXED_STATE_H
#define GAME_HEXED_STATE_H

#include "game/hexed/content/content.h"
#include "game/path.h"

enum {
    HEXED_TIMER_LIMIT = 48,
    HEXED_OFFER_SIZE = 3,               /* hexes or relics to choose from */
    HEXED_FREED_LIMIT = 8,              /* people that one run can free */
    HEXED_RECENT_LIMIT = (1 << 21) - 1, /* of the moves that world/ghost.h packs into a number */
    HEXED_STACK_LIMIT = 9,              /* like things in one slot, or on one cell */
    HEXED_SPARE_ROOM = 12,         /* enemies, and objects, that a floor can gain beyond its own */
    HEXED_CROWD_LIMIT = 3000,      /* enemies, and objects, on one floor */
    HEXED_PRICE_LIMIT = 99,        /* of one action */
    HEXED_TOTAL_LIMIT = 999999999, /* the clock, gold and deeds stop here */
};

/* The bits of a cell in `marks`. */
enum {
    CELL_SEEN = 1 << 0,
    CELL_VISIBLE = 1 << 1,
    CELL_FRESH = 1 << 2, /* first seen during the command in progress */
    CELL_ENEMY = 1 << 3,
    CELL_OBJECT = 1 << 4,
    CELL_STANDING = 1 << 5, /* the object is solid */
    CELL_LAIR = 1 << 6,     /* an enemy that stays put was last seen here */
};

/* The bits of a cell in `open`, for a path_map's `blocking`. */
enum {
    BAR_SOLID = 1 << 0,  /* solid terrain, a solid object, or the exit */
    BAR_HAZARD = 1 << 1, /* a pit, or ground that hurts */
    BAR_OPAQUE = 1 << 2,
    BAR_UNSEEN = 1 << 3,
    BAR_BODY = 1 << 4, /* an enemy */
};

/* An enemy's `intent`, when it is not a place in its definition's actions. */
enum { INTENT_REST = -2, INTENT_STEP = -1 };

enum { COUNTER_CHARGE }; /* the counter that effects fill and empty */

/* The counters of one owner's triggers. */
struct hexed_counts {
    int16_t of[HEXED_COUNTER_LIMIT];
};

struct hexed_enemy {
    int32_t id;
    struct point at;
    struct point aim; /* the cell that its action is aimed at */
    int16_t kind;
    int16_t health; /* 0 once dead; the dead are swept out at the end of each action */
    int16_t max_health;
    int16_t bank;
    int16_t surcharge; /* on its next action; negative when hurried */
    int16_t shield;
    int16_t intent;
    int16_t turn;    /* the next action of one that cycles */
    int16_t used;    /* how many of its limited actions it has taken */
    int16_t parry;   /* the price of the hero's last action */
    int16_t purse;   /* the gold that killing it brings */
    int16_t slumber; /* AP for which nothing but a blow wakes it */
    int16_t mark;    /* an elite's, or HEXED_NONE */
    int16_t squad;   /* 0 for none */
    int16_t phase;   /* from 0 */
    int16_t hardness;
    int32_t script; /* the moves that a ghost has still to play; 0 for any other */
    struct hexed_counts counts;
    struct hexed_counts mark_counts;
    bool engaged; /* one that looms has been found */
    bool met;     /* it has been awake and in sight for a whole action */
    bool awake;
    bool summoned; /* it was not on the floor at the start */
    bool drowsy;   /* it woke during the last action, and still counts as a sleeper */
    bool beaten;   /* it has been hit on the beat */
    bool reeling;  /* within one action only */
    bool newborn;  /* likewise */
    bool stepped;  /* likewise */
    bool in_sight;
    bool foreseen; /* it was in sight when the command began */
};

/* An item or an object on the floor. */
struct hexed_object {
    struct point at;
    int16_t kind;
    int16_t line;                    /* what it says next */
    int16_t spares;                  /* how many more of an item lie with the first */
    int16_t talks;                   /* how often it has spoken, as far as 2 */
    int16_t left;                    /* AP until a vault shuts; 0 when it will not */
    int16_t wares[HEXED_WARE_LIMIT]; /* a shop's or a cache's; HEXED_NONE once gone */
    bool spent;                      /* used up, read, or dropped by the hero */
};

struct hexed_hex {
    int16_t kind;
    int16_t progress;
    bool broken;
};

struct hexed_hero {
    struct point at;
    int32_t health;
    int32_t vigour; /* health gained for good */
    int32_t shield;
    int32_t surcharge;
    int32_t gold;
    int32_t cooldown;
    int32_t last_price; /* of the last action, before triggers changed it; 0 if none asks */
    int32_t recent;     /* the last moves, for a ghost to play back */
    int16_t who;
    int16_t weapon;
    int16_t passive;
    int16_t active;
    int16_t tier;
    int16_t pack[HEXED_PACK_LIMIT];
    int16_t spares[HEXED_PACK_LIMIT]; /* how many more each slot holds beside the first */
    int32_t pack_count;
    struct hexed_hex hexes[HEXED_HEX_ROOM];
    int32_t hex_count;
    int16_t relics[HEXED_RELIC_ROOM];
    int32_t relic_count;
    bool waited;                /* the last action was a wait */
    struct hexed_traits traits; /* the sum of all that is carried */
    uint32_t moments;           /* a bit for each that any of that has a trigger for */
    uint32_t enemy_moments;     /* or lends one to enemies for */
};

/* Terrain that will fade. */
struct hexed_timer {
    uint8_t x;
    uint8_t y;
    int16_t left;
};

struct hexed_pending {
    enum hexed_choice kind;
    struct point at;                   /* of the object that offers it */
    int16_t offers[HEXED_OFFER_SIZE];  /* while shedding, the first is the hex taken */
    int16_t regions[HEXED_OFFER_SIZE]; /* of the routes on offer */
    int16_t ware;                      /* what a swap at a shop would buy; else HEXED_NONE */
    bool gratis;                       /* an improvement that comes with no smith and no price */
};

struct hexed_state {
    const struct hexed_level *level;
    uint32_t seed;
    struct random random; /* loot, wares and hexes; fights draw nothing */
    int32_t floor;
    int32_t clock;
    int32_t candle;
    int32_t max_candle;
    int32_t next_id;
    int32_t inherited_gold;
    bool won;
    bool hurt_here; /* on this floor */
    bool stripped;  /* a bot's copy */
    bool staring;   /* one that keeps the cells in sight as they are, to save time */
    bool stalked;   /* the candle has gone out */
    int16_t killer;
    int16_t blow;
    int16_t region;                             /* or -1 */
    int16_t features[HEXED_FEATURE_ROLE_COUNT]; /* of this floor, or HEXED_NONE */
    int16_t ending;                             /* once it is settled */
    int32_t prizes;                             /* choices of a relic that are owed */
    int16_t last_hexes[HEXED_OFFER_SIZE];       /* the last offers */
    int16_t last_relics[HEXED_OFFER_SIZE];
    int16_t freed[HEXED_FREED_LIMIT]; /* HEXED_NONE after the last */
    enum hexed_outcome last_run;
    int32_t corpse_floor; /* where that run's hero lies; 0 for nowhere */
    int16_t keepsake;     /* and with what */
    struct hexed_hero hero;
    struct hexed_pending pending;
    int32_t deeds[DEED_COUNT];
    uint8_t known[HEXED_DEFINITION_LIMIT / 8]; /* what has been met or inherited */

    struct point entry;
    struct point exit;
    struct point eye; /* where sight was last cast from */
    struct hexed_timer timers[HEXED_TIMER_LIMIT];
    int32_t timer_count;
    int32_t enemy_count;
    int32_t enemy_room;
    int32_t object_count;
    int32_t object_room;

    /* All in one allocation, which `enemies` owns. */
    struct hexed_enemy *enemies;
    struct hexed_object *objects;
    struct hexed_counts *counts; /* of what can be carried; they go on from floor to floor */
    struct grid terrain;         /* definitions */
    struct grid memory;          /* of the seen cells, the terrain as the player last knew it */
    struct grid marks;           /* CELL_ bits */
    struct grid open;            /* BAR_ bits */

    struct path_finder *finder; /* scratch, which each state has for itself */
};

/* A definition by its place. */
static inline const struct hexed_definition *hexed_definition(const struct hexed_state *state,
                                                              int32_t place)
{
    return &state->level->definitions[place];
}

/* The terrain of a cell of the floor. */
static inline const struct hexed_definition *hexed_terrain_at(const struct hexed_state *state,
                                                              struct point cell)
{
    return hexed_definition(state, grid_get(&state->terrain, cell));
}

/* What the player takes the terrain of a seen cell to be. */
static inline const struct hexed_entry *hexed_terrain_recalled(const struct hexed_state *state,
                                                               struct point cell)
{
    return &hexed_definition(state, grid_get(&state->memory, cell))->entry;
}

/* Whether a cell is on the floor and has one of these CELL_ bits. */
static inline bool hexed_cell_is(const struct hexed_state *state, struct point cell, unsigned bits)
{
    return grid_contains(&state->marks, cell) && (grid_get(&state->marks, cell) & bits) != 0;
}

/* Whether the run has ended. */
static inline bool hexed_is_over(const struct hexed_state *state)
{
    return state->won || state->hero.health <= 0;
}

/* Whether the run was begun under the rules of Troika 1.0.0, which it keeps to its end. */
static inline bool hexed_has_first_rules(const struct hexed_state *state)
{
    return state->level->rules_version == 1;
}

/* A state on the heap with no floor yet, and HEXED_NONE for every definition that it names. */
struct hexed_state *hexed_state_create(const struct hexed_level *level);

/* Makes `target`, which is zeroed or a state, equal to `source`, reusing its memory when it can. */
void hexed_state_assign(struct hexed_state *target, const struct hexed_state *source);

/* Releases the floor of a state that is not itself on the heap. */
void hexed_state_release(struct hexed_state *state);

/* Gives a state an empty floor with room for this many enemies and objects. */
void hexed_state_lay_floor(struct hexed_state *state, struct point size, int32_t enemies,
                           int32_t objects);

/* The living enemy on a cell, or NULL. */
struct hexed_enemy *hexed_enemy_at(const struct hexed_state *state, struct point cell);

/* The item or object on a cell, or NULL. */
struct hexed_object *hexed_object_at(const struct hexed_state *state, struct point cell);

#endif
