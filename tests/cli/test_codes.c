/* troika share, and troika FILE|CODE. */
#include "cli/console.h"
#include "game/format/code.h"
#include "game/memory.h"
#include "store/levels/share.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/shipped.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define PUZZLE "[cards]\nname = Two steps\ngoal = exit\npar = 2\n[board]\n@ . door\n# # #\n"

/* Made by Troika 1.1.0. It must open for ever. */
#define RELEASED                                                                                   \
    "troika19000j1000ZnlnKH6C9Rs0ICL0BgJS8k2RZvYAYFARyD8DvXvAiFtWltxm2Gg0vVw29100000QVK9zS"

static struct game_error error;

/* Good until the next call but one. */
static const char *line_of(const char *format, const char *word)
{
    static struct buffer lines[2];
    static size_t turn;
    struct buffer *line = &lines[turn++ % 2];
    buffer_clear(line);
    buffer_format(line, format, word);
    return line->bytes;
}

/* Good until the next call. */
static const char *code_from(const char *command)
{
    static struct buffer code;
    const char *out = console_ok(command, "");
    buffer_clear(&code);
    buffer_add_bytes(&code, out, strcspn(out, "\n"));
    return code.bytes;
}

static const char *puzzle_code(void)
{
    sandbox_renew();
    sandbox_write("mine.ini", PUZZLE);
    return code_from("share @/mine.ini");
}

static void expect_to_survive(const struct game_rules *rules, const char *id)
{
    struct level *level = play_shipped_level(rules, id);
    struct buffer code = {0};
    assert_true(share_level(level, challenge_of(level), &code, &error));
    struct level *again = share_open(shipped_games, code.bytes, &error);
    assert_non_null(again);
    assert_ptr_equal(level_rules(again), rules);
    assert_int_equal(level_fingerprint(again), level_fingerprint(level));
    assert_string_equal(level_info(again)->name, level_info(level)->name);
    assert_string_equal(level_info(again)->description, level_info(level)->description);
    assert_int_equal(
        strspn(code.bytes, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"),
        code.length);
    if (strcmp(rules->name, "cards") == 0 && strncmp(id, "puzzles/", strlen("puzzles/")) == 0) {
        assert_in_range(code.length, 1, 280);
    }
    level_release(again);
    level_release(level);
    buffer_free(&code);
}

TEST(every_shipped_level_survives_being_a_code)
{
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        assert_in_range(shipped_each_level(*rules, expect_to_survive), 2, SIZE_MAX);
    }
}

TEST(a_released_code_still_opens)
{
    const char *level = console_ok("share " RELEASED, "");
    assert_contains(level, "name = Два шага");
    assert_contains(level, "@ . door\n");
    assert_contains(level, "[challenge]\nseed = 7\nscore = 2\n");
}

TEST(every_cut_and_every_wrong_or_lost_character_is_refused)
{
    const char *code = puzzle_code();
    struct buffer text = {0};
    struct buffer bad = {0};
    for (size_t i = 0; code[i] != '\0'; i++) {
        assert_false(code_read(NULL, code, i, &text, &error));
        assert_true(i < strlen("troika1") || strstr(error.cause, "cut short") != NULL ||
                    strstr(error.cause, "only the start") != NULL);
        buffer_clear(&bad);
        buffer_format(&bad, "%.*s%c%s", (int)i, code, code[i] == 'x' ? 'y' : 'x', code + i + 1);
        assert_false(code_read(NULL, bad.bytes, bad.length, &text, &error));
        buffer_clear(&bad);
        buffer_format(&bad, "%.*s%s thanks", (int)i, code, code + i + 1);
        assert_false(code_read(NULL, bad.bytes, bad.length, &text, &error));
    }
    assert_int_equal(text.length, 0);
    console_fails(line_of("%.40s --json", code), CLI_FAILURE, "cut short: it has 40 of its");
    console_fails(line_of("troika2%s --json", code + strlen("troika1")), CLI_FAILURE, "newer");
    buffer_free(&bad);
}

