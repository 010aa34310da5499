/* The table of effects, of which moves and triggers are made. Their functions are in effects/. */
#ifndef GAME_HEXED_FIGHT_EFFECT_H
#define GAME_HEXED_FIGHT_EFFECT_H

#include "game/hexed/effects/hit.h"

struct hexed_effect {
    struct trigger_word word;
    effect_function *on_body; /* any of these three may be NULL */
    effect_function *on_cell;
    effect_function *once;
    bool fiery;
};

extern const struct hexed_effect hexed_effects[];

/* All the words of Hexed's effects and triggers. */
extern const struct trigger_grammar hexed_grammar;

#endif
