/* A level from a file or a code, whatever that turns out to hold. */
#include "store/levels/levels_private.h"

#include "game/core/fingerprint.h"
#include "game/stored.h"
#include "store/disk/file.h"
#include "store/levels/builtin.h"
#include "store/levels/share.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The section by which a level says that it is another game's, or NULL. */
static const struct ini_section *foreign_head(const struct game_rules *rules, const struct ini *ini)
{
    if (ini == NULL || ini_find(ini, rules->name, "") != NULL) {
        return NULL;
    }
    for (size_t i = 0; i < ini->section_count; i++) {
        if (builtin_has_game(ini->sections[i].kind) &&
            strcmp(ini->sections[i].kind, rules->name) != 0) {
            return &ini->sections[i];
        }
    }
    return NULL;
}

bool levels_is_for(const struct game_rules *rules, const struct game_source *source,
                   struct game_error *error)
{
    const struct game_position top = {source->file, 1, 1};
    struct stored_header header;
    struct game_error ignored;
    struct ini *ini = ini_parse(source->file, source->bytes, source->size, &ignored);
    const struct ini_section *head = foreign_head(rules, ini);
    bool ok = true;
    if (stored_peek(source->bytes, source->size, &header)) {
        ok = game_fail(error, top, "this is a %s file, not a level", header.format);
    } else if (head != NULL) {
        ok = game_fail(error, head->at, "this is a %c%s level; open it with 'troika %s'",
                       head->kind[0] - 'a' + 'A', head->kind + 1, head->kind);
    } else if (ini == NULL && levels_is_scenario(source)) {
        ok = game_fail(error, top, "this is a map's scenario, not a level; give it with --scen");
    }
    ini_free(ini);
    return ok;
}

static struct level *read_source(const struct game_rules *rules, const char *id,
                                 const struct game_source *source, struct game_error *error)
{
    const struct game_import import = {.map = *source};
    struct level *level = levels_is_map(source) ? levels_convert(rules, id, &import, error)
                                                : levels_parse(rules, id, source, error);
    if (level == NULL) {
        /* A file of the wrong kind is called what it is, in place of its first mistake. */
        levels_is_for(rules, source, error);
    }
    return level;
}

/* A pipe cannot be read again, so its level counts as one that has no file. */
static void make_file_id(const char *path, char id[LEVEL_ID_SIZE])
{
    struct stat status;
    char *whole = realpath(path, NULL);
    if (whole != NULL && stat(whole, &status) == 0 && S_ISREG(status.st_mode)) {
        levels_make_id("", whole, id);
    } else {
        levels_make_id(LEVELS_MADE, file_name(path), id);
    }
    free(whole);
}

struct level *levels_from_source(const struct game_rules *rules, const char *name,
                                 const struct game_source *source, struct game_error *error)
{
    char id[LEVEL_ID_SIZE];
    if (name == NULL || share_is_code(name)) {
        const uint32_t hash = (uint32_t)fingerprint_text(0, source->bytes);
        snprintf(id, sizeof id, LEVELS_MADE "code-%08" PRIx32, hash);
    } else {
        make_file_id(name, id);
    }
    return read_source(rules, id, source, error);
}

struct level *levels_read(const struct game_rules *rules, const char *id, const char *name,
                          struct game_error *error)
{
    struct buffer bytes = {0};
    struct game_source source;
    struct level *level = NULL;
    bool is_code = false;
    if (share_read(name, &bytes, &source, &is_code, error)) {
        level = id != NULL ? read_source(rules, id, &source, error)
                           : levels_from_source(rules, name, &source, error);
    }
    buffer_free(&bytes);
    return level;
}
