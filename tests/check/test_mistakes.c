/* One run names every mistake, and nothing that only follows from one. */
#include "check/appraise.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "store/levels/builtin.h"
#include "support/test.h"

#include <string.h>

#define ROOM "[hexed]\ncamp = no\nfloors = 1\n"

TEST(each_mistake_is_placed_once)
{
    static const struct {
        const struct game_rules *rules;
        const char *text;
        const char *places;
    } cases[] = {
        /* Syntax. */
        {&cards_rules, "[cards\nhealth 3\n[board] x\n@ ?\n? zz\n[cards]\n", "1:7 2:1 3:9 5:3 6:1"},
        {&cards_rules, "name = x\nhealth = 0\ncoins = 1\n[board]\n@ ?\n? zz\n", "1:1 2:10 6:3"},
        {&units_rules, "[board]\nU.x\n", "1:1 2:3"},
        {&cards_rules, "[cards]\nname = \"open\nhealth = 1\nhealth = 2\n", "2:8 4:1"},
        /* What a near miss was meant to be is checked too, in the file's own columns. */
        {&cards_rules, "[crads]\nhelth = 0\n", "1:1 2:1 2:9"},
        {&cards_rules, "[cards]\nhelth = 3\nhealth = 4\n", "2:1"},
        {&cards_rules, "[cards]\nname = Ёж\n[board]\n@ ёж tril2\n? ? ?\n", "4:3 4:6"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = a hond, b qqqqqq, c hund\n[map 1]\n<abc>\n",
         "5:12 5:20 5:30"},
        {&cards_rules, "[cards]\n[card a]\non_take = hel 1, zzzzzz 2, hurt 0\n", "3:11 3:18 3:33"},
        {&hexed_rules, "[hexed]\n[item i]\nhealth = 4\n", "3:1"},
        /* What was left out is not missed. */
        {&cards_rules, "[cards]\nhealth = 0\nmax_health = 5\n", "2:10"},
        {&cards_rules, "[cards]\ngoal = win\npar = 3\ngoal_health = 20\n", "2:8"},
        {&cards_rules, "[cards]\n[card a]\neffect = evil\n[board]\n@ a3\n? ?\n", "3:10"},
        {&cards_rules, "[cards]\n[monster orc]\n[board]\n@ orc\n? ?\n", "2:1"},
        {&cards_rules, "[cards]\ngoal = exit\n[board]\n@ +1\n+1 portal\n", "5:4"},
        {&hexed_rules, ROOM "[floor 1]\nname = x\n[map 1]\n<..\n", "6:1"},
        {&hexed_rules, "[hexed]\n[block b]\nregion = nowhere\n[cells b]\n#\n", "3:10"},
        {&hexed_rules, ROOM "[floor 1]\nlegend 1 rat\nbogus = x\n[map 1]\n<1?.\n",
         "5:1 6:1 7:1 8:3"},
        /* Rows. */
        {&units_rules, "[units]\n[board]\nU..\n....\n....\n.....\n..\n", "3:1 6:5 7:3"},
        {&units_rules, "[units]\n[board]\nUxx\nxqx\n", "3:2 4:2"},
        {&cards_rules, "[cards]\n[board]\n@ ? ?\n+1+2 ?\n? ?\n", "4:1 5:1"},
        {&cards_rules, "[cards]\n[board]\n@ ? ? ? ? ? ? ?\n? ? ? ? ? ? ? ?\n", "3:15"},
        {&units_rules, "[units]\n[board]\n.#\n[crowd]\n1 0\n0 0\n5 0\n1 0\n", "5:1 7:1 8:1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct findings *errors = &appraise(cases[i].rules, cases[i].text)->errors;
        if (strcmp(appraise_places(errors), cases[i].places) != 0 || errors->is_cut) {
            print_error("%s\ngave %s\n", cases[i].text, appraise_places(errors));
            fail();
        }
    }
}

/* Spoils a line of keys in one of four ways. False for a line that is none. */
static bool spoil(const char *line, size_t length, struct random *random, struct buffer *out)
{
    const size_t key = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
    if (key == 0 || strncmp(line + key, " = ", 3) != 0 || strncmp(line, "base", 4) == 0) {
        return false;
    }
    const bool is_number = strspn(line + key + 3, "0123456789") == length - key - 3;
    const int32_t way = random_below(random, is_number ? 4 : 3);
    static const char *const strays[] = {"q", "_zzzzzzzz", "", ""};
    const size_t kept = way == 2 ? key + 2 : key;
    buffer_format(out, "%.*s%s%.*s%s", (int)key, line, strays[way], (int)(length - kept),
                  line + kept, way == 3 ? "x" : "");
    return true;
}

static void check_spoilt(const struct game_rules *rules, const char *text, struct random *random)
{
    struct buffer spoilt = {0};
    struct buffer expected = {0};
    struct buffer found = {0};
    int32_t number = 1;
    for (size_t length = 0; *text != '\0'; text += length + (text[length] != '\0'), number++) {
        length = strcspn(text, "\n");
        if (expected.length < 24 && random_below(random, 4) == 0 &&
            spoil(text, length, random, &spoilt)) {
            buffer_format(&expected, "%d ", number);
        } else {
            buffer_add_bytes(&spoilt, text, length);
        }
        buffer_add_char(&spoilt, '\n');
    }
    const struct findings *errors =
        expected.length == 0 ? &(struct findings){0} : &appraise(rules, spoilt.bytes)->errors;
    for (size_t i = 0; i < errors->count; i++) {
        buffer_format(&found, "%d ", errors->items[i].line);
    }
    if (strcmp(buffer_text(&found), buffer_text(&expected)) != 0) {
        for (size_t i = 0; i < errors->count; i++) {
            print_error("%d: %s\n", errors->items[i].line, errors->items[i].cause);
        }
        fail_msg("expected errors on lines %s of:\n%s", expected.bytes, spoilt.bytes);
    }
    buffer_free(&spoilt);
    buffer_free(&expected);
    buffer_free(&found);
}

TEST(the_lines_spoilt_in_a_shipped_level_are_just_those_named)
{
    static const struct game_rules *const games[] = {&cards_rules, &hexed_rules, &units_rules};
    struct random random = random_stream(1, 0);
    char id[BUILTIN_PATH_SIZE];
    for (int32_t round = 0; round < 3; round++) {
        for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
            for (size_t i = 0; i < COUNT_OF(games); i++) {
                /* A spoilt copy may still be solved, and these would take long. */
                if (builtin_is_level(file, games[i], id) && strstr(id, "fresh") == NULL &&
                    strstr(id, "puzzles/2") == NULL && strstr(id, "puzzles/3") == NULL) {
                    check_spoilt(games[i], file->text, &random);
                }
            }
        }
    }
}

