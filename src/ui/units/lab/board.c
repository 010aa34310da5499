#include "ui/units/lab/board.h"

#include "ui/units/lab/film.h"
#include "ui/units/lab/tile.h"

enum { SAMPLES = 5 }; /* along each side of a pixel, however many cells it stands for */

/* The shades of a pane: one for each cell on show, or for each pixel where cells share them. */
struct picture {
    const struct units_view *view;
    const struct explorer *search;
    int32_t step;
    struct grid shades;
    enum shade brush;
};

/* Any frontier shows, or it would be too thin to see from afar. The rest goes by the majority. */
static enum shade sample(const struct picture *picture, struct point pixel)
{
    const struct camera *camera = &picture->view->camera;
    const struct grid *field = units_field(units_of(picture->view));
    const int32_t count = least(SAMPLES, camera->reduced);
    const struct point first = {camera->cells.x + pixel.x * camera->reduced,
                                camera->cells.y + pixel.y * camera->reduced};
    int32_t votes[SHADE_COUNT] = {0};
    enum shade winner = SHADE_FLOOR;
    for (int32_t i = 0; i < count * count; i++) {
        const struct point cell = {
            least(first.x + i % count * camera->reduced / count, field->width - 1),
            least(first.y + i / count * camera->reduced / count, field->height - 1)};
        enum shade shade = shade_of_ground(grid_get(field, cell));
        const enum standing standing =
            shade == SHADE_CUBE ? STANDING_UNSEEN
                                : explorer_standing(picture->search, cell, picture->step);
        if (standing == STANDING_OPEN) {
            return SHADE_FRONTIER;
        }
        if (standing == STANDING_CLOSED) {
            const bool is_backward =
                shade == SHADE_FLOOR && explorer_is_from_goal(picture->search, cell, picture->step);
            shade = is_backward ? SHADE_VISITED_FROM_GOAL : shade_once_visited(shade);
        }
        /* Open ground counts double, so that corridors do not vanish. */
        votes[shade] += shade == SHADE_CUBE ? 1 : 2;
        winner = votes[shade] > votes[winner] ? shade : winner;
    }
    return winner;
}

static struct point pixel_of(const struct camera *camera, struct point cell)
{
    return (struct point){(cell.x - camera->cells.x) / camera->reduced,
                          (cell.y - camera->cells.y) / camera->reduced};
}

static void dab(void *context, struct point cell)
{
    struct picture *picture = context;
    const struct camera *camera = &picture->view->camera;
    if (rect_contains(camera->cells, cell) &&
        grid_get(&picture->shades, pixel_of(camera, cell)) < picture->brush) {
        grid_set(&picture->shades, pixel_of(camera, cell), (uint8_t)picture->brush);
    }
}

static void dab_with(struct picture *picture, enum shade shade, struct point cell)
{
    picture->brush = shade;
    dab(picture, cell);
}

/* The way back is from the cursor, or else from the latest visit. */
static void add_trails(struct picture *picture, bool has_ended)
{
    const struct units_view *view = picture->view;
    const struct tracer tracer = {dab, picture};
    const struct sighting latest = explorer_visit(picture->search, picture->step);
    picture->brush = SHADE_WAY_BACK;
    if (view->shows_cursor) {
        explorer_trace_back(picture->search, view->cursor, picture->step, tracer);
    } else if (!has_ended && latest.standing != STANDING_UNSEEN) {
        dab(picture, latest.cell);
        if (film_is_slow(view)) {
            explorer_trace_back(picture->search, latest.cell, picture->step, tracer);
        }
    }
    if (has_ended) {
        picture->brush = SHADE_PATH;
        explorer_trace_path(picture->search, tracer);
    }
    dab_with(picture, SHADE_START, lab_of(view)->setup.start);
    dab_with(picture, SHADE_GOAL, lab_of(view)->setup.goal);
}

static void show_pixels(const struct picture *picture, struct canvas *canvas, struct point corner)
{
    const struct grid *shades = &picture->shades;
    for (struct point at = {0, 0}; at.y < shades->height; at.y += 2) {
        for (at.x = 0; at.x < shades->width; at.x++) {
            const struct point below = point_step(at, DIRECTION_DOWN);
            shade_pixels(canvas, (struct point){corner.x + at.x, corner.y + at.y / 2},
                         grid_get(shades, at),
                         grid_contains(shades, below) ? grid_get(shades, below) : SHADE_OUTSIDE);
        }
    }
}

static void show_tiles(const struct picture *picture, int32_t pane, struct canvas *canvas,
                       struct rect first)
{
    const struct units_view *view = picture->view;
    for (size_t i = 0; i < grid_size(&picture->shades); i++) {
        const struct point place = grid_point(&picture->shades, i);
        const struct point cell = {view->camera.cells.x + place.x, view->camera.cells.y + place.y};
        const struct lab_tile tile = {
            .shade = picture->shades.cells[i],
            .ground = shade_of_ground(grid_get(units_field(units_of(view)), cell)),
            .sighting = explorer_sight(picture->search, cell, picture->step),
            .method = lab_method(lab_of(view), pane),
            .label = view->lab.label,
            .has_cursor = view->shows_cursor && point_equal(cell, view->cursor),
        };
        lab_tile_draw(&tile, canvas,
                      (struct rect){first.x + place.x * first.width,
                                    first.y + place.y * first.height, first.width, first.height});
    }
}

struct point lab_draw_board(const struct units_view *view, int32_t pane, struct canvas *canvas,
                            struct point corner)
{
    const struct camera *camera = &view->camera;
    struct picture picture = {view, lab_of(view)->searches[pane], view->lab.step,
                              grid_create(divide_up(camera->cells.width, camera->reduced),
                                          divide_up(camera->cells.height, camera->reduced))};
    for (size_t i = 0; i < grid_size(&picture.shades); i++) {
        picture.shades.cells[i] = (uint8_t)sample(&picture, grid_point(&picture.shades, i));
    }
    add_trails(&picture, film_has_ended(view, pane));

    const struct point size = {view->lab.cell_width, most(1, camera->zoom)};
    const struct point cursor = pixel_of(camera, view->cursor);
    const struct rect area = {corner.x, corner.y, picture.shades.width * size.x,
                              camera->area.height};
    struct point origin = corner;
    if (camera->zoom == ZOOM_HALF_BLOCKS) {
        if (view->shows_cursor) {
            dab_with(&picture, SHADE_CURSOR, view->cursor);
        }
        show_pixels(&picture, canvas, corner);
    } else {
        show_tiles(&picture, pane, canvas, (struct rect){corner.x, corner.y, size.x, size.y});
        origin = (struct point){corner.x - camera->cells.x * size.x,
                                corner.y - camera->cells.y * size.y};
    }
    canvas_board(canvas, area, origin, size, LAB_BOARD + pane);
    grid_free(&picture.shades);
    const int32_t row = camera->zoom == ZOOM_HALF_BLOCKS
                            ? cursor.y / 2
                            : cursor.y * size.y + most(0, size.y / 2 - 1);
    return (struct point){
        corner.x + clamp(cursor.x * size.x + (size.x - (size.y > 1)) / 2, 0, area.width - 1),
        corner.y + clamp(row, 0, area.height - 1)};
}
