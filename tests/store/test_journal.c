/* The journal: what is written when, what a crash or damage leaves of it, and following it. */
#include "game/memory.h"
#include "store/desk.h"
#include "store/games/follower.h"
#include "store/games/shelf.h"
#include "store/games/slot_private.h"
#include "store/levels/levels.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL "[toy]\ngoal = 1000\nlives = 99\npractice = yes\n"
#define JOURNAL "toy.save.journal"

enum { MOVES = 12 };

static struct game_error error;

/* The files as a kill would leave them after a few moves, and the state after each. */
struct wreck {
    char *save;
    char *journal;
    size_t ends[MOVES + 1]; /* how long the journal was after each move */
    uint64_t digests[MOVES + 1];
    int64_t score;
};

static uint64_t digest_of(const struct session *session)
{
    return session_rules(session)->digest(session_state(session));
}

static struct wreck make_wreck(void)
{
    struct wreck wreck = {NULL};
    sandbox_renew();
    struct desk desk = desk_open();
    desk_begin(&desk, LEVEL, 1, 0);
    struct session *session = slot_session(desk.slot);
    for (size_t move = 0; move <= MOVES; move++) {
        assert_true(move == 0 || (move == 5 ? session_undo(session) == NULL : desk_step(session)));
        slot_flush(desk.slot);
        wreck.ends[move] = strlen(desk_get(JOURNAL));
        wreck.digests[move] = digest_of(session);
    }
    wreck.save = memory_copy_text(desk_get("toy.save"));
    wreck.journal = memory_copy_text(desk_get(JOURNAL));
    wreck.score = session_status(session).score;
    desk_close(&desk);
    return wreck;
}

static struct desk open_wreck(const struct wreck *wreck, const char *journal, size_t size)
{
    desk_remove("toy*");
    desk_put("toy.save", wreck->save);
    desk_put_bytes(JOURNAL, journal, size);
    return desk_open();
}

static void free_wreck(struct wreck *wreck)
{
    free(wreck->save);
    free(wreck->journal);
}

static size_t moves_within(const struct wreck *wreck, size_t size)
{
    size_t moves = 0;
    while (moves < MOVES && wreck->ends[moves + 1] <= size) {
        moves++;
    }
    return moves;
}

TEST(a_journal_torn_at_any_byte_gives_its_whole_lines_and_play_goes_on)
{
    struct wreck wreck = make_wreck();
    const size_t length = strlen(wreck.journal);
    for (size_t size = 0; size <= length; size++) {
        /* A power cut may leave zeros where the rest should be. */
        char *torn = memcpy(memory_allocate(length, 1), wreck.journal, size);
        struct desk desk = open_wreck(&wreck, torn, size % 2 == 0 ? size : length);
        assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
        assert_int_equal(digest_of(slot_session(desk.slot)),
                         wreck.digests[moves_within(&wreck, size)]);
        for (int32_t move = 0; size % 16 == 0 && move < 2; move++) {
            desk_step(slot_session(desk.slot));
            slot_flush(desk.slot);
            assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNFINISHED);
            assert_int_equal(digest_of(slot_waiting(desk.slot)),
                             digest_of(slot_session(desk.slot)));
        }
        desk_close(&desk);
        free(torn);
    }
    free_wreck(&wreck);
}

TEST(any_changed_byte_before_the_last_lines_is_named_and_the_game_up_to_it_is_offered)
{
    struct wreck wreck = make_wreck();
    /* Without its newline, the line before the last is a part of the last. */
    for (size_t place = 0; place + 1 < wreck.ends[MOVES - 1]; place++) {
        wreck.journal[place] ^= 2;
        struct desk desk = open_wreck(&wreck, wreck.journal, wreck.ends[MOVES]);
        assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNREADABLE);
        assert_string_equal(error.file, desk_path(JOURNAL));
        const bool is_version = place == strlen("[troika]\nformat = journal\nversion = ");
        assert_int_equal(error.fault, is_version ? GAME_FAULT_TOO_NEW : GAME_FAULT_DAMAGED);
        assert_true(slot_has_good_copy(desk.slot));
        if (place % 16 == 0) {
            assert_true(slot_repair(desk.slot, &error));
            assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
            assert_int_equal(digest_of(slot_session(desk.slot)),
                             wreck.digests[moves_within(&wreck, place)]);
            assert_string_equal(desk_get(JOURNAL ".aside-1"), wreck.journal);
        }
        desk_close(&desk);
        wreck.journal[place] ^= 2;
    }
    free_wreck(&wreck);
}

