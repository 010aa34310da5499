/* Turns one section into a definition, and refuses those that the rules could not play. */
#ifndef GAME_HEXED_CONTENT_DRAFT_H
#define GAME_HEXED_CONTENT_DRAFT_H

#include "game/hexed/content/sections.h"

/*
 * Fills a definition, whose id, kind and section are set, over the defaults of that kind. Every id
 * is indexed by now.
 */
bool draft_read(struct hexed_level *level, const struct draft *defaults,
                struct hexed_definition *definition, struct game_error *error);

/* Reads an id of one kind; HEXED_NONE when it is left out or `none`. */
bool draft_read_link(const struct hexed_level *level, struct ini_span id, enum hexed_kind kind,
                     int32_t *definition, struct game_error *error);

/* Reads a list of at most `*count` ids of one kind, and leaves their number there. */
bool draft_read_links(const struct hexed_level *level, struct ini_span list, enum hexed_kind kind,
                      int32_t *definitions, int32_t *count, struct game_error *error);

/* Checks what a definition's links lead to, once all have been read. */
bool draft_check_links(const struct hexed_level *level, const struct hexed_definition *definition,
                       struct game_error *error);

#endif
