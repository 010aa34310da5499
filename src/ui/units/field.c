#include "ui/units/field.h"

#include "game/memory.h"
#include "ui/units/ground.h"
#include "ui/units/solid.h"
#include "ui/units/solution.h"
#include "ui/units/sprites.h"

#include <stdlib.h>

static size_t shown_count(const struct camera *camera)
{
    return (size_t)camera->cells.width * (size_t)camera->cells.height;
}

/* The place of a shown cell in an array of them. */
static size_t shown_index(const struct camera *camera, struct point cell)
{
    return (size_t)((cell.y - camera->cells.y) * camera->cells.width + cell.x - camera->cells.x);
}

static struct point shown_cell(const struct camera *camera, size_t index)
{
    return (struct point){camera->cells.x + (int32_t)index % camera->cells.width,
                          camera->cells.y + (int32_t)index / camera->cells.width};
}

static void show_ground_in_mark(struct canvas *canvas, struct rect box, uint8_t bits)
{
    if (box.height == 1) {
        ground_draw_over(canvas, box, bits);
    } else if ((bits & (UNITS_MUD | UNITS_WATER)) != 0) {
        ground_draw(canvas, rect_inset(box, 1, 0), bits);
    }
}

void units_draw_cell(struct canvas *canvas, struct rect box, uint8_t bits)
{
    ground_draw(canvas, box, bits);
    if (bits == (UNITS_CUBE | UNITS_FIXED)) {
        sprite_wall(canvas, box);
    } else if ((bits & UNITS_CUBE) != 0) {
        sprite_cube(canvas, box, INK_BLUE);
    }
    if ((bits & UNITS_MARK) != 0) {
        sprite_mark(canvas, box, (bits & UNITS_CUBE) != 0);
    }
    if ((bits & (UNITS_MARK | UNITS_CUBE)) == UNITS_MARK) {
        show_ground_in_mark(canvas, box, bits);
    }
}

static void draw_ground(const struct camera *camera, const struct grid *field,
                        struct canvas *canvas)
{
    for (size_t i = 0; i < shown_count(camera); i++) {
        const struct point cell = shown_cell(camera, i);
        units_draw_cell(canvas, camera_locate(camera, cell), grid_get(field, cell));
    }
}

static void draw_flashes(const struct units_view *view, struct canvas *canvas)
{
    const struct timeline *timeline = play_timeline(view->play);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct tween *tween = &timeline->tweens[i];
        if (tween->kind == TWEEN_FADE) {
            canvas_fade(canvas, camera_locate(&view->camera, tween->to),
                        tween->value != 0 ? COLOUR_STRONG : INK(INK_BLUE),
                        (int32_t)tween_number(tween));
        }
    }
}

static void draw_path(const struct camera *camera, const struct units_unit *unit,
                      struct canvas *canvas)
{
    const uint32_t colour = INK(sprite_ink(unit->id));
    const struct rect near = rect_inset(camera->cells, -1, -1);
    struct point cell = unit->cell;
    for (size_t i = 0; i < unit->step_count; i++) {
        if (rect_contains(near, cell)) {
            sprite_dots(canvas, camera_locate(camera, cell), unit->steps[i], colour);
        }
        cell = point_step(cell, unit->steps[i]);
    }
    if (unit->has_target) {
        const struct point centre = sprite_centre(camera_locate(camera, unit->target));
        canvas_put(canvas, centre.x, centre.y, canvas->ascii ? 'x' : U'◆', BOLD(colour));
    }
}

/* A unit's hop, else its glide. `*next` walks the glides, which are in order of id. */
static const struct tween *motion_of(const struct units_view *view, const struct units_unit *unit,
                                     size_t *next)
{
    const struct timeline *glides = &view->glides;
    while (*next < glides->count && glides->tweens[*next].id < unit->id) {
        *next += 1;
    }
    const struct tween *tween = timeline_find(play_timeline(view->play), TWEEN_MOVE, unit->id);
    if (tween == NULL && *next < glides->count && glides->tweens[*next].id == unit->id) {
        tween = &glides->tweens[*next];
    }
    return tween != NULL && point_equal(tween->to, unit->cell) ? tween : NULL;
}

static void draw_walker(const struct units_view *view, const struct units_unit *unit,
                        const struct tween *motion, int32_t crowd, struct canvas *canvas)
{
    struct rect box = camera_locate(&view->camera, unit->cell);
    struct walker walker = {
        .id = unit->id,
        .crowd = crowd,
        .facing = unit->step_count > 0 ? unit->steps[0] : DIRECTION_COUNT,
        .content = unit->assigned && unit->distance == 0,
        .chosen = unit->id == view->chosen,
    };
    if (motion != NULL) {
        const struct point place = tween_place(motion, camera_cell_size(&view->camera));
        box = camera_locate(&view->camera, (struct point){0});
        box.x += place.x;
        box.y += place.y;
        walker.facing = point_direction(motion->from, motion->to);
        walker.content = false;
        walker.crowd = motion->progress < TWEEN_ONE / 2 ? 1 : crowd;
    }
    sprite_walker(canvas, box, &walker);
    if (unit->wading > 0 && crowd == 1 && (motion == NULL || motion->progress == TWEEN_ONE)) {
        ground_draw_over(canvas, box, grid_get(units_field(units_of(view)), unit->cell));
    }
}

