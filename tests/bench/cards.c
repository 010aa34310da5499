/* Cards, in processor time. Fails when a target is missed. */
#include "game/cards.h"

#include "bench/samples.h"
#include "game/bot.h"
#include "support/play.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GAMES = 1000, SPEED_GAMES = 50000, LEAST_MOVES_A_SECOND = 5000000, LONGEST_HINT_MS = 20 };

static double seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool measure_speed(void)
{
    struct level *level = play_shipped_level(&cards_rules, "classic");
    const struct game_bot *bot = bot_find(&cards_rules, "random");
    const double start = seconds();
    double moves = 0;
    for (uint32_t seed = 0; seed < SPEED_GAMES; seed++) {
        moves += bot_play(level, bot, seed, NULL).moves;
    }
    const double rate = moves / (seconds() - start);
    printf("Random moves a second on Classic: %.1f million (at least 5)\n", rate / 1e6);
    level_release(level);
    return rate >= LEAST_MOVES_A_SECOND;
}

/* The slowest hint of a game played by hints, in milliseconds. */
static double slowest_hint(const char *path)
{
    const size_t skipped = strlen("levels/cards/");
    char *id = strndup(path + skipped, strlen(path) - skipped - strlen(".ini"));
    struct level *level = play_shipped_level(&cards_rules, id);
    struct session *session = session_create(level, &(struct session_start){1});
    double slowest = 0;
    for (int move = 0; move < GAMES && !session_status(session).over; move++) {
        const double start = seconds();
        session_apply_line(session, "hint");
        const double taken = (seconds() - start) * 1000;
        slowest = taken > slowest ? taken : slowest;
        const struct cards_view view = cards_view(session_state(session));
        const struct game_command step = {CARDS_MOVE, 1, {view.hint}};
        session_apply(session, view.has_advice ? &view.advice : &step);
    }
    session_destroy(session);
    level_release(level);
    free(id);
    return slowest;
}

static bool measure_hints(const char *title, const char *pattern)
{
    glob_t files;
    if (glob(pattern, 0, NULL, &files) != 0) {
        return false;
    }
    struct samples slowest = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        samples_add(&slowest, slowest_hint(files.gl_pathv[i]));
    }
    printf("Slowest hint in %zu %s: %.2f ms (under %d)\n", slowest.count, title,
           samples_percentile(&slowest, 100), LONGEST_HINT_MS);
    globfree(&files);
    return samples_percentile(&slowest, 100) < LONGEST_HINT_MS;
}

/* Prints a bot's scores and the median length of its games, and returns its median score. */
static double measure_bot(const struct level *level, const char *name)
{
    struct samples scores = {0};
    struct samples moves = {0};
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        const struct bot_result result = bot_play(level, bot_find(&cards_rules, name), seed, NULL);
        samples_add(&scores, (double)result.status.score);
        samples_add(&moves, result.moves);
    }
    printf(" %4.0f/%4.0f/%4.0f (%3.0f)", samples_percentile(&scores, 10),
           samples_percentile(&scores, 50), samples_percentile(&scores, 90),
           samples_percentile(&moves, 50));
    return samples_percentile(&scores, 50);
}

static bool measure_skill(const char *id, double least_gain)
{
    struct level *level = play_shipped_level(&cards_rules, id);
    printf("%-14s", id);
    measure_bot(level, "random");
    const double greedy = measure_bot(level, "greedy");
    const double gain = measure_bot(level, "planner") / greedy;
    printf("  %.2f\n", gain);
    level_release(level);
    return gain >= least_gain;
}

int main(void)
{
    static const char *const skilled[] = {"gauntlet", "dungeon", "dungeon-thief", "dungeon-witch",
                                          "dungeon-hall"};
    int missed = !measure_speed();
    missed += !measure_hints("levels", "levels/cards/*.ini");
    missed += !measure_hints("puzzles", "levels/cards/puzzles/*.ini");
    printf("\nScores of %d games at the 10th/50th/90th percentile (median moves)\n", GAMES);
    printf("%-14s %-20s %-20s %-20s  %s\n", "", "random", "greedy", "planner", "planner/greedy");
    measure_skill("classic", 0);
    for (size_t i = 0; i < sizeof skilled / sizeof skilled[0]; i++) {
        missed += !measure_skill(skilled[i], 1.4);
    }
    return missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
