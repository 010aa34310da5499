/* The boards: one at a time, a page at a time, each entry leading to its replay. */
#include "host/scenes/ranking_private.h"

#include "host/scenes/phrases.h"
#include "host/scenes/scenes.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/reader.h"

#include <stdlib.h>

struct reading {
    struct task task;
    struct level *level;
    struct board_key key;
    struct board_view view;
    struct board_page page;
    struct board_list variants;
};

static bool read_page(void *task, struct db *db)
{
    struct reading *self = task;
    return board_read(db, &self->key, self->view, &self->page, &self->task.error) &&
           board_list(db, self->level, self->key.is_open, &self->variants, &self->task.error);
}

static void take_page(void *owner, void *task)
{
    struct ranking *self = owner;
    struct reading *reading = task;
    self->is_read = true;
    if (!reading->task.ok) {
        phrase_error(&self->problem, &reading->task.error);
        return;
    }
    self->page = reading->page;
    free(self->variants.keys);
    self->variants = reading->variants;
    reading->variants = (struct board_list){0};
    listing_resize(&self->menu, self->page.count + (self->page.total > BOARD_PAGE_LIMIT));
    const int64_t own = self->page.own.rank - 1 - self->skipped;
    if (self->seeks_own && own >= 0 && own < (int64_t)self->page.count) {
        self->menu.chosen = (size_t)own;
    }
    self->seeks_own = false;
}

static void release_reading(void *task)
{
    struct reading *reading = task;
    level_release(reading->level);
    free(reading->variants.keys);
}

void ranking_read_anew(struct ranking *self, int64_t skipped)
{
    static const struct task_type type = {sizeof(struct reading), read_page, take_page,
                                          release_reading};
    clerk_cancel(self->hall->clerk, self);
    menu_free(&self->menu);
    buffer_clear(&self->problem);
    self->menu.careful = true;
    self->skipped = skipped;
    self->is_read = false;
    self->page.count = 0;
    self->page.own.rank = 0;

    struct reading *reading = hall_ask(self->hall, &type, self);
    const bool is_weekly = self->period != PERIOD_ALL && self->key.daily == 0;
    const int32_t week = board_week(reading->task.now) - (self->period == PERIOD_LAST_WEEK);
    reading->level = level_retain(self->level);
    reading->key = self->key;
    reading->view = (struct board_view){is_weekly ? week : BOARD_ALL_TIME,
                                        self->hall->visitor->player.id, skipped};
}

void ranking_turn_to(struct ranking *self, const char *id, int32_t daily)
{
    struct app *app = self->hall->app;
    struct game_error error;
    struct board_key key;
    struct level *level = levels_load(app->store, ranking_screen(self)->words->rules, id, &error);
    if (level == NULL || !board_key_choose(level, (struct game_outset){0}, daily, &key, &error)) {
        dialog_error(&app->stage, tr("Error"), &error);
        level_release(level);
        return;
    }
    key.is_open = self->key.is_open;
    level_release(self->level);
    self->level = level;
    self->key = key;
    ranking_read_anew(self, 0);
}

/* A game that is usually played with no end, and so with no score, begins at its daily. */
static void turn_to_game(struct ranking *self, size_t game)
{
    const bool wants_daily = self->key.daily != 0;
    self->game = game;
    const struct game_rules *rules = ranking_screen(self)->words->rules;
    ranking_turn_to(self, rules->default_level, 0);
    const bool is_endless = self->level != NULL && level_info(self->level)->endless;
    if (rules->daily_level != NULL && (wants_daily || is_endless)) {
        ranking_turn_to(self, rules->daily_level, app_today(self->hall->app));
    }
}

struct fetching {
    struct task task;
    struct board_entry entry;
    int64_t viewer;
    struct buffer text;
};

static bool fetch_replay(void *task, struct db *db)
{
    struct fetching *self = task;
    return board_replay(db, self->entry.result, self->viewer, self->task.now, &self->text,
                        &self->task.error);
}