static void draw_units(const struct units_view *view, struct canvas *canvas)
{
    const struct camera *camera = &view->camera;
    const struct units *units = units_of(view);
    int32_t *crowds = memory_allocate(shown_count(camera), sizeof *crowds);
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (rect_contains(camera->cells, unit.cell)) {
            crowds[shown_index(camera, unit.cell)]++;
        }
        if (view->shows_paths || unit.id == view->chosen) {
            draw_path(camera, &unit, canvas);
        }
    }
    units_draw_own_marks(view, canvas);
    size_t next_glide = 0;
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (rect_contains(rect_inset(camera->cells, -1, -1), unit.cell)) {
            const bool shown = rect_contains(camera->cells, unit.cell);
            draw_walker(view, &unit, motion_of(view, &unit, &next_glide),
                        shown ? crowds[shown_index(camera, unit.cell)] : 1, canvas);
        }
    }
    free(crowds);
}

static void link_cell(const struct camera *camera, uint8_t *links, struct point cell,
                      enum direction direction)
{
    if (rect_contains(camera->cells, cell)) {
        links[shown_index(camera, cell)] |= (uint8_t)(1U << direction);
    }
}

static void draw_route(const struct camera *camera, const struct units_puzzle *puzzle,
                       const struct path *route, struct canvas *canvas)
{
    uint8_t *links = memory_allocate(shown_count(camera), sizeof *links);
    struct point cell = puzzle->stops[0];
    for (size_t i = 0; i < route->length; i++) {
        const struct point next = units_follow(puzzle, cell, route->steps[i]);
        if (route->steps[i] != UNITS_JUMP) {
            link_cell(camera, links, cell, route->steps[i]);
            link_cell(camera, links, next, direction_opposite(route->steps[i]));
        }
        cell = next;
    }
    for (size_t i = 0; i < shown_count(camera); i++) {
        if (links[i] != 0) {
            sprite_line(canvas, camera_locate(camera, shown_cell(camera, i)), links[i],
                        INK(INK_YELLOW));
        }
    }
    free(links);
    for (int32_t pair = 0; pair < puzzle->teleport_count; pair++) {
        ground_draw_teleport(canvas, camera_locate(camera, puzzle->teleports[pair][0]), pair);
        ground_draw_teleport(canvas, camera_locate(camera, puzzle->teleports[pair][1]), pair);
    }
    for (int32_t stop = puzzle->stop_count - 1; stop >= 0; stop--) {
        sprite_stop(canvas, camera_locate(camera, puzzle->stops[stop]), stop);
    }
}

/* The smallest cubes are dim, which suits a maze of them but not a few among walls. */
static void light_cubes(const struct camera *camera, const struct grid *field,
                        struct canvas *canvas)
{
    for (size_t i = 0; camera->zoom == 1 && i < shown_count(camera); i++) {
        const struct point cell = shown_cell(camera, i);
        if ((grid_get(field, cell) & (UNITS_CUBE | UNITS_FIXED)) == UNITS_CUBE) {
            canvas_paint(canvas, camera_locate(camera, cell), PLAIN(INK(INK_BLUE)));
        }
    }
}

/* Where tints are lost, a route would hide all sign of the mud that it goes through. */
static void uncover_ground(const struct camera *camera, const struct grid *field,
                           struct canvas *canvas)
{
    for (size_t i = 0; i < shown_count(camera); i++) {
        const struct point cell = shown_cell(camera, i);
        if ((grid_get(field, cell) & UNITS_CUBE) == 0) {
            ground_draw_over(canvas, camera_locate(camera, cell), grid_get(field, cell));
        }
    }
}

void units_draw_course(const struct camera *camera, const struct units_puzzle *puzzle,
                       const struct units_solution *walk, struct canvas *canvas)
{
    draw_ground(camera, &walk->field, canvas);
    light_cubes(camera, &walk->field, canvas);
    draw_route(camera, puzzle, &walk->route, canvas);
    if (camera->zoom == 1 && canvas->depth < DEPTH_256) {
        uncover_ground(camera, &walk->field, canvas);
    }
}

void units_draw_cells(const struct units_view *view, struct canvas *canvas)
{
    const struct camera *camera = &view->camera;
    const struct units *units = units_of(view);
    const struct rect clip = canvas_clip(canvas, camera->area);
    if (units_puzzle(units) != NULL) {
        const struct units_solution walk = units_shown_walk(view);
        units_draw_course(camera, units_puzzle(units), &walk, canvas);
    } else {
        draw_ground(camera, units_field(units), canvas);
    }
    draw_flashes(view, canvas);
    draw_units(view, canvas);
    if (view->shows_cursor) {
        sprite_cursor(canvas, camera_locate(camera, view->cursor));
    }
    const struct rect origin = camera_locate(camera, (struct point){0});
    canvas_board(canvas, camera->area, (struct point){origin.x, origin.y}, camera_cell_size(camera),
                 UNITS_BOARD);
    canvas_unclip(canvas, clip);
}
