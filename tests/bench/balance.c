/*
 * Hexed's balance: `balance SEEDS [LEVEL.ini] WHAT...`. A bot's name gives its wins and losses,
 * with every move held against its preview. `weapons`, `hexes` and `abilities` give the planner's
 * results with each one in turn, held from start to end.
 */
#include "game/hexed/play/command.h"
#include "game/hexed/watch.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/hero.h"
#include "game/memory.h"
#include "support/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_SEED = 1, KILLERS_SHOWN = 6, PERCENT = 100 };

struct tally {
    int runs;
    int wins;
    int depths;
    int lost_on[HEXED_FLOOR_LIMIT + 1];
    int lost_to[HEXED_DEFINITION_LIMIT];
};

static void count_run(struct tally *tally, const struct hexed_level *level,
                      struct game_status status)
{
    tally->runs++;
    tally->wins += status.won;
    tally->depths += (int)status.reached;
    tally->lost_on[status.reached] += !status.won;
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT] && !status.won; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        tally->lost_to[i] += status.cause == entry->id || status.cause == entry->name;
    }
}

static void print_tally(const char *name, struct tally *tally, const struct hexed_level *level)
{
    printf("%-14s %5.1f%% of %d, mean floor %.1f; lost on", name,
           (double)PERCENT * tally->wins / tally->runs, tally->runs,
           (double)tally->depths / tally->runs);
    for (int32_t number = 1; number <= level->tuning.floors; number++) {
        printf(" %d", tally->lost_on[number]);
    }
    for (int shown = 0; shown < KILLERS_SHOWN; shown++) {
        int32_t worst = 0;
        for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
            worst = tally->lost_to[i] > tally->lost_to[worst] ? i : worst;
        }
        if (tally->lost_to[worst] > 0) {
            printf("%s %s %d", shown == 0 ? "; to" : ",", level->definitions[worst].entry.id,
                   tally->lost_to[worst]);
        }
        tally->lost_to[worst] = 0;
    }
    printf("\n");
    fflush(stdout);
}

static int measure_bot(struct level *level, const struct game_bot *bot, uint32_t seeds)
{
    struct tally tally = {0};
    struct watch_report total = {0};
    clock_t slowest = 0;
    int faults = 0;
    const clock_t start = clock();
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
        const clock_t before = clock();
        const struct watch_report report = watch_run(level, bot, seed);
        const clock_t spent = clock() - before;
        slowest = spent > slowest ? spent : slowest;
        if (report.fault != NULL) {
            printf("seed %u, floor %d: %s\n", seed, (int)report.status.reached, report.fault);
            faults++;
        }
        total.moves += report.moves;
        total.refused += report.refused;
        total.ambushes += report.ambushes;
        count_run(&tally, level_data(level), report.status);
    }
    print_tally(bot->name, &tally, level_data(level));
    printf("%14s %.3f s a run, %.3f at most; %d moves, %d refused, %d unseen wounds, %d faults\n",
           "", (double)(clock() - start) / CLOCKS_PER_SEC / seeds, (double)slowest / CLOCKS_PER_SEC,
           total.moves, total.refused, total.ambushes, faults);
    return faults;
}

static void give(struct hexed_state *state, int32_t gift)
{
    const struct hexed_entry *entry = &hexed_definition(state, gift)->entry;
    struct hexed_hero *hero = &state->hero;
    if (entry->kind == HEXED_KIND_HEX) {
        hero->hexes[hero->hex_count++] = (struct hexed_hex){.kind = (int16_t)gift};
    } else if (entry->weapon) {
        hero->weapon = (int16_t)gift;
    } else {
        *(entry->passive ? &hero->passive : &hero->active) = (int16_t)gift;
    }
    hexed_hero_sum(state);
    hero->health = hexed_max_health(state);
}

static void measure_gift(const struct hexed_level *level, int32_t gift, uint32_t seeds)
{
    const struct game_bot *bot = bot_find(&hexed_rules, "planner");
    struct tally tally = {0};
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
        struct hexed_state *state = hexed_rules.create(level, seed, &(struct profile){0});
        void *memory = memory_allocate(1, bot->memory_size);
        struct random random = random_stream(seed, 0);
        struct game_command command;
        if (gift != HEXED_NONE) {
            give(state, gift);
        }
        for (int32_t moves = 0; moves < hexed_rules.bot_move_limit && !hexed_is_over(state) &&
                                bot->choose(state, memory, &random, &command);
             moves++) {
            hexed_apply(state, &command, NULL);
        }
        count_run(&tally, level, hexed_rules.status(state));
        free(memory);
        hexed_rules.destroy(state);
    }
    print_tally(gift == HEXED_NONE ? "(none)" : level->definitions[gift].entry.id, &tally, level);
}

/* Other weapons are not found, and other hexes not offered, so that the one stays in hand. */
static void measure_spread(const struct hexed_level *shared, enum hexed_kind kind, uint32_t seeds)
{
    struct hexed_level level = *shared;
    level.definitions = memory_copy(shared->definitions, (size_t)shared->first[HEXED_KIND_COUNT],
                                    sizeof *shared->definitions);
    level.tuning.hexes &= kind != HEXED_KIND_HEX;
    for (int32_t i = level.first[kind]; i < level.first[kind + 1]; i++) {
        level.definitions[i].weight =
            level.definitions[i].entry.weapon ? 0 : level.definitions[i].weight;
    }
    if (kind != HEXED_KIND_ITEM) {
        measure_gift(&level, HEXED_NONE, seeds);
    }
    for (int32_t i = level.first[kind]; i < level.first[kind + 1]; i++) {
        if (kind != HEXED_KIND_ITEM || level.definitions[i].entry.weapon) {
            measure_gift(&level, i, seeds);
        }
    }
    free(level.definitions);
}

static int measure(struct level *level, const char *what, uint32_t seeds)
{
    static const char *const spreads[HEXED_KIND_COUNT] = {[HEXED_KIND_ITEM] = "weapons",
                                                          [HEXED_KIND_HEX] = "hexes",
                                                          [HEXED_KIND_ABILITY] = "abilities"};
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        if (spreads[kind] != NULL && strcmp(what, spreads[kind]) == 0) {
            measure_spread(level_data(level), kind, seeds);
            return 0;
        }
    }
    const struct game_bot *bot = bot_find(&hexed_rules, what);
    if (bot == NULL) {
        fprintf(stderr, "%s is not a bot, weapons, hexes or abilities\n", what);
        return 1;
    }
    return measure_bot(level, bot, seeds);
}

int main(int count, char **arguments)
{
    const uint32_t seeds = count > 2 ? (uint32_t)strtoul(arguments[1], NULL, 0) : 0;
    if (seeds == 0) {
        fprintf(stderr, "usage: balance SEEDS [LEVEL.ini] WHAT...\n");
        return 2;
    }
    int next = 2;
    struct buffer text = {0};
    if (strstr(arguments[next], ".ini") != NULL) {
        play_read_file(arguments[next++], &text);
    }
    struct level *level = play_level(&hexed_rules, text.length > 0 ? text.bytes : "[hexed]");
    int faults = 0;
    for (; next < count; next++) {
        faults += measure(level, arguments[next], seeds);
    }
    level_release(level);
    buffer_free(&text);
    return faults != 0;
}
