#include "host/folder.h"

#include "game/buffer.h"
#include "game/memory.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 65536 };

/* Parts of the paths of what may go. */
static const char *const bulky[] = {"/levels/", "/drafts/", ".save",
                                    ".journal", ".replay",  ".aside-"};

static bool is_bulky(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(bulky); i++) {
        if (strstr(path, bulky[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static int64_t walk(const char *path, bool clears)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return 0;
    }
    DIR *folder = S_ISDIR(status.st_mode) ? opendir(path) : NULL;
    if (folder == NULL) {
        return clears && is_bulky(path) && unlink(path) == 0 ? 0 : status.st_size;
    }
    struct buffer inner = {0};
    int64_t size = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            buffer_clear(&inner);
            buffer_format(&inner, "%s/%s", path, entry->d_name);
            size += walk(inner.bytes, clears);
        }
    }
    buffer_free(&inner);
    closedir(folder);
    return size;
}

int64_t folder_size(const char *folder)
{
    return walk(folder, false);
}

void folder_clear(const char *folder)
{
    walk(folder, true);
}

bool folder_pour(const char *path, FILE *to)
{
    FILE *from = fopen(path, "rb");
    if (from == NULL) {
        return false;
    }
    char block[BLOCK_SIZE];
    size_t size = 0;
    while ((size = fread(block, 1, sizeof block, from)) > 0 && fwrite(block, 1, size, to) == size) {
    }
    const bool ok = !ferror(from) && fflush(to) == 0 && !ferror(to) && fsync(fileno(to)) == 0;
    fclose(from);
    return ok;
}
