/* Mud and water, as the searches see them. */
#ifndef GAME_UNITS_GROUND_H
#define GAME_UNITS_GROUND_H

#include "game/search/priced.h"
#include "game/units.h"

enum { GROUND_BITS = UNITS_MUD | UNITS_WATER };

/* Writes the price of entering a cell for each value of its bits: 0 for a cube. */
void ground_list_prices(struct units_prices prices, uint8_t table[UINT8_MAX + 1]);

/* Every bit that some cell of a field has. */
uint8_t ground_bits_in(const struct grid *field);

/* A field at these prices, without links. */
struct priced_map ground_map(const struct grid *field, struct units_prices prices);

/* What these steps cost from a cell, or PATH_NONE when one of them leads into a cube. */
int32_t ground_cost(const struct grid *field, struct units_prices prices, struct point from,
                    const uint8_t *steps, size_t count);

#endif
