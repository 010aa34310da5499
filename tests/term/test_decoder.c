#include "game/memory.h"
#include "support/test.h"
#include "term/decoder.h"

#include <string.h>

static struct decoder decoder;
static struct buffer heard;
static int64_t now;

static void note(size_t count)
{
    static const char *const types[] = {
        [INPUT_PRESS] = "press", [INPUT_DRAG] = "drag", [INPUT_RELEASE] = "release"};
    assert_in_range(count, 0, DECODER_MOST);
    for (size_t i = 0; i < count; i++) {
        const struct input *input = &decoder.out[i].input;
        buffer_add(&heard, heard.length > 0 ? " " : "");
        if (decoder.out[i].is_position) {
            buffer_format(&heard, "cursor(%d,%d)", input->at.x, input->at.y);
        } else if (input->type == INPUT_KEY) {
            input_add_key_name(&heard, input->key);
        } else if (input->type == INPUT_PASTE) {
            buffer_format(&heard, "paste(%s)", input->text);
        } else if (input->type == INPUT_WHEEL) {
            buffer_format(&heard, "wheel(%d)", input->wheel);
        } else {
            buffer_format(&heard, "%s-%s(%d,%d)", input->button == MOUSE_LEFT ? "left" : "right",
                          types[input->type], input->at.x, input->at.y);
        }
    }
}

/* What is decoded when `bytes` come after a pause. */
static const char *after(int64_t pause, const char *bytes)
{
    buffer_clear(&heard);
    now += pause;
    note(decoder_expire(&decoder, now));
    for (; *bytes != '\0'; bytes++) {
        note(decoder_feed(&decoder, (uint8_t)*bytes, now));
    }
    return buffer_text(&heard);
}

static const char *decode(const char *bytes)
{
    decoder_free(&decoder);
    decoder = (struct decoder){0};
    return after(1, bytes);
}

static void assert_key(const char *bytes, uint32_t key)
{
    decode(bytes);
    assert_null(strchr(buffer_text(&heard), ' '));
    assert_int_equal(input_key_named(buffer_text(&heard), heard.length), key);
}

TEST(every_mouse_encoding_gives_the_same_click)
{
    const char *click = "left-press(80,4) left-release(80,4)";
    assert_string_equal(decode("\033[<0;81;5M\033[<0;81;5m"), click);
    assert_string_equal(decode("\033[M q%\033[M#q%"), click); /* column 81 is not the key q */
    assert_string_equal(decode("\033[32;81;5M\033[35;81;5M"), click);
    assert_string_equal(decode("\033[M\"\xFF!"), "right-press(222,0)");
    assert_string_equal(decode("\033[<18;300;70M"), "right-press(299,69)");
}

TEST(a_drag_is_a_press_moves_and_a_release)
{
    assert_string_equal(decode("\033[<0;1;1M\033[<32;2;1M\033[<0;2;1m\033[<35;9;9M"),
                        "left-press(0,0) left-drag(1,0) left-release(1,0)");
}

TEST(every_press_counts_and_a_lone_release_is_a_click)
{
    assert_string_equal(decode("\033[<0;1;1M\033[<0;2;2M"), "left-press(0,0) left-press(1,1)");
    assert_string_equal(after(1, "\033[<2;3;3m"), "right-press(2,2) right-release(2,2)");
    assert_string_equal(decode("\033[<32;2;1M"), "left-press(1,0) left-drag(1,0)");
}

TEST(other_buttons_and_impossible_places_are_ignored)
{
    assert_string_equal(decode("\033[<64;1;1M\033[<65;1;1M"), "wheel(-1) wheel(1)");
    assert_string_equal(decode("\033[<66;1;1M\033[<67;1;1M\033[<66;1;1m\033[Mb!!\033[Mc!!"), "");
    assert_string_equal(decode("\033[<1;1;1M\033[<128;1;1M\033[<130;1;1m"), "");
    assert_string_equal(decode("\033[<0;0;1M\033[<0;1;99999999999999999999M\033[<0;-1;1Mx"), "x");
}

TEST(a_lone_escape_comes_after_a_short_wait)
{
    assert_string_equal(decode("\033"), "");
    assert_in_range(decoder_deadline(&decoder) - now, 50, 100);
    assert_string_equal(after(49, ""), "");
    assert_true(strlen(after(51, "")) > 0);
    assert_int_equal(decoder.out[0].input.key, INPUT_ESCAPE);
    assert_int_equal(decoder_deadline(&decoder), -1);
}

TEST(a_slow_link_may_split_a_sequence_anywhere)
{
    decode("\033[<0;1");
    assert_string_equal(after(500, "2;3M"), "left-press(11,2)");
    decoder.link_delay = 200;
    after(1, "\033");
    assert_string_equal(after(150, "[A"), "up");
}

TEST(the_tail_of_a_sequence_is_never_typed_after_its_escape)
{
    decode("\033");
    after(120, "");
    assert_string_equal(after(1, "[D"), "left");
    after(1, "\033");
    after(120, "");
    assert_string_equal(after(1, "["), "");
    assert_string_equal(after(100, ""), "[");
}

TEST(half_a_sequence_is_given_up)
{
    decode("\033[<0;1");
    assert_string_equal(after(2000, "q"), "q");
    assert_string_equal(decode("\033[<0;1\033[B"), "down");
    assert_string_equal(decode("\033[1;\003"), "ctrl-c");
}

