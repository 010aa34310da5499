/*
 * Colours by role. Screens draw with roles and inks and never with a terminal's numbers; a theme
 * and the terminal's depth turn them into pens on the way out. Tints and dim shades vanish on
 * poor terminals, so nothing may be told by colour alone.
 */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include "game/core/ink.h"

#include <stdbool.h>
#include <stdint.h>

/* A colour is a uint32_t: one of these, one shade of an ink, or a mix of two. */
enum colour {
    COLOUR_KEEP, /* whatever the cell has already */

    COLOUR_GROUND, /* backgrounds: the screen, */
    COLOUR_PANEL,  /* a dialog, a bar or a board, */
    COLOUR_RAISED, /* a button, or every other cell of a board, */
    COLOUR_FOCUS,  /* and the chosen entry, which is solid: write COLOUR_ON_SOLID on it */

    COLOUR_TEXT, /* text that reads on the first three backgrounds */
    COLOUR_STRONG,
    COLOUR_MUTED,
    COLOUR_ACCENT,
    COLOUR_GOOD,
    COLOUR_BAD,
    COLOUR_WARNING,
    COLOUR_ON_SOLID,

    COLOUR_LINE, /* frames and the empty part of a bar: not for words */

    COLOUR_INKS,
    COLOUR_DIMS = COLOUR_INKS + INK_COUNT,
    COLOUR_TINTS = COLOUR_DIMS + INK_COUNT,
    COLOUR_SOLIDS = COLOUR_TINTS + INK_COUNT,
    COLOUR_COUNT = COLOUR_SOLIDS + INK_COUNT,
};

/* Text and glyphs: reads on the first three backgrounds and on its own tint. */
#define INK(ink) ((uint32_t)COLOUR_INKS + (uint32_t)(ink))
/* Remembered or far away: for glyphs, not for words. */
#define INK_DIM(ink) ((uint32_t)COLOUR_DIMS + (uint32_t)(ink))
/* A quiet background for its ink and for COLOUR_STRONG. Lost below 256 colours. */
#define INK_TINT(ink) ((uint32_t)COLOUR_TINTS + (uint32_t)(ink))
/* A loud background for COLOUR_ON_SOLID. Shows on every terminal: reverse video without colour. */
#define INK_SOLID(ink) ((uint32_t)COLOUR_SOLIDS + (uint32_t)(ink))

enum { STYLE_BOLD = 1, STYLE_UNDERLINE = 2, STYLE_REVERSE = 4, STYLE_DIM = 8 };

struct style {
    uint32_t foreground;
    uint32_t background;
    uint32_t attributes;
};

/* Text on whatever is there, the same in bold, and text on a background of its own. */
#define PLAIN(foreground) ((struct style){(foreground), COLOUR_KEEP, 0})
#define BOLD(foreground) ((struct style){(foreground), COLOUR_KEEP, STYLE_BOLD})
#define ON(foreground, background) ((struct style){(foreground), (background), 0})

enum theme { THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEME_COLOURBLIND, THEME_COUNT };

enum depth { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_88, DEPTH_256, DEPTH_DIRECT, DEPTH_COUNT };

enum { PEN_DEFAULT = -1 };

/*
 * What a terminal is told for a cell. Both colours are below the depth's count, or 0xRRGGBB for
 * direct colour, or PEN_DEFAULT with no colour. Mixes make several hundred pairs in a long run.
 */
struct pen {
    int32_t foreground;
    int32_t background;
    uint32_t attributes;
};

/*
 * A fade or a flash: `from` at 0 and `to` at 1000, which is TWEEN_ONE, in eight steps. Below 88
 * colours it is whichever is nearer.
 */
uint32_t colour_mix(uint32_t from, uint32_t to, int32_t amount);

/*
 * For pictures: 0xRRGGBB, or the nearest that there is, in the dark theme with 88 colours or more.
 * Anywhere else it is `fallback`, a role or a shade of an ink.
 */
uint32_t colour_exact(uint32_t rgb, uint32_t fallback);

/* The same in every theme, for whoever has chosen it to suit the one in force. */
uint32_t colour_fixed(uint32_t rgb, uint32_t fallback);

/* Whether it came from colour_fixed. */
bool colour_is_fixed(uint32_t colour);

/* As colour_mix, except that a mix with a fixed colour is fixed too. */
uint32_t theme_mix(enum theme theme, uint32_t from, uint32_t to, int32_t amount);

/* A colour as 0xRRGGBB, where there is direct colour. */
uint32_t theme_rgb(enum theme theme, uint32_t colour);

/* The depth that terminfo's `colors` stands for. */
enum depth depth_of_colours(int32_t colours);

/* The pen for a cell's style. A few table look-ups unless a colour is a mix. */
struct pen theme_pen(enum theme theme, enum depth depth, struct style style);

#endif
