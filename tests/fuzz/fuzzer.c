/* libFuzzer's entry. One program serves every target: FUZZ_TARGET names it. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const struct fuzz_target *target = fuzz_targets;
    while (target->name != NULL && (name == NULL || strcmp(target->name, name) != 0)) {
        target++;
    }
    fuzz_require(target->name != NULL, "FUZZ_TARGET names a target");
    if (target->run != NULL) {
        target->run(&(struct game_source){"fuzz", bytes, size});
    }
    return 0;
}
