#include "ui/cards/panel.h"

#include "text/cards/run.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/notes.h"
#include "ui/cards/standing.h"
#include "ui/cards/strip.h"
#include "ui/widgets/widgets.h"

#include <stdio.h>

enum { TEXT_SIZE = 128, ROOMY_ROWS = 32, TIGHT_ROWS = 18 };
enum {
    DECK_ROWS = 3,
    SHORT_CHART = 2,
    TALL_CHART = 7,
    SHORTEST_GRAPH = 4,
    FEW_RELICS = 3,
    NAMED_RELICS = 10
};

/* A panel being filled from the top. What finds no row is left out. */
struct panel {
    const struct table *table;
    struct cards_view view;
    struct canvas *canvas;
    struct rect rest;
    bool is_tight;
    bool is_roomy;
};

static void add_gap(struct panel *panel)
{
    rect_cut_top(&panel->rest, !panel->is_tight);
}

static struct rect add_fact(struct panel *panel, const char *name, const char *value,
                            struct style style)
{
    const struct rect row = rect_cut_top(&panel->rest, 1);
    if (row.height > 0) {
        widget_fact(panel->canvas, row, name, value, style);
    }
    return row;
}

static struct rect add_figure(struct panel *panel, const char *name, int64_t value, uint32_t colour)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%lld", (long long)value);
    return add_fact(panel, name, text, PLAIN(colour));
}

void panel_flash(const struct table *table, struct canvas *canvas, struct rect area, enum news news)
{
    const struct tween *blink =
        timeline_find(play_timeline(table->play), TWEEN_FLASH, (int32_t)news);
    if (table->news == news && (blink == NULL || tween_number(blink) % 2 == 0)) {
        const enum ink ink = news == NEWS_RECORD ? INK_YELLOW : INK_ORANGE;
        canvas_paint(canvas, area, face_badge(ink));
    }
}

static void add_targets(struct panel *panel)
{
    const bool is_puzzle = panel->view.goal != CARDS_GOAL_NONE;
    const int64_t par = play_par(panel->table->play);
    int64_t record = 0;
    const bool has_record = play_record(panel->table->play, &record);
    if (panel->view.assisted) {
        add_fact(panel, tr("Record"), tr("none after a hint"), PLAIN(COLOUR_MUTED));
    } else if (panel->table->beat_record) {
        panel_flash(panel->table, panel->canvas,
                    add_figure(panel, tr("New record"), panel->view.score, INK(INK_YELLOW)),
                    NEWS_RECORD);
    } else if (has_record || !(is_puzzle || play_is_replay(panel->table->play))) {
        add_figure(panel, tr("Record"), has_record ? record : 0, COLOUR_TEXT);
    }
    if (par > 0) {
        const bool is_ahead = !is_puzzle && panel->view.score > par;
        add_figure(panel, tr("Par"), par, is_ahead ? COLOUR_GOOD : COLOUR_TEXT);
    }
    if (panel->view.move_limit > 0) {
        add_figure(panel, tr("Moves left"), panel->view.move_limit - panel->view.moves,
                   COLOUR_WARNING);
    }
}

static void add_score(struct panel *panel)
{
    add_figure(panel, panel->view.goal == CARDS_GOAL_NONE ? tr("Score") : tr("Moves"),
               panel->view.score, COLOUR_STRONG);
    add_targets(panel);
}

static void add_difficulty(struct panel *panel)
{
    const struct cards_view *view = &panel->view;
    char text[TEXT_SIZE];
    panel_flash(panel->table, panel->canvas,
                add_figure(panel, tr("Difficulty"), view->difficulty, COLOUR_STRONG), NEWS_HARDER);
    snprintf(text, sizeof text, tr("%d to go"), view->points_to_go);
    struct rect row = add_fact(panel, "", text, PLAIN(COLOUR_MUTED));
    row.width = row.width * 3 / 5;
    widget_bar(panel->canvas, row, view->points_per_level - view->points_to_go,
               view->points_per_level, INK(INK_ORANGE));
    if (view->plain_chance == 0 || (view->has_extras && !panel->is_roomy)) {
        return;
    }
    snprintf(text, sizeof text, "%g%%", cards_red_percent(view));
    add_fact(panel, tr("Red cards"), text, PLAIN(COLOUR_TEXT));
    snprintf(text, sizeof text, tr("%d to %d"), view->lowest_value, view->highest_value);
    add_fact(panel, tr("Values"), text, PLAIN(COLOUR_TEXT));
}

