/*
 * libFuzzer's entry. One program serves every target: FUZZ_TARGET names it, and FUZZ_SECONDS ends
 * it after so much processor time.
 */
#include "fuzz/fuzz.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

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
        target->run(&(struct game_source){"fuzz", bytes, size});
    }
    if (seconds != NULL && clock() / CLOCKS_PER_SEC >= strtol(seconds, NULL, 10)) {
        raise(SIGUSR1); /* libFuzzer's way to be told to finish */
    }
    return 0;
}
