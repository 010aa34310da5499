/* A bot's games on a level, a few moves at a time. They are those of `troika sim --seed 1`. */
#ifndef UI_EDITOR_MODEL_SAMPLING_H
#define UI_EDITOR_MODEL_SAMPLING_H

#include "game/core/bot_game.h"

enum { SAMPLING_GAME_LIMIT = 50 };

/* `{0}` has nothing to do. */
struct sampling {
    struct level *level;
    const struct game_bot *bot;
    int32_t games; /* that have ended */
    int32_t wins;
    int64_t score; /* their sum */
    int32_t slices;
    struct bot_game game; /* without a state between two */
};

/* Has the game's bot play a level, if it has one. Takes a reference of its own. */
struct sampling sampling_begin(struct level *level);

/* Plays for a few milliseconds. False once there are enough games, or they have taken too long. */
bool sampling_step(struct sampling *sampling);

/* Appends "planner wins 62% of 50 games", or its mean score. There has been a game. */
void sampling_tell(const struct sampling *sampling, struct buffer *out);

/* Releases it and leaves `{0}`. */
void sampling_end(struct sampling *sampling);

#endif
