/*
 * Each write, fsync, rename, link and unlink of a whole game goes wrong in turn: it fails once, it
 * fails from then on, or the process is killed there. The linker sends those calls here.
 */
#include "game/memory.h"
#include "store/desk.h"
#include "store/settings.h"
#include "support/play.h"
#include "support/test.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEVEL "[toy]\ngoal = 9\n"

enum { SEED = 4, MOVE_LIMIT = 32, RECOVERY_CALLS = 23 };
enum mishap { FAIL_ONCE, FAIL_FOR_GOOD, DIE };

/* In memory that a child shares with its parent. */
static struct report {
    int32_t calls;
    int32_t flushed; /* states of the game that were written with no warning */
    int32_t flushed_before_hit;
    bool was_warned;
    bool hit_vital; /* the call that went wrong was a write, an fsync or a rename */
    bool renamed_unsynced;
} * report;

static int32_t doomed_call; /* 0 for none */
static enum mishap mishap;
static bool has_unsynced_bytes;

static bool goes_wrong(bool is_vital)
{
    if (doomed_call == 0 || ++report->calls < doomed_call ||
        (mishap == FAIL_ONCE && report->calls > doomed_call)) {
        return false;
    }
    report->hit_vital = report->hit_vital || is_vital;
    report->flushed_before_hit = report->flushed;
    if (mishap == DIE) {
        raise(SIGKILL);
    }
    errno = mishap == FAIL_ONCE ? EIO : ENOSPC;
    return true;
}

ssize_t __real_write(int descriptor, const void *bytes, size_t size);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size);
int __wrap_fsync(int descriptor);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __real_link(const char *from, const char *to);
int __wrap_link(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_unlink(const char *path);

/* Every file goes out in two pieces, so that half of one can be left behind. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size)
{
    has_unsynced_bytes = true;
    const size_t part = lseek(descriptor, 0, SEEK_CUR) == 0 ? (size + 1) / 2 : size;
    return goes_wrong(true) ? -1 : __real_write(descriptor, bytes, part);
}

/* No test can cut the power, so the disk is spared and the order is checked instead. */
int __wrap_fsync(int descriptor)
{
    (void)descriptor;
    if (goes_wrong(true)) {
        return -1;
    }
    has_unsynced_bytes = false;
    return 0;
}

int __wrap_rename(const char *from, const char *to)
{
    report->renamed_unsynced = report->renamed_unsynced || has_unsynced_bytes;
    return goes_wrong(true) ? -1 : __real_rename(from, to);
}

int __wrap_link(const char *from, const char *to)
{
    return goes_wrong(false) ? -1 : __real_link(from, to);
}

int __wrap_unlink(const char *path)
{
    return goes_wrong(false) ? -1 : __real_unlink(path);
}

static int share_report(void **fixture)
{
    (void)fixture;
    FILE *file = tmpfile();
    if (file == NULL || ftruncate(fileno(file), sizeof *report) != 0) {
        return -1;
    }
    report = mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    fclose(file);
    return report == MAP_FAILED ? -1 : 0;
}

/* Returns whether the doomed call was reached. */
static bool run_child(void (*work)(void), enum mishap kind, int32_t call)
{
    *report = (struct report){0};
    const pid_t child = fork();
    if (child == 0) {
        mishap = kind;
        doomed_call = call;
        work();
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    const bool is_reached = report->calls >= call;
    assert_int_equal(status, kind == DIE && is_reached ? SIGKILL : 0);
    assert_false(report->renamed_unsynced);
    return is_reached;
}

static void note_warning(struct store *store)
{
    report->was_warned = desk_is_warned(store) || report->was_warned;
}

static void play_second_game(void)
{
    struct desk desk = desk_open();
    desk_begin(&desk, LEVEL, SEED, 0);
    do {
        slot_flush(desk.slot);
        note_warning(desk.store);
        report->flushed += !report->was_warned;
    } while (desk_step(slot_session(desk.slot)));
    slot_leave(desk.slot);
    note_warning(desk.store);
}

static void start_up(void)
{
    struct game_error error;
    struct desk desk = desk_open();
    slot_continue(desk.slot, &error);
    desk_close(&desk);
}

static void empty_sandbox(void)
{
    static const char *const patterns[] = {"toy*", "settings*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        desk_remove(patterns[i]);
    }
}

/* So that there are records and an inheritance to lose. */
static void play_first_game(void)
{
    empty_sandbox();
    struct desk desk = desk_open();
    desk_begin(&desk, "[toy]\ngoal = 1\n", SEED, 0);
    desk_finish(&desk);
    desk_close(&desk);
}

/* Every state of the second game, played with no files. */
struct model {
    uint64_t digests[MOVE_LIMIT];
    int32_t moves;
    int64_t score;
};

static struct model make_model(void)
{
    struct model model = {.moves = 0};
    struct profile profile = {0};
    profile_set(&profile, "games", 1);
    struct level *level = play_level(&toy_rules, LEVEL);
    struct session *session =
        session_create(level, &(struct session_start){SEED, .profile = &profile});
    do {
        model.digests[model.moves++] = toy_rules.digest(session_state(session));
    } while (desk_step(session) && model.moves < MOVE_LIMIT);
    model.moves--;
    model.score = session_status(session).score;
    assert_in_range(model.moves, 3, MOVE_LIMIT - 2);
    session_destroy(session);
    level_release(level);
    profile_free(&profile);
    return model;
}

static void expect_paid_once(struct desk *desk, const struct model *model)
{
    struct game_error error;
    slot_leave(desk->slot);
    assert_int_equal(slot_inspect(desk->slot, &error), SLOT_EMPTY);
    assert_int_equal(profile_get(slot_inheritance(desk->slot), "games"), 2);
    assert_int_equal(slot_records(desk->slot)->played, 2);
    const struct record *record = slot_record(desk->slot, "made/pig");
    assert_true(record != NULL && record->has_best && record->score == model->score);
    assert_int_equal(desk_count("toy-*.replay"), 2);
    assert_int_equal(desk_count("toy.save") + desk_count("*aside*"), 0);
}

/* The state last written, or the one after it; then the game goes on to be paid for once. */
static void expect_old_or_new(const struct model *model, int32_t flushed, bool may_be_later)
{
    struct game_error error;
    struct desk desk = desk_open();
    const enum slot_state state = slot_continue(desk.slot, &error);
    assert_int_not_equal(state, SLOT_UNREADABLE);
    if (state == SLOT_UNFINISHED) {
        const int32_t moves = (int32_t)session_moves(slot_session(desk.slot))->count;
        assert_in_range(moves + 1, flushed, may_be_later ? model->moves : flushed + 1);
        assert_int_equal(toy_rules.digest(session_state(slot_session(desk.slot))),
                         model->digests[moves]);
        assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), 1); /* not paid early */
        assert_int_equal(slot_records(desk.slot)->played, 1);
        desk_finish(&desk);
    } else if (slot_records(desk.slot)->played == 1) {
        assert_int_equal(flushed, 0);
        desk_begin(&desk, LEVEL, SEED, 0);
        desk_finish(&desk);
    } else {
        assert_true(may_be_later || flushed >= model->moves);
    }
    expect_paid_once(&desk, model);
    desk_close(&desk);
}

