/* The choices that stop the game: their kinds, and how they open and close. */
#ifndef GAME_HEXED_WORLD_CHOICE_H
#define GAME_HEXED_WORLD_CHOICE_H

#include "game/hexed/world/turn.h"

struct hexed_choice_terms {
    const char *prompt;
    enum hexed_role role; /* of the objects that open it; ROLE_PLAIN for none */
    bool optional;        /* its last option is to leave */
    bool priced;          /* in gold */
    bool inherited;       /* its options are locked until they have been earned */
};

/* Both by enum hexed_choice. The names end with NULL. */
extern const char *const hexed_choice_names[];
extern const struct hexed_choice_terms hexed_choice_terms[];

/* The choice that an object of this role opens. */
enum hexed_choice hexed_choice_of_role(enum hexed_role role);

/* The object that has opened the pending choice, or NULL. */
struct hexed_object *hexed_choice_speaker(const struct hexed_state *state);

/* Makes a choice pending. */
void hexed_choice_open(struct turn *turn, enum hexed_choice kind, struct point at);

/* Leaves no choice pending. */
void hexed_choice_close(struct hexed_state *state);

/* Whether the thing that a pending swap is for is there, and does not fit. */
bool hexed_choice_can_swap(const struct hexed_state *state);

/* Offers three hexes, if the level has any to offer. */
void hexed_choice_offer_hexes(struct turn *turn);

/* Offers three relics, if a choice of them is owed and no other is pending. */
void hexed_choice_offer_relics(struct turn *turn);

#endif
