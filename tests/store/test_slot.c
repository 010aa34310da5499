/* Saves, records, the inheritance and replays, on the toy game. */
#include "game/memory.h"
#include "game/replay.h"
#include "store/desk.h"
#include "store/disk/file.h"
#include "store/games/replays.h"
#include "store/games/shelf.h"
#include "store/levels/levels.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEVEL "[toy]\ngoal = 30\n"
#define LONG_LEVEL "[toy]\ngoal = 1000\nlives = 99\n"
#define PRACTICE "[toy]\ngoal = 1000\nlives = 1\npractice = yes\n"

static struct game_error error;

static struct desk fresh_desk(void)
{
    sandbox_renew();
    return desk_open();
}

static void reopen(struct desk *desk)
{
    desk_close(desk);
    *desk = desk_open();
}

static void step(const struct desk *desk, int32_t moves)
{
    while (moves-- > 0) {
        assert_true(desk_step(slot_session(desk->slot)));
    }
}

/* The record on the disk, or -1. */
static int64_t stored_best(const struct desk *desk)
{
    struct records records = {0};
    int64_t best = -1;
    assert_true(shelf_load_records(desk->store, &toy_rules, &records, &error));
    records_best(&records, "made/pig", &best);
    records_free(&records);
    return best;
}

static int64_t score_of_replay(const char *path)
{
    struct buffer bytes = {0};
    assert_true(file_read(path, &bytes, &error));
    const struct game_source source = file_source(path, &bytes);
    struct replay *replay = replay_open(&toy_rules, &source, &error);
    assert_non_null(replay);
    assert_true(replay_seek(replay, replay_length(replay), &error));
    const int64_t score = session_status(replay_session(replay)).score;
    replay_close(replay);
    buffer_free(&bytes);
    return score;
}

/* Leaves a save of five moves. Its last good copy is the start, with a journal of those five. */
static struct desk saved_desk(void)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LONG_LEVEL, 1, 0);
    slot_flush(desk.slot);
    step(&desk, 5);
    reopen(&desk);
    return desk;
}

static bool restart(const struct desk *desk)
{
    struct slot_start start;
    if (!slot_start_again(desk->store, slot_session(desk->slot), false, &start, &error)) {
        return false;
    }
    slot_begin(desk->slot, start.level, start.seed, start.daily);
    level_release(start.level);
    return true;
}

TEST(a_game_resumes_exactly)
{
    struct desk desk = fresh_desk();
    struct buffer before = {0};
    struct buffer after = {0};
    assert_int_equal(slot_continue(desk.slot, &error), SLOT_EMPTY);
    desk_begin(&desk, LONG_LEVEL, 7, 0);
    step(&desk, 9);
    play_describe(slot_session(desk.slot), &before);
    reopen(&desk);
    assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNFINISHED);
    assert_int_equal(session_origin(slot_waiting(desk.slot))->seed, 7);
    assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
    assert_string_equal(play_describe(slot_session(desk.slot), &after), before.bytes);
    buffer_free(&before);
    buffer_free(&after);
    desk_close(&desk);
}

TEST(an_unfinished_game_sets_a_record_until_it_takes_help)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LONG_LEVEL, 1, 0);
    slot_checkpoint(desk.slot, 0);
    step(&desk, 10);
    slot_checkpoint(desk.slot, 1);
    const int64_t honest = session_status(slot_session(desk.slot)).score;
    assert_true(honest > 0 && slot_is_record(desk.slot));
    play(slot_session(desk.slot), "peek");
    assert_true(desk_finish(&desk) > honest);
    assert_false(slot_is_record(desk.slot));
    assert_int_equal(stored_best(&desk), honest);
    assert_true(slot_records(desk.slot)->history[0].assisted);
    desk_close(&desk);
}

TEST(a_game_that_is_replaced_keeps_its_record_and_what_it_earned)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LONG_LEVEL, 1, 0);
    step(&desk, 10);
    const int64_t score = session_status(slot_session(desk.slot)).score;
    assert_true(restart(&desk));
    int64_t record = 0;
    assert_true(slot_record_before(desk.slot, &record));
    assert_int_equal(record, score);
    slot_flush(desk.slot);
    assert_int_equal(stored_best(&desk), score);
    assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 1);
    assert_string_equal(slot_records(desk.slot)->history[0].cause, "Abandoned");
    desk_close(&desk);
}

TEST(a_game_that_ends_twice_counts_once_and_keeps_its_better_replay)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, PRACTICE, 2, 0);
    const int64_t score = desk_finish(&desk);
    struct session *session = slot_session(desk.slot);
    assert_true(score > 0);
    assert_int_equal(desk_count("toy.save*"), 0);
    while (session_undo(session) == NULL) {
    }
    slot_flush(desk.slot);
    assert_int_equal(desk_count("toy.save"), 1);
    while (session_apply_line(session, "roll") == NULL) {
    }
    slot_flush(desk.slot);
    assert_int_equal(desk_count("toy.save*"), 0);
    assert_int_equal(slot_records(desk.slot)->played, 1);
    assert_int_equal(slot_records(desk.slot)->history[0].score, 0);
    assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 1);
    assert_int_equal(stored_best(&desk), score);
    assert_int_equal(score_of_replay(desk_only("*.replay")), score);
    desk_close(&desk);
}

