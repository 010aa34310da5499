/*
 * A minute of fast play in each game, side by side, through a relay held to 64 kbit/s with a round
 * trip of 200 ms. A key's lag runs from typing it to the arrival of the last byte of the first
 * frame that was begun after it reached the program.
 */
#include "bench/samples.h"
#include "game/memory.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    KEY_INTERVAL = 125 * MILLISECOND,
    KEY_COUNT = 480,
    PART = KEY_COUNT / 4,
    TARGET_MS = 500,
    ALLOWED_GROWTH_MS = 100,
};

#define FRAME_END "\033[6n"

struct game {
    const char *name;
    const char *scene;
    const char *prepare; /* a shell command that leaves a saved game */
    const char *keys;    /* in a cycle; each changes the screen */
};

struct key {
    int64_t typed;
    size_t output_before; /* what the program had written when the key reached it */
};

static const struct game games[] = {
    {"cards", "Cards", "sh tests/bench/prepare.sh cards", "wdssaawd"},
    {"hexed", "Hexed, the camp", "sh tests/bench/prepare.sh stroll", "ad"},
    {"hexed", "Hexed, a lit fight", "sh tests/bench/prepare.sh fight", "aaddddaa"},
    {"hexed", "Hexed, a blaze", "sh tests/bench/prepare.sh blaze", "aaadd"},
    {"units", "Units", "sh tests/bench/prepare.sh units", "d\ra\rs\rw\r"},
};

static void play(struct pty *pty, const char *cycle, struct key *keys)
{
    for (size_t i = 0; i < KEY_COUNT; i++) {
        keys[i].typed = pty_now();
        pty_send(pty, (char[]){cycle[i % strlen(cycle)], '\0'});
        const size_t sent = pty->input.bytes.length;
        while (pty->input.delivered < sent && !pty->silent) {
            pty_pump(pty, pty_now() + MILLISECOND);
        }
        keys[i].output_before = pty->output.bytes.length;
        pty_pass(pty, keys[i].typed + KEY_INTERVAL - pty_now());
    }
    pty_pass(pty, SECOND);
}

/* In milliseconds. A key that no frame follows counts as waiting until now. */
static double lag_of(const struct pty *pty, const struct key *key)
{
    const char *output = buffer_text(&pty->output.bytes);
    const char *end = strstr(output + key->output_before, FRAME_END);
    const int64_t shown = end != NULL ? pty->output.due[end - output] : pty_now();
    return (double)(shown - key->typed) / MILLISECOND;
}

static bool measure(const struct game *game)
{
    static struct key keys[KEY_COUNT];
    static struct samples all;
    static struct samples parts[KEY_COUNT / PART];
    const char *data = sandbox_renew();
    if (sandbox_run("%s", game->prepare) == NULL) {
        return false;
    }
    struct pty *pty =
        pty_start(WORDS(getenv("TROIKA"), game->name, "--continue", "--data-dir", data),
                  (struct pty_setup){.slow = true});
    const bool started = pty_wait_for(pty, "help", true);
    pty_pass(pty, SECOND);
    play(pty, game->keys, keys);
    for (size_t i = 0; i < KEY_COUNT; i++) {
        samples_add(&all, lag_of(pty, &keys[i]));
        samples_add(&parts[i / PART], lag_of(pty, &keys[i]));
    }
    const double first = samples_percentile(&parts[0], 50);
    const double last = samples_percentile(&parts[COUNT_OF(parts) - 1], 50);
    const bool lasted = strstr(emulator_text(&pty->screen), "Game over") == NULL;
    const bool met = started && lasted && !pty->silent &&
                     samples_percentile(&all, 100) <= TARGET_MS &&
                     last <= first + ALLOWED_GROWTH_MS;
    printf("%-18s %7.0f %7.0f %7.0f %11.0f %10.0f  %s\n", game->scene, samples_percentile(&all, 50),
           samples_percentile(&all, 99), samples_percentile(&all, 100), first, last,
           met ? "met" : "MISSED");
    pty_close(pty);
    return met;
}

int main(void)
{
    printf("Lag in ms of %d keys at 8 a second, 64 kbit/s, 200 ms round trip; target %d\n",
           KEY_COUNT, TARGET_MS);
    printf("%-18s %7s %7s %7s %11s %10s\n", "", "median", "99%", "worst", "first 15 s",
           "last 15 s");
    fflush(stdout);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (fork() == 0) {
            return measure(&games[i]) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    size_t met = 0;
    for (int status; wait(&status) > 0;) {
        met += status == 0;
    }
    return met == COUNT_OF(games) ? EXIT_SUCCESS : EXIT_FAILURE;
}
