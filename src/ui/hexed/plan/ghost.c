#include "ui/hexed/plan/ghost.h"

#include "text/hexed/tell.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"
#include "ui/hexed/log.h"
#include "ui/hexed/roster.h"
#include "ui/hexed/speech.h"

enum { WORDY_COLUMNS = 70 }; /* a narrower row leaves the verbs out */

void desk_ghost_toggle(struct desk *desk)
{
    const struct session *session = play_session(desk->play);
    if (desk_is_ghost(desk)) {
        hexed_plan_free(&desk->plan);
    } else if (!session_status(session).over) {
        hexed_plan_begin(&desk->plan, session);
        desk_hush(desk);
    }
    desk->mode = DESK_PLAYING;
    desk_refresh(desk);
}

bool desk_ghost_try(struct desk *desk, struct game_command command)
{
    const struct game_refusal *refusal = hexed_plan_add(&desk->plan, command);
    desk->mode = DESK_PLAYING;
    desk_refresh(desk);
    if (refusal != NULL) {
        desk_complain(desk, tr(refusal->message));
    }
    return refusal == NULL;
}

/* A deadly move is asked about like any other, so the moves stop before it. */
static void play_moves(struct desk *desk)
{
    struct hexed_plan plan = desk->plan;
    const size_t told = desk->log_count;
    desk->plan = (struct hexed_plan){0};
    desk->has_warned = false;
    desk_refresh(desk);
    bool going = true;
    for (size_t index = 0; going && index < plan.count; index++) {
        const char *objection = hexed_plan_objection(&plan, index, play_session(desk->play));
        if (objection != NULL) {
            desk_complain(desk, objection);
        }
        going = objection == NULL && desk_order(desk, plan.moves[index].command);
    }
    desk->stale_count = told < desk->stale_count ? told : desk->stale_count;
    hexed_plan_free(&plan);
}

bool desk_ghost_input(struct desk *desk, int32_t action)
{
    if (action == ACTION_ACTIVATE) {
        play_moves(desk);
    } else if (action == DESK_TAKE_BACK) {
        hexed_plan_take_back(&desk->plan);
        desk_refresh(desk);
    } else if (action == ACTION_BACK) {
        desk_ghost_toggle(desk);
    } else {
        return false;
    }
    return true;
}

static void draw_move(const struct desk *desk, const struct hexed_forecast *move,
                      struct canvas *canvas, struct rect *row, bool wordy)
{
    struct buffer text = {0};
    desk_add_keys(desk, &move->command, &text);
    if (wordy) {
        buffer_format(&text, " %s ", hexed_forecast_verb(move));
    }
    buffer_format(&text, "%d", least(move->cost, 99));
    const struct style style = BOLD(move->harm > 0 ? COLOUR_BAD : COLOUR_STRONG);
    rect_cut_left(row, canvas_shorten(canvas, *row, ALIGN_LEFT, buffer_text(&text), style).width +
                           1 + wordy);
    buffer_free(&text);
}

static void draw_moves(const struct desk *desk, struct canvas *canvas, struct rect row)
{
    const struct hexed_plan *plan = &desk->plan;
    const bool wordy = row.width >= WORDY_COLUMNS;
    canvas_take(canvas, &row, ALIGN_LEFT, ON(COLOUR_ON_SOLID, INK_SOLID(INK_TEAL)),
                wordy ? " %s " : "%s", tr_as("plan", "Ghost"));
    if (plan->count > 0 && !wordy) {
        const int32_t end = row.x + row.width;
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_ACCENT), "%s", tr("take back"));
        canvas_region(canvas, (struct rect){row.x + row.width, row.y, end - row.x - row.width, 1},
                      DESK_TAKE_BACK, 0);
    }
    if (hexed_plan_harm(plan) > 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(COLOUR_BAD), "-%d%s", hexed_plan_harm(plan),
                    canvas_pick(canvas, "♥", tr("hp")));
    }
    if (plan->count > 0 && wordy) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_TEXT), tr("%d AP"),
                    hexed_plan_cost(plan));
    }
    for (size_t index = 0; index < HEXED_PLAN_LIMIT; index++) {
        if (index < plan->count) {
            draw_move(desk, &plan->moves[index], canvas, &row, wordy);
        } else if (hexed_plan_end(plan) == NULL) {
            canvas_put(canvas, rect_cut_left(&row, 2).x, row.y, U'○', PLAIN(COLOUR_MUTED));
        }
    }
}

void desk_draw_ghost(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    const struct hexed_plan *plan = &desk->plan;
    draw_moves(desk, canvas, rect_cut_top(&area, 1));
    if (plan->count == 0) {
        desk_draw_lines(canvas, area, tr("Try up to three moves. They are free."), COLOUR_MUTED);
    } else if (plan->reach != HEXED_REACH_KNOWN) {
        desk_draw_lines(canvas, area, tr(hexed_plan_end(plan)->message), COLOUR_WARNING);
    } else {
        desk_draw_retold(hexed_plan_session(plan), canvas, area);
    }
}
