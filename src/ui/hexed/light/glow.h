/*
 * How much light falls on each cell in sight. Each source has its own field of view and fades
 * evenly, in a few bands. Only what the map shows sheds or stops light, so it gives nothing away.
 */
#ifndef UI_HEXED_LIGHT_GLOW_H
#define UI_HEXED_LIGHT_GLOW_H

#include "ui/draw/rgb.h"
#include "ui/hexed/desk.h"

enum { GLOW_BANDS = 4 };

struct glow {
    struct rect area; /* of the floor: all in sight, and every source that can reach that */
    struct grid cells;
    int32_t (*sums)[RGB_CHANNELS];
};

/* The radius of the candle's circle, which shrinks as it burns. */
int32_t glow_candle_radius(const struct hexed_view *hero);

/* Adds up the candle and every other light. */
struct glow glow_gather(const struct desk *desk);

/* The light on a cell of the floor, as 0xRRGGBB. */
uint32_t glow_at(const struct glow *glow, struct point cell);

/* Releases it. Takes `{0}`. */
void glow_free(struct glow *glow);

#endif
