#include "fuzz/fuzz.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { WALK_DEPTH = 8 };

static char scratch[PATH_MAX];

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void fuzz_remove(const char *folder)
{
    nftw(folder, remove_one, WALK_DEPTH, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch(void)
{
    fuzz_remove(scratch);
}

const char *fuzz_scratch(void)
{
    if (scratch[0] == '\0') {
        const char *parent = getenv("TMPDIR");
        snprintf(scratch, sizeof scratch, "%s/troika-fuzz-XXXXXX",
                 parent != NULL ? parent : "/tmp");
        fuzz_require(mkdtemp(scratch) != NULL && atexit(remove_scratch) == 0, "a folder is made");
    }
    return scratch;
}
