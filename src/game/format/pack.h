/*
 * Makes a level's text short. Each bit is predicted from the bytes before it and range-coded.
 * Released codes hold these bytes, so nothing here may ever change.
 */
#ifndef GAME_FORMAT_PACK_H
#define GAME_FORMAT_PACK_H

#include "game/buffer.h"

/* Appends the packed form of a text. */
void pack_text(const struct buffer *text, struct buffer *out);

/* Appends the first `size` bytes that a packed form stands for. False if it runs out sooner. */
bool pack_undo(const struct buffer *packed, size_t size, struct buffer *out);

#endif
