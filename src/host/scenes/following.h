/* Keeps up with another player: which game they play, whether it may be seen, and its moves. */
#ifndef HOST_SCENES_FOLLOWING_H
#define HOST_SCENES_FOLLOWING_H

#include "host/scenes/hall.h"
#include "ui/play/play_private.h"

struct following {
    struct hall *hall;
    struct player player;
    struct buffer notice; /* why no game is shown */
    int64_t lost;         /* when it was given */
    int64_t checked;

    struct play *play; /* with `follower`, while there is a game to follow */
    struct follower *follower;
    int64_t followed;
    bool is_over;  /* as the watcher was last told */
    int32_t joins; /* so that a permission is used only for the game that it was asked for */
};

/* Begins in `{0}`. The hall attends to it until it ends. */
void following_begin(struct following *self, struct hall *hall, const struct sighting *player);

/* Ends it. */
void following_end(struct following *self);

/* Looks at the journal and for the player, if that is due. Returns when it next is. */
int64_t following_attend(struct following *self, int64_t now);

/* Whether there is a game to draw. */
static inline bool following_is_shown(const struct following *self)
{
    return self->play != NULL && self->play->view != NULL;
}

#endif