TEST(the_inheritance_reaches_the_next_run_but_no_daily_and_can_be_forgotten)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LEVEL, 1, 0);
    desk_finish(&desk);
    reopen(&desk);
    desk_begin(&desk, LEVEL, 1, 0);
    assert_int_equal(profile_get(session_origin(slot_session(desk.slot))->profile, "games"), 1);

    desk_begin(&desk, LEVEL, 1, 20300102);
    assert_int_equal(session_origin(slot_session(desk.slot))->profile->count, 0);
    assert_int_equal(session_origin(slot_session(desk.slot))->seed, session_daily_seed(20300102));
    desk_finish(&desk);
    assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 1);
    assert_int_equal(records_streak(slot_records(desk.slot), "", 20300103), 1);

    slot_forget(desk.slot);
    reopen(&desk);
    assert_int_equal(slot_inheritance(desk.slot)->count, 0);
    desk_close(&desk);
}

TEST(an_old_save_put_back_is_not_paid_for_again)
{
    struct desk desk = saved_desk();
    char *old = memory_copy_text(desk_get("toy.save"));
    for (int32_t round = 0; round < 2; round++) {
        desk_put("toy.save", old);
        assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
        desk_finish(&desk);
    }
    assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 1);
    free(old);
    desk_close(&desk);
}

TEST(the_last_fifty_replays_and_the_record_holder_are_kept)
{
    struct desk desk = fresh_desk();
    desk_put("mine.replay", "");
    desk_begin(&desk, LONG_LEVEL, 1, 0);
    const int64_t record = desk_finish(&desk);
    struct buffer path = {0};
    assert_true(
        replays_find(desk.store, &toy_rules, slot_records(desk.slot)->levels[0].run, &path));
    for (uint32_t seed = 0; seed < RECORDS_REPLAY_LIMIT + 3; seed++) {
        desk_begin(&desk, LONG_LEVEL, seed, 0);
        play(slot_session(desk.slot), "peek"); /* so that it sets no record */
        desk_finish(&desk);
    }
    assert_int_equal(desk_count("toy-*.replay"), RECORDS_REPLAY_LIMIT + 1);
    assert_int_equal(score_of_replay(path.bytes), record);

    desk_begin(&desk, LONG_LEVEL, 3, 0);
    const int64_t better = desk_finish(&desk);
    assert_true(better > record);
    assert_false(file_exists(path.bytes));
    assert_int_equal(desk_count("toy-*.replay"), RECORDS_REPLAY_LIMIT);
    assert_int_equal(desk_count("mine.replay"), 1);
    buffer_free(&path);
    desk_close(&desk);
}

TEST(a_damaged_save_is_named_and_left_and_its_good_copy_restores)
{
    struct desk desk = saved_desk();
    desk_edit("toy.save", "seed = 1", "seed = 2");
    assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNREADABLE);
    assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
    assert_string_equal(error.file, desk_path("toy.save"));
    assert_true(slot_has_good_copy(desk.slot));
    reopen(&desk);
    assert_contains(desk_get("toy.save"), "seed = 2");

    assert_true(slot_repair(desk.slot, &error));
    assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
    assert_int_equal(session_moves(slot_session(desk.slot))->count, 5);
    assert_contains(desk_get("toy.save.aside-1"), "seed = 2");
    desk_close(&desk);
}

TEST(a_new_game_sets_each_bad_save_aside_under_a_name_of_its_own)
{
    struct desk desk = saved_desk();
    desk_edit("toy.save", "version = 3", "version = 99");
    assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNREADABLE);
    assert_int_equal(error.fault, GAME_FAULT_TOO_NEW);
    desk_begin(&desk, LEVEL, 1, 0);
    reopen(&desk);

    desk_put("toy.save", "");
    desk_put("toy.save.bak", "[troika]");
    assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNREADABLE);
    assert_false(slot_has_good_copy(desk.slot));
    desk_begin(&desk, LEVEL, 1, 0);
    reopen(&desk);
    assert_contains(desk_get("toy.save.aside-1"), "version = 99");
    assert_string_equal(desk_get("toy.save.aside-2"), "");
    assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNFINISHED);
    desk_close(&desk);
}

