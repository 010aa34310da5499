/* The manual mentions everything that can be typed or written. */
#include "cli/options.h"
#include "program.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"
#include "ui/editor/editor.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 256 };

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '-';
}

/* Whether a line that starts with `macro` holds `words`, and not as part of a longer word. */
static bool mentions(const char *page, const char *macro, const char *words)
{
    for (const char *at = strstr(page, words); at != NULL; at = strstr(at + 1, words)) {
        const char *line = at;
        while (line > page && line[-1] != '\n') {
            line--;
        }
        if (strncmp(line, macro, strlen(macro)) == 0 && !is_word_character(at[-1]) &&
            !is_word_character(at[strlen(words)])) {
            return true;
        }
    }
    return false;
}

static int count_missing(const char *page, const char *macro, const char *words)
{
    if (mentions(page, macro, words)) {
        return 0;
    }
    print_error("the manual has no '%s' line with '%s'\n", macro, words);
    return 1;
}

TEST(every_option_and_subcommand_has_an_entry)
{
    struct buffer page = {0};
    play_read_file("man/troika.6", &page);
    int missing = 0;
    for (size_t i = 0; i < OPTION_TOTAL; i++) {
        char flag[TEXT_SIZE];
        snprintf(flag, sizeof flag, "Fl -%s", option_table[i].name);
        missing += count_missing(page.bytes, ".It", flag);
    }
    for (const struct subcommand *command = subcommand_table; command->name != NULL; command++) {
        missing += count_missing(page.bytes, ".It", command->name);
    }
    assert_int_equal(missing, 0);
    assert_false(mentions(page.bytes, ".It", "Fl -see"));
    buffer_free(&page);
}

static int count_missing_actions(const char *scope, const struct action *actions)
{
    struct buffer page = {0};
    char heading[TEXT_SIZE];
    play_read_file("man/troika.6", &page);
    snprintf(heading, sizeof heading, "\n.It Li [keys %s]", scope);
    assert_contains(page.bytes, heading);
    char *list = strstr(page.bytes, heading);
    *strstr(list + 1, "\n.It ") = '\0';
    int missing = 0;
    for (const struct action *action = actions; action->name != NULL; action++) {
        missing += count_missing(list, ".Li", action->name);
    }
    buffer_free(&page);
    return missing;
}

TEST(every_action_that_can_be_bound_is_named)
{
    int missing = count_missing_actions(EDITOR_SCOPE, editor_actions);
    for (const struct game_screen *const *screen = program_screens; *screen != NULL; screen++) {
        missing += count_missing_actions((*screen)->words->rules->name, (*screen)->actions);
    }
    assert_int_equal(missing, 0);
}

/* Cuts a page down to the section that is named after a game. */
static const char *section_of(struct buffer *page, const struct game_rules *rules)
{
    char heading[TEXT_SIZE];
    snprintf(heading, sizeof heading, "\n.Sh %s", rules->name);
    for (char *letter = heading + strlen("\n.Sh "); *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    assert_contains(page->bytes, heading);
    char *start = strstr(page->bytes, heading);
    char *end = strstr(start + 1, "\n.Sh ");
    assert_non_null(end);
    *end = '\0';
    return start;
}

TEST(every_command_of_every_game_has_an_entry)
{
    int missing = 0;
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        struct buffer page = {0};
        play_read_file("man/troika-protocol.7", &page);
        const char *text = section_of(&page, shipped_games[i]);
        for (const struct game_verb *verb = shipped_games[i]->verbs; verb->name != NULL; verb++) {
            missing += count_missing(text, ".It", verb->name);
        }
        buffer_free(&page);
    }
    assert_int_equal(missing, 0);
}

TEST(every_section_and_key_of_every_level_has_an_entry)
{
    int missing = 0;
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        struct buffer page = {0};
        play_read_file("man/troika-levels.5", &page);
        const char *text = section_of(&page, shipped_games[i]);
        for (const struct game_section *kind = shipped_games[i]->sections; kind->kind != NULL;
             kind++) {
            missing += count_missing(text, ".", kind->kind);
            for (const struct field *field = kind->fields; field != NULL && field->key != NULL;
                 field++) {
                missing += count_missing(text, ".It", field->key);
            }
        }
        buffer_free(&page);
    }
    assert_int_equal(missing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_and_subcommand_has_an_entry),
        cmocka_unit_test(every_action_that_can_be_bound_is_named),
        cmocka_unit_test(every_command_of_every_game_has_an_entry),
        cmocka_unit_test(every_section_and_key_of_every_level_has_an_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
