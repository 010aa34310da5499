#include "ui/units/overview.h"

/* More units than this would hide the whole minimap. */
enum { MINIMAP_UNIT_LIMIT = 40 };

static void plot_marks(struct mosaic *mosaic, const struct grid *field)
{
    const struct rect cells = mosaic->cells;
    for (struct point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            const uint8_t bits = grid_get(field, cell);
            if ((bits & UNITS_MARK) != 0) {
                mosaic_plot(mosaic, cell,
                            (bits & UNITS_CUBE) != 0 ? PIXEL_BURIED_MARK : PIXEL_MARK);
            }
        }
    }
}

static void plot_units(struct mosaic *mosaic, const struct units_view *view)
{
    const struct units *units = units_of(view);
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        const bool chosen = unit.id == view->chosen;
        if (view->shows_paths || chosen) {
            mosaic_plot_steps(mosaic, unit.cell, unit.steps, unit.step_count);
        }
        mosaic_plot_unit(mosaic, unit.cell);
        if (chosen) {
            mosaic_plot(mosaic, unit.cell, PIXEL_CHOSEN);
        }
    }
}

static void plot_puzzle(struct mosaic *mosaic, const struct units_puzzle *puzzle)
{
    mosaic_plot_steps(mosaic, puzzle->stops[0], puzzle->route.steps, puzzle->route.length);
    for (int32_t stop = 0; stop < puzzle->stop_count; stop++) {
        mosaic_plot(mosaic, puzzle->stops[stop], stop == 0 ? PIXEL_UNIT : PIXEL_MARK);
    }
}

/* Their order is a rule, so each takes a whole character for its number. */
static void number_checkpoints(const struct mosaic *mosaic, const struct units_puzzle *puzzle,
                               struct canvas *canvas)
{
    for (int32_t stop = puzzle->stop_count - 1; stop > 0; stop--) {
        if (rect_contains(mosaic->cells, puzzle->stops[stop])) {
            const struct point at = mosaic_locate(mosaic, puzzle->stops[stop]);
            canvas_put(canvas, at.x, at.y, (uint32_t)('0' + stop),
                       ON(COLOUR_ON_SOLID, INK_SOLID(INK_GREEN)));
        }
    }
}

void units_draw_half_blocks(const struct units_view *view, struct canvas *canvas)
{
    const struct units *units = units_of(view);
    struct mosaic mosaic = mosaic_create(units_field(units), view->camera.cells, view->camera.area);
    plot_marks(&mosaic, units_field(units));
    plot_units(&mosaic, view);
    if (units_puzzle(units) != NULL) {
        plot_puzzle(&mosaic, units_puzzle(units));
    }
    if (view->shows_cursor) {
        mosaic_plot(&mosaic, view->cursor, PIXEL_CURSOR);
    }
    mosaic_show(&mosaic, canvas, view->camera.area, UNITS_BOARD);
    if (units_puzzle(units) != NULL) {
        number_checkpoints(&mosaic, units_puzzle(units), canvas);
    }
}

static void plot_frame(struct mosaic *mosaic, struct rect cells)
{
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        mosaic_plot(mosaic, (struct point){x, cells.y}, PIXEL_FRAME);
        mosaic_plot(mosaic, (struct point){x, cells.y + cells.height - 1}, PIXEL_FRAME);
    }
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        mosaic_plot(mosaic, (struct point){cells.x, y}, PIXEL_FRAME);
        mosaic_plot(mosaic, (struct point){cells.x + cells.width - 1, y}, PIXEL_FRAME);
    }
}

void units_draw_minimap(struct units_view *view, struct canvas *canvas, struct rect room)
{
    const struct units *units = units_of(view);
    const struct grid *field = units_field(units);
    view->minimap = mosaic_create(field, (struct rect){0, 0, field->width, field->height}, room);
    plot_frame(&view->minimap, view->camera.cells);
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.id == view->chosen || units_count(units) <= MINIMAP_UNIT_LIMIT) {
            mosaic_plot(&view->minimap, unit.cell,
                        unit.id == view->chosen ? PIXEL_CHOSEN : PIXEL_UNIT);
        }
    }
    mosaic_show(&view->minimap, canvas, room, UNITS_MINIMAP);
}
