#include "game/units/play/market.h"

#include "game/memory.h"
#include "game/search/spread.h"
#include "game/units/ground.h"

#include <stdlib.h>

static void add_offer(struct assign_offers *offers, size_t prize, int32_t cost)
{
    offers->items =
        memory_reserve(offers->items, &offers->capacity, offers->count + 1, sizeof *offers->items);
    offers->items[offers->count++] = (struct assign_offer){(int32_t)prize, cost};
}

/* Adds the prizes in the last `count` cells that the finder visited. */
static void list_ring(const struct market *market, const struct seeker *seeker, size_t count,
                      struct assign_offers *offers)
{
    const struct units *units = market->units;
    const struct path_finder *finder = units->plan.finder;
    const size_t end = path_visited_count(finder);
    for (size_t i = end - count; i < end; i++) {
        const size_t place = grid_index(&units->field, path_visited(finder, i));
        if (seeker->walker == ASSIGN_NOBODY) {
            for (size_t next = market->first_walker[place]; next != 0;
                 next = market->next_walker[next - 1]) {
                add_offer(offers, next - 1, market->radius);
            }
        } else if (units_is_open_mark(units->field.cells[place])) {
            add_offer(offers, units->count + place, market->radius);
        }
    }
}

/* One ring of cells a call. */
static bool list_offers(void *context, int32_t index, struct assign_offers *offers, size_t *work)
{
    struct market *market = context;
    const struct seeker *seeker = &market->seekers[index];
    struct path_finder *finder = market->units->plan.finder;
    const struct path_map map = units_map(market->units);
    size_t count = 1;
    if (market->radius == 0) {
        path_spread(finder, &map, &seeker->cell, 1, 0);
    } else {
        count = path_spread_further(finder, &map);
    }
    list_ring(market, seeker, count, offers);
    *work += count;
    /* Its rivals cannot take all of as many prizes as there are seekers, so no more can matter. */
    if (offers->count >= (size_t)seeker->rivals) {
        offers->count = (size_t)seeker->rivals;
        offers->reach = ASSIGN_ALL;
    }
    const bool is_done = offers->reach == ASSIGN_ALL || market->radius == offers->reach;
    market->radius = is_done ? 0 : market->radius + 1;
    return is_done;
}

/* Keeps the offers in order of cost, which a walker that is still wading can upset. */
static void insert_offer(struct assign_offers *offers, size_t prize, int32_t cost)
{
    add_offer(offers, prize, cost);
    struct assign_offer *items = offers->items;
    size_t place = offers->count - 1;
    for (; place > 0 && items[place - 1].cost > cost; place--) {
        items[place] = items[place - 1];
    }
    items[place] = (struct assign_offer){(int32_t)prize, cost};
}

static void list_priced_ring(const struct market *market, const struct seeker *seeker,
                             struct priced_ring ring, struct assign_offers *offers)
{
    const struct units *units = market->units;
    for (size_t i = 0; i < ring.count; i++) {
        const size_t place =
            grid_index(&units->field, (struct point){ring.cells[i].x, ring.cells[i].y});
        if (seeker->walker == ASSIGN_NOBODY) {
            for (size_t next = market->first_walker[place]; next != 0;
                 next = market->next_walker[next - 1]) {
                insert_offer(offers, next - 1, ring.cost + units->walkers[next - 1].wading);
            }
        } else if (units_is_open_mark(units->field.cells[place])) {
            add_offer(offers, units->count + place,
                      ring.cost + units->walkers[seeker->walker].wading);
        }
    }
}

/* The same where there is mud or water. An offer then costs the ticks until the walker arrives. */
static bool list_priced_offers(void *context, int32_t index, struct assign_offers *offers,
                               size_t *work)
{
    struct market *market = context;
    const struct seeker *seeker = &market->seekers[index];
    const struct units *units = market->units;
    if (market->radius++ == 0) {
        const struct priced_map map = ground_map(&units->field, units->prices);
        priced_spread(units->plan.priced, &map, seeker->cell,
                      seeker->walker == ASSIGN_NOBODY ? PRICED_INWARD : PRICED_OUTWARD);
    }
    struct priced_ring ring = {ASSIGN_ALL};
    priced_next_ring(units->plan.priced, &ring);
    list_priced_ring(market, seeker, ring, offers);
    *work += ring.count;
    const size_t rivals = (size_t)seeker->rivals;
    if (offers->count >= rivals && offers->items[rivals - 1].cost <= ring.cost) {
        offers->count = rivals;
        offers->reach = ASSIGN_ALL;
    } else if (ring.cost < offers->reach) {
        return false;
    }
    while (offers->count > 0 && offers->items[offers->count - 1].cost > offers->reach) {
        offers->count--;
    }
    market->radius = 0;
    return true;
}

