/* The enemies in sight, in the order in which a player should worry about them. */
#ifndef TEXT_HEXED_FOES_H
#define TEXT_HEXED_FOES_H

#include "game/hexed.h"

/* `{0}` is empty and ready. */
struct hexed_foes {
    struct hexed_enemy_view *items;
    size_t count;
    size_t capacity;
};

/* Replaces the list: whoever acts soonest comes first, and sleepers last. */
void hexed_foes_gather(struct hexed_foes *foes, const void *state);

/* The enemy on a cell, or NULL. */
const struct hexed_enemy_view *hexed_foes_at(const struct hexed_foes *foes, struct point cell);

/* Which of its kind in sight an enemy is, from 1 and by age; 0 when it is the only one. */
int32_t hexed_foes_twin(const struct hexed_foes *foes, size_t index);

/* Whether an enemy has announced something harmful on a cell. */
bool hexed_foe_threatens(const struct hexed_enemy_view *enemy, struct point cell);

/* Releases the list and leaves it empty. */
void hexed_foes_free(struct hexed_foes *foes);

#endif
