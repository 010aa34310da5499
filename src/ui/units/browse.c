#include "ui/units/browse.h"

#include "ui/units/controls.h"
#include "ui/units/edit.h"
#include "ui/units/solution.h"

static void browse_board(struct units_view *view, const struct intent *intent)
{
    const struct point cell = units_cell_under(view, intent);
    if (intent->input.type == INPUT_WHEEL) {
        camera_zoom(&view->camera, -intent->input.wheel, cell);
    } else if (intent->input.type == INPUT_PRESS && view->camera.reduced > 1) {
        camera_approach(&view->camera, cell);
    } else if (intent->input.type == INPUT_PRESS) {
        view->camera.focus = cell;
    }
}

/* False for an intent that is not for the camera. */
static bool move_camera(struct units_view *view, const struct intent *intent)
{
    const int32_t action = intent->action;
    if (action_direction(action) != DIRECTION_COUNT) {
        units_perform(view, UNITS_SCROLL_UP + (int32_t)action_direction(action));
    } else if (action >= UNITS_ZOOM_IN && action <= UNITS_SCROLL_RIGHT) {
        units_perform(view, action);
    } else if (action == UNITS_BOARD || (action >= LAB_BOARD && action < LAB_TIMELINE)) {
        browse_board(view, intent);
    } else if (action == UNITS_MINIMAP) {
        units_point_at_minimap(view, intent);
    } else {
        return false;
    }
    return true;
}

void units_browse(void *self, const struct intent *intent)
{
    struct units_view *view = self;
    if (intent->action == LAB_PICK_PANE) {
        view->lab.pane = intent->value;
    } else if (intent->action == UNITS_SUBMIT && units_has_solution(view)) {
        view->shows_own_walk = !view->shows_own_walk;
    } else if (move_camera(view, intent)) {
        view->is_browsed = true;
    }
}
