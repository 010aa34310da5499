/* Events as tweens. */
#ifndef UI_CARDS_MOTION_H
#define UI_CARDS_MOTION_H

#include "ui/cards/table.h"

/* Adds the tweens for a command's events. */
void motion_add(const struct table *table, const struct game_events *events,
                struct timeline *timeline);

/* The style of a relic's or a boss's name: lit while one of its triggers is being shown. */
struct style motion_style(const struct table *table, const struct cards_kind *kind,
                          struct style usual);

#endif