static void open_replay(void *owner, void *task)
{
    struct ranking *self = owner;
    const struct fetching *fetching = task;
    if (task_is_awaited(task, self->hall->app)) {
        scene_replay_source(self->hall->app, ranking_screen(self),
                            &(struct game_source){"", fetching->text.bytes, fetching->text.length},
                            fetching->entry.name);
    }
}

static void release_fetching(void *task)
{
    buffer_free(&((struct fetching *)task)->text);
}

static void pick(struct ranking *self, size_t index)
{
    static const struct task_type type = {sizeof(struct fetching), fetch_replay, open_replay,
                                          release_fetching, GAME_TEXT("Replay")};
    if (index >= self->page.count) {
        const int64_t next = self->skipped + BOARD_PAGE_LIMIT;
        ranking_read_anew(self, next < self->page.total ? next : 0);
    } else if (!clerk_owes(self->hall->clerk, self, &type)) {
        struct fetching *fetching = hall_ask(self->hall, &type, self);
        fetching->entry = self->page.entries[index];
        fetching->viewer = self->hall->visitor->player.id;
    }
}

static void show_help(struct app *app)
{
    struct buffer text = {0};
    ADD_LINE(&text, "1\t%s", tr("The level, or a daily"));
    ADD_LINE(&text, "2\t%s", tr("The hero and tier, or the day"));
    ADD_LINE(&text, "3\t%s", tr("All time, or a week"));
    ADD_LINE(&text, "4\t%s", tr("Games played here, or the open board"));
    ADD_LINE(&text, "0\t%s\n", tr("Your place"));
    buffer_add(&text, tr("Each player stands on a board once, with their best game. A game with "
                         "help does not count, nor a second attempt at a daily. The open board is "
                         "for programs and submitted replays."));
    dialog_tell(&app->stage, tr("Help"), buffer_text(&text));
    buffer_free(&text);
}

static void seek_own_place(struct ranking *self)
{
    if (self->page.own.rank > 0) {
        self->seeks_own = true;
        ranking_read_anew(self, (self->page.own.rank - 1) / BOARD_PAGE_LIMIT * BOARD_PAGE_LIMIT);
    }
}

static bool input(void *context, const struct intent *intent)
{
    struct ranking *self = context;
    size_t game = self->game;
    if (self->level != NULL && chips_pressed(intent) >= 0) {
        ranking_press_chip(self, chips_pressed(intent));
    } else if (parts_turn_tab(self->hall->app, intent, &game)) {
        turn_to_game(self, game);
    } else if (intent->action == ACTION_OWN_PLACE || intent->input.key == '0') {
        seek_own_place(self);
    } else if (intent->action == ACTION_HELP) {
        show_help(self->hall->app);
    } else if (menu_input(&self->menu, intent) != NULL) {
        pick(self, self->menu.chosen);
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    const struct ranking *self = context;
    if (self->menu.chosen < self->page.count) {
        hints_add(hints, ACTION_ACTIVATE, tr("replay"));
    }
    hints_add(hints, ACTION_LEFT, tr("other games"));
    hints_add(hints, ACTION_HELP, tr("help"));
}

static void destroy(void *context)
{
    struct ranking *self = context;
    clerk_cancel(self->hall->clerk, self);
    level_release(self->level);
    free(self->variants.keys);
    buffer_free(&self->problem);
    menu_free(&self->menu);
    levels_list_free(&self->levels);
}

static struct ranking *open_board(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct ranking),
                                           .draw = ranking_draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct ranking *self = stage_push(&hall->app->stage, &type);
    self->hall = hall;
    return self;
}

void scene_boards(struct hall *hall, size_t game)
{
    turn_to_game(open_board(hall), game);
}

void scene_board(struct hall *hall, struct level *level, const struct board_key *key)
{
    struct ranking *self = open_board(hall);
    self->game = hall_find_game(hall, key->game);
    self->level = level_retain(level);
    self->key = *key;
    self->seeks_own = true;
    ranking_read_anew(self, 0);
}
