/*
 * libFuzzer's entry. One program serves every target: FUZZ_TARGET names it, and FUZZ_SECONDS ends
 * it after so much processor time.
 */
#include "fuzz/fuzz.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { QUICK = CLOCKS_PER_SEC / 1000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The ends of the edge counters, which the linker names. */
extern uint8_t counters[] __asm__("__start___sancov_cntrs");
extern uint8_t counters_end[] __asm__("__stop___sancov_cntrs");

/*
 * Long runs reach most, so they would come to fill the corpus. One that takes N times too long is
 * therefore credited only once in N squared.
 */
__attribute__((no_sanitize("address"))) static void discount(clock_t taken, uint64_t hash)
{
    const uint64_t times = (uint64_t)taken / QUICK + 1;
    if (fuzz_has_mutated && hash % (times * times) != 0) {
        for (volatile uint8_t *counter = counters; counter < counters_end; counter++) {
            *counter = 0;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const char *seconds = getenv("FUZZ_SECONDS");
    const struct fuzz_target *target = fuzz_targets;
    while (target->name != NULL && (name == NULL || strcmp(target->name, name) != 0)) {
        target++;
    }
    fuzz_require(target->name != NULL, "FUZZ_TARGET names a target");
    if (target->run != NULL) {
        const clock_t start = clock();
        target->run(&(struct game_source){"fuzz", bytes, size});
        discount(clock() - start, fuzz_hash(bytes, size));
    }
    if (seconds != NULL && clock() / CLOCKS_PER_SEC >= strtol(seconds, NULL, 10)) {
        raise(SIGUSR1); /* libFuzzer's way to be told to finish */
    }
    return 0;
}
