/* Two newcomers on the full screen, behind the host's own sshd. The tests build on each other. */
#include "game/memory.h"
#include "game/session.h"
#include "host/asking.h"
#include "store/date.h"

#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A screen that has just opened takes no input that might have been meant for the last. */
enum { ECHO_TIME = 450 * MILLISECOND };

static const struct pty_setup wide = {120, 36};
static const struct pty_setup small = {40, 16, .environment = WORDS("LANG=ru_RU.UTF-8")};
static struct pty *server;

static int open_host(void **unused)
{
    (void)unused;
    server = sandpit_serve();
    return server == NULL;
}

static int close_host(void **unused)
{
    (void)unused;
    return !sandpit_close(server);
}

/* Also what a failed test has left. */
static int empty_host(void **unused)
{
    (void)unused;
    pid_t visitors[8];
    for (size_t count = sandpit_visitors(visitors, 8); count > 0; count--) {
        kill(visitors[count - 1], SIGHUP);
    }
    return wait_for_visitors(0);
}

/* Only root's sshd can give a new terminal the group that it insists on. */
static void need_terminals(void)
{
    const struct group *wanted = getgrnam("tty");
    struct stat status;
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/0", (int)server->pid);
    assert_int_equal(stat(path, &status), 0);
    if (geteuid() != 0 && wanted != NULL && status.st_gid != wanted->gr_gid) {
        skip();
    }
}

static struct pty *arrive(const char *key_and_words, struct pty_setup setup, const char *text)
{
    struct pty *visit = sandpit_visit(key_and_words, setup);
    player_see(visit, text);
    return visit;
}

static void choose(struct pty *visit, const char *text)
{
    player_see(visit, text);
    pty_pass(visit, ECHO_TIME);
    player_click(visit, text);
}

static void lose_the_daily(struct pty *visit, const char *then)
{
    pty_pass(visit, ECHO_TIME);
    write_lost_game("moves", "gauntlet", session_daily_seed(date_today()), 0);
    pty_send(
        visit,
        ask(0, "sed 's/move //; s/up/k/; s/down/j/; s/left/h/; s/right/l/' moves | tr -d '\\n'"));
    player_see(visit, then);
}

TEST(without_a_terminal_the_commands_are_listed)
{
    assert_contains(ask(0, AS "ann"), "name [NAME]");
}

TEST(a_vast_window_is_used_only_in_part)
{
    need_terminals();
    struct pty *visit = sandpit_visit("ann", (struct pty_setup){900, 300});
    assert_int_equal(player_see(visit, "Enter accept").y, 119);
    pty_close(visit);
}

TEST(two_new_keys_pick_names_and_meet_on_the_dailys_board)
{
    need_terminals();
    struct pty *ann = arrive("ann", wide, "What is your name?");
    struct pty *bob = arrive("bob", small, "Как вас зовут?");
    player_type(ann, "Ann\r", "[ Boards ]");
    player_type(bob, "Боб\r", "[ Рейтинг ]");
    choose(ann, "4 Daily");
    player_see(ann, "Difficulty");
    lose_the_daily(ann, "Place 1 of 1");
    choose(bob, "4 Игра дня");
    player_see(bob, "Счёт");
    lose_the_daily(bob, "Игра окончена");

    choose(bob, "Рейтинг");
    choose(bob, "Ann");
    player_see(bob, "2 Боб");
    player_see(bob, "▸  1 Ann");
    player_type(bob, "\r", "Счёт 0");
    choose(ann, "[ Board");
    choose(ann, "Боб");
    player_see(ann, "▸  2 Боб");
    player_type(ann, "\r", "Difficulty");
    pty_close(bob);
    pty_close(ann);
}

TEST(they_watch_each_other_in_their_own_size_and_language)
{
    need_terminals();
    ask(0, AS "ann publish <drill.ini");
    struct pty *player = arrive("ann cards --new --level shared/1", wide, "+16");
    player_type(player, "d", "111");
    struct pty *watcher = sandpit_visit("bob", small);
    choose(watcher, "[ Смотреть ]");
    choose(watcher, "Ann");
    player_see(watcher, "Счёт 111");
    player_type(player, "a", "1 watcher");
    player_see(watcher, "Счёт 222");
    pty_close(watcher);
    pty_close(player);
    wait_for_visitors(0);

    player = arrive("bob cards --new --level shared/1", small, "+16");
    player_type(player, "d", "Счёт 111");
    watcher = sandpit_visit("ann", wide);
    choose(watcher, "Боб  ");
    player_see(watcher, "Difficulty");
    player_see(watcher, "5016");
    pty_close(watcher);
    pty_close(player);
}

