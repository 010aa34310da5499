/* The real program, visited without sshd. */
#include "game/format/code.h"
#include "game/memory.h"
#include "host/asking.h"
#include "host/data/accounts/links.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct pty_setup usual;

static int prepare(void **unused)
{
    (void)unused;
    sandpit_prepare();
    return sandbox_run(AS "ann name Ann && " AS "bob name Bob") == NULL;
}

TEST(a_new_key_may_look_but_needs_a_name_to_play)
{
    sandbox_run(
        "printf '[host]\\nname = Den\\ngreeting = 100%%%%s fun\\n' >\"$HOST_DIR/host.ini\"");
    assert_contains(ask(0, AS "eve </dev/null"), "Den\n100%s fun\n");
    assert_string_equal(ask(0, AS "eve who --json"), "{\"ok\":true,\"players\":[]}\n");
    assert_contains(ask(0, AS "eve scores hexed --json"), "\"board\":[]");
    assert_contains(ask(1, AS "eve cards --json"), "'name NAME'");
    assert_contains(ask(1, AS "eve submit --json"), "{\"ok\":false,\"message\":\"this key has no");
    assert_contains(ask(2, AS "eve scores chess --lang ru"), "здесь нет игры 'chess'");
}

TEST(a_mistake_in_host_ini_is_named_without_its_folder)
{
    sandpit_limit("visitor = 3");
    assert_memory_equal(ask(1, AS "ann who"), "host.ini:2:1: ", strlen("host.ini:2:1: "));
}

TEST(a_code_links_a_second_key_and_deleting_forgets_both)
{
    ask(0, AS "laptop link $(" AS "ann link | sed 's/.* //')");
    assert_string_equal(ask(0, AS "laptop name Anna"), "You are Anna.\n");
    assert_contains(ask(1, AS "ann delete"), "'delete Anna'");
    ask(1, AS "ann delete Bob");
    sandbox_expect_takeover();
    struct pty *visit = sandpit_visit("laptop cards --plain", usual);
    player_see(visit, "Type help");
    ask(0, AS "ann delete anna");
    see_off(visit, "being removed");
    assert_contains(ask(0, AS "laptop name"), "no name yet");
    assert_string_equal(ask(0, "ls \"$HOST_DIR/data/players\""), "2\n");
}

TEST(a_level_is_published_played_and_removed)
{
    sandbox_write("doom.ini", "[cards]\nname = \033[2JDoom\nhealth = 3\n[board]\n-9 -9\n+1 @\n");
    assert_contains(ask(0, AS "ann publish <doom.ini"), "cards --level shared/1");
    ask(0, "printf 'move left\\nmove up\\n' | " AS "bob cards --plain --level shared/1");
    assert_contains(ask(0, AS "ann scores cards --level shared/1"), "1. Bob");
    const char *list = ask(0, AS "bob shared --popular");
    assert_contains(list, "Doom, by Ann. Players: 1.");
    assert_null(strchr(list, '\033'));
    ask(1, AS "bob withdraw 1");
    ask(0, OPERATOR "remove-level 1");
    ask(1, AS "bob cards --plain --new --level shared/1");
}

TEST(plain_words_tell_of_watchers_and_cheers)
{
    struct pty *player = sandpit_visit("ann cards --plain --seed 7", usual);
    player_type(player, "move up\n", "Score 1");
    struct pty *watcher = sandpit_visit("eve watch ann", usual);
    player_see(watcher, "Score 1");
    assert_contains(ask(0, AS "bob who --json"), "{\"name\":\"Ann\",\"game\":\"cards\"");
    assert_contains(ask(0, AS "bob cheer ann 2"), "Sent to Ann");
    player_type(player, "move left\n", "Watching you: 1.");
    player_see(player, "Bob: ");
    player_see(watcher, "Score 2");
    ask(0, AS "ann watchers off");
    see_off(watcher, "Ann");
    ask(1, AS "bob watch ann");
    pty_close(player);
}

