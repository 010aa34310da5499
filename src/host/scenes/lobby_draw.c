/* The lobby's layouts: a card or a strip for each game, the bulletin, and the buttons. */
#include "host/scenes/lobby_private.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/draw/banner.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

enum {
    LEAST_CARD_WIDTH = 24,
    GREATEST_CARD_WIDTH = 52,
    LEAST_CARD_HEIGHT = 12,
    GREATEST_CARD_HEIGHT = 22,
    LEAST_PREVIEW_HEIGHT = 6,
    STRIP_PREVIEW_WIDTH = 12,
    LEAST_STRIPS_HEIGHT = 13,
    GREATEST_STRIPS_HEIGHT = 21,
    LEAST_PANEL_HEIGHT = 5,
    GREATEST_PANEL_HEIGHT = 14,
    GREETING_ROWS = 3,
    AIRY_HEIGHT = 28,
    LOGO_HEIGHT = 42,
    LOGO_SCALE = 2,
};

static const char *const button_labels[BUTTON_COUNT] = {
    [BUTTON_WATCH] = GAME_TEXT("Watch"),     [BUTTON_BOARDS] = TEXT_AS("ranking", "Boards"),
    [BUTTON_LEVELS] = GAME_TEXT("Levels"),   [BUTTON_NEWS] = GAME_TEXT("News"),
    [BUTTON_ACCOUNT] = GAME_TEXT("Account"), [BUTTON_SETTINGS] = GAME_TEXT("Settings"),
};

static const struct game_screen *screen_of(const struct lobby *self, size_t game)
{
    return self->hall->app->screens[game];
}

static int32_t count_players(const struct bulletin *bulletin, size_t game)
{
    int32_t count = 0;
    for (size_t index = 0; index < bulletin->count; index++) {
        count += bulletin->sightings[index].is_playing && bulletin->sightings[index].game == game;
    }
    return count;
}

/* The rows that any game's doors need, with its tagline wrapped to a width unless that is 0. */
static int32_t rows_of_doors(const struct lobby *self, int32_t tagline_width)
{
    int32_t tallest = 0;
    for (size_t game = 0; game < self->hall->app->screen_count; game++) {
        const char *tagline = tr(screen_of(self, game)->words->tagline);
        int32_t rows = tagline_width > 0 ? paragraph_height(tagline, tagline_width) : 0;
        for (size_t kind = 0; kind < DOOR_KINDS; kind++) {
            rows += self->chooser.doors.items[game * DOOR_KINDS + kind].exists;
        }
        tallest = most(tallest, rows);
    }
    return tallest;
}

/* Either every game has room for its tagline, or none shows it. */
static void draw_doors(struct lobby *self, struct canvas *canvas, struct rect area, size_t game)
{
    const char *tagline = tr(screen_of(self, game)->words->tagline);
    const bool has_tagline = rows_of_doors(self, area.width - 2) <= area.height;
    const int32_t players = count_players(&self->hall->bulletin, game);
    struct buffer note = {0};
    if (players > 0) {
        buffer_format(&note, tr("%d playing"), players);
    }
    area = rect_inset(chooser_draw_doors(&self->chooser, canvas, area, game, buffer_text(&note)), 1,
                      0);
    buffer_free(&note);
    if (has_tagline) {
        const int32_t rows = paragraph_height(tagline, area.width);
        canvas_paragraph(canvas, rect_cut_bottom(&area, rows), ALIGN_CENTRE, tagline,
                         PLAIN(COLOUR_MUTED));
    }
}

static void draw_cards(struct lobby *self, struct canvas *canvas, struct rect area)
{
    const size_t games = self->hall->app->screen_count;
    const int32_t width = area.width / (int32_t)games;
    for (size_t game = 0; game < games; game++) {
        const struct rect card =
            rect_inset(rect_cut_left(&area, width), width > LEAST_CARD_WIDTH + 6, 0);
        struct rect inside = chooser_draw_frame(&self->chooser, canvas, card, game);
        const int32_t wanted = rows_of_doors(self, inside.width - 2);
        const int32_t spare = inside.height - wanted - LEAST_PREVIEW_HEIGHT;
        const int32_t rows =
            spare < 0 ? rows_of_doors(self, 0) : wanted + (spare > LEAST_PREVIEW_HEIGHT);
        draw_doors(self, canvas, rect_cut_bottom(&inside, rows), game);
        chooser_draw_preview(&self->chooser, canvas, inside, game);
    }
}

