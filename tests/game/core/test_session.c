/* Levels, sessions, saves and replays, on the toy game. */
#include "game/bot.h"
#include "game/memory.h"
#include "game/replay.h"
#include "game/stored.h"
#include "support/play.h"
#include "support/test.h"
#include "support/toy.h"

#include <string.h>

static const char practice[] = "[toy]\nname = \"a ; b\"\ngoal = 900\nlives = 50\npractice = yes\n";

static struct game_source source_of(const char *file, const char *text)
{
    return (struct game_source){file, text, strlen(text)};
}

TEST(a_later_file_overrides_key_by_key)
{
    struct game_source sources[] = {
        source_of("content", "[toy]\nname = Base\nlives = 7\n"),
        source_of("mine", "[toy]\n# why\nLIVES: 2\n"),
    };
    struct game_error error;
    struct level *level = level_parse(&toy_rules, "id", sources, 2, &error);
    assert_string_equal(level_info(level)->name, "Base");
    assert_int_equal(level_par(level, 0), 0);
    assert_true(level_prove(level, &error));
    struct session *session = session_create(level, &(struct session_start){0});
    level_release(level);
    struct buffer state = {0};
    assert_contains(play_describe(session, &state), "\"lives\":2");
    buffer_free(&state);
    session_destroy(session);

    sources[1] = source_of("mine", "[toy]\nlives = 2\nlives = 3\n");
    assert_null(level_parse(&toy_rules, "id", sources, 2, &error));
    assert_string_equal(error.file, "mine");
    assert_int_equal(error.line, 3);
}

