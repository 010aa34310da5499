#include "game/hexed/floor/squad.h"

#include "game/hexed/floor/luck.h"
#include "game/memory.h"

#include <stdlib.h>

/* An enemy that is in no squad counts as one of its own. */
struct squad {
    int32_t id;
    size_t first; /* among the placements */
    int32_t size;
    bool has_boss;
    int32_t strongest; /* the placement that may be marked, or -1 */
};

static bool is_ordinary(const struct hexed_definition *definition)
{
    return definition->entry.kind == HEXED_KIND_ENEMY &&
           (definition->quirks & (QUIRK_BOSS | QUIRK_IMMORTAL)) == 0;
}

static int compare_squads(const void *left, const void *right)
{
    const struct squad *a = left;
    const struct squad *b = right;
    if (a->has_boss != b->has_boss) {
        return a->has_boss - b->has_boss;
    }
    return a->size != b->size ? b->size - a->size : (a->first > b->first) - (a->first < b->first);
}

/* Lists the squads, best first. The enemies of each were placed one after another. */
static struct squad *rank_squads(const struct hexed_level *level, const struct floor_plan *plan,
                                 size_t *count)
{
    struct squad *squads = memory_allocate(plan->placement_count + 1, sizeof *squads);
    int32_t most_health = 0;
    *count = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct floor_placement *placement = &plan->placements[i];
        const struct hexed_definition *enemy = &level->definitions[placement->definition];
        if (enemy->entry.kind != HEXED_KIND_ENEMY) {
            continue;
        }
        if (*count == 0 || placement->squad == 0 || placement->squad != squads[*count - 1].id) {
            squads[(*count)++] = (struct squad){placement->squad, i, .strongest = -1};
            most_health = 0;
        }
        struct squad *squad = &squads[*count - 1];
        squad->size++;
        squad->has_boss |= (enemy->quirks & QUIRK_BOSS) != 0;
        if (is_ordinary(enemy) && enemy->entry.health > most_health) {
            most_health = enemy->entry.health;
            squad->strongest = (int32_t)i;
        }
    }
    qsort(squads, *count, sizeof *squads, compare_squads);
    return squads;
}

int32_t floor_squad_largest(const struct hexed_level *level, const struct floor_plan *plan)
{
    size_t count = 0;
    struct squad *squads = rank_squads(level, plan, &count);
    const int32_t id = count > 0 ? squads[0].id : 0;
    free(squads);
    return id;
}

static bool can_hunt(const struct hexed_level *level, const struct hexed_definition *enemy)
{
    bool attacks = false;
    for (int32_t i = 0; i < enemy->action_count; i++) {
        const struct hexed_definition *action = &level->definitions[enemy->actions[i]];
        for (int32_t k = 0; k < action->effect_count; k++) {
            attacks |=
                action->effects[k].row == EFFECT_DAMAGE || action->effects[k].row == EFFECT_BURN;
        }
    }
    return attacks && is_ordinary(enemy) && enemy->gait != GAIT_STILL;
}

void floor_squad_make_alike(const struct hexed_level *level, struct random *random,
                            struct floor_plan *plan)
{
    struct floor_raffle raffle = {random, HEXED_NONE};
    for (size_t i = 0; i < plan->placement_count; i++) {
        const int32_t kind = plan->placements[i].definition;
        floor_raffle_enter(&raffle, kind, can_hunt(level, &level->definitions[kind]));
    }
    for (size_t i = 0; raffle.winner != HEXED_NONE && i < plan->placement_count; i++) {
        const struct hexed_definition *was = &level->definitions[plan->placements[i].definition];
        if (was->entry.kind == HEXED_KIND_ENEMY && (was->quirks & QUIRK_BOSS) == 0) {
            plan->placements[i].definition = raffle.winner;
        }
    }
}

/* No mark comes twice while there is another. */
static int32_t draw_mark(const struct hexed_level *level, int32_t number, const bool *used,
                         struct random *random)
{
    struct floor_raffle fresh = {random, HEXED_NONE};
    struct floor_raffle stale = {random, HEXED_NONE};
    for (int32_t i = level->first[HEXED_KIND_MARK]; i < level->first[HEXED_KIND_MARK + 1]; i++) {
        floor_raffle_enter(used[i] ? &stale : &fresh, i,
                           hexed_content_weight(&level->definitions[i], number));
    }
    return fresh.winner != HEXED_NONE ? fresh.winner : stale.winner;
}

void floor_squad_mark(const struct hexed_level *level, int32_t number, int32_t count,
                      struct random *random, struct floor_plan *plan)
{
    bool used[HEXED_DEFINITION_LIMIT] = {false};
    size_t squad_count = 0;
    struct squad *squads = rank_squads(level, plan, &squad_count);
    for (size_t i = 0; i < squad_count && count > 0; i++) {
        const int32_t mark =
            squads[i].strongest < 0 ? HEXED_NONE : draw_mark(level, number, used, random);
        if (mark != HEXED_NONE) {
            plan->placements[squads[i].strongest].mark = mark;
            used[mark] = true;
            count--;
        }
    }
    free(squads);
}
