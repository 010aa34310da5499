/* The names of keys, and which action has which. */
#include "support/test.h"
#include "ui/input/keymap.h"

TEST(a_russian_keyboard_has_the_same_places)
{
    static const uint32_t russian[] = U"йцукенгшщзхъфывапролджэячсмитьбюЙЯ";
    static const char latin[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.QZ";
    for (size_t index = 0; latin[index] != '\0'; index++) {
        assert_int_equal(input_of_key(russian[index]).latin, latin[index]);
    }
}

TEST(every_key_is_read_back_from_its_name)
{
    struct buffer name = {0};
    for (uint32_t key = 1; key <= INPUT_F12; key = key == INPUT_BACKSPACE ? INPUT_UP : key + 1) {
        buffer_clear(&name);
        input_add_key_name(&name, key);
        if (key <= INPUT_ESCAPE || key >= ' ') {
            assert_int_equal(input_key_named(name.bytes, name.length), key);
        }
    }
    assert_int_equal(input_key_named("ctrl-1", 6), 0);
    buffer_free(&name);
}

TEST(a_shared_key_is_taken_from_every_game_and_a_game_s_from_no_other)
{
    static const struct action table[] = {{"use", "Use", "e"}, {"zap", "Zap", "z"}, {0}};
    struct keymap keymap = keymap_create();
    keymap_add(&keymap, "one", table);
    keymap_add(&keymap, "two", table);
    assert_true(keymap_bind(&keymap, keymap_find(&keymap, "one", ACTION_GAME), ini_span_of("z")));
    assert_int_equal(keymap_action(&keymap, "one", 'z'), ACTION_GAME);
    assert_int_equal(keymap_action(&keymap, "two", 'Z'), ACTION_GAME + 1);
    assert_true(keymap_bind(&keymap, keymap_find(&keymap, NULL, ACTION_UP), ini_span_of("z")));
    assert_int_equal(keymap_find(&keymap, "two", ACTION_GAME + 1)->key_count, 0);
    assert_int_equal(keymap_action(&keymap, "one", 'w'), ACTION_NONE);
    assert_false(keymap_bind(&keymap, keymap_find(&keymap, "one", ACTION_GAME), ini_span_of("up")));
    assert_int_equal(keymap_action(&keymap, "one", INPUT_UP), ACTION_UP);
    keymap_free(&keymap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_russian_keyboard_has_the_same_places),
        cmocka_unit_test(every_key_is_read_back_from_its_name),
        cmocka_unit_test(a_shared_key_is_taken_from_every_game_and_a_game_s_from_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
