/* Sprites: small pictures that let their ground show. */
#ifndef UI_HEXED_ART_SPRITE_H
#define UI_HEXED_ART_SPRITE_H

#include "game/format/pixels.h"
#include "ui/draw/canvas.h"

/*
 * Draws one standing on the middle of the bottom of `area`, which it may overhang. With a `flat`
 * colour other than COLOUR_KEEP it is a silhouette. Needs paint_has_colour.
 */
void sprite_draw(struct canvas *canvas, struct rect area, const struct pixels *sprite, enum ink own,
                 uint32_t flat);

#endif
