/* Who is here, who may watch, and cheers. */
#include "host/data/club.h"
#include "store/date.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static struct guest guest;

static bool find(const char *name, int64_t viewer)
{
    struct player player;
    return player_by_name(club_db, name, &player, &club_error) &&
           presence_find_game(club_db, &player, NULL, viewer, time(NULL), &guest, &club_error);
}

TEST(a_killed_process_leaves_no_ghost)
{
    club_renew();
    const pid_t child = fork();
    if (child == 0) {
        presence_enter(sandbox_path(), &(struct player){1, "ann"});
        raise(SIGSTOP);
    }
    waitpid(child, NULL, WUNTRACED);
    const bool was_here = presence_has_player(sandbox_path(), 1);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_true(was_here);
    assert_false(presence_has_player(sandbox_path(), 1));
}

TEST(the_list_follows_comings_and_goings)
{
    enum { COUNT = 40 };
    club_renew();
    struct presence *here[COUNT] = {0};
    struct guest_list list = {0};
    struct random random = random_stream(1, 1);
    uint64_t expected = 0;
    for (int32_t step = 0; step < 200; step++) {
        const int64_t i = (int64_t)(random_next(&random) % COUNT);
        presence_leave(here[i]);
        here[i] = here[i] == NULL ? presence_enter(sandbox_path(), &(struct player){i + 1}) : NULL;
        expected ^= 1ULL << i;
        presence_list(club_db, &list);
        uint64_t listed = 0;
        for (size_t k = 0; k < list.count; k++) {
            listed += 1ULL << (list.guests[k].player.id - 1);
        }
        assert_int_equal(listed, expected);
    }
    for (size_t i = 0; i < COUNT; i++) {
        presence_leave(here[i]);
    }
    free(list.guests);
}

TEST(a_player_sees_watchers_and_cheers_and_may_refuse_them)
{
    club_renew();
    struct player ann = club_join("ann");
    const struct player bob = club_join("bob");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    assert_refused(find("ann", bob.id), "not playing");
    struct session *session = club_begin(&visit, "classic", 1, 0);
    club_play(session, "greedy", 5);
    assert_true(find("ANN", bob.id));
    assert_int_equal(guest.score, session_status(session).score);
    struct presence *watcher = presence_enter(sandbox_path(), &bob);
    presence_watch(watcher, &guest);
    assert_int_equal(presence_audience(visit.presence).count, 1);
    assert_false(presence_cheer(watcher, PRESENCE_CHEER_COUNT, 100));
    assert_true(presence_cheer(watcher, 1, 100));
    assert_false(presence_cheer(watcher, 2, 99 + PRESENCE_CHEER_SECONDS));
    presence_leave(watcher);
    const struct audience audience = presence_audience(visit.presence);
    assert_int_equal(audience.count, 0);
    assert_string_equal(audience.cheer, "Nice move!");
    assert_string_equal(audience.cheerer, "bob");
    assert_null(presence_audience(visit.presence).cheer);
    club_begin(&visit, "gauntlet", 0, date_today());
    assert_refused(find("ann", bob.id), "stays hidden");
    assert_true(player_refuse_watchers(club_db, &ann, true, &club_error));
    assert_refused(find("ann", bob.id), "does not want");
    slot_leave(visit.slot);
    assert_int_equal(club_census().playing, 0);
    club_leave(&visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_process_leaves_no_ghost),
        cmocka_unit_test(the_list_follows_comings_and_goings),
        cmocka_unit_test(a_player_sees_watchers_and_cheers_and_may_refuse_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
