/*
 * workshop: the real program opens a menu and a list of 1,000 levels that each have a record; then
 * the longest slices in the appraisal of the shipped levels. All times are the processor's.
 */
#include "bench/samples.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "store/games/records.h"
#include "store/levels/builtin.h"
#include "store/levels/inquiry.h"
#include "store/levels/levels.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LEVELS = 1000, RUNS = 5, WIDTH = 160, HEIGHT = 48, QUIET = 400 * MILLISECOND };

static const struct {
    const struct game_rules *rules;
    const char *rest;   /* of a level, after its name */
    bool opens_in_play; /* and has its levels in the pause menu */
} games[] = {
    {&cards_rules, "goal = exit\npar = 2\n[board]\n@ +1\n-2 door\n"},
    {&hexed_rules, "camp = no\nfloors = 1\n[map 1]\n#####\n<.h.>\n#####\n"},
    {&units_rules, "[puzzle]\ncubes = 1\npar = 4\nsolution = 1 0\n[course]\nS.1\n...\n", true},
};

static double milliseconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void add_level(size_t game, int32_t number, struct records *records)
{
    const struct game_rules *rules = games[game].rules;
    struct game_error error;
    struct buffer text = {0};
    struct result result = {.run = (uint64_t)number, .score = number, .won = true, .counts = true};
    char path[LEVEL_ID_SIZE];
    snprintf(path, sizeof path, "levels/%s/%04d.ini", rules->name, number);
    snprintf(result.level, sizeof result.level, "user/%04d", number);
    buffer_format(&text, "[%s]\nname = Mine %04d\n%s", rules->name, number, games[game].rest);
    sandbox_write(path, text.bytes);
    if (records->level_count == 0) {
        struct level *level = levels_from_text(rules, "", text.bytes, &error);
        result.fingerprint = level_fingerprint(level);
        level_release(level);
    } else {
        result.fingerprint = records->levels[0].fingerprint;
    }
    records_add(records, &result);
    buffer_free(&text);
}

static void fill_folder(size_t game)
{
    struct records records = {0};
    struct buffer text = {0};
    char name[LEVEL_ID_SIZE];
    sandbox_renew();
    sandbox_run("mkdir -p \"$SANDBOX/levels/%s\"", games[game].rules->name);
    for (int32_t number = 1; number <= LEVELS; number++) {
        add_level(game, number, &records);
    }
    records_write(&records, &text);
    snprintf(name, sizeof name, "%s.records", games[game].rules->name);
    sandbox_write(name, text.bytes);
    buffer_free(&text);
    records_free(&records);
}

/* The processor time that the program has taken by when it shows a text. */
static double time_until(struct pty *pty, const char *text)
{
    clockid_t clock = 0;
    if (!pty_wait_for(pty, text, true) || clock_getcpuclockid(pty->pid, &clock) != 0) {
        fprintf(stderr, "the screen never showed '%s'\n", text);
        exit(EXIT_FAILURE);
    }
    return milliseconds(clock);
}

/* Returns the time just before the click. */
static double click(struct pty *pty, const char *text)
{
    struct point at = {0};
    pty_settle(pty, QUIET);
    const double before = time_until(pty, text);
    emulator_find(&pty->screen, text, &at);
    pty_click(pty, 0, at);
    return before;
}

static void measure_menus(size_t game)
{
    const char *name = games[game].rules->name;
    struct samples menus = {0};
    struct samples lists = {0};
    struct samples notes = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        struct pty *pty = pty_start(
            WORDS(getenv("TROIKA"), name, "--data-dir", sandbox_path(), "--animation", "off"),
            (struct pty_setup){WIDTH, HEIGHT});
        if (games[game].opens_in_play) {
            time_until(pty, "Esc menu");
            pty_send(pty, "\033");
        }
        samples_add(&menus, time_until(pty, "My levels"));
        const double before = click(pty, "My levels");
        samples_add(&lists, time_until(pty, "Mine 0020") - before);
        samples_add(&notes, time_until(pty, " 30 ✓") - before);
        pty_close(pty);
    }
    printf("%s: menu %.0f ms, list %.0f ms, 30 notes %.0f ms", name, samples_percentile(&menus, 50),
           samples_percentile(&lists, 50), samples_percentile(&notes, 50));
}

static void measure_slices(const struct game_rules *rules)
{
    double longest = 0;
    double slowest = 0;
    char id[BUILTIN_PATH_SIZE];
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        if (!builtin_is_level(file, rules, id)) {
            continue;
        }
        const struct game_source source = builtin_source(file);
        struct inquiry *inquiry = inquiry_begin(rules, &source);
        double total = 0;
        for (bool goes_on = true; goes_on;) {
            const double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
            goes_on = inquiry_step(inquiry);
            const double taken = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start;
            longest = taken > longest ? taken : longest;
            total += taken;
        }
        slowest = total > slowest ? total : slowest;
        inquiry_end(inquiry);
    }
    printf("; longest slice %.1f ms, longest appraisal %.0f ms\n", longest, slowest);
}

int main(void)
{
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        fill_folder(game);
        measure_menus(game);
        measure_slices(games[game].rules);
    }
    return EXIT_SUCCESS;
}
