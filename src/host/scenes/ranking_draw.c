/* A board: its chips, a podium where there is room, the entries, and the player's own place. */
#include "host/scenes/ranking_private.h"

#include "host/scenes/phrases.h"
#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

#include <stdio.h>

enum {
    MEDALS = 3,
    SCORE_WIDTH = 7,
    REACHED_WIDTH = 8,
    WIDTH_FOR_REACHED = 44,
    WIDTH_FOR_AGE = 52,
    LEAST_BAR_WIDTH = 8,
    PODIUM_ROWS = 9,
    PODIUM_STEP_WIDTH = 24,
    HEIGHT_FOR_PODIUM = 30,
};

static const enum ink medal_inks[MEDALS] = {INK_YELLOW, INK_WHITE, INK_ORANGE};

static int32_t rank_width_of(const struct ranking *self)
{
    return most(2, snprintf(NULL, 0, "%lld", (long long)self->page.total));
}

/* Against the best on the page. Where less is better a bar would say the opposite. */
static void draw_bar(const struct ranking *self, struct line *line, const struct board_entry *entry)
{
    const int64_t best = self->page.count > 0 ? self->page.entries[0].score : 0;
    if (line->rest.width < LEAST_BAR_WIDTH || self->key.lower_is_better || best <= 0) {
        return;
    }
    const double share = entry->score >= best ? 1 : (double)entry->score / (double)best;
    canvas_fill(line->canvas, rect_cut_left(&line->rest, (int32_t)(share * line->rest.width)), U'━',
                PLAIN(line->is_chosen ? COLOUR_ON_SOLID : INK_DIM(ranking_screen(self)->ink)));
}

static void draw_entry(const struct ranking *self, struct line line,
                       const struct board_entry *entry)
{
    const struct game_words *words = ranking_screen(self)->words;
    const int32_t width = line.rest.width;
    const bool is_own = entry->player == self->hall->visitor->player.id;
    const bool has_medal = entry->rank <= MEDALS;
    line_left(&line, rank_width_of(self),
              has_medal ? BOLD(INK(medal_inks[entry->rank - 1])) : PLAIN(COLOUR_MUTED), "%*lld",
              rank_width_of(self), (long long)entry->rank);
    if (width >= WIDTH_FOR_AGE) {
        line_age(&line, entry->time);
    }
    if (width >= WIDTH_FOR_REACHED && words->reached_word != NULL) {
        struct buffer reached = {0};
        phrase_progress(&reached, words, entry->score, entry->reached);
        line_right(&line, REACHED_WIDTH, PLAIN(COLOUR_MUTED), "%s", buffer_text(&reached));
        buffer_free(&reached);
    }
    line_right(&line, 1, PLAIN(COLOUR_GOOD), "%s", entry->won ? "✓" : "");
    line_right(&line, SCORE_WIDTH, BOLD(COLOUR_STRONG), "%lld", (long long)entry->score);
    line_left(&line, NAME_LIMIT + 1, is_own ? BOLD(COLOUR_ACCENT) : PLAIN(COLOUR_TEXT), "%s",
              entry->name);
    draw_bar(self, &line, entry);
}

static void draw_line(void *context, struct line line, size_t index)
{
    const struct ranking *self = context;
    if (index < self->page.count) {
        draw_entry(self, line, &self->page.entries[index]);
    } else {
        const bool is_last = self->skipped + BOARD_PAGE_LIMIT >= self->page.total;
        line_left(&line, line.rest.width, PLAIN(COLOUR_ACCENT), "%s",
                  is_last ? tr("‹ Back to the top") : tr("Next hundred ›"));
    }
}

