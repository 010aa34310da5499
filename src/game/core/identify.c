/* Tells which game a file is for. */
#include "game/core/overlay.h"
#include "game/session.h"

#include <string.h>

static const struct game_rules *game_named(const struct game_rules *const *games, const char *name)
{
    while (*games != NULL && strcmp((*games)->name, name) != 0) {
        games++;
    }
    return *games;
}

static const struct game_rules *identify_stored(const struct game_rules *const *games,
                                                const struct ini *ini, struct game_error *error)
{
    /* Only the one key is read, so that a newer file gets as far as being called that. */
    const struct ini_section *section = ini_require(ini, "session", "", error);
    if (section == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < section->line_count; i++) {
        struct ini_pair pair;
        const bool names_game =
            ini_split_pair(section->lines[i], &pair, error) && ini_span_is(pair.key, "game");
        for (size_t g = 0; names_game && games[g] != NULL; g++) {
            if (ini_span_is(pair.value, games[g]->name)) {
                return games[g];
            }
        }
    }
    game_fail(error, ini_locate(section, "game"), "the file names no game that this program knows");
    return NULL;
}

/* The game that knows more of a file's sections than any other, if there is one. */
static const struct game_rules *game_by_sections(const struct game_rules *const *games,
                                                 const struct ini *ini)
{
    const struct game_rules *best = NULL;
    size_t most = 0;
    for (; *games != NULL; games++) {
        size_t known = 0;
        for (size_t i = 0; i < ini->section_count; i++) {
            known += overlay_kind((*games)->sections, ini->sections[i].kind) != NULL;
        }
        if (known >= most) {
            best = known > most ? *games : NULL;
            most = known;
        }
    }
    return best;
}

static const struct game_rules *identify_level(const struct game_rules *const *games,
                                               const struct ini *ini, struct game_error *error)
{
    const struct game_rules *rules = NULL;
    for (size_t i = 0; rules == NULL && i < ini->section_count; i++) {
        rules = game_named(games, ini->sections[i].kind);
    }
    rules = rules != NULL ? rules : game_by_sections(games, ini);
    if (rules == NULL) {
        struct buffer names = {0};
        for (size_t i = 0; games[i] != NULL; i++) {
            buffer_format(&names, i == 0 ? "[%s]" : ", [%s]", games[i]->name);
        }
        const struct game_position top = {ini->file, 1, 1};
        game_fail(error, ini->section_count == 0 ? top : ini->sections[0].at,
                  "a level needs a section that names its game, one of: %s", buffer_text(&names));
        buffer_free(&names);
    }
    return rules;
}

const struct game_rules *session_identify(const struct game_rules *const *games,
                                          const struct game_source *source,
                                          struct game_error *error)
{
    struct ini *ini = ini_parse(source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return NULL;
    }
    const struct game_rules *rules = ini_find(ini, "troika", "") != NULL
                                         ? identify_stored(games, ini, error)
                                         : identify_level(games, ini, error);
    ini_free(ini);
    return rules;
}
