/*
 * What the bots share. Each move starts from a copy of the game that has been stripped of all that
 * a player could not know, and nothing below ever sees another.
 */
#ifndef GAME_HEXED_BOTS_MIND_H
#define GAME_HEXED_BOTS_MIND_H

#include "game/hexed/state.h"
#include "game/path.h"

enum {
    MIND_HEALTH = 100, /* everything is valued in hundredths of a point of health */
    MIND_VISIT_LIMIT = 64,
    MIND_TRAIL_LENGTH = 12,
    MIND_LOOKAHEAD_LIMIT = 3,
    MIND_STALEMATE = 30, /* moves in circles, after which it goes on whatever the harm */
};

/* What tells one bot from another. */
struct mind_style {
    int32_t lookahead; /* in actions; 0 for none */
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
    int32_t idle; /* moves spent going round in circles */
    int32_t foe_health;
    struct point quarry; /* where it last saw an enemy that it is after */
    bool hunting;
    struct point lair; /* where it last saw a boss */
    bool lair_known;
    bool leaving;
};

enum mind_errand { MIND_NOTHING, MIND_HUNT, MIND_FETCH, MIND_EXPLORE, MIND_LEAVE };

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
int32_t mind_hex_worth(const struct hexed_definition *hex, bool broken);

/* What the hero's health, gold and belongings are worth. */
int32_t mind_fortune(const struct hexed_state *state);

/* What the enemies in a state stand to cost. `zeal` is the worth of a point of their health. */
int32_t mind_peril(const struct hexed_state *state, int32_t zeal);

/* Answers the pending choice. */
struct game_command mind_decide(struct mind *mind);

/* Finds something worth drinking, reading, wielding or dropping. */
bool mind_find_chore(struct mind *mind, struct game_command *command);

/* Picks the errand and its goal, and measures the way there. */
void mind_set_goal(struct mind *mind);

/* The step towards the goal, or what is to be done on arriving. */
struct game_command mind_follow_goal(struct mind *mind);

/* The first action of the best line of play, as far as the style looks. */
struct game_command mind_search(struct mind *mind);

#endif
