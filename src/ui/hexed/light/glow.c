#include "ui/hexed/light/glow.h"

#include "game/core/sight.h"
#include "game/memory.h"

#include <stdlib.h>

enum { CANDLE_COLOUR = 0xFFCC88, STUB_RADIUS = 2 };

/* The bits of `cells`. */
enum { STOPS = 1, IN_SIGHT = 2, REACHED = 4 };

int32_t glow_candle_radius(const struct hexed_view *hero)
{
    const int32_t stub = least(STUB_RADIUS, hero->sight);
    if (hero->max_candle == 0) {
        return (hero->sight + stub) / 2;
    }
    if (hero->candle <= 0) {
        return 0;
    }
    const int32_t steps = hero->sight - stub + 1;
    return least(stub + (hero->candle - 1) * steps / hero->max_candle, hero->sight);
}

/* From GLOW_BANDS beside the source down to 1 at its rim. */
static int32_t band_at(struct point offset, int32_t radius)
{
    const int32_t far = (offset.x * offset.x + offset.y * offset.y) * GLOW_BANDS * GLOW_BANDS;
    int32_t ring = 1;
    while (ring < GLOW_BANDS && far > ring * ring * radius * (radius + 1)) {
        ring++;
    }
    return GLOW_BANDS + 1 - ring;
}

static struct rect around(struct point centre, int32_t radius, int32_t width, int32_t height)
{
    return rect_overlap(
        (struct rect){centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1},
        (struct rect){0, 0, width, height});
}

/* A wall shows the light that falls on the hero's side of it, and none from behind. */
static bool shows_light(const struct grid *cells, struct point at)
{
    const uint8_t own = grid_get(cells, at);
    if (own != (STOPS | IN_SIGHT | REACHED)) {
        return own == (IN_SIGHT | REACHED);
    }
    const struct rect near = around(at, 1, cells->width, cells->height);
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        for (int32_t x = near.x; x < near.x + near.width; x++) {
            if (grid_get(cells, (struct point){x, y}) == (IN_SIGHT | REACHED)) {
                return true;
            }
        }
    }
    return false;
}

static void shine(struct glow *glow, struct point cell, uint32_t colour, int32_t radius)
{
    struct grid *cells = &glow->cells;
    const struct point source = {cell.x - glow->area.x, cell.y - glow->area.y};
    if (radius == 0 || !grid_contains(cells, source)) {
        return;
    }
    sight_cast(&(struct sight){cells, STOPS, cells, REACHED}, source, radius);
    const struct rect box = around(source, radius, cells->width, cells->height);
    for (struct point at = {0, box.y}; at.y < box.y + box.height; at.y++) {
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            if (!shows_light(cells, at)) {
                continue;
            }
            const int32_t band = band_at((struct point){at.x - source.x, at.y - source.y}, radius);
            for (int32_t index = 0; index < RGB_CHANNELS; index++) {
                glow->sums[grid_index(cells, at)][index] +=
                    rgb_channel(colour, index) * band / GLOW_BANDS;
            }
        }
    }
    for (struct point at = {0, box.y}; at.y < box.y + box.height; at.y++) {
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            cells->cells[grid_index(cells, at)] &= (uint8_t)~REACHED;
        }
    }
}

/* A light with no colour of its own has that of its ink, whatever the theme makes of inks. */
static void shine_entry(struct glow *glow, struct point cell, const struct hexed_entry *entry)
{
    const struct hexed_light light = entry->light;
    shine(glow, cell,
          light.colour == HEXED_NO_COLOUR ? theme_rgb(THEME_DARK, INK(tile_ink(entry->ink)))
                                          : (uint32_t)light.colour,
          light.radius);
}

static struct point floor_cell(const struct glow *glow, size_t index)
{
    const struct point at = grid_point(&glow->cells, index);
    return (struct point){glow->area.x + at.x, glow->area.y + at.y};
}

/* Notes what stops light, and in `sources` what sheds it. What was never seen stops it. */
static void survey(struct glow *glow, const void *state, const struct hexed_entry **sources)
{
    for (size_t index = 0; index < grid_size(&glow->cells); index++) {
        const struct hexed_cell_view cell = hexed_cell(state, floor_cell(glow, index));
        const bool stops = cell.terrain == NULL || cell.terrain->casts_shadow;
        glow->cells.cells[index] = (stops ? STOPS : 0) | (cell.visible ? IN_SIGHT : 0);
        const bool object_shines =
            cell.object != NULL && !cell.spent && cell.object->light.radius > 0;
        sources[index] = object_shines ? cell.object : cell.terrain;
    }
}

struct glow glow_gather(const struct desk *desk)
{
    const struct hexed_view *hero = &desk->hero;
    struct glow glow = {
        around(hero->hero, hero->sight + HEXED_LIGHT_LIMIT, hero->width, hero->height)};
    glow.cells = grid_create(glow.area.width, glow.area.height);
    const size_t count = grid_size(&glow.cells);
    glow.sums = memory_allocate(count, sizeof *glow.sums);
    const struct hexed_entry **sources = memory_allocate(count, sizeof(struct hexed_entry *));
    survey(&glow, desk->state, sources);
    for (size_t index = 0; index < count; index++) {
        if (sources[index] != NULL && sources[index]->light.radius > 0) {
            shine_entry(&glow, floor_cell(&glow, index), sources[index]);
        }
    }
    free(sources);
    for (size_t index = 0; index < desk->foes.count; index++) {
        shine_entry(&glow, desk->foes.items[index].at, desk->foes.items[index].entry);
    }
    const bool has_own = hero->who != NULL && hero->who->light.colour != HEXED_NO_COLOUR;
    shine(&glow, hero->hero, has_own ? (uint32_t)hero->who->light.colour : CANDLE_COLOUR,
          glow_candle_radius(hero));
    return glow;
}

uint32_t glow_at(const struct glow *glow, struct point cell)
{
    const struct point at = {cell.x - glow->area.x, cell.y - glow->area.y};
    return grid_contains(&glow->cells, at) ? rgb_pack(glow->sums[grid_index(&glow->cells, at)]) : 0;
}

void glow_free(struct glow *glow)
{
    grid_free(&glow->cells);
    free(glow->sums);
    *glow = (struct glow){0};
}
