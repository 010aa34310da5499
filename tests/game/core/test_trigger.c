/* The grammar on the words of a game that is not Hexed, and its counting against a model. */
#include "game/core/trigger.h"
#include "game/memory.h"
#include "game/random.h"
#include "support/test.h"
#include "text/trigger.h"

#include <stdlib.h>

enum { TAKE, TURN, VICTIM = 1 };

static const struct trigger_word moments[] = {
    {"take", "When taken", .gives = VICTIM}, {"turn", "Each turn"}, {0}};
static const struct trigger_word conditions[] = {
    {"armed", "armed"}, {"above", "above %s", TRIGGER_NUMBER}, {0}};
static const struct trigger_word targets[] = {
    {"taker", "the taker", .needs = VICTIM}, {"ring", "within %s", TRIGGER_NUMBER}, {0}};
static const struct trigger_word quantities[] = {{"value", "its value"}, {0}};
static const struct trigger_word effects[] = {
    {"harm", "harm", .target = "taker"},
    {"poison", "poison %s", TRIGGER_NUMBER, .target = "taker"},
    {"spawn", "leave %s", TRIGGER_ID},
    {"rob", "rob", .needs = VICTIM},
    {0},
};

static bool find(const void *level, int32_t kind, struct ini_span id, int32_t *found,
                 struct game_error *error)
{
    (void)kind;
    return ini_choice(id, "card", level, found, error != NULL ? error : &(struct game_error){0});
}

static const char *name(const void *level, int32_t found)
{
    return ((const char *const *)level)[found];
}

static const char *const cards[] = {"coins", "rob", NULL};
static const struct trigger_grammar grammar = {
    TRIGGER_TABLE(moments),
    TRIGGER_TABLE(conditions),
    TRIGGER_TABLE(effects),
    TRIGGER_TABLE(targets),
    TRIGGER_TABLE(quantities),
    "spawn",
    find,
    name,
};

static bool tell(int32_t moment, const char *text, struct buffer *out, struct game_error *error)
{
    struct trigger_list list = {&grammar, cards};
    struct ini_span value = ini_span_of(text);
    value.at.column = 1;
    const bool ok = trigger_read(&list, moment, 0, value, error);
    buffer_clear(out);
    if (ok) {
        trigger_tell(&list, out);
    }
    free(list.items);
    return ok;
}

TEST(what_is_read_is_told_back)
{
    static const char *const cases[][2] = {
        {"none", ""},
        {"harm, poison 2", "When taken: harm (the taker), poison 2 (the taker)."},
        {"coins", "When taken: leave coins."},
        {"rob", "When taken: leave rob."},
        {"rob, | spawn coins", "When taken: rob. When taken: leave coins."},
        {"EVERY 3 If armed :harm", "When taken, if armed, once in every 3: harm (the taker)."},
        {"if armed and above value and not above 9 first 2: poison value to ring 2",
         "When taken, if armed and above X (X is its value), unless above 9, the first 2 only: "
         "poison X (within 2; X is its value)."},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game_error error;
        assert_true(tell(TAKE, cases[i][0], &text, &error));
        assert_string_equal(buffer_text(&text), cases[i][1]);
    }
    buffer_free(&text);
}

TEST(a_mistake_is_named_at_its_column)
{
    static const struct {
        int32_t moment;
        const char *text;
        int32_t column;
        const char *cause;
    } mistakes[] = {
        {TAKE, "harm, poisn 2", 7, "cannot be 'poisn'"},
        {TAKE, "coin", 1, "card cannot be 'coin'"},
        {TAKE, "harm 2", 6, "takes no value"},
        {TAKE, "poison", 1, "needs a value"},
        {TAKE, "poison 1000", 8, "from 1 to 999"},
        {TAKE, "poison worth", 8, "cannot be 'worth'"},
        {TAKE, "harm poison 2", 6, "expected a comma"},
        {TAKE, "harm,, harm", 6, "empty entry"},
        {TAKE, "harm |", 7, "empty entry"},
        {TAKE, "if armed harm", 10, "expected a colon"},
        {TAKE, "if armed:", 10, "empty entry"},
        {TAKE, "every 2 first 3: harm", 9, "expected a colon"},
        {TAKE, "every: harm", 1, "needs a value"},
        {TAKE, "harm to", 6, "needs a value"},
        {TAKE, "harm to ring", 9, "needs a value"},
        {TAKE, "spawn coins to taker", 13, "takes no target"},
        {TAKE, "if armed and armed and armed and armed and armed: harm", 44, "limit of 4"},
        {TURN, "poison 1", 1, "needs 'to'"},
        {TURN, "harm to taker", 9, "no meaning"},
        {TURN, "rob, rob", 1, "no meaning"},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        assert_false(tell(mistakes[i].moment, mistakes[i].text, &text, &error));
        assert_contains(error.cause, mistakes[i].cause);
        assert_int_equal(error.column, mistakes[i].column);
    }
    buffer_free(&text);
}

TEST(each_pace_is_due_when_a_tally_of_the_whole_history_says_so)
{
    struct random random = random_stream(1, 1);
    for (int32_t round = 0; round < 200; round++) {
        const struct trigger trigger = {.pace = (enum trigger_pace)(round % 4),
                                        .period = 1 + round / 4 % 5};
        int16_t counter = 0;
        int32_t all = 0;
        int32_t running = 0;
        for (int32_t i = 0; i < 50; i++) {
            const bool holds = random_below(&random, 4) > 0;
            all += holds;
            running = holds ? running + 1 : 0;
            const bool due[] = {[TRIGGER_ALWAYS] = true,
                                [TRIGGER_EVERY] = all % trigger.period == 0,
                                [TRIGGER_STREAK] = running % trigger.period == 0,
                                [TRIGGER_FIRST] = all <= trigger.period};
            assert_int_equal(trigger_count(&trigger, holds, &counter), holds && due[trigger.pace]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_read_is_told_back),
        cmocka_unit_test(a_mistake_is_named_at_its_column),
        cmocka_unit_test(each_pace_is_due_when_a_tally_of_the_whole_history_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
