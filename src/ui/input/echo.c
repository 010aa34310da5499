#include "ui/input/echo.h"

enum {
    PAUSE_MS = 700,  /* longer than a keyboard waits before it starts to repeat a key */
    REPEAT_MS = 100, /* longer than it then takes between repeats */
    DOUBLE_CLICK_MS = 400,
    FASTEST_MS = 5, /* no hand and no keyboard is faster, so that is a program, which has looked */
};

void echo_change(struct echo *echo, bool is_surprise, int64_t now)
{
    echo->taps = 0;
    echo->is_stale = true;
    echo->is_unseen = true;
    echo->is_surprise = is_surprise;
    echo->is_explained = false;
    if (is_surprise) {
        echo->last_time = now;
    }
}

void echo_show(struct echo *echo)
{
    echo->is_unseen = false;
}

static bool is_same(const struct input *one, const struct input *other)
{
    return one->type == other->type &&
           (one->type == INPUT_KEY ? one->latin == other->latin : point_equal(one->at, other->at));
}

/* A second Enter on a screen that the first one asked for is meant. One that repeats is held. */
static bool is_too_soon(const struct echo *echo, int64_t gap)
{
    const bool is_hurried =
        echo->last.type == INPUT_KEY ? echo->strokes > 2 && gap < REPEAT_MS : gap < DOUBLE_CLICK_MS;
    return echo->is_unseen || echo->is_surprise || (is_hurried && gap >= FASTEST_MS);
}

bool echo_swallows(struct echo *echo, const struct input *input, int64_t now)
{
    const int64_t gap = now - echo->last_time;
    const bool is_again = is_same(input, &echo->last) && gap < PAUSE_MS;
    /* Whatever was sent before a surprise could be seen was not meant for it. */
    const bool is_blind = echo->is_surprise && echo->is_unseen;
    echo->strokes = is_again ? echo->strokes + 1 : 1;
    echo->taps += gap >= REPEAT_MS;
    echo->last = *input;
    echo->last_time = now;
    echo->is_stale = echo->is_stale && (is_again || is_blind);
    echo->is_surprise = echo->is_surprise && echo->is_stale;
    return echo->is_stale && is_too_soon(echo, gap);
}

bool echo_is_insistent(const struct echo *echo)
{
    /* One is a doubled key, or the first repeat of a held one. */
    return echo->taps > 1 && !echo->is_explained;
}
