/* The real program on terminals of every kind. */
#include "game/memory.h"
#include "term/builtin.h"
#include "term/player.h"

#include <string.h>

static const struct pty_setup usual;

static struct pty *drill_with(const char *const *environment)
{
    return player_drill((struct pty_setup){.environment = environment});
}

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text < 0x7F) {
        text++;
    }
    return *text == '\0';
}

TEST(drags_and_the_wide_encoding_are_asked_for_whatever_the_entry_says)
{
    static const char *const types[] = {"TERM=xterm", "TERM=screen", "TERM=tmux-256color",
                                        "TERM=rxvt"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        struct pty *pty =
            player_drill((struct pty_setup){.width = 600, .environment = WORDS(types[i])});
        const bool *modes = pty->screen.modes;
        assert_true(modes[MODE_CLICKS] && modes[MODE_DRAGS] && modes[MODE_SGR_MOUSE]);
        assert_true(player_see(pty, "+16").x > 223);
        player_click(pty, "+16");
        player_see(pty, "111");
        player_finish(pty);
    }
}

TEST(an_old_mouse_report_is_a_click)
{
    struct pty *pty = player_drill(usual);
    const struct point at = player_see(pty, "+16");
    player_type(pty, (char[]){'\033', '[', 'M', ' ', (char)(at.x + 33), (char)(at.y + 33), 0},
                "111");
    player_finish(pty);
}

TEST(without_a_mouse_none_is_asked_for_and_reports_do_nothing)
{
    for (int vt100 = 0; vt100 <= 1; vt100++) {
        player_prepare();
        struct pty *pty = player_start(
            vt100 ? DRILL : DRILL " --no-mouse",
            (struct pty_setup){.environment = WORDS(vt100 ? "TERM=vt100" : "TERM=xterm")}, "+16");
        assert_false(pty->screen.modes[MODE_CLICKS]);
        player_click(pty, "+16");
        player_finish(pty);
        assert_contains(player_saved_state("cards"), "\"score\":0,");
    }
}

TEST(escape_needs_no_second_key_and_half_a_sequence_blocks_nothing)
{
    struct pty *pty = player_drill(usual);
    player_type(pty, "\033", "Resume");
    pty_send(pty, "\033");
    player_see_no(pty, "Resume");
    pty_send(pty, "\033[<0;1");
    pty_resize(pty, 100, 30);
    player_see(pty, "+16");
    player_type(pty, "\033OC", "111");
    player_finish(pty);
}

TEST(a_russian_keyboard_plays_and_quits)
{
    struct pty *pty = player_drill(usual);
    player_type(pty, "\xE9в", "111");
    pty_send(pty, "й");
    player_wait_for_exit(pty);
    pty_close(pty);
}

TEST(a_paste_plays_nothing_and_control_s_freezes_nothing)
{
    struct pty *pty = player_drill(usual);
    assert_true(pty->screen.modes[MODE_PASTE]);
    player_type(pty, "\033[200~adadq\003\032\033[201~\023d", "111");
    player_finish(pty);
    assert_contains(player_saved_state("cards"), "\"score\":111,");
}

TEST(the_real_size_wins_and_is_followed)
{
    struct pty *pty = drill_with(WORDS("LINES=50", "COLUMNS=20"));
    assert_int_equal(player_see(pty, "help").y, 23);
    pty_resize(pty, 160, 48);
    assert_int_equal(player_see(pty, "help").y, 47);
    pty_resize(pty, 20, 6);
    player_see(pty, "small");
    /* The game waits. Ctrl-L shows when the key before it has been read. */
    pty_resize(pty, 20, 6);
    player_type(pty, "a\014", "small");
    pty_resize(pty, 1, 1);
    pty_settle(pty, 50 * MILLISECOND);
    pty_resize(pty, 40, 16);
    player_click(pty, "+16");
    player_see(pty, "111");
    player_finish(pty);
    assert_contains(player_saved_state("cards"), "\"score\":111,");
}

TEST(any_unknown_type_is_taken_for_an_xterm)
{
    static const char *const types[] = {"TERM=xterm-not-invented-yet", "TERM=unknown",
                                        "TERM=../%n /"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        struct pty *pty = drill_with(WORDS(types[i]));
        player_click(pty, "+16");
        player_see(pty, "111");
        player_finish(pty);
    }
}

