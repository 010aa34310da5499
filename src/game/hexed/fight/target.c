#include "game/hexed/fight/target.h"

#include "game/hexed/world/enemy.h"

static void add_body(const struct firing *firing, struct hexed_enemy *body, struct targets *targets)
{
    if (targets->count < HEXED_MARK_LIMIT) {
        targets->bodies[targets->count++] = body;
        targets->area.cells[targets->area.count++] = hexed_firing_cell(firing, body);
    }
}

static void add_near(const struct firing *firing, struct point centre, int32_t reach,
                     struct targets *targets)
{
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const int32_t distance = point_distance(state->enemies[i].at, centre);
        if (hexed_firing_reaches(firing, &state->enemies[i]) && distance > 0 && distance <= reach) {
            add_body(firing, &state->enemies[i], targets);
        }
    }
}

/* Keeps the one target nearest to the owner; of equals, the first to act. */
static void keep_nearest(const struct firing *firing, struct targets *targets)
{
    const struct point from = hexed_firing_cell(firing, firing->owner);
    for (int32_t i = 1; i < targets->count; i++) {
        if (point_distance(targets->area.cells[i], from) <
            point_distance(targets->area.cells[0], from)) {
            targets->bodies[0] = targets->bodies[i];
            targets->area.cells[0] = targets->area.cells[i];
        }
    }
    targets->count = targets->count > 0;
    targets->area.count = targets->count;
}

static void pick_self(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    add_body(firing, firing->owner, targets);
}

static void pick_hero(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    add_body(firing, NULL, targets);
}

static void pick_other(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    for (int32_t i = 0; i < firing->occasion->other_count; i++) {
        add_body(firing, firing->occasion->others[i], targets);
    }
}

static void pick_neighbours(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    if (firing->occasion->other_count > 0) {
        add_near(firing, hexed_firing_cell(firing, firing->occasion->others[0]), 1, targets);
    }
}

static void pick_neighbour(const struct firing *firing, int32_t reach, struct targets *targets)
{
    pick_neighbours(firing, reach, targets);
    keep_nearest(firing, targets);
}

static void pick_around(const struct firing *firing, int32_t reach, struct targets *targets)
{
    add_near(firing, hexed_firing_cell(firing, firing->owner), reach, targets);
}

static void pick_all(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    pick_around(firing, INT32_MAX, targets);
}

static void pick_nearest(const struct firing *firing, int32_t reach, struct targets *targets)
{
    pick_all(firing, reach, targets);
    keep_nearest(firing, targets);
}

static void pick_same_count(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (hexed_firing_reaches(firing, enemy) &&
            hexed_enemy_left(state, enemy) == firing->occasion->amount) {
            add_body(firing, enemy, targets);
        }
    }
}

static void pick_squad(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    const struct hexed_state *state = firing->turn->state;
    const struct hexed_enemy *member =
        firing->owner != NULL ? firing->owner : hexed_firing_subject(firing);
    for (int32_t i = 0; member != NULL && member->squad != 0 && i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (hexed_firing_reaches(firing, enemy) && enemy != member &&
            enemy->squad == member->squad) {
            add_body(firing, enemy, targets);
        }
    }
}

static void pick_behind(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    targets->area.cells[targets->area.count++] = firing->occasion->behind;
}

const struct hexed_target hexed_targets[] = {
    {{"self", GAME_TEXT("self"), TRIGGER_BARE}, pick_self},
    {{"hero", GAME_TEXT("you"), TRIGGER_BARE}, pick_hero},
    {{"other", GAME_TEXT("the opponent"), TRIGGER_BARE, GIVES_OTHER}, pick_other},
    {{"neighbours", GAME_TEXT("enemies beside the opponent"), TRIGGER_BARE, GIVES_OTHER},
     pick_neighbours},
    {{"neighbour", GAME_TEXT("one enemy beside the opponent"), TRIGGER_BARE, GIVES_OTHER},
     pick_neighbour},
    {{"around", GAME_TEXT("enemies within %s"), TRIGGER_NUMBER}, pick_around},
    {{"all", GAME_TEXT("all enemies in sight"), TRIGGER_BARE}, pick_all},
    {{"nearest", GAME_TEXT("the nearest enemy"), TRIGGER_BARE}, pick_nearest},
    {{"same_count", GAME_TEXT("enemies on the same count"), TRIGGER_BARE, GIVES_BEAT},
     pick_same_count},
    {{"behind", GAME_TEXT("the cell left behind"), TRIGGER_BARE, GIVES_STEP}, pick_behind},
    {{"squad", GAME_TEXT("its squad"), TRIGGER_BARE, GIVES_SUBJECT}, pick_squad},
    {{0}},
};