TEST(what_a_chat_does_to_a_code_changes_nothing)
{
    const char *code = puzzle_code();
    struct buffer chat = {0};
    buffer_format(&chat, "Try this: `T%.2s\u200B%.20s\r\n> %.20s\u00A0\u00AD%s`. Good luck",
                  code + 1, code + 3, code + 23, code + 43);
    sandbox_write("chat.txt", chat.bytes);
    assert_contains(console_ok("share @/chat.txt", ""), "name = Two steps");
    buffer_clear(&chat);
    buffer_format(&chat, "%.20s %.20s %s --json", code, code + 20, code + 40);
    assert_contains(console_ok(chat.bytes, "move right\nmove right"), "\"won\":true");
    buffer_free(&chat);
}

TEST(the_words_round_a_code_may_look_like_one_or_like_a_section)
{
    static const char *const chats[] = {"I made this in Troika 1.1.0: %s", "Troika: 3 stars! %s",
                                        "[10:32] Ann: %s", "Ann, [31.12.2026 10:32]\n%s Troika 2"};
    const char *code = puzzle_code();
    for (size_t i = 0; i < COUNT_OF(chats); i++) {
        sandbox_write("chat.txt", line_of(chats[i], code));
        assert_contains(console_ok("share @/chat.txt", ""), "name = Two steps");
    }
    sandbox_write("chat.txt", line_of("Troika 1.1.0 made %.40s", code));
    console_fails("share @/chat.txt", CLI_FAILURE, "cut short: it has 40 of its");
    sandbox_write("noted.ini", line_of("; From %s\n[cards]\nname = Mine\n", code));
    assert_contains(console_ok(line_of("share %s", code_from("share @/noted.ini")), ""), "Mine");
}

TEST(check_tells_a_broken_code_from_a_list)
{
    const char *code = puzzle_code();
    struct buffer command = {0};
    buffer_format(&command, "check %.30s %s", code, code + 30);
    assert_contains(console_ok(command.bytes, ""), "code: ok");
    assert_contains(console_ok(line_of("check %s @/mine.ini", code), ""), "mine.ini: ok");
    buffer_free(&command);
}

