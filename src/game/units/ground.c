#include "game/units/ground.h"

_Static_assert((int)UNITS_PRICE_LIMIT <= (int)PRICED_LIMIT, "every price must fit the search");

void ground_list_prices(struct units_prices prices, uint8_t table[UINT8_MAX + 1])
{
    for (size_t bits = 0; bits <= UINT8_MAX; bits++) {
        const bool is_open = (bits & UNITS_CUBE) == 0;
        table[bits] = is_open ? (uint8_t)units_price(prices, (uint8_t)bits) : 0;
    }
}

struct priced_map ground_map(const struct grid *field, struct units_prices prices)
{
    struct priced_map map = {.grid = field};
    ground_list_prices(prices, map.prices);
    return map;
}

uint8_t ground_bits_in(const struct grid *field)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < grid_size(field); i++) {
        bits |= field->cells[i];
    }
    return bits;
}

int32_t ground_cost(const struct grid *field, struct units_prices prices, struct point from,
                    const uint8_t *steps, size_t count)
{
    const ptrdiff_t strides[DIRECTION_COUNT] = {-field->width, field->width, -1, 1};
    const uint8_t *cell = &field->cells[grid_index(field, from)];
    int32_t cost = 0;
    for (size_t i = 0; i < count; i++) {
        cell += strides[steps[i]];
        if ((*cell & UNITS_CUBE) != 0) {
            return PATH_NONE;
        }
        cost += units_price(prices, *cell);
    }
    return cost;
}
