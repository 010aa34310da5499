#include "ui/app_private.h"

#include "game/memory.h"
#include "store/date.h"
#include "text/translate.h"
#include "ui/editor/editor.h"
#include "ui/play/play_private.h"
#include "ui/preferences.h"
#include "ui/scenes/scenes.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, SIDE_LIMIT = 2000, WARNING_MS = 3000 };

static void touch(struct app *app)
{
    app->stale = true;
    app->canvas_is_current = false;
}

void app_refresh(struct app *app)
{
    app->deadline = app->stage.now;
    touch(app);
}

static bool is_too_small(const struct app *app)
{
    return app->size.x < STAGE_LEAST_WIDTH || app->size.y < STAGE_LEAST_HEIGHT;
}

/* Carries out what the scenes have asked for, and lets time pass. */
static void run(struct app *app)
{
    if (is_too_small(app)) {
        app->deadline = TIME_NEVER;
        return;
    }
    do {
        if (app->play != NULL) {
            play_serve(app->play);
        }
        app->deadline = stage_advance(&app->stage);
    } while (app->play != NULL && app->play->request.ready);
}

struct app *app_create(const struct app_options *options, struct store *store,
                       const struct game_screen *const *screens, int64_t now)
{
    struct app *app = memory_allocate(1, sizeof *app);
    app->store = store;
    app->screens = screens;
    while (screens[app->screen_count] != NULL) {
        app->screen_count++;
    }
    app->random = random_stream(options->entropy, 0);
    app->today = options->today;
    app->hooks = options->hooks;
    app->hooks_deadline = TIME_NEVER;
    app->terminal.depth = DEPTH_256;
    app->size = (struct point){USUAL_WIDTH, USUAL_HEIGHT};
    app->stage.now = now;
    app->last_input = now;
    preferences_apply(app);

    if (options->broadcast != NULL) {
        scene_broadcast(app, options->game, options->broadcast, false);
    } else if (options->opening == APP_REPLAY) {
        scene_replay(app, options->game, options->replay);
    } else if (app->hooks != NULL) {
        app->hooks->open(app->hooks->context, app);
    } else {
        scene_launcher(app, options->game);
    }
    if (options->opening != APP_REPLAY && options->game != NULL) {
        scene_game_menu(app, options);
        play_serve(app->play);
    }
    if (options->opening == APP_EDIT && options->game == NULL) {
        editor_ask_for_game(app);
    }
    preferences_report(app);
    app->deadline = now;
    touch(app);
    return app;
}

void app_destroy(struct app *app)
{
    stage_free(&app->stage);
    canvas_free(&app->canvas);
    buffer_free(&app->farewell);
    buffer_free(&app->clipboard);
    buffer_free(&app->complaint);
    free(app);
}

int32_t app_today(const struct app *app)
{
    return app->today != 0 ? app->today : date_today();
}

bool app_is_ascii(const struct app *app)
{
    return settings_is_ascii(app->store, app->terminal.ascii);
}

void app_set_terminal(struct app *app, struct app_terminal terminal)
{
    app->terminal = terminal;
    touch(app);
}

void app_set_slow_link(struct app *app, bool is_slow)
{
    app->stage.has_slow_link = is_slow;
}

void app_resize(struct app *app, int32_t width, int32_t height)
{
    app->size = (struct point){clamp(width, 1, SIDE_LIMIT), clamp(height, 1, SIDE_LIMIT)};
    app->deadline = app->stage.now;
    touch(app);
}

/* Shows the longest of three notices that fits whole. */
static void draw_too_small(struct canvas *canvas)
{
    struct buffer notices[3] = {0};
    buffer_format(&notices[0], tr("The window is too small: %d×%d. The game waits for %d×%d."),
                  canvas->width, canvas->height, STAGE_LEAST_WIDTH, STAGE_LEAST_HEIGHT);
    buffer_format(&notices[1], tr("Too small. Need %d×%d"), STAGE_LEAST_WIDTH, STAGE_LEAST_HEIGHT);
    buffer_format(&notices[2], "%d×%d", STAGE_LEAST_WIDTH, STAGE_LEAST_HEIGHT);
    const int32_t fewest_columns[] = {10, 6, 5};
    bool drawn = false;
    for (size_t index = 0; index < COUNT_OF(notices); index++) {
        const char *text = buffer_text(&notices[index]);
        const int32_t rows = paragraph_height(text, canvas->width);
        if (!drawn && rows <= canvas->height && canvas->width >= fewest_columns[index]) {
            canvas_paragraph(canvas, rect_centre(canvas_bounds(canvas), canvas->width, rows),
                             ALIGN_CENTRE, text, BOLD(COLOUR_WARNING));
            drawn = true;
        }
        buffer_free(&notices[index]);
    }
}

