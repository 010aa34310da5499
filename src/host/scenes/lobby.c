/* The first screen of a player. */
#include "host/scenes/lobby.h"

#include "host/scenes/lobby_private.h"
#include "host/scenes/phrases.h"
#include "host/scenes/scenes.h"
#include "program.h"
#include "term/term.h"
#include "text/translate.h"
#include "ui/scenes/scenes.h"

static void describe_save(struct door *door, struct slot *slot, const struct game_words *words)
{
    struct game_error error;
    door->exists = slot_inspect(slot, &error) != SLOT_EMPTY;
    const struct session *session = slot_waiting(slot);
    if (session == NULL) {
        buffer_add(&door->note, "!");
    } else {
        const struct game_status status = session_status(session);
        phrase_progress(&door->note, words, status.score, status.reached);
    }
}

static void press(struct lobby *self, int32_t button)
{
    struct hall *hall = self->hall;
    switch (button) {
    case BUTTON_WATCH:
        scene_guests(hall);
        break;
    case BUTTON_BOARDS:
        scene_boards(hall, self->chooser.last_game);
        break;
    case BUTTON_LEVELS:
        scene_shared(hall, self->chooser.last_game);
        break;
    case BUTTON_NEWS:
        scene_news(hall);
        break;
    case BUTTON_ACCOUNT:
        scene_account(hall);
        break;
    case BUTTON_SETTINGS:
        scene_settings(hall->app);
        break;
    default:
        break;
    }
}

static void show_help(struct lobby *self)
{
    scene_help_on(
        self->hall->app, tr("The lobby"),
        tr("Choose a game, or press the digit beside what you want. Every game saves itself, so "
           "you can leave at any moment and continue later.\n\n"
           "Your results go on the boards by themselves. A daily game is the same for everyone, "
           "and only your first attempt counts.\n\n"
           "Others can watch you and send a cheer. To refuse them, use the pause menu or Account."),
        tr("Every button, menu entry and hint on the bottom row can be clicked. The wheel "
           "scrolls."));
}

static bool input(void *context, const struct intent *intent)
{
    struct lobby *self = context;
    const struct bulletin *bulletin = &self->hall->bulletin;
    chooser_refresh(&self->chooser);
    if (intent->action == ACTION_SIGHTING && (size_t)intent->value < bulletin->count) {
        scene_watch(self->hall, &bulletin->sightings[intent->value]);
    } else if (intent->action == ACTION_HELP) {
        show_help(self);
    } else {
        press(self, chooser_input(&self->chooser, intent));
    }
    return true;
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct lobby *self = context;
    chooser_refresh(&self->chooser);
    lobby_draw(self, canvas, area);
}

static int64_t advance(void *context, int64_t now)
{
    const struct lobby *self = context;
    (void)now;
    return chooser_deadline(&self->chooser);
}

static void resume(void *context)
{
    struct lobby *self = context;
    self->chooser.is_stale = true;
    bulletin_show(self->hall, self);
}

static void destroy(void *context)
{
    struct lobby *self = context;
    chooser_close(&self->chooser);
}

void scene_lobby(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct lobby),
                                           .draw = draw,
                                           .input = input,
                                           .hint = chooser_hint,
                                           .advance = advance,
                                           .resume = resume,
                                           .destroy = destroy};
    struct app *app = hall->app;
    struct lobby *self = stage_push(&app->stage, &type);
    self->hall = hall;
    chooser_open(&self->chooser, app, BUTTON_COUNT, NULL);
    self->chooser.doors.describe_save = describe_save;
    resume(self);
}

const char *lobby_run(struct visitor *visitor, const struct app_options *options)
{
    struct hall *hall = hall_create(visitor);
    struct app_options hooked = *options;
    hooked.hooks = &hall->hooks;
    const char *refusal = term_run(&hooked, visitor->store, program_screens);
    hall_destroy(hall);
    return refusal;
}
