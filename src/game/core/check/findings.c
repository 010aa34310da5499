#include "game/core/check/findings.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

static int compare(const struct game_error *a, const struct game_error *b)
{
    if (a->line != b->line) {
        return a->line - b->line;
    }
    return a->column != b->column ? a->column - b->column : strcmp(a->cause, b->cause);
}

void findings_add(struct findings *findings, const struct game_error *error)
{
    size_t place = findings->count;
    while (place > 0 && compare(&findings->items[place - 1], error) > 0) {
        place--;
    }
    if (place > 0 && compare(&findings->items[place - 1], error) == 0) {
        return;
    }
    if (findings->count == FINDINGS_LIMIT) {
        findings->is_cut = true;
        if (place == FINDINGS_LIMIT) {
            return;
        }
        findings->count--;
    }
    findings->items =
        memory_reserve(findings->items, &findings->capacity, findings->count + 1, sizeof *error);
    memmove(&findings->items[place + 1], &findings->items[place],
            (findings->count - place) * sizeof *error);
    findings->items[place] = *error;
    findings->count++;
}

void findings_free(struct findings *findings)
{
    free(findings->items);
    *findings = (struct findings){0};
}
