#include "ui/units/lab/film.h"

#include "game/memory.h"

enum { SECOND = 1000, USUAL_SECONDS = 8, SLOW_RATE = 5 };
enum { FRAME_EFFORT = 250000 }; /* cells looked at: a few milliseconds */

static const int32_t rates[] = {1, 2, 5, 15, 30, 100, 400, 2000, 10000, 50000, 200000};

int32_t film_length(const struct units_view *view)
{
    const struct lab *lab = lab_of(view);
    int32_t length = 0;
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        length = most(length, explorer_result(lab->searches[pane]).steps);
    }
    return length;
}

int32_t film_step(const struct units_view *view)
{
    return least(view->lab.step, film_length(view));
}

bool film_has_ended(const struct units_view *view, int32_t pane)
{
    const struct search_result result = explorer_result(lab_of(view)->searches[pane]);
    return result.outcome != OUTCOME_PENDING && view->lab.step >= result.steps;
}

static bool has_ended_everywhere(const struct units_view *view)
{
    bool has_ended = true;
    for (int32_t pane = 0; pane < lab_of(view)->setup.pane_count; pane++) {
        has_ended = has_ended && film_has_ended(view, pane);
    }
    return has_ended;
}

int32_t film_rate(const struct units_view *view)
{
    return rates[view->lab.speed];
}

bool film_is_slow(const struct units_view *view)
{
    return view->lab.paused || film_rate(view) <= SLOW_RATE;
}

void film_suit(struct units_view *view, int32_t steps)
{
    view->lab.speed = 0;
    while (view->lab.speed + 1 < (int32_t)COUNT_OF(rates) &&
           (film_rate(view) * USUAL_SECONDS < steps || film_rate(view) < SLOW_RATE)) {
        view->lab.speed++;
    }
}

void film_restart(struct units_view *view)
{
    view->lab.step = stage_pace(play_stage(view->play)) == PACE_OFF ? LAB_AT_END : 0;
    view->lab.paused = false;
    view->lab.is_untouched = false;
}

void film_hold(struct units_view *view)
{
    film_seek(view, 0);
    view->lab.is_untouched = true;
    view->lab.revision = session_revision(play_session(view->play));
}

static void go_to(struct units_view *view, int32_t step)
{
    view->lab.step = clamp(step, 0, film_length(view));
    if (has_ended_everywhere(view)) {
        view->lab.step = LAB_AT_END;
    }
}

void film_seek(struct units_view *view, int32_t step)
{
    view->lab.paused = true;
    view->lab.is_untouched = false;
    go_to(view, step);
}

/* At the end, playing and stepping on both begin again. */
void film_control(struct units_view *view, int32_t action)
{
    struct lab_view *own = &view->lab;
    const bool is_at_end = own->step == LAB_AT_END;
    own->is_untouched = false;
    if (action == UNITS_PAUSE) {
        own->paused = !own->paused && !is_at_end;
        own->step = is_at_end ? 0 : own->step;
    } else if (action == UNITS_STEP) {
        film_seek(view, is_at_end ? 1 : film_step(view) + 1);
    } else if (action == UNITS_STEP_BACK) {
        film_seek(view, film_step(view) - 1);
    } else if (action == UNITS_REWIND) {
        film_seek(view, 0);
    } else if (action == UNITS_SKIP) {
        own->step = LAB_AT_END;
    } else {
        own->speed =
            clamp(own->speed + (action == UNITS_FASTER ? 1 : -1), 0, (int32_t)COUNT_OF(rates) - 1);
    }
}

/* The cells that the searches have looked at, or -1 once all have ended. */
static int64_t effort_so_far(const struct lab *lab)
{
    int64_t effort = 0;
    bool is_pending = false;
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        const struct search_result result = explorer_result(lab->searches[pane]);
        effort += result.scanned;
        is_pending = is_pending || result.outcome == OUTCOME_PENDING;
    }
    return is_pending ? effort : -1;
}

bool film_develop(const struct units_view *view)
{
    int64_t effort = effort_so_far(lab_of(view));
    for (const int64_t limit = effort + FRAME_EFFORT; effort >= 0 && effort < limit;) {
        session_settle(play_session(view->play));
        effort = effort_so_far(lab_of(view));
    }
    return effort < 0;
}

int64_t film_advance(struct units_view *view, int64_t now)
{
    struct lab_view *own = &view->lab;
    if (own->is_untouched && own->revision != session_revision(play_session(view->play))) {
        film_control(view, UNITS_SKIP);
    }
    if (view->had_input) {
        /* More may be waiting, and would begin the searches again. */
        view->had_input = false;
        return now;
    }
    const bool is_settled = film_develop(view);
    const int32_t interval = most(TWEEN_FRAME_MS, SECOND / film_rate(view));
    if (own->next_frame > now + interval) {
        own->next_frame = now + interval;
    }
    if (!own->paused && own->step != LAB_AT_END && now >= own->next_frame) {
        go_to(view, own->step + most(1, film_rate(view) * interval / SECOND));
        own->next_frame = now + interval;
    }
    if (!is_settled) {
        return now;
    }
    return own->paused || own->step == LAB_AT_END ? TIME_NEVER : own->next_frame;
}
