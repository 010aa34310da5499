#include "game/hexed/save/counts.h"

#include "game/format/table.h"

#include <stdio.h>

enum { ID_SIZE = 256 };

struct count {
    int32_t body; /* an enemy's id, or HEXED_HERO for something carried */
    char kind[ID_SIZE];
    int32_t counter;
    int16_t value;
};

static const struct field count_fields[] = {
    {"body", FIELD(FIELD_NUMBER, struct count, body), .high = HEXED_TOTAL_LIMIT},
    {"kind", FIELD(FIELD_TEXT, struct count, kind)},
    {"counter", FIELD(FIELD_NUMBER, struct count, counter), .high = HEXED_COUNTER_LIMIT - 1},
    {"value", FIELD(FIELD_NUMBER, struct count, value), .high = TRIGGER_AMOUNT_LIMIT},
    {0},
};

static const struct table count_table = {"counts", count_fields, sizeof(struct count),
                                         (size_t)(HEXED_DEFINITION_LIMIT + HEXED_CROWD_LIMIT) *
                                             HEXED_COUNTER_LIMIT};

static void save_owner(int32_t body, const struct hexed_definition *kind,
                       const struct hexed_counts *counts, bool *begun, struct buffer *out)
{
    for (int32_t i = 0; i < HEXED_COUNTER_LIMIT; i++) {
        if (counts->of[i] == 0) {
            continue;
        }
        struct count count = {body, .counter = i, .value = counts->of[i]};
        snprintf(count.kind, sizeof count.kind, "%s", kind->entry.id);
        if (!*begun) {
            table_write(out, &count_table, NULL, 0);
            *begun = true;
        }
        table_write_row(out, &count_table, &count);
    }
}

void hexed_counts_save(const struct hexed_state *state, struct buffer *out)
{
    bool begun = false;
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *kind = hexed_definition(state, i);
        if (kind->counts != HEXED_NONE) {
            save_owner(HEXED_HERO, kind, &state->counts[kind->counts], &begun, out);
        }
    }
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        save_owner(enemy->id, hexed_definition(state, enemy->kind), &enemy->counts, &begun, out);
        if (enemy->mark != HEXED_NONE) {
            save_owner(enemy->id, hexed_definition(state, enemy->mark), &enemy->mark_counts, &begun,
                       out);
        }
    }
}

/* The counters that a row is one of, or NULL when nobody has them. */
static struct hexed_counts *find_owner(struct hexed_state *state, const struct count *count)
{
    const int32_t kind = hexed_content_find(state->level, count->kind);
    if (count->body == HEXED_HERO) {
        const int32_t place =
            kind == HEXED_NONE ? HEXED_NONE : hexed_definition(state, kind)->counts;
        return place == HEXED_NONE ? NULL : &state->counts[place];
    }
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->id == count->body && kind != HEXED_NONE &&
            (enemy->kind == kind || enemy->mark == kind)) {
            return enemy->kind == kind ? &enemy->counts : &enemy->mark_counts;
        }
    }
    return NULL;
}

bool hexed_counts_load(struct hexed_state *state, const struct ini *ini, struct game_error *error)
{
    struct table_rows rows = {0};
    bool ok = table_read(ini, &count_table, &rows, error);
    for (size_t i = 0; ok && i < rows.count; i++) {
        const struct count *count = (const struct count *)rows.items + i;
        struct hexed_counts *counts = find_owner(state, count);
        if (counts == NULL) {
            ok = game_fail(error, rows.at[i], "no game could have come to this '%s'", "kind");
        } else {
            counts->of[count->counter] = count->value;
        }
    }
    table_rows_free(&rows);
    return ok;
}
