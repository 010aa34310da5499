#include "text/hexed/foes.h"

#include "game/memory.h"

#include <stdlib.h>

static int32_t calmness(const struct hexed_enemy_view *enemy)
{
    if (!enemy->awake) {
        return INT32_MAX;
    }
    return enemy->resting ? INT32_MAX - 1 : enemy->left;
}

void hexed_foes_gather(struct hexed_foes *foes, const void *state)
{
    struct hexed_enemy_view enemy;
    int32_t cursor = 0;
    foes->count = 0;
    while (hexed_next_enemy(state, &cursor, &enemy)) {
        foes->items = memory_reserve(foes->items, &foes->capacity, foes->count + 1, sizeof enemy);
        /* Inserting keeps those that tie in the order in which they act. */
        size_t place = foes->count++;
        for (; place > 0 && calmness(&foes->items[place - 1]) > calmness(&enemy); place--) {
            foes->items[place] = foes->items[place - 1];
        }
        foes->items[place] = enemy;
    }
}

const struct hexed_enemy_view *hexed_foes_at(const struct hexed_foes *foes, struct point cell)
{
    for (size_t index = 0; index < foes->count; index++) {
        if (point_equal(foes->items[index].at, cell)) {
            return &foes->items[index];
        }
    }
    return NULL;
}

int32_t hexed_foes_twin(const struct hexed_foes *foes, size_t index)
{
    const struct hexed_enemy_view *enemy = &foes->items[index];
    int32_t elders = 0;
    int32_t alike = 0;
    for (size_t other = 0; other < foes->count; other++) {
        if (foes->items[other].entry->glyph == enemy->entry->glyph) {
            elders += foes->items[other].id < enemy->id;
            alike++;
        }
    }
    return alike > 1 ? elders + 1 : 0;
}

bool hexed_foe_threatens(const struct hexed_enemy_view *enemy, struct point cell)
{
    for (int32_t index = 0; enemy->harmful && index < enemy->mark_count; index++) {
        if (point_equal(enemy->marks[index], cell)) {
            return true;
        }
    }
    return false;
}

void hexed_foes_free(struct hexed_foes *foes)
{
    free(foes->items);
    *foes = (struct hexed_foes){0};
}
