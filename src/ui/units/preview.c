#include "ui/units/preview.h"

#include "game/memory.h"
#include "ui/units/sprites.h"

enum { COLUMNS = 6, ROWS = 3, STEP_FRAMES = 8 };

static const char plan[ROWS][COLUMNS + 1] = {
    "..#..*",
    "....#.",
    ".#*#..",
};

static const struct {
    struct point from;
    struct point to;
} errands[] = {{{0, 2}, {5, 0}}, {{4, 2}, {2, 2}}};

static struct rect locate(struct rect board, struct point cell)
{
    const int32_t zoom = board.height / ROWS;
    return (struct rect){board.x + cell.x * 2 * zoom, board.y + cell.y * zoom, 2 * zoom, zoom};
}

static void draw_ground(struct canvas *canvas, struct rect board, struct grid *field)
{
    for (size_t i = 0; i < grid_size(field); i++) {
        const struct point cell = grid_point(field, i);
        sprite_floor(canvas, locate(board, cell));
        if (plan[cell.y][cell.x] == '#') {
            field->cells[i] = UNITS_CUBE;
            sprite_cube(canvas, locate(board, cell), INK_BLUE);
        } else if (plan[cell.y][cell.x] == '*') {
            sprite_mark(canvas, locate(board, cell), false);
        }
    }
}

static void draw_errand(struct canvas *canvas, struct rect board, struct point from,
                        const struct path *path, struct walker walker, int32_t frame)
{
    const size_t taken = (size_t)least(frame / STEP_FRAMES, (int32_t)path->length);
    struct point here = from;
    struct point cell = from;
    for (size_t i = 0; i < path->length; i++) {
        if (i >= taken) {
            sprite_dots(canvas, locate(board, cell), path->steps[i], INK(sprite_ink(walker.id)));
        }
        cell = point_step(cell, path->steps[i]);
        here = i < taken ? cell : here;
    }
    walker.content = taken == path->length;
    walker.facing = walker.content ? DIRECTION_COUNT : path->steps[taken];
    struct rect box = locate(board, here);
    const struct rect next = locate(board, point_step(here, walker.facing));
    const int32_t progress = tween_phase(frame % STEP_FRAMES, 0, STEP_FRAMES, EASE_LINEAR);
    box.x = tween_between(box.x, next.x, progress);
    box.y = tween_between(box.y, next.y, progress);
    sprite_walker(canvas, box, &walker);
}

void units_draw_preview(struct canvas *canvas, struct rect focus, int32_t frame)
{
    const int32_t zoom = most(1, least(focus.width / (2 * COLUMNS), focus.height / ROWS));
    struct rect board = rect_centre(focus, 2 * zoom * COLUMNS, zoom * ROWS);
    board.height = zoom * ROWS;
    struct grid field = grid_create(COLUMNS, ROWS);
    draw_ground(canvas, board, &field);

    struct path_finder *finder = path_finder_create();
    struct path path = {0};
    for (size_t i = 0; i < COUNT_OF(errands); i++) {
        path_find(finder, &(struct path_map){&field, UNITS_CUBE}, errands[i].from, errands[i].to,
                  &path);
        draw_errand(canvas, board, errands[i].from, &path, (struct walker){(int32_t)i + 1, 1},
                    frame);
    }
    path_free(&path);
    path_finder_destroy(finder);
    grid_free(&field);
}
