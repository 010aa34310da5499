/* What lobby.c, which takes the input, shares with lobby_draw.c. */
#ifndef HOST_SCENES_LOBBY_PRIVATE_H
#define HOST_SCENES_LOBBY_PRIVATE_H

#include "host/scenes/doors.h"
#include "host/scenes/hall.h"

/* The value of the first is a target's place, and that of the second a sighting's. */
enum { ACTION_TARGET = ACTION_LISTING_OWNER, ACTION_SIGHTING };

enum {
    BUTTON_WATCH,
    BUTTON_BOARDS,
    BUTTON_LEVELS,
    BUTTON_NEWS,
    BUTTON_ACCOUNT,
    BUTTON_SETTINGS,
    BUTTON_COUNT,
};

/* A target is whatever can be chosen: the doors, then the buttons. */
struct lobby {
    struct hall *hall;
    struct doors doors;
    bool is_stale; /* the doors are to be read before they are used */
    size_t chosen;
    size_t last_game;
    struct rect *places; /* of each target, as it was last drawn */
    int64_t *started;    /* for each game, when its preview did */
};

/* Draws it, and notes the places. */
void lobby_draw(struct lobby *self, struct canvas *canvas, struct rect area);

#endif
