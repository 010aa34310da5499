/*
 * Tells the echo of a key or click from a new wish. A key that is held or tapped twice, or a double
 * click, may change the screen with its first stroke. The rest were meant for the old screen.
 */
#ifndef UI_INPUT_ECHO_H
#define UI_INPUT_ECHO_H

#include "ui/input/input.h"

/* `{0}` is ready. */
struct echo {
    struct input last;
    int64_t last_time;
    int32_t strokes;   /* of that input in a row */
    int32_t taps;      /* of those since the change that came too slowly to be a held key */
    bool is_stale;     /* the screen has changed since the first of them */
    bool is_unseen;    /* and has not been shown yet */
    bool is_surprise;  /* the player did not ask for it */
    bool is_explained; /* and it says itself that a pause is needed */
};

/* The screen has changed. A surprise, such as a game's end, takes longer to notice. */
void echo_change(struct echo *echo, bool is_surprise, int64_t now);

/* The screen has been shown. */
void echo_show(struct echo *echo);

/* Takes note of a key or a press, and says whether it is to be dropped. */
bool echo_swallows(struct echo *echo, const struct input *input, int64_t now);

/* Whether what was just dropped is being tapped again and again, so the player should be told. */
bool echo_is_insistent(const struct echo *echo);

#endif