TEST(a_level_holds_only_its_games_sections)
{
    static const char *const cases[][2] = {
        {"; nothing\n", "the file is empty"},
        {"[toy]\n[chalenge]\n", "the nearest known one is [challenge]"},
        {"[toy]\n[editon 2]\n", "the nearest known one is [edition]"},
        {"[toy]\n[challenge x]\n", "this section takes no name: [challenge]"},
        {"[tyo]\n", "unknown section [tyo]; the nearest known one is [toy]"},
        {"[toy two]\n", "takes no name"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game_error error;
        assert_null(play_try_level(&toy_rules, cases[i][0], &error));
        assert_contains(error.cause, cases[i][1]);
    }
}

TEST(undo_goes_back_past_lasting_commands_and_through_a_save)
{
    struct session *session = play_start(&toy_rules, practice, 1);
    struct buffer before = {0};
    struct buffer after = {0};
    assert_string_equal(session_undo(session)->code, "nothing_to_undo");
    play(session, "roll, roll");
    play_describe(session, &before);
    play(session, "roll, peek");
    struct session *loaded = play_reload(session);
    assert_string_equal(level_info(session_level(loaded))->name, "a ; b");

    const uint64_t revision = session_revision(loaded);
    assert_null(session_undo(loaded));
    assert_true(session_revision(loaded) > revision);
    assert_string_equal(play_describe(loaded, &after), before.bytes);
    assert_true(session_status(loaded).assisted);
    assert_int_equal(session_moves(loaded)->count, 3);
    session_destroy(loaded);
    session_destroy(session);

    session = play_start(&toy_rules, "[toy]", 1);
    play(session, "roll");
    assert_string_equal(session_undo(session)->code, "no_undo");
    session_destroy(session);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(a_preview_drops_secrets)
{
    struct session *session = play_start(&toy_rules, practice, 1);
    struct game_events events = {0};
    assert_null(session_preview(session, &(struct game_command){0}, &events));
    assert_int_equal(events.count, 0);
    play(session, "roll");
    assert_int_equal(session_events(session)->count, 1);
    events_free(&events);
    session_destroy(session);
}

TEST(a_daily_game_ignores_the_profile_and_a_save_keeps_the_start)
{
    struct profile profile = {0};
    profile_set(&profile, "games", 1);
    struct level *level = play_level(&toy_rules, "[toy]");
    struct buffer state = {0};
    for (int32_t daily = 0; daily <= 20260102; daily += 20260102) {
        const struct session_start start = {UINT32_MAX, daily, UINT64_MAX, &profile};
        struct session *session = session_create(level, &start);
        struct session *loaded = play_reload(session);
        assert_contains(play_describe(loaded, &state), daily == 0 ? "\"lives\":4" : "\"lives\":3");
        assert_int_equal(session_origin(loaded)->seed, UINT32_MAX);
        assert_int_equal(session_origin(loaded)->daily, daily);
        assert_int_equal(session_origin(loaded)->run, UINT64_MAX);
        assert_int_equal(profile_get(session_origin(loaded)->profile, "games"), daily == 0);
        session_destroy(loaded);
        session_destroy(session);
    }
    assert_int_not_equal(session_daily_seed(20260102), session_daily_seed(20260103));
    assert_int_not_equal(session_next_seed(0), 0);
    buffer_free(&state);
    level_release(level);
    profile_free(&profile);
}

TEST(any_changed_byte_of_a_save_is_noticed)
{
    struct session *session = play_start(&toy_rules, practice, 1);
    play(session, "roll, roll");
    struct buffer save = {0};
    session_save(session, &save);
    /* A later version may seal its files in another way, so its number is believed. */
    const size_t version_at = strlen("[troika]\nformat = save\nversion = ");
    for (size_t i = 0; i < save.length; i++) {
        struct game_error error;
        save.bytes[i] ^= 4;
        assert_null(
            session_load(&toy_rules, &(struct game_source){"f", save.bytes, save.length}, &error));
        assert_int_equal(error.fault, i == version_at ? GAME_FAULT_TOO_NEW : GAME_FAULT_DAMAGED);
        save.bytes[i] ^= 4;
    }
    buffer_free(&save);
    session_destroy(session);
}

TEST(a_good_checksum_does_not_excuse_bad_contents)
{
    static const char *const cases[][3] = {
        {"format = save", "format = records", "the file's format is 'records', not 'save'"},
        {"game = toy", "game = other", "this is a game of other, not of toy"},
        {"goal = 900", "goal = 0", "goal must be"},
        {"die = ", "; ", "the key 'die' is missing"},
        {"moves = 2", "moves = 3", "the number of moves is 2, but should be 3"},
        {"roll = ", "fly = ", "move 2 is not a command and a hash"},
        {"rules = 1", "rules = 2", "its rules are version 2, and this one plays up to 1"},
        {"version = 3", "cipher = new\nversion = 99", "from a newer Troika"},
    };
    struct session *session = play_start(&toy_rules, practice, 1);
    play(session, "roll, roll");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game_error error;
        assert_null(play_tampered(session, cases[i][0], cases[i][1], &error));
        assert_contains(error.cause, cases[i][2]);
        assert_int_equal(error.fault, strstr(error.cause, "newer") == NULL ? GAME_FAULT_DAMAGED
                                                                           : GAME_FAULT_TOO_NEW);
    }
    session_destroy(session);
}

static int32_t rules_version_of(const struct session *session)
{
    return level_info(session_level(session))->rules_version;
}

TEST(a_game_goes_on_by_the_rules_that_it_began_with)
{
    struct game_rules corrected = toy_rules;
    corrected.version = 2;
    const struct game_rules *const begun_with[] = {&toy_rules, &corrected};
    for (int32_t version = 1; version <= 2; version++) {
        struct session *session = play_start(begun_with[version - 1], practice, 1);
        assert_int_equal(rules_version_of(session), version);
        struct game_error error;
        struct buffer text = {0};
        session_save(session, &text);
        struct game_source source = source_of("f", text.bytes);
        struct session *resumed = session_load(&corrected, &source, &error);
        assert_int_equal(rules_version_of(resumed), version);

        buffer_clear(&text);
        assert_true(replay_write(resumed, &text));
        source = source_of("f", text.bytes);
        struct replay *replay = replay_open(&corrected, &source, &error);
        assert_int_equal(rules_version_of(replay_session(replay)), version);
        replay_close(replay);
        buffer_free(&text);
        session_destroy(resumed);
        session_destroy(session);
    }
}

/* Writes a replay of three rolls, overwrites the start of its last row, and verifies it. */
static void expect_replay_fault(const char *overwrite, const char *cause)
{
    struct session *session = play_start(&toy_rules, practice, 1);
    play(session, "roll, roll, roll");
    struct buffer text = {0};
    assert_true(replay_write(session, &text));
    char *last_row = text.bytes + text.length - strlen("roll = 12345678\n");
    for (size_t i = 0; overwrite[i] != '\0'; i++) {
        last_row[i] = overwrite[i];
    }
    struct game_error error;
    const struct game_source source = source_of("f", text.bytes);
    struct replay *replay = replay_open(&toy_rules, &source, &error);
    assert_true(replay == NULL || replay_seek(replay, 1, &error));
    assert_true(replay == NULL || !replay_seek(replay, 3, &error));
    assert_contains(error.cause, cause);
    replay_close(replay);
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_replay_names_the_first_move_that_disagrees)
{
    expect_replay_fault("peek", "move 3 (peek) leads to another state");
    expect_replay_fault("roll = 0000", "move 3 (roll) leads to another state");
    expect_replay_fault("roll = x", "move 3 is not a command and a hash");
    expect_replay_fault(";", "the number of moves is 2, but should be 3");
}

TEST(a_game_that_outgrows_its_log_goes_on_without_a_replay)
{
    struct session *session = play_start(&toy_rules, practice, 1);
    for (int i = 0; i < SESSION_MOVE_LIMIT; i++) {
        assert_null(session_apply(session, &(struct game_command){2}));
    }
    assert_non_null(session_moves(session));
    play(session, "roll");
    assert_null(session_moves(session));
    assert_false(replay_write(session, &(struct buffer){0}));
    session_destroy(session);
}

TEST(files_are_matched_to_their_game)
{
    struct game_rules other = toy_rules;
    other.name = "other";
    other.sections = (const struct game_section[]){{"other"}, {"board"}, {0}};
    const struct game_rules *const games[] = {&other, &toy_rules, NULL};
    static const char *const cases[][2] = {
        {"[board]\n[TOY]", "toy"},
        {"[board]", "other"},
        {"[troika]\n[session]\ngame = toy", "toy"},
        {"[troika]\n[session]\ngame = chess", "the file names no game that this program knows"},
        {"[chess]", "a level needs a section that names its game, one of: [other], [toy]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game_error error;
        const struct game_source source = source_of("f", cases[i][0]);
        const struct game_rules *found = session_identify(games, &source, &error);
        assert_string_equal(found != NULL ? found->name : error.cause, cases[i][1]);
    }
}

TEST(a_bot_plays_the_game_that_a_session_would)
{
    const struct game_bot *bot = bot_find(&toy_rules, "cautious");
    assert_null(bot_find(&toy_rules, "reckless"));
    struct session *session = play_start(&toy_rules, "[toy]", 5);
    int32_t moves = 0;
    for (; !session_status(session).over; moves++) {
        struct game_command command;
        bot->choose(session_state(session), NULL, NULL, &command);
        assert_null(session_apply(session, &command));
    }
    play_refused(session, "roll", "over");
    const struct bot_result result = bot_play(session_level(session), bot, 5, NULL);
    assert_int_equal(result.moves, moves);
    assert_int_equal(result.status.score, session_status(session).score);
    session_destroy(session);

    struct level *level = play_level(&toy_rules, "[toy]\ngoal = 1000\nlives = 99");
    assert_int_equal(bot_play(level, bot, 5, NULL).moves, toy_rules.bot_move_limit);
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_file_overrides_key_by_key),
        cmocka_unit_test(a_level_holds_only_its_games_sections),
        cmocka_unit_test(undo_goes_back_past_lasting_commands_and_through_a_save),
        cmocka_unit_test(a_preview_drops_secrets),
        cmocka_unit_test(a_daily_game_ignores_the_profile_and_a_save_keeps_the_start),
        cmocka_unit_test(any_changed_byte_of_a_save_is_noticed),
        cmocka_unit_test(a_good_checksum_does_not_excuse_bad_contents),
        cmocka_unit_test(a_game_goes_on_by_the_rules_that_it_began_with),
        cmocka_unit_test(a_replay_names_the_first_move_that_disagrees),
        cmocka_unit_test(a_game_that_outgrows_its_log_goes_on_without_a_replay),
        cmocka_unit_test(files_are_matched_to_their_game),
        cmocka_unit_test(a_bot_plays_the_game_that_a_session_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