/* With room for Continue, whether it is there or not. */
static int32_t rows_of_strip(const struct lobby *self, size_t game)
{
    const struct door *doors = &self->chooser.doors.items[game * DOOR_KINDS];
    return 2 + doors[DOOR_DAILY].exists + doors[DOOR_SECOND_DAILY].exists;
}

static void draw_strips(struct lobby *self, struct canvas *canvas, struct rect area)
{
    const size_t games = self->hall->app->screen_count;
    int32_t spare = area.height;
    for (size_t game = 0; game < games; game++) {
        spare -= rows_of_strip(self, game);
    }
    spare /= most((int32_t)games, 1);
    for (size_t game = 0; game < games; game++) {
        struct rect strip = rect_cut_top(&area, rows_of_strip(self, game) + spare);
        strip.height -= spare > 0;
        const int32_t width = most(STRIP_PREVIEW_WIDTH, strip.width / 3);
        chooser_draw_preview(&self->chooser, canvas, rect_cut_left(&strip, width), game);
        rect_cut_left(&strip, 1);
        draw_doors(self, canvas, strip, game);
    }
}

static int32_t button_width(size_t button)
{
    return widget_button_width(tr_as("ranking", button_labels[button]));
}

static int32_t width_of_buttons(size_t first, size_t end)
{
    int32_t width = -1;
    for (size_t button = first; button < end; button++) {
        width += button_width(button) + 1;
    }
    return width;
}

/* On one row or on two, cut off the bottom. */
static void draw_buttons(struct lobby *self, struct canvas *canvas, struct rect *area)
{
    const int32_t rows = width_of_buttons(0, BUTTON_COUNT) <= area->width ? 1 : 2;
    const size_t in_row = BUTTON_COUNT / (size_t)rows;
    struct rect place = rect_cut_bottom(area, rows);
    struct rect row = {0};
    for (size_t button = 0; button < BUTTON_COUNT; button++) {
        if (button % in_row == 0) {
            row =
                rect_centre(rect_cut_top(&place, 1), width_of_buttons(button, button + in_row), 1);
        }
        chooser_draw_button(&self->chooser, canvas, &row, tr_as("ranking", button_labels[button]),
                            button);
        rect_cut_left(&row, 1);
    }
}

static void draw_company(const struct lobby *self, struct canvas *canvas, struct rect area)
{
    const struct bulletin *bulletin = &self->hall->bulletin;
    canvas_region(canvas, area, ACTION_ENTRY, (int32_t)self->chooser.doors.count + BUTTON_WATCH);
    area = widget_panel(canvas, area, tr("Who is here"));
    if (bulletin->count == 0 && bulletin->is_read) {
        listing_draw_notice(canvas, area, tr("Nobody else is here now."));
    }
    if (bulletin->count > (size_t)area.height) {
        const struct rect last = rect_cut_bottom(&area, 1);
        canvas_format(canvas, last, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("and %d more"),
                      (int)bulletin->count - area.height);
    }
    for (int32_t row = 0; row < least(area.height, (int32_t)bulletin->count); row++) {
        bulletin_draw_sighting(self->hall, (struct line){canvas, rect_row(area, row)}, (size_t)row);
        canvas_region(canvas, rect_row(area, row), ACTION_SIGHTING, row);
    }
}

static void draw_news(const struct lobby *self, struct canvas *canvas, struct rect area,
                      bool is_framed)
{
    const struct bulletin *bulletin = &self->hall->bulletin;
    canvas_region(canvas, area, ACTION_ENTRY, (int32_t)self->chooser.doors.count + BUTTON_NEWS);
    area = is_framed ? widget_panel(canvas, area, tr("News")) : rect_inset(area, 1, 0);
    if (bulletin->news.count == 0 && bulletin->is_read && is_framed) {
        listing_draw_notice(canvas, area, tr("Wins, records and fallen bosses will appear here."));
    }
    for (int32_t row = 0; row < least(area.height, (int32_t)bulletin->news.count); row++) {
        bulletin_draw_news(self->hall, (struct line){canvas, rect_row(area, row)}, (size_t)row);
    }
}

