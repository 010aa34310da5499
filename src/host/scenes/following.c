#include "host/scenes/following.h"

#include "host/data/boards/boards.h"
#include "host/scenes/phrases.h"
#include "host/scenes/scenes.h"
#include "host/warden.h"
#include "store/games/follower.h"
#include "text/translate.h"

#include <string.h>

enum {
    FOLLOW_MS = 35,     /* between looks at the journal */
    FOLLOW_LIMIT = 200, /* moves in one look */
    CHECK_MS = 1500,    /* between looks at where the player is */
    SEARCH_MS = 500,    /* the same while they show no game, at first */
    SEARCH_SHARE = 20,
    LATEST_SEARCH_MS = 30000,
    CROWD = 16, /* watchers who may each be sent every frame of a move */
};

struct check {
    struct task task;
    struct player viewer;
    struct player player; /* found by their id, since a name may change */
    const char *game;     /* that is being followed, or NULL */
    struct guest guest;
    int32_t joins;
    struct board_key joined; /* of the game that waits to be shown, if it is a daily */
};

static void say_result(struct following *self)
{
    self->is_over = session_status(play_session(self->play)).over;
    if (self->is_over) {
        play_say_result(self->play);
    } else {
        stage_say(&self->hall->app->stage, "");
    }
}

static void show(struct following *self)
{
    self->play->followed = follower_session(self->follower);
    play_open_view(self->play);
    buffer_clear(&self->notice);
    say_result(self);
    app_refresh(self->hall->app);
}

/*
 * All who watch a game draw its frames at the same moments, and other visitors' keys wait behind
 * them. So the more they are, the fewer frames each gets.
 */
static void set_pace(struct following *self, int32_t watchers)
{
    struct stage *stage = &self->hall->app->stage;
    const enum pace afforded = watchers <= CROWD                       ? PACE_FULL
                               : watchers <= CROWD * PACE_SHORT_STRIDE ? PACE_SHORT
                                                                       : PACE_OFF;
    stage->pace = (enum pace)most(stage->settings[SETTING_ANIMATION], (int32_t)afforded);
}

static void stop_following(struct following *self)
{
    if (self->play != NULL) {
        play_destroy(self->play);
        follower_close(self->follower);
        presence_watch(self->hall->visitor->presence, NULL);
        set_pace(self, 0);
        self->play = NULL;
        self->joins++;
    }
}

static void give_notice(struct following *self, const struct game_error *error)
{
    struct buffer text = {0};
    phrase_error(&text, error);
    if (self->play != NULL || strcmp(buffer_text(&text), buffer_text(&self->notice)) != 0) {
        self->lost = self->checked;
        stage_say(&self->hall->app->stage, "");
        app_refresh(self->hall->app);
    }
    stop_following(self);
    buffer_free(&self->notice);
    self->notice = text;
}

static void begin_following(struct following *self, const struct guest *guest)
{
    struct hall *hall = self->hall;
    const struct game_screen *screen = hall->app->screens[hall_find_game(hall, guest->board.game)];
    struct buffer path = {0};
    stop_following(self);
    self->play = play_create(hall->app, screen);
    self->follower =
        follower_open(screen->words->rules, presence_save_path(hall->directory, guest, &path));
    self->followed = hall->app->stage.now - FOLLOW_MS;
    hall->app->stage.scope = screen->words->rules->name;
    presence_watch(hall->visitor->presence, guest);
    buffer_free(&path);
}

/* A player who has two games open is kept to the one that is being watched. */
static bool look_for_player(void *task, struct db *db)
{
    struct check *check = task;
    const int64_t now = check->task.now;
    const struct player *player = &check->player;
    const int64_t viewer = check->viewer.id;
    struct game_error *error = &check->task.error;
    if (!presence_has_player(db_directory(db), player->id)) {
        return game_fail(error, (struct game_position){0}, "%s has left", player->name);
    }
    /* A command or another visit may have given either of them a new name. */
    if (!player_by_id(db, player->id, &check->player, error) ||
        !player_by_id(db, viewer, &check->viewer, error)) {
        return false;
    }
    if ((check->game != NULL &&
         presence_find_game(db, player, check->game, viewer, now, &check->guest, error)) ||
        presence_find_game(db, player, NULL, viewer, now, &check->guest, error)) {
        return check->joined.daily == 0 || board_may_see(db, &check->joined, viewer, now, error);
    }
    return error->fault == GAME_FAULT_MISSING &&
           game_fail(error, (struct game_position){0}, "%s is between games", player->name);
}

