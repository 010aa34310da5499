#include "ui/cards/notes.h"

#include "text/cards/outlook.h"
#include "text/cards/run.h"
#include "text/translate.h"
#include "text/width.h"

#include <string.h>

enum {
    OPENING_MOVES = 3,
    RULE_ROWS = 2,
    AIRY_ROWS = 6,
    TOLD_LIMIT = CARDS_SIDE_LIMIT * CARDS_SIDE_LIMIT + 1
};

struct notes {
    const void *state;
    struct canvas *canvas;
    struct rect rest;
    const struct cards_kind *told[TOLD_LIMIT];
    size_t told_count;
};

/* Returns the rows taken, which are none unless the whole text fits. */
static struct rect add_text(struct notes *notes, const char *text, uint32_t colour)
{
    const int32_t rows = text[0] == '\0' ? 0 : paragraph_height(text, notes->rest.width);
    if (rows == 0 || rows > notes->rest.height) {
        return (struct rect){0};
    }
    const struct rect area = rect_cut_top(&notes->rest, rows);
    canvas_paragraph(notes->canvas, area, ALIGN_LEFT, text, PLAIN(colour));
    rect_cut_top(&notes->rest, notes->rest.height > AIRY_ROWS);
    return area;
}

static void explain(struct notes *notes, const struct cards_kind *kind)
{
    for (size_t i = 0; i < notes->told_count; i++) {
        if (notes->told[i] == kind) {
            return;
        }
    }
    notes->told[notes->told_count++] = kind;
    struct buffer text = {0};
    buffer_format(&text, "%s ", face_mark(notes->canvas, kind));
    const int32_t title = width_of_text(buffer_text(&text)) + width_of_text(tr(kind->name)) + 1;
    cards_add_kind(&text, notes->state, kind);
    struct rect area = rect_row(add_text(notes, buffer_text(&text), COLOUR_MUTED), 0);
    canvas_paint(notes->canvas, rect_cut_left(&area, title), BOLD(face_colour(kind)));
    buffer_free(&text);
}

static bool speaks_for_itself(const struct cards_kind *kind)
{
    return kind->growth == 0 && kind->rules[0] == '\0' &&
           (kind->effect == CARDS_HEAL || kind->effect == CARDS_HARM ||
            kind->effect == CARDS_NOTHING || kind->effect == CARDS_EXIT ||
            kind->effect == CARDS_WALL || kind->effect == CARDS_PLAYER);
}

/* The neighbours first, then the rest of the board. */
static void explain_board(struct notes *notes, const void *state, const struct cards_view *view)
{
    for (int32_t i = 0; i < DIRECTION_COUNT + view->width * view->height; i++) {
        const int32_t index = i - DIRECTION_COUNT;
        struct point cell = {index % view->width, index / view->width};
        if ((index >= 0 || cards_destination(state, (enum direction)i, &cell)) &&
            !speaks_for_itself(cards_at(state, cell).kind) && !point_equal(cell, view->player)) {
            explain(notes, cards_at(state, cell).kind);
        }
    }
}

void notes_draw_cut(struct canvas *canvas, struct rect area, const char *text, uint32_t colour)
{
    struct buffer line = {0};
    while (area.height > 0 && *text != '\0') {
        const char *start = text;
        const size_t length = width_wrap(start, most(area.width, 2), &text);
        buffer_clear(&line);
        buffer_add_bytes(&line, start, area.height > 1 ? length : strcspn(start, "\n"));
        canvas_shorten(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, buffer_text(&line),
                       PLAIN(colour));
    }
    buffer_free(&line);
}

/* Begins a text that matters too much to be left out, and leaves `kept` rows if it can. */
static void add_start(struct notes *notes, const char *text, uint32_t colour, int32_t kept)
{
    const int32_t rows =
        least(paragraph_height(text, notes->rest.width), most(notes->rest.height - kept, 1));
    notes_draw_cut(notes->canvas, rect_cut_top(&notes->rest, rows), text, colour);
}

/* What the boss is about to do, and the rule that it bends. */
static void announce(struct notes *notes, struct point cell)
{
    struct buffer text = {0};
    cards_add_intents(&text, notes->state, cell);
    add_start(notes, buffer_text(&text), COLOUR_WARNING, RULE_ROWS);
    buffer_clear(&text);
    notes->told[notes->told_count++] = cards_at(notes->state, cell).kind;
    cards_add_description(&text, notes->state, cards_at(notes->state, cell).kind);
    add_start(notes, buffer_text(&text), COLOUR_TEXT, 0);
    rect_cut_top(&notes->rest, notes->rest.height > AIRY_ROWS);
    buffer_free(&text);
}

/* An ability that is ready says what it would do. */
static void add_ready(struct notes *notes, const struct cards_view *view)
{
    struct buffer text = {0};
    buffer_format(&text, "%s: ", tr(view->hero->ability_name));
    cards_add_ability(&text, view->hero);
    add_text(notes, buffer_text(&text), INK(INK_TEAL));
    buffer_free(&text);
}

static void add_aiming(struct notes *notes, const struct cards_view *view)
{
    struct buffer text = {0};
    buffer_format(&text, tr("%s: which way?"), tr(view->hero->ability_name));
    buffer_add_char(&text, ' ');
    cards_add_ability(&text, view->hero);
    add_start(notes, buffer_text(&text), INK(INK_TEAL), 0);
    buffer_free(&text);
}

const char *notes_lesson(const struct table *table)
{
    return play_is_replay(table->play) ? NULL : cards_lesson(play_session(table->play));
}

void notes_draw(const struct table *table, struct canvas *canvas, struct rect area)
{
    const void *state = table_state(table);
    const struct cards_view view = cards_view(state);
    const bool is_opening = view.moves < OPENING_MOVES;
    struct notes notes = {state, canvas, area};

    const char *lesson = notes_lesson(table);
    struct point boss;
    const bool has_boss = table->is_composed && cards_find_boss(state, &boss);
    if (table->mode == MODE_AIMING) {
        add_aiming(&notes, &view);
        return;
    }
    add_text(&notes, lesson != NULL ? lesson : "", COLOUR_ACCENT);
    if (has_boss) {
        announce(&notes, boss);
    }
    add_text(&notes, buffer_text(&table->story), COLOUR_TEXT);
    if (cards_has_ability(&view) && view.charge >= view.hero->charge) {
        add_ready(&notes, &view);
    }
    if (view.has_hero && ((is_opening && view.act_count == 0) || view.goal != CARDS_GOAL_NONE)) {
        explain(&notes, cards_at(state, view.player).kind);
    }
    if (view.goal != CARDS_GOAL_NONE || (!view.has_hero && view.act_count == 0)) {
        const char *about = level_info(session_level(play_session(table->play)))->description;
        add_text(&notes, about[0] == '\0' ? about : tr(about),
                 view.goal == CARDS_GOAL_NONE ? COLOUR_MUTED : COLOUR_TEXT);
    }
    explain_board(&notes, state, &view);
    if (view.boss != NULL) {
        explain(&notes, view.boss);
    }
}
