#include "term/display.h"

#include "game/memory.h"
#include "term/mouse.h"
#include "term/spool.h"
#include "term/squeeze.h"
#include "term/strokes.h"
#include "term/terminfo.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* Private modes, each followed by h to set it, l to reset, s to save or r to restore. */
#define BRACKETED_PASTE "\033[?2004"
#define WHEEL_AS_ARROWS "\033[?1007"

enum {
    CELL_BYTES = 128,        /* more than a move, a reset and two direct colours take */
    PASSES = 2,              /* more save hardly a byte, and each takes a refresh */
    LONG_TAIL = 4,           /* blanks: erasing them is shorter than writing them */
    FIRST_DIRECT_COLOUR = 8, /* smaller numbers mean the palette even in direct colour */
};

struct display {
    SCREEN *screen;
    FILE *curses_output;
    enum depth depth;
    struct buffer enter;
    struct buffer leave;
    struct buffer written;
    struct squeeze squeeze;

    struct point size;
    enum theme theme;
    struct cell *shown; /* the last frame; zeros, which no drawn cell equals, before the first */
};

static void update(void)
{
    spool_attend();
    refresh();
}

static enum depth start_colours(bool is_asked_for)
{
    const char *refusal = is_asked_for ? NULL : getenv("NO_COLOR");
    if ((refusal != NULL && refusal[0] != '\0') || !has_colors() || start_color() == ERR) {
        return DEPTH_NONE;
    }
    /* No cell is left in them, but without this curses may clear the screen with spaces. */
    use_default_colors();
    return depth_of_colours(COLORS);
}

static void gather_modes(struct display *display)
{
    terminfo_add(&display->enter, "smcup");
    terminfo_add(&display->enter, "sgr0");
    terminfo_add(&display->enter, "smam");
    terminfo_add(&display->enter, "civis");
    if (terminfo_is_ansi()) {
        buffer_add(&display->enter, BRACKETED_PASTE "h" WHEEL_AS_ARROWS "s" WHEEL_AS_ARROWS "l");
        buffer_add(&display->leave, MOUSE_OFF BRACKETED_PASTE "l" WHEEL_AS_ARROWS "r");
    }
    terminfo_add(&display->leave, "sgr0");
    /* GNU screen and mosh claim a second screen but have none, so the picture would stay. */
    terminfo_add(&display->leave, "clear");
    terminfo_add(&display->leave, "cnorm");
    terminfo_add(&display->leave, "rmcup");
}

struct display *display_open(bool wants_colour)
{
    struct display *display = memory_allocate(1, sizeof *display);
    display->curses_output = spool_open();
    if (display->curses_output == NULL ||
        (display->screen = terminfo_open(display->curses_output)) == NULL) {
        display_close(display);
        return NULL;
    }
    typeahead(-1);
    nodelay(stdscr, true);
    idcok(stdscr, false);
    display->depth = start_colours(wants_colour);
    gather_modes(display);
    /* Until it has been ended and resumed once, curses makes a system call for each cursor move. */
    endwin();
    update();
    spool_take(&display->written);
    return display;
}

void display_close(struct display *display)
{
    if (display->screen != NULL) {
        spool_attend();
        endwin();
        delscreen(display->screen);
    }
    if (display->curses_output != NULL) {
        spool_close(display->curses_output);
    }
    buffer_free(&display->enter);
    buffer_free(&display->leave);
    buffer_free(&display->written);
    free(display->shown);
    free(display);
}

enum depth display_depth(const struct display *display)
{
    return display->depth;
}

bool display_set_mouse(struct display *display, bool wanted, struct buffer *out)
{
    const bool on = mouse_listen(wanted);
    /* What curses sent is dropped: it may ask for the old encoding, and never for drags. */
    spool_take(&display->written);
    if (terminfo_is_ansi()) {
        buffer_add(out, on ? MOUSE_ON : MOUSE_OFF);
    }
    return on;
}

const char *display_enter_bytes(const struct display *display)
{
    return buffer_text(&display->enter);
}

const char *display_leave_bytes(const struct display *display)
{
    return buffer_text(&display->leave);
}

