#include "host/data/intake/open_runs.h"

#include "store/disk/file.h"

#include <inttypes.h>
#include <string.h>

enum { RUN_LIMIT = 64, LINE_LENGTH = sizeof "0123456789abcdef" };

struct runs {
    struct buffer path;
    struct buffer lines;
    struct buffer wanted;
};

static bool read_and_find(const char *folder, const struct game_rules *rules, uint64_t run,
                          struct runs *runs)
{
    struct game_error ignored;
    buffer_format(&runs->path, "%s/.%s.open", folder, rules->name);
    buffer_format(&runs->wanted, "%016" PRIx64 "\n", run);
    return file_read(runs->path.bytes, &runs->lines, &ignored) &&
           strstr(buffer_text(&runs->lines), runs->wanted.bytes) != NULL;
}

static void free_runs(struct runs *runs)
{
    buffer_free(&runs->path);
    buffer_free(&runs->lines);
    buffer_free(&runs->wanted);
}

bool open_runs_add(const char *folder, const struct game_rules *rules, uint64_t run)
{
    struct game_error ignored;
    struct runs runs = {0};
    bool ok = read_and_find(folder, rules, run, &runs);
    if (!ok) {
        buffer_format(&runs.wanted, "%.*s", (RUN_LIMIT - 1) * LINE_LENGTH,
                      buffer_text(&runs.lines));
        ok = file_write(runs.path.bytes, &runs.wanted, false, &ignored);
    }
    free_runs(&runs);
    return ok;
}

bool open_runs_hold(const char *folder, const struct game_rules *rules, uint64_t run)
{
    struct runs runs = {0};
    const bool holds = read_and_find(folder, rules, run, &runs);
    free_runs(&runs);
    return holds;
}
