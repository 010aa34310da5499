/* The three games in the real program, played by clicks. */
#include "game/memory.h"
#include "term/player.h"

#include <stdlib.h>
#include <string.h>

static const struct pty_setup usual;

TEST(cards_from_its_menu_to_game_over_and_restart)
{
    player_prepare();
    assert_non_null(
        sandbox_run("printf '[cards]\\nhealth = 10\\n[board]\\n? ? ?\\n? @ -77\\n? ? ?\\n'"
                    " >\"$SANDBOX/deadly.ini\""));
    struct pty *pty = player_start("cards --level \"$SANDBOX/deadly.ini\"", usual, "Record");
    player_click(pty, "Start");
    player_see(pty, "Difficulty");
    player_click(pty, "-77");
    player_see(pty, "Game over");
    player_click(pty, "Restart");
    player_see_no(pty, "Game over");
    player_see(pty, "-77");
    player_finish(pty);
    assert_contains(player_saved_state("cards"), "\"over\":false");
}

TEST(hexed_from_the_launcher_into_play)
{
    player_prepare();
    struct pty *pty = player_start("--animation off", usual, "Hexed");
    player_click(pty, "Hexed");
    player_click(pty, "New game");
    player_see(pty, "Gold");
    const struct point hero = player_see(pty, "@");
    pty_click(pty, 0, (struct point){hero.x, hero.y + 1});
    player_finish(pty);
    assert_contains(player_saved_state("hexed"), "\"clock\":2,");
}

TEST(units_from_its_menu_into_play)
{
    player_prepare();
    struct pty *pty = player_start("units --seed 1", usual, "Gather: off");
    player_click(pty, "menu");
    player_click(pty, "Resume");
    player_see_no(pty, "Resume");
    pty_click(pty, 0, (struct point){20, 10});
    pty_click(pty, 2, (struct point){32, 14});
    player_click(pty, "Gather: off");
    player_see(pty, "Gather: on");
    player_finish(pty);
    const char *state = player_saved_state("units");
    assert_contains(state, "\"cubes\":[[");
    assert_contains(state, "\"marks\":[[");
}

TEST(two_hundred_clicks_in_one_burst_all_count_in_order)
{
    player_prepare();
    struct pty *pty = player_start(DRILL " --animation full", usual, "help");
    pty_settle(pty, 300 * MILLISECOND);
    const struct point right = player_see(pty, "+16");
    const struct point middle = {(player_see(pty, "+14").x + right.x) / 2, right.y};
    struct buffer burst = {0};
    for (int i = 0; i < 200; i++) {
        pty_add_click(&burst, 0, i % 2 == 0 ? right : middle);
    }
    pty_send(pty, buffer_text(&burst));
    buffer_free(&burst);
    player_finish(pty);
    assert_contains(player_saved_state("cards"), "\"score\":22200,");
}

/* Leaving in the middle must give the state that the line protocol reaches with no break. */
TEST(quitting_and_hanging_up_resume_exactly)
{
    static const struct {
        const char *game;
        const char *keys;
        const char *commands;
    } plays[] = {
        {"cards", "da", "move right\\nmove left\\nmove right\\nmove left"},
        {"hexed", "da", "move right\\nmove left\\nmove right\\nmove left"},
    };
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        struct buffer arguments = {0};
        player_prepare();
        buffer_format(&arguments, "%s --seed 5 --new", plays[i].game);
        struct pty *pty = player_start(buffer_text(&arguments), usual, "help");
        pty_send(pty, plays[i].keys);
        player_finish(pty);

        buffer_clear(&arguments);
        buffer_format(&arguments, "%s --continue", plays[i].game);
        pty = player_start(buffer_text(&arguments), usual, "help");
        pty_send(pty, plays[i].keys);
        player_type(pty, "\033", "Resume");
        pty_hang_up(pty);
        player_wait_for_exit(pty);
        pty_close(pty);
        buffer_free(&arguments);

        char *saved = memory_copy_text(player_saved_state(plays[i].game));
        assert_contains(
            sandbox_run("printf '%s\\n' | \"$TROIKA\" %s --json --seed 5 --new | tail -n 1",
                        plays[i].commands, plays[i].game),
            saved);
        free(saved);
    }
}

/* Units moves by the clock, so the protocol is told how many ticks there were. */
TEST(units_resumes_exactly_after_a_hang_up)
{
    player_prepare();
    struct pty *pty = player_start("units --seed 5 --new", usual, "Gather: off");
    while (pty->screen.requests < 10) { /* frames */
        assert_true(pty_pump(pty, pty_now() + PTY_PATIENCE));
    }
    pty_hang_up(pty);
    player_wait_for_exit(pty);
    pty_close(pty);

    char *saved = memory_copy_text(player_saved_state("units"));
    assert_contains(saved, "\"tick\":");
    const long ticks = strtol(strchr(strstr(saved, "\"tick\":"), ':') + 1, NULL, 10);
    assert_true(ticks > 0);
    assert_contains(sandbox_run("echo tick %ld | \"$TROIKA\" units --json --seed 5 --new", ticks),
                    saved);
    free(saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_from_its_menu_to_game_over_and_restart),
        cmocka_unit_test(hexed_from_the_launcher_into_play),
        cmocka_unit_test(units_from_its_menu_into_play),
        cmocka_unit_test(two_hundred_clicks_in_one_burst_all_count_in_order),
        cmocka_unit_test(quitting_and_hanging_up_resume_exactly),
        cmocka_unit_test(units_resumes_exactly_after_a_hang_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
