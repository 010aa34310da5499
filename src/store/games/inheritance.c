#include "store/games/inheritance.h"

#include "game/format/table.h"
#include "game/stored.h"

#include <string.h>

static const struct stored_format inheritance_format = {"inheritance", 2, true};

static const struct field run_fields[] = {{"run", FIELD_BITS, 0, sizeof(uint64_t)}, {0}};

static const struct table run_table = {"credited", run_fields, sizeof(uint64_t),
                                       INHERITANCE_RUN_LIMIT, .old_columns = "- - run"};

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
    if (rules->bequeath == NULL || start->daily != 0) {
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

bool inheritance_parse(const struct game_source *source, struct inheritance *inheritance,
                       struct game_error *error)
{
    struct ini *ini =
        stored_open(&inheritance_format, source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return false;
    }
    struct table_rows runs = {0};
    const bool ok = profile_read(ini_find(ini, "profile", ""), &inheritance->profile, error) &&
                    table_read(ini, &run_table, &runs, error);
    for (size_t i = 0; i < runs.count; i++) {
        note_run(inheritance, ((const uint64_t *)runs.items)[i]);
    }
    table_rows_free(&runs);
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
    table_write(out, &run_table, inheritance->runs, inheritance->run_count);
    stored_seal(out);
}

void inheritance_free(struct inheritance *inheritance)
{
    profile_free(&inheritance->profile);
    *inheritance = (struct inheritance){0};
}