TEST(a_known_type_that_states_no_size_is_still_itself)
{
    struct pty *pty = drill_with(WORDS("TERM=linux"));
    assert_null(strstr(buffer_text(&pty->output.bytes), "8;5;"));
    player_type(pty, "d", "111");
    player_finish(pty);
}

TEST(the_built_in_description_has_colours_and_a_mouse)
{
    struct buffer variable = {0};
    buffer_add(&variable, "TERMINFO=");
    builtin_describe(&variable);
    struct pty *pty = drill_with(WORDS("TERM=" BUILTIN_NAME, buffer_text(&variable)));
    const struct point at = player_see(pty, "+16");
    assert_in_range(emulator_cell(&pty->screen, at.x, at.y)->foreground, 0, 7);
    assert_null(strstr(buffer_text(&pty->output.bytes), "8;5;")); /* so it was not the fallback */
    pty_click(pty, 0, at);
    player_see(pty, "111");
    player_finish(pty);
    buffer_free(&variable);
}

TEST(without_a_usable_terminal_a_game_is_played_in_lines)
{
    static const char *const types[] = {"TERM", "TERM=", "TERM=dumb"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        player_prepare();
        struct pty *pty =
            player_start(DRILL, (struct pty_setup){.environment = WORDS(types[i])}, "ssh -t");
        player_type(pty, "move right\n", "111");
        pty_send(pty, "quit\n");
        player_wait_for_exit(pty);
        assert_null(strchr(buffer_text(&pty->output.bytes), '\033'));
        pty_close(pty);
    }
    const char *said = sandbox_run("echo move right | %s %s 2>&1", TROIKA_COMMAND, DRILL);
    assert_contains(said, "ssh -t");
    assert_contains(said, "111");
    assert_contains(sandbox_run("! %s 2>&1 </dev/null", TROIKA_COMMAND), "ssh -t");
}

TEST(a_missing_locale_costs_no_glyphs)
{
    static const char *const variables[] = {"LC_TIME=xx_YY.UTF-8", "LC_CTYPE=UTF-8",
                                            "LANG=xx_YY.utf8", "LC_ALL=xx_YY.UTF-8@latin"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        struct pty *pty = drill_with(WORDS(variables[i]));
        player_see(pty, "─");
        player_finish(pty);
    }
}

TEST(the_c_locale_gets_ascii_without_repeats_but_russian_stays_russian)
{
    struct pty *pty = drill_with(WORDS("LANG=C"));
    assert_true(is_ascii(buffer_text(&pty->output.bytes)));
    assert_int_equal(pty->screen.repeats, 0);
    player_finish(pty);
    player_finish(player_start("cards --continue --lang ru",
                               (struct pty_setup){.environment = WORDS("LANG=C")}, "Рекорд"));
    player_finish(player_start("cards --continue",
                               (struct pty_setup){.environment = WORDS("LANG=ru_RU.UTF-8")},
                               "Рекорд"));
}

/* Both colours of every visible character are in the range, so the terminal's own never show. */
static void check_colours(struct pty *pty, int32_t least, int32_t most)
{
    for (int32_t i = 0; i < pty->screen.width * pty->screen.height; i++) {
        const struct glyph *cell = &pty->screen.cells[i];
        assert_true(cell->background >= least && cell->background <= most);
        if (cell->character != ' ') {
            assert_true(cell->foreground >= least && cell->foreground <= most);
        }
    }
}

