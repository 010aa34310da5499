#include "ui/units/overview.h"

#include "ui/units/solution.h"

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

static void plot_puzzle(struct mosaic *mosaic, const struct units_puzzle *puzzle,
                        const struct path *route)
{
    struct point cell = puzzle->stops[0];
    for (size_t i = 0; i < route->length; i++) {
        cell = units_follow(puzzle, cell, route->steps[i]);
        mosaic_plot(mosaic, cell, PIXEL_TRAIL);
    }
    for (int32_t stop = 0; stop < puzzle->stop_count; stop++) {
        mosaic_plot(mosaic, puzzle->stops[stop], stop == 0 ? PIXEL_UNIT : PIXEL_MARK);
    }
}

static void label_cell(const struct mosaic *mosaic, struct point cell, int32_t label, enum ink ink,
                       struct canvas *canvas)
{
    if (rect_contains(mosaic->cells, cell)) {
        const struct point at = mosaic_locate(mosaic, cell);
        canvas_put(canvas, at.x, at.y, (uint32_t)label, ON(COLOUR_ON_SOLID, INK_SOLID(ink)));
    }
}

/* Their order and their pairs are rules, so each takes a whole character for its name. */
static void label_landmarks(const struct mosaic *mosaic, const struct units_puzzle *puzzle,
                            struct canvas *canvas)
{
    for (int32_t pair = 0; pair < puzzle->teleport_count; pair++) {
        label_cell(mosaic, puzzle->teleports[pair][0], 'A' + pair, INK_PURPLE, canvas);
        label_cell(mosaic, puzzle->teleports[pair][1], 'A' + pair, INK_PURPLE, canvas);
    }
    for (int32_t stop = puzzle->stop_count - 1; stop > 0; stop--) {
        label_cell(mosaic, puzzle->stops[stop], '0' + stop, INK_GREEN, canvas);
    }
}

void units_draw_small_course(const struct camera *camera, const struct units_puzzle *puzzle,
                             const struct units_solution *walk, struct canvas *canvas)
{
    struct mosaic mosaic = mosaic_create(&walk->field, camera->cells, camera->area);
    plot_puzzle(&mosaic, puzzle, &walk->route);
    mosaic_show(&mosaic, canvas, camera->area, ACTION_NONE);
    label_landmarks(&mosaic, puzzle, canvas);
}

void units_draw_half_blocks(const struct units_view *view, struct canvas *canvas)
{
    const struct units *units = units_of(view);
    const struct units_puzzle *puzzle = units_puzzle(units);
    const struct units_solution shown =
        puzzle != NULL ? units_shown_walk(view) : (struct units_solution){*units_field(units)};
    struct mosaic mosaic = mosaic_create(&shown.field, view->camera.cells, view->camera.area);
    plot_marks(&mosaic, &shown.field);
    plot_units(&mosaic, view);
    if (puzzle != NULL) {
        plot_puzzle(&mosaic, puzzle, &shown.route);
    }
    if (view->shows_cursor) {
        mosaic_plot(&mosaic, view->cursor, PIXEL_CURSOR);
    }
    mosaic_show(&mosaic, canvas, view->camera.area, UNITS_BOARD);
    if (puzzle != NULL) {
        label_landmarks(&mosaic, puzzle, canvas);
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
