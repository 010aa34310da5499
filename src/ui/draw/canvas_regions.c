/* The canvas's click regions. */
#include "ui/draw/canvas.h"

#include "game/memory.h"

static void add_region(struct canvas *canvas, struct region region)
{
    region.area = rect_overlap(region.area, canvas->clip);
    if (region.area.width == 0 || region.area.height == 0) {
        return;
    }
    canvas->regions = memory_reserve(canvas->regions, &canvas->region_capacity,
                                     canvas->region_count + 1, sizeof region);
    canvas->regions[canvas->region_count++] = region;
}

void canvas_region(struct canvas *canvas, struct rect area, int32_t action, int32_t value)
{
    add_region(canvas, (struct region){.area = area, .action = action, .value = value});
}

void canvas_board(struct canvas *canvas, struct rect area, struct point origin,
                  struct point cell_size, int32_t action)
{
    add_region(canvas, (struct region){area, action, 0, origin, cell_size});
}

const struct region *canvas_hit(const struct canvas *canvas, struct point at)
{
    for (size_t index = canvas->region_count; index > 0; index--) {
        if (rect_contains(canvas->regions[index - 1].area, at)) {
            return &canvas->regions[index - 1];
        }
    }
    return NULL;
}

static int32_t divide_down(int32_t offset, int32_t size)
{
    size = most(size, 1);
    return offset >= 0 ? offset / size : (offset + 1) / size - 1;
}

struct point region_cell(const struct region *region, struct point at)
{
    return (struct point){divide_down(at.x - region->origin.x, region->cell_size.x),
                          divide_down(at.y - region->origin.y, region->cell_size.y)};
}
