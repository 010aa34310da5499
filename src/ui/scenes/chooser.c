/* The choice among doors and buttons. The arrows go to whatever lies that way, in any layout. */
#include "ui/scenes/chooser.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"

#include <stdlib.h>

enum { SIDESTEP_COST = 4 }; /* how much worse a cell to the side is than one ahead */

static size_t target_count(const struct chooser *self)
{
    return self->doors.count + self->buttons;
}

static bool exists(const struct chooser *self, size_t target)
{
    return target >= self->doors.count || self->doors.items[target].exists;
}

static void choose(struct chooser *self, size_t target)
{
    const struct app *app = self->app;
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

void chooser_open(struct chooser *self, struct app *app, size_t buttons,
                  const struct game_screen *game)
{
    *self = (struct chooser){
        .app = app,
        .buttons = buttons,
        .seeks_latest = game == NULL,
        .is_stale = true,
        .places = memory_allocate(app->screen_count * DOOR_KINDS + buttons, sizeof *self->places),
        .started = memory_allocate(app->screen_count, sizeof *self->started),
    };
    for (size_t index = 0; index < app->screen_count; index++) {
        self->started[index] = app->stage.now;
        self->last_game = app->screens[index] == game ? index : self->last_game;
    }
}

void chooser_close(struct chooser *self)
{
    doors_free(&self->doors);
    free(self->places);
    free(self->started);
}

/* Not before they are needed: the program may begin in a game. */
void chooser_refresh(struct chooser *self)
{
    if (!self->is_stale) {
        return;
    }
    const bool was_on_door = self->doors.count == 0 || self->chosen < self->doors.count;
    doors_read(&self->doors, self->app);
    const size_t latest = self->doors.latest;
    const bool takes_latest = self->seeks_latest || latest / DOOR_KINDS == self->last_game;
    if (was_on_door) {
        choose(self, takes_latest ? latest : self->last_game * DOOR_KINDS);
    }
    self->is_stale = false;
    self->seeks_latest = false;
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

static void turn(struct chooser *self, bool forwards)
{
    const size_t last = target_count(self) - 1;
    size_t target = self->chosen;
    do {
        if (forwards) {
            target = target == last ? 0 : target + 1;
        } else {
            target = target == 0 ? last : target - 1;
        }
    } while (!exists(self, target));
    choose(self, target);
}

/* Left and right keep to the doors or to the buttons. Past the edge any step goes round. */
static void step(struct chooser *self, enum direction direction)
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

static int32_t activate(struct chooser *self, size_t target)
{
    if (target >= target_count(self) || !exists(self, target)) {
        return CHOOSER_NO_BUTTON;
    }
    choose(self, target);
    if (target >= self->doors.count) {
        return (int32_t)(target - self->doors.count);
    }
    doors_enter(self->app, target);
    return CHOOSER_NO_BUTTON;
}

int32_t chooser_input(struct chooser *self, const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    for (size_t door = 0; key != 0 && door < self->doors.count; door++) {
        if (self->doors.items[door].digit == key && exists(self, door)) {
            return activate(self, door);
        }
    }
    if (intent->action == ACTION_ENTRY) {
        return activate(self, (size_t)intent->value);
    }
    if (intent->action == ACTION_ACTIVATE || key == ' ') {
        return activate(self, self->chosen);
    }
    if (key == INPUT_TAB || key == INPUT_BACK_TAB) {
        turn(self, key == INPUT_TAB);
    } else if (action_direction(intent->action) != DIRECTION_COUNT) {
        step(self, action_direction(intent->action));
    }
    return CHOOSER_NO_BUTTON;
}

int64_t chooser_deadline(const struct chooser *self)
{
    const struct app *app = self->app;
    int64_t deadline = TIME_NEVER;
    for (size_t game = 0; game < app->screen_count; game++) {
        const int64_t next =
            parts_picture_deadline(&app->stage, &app->screens[game]->preview, self->started[game]);
        deadline = next < deadline ? next : deadline;
    }
    return deadline;
}

void chooser_hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
    hints_add(hints, ACTION_QUIT, tr("exit"));
}
