/* What `troika check` and `troika map` print. */
#include "cli/console.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <string.h>

#define CHECK "cd \"$SANDBOX\" && \"$TROIKA\" check --data-dir data "
#define STATUS "; echo \"status $?\""

static void write_files(void)
{
    sandbox_renew();
    sandbox_write("bad.ini", "[crads]\nhealth = 0\n[card orc]\n[board\n@ ?\n?\n");
    sandbox_write("odd.ini", "[cards]\n[card orc]\n");
    sandbox_write("door.ini", "[cards]\ngoal = exit\n[board]\n@ .\n. door\n");
}

TEST(errors_and_warnings_come_together_in_order_of_line)
{
    write_files();
    assert_string_equal(
        sandbox_run(CHECK "bad.ini 2>&1 >/dev/null" STATUS),
        "bad.ini:1:1: unknown section [crads]; the nearest known one is [cards]\n"
        "bad.ini:2:10: health must be a whole number from 1 to 9999, not '0'\n"
        "bad.ini:3:1: warning: the card 'orc' is never dealt: put it on the [board], in the "
        "[deck] or in extras\n"
        "bad.ini:4:7: the section's name needs a closing ]\n"
        "bad.ini:6:1: cards in this row: 1; in the rows above: 2\n"
        "status 1\n");
    assert_contains(sandbox_run(CHECK "--lang ru bad.ini 2>&1" STATUS),
                    "bad.ini:3:1: предупреждение: карта «orc» никогда не сдаётся");
}

TEST(a_warning_fails_only_a_strict_check)
{
    write_files();
    assert_string_equal(sandbox_run(CHECK "odd.ini 2>/dev/null" STATUS), "odd.ini: ok\nstatus 0\n");
    assert_string_equal(sandbox_run(CHECK "--strict odd.ini door.ini 2>/dev/null" STATUS),
                        "door.ini: ok\ndoor.ini: par 2, 2 solutions: move down, move right\n"
                        "status 1\n");
}

TEST(json_is_a_line_a_file_and_nothing_else)
{
    write_files();
    assert_string_equal(
        sandbox_run(CHECK "--json door.ini gone odd.ini 2>&1" STATUS),
        "{\"file\":\"door.ini\",\"ok\":true,\"errors\":[],\"warnings\":[],\"par\":2,\"proved\":"
        "true,"
        "\"solution\":[\"move down\",\"move right\"],\"solutions\":2,\"counted\":true}\n"
        "{\"file\":\"gone\",\"ok\":false,\"errors\":[{\"line\":0,\"column\":0,\"cause\":\"there is "
        "no such file or directory\"}],\"warnings\":[]}\n"
        "{\"file\":\"odd.ini\",\"ok\":true,\"errors\":[],\"warnings\":[{\"line\":2,\"column\":1,"
        "\"cause\":\"the card 'orc' is never dealt: put it on the [board], in the [deck] or in "
        "extras\"}]}\nstatus 1\n");
}

TEST(a_legend_explains_every_glyph_of_a_floor)
{
    sandbox_renew();
    const char *out = console_ok("map --seed 3 --floor 2", "");
    const char *legend = strstr(out, "\n\n");
    assert_non_null(legend);
    for (const char *cell = strchr(out, '\n'); cell < legend; cell++) {
        if (*cell > ' ') {
            assert_contains(legend, ((char[]){' ', ' ', *cell, ' ', '\0'}));
        }
    }
    assert_contains(legend, "> Stairs down (exit)");
    assert_null(strstr(console_ok("map --seed 3 --json", ""), "Stairs"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_and_warnings_come_together_in_order_of_line),
        cmocka_unit_test(a_warning_fails_only_a_strict_check),
        cmocka_unit_test(json_is_a_line_a_file_and_nothing_else),
        cmocka_unit_test(a_legend_explains_every_glyph_of_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
