/* Random streams, UTF-8, JSON, errors and commands. */
#include "game/command.h"
#include "game/event.h"
#include "game/memory.h"
#include "game/random.h"
#include "game/utf8.h"
#include "support/test.h"

#include <string.h>

TEST(the_generator_is_splitmix64)
{
    /* The published first outputs for a state of 0. */
    struct random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    assert_int_not_equal(random_stream(1, 2).state, random_stream(2, 1).state);
}

TEST(ranges_are_uniform_even_where_scaling_alone_is_not)
{
    /* Of 3 * 2^30 results, scaling without a second draw gives every third one half the time. */
    struct random random = random_stream(7, 0);
    int counts[3] = {0};
    int heads = 0;
    for (int i = 0; i < 30000; i++) {
        const int64_t drawn = random_between(&random, INT32_MIN, (1 << 30) - 1);
        counts[(drawn - INT32_MIN) % 3]++;
        heads += random_chance(&random, 25 * CHANCE_PERCENT);
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9650, 10350);
    }
    assert_in_range(heads, 7200, 7800);
}

TEST(every_character_survives_utf8_and_malformed_ones_are_refused)
{
    struct buffer text = {0};
    for (uint32_t c = 1; c <= 0x10FFFF; c += c < 0x11000 ? 1 : 251) {
        buffer_clear(&text);
        utf8_add(&text, c);
        uint32_t read = 0;
        const bool is_surrogate = c >= 0xD800 && c < 0xE000;
        assert_int_equal(utf8_decode(text.bytes, text.length, &read),
                         is_surrogate ? 0 : text.length);
        assert_int_equal(read, is_surrogate ? 0 : c);
    }
    buffer_free(&text);
    static const char *const malformed[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xF4\x90\x80\x80",
                                            "\xF8\x88\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        const char *next = malformed[i];
        assert_int_equal(utf8_next(&next), UTF8_REPLACEMENT);
        assert_ptr_equal(next, malformed[i] + 1);
    }
    char cut[4];
    utf8_copy(cut, sizeof cut, "ёж");
    assert_string_equal(cut, "ё");
}

TEST(json_is_valid_whatever_the_text)
{
    static const struct game_event_type types[] = {{"hit", .id = "id", .to = "at", .kind = "kind"}};
    struct game_events events = {0};
    events_add(&events, (struct game_event){.id = 7, .to = {1, 2}, .amount = 9});
    struct buffer out = {0};
    struct json json = {.out = &out};
    json_begin_object(&json, NULL);
    json_text(&json, "text", "\"\\\n\x1b\xC2\x9B\xFFя");
    events_describe(&events, types, &json, "events");
    json_bool(&json, "ok", false);
    json_end_object(&json);
    assert_string_equal(out.bytes,
                        "{\"text\":\"\\\"\\\\\\u000a\\u001b\\u009b\uFFFDя\",\"events\":[{"
                        "\"type\":\"hit\",\"id\":7,\"kind\":null,\"at\":[1,2]}],\"ok\":false}");
    buffer_free(&out);
    events_free(&events);
}

TEST(an_error_keeps_its_arguments_for_another_language)
{
    struct game_error error;
    assert_false(game_fail(&error, (struct game_position){"f", 1, 2}, "%.*s %d%% %zu %c %u %ld", 2,
                           "%nx", -3, (size_t)4, 'c', 5U, -6L));
    assert_string_equal(error.cause, "%n -3% 4 c 5 -6");
    char cause[GAME_ERROR_CAUSE_SIZE];
    game_error_reword(&error, "%3$zu, %2$d", cause);
    assert_string_equal(cause, "4, -3");

    char long_text[1000] = {0};
    memset(long_text, 'x', sizeof long_text - 1);
    game_fail(&error, (struct game_position){0}, "'%s' is wrong", long_text);
    assert_contains(error.cause, "xxx...' is wrong");
}

static const struct game_verb verbs[] = {{"wait", NULL}, {"use", "N [DIR]", .alias = "u"}, {0}};

TEST(commands_are_read_loosely_and_spelled_one_way)
{
    static const char *const cases[][2] = {
        {" WAIT\r", "wait"},
        {"u\t+3  Left", "use 3 left"},
        {"use -2147483648", "use -2147483648"},
        {"", "There is no such command."},
        {"waiting", "There is no such command."},
        {"use", "The command needs more arguments."},
        {"wait 1", "The command has too many arguments."},
        {"use 1 2", "A direction is up, down, left or right."},
        {"use 2147483648", "The command needs a whole number, of nine digits at most."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game_command command;
        char text[COMMAND_TEXT_SIZE];
        const struct game_refusal *refusal = command_parse(verbs, cases[i][0], &command);
        if (refusal == NULL) {
            assert_null(command_check(verbs, &command));
            command_spell(verbs, &command, text);
        }
        assert_string_equal(refusal == NULL ? text : refusal->message, cases[i][1]);
    }
}

TEST(commands_built_by_hand_are_checked)
{
    static const struct game_command bad[] = {
        {-1}, {2}, {1, 0}, {1, 3}, {1, 2, {0, DIRECTION_COUNT}}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_non_null(command_check(verbs, &bad[i]));
    }
    assert_int_equal(point_direction((struct point){1, 1}, (struct point){0, 1}), DIRECTION_LEFT);
    assert_int_equal(point_direction((struct point){1, 1}, (struct point){0, 0}), DIRECTION_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(ranges_are_uniform_even_where_scaling_alone_is_not),
        cmocka_unit_test(every_character_survives_utf8_and_malformed_ones_are_refused),
        cmocka_unit_test(json_is_valid_whatever_the_text),
        cmocka_unit_test(an_error_keeps_its_arguments_for_another_language),
        cmocka_unit_test(commands_are_read_loosely_and_spelled_one_way),
        cmocka_unit_test(commands_built_by_hand_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
