/* Sets a run on a course that a player could not pick: with gifts, and through given regions. */
#ifndef TESTS_GAME_HEXED_BOTS_STEER_H
#define TESTS_GAME_HEXED_BOTS_STEER_H

#include "game/hexed/state.h"

enum { STEER_LIMIT = 8 };

struct course {
    int32_t gifts[STEER_LIMIT]; /* heroes, tiers, abilities, items, hexes and relics */
    int32_t gift_count;
    int32_t regions[STEER_LIMIT]; /* to be taken wherever they can be */
    int32_t region_count;
    bool onward; /* an ending that leads on is earned, and taken */
};

/* Whether a definition is of a kind that can be given. */
bool steer_can_give(const struct hexed_definition *definition);

/* Hands the hero a course's gifts, and full health. */
void steer_give(struct hexed_state *state, const struct course *course);

/* Whether a seed's first floor, which nobody chooses, lies on a course. */
bool steer_suits(const struct hexed_level *level, const struct course *course, uint32_t seed);

/* Call before each move. True when the course dictates it, and then fills in `command`. */
bool steer_move(struct hexed_state *state, const struct course *course,
                struct game_command *command);

/* Raises a dead hero to full health, and relights a candle that has gone out. */
void steer_revive(struct hexed_state *state);

/* Takes an enemy off the floor, with nothing set off. Later ones move up. */
void steer_remove(struct hexed_state *state, int32_t index);

#endif
