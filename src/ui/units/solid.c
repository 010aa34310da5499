#include "ui/units/solid.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/units/sprites.h"

#include <inttypes.h>
#include <stdio.h>

enum { NUMBER_SIZE = 32 };

void units_switch_solid(struct units_view *view, int32_t action)
{
    const int32_t verb = action == UNITS_SOLID ? UNITS_VERB_SOLID : UNITS_VERB_GOALS;
    units_play(view, (struct game_command){verb});
    const struct units_summary summary = units_summarize(units_of(view));
    if (action == UNITS_OWN_GOALS && summary.own_goals && !summary.gathering) {
        stage_say(play_stage(view->play), tr("Gather, and each unit goes to a mark of its own."));
    }
}

void units_draw_own_mark(struct canvas *canvas, struct rect box, int32_t id)
{
    const enum ink ink = sprite_ink(id);
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%" PRId32, id);
    sprite_mark_in(canvas, box, ink);
    const struct rect row = rect_row(box, sprite_centre(box).y - box.y);
    const struct rect room = rect_inset(row, 1, 0);
    /* In a cell of one row units wear no number, so the colour has to do. */
    if (box.height > 1 && width_of_text(number) <= room.width) {
        canvas_clear(canvas, room, INK_TINT(ink));
        canvas_label(canvas, room, ALIGN_CENTRE, number, BOLD(INK(ink)));
    }
}

void units_draw_own_marks(const struct units_view *view, struct canvas *canvas)
{
    const struct units *units = units_of(view);
    const size_t count = units_summarize(units).own_goals ? units_count(units) : 0;
    for (size_t i = 0; i < count; i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.has_own_mark && rect_contains(view->camera.cells, unit.own_mark) &&
            (grid_get(units_field(units), unit.own_mark) & UNITS_CUBE) == 0) {
            units_draw_own_mark(canvas, camera_locate(&view->camera, unit.own_mark), unit.id);
        }
    }
}

/* Where the row is narrow the name is shortened first, and then the bound left out. */
static void draw_bounded(struct canvas *canvas, struct rect row, const char *const names[2],
                         int64_t value, int64_t bound)
{
    char number[NUMBER_SIZE];
    char limit[NUMBER_SIZE];
    snprintf(number, sizeof number, "%" PRId64, value);
    snprintf(limit, sizeof limit, canvas->ascii ? ">=%" PRId64 : "≥ %" PRId64, bound);
    const int32_t room = row.width - width_of_text(number) - 1 - width_of_text(limit);
    const char *name = names[width_of_text(names[0]) >= room];
    if (width_of_text(name) < room) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s", limit);
    }
    canvas_label(canvas, row, ALIGN_RIGHT, number,
                 BOLD(value == bound ? COLOUR_GOOD : COLOUR_STRONG));
    canvas_label(canvas, row, ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
}

void units_draw_arrivals(const struct units_summary *summary, struct canvas *canvas,
                         struct rect rows)
{
    const int32_t stuck = summary->impossible + summary->given_up;
    if (stuck > 0 && stuck == summary->assigned) {
        canvas_paragraph(canvas, rows, ALIGN_LEFT,
                         summary->given_up > 0 ? tr("No plan found. One may exist.")
                                               : tr("No plan exists: they cannot pass."),
                         BOLD(COLOUR_WARNING));
        return;
    }
    const char *const last[] = {tr("Last arrival"), tr_as("arrival", "Last")};
    const char *const sum[] = {tr("Sum of arrivals"), tr_as("arrivals", "Sum")};
    draw_bounded(canvas, rect_row(rows, 0), last, summary->planned.last, summary->bound.last);
    draw_bounded(canvas, rect_row(rows, 1), sum, summary->planned.sum, summary->bound.sum);
}
