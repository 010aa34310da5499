#include "store/levels/origin.h"

#include "game/core/drawing.h"
#include "store/disk/file.h"
#include "store/levels/builtin.h"
#include "store/levels/levels_private.h"
#include "store/levels/share.h"

#include <stdlib.h>
#include <string.h>

static bool read_builtin(const struct game_rules *rules, const char *name, struct origin *origin)
{
    const char *blank = levels_after(name, ORIGIN_BLANK);
    struct buffer path = {0};
    buffer_format(&path, blank != NULL ? "levels/%s/blanks/%s.txt" : "levels/%s/%s" LEVELS_SUFFIX,
                  rules->name, blank != NULL ? blank : name);
    const struct builtin_file *file = builtin_find(path.bytes);
    buffer_free(&path);
    if (file != NULL) {
        buffer_add_bytes(&origin->bytes, file->text, file->size);
    }
    return file != NULL;
}

static void read_first_blank(const struct game_rules *rules, struct origin *origin)
{
    struct buffer name = {0};
    buffer_format(&name, ORIGIN_BLANK "%s", rules->drawing->blanks[0].id);
    read_builtin(rules, name.bytes, origin);
    buffer_free(&name);
}

/* A code, or a map of another program, becomes a level that has no file yet. */
static bool read_file(const struct game_rules *rules, struct origin *origin,
                      struct game_error *error)
{
    struct game_import import = {0};
    bool is_code = false;
    if (!share_read(origin->path.bytes, &origin->bytes, &import.map, &is_code, error)) {
        return false;
    }
    if (is_code) {
        buffer_free(&origin->path);
        return true;
    }
    if (rules->import == NULL || !levels_is_map(&import.map)) {
        return true;
    }
    struct buffer text = {0};
    const bool ok = rules->import(&import, &text, error);
    buffer_free(&origin->bytes);
    buffer_free(&origin->path);
    origin->bytes = text;
    return ok;
}

/* Its id is its full path, so that a draft is found again from any folder. */
static void name_file(const char *path, struct origin *origin)
{
    char *whole = realpath(path, NULL);
    char *folder = whole == NULL && path[0] != '/' ? realpath(".", NULL) : NULL;
    buffer_format(&origin->id, "%s%s%s", folder != NULL ? folder : "", folder != NULL ? "/" : "",
                  whole != NULL ? whole : path);
    buffer_add(&origin->path, path);
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    buffer_add_bytes(&origin->name, name, dot != NULL ? (size_t)(dot - name) : strlen(name));
    free(folder);
    free(whole);
}

static bool find(const struct store *store, const struct game_rules *rules, const char *name,
                 struct origin *origin, struct game_error *error)
{
    if (read_builtin(rules, name, origin)) {
        buffer_add(&origin->id, name);
        buffer_add(&origin->name, levels_after(name, ORIGIN_BLANK) != NULL ? "" : file_name(name));
        return true;
    }
    if (share_is_code(name)) {
        buffer_add(&origin->id, name);
        buffer_add(&origin->path, name);
        return read_file(rules, origin, error);
    }
    const char *bare = levels_bare_name(name);
    if (levels_find_user(store, rules, bare, &origin->path)) {
        buffer_format(&origin->id, LEVELS_USER "%s", bare);
        buffer_add(&origin->name, bare);
        return read_file(rules, origin, error);
    }
    buffer_free(&origin->path);
    if (file_exists(name)) {
        name_file(name, origin);
        return read_file(rules, origin, error);
    }
    if (file_has_suffix(name, LEVELS_SUFFIX)) {
        name_file(name, origin);
    } else if (strpbrk(bare, "/.") != NULL) {
        /* It fails, with an error that says what is missing. */
        level_release(levels_load(store, rules, name, error));
        return false;
    } else if (!origin_of_user(store, rules, bare, origin, error)) {
        return false;
    } else if (file_exists(origin->path.bytes)) {
        return read_file(rules, origin, error);
    }
    read_first_blank(rules, origin);
    return true;
}

bool origin_find(const struct store *store, const struct game_rules *rules, const char *name,
                 struct origin *origin, struct game_error *error)
{
    *origin = (struct origin){0};
    const bool ok = find(store, rules, name, origin, error);
    if (!ok) {
        origin_free(origin);
    }
    return ok;
}

bool origin_of_user(const struct store *store, const struct game_rules *rules, const char *name,
                    struct origin *origin, struct game_error *error)
{
    *origin = (struct origin){0};
    if (!levels_place_user(store, rules, name, &origin->name, &origin->path, error)) {
        origin_free(origin);
        return false;
    }
    buffer_format(&origin->id, LEVELS_USER "%s", origin->name.bytes);
    return true;
}

void origin_free(struct origin *origin)
{
    buffer_free(&origin->id);
    buffer_free(&origin->name);
    buffer_free(&origin->path);
    buffer_free(&origin->bytes);
}
