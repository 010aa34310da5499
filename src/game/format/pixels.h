/* A small picture as text: a word for each row, and a letter for each pixel. */
#ifndef GAME_FORMAT_PIXELS_H
#define GAME_FORMAT_PIXELS_H

#include "game/ini.h"

enum { PIXELS_SPRITE_SIDE = 6, PIXELS_PORTRAIT_SIDE = 16, PIXELS_CLEAR = '.' };

/* Clear, black and the hero's white; then each colour, and its shade as a capital. */
#define PIXELS_LETTERS ".e@xXsSrRoOyYgGtTbBpPkKnNwWfF"

struct pixels {
    int32_t width; /* 0 for no picture */
    int32_t height;
    char letters[PIXELS_PORTRAIT_SIDE][PIXELS_PORTRAIT_SIDE];
};

/* Reads rows between spaces or line ends, up to `side` each way. `none` is no picture. */
bool pixels_read(struct ini_span text, int32_t side, struct pixels *pixels,
                 struct game_error *error);

/* The letter of a pixel. Everything outside is clear. */
static inline char pixels_at(const struct pixels *pixels, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= pixels->width || y >= pixels->height) {
        return PIXELS_CLEAR;
    }
    return pixels->letters[y][x];
}

#endif
