#include "game/hexed/floor/floor.h"

#include "game/hexed/floor/fill.h"
#include "game/hexed/floor/furnish.h"

enum { FORCED_ATTEMPTS = 32 }; /* layouts tried, to fit in every block marked `always` */

struct floor_info floor_info(const struct hexed_level *level, int32_t number, int32_t region)
{
    const struct floor_library *library = level->floors;
    if (library->drawn[number] != NULL) {
        return library->drawn[number]->info;
    }
    region = region >= 0 ? region : floor_region_of(&library->regions, number);
    if (region < 0) {
        return (struct floor_info){region, "", .candle = -1, .rule = HEXED_NONE,
                                   .scenery = &scenery_defaults};
    }
    const struct floor_region *found = &library->regions.items[region];
    const int32_t for_boss = number == found->boss_floor ? found->boss_candle : 0;
    return (struct floor_info){region,
                               found->name,
                               found->ink,
                               .candle = -1,
                               .extra_candle = found->extra_candle + for_boss,
                               .rule = found->rule,
                               .scenery = &found->scenery};
}

static struct floor_plan lay_blocks(const struct hexed_level *level, uint32_t seed, int32_t number,
                                    int32_t side, int32_t region, struct floor_layout *layout)
{
    const int32_t loops = level->floors->regions.items[region].loops;
    struct random random = floor_stream(seed, FLOOR_STREAM_BLOCKS, number);
    for (int32_t attempt = 1;; attempt++) {
        struct floor_plan plan;
        *layout = floor_layout_create(side, loops, &random);
        if (floor_fill(level, layout, number, region, &random, &plan) ||
            attempt == FORCED_ATTEMPTS) {
            return plan;
        }
        floor_plan_free(&plan);
        grid_free(&layout->blocks);
    }
}

static struct floor_plan cast_drawn(const struct hexed_level *level, uint32_t seed, int32_t number)
{
    const struct floor_drawn *drawn = level->floors->drawn[number];
    struct random random = floor_stream(seed, FLOOR_STREAM_BLOCKS, number);
    struct sketch_cast cast = {level, &drawn->sketch, &random, number};
    struct floor_plan plan = {grid_copy(&drawn->sketch.cells), drawn->entry, drawn->exit};
    for (size_t i = 0; i < grid_size(&plan.terrain); i++) {
        const struct point cell = grid_point(&plan.terrain, i);
        sketch_cast_cell(&cast, cell, &plan, cell);
    }
    return plan;
}

struct floor_plan floor_generate(const struct hexed_level *level, uint32_t seed, int32_t number,
                                 int32_t side, const struct floor_orders *orders,
                                 struct floor_layout *layout)
{
    const struct floor_info info = floor_info(level, number, orders->region);
    *layout = (struct floor_layout){0};
    struct floor_plan plan = info.drawn
                                 ? cast_drawn(level, seed, number)
                                 : lay_blocks(level, seed, number, side, info.region, layout);
    floor_furnish(level, seed, number, orders, layout, &plan);
    return plan;
}

struct floor_plan floor_plan_create(const struct hexed_level *level, uint32_t seed, int32_t number,
                                    int32_t side, const struct floor_orders *orders)
{
    struct floor_layout layout;
    const struct floor_plan plan = floor_generate(level, seed, number, side, orders, &layout);
    grid_free(&layout.blocks);
    return plan;
}
