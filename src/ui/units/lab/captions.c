#include "ui/units/lab/captions.h"

#include "text/translate.h"
#include "text/units/lab.h"
#include "text/width.h"
#include "ui/units/lab/film.h"

enum { ARROW_WIDTH = 2 };

/* Draws a word that opens a menu, if it fits. */
static void put_choice(struct canvas *canvas, struct rect *row, const char *text,
                       struct style style, struct region region)
{
    const bool opens = region.action != ACTION_NONE;
    const int32_t width = width_of_text(text) + ARROW_WIDTH * opens;
    if (width <= row->width) {
        canvas_region(canvas, (struct rect){row->x, row->y, width, 1},
                      opens ? region.action : LAB_PICK_PANE, region.value);
        canvas_take(canvas, row, ALIGN_LEFT, style, opens ? "%s ▾" : "%s", text);
    }
}

static bool may_choose(const struct units_view *view, enum units_verb verb, int32_t pane)
{
    return !play_is_replay(view->play) && lab_allows(lab_of(view), verb, pane);
}

void lab_draw_title(const struct units_view *view, int32_t pane, struct canvas *canvas,
                    struct rect row)
{
    const struct lab *lab = lab_of(view);
    const struct tactic tactic = lab->setup.tactics[pane];
    const bool has_methods =
        may_choose(view, UNITS_VERB_METHOD, pane) || may_choose(view, UNITS_VERB_WEIGHT, pane);
    const struct lab_phrase name = lab_name(lab, pane);
    const struct style style = BOLD(pane == view->lab.pane ? COLOUR_ACCENT : COLOUR_STRONG);
    if (width_of_text(name.text) + ARROW_WIDTH > row.width) {
        canvas_region(canvas, row, has_methods ? LAB_PICK_METHOD : LAB_PICK_PANE, pane);
        canvas_shorten(canvas, row, ALIGN_LEFT, name.text, style);
        return;
    }
    put_choice(canvas, &row, name.text, style,
               (struct region){.action = has_methods ? LAB_PICK_METHOD : ACTION_NONE, pane});
    if (method_table[tactic.method].uses_h) {
        const bool has_guesses = may_choose(view, UNITS_VERB_HEURISTIC, pane);
        struct buffer guess = {0};
        buffer_format(&guess, " h: %s",
                      tr(heuristic_resolve(tactic.heuristic, lab->setup.diagonals)->title));
        put_choice(canvas, &row, buffer_text(&guess), PLAIN(COLOUR_TEXT),
                   (struct region){.action = has_guesses ? LAB_PICK_HEURISTIC : ACTION_NONE, pane});
        buffer_free(&guess);
    }
    canvas_fill(canvas, row, U'─', PLAIN(COLOUR_LINE));
}

static void draw_rule(const struct method *method, struct canvas *canvas, struct rect row)
{
    const char *sum = method->weighs_h ? "f = g + wh" : "f = g + h";
    const char *alone = method->uses_g ? "g" : "h";
    struct buffer text = {0};
    buffer_format(&text,
                  method->counts_steps ? tr("takes the fewest steps first")
                                       : tr("takes the least %s first"),
                  method_adds(method) ? sum : alone);
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(COLOUR_MUTED));
    buffer_free(&text);
}

void lab_draw_caption(const struct units_view *view, int32_t pane, struct canvas *canvas,
                      struct rect row)
{
    const struct explorer *search = lab_of(view)->searches[pane];
    const struct method *method = lab_method(lab_of(view), pane);
    const struct sighting seen = view->shows_cursor
                                     ? explorer_sight(search, view->cursor, view->lab.step)
                                     : explorer_visit(search, view->lab.step);
    const struct point cell = view->shows_cursor ? view->cursor : seen.cell;
    const bool is_known = seen.standing != STANDING_UNSEEN;
    const bool is_cube = (grid_get(units_field(units_of(view)), cell) & UNITS_CUBE) != 0;
    const char *unknown = is_cube ? tr("a cube") : tr("not reached");
    struct buffer text = {0};
    if (view->shows_cursor || (is_known && film_is_slow(view) && !film_has_ended(view, pane))) {
        buffer_format(&text, view->shows_cursor ? "%d,%d: %s" : tr("visits %d,%d: %s"), cell.x,
                      cell.y, is_known ? lab_sum(method, seen).text : unknown);
    } else if (view->lab.is_untouched && pane == 0) {
        buffer_format(&text, tr("Press %s to watch the search."),
                      stage_key(play_stage(view->play), UNITS_PAUSE));
    } else {
        draw_rule(method, canvas, row);
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(INK(INK_ORANGE)));
    buffer_free(&text);
}
