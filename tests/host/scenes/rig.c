#include "host/scenes/rig.h"

#include "game/memory.h"
#include "host/data/boards/shared.h"
#include "program.h"
#include "store/date.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "ui/play/play_private.h"

#include <limits.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 20 };

static char home[PATH_MAX];
static char scratch[PATH_MAX];
static struct db *db;

/* The link leads to the snapshots. */
int rig_open(void **fixture)
{
    struct buffer tests = {0};
    struct game_error error;
    (void)fixture;
    assert_non_null(getcwd(home, sizeof home));
    snprintf(scratch, sizeof scratch, "%s/troika-scenes-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    assert_non_null(mkdtemp(scratch));
    assert_int_equal(chdir(scratch), 0);
    buffer_format(&tests, "%s/tests", home);
    assert_int_equal(symlink(buffer_text(&tests), "tests"), 0);
    buffer_free(&tests);
    tr_hide_folders();
    db = db_create(VISITOR_DIRECTORY, &error);
    assert_non_null(db);
    return 0;
}

int rig_close(void **fixture)
{
    (void)fixture;
    db_close(db);
    assert_int_equal(chdir(home), 0);
    return sandbox_remove_tree(scratch) ? 0 : -1;
}

static struct player player_named(const char *name)
{
    struct player player;
    struct game_error error;
    if (!player_by_key(db, name, &player, &error) &&
        !player_create(db, name, name, INT32_MAX, time(NULL), &player, &error)) {
        fail_msg("%s: %s", name, error.cause);
    }
    return player;
}

/* The clock is the test's, so the database must take no time. */
static int64_t attend_at_once(void *context, int64_t now)
{
    struct hall *hall = context;
    int64_t deadline = TIME_NEVER;
    do {
        deadline = hall->hooks.attend(hall, now);
    } while (clerk_wait(hall->clerk));
    return deadline;
}

static const struct app_hooks *hook(void *context, struct store *store)
{
    struct rig_visit *visit = context;
    struct visitor *visitor = &visit->visitor;
    struct player player;
    struct game_error error;
    *visitor = (struct visitor){config_defaults, visitor->key, "here",
                                db_open(VISITOR_DIRECTORY, &error), .store = store};
    snprintf(visitor->config.name, sizeof visitor->config.name, "The Old Mill");
    snprintf(visitor->config.greeting, sizeof visitor->config.greeting,
             "Welcome in. New dailies come at midnight, UTC.");
    if (player_by_key(visitor->db, visitor->key, &player, &error)) {
        visitor_settle(visitor, &player);
    }
    visit->hall = hall_create(visitor);
    visit->hooks = visit->hall->hooks;
    visit->hooks.attend = attend_at_once;
    return &visit->hooks;
}

static void unhook(void *context)
{
    struct rig_visit *visit = context;
    hall_destroy(visit->hall);
    courier_close(visit->visitor.courier);
    presence_leave(visit->visitor.presence);
    db_close(visit->visitor.db);
}

struct rig_visit *rig_arrive(const char *key, struct driver_setup setup)
{
    struct rig_visit *visit = memory_allocate(1, sizeof *visit);
    visit->visitor.key = key;
    setup.screens = program_screens;
    setup.pace = PACE_OFF;
    setup.hook = hook;
    setup.unhook = unhook;
    setup.context = visit;
    visit->driver = driver_start(&setup);
    driver_app(visit->driver)->today = date_today();
    return visit;
}

struct rig_visit *rig_arrive_as(const char *name, struct driver_setup setup)
{
    player_named(name);
    return rig_arrive(name, setup);
}

void rig_leave(struct rig_visit *visit)
{
    driver_stop(visit->driver);
    free(visit);
}

/* A move that depends only on how the game stands. False when there is none. */
static bool choose_move(const struct session *session, struct game_command *command)
{
    struct game_commands legal = {0};
    struct random random = random_stream(session_origin(session)->seed, session_revision(session));
    session_list_legal(session, &legal);
    const bool has_move = legal.count > 0;
    if (has_move) {
        *command = legal.items[random_below(&random, (int32_t)legal.count)];
    }
    free(legal.items);
    return has_move;
}

int64_t rig_finish_game(const char *name, uint32_t seed, int32_t daily)
{
    const struct game_rules *rules = program_screens[0]->words->rules;
    const int64_t player = player_named(name).id;
    struct buffer folder = {0};
    struct game_error error;
    struct game_command command;
    struct store *store = store_open(player_folder(VISITOR_DIRECTORY, player, &folder));
    struct courier *courier = courier_open(VISITOR_DIRECTORY, player, store, NULL, false);
    struct slot *slot = slot_open(store, rules);
    struct level *level = levels_load(store, rules, daily != 0 ? rules->daily_level : NULL, &error);
    assert_true(slot_claim(slot));
    slot_begin(slot, level, seed, daily);
    while (choose_move(slot_session(slot), &command)) {
        assert_null(session_apply(slot_session(slot), &command));
    }
    const int64_t score = session_status(slot_session(slot)).score;
    slot_close(slot);
    courier_close(courier);
    level_release(level);
    store_close(store);
    buffer_free(&folder);
    return score;
}

void rig_publish(const char *name, const struct game_rules *rules, const char *text)
{
    struct game_error error;
    int64_t id = 0;
    if (!shared_publish(db, player_named(name).id, rules, text, time(NULL), &id, &error)) {
        fail_msg("%s", error.cause);
    }
}

void rig_play(struct rig_visit *visit, int32_t moves)
{
    struct play *play = driver_play(visit->driver);
    struct game_command command;
    for (; moves > 0 && choose_move(play_session(play), &command); moves--) {
        assert_null(play_apply(play, &command));
    }
    app_refresh(play->app);
    driver_wait(visit->driver, 1);
}

void rig_await(struct rig_visit *visit, const char *text)
{
    const time_t end = time(NULL) + PATIENCE_SECONDS;
    while (!driver_shows(visit->driver, text) && time(NULL) < end) {
        sched_yield();
        driver_wait(visit->driver, 100);
    }
    assert_shows(visit->driver, text);
}
