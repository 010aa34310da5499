#include "store/levels/builtin.h"

#include "store/disk/file.h"

#include <stdio.h>
#include <string.h>

const struct builtin_file *builtin_find(const char *path)
{
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    return NULL;
}

/* What follows `folder` and a slash in a path, or NULL. Takes NULL. */
static const char *inside(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    const bool matches = path != NULL && strncmp(path, folder, length) == 0 && path[length] == '/';
    return matches ? path + length + 1 : NULL;
}

static const char *inside_game(const struct builtin_file *file, const struct game_rules *rules)
{
    return inside(inside(file->path, "levels"), rules->name);
}

bool builtin_is_content(const struct builtin_file *file, const struct game_rules *rules)
{
    return inside(inside_game(file, rules), "content") != NULL;
}

bool builtin_is_level(const struct builtin_file *file, const struct game_rules *rules,
                      char id[BUILTIN_PATH_SIZE])
{
    const char *name = inside_game(file, rules);
    if (name == NULL || builtin_is_content(file, rules) || !file_has_suffix(name, ".ini")) {
        return false;
    }
    snprintf(id, BUILTIN_PATH_SIZE, "%.*s", (int)(strlen(name) - strlen(".ini")), name);
    return true;
}

bool builtin_has_game(const char *name)
{
    const struct builtin_file *file = builtin_files;
    while (file->text != NULL && inside(inside(file->path, "levels"), name) == NULL) {
        file++;
    }
    return file->text != NULL;
}

struct game_source builtin_source(const struct builtin_file *file)
{
    return (struct game_source){file->path, file->text, file->size};
}
