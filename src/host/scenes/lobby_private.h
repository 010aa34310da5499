/* What lobby.c, which takes the input, shares with lobby_draw.c. */
#ifndef HOST_SCENES_LOBBY_PRIVATE_H
#define HOST_SCENES_LOBBY_PRIVATE_H

#include "host/scenes/hall.h"
#include "ui/scenes/chooser.h"

/* Its value is a sighting's place. */
enum { ACTION_SIGHTING = ACTION_LISTING_OWNER };

enum {
    BUTTON_WATCH,
    BUTTON_BOARDS,
    BUTTON_LEVELS,
    BUTTON_NEWS,
    BUTTON_ACCOUNT,
    BUTTON_SETTINGS,
    BUTTON_COUNT,
};

struct lobby {
    struct hall *hall;
    struct chooser chooser;
};

/* Draws it. */
void lobby_draw(struct lobby *self, struct canvas *canvas, struct rect area);

#endif
