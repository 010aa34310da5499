/* The words that behaviour is written in: effects, traits and deeds. */
#ifndef GAME_HEXED_CONTENT_VOCABULARY_H
#define GAME_HEXED_CONTENT_VOCABULARY_H

#include "game/ini.h"

struct hexed_definition;
struct hexed_level;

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

extern const char *const hexed_effect_names[];
extern const char *const hexed_trait_names[];
extern const char *const hexed_deed_names[];

/* Reads `damage 2, push 1` into a definition. */
bool draft_read_effects(const struct hexed_level *level, struct ini_span list,
                        struct hexed_definition *definition, struct game_error *error);

/* Reads `step_price 1, throw -1`. */
bool draft_read_traits(struct ini_span list, struct hexed_traits *traits, struct game_error *error);

#endif