TEST(each_depth_of_colour_gets_its_own_palette)
{
    static const struct {
        const char *capabilities; /* over xterm-256color */
        const char *variable;
        int32_t least;
        int32_t most;
    } depths[] = {
        {"colors@, setaf@, setab@", "NO_COLOR=", EMULATOR_DEFAULT, EMULATOR_DEFAULT},
        {"colors#256", "NO_COLOR=1", EMULATOR_DEFAULT, EMULATOR_DEFAULT},
        {"colors#8, pairs#64, bce@", "NO_COLOR=", 0, 7},
        {"colors#16, pairs#256", "NO_COLOR=", 0, 15},
        {"colors#88, pairs#7744", "NO_COLOR=", 0, 87},
        {"colors#256", "NO_COLOR=", 0, 255},
        {"RGB, colors#0x1000000, ccc@, initc@, "
         "setaf=\\E[38:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%dm, "
         "setab=\\E[48:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%dm",
         "NO_COLOR=", EMULATOR_DIRECT, EMULATOR_DIRECT + 0xFFFFFF},
    };
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        player_prepare();
        assert_non_null(sandbox_run("printf '%%s\\n' 'trial|a test,' ' %s, use=xterm-256color,' | "
                                    "tic -x -o \"$SANDBOX/.terminfo\" -",
                                    depths[i].capabilities));
        struct pty *pty = player_shell(
            "TERMINFO=$SANDBOX/.terminfo exec " TROIKA_COMMAND " " DRILL,
            (struct pty_setup){.environment = WORDS("TERM=trial", depths[i].variable)});
        player_see(pty, "help");
        player_type(pty, "w", "111");
        const struct point at = player_see(pty, "+16");
        const int32_t green = emulator_cell(&pty->screen, at.x, at.y)->foreground;
        if (green >= EMULATOR_DIRECT) {
            assert_true((green >> 8 & 0xFF) > (green & 0xFF) &&
                        (green >> 8 & 0xFF) > (green >> 16 & 0xFF));
        }
        check_colours(pty, depths[i].least, depths[i].most);
        player_finish(pty);
    }
}

TEST(wide_symbols_are_noticed_and_given_up)
{
    player_prepare();
    struct pty *pty = player_start(DRILL, (struct pty_setup){.wide_symbols = true}, "+--");
    player_type(pty, "d", "111");
    assert_true(is_ascii(emulator_text(&pty->screen)));
    player_finish(pty);
}

TEST(a_huge_window_is_drawn_whole_with_or_without_coloured_erasing)
{
    static const char *const types[] = {"TERM=xterm-256color", "TERM=screen-256color"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        player_prepare();
        const struct pty_setup huge = {.width = 700, .height = 200, .environment = WORDS(types[i])};
        struct pty *pty = player_start("units --new --seed 1 --level cave", huge, "help");
        assert_int_equal(player_see(pty, "help").y, 199);
        player_finish(pty);
    }
}

TEST(frames_are_skipped_while_the_terminal_is_behind_and_the_last_is_drawn)
{
    player_prepare();
    struct pty *pty = player_start(DRILL " --animation full", usual, "help");
    pty_settle(pty, 300 * MILLISECOND);
    pty->mute = true;
    const size_t asked = pty->screen.requests;
    const size_t before = pty->output.bytes.length;
    for (int i = 0; i < 8; i++) {
        pty_send(pty, i % 2 == 0 ? "d" : "a");
        pty_pass(pty, 80 * MILLISECOND);
    }
    const char *output = buffer_text(&pty->output.bytes);
    const char *last_frame = output + before;
    for (size_t i = asked + 1; i < pty->screen.requests; i++) {
        last_frame = strstr(last_frame, "\033[6n") + 1;
    }
    assert_in_range(last_frame - (output + before), 0, 1600);

    pty->mute = false;
    for (size_t i = asked; i < pty->screen.requests; i++) {
        pty_send(pty, "\033[1;1R");
    }
    player_see(pty, "888");
    player_finish(pty);
}

TEST(a_terminal_that_never_answers_still_plays)
{
    struct pty *pty = player_drill((struct pty_setup){.mute = true});
    player_type(pty, "d", "111");
    player_type(pty, "a", "222");
    player_finish(pty);
}

TEST(no_answer_is_left_for_the_shell_on_a_slow_link)
{
    player_prepare();
    struct pty *pty =
        player_shell(TROIKA_COMMAND " " DRILL "; echo prompt; read line; echo \"[$line]\"",
                     (struct pty_setup){.slow = true, .width = 40, .height = 16});
    player_see(pty, "+16");
    player_type(pty, "d", "111");
    player_type(pty, "aq", "prompt");
    player_type(pty, "typed\n", "[typed]");
    player_wait_for_exit(pty);
    pty_close(pty);
}

TEST(waiting_for_a_key_costs_nothing)
{
    struct pty *pty = player_drill(usual);
    int64_t switches = -1;
    size_t bytes = 0;
    /* A pending save may wake it once, so look for one calm spell longer than any timer. */
    for (int spell = 0; switches != pty_statistic(pty, "voluntary_ctxt_switches:"); spell++) {
        assert_in_range(spell, 0, 3);
        switches = pty_statistic(pty, "voluntary_ctxt_switches:");
        bytes = pty->output.bytes.length;
        pty_pass(pty, 1100 * MILLISECOND);
    }
    assert_true(switches < 0 || pty->output.bytes.length == bytes);
    player_finish(pty);
}