TEST(the_journal_of_another_save_is_ignored)
{
    struct wreck wreck = make_wreck();
    desk_put(JOURNAL, wreck.journal); /* beside the save that it was folded into */
    struct desk desk = desk_open();
    assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
    assert_int_equal(digest_of(slot_session(desk.slot)), wreck.digests[MOVES]);
    desk_close(&desk);
    free_wreck(&wreck);
}

TEST(a_record_that_is_only_in_the_journal_is_shown_and_outlives_a_new_game)
{
    struct wreck wreck = make_wreck();
    struct desk desk = open_wreck(&wreck, wreck.journal, wreck.ends[MOVES]);
    for (int32_t round = 0; round < 2; round++) {
        struct records records = {0};
        assert_true(shelf_load_records(desk.store, &toy_rules, &records, &error));
        assert_int_equal(records.level_count, 1);
        assert_true(wreck.score > 0 && records.levels[0].score == wreck.score);
        records_free(&records);
        desk_begin(&desk, LEVEL, 2, 0);
        slot_flush(desk.slot);
    }
    desk_close(&desk);
    free_wreck(&wreck);
}

TEST(a_record_that_is_only_in_the_save_outlives_a_new_game)
{
    sandbox_renew();
    desk_put("toy.records.tmp/in the way", "");
    struct desk desk = desk_open();
    desk_begin(&desk, LEVEL, 1, 0);
    for (int32_t move = 0; move < MOVES; move++) {
        desk_step(slot_session(desk.slot));
    }
    const int64_t score = session_status(slot_session(desk.slot)).score;
    desk_close(&desk);
    assert_int_equal(desk_count("toy.records"), 0);

    desk_remove("toy.records.tmp/*");
    desk_remove("toy.records.tmp");
    desk = desk_open();
    desk_begin(&desk, LEVEL, 2, 0);
    slot_flush(desk.slot);
    struct records records = {0};
    int64_t best = 0;
    assert_true(shelf_load_records(desk.store, &toy_rules, &records, &error));
    assert_true(records_best(&records, "made/pig", &best));
    assert_int_equal(best, score);
    records_free(&records);
    desk_close(&desk);
}

/* Keeps every deadline up to `end`, as a front end does while no key is pressed. */
static void idle(const struct desk *desk, int64_t now, int64_t end)
{
    for (; now < end; now = slot_deadline(desk->slot)) {
        slot_checkpoint(desk->slot, now);
        keeper_wait(desk->slot->keeper);
    }
}

TEST(what_could_not_be_written_is_tried_again_with_no_further_move)
{
    for (int32_t ends = 0; ends < 2; ends++) {
        sandbox_renew();
        desk_put("toy.save.tmp/in the way", "");
        desk_put("toy.records.tmp/in the way", "");
        struct desk desk = desk_open();
        desk_begin(&desk, "[toy]\ngoal = 9\n", 4, 0);
        while (desk_step(slot_session(desk.slot)) && ends) {
        }
        idle(&desk, 0, 60000);
        assert_true(desk_is_warned(desk.store));
        assert_int_equal(desk_count("toy.save") + desk_count("toy.records"), 0);

        desk_remove("*.tmp/*");
        desk_remove("*.tmp");
        assert_in_range(slot_deadline(desk.slot), 60000, 65000);
        idle(&desk, slot_deadline(desk.slot), 70000);
        assert_int_equal(desk_count("toy.save"), !ends);
        assert_int_equal(desk_count("toy-*.replay"), ends);
        assert_int_equal(slot_deadline(desk.slot), SLOT_NEVER);
        desk_close(&desk);
    }
}

