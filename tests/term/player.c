#include "term/player.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>

void player_prepare(void)
{
    sandbox_renew();
    assert_non_null(sandbox_run("printf '%s' >\"$SANDBOX/drill.ini\"",
                                "[cards]\nname = Drill\nhealth = 5000\npoints_per_move = 111\n"
                                "points_per_level = 9999\n"
                                "[board]\n+1 -2 +3\n+14 @ +16\n-7 +8 -9\n"));
}

struct pty *player_shell(const char *command, struct pty_setup setup)
{
    return pty_start(WORDS("/bin/sh", "-c", command), setup);
}

struct pty *player_start(const char *arguments, struct pty_setup setup, const char *text)
{
    struct buffer command = {0};
    buffer_format(&command, "exec %s %s", TROIKA_COMMAND, arguments);
    struct pty *pty = player_shell(buffer_text(&command), setup);
    buffer_free(&command);
    player_see(pty, text);
    return pty;
}

struct pty *player_drill(struct pty_setup setup)
{
    player_prepare();
    struct pty *pty = player_start(DRILL, setup, "+16");
    player_see(pty, "help");
    return pty;
}

static void insist(struct pty *pty, bool holds, const char *what, const char *text)
{
    if (!holds) {
        fputs(emulator_text(&pty->screen), stderr);
        pty_hang_up(pty);
        fail_msg("%s%s", what, text);
    }
}

struct point player_see(struct pty *pty, const char *text)
{
    struct point at;
    insist(pty, pty_wait_for(pty, text, true), "the screen never showed ", text);
    emulator_find(&pty->screen, text, &at);
    return at;
}

void player_see_no(struct pty *pty, const char *text)
{
    insist(pty, pty_wait_for(pty, text, false), "the screen still shows ", text);
}

void player_type(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    player_see(pty, text);
}

void player_click(struct pty *pty, const char *text)
{
    pty_click(pty, 0, player_see(pty, text));
}

void player_wait_for_exit(struct pty *pty)
{
    insist(pty, pty_wait_for_end(pty), "the program did not end", "");
    insist(pty, pty->status == 0, "the program failed", "");
}

void player_check_restored(struct pty *pty)
{
    const bool *modes = pty->screen.modes;
    assert_true(modes[MODE_CURSOR] && modes[MODE_WRAP]);
    assert_false(modes[MODE_CLICKS] || modes[MODE_DRAGS] || modes[MODE_SGR_MOUSE]);
    assert_false(modes[MODE_ALTERNATE] || modes[MODE_PASTE]);
    assert_int_equal(pty->screen.pen.background, EMULATOR_DEFAULT);
    assert_int_equal(pty->screen.pen.attributes, 0);

    struct termios settings;
    assert_int_equal(tcgetattr(pty->master, &settings), 0);
    assert_int_equal(settings.c_lflag & (ECHO | ICANON | ISIG), ECHO | ICANON | ISIG);
    assert_int_equal(settings.c_iflag & (ICRNL | IXON), ICRNL | IXON);
    assert_int_equal(settings.c_oflag & OPOST, OPOST);
}

void player_finish(struct pty *pty)
{
    pty_send(pty, "q");
    player_wait_for_exit(pty);
    player_check_restored(pty);
    pty_close(pty);
}

const char *player_saved_state(const char *game)
{
    const char *line = sandbox_run("%s %s --json --continue </dev/null", TROIKA_COMMAND, game);
    assert_non_null(line);
    assert_contains(line, "\"state\":");
    return strstr(line, "\"state\":");
}