/* The watcher is held meanwhile, since they would leave on finding no player. */
TEST(a_daily_that_is_begun_under_a_watchers_eyes_stays_closed)
{
    struct pty *player = sandpit_visit("ann cards --plain --seed 7", usual);
    player_type(player, "move up\n", "Score 1");
    struct pty *watcher = sandpit_visit("bob watch ann", usual);
    player_see(watcher, "Score 1");
    kill(watcher->pid, SIGSTOP);
    pty_send(player, "quit\n");
    see_off(player, "");
    player = sandpit_visit("ann cards --plain --daily --new", usual);
    player_type(player, "move up\n", "Score 1");
    assert_contains(ask(1, AS "bob watch ann"), "this daily stays hidden");
    ask(0, "timeout 20 sh -c 'until grep -q gauntlet \"$HOST_DIR/data/players/1/cards.save\"; "
           "do sleep 0.01; done'");
    kill(watcher->pid, SIGCONT);
    player_see(watcher, "this daily stays hidden");
    assert_true(pty_wait_for_end(watcher));
    assert_null(strstr(emulator_text(&watcher->screen), "Gauntlet"));
    pty_close(watcher);
    pty_close(player);
    wait_for_visitors(0);
}

TEST(of_a_crowd_at_the_door_just_as_many_get_in_as_there_are_seats)
{
    struct pty *crowd[12];
    sandpit_limit("visitors = 3\nvisitors_per_key = 99");
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = player_shell("cat | " AS "ann submit; exit", usual);
    }
    size_t refused = 0;
    for (const int64_t end = pty_now() + PTY_PATIENCE; refused < 9 && pty_now() < end;) {
        refused = 0;
        for (size_t i = 0; i < COUNT_OF(crowd); i++) {
            pty_pump(crowd[i], pty_now() + MILLISECOND);
            refused += (size_t)count_in(emulator_text(&crowd[i]->screen), "limit of visitors (3)");
        }
    }
    assert_int_equal(refused, 9);
    wait_for_visitors(3);
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        pty_close(crowd[i]);
    }
    wait_for_visitors(0);
}

TEST(one_network_of_ipv6_is_one_address)
{
    sandpit_limit("visitors_per_address = 1");
    struct pty *visit = player_shell("ADDRESS=2001:db8::1 exec " AS "ann cards --plain", usual);
    player_see(visit, "Type help");
    ask(1, "ADDRESS=2001:db8::2:2 " AS "bob who");
    ask(0, "ADDRESS=2001:db8:0:1::1 " AS "bob who");
    pty_close(visit);
}

TEST(wrong_codes_are_counted_for_a_whole_network)
{
    ask(0, AS "ann link | sed 's/.* //' >code");
    for (int32_t i = 1; i <= LINK_GUESS_LIMIT; i++) {
        assert_contains(ask(1, "ADDRESS=2001:db8::%d " AS "eve link 22222-22222", i), "is wrong");
    }
    assert_contains(ask(1, "ADDRESS=2001:db8::f:f " AS "eve link $(cat code)"), "too many wrong");
    assert_contains(ask(0, "ADDRESS=2001:db8:1::1 " AS "eve link $(cat code)"), "You are Ann");
}

/* Its text is no level, so any other refusal would come from having unpacked it. */
TEST(a_code_that_stands_for_too_much_is_refused_unread)
{
    struct buffer text = {0};
    struct buffer code = {0};
    buffer_format(&text, "%*s", (64 + 2) * 1024 + 1, "?");
    code_write(&text, &code);
    sandpit_limit("largest_field = 32");
    assert_contains(ask(1, AS "ann units --json --level %s", code.bytes), "this host, 66 KiB");
    assert_contains(ask(1, AS "eve scores units --level %s", code.bytes), "this host, 66 KiB");
    assert_contains(ask(1, "yes | " AS "ann publish"), "the limit of 64 KB");
    sandpit_limit("largest_field = 33");
    assert_null(strstr(ask(1, AS "ann units --json --level %s", code.bytes), "this host"));
    buffer_free(&code);
    buffer_free(&text);
}