TEST(lines_are_written_at_once_and_synced_in_time_and_an_idle_game_asks_for_nothing)
{
    sandbox_renew();
    struct desk desk = desk_open();
    desk_begin(&desk, LEVEL, 1, 0);
    assert_int_equal(desk_count("toy.save"), 0); /* not before the first frame */
    slot_flush(desk.slot);
    int64_t unsynced_since = SLOT_NEVER;
    int32_t syncs = 0;
    size_t length = 0;
    for (int64_t now = 0; now < 60000 || slot_deadline(desk.slot) != SLOT_NEVER; now++) {
        const bool is_key = now < 60000 && now % 333 == 0;
        if (is_key) {
            assert_true(now % 2 == 0 ? desk_step(slot_session(desk.slot))
                                     : session_undo(slot_session(desk.slot)) == NULL);
            unsynced_since = now < unsynced_since ? now : unsynced_since;
        }
        if (is_key || now >= slot_deadline(desk.slot)) {
            slot_checkpoint(desk.slot, now);
            keeper_wait(desk.slot->keeper);
            syncs += unsynced_since != SLOT_NEVER && !desk.slot->progress.is_unsynced;
            unsynced_since = desk.slot->progress.is_unsynced ? unsynced_since : SLOT_NEVER;
            assert_int_equal(strlen(desk_get(JOURNAL)) > length, is_key);
            length = strlen(desk_get(JOURNAL));
        }
        assert_true(now - unsynced_since <= 1800);
        assert_true(now < 62000);
    }
    assert_in_range(syncs, 30, 38);
    assert_null(strstr(desk_get("toy.save"), "moves = "));
    desk_close(&desk);
    assert_int_equal(desk_count(JOURNAL), 0);
}

static void expect_same_state(struct session *one, struct session *other)
{
    struct buffer texts[2] = {{0}};
    assert_string_equal(play_describe(one, &texts[0]), play_describe(other, &texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

/* Plays a random move or, after the end, begins anew. Returns what a follower should hear. */
static enum follower_news play_on(struct slot *slot, struct random *random)
{
    struct session *session = slot_session(slot);
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    if (legal.count == 0) {
        slot_begin(slot, session_level(session), (uint32_t)random_below(random, 100), 0);
    } else {
        assert_null(
            session_apply(session, &legal.items[random_below(random, (int32_t)legal.count)]));
    }
    const enum follower_news news = legal.count == 0 ? FOLLOWER_JOINED : FOLLOWER_MOVED;
    commands_free(&legal);
    return news;
}

/* Returns how many saves were written in the middle of a game. */
static int32_t follow_random_play(const struct game_rules *rules, int32_t moves)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/%s.save", sandbox_renew(), rules->name);
    struct store *store = store_open(sandbox_path());
    struct slot *slot = slot_open(store, rules);
    struct follower *follower = follower_open(rules, path.bytes);
    struct level *level = levels_load(store, rules, NULL, &error);
    struct random random = random_stream(1, 1);
    int32_t saves = 0;
    assert_int_equal(follower_next(follower, &error), FOLLOWER_WAITING);
    slot_begin(slot, level, 3, 0);
    for (enum follower_news news = FOLLOWER_JOINED; moves-- > 0; news = play_on(slot, &random)) {
        const size_t room = slot->progress.room;
        slot_checkpoint(slot, 0);
        keeper_wait(slot->keeper);
        saves += news == FOLLOWER_MOVED && slot->progress.room > room;
        assert_int_equal(follower_next(follower, &error), news);
        assert_int_equal(follower_next(follower, &error), FOLLOWER_WAITING);
        expect_same_state(follower_session(follower), slot_session(slot));
    }
    follower_close(follower);
    level_release(level);
    slot_close(slot);
    store_close(store);
    buffer_free(&path);
    return saves;
}

TEST(a_follower_hears_every_move_of_each_game_through_endings_and_new_saves)
{
    int32_t saves = 0;
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        saves += follow_random_play(*rules, 2000);
    }
    assert_in_range(saves, 1, 3);
}

TEST(a_follower_fails_each_time_on_a_save_that_cannot_be_read)
{
    sandbox_renew();
    desk_put("toy.save/in-the-way", "");
    struct follower *follower = follower_open(&toy_rules, desk_path("toy.save"));
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        assert_int_equal(follower_next(follower, &error), FOLLOWER_FAILED);
        assert_contains(error.cause, "directory");
    }
    follower_close(follower);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journal_torn_at_any_byte_gives_its_whole_lines_and_play_goes_on),
        cmocka_unit_test(
            any_changed_byte_before_the_last_lines_is_named_and_the_game_up_to_it_is_offered),
        cmocka_unit_test(the_journal_of_another_save_is_ignored),
        cmocka_unit_test(a_record_that_is_only_in_the_journal_is_shown_and_outlives_a_new_game),
        cmocka_unit_test(a_record_that_is_only_in_the_save_outlives_a_new_game),
        cmocka_unit_test(what_could_not_be_written_is_tried_again_with_no_further_move),
        cmocka_unit_test(
            lines_are_written_at_once_and_synced_in_time_and_an_idle_game_asks_for_nothing),
        cmocka_unit_test(a_follower_hears_every_move_of_each_game_through_endings_and_new_saves),
        cmocka_unit_test(a_follower_fails_each_time_on_a_save_that_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