static void draw_step(const struct ranking *self, struct canvas *canvas, struct rect area,
                      int32_t place)
{
    const struct board_entry *entry = &self->page.entries[place];
    const enum ink ink = medal_inks[place];
    const char digit[] = {(char)('1' + place), '\0'};
    rect_cut_top(&area, place);
    canvas_region(canvas, area, ACTION_ENTRY, place);
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, entry->name, BOLD(INK(ink)));
    canvas_format(canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, PLAIN(COLOUR_TEXT), "%lld",
                  (long long)entry->score);
    canvas_clear(canvas, area, INK_TINT(ink));
    canvas_box(canvas, area, BORDER_ROUND, PLAIN(INK(ink)));
    const int32_t rows = banner_size(canvas, digit, 1).y;
    if (rows <= MEDALS) {
        banner_draw(canvas, rect_centre(area, area.width, rows), digit, 1, INK(ink));
    } else {
        canvas_label(canvas, rect_centre(area, 1, 1), ALIGN_LEFT, digit, BOLD(INK(ink)));
    }
}

static void draw_podium(const struct ranking *self, struct canvas *canvas, struct rect area)
{
    static const int32_t places[MEDALS] = {1, 0, 2};
    const int32_t width = least(PODIUM_STEP_WIDTH, area.width / MEDALS);
    area = rect_centre(area, MEDALS * width, area.height);
    for (size_t step = 0; step < MEDALS; step++) {
        const struct rect place = rect_cut_left(&area, width);
        if ((size_t)places[step] < self->page.count) {
            draw_step(self, canvas, place, places[step]);
        }
    }
}

static void draw_own_place(const struct ranking *self, struct canvas *canvas, struct rect area)
{
    const struct board_entry *own = &self->page.own;
    struct rect rule = rect_cut_top(&area, 1);
    canvas_take(canvas, &rule, ALIGN_RIGHT, PLAIN(COLOUR_MUTED),
                tr_plural("%lld player", "%lld players", self->page.total),
                (long long)self->page.total);
    if (own->rank == 0) {
        canvas_label(canvas, area, ALIGN_CENTRE, tr("You are not on this board yet."),
                     PLAIN(COLOUR_MUTED));
    } else {
        canvas_region(canvas, (struct rect){area.x, rule.y, area.width, 2}, ACTION_OWN_PLACE, 0);
        canvas_take(canvas, &rule, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "0");
        canvas_take(canvas, &rule, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%s", tr("Your place"));
        rect_cut_left(&area, 2);
        rect_cut_right(&area, 1 + ((int32_t)self->menu.count > self->menu.page));
        draw_entry(self, (struct line){canvas, area}, own);
    }
    canvas_fill(canvas, rule, U'─', PLAIN(COLOUR_LINE));
}

static const char *notice_of(const struct ranking *self)
{
    if (self->problem.length > 0) {
        return buffer_text(&self->problem);
    }
    const int32_t daily = self->key.daily;
    if (daily != 0 ? daily < app_today(self->hall->app) : self->period == PERIOD_LAST_WEEK) {
        return tr("Nobody played this then.");
    }
    return self->key.is_open ? tr("No replay has been submitted here yet.")
                             : tr("Nobody is on this board yet. Be the first.");
}

void ranking_draw(void *context, struct canvas *canvas, struct rect area)
{
    struct ranking *self = context;
    struct chips chips = {0};
    parts_draw_tabs(self->hall->app, canvas, rect_cut_top(&area, 1), tr_as("ranking", "Boards"),
                    self->game);
    area = listing_page(area);
    for (int32_t chip = 0; self->level != NULL && chip < CHIP_LIMIT; chip++) {
        ranking_name_chip(self, chip, &chips.labels[chip]);
    }
    chips_draw(&chips, canvas, &area);
    if (area.height >= HEIGHT_FOR_PODIUM && area.width >= MEDALS * (NAME_LIMIT + 2) &&
        self->skipped == 0 && self->page.count > 0) {
        rect_cut_top(&area, 1);
        draw_podium(self, canvas, rect_cut_top(&area, PODIUM_ROWS));
    }
    area = listing_frame(canvas, area, NULL);
    if (self->page.count > 0) {
        const struct rect own = rect_cut_bottom(&area, 2);
        listing_draw(&self->menu, canvas, area, draw_line, self);
        draw_own_place(self, canvas, own);
    } else if (self->is_read) {
        listing_draw_notice(canvas, area, notice_of(self));
    }
}
