#include "host/scenes/hall.h"

#include "game/memory.h"
#include "host/data/boards/shared.h"
#include "host/data/intake/courier.h"
#include "host/scenes/following.h"
#include "host/scenes/scenes.h"
#include "host/warden.h"
#include "store/levels/builtin.h"
#include "text/translate.h"
#include "ui/play/play_private.h"

#include <stdlib.h>
#include <string.h>

enum {
    IDLE_SHARE = 6, /* a look comes after this part of the time since the last key */
    LATEST_LOOK_MS = 60000,
    AUDIENCE_MS = 2000,
    WATCHED_MS = 1000,
    CHEER_MS = 4000,
    STANDING_MS = 100,
};

void *hall_ask(struct hall *hall, const struct task_type *type, void *owner)
{
    return clerk_ask(hall->clerk, hall->app, type, owner);
}

size_t hall_find_game(const struct hall *hall, const char *name)
{
    size_t game = hall->app->screen_count - 1;
    while (game > 0 && strcmp(hall->app->screens[game]->words->rules->name, name) != 0) {
        game--;
    }
    return game;
}

int64_t hall_next_look(const struct hall *hall, int64_t looked, int32_t least_ms)
{
    const int64_t wait = (looked - hall->app->last_input) / IDLE_SHARE;
    return looked + (wait < least_ms ? least_ms : wait < LATEST_LOOK_MS ? wait : LATEST_LOOK_MS);
}

static int64_t earlier_of(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

/* A cheer stays for its whole time, and those that come meanwhile are lost. */
static void listen(struct hall *hall, int64_t now)
{
    struct applause *applause = &hall->applause;
    const struct audience audience = presence_audience(hall->visitor->presence);
    applause->looked = now;
    applause->watchers = audience.count;
    if (audience.cheer != NULL && applause->cheer.length == 0) {
        buffer_format(&applause->cheer, "%s: %s", audience.cheerer, tr(audience.cheer));
        applause->cheer_ends = now + CHEER_MS;
    }
}

static int64_t next_listening(const struct hall *hall)
{
    const struct applause *applause = &hall->applause;
    return hall_next_look(hall, applause->looked,
                          applause->watchers > 0 ? WATCHED_MS : AUDIENCE_MS);
}

static void show_applause(struct hall *hall, bool is_playing)
{
    const struct applause *applause = &hall->applause;
    struct buffer note = {0};
    if (is_playing && !hall->visitor->player.refuses_watchers) {
        buffer_add(&note, buffer_text(&applause->cheer));
        if (note.length == 0 && applause->watchers > 0) {
            buffer_format(&note, tr_plural("%d watcher", "%d watchers", applause->watchers),
                          applause->watchers);
        }
    }
    if (strcmp(buffer_text(&note), buffer_text(&hall->app->stage.note)) != 0) {
        buffer_clear(&hall->app->stage.note);
        buffer_add(&hall->app->stage.note, buffer_text(&note));
        app_refresh(hall->app);
    }
    buffer_free(&note);
}

static int64_t attend_to_audience(struct hall *hall, int64_t now)
{
    struct applause *applause = &hall->applause;
    const bool is_playing = hall->app->play != NULL && play_session(hall->app->play) != NULL;
    const bool listens = is_playing && !hall->visitor->player.refuses_watchers;
    if (now >= applause->cheer_ends) {
        buffer_clear(&applause->cheer);
    }
    if (!listens) {
        applause->watchers = 0;
    } else if (now >= next_listening(hall)) {
        listen(hall, now);
    }
    show_applause(hall, is_playing);
    return earlier_of(listens ? next_listening(hall) : TIME_NEVER,
                      applause->cheer.length > 0 ? applause->cheer_ends : TIME_NEVER);
}

/* Each frame of the game over dialog asks, so one more frame is all that it takes. */
static int64_t attend_to_standing(struct hall *hall, int64_t now)
{
    if (!hall->awaits_standing) {
        return TIME_NEVER;
    }
    const int64_t due = hall_next_look(hall, hall->standing_asked, STANDING_MS);
    if (now >= due) {
        hall->awaits_standing = false;
        app_refresh(hall->app);
    }
    return due;
}

static int64_t attend(void *context, int64_t now)
{
    struct hall *hall = context;
    if (hall->noted_input != hall->app->last_input) {
        hall->noted_input = hall->app->last_input;
        warden_note_input();
    }
    /* Before the others, which act on its answers, and after them, for what they have asked. */
    clerk_attend(hall->clerk, hall->app, now);
    int64_t deadline = earlier_of(attend_to_audience(hall, now), attend_to_standing(hall, now));
    deadline = earlier_of(deadline, bulletin_attend(hall, now));
    if (hall->following != NULL) {
        deadline = earlier_of(deadline, following_attend(hall->following, now));
    }
    return earlier_of(deadline, clerk_attend(hall->clerk, hall->app, now));
}

static bool has_board(const struct level *level)
{
    char id[BUILTIN_PATH_SIZE];
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        if (builtin_is_level(file, level_rules(level), id) && strcmp(id, level_id(level)) == 0) {
            return true;
        }
    }
    return shared_number(level_id(level)) != 0;
}

static const char *tell_standing(void *context, const struct play *play)
{
    struct hall *hall = context;
    const struct session *session = play_session(play);
    buffer_clear(&hall->answer);
    if (!play->is_trial && has_board(session_level(session))) {
        const struct placing placing = courier_placing(hall->visitor->courier, session);
        placing_tell(&placing, &hall->answer);
        hall->awaits_standing = placing.verdict == PLACING_PENDING;
        hall->standing_asked = hall->app->stage.now;
    }
    return buffer_text(&hall->answer);
}

static void open_board(void *context, const struct play *play)
{
    const struct board_key key = board_key_of(play_session(play));
    scene_board(context, session_level(play_session(play)), &key);
}

static const char *pause_label(void *context)
{
    const struct hall *hall = context;
    return hall->visitor->player.refuses_watchers ? tr("Allow watchers") : tr("Refuse watchers");
}

static void pause_pick(void *context)
{
    account_toggle_watchers(context);
}

static void publish(void *context, const struct game_screen *screen, const char *text)
{
    scene_publish(context, screen, text);
}

static void open_first_scene(void *context, struct app *app)
{
    struct hall *hall = context;
    hall->app = app;
    (hall->visitor->player.id == 0 ? scene_welcome : scene_lobby)(hall);
}

struct hall *hall_create(struct visitor *visitor)
{
    struct hall *hall = memory_allocate(1, sizeof *hall);
    hall->visitor = visitor;
    hall->directory = db_directory(visitor->db);
    hall->clerk = clerk_create(visitor->db);
    hall->hooks = (struct app_hooks){.context = hall,
                                     .open = open_first_scene,
                                     .attend = attend,
                                     .standing = tell_standing,
                                     .open_board = open_board,
                                     .pause_label = pause_label,
                                     .pause_pick = pause_pick,
                                     .publish = publish};
    return hall;
}

void hall_destroy(struct hall *hall)
{
    clerk_destroy(hall->clerk);
    bulletin_free(&hall->bulletin);
    buffer_free(&hall->applause.cheer);
    buffer_free(&hall->answer);
    levels_list_free(&hall->offer.levels);
    buffer_free(&hall->offer.text);
    free(hall);
}
