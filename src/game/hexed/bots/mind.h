/*
 * What the bots share. Each move starts from a copy of the game that has been stripped of all that
 * a player could not know, and nothing below ever sees another.
 */
#ifndef GAME_HEXED_BOTS_MIND_H
#define GAME_HEXED_BOTS_MIND_H

#include "game/hexed/bots/words.h"
#include "game/path.h"

enum {
    MIND_HEALTH = 100, /* everything is valued in hundredths of a point of health */
    MIND_PRIZE = 450,  /* a relic or an improvement, before it is known which */
    MIND_SMALLEST_GAIN = 10,
    MIND_WORST = INT32_MIN,
    MIND_POCKET_MONEY = 10, /* too little to go to a shop with */
    MIND_STAKE_LIMIT = 32,
    MIND_PROP_LIMIT = 4,
    MIND_VISIT_LIMIT = 64,
    MIND_TRAIL_LENGTH = 12,
    MIND_LOOKAHEAD_LIMIT = 3,
    MIND_STALEMATE = 30, /* moves in circles, after which it goes on whatever the harm */
};

/* What tells one bot from another. */
struct mind_style {
    int32_t lookahead; /* in actions; 0 for none */
    int32_t caution;   /* percent of a coming blow that it expects to take */
    bool fights;       /* it goes for enemies that are not in its way */
    bool loots;        /* it leaves the way to the exit for rewards */
};

/* What a bot remembers of the floor that it is on. */
struct mind_memory {
    int32_t floor;
    struct point visited[MIND_VISIT_LIMIT]; /* objects that it has dealt with */
    int32_t visit_count;
    struct point trail[MIND_TRAIL_LENGTH]; /* where it stood lately */
    int32_t moves;
    int32_t idle;        /* moves spent going round in circles */
    int32_t harm_dealt;  /* to enemies, at its highest; a kill outweighs any wounds */
    struct point quarry; /* where it last saw an enemy that it is after */
    bool hunting;
    struct point boss_at; /* where it last saw a boss */
    bool boss_known;
    bool leaving;
    bool searching;                                            /* for whatever shuts the exit */
    uint8_t searched[HEXED_SIDE_LIMIT * HEXED_SIDE_LIMIT / 8]; /* a bit for each cell */
};

enum mind_errand { MIND_NOTHING, MIND_HUNT, MIND_FETCH, MIND_EXPLORE, MIND_LEAVE };

/* The bits of a cell in `ground`, from the best to the worst. */
enum {
    MIND_GROUND_SHIFTY = 1 << 0,  /* it can be crossed at the right time */
    MIND_GROUND_HARMFUL = 1 << 1, /* at a cost, or by breaking it */
    MIND_GROUND_BARRED = 1 << 2,
};

/* A counter of something carried, such as a debt, and what each point on it is worth. */
struct mind_stake {
    int32_t counts;
    int32_t counter;
    struct words_worth worth;
};

/* One move's thinking. */
struct mind {
    const struct mind_style *style;
    struct mind_memory *memory;
    struct hexed_state known;
    struct hexed_state scratch;
    struct grid ground;         /* where it would walk */
    struct path_finder *finder; /* holds the distances to `goal` */
    bool exit_open;             /* which a player is shown, even when the cause is out of sight */
    enum mind_errand errand;
    struct point goal;
    int32_t spare; /* the AP left for anything but leaving */
    struct mind_stake stakes[MIND_STAKE_LIMIT];
    int32_t stake_count;
    int32_t props[MIND_PROP_LIMIT]; /* kinds of enemy that others lean on, such as bells */
    int32_t prop_count;
};

/* A command with one argument. */
static inline struct game_command mind_command(enum hexed_verb verb, int32_t argument)
{
    return (struct game_command){(int32_t)verb, 1, {argument}};
}

/* The sum of a definition's effects of one type; 1 for each that has no amount. */
int32_t mind_effect(const struct hexed_definition *definition, enum hexed_effect_row row);

/* What one more of an item would be worth to the hero. */
int32_t mind_item_worth(const struct hexed_state *state, int32_t item);

/* What a hex is worth, with its curse or without. */
int32_t mind_hex_worth(const struct hexed_state *state, const struct hexed_definition *hex,
                       bool broken);

/* What the traits and triggers of a feature are worth for one floor. */
int32_t mind_feature_worth(const struct hexed_state *state, const struct hexed_definition *feature);

/* What it would be worth to come upon an object of a kind. */
int32_t mind_object_worth(const struct hexed_state *state, const struct hexed_definition *object);

/* Whether the hero could pay a smith to improve the weapon in hand. */
bool mind_can_improve(const struct hexed_state *state);

/* What the hero's health, gold and candle are worth. */
int32_t mind_condition(const struct hexed_state *state);

/* That, and all that the hero carries. */
int32_t mind_fortune(const struct hexed_state *state);

/* Whether two heroes carry the same, so that their fortunes differ only by their conditions. */
bool mind_carry_alike(const struct hexed_hero *one, const struct hexed_hero *other);

/* Fills in `stakes`. */
void mind_find_stakes(struct mind *mind);

/* Fills in `props`. */
void mind_find_props(struct mind *mind);

/* Whether a kind of enemy is among them. */
bool mind_is_prop(const struct mind *mind, int32_t kind);

/*
 * What the enemies in a state and the hero's debts stand to cost, less what the hero has saved up.
 * `zeal` is the worth of a point of an enemy's health.
 */
int32_t mind_peril(const struct mind *mind, const struct hexed_state *state, int32_t zeal);

/* What each AP costs in wounds that enemies deal by the clock. */
int32_t mind_toll(const struct hexed_state *state);

/* Answers the pending choice. */
struct game_command mind_decide(struct mind *mind);

/* Finds something worth drinking, reading, wielding or dropping. */
bool mind_find_chore(struct mind *mind, struct game_command *command);

/* Fills in `ground`. */
void mind_survey_ground(struct mind *mind);

/* Whether the next shifts of the ground will make the hero's cell safe or unsafe. */
bool mind_is_on_shifty_ground(const struct hexed_state *state);

/* Picks the errand and its goal, and measures the way there: over shifty ground too if `bold`. */
void mind_set_goal(struct mind *mind, bool bold);

/* The step towards the goal, or what is to be done on arriving. */
struct game_command mind_follow_goal(struct mind *mind);

/* The first action of the best line of play, as far as the style looks. */
struct game_command mind_search(struct mind *mind);

#endif
