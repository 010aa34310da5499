/* The first screen: a card for each game, with a preview that moves and comes to rest. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum {
    LEAST_CARD_WIDTH = 22,
    GREATEST_CARD_WIDTH = 52,
    GREATEST_CARD_HEIGHT = 22,
    STRIP_PREVIEW_WIDTH = 12,
    GREATEST_STRIP_WIDTH = 60,
    GREATEST_STRIP_HEIGHT = 7,
    LARGE_HEIGHT = 34,
    MEDIUM_HEIGHT = 21,
};

enum { BUTTON_CODE, BUTTON_SCORES, BUTTON_SETTINGS, BUTTON_EXIT, BUTTON_COUNT };

static const char *const button_labels[BUTTON_COUNT] = {GAME_TEXT("Code"), GAME_TEXT("Scores"),
                                                        GAME_TEXT("Settings"), GAME_TEXT("Exit")};

struct launcher {
    struct app *app;
    int32_t games;
    int32_t chosen; /* a game, or from `games` on a button */
    int32_t last_game;
    bool side_by_side;
    int64_t *started; /* for each game, when its preview did */
};

static void draw_preview(const struct launcher *self, struct canvas *canvas, struct rect area,
                         int32_t game)
{
    parts_draw_picture(&self->app->stage, canvas, &self->app->screens[game]->preview, area, area,
                       self->started[game]);
}

static void draw_name(const struct launcher *self, struct canvas *canvas, struct rect row,
                      int32_t game, enum align align)
{
    const struct game_screen *screen = self->app->screens[game];
    const bool chosen = game == self->chosen;
    const struct style style =
        chosen ? (struct style){COLOUR_ON_SOLID, INK_SOLID(screen->ink), STYLE_BOLD}
               : BOLD(INK(screen->ink));
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x, row.y, chosen ? U'▸' : ' ', style);
    if (chosen) {
        canvas_point(canvas, row.x, row.y);
    }
    canvas_label(canvas, rect_inset(row, 2, 0), align, tr(screen->words->title), style);
}

static int32_t tagline_rows(const struct launcher *self, int32_t width)
{
    int32_t rows = 0;
    for (int32_t game = 0; game < self->games; game++) {
        rows = most(rows, paragraph_height(tr(self->app->screens[game]->words->tagline), width));
    }
    return rows;
}

static void draw_card(const struct launcher *self, struct canvas *canvas, struct rect card,
                      int32_t game)
{
    const struct game_screen *screen = self->app->screens[game];
    const bool chosen = game == self->chosen;
    canvas_box(canvas, card, chosen ? BORDER_HEAVY : BORDER_ROUND,
               PLAIN(chosen ? INK(screen->ink) : COLOUR_LINE));
    struct rect inside = rect_inset(card, 1, 1);
    const struct rect words = rect_cut_bottom(&inside, tagline_rows(self, inside.width - 2));
    canvas_clear(canvas, words, COLOUR_PANEL);
    canvas_paragraph(canvas, rect_inset(words, 1, 0), ALIGN_CENTRE, tr(screen->words->tagline),
                     PLAIN(chosen ? COLOUR_TEXT : COLOUR_MUTED));
    const struct rect name = rect_cut_bottom(&inside, 1);
    canvas_clear(canvas, name, COLOUR_PANEL);
    draw_name(self, canvas, name, game, ALIGN_CENTRE);
    draw_preview(self, canvas, inside, game);
}

static void draw_strip(const struct launcher *self, struct canvas *canvas, struct rect strip,
                       int32_t game)
{
    struct rect preview = rect_cut_left(&strip, most(STRIP_PREVIEW_WIDTH, strip.width / 3));
    draw_preview(self, canvas, preview, game);
    rect_cut_left(&strip, 1);
    const char *tagline = tr(self->app->screens[game]->words->tagline);
    const bool fits = paragraph_height(tagline, strip.width - 2) < strip.height;
    canvas_clear(canvas, strip, COLOUR_PANEL);
    draw_name(self, canvas, rect_cut_top(&strip, 1), game, ALIGN_LEFT);
    rect_cut_left(&strip, fits ? 2 : 0);
    canvas_paragraph(canvas, strip, ALIGN_LEFT, tagline, PLAIN(COLOUR_MUTED));
}

static void draw_games(const struct launcher *self, struct canvas *canvas, struct rect area)
{
    const int32_t width = least(area.width / self->games, GREATEST_CARD_WIDTH);
    const int32_t height = area.height / self->games;
    area = self->side_by_side
               ? rect_centre(area, width * self->games, area.height)
               : rect_centre(area, least(area.width - 2, GREATEST_STRIP_WIDTH), area.height);
    for (int32_t game = 0; game < self->games; game++) {
        struct rect place =
            self->side_by_side ? rect_cut_left(&area, width) : rect_cut_top(&area, height);
        if (self->side_by_side) {
            place = rect_inset(place, width > LEAST_CARD_WIDTH + 6, 0);
            draw_card(self, canvas, place, game);
        } else {
            place.height -= height > tagline_rows(self, place.width * 2 / 3 - 1) + 1;
            draw_strip(self, canvas, place, game);
        }
        canvas_region(canvas, place, ACTION_ENTRY, game);
    }
}