/* Counts each region's marks, or with `are_counted`, makes seekers of those that are the fewer. */
static void scan_marks(struct market *market, bool are_counted)
{
    const struct units *units = market->units;
    const uint8_t *next = units->field.cells;
    for (struct point cell = {0, 0}; cell.y < units->field.height; cell.y++) {
        struct census *census = NULL; /* it stays the same up to the next cube */
        for (cell.x = 0; cell.x < units->field.width; cell.x++, next++) {
            census = (*next & UNITS_CUBE) != 0 ? NULL : census;
            if (!units_is_open_mark(*next)) {
                continue;
            }
            if (census == NULL) {
                census = &market->regions[path_region_of(units->plan.regions, cell)];
            }
            if (!are_counted) {
                census->marks++;
            } else if (census->marks < census->walkers) {
                market->seekers[market->seeker_count++] =
                    (struct seeker){cell, ASSIGN_NOBODY, census->marks};
            }
        }
    }
}

static void choose_seekers(struct market *market)
{
    const struct units *units = market->units;
    const struct path_regions *labels = units->plan.regions;
    struct census *regions = market->regions;
    scan_marks(market, false);
    for (size_t i = 0; i < units->count; i++) {
        regions[path_region_of(labels, units->walkers[i].cell)].walkers++;
    }
    bool do_marks_seek = false;
    for (size_t i = 0; i < units->count; i++) {
        const struct point cell = units->walkers[i].cell;
        const struct census census = regions[path_region_of(labels, cell)];
        if (census.walkers <= census.marks) {
            market->seekers[market->seeker_count++] =
                (struct seeker){cell, (int32_t)i, census.walkers};
        } else if (census.marks > 0) {
            uint16_t *first = &market->first_walker[grid_index(&units->field, cell)];
            market->next_walker[i] = *first;
            *first = (uint16_t)(i + 1);
            do_marks_seek = true;
        }
    }
    if (do_marks_seek) {
        scan_marks(market, true);
    }
}

struct market market_create(const struct units *units)
{
    const size_t regions = (size_t)path_region_count(units->plan.regions);
    struct market market = {units};
    market.regions = memory_allocate(regions, sizeof *market.regions);
    market.seekers = memory_allocate(units->count, sizeof *market.seekers);
    market.first_walker = memory_allocate(grid_size(&units->field), sizeof *market.first_walker);
    market.next_walker = memory_allocate(units->count, sizeof *market.next_walker);
    choose_seekers(&market);
    for (size_t i = 0; i < regions; i++) {
        const struct census census = market.regions[i];
        if (census.walkers > 0 && census.marks > 0) {
            market.prize_count += census.walkers > census.marks ? census.walkers : census.marks;
        }
    }
    return market;
}

void market_free(struct market *market)
{
    free(market->regions);
    free(market->seekers);
    free(market->first_walker);
    free(market->next_walker);
}

struct assign_problem market_problem(struct market *market)
{
    const struct units *units = market->units;
    market->radius = 0;
    return (struct assign_problem){
        market->seeker_count, (int32_t)(units->count + grid_size(&units->field)),
        units_is_priced(units) ? list_priced_offers : list_offers, market};
}

void market_hand_out(const struct market *market, int32_t seeker, int32_t prize, int32_t price,
                     struct walker *walkers)
{
    const struct units *units = market->units;
    const struct seeker *own = &market->seekers[seeker];
    if (own->walker == ASSIGN_NOBODY) {
        walkers[prize].draft = (struct errand){ERRAND_MARK, own->cell, price};
    } else {
        const struct point mark = grid_point(&units->field, (size_t)prize - units->count);
        walkers[own->walker].draft = (struct errand){ERRAND_MARK, mark, price};
    }
}