TEST(a_file_of_nothing_but_mistakes_gets_a_list_that_ends)
{
    static const char *const lines[] = {"x%d = 1\n", "[x%d]\n", "[card a%d\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct buffer text = {0};
        buffer_add(&text, "[cards]\n");
        for (int number = 0; number < 300; number++) {
            buffer_format(&text, lines[i], number);
        }
        const struct findings *errors = &appraise(&cards_rules, text.bytes)->errors;
        assert_int_equal(errors->count, FINDINGS_LIMIT);
        assert_int_equal(errors->items[FINDINGS_LIMIT - 1].line, FINDINGS_LIMIT + 1);
        assert_true(errors->is_cut);
        buffer_free(&text);
    }
}

TEST(a_limit_that_all_the_rest_would_pass_too_is_named_once)
{
    static const struct {
        const struct game_rules *rules;
        const char *start;
        const char *repeated;
        int32_t count;
        const char *cause;
    } cases[] = {
        {&cards_rules, "[cards]\n", "[card a%d]\n", INI_SECTION_LIMIT + 9, "limit of 8192"},
        {&cards_rules, "[cards]\n", "[card a%d]\n", INI_SECTION_LIMIT / 2 + 9, "limit of 4096"},
        {&hexed_rules, "[hexed]\n", "[terrain a%d]\n", 300, "more of this sort"},
        {&units_rules, "[units]\n[board]\n", "UUUUUUUUUU ; %d\n", 1009, "more units"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = {0};
        buffer_add(&text, cases[i].start);
        for (int32_t number = 0; number < cases[i].count; number++) {
            buffer_format(&text, cases[i].repeated, number);
        }
        const struct findings *errors = &appraise(cases[i].rules, text.bytes)->errors;
        assert_int_equal(errors->count, 1);
        assert_contains(errors->items[0].cause, cases[i].cause);
        buffer_free(&text);
    }
}

TEST(a_limit_on_one_key_hides_no_later_mistake)
{
    const struct findings *errors =
        &appraise(&hexed_rules, ROOM "[floor 1]\nwall_pattern = abcdefghi\n[map 1]\n<.ж>\n")
             ->errors;
    assert_string_equal(appraise_places(errors), "5:24 7:3");
    assert_contains(errors->items[0].cause, "more characters");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_placed_once),
        cmocka_unit_test(the_lines_spoilt_in_a_shipped_level_are_just_those_named),
        cmocka_unit_test(a_file_of_nothing_but_mistakes_gets_a_list_that_ends),
        cmocka_unit_test(a_limit_that_all_the_rest_would_pass_too_is_named_once),
        cmocka_unit_test(a_limit_on_one_key_hides_no_later_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
