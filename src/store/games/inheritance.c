#include "store/games/inheritance.h"

#include "game/stored.h"

#include <string.h>

static const struct stored_format inheritance_format = {"inheritance", 1, true};

/* Each line of [credited] is read as a section of its own, since they all have this one key. */
static const struct field run_fields[] = {{"run", FIELD_BITS, 0, sizeof(uint64_t)}, {0}};

static void note_run(struct inheritance *inheritance, uint64_t run)
{
    if (inheritance->run_count == INHERITANCE_RUN_LIMIT) {
        memmove(inheritance->runs, inheritance->runs + 1, --inheritance->run_count * sizeof run);
    }
    inheritance->runs[inheritance->run_count++] = run;
}

bool inheritance_credit(struct inheritance *inheritance, const struct session *session)
{
    const struct game_rules *rules = session_rules(session);
    const struct session_start *start = session_origin(session);
    if (rules->bequeath == NULL || start->daily != 0 || !session_status(session).over) {
        return false;
    }
    for (size_t i = 0; i < inheritance->run_count; i++) {
        if (inheritance->runs[i] == start->run) {
            return false;
        }
    }
    rules->bequeath(session_state(session), &inheritance->profile);
    note_run(inheritance, start->run);
    return true;
}

static bool read_runs(const struct ini_section *section, struct inheritance *inheritance,
                      struct game_error *error)
{
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        const struct ini_section line = {.lines = &section->lines[i], .line_count = 1};
        uint64_t run = 0;
        if (!fields_read(&line, run_fields, &run, error)) {
            return false;
        }
        note_run(inheritance, run);
    }
    return true;
}

bool inheritance_parse(const struct game_source *source, struct inheritance *inheritance,
                       struct game_error *error)
{
    struct ini *ini =
        stored_open(&inheritance_format, source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return false;
    }
    const bool ok = profile_read(ini_find(ini, "profile", ""), &inheritance->profile, error) &&
                    read_runs(ini_find(ini, "credited", ""), inheritance, error);
    ini_free(ini);
    if (!ok) {
        error->fault = GAME_FAULT_DAMAGED;
        inheritance_free(inheritance);
    }
    return ok;
}

void inheritance_write(const struct inheritance *inheritance, struct buffer *out)
{
    stored_begin(out, &inheritance_format);
    ini_write_section(out, "profile", "");
    profile_write(&inheritance->profile, out);
    ini_write_section(out, "credited", "");
    for (size_t i = 0; i < inheritance->run_count; i++) {
        fields_write(out, run_fields, &inheritance->runs[i], NULL);
    }
    stored_seal(out);
}

void inheritance_free(struct inheritance *inheritance)
{
    profile_free(&inheritance->profile);
    *inheritance = (struct inheritance){0};
}