/* A game's field, which at 80 by 24 stands left of its panel. */
struct picture {
    uint32_t characters[19][42];
};

static struct picture picture_of(struct pty *visit, int32_t top)
{
    struct picture picture;
    pty_pump(visit, pty_now() + MILLISECOND);
    for (int32_t y = 0; y < (int32_t)COUNT_OF(picture.characters); y++) {
        for (int32_t x = 0; x < (int32_t)COUNT_OF(*picture.characters); x++) {
            picture.characters[y][x] = emulator_cell(&visit->screen, x, top + y)->character;
        }
    }
    return picture;
}

/* Waits until the player's field is no longer `old`, and the watcher has the same. Returns that. */
static struct picture see_alike(struct pty *player, struct pty *watcher, struct picture old)
{
    const int32_t lower = watcher->screen.height - player->screen.height;
    for (const int64_t deadline = pty_now() + PTY_PATIENCE; pty_now() < deadline;) {
        const struct picture played = picture_of(player, 1);
        const struct picture seen = picture_of(watcher, 1 + lower);
        if (memcmp(&played, &old, sizeof old) != 0 && memcmp(&played, &seen, sizeof seen) == 0) {
            return played;
        }
    }
    fputs(emulator_text(&player->screen), stderr);
    fputs(emulator_text(&watcher->screen), stderr);
    fail_msg("the watcher does not see the player's move");
    return old;
}

TEST(a_late_watcher_of_hexed_or_units_sees_the_players_field_cell_for_cell)
{
    static const struct {
        const char *words;
        int32_t height; /* of the watcher, who has a header in Hexed too */
        const char *moves[2];
    } games[] = {
        {"ann hexed --new --seed 1", 25, {"s", "w"}},
        {"ann units --new --level puzzles/10-four-rooms",
         24,
         {"\033[<0;17;6M\033[<0;17;6m", "\033[<0;21;8M\033[<0;21;8m"}},
    };
    need_terminals();
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct pty *player = arrive(games[i].words, (struct pty_setup){0}, "Esc menu");
        struct pty *watcher = sandpit_visit("bob", (struct pty_setup){80, games[i].height});
        choose(watcher, "[ Watch ]");
        player_see(watcher, "Enter watch");
        pty_pass(player, ECHO_TIME);
        const struct picture start = picture_of(player, 1);
        pty_send(player, games[i].moves[0]);
        ask(0, "timeout 20 sh -c 'until grep -Eqs \"^(move|cube) \" "
               "\"$HOST_DIR\"/data/players/1/[hu]*.journal; do sleep 0.01; done'");
        player_click(watcher, "Ann");
        const struct picture joined = see_alike(player, watcher, start);
        pty_send(player, games[i].moves[1]);
        see_alike(player, watcher, joined);
        pty_close(watcher);
        pty_close(player);
        wait_for_visitors(0);
    }
}

TEST(a_second_login_takes_over_and_a_ban_gives_the_terminal_back)
{
    need_terminals();
    struct pty *hanging = arrive("ann cards --continue", wide, "222");
    kill(hanging->pid, SIGSTOP);
    struct pty *visit = sandpit_visit("ann cards --continue", wide);
    choose(visit, "Take over");
    player_see(visit, "222");
    pty_close(hanging);
    ask(0, OPERATOR "ban Ann");
    player_see(visit, "This key is banned");
    assert_true(pty_wait_for_end(visit));
    player_check_restored(visit);
    pty_close(visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_terminal_the_commands_are_listed),
        cmocka_unit_test_teardown(a_vast_window_is_used_only_in_part, empty_host),
        cmocka_unit_test_teardown(two_new_keys_pick_names_and_meet_on_the_dailys_board, empty_host),
        cmocka_unit_test_teardown(they_watch_each_other_in_their_own_size_and_language, empty_host),
        cmocka_unit_test_teardown(
            a_late_watcher_of_hexed_or_units_sees_the_players_field_cell_for_cell, empty_host),
        cmocka_unit_test_teardown(a_second_login_takes_over_and_a_ban_gives_the_terminal_back,
                                  empty_host),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
