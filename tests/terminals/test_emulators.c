/* tmux and screen on our pty, and xterm under Xvfb with real clicks. */
#include "term/player.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { WIDE = 600, FONT_WIDTH = 6, FONT_HEIGHT = 13 };

#define FIELD "units --new --seed 1 --level \"$SANDBOX/field.ini\""

static void prepare(void)
{
    player_prepare();
    assert_non_null(sandbox_run("{ echo [units]; echo [board]; echo U........; "
                                "yes ......... | head -n 8; } >\"$SANDBOX/field.ini\""));
}

/* The multiplexer's command line ends where the program's begins. */
static struct pty *start_inside(const char *multiplexer, const char *arguments, int32_t width)
{
    struct buffer command = {0};
    prepare();
    buffer_format(&command, "export SCREENDIR=$SANDBOX/screens; exec %s %s %s", multiplexer,
                  TROIKA_COMMAND, arguments);
    struct pty *pty = player_shell(buffer_text(&command), (struct pty_setup){.width = width});
    buffer_free(&command);
    player_see(pty, "help");
    return pty;
}

static int count_pairs(const char *state, const char *name)
{
    int count = 0;
    assert_contains(state, name);
    for (const char *at = strstr(state, name) + strlen(name); *at != '"'; at++) {
        count += *at == '[';
    }
    return count;
}

static void check_one_mark_and_a_row_of_cubes(void)
{
    const char *state = player_saved_state("units");
    assert_int_equal(count_pairs(state, "\"marks\":["), 1);
    assert_in_range(count_pairs(state, "\"cubes\":["), 3, 9);
}

static void play_inside(const char *multiplexer)
{
    struct pty *pty = start_inside(multiplexer, DRILL, WIDE);
    assert_true(player_see(pty, "+16").x > 223);
    player_click(pty, "+16");
    player_see(pty, "111");
    player_type(pty, "\033[D", "222");
    pty_resize(pty, 60, 20);
    /* screen first shows the old frame, rewrapped; only the new one has cards this narrow. */
    player_see(pty, "│ +14 │");
    player_click(pty, "+14");
    player_see(pty, "333");
    /* screen holds a lone Esc back, from any program that uses the mouse, until the next key. */
    player_type(pty, "\033\033[B", "Resume");
    player_finish(pty);

    pty = start_inside(multiplexer, FIELD, 80);
    pty_click(pty, 2, (struct point){20, 6});
    pty_send(pty, "\033[<0;19;12M\033[<32;20;12M\033[<32;32;12M\033[<0;32;12m");
    player_type(pty, "g", "Gather: on");
    player_finish(pty);
    check_one_mark_and_a_row_of_cubes();
}

TEST(in_tmux)
{
    play_inside("tmux -u -f tests/terminals/tmux.conf -S \"$SANDBOX/tmux\" new-session");
}

TEST(in_screen)
{
    play_inside("screen -U -c tests/terminals/screenrc");
}

/* The pty that runs xterm.sh, and a copy of what the xterm is showing. */
static struct pty *desktop;

static struct pty *start_xterm(const char *arguments, int32_t width)
{
    struct buffer text = {0};
    prepare();
    assert_non_null(sandbox_run("mkfifo \"$SANDBOX/copy\""));
    buffer_format(&text, "%s/copy", sandbox_path());
    struct pty *copy = pty_watch(open(buffer_text(&text), O_RDWR), width, 24);
    buffer_clear(&text);
    buffer_format(&text, "exec sh tests/terminals/xterm.sh %d '%s %s'", width, TROIKA_COMMAND,
                  arguments);
    desktop = player_shell(buffer_text(&text), (struct pty_setup){0});
    buffer_free(&text);
    player_see(desktop, "ready");
    player_see(copy, "help");
    return copy;
}

static void point_and(struct point cell, const char *action)
{
    assert_non_null(sandbox_run("DISPLAY=:$(cat \"$SANDBOX/display\") xdotool mousemove %d %d %s",
                                cell.x * FONT_WIDTH + FONT_WIDTH / 2,
                                cell.y * FONT_HEIGHT + FONT_HEIGHT / 2, action));
}

static void quit_xterm(struct pty *copy)
{
    /* The display may be gone before xdotool is done. */
    point_and((struct point){1, 1}, "key q 2>/dev/null || true");
    player_wait_for_exit(desktop);
    pty_close(desktop);
    pty_close(copy);
}

TEST(in_xterm_past_column_223)
{
    struct pty *copy = start_xterm(DRILL, WIDE);
    const struct point at = player_see(copy, "+16");
    assert_true(at.x > 223);
    point_and(at, "click 1");
    player_see(copy, "111");
    point_and(at, "key Left");
    player_see(copy, "222");
    quit_xterm(copy);
}

TEST(in_xterm_with_the_right_button_and_a_drag)
{
    struct pty *copy = start_xterm(FIELD, 80);
    point_and((struct point){20, 6}, "click 3");
    point_and((struct point){19, 11}, "mousedown 1");
    point_and((struct point){25, 11}, "");
    point_and((struct point){31, 11}, "mouseup 1");
    point_and(player_see(copy, "Gather: off"), "click 1");
    player_see(copy, "Gather: on");
    quit_xterm(copy);
    check_one_mark_and_a_row_of_cubes();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_tmux),
        cmocka_unit_test(in_screen),
        cmocka_unit_test(in_xterm_past_column_223),
        cmocka_unit_test(in_xterm_with_the_right_button_and_a_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
