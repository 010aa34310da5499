#include "ui/units/solution.h"

#include "text/translate.h"
#include "ui/units/field.h"
#include "ui/units/overview.h"

enum { GAP = 2, LEAST_HALF = 20, LARGEST_ZOOM = 4 };

static struct units_solution own_walk(const struct units *units)
{
    const struct units_puzzle *puzzle = units_puzzle(units);
    return (struct units_solution){*units_field(units), puzzle->length, puzzle->route};
}

struct units_solution units_shown_walk(const struct units_view *view)
{
    const struct units_solution *best = units_puzzle(units_of(view))->solution;
    return best != NULL && !view->shows_own_walk ? *best : own_walk(units_of(view));
}

bool units_has_solution(const struct units_view *view)
{
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    return puzzle != NULL && puzzle->solution != NULL;
}

static struct camera frame_whole(const struct units_view *view, struct rect room)
{
    struct camera camera = {view->camera.field, FRAMING_WHOLE};
    camera_frame(&camera,
                 rect_centre(room, room.width, least(room.height, LARGEST_ZOOM * camera.field.y)));
    return camera;
}

/* Returns the row below it. The caption takes the row above `room`, or a nearer one. */
static int32_t draw_walk(const struct units_view *view, bool is_best, struct canvas *canvas,
                         struct rect room)
{
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    const struct units_solution walk = is_best ? *puzzle->solution : own_walk(units_of(view));
    const struct camera camera = frame_whole(view, room);
    canvas_format(canvas, (struct rect){room.x, camera.area.y - 1, room.width, 1}, ALIGN_CENTRE,
                  BOLD(is_best ? COLOUR_GOOD : INK(INK_YELLOW)), "%s: %d",
                  is_best ? tr("Best walk") : tr("Your walk"), walk.length);
    if (camera.zoom == ZOOM_HALF_BLOCKS) {
        units_draw_small_course(&camera, puzzle, &walk, canvas);
    } else {
        units_draw_course(&camera, puzzle, &walk, canvas);
    }
    return camera.area.y + camera.area.height;
}

struct rect units_draw_solution(const struct units_view *view, struct canvas *canvas,
                                struct rect area, int32_t kept_rows)
{
    /* The picture comes first: the words can be scrolled. */
    const int32_t least_rows = least(view->camera.field.y, area.height - 6);
    struct rect room = {area.x, area.y + 1, area.width,
                        most(least_rows, area.height - kept_rows - 2)};
    const struct rect half = {room.x, room.y, (room.width - GAP) / 2, room.height};
    if (half.width >= LEAST_HALF && camera_fits(&view->camera, half)) {
        const int32_t width = most(LEAST_HALF, frame_whole(view, half).area.width);
        room = rect_centre(room, least(room.width, 2 * (width + GAP)), room.height);
        draw_walk(view, false, canvas, rect_cut_left(&room, width));
        room = rect_cut_right(&room, width);
    }
    rect_cut_top(&area, draw_walk(view, true, canvas, room) - area.y);
    rect_cut_top(&area, area.height > kept_rows);
    return rect_cut_top(&area, least(area.height, kept_rows));
}
