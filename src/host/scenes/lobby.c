/* The first screen of a player. The arrows go to whatever lies that way, in any layout. */
#include "host/scenes/lobby.h"

#include "game/memory.h"
#include "host/scenes/lobby_private.h"
#include "host/scenes/scenes.h"
#include "program.h"
#include "term/term.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"

#include <stdlib.h>

enum { SIDESTEP_COST = 4 }; /* how much worse a cell to the side is than one ahead */

static size_t target_count(const struct lobby *self)
{
    return self->doors.count + BUTTON_COUNT;
}

static bool exists(const struct lobby *self, size_t target)
{
    return target >= self->doors.count || self->doors.items[target].exists;
}

static void choose(struct lobby *self, size_t target)
{
    const struct app *app = self->hall->app;
    const size_t game = target / DOOR_KINDS;
    self->chosen = target;
    if (target < self->doors.count && game != self->last_game) {
        int64_t *started = &self->started[game];
        if (parts_picture_deadline(&app->stage, &app->screens[game]->preview, *started) ==
            TIME_NEVER) {
            *started = app->stage.now;
        }
        self->last_game = game;
    }
}

/* Not before they are needed: a visit may begin in a game, and reading a save takes time. */
static void refresh(struct lobby *self)
{
    if (!self->is_stale) {
        return;
    }
    const bool was_on_door = self->doors.count == 0 || self->chosen < self->doors.count;
    self->is_stale = false;
    doors_read(&self->doors, self->hall->app);
    const size_t latest = self->doors.latest;
    if (was_on_door && (latest / DOOR_KINDS == self->last_game || self->places == NULL)) {
        choose(self, latest);
    } else if (was_on_door) {
        choose(self, self->last_game * DOOR_KINDS);
    }
    if (self->places == NULL) {
        self->places = memory_allocate(target_count(self), sizeof *self->places);
    }
}

static int32_t gap_between(int32_t start, int32_t length, int32_t other, int32_t other_length)
{
    return most(0, most(start - (other + other_length - 1), other - (start + length - 1)));
}

/* How far one place is from another for a step that way; negative when it lies another way. */
static int32_t cost_of_step(struct rect from, struct rect to, enum direction direction)
{
    const int32_t across = gap_between(from.x, from.width, to.x, to.width);
    const int32_t down = abs(to.y - from.y);
    if (direction == DIRECTION_UP || direction == DIRECTION_DOWN) {
        const bool lies_ahead = direction == DIRECTION_UP ? to.y < from.y : to.y > from.y;
        return lies_ahead ? down + across * SIDESTEP_COST : -1;
    }
    const bool lies_ahead = direction == DIRECTION_LEFT ? to.x < from.x : to.x > from.x;
    return lies_ahead && across > 0 ? across + down * SIDESTEP_COST : -1;
}

static void turn(struct lobby *self, bool forwards)
{
    const size_t count = target_count(self);
    size_t target = self->chosen;
    do {
        target = (target + (forwards ? 1 : count - 1)) % count;
    } while (!exists(self, target));
    choose(self, target);
}

/* Left and right keep to the doors or to the buttons. Past the edge any step goes round. */
static void step(struct lobby *self, enum direction direction)
{
    const bool is_sideways = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    const bool is_on_door = self->chosen < self->doors.count;
    size_t nearest = self->chosen;
    int32_t least_cost = INT32_MAX;
    for (size_t target = 0; target < target_count(self); target++) {
        const int32_t cost =
            cost_of_step(self->places[self->chosen], self->places[target], direction);
        const bool is_alike = (target < self->doors.count) == is_on_door;
        if (exists(self, target) && (is_alike || !is_sideways) && cost >= 0 && cost < least_cost) {
            nearest = target;
            least_cost = cost;
        }
    }
    if (nearest != self->chosen) {
        choose(self, nearest);
    } else if (is_sideways) {
        turn(self, direction == DIRECTION_RIGHT);
    } else {
        choose(self, direction == DIRECTION_UP ? self->doors.count : self->last_game * DOOR_KINDS);
    }
}

static void press(struct lobby *self, size_t button)
{
    struct hall *hall = self->hall;
    switch (button) {
    case BUTTON_WATCH:
        scene_guests(hall);
        break;
    case BUTTON_BOARDS:
        scene_boards(hall, self->last_game);
        break;
    case BUTTON_LEVELS:
        scene_shared(hall, self->last_game);
        break;
    case BUTTON_NEWS:
        scene_news(hall);
        break;
    case BUTTON_ACCOUNT:
        scene_account(hall);
        break;
    default:
        scene_settings(hall->app);
    }
}

static void activate(struct lobby *self, size_t target)
{
    if (target >= target_count(self) || !exists(self, target)) {
        return;
    }
    choose(self, target);
    if (target < self->doors.count) {
        doors_enter(self->hall->app, target);
    } else {
        press(self, target - self->doors.count);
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
    const int32_t action = intent->action;
    const uint32_t key = intent->input.key;
    refresh(self);
    for (size_t door = 0; key != 0 && door < self->doors.count; door++) {
        if (self->doors.items[door].digit == key) {
            activate(self, door);
            return true;
        }
    }
    if (action == ACTION_TARGET) {
        activate(self, (size_t)intent->value);
    } else if (action == ACTION_ACTIVATE || key == ' ') {
        activate(self, self->chosen);
    } else if (action == ACTION_SIGHTING && (size_t)intent->value < bulletin->count) {
        scene_watch(self->hall, &bulletin->sightings[intent->value]);
    } else if (action == ACTION_HELP) {
        show_help(self);
    } else if (key == INPUT_TAB || key == INPUT_BACK_TAB) {
        turn(self, key == INPUT_TAB);
    } else if (action_direction(action) != DIRECTION_COUNT) {
        step(self, action_direction(action));
    }
    return true;
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    refresh(context);
    lobby_draw(context, canvas, area);
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
    hints_add(hints, ACTION_QUIT, tr("exit"));
}

static int64_t advance(void *context, int64_t now)
{
    const struct lobby *self = context;
    const struct app *app = self->hall->app;
    int64_t deadline = TIME_NEVER;
    (void)now;
    for (size_t game = 0; game < app->screen_count; game++) {
        const int64_t next =
            parts_picture_deadline(&app->stage, &app->screens[game]->preview, self->started[game]);
        deadline = next < deadline ? next : deadline;
    }
    return deadline;
}

static void resume(void *context)
{
    struct lobby *self = context;
    self->is_stale = true;
    bulletin_show(self->hall, self);
}

static void destroy(void *context)
{
    struct lobby *self = context;
    doors_free(&self->doors);
    free(self->places);
    free(self->started);
}

void scene_lobby(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct lobby),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .resume = resume,
                                           .destroy = destroy};
    struct app *app = hall->app;
    struct lobby *self = stage_push(&app->stage, &type);
    self->hall = hall;
    self->started = memory_allocate(app->screen_count, sizeof *self->started);
    for (size_t game = 0; game < app->screen_count; game++) {
        self->started[game] = app->stage.now;
    }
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
