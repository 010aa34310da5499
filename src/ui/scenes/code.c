/* A code to hand over, and one to open. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "store/levels/share.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/reader.h"

#include <stdlib.h>
#include <string.h>

enum { BUTTON_COPY, BUTTON_BACK };
enum { TEXT_WIDTH = 72, GAPS = 2 };

struct code_view {
    struct app *app;
    char *title;
    struct reader code;
    struct menu buttons;
};

/* The code has whole rows to itself, so that selecting it picks up nothing else. */
static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct code_view *self = context;
    const char *advice = tr("Send this line to a friend, who pastes it into the launcher or types "
                            "it after 'troika'. It is printed again when you exit.");
    parts_draw_header(canvas, rect_cut_top(&area, 1), tr("Code"), COLOUR_ACCENT, self->title, "");
    const int32_t width = least(TEXT_WIDTH, area.width - 2);
    const int32_t advice_rows = paragraph_height(advice, width);
    const int32_t code_rows = reader_height(&self->code, width);
    area = rect_centre(area, width, advice_rows + code_rows + GAPS + 1);
    canvas_paragraph(canvas, rect_cut_top(&area, advice_rows + 1), ALIGN_LEFT, advice,
                     PLAIN(COLOUR_MUTED));
    menu_draw(&self->buttons, canvas, rect_cut_bottom(&area, 1));
    rect_cut_bottom(&area, 1);
    canvas_clear(canvas, area, COLOUR_RAISED);
    reader_draw(&self->code, canvas, area);
}

static bool input(void *context, const struct intent *intent)
{
    struct code_view *self = context;
    struct app *app = self->app;
    if (reader_input(&self->code, intent, true)) {
        return true;
    }
    if (intent->action == ACTION_HELP) {
        scene_help(app);
        return true;
    }
    const struct menu_entry *picked = menu_input(&self->buttons, intent);
    if (picked != NULL && picked->id == BUTTON_COPY) {
        buffer_clear(&app->clipboard);
        buffer_add(&app->clipboard, buffer_text(&self->code.text));
        stage_say(&app->stage, tr("Copied, if the terminal allows it. Else select it with Shift."));
    } else if (picked != NULL) {
        stage_pop(&app->stage);
    }
    return picked != NULL;
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
}

static void destroy(void *context)
{
    struct code_view *self = context;
    free(self->title);
    buffer_free(&self->code.text);
    menu_free(&self->buttons);
}

/* Takes the code over. An empty one stands for the error. */
static void show(struct app *app, const struct level *level, struct buffer code,
                 const struct game_error *error)
{
    static const struct scene_type type = {.size = sizeof(struct code_view),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    if (code.length == 0) {
        dialog_error(&app->stage, tr("Code"), error);
        return;
    }
    struct code_view *self = stage_push(&app->stage, &type);
    self->app = app;
    self->title = memory_copy_text(tr(level_info(level)->name));
    self->code.text = code;
    self->buttons.as_buttons = true;
    menu_add(&self->buttons, BUTTON_COPY, tr("Copy"));
    menu_add(&self->buttons, BUTTON_BACK, tr("Back"));
    if (strstr(buffer_text(&app->farewell), code.bytes) == NULL) {
        buffer_format(&app->farewell, "%s\n", code.bytes);
    }
}

void scene_code(struct app *app, struct level *level)
{
    struct game_error error;
    struct buffer code = {0};
    share_level(level, challenge_of(level), &code, &error);
    show(app, level, code, &error);
}

void scene_challenge(struct play *play)
{
    struct game_error error;
    struct buffer code = {0};
    share_game(play_session(play), &code, &error);
    show(play->app, session_level(play_session(play)), code, &error);
}

static struct level *read_code(const struct app *app, const char *code, struct game_error *error)
{
    const struct game_rules **games =
        memory_allocate(app->screen_count + 1, sizeof(const struct game_rules *));
    for (size_t i = 0; i < app->screen_count; i++) {
        games[i] = app->screens[i]->words->rules;
    }
    struct level *level = share_open(games, code, error);
    free((void *)games);
    return level;
}

void scene_open_code(struct app *app, const char *code)
{
    struct game_error error;
    struct level *level = read_code(app, code, &error);
    if (level == NULL) {
        dialog_error(&app->stage, tr("Code"), &error);
        return;
    }
    const struct game_screen *const *screen = app->screens;
    while ((*screen)->words->rules != level_rules(level)) {
        screen++;
    }
    scene_game_menu(app,
                    &(struct app_options){.opening = APP_LEVEL, .game = *screen, .level = level});
    level_release(level);
}

/* A paste that arrives as keys has an Enter at each line break, so a cut code keeps the field. */
static const char *check_code(void *context, const char *code)
{
    struct app *app = context;
    struct game_error error;
    struct level *level = read_code(app, code, &error);
    buffer_clear(&app->complaint);
    if (level == NULL) {
        tr_error(&app->complaint, &error);
    }
    level_release(level);
    return level == NULL ? buffer_text(&app->complaint) : NULL;
}

static void answer_code(void *context, const char *code)
{
    scene_open_code(context, code);
}

void scene_ask_code(struct app *app)
{
    dialog_prompt(&app->stage,
                  &(struct prompt){tr("Code"), tr("Paste the code of a level or a challenge."), "",
                                   INI_LINE_LIMIT, check_code, answer_code, app});
}
