/* From the launcher to a level's code, in the real program: by keys alone, and by clicks alone. */
#include "term/player.h"

#include <string.h>

static const struct pty_setup usual;

/* Reads the code off what the program printed when it ended, and returns the level in it. */
static const char *shared_level(struct pty *pty)
{
    pty_send(pty, "q");
    player_wait_for_exit(pty);
    player_check_restored(pty);
    const char *code = "";
    for (const char *at = buffer_text(&pty->output.bytes); (at = strstr(at, "troika1")) != NULL;
         at++) {
        code = at;
    }
    assert_contains(code, "troika1");
    const char *level = sandbox_run("\"$TROIKA\" share %.*s", (int)strcspn(code, "\r\n"), code);
    pty_close(pty);
    assert_non_null(level);
    return level;
}

TEST(a_cards_puzzle_is_made_proved_played_and_shared_by_keys)
{
    player_prepare();
    struct pty *pty = player_start("--animation off", usual, "Cards");
    player_type(pty, "\r", "Editor");
    player_type(pty, "kkkkkk", "▸ Editor");
    player_type(pty, "\r", "New puzzle");
    player_type(pty, " ", "par 5, 10 solutions");
    player_type(pty, "l ++j ++", "par 5, 1 solution");
    player_type(pty, "\t", "Reach the door");
    player_type(pty, "jslld", "Solved");
    player_type(pty, "\t", "Paint");
    player_type(pty, "c", "troika1");
    const char *level = shared_level(pty);
    assert_contains(level, "par = 5");
    assert_contains(level, "-3");
    assert_null(sandbox_run("ls \"$SANDBOX\"/data/cards.* 2>/dev/null"));
}

TEST(a_detour_puzzle_is_made_and_saved_by_clicks)
{
    player_prepare();
    struct pty *pty = player_start("--animation off", usual, "Units");
    player_click(pty, "Units");
    player_click(pty, "menu");
    player_click(pty, "Editor");
    player_click(pty, "New detour puzzle");
    player_see(pty, "✓ par");
    player_click(pty, "Water");
    pty_click(pty, 0, (struct point){50, 11});
    player_see(pty, "Untitled*");
    player_click(pty, "Play");
    player_see(pty, "leads back");
    player_click(pty, "Esc edit");
    player_click(pty, "Save");
    player_click(pty, "OK");
    player_see(pty, "Saved as level-1");
    player_click(pty, "Code");
    player_see(pty, "troika1");
    assert_contains(shared_level(pty), "~");
    assert_contains(
        sandbox_run("\"$TROIKA\" check --strict \"$SANDBOX/data/levels/units/level-1.ini\""),
        "par");
}

TEST(a_dropped_line_loses_no_edit_of_a_hexed_room)
{
    player_prepare();
    struct pty *pty = player_start("edit hexed new/room", usual, "planner wins 100%");
    player_type(pty, "jjllb", "Brushes");
    player_type(pty, "butcher\r", "Paint");
    player_type(pty, " ", "Untitled*");
    pty_hang_up(pty);
    assert_true(pty_wait_for_end(pty));
    pty_close(pty);
    assert_contains(sandbox_run("echo cell 2 2 | " TROIKA_COMMAND " edit hexed --plain"),
                    "Butcher");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cards_puzzle_is_made_proved_played_and_shared_by_keys),
        cmocka_unit_test(a_detour_puzzle_is_made_and_saved_by_clicks),
        cmocka_unit_test(a_dropped_line_loses_no_edit_of_a_hexed_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