TEST(the_wheel_sends_no_arrows_and_the_picture_is_gone_after_the_end)
{
    struct pty *pty = player_drill((struct pty_setup){0});
    assert_contains(pty->output.bytes.bytes, "\033[?1007s\033[?1007l");
    const size_t before = pty->output.bytes.length;
    pty_send(pty, "q");
    player_wait_for_exit(pty);
    assert_contains(pty->output.bytes.bytes + before, "\033[?1007r");
    /* As GNU screen and mosh do, this terminal ignores the switch back to the first screen. */
    struct emulator single;
    emulator_open(&single, 80, 24);
    emulator_feed(&single, pty->output.bytes.bytes,
                  (size_t)(strstr(pty->output.bytes.bytes + before, "\033[?1049l") -
                           pty->output.bytes.bytes));
    assert_null(strstr(emulator_text(&single), "Score"));
    assert_true(point_equal(single.cursor, (struct point){0, 0}));
    emulator_close(&single);
    pty_close(pty);
}

TEST(the_cursor_rests_on_the_chosen_row_and_the_keypad_moves_it)
{
    player_prepare();
    struct pty *pty = player_start("cards", (struct pty_setup){0}, "Start");
    const int32_t start = player_see(pty, "▸ Start").y;
    assert_true(pty_settle(pty, SECOND / 2));
    assert_int_equal(pty->screen.cursor.y, start);
    pty_send(pty, "2");
    player_see_no(pty, "▸ Start");
    assert_true(pty_settle(pty, SECOND / 2));
    assert_true(point_equal(pty->screen.cursor, player_see(pty, "▸")));
    player_finish(pty);
}

TEST(the_linux_console_gets_ascii_and_a_theme_that_is_asked_for_gets_colour)
{
    struct pty *pty = player_drill((struct pty_setup){.environment = WORDS("TERM=linux")});
    assert_null(strstr(emulator_text(&pty->screen), "♥"));
    pty_close(pty);
    pty = player_start(DRILL " --theme light",
                       (struct pty_setup){.environment = WORDS("NO_COLOR=1")}, "Score");
    assert_contains(pty->output.bytes.bytes, "48;5;");
    player_finish(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drags_and_the_wide_encoding_are_asked_for_whatever_the_entry_says),
        cmocka_unit_test(an_old_mouse_report_is_a_click),
        cmocka_unit_test(without_a_mouse_none_is_asked_for_and_reports_do_nothing),
        cmocka_unit_test(escape_needs_no_second_key_and_half_a_sequence_blocks_nothing),
        cmocka_unit_test(a_russian_keyboard_plays_and_quits),
        cmocka_unit_test(a_paste_plays_nothing_and_control_s_freezes_nothing),
        cmocka_unit_test(the_real_size_wins_and_is_followed),
        cmocka_unit_test(any_unknown_type_is_taken_for_an_xterm),
        cmocka_unit_test(a_known_type_that_states_no_size_is_still_itself),
        cmocka_unit_test(the_built_in_description_has_colours_and_a_mouse),
        cmocka_unit_test(without_a_usable_terminal_a_game_is_played_in_lines),
        cmocka_unit_test(a_missing_locale_costs_no_glyphs),
        cmocka_unit_test(the_c_locale_gets_ascii_without_repeats_but_russian_stays_russian),
        cmocka_unit_test(each_depth_of_colour_gets_its_own_palette),
        cmocka_unit_test(wide_symbols_are_noticed_and_given_up),
        cmocka_unit_test(a_huge_window_is_drawn_whole_with_or_without_coloured_erasing),
        cmocka_unit_test(frames_are_skipped_while_the_terminal_is_behind_and_the_last_is_drawn),
        cmocka_unit_test(a_terminal_that_never_answers_still_plays),
        cmocka_unit_test(no_answer_is_left_for_the_shell_on_a_slow_link),
        cmocka_unit_test(waiting_for_a_key_costs_nothing),
        cmocka_unit_test(the_wheel_sends_no_arrows_and_the_picture_is_gone_after_the_end),
        cmocka_unit_test(the_cursor_rests_on_the_chosen_row_and_the_keypad_moves_it),
        cmocka_unit_test(the_linux_console_gets_ascii_and_a_theme_that_is_asked_for_gets_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
