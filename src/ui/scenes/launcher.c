/*
 * The first screen: a card for each game, with a preview that moves and comes to rest. A newcomer
 * reads there what the game is; a returning player finds Continue and the dailies instead.
 */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/scenes/chooser.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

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

static void draw_name(struct chooser *self, struct canvas *canvas, struct rect row, size_t game,
                      enum align align)
{
    const struct game_screen *screen = self->app->screens[game];
    const bool chosen = game * DOOR_KINDS == self->chosen;
    const struct style style =
        chosen ? (struct style){COLOUR_ON_SOLID, INK_SOLID(screen->ink), STYLE_BOLD}
               : BOLD(INK(screen->ink));
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x, row.y, chosen ? U'▸' : ' ', style);
    if (chosen) {
        canvas_point(canvas, row.x, row.y);
    }
    canvas_label(canvas, rect_inset(row, 2, 0), align, tr(screen->words->title), style);
    chooser_place(self, canvas, row, game * DOOR_KINDS);
}

static void draw_words(struct chooser *self, struct canvas *canvas, struct rect area, size_t game,
                       enum align align)
{
    if (self->doors.has_played) {
        chooser_draw_doors(self, canvas, area, game, "");
        return;
    }
    const char *tagline = tr(self->app->screens[game]->words->tagline);
    const bool is_card = align == ALIGN_CENTRE;
    canvas_clear(canvas, area, COLOUR_PANEL);
    draw_name(self, canvas, rect_cut_top(&area, 1), game, align);
    if (is_card) {
        area = rect_inset(area, 1, 0);
    } else if (paragraph_height(tagline, area.width - 2) <= area.height) {
        rect_cut_left(&area, 2);
    }
    canvas_paragraph(
        canvas, area, align, tagline,
        PLAIN(is_card && game * DOOR_KINDS == self->chosen ? COLOUR_TEXT : COLOUR_MUTED));
}

/* The rows that draw_words needs for any game, with taglines wrapped to a width. */
static int32_t rows_of_words(const struct chooser *self, int32_t width)
{
    int32_t rows = 0;
    for (size_t game = 0; game < self->app->screen_count; game++) {
        rows = most(rows, paragraph_height(tr(self->app->screens[game]->words->tagline), width));
    }
    return self->doors.has_played ? DOOR_KINDS : 1 + rows;
}

static void draw_cards(struct chooser *self, struct canvas *canvas, struct rect area)
{
    const int32_t games = (int32_t)self->app->screen_count;
    const int32_t width = least(area.width / games, GREATEST_CARD_WIDTH);
    area = rect_centre(area, width * games, area.height);
    for (size_t game = 0; game < self->app->screen_count; game++) {
        const struct rect card =
            rect_inset(rect_cut_left(&area, width), width > LEAST_CARD_WIDTH + 6, 0);
        struct rect inside = chooser_draw_frame(self, canvas, card, game);
        const struct rect words = rect_cut_bottom(&inside, rows_of_words(self, inside.width - 2));
        draw_words(self, canvas, words, game, ALIGN_CENTRE);
        chooser_draw_preview(self, canvas, inside, game);
    }
}

static void draw_strips(struct chooser *self, struct canvas *canvas, struct rect area)
{
    const int32_t height = area.height / (int32_t)self->app->screen_count;
    area = rect_centre(area, least(area.width - 2, GREATEST_STRIP_WIDTH), area.height);
    for (size_t game = 0; game < self->app->screen_count; game++) {
        struct rect strip = rect_cut_top(&area, height);
        strip.height -= height > rows_of_words(self, strip.width * 2 / 3 - 1);
        canvas_region(canvas, strip, ACTION_ENTRY, (int32_t)(game * DOOR_KINDS));
        struct rect preview = rect_cut_left(&strip, most(STRIP_PREVIEW_WIDTH, strip.width / 3));
        preview.height = height - 1; /* words may touch the next strip, but pictures would merge */
        chooser_draw_preview(self, canvas, preview, game);
        rect_cut_left(&strip, 1);
        draw_words(self, canvas, strip, game, ALIGN_LEFT);
    }
}

