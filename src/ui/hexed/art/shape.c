/* The head of levels/hexed/art/pictures.txt says what each shape's numbers are. */
#include "ui/hexed/art/shape.h"

#include "game/memory.h"

#include <stdlib.h>

enum { ONE = 1000, TURN = 360 * SHAPE_GRAIN, FAR = 2000 * SHAPE_GRAIN };

/* Bhaskara's approximation, in thousandths. */
static int32_t sine(int32_t angle)
{
    const int32_t turned = (angle % TURN + TURN) % TURN;
    const int64_t half = turned % (TURN / 2);
    const int64_t product = half * (TURN / 2 - half);
    const int64_t value = 4 * product * ONE / ((int64_t)TURN * TURN * 5 / 16 - product);
    return (int32_t)(turned < TURN / 2 ? value : -value);
}

static int64_t square(int64_t number)
{
    return number * number;
}

static struct rect corner_bounds(const int32_t *n)
{
    return (struct rect){n[0], n[1], n[2] - n[0], n[3] - n[1]};
}

static struct rect disc_bounds(const int32_t *n)
{
    return (struct rect){n[0] - n[2], n[1] - n[3], 2 * n[2], 2 * n[3]};
}

static struct rect round_bounds(const int32_t *n)
{
    return (struct rect){n[0] - n[3], n[1] - n[3], 2 * n[3], 2 * n[3]};
}

static struct rect arch_bounds(const int32_t *n)
{
    return (struct rect){n[0] - n[2], n[1], 2 * n[2], n[3] - n[1]};
}

static struct rect line_bounds(const int32_t *n)
{
    return (struct rect){least(n[0], n[2]) - n[4], least(n[1], n[3]) - n[4],
                         abs(n[2] - n[0]) + 2 * n[4], abs(n[3] - n[1]) + 2 * n[4]};
}

static struct rect wedge_bounds(const int32_t *n)
{
    const int32_t left = least(n[0] - n[2], n[3] - n[5]);
    return (struct rect){left, n[1], most(n[0] + n[2], n[3] + n[5]) - left, n[4] - n[1]};
}

static struct rect wave_bounds(const int32_t *n)
{
    return (struct rect){-FAR, n[0] - n[1], 2 * FAR, FAR};
}

static bool box_covers(const struct shape *shape, struct point at)
{
    struct rect box = corner_bounds(shape->numbers);
    box.width = most(box.width, shape->pixel);
    box.height = most(box.height, shape->pixel);
    return rect_contains(box, at);
}

static bool disc_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    const int64_t across = most(n[2], shape->pixel * 3 / 4);
    const int64_t down = most(n[3], shape->pixel * 3 / 4);
    return square((at.x - n[0]) * down) + square((at.y - n[1]) * across) <= square(across * down);
}

static bool ring_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    const int64_t away = square(at.x - n[0]) + square(at.y - n[1]);
    return away >= square(least(n[2], n[3] - shape->pixel)) && away <= square(n[3]);
}

static bool arch_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    const int32_t above = most(n[1] + n[2] - at.y, 0);
    return at.y < n[3] &&
           square(at.x - n[0]) + square(above) <= square(most(n[2], shape->pixel / 2));
}

static bool line_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    const int64_t east = n[2] - n[0];
    const int64_t south = n[3] - n[1];
    const int64_t length = square(east) + square(south);
    const int64_t along = (at.x - n[0]) * east + (at.y - n[1]) * south;
    const int64_t aside = (at.x - n[0]) * south - (at.y - n[1]) * east;
    return along >= 0 && along <= length &&
           4 * square(aside) <= square(most(n[4], shape->pixel)) * length;
}

static bool wedge_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    if (at.y < n[1] || at.y >= n[4]) {
        return false;
    }
    const int32_t middle = n[0] + (n[3] - n[0]) * (at.y - n[1]) / (n[4] - n[1]);
    const int32_t reach = n[2] + (n[5] - n[2]) * (at.y - n[1]) / (n[4] - n[1]);
    return abs(at.x - middle) <= most(reach, shape->pixel / 2);
}

static bool rays_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    const int32_t count = n[4] / SHAPE_GRAIN;
    for (int32_t ray = 0; ray < count && ring_covers(shape, at); ray++) {
        const int32_t angle = n[6] + ray * TURN / count;
        const int32_t east = sine(angle);
        const int32_t south = -sine(angle + TURN / 4);
        const int32_t aside = (at.x - n[0]) * south - (at.y - n[1]) * east;
        if ((at.x - n[0]) * east + (at.y - n[1]) * south >= 0 &&
            2 * abs(aside) <= most(n[5], shape->pixel) * ONE) {
            return true;
        }
    }
    return false;
}

static bool wave_covers(const struct shape *shape, struct point at)
{
    const int32_t *n = shape->numbers;
    return at.y >= n[0] + n[1] * sine(at.x * TURN / most(n[2], 1) + n[3]) / ONE;
}

static bool specks_covers(const struct shape *shape, struct point at)
{
    const uint32_t x = (uint32_t)((at.x + FAR) / shape->pixel);
    const uint32_t y = (uint32_t)((at.y + FAR) / shape->pixel);
    const uint32_t noise = (x * 73856093U ^ y * 19349663U) * 2654435761U >> 16;
    return box_covers(shape, at) && noise % (uint32_t)most(shape->numbers[4] / SHAPE_GRAIN, 1) == 0;
}

/* Bricks are whole pixels, so that all are alike. */
static bool bricks_covers(const struct shape *shape, struct point at)
{
    const int32_t length = most(shape->numbers[4] / shape->pixel, 6);
    const int32_t height = most(shape->numbers[5] / shape->pixel, 4);
    const int32_t x = (at.x + FAR) / shape->pixel;
    const int32_t y = (at.y + FAR) / shape->pixel;
    return box_covers(shape, at) &&
           (y % height == 0 || (x + y / height % 2 * length / 2) % length == 0);
}

const struct shape_kind *shape_kind_named(struct ini_span name)
{
    static const struct shape_kind kinds[] = {
        {"box", 4, corner_bounds, box_covers},       {"disc", 4, disc_bounds, disc_covers},
        {"ring", 4, round_bounds, ring_covers},      {"arch", 4, arch_bounds, arch_covers},
        {"line", 5, line_bounds, line_covers},       {"wedge", 6, wedge_bounds, wedge_covers},
        {"rays", 7, round_bounds, rays_covers},      {"wave", 4, wave_bounds, wave_covers},
        {"specks", 5, corner_bounds, specks_covers}, {"bricks", 6, corner_bounds, bricks_covers},
    };
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        if (ini_span_is(name, kinds[index].name)) {
            return &kinds[index];
        }
    }
    return NULL;
}
