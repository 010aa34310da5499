#include "ui/draw/canvas.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "text/width.h"
#include "ui/draw/ascii.h"

#include <stdlib.h>

void canvas_reset(struct canvas *canvas, int32_t width, int32_t height)
{
    const size_t count = (size_t)width * (size_t)height;
    if (canvas->cells == NULL || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = memory_allocate(count + 1, sizeof *canvas->cells);
        canvas->width = width;
        canvas->height = height;
    }
    for (size_t index = 0; index < count; index++) {
        canvas->cells[index] = (struct cell){' ', {COLOUR_TEXT, COLOUR_GROUND, 0}};
    }
    canvas->clip = canvas_bounds(canvas);
    canvas->region_count = 0;
    canvas->cursor = (struct point){0, 0};
    buffer_clear(&canvas->clipped);
}

void canvas_point(struct canvas *canvas, int32_t x, int32_t y)
{
    if (rect_contains(canvas->clip, (struct point){x, y})) {
        canvas->cursor = (struct point){x, y};
    }
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    free(canvas->regions);
    buffer_free(&canvas->clipped);
    *canvas = (struct canvas){0};
}

struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->width, canvas->height};
}

struct rect canvas_clip(struct canvas *canvas, struct rect area)
{
    const struct rect old = canvas->clip;
    canvas->clip = rect_overlap(old, area);
    return old;
}

void canvas_unclip(struct canvas *canvas, struct rect clip)
{
    canvas->clip = clip;
}

static struct cell *cell_at(struct canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->cells[(size_t)y * (size_t)canvas->width + (size_t)x];
}

static void recolour(struct cell *cell, struct style style)
{
    if (style.foreground != COLOUR_KEEP) {
        cell->style.foreground = style.foreground;
    }
    if (style.background != COLOUR_KEEP) {
        cell->style.background = style.background;
    }
}

/* Overwrites a cell, and blanks the other half of a wide character that stood in it. */
static inline void overwrite(struct canvas *canvas, int32_t x, int32_t y, uint32_t character,
                             struct style style)
{
    struct cell *cell = cell_at(canvas, x, y);
    if (cell->character == CELL_COVERED && x > 0) {
        cell[-1].character = ' ';
    }
    if (x + 1 < canvas->width && cell[1].character == CELL_COVERED) {
        cell[1].character = ' ';
    }
    cell->character = character;
    cell->style.attributes = style.attributes;
    recolour(cell, style);
}

static int32_t place_unicode(struct canvas *canvas, int32_t x, int32_t y, uint32_t character,
                             struct style style)
{
    character = utf8_harmless(character);
    const int32_t width = width_of_character(character);
    character = canvas->ascii ? ascii_fallback(character) : character;
    character = canvas->ascii_letters ? ascii_spell(character) : character;
    const bool left = width > 0 && rect_contains(canvas->clip, (struct point){x, y});
    const bool right = width == 2 && rect_contains(canvas->clip, (struct point){x + 1, y});
    if (right) {
        overwrite(canvas, x + 1, y, ' ', style);
    }
    if (left) {
        overwrite(canvas, x, y, width == 1 || right ? character : ' ', style);
    }
    if (left && right && character > '~') {
        cell_at(canvas, x + 1, y)->character = CELL_COVERED;
    }
    return width;
}

/* Draws a character and returns its width. */
static inline int32_t place(struct canvas *canvas, int32_t x, int32_t y, uint32_t character,
                            struct style style)
{
    if (character > '~') {
        return place_unicode(canvas, x, y, character, style);
    }
    if (rect_contains(canvas->clip, (struct point){x, y})) {
        overwrite(canvas, x, y, character < ' ' ? ' ' : character, style);
    }
    return 1;
}

void canvas_put(struct canvas *canvas, int32_t x, int32_t y, uint32_t character, struct style style)
{
    place(canvas, x, y, character, style);
}

int32_t canvas_glyphs(struct canvas *canvas, int32_t x, int32_t y, const char *text,
                      struct style style)
{
    int32_t width = 0;
    while (*text != '\0') {
        width += place(canvas, x + width, y, utf8_next(&text), style);
    }
    return width;
}

const char *canvas_pick(const struct canvas *canvas, const char *unicode, const char *ascii)
{
    return canvas->ascii ? ascii : unicode;
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t character, struct style style)
{
    area = rect_overlap(area, canvas->clip);
    character = character > '~' && width_of_character(character) != 1 ? ' ' : character;
    for (int32_t y = area.y; area.width > 0 && y < area.y + area.height; y++) {
        /* Only a row's ends can cut a wide character in two. */
        place(canvas, area.x, y, character, style);
        place(canvas, area.x + area.width - 1, y, character, style);
        struct cell *row = cell_at(canvas, area.x, y);
        const uint32_t shown = row[0].character;
        for (int32_t x = 1; x < area.width - 1; x++) {
            row[x].character = shown;
            row[x].style.attributes = style.attributes;
            recolour(&row[x], style);
        }
    }
}

void canvas_clear(struct canvas *canvas, struct rect area, uint32_t background)
{
    canvas_fill(canvas, area, ' ', ON(COLOUR_TEXT, background));
}

void canvas_paint(struct canvas *canvas, struct rect area, struct style style)
{
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            struct cell *cell = cell_at(canvas, x, y);
            recolour(cell, style);
            cell->style.attributes |= style.attributes;
        }
    }
}

void canvas_fade(struct canvas *canvas, struct rect area, uint32_t colour, int32_t amount)
{
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            struct cell *cell = cell_at(canvas, x, y);
            cell->style.background =
                theme_mix(canvas->theme, cell->style.background, colour, amount);
            /* A blank's foreground never shows, so changing it would only cost bytes. */
            if (cell->character != ' ') {
                cell->style.foreground =
                    theme_mix(canvas->theme, cell->style.foreground, colour, amount);
            }
        }
    }
}

void canvas_box(struct canvas *canvas, struct rect area, enum border border, struct style style)
{
    enum { ACROSS, DOWN, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, PIECE_COUNT };
    static const uint32_t borders[][PIECE_COUNT] = {
        [BORDER_ROUND] = {U'─', U'│', U'╭', U'╮', U'╰', U'╯'},
        [BORDER_HEAVY] = {U'━', U'┃', U'┏', U'┓', U'┗', U'┛'},
        [BORDER_DOUBLE] = {U'═', U'║', U'╔', U'╗', U'╚', U'╝'},
    };
    if (area.width < 1 || area.height < 1) {
        return;
    }
    const uint32_t *pieces = borders[border];
    const int32_t right = area.x + area.width - 1;
    const int32_t bottom = area.y + area.height - 1;
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, pieces[ACROSS], style);
    canvas_fill(canvas, (struct rect){area.x, bottom, area.width, 1}, pieces[ACROSS], style);
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, pieces[DOWN], style);
    canvas_fill(canvas, (struct rect){right, area.y, 1, area.height}, pieces[DOWN], style);
    place(canvas, area.x, area.y, pieces[TOP_LEFT], style);
    place(canvas, right, area.y, pieces[TOP_RIGHT], style);
    place(canvas, area.x, bottom, pieces[BOTTOM_LEFT], style);
    place(canvas, right, bottom, pieces[BOTTOM_RIGHT], style);
}
