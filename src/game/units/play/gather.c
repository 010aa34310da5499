/*
 * Gathering as an assignment. Within a region everyone can reach everything, so the most marks are
 * filled when all of the fewer kind are matched. Those are the seekers, be they walkers or marks:
 * marks that nobody can reach, and all but the nearest of a multitude, are never looked at.
 */
#include "game/units/play/gather.h"

#include "game/memory.h"
#include "game/search/assign.h"
#include "game/search/spread.h"
#include "game/units/ground.h"

#include <stdlib.h>

struct census {
    int32_t walkers;
    int32_t marks;
};

struct seeker {
    struct point cell;
    int32_t walker; /* its place in the list, or ASSIGN_NOBODY for a mark */
    int32_t rivals; /* the seekers of its region, itself included */
};

/* As prizes, walkers are numbered by their place, and marks after them by their cell. */
struct gathering {
    const struct units *units;
    struct seeker *seekers;
    int32_t seeker_count;
    uint16_t *first_walker; /* for each cell, a place in the list plus 1 */
    uint16_t *next_walker;  /* the same, for each walker, of another in its cell */
    struct assignment *assignment;
    int32_t radius; /* the next ring of the listing under way; 0 between listings */
};

static void add_offer(struct assign_offers *offers, size_t prize, int32_t cost)
{
    offers->items =
        memory_reserve(offers->items, &offers->capacity, offers->count + 1, sizeof *offers->items);
    offers->items[offers->count++] = (struct assign_offer){(int32_t)prize, cost};
}

/* Adds the prizes in the last `count` cells that the finder visited. */
static void list_ring(const struct gathering *gathering, const struct seeker *seeker, size_t count,
                      struct assign_offers *offers)
{
    const struct units *units = gathering->units;
    const struct path_finder *finder = units->plan.finder;
    const size_t end = path_visited_count(finder);
    for (size_t i = end - count; i < end; i++) {
        const size_t place = grid_index(&units->field, path_visited(finder, i));
        if (seeker->walker == ASSIGN_NOBODY) {
            for (size_t next = gathering->first_walker[place]; next != 0;
                 next = gathering->next_walker[next - 1]) {
                add_offer(offers, next - 1, gathering->radius);
            }
        } else if (units_is_open_mark(units->field.cells[place])) {
            add_offer(offers, units->count + place, gathering->radius);
        }
    }
}

