/*
 * painting STEM: the real program on a pty, with 2,000 units at full speed on STEM.map while a
 * mouse paints cubes. A drag's lag runs from sending it to the end of the next frame.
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
    DRAG_INTERVAL = 50 * MILLISECOND,
    STROKE_CELLS = 10,
    TARGET_FRAMES = 30,
    TARGET_LAG_MS = 100,
    TARGET_KIB = 100 * 1000 * 1000 / 1024,
};

struct trial {
    const char *name;
    const char *keys; /* pressed first */
    bool paints;
};

static const struct trial trials[] = {
    {"wandering", "]]]", false},
    {"wandering, painted", "]]]", true},
};

static void drag_once(struct pty *pty, int32_t number, struct samples *lags)
{
    const int32_t step = number % STROKE_CELLS;
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", step == 0 ? 0 : 32, 10 + step,
             3 + number / STROKE_CELLS % 20);
    const int64_t sent = pty_now();
    const size_t frames = pty->screen.requests;
    pty_send(pty, report);
    while (pty->screen.requests == frames && !pty->silent && pty_now() < sent + PTY_PATIENCE) {
        pty_pump(pty, pty_now() + MILLISECOND);
    }
    samples_add(lags, (double)(pty_now() - sent) / MILLISECOND);
}

static long saved_ticks(const char *data)
{
    const char *line = sandbox_run("sed -n 's/^tick = //p' '%s/units.save'", data);
    return line == NULL ? 0 : strtol(line, NULL, 10);
}

/* Writes the level into a new sandbox. */
static void write_level(const char *stem, struct buffer *path)
{
    struct session *session = field_start_on_map(stem, false, UNITS_UNIT_LIMIT);
    struct buffer text = {0};
    units_write_level(session_state(session), "Crowd", &text);
    buffer_format(path, "%s/crowd.ini", sandbox_renew());
    FILE *file = fopen(path->bytes, "w");
    if (file != NULL) {
        fputs(text.bytes, file);
        fclose(file);
    }
    buffer_free(&text);
    session_destroy(session);
}

static bool measure(const struct trial *trial, const char *stem)
{
    static struct samples lags;
    lags = (struct samples){0};
    struct buffer level = {0};
    write_level(stem, &level);
    const char *data = sandbox_path();
    struct pty *pty = pty_start(WORDS(getenv("TROIKA"), "units", "--new", "--seed", "1", "--level",
                                      level.bytes, "--data-dir", data),
                                (struct pty_setup){0});
    const bool started = pty_wait_for(pty, "2000", true);
    pty_send(pty, trial->keys);
    const int64_t start = pty_now();
    const size_t first_frame = pty->screen.requests;
    for (int32_t i = 0; pty_now() < start + SECONDS * SECOND; i++) {
        if (trial->paints) {
            drag_once(pty, i, &lags);
        }
        pty_pass(pty, start + (i + 1) * DRAG_INTERVAL - pty_now());
    }
    const double frames = (double)(pty->screen.requests - first_frame) / SECONDS;
    const int64_t peak = pty_statistic(pty, "VmHWM:");
    pty_send(pty, "q");
    pty_wait_for_end(pty);
    pty_close(pty);
    buffer_free(&level);
    const double worst = trial->paints ? samples_percentile(&lags, 100) : 0;
    printf("%-20s %8.1f %8.1f %9.0f %8.1f\n", trial->name, frames,
           (double)saved_ticks(data) / SECONDS, worst, (double)peak / 1024);
    return started && frames >= TARGET_FRAMES && worst <= TARGET_LAG_MS && peak <= TARGET_KIB;
}

int main(int count, char **arguments)
{
    bool met = count == 2;
    printf("%-20s %8s %8s %9s %8s\n", "", "frames/s", "ticks/s", "worst ms", "peak MiB");
    for (size_t i = 0; count == 2 && i < COUNT_OF(trials); i++) {
        met = measure(&trials[i], arguments[1]) && met;
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
