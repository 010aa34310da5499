#include "bench/hexed/report.h"

#include "bench/hexed/tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double mean(int64_t sum, int64_t count)
{
    return count == 0 ? 0 : (double)sum / (double)count;
}

static void print_kills(const int64_t kills[KILL_COUNT])
{
    const int64_t all =
        kills[KILL_SHOVE] + kills[KILL_TERRAIN] + kills[KILL_ENEMY] + kills[KILL_OTHER];
    printf("indirect kills %.1f%% (shoves %.1f, terrain %.1f, enemies %.1f)\n",
           tally_indirect(kills), tally_percent(kills[KILL_SHOVE], all),
           tally_percent(kills[KILL_TERRAIN], all), tally_percent(kills[KILL_ENEMY], all));
}

static void print_floors(const struct tally_region *region)
{
    for (int32_t i = 0; i <= HEXED_FLOOR_LIMIT; i++) {
        const struct tally_floor *floor = &region->floors[i];
        const int64_t runs = floor->entered;
        if (runs > 0) {
            printf("    floor %d: %4d came with %4.1f health, lost %4.1f, %3d died;"
                   " %4.1f enemies, %3.0f AP of %3.0f\n",
                   i, (int)runs, mean(floor->health, runs), mean(floor->wounds, runs),
                   (int)floor->deaths, mean(floor->enemies, runs), mean(floor->time, runs),
                   mean(floor->candle, runs));
        }
    }
}

/* Leaves out what was never placed, never killed, and hardly hurt. */
static void print_kinds(const struct crew *crew, const struct tally_region *region)
{
    enum { COLUMNS = 3, RARE = 20 };
    const int32_t count = crew->content->first[HEXED_KIND_COUNT];
    int64_t placed = 0;
    int32_t shown = 0;
    for (int32_t i = 0; i < count; i++) {
        placed += region->kinds[i].placed;
    }
    printf("    share of those placed, wounds a run, deaths:");
    for (int32_t i = 0; i < count; i++) {
        const struct tally_kind *kind = &region->kinds[i];
        if (kind->placed > 0 || kind->deaths > 0 || kind->wounds * RARE >= region->entered) {
            printf("%s  %-14.14s %4.1f%% %4.1f %3d", shown++ % COLUMNS == 0 ? "\n    " : " |",
                   crew_id(crew, i), tally_percent(kind->placed, placed),
                   mean(kind->wounds, region->entered), (int)kind->deaths);
        }
    }
    printf("\n");
}

static void print_region(const struct crew *crew, const struct tally *tally, int32_t number)
{
    const struct tally_region *region = &tally->regions[number];
    double share = 0;
    const int32_t commonest = tally_commonest(crew, region, &share);
    printf("  %s: %.1f%% of %d survive; commonest %s %.1f%%; ", tally_region_id(crew, number),
           tally_percent(region->entered - region->deaths, region->entered), (int)region->entered,
           crew_id(crew, commonest), share);
    print_kills(region->kills);
    print_floors(region);
    print_kinds(crew, region);
}

static void print_bosses(const struct crew *crew, const struct tally *tally)
{
    for (int32_t i = 0; i < crew->content->first[HEXED_KIND_COUNT]; i++) {
        const struct tally_boss *boss = &tally->bosses[i];
        if (boss->fights > 0) {
            printf("  boss %s: wounds in %.1f%% of %d fights, by %.1f (%.1f from all causes);"
                   " %.0f AP, %d deaths\n",
                   crew_id(crew, i), tally_percent(boss->wounding, boss->fights), (int)boss->fights,
                   mean(boss->own_wounds, boss->fights), mean(boss->wounds, boss->fights),
                   mean(boss->time, boss->fights), (int)boss->deaths);
        }
    }
}

static void print_totals(const struct crew *crew, const struct tally *tally)
{
    int64_t kills[KILL_COUNT];
    const int32_t bestiary = tally_bestiary(crew);
    tally_kills(tally, kills);
    printf("  ");
    print_kills(kills);
    printf("  meets %.1f%% of %d kinds, at most %.1f%%; ends with %.0f gold, %.1f relics,"
           " %.1f hexes\n",
           tally_percent(tally->kinds_met, tally->runs * bestiary), bestiary,
           tally_percent(tally->most_met, bestiary), mean(tally->gold, tally->runs),
           mean(tally->relics, tally->runs), mean(tally->hexes, tally->runs));
    printf("  %ld moves, %d refused, %d runs hung", (long)tally->moves, (int)tally->refused,
           (int)tally->hung);
    if (!crew->orders.quick) {
        printf(", %d unseen wounds, %d faults", (int)tally->ambushes, (int)tally->faults);
    }
    printf("\n");
}

bool report_bot(const struct crew *crew, const struct game_bot *bot)
{
    struct watch_orders orders = crew->orders;
    struct tally *tally = tally_create(crew);
    const clock_t start = clock();
    orders.bot = bot;
    const struct tally_outcome outcome = tally_play(crew, &orders, tally);
    printf("%s: %.1f%% of %d %s; %.3f s a run\n", bot->name,
           tally_percent(outcome.through, outcome.runs), crew->runs,
           orders.last_floor > 0 ? "get through" : "win",
           (double)(clock() - start) / CLOCKS_PER_SEC / crew->runs);
    for (int32_t i = 0; i < tally->region_count; i++) {
        if (tally->regions[i].entered > 0) {
            print_region(crew, tally, i);
        }
    }
    print_bosses(crew, tally);
    print_totals(crew, tally);
    const bool sound = tally->faults + tally->hung == 0;
    free(tally);
    return sound;
}
