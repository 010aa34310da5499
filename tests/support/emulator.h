/* As much of an xterm as it takes to read what curses, tmux and screen draw. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include "game/buffer.h"
#include "game/grid.h"

enum {
    EMULATOR_DEFAULT = -1,     /* a colour that was never set */
    EMULATOR_DIRECT = 1 << 24, /* added to 0xRRGGBB */
    EMULATOR_MODES = 2100,
};

enum emulator_mode {
    MODE_WRAP = 7,
    MODE_CURSOR = 25,
    MODE_CLICKS = 1000,
    MODE_DRAGS = 1002,
    MODE_SGR_MOUSE = 1006,
    MODE_ALTERNATE = 1049,
    MODE_PASTE = 2004,
};

struct glyph {
    uint32_t character; /* 0 for the right half of a wide one */
    int32_t foreground;
    int32_t background;
    uint32_t attributes; /* bit N is SGR parameter N */
};

struct emulator {
    int32_t width;
    int32_t height;
    struct glyph *cells;
    bool modes[EMULATOR_MODES];
    bool wide_symbols;     /* box drawing takes two columns, as on CJK terminals */
    struct buffer answers; /* for the owner to send and clear */
    size_t requests;       /* for the cursor's position */
    size_t repeats;        /* uses of CSI b */

    struct point cursor; /* x is `width` while a wrap is pending */
    struct point saved;
    int32_t top; /* the scrolling region */
    int32_t bottom;
    struct glyph pen;
    struct buffer sequence; /* unfinished */
    struct buffer text;
};

/* A blank screen. */
void emulator_open(struct emulator *emulator, int32_t width, int32_t height);

/* Releases its memory. */
void emulator_close(struct emulator *emulator);

/* Changes the size and blanks the screen. */
void emulator_resize(struct emulator *emulator, int32_t width, int32_t height);

/* Obeys output. */
void emulator_feed(struct emulator *emulator, const char *bytes, size_t length);

/* One cell. */
struct glyph *emulator_cell(const struct emulator *emulator, int32_t x, int32_t y);

/* The screen, a line for each row. Valid until the next call here. */
const char *emulator_text(struct emulator *emulator);

/* Finds the cell where `text` first starts. */
bool emulator_find(struct emulator *emulator, const char *text, struct point *at);

#endif
