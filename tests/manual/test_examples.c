/* The manual's examples work, and print what the manual says that they print. */
#include "game/cards.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char elision[] = "...";

/* Appends the literal display that follows `from`, as it is printed. */
static void add_display(struct buffer *out, const char *from)
{
    const char *text = strchr(strstr(from, "\n.Bd -literal") + 1, '\n') + 1;
    for (const char *end = strstr(text, "\n.Ed") + 1; text < end; text++) {
        if (*text != '\\') {
            buffer_add_char(out, *text);
        } else if (*++text != '&') {
            assert_non_null(strchr("e-", *text));
            buffer_add_char(out, *text == 'e' ? '\\' : *text);
        }
    }
}

/* Calls `check` with each display that follows `marker`, and the rest of the marker's line. */
static int each_example(const char *marker, void (*check)(const char *rest, const char *text))
{
    glob_t pages = {0};
    glob("man/*.[1-9]", 0, NULL, &pages);
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        struct buffer page = {0};
        play_read_file(pages.gl_pathv[i], &page);
        for (const char *at = strstr(page.bytes, marker); at != NULL; at = strstr(at + 1, marker)) {
            struct buffer text = {0};
            add_display(&text, at);
            check(at + strlen(marker), buffer_text(&text));
            buffer_free(&text);
            count++;
        }
        buffer_free(&page);
    }
    globfree(&pages);
    return count;
}

static void check_level(const char *game, const char *text)
{
    size_t i = 0;
    while (strncmp(game, shipped_games[i]->name, strlen(shipped_games[i]->name)) != 0) {
        assert_non_null(shipped_games[++i]);
    }
    struct game_error error;
    struct level *level = play_try_level(shipped_games[i], text, &error);
    if (level == NULL || !level_prove(level, &error)) {
        fail_msg("%d:%d: %s, in:\n%s", error.line, error.column, error.cause, text);
    }
    level_release(level);
}

TEST(every_example_level_passes_the_check)
{
    assert_true(each_example("example: level ", check_level) >= 3);
}

/* Whether a text is as shown, where `...` stands for any part of it. */
static bool matches(const char *shown, const char *text)
{
    while (strncmp(shown, elision, strlen(elision)) != 0) {
        if (*shown != *text || *text == '\0') {
            return *shown == *text;
        }
        shown++;
        text++;
    }
    for (shown += strlen(elision); !matches(shown, text); text++) {
        if (*text == '\0') {
            return false;
        }
    }
    return true;
}

TEST(only_an_elision_lets_a_text_differ)
{
    assert_true(matches("a...d\n...\nf\n", "abcd\nd\ne\nf\n"));
    assert_false(matches("score 7\n", "score 71\n"));
    assert_false(matches("a\n", "a\nb\n"));
    assert_false(matches("a...c", "abcd"));
    assert_false(matches("...b...a...", "ab"));
}

/* Runs commands in a home of their own. They must succeed, and print what is shown. */
static void expect_output(const char *commands, const char *shown)
{
    struct buffer script = {0};
    struct buffer output = {0};
    buffer_format(&script,
                  "set -e; HOME=$(mktemp -d); trap 'rm -r \"$HOME\"' EXIT; cd; exec 2>&1\n"
                  "troika() { \"$TROIKA\" \"$@\"; }\n%s",
                  commands);
    FILE *shell = popen(buffer_text(&script), "r");
    assert_non_null(shell);
    for (int character = 0; (character = getc(shell)) != EOF;) {
        buffer_add_char(&output, (char)character);
    }
    if (pclose(shell) != 0 || !matches(shown, buffer_text(&output))) {
        fail_msg("the manual shows:\n%s\nbut this was printed:\n%s", shown, buffer_text(&output));
    }
    buffer_free(&script);
    buffer_free(&output);
}

/*
 * A command starts with `$ ` and may go on after a `|` or a backslash; the other lines are its
 * output. Both sides get a `$` line before each command, so that output stays with its own.
 */
