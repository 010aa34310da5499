/* The shapes that pictures are made of, each a test of whether it covers a point. */
#ifndef UI_HEXED_ART_SHAPE_H
#define UI_HEXED_ART_SHAPE_H

#include "game/ini.h"
#include "ui/draw/rect.h"

enum {
    SHAPE_NUMBER_LIMIT = 7,
    SHAPE_GRAIN = 16, /* a shape's numbers are kept in sixteenths */
};

struct shape {
    const struct shape_kind *kind;
    int32_t numbers[SHAPE_NUMBER_LIMIT];
    int32_t pixel; /* the side of one: nothing is drawn thinner */
};

struct shape_kind {
    const char *name;
    int32_t number_count;
    struct rect (*bounds)(const int32_t *numbers); /* to within a pixel */
    bool (*covers)(const struct shape *shape, struct point at);
};

/* The kind of this name, or NULL. */
const struct shape_kind *shape_kind_named(struct ini_span name);

#endif