static void draw_buttons(const struct launcher *self, struct canvas *canvas, struct rect row)
{
    int32_t width = 0;
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        width += widget_button_width(tr(button_labels[button]));
    }
    const int32_t gap = width + BUTTON_COUNT - 1 <= row.width;
    row = rect_centre(row, width + gap * (BUTTON_COUNT - 1), 1);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        const char *label = tr(button_labels[button]);
        const int32_t index = self->games + button;
        widget_button(canvas, rect_cut_left(&row, widget_button_width(label)), label,
                      index == self->chosen ? BUTTON_FOCUSED : BUTTON_NORMAL, ACTION_ENTRY, index);
        rect_cut_left(&row, gap);
    }
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct launcher *self = context;
    self->side_by_side = area.width >= self->games * LEAST_CARD_WIDTH;
    const bool is_large = area.height >= LARGE_HEIGHT && area.width >= 2 * STAGE_LEAST_WIDTH;
    const int32_t scale = is_large ? 2 : area.height >= MEDIUM_HEIGHT;
    const int32_t gap = scale > 0;
    const int32_t logo_rows = scale > 0 ? banner_size(canvas, "", scale).y + is_large : 1;
    const int32_t games_rows = self->side_by_side
                                   ? least(GREATEST_CARD_HEIGHT, area.width / self->games / 2 + 3)
                                   : GREATEST_STRIP_HEIGHT * self->games;
    area = rect_centre(rect_inset(area, 0, gap), area.width, logo_rows + games_rows + 2 * gap + 2);
    parts_draw_logo(self->app, canvas,
                    rect_cut_top(&area, logo_rows + (scale == 0 || canvas->ascii)), scale);
    draw_buttons(self, canvas, rect_cut_bottom(&area, 1));
    rect_cut_bottom(&area, gap);
    draw_games(self, canvas, area);
}

static void choose(struct launcher *self, int32_t index)
{
    const int32_t count = self->games + BUTTON_COUNT;
    self->chosen = (index + count) % count;
    if (self->chosen < self->games) {
        const struct screen_picture *preview = &self->app->screens[self->chosen]->preview;
        int64_t *started = &self->started[self->chosen];
        if (parts_picture_deadline(&self->app->stage, preview, *started) == TIME_NEVER) {
            *started = self->app->stage.now;
        }
        self->last_game = self->chosen;
    }
}

static void activate(struct launcher *self)
{
    struct app *app = self->app;
    if (self->chosen < self->games) {
        scene_game_menu(
            app, &(struct app_options){.opening = APP_MENU, .game = app->screens[self->chosen]});
    } else if (self->chosen - self->games == BUTTON_SCORES) {
        scene_scores(app, app->screens[self->last_game]);
    } else if (self->chosen - self->games == BUTTON_SETTINGS) {
        scene_settings(app);
    } else if (self->chosen - self->games == BUTTON_CODE) {
        scene_ask_code(app);
    } else {
        app->stage.quitting = true;
    }
}

static bool input(void *context, const struct intent *intent)
{
    struct launcher *self = context;
    const int32_t action = intent->action;
    const uint32_t key = intent->input.key;
    const bool is_digit = key >= '1' && key < '1' + (uint32_t)self->games;
    if (intent->input.type == INPUT_PASTE) {
        scene_open_code(self->app, intent->input.text);
    } else if (action == ACTION_ENTRY || is_digit) {
        choose(self, is_digit ? (int32_t)(key - '1') : intent->value);
        activate(self);
    } else if (action == ACTION_ACTIVATE || key == ' ') {
        activate(self);
    } else if (action == ACTION_HELP) {
        scene_help(self->app);
    } else if (self->side_by_side && (action == ACTION_UP || action == ACTION_DOWN)) {
        choose(self, self->chosen < self->games ? self->games : self->last_game);
    } else if (action == ACTION_UP || action == ACTION_LEFT || key == INPUT_BACK_TAB) {
        choose(self, self->chosen - 1);
    } else if (action == ACTION_DOWN || action == ACTION_RIGHT || key == INPUT_TAB) {
        choose(self, self->chosen + 1);
    }
    return true;
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
    hints_add(hints, ACTION_QUIT, tr("exit"));
}

static int64_t advance(void *context, int64_t now)
{
    const struct launcher *self = context;
    int64_t deadline = TIME_NEVER;
    (void)now;
    for (int32_t game = 0; game < self->games; game++) {
        const int64_t next = parts_picture_deadline(
            &self->app->stage, &self->app->screens[game]->preview, self->started[game]);
        deadline = next < deadline ? next : deadline;
    }
    return deadline;
}

static void destroy(void *context)
{
    struct launcher *self = context;
    free(self->started);
}

void scene_launcher(struct app *app, const struct game_screen *chosen)
{
    static const struct scene_type type = {.size = sizeof(struct launcher),
                                           .takes_pastes = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .destroy = destroy};
    struct launcher *self = stage_push(&app->stage, &type);
    self->app = app;
    self->games = (int32_t)app->screen_count;
    self->started = memory_allocate(app->screen_count, sizeof *self->started);
    for (int32_t game = 0; game < self->games; game++) {
        self->started[game] = app->stage.now;
        self->chosen = app->screens[game] == chosen ? game : self->chosen;
    }
    self->last_game = self->chosen;
}
