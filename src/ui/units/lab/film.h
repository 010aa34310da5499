/* Which step of the searches is on show, and the clock that moves it. */
#ifndef UI_UNITS_LAB_FILM_H
#define UI_UNITS_LAB_FILM_H

#include "ui/units/view.h"

/* The steps of the longest search, so far. */
int32_t film_length(const struct units_view *view);

/* The step on show, from 0 to that length. */
int32_t film_step(const struct units_view *view);

/* Whether a pane's search has ended by then. */
bool film_has_ended(const struct units_view *view, int32_t pane);

/* Steps a second. */
int32_t film_rate(const struct units_view *view);

/* Whether it is slow enough to follow single steps. */
bool film_is_slow(const struct units_view *view);

/* Picks a speed at which so many steps take a few seconds. */
void film_suit(struct units_view *view, int32_t steps);

/* Plays from the first step, unless the player wants nothing to move. */
void film_restart(struct units_view *view);

/* Waits on the first step for a player who has a task to read. An edit then shows the end. */
void film_hold(struct units_view *view);

/* Stops on a step. */
void film_seek(struct units_view *view, int32_t step);

/* Obeys the keys for playing, stepping and speed. */
void film_control(struct units_view *view, int32_t action);

/* Does a frame's share of the searches. True once all have ended. */
bool film_develop(const struct units_view *view);

/* The screen's `advance`. */
int64_t film_advance(struct units_view *view, int64_t now);

#endif
