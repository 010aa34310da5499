#include "game/search/crowd/distances.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY_LIMIT = 1 << 28, BUCKETS = CROWD_PRICE_LIMIT + 1 };

/* A wave from one goal at a time. `queue` holds the cells that it has met. */
struct distances {
    struct district *district;
    uint8_t *tables;
    uint8_t *unused; /* the first of them that nobody has yet */
    size_t measured; /* residents */
    int32_t radius;  /* 0 between waves */
    uint8_t *is_new;
    uint32_t *queue;
    size_t head;
    size_t tail;
    /* With prices `queue` links cells into lists instead, by when the wave gets across them. */
    uint32_t buckets[BUCKETS];
};

struct distances *distances_create(struct district *district)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < district->count; i++) {
        bytes += district->residents[i].goal != 0 ? district->size : 0;
    }
    if (bytes > MEMORY_LIMIT) {
        return NULL;
    }
    struct distances *distances = memory_allocate(1, sizeof *distances);
    distances->district = district;
    distances->tables = memory_allocate((size_t)bytes, 1);
    distances->unused = distances->tables;
    distances->is_new = memory_allocate(district->size, 1);
    distances->queue = memory_allocate(district->size, sizeof *distances->queue);
    return distances;
}

void distances_destroy(struct distances *distances)
{
    if (distances != NULL) {
        free(distances->tables);
        free(distances->is_new);
        free(distances->queue);
        free(distances);
    }
}

/* Without a branch, which would be mispredicted at every other cell. */
static inline uint32_t *offer(uint32_t *tail, uint8_t *is_new, uint32_t cell)
{
    const uint8_t is_added = is_new[cell];
    is_new[cell] = 0;
    *tail = cell;
    return tail + is_added;
}

/* Most of the time of a large plan is spent here. */
static void spread_plainly(struct distances *distances, uint8_t *table)
{
    const struct junction *cells = distances->district->cells;
    const uint8_t distance = (uint8_t)distances->radius;
    uint8_t *is_new = distances->is_new;
    const uint32_t *head = distances->queue + distances->head;
    uint32_t *tail = distances->queue + distances->tail;
    distances->head = distances->tail;
    for (const uint32_t *end = tail; head < end; head++) {
        const struct junction junction = cells[*head];
        table[*head] = distance;
        tail = offer(tail, is_new, junction.next[DIRECTION_UP]);
        tail = offer(tail, is_new, junction.next[DIRECTION_DOWN]);
        tail = offer(tail, is_new, junction.next[DIRECTION_LEFT]);
        tail = offer(tail, is_new, junction.next[DIRECTION_RIGHT]);
    }
    distances->tail = (size_t)(tail - distances->queue);
}

static void shelve(struct distances *distances, uint32_t cell)
{
    const int32_t across = distances->radius + distances->district->prices[cell];
    distances->queue[cell] = distances->buckets[across % BUCKETS];
    distances->buckets[across % BUCKETS] = cell;
    distances->is_new[cell] = 0;
    distances->tail++;
}

/* A cell's neighbours are as far as it is, plus its price, so the first to meet one is the best. */
static void spread_at_a_price(struct distances *distances, uint8_t *table)
{
    uint32_t *bucket = &distances->buckets[distances->radius % BUCKETS];
    for (; *bucket != 0; *bucket = distances->queue[*bucket]) {
        distances->head++;
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const uint32_t next = distances->district->cells[*bucket].next[way];
            if (distances->is_new[next]) {
                table[next] = (uint8_t)distances->radius;
                shelve(distances, next);
            }
        }
    }
}

static void begin_wave(struct distances *distances, struct resident *resident)
{
    const struct district *district = distances->district;
    resident->distances = distances->unused;
    resident->unit->least = resident->unit->wading;
    distances->unused += district->size;
    memset(distances->is_new + 1, 1, district->size - 1);
    distances->head = 0;
    distances->tail = 0;
    if (district->is_priced) {
        shelve(distances, resident->goal);
    } else {
        offer(distances->queue, distances->is_new, resident->goal);
        distances->tail = 1;
    }
}

/* Spreads one tick further. True when the wave has ended. */
static bool spread(struct distances *distances, struct resident *resident, int64_t *fuel)
{
    const bool was_new = distances->is_new[resident->start];
    const bool is_priced = distances->district->is_priced;
    const size_t head = distances->head;
    if (is_priced) {
        spread_at_a_price(distances, resident->distances);
    } else {
        spread_plainly(distances, resident->distances);
    }
    if (was_new && !distances->is_new[resident->start]) {
        resident->unit->least += is_priced ? distances->radius : distances->radius + 1;
    }
    *fuel -= (int64_t)(distances->head - head + 1) * (is_priced ? 3 : 1);
    distances->radius = distances->head == distances->tail ? 0 : distances->radius + 1;
    return distances->radius == 0;
}

bool distances_advance(struct distances *distances, int64_t *fuel)
{
    const struct district *district = distances->district;
    while (*fuel > 0 && distances->measured < district->count) {
        struct resident *resident = &district->residents[distances->measured];
        if (resident->goal != 0 && distances->radius == 0) {
            begin_wave(distances, resident);
        }
        if (resident->goal == 0 || spread(distances, resident, fuel)) {
            distances->measured++;
        }
    }
    return distances->measured == district->count;
}

int32_t distances_progress(const struct distances *distances, int32_t scale)
{
    return (int32_t)((size_t)scale * distances->measured / distances->district->count);
}
