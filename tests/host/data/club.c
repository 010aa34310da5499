#include "host/data/club.h"

#include "game/bot.h"
#include "host/data/boards/results.h"
#include "host/data/db/sql.h"
#include "store/levels/levels.h"

#include <poll.h>

enum { WAIT_LIMIT_MS = 30000 };

struct db *club_db;
struct game_error club_error;

void club_renew(void)
{
    db_close(club_db);
    club_db = db_create(sandbox_renew(), &club_error);
    assert_non_null(club_db);
    sql_script(club_db, "PRAGMA synchronous = OFF");
}

struct player club_join(const char *name)
{
    struct player player;
    if (!player_create(club_db, name, name, INT32_MAX, time(NULL), &player, &club_error)) {
        fail_msg("%s: %s", name, club_error.cause);
    }
    return player;
}

struct census club_census(void)
{
    struct census census;
    assert_true(census_take(club_db, &census, &club_error));
    return census;
}

const struct board_page *club_board(const struct board_key *key, int32_t week, int64_t viewer)
{
    static struct board_page page;
    assert_true(board_read(club_db, key, (struct board_view){week, viewer}, &page, &club_error));
    return &page;
}

void club_enter(int64_t player, const struct board_key *key, int64_t score, int64_t time)
{
    static uint64_t run;
    struct report report = {
        player, *key, PLACING_COUNTED, {.run = ++run, .time = time, .score = score}};
    buffer_format(&report.replay, "%lld\n[level one]\n[moves]%lld", (long long)score,
                  (long long)time);
    sql_begin_write(club_db);
    results_enter(club_db, &report);
    results_enter(club_db, &report);
    assert_true(sql_end(club_db, true, &club_error));
    report_free(&report);
}

struct club_visit club_arrive(const struct player *player, const struct game_rules *rules,
                              bool is_open)
{
    struct buffer folder = {0};
    struct club_visit visit = {store_open(player_folder(sandbox_path(), player->id, &folder))};
    buffer_free(&folder);
    visit.presence = presence_enter(sandbox_path(), player);
    visit.courier = courier_open(sandbox_path(), player->id, visit.store, visit.presence, is_open);
    visit.slot = slot_open(visit.store, rules);
    visit.rules = rules;
    slot_claim(visit.slot);
    return visit;
}

void club_leave(struct club_visit *visit)
{
    slot_close(visit->slot);
    courier_close(visit->courier);
    presence_leave(visit->presence);
    store_close(visit->store);
}

struct session *club_begin(struct club_visit *visit, const char *level, uint32_t seed,
                           int32_t daily)
{
    struct level *loaded = levels_load(visit->store, visit->rules, level, &club_error);
    assert_non_null(loaded);
    slot_begin(visit->slot, loaded, seed, daily);
    level_release(loaded);
    return slot_session(visit->slot);
}

void club_play(struct session *session, const char *bot, int32_t move_limit)
{
    const struct game_bot *player = bot_find(session_rules(session), bot);
    void *memory = memory_allocate(1, player->memory_size + 1);
    struct random random = random_stream(1, 1);
    for (int32_t i = 0; i < move_limit && !session_status(session).over; i++) {
        struct game_command command;
        assert_true(player->choose(session_state(session), memory, &random, &command));
        assert_null(session_apply(session, &command));
    }
    free(memory);
}

struct placing club_placing(struct club_visit *visit)
{
    slot_flush(visit->slot);
    for (int32_t i = 0; i < WAIT_LIMIT_MS; i++) {
        const struct placing placing = courier_placing(visit->courier, slot_session(visit->slot));
        if (placing.verdict != PLACING_PENDING) {
            return placing;
        }
        poll(NULL, 0, 1);
    }
    fail_msg("the game was never entered");
    return (struct placing){0};
}
