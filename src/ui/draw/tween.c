#include "ui/draw/tween.h"

#include "game/memory.h"
#include "ui/draw/rect.h"

#include <stdlib.h>

enum { SHAKE_SWINGS = 6 };

static int32_t square(int32_t progress)
{
    return progress * progress / TWEEN_ONE;
}

int32_t tween_ease(enum easing easing, int32_t progress)
{
    progress = clamp(progress, 0, TWEEN_ONE);
    const int32_t left = TWEEN_ONE - progress;
    switch (easing) {
    case EASE_IN:
        return square(progress);
    case EASE_OUT:
        return TWEEN_ONE - square(left);
    case EASE_IN_OUT:
        return square(progress) * (3 * TWEEN_ONE - 2 * progress) / TWEEN_ONE;
    case EASE_PULSE:
        return 4 * progress * left / TWEEN_ONE;
    case EASE_SHAKE: {
        const int32_t swing = (progress * SHAKE_SWINGS + TWEEN_ONE / 2) / TWEEN_ONE;
        const int32_t reach = progress == 0 ? 0 : TWEEN_ONE - square(progress);
        return swing % 2 == 0 ? -reach : reach;
    }
    case EASE_LINEAR:
        break;
    }
    return progress;
}

int32_t tween_phase(int32_t frame, int32_t start, int32_t frames, enum easing easing)
{
    frames = most(frames, 1);
    return tween_ease(easing, clamp(frame - start, 0, frames) * TWEEN_ONE / frames);
}

/* Multiplies the thousands and the rest apart, so that even the largest score cannot overflow. */
static int64_t share_of(int64_t difference, int32_t progress)
{
    const int64_t rest = difference % TWEEN_ONE * progress;
    const int64_t half = rest < 0 ? -TWEEN_ONE / 2 : TWEEN_ONE / 2;
    return difference / TWEEN_ONE * progress + (rest + half) / TWEEN_ONE;
}

int32_t tween_between(int32_t from, int32_t to, int32_t progress)
{
    return (int32_t)(from + share_of((int64_t)to - from, progress));
}

int64_t tween_number(const struct tween *tween)
{
    return tween->first + share_of(tween->last - tween->first, tween->progress);
}

struct point tween_place(const struct tween *tween, struct point cell_size)
{
    return (struct point){
        tween_between(tween->from.x * cell_size.x, tween->to.x * cell_size.x, tween->progress),
        tween_between(tween->from.y * cell_size.y, tween->to.y * cell_size.y, tween->progress)};
}

void timeline_add(struct timeline *timeline, struct tween tween)
{
    tween.frames = most(tween.frames, 1);
    timeline->length = most(timeline->length, tween.delay + tween.frames);
    timeline->tweens =
        memory_reserve(timeline->tweens, &timeline->capacity, timeline->count + 1, sizeof tween);
    timeline->tweens[timeline->count++] = tween;
}

void timeline_start(struct timeline *timeline, int64_t now, enum pace pace)
{
    timeline->started = now;
    timeline->pace = pace;
    timeline_advance(timeline, now);
}

int64_t timeline_advance(struct timeline *timeline, int64_t now)
{
    /* Frame 1 is due at once: the picture answers a key without waiting for the clock. */
    const int64_t due = (now - timeline->started) / TWEEN_FRAME_MS + 1;
    const int64_t frame = timeline->pace == PACE_SHORT ? due * PACE_SHORT_STRIDE : due;
    if (timeline->count == 0 || timeline->pace == PACE_OFF || frame >= timeline->length) {
        timeline_finish(timeline);
        return TIME_NEVER;
    }
    for (size_t index = 0; index < timeline->count; index++) {
        struct tween *tween = &timeline->tweens[index];
        tween->ended = frame >= tween->delay + tween->frames;
        tween->running = frame > tween->delay && !tween->ended;
        tween->progress = tween_phase((int32_t)frame, tween->delay, tween->frames, tween->easing);
    }
    return timeline->started + due * TWEEN_FRAME_MS;
}

void timeline_finish(struct timeline *timeline)
{
    timeline->count = 0;
    timeline->length = 0;
}

void timeline_free(struct timeline *timeline)
{
    free(timeline->tweens);
    *timeline = (struct timeline){0};
}

const struct tween *timeline_find(const struct timeline *timeline, int32_t kind, int32_t id)
{
    for (size_t index = 0; index < timeline->count; index++) {
        const struct tween *tween = &timeline->tweens[index];
        if (tween->kind == kind && tween->id == id && !tween->ended) {
            return tween;
        }
    }
    return NULL;
}