static void check_commands_after(const char *preparation, const char *text)
{
    struct buffer commands = {0};
    buffer_add(&commands, preparation);
    struct buffer shown = {0};
    bool continues = false;
    bool shows_output = false;
    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1) {
        const int length = (int)strcspn(line, "\n");
        if (strncmp(line, "$ ", 2) == 0) {
            buffer_format(&commands, "echo '$'\n%.*s\n", length - 2, line + 2);
            buffer_add(&shown, "$\n");
        } else if (continues) {
            buffer_format(&commands, "%.*s\n", length, line);
        } else {
            buffer_format(&shown, "%.*s\n", length, line);
            shows_output |= strspn(line, ". ") < (size_t)length;
            continue;
        }
        continues = line[length - 1] == '|' || line[length - 1] == '\\';
    }
    if (!shows_output) {
        fail_msg("this example must show some of what it prints:\n%s", text);
    }
    expect_output(buffer_text(&commands), buffer_text(&shown));
    buffer_free(&commands);
    buffer_free(&shown);
}

static void check_commands(const char *rest, const char *text)
{
    (void)rest;
    check_commands_after("", text);
}

TEST(every_example_command_prints_what_is_shown)
{
    assert_true(each_example("example: shell", check_commands) >= 3);
}

static void check_bot(const char *rest, const char *text)
{
    struct buffer preparation = {0};
    struct buffer commands = {0};
    assert_contains(rest, "example: with the bot");
    add_display(&commands, strstr(rest, "example: with the bot"));
    buffer_format(&preparation, "cat >bot.sh <<'END'\n%sEND\n", text);
    check_commands_after(buffer_text(&preparation), buffer_text(&commands));
    buffer_free(&preparation);
    buffer_free(&commands);
}

TEST(the_outside_bot_plays_as_is_shown)
{
    assert_int_equal(each_example("example: bot\n", check_bot), 1);
}

static void check_program(const char *rest, const char *text)
{
    struct buffer commands = {0};
    struct buffer shown = {0};
    assert_contains(rest, "example: output");
    add_display(&shown, strstr(rest, "example: output"));
    buffer_format(&commands,
                  "cat >example.c <<'END'\n%sEND\n"
                  "$EXAMPLE_CC -o example example.c \"$EXAMPLE_LIBRARY\"\n./example\n",
                  text);
    expect_output(buffer_text(&commands), buffer_text(&shown));
    buffer_free(&commands);
    buffer_free(&shown);
}

TEST(every_example_program_prints_what_is_shown)
{
    assert_true(each_example("example: c\n", check_program) >= 1);
}

/* The bot that libgame(3) describes, made another way: it reads the cards, and no events. */
static void take_the_best_neighbour(struct session *session)
{
    const void *state = session_state(session);
    const struct cards_view view = cards_view(state);
    struct game_command best = {CARDS_MOVE, 1};
    int64_t most = INT64_MIN;
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        struct point cell;
        if (cards_destination(state, (enum direction)way, &cell)) {
            const struct cards_card card = cards_at(state, cell);
            const int64_t room = view.max_health - view.health;
            const int64_t heals = card.value < room ? card.value : room;
            const int64_t gain = card.kind->effect == CARDS_HARM ? -card.value : heals;
            best.arguments[0] = gain > most ? way : best.arguments[0];
            most = gain > most ? gain : most;
        }
    }
    assert_null(session_apply(session, &best));
}

TEST(the_example_bot_scores_what_taking_the_best_card_scores)
{
    struct session *session = play_start(&cards_rules, "[cards]\nmax_health = 20", 1);
    while (!session_status(session).over) {
        take_the_best_neighbour(session);
    }
    struct buffer page = {0};
    char line[32];
    play_read_file("man/libgame.3", &page);
    snprintf(line, sizeof line, "\nscore %lld\n", (long long)session_status(session).score);
    assert_contains(buffer_text(&page), line);
    buffer_free(&page);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_level_passes_the_check),
        cmocka_unit_test(only_an_elision_lets_a_text_differ),
        cmocka_unit_test(every_example_command_prints_what_is_shown),
        cmocka_unit_test(the_outside_bot_plays_as_is_shown),
        cmocka_unit_test(every_example_program_prints_what_is_shown),
        cmocka_unit_test(the_example_bot_scores_what_taking_the_best_card_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
