/*
 * painting STEM: the real program on a pty, with 10,000 units at full speed on STEM.map while keys
 * are pressed or a mouse paints cubes; then how long it takes to start in a large maze.
 */
#include "bench/field.h"
#include "bench/samples.h"
#include "game/memory.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SECONDS = 8,
    INPUT_INTERVAL = 100 * MILLISECOND,
    STROKE_CELLS = 10,
    TARGET_FRAMES = 30,
    TARGET_LAG_MS = 100,
    TARGET_KIB = 200 * 1000 * 1000 / 1024,
    TARGET_START = 2 * SECOND,
    CALM = SECOND / 2, /* work that goes on shows its progress well within this */
};

struct trial {
    const char *name;
    bool paints; /* or else presses Tab */
    bool is_solid;
};

static const struct trial trials[] = {
    {"passing", false, false},
    {"passing, painted", true, false},
    {"solid", false, true},
    {"solid, painted", true, true},
};

/* The frame under way may be too early to show an input, so the wait is for the one after it. */
static void send_and_wait(struct pty *pty, const char *input, struct samples *lags)
{
    const int64_t sent = pty_now();
    const size_t frames = pty->screen.requests + 2;
    pty_send(pty, input);
    while (pty->screen.requests < frames && !pty->silent && pty_now() < sent + PTY_PATIENCE) {
        pty_pump(pty, pty_now() + MILLISECOND);
    }
    samples_add(lags, (double)(pty_now() - sent) / MILLISECOND);
}

static void drag_once(struct pty *pty, int32_t number, struct samples *lags)
{
    const int32_t step = number % STROKE_CELLS;
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", step == 0 ? 0 : 32, 10 + step,
             3 + number / STROKE_CELLS % 20);
    send_and_wait(pty, report, lags);
}

static long saved_ticks(const char *data)
{
    const char *line = sandbox_run("sed -n 's/^tick = //p' '%s/units.save'", data);
    return line == NULL ? 0 : strtol(line, NULL, 10);
}

/* Starts a level's text in a new sandbox. */
static struct pty *start(const char *text)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/crowd.ini", sandbox_renew());
    FILE *file = fopen(path.bytes, "w");
    if (file != NULL) {
        fputs(text, file);
        fclose(file);
    }
    struct pty *pty = pty_start(WORDS(getenv("TROIKA"), "units", "--new", "--seed", "1", "--level",
                                      path.bytes, "--data-dir", sandbox_path()),
                                (struct pty_setup){0});
    buffer_free(&path);
    return pty;
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    pty_wait_for_end(pty);
    pty_close(pty);
}

static struct pty *start_crowd(const struct trial *trial, const char *stem)
{
    struct session *session = field_start_on_map(stem, false, UNITS_CROWD_LIMIT);
    if (trial->is_solid) {
        field_play(session, "solid");
    }
    struct buffer text = {0};
    units_write_level(session_state(session), "Crowd", &text);
    struct pty *pty = start(buffer_text(&text));
    buffer_free(&text);
    session_destroy(session);
    return pty;
}

static bool measure(const struct trial *trial, const char *stem)
{
    static struct samples lags;
    lags = (struct samples){0};
    struct pty *pty = start_crowd(trial, stem);
    const bool started = pty_wait_for(pty, "10000", true);
    pty_send(pty, "]]]"); /* the highest speed */
    const int64_t begun = pty_now();
    const size_t first_frame = pty->screen.requests;
    for (int32_t i = 0; pty_now() < begun + SECONDS * SECOND; i++) {
        if (trial->paints) {
            drag_once(pty, i, &lags);
        } else {
            send_and_wait(pty, "\t", &lags);
        }
        pty_pass(pty, begun + (i + 1) * INPUT_INTERVAL - pty_now());
    }
    const double frames = (double)(pty->screen.requests - first_frame) / SECONDS;
    const int64_t peak = pty_statistic(pty, "VmHWM:");
    quit(pty);
    const double worst = samples_percentile(&lags, 100);
    printf("%-20s %8.1f %8.1f %9.0f %8.1f\n", trial->name, frames,
           (double)saved_ticks(sandbox_path()) / SECONDS, worst, (double)peak / 1024);
    return started && frames >= TARGET_FRAMES && worst <= TARGET_LAG_MS && peak <= TARGET_KIB;
}

static bool measure_start(void)
{
    struct pty *pty = start("[units]\nterrain = maze\nloops = 0\nside = 1024\nunits = 2000\n");
    const bool started = pty_wait_for(pty, "2000", true);
    const int64_t shown = pty_now() - pty->started;
    int64_t busy = pty_now();
    while (pty_now() < busy + CALM) {
        pty_pump(pty, pty_now() + MILLISECOND);
        busy = emulator_find(&pty->screen, "Finding paths", &(struct point){0}) ? pty_now() : busy;
    }
    const int64_t routed = busy - pty->started;
    quit(pty);
    printf("2,000 units in a perfect maze of 1,024: on screen in %.2f s, walking in %.2f s "
           "(target %d)\n",
           (double)shown / SECOND, (double)routed / SECOND, TARGET_START / SECOND);
    return started && routed <= TARGET_START;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        return EXIT_FAILURE;
    }
    printf("%-20s %8s %8s %9s %8s\n", "", "frames/s", "ticks/s", "worst ms", "peak MiB");
    printf("%-20s %8d %8s %9d %8d\n", "target", TARGET_FRAMES, "", TARGET_LAG_MS,
           TARGET_KIB / 1024);
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        met = measure(&trials[i], arguments[1]) && met;
    }
    return measure_start() && met ? EXIT_SUCCESS : EXIT_FAILURE;
}