TEST(an_export_opens_at_home_and_overwrites_nothing)
{
    ask(0, "echo move up | " AS "ann cards --json --seed 7 && " AS "ann export >mine.tar");
    struct pty *home = player_shell(
        "cd \"$SANDBOX\" && mkdir own && HOME=$PWD/own exec \"$TROIKA\" mine.tar", usual);
    player_see(home, "[ Settings ]");
    player_type(home, "\r", "Continue");
    kill(home->pid, SIGTERM);
    see_off(home, "");
    assert_string_equal(ask(0, "find own -type f"), "");
    assert_contains(ask(0, "echo move left | \"$TROIKA\" cards --json --data-dir mine-*"),
                    "\"moves\":2,");
    assert_contains(ask(0, "\"$TROIKA\" mine.tar --plain"), "--data-dir 'mine-2");
    assert_contains(ask(0, "\"$TROIKA\" mine.tar --json"), "\"data_dir\":\"mine-2");
    assert_contains(ask(0, "\"$TROIKA\" cards --json --data-dir mine-*"), "\"moves\":2,");
    assert_contains(ask(2, "\"$TROIKA\" mine.tar --data-dir own"), "does not go with an archive");
}

TEST(a_spoilt_or_foreign_archive_leaves_no_file)
{
    static const char *const makers[][2] = {
        {"head -c 1500 mine.tar", "cut short"},
        {"head -c -1024 mine.tar", "cut short"},
        {"sed s/cards.save/cards.sive/ mine.tar", "damaged"},
        {"tar -c troika-data drill.ini", "more than a player's"},
        {"tar -cP troika-data troika-data/../drill.ini", "more than a player's"},
        {"ln -s .. troika-data/up && tar -c troika-data", "more than a player's"},
    };
    ask(0, "echo move up | " AS "ann cards --json && " AS "ann export | tee mine.tar | tar -x");
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        ask(0, "mkdir -p in && (%s) >in/bad.tar", makers[i][0]);
        assert_contains(ask(1, "\"$TROIKA\" in/bad.tar --plain"), makers[i][1]);
        assert_string_equal(ask(0, "ls -A in"), "bad.tar\n");
    }
}

TEST(the_operator_is_told_what_is_wrong)
{
    assert_contains(ask(2, "\"$TROIKA_HOST\" status"), "status needs --dir");
    assert_contains(ask(1, "\"$TROIKA_HOST\" status --dir nowhere"), "there is no host here");
    assert_contains(ask(2, OPERATOR "serve --user root"), "without privileges");
    assert_contains(ask(2, OPERATOR "serve --port 65536"), "65535");
    assert_contains(ask(1, OPERATOR "backup nowhere/copy"), "nowhere/copy");
    ask(1, OPERATOR "ban Eve");
    ask(1, "test -e nowhere");
}

TEST(the_manual_has_every_command_and_limit)
{
    sandbox_run("rm \"$HOST_DIR/host.ini\"");
    const char *names = "{ " AS "ann help; \"$TROIKA_HOST\" --help; } | sed -n 's/^  "
                        "\\([a-z-]*\\)\\( .*\\)*$/\\1/p' | grep .;"
                        "sed -n 's/ =.*//p' \"$HOST_DIR/host.ini\"";
    assert_in_range(count_in(ask(0, "(%s) | tee names", names), "\n"), 36, 99);
    assert_string_equal(
        sandbox_run(
            "for name in $(cat \"$SANDBOX/names\"); do grep -Eq \"^\\.It.* (Cm|Ic) $name( |\\$)\" "
            "man/troika-host.8 || echo $name; done"),
        "");
}