/* One ring of cells a call. */
static bool list_offers(void *context, int32_t index, struct assign_offers *offers, size_t *work)
{
    struct gathering *gathering = context;
    const struct seeker *seeker = &gathering->seekers[index];
    struct path_finder *finder = gathering->units->plan.finder;
    const struct path_map map = units_map(gathering->units);
    size_t count = 1;
    if (gathering->radius == 0) {
        path_spread(finder, &map, &seeker->cell, 1, 0);
    } else {
        count = path_spread_further(finder, &map);
    }
    list_ring(gathering, seeker, count, offers);
    *work += count;
    /* Its rivals cannot take all of as many prizes as there are seekers, so no more can matter. */
    if (offers->count >= (size_t)seeker->rivals) {
        offers->count = (size_t)seeker->rivals;
        offers->reach = ASSIGN_ALL;
    }
    const bool is_done = offers->reach == ASSIGN_ALL || gathering->radius == offers->reach;
    gathering->radius = is_done ? 0 : gathering->radius + 1;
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

static void list_priced_ring(const struct gathering *gathering, const struct seeker *seeker,
                             struct priced_ring ring, struct assign_offers *offers)
{
    const struct units *units = gathering->units;
    for (size_t i = 0; i < ring.count; i++) {
        const size_t place =
            grid_index(&units->field, (struct point){ring.cells[i].x, ring.cells[i].y});
        if (seeker->walker == ASSIGN_NOBODY) {
            for (size_t next = gathering->first_walker[place]; next != 0;
                 next = gathering->next_walker[next - 1]) {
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
    struct gathering *gathering = context;
    const struct seeker *seeker = &gathering->seekers[index];
    const struct units *units = gathering->units;
    if (gathering->radius++ == 0) {
        const struct priced_map map = ground_map(&units->field, units->prices);
        priced_spread(units->plan.priced, &map, seeker->cell,
                      seeker->walker == ASSIGN_NOBODY ? PRICED_INWARD : PRICED_OUTWARD);
    }
    struct priced_ring ring = {ASSIGN_ALL};
    priced_next_ring(units->plan.priced, &ring);
    list_priced_ring(gathering, seeker, ring, offers);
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
    gathering->radius = 0;
    return true;
}

/* Counts each region's marks, or with `are_counted`, makes seekers of those that are the fewer. */
static void scan_marks(struct gathering *gathering, struct census *regions, bool are_counted)
{
    const struct units *units = gathering->units;
    const uint8_t *next = units->field.cells;
    for (struct point cell = {0, 0}; cell.y < units->field.height; cell.y++) {
        struct census *census = NULL; /* it stays the same up to the next cube */
        for (cell.x = 0; cell.x < units->field.width; cell.x++, next++) {
            census = (*next & UNITS_CUBE) != 0 ? NULL : census;
            if (!units_is_open_mark(*next)) {
                continue;
            }
            if (census == NULL) {
                census = &regions[path_region_of(units->plan.regions, cell)];
            }
            if (!are_counted) {
                census->marks++;
            } else if (census->marks < census->walkers) {
                gathering->seekers[gathering->seeker_count++] =
                    (struct seeker){cell, ASSIGN_NOBODY, census->marks};
            }
        }
    }
}

static void choose_seekers(struct gathering *gathering)
{
    const struct units *units = gathering->units;
    const struct path_regions *labels = units->plan.regions;
    struct census *regions = memory_allocate((size_t)path_region_count(labels), sizeof *regions);
    scan_marks(gathering, regions, false);
    for (size_t i = 0; i < units->count; i++) {
        regions[path_region_of(labels, units->walkers[i].cell)].walkers++;
    }
    bool do_marks_seek = false;
    for (size_t i = 0; i < units->count; i++) {
        const struct point cell = units->walkers[i].cell;
        const struct census census = regions[path_region_of(labels, cell)];
        if (census.walkers <= census.marks) {
            gathering->seekers[gathering->seeker_count++] =
                (struct seeker){cell, (int32_t)i, census.walkers};
        } else if (census.marks > 0) {
            uint16_t *first = &gathering->first_walker[grid_index(&units->field, cell)];
            gathering->next_walker[i] = *first;
            *first = (uint16_t)(i + 1);
            do_marks_seek = true;
        }
    }
    if (do_marks_seek) {
        scan_marks(gathering, regions, true);
    }
    free(regions);
}

struct gathering *gathering_create(const struct units *units)
{
    const size_t cells = grid_size(&units->field);
    struct gathering *gathering = memory_allocate(1, sizeof *gathering);
    gathering->units = units;
    gathering->seekers = memory_allocate(units->count, sizeof *gathering->seekers);
    gathering->first_walker = memory_allocate(cells, sizeof *gathering->first_walker);
    gathering->next_walker = memory_allocate(units->count, sizeof *gathering->next_walker);
    choose_seekers(gathering);
    gathering->assignment = assign_create(&(struct assign_problem){
        gathering->seeker_count, (int32_t)(units->count + cells),
        units_is_priced(units) ? list_priced_offers : list_offers, gathering});
    return gathering;
}

void gathering_destroy(struct gathering *gathering)
{
    if (gathering != NULL) {
        assign_destroy(gathering->assignment);
        free(gathering->seekers);
        free(gathering->first_walker);
        free(gathering->next_walker);
        free(gathering);
    }
}

int32_t gathering_advance(struct gathering *gathering, size_t budget)
{
    assign_advance(gathering->assignment, budget);
    return assign_progress(gathering->assignment, GAME_SETTLED);
}

void gathering_hand_out(const struct gathering *gathering, struct walker *walkers)
{
    const struct units *units = gathering->units;
    for (int32_t i = 0; i < gathering->seeker_count; i++) {
        const struct seeker *seeker = &gathering->seekers[i];
        const size_t prize = (size_t)assign_result(gathering->assignment, i).prize;
        if (seeker->walker == ASSIGN_NOBODY) {
            walkers[prize].draft = (struct errand){ERRAND_MARK, seeker->cell};
        } else {
            walkers[seeker->walker].draft =
                (struct errand){ERRAND_MARK, grid_point(&units->field, prize - units->count)};
        }
    }
}