TEST(records_and_an_inheritance_damaged_in_play_are_not_overwritten_and_nothing_is_lost)
{
    static const char *const files[] = {"toy.records", "toy.inheritance"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct desk desk = fresh_desk();
        for (uint32_t seed = 0; seed < 3; seed++) {
            desk_begin(&desk, LEVEL, seed, 0);
            if (seed == 2) {
                desk_put(files[i], "rubbish");
            }
            desk_finish(&desk);
        }
        assert_true(desk_is_warned(desk.store));
        reopen(&desk);
        assert_string_equal(desk_get(files[i]), "rubbish");
        assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNREADABLE);
        assert_string_equal(error.file, desk_path(files[i]));

        /* The good copy knows of the first game, and the save that was kept of the third. */
        desk_begin(&desk, LEVEL, 1, 0);
        assert_int_equal(slot_records(desk.slot)->played, i == 0 ? 2 : 3);
        assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), i == 0 ? 3 : 2);
        assert_int_equal(desk_count("*.aside-1"), 1);
        desk_close(&desk);
    }
}

TEST(a_slot_that_was_left_never_removes_the_save_of_a_later_game)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LEVEL, 1, 0);
    desk_put("toy.records", "rubbish");
    desk_finish(&desk);
    slot_leave(desk.slot);

    struct desk other = desk_open();
    desk_begin(&other, LEVEL, 2, 0);
    desk_close(&other);
    slot_flush(desk.slot);
    assert_int_equal(slot_inspect(desk.slot, &error), SLOT_UNFINISHED);
    assert_int_equal(slot_records(desk.slot)->played, 1);
    desk_close(&desk);
}

TEST(without_a_place_to_write_play_goes_on_with_one_warning_and_remembers)
{
    sandbox_renew();
    desk_put("file", "");
    struct store *stores[] = {store_open(desk_path("file/below")), store_open_nowhere()};
    for (size_t i = 0; i < COUNT_OF(stores); i++) {
        struct desk desk = {stores[i], slot_open(stores[i], &toy_rules)};
        assert_true(slot_claim(desk.slot));
        int32_t warnings = 0;
        for (uint32_t seed = 0; seed < 3; seed++) {
            desk_begin(&desk, LEVEL, seed, 0);
            desk_finish(&desk);
            warnings += desk_is_warned(desk.store);
        }
        assert_int_equal(warnings, i == 0);
        assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 3);
        assert_int_equal(slot_records(desk.slot)->played, 3);
        desk_close(&desk);
    }
}

TEST(restart_reads_the_file_again_even_after_a_resume)
{
    struct desk desk = fresh_desk();
    desk_put("my level.ini", "[toy]\nname = One\n");
    struct level *level = levels_load(desk.store, &toy_rules, desk_path("my level.ini"), &error);
    slot_begin(desk.slot, level, 1, 0);
    level_release(level);
    reopen(&desk);
    slot_continue(desk.slot, &error);
    desk_put("my level.ini", "[toy]\nnane = Two\n");
    assert_false(restart(&desk));
    assert_int_equal(error.line, 2);
    assert_int_equal(session_origin(slot_session(desk.slot))->seed, 1);
    desk_put("my level.ini", "[toy]\nname = Two\n");
    assert_true(restart(&desk));
    assert_string_equal(level_info(session_level(slot_session(desk.slot)))->name, "Two");
    desk_close(&desk);
}

TEST(restart_takes_the_next_seed_but_a_daily_stays_that_days)
{
    struct desk desk = fresh_desk();
    desk_begin(&desk, LEVEL, 5, 0);
    assert_true(restart(&desk));
    assert_int_equal(session_origin(slot_session(desk.slot))->seed, session_next_seed(5));
    desk_begin(&desk, LEVEL, 5, 20300102);
    assert_true(restart(&desk));
    assert_int_equal(session_origin(slot_session(desk.slot))->daily, 20300102);
    assert_int_equal(session_origin(slot_session(desk.slot))->seed, session_daily_seed(20300102));
    desk_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_resumes_exactly),
        cmocka_unit_test(an_unfinished_game_sets_a_record_until_it_takes_help),
        cmocka_unit_test(a_game_that_is_replaced_keeps_its_record_and_what_it_earned),
        cmocka_unit_test(a_game_that_ends_twice_counts_once_and_keeps_its_better_replay),
        cmocka_unit_test(the_inheritance_reaches_the_next_run_but_no_daily_and_can_be_forgotten),
        cmocka_unit_test(an_old_save_put_back_is_not_paid_for_again),
        cmocka_unit_test(the_last_fifty_replays_and_the_record_holder_are_kept),
        cmocka_unit_test(a_damaged_save_is_named_and_left_and_its_good_copy_restores),
        cmocka_unit_test(a_new_game_sets_each_bad_save_aside_under_a_name_of_its_own),
        cmocka_unit_test(
            records_and_an_inheritance_damaged_in_play_are_not_overwritten_and_nothing_is_lost),
        cmocka_unit_test(a_slot_that_was_left_never_removes_the_save_of_a_later_game),
        cmocka_unit_test(without_a_place_to_write_play_goes_on_with_one_warning_and_remembers),
        cmocka_unit_test(restart_reads_the_file_again_even_after_a_resume),
        cmocka_unit_test(restart_takes_the_next_seed_but_a_daily_stays_that_days),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