TEST(a_missing_value_is_not_answered_with_a_file)
{
    const char *said = ask(2, AS "ann cards --level");
    assert_contains(said, "--level needs a value");
    assert_null(strstr(said, "FILE"));
    assert_contains(ask(2, AS "ann units --scen"), "--scen cannot be used on a host");
    assert_contains(ask(2, AS "ann cards --seed"), "--seed needs a value: N");
}

/* A watcher in lines looks for the player once a second, so the clock is seen to move on. */
TEST(a_new_name_holds_at_once_for_a_game_in_play_and_its_watcher)
{
    struct pty *player = sandpit_visit("ann cards --plain --seed 7", usual);
    player_type(player, "move up\n", "Score 1");
    struct pty *watcher = sandpit_visit("bob watch ann", usual);
    player_see(watcher, "Score 1");
    ask(0, AS "ann name Zoe && " AS "eve name Ann");
    const char *list = ask(0, AS "eve who");
    assert_contains(list, "Zoe: Cards");
    assert_null(strstr(list, "Ann"));
    assert_contains(ask(0, AS "bob cheer zoe 2"), "Sent to Zoe");
    for (const time_t renamed = time(NULL); time(NULL) == renamed;) {
        pty_pass(watcher, 10 * MILLISECOND);
    }
    player_type(player, "move left\n", "Score 2");
    player_see(watcher, "Score 2");
    ask(0, AS "ann watchers off");
    see_off(watcher, "Zoe does not want to be watched");
    pty_close(player);
}

TEST(the_operator_is_told_how_much_waits_for_a_broken_database)
{
    ask(0, "cd \"$HOST_DIR/data\" && yes | head -c 4096 >host.db");
    assert_null(strstr(ask(1, OPERATOR "status"), "outbox"));
    ask(0, "cd \"$HOST_DIR/data\" && mkdir outbox && cp host.db outbox/1.report && "
           "echo >outbox/2.report");
    assert_contains(ask(1, OPERATOR "status"),
                    "data/outbox (2, in 5 KB): the host's database has failed");
    assert_contains(ask(1, OPERATOR "xlog --lang ru"), "data/outbox (2, 5 КБ)");
}

int main(void)
{
#define ON_A_NEW_HOST(test) cmocka_unit_test_setup(test, prepare)
    const struct CMUnitTest tests[] = {
        ON_A_NEW_HOST(a_new_key_may_look_but_needs_a_name_to_play),
        ON_A_NEW_HOST(a_mistake_in_host_ini_is_named_without_its_folder),
        ON_A_NEW_HOST(a_code_links_a_second_key_and_deleting_forgets_both),
        ON_A_NEW_HOST(a_level_is_published_played_and_removed),
        ON_A_NEW_HOST(plain_words_tell_of_watchers_and_cheers),
        ON_A_NEW_HOST(a_new_name_holds_at_once_for_a_game_in_play_and_its_watcher),
        ON_A_NEW_HOST(a_daily_that_is_begun_under_a_watchers_eyes_stays_closed),
        ON_A_NEW_HOST(of_a_crowd_at_the_door_just_as_many_get_in_as_there_are_seats),
        ON_A_NEW_HOST(one_network_of_ipv6_is_one_address),
        ON_A_NEW_HOST(wrong_codes_are_counted_for_a_whole_network),
        ON_A_NEW_HOST(a_code_that_stands_for_too_much_is_refused_unread),
        ON_A_NEW_HOST(an_export_opens_at_home_and_overwrites_nothing),
        ON_A_NEW_HOST(a_spoilt_or_foreign_archive_leaves_no_file),
        ON_A_NEW_HOST(the_operator_is_told_what_is_wrong),
        ON_A_NEW_HOST(the_operator_is_told_how_much_waits_for_a_broken_database),
        ON_A_NEW_HOST(the_manual_has_every_command_and_limit),
        ON_A_NEW_HOST(a_missing_value_is_not_answered_with_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