static void update_canvas(struct app *app)
{
    if (app->canvas_is_current) {
        return;
    }
    struct canvas *canvas = &app->canvas;
    canvas->ascii = app_is_ascii(app);
    /* A terminal without UTF-8 would take bytes of a stranger's name for commands. */
    canvas->ascii_letters = app->hooks != NULL && canvas->ascii && app->terminal.ascii &&
                            language_get() == LANGUAGE_ENGLISH;
    canvas->theme = app_wishes(app).theme;
    canvas->depth = app->terminal.depth;
    canvas_reset(canvas, app->size.x, app->size.y);
    if (is_too_small(app)) {
        draw_too_small(canvas);
    } else {
        stage_draw(&app->stage, canvas);
    }
    app->canvas_is_current = true;
}

void app_input(struct app *app, const struct input *input, int64_t now)
{
    struct stage *stage = &app->stage;
    stage->now = now;
    app->last_input = now;
    if (is_too_small(app) || app_is_done(app)) {
        stage->quitting |= keymap_action(&stage->keymap, NULL, input->latin) == ACTION_QUIT;
        return;
    }
    if (input->type == INPUT_PRESS || input->type == INPUT_WHEEL) {
        update_canvas(app);
    }
    stage_input(stage, &app->canvas, input);
    touch(app);
    run(app);
}

void app_advance(struct app *app, int64_t now)
{
    app->stage.now = now;
    if (now >= app->deadline) {
        touch(app);
        run(app);
    }
}

bool app_is_stale(const struct app *app)
{
    return app->stale;
}

const struct canvas *app_draw(struct app *app)
{
    update_canvas(app);
    app->stale = false;
    app->frames_shown++;
    echo_show(&app->stage.echo);
    return &app->canvas;
}

void app_after_frame(struct app *app, int64_t now)
{
    struct stage *stage = &app->stage;
    stage->now = now;
    bool changed = app->play != NULL && play_checkpoint(app->play);
    settings_save(app->store);
    struct buffer warning = {0};
    if (store_take_warning(app->store, &warning)) {
        stage->message_kept_until = now;
        stage_say(stage, buffer_text(&warning));
        stage->message_kept_until = now + WARNING_MS;
        changed = true;
    }
    buffer_free(&warning);
    app->deadline = changed ? now : app->deadline;
    if (app->hooks != NULL && !app_is_done(app)) {
        app->hooks_deadline = app->hooks->attend(app->hooks->context, now);
    }
}

int64_t app_deadline(const struct app *app)
{
    const int64_t saving = app->play != NULL ? slot_deadline(app->play->slot) : TIME_NEVER;
    const int64_t unseen = saving < app->hooks_deadline ? saving : app->hooks_deadline;
    return unseen < app->deadline ? unseen : app->deadline;
}

struct app_wishes app_wishes(const struct app *app)
{
    return (struct app_wishes){
        .theme = (enum theme)settings_get(app->store, SETTING_THEME),
        .mouse = settings_get(app->store, SETTING_MOUSE) == SETTING_ON,
    };
}

void app_take_clipboard(struct app *app, struct buffer *out)
{
    buffer_add(out, buffer_text(&app->clipboard));
    buffer_free(&app->clipboard);
}

void app_save(struct app *app)
{
    if (app->play != NULL) {
        slot_flush(app->play->slot);
    }
    settings_save(app->store);
}

bool app_is_done(const struct app *app)
{
    return app->stage.quitting || app->stage.open.count == 0;
}

void app_finish(struct app *app)
{
    app_save(app);
    stage_unwind(&app->stage, 0);
    stage_tidy(&app->stage);
    touch(app);
    if (store_take_warning(app->store, &app->farewell)) {
        buffer_add_char(&app->farewell, '\n');
    }
}

const char *app_farewell(const struct app *app)
{
    return buffer_text(&app->farewell);
}