TEST(a_scenario_that_names_the_program_is_no_code)
{
    sandbox_renew();
    sandbox_write("troika1.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    sandbox_write("a.scen", "version 1\n0\ttroika1.map\t3\t1\t0\t0\t2\t0\t2\n");
    assert_contains(console_ok("check @/a.scen", ""), "ok");
}

/* Both have a right checksum and no packed text. They state 16 MiB, and a byte more. */
TEST(a_code_is_not_unpacked_past_its_end_or_the_limit)
{
    struct buffer text = {0};
    const char *hollow = "troika10000GWO81DjoPWP";
    assert_false(code_read(NULL, hollow, strlen(hollow), &text, &error));
    assert_contains(error.cause, "wrong or missing");
    assert_int_equal(text.length, 0);
    console_fails("check troika10000HWO812TnYfk", CLI_FAILURE, "the limit of 16 MiB");
}

/* The code of a game that went through a save, of a level that no file holds. */
static const char *resumed_code(const char *game, const char *code)
{
    static struct buffer again;
    sandbox_renew();
    console_ok(line_of("%s --plain --data-dir @", code), "");
    const char *out = console_ok(line_of("%s --continue --plain --data-dir @", game), "code");
    assert_contains(out, "troika1");
    out = strstr(out, "troika1");
    buffer_clear(&again);
    buffer_add_bytes(&again, out, strcspn(out, "\n"));
    return again.bytes;
}

TEST(a_resumed_game_has_a_code_as_short_as_its_level)
{
    static const struct {
        const char *game;
        const char *level;
        const char *line;
    } cases[] = {
        {"cards", PUZZLE, "@ . door\n"},
        {"cards", "[cards]\nbase = adventure\nhealth = 17\n", "health = 17\n"},
        {"cards", "[cards]\nextras = dragon\n[card dragon]\neffect = heal\nchance = 9%\n", "9%"},
        {"hexed", "[edition 2]\n[hexed]\n[enemy rat]\nhealth = 77\n", "[enemy rat]\nhealth = 77"},
        {"hexed", "[hexed]\nfloors = 1\n[enemy snail]\nglyph = Q\n[map 1]\n<.Q>\n", "<.Q>\n"},
        {"units", "[units]\nsolid = yes\n[board]\nU:~*\n", "U:~*\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_renew();
        sandbox_write("mine.ini", cases[i].level);
        char *code = memory_copy_text(code_from("share @/mine.ini --seed 5"));
        const char *again = resumed_code(cases[i].game, code);
        assert_in_range(strlen(again), 1, 400);
        assert_contains(console_ok(line_of("share %s", again), ""), cases[i].line);
        char *state = memory_copy_text(console_ok(line_of("%s --json", code), ""));
        assert_string_equal(console_ok(line_of("%s --json", again), ""), state);
        free(state);
        free(code);
    }
}

TEST(how_a_file_was_saved_and_its_comments_are_no_part_of_its_code)
{
    const char *clean = line_of("%s", puzzle_code());
    sandbox_write("other.ini",
                  "\xEF\xBB\xBF; mine\r\n[Cards]\r\n# note\r\n\tname = Two steps ; x\r\n"
                  "goal = exit\r\n\r\npar = 2\r\n[board]\r\n@ . door\r\n# # #");
    assert_string_equal(code_from("share @/other.ini"), clean);
}

TEST(a_strangers_code_has_the_limits_of_a_file_and_stays_text)
{
    static const struct {
        const char *level;
        const char *complaint;
    } cases[] = {
        {"[cards]\nbase = /etc/passwd\n", "code:2:8: a base is a built-in level"},
        {"[cards]\nwidth = 8\n", "code:2:9:"},
        {"[cards]\n[challenge]\nseed = -1\n", "code:3:8:"},
        {"[settings]\ntheme = light\n", "code:1:1:"},
    };
    struct buffer text = {0};
    struct buffer code = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer_add(&text, cases[i].level);
        code_write(&text, &code);
        console_fails(line_of("%s --json", code.bytes), CLI_FAILURE, cases[i].complaint);
        buffer_clear(&text);
        buffer_clear(&code);
    }
    buffer_add(&text, "[cards]\nname = \033]0;x\a\033[2J%s\n");
    code_write(&text, &code);
    assert_null(strpbrk(console_ok(line_of("share %s", code.bytes), ""), "\033\a"));
    sandbox_renew();
    assert_null(strpbrk(console_ok(line_of("%s --plain --data-dir @", code.bytes), ""), "\033\a"));
    buffer_free(&code);
    buffer_free(&text);
}

static void expect_same_game(const char *game, const char *level, const char *member)
{
    struct buffer command = {0};
    struct buffer made = {0};
    buffer_format(&command, "%s --level %s --seed 9 --json", game, level);
    buffer_add(&made, strstr(console_ok(command.bytes, ""), member));
    buffer_clear(&command);
    buffer_format(&command, "share %s %s --seed 9", game, level);
    const char *code = code_from(command.bytes);
    assert_null(strstr(console_ok(line_of("share %s", code), ""), "seed = "));
    assert_string_equal(strstr(console_ok(line_of("%s --seed 1 --json", code), ""), member),
                        made.bytes);
    buffer_free(&made);
    buffer_free(&command);
}

TEST(a_puzzle_that_a_seed_makes_goes_in_as_its_board)
{
    expect_same_game("cards", "fresh-puzzle", "\"cards\":[");
    expect_same_game("cards", "fresh-puzzle-easy", "\"cards\":[");
    expect_same_game("cards", "fresh-puzzle-hard", "\"cards\":[");
    expect_same_game("units", "daily", "\"width\"");
}

TEST(a_challenge_sets_the_seed_and_outlasts_a_save)
{
    sandbox_renew();
    const char *code = code_from("share cards gauntlet --seed 77 --score 120");
    assert_contains(console_ok(line_of("%s --json --data-dir @", code), "move up"), "\"seed\":77,");
    assert_contains(console_ok("cards --continue --json --data-dir @", ""), "\"to_beat\":120");
    const char *plain = console_ok(line_of("%s --plain --data-dir @", code), "code");
    assert_contains(plain, "Your unfinished game goes on.");
    assert_contains(plain, "The score to beat is 120.");
    sandbox_write("again.txt", strstr(plain, "troika1"));
    assert_contains(console_ok("@/again.txt --json", ""), "\"seed\":77,");
    assert_null(strstr(console_ok(line_of("%s --seed 78 --json", code), ""), "to_beat"));
}

TEST(a_challenges_seed_is_that_of_its_map_and_of_a_bot)
{
    const char *code = code_from("share hexed descent --seed 77");
    assert_contains(console_ok(line_of("map --level %s", code), ""), "Seed 77,");
    code = code_from("share cards gauntlet --seed 77");
    assert_contains(console_ok(line_of("cards --level %s --bot random --json", code), ""),
                    "\"seed\":77,");
}

TEST(a_score_does_not_move_to_another_seed)
{
    const char *again =
        line_of("share %s --seed 8", code_from("share cards gauntlet --seed 7 --score 5"));
    const char *level = console_ok(line_of("share %s", code_from(again)), "");
    assert_contains(level, "seed = 8\n");
    assert_null(strstr(level, "score"));
}

TEST(a_level_without_a_name_keeps_that_of_its_file)
{
    sandbox_renew();
    sandbox_write("door;1.ini", "[cards]\n");
    const char *code = code_from("share @/door;1.ini");
    assert_contains(console_ok(line_of("%s --plain --data-dir @", code), ""), "Cards: door;1.ini.");
}

TEST(the_end_says_how_the_challenge_went_and_its_replay_is_the_next)
{
    static const struct {
        const char *score;
        const char *verdict;
    } cases[] = {{"3", "You beat the challenge of 3!"},
                 {"2", "You matched the challenge of 2."},
                 {"1", "The challenge of 1 stands."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        puzzle_code();
        const char *code = code_from(line_of("share @/mine.ini --score %s", cases[i].score));
        assert_contains(console_ok(line_of("%s --plain --data-dir @", code), "right\nright"),
                        cases[i].verdict);
    }
    assert_non_null(sandbox_run("cd \"$SANDBOX\" && cp \"$(find . -name '*.replay')\" last"));
    assert_contains(console_ok(line_of("share %s", code_from("share @/last")), ""), "score = 2\n");
    assert_contains(console_ok("@/last --plain", ""), "2. move right");
}

TEST(a_file_opens_in_the_game_that_it_belongs_to)
{
    puzzle_code();
    sandbox_write("room", "[map 1]\n@.>\n[hexed]\ncamp = no\nfloors = 1\n");
    sandbox_write("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    sandbox_write("a.scen", "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n");
    assert_contains(console_ok("@/mine.ini --json --data-dir @", ""), "\"game\":\"cards\"");
    assert_contains(console_ok("@/room --json", ""), "\"game\":\"hexed\"");
    assert_contains(console_ok("@/a.map --json", ""), "\"game\":\"units\"");
    assert_contains(console_ok("@/a.scen --json", ""), "\"marks\":[[2,0]]");
    console_fails("@/cards.save", CLI_FAILURE, "this is a save file");
    console_fails("@/none.ini", CLI_FAILURE, "none.ini");
    console_fails("@/a.map --hero monk --json", CLI_USAGE, "--hero does not go with units");
    console_fails("card", CLI_USAGE, "is not one of");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_survives_being_a_code),
        cmocka_unit_test(a_released_code_still_opens),
        cmocka_unit_test(every_cut_and_every_wrong_or_lost_character_is_refused),
        cmocka_unit_test(what_a_chat_does_to_a_code_changes_nothing),
        cmocka_unit_test(the_words_round_a_code_may_look_like_one_or_like_a_section),
        cmocka_unit_test(check_tells_a_broken_code_from_a_list),
        cmocka_unit_test(a_scenario_that_names_the_program_is_no_code),
        cmocka_unit_test(a_code_is_not_unpacked_past_its_end_or_the_limit),
        cmocka_unit_test(a_resumed_game_has_a_code_as_short_as_its_level),
        cmocka_unit_test(how_a_file_was_saved_and_its_comments_are_no_part_of_its_code),
        cmocka_unit_test(a_strangers_code_has_the_limits_of_a_file_and_stays_text),
        cmocka_unit_test(a_puzzle_that_a_seed_makes_goes_in_as_its_board),
        cmocka_unit_test(a_challenge_sets_the_seed_and_outlasts_a_save),
        cmocka_unit_test(a_challenges_seed_is_that_of_its_map_and_of_a_bot),
        cmocka_unit_test(a_score_does_not_move_to_another_seed),
        cmocka_unit_test(a_level_without_a_name_keeps_that_of_its_file),
        cmocka_unit_test(the_end_says_how_the_challenge_went_and_its_replay_is_the_next),
        cmocka_unit_test(a_file_opens_in_the_game_that_it_belongs_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