/* The one card that is known, with its name. */
static void draw_next(const struct panel *panel, struct rect row, struct cards_card card)
{
    struct buffer text = {0};
    buffer_format(&text, "%s ", face_mark(panel->canvas, card.kind));
    cards_add_card(&text, (struct cards_card){card.kind, .value = card.value});
    canvas_shorten(panel->canvas, row, ALIGN_RIGHT, buffer_text(&text),
                   BOLD(face_colour(card.kind)));
    buffer_free(&text);
}

static void add_upcoming(struct panel *panel)
{
    struct rect area = panel->rest;
    struct cards_card card;
    area.height = least(area.height, DECK_ROWS);
    if (area.height == 0 || !cards_upcoming(table_state(panel->table), 0, &card)) {
        return;
    }
    if (panel->view.deck_left > 0) {
        rect_cut_top(&panel->rest, strip_draw_deck(panel->table, panel->canvas, area));
        return;
    }
    struct rect row = rect_cut_top(&panel->rest, 1);
    canvas_take(panel->canvas, &row, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%s", tr_as("card", "Next"));
    draw_next(panel, row, card);
}

static void add_health(struct panel *panel)
{
    const struct cards_view *view = &panel->view;
    const int64_t full = view->goal == CARDS_GOAL_HEALTH ? view->goal_health : view->max_health;
    const uint32_t colour = table_health_colour(view);
    if (full == 0) {
        return;
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%lld/%lld", (long long)view->health, (long long)full);
    struct rect row = add_fact(panel, tr("Health"), text, BOLD(colour));
    rect_cut_left(&row, width_of_text(tr("Health")) + 2);
    rect_cut_right(&row, most(width_of_text(text), width_of_text("00/00")) + 2);
    widget_bar(panel->canvas, row, view->health < 0 ? 0 : view->health, full, colour);
    if (view->max_health > 0 && view->max_health != full) {
        add_figure(panel, tr("Health cap"), view->max_health, COLOUR_TEXT);
    }
}

/* The graph grows to the right and then jumps back by half, so most moves change one column. */
static void add_chart(struct panel *panel, int32_t rows)
{
    const struct cards_review *review = &panel->table->review;
    if (panel->view.max_health > 0) {
        add_gap(panel);
    } else {
        add_fact(panel, tr("Health"), "", PLAIN(COLOUR_TEXT));
    }
    struct rect area = rect_cut_top(&panel->rest, rows);
    const size_t width = (size_t)area.width;
    const size_t half = width / 2;
    const size_t first =
        review->count <= width ? 0 : (review->count - width + half - 1) / half * half;
    area.width = (int32_t)(review->count - first);
    /* One or two columns would look like a broken bar, not a graph. */
    if (area.height > 0 && review->count >= SHORTEST_GRAPH) {
        widget_chart(panel->canvas, area, review->health + first, (size_t)area.width,
                     (size_t)area.width, INK_DIM(INK_GREEN));
    }
}

static void add_gear(struct panel *panel)
{
    const struct cards_view *view = &panel->view;
    if (view->blade > 0) {
        add_figure(panel, tr("Blade"), view->blade, INK(INK_TEAL));
    }
    if (view->shields > 0) {
        add_figure(panel, tr("Shields"), view->shields, INK(INK_BLUE));
    }
    if (view->poison > 0) {
        add_figure(panel, tr("Poison"), view->poison, INK(INK_PURPLE));
    }
}

static void add_hero(struct panel *panel)
{
    struct cards_fact facts[CARDS_HERO_FACTS];
    const size_t count = cards_hero_facts(&panel->view, facts);
    for (size_t i = 0; i < count; i++) {
        add_fact(panel, facts[i].name, facts[i].value, PLAIN(COLOUR_TEXT));
    }
}

static void add_goal(struct panel *panel)
{
    struct buffer goal = {0};
    cards_add_goal(&goal, &panel->view);
    rect_cut_top(&panel->rest, canvas_paragraph(panel->canvas, panel->rest, ALIGN_LEFT,
                                                buffer_text(&goal), BOLD(COLOUR_ACCENT)));
    buffer_free(&goal);
    add_gap(panel);
}

/* Coins, then the score, on one row. */
static void add_purse(struct panel *panel)
{
    struct rect row = rect_cut_top(&panel->rest, 1);
    canvas_take(panel->canvas, &row, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%s", tr("Coins"));
    canvas_take(panel->canvas, &row, ALIGN_LEFT, BOLD(INK(INK_YELLOW)), " $%lld",
                (long long)panel->view.coins);
    canvas_take(panel->canvas, &row, ALIGN_RIGHT,
                PLAIN(panel->table->beat_record ? INK(INK_YELLOW) : COLOUR_TEXT), "%lld",
                (long long)panel->view.score);
    canvas_shorten(panel->canvas, row, ALIGN_RIGHT, tr("Score"), PLAIN(COLOUR_MUTED));
}

static void add_pile(struct panel *panel)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, tr("%d of %d left"), panel->view.pile_size, panel->view.deck_size);
    canvas_region(panel->canvas, add_fact(panel, tr("Deck"), text, PLAIN(COLOUR_TEXT)), ACTION_DECK,
                  0);
}

static void add_run(struct panel *panel)
{
    const struct table *table = panel->table;
    struct point boss;
    const bool is_fight = cards_find_boss(table_state(table), &boss);
    const size_t named = panel->is_roomy               ? NAMED_RELICS
                         : is_fight || panel->is_tight ? 0
                                                       : FEW_RELICS;
    panel->is_tight |= is_fight && !panel->is_roomy;
    add_gap(panel);
    standing_add_act(table, panel->canvas, &panel->rest);
    standing_add_boss(table, panel->canvas, &panel->rest);
    rect_cut_top(&panel->rest, panel->is_roomy);
    add_health(panel);
    standing_add_ability(table, panel->canvas, &panel->rest);
    add_purse(panel);
    add_upcoming(panel);
    add_pile(panel);
    if (panel->is_roomy) {
        add_gear(panel);
        add_chart(panel, SHORT_CHART);
        add_gap(panel);
    }
    standing_add_relics(table, panel->canvas, &panel->rest,
                        cards_relic(table_state(table), named) == NULL);
    add_gap(panel);
    notes_draw(table, panel->canvas, panel->rest);
}

void panel_draw(const struct table *table, struct canvas *canvas, struct rect area)
{
    struct panel panel = {table, cards_view(table_state(table)), canvas,
                          area,  area.height < TIGHT_ROWS,       area.height >= ROOMY_ROWS};
    const bool is_puzzle = panel.view.is_puzzle;
    if (panel.view.act_count > 0) {
        add_run(&panel);
        return;
    }
    add_gap(&panel);
    if (panel.view.goal != CARDS_GOAL_NONE) {
        add_goal(&panel);
    }
    standing_add_boss(table, canvas, &panel.rest);
    add_score(&panel);
    add_gap(&panel);
    if (!is_puzzle) {
        add_difficulty(&panel);
        add_gap(&panel);
    }
    add_hero(&panel);
    add_upcoming(&panel);
    add_health(&panel);
    if (!is_puzzle && (panel.is_roomy || !panel.view.has_extras)) {
        add_chart(&panel, panel.is_roomy ? TALL_CHART : SHORT_CHART);
    }
    add_gear(&panel);
    standing_add_ability(table, canvas, &panel.rest);
    standing_add_relics(table, canvas, &panel.rest, false);
    add_gap(&panel);
    notes_draw(table, canvas, panel.rest);
}
