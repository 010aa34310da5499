#include "store/levels/share.h"

#include "game/core/level_text.h"
#include "game/core/overlay.h"
#include "game/format/code.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "store/disk/file.h"
#include "store/levels/levels_private.h"

#include <string.h>

#define CODE_FILE "code" /* what a mistake in a code's level is said to be in */

static bool is_set_in(const struct ini_section *section, struct ini_span line)
{
    struct game_error ignored;
    struct ini_pair own;
    struct ini_pair other;
    for (size_t next = 0; ini_next_pair(section, &next, &other);) {
        if (ini_split_pair(line, &own, &ignored) && span_equal(own.key, other.key)) {
            return true;
        }
    }
    return false;
}

/* Leaves out comments, and the keys that `later` has. That may be NULL. */
static void write_lines(const struct game_rules *rules, const struct ini_section *section,
                        const struct ini_section *later, struct buffer *out)
{
    const struct game_section *kind = overlay_kind(rules->sections, section->kind);
    const bool is_grid = kind != NULL && kind->fields == NULL;
    for (size_t i = 0; i < section->line_count; i++) {
        const struct ini_span line = section->lines[i];
        if (is_grid || !(ini_is_comment(line) || is_set_in(later, line))) {
            buffer_format(out, "%.*s\n", INI_SPAN(line));
        }
    }
}

/* A level without a name is called after its file, which the friend does not get. */
static void write_name(const struct level *level, struct buffer *out)
{
    struct ini_pair pair;
    const struct ini_section *keys = ini_find(level_text(level), level_rules(level)->name, "");
    if (ini_find_pair(keys, "name", &pair) == NULL && level_info(level)->name[0] != '\0') {
        ini_write_text(out, "name", level_info(level)->name);
    }
}

/* The keys of `drawn` join the file's main section, and its other sections replace the file's. */
static void write_level(const struct level *level, const struct ini *drawn, struct buffer *out)
{
    const struct game_rules *rules = level_rules(level);
    const struct ini *own = level_own_text(level);
    for (size_t i = 0; i < own->section_count; i++) {
        const struct ini_section *section = &own->sections[i];
        const struct ini_section *later = ini_find(drawn, section->kind, section->name);
        const bool is_main = strcmp(section->kind, rules->name) == 0;
        if ((later == NULL || is_main) && strcmp(section->kind, CHALLENGE_KIND) != 0) {
            ini_write_section(out, section->kind, section->name);
            write_lines(rules, section, later, out);
        }
        if (is_main) {
            write_name(level, out);
        }
        if (later != NULL && is_main) {
            write_lines(rules, later, NULL, out);
        }
    }
    for (size_t i = 0; i < drawn->section_count; i++) {
        const struct ini_section *section = &drawn->sections[i];
        if (strcmp(section->kind, rules->name) != 0 || ini_find(own, rules->name, "") == NULL) {
            ini_write_section(out, section->kind, section->name);
            write_lines(rules, section, NULL, out);
        }
    }
}

/* The sections of the puzzle that a seed makes, or NULL for any other level. */
static struct ini *draw_puzzle(const struct level *level, int64_t seed)
{
    const struct game_rules *rules = level_rules(level);
    struct game_error ignored;
    struct buffer text = {0};
    const bool is_drawn = seed != CHALLENGE_NONE && rules->draw_puzzle != NULL &&
                          rules->draw_puzzle(level_data(level), (uint32_t)seed, &text);
    struct ini *drawn = is_drawn ? ini_parse(NULL, text.bytes, text.length, &ignored) : NULL;
    buffer_free(&text);
    return drawn;
}

/* A level out of a save is whole, and may not be the same over today's content. */
static bool comes_back(struct level *level, const struct buffer *text, bool is_drawn,
                       struct game_error *error)
{
    const struct game_source source = file_source(CODE_FILE, text);
    struct level *again = levels_parse(level_rules(level), CODE_FILE, &source, error);
    const bool is_same =
        again != NULL && (is_drawn || level_fingerprint(again) == level_fingerprint(level));
    level_release(again);
    return is_same || game_fail(error, (struct game_position){0},
                                "this game's level has changed since it began, so it has no code");
}

bool share_level(struct level *level, struct challenge challenge, struct buffer *code,
                 struct game_error *error)
{
    static const struct ini nothing = {0};
    struct buffer text = {0};
    struct ini *drawn = draw_puzzle(level, challenge.seed);
    challenge.seed = drawn != NULL ? CHALLENGE_NONE : challenge.seed;
    write_level(level, drawn != NULL ? drawn : &nothing, &text);
    challenge_write(challenge, CHALLENGE_KIND, &text);
    const bool ok = comes_back(level, &text, drawn != NULL, error);
    if (ok) {
        code_write(&text, code);
    }
    ini_free(drawn);
    buffer_free(&text);
    return ok;
}

bool share_game(const struct session *session, struct buffer *code, struct game_error *error)
{
    const struct challenge challenge = {session_origin(session)->seed, challenge_result(session)};
    struct level *level = levels_distil(session_level(session));
    const bool ok = share_level(level, challenge, code, error);
    level_release(level);
    return ok;
}

bool share_is_code(const char *name)
{
    return code_is_in(name, strlen(name)) && strchr(name, '/') == NULL &&
           !file_has_suffix(name, LEVELS_SUFFIX) && !file_exists(name);
}

/* A short code can stand for megabytes, which take seconds to unpack. */
static bool unpack(const char *file, const char *code, size_t length, struct buffer *text,
                   struct game_error *error)
{
    return levels_admit_size(code_size(code, length), error) &&
           code_read(file, code, length, text, error);
}

bool share_read(const char *name, struct buffer *bytes, struct game_source *source, bool *is_code,
                struct game_error *error)
{
    const char *file = share_is_code(name) ? NULL : name;
    struct buffer given = {0};
    buffer_add(&given, name);
    bool ok = file == NULL || file_read(file, &given, error);
    /* These have no sections, and a scenario may name a map such as troika1.map. */
    const struct game_source raw = file_source(file == NULL ? CODE_FILE : file, &given);
    *is_code = ok && !levels_is_map(&raw) && !levels_is_scenario(&raw) &&
               code_is_in(given.bytes, given.length);
    if (*is_code) {
        ok = unpack(file, given.bytes, given.length, bytes, error);
        buffer_free(&given);
    } else {
        *bytes = given;
    }
    *source = file_source(raw.file, bytes);
    return ok;
}

struct level *share_open(const struct game_rules *const *games, const char *code,
                         struct game_error *error)
{
    struct buffer text = {0};
    struct level *level = NULL;
    if (unpack(NULL, code, strlen(code), &text, error)) {
        const struct game_source source = file_source(CODE_FILE, &text);
        const struct game_rules *rules = session_identify(games, &source, error);
        level = rules == NULL ? NULL : levels_from_source(rules, NULL, &source, error);
    }
    buffer_free(&text);
    return level;
}
