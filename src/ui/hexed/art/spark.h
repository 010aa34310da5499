/* A trigger that fires: its name beside its source, and a spark to each thing that it reaches. */
#ifndef UI_HEXED_ART_SPARK_H
#define UI_HEXED_ART_SPARK_H

#include "ui/hexed/map.h"

/*
 * If the event at `index` is a trigger's, adds its tweens from `frame` on. Returns the frames until
 * its sparks arrive, for which its effects should wait.
 */
int32_t spark_add(const struct desk *desk, const struct game_events *events, size_t index,
                  int32_t frame, struct timeline *timeline);

/* Draws the sparks and the names that are running. */
void spark_draw(const struct desk *desk, struct canvas *canvas, struct desk_lens lens);

#endif
