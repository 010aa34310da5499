/*
 * The shipped art in levels/hexed/art. It is searched where it lies in the program, so it costs no
 * time or memory until it is drawn, and no save holds it.
 */
#ifndef UI_HEXED_ART_ALBUM_H
#define UI_HEXED_ART_ALBUM_H

#include "game/format/pixels.h"
#include "game/hexed.h"

/* An entry's own sprite, or else the shipped one for its id. NULL is the default hero. */
struct pixels album_sprite(const struct hexed_entry *entry);

/* The same for its portrait. */
struct pixels album_portrait(const struct hexed_entry *entry);

/* The lines of a picture, for easel_paint. Empty if there is none of that name. */
struct ini_span album_picture(const char *name);

#endif
