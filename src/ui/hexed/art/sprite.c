#include "ui/hexed/art/sprite.h"

#include "ui/hexed/art/paint.h"

static uint32_t colour_of(const struct canvas *canvas, char letter, enum ink own, uint32_t flat)
{
    if (letter == PIXELS_CLEAR) {
        return COLOUR_KEEP;
    }
    const struct paint paint = paint_of_letter(letter, own);
    if (paint.tone == TONE_BLACK) {
        return flat != COLOUR_KEEP ? COLOUR_KEEP : COLOUR_GROUND;
    }
    if (flat != COLOUR_KEEP) {
        return flat;
    }
    /* Few colours have one grey for all the shades, which would lose the shape. */
    if (canvas->depth < DEPTH_256) {
        return INK(paint.ink);
    }
    return colour_exact(paint.rgb, paint.tone == TONE_LIGHT ? INK(paint.ink) : INK_DIM(paint.ink));
}

void sprite_draw(struct canvas *canvas, struct rect area, const struct pixels *sprite, enum ink own,
                 uint32_t flat)
{
    const int32_t left = area.x + (area.width - sprite->width) / 2;
    struct point at = {0, area.y + area.height - 1};
    for (int32_t y = sprite->height - 1; y >= 0; y -= 2, at.y--) {
        for (int32_t x = 0; x < sprite->width; x++) {
            at.x = left + x;
            paint_halves(canvas, at, colour_of(canvas, pixels_at(sprite, x, y - 1), own, flat),
                         colour_of(canvas, pixels_at(sprite, x, y), own, flat));
        }
    }
}