static void take_check(void *owner, void *task)
{
    struct following *self = owner;
    const struct check *check = task;
    if (strcmp(self->player.name, check->player.name) != 0) {
        app_refresh(self->hall->app);
    }
    self->player = check->player;
    if (!check->task.ok) {
        give_notice(self, &check->task.error);
        return;
    }
    if (self->play == NULL || strcmp(self->play->rules->name, check->guest.board.game) != 0) {
        begin_following(self, &check->guest);
    } else if (check->joined.daily != 0 && check->joins == self->joins) {
        show(self);
    }
    set_pace(self, check->guest.watcher_count);
    account_catch_up(self->hall, &check->viewer);
}

static const struct task_type check_type = {sizeof(struct check), look_for_player, take_check,
                                            .is_unseen = true};

static void ask_for_check(struct following *self, int64_t now)
{
    struct check *check = hall_ask(self->hall, &check_type, self);
    self->checked = now;
    check->viewer = self->hall->visitor->player;
    check->player = self->player;
    check->joins = self->joins;
    if (self->play == NULL) {
        return;
    }
    check->game = self->play->rules->name;
    if (!following_is_shown(self) && follower_session(self->follower) != NULL) {
        check->joined = board_key_of(follower_session(self->follower));
    }
}

/* The journal may be ahead of the last check, so it is the game itself that says it is a daily. */
static void join(struct following *self, int64_t now)
{
    play_close_view(self->play);
    self->play->has_par = false;
    self->joins++;
    if (session_origin(follower_session(self->follower))->daily == 0) {
        show(self);
    } else {
        ask_for_check(self, now);
        app_refresh(self->hall->app);
    }
}

static void follow(struct following *self, int64_t now)
{
    struct game_error error;
    self->followed = now;
    for (int32_t step = 0; step < FOLLOW_LIMIT; step++) {
        const enum follower_news news = follower_next(self->follower, &error);
        if (news == FOLLOWER_WAITING) {
            return;
        }
        if (news == FOLLOWER_FAILED) {
            give_notice(self, &error);
            return;
        }
        warden_note_input();
        if (news == FOLLOWER_JOINED) {
            join(self, now);
        } else if (following_is_shown(self)) {
            play_animate(self->play, session_events(play_session(self->play)));
            if (session_status(play_session(self->play)).over != self->is_over) {
                say_result(self);
            }
            app_refresh(self->hall->app);
        }
    }
    self->followed = now - FOLLOW_MS;
}

/* The longer a player has shown no game, the more rarely they are looked for. */
static int64_t next_check(const struct following *self)
{
    const int64_t wait = SEARCH_MS + (self->checked - self->lost) / SEARCH_SHARE;
    return self->checked + (self->play != NULL        ? CHECK_MS
                            : wait < LATEST_SEARCH_MS ? wait
                                                      : LATEST_SEARCH_MS);
}

int64_t following_attend(struct following *self, int64_t now)
{
    if (self->play != NULL && now >= self->followed + FOLLOW_MS) {
        follow(self, now);
    }
    if (clerk_owes(self->hall->clerk, self, &check_type)) {
        self->checked = now;
    } else if (now >= next_check(self)) {
        ask_for_check(self, now);
    }
    const int64_t next_look = self->play != NULL ? self->followed + FOLLOW_MS : TIME_NEVER;
    return next_look < next_check(self) ? next_look : next_check(self);
}

void following_begin(struct following *self, struct hall *hall, const struct sighting *player)
{
    self->hall = hall;
    self->player.id = player->player;
    memcpy(self->player.name, player->name, NAME_SIZE);
    hall->following = self;
    ask_for_check(self, hall->app->stage.now);
}

void following_end(struct following *self)
{
    clerk_cancel(self->hall->clerk, self);
    stop_following(self);
    self->hall->following = NULL;
    buffer_free(&self->notice);
}
