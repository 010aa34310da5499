/* The words that behaviour is written in: moments, effects, traits and deeds. */
#ifndef GAME_HEXED_CONTENT_VOCABULARY_H
#define GAME_HEXED_CONTENT_VOCABULARY_H

#include "game/core/trigger.h"

/* The counters of one owner: its charge, and one for each trigger that counts. */
enum { HEXED_COUNTER_LIMIT = 8 };

/* What the owner of a trigger, or its moment, gives to the words in it. */
enum {
    GIVES_HERO = 1 << 0,  /* the owner is something that the hero carries */
    GIVES_ENEMY = 1 << 1, /* the owner is a living enemy */
    GIVES_MOVE = 1 << 2,  /* the list is a move's, so it has a shape */
    GIVES_TRIGGER = 1 << 3,
    GIVES_WORLD = 1 << 4,  /* effects may change the world */
    GIVES_OTHER = 1 << 5,  /* somebody else has a part in it */
    GIVES_BLOW = 1 << 6,   /* a blow brought it about */
    GIVES_DAMAGE = 1 << 7, /* and that blow has an amount */
    GIVES_OVERKILL = 1 << 8,
    GIVES_SUBJECT = 1 << 9, /* an enemy to ask about: the other party, or the owner */
    /* Each of these is given by the one moment of its name. */
    GIVES_PAY = 1 << 10,
    GIVES_STEP = 1 << 11,
    GIVES_HIT = 1 << 12,
    GIVES_BEAT = 1 << 13,
    GIVES_THREAT = 1 << 14,
    GIVES_DEATH = 1 << 15,
    GIVES_COUNTERS = 1 << 16, /* the owner has counters of its own */
};

enum hexed_moment {
    MOMENT_PAY,
    MOMENT_ACT,
    MOMENT_AP,
    MOMENT_STEP,
    MOMENT_WAIT,
    MOMENT_SHOVE,
    MOMENT_USE,
    MOMENT_HIT,
    MOMENT_STRIKE,
    MOMENT_BEAT,
    MOMENT_DODGE,
    MOMENT_THREAT,
    MOMENT_HURT,
    MOMENT_KILL,
    MOMENT_DEATH,
    MOMENT_FLOOR,
    MOMENT_TURN,
    MOMENT_PHASE,
    MOMENT_WAKE,
    MOMENT_COUNT,
};

/* The rows of the table of effects that other code looks for. The rest need no constant. */
enum hexed_effect_row {
    EFFECT_DAMAGE,
    EFFECT_BURN,
    EFFECT_HURRY,
    EFFECT_HEAL,
    EFFECT_SHIELD,
    EFFECT_TERRAIN,
    EFFECT_LEAP,
    EFFECT_LOOT,
    EFFECT_GOLD,
    EFFECT_CANDLE,
    EFFECT_VIGOUR,
    EFFECT_REVEAL,
    EFFECT_ABSOLVE,
    EFFECT_DELAY,
    EFFECT_NOISE,
    EFFECT_RELIC,
    EFFECT_IMPROVE,
    EFFECT_FREE,
    EFFECT_GIVE,
};

/* Numbers that all that is carried, and the floor's features, add to. */
enum hexed_trait {
    /* These modify a number, through hexed_modify. */
    TRAIT_STEP_PRICE,
    TRAIT_STRIKE_PRICE,
    TRAIT_SHOVE_PRICE,
    TRAIT_WAIT_PRICE,
    TRAIT_USE_PRICE,
    TRAIT_DAMAGE,      /* of a strike */
    TRAIT_MIGHT,       /* likewise */
    TRAIT_FRAILTY,     /* damage to the hero */
    TRAIT_THROW,       /* the cells of a shove */
    TRAIT_IMPACT,      /* the damage of a collision */
    TRAIT_REACH,       /* the range of a straight weapon */
    TRAIT_BEAT_WINDOW, /* the AP before an attack that count as the beat */
    TRAIT_HEALTH,
    TRAIT_REST, /* what a descent heals */
    TRAIT_CANDLE,
    TRAIT_GOLD,
    TRAIT_SIGHT,
    TRAIT_SENSE,        /* the distance at which enemies show through walls */
    TRAIT_STEALTH,      /* the distance at which sleepers wake */
    TRAIT_SUREFOOT,     /* tolls and delays from terrain */
    TRAIT_FIREPROOF,    /* burns */
    TRAIT_ENEMY_HEALTH, /* the percent by which enemies have grown */
    TRAIT_ENEMY_PRICE,
    TRAIT_ELITES,   /* on a floor */
    TRAIT_HEX_ROOM, /* where broken hexes stay */
    TRAIT_SHOP_PRICE,
    /* These stand for a trigger. At one moment they fire in this order. */
    TRAIT_AMBUSH,
    TRAIT_PATIENCE,
    TRAIT_BEAT_DAMAGE,
    TRAIT_SAP,
    TRAIT_KNOCKBACK,
    TRAIT_KILL_HEAL,
    TRAIT_KILL_CANDLE,
    TRAIT_KILL_HURRY,
    TRAIT_HURT_DELAY,
    TRAIT_HURT_CANDLE,
    TRAIT_THORNS,
    TRAIT_REVIVE,
    TRAIT_TRAIL,
    TRAIT_WARD,
    TRAIT_MAP,
    TRAIT_COUNT,
    TRAIT_FIRST_TRIGGER = TRAIT_AMBUSH,
};

struct hexed_traits {
    int16_t of[TRAIT_COUNT];
};

enum hexed_modifier {
    MODIFIER_ADD,
    MODIFIER_SUBTRACT,
    MODIFIER_PERCENT, /* that many percent more */
    MODIFIER_CANCEL,  /* above 0, the number becomes 0 */
};

/* What the sum of a trait, over all that is carried, does. */
struct hexed_trait_rule {
    const char *name;
    enum hexed_modifier modifier;
    int32_t low; /* the range of the modified number; both 0 for any */
    int32_t high;
    enum hexed_moment moment;
    const char *trigger; /* with the sum in place of its 1 */
    bool reversible;     /* the trigger also fires on a sum below 0 */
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
    DEED_ELITE_KILLS,
    DEED_TERRAIN_KILLS,
    DEED_RELICS,
    DEED_RESCUES,
    DEED_VAULTS,
    DEED_FREE_ACTIONS,
    DEED_DRAINED, /* AP taken out of banks */
    DEED_COUNT,
};

/* Each ends with an empty row. */
extern const struct trigger_word hexed_moments[MOMENT_COUNT + 1];
extern const struct hexed_trait_rule hexed_trait_rules[TRAIT_COUNT + 1];
extern const char *const hexed_deed_names[DEED_COUNT + 1];

#endif
