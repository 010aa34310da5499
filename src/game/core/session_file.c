/* Sessions as files: saves, and the part that replays share with them. */
#include "game/core/level_private.h"
#include "game/core/session_private.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_DATE = 99991231 };

static const struct stored_format save_format = {"save", 3, true};

/* The kinds of section in a save that are neither the level's nor the game's own. */
static const char *const shared_kinds[] = {"troika", "session", "profile", "moves", "checksum"};

struct origin {
    char game[STORED_NAME_SIZE];
    char level[LEVEL_ID_SIZE];
    int32_t rules_version;
    struct session_start start;
    int32_t moves;
};

static const struct field origin_fields[] = {
    {"game", FIELD(FIELD_TEXT, struct origin, game), .required = true},
    {"rules", FIELD(FIELD_NUMBER, struct origin, rules_version), 1, INT32_MAX},
    {"level", FIELD(FIELD_TEXT, struct origin, level), .required = true},
    {"seed", FIELD(FIELD_NUMBER, struct origin, start.seed), 0, UINT32_MAX, .required = true},
    {"daily", FIELD(FIELD_NUMBER, struct origin, start.daily), 0, LAST_DATE},
    {"run", FIELD(FIELD_BITS, struct origin, start.run)},
    {"moves", FIELD(FIELD_NUMBER, struct origin, moves), 0, SESSION_MOVE_LIMIT},
    {0},
};

void session_write_origin(const struct session *session, const struct stored_format *format,
                          struct buffer *out)
{
    struct origin origin = {
        .rules_version = level_info(session->level)->rules_version,
        .start = session->start,
        .moves = (int32_t)session->log.commands.count,
    };
    utf8_copy(origin.game, sizeof origin.game, session->rules->name);
    utf8_copy(origin.level, sizeof origin.level, level_id(session->level));
    stored_begin(out, format);
    ini_write_section(out, "session", "");
    fields_write(out, origin_fields, &origin, &(struct origin){0});
    if (session->profile.count > 0) {
        ini_write_section(out, "profile", "");
        profile_write(&session->profile, out);
    }
    level_embed(session->level, out);
}

static bool check_rules(const struct game_rules *rules, const struct origin *origin,
                        const struct ini_section *section, struct game_error *error)
{
    if (strcmp(origin->game, rules->name) != 0) {
        return game_fail(error, ini_locate(section, "game"), "this is a game of %s, not of %s",
                         origin->game, rules->name);
    }
    if (origin->rules_version > level_newest_rules(rules)) {
        game_fail(error, ini_locate(section, "rules"),
                  "the file is from a newer Troika: its rules are version %d, and this one plays "
                  "up to %d",
                  origin->rules_version, level_newest_rules(rules));
        error->fault = GAME_FAULT_TOO_NEW;
        return false;
    }
    return true;
}

void session_blame_file(struct game_error *error)
{
    if (error->fault != GAME_FAULT_TOO_NEW) {
        error->fault = GAME_FAULT_DAMAGED;
    }
}

struct session *session_read_origin(const struct game_rules *rules, struct ini *ini,
                                    size_t *move_count, struct game_error *error)
{
    struct profile profile = {0};
    struct origin origin = {.rules_version = 1, .start.profile = &profile};
    const struct ini_section *section = ini_require(ini, "session", "", error);
    if (section == NULL || !fields_read(section, origin_fields, &origin, error) ||
        !check_rules(rules, &origin, section, error) ||
        !profile_read(ini_find(ini, "profile", ""), &profile, error)) {
        return NULL;
    }
    struct level *level = level_extract(rules, origin.rules_version, origin.level, ini, error);
    struct session *session = level == NULL ? NULL : session_allocate(level, &origin.start);
    level_release(level);
    profile_free(&profile);
    *move_count = (size_t)origin.moves;
    return session;
}

void session_save(const struct session *session, struct buffer *out)
{
    session_write_origin(session, &save_format, out);
    session->rules->save(session->state, out);
    if (session->is_logging) {
        move_log_write(&session->log, session->rules->verbs, out);
    }
    stored_seal(out);
}

static bool is_shared_kind(const char *kind)
{
    for (size_t i = 0; i < COUNT_OF(shared_kinds); i++) {
        if (strcmp(kind, shared_kinds[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool load_state(struct session *session, const struct ini *ini, struct game_error *error)
{
    struct ini_section *sections = memory_allocate(ini->section_count, sizeof *sections);
    struct ini own = {ini->file, sections, 0};
    for (size_t i = 0; i < ini->section_count; i++) {
        if (!is_shared_kind(ini->sections[i].kind)) {
            sections[own.section_count++] = ini->sections[i];
        }
    }
    session->state = session->rules->load(level_data(session->level), &own, error);
    free(sections);
    return session->state != NULL;
}

static bool load_log(struct session *session, const struct ini *ini, size_t move_count,
                     struct game_error *error)
{
    const struct ini_section *moves = ini_find(ini, "moves", "");
    session->is_logging = moves != NULL;
    if (moves == NULL) {
        return true;
    }
    if (moves->line_count != move_count) {
        return game_fail(error, moves->at, "the number of moves is %zu, but should be %zu",
                         moves->line_count, move_count);
    }
    return move_log_read(&session->log, session->rules->verbs, moves, error);
}

struct session *session_load(const struct game_rules *rules, const struct game_source *source,
                             struct game_error *error)
{
    struct ini *ini = stored_open(&save_format, source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return NULL;
    }
    size_t move_count = 0;
    struct session *session = session_read_origin(rules, ini, &move_count, error);
    if (session == NULL || !load_state(session, ini, error) ||
        !load_log(session, ini, move_count, error)) {
        session_blame_file(error);
        session_destroy(session);
        session = NULL;
    }
    ini_free(ini);
    return session;
}
