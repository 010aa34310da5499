#include "ui/units/camera.h"

enum { MARGIN = 2 };

/* The zoom's scale: the columns of a cell, which is also its half rows. */
static int32_t scale_of(int32_t zoom)
{
    return most(1, 2 * zoom);
}

/*
 * The largest zoom that shows everything. Half blocks are hard to edit, so a field scrolls instead
 * as long as half of it stays in sight.
 */
static int32_t fitting_zoom(struct point field, struct rect room)
{
    const int32_t zoom = least(room.width / (2 * field.x), room.height / field.y);
    const int32_t in_sight = least(field.x, room.width / 2) * least(field.y, room.height);
    return clamp(zoom, 2 * in_sight >= field.x * field.y ? 1 : ZOOM_HALF_BLOCKS, ZOOM_LIMIT);
}

void camera_frame(struct camera *camera, struct rect room)
{
    if (!camera->zoomed) {
        camera->zoom = fitting_zoom(camera->field, room);
    }
    camera->zoom = clamp(camera->zoom, ZOOM_HALF_BLOCKS, least(room.width / 2, room.height));
    const int32_t scale = scale_of(camera->zoom);
    struct rect *cells = &camera->cells;
    cells->width = least(camera->field.x, room.width / scale);
    cells->height = least(camera->field.y, 2 * room.height / scale);
    cells->x = clamp(camera->focus.x - cells->width / 2, 0, camera->field.x - cells->width);
    cells->y = clamp(camera->focus.y - cells->height / 2, 0, camera->field.y - cells->height);
    camera->area = rect_centre(room, cells->width * scale, (cells->height * scale + 1) / 2);
}

struct point camera_cell_size(const struct camera *camera)
{
    return (struct point){scale_of(camera->zoom), most(1, camera->zoom)};
}

struct rect camera_locate(const struct camera *camera, struct point cell)
{
    const int32_t scale = scale_of(camera->zoom);
    return (struct rect){
        camera->area.x + (cell.x - camera->cells.x) * scale,
        camera->area.y + (cell.y - camera->cells.y) * scale / 2,
        scale,
        most(1, camera->zoom),
    };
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
    const int32_t before = scale_of(camera->zoom);
    camera->zoom = clamp(camera->zoom + step, ZOOM_HALF_BLOCKS, ZOOM_LIMIT);
    camera->zoomed = true;
    camera_scroll(camera, 0, 0);
    if (rect_contains(camera->cells, anchor)) {
        const int32_t after = scale_of(camera->zoom);
        camera->focus.x = anchor.x + (camera->focus.x - anchor.x) * before / after;
        camera->focus.y = anchor.y + (camera->focus.y - anchor.y) * before / after;
    }
}