TEST(keys_come_in_every_spelling)
{
    static const struct {
        const char *bytes;
        uint32_t key;
    } spellings[] = {
        {"\033[A", INPUT_UP},       {"\033OA", INPUT_UP},      {"\033[1;5C", INPUT_RIGHT},
        {"\r", INPUT_ENTER},        {"\n", INPUT_ENTER},       {"\r\n", INPUT_ENTER},
        {"\033OM", INPUT_ENTER},    {"\177", INPUT_BACKSPACE}, {"\b", INPUT_BACKSPACE},
        {"\033[H", INPUT_HOME},     {"\033[1~", INPUT_HOME},   {"\033[7$", INPUT_HOME},
        {"\033OF", INPUT_END},      {"\033[3~", INPUT_DELETE}, {"\033[6~", INPUT_PAGE_DOWN},
        {"\033[Z", INPUT_BACK_TAB}, {"\033OP", INPUT_F1},      {"\033[[A", INPUT_F1},
        {"\033[24~", INPUT_F12},    {"\033Ok", '+'},           {"\033Ou", '5'},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_key(spellings[i].bytes, spellings[i].key);
    }
    assert_string_equal(decode("\033[12;40R"), "cursor(39,11)");
}

TEST(unknown_sequences_are_swallowed_whole)
{
    static const char *const unknown[] = {
        "\033[99~x",
        "\033[Ix",
        "\033[?62;4cx",
        "\033[113;5ux",
        "\033[?1;2$yx",
        "\033[0 qx",
        "\033]11;rgb:q/q\ax",
        "\033P>|quit\033\\x",
        "\033_Gq\033\\x",
        "\033(Bx",
        "\033Ozx",
        "\033[1:2:3qx",
    };
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        assert_string_equal(decode(unknown[i]), "x");
    }
    decode("\033[<0");
    for (int i = 0; i < 10000; i++) {
        assert_string_equal(after(0, ";12"), "");
    }
    assert_string_equal(after(0, "Mx"), "x");
}

TEST(stray_bytes_eat_no_keys)
{
    assert_string_equal(decode("\xE9"
                               "abc"),
                        "a b c");
    assert_string_equal(decode("\x80\xFF\xC0\x80\xED\xA0\x80"
                               "a\xF0\x9F\033[A"),
                        "a up");
    decode("\xE9\xD0");
    after(120, "\xB9");
    assert_int_equal(decoder.out[0].input.key, 0x439);
    assert_int_equal(decoder.out[0].input.latin, 'q');
}

TEST(a_paste_is_one_harmless_text)
{
    assert_string_equal(decode("\033[200~q\r\003й\033\033[201~x"), "paste(qй) x");
    decode("\033[200~");
    for (int i = 0; i < DECODER_PASTE_SIZE; i++) {
        assert_string_equal(after(0, "quit"), "");
    }
    after(0, "\033[201~");
    assert_int_equal(strlen(decoder.out[0].input.text), DECODER_PASTE_SIZE - 1);
    decode("\033[200~never ended");
    assert_string_equal(after(5000, "x"), "x");
}

TEST(a_pause_recovers_from_any_noise)
{
    static const char alphabet[] = "\033\033\033[[O<;;0122~MmR]P\xD0\xF0\x90";
    uint32_t noise = 1;
    decode("");
    for (int round = 0; round < 5000; round++) {
        for (int i = 0; i < 12; i++) {
            noise = noise * 1664525 + 1013904223;
            after(0, (char[]){alphabet[(noise >> 16) % (sizeof alphabet - 1)], '\0'});
        }
        after(5000, "");
        assert_string_equal(after(1, "x"), "x");
    }
    buffer_free(&heard);
}

TEST(a_key_with_alt_means_nothing_and_spoils_no_other)
{
    static const char *const chords[] = {"\033d", "\033]", "\033P",  "\033[",
                                         "\033(", "\033_", "\033\r", "\033й"};
    for (size_t i = 0; i < COUNT_OF(chords); i++) {
        assert_string_equal(decode(chords[i]), "");
        assert_string_equal(after(50, "dq"), "d q");
    }
    assert_string_equal(decode("\033]dq"), "d q");
    decode("\033\t");
    assert_true(decoder.out_count == 1 && decoder.out[0].input.key == INPUT_BACK_TAB);
    decode("\033");
    assert_string_equal(after(30, "d"), "esc d");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mouse_encoding_gives_the_same_click),
        cmocka_unit_test(a_drag_is_a_press_moves_and_a_release),
        cmocka_unit_test(every_press_counts_and_a_lone_release_is_a_click),
        cmocka_unit_test(other_buttons_and_impossible_places_are_ignored),
        cmocka_unit_test(a_lone_escape_comes_after_a_short_wait),
        cmocka_unit_test(a_slow_link_may_split_a_sequence_anywhere),
        cmocka_unit_test(the_tail_of_a_sequence_is_never_typed_after_its_escape),
        cmocka_unit_test(half_a_sequence_is_given_up),
        cmocka_unit_test(keys_come_in_every_spelling),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(stray_bytes_eat_no_keys),
        cmocka_unit_test(a_paste_is_one_harmless_text),
        cmocka_unit_test(a_pause_recovers_from_any_noise),
        cmocka_unit_test(a_key_with_alt_means_nothing_and_spoils_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