TEST(a_kill_at_any_call_leaves_the_old_state_or_the_new_and_pays_once)
{
    const struct model model = make_model();
    int32_t call = 1;
    for (play_first_game(); run_child(play_second_game, DIE, call); play_first_game()) {
        const int32_t flushed = report->flushed;
        run_child(start_up, DIE, 1 + call % RECOVERY_CALLS); /* the recovery is killed too */
        expect_old_or_new(&model, flushed, false);
        call++;
    }
    print_message("killed at each of %d calls\n", call - 1);
    assert_true(call > 8 * model.moves);
}

TEST(one_failure_at_any_call_is_warned_of_and_made_good)
{
    const struct model model = make_model();
    int32_t call = 1;
    for (play_first_game(); run_child(play_second_game, FAIL_ONCE, call); play_first_game()) {
        /* The save of a finished game is not missed once that game has been credited. */
        assert_true(report->was_warned || !report->hit_vital ||
                    report->flushed_before_hit == model.moves);
        assert_int_equal(desk_count("*.tmp"), 0);
        struct desk desk = desk_open();
        expect_paid_once(&desk, &model);
        desk_close(&desk);
        call++;
    }
    assert_true(call > 8 * model.moves);
}

TEST(a_disk_that_fills_at_any_call_is_warned_of_and_keeps_what_it_had)
{
    const struct model model = make_model();
    int32_t call = 1;
    for (play_first_game(); run_child(play_second_game, FAIL_FOR_GOOD, call); play_first_game()) {
        assert_true(report->was_warned);
        expect_old_or_new(&model, report->flushed, true);
        call++;
    }
    assert_true(call > 8 * model.moves);
}

static void change_theme(void)
{
    struct store *store = store_open(sandbox_path());
    settings_set(store, SETTING_THEME, 2);
    settings_save(store);
    note_warning(store);
}

TEST(settings_are_old_or_new_after_any_mishap)
{
    for (enum mishap kind = FAIL_ONCE; kind <= DIE; kind++) {
        bool is_reached = true;
        for (int32_t call = 1; is_reached; call++) {
            empty_sandbox();
            desk_put("settings.ini", "[settings]\ntheme = light\n");
            is_reached = run_child(change_theme, kind, call);
            struct store *store = store_open(sandbox_path());
            assert_null(settings_problem(store));
            const bool may_be_old = is_reached && (kind == DIE || report->was_warned);
            assert_in_range(settings_get(store, SETTING_THEME), may_be_old ? 1 : 2, 2);
            store_close(store);
        }
    }
}

static void repair(void)
{
    struct game_error error;
    struct desk desk = desk_open();
    slot_repair(desk.slot, &error);
}

TEST(a_kill_while_restoring_loses_neither_the_damaged_file_nor_its_copy)
{
    bool is_reached = true;
    for (int32_t call = 1; is_reached; call++) {
        empty_sandbox();
        struct desk desk = desk_open();
        desk_begin(&desk, LEVEL, SEED, 0);
        slot_flush(desk.slot);
        desk_step(slot_session(desk.slot));
        desk_close(&desk);
        desk_put("toy.save", "rubbish");

        is_reached = run_child(repair, DIE, call);
        struct game_error error;
        desk = desk_open();
        assert_true(slot_repair(desk.slot, &error));
        assert_int_equal(slot_continue(desk.slot, &error), SLOT_UNFINISHED);
        assert_string_equal(desk_get("toy.save.aside-1"), "rubbish");
        desk_close(&desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_call_leaves_the_old_state_or_the_new_and_pays_once),
        cmocka_unit_test(one_failure_at_any_call_is_warned_of_and_made_good),
        cmocka_unit_test(a_disk_that_fills_at_any_call_is_warned_of_and_keeps_what_it_had),
        cmocka_unit_test(settings_are_old_or_new_after_any_mishap),
        cmocka_unit_test(a_kill_while_restoring_loses_neither_the_damaged_file_nor_its_copy),
    };
    sandbox_renew();
    return cmocka_run_group_tests(tests, share_report, NULL);
}
