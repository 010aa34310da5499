/* Events as tweens: the hero's deed first, then the enemies' answers. */
#ifndef UI_HEXED_MOTION_H
#define UI_HEXED_MOTION_H

#include "ui/hexed/map.h"

enum {
    TWEEN_LUNGE = TWEEN_CUSTOM,
    TWEEN_MISSILE,
    TWEEN_BLAST,
    TWEEN_NUMBER,
    TWEEN_DEATH,
    TWEEN_SPARK,
    TWEEN_NAME,
    TWEEN_VISTA,
};

/* Adds a command's tweens. Call it before desk_refresh, while the old marks are still known. */
void desk_animate(const struct desk *desk, const struct game_events *events,
                  struct timeline *timeline);

/* The screen position of a body that the state has on `cell`. */
struct point desk_body_place(const struct desk *desk, struct desk_lens lens, int32_t id,
                             struct point cell);

/* Draws missiles, flashes, the dying, the numbers of damage and the triggers. */
void desk_draw_effects(const struct desk *desk, struct canvas *canvas, struct desk_lens lens);

#endif
