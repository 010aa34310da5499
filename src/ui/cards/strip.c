#include "ui/cards/strip.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/board.h"
#include "ui/cards/panel.h"
#include "ui/cards/standing.h"
#include "ui/widgets/widgets.h"

#include <stdio.h>

enum { LEAST_ROWS = 2, MOST_ROWS = 6, FIGURE_GAP = 2, TEXT_SIZE = 48 };

/* The columns kept for what grows during a game, so that nothing after it jumps to another row. */
enum { SCORE_ROOM = 3, COUNT_ROOM = 2, CHIP_ROOM = 4, GEAR_ROOM = 3, PART_ROOM = 16 };

struct strip {
    const struct table *table;
    struct cards_view view;
    struct canvas *canvas;
    struct rect area;
    struct point at; /* where the last thing ended, within the area */
};

/* The next `width` columns, after a gap or else on a new row. It may lie below the area. */
static struct rect take(struct strip *strip, int32_t gap, int32_t width)
{
    strip->at.x += strip->at.x > 0 ? gap : 0;
    if (strip->at.x > 0 && strip->at.x + width > strip->area.width) {
        strip->at = (struct point){0, strip->at.y + 1};
    }
    const struct rect place = {strip->area.x + strip->at.x, strip->area.y + strip->at.y, width, 1};
    strip->at.x += width;
    return place;
}

static struct rect add_fact(struct strip *strip, const char *name, const char *value, int32_t room)
{
    const int32_t label = width_of_text(name) + 1;
    struct rect place = take(strip, FIGURE_GAP, label + most(room, width_of_text(value)));
    place.width = label + width_of_text(value);
    widget_fact(strip->canvas, place, name, value, BOLD(COLOUR_STRONG));
    return place;
}

/* A number, and after a slash its limit, unless that is 0. */
static struct rect add_figure(struct strip *strip, const char *name, int64_t value, int64_t limit,
                              int32_t room)
{
    char text[TEXT_SIZE];
    if (limit > 0) {
        room = snprintf(NULL, 0, "%lld/%lld", (long long)limit, (long long)limit);
        snprintf(text, sizeof text, "%lld/%lld", (long long)(value < 0 ? 0 : value),
                 (long long)limit);
    } else {
        snprintf(text, sizeof text, "%lld", (long long)value);
    }
    return add_fact(strip, name, text, room);
}

static void add_text(struct strip *strip, const struct buffer *text, int32_t room, uint32_t colour)
{
    const int32_t width = most(room, width_of_text(buffer_text(text)));
    if (width > 0) {
        canvas_label(strip->canvas, take(strip, FIGURE_GAP, width), ALIGN_LEFT, buffer_text(text),
                     BOLD(colour));
    }
}

static void add_progress(struct strip *strip)
{
    const struct cards_view *view = &strip->view;
    if (view->goal == CARDS_GOAL_NONE) {
        panel_flash(strip->table, strip->canvas,
                    add_figure(strip, tr("Score"), view->score, 0, SCORE_ROOM), NEWS_RECORD);
        panel_flash(strip->table, strip->canvas,
                    add_figure(strip, tr("Difficulty"), view->difficulty, 0, COUNT_ROOM),
                    NEWS_HARDER);
    } else {
        struct buffer goal = {0};
        cards_add_goal(&goal, view);
        add_text(strip, &goal, 0, COLOUR_ACCENT);
        buffer_free(&goal);
    }
    if (view->goal != CARDS_GOAL_NONE || view->move_limit > 0) {
        add_figure(strip, tr("Moves"), view->moves, view->move_limit, COUNT_ROOM);
    }
}

static void add_rules(struct strip *strip)
{
    const int64_t par = play_par(strip->table->play);
    if (strip->view.max_health > 0) {
        add_figure(strip, tr("Health"), strip->view.health, strip->view.max_health, 0);
    }
    if (par > 0) {
        add_figure(strip, tr("Par"), par, 0, 0);
    }
    struct cards_fact facts[CARDS_HERO_FACTS];
    const size_t count = cards_hero_facts(&strip->view, facts);
    for (size_t i = 0; i < count; i++) {
        add_fact(strip, facts[i].name, facts[i].value, 0);
    }
}

