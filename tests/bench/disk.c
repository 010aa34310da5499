/*
 * A minute of steady play, side by side on the real disk and on one whose fsync takes 100 ms more.
 * A key's lag runs from typing it to the first byte of the answer.
 */
#include "bench/disk_meter.h"
#include "bench/samples.h"
#include "game/memory.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    KEY_INTERVAL = SECOND / 3,
    KEY_COUNT = 180,
    SLOW_SYNC_MS = 100,
    TARGET_SYNCS = 40,
    TARGET_BYTES = 100000,
    TARGET_LAG_MS = SLOW_SYNC_MS / 4, /* a key that met a sync would wait longer */
};

struct trial {
    const char *name;
    const char *game;
    const char *prepare; /* a shell command that leaves a saved game */
    const char *first_keys;
    const char *keys; /* in a cycle; each changes the screen */
};

#define PREPARE "sh tests/bench/prepare.sh "
#define FIELD(side)                                                                                \
    "printf '[units]\\nside = " side "\\n' >\"$SANDBOX/field.ini\" && \"$TROIKA\" units --json "   \
    "--seed 1 --level \"$SANDBOX/field.ini\" --data-dir \"$SANDBOX\" </dev/null >/dev/null"

static const struct trial trials[] = {
    {"Cards, a rising record", "cards", PREPARE "cards", "w", "dssaawwd"},
    {"Hexed", "hexed", PREPARE "stroll", "ad", "ad"},
    {"Units, placing cubes", "units", PREPARE "units", "\r\r", "d\ra\rs\rw\r"},
    {"Units, top speed", "units", FIELD("10"), "]]]]", ""},
    {"Units, 2,048 square", "units", FIELD("2048"), "", ""},
};

static void play(struct pty *pty, const char *cycle, struct samples *lags)
{
    for (size_t i = 0; i < KEY_COUNT; i++) {
        const int64_t typed = pty_now();
        if (cycle[0] != '\0') {
            pty_send(pty, (char[]){cycle[i % strlen(cycle)], '\0'});
            if (pty_pump(pty, typed + SECOND)) {
                samples_add(lags, (double)(pty_now() - typed) / MILLISECOND);
            }
        }
        pty_pass(pty, typed + KEY_INTERVAL - pty_now());
    }
}

static bool measure(const struct trial *trial, const char *library, int32_t sync_delay_ms)
{
    static struct samples lags;
    struct buffer variable = {0};
    struct buffer preload = {0};
    const char *data = sandbox_renew();
    buffer_format(&variable, "DISK_METER=%s/meter", data);
    buffer_format(&preload, "LD_PRELOAD=%s", library);
    struct disk_meter *meter = disk_meter_map(strchr(variable.bytes, '=') + 1);
    if (meter == NULL || sandbox_run("%s", trial->prepare) == NULL) {
        return false;
    }
    meter->sync_delay_ms = sync_delay_ms;
    struct pty *pty =
        pty_start(WORDS(getenv("TROIKA"), trial->game, "--continue", "--animation", "off",
                        "--data-dir", data),
                  (struct pty_setup){.environment = WORDS(variable.bytes, preload.bytes)});
    const bool started = pty_wait_for(pty, "help", true);
    pty_send(pty, trial->first_keys);
    pty_pass(pty, 3 * SECOND);
    meter->syncs = 0;
    meter->bytes = 0;
    const int64_t start = pty_now();
    play(pty, trial->keys, &lags);
    const double minutes = (double)(pty_now() - start) / SECOND / 60;
    const double syncs = (double)meter->syncs / minutes;
    const double bytes = (double)meter->bytes / minutes;
    const bool met = started && !pty->silent && syncs > 0 && syncs <= TARGET_SYNCS &&
                     bytes <= TARGET_BYTES && samples_percentile(&lags, 95) <= TARGET_LAG_MS;
    printf("%-24s %5d %7.0f %9.1f %8.2f %8.2f %8.2f  %s\n", trial->name, sync_delay_ms, syncs,
           bytes / 1000, samples_percentile(&lags, 50), samples_percentile(&lags, 95),
           samples_percentile(&lags, 100), met ? "met" : "MISSED");
    pty_close(pty);
    buffer_free(&variable);
    buffer_free(&preload);
    return met;
}

int main(int count, char **arguments)
{
    printf("%-24s %5s %7s %9s %8s %8s %8s\n", "A minute; lags in ms", "+sync", "fsyncs", "KB",
           "median", "95%", "worst");
    fflush(stdout);
    const size_t runs = count == 2 ? 2 * COUNT_OF(trials) : 0;
    for (size_t i = 0; i < runs; i++) {
        if (fork() == 0) {
            return measure(&trials[i / 2], arguments[1], i % 2 == 0 ? 0 : SLOW_SYNC_MS)
                       ? EXIT_SUCCESS
                       : EXIT_FAILURE;
        }
        /* Staggered, so that the keys of different runs do not meet. */
        poll(NULL, 0, KEY_INTERVAL / MILLISECOND + 30);
    }
    size_t met = 0;
    for (int status; wait(&status) > 0;) {
        met += status == 0;
    }
    return runs > 0 && met == runs ? EXIT_SUCCESS : EXIT_FAILURE;
}
