/* The real program with a home that is no good, endless input, a full disk and any locale. */
#include "cli/console.h"
#include "game/memory.h"
#include "store/desk.h"
#include "support/test.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect_play_with_one_warning(const char *setting, const char *cause, const char *ending)
{
    const char *out = sandbox_run(
        "printf 'w\\ns\\n' | (%s; \"$TROIKA\" cards --plain --seed 1; echo status $?) 2>&1",
        setting);
    assert_non_null(out);
    assert_contains(out, "Score 2");
    assert_contains(out, cause);
    assert_int_equal(console_count(out, "Warning"), 1);
    assert_contains(out, ending);
}

TEST(play_goes_on_without_a_home_or_room_in_it)
{
    sandbox_renew();
    expect_play_with_one_warning("unset HOME", "nowhere to save", "status 0");
    expect_play_with_one_warning("HOME=/dev/null", "not a directory", "status 0");
    expect_play_with_one_warning("HOME=$SANDBOX; ulimit -f 0", "The last moves were not saved.",
                                 "status 1");
    assert_int_equal(desk_count(".local/state/troika/*.tmp"), 0);
    assert_non_null(sandbox_run("HOME=$SANDBOX/new/home \"$TROIKA\" cards --plain </dev/null"));
    assert_int_equal(desk_count("new/home/.local/state/troika/cards.save"), 1);
}

static bool resumes_with_a_warning(void)
{
    /* Root may write anywhere, so it becomes somebody who may not. */
    const struct passwd *nobody = getpwnam("nobody");
    if (geteuid() == 0 && (nobody == NULL || setuid(nobody->pw_uid) != 0)) {
        return false;
    }
    const struct console console = console_run("cards --json --data-dir @", "move down\n");
    return console.status == CLI_SUCCESS && strstr(console.out, "\"score\":2,") != NULL &&
           strstr(console.err, "permission is denied") != NULL;
}

TEST(a_read_only_home_is_still_read)
{
    sandbox_renew();
    console_ok("cards --json --data-dir @ --seed 1", "move up\n");
    assert_non_null(sandbox_run("chmod -R a+rX,a-w $SANDBOX"));
    const pid_t child = fork();
    if (child == 0) {
        _exit(resumes_with_a_warning() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_non_null(sandbox_run("chmod -R u+w $SANDBOX"));
    assert_int_equal(status, 0);
    assert_contains(console_ok("cards --json --continue --data-dir @", ""), "\"score\":1,");
}

/* A sanitizer needs terabytes of address space, and is slow. Elsewhere: 1 GiB and one second. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS ""
#elif defined(__has_feature)
#define CAPS (__has_feature(address_sanitizer) ? "" : "ulimit -v 1048576; ulimit -t 1;")
#else
#define CAPS "ulimit -v 1048576; ulimit -t 1;"
#endif

TEST(input_past_a_limit_is_refused_by_name_within_the_caps)
{
    static const char *const cases[][3] = {
        {":", "check /dev/zero", "16 MiB"},
        {"yes '[cards]'", "cards --json --level /dev/stdin", "16 MiB"},
        {":", "replay $SANDBOX/huge --verify", "16 MiB"},
        {":", "units --json --level $SANDBOX", "directory"},
        {":", "check $SANDBOX/fifo", "nothing is writing"},
        {"head -c 70000 /dev/zero | tr '\\0' a", "check /dev/stdin", "64 KiB"},
        {"cat /dev/zero", "cards --json", "64 KiB"},
        {"printf '[cards]\\n[board]\\n@ ? ? ? ? ? ? ?\\n'", "check /dev/stdin", "7"},
        {"printf '[cards]\\n[board]\\n@ +10000\\n? ?\\n'", "check /dev/stdin", "9999"},
        {":", "check $SANDBOX/a.map", "2048"},
        {"printf '[units]\\n[board]\\n'; yes UUUUU | head -2001", "check /dev/stdin", "10000"},
        {":", "map --size 259", "252"},
    };
    sandbox_renew();
    desk_put("huge", "");
    assert_int_equal(truncate(desk_path("huge"), INI_FILE_LIMIT + 1), 0);
    assert_int_equal(mkfifo(desk_path("fifo"), S_IRUSR | S_IWUSR), 0);
    desk_put("a.map", "height 2049\nwidth 9\nmap\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = sandbox_run(
            "(%s) 2>/dev/null | (%s \"$TROIKA\" %s 2>&1 >/dev/null; echo \"status $?\")",
            cases[i][0], CAPS, cases[i][1]);
        assert_contains(out, cases[i][2]);
        assert_contains(out, strncmp(cases[i][1], "map", 3) == 0 ? "status 2\n" : "status 1\n");
    }
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    sandbox_renew();
    assert_contains(sandbox_run("\"$TROIKA\" cards --json </dev/null 2>&1 >/dev/full; echo $?"),
                    "the disk is full\n1");
}

TEST(the_language_follows_the_environment_where_it_can_be_read)
{
    static const char *const cases[][2] = {
        {"LANG=ru_RU.UTF-8", "Карты"},
        {"LANG=ru_RU.KOI8-R", "Cards"},
        {"LANG=ru_RU.CP1251 LANGUAGE=ru", "Cards"},
        {"LANG=ru_RU.KOI8-R LC_CTYPE=C.UTF-8", "Карты"},
        {"LANG=en_US.UTF-8 LANGUAGE=uk:ru:en", "Карты"},
        {"LANG=ru_RU.UTF-8 LANGUAGE=en", "Cards"},
        {"LANG=ru_RU.UTF-8 LANGUAGE=de", "Карты"},
        {"LANG=C LANGUAGE=ru", "Cards"},
    };
    sandbox_renew();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(
            sandbox_run("env -u LC_CTYPE %s \"$TROIKA\" scores cards --data-dir $SANDBOX",
                        cases[i][0]),
            cases[i][1]);
    }
    assert_contains(
        sandbox_run("LANG=ru_RU.KOI8-R \"$TROIKA\" scores cards --lang ru --data-dir $SANDBOX"),
        "Карты");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_without_a_home_or_room_in_it),
        cmocka_unit_test(a_read_only_home_is_still_read),
        cmocka_unit_test(input_past_a_limit_is_refused_by_name_within_the_caps),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(the_language_follows_the_environment_where_it_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
