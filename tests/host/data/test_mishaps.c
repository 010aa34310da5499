/*
 * From a game's last move to its entry on the board, each call that changes the disk goes wrong in
 * turn, ours and SQLite's: the process is killed there, or the disk is full from there on.
 */
#include "host/data/club.h"
#include "host/data/db/sql.h"
#include "host/data/intake/outbox.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SQLITE_STRIDE = 5 }; /* its writes are many and alike */
enum { UNTOUCHED, HIT };

static atomic_int calls;
static atomic_int doomed_call; /* 0 for none */
static bool is_fatal;

static bool has_gone_wrong(void)
{
    errno = ENOSPC;
    return doomed_call != 0 && calls >= doomed_call;
}

static bool goes_wrong(void)
{
    calls += doomed_call != 0;
    if (is_fatal && has_gone_wrong()) {
        raise(SIGKILL);
    }
    return has_gone_wrong();
}

ssize_t __real_write(int descriptor, const void *bytes, size_t size);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size);
int __wrap_fsync(int descriptor);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_unlink(const char *path);

ssize_t __wrap_write(int descriptor, const void *bytes, size_t size)
{
    return goes_wrong() ? -1 : __real_write(descriptor, bytes, size);
}

int __wrap_fsync(int descriptor)
{
    (void)descriptor;
    return goes_wrong() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    return goes_wrong() ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return goes_wrong() ? -1 : __real_unlink(path);
}

static ssize_t write_for_sqlite(int descriptor, const void *bytes, size_t size, off_t offset)
{
    static atomic_int count;
    const bool fails = ++count % SQLITE_STRIDE == 0 ? goes_wrong() : has_gone_wrong();
    return fails ? -1 : pwrite(descriptor, bytes, size, offset);
}

/* In a child. Nothing goes wrong before the last move. */
static int finish_with_mishap(const struct player *player, int32_t call)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_for_sqlite);
    struct club_visit visit = club_arrive(player, &cards_rules, false);
    struct session *session = club_begin(&visit, CLUB_PUZZLE, 1, 0);
    play(session, "move right");
    slot_flush(visit.slot);
    doomed_call = call;
    play(session, "move right");
    club_leave(&visit);
    return calls >= call ? HIT : UNTOUCHED;
}

/* The next visit finds the game over, or one move short if that move never reached the disk. */
static void come_back(const struct player *player)
{
    struct club_visit visit = club_arrive(player, &cards_rules, false);
    if (slot_continue(visit.slot, &club_error) == SLOT_UNFINISHED) {
        play(slot_session(visit.slot), "move right");
    }
    club_leave(&visit);
}

static void try_every_call(void)
{
    club_renew();
    int32_t call = 0;
    for (bool is_hit = true; is_hit;) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "q%d", ++call);
        const struct player player = club_join(name);
        db_close(club_db); /* no connection may cross a fork */
        const pid_t child = fork();
        if (child == 0) {
            _exit(finish_with_mishap(&player, call));
        }
        int status = 0;
        waitpid(child, &status, 0);
        is_hit = status != 0;
        assert_true(!is_hit ||
                    (is_fatal ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == HIT));
        club_db = db_open(sandbox_path(), &club_error);
        come_back(&player);
        assert_int_equal(club_census().results, call);
        assert_int_equal(club_census().waiting, 0);
        assert_int_equal(sql_number(club_db, QUERY("SELECT count(*) FROM places WHERE week = 0")),
                         call);
    }
    assert_true(call > 20);
}

TEST(a_result_is_entered_once_wherever_the_process_is_killed)
{
    is_fatal = true;
    try_every_call();
}

TEST(a_result_is_entered_once_wherever_the_disk_fills)
{
    is_fatal = false;
    try_every_call();
}

TEST(play_goes_on_while_the_database_is_busy)
{
    club_renew();
    struct player ann = club_join("ann");
    struct db *other = db_open(sandbox_path(), &club_error);
    sql_begin_write(other);
    assert_true(player_by_key(club_db, "ann", &ann, &club_error));
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    for (int32_t i = 0; i < 3; i++) {
        play(club_begin(&visit, CLUB_PUZZLE, 1, 0), CLUB_SOLUTION);
        slot_flush(visit.slot);
    }
    assert_int_equal(courier_placing(visit.courier, slot_session(visit.slot)).verdict,
                     PLACING_PENDING);
    assert_int_equal(club_census().waiting, 3);
    db_set_patience(club_db, 0);
    assert_refused(outbox_deliver(club_db, &club_error), "busy");
    sandbox_write("outbox/damaged.report", "[troika");
    assert_true(sql_end(other, true, &club_error));
    db_close(other);
    assert_int_equal(club_placing(&visit).all_time.rank, 1);
    club_leave(&visit);
    assert_int_equal(club_census().results, 3);
    assert_int_equal(club_census().waiting, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_is_entered_once_wherever_the_process_is_killed),
        cmocka_unit_test(a_result_is_entered_once_wherever_the_disk_fills),
        cmocka_unit_test(play_goes_on_while_the_database_is_busy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
