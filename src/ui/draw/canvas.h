/*
 * The screen in memory. Drawing fills cells and records click regions, so the picture and the hit
 * test cannot disagree. Everything is clipped: drawing outside is harmless.
 */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "game/buffer.h"
#include "ui/draw/rect.h"
#include "ui/draw/theme.h"

enum { CELL_COVERED = 0 }; /* the character of the right half of a wide one */

struct cell {
    uint32_t character; /* harmless, never combining, and already a fallback in ASCII mode */
    struct style style; /* never COLOUR_KEEP */
};

/* A place that answers to the mouse. */
struct region {
    struct rect area;
    int32_t action; /* a click there is this action */
    int32_t value;
    struct point origin;    /* for a board: where its cell (0, 0) starts on the screen, */
    struct point cell_size; /* and the size of a cell; else zeros */
};

/* Read freely; write through the functions. */
struct canvas {
    int32_t width;
    int32_t height;
    struct cell *cells; /* row by row */
    struct rect clip;
    bool ascii;
    bool ascii_letters; /* they too have stand-ins */
    enum theme theme;
    enum depth depth; /* for pictures that need another shape without tints or colour */
    struct region *regions;
    size_t region_count;
    size_t region_capacity;
    struct point cursor;   /* where the player's attention is */
    struct buffer clipped; /* a line for each text that did not fit: tests want it empty */
};

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

enum border { BORDER_ROUND, BORDER_HEAVY, BORDER_DOUBLE };

/* Gives a canvas, which may be `{0}`, this size and clears its cells, regions and clip. */
void canvas_reset(struct canvas *canvas, int32_t width, int32_t height);

/* Releases its memory. */
void canvas_free(struct canvas *canvas);

/* All of it. */
struct rect canvas_bounds(const struct canvas *canvas);

/* A cell that is on the canvas. */
static inline const struct cell *canvas_cell(const struct canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->cells[(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* Narrows drawing and regions to `area`. Returns the old clip, for canvas_unclip. */
struct rect canvas_clip(struct canvas *canvas, struct rect area);

/* Restores what canvas_clip returned. */
void canvas_unclip(struct canvas *canvas, struct rect clip);

/* Draws one character. ASCII mode swaps a symbol by the table in ascii.c; letters stay. */
void canvas_put(struct canvas *canvas, int32_t x, int32_t y, uint32_t character,
                struct style style);

/* Rests the cursor on a cell, if that is within the clip. The last call wins. */
void canvas_point(struct canvas *canvas, int32_t x, int32_t y);

/* `unicode`, or in ASCII mode an alternative that is better than the table's. */
const char *canvas_pick(const struct canvas *canvas, const char *unicode, const char *ascii);

/* The character that shows either, both or neither of a cell's two square pixels. */
static inline uint32_t canvas_half_block(bool upper, bool lower)
{
    return upper ? (lower ? U'█' : U'▀') : (lower ? U'▄' : U' ');
}

/* Fills an area with a character that is one column wide. */
void canvas_fill(struct canvas *canvas, struct rect area, uint32_t character, struct style style);

/* Blanks an area to a background. */
void canvas_clear(struct canvas *canvas, struct rect area, uint32_t background);

/* Changes the colours of what is there, and adds the style's attributes. */
void canvas_paint(struct canvas *canvas, struct rect area, struct style style);

/* Mixes both colours of what is there towards `colour`, by 0 to 1000: a fade or a flash. */
void canvas_fade(struct canvas *canvas, struct rect area, uint32_t colour, int32_t amount);

/* Draws a frame on the outermost cells of an area. */
void canvas_box(struct canvas *canvas, struct rect area, enum border border, struct style style);

/* Draws part of a picture, which the clip may cut. Returns its width. */
int32_t canvas_glyphs(struct canvas *canvas, int32_t x, int32_t y, const char *text,
                      struct style style);

/* The same, `shift` columns right of the middle of a row. Draws nothing if it is too wide. */
void canvas_centred(struct canvas *canvas, struct rect row, const char *text, int32_t shift,
                    struct style style);

/* Draws words and returns their width. Losing any to the clip is recorded in `clipped`. */
int32_t canvas_text(struct canvas *canvas, int32_t x, int32_t y, const char *text,
                    struct style style);

/*
 * Draws words on the first row of `area` and returns the cells that they took. Too long a text
 * ends in an ellipsis and is recorded in `clipped`.
 */
struct rect canvas_label(struct canvas *canvas, struct rect area, enum align align,
                         const char *text, struct style style);

/* The same for what printf would print. */
struct rect canvas_format(struct canvas *canvas, struct rect area, enum align align,
                          struct style style, const char *format, ...) GAME_PRINTF(5, 6);

/* The same at one end of `*row`, which then loses those columns and a space. */
void canvas_take(struct canvas *canvas, struct rect *row, enum align end, struct style style,
                 const char *format, ...) GAME_PRINTF(5, 6);

/* Like canvas_label, for a text that may be cut, such as a player's own name for a level. */
struct rect canvas_shorten(struct canvas *canvas, struct rect area, enum align align,
                           const char *text, struct style style);

/* Wraps text into an area and returns the rows used. Running out of rows is recorded. */
int32_t canvas_paragraph(struct canvas *canvas, struct rect area, enum align align,
                         const char *text, struct style style);

/* The rows that a text takes when wrapped to `columns`. */
int32_t paragraph_height(const char *text, int32_t columns);

/* Makes an area a button: a left press there is `action`, with `value`. Later regions win. */
void canvas_region(struct canvas *canvas, struct rect area, int32_t action, int32_t value);

/*
 * Makes an area a board: every press, drag, release and wheel turn there is `action`, with the
 * board's cell. `origin` is where cell (0, 0) starts, which is outside `area` when it is scrolled.
 */
void canvas_board(struct canvas *canvas, struct rect area, struct point origin,
                  struct point cell_size, int32_t action);

/* The topmost region over a place on the screen, or NULL. */
const struct region *canvas_hit(const struct canvas *canvas, struct point at);

/* The board's cell under a place on the screen. */
struct point region_cell(const struct region *region, struct point at);

#endif
