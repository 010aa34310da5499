#include "store/levels/released.h"

#include "game/format/table.h"
#include "store/levels/builtin.h"

#include <stdio.h>
#include <string.h>

enum { ROW_LIMIT = 10000 };

struct row {
    char release[16];
    uint64_t fingerprint;
    char level[BUILTIN_PATH_SIZE];
};

static const struct field row_fields[] = {
    {"release", FIELD(FIELD_TEXT, struct row, release)},
    {"fingerprint", FIELD(FIELD_BITS, struct row, fingerprint)},
    {"level", FIELD(FIELD_TEXT, struct row, level)},
    {0},
};

static const struct table row_table = {"fingerprints", row_fields, sizeof(struct row), ROW_LIMIT};

static struct table_rows read_rows(const struct game_rules *rules)
{
    char path[BUILTIN_PATH_SIZE];
    snprintf(path, sizeof path, "levels/%s/fingerprints.txt", rules->name);
    const struct builtin_file *file = builtin_find(path);
    struct game_error ignored;
    struct ini *ini = file == NULL ? NULL : ini_parse(path, file->text, file->size, &ignored);
    struct table_rows rows = {0};
    if (ini != NULL) {
        table_read(ini, &row_table, &rows, &ignored);
    }
    ini_free(ini);
    return rows;
}

/* The first listed for a level that is `wanted`, where 0 wants any. 0 when there is none. */
static uint64_t find(const struct game_rules *rules, const char *id, uint64_t wanted)
{
    struct table_rows rows = read_rows(rules);
    uint64_t found = 0;
    for (size_t i = 0; found == 0 && i < rows.count; i++) {
        const struct row *row = (const struct row *)rows.items + i;
        if (strcmp(row->level, id) == 0 && (wanted == 0 || row->fingerprint == wanted)) {
            found = row->fingerprint;
        }
    }
    table_rows_free(&rows);
    return found;
}

uint64_t released_first(const struct game_rules *rules, const char *id)
{
    return find(rules, id, 0);
}

bool released_has(struct level *level)
{
    return find(level_rules(level), level_id(level), level_fingerprint(level)) != 0;
}