static void draw_buttons(struct chooser *self, struct canvas *canvas, struct rect row)
{
    int32_t width = 0;
    for (size_t button = 0; button < BUTTON_COUNT; button++) {
        width += widget_button_width(tr(button_labels[button]));
    }
    const int32_t gap = width + BUTTON_COUNT - 1 <= row.width;
    row = rect_centre(row, width + gap * (BUTTON_COUNT - 1), 1);
    for (size_t button = 0; button < BUTTON_COUNT; button++) {
        chooser_draw_button(self, canvas, &row, tr(button_labels[button]), button);
        rect_cut_left(&row, gap);
    }
}

/* A newcomer is shown only the games, so the keys reach nothing else. */
static void refresh(struct chooser *self)
{
    chooser_refresh(self);
    for (size_t door = 0; !self->doors.has_played && door < self->doors.count; door++) {
        self->doors.items[door].exists = door % DOOR_KINDS == DOOR_MENU;
    }
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct chooser *self = context;
    refresh(self);
    const int32_t games = (int32_t)self->app->screen_count;
    const bool side_by_side = area.width >= games * LEAST_CARD_WIDTH;
    const bool is_large = area.height >= LARGE_HEIGHT && area.width >= 2 * STAGE_LEAST_WIDTH;
    const int32_t scale = is_large ? 2 : area.height >= MEDIUM_HEIGHT;
    const int32_t gap = scale > 0;
    const int32_t logo_rows = scale > 0 ? banner_size(canvas, "", scale).y + is_large : 1;
    const int32_t games_rows = side_by_side
                                   ? least(GREATEST_CARD_HEIGHT, area.width / games / 2 + 3)
                                   : GREATEST_STRIP_HEIGHT * games;
    area = rect_centre(rect_inset(area, 0, gap), area.width, logo_rows + games_rows + 2 * gap + 2);
    parts_draw_logo(self->app, canvas,
                    rect_cut_top(&area, logo_rows + (scale == 0 || canvas->ascii)), scale);
    draw_buttons(self, canvas, rect_cut_bottom(&area, 1));
    rect_cut_bottom(&area, gap);
    (side_by_side ? draw_cards : draw_strips)(self, canvas, area);
}

static void press(const struct chooser *self, int32_t button)
{
    struct app *app = self->app;
    if (button == BUTTON_CODE) {
        scene_ask_code(app);
    } else if (button == BUTTON_SCORES) {
        scene_scores(app, app->screens[self->last_game]);
    } else if (button == BUTTON_SETTINGS) {
        scene_settings(app);
    } else if (button == BUTTON_EXIT) {
        app->stage.quitting = true;
    }
}

static bool input(void *context, const struct intent *intent)
{
    struct chooser *self = context;
    refresh(self);
    if (intent->input.type == INPUT_PASTE) {
        scene_open_code(self->app, intent->input.text);
    } else if (intent->action == ACTION_HELP) {
        scene_help(self->app);
    } else {
        press(self, chooser_input(self, intent));
    }
    return true;
}

static int64_t advance(void *context, int64_t now)
{
    (void)now;
    return chooser_deadline(context);
}

static void resume(void *context)
{
    struct chooser *self = context;
    self->is_stale = true;
}

static void destroy(void *context)
{
    chooser_close(context);
}

void scene_launcher(struct app *app, const struct game_screen *chosen)
{
    static const struct scene_type type = {.size = sizeof(struct chooser),
                                           .takes_pastes = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = chooser_hint,
                                           .advance = advance,
                                           .resume = resume,
                                           .destroy = destroy};
    chooser_open(stage_push(&app->stage, &type), app, BUTTON_COUNT, chosen);
}
