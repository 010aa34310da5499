#include "ui/units/mosaic.h"

#include "game/units.h"
#include "ui/units/camera.h"

enum { SAMPLES = 4 }; /* along each side of a pixel, however many cells it stands for */

static const struct {
    uint32_t colour;
    char letter;
} looks[PIXEL_COUNT] = {
    [PIXEL_OUTSIDE] = {COLOUR_PANEL, ' '},       [PIXEL_FLOOR] = {COLOUR_RAISED, ' '},
    [PIXEL_PAVING] = {INK_TINT(INK_WHITE), '/'}, [PIXEL_MUD] = {INK_DIM(INK_ORANGE), ','},
    [PIXEL_WATER] = {INK_TINT(INK_TEAL), '~'},   [PIXEL_RUBBLE] = {COLOUR_LINE, ':'},
    [PIXEL_CUBE] = {INK_DIM(INK_BLUE), '#'},     [PIXEL_FRAME] = {INK(INK_WHITE), '+'},
    [PIXEL_TRAIL] = {INK(INK_ORANGE), '='},      [PIXEL_BURIED_MARK] = {INK(INK_TEAL), '%'},
    [PIXEL_MARK] = {INK(INK_GREEN), '*'},        [PIXEL_UNIT] = {INK(INK_YELLOW), 'U'},
    [PIXEL_CROWD] = {INK(INK_PINK), 'W'},        [PIXEL_CHOSEN] = {INK(INK_RED), '@'},
    [PIXEL_CURSOR] = {INK(INK_WHITE), 'X'},
};

static enum pixel sample(const struct mosaic *mosaic, const struct grid *field, struct point pixel)
{
    const int32_t count = least(SAMPLES, mosaic->reduced);
    const struct rect cells = mosaic->cells;
    const struct point first = {cells.x + pixel.x * mosaic->reduced / mosaic->magnified,
                                cells.y + pixel.y * mosaic->reduced / mosaic->magnified};
    int32_t cubes = 0;
    int32_t muddy = 0;
    int32_t flooded = 0;
    int32_t paved = 0;
    for (int32_t i = 0; i < count * count; i++) {
        const struct point cell = {
            least(first.x + i % count * mosaic->reduced / count, field->width - 1),
            least(first.y + i / count * mosaic->reduced / count, field->height - 1),
        };
        const uint8_t bits = grid_get(field, cell);
        cubes += (bits & UNITS_CUBE) != 0;
        muddy += (bits & UNITS_MUD) != 0;
        flooded += (bits & UNITS_WATER) != 0;
        paved += (bits & UNITS_PAVED) != 0;
    }
    if (3 * cubes > 2 * count * count) {
        return PIXEL_CUBE;
    }
    if (4 * (muddy + flooded) >= count * count && muddy + flooded >= cubes) {
        return flooded >= muddy ? PIXEL_WATER : PIXEL_MUD;
    }
    if (4 * cubes > count * count) {
        return PIXEL_RUBBLE;
    }
    return 2 * paved > count * count ? PIXEL_PAVING : PIXEL_FLOOR;
}

struct mosaic mosaic_create(const struct grid *field, struct rect cells, struct rect room)
{
    const struct point size = {most(1, room.width), most(1, 2 * room.height)};
    struct mosaic mosaic = {
        .cells = cells,
        .magnified = most(1, least(size.x / cells.width, size.y / cells.height)),
        .reduced = most(divide_up(cells.width, size.x), divide_up(cells.height, size.y)),
    };
    mosaic.pixels = grid_create(divide_up(cells.width * mosaic.magnified, mosaic.reduced),
                                divide_up(cells.height * mosaic.magnified, mosaic.reduced));
    for (size_t i = 0; i < grid_size(&mosaic.pixels); i++) {
        mosaic.pixels.cells[i] = (uint8_t)sample(&mosaic, field, grid_point(&mosaic.pixels, i));
    }
    return mosaic;
}

/* The top left pixel of a cell. */
static struct point pixel_of(const struct mosaic *mosaic, struct point cell)
{
    return (struct point){(cell.x - mosaic->cells.x) * mosaic->magnified / mosaic->reduced,
                          (cell.y - mosaic->cells.y) * mosaic->magnified / mosaic->reduced};
}