/* Cuts its rows off the bottom. Where no panel fits, the latest news has a row to itself. */
static void draw_bulletin(const struct lobby *self, struct canvas *canvas, struct rect *area,
                          bool is_wide)
{
    const int32_t spare = area->height - (is_wide ? LEAST_CARD_HEIGHT : LEAST_STRIPS_HEIGHT);
    if (spare < LEAST_PANEL_HEIGHT) {
        draw_news(self, canvas, rect_cut_bottom(area, 1), false);
        return;
    }
    const int32_t beyond = area->height - (is_wide ? GREATEST_CARD_HEIGHT : GREATEST_STRIPS_HEIGHT);
    struct rect place = rect_cut_bottom(area, most(beyond, LEAST_PANEL_HEIGHT - 1 + spare / 3));
    if (is_wide) {
        const int32_t margin =
            place.width / (int32_t)self->hall->app->screen_count > LEAST_CARD_WIDTH + 6;
        draw_company(self, canvas,
                     rect_inset(rect_cut_left(&place, place.width * 4 / 9), margin, 0));
        draw_news(self, canvas, rect_inset(place, margin, 0), true);
        return;
    }
    const bool has_two = place.height >= 2 * LEAST_PANEL_HEIGHT;
    draw_news(self, canvas, rect_cut_bottom(&place, has_two ? place.height / 2 : 1), has_two);
    draw_company(self, canvas, place);
}

static void draw_header(const struct lobby *self, struct canvas *canvas, struct rect row)
{
    const struct visitor *visitor = self->hall->visitor;
    canvas_clear(canvas, row, COLOUR_PANEL);
    struct line line = {canvas, rect_inset(row, 1, 0)};
    const int32_t name_width = width_of_text(visitor->player.name) + 1;
    canvas_region(canvas, rect_cut_right(&row, name_width), ACTION_ENTRY,
                  (int32_t)self->chooser.doors.count + BUTTON_ACCOUNT);
    line_right(&line, 0, BOLD(COLOUR_STRONG), "%s", visitor->player.name);
    if (line.rest.width > width_of_text(visitor->config.name) + LEAST_CARD_WIDTH / 2) {
        line_right(&line, 1, PLAIN(COLOUR_MUTED), "·");
        line_right(&line, 0, PLAIN(COLOUR_MUTED), tr("%d here"),
                   (int)self->hall->bulletin.count + 1);
    }
    line_left(&line, line.rest.width, BOLD(COLOUR_ACCENT), "%s", visitor->config.name);
}

static void draw_greeting(const struct lobby *self, struct canvas *canvas, struct rect *area)
{
    const char *greeting = self->hall->visitor->config.greeting;
    if (canvas->height >= LOGO_HEIGHT && area->width >= 2 * STAGE_LEAST_WIDTH) {
        parts_draw_logo(self->hall->app, canvas,
                        rect_cut_top(area, banner_size(canvas, "", LOGO_SCALE).y + 1), LOGO_SCALE);
    }
    const int32_t room = clamp((area->height - LEAST_STRIPS_HEIGHT) / 3, 1, GREETING_ROWS);
    listing_draw_notice(
        canvas, rect_cut_top(area, least(listing_notice_rows(*area, greeting), room)), greeting);
}

void lobby_draw(struct lobby *self, struct canvas *canvas, struct rect area)
{
    const int32_t games = (int32_t)self->hall->app->screen_count;
    const bool is_wide = area.width >= games * LEAST_CARD_WIDTH;
    const int32_t gap = area.height >= AIRY_HEIGHT;
    draw_header(self, canvas, rect_cut_top(&area, 1));
    const int32_t width =
        is_wide ? games * least(area.width / games, GREATEST_CARD_WIDTH) : area.width;
    area = rect_centre(rect_inset(area, 0, gap), width,
                       GREATEST_CARD_HEIGHT + GREATEST_PANEL_HEIGHT + 2 * GREETING_ROWS + 6);
    draw_greeting(self, canvas, &area);
    rect_cut_top(&area, gap);
    draw_buttons(self, canvas, &area);
    rect_cut_bottom(&area, gap);
    draw_bulletin(self, canvas, &area, is_wide);
    (is_wide ? draw_cards : draw_strips)(self, canvas, rect_inset(area, !is_wide, 0));
}
