/*
 * The ends of a path that need no search. A zone of one run has one door towards the rest of its
 * region, so a path that begins or ends there goes from door to door. In a maze without loops that
 * is the whole path.
 */
#ifndef GAME_SEARCH_RUNS_TAILS_H
#define GAME_SEARCH_RUNS_TAILS_H

#include "game/search/finder.h"
#include "game/search/runs/runs.h"

#include <stdlib.h>
#include <string.h>

enum { PEN_STROKE = 16 }; /* a pen may write this far past its last step */

struct tail {
    struct run_cell place; /* where it joins the rest of the path */
    int32_t length;
    uint32_t *zones; /* those that it crosses, from the end of the path inwards */
    size_t count;
};

/* Writes the steps of a path. */
struct pen {
    uint8_t *next;
    int32_t x;
};

/* Steps sideways to a column. Strokes of a fixed size are single instructions. */
static inline void pen_slide(struct pen *pen, int32_t x)
{
    const int way = x < pen->x ? DIRECTION_LEFT : DIRECTION_RIGHT;
    const int32_t count = abs(x - pen->x);
    int32_t done = 0;
    do {
        memset(pen->next + done, way, PEN_STROKE);
        done += PEN_STROKE;
    } while (done < count);
    pen->next += count;
    pen->x = x;
}

/* Steps sideways to a column, and then once up or down. */
static inline void pen_hop(struct pen *pen, int32_t x, enum direction way)
{
    pen_slide(pen, x);
    *pen->next++ = (uint8_t)way;
}

/*
 * Grows two empty tails towards each other as far as they go, and lets the finder's search into
 * the zones that are left between them.
 */
void tails_grow(struct path_finder *finder, const struct path_regions *regions, struct tail *one,
                struct tail *other);

/* Writes the steps through the tail at the start of a path. */
void tail_write_start(const struct tail *tail, const struct zone *zones, struct pen *pen);

/* Writes the steps through the tail at the end of a path, as far as its last run. */
void tail_write_end(const struct tail *tail, const struct zone *zones, struct pen *pen);

#endif
