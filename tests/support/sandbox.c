#include "support/sandbox.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Short, since tmux and screen keep their sockets in it. */
#define TEMPLATE "/tmp/troika-test.XXXXXX"

enum { COMMAND_SIZE = 4096, OPEN_FOLDER_LIMIT = 16 };

static char path[sizeof TEMPLATE];
static struct buffer output;

static int remove_entry(const char *entry, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(entry);
}

bool sandbox_remove_tree(const char *folder)
{
    return nftw(folder, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS) == 0;
}

static void remove_sandbox(void)
{
    sandbox_run("rm -rf %s", path);
}

const char *sandbox_renew(void)
{
    if (path[0] == '\0') {
        atexit(remove_sandbox);
    } else {
        remove_sandbox();
    }
    memcpy(path, TEMPLATE, sizeof path);
    if (mkdtemp(path) == NULL) {
        perror(TEMPLATE);
        abort();
    }
    setenv("SANDBOX", path, true);
    unsetenv("LSAN_OPTIONS");
    return path;
}

void sandbox_expect_takeover(void)
{
    setenv("LSAN_OPTIONS", "detect_leaks=0", true);
}

const char *sandbox_path(void)
{
    return path;
}

const char *sandbox_run(const char *format, ...)
{
    char text[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    FILE *stream = popen(text, "r");
    if (stream == NULL) {
        return NULL;
    }
    buffer_clear(&output);
    for (size_t length; (length = fread(text, 1, sizeof text, stream)) > 0;) {
        buffer_add_bytes(&output, text, length);
    }
    return pclose(stream) == 0 ? buffer_text(&output) : NULL;
}

void sandbox_write(const char *name, const char *text)
{
    struct buffer target = {0};
    buffer_format(&target, "%s/%s", sandbox_path(), name);
    FILE *file = fopen(buffer_text(&target), "w");
    if (file == NULL || fputs(text, file) == EOF || fclose(file) != 0) {
        perror(buffer_text(&target));
        abort();
    }
    buffer_free(&target);
}