/* Room is kept for each kind of gear that the level has. */
static void add_gear(struct strip *strip)
{
    bool has[CARDS_PLAYER + 1] = {0};
    const struct cards_kind *kind = NULL;
    for (size_t i = 0; (kind = cards_kind_used(table_state(strip->table), i)) != NULL; i++) {
        has[kind->effect] = true;
    }
    struct buffer gear = {0};
    board_add_gear(strip->canvas, &strip->view, &gear);
    add_text(strip, &gear, GEAR_ROOM * (has[CARDS_BLADE] + has[CARDS_SHIELD] + has[CARDS_POISON]),
             INK(INK_YELLOW));
    buffer_free(&gear);
}

/* The deck, and the first of the cards that follow it for ever. The name stays with the first. */
static void add_deck(struct strip *strip)
{
    const char *name = strip->view.deck_left > 0 ? tr("Deck") : tr_as("card", "Next");
    const int32_t room = strip->view.is_puzzle ? 0 : CHIP_ROOM;
    struct cards_card card;
    for (int32_t i = 0;
         i <= strip->view.deck_left && cards_upcoming(table_state(strip->table), i, &card); i++) {
        char chip[FACE_LABEL_SIZE];
        face_spell_chip(strip->canvas, card, chip);
        const int32_t label = i == 0 ? width_of_text(name) + 1 : 0;
        const int32_t width = label + most(room, width_of_text(chip));
        const bool is_last_row = strip->at.y + 1 >= strip->area.height;
        const int32_t after = i < strip->view.deck_left; /* a column for the ellipsis */
        if (i > 0 && is_last_row && strip->at.x + 1 + width + after > strip->area.width) {
            canvas_put(strip->canvas, strip->area.x + strip->at.x, strip->area.y + strip->at.y,
                       U'…', PLAIN(COLOUR_MUTED));
            return;
        }
        const struct rect place = take(strip, i == 0 ? FIGURE_GAP : 1, width);
        canvas_text(strip->canvas, place.x, place.y, i == 0 ? name : "", PLAIN(COLOUR_MUTED));
        canvas_glyphs(strip->canvas, place.x + label, place.y, chip, BOLD(face_colour(card.kind)));
    }
}

static void add_parts(struct strip *strip)
{
    if (cards_has_ability(&strip->view)) {
        struct rect place = take(strip, FIGURE_GAP, PART_ROOM);
        standing_add_ability(strip->table, strip->canvas, &place);
    }
    if (cards_relic(table_state(strip->table), 0) != NULL) {
        standing_draw_relics(strip->table, strip->canvas, take(strip, FIGURE_GAP, PART_ROOM));
    }
}

/* Returns the rows taken. */
static int32_t fill(const struct table *table, struct canvas *canvas, struct rect area)
{
    struct strip strip = {table, cards_view(table_state(table)), canvas, area};
    add_progress(&strip);
    add_rules(&strip);
    if (strip.view.deck_left == 0) {
        add_deck(&strip);
    }
    add_gear(&strip);
    add_parts(&strip);
    if (strip.view.deck_left > 0) {
        add_deck(&strip);
    }
    return strip.at.y + 1;
}

int32_t strip_height(const struct table *table, int32_t width)
{
    struct canvas scratch = {0};
    canvas_reset(&scratch, width, MOST_ROWS);
    const int32_t rows = fill(table, &scratch, canvas_bounds(&scratch));
    canvas_free(&scratch);
    return most(rows, LEAST_ROWS);
}

void strip_draw(const struct table *table, struct canvas *canvas, struct rect area)
{
    fill(table, canvas, area);
}

int32_t strip_draw_deck(const struct table *table, struct canvas *canvas, struct rect area)
{
    struct strip strip = {table, cards_view(table_state(table)), canvas, area};
    add_deck(&strip);
    return strip.at.y + 1;
}
