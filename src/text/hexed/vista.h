/* The pictures of the acts and the endings: which one is due, and what it shows, in words. */
#ifndef TEXT_HEXED_VISTA_H
#define TEXT_HEXED_VISTA_H

#include "game/session.h"

struct hexed_vista {
    const char *picture;  /* in levels/hexed/art/pictures.txt; an ending's is named by its id */
    const char *place;    /* the name of the region or floor that it opens; NULL for an ending */
    const char *sentence; /* GAME_TEXT */
};

/* Ends with `{0}`. */
extern const struct hexed_vista hexed_vistas[];

/* The one on which this floor opens, or NULL. */
const struct hexed_vista *hexed_vista_of_floor(const void *state);

/* The one on which a run that is won ends, or NULL. */
const struct hexed_vista *hexed_vista_of_ending(const struct session *session);

/* Appends the sentence of any picture that an event brings, after the news in `out`. */
void hexed_vista_tell(const struct session *session, const struct game_event *event,
                      struct buffer *out);

#endif
