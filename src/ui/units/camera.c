#include "ui/units/camera.h"

#include "game/units.h"

enum { MARGIN = 2 };

/* The zoom's scale: the columns of a cell, which is also its half rows. */
static int32_t scale_of(int32_t zoom)
{
    return most(1, 2 * zoom);
}

/* The largest zoom that shows everything, if any but half blocks does. */
static int32_t whole_zoom(struct point field, struct rect room)
{
    return least(ZOOM_LIMIT, least(room.width / (2 * field.x), room.height / field.y));
}

/* Half blocks are hard to edit, so a field scrolls instead as long as half of it stays in sight. */
static int32_t usual_zoom(struct point field, struct rect room)
{
    const int32_t in_sight = least(field.x, room.width / 2) * least(field.y, room.height);
    return most(whole_zoom(field, room), 2 * in_sight >= field.x * field.y ? 1 : ZOOM_HALF_BLOCKS);
}

static void settle_zoom(struct camera *camera, struct rect room)
{
    const struct point field = camera->field;
    const int32_t whole_reduced =
        most(divide_up(field.x, room.width), divide_up(field.y, 2 * room.height));
    if (camera->framing != FRAMING_CHOSEN) {
        const bool whole = camera->framing == FRAMING_WHOLE;
        camera->zoom = whole ? whole_zoom(field, room) : usual_zoom(field, room);
        camera->reduced = whole ? whole_reduced : 1;
    }
    camera->zoom = clamp(camera->zoom, ZOOM_HALF_BLOCKS, least(room.width / 2, room.height));
    camera->reduced = clamp(camera->reduced, 1, whole_reduced);
}

void camera_frame(struct camera *camera, struct rect room)
{
    settle_zoom(camera, room);
    const int32_t scale = scale_of(camera->zoom);
    const int32_t reduced = camera->reduced;
    struct rect *cells = &camera->cells;
    cells->width = least(camera->field.x, room.width * reduced / scale);
    cells->height = least(camera->field.y, 2 * room.height * reduced / scale);
    cells->x = clamp(camera->focus.x - cells->width / 2, 0, camera->field.x - cells->width);
    cells->y = clamp(camera->focus.y - cells->height / 2, 0, camera->field.y - cells->height);
    camera->area = rect_centre(room, divide_up(cells->width * scale, reduced),
                               divide_up(cells->height * scale, 2 * reduced));
}

struct point camera_cell_size(const struct camera *camera)
{
    return (struct point){scale_of(camera->zoom), most(1, camera->zoom)};
}

struct rect camera_locate(const struct camera *camera, struct point cell)
{
    const int32_t scale = scale_of(camera->zoom);
    return (struct rect){
        camera->area.x + (cell.x - camera->cells.x) * scale / camera->reduced,
        camera->area.y + (cell.y - camera->cells.y) * scale / (2 * camera->reduced),
        scale,
        most(1, camera->zoom),
    };
}

bool camera_fits(const struct camera *camera, struct rect room)
{
    return whole_zoom(camera->field, room) > ZOOM_HALF_BLOCKS;
}

bool camera_is_cropped(const struct camera *camera)
{
    return camera->cells.width < camera->field.x || camera->cells.height < camera->field.y;
}

void camera_scroll(struct camera *camera, int32_t across, int32_t down)
{
    struct rect *cells = &camera->cells;
    cells->x = clamp(cells->x + across, 0, camera->field.x - cells->width);
    cells->y = clamp(cells->y + down, 0, camera->field.y - cells->height);
    camera->focus = (struct point){cells->x + cells->width / 2, cells->y + cells->height / 2};
}

/* How far a span must move to hold a place, with a margin where there is room for one. */
static int32_t shortfall(int32_t first, int32_t count, int32_t place)
{
    const int32_t margin = least(MARGIN, (count - 1) / 2);
    return place - clamp(place, first + margin, first + count - 1 - margin);
}

void camera_reveal(struct camera *camera, struct point cell)
{
    const struct rect cells = camera->cells;
    camera_scroll(camera, shortfall(cells.x, cells.width, cell.x),
                  shortfall(cells.y, cells.height, cell.y));
}

void camera_zoom(struct camera *camera, int32_t step, struct point anchor)
{
    const struct camera before = *camera;
    if (before.zoom == ZOOM_HALF_BLOCKS && (step < 0 || before.reduced > 1)) {
        camera->reduced =
            step > 0 ? before.reduced / 2 : least(2 * before.reduced, UNITS_SIDE_LIMIT);
    } else {
        camera->zoom = clamp(before.zoom + step, ZOOM_HALF_BLOCKS, ZOOM_LIMIT);
    }
    camera->framing = FRAMING_CHOSEN;
    camera_scroll(camera, 0, 0);
    if (rect_contains(camera->cells, anchor)) {
        const int32_t old_size = scale_of(before.zoom) * camera->reduced;
        const int32_t new_size = scale_of(camera->zoom) * before.reduced;
        camera->focus.x = anchor.x + (camera->focus.x - anchor.x) * old_size / new_size;
        camera->focus.y = anchor.y + (camera->focus.y - anchor.y) * old_size / new_size;
    }
}

void camera_approach(struct camera *camera, struct point cell)
{
    camera->framing = FRAMING_CHOSEN;
    camera->zoom = 1;
    camera->reduced = 1;
    camera->focus = cell;
}
