/* The themes' tables, and the arithmetic of xterm's colour cubes. For theme.c. */
#ifndef UI_DRAW_PALETTE_H
#define UI_DRAW_PALETTE_H

#include "ui/draw/theme.h"

struct palette {
    uint8_t rich[COLOUR_COUNT];  /* in xterm's 256 colours; direct colour shows the same */
    uint8_t basic[COLOUR_TINTS]; /* in its 16: a tint is the ground, and a solid its ink */
    bool fits_88;                /* whether `rich` still reads when rounded to 88 colours */
};

extern const struct palette palettes[THEME_COUNT];

/* What a pen's colour looks like in xterm, as 0xRRGGBB. */
uint32_t depth_rgb(enum depth depth, int32_t colour);

/* The colour of DEPTH_88 or DEPTH_256 that is nearest to 0xRRGGBB, leaving out the first 16. */
int32_t palette_nearest(enum depth depth, uint32_t rgb);

#endif