void display_reset(struct display *display, struct point size)
{
    display->size = size;
    free(display->shown);
    display->shown = NULL;
}

static void start_afresh(struct display *display, struct buffer *out)
{
    const size_t count = (size_t)display->size.x * (size_t)display->size.y;
    free(display->shown);
    display->shown = memory_allocate(count, sizeof *display->shown);
    resize_term(display->size.y, display->size.x);
    /* This also drops curses' own start: we set the modes, each time that we take the screen. */
    spool_reserve(BUFSIZ + count * CELL_BYTES);
    clear();
    update();
    spool_take(&display->written);
    /* The terminal's pen is unknown by now. Curses' is at rest, as it is after every refresh. */
    terminfo_add(out, "sgr0");
    display->squeeze = (struct squeeze){.off = !terminfo_is_ansi()};
    squeeze_add(&display->squeeze, &display->written, out);
}

static int curses_colour(const struct display *display, int32_t colour)
{
    const bool misread = display->depth == DEPTH_DIRECT && colour < FIRST_DIRECT_COLOUR;
    return misread ? FIRST_DIRECT_COLOUR : colour;
}

static attr_t curses_attributes(uint32_t attributes)
{
    return ((attributes & STYLE_BOLD) != 0 ? A_BOLD : 0) |
           ((attributes & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : 0) |
           ((attributes & STYLE_REVERSE) != 0 ? A_REVERSE : 0) |
           ((attributes & STYLE_DIM) != 0 ? A_DIM : 0);
}

static int curses_pair(const struct display *display, struct pen pen)
{
    if (display->depth == DEPTH_NONE) {
        return 0;
    }
    const int pair =
        alloc_pair(curses_colour(display, pen.foreground), curses_colour(display, pen.background));
    return most(pair, 0);
}

static cchar_t curses_character(uint32_t character, uint32_t attributes, int pair)
{
    wchar_t text[] = {(wchar_t)character, L'\0'};
    if (text[0] > L'~' && wcwidth(text[0]) != width_of_character(character)) {
        text[0] = L'?';
    }
    cchar_t drawn;
    setcchar(&drawn, text, curses_attributes(attributes), 0, &pair);
    return drawn;
}

static cchar_t curses_cell(const struct display *display, const struct cell *cell)
{
    struct pen pen = theme_pen(display->theme, display->depth, cell->style);
    if (cell->character == ' ' && !pen_shows_on_blanks(pen)) {
        /* Blanks that look alike must be alike, for curses to skip them or erase them in runs. */
        pen = (struct pen){pen.background, pen.background, 0};
    }
    return curses_character(cell->character, pen.attributes, curses_pair(display, pen));
}

/*
 * Puts a row's changed cells, and returns whether any are left. Unless `whole`, it stops at a gap
 * of another background, which curses would write again without counting the cost of the colours.
 */
static bool paint_row(struct display *display, const struct canvas *canvas, int32_t y, bool whole)
{
    const struct cell *cells = canvas_cell(canvas, 0, y);
    struct cell *shown = display->shown + (size_t)y * (size_t)display->size.x;
    const int32_t width = canvas->width < display->size.x ? canvas->width : display->size.x;
    if (memcmp(shown, cells, (size_t)width * sizeof *shown) == 0) {
        return false;
    }
    int32_t last = -1;
    bool gap = false;
    cchar_t drawn;
    for (int32_t x = 0; x < width; x++) {
        if (memcmp(&shown[x], &cells[x], sizeof *shown) == 0) {
            gap |= last >= 0 && cells[x].style.background != cells[last].style.background;
            continue;
        }
        if (gap && !whole) {
            return true;
        }
        shown[x] = cells[x];
        if (cells[x].character == CELL_COVERED) {
            continue;
        }
        if (last < 0 || memcmp(&cells[last], &cells[x], sizeof *cells) != 0) {
            drawn = curses_cell(display, &cells[x]);
        }
        mvadd_wchnstr(y, x, &drawn, 1);
        last = x;
    }
    return false;
}

/* Sends what has been put. Screen readers and magnifiers follow the cursor, even while hidden. */
static void flush(struct display *display, const struct canvas *canvas, bool is_last,
                  struct buffer *out)
{
    leaveok(stdscr, !is_last);
    move(canvas->cursor.y, canvas->cursor.x);
    update();
    spool_take(&display->written);
    squeeze_add(&display->squeeze, &display->written, out);
}

static void paint_rows(struct display *display, const struct canvas *canvas, struct buffer *out)
{
    for (int pass = 1, more = true; more; pass++) {
        more = false;
        for (int32_t y = 0; y < canvas->height && y < display->size.y; y++) {
            more |= paint_row(display, canvas, y, pass == PASSES);
        }
        if (more) {
            flush(display, canvas, false, out);
        }
    }
}

/*
 * Blanks among words keep the stroke's pen, since curses is slow to spell a change of pen. Those of
 * a long tail do not, so that it may erase them.
 */
static void put_stroke(struct display *display, const struct canvas *canvas,
                       const struct stroke *stroke)
{
    const struct point at = stroke->at;
    struct cell *shown = display->shown + (size_t)at.y * (size_t)display->size.x + at.x;
    memcpy(shown, canvas_cell(canvas, at.x, at.y), (size_t)stroke->length * sizeof *shown);
    int32_t penned = 0;
    for (int32_t i = 0; i < stroke->length && !pen_shows_on_blanks(stroke->pen); i++) {
        if (shown[i].character != ' ') {
            penned = stroke->length - i > LONG_TAIL ? i + 1 : stroke->length;
        }
    }
    const int pair = curses_pair(display, stroke->pen);
    for (int32_t i = 0; i < stroke->length; i++) {
        const cchar_t drawn =
            i < penned ? curses_character(shown[i].character, stroke->pen.attributes, pair)
                       : curses_cell(display, &shown[i]);
        mvadd_wchnstr(at.y, at.x + i, &drawn, 1);
    }
}

/* Returns whether they were all put before `out` grew to `limit`. */
static bool paint_strokes(struct display *display, const struct canvas *canvas,
                          const struct strokes *strokes, size_t limit, struct buffer *out)
{
    for (size_t index = 0; index < strokes->count; index++) {
        const struct stroke *stroke = &strokes->items[index];
        if (index > 0 && limit != SIZE_MAX) {
            flush(display, canvas, false, out);
        } else if (index > 0 && !stroke_follows(stroke - 1, stroke)) {
            leaveok(stdscr, true);
            update();
        }
        if (out->length >= limit) {
            return false;
        }
        put_stroke(display, canvas, stroke);
    }
    return true;
}

/* Returns whether nothing is left for a later frame. */
static bool paint(struct display *display, const struct canvas *canvas, size_t budget,
                  struct buffer *out)
{
    struct strokes strokes;
    const bool is_plannable = display->depth >= DEPTH_256 && !display->squeeze.off &&
                              canvas->width == display->size.x && canvas->height == display->size.y;
    if (is_plannable && budget != SIZE_MAX &&
        strokes_plan(&strokes, display->shown, canvas, STROKES_BUT_LIGHT)) {
        paint_strokes(display, canvas, &strokes, SIZE_MAX, out);
        flush(display, canvas, false, out);
        /* Light that takes too many strokes comes in parts as well. */
        const bool is_all = strokes_plan(&strokes, display->shown, canvas, STROKES_ALL);
        if (is_all || strokes.count == STROKE_LIMIT) {
            return paint_strokes(display, canvas, &strokes, budget, out) && is_all;
        }
    } else if (is_plannable && strokes_plan(&strokes, display->shown, canvas, STROKES_ALL)) {
        return paint_strokes(display, canvas, &strokes, SIZE_MAX, out);
    }
    paint_rows(display, canvas, out);
    return true;
}

bool display_paint(struct display *display, const struct canvas *canvas, size_t budget,
                   struct buffer *out)
{
    if (display->shown == NULL || canvas->theme != display->theme) {
        display->theme = canvas->theme;
        start_afresh(display, out);
    }
    const bool is_whole = paint(display, canvas, budget, out);
    flush(display, canvas, true, out);
    return is_whole;
}
