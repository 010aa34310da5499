/* What the function of an effect is given. */
#ifndef GAME_HEXED_EFFECTS_HIT_H
#define GAME_HEXED_EFFECTS_HIT_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* One effect of a blow, on one body or cell where it takes one. */
struct hit {
    struct turn *turn;
    const struct blow *blow;
    const struct targets *targets;
    int32_t amount;
    struct hexed_enemy *body;
    struct point cell;
};

typedef void effect_function(const struct hit *hit);

/* Reports that the body was affected, by the hit's amount. */
void hexed_hit_report(const struct hit *hit, const char *what);

/* Whether a living body does the blow. Terrain and objects cannot leap, feed or perish. */
bool hexed_hit_has_user(const struct hit *hit);

#endif
