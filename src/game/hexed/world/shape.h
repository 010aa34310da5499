/* A move as somebody aims it, and the cells that it reaches. */
#ifndef GAME_HEXED_WORLD_SHAPE_H
#define GAME_HEXED_WORLD_SHAPE_H

#include "game/hexed/world/query.h"

struct firing;

/* Who does a move and where. Wherever a body is meant, a NULL enemy is the hero. */
struct blow {
    const struct hexed_definition *move;   /* NULL for a shove */
    const struct hexed_definition *source; /* the enemy, terrain or object; NULL for the hero */
    struct hexed_enemy *user;              /* the enemy that does it, if one does */
    struct point from;
    struct point aim; /* the centre of a blast or cross, else the neighbour that it faces */
    bool strike;      /* with the hero's weapon */
    bool shoved;      /* it comes of the hero's pushing */
    bool fiery;
    bool direct;                 /* the hero's own hit, which armour stops and the beat counts */
    int32_t overkill;            /* of a blow that has killed: the damage to spare */
    const struct firing *firing; /* the trigger whose effects it does, in place of the move's */
};

struct area {
    struct point cells[HEXED_MARK_LIMIT];
    int32_t count;
};

/* The cells that a blow reaches, and who was on them when it began. */
struct targets {
    struct area area;
    struct hexed_enemy *bodies[HEXED_MARK_LIMIT];
    int32_t count;
    bool has_hero;
};

/* The direction that leads most directly from one cell to another. */
enum direction hexed_heading(struct point from, struct point to);

/* The cells that a blow reaches. With `lane`, a bolt gives all that it may fly through. */
void hexed_shape_area(const struct hexed_state *state, const struct blow *blow, bool lane,
                      struct area *area);

/* Whether a blow would reach a cell. */
bool hexed_shape_reaches(const struct hexed_state *state, const struct blow *blow,
                         struct point cell);

/* The hero's blow with a weapon, item or ability. */
struct blow hexed_hero_blow(const struct hexed_state *state, const struct hexed_definition *move,
                            enum direction direction);

/* An enemy's blow with an action, as it stands and aims now. */
struct blow hexed_enemy_blow(const struct hexed_state *state, struct hexed_enemy *enemy,
                             const struct hexed_definition *move);

#endif
