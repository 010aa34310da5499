/* Moves and what they do to bodies, be that the hero or an enemy. */
#ifndef GAME_HEXED_PLAY_BLOW_H
#define GAME_HEXED_PLAY_BLOW_H

#include "game/hexed/play/turn.h"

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
    bool direct; /* the hero's own hit, which armour stops and the beat counts */
};

struct area {
    struct point cells[HEXED_MARK_LIMIT];
    int32_t count;
};

/* shape.c */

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

/* blow.c */

/* Does a move. Returns whether the hero was in its way. */
bool hexed_perform(struct turn *turn, const struct blow *blow);

/* Does a move as a reaction to another, unless the chain has run too long. */
void hexed_react(struct turn *turn, const struct blow *blow);

/* effect.c */

/* Does one effect, other than laying terrain, to a body; or once, when it is not one for bodies. */
void hexed_affect(struct turn *turn, const struct blow *blow, struct hexed_effect effect,
                  struct hexed_enemy *body);

/* Changes the price of a body's next action. */
void hexed_surcharge(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* wound.c */

/* Deals damage to a body, with all that follows. */
void hexed_wound(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 int32_t amount);

/* Ends an enemy. One that is `lost` leaves no gold and has no last act. */
void hexed_kill(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow, bool lost);

/* Gives health back. */
void hexed_heal(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* Whether the hero's hits would do nothing to an enemy just now. */
bool hexed_is_armoured(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* motion.c */

/* Marks a cell as having an enemy on it, or none. */
void hexed_mark_enemy(struct hexed_state *state, struct point cell, bool present);

/* Puts a body on a free cell, reporting an event of this type, and lets the cell act on it. */
void hexed_move_body(struct turn *turn, struct hexed_enemy *body, struct point to,
                     enum hexed_event type, bool shoved);

/* Throws a body. It hurts to hit something, unless the throw is `gentle`. */
void hexed_throw(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 enum direction direction, int32_t distance, bool gentle);

/* Takes the user of a blow along its line, up to `distance` cells, as far as there is room. */
void hexed_leap(struct turn *turn, const struct blow *blow, enum direction direction,
                int32_t distance);

/* Makes two bodies change places, reporting events of this type. */
void hexed_swap(struct turn *turn, struct hexed_enemy *one, struct hexed_enemy *other,
                enum hexed_event type);

#endif
