/* Dijkstra's method at its plainest, with prices and teleports, to hold the library against. */
#ifndef UNITS_PRICED_MODEL_H
#define UNITS_PRICED_MODEL_H

#include "game/units.h"

enum { MODEL_CELL_LIMIT = 1024 };

struct model_ground {
    const struct grid *field;
    struct units_prices prices;
    const struct units_puzzle *puzzle; /* for its teleports and stops; NULL in the sandbox */
};

struct model_ground model_ground_of(const struct units *units);

int32_t model_price(const struct model_ground *ground, struct point cell);

/* The least that a way can cost, or PATH_NONE. */
int32_t model_cost(const struct model_ground *ground, struct point from, struct point to);

/* The same for a puzzle's walk through all its stops. */
int32_t model_walk(const struct model_ground *ground);

/* Fails unless a route costs `length`, is a cheapest walk, and meets the stops in order. */
void model_check_route(const struct model_ground *ground, const struct path *route, int32_t length);

#endif