void mosaic_plot(struct mosaic *mosaic, struct point cell, enum pixel pixel)
{
    if (!rect_contains(mosaic->cells, cell)) {
        return;
    }
    const int32_t side = mosaic->magnified;
    const struct point first = pixel_of(mosaic, cell);
    for (struct point at = first; at.y < first.y + side; at.y++) {
        for (at.x = first.x; at.x < first.x + side; at.x++) {
            if (grid_get(&mosaic->pixels, at) < pixel) {
                grid_set(&mosaic->pixels, at, (uint8_t)pixel);
            }
        }
    }
}

void mosaic_plot_unit(struct mosaic *mosaic, struct point cell)
{
    /* A pixel of many cells cannot tell a crowd from neighbours. */
    const bool shared = mosaic->reduced == 1 && rect_contains(mosaic->cells, cell) &&
                        grid_get(&mosaic->pixels, pixel_of(mosaic, cell)) == PIXEL_UNIT;
    mosaic_plot(mosaic, cell, shared ? PIXEL_CROWD : PIXEL_UNIT);
}

void mosaic_plot_steps(struct mosaic *mosaic, struct point from, const uint8_t *steps, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        from = point_step(from, steps[i]);
        mosaic_plot(mosaic, from, PIXEL_TRAIL);
    }
}

/* Without shades to spare, cubes are blocks and everything else is a letter. */
static void draw_in_shapes(struct canvas *canvas, struct point at, enum pixel upper,
                           enum pixel lower)
{
    const enum pixel shown = upper > lower ? upper : lower;
    const bool as_block = shown == PIXEL_CUBE && !canvas->ascii;
    const uint32_t character = as_block
                                   ? canvas_half_block(upper == PIXEL_CUBE, lower == PIXEL_CUBE)
                                   : (uint32_t)looks[shown].letter;
    static const enum ink ground_inks[PIXEL_CUBE + 1] = {
        [PIXEL_OUTSIDE] = INK_BLUE, [PIXEL_FLOOR] = INK_BLUE, [PIXEL_PAVING] = INK_GREY,
        [PIXEL_MUD] = INK_BROWN,    [PIXEL_WATER] = INK_TEAL, [PIXEL_RUBBLE] = INK_BLUE,
        [PIXEL_CUBE] = INK_BLUE};
    const uint32_t colour = shown <= PIXEL_CUBE ? INK(ground_inks[shown]) : looks[shown].colour;
    canvas_put(canvas, at.x, at.y, character, ON(colour, COLOUR_PANEL));
}

static void draw_two_pixels(struct canvas *canvas, struct point at, enum pixel upper,
                            enum pixel lower)
{
    if (canvas->ascii || canvas->depth < DEPTH_88) {
        draw_in_shapes(canvas, at, upper, lower);
    } else if (upper == lower) {
        canvas_put(canvas, at.x, at.y, ' ', ON(COLOUR_TEXT, looks[upper].colour));
    } else {
        canvas_put(canvas, at.x, at.y, U'▀', ON(looks[upper].colour, looks[lower].colour));
    }
}

void mosaic_show(struct mosaic *mosaic, struct canvas *canvas, struct rect room, int32_t action)
{
    const struct grid *pixels = &mosaic->pixels;
    const struct rect area = rect_centre(room, pixels->width, divide_up(pixels->height, 2));
    mosaic->area = area;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const struct point below = {x, 2 * y + 1};
            draw_two_pixels(canvas, (struct point){area.x + x, area.y + y},
                            grid_get(pixels, (struct point){x, 2 * y}),
                            grid_contains(pixels, below) ? grid_get(pixels, below) : PIXEL_OUTSIDE);
        }
    }
    canvas_board(canvas, area, (struct point){area.x, area.y}, (struct point){1, 1}, action);
    grid_free(&mosaic->pixels);
}

struct point mosaic_locate(const struct mosaic *mosaic, struct point cell)
{
    const struct point pixel = pixel_of(mosaic, cell);
    return (struct point){mosaic->area.x + pixel.x, mosaic->area.y + pixel.y / 2};
}

struct point mosaic_cell(const struct mosaic *mosaic, struct point character)
{
    const struct rect cells = mosaic->cells;
    const int32_t x = (2 * character.x + 1) * mosaic->reduced / (2 * mosaic->magnified);
    const int32_t y = (4 * character.y + 1) * mosaic->reduced / (2 * mosaic->magnified);
    return (struct point){cells.x + clamp(x, 0, cells.width - 1),
                          cells.y + clamp(y, 0, cells.height - 1)};
}
