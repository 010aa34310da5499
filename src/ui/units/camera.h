/* Which part of the field is on the screen, and how large. */
#ifndef UI_UNITS_CAMERA_H
#define UI_UNITS_CAMERA_H

#include "ui/draw/rect.h"

/* A zoom is a cell's height in rows, and it is twice as wide. At 0 a cell is half a character. */
enum { ZOOM_HALF_BLOCKS = 0, ZOOM_LIMIT = 12 };

/* How many parts of a size it takes to cover a number. */
static inline int32_t divide_up(int32_t number, int32_t by)
{
    return (number + by - 1) / by;
}

enum framing {
    FRAMING_USUAL,  /* the zoom follows the window, and a large field scrolls */
    FRAMING_WHOLE,  /* it follows the window, and the whole field shows */
    FRAMING_CHOSEN, /* it is the player's */
};

struct camera {
    struct point field; /* its size */
    enum framing framing;
    int32_t zoom;
    int32_t reduced;    /* the cells along each side of a half block; 1 at any other zoom */
    struct point focus; /* the cell to keep in the middle */

    /* Worked out by camera_frame. */
    struct rect cells; /* those that are shown */
    struct rect area;  /* and where */
};

/* Settles the zoom and the cells that fit in `room`. The caller then moves `area` into place. */
void camera_frame(struct camera *camera, struct rect room);

/* The size of a cell on the screen; 1 by 1 for half blocks, where two cells share it. */
struct point camera_cell_size(const struct camera *camera);

/* Where a cell is on the screen, shown or not. */
struct rect camera_locate(const struct camera *camera, struct point cell);

/* Whether a room would show the whole field in cells larger than half blocks. */
bool camera_fits(const struct camera *camera, struct rect room);

/* Whether some of the field is out of sight. */
bool camera_is_cropped(const struct camera *camera);

/* Scrolls by some cells. */
void camera_scroll(struct camera *camera, int32_t across, int32_t down);

/* Scrolls no further than it takes to show a cell and its surroundings. */
void camera_reveal(struct camera *camera, struct point cell);

/* Zooms a step in or out, keeping `anchor` about where it is on the screen. */
void camera_zoom(struct camera *camera, int32_t step, struct point anchor);

/* Goes to a cell, at the smallest zoom in which a click can tell cells apart. */
void camera_approach(struct camera *camera, struct point cell);

#endif
