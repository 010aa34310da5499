/* The last cheer for a player: a file in their folder, so that it outlives its sender's visit. */
#ifndef HOST_DATA_PRESENCE_CHEER_H
#define HOST_DATA_PRESENCE_CHEER_H

#include "host/data/presence/presence.h"

struct cheer {
    int64_t time;   /* 0 when there has been none */
    uint8_t number; /* among presence_cheers */
    char game[BOARD_WORD_SIZE];
    char name[NAME_SIZE];
};

struct cheer cheer_read(const char *directory, int64_t player);

/* False when it is too soon after the last. */
bool cheer_send(const char *directory, int64_t player, const struct cheer *cheer);

#endif
