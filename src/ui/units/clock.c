#include "ui/units/clock.h"

#include "game/units/puzzle/reveal.h"
#include "text/translate.h"

enum {
    SLICES_A_FRAME = 10,
    HOP_FRAMES = 5,
    CUBE_FRAMES = 4,
    HOP_LIMIT = 64, /* a larger crowd just appears where it lands */
};

/* Milliseconds per tick at each speed: whole frames, so that a glide ends as the next begins. */
static const int32_t intervals[UNITS_SPEEDS] = {810, 360, 180, 90, 30};

static bool is_followed_out_of_sight(const struct units_view *view, const struct game_event *event)
{
    return event->id == view->chosen && camera_is_cropped(&view->camera);
}

static void add_glide(struct units_view *view, const struct game_event *event)
{
    const int32_t frames = intervals[view->speed] / TWEEN_FRAME_MS;
    if (is_followed_out_of_sight(view, event)) {
        camera_reveal(&view->camera, event->to);
    }
    if (frames > 1 && view->camera.zoom != ZOOM_HALF_BLOCKS &&
        rect_contains(rect_inset(view->camera.cells, -1, -1), event->to)) {
        timeline_add(&view->glides, (struct tween){TWEEN_MOVE, event->id, frames,
                                                   .from = event->from, .to = event->to});
    }
}

static void start_glides(struct units_view *view)
{
    const struct stage *stage = play_stage(view->play);
    /* A glide lasts exactly one tick, so a shorter pace would only make it stutter. */
    timeline_start(&view->glides, stage_now(stage),
                   stage_pace(stage) == PACE_OFF ? PACE_OFF : PACE_FULL);
}

static bool is_edit(const struct game_event *event)
{
    return (event->type >= UNITS_EVENT_CUBE_PLACED && event->type <= UNITS_EVENT_UNIT_REMOVED) ||
           (event->type >= UNITS_EVENT_MUD_PLACED && event->type <= UNITS_EVENT_WATER_REMOVED);
}

void units_animate(void *self, const struct game_events *events, struct timeline *timeline)
{
    struct units_view *view = self;
    view->resting = false;
    /* Whoever only watches plays no tick, and hears of them here. */
    const bool watches = play_is_replay(view->play);
    if (watches) {
        timeline_finish(&view->glides);
    }
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        const bool placed = event->type == UNITS_EVENT_CUBE_PLACED;
        if (watches && !view->is_browsed && is_edit(event) && camera_is_cropped(&view->camera)) {
            camera_reveal(&view->camera, event->to);
        }
        if (event->type == UNITS_EVENT_MOVED) {
            add_glide(view, event);
        } else if (event->type == UNITS_EVENT_HOPPED && timeline->count < HOP_LIMIT) {
            timeline_add(timeline,
                         (struct tween){TWEEN_MOVE, event->id, HOP_FRAMES, .easing = EASE_OUT,
                                        .from = event->from, .to = event->to});
        } else if (placed || event->type == UNITS_EVENT_CUBE_REMOVED) {
            timeline_add(timeline,
                         (struct tween){TWEEN_FADE, .frames = CUBE_FRAMES, .to = event->to,
                                        .first = placed ? TWEEN_ONE : TWEEN_ONE / 2,
                                        .value = placed});
        }
    }
    if (watches) {
        start_glides(view);
    }
}

static bool anyone_is_walking(const struct units *units)
{
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.has_target && !unit.is_stuck && !(unit.assigned && unit.distance == 0)) {
            return true;
        }
    }
    return false;
}

static void play_tick(struct units_view *view)
{
    timeline_finish(&view->glides);
    play_apply(view->play, &(struct game_command){UNITS_VERB_TICK});
    start_glides(view);
}

static bool settle(struct units_view *view, int64_t now)
{
    view->progress = 0;
    for (int i = 0; i < SLICES_A_FRAME && view->progress < GAME_SETTLED; i++) {
        view->progress = session_settle(play_session(view->play));
    }
    if (view->progress == GAME_SETTLED) {
        view->busy_since = TIME_NEVER;
    } else if (view->busy_since == TIME_NEVER) {
        view->busy_since = now;
    }
    return view->progress == GAME_SETTLED;
}

void units_step(struct units_view *view)
{
    view->paused = true;
    view->owes_step =
        view->busy_since != TIME_NEVER || !settle(view, stage_now(play_stage(view->play)));
    if (!view->owes_step) {
        play_tick(view);
    }
}

void units_give_up(struct units_view *view)
{
    struct stage *stage = play_stage(view->play);
    const bool is_over = session_status(play_session(view->play)).over;
    view->gives_up = !is_over && units_seek_solution(units_of(view));
    stage_say(stage, view->gives_up ? tr("Looking for the solution…") : "");
    if (!is_over && !view->gives_up) {
        units_play(view, (struct game_command){UNITS_VERB_SUBMIT});
    }
}

/* When the next tick is due. After a delay it is one interval on: lost time is not made up. */
static int64_t tick_if_due(struct units_view *view, int64_t now)
{
    const int32_t interval = intervals[view->speed];
    if (view->next_tick > now + interval) {
        view->next_tick = now + interval;
    }
    if (now < view->next_tick) {
        return view->next_tick;
    }
    play_tick(view);
    const bool on_time = now < view->next_tick + interval;
    view->next_tick = (on_time ? view->next_tick : now) + interval;
    const bool moved = session_events(play_session(view->play))->count > 0;
    view->resting = !moved && !anyone_is_walking(units_of(view));
    /* At once, to begin on any work that the tick has left. */
    return now;
}

int64_t units_advance(void *self, int64_t now)
{
    struct units_view *view = self;
    int64_t next = now;
    if (view->had_input) {
        /* More may be waiting, and would throw the work away. The shell calls again after it. */
        view->had_input = false;
    } else if (view->gives_up) {
        units_give_up(view);
    } else if (settle(view, now)) {
        const bool ticks = units_puzzle(units_of(view)) == NULL && !view->paused &&
                           !view->resting && !play_is_replay(view->play);
        next = ticks ? tick_if_due(view, now) : TIME_NEVER;
        if (view->owes_step && view->paused) {
            play_tick(view);
            next = now;
        }
        view->owes_step = false;
    }
    const int64_t next_frame = timeline_advance(&view->glides, now);
    return next < next_frame ? next : next_frame;
}
