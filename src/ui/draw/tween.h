/*
 * Tweens, stepped in frames. The clock says which frame is due, so a slow link skips some.
 *
 * They only decorate. A screen draws the state, and while timeline_find has a tween for an entity
 * it draws that entity on its way there. Once the timeline is over it finds nothing.
 */
#ifndef UI_DRAW_TWEEN_H
#define UI_DRAW_TWEEN_H

#include "game/grid.h"

enum { TWEEN_ONE = 1000, TWEEN_FRAME_MS = 30 };

/* Times are milliseconds on any steady clock. This one is no deadline at all. */
#define TIME_NEVER INT64_MAX

enum pace { PACE_FULL, PACE_SHORT, PACE_OFF };

enum { PACE_SHORT_STRIDE = 3 }; /* PACE_SHORT shows one frame in so many */

enum easing {
    EASE_LINEAR,
    EASE_IN,
    EASE_OUT,
    EASE_IN_OUT,
    EASE_PULSE, /* there and back: a lunge, a flash */
    EASE_SHAKE, /* to either side of 0, dying down */
};

/* A screen numbers kinds of its own from TWEEN_CUSTOM. */
enum { TWEEN_MOVE, TWEEN_SCALE, TWEEN_FADE, TWEEN_COUNT, TWEEN_CUSTOM };

struct tween {
    int32_t kind;
    int32_t id;     /* the entity */
    int32_t frames; /* how long it runs */
    int32_t delay;  /* frames after the start of the timeline */
    enum easing easing;
    struct point from; /* in board cells, so that a resize cannot upset it */
    struct point to;
    int64_t first; /* a number that runs from `first` to `last`: a scale, a fade, a count */
    int64_t last;
    int64_t value; /* this and `name` are the screen's own: what a thing that is gone looked like */
    const char *name;

    /* Kept by the timeline. */
    bool running;     /* begun and not yet ended */
    bool ended;       /* it waits for the rest of the timeline */
    int32_t progress; /* eased: 0 before it begins, TWEEN_ONE at the end (0 for pulse and shake) */
};

/* `{0}` is empty and ready. Walk `tweens` to draw what the state no longer holds. */
struct timeline {
    struct tween *tweens;
    size_t count;
    size_t capacity;
    int32_t length;
    int64_t started;
    enum pace pace;
};

/* Adds a tween. All run together, each after its own delay. */
void timeline_add(struct timeline *timeline, struct tween tween);

/* Starts what was added, on its first frame. PACE_SHORT skips frames and PACE_OFF finishes. */
void timeline_start(struct timeline *timeline, int64_t now, enum pace pace);

/* Steps to the frame that is due. Returns when the next is, or TIME_NEVER once it is over. */
int64_t timeline_advance(struct timeline *timeline, int64_t now);

/* Ends it at once and leaves it empty. */
void timeline_finish(struct timeline *timeline);

/* Releases its memory. */
void timeline_free(struct timeline *timeline);

/* An entity's first tween of a kind that has not ended, or NULL. It searches them all. */
const struct tween *timeline_find(const struct timeline *timeline, int32_t kind, int32_t id);

/* Where a tween is, in screen cells from the board's origin, when a board cell has this size. */
struct point tween_place(const struct tween *tween, struct point cell_size);

/* Its number now. */
int64_t tween_number(const struct tween *tween);

/* A progress from 0 to TWEEN_ONE, eased. */
int32_t tween_ease(enum easing easing, int32_t progress);

/* The eased progress on `frame` of a motion that takes `frames` from `start`: for pictures. */
int32_t tween_phase(int32_t frame, int32_t start, int32_t frames, enum easing easing);

/* The number `progress` of the way from one to another, rounded. */
int32_t tween_between(int32_t from, int32_t to, int32_t progress);

#endif
