/* The effects that moves and triggers are made of. A new one is a function and a row. */
#ifndef GAME_HEXED_FIGHT_EFFECT_H
#define GAME_HEXED_FIGHT_EFFECT_H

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

struct hexed_effect {
    struct trigger_word word;
    void (*on_body)(const struct hit *hit); /* any of these three may be NULL */
    void (*on_cell)(const struct hit *hit);
    void (*once)(const struct hit *hit);
    bool fiery;
};

extern const struct hexed_effect hexed_effects[];

/* All the words of Hexed's effects and triggers. */
extern const struct trigger_grammar hexed_grammar;

#endif
