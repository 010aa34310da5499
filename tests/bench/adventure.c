/*
 * Adventure: who wins how often, what the wares are worth and how they combine. Fails when a
 * target is missed.
 *
 *     adventure [heroes|speed|shops|wares|pairs [GAMES [FIRST_SEED [WARE,WARE]]]]
 */
#include "game/cards.h"

#include "bench/samples.h"
#include "game/bot.h"
#include "game/memory.h"
#include "support/play.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_SEED = 2000000, EARLY_MOVES = 25, STARTING_COINS = 9 };
enum { PURSE_STEP = 10, PURSES = 3, WARE_LIMIT = 256 };

static const char *const heroes[] = {"knight", "thief", "witch", "ranger", "tinker"};
enum { HEROES = COUNT_OF(heroes) };

struct trial {
    uint32_t games;
    uint32_t first_seed;
    const char *only; /* the ids of the wares to measure, or NULL for all */
};

struct tally {
    double wins;  /* in percent, as are the others */
    double early; /* ended within EARLY_MOVES commands */
    double lost_in[3];
};

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* Adventure with more lines for its main section. */
static struct level *adventure_with(const char *lines)
{
    struct buffer text = {0};
    buffer_format(&text, "[cards]\nbase = adventure\n%s\n", lines);
    struct level *level = play_level(&cards_rules, text.bytes);
    buffer_free(&text);
    return level;
}

/* Without a hero it is a new player's run, with nothing opened. */
static struct tally play_runs(const struct level *level, const char *bot_name, const char *hero,
                              const char *tier, struct trial trial)
{
    const struct game_bot *bot = bot_find(&cards_rules, bot_name);
    const double share = 100.0 / trial.games;
    struct profile profile = {0};
    struct game_error error;
    const char *feat = NULL;
    struct tally tally = {0};
    cards_rules.set_out(level_data(level), &(struct game_outset){hero, tier, hero != NULL},
                        &profile, &feat, &error);
    for (uint32_t seed = trial.first_seed; seed < trial.first_seed + trial.games; seed++) {
        void *state = cards_rules.create(level_data(level), seed, &profile);
        struct random random = random_stream(seed, 0);
        struct game_command command;
        while (!cards_rules.status(state).over && bot->choose(state, NULL, &random, &command)) {
            cards_rules.apply(state, &command, NULL);
        }
        const struct cards_view view = cards_view(state);
        tally.wins += view.outcome == CARDS_WON ? share : 0;
        tally.lost_in[view.act_number - 1] += view.outcome == CARDS_WON ? 0 : share;
        tally.early += view.moves <= EARLY_MOVES ? share : 0;
        cards_rules.destroy(state);
    }
    profile_free(&profile);
    return tally;
}

static int check(double value, double low, double high)
{
    const bool is_met = value >= low && value <= high;
    printf(" %7.1f%c", value, is_met ? ' ' : '!');
    return !is_met;
}

static int measure_hero(const struct level *level, const char *hero, struct trial trial)
{
    const struct tally planner = play_runs(level, "planner", hero, NULL, trial);
    const struct tally random = play_runs(level, "random", hero, NULL, trial);
    printf("%-8s", hero == NULL ? "new" : hero);
    int missed = check(planner.wins, 40, 70);
    missed += check(play_runs(level, "greedy", hero, NULL, trial).wins, 3, 15);
    missed += check(random.wins, 0, 0);
    missed += check(random.early, 50, 100.1);
    missed += check(play_runs(level, "miser", hero, NULL, trial).wins, 0, planner.wins / 2);
    if (hero != NULL) {
        missed += check(play_runs(level, "planner", hero, "wrath", trial).wins, 3, 20);
    }
    printf("%*s  %.0f/%.0f/%.0f\n", hero == NULL ? 9 : 0, "", planner.lost_in[0],
           planner.lost_in[1], planner.lost_in[2]);
    return missed;
}

static int measure_heroes(struct trial trial)
{
    struct level *level = adventure_with("");
    printf("Percent of %u runs\n", trial.games);
    printf("          planner   greedy   random    early    miser top tier  planner lost in acts\n"
           "target      40-70     3-15        0  over 50   < half     3-20\n");
    int missed = measure_hero(level, NULL, trial);
    for (size_t i = 0; i < HEROES; i++) {
        missed += measure_hero(level, heroes[i], trial);
    }
    struct cards_entry tier;
    printf("The planner's wins by tier, all heroes:");
    for (size_t i = 0; cards_collection(level, NULL, CARDS_ROLE_TIER, i, &tier); i++) {
        double wins = 0;
        for (size_t k = 0; k < HEROES; k++) {
            wins += play_runs(level, "planner", heroes[k], tier.kind->id,
                              (struct trial){trial.games / HEROES, trial.first_seed})
                        .wins;
        }
        printf(" %s %.0f", tier.kind->id, wins / HEROES);
    }
    printf("\n");
    level_release(level);
    return missed;
}

static int report_time(const char *what, struct samples *times, double limit)
{
    const double longest = samples_percentile(times, 100);
    printf("%-18s median %6.2f ms, longest %6.2f ms (under %.0f)%s\n", what,
           samples_percentile(times, 50), longest, limit, longest < limit ? "" : " !");
    return longest >= limit;
}

/* With every ware open. */
static void *begin_run(const struct level *level, const char *hero, uint32_t seed)
{
    struct profile profile = {0};
    cards_rules.set_out(level_data(level), &(struct game_outset){hero, NULL, true}, &profile,
                        &(const char *){NULL}, &(struct game_error){0});
    void *state = cards_rules.create(level_data(level), seed, &profile);
    profile_free(&profile);
    return state;
}

static int measure_speed(struct trial trial)
{
    static const char *const puzzles[] = {"fresh-puzzle-easy", "fresh-puzzle", "fresh-puzzle-hard"};
    struct level *level = adventure_with("");
    const struct game_bot *bot = bot_find(&cards_rules, "planner");
    struct samples runs = {0};
    struct samples hints = {0};
    for (uint32_t i = 0; i < trial.games; i++) {
        void *state = begin_run(level, heroes[i % HEROES], trial.first_seed + i);
        struct game_command command;
        double whole = 0;
        double slowest = 0;
        while (!cards_rules.status(state).over) {
            const double start = milliseconds();
            bot->choose(state, NULL, NULL, &command);
            cards_rules.apply(state, &command, NULL);
            slowest = fmax(slowest, milliseconds() - start);
            whole += milliseconds() - start;
        }
        samples_add(&runs, whole);
        samples_add(&hints, slowest);
        cards_rules.destroy(state);
    }
    level_release(level);
    int missed = report_time("A planner's run", &runs, 1000);
    missed += report_time("Its slowest hint", &hints, 20);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        struct samples times = {0};
        level = play_shipped_level(&cards_rules, puzzles[i]);
        for (uint32_t seed = trial.first_seed; seed < trial.first_seed + trial.games; seed++) {
            const double start = milliseconds();
            cards_rules.destroy(cards_rules.create(level_data(level), seed, NULL));
            samples_add(&times, milliseconds() - start);
        }
        missed += report_time(puzzles[i], &times, 200);
        level_release(level);
    }
    return missed;
}

struct sales {
    const struct cards_kind *ware;
    int32_t offered;
    int32_t sold;
};

/* Counts the wares of a shop that is being left. `sales` ends with an empty row. */
static void count_sales(const void *state, struct sales *sales)
{
    struct cards_option option;
    for (int32_t number = 1; cards_option(state, number, &option) && option.kind != NULL;
         number++) {
        struct sales *row = sales;
        while (row->ware != NULL && row->ware != option.kind) {
            row++;
        }
        *row = (struct sales){option.kind, row->offered + 1, row->sold + option.is_sold};
    }
}

static void go_shopping(void *state, struct sales *sales)
{
    const struct game_bot *bot = bot_find(&cards_rules, "planner");
    struct game_command command;
    struct cards_option option;
    while (!cards_rules.status(state).over && bot->choose(state, NULL, NULL, &command)) {
        if (cards_view(state).phase == CARDS_IN_SHOP &&
            cards_option(state, command.arguments[0], &option) && option.deed == CARDS_LEAVE) {
            count_sales(state, sales);
        }
        cards_rules.apply(state, &command, NULL);
    }
}

/* A ware that the planner leaves on the shelf has no part in the other figures. */
static int measure_shops(struct trial trial)
{
    struct level *level = adventure_with("");
    struct sales sales[WARE_LIMIT] = {0};
    for (uint32_t i = 0; i < trial.games * HEROES; i++) {
        void *state = begin_run(level, heroes[i % HEROES], trial.first_seed + i);
        go_shopping(state, sales);
        cards_rules.destroy(state);
    }
    int missed = 0;
    printf("Percent of its offers at which the planner buys a ware (at least 5)\n");
    for (const struct sales *row = sales; row->ware != NULL; row++) {
        printf("%-11s", row->ware->id);
        missed += check(100.0 * row->sold / row->offered, 5, 100);
        printf("\n");
    }
    level_release(level);
    return missed;
}

/* Lines that hand out wares at the start. A card comes through a relic that adds it. */
static void hand_out(struct buffer *lines, const char *const *ids, size_t count)
{
    struct level *level = adventure_with("");
    void *state = cards_rules.create(level_data(level), 0, NULL);
    struct buffer sections = {0};
    buffer_add(lines, "relics = ");
    for (size_t i = 0; i < count; i++) {
        const bool is_card = cards_kind_named(state, ids[i])->role == CARDS_ROLE_CARD;
        buffer_format(lines, "%s%s%s", i > 0 ? ", " : "", is_card ? "gift_" : "", ids[i]);
        if (is_card) {
            buffer_format(&sections, "\n[relic gift_%s]\non_gain = add %s", ids[i], ids[i]);
        }
    }
    buffer_add(lines, buffer_text(&sections));
    buffer_free(&sections);
    cards_rules.destroy(state);
    level_release(level);
}

static void play_heroes(const char *lines, struct trial trial, double wins[HEROES])
{
    struct level *level = adventure_with(lines);
    for (size_t i = 0; i < HEROES; i++) {
        wins[i] = play_runs(level, "planner", heroes[i], NULL, trial).wins;
    }
    level_release(level);
}

/*
 * A ware from the start, against its price in coins from the start, whose worth is read off a line
 * through three sizes of purse. It is never worth its price
 * if it loses beyond the noise with every hero, and always right if it wins so with every one.
 */
static int measure_ware(const struct cards_kind *ware, double with_coins[PURSES][HEROES],
                        struct trial trial)
{
    const double noise = 2 * 100 * sqrt(0.5 / trial.games);
    struct buffer lines = {0};
    double wins[HEROES];
    hand_out(&lines, &ware->id, 1);
    play_heroes(lines.bytes, trial, wins);
    buffer_free(&lines);
    const int32_t purse = ware->price >= PURSE_STEP;
    const double beyond = (double)ware->price / PURSE_STEP - purse;
    double least = 100;
    double most = -100;
    double mean = 0;
    printf("%-11s %5d", ware->id, ware->price);
    for (size_t i = 0; i < HEROES; i++) {
        const double low = with_coins[purse][i];
        const double gain = wins[i] - low - (with_coins[purse + 1][i] - low) * beyond;
        printf(" %+6.0f", gain);
        least = fmin(least, gain);
        most = fmax(most, gain);
        mean += gain / HEROES;
    }
    printf(" %+6.1f%s\n", mean,
           least > noise   ? " always right !"
           : most < -noise ? " never worth it !"
                           : "");
    return least > noise || most < -noise;
}

static int measure_wares(struct trial trial)
{
    static const enum cards_role roles[] = {CARDS_ROLE_RELIC, CARDS_ROLE_CARD};
    struct level *level = adventure_with("");
    double with_coins[PURSES][HEROES];
    struct cards_entry entry;
    int missed = 0;
    printf("Points of the planner's win rate that a ware gains over its price, in %u runs a hero\n"
           "            price knight  thief  witch ranger tinker   mean\n",
           trial.games);
    for (int32_t i = 0; i < PURSES; i++) {
        char line[sizeof "coins = -2147483648"];
        snprintf(line, sizeof line, "coins = %d", STARTING_COINS + i * PURSE_STEP);
        play_heroes(line, (struct trial){trial.games * PURSES, trial.first_seed}, with_coins[i]);
    }
    for (size_t role = 0; role < COUNT_OF(roles); role++) {
        for (size_t i = 0; cards_collection(level, NULL, roles[role], i, &entry); i++) {
            const bool is_wanted = trial.only == NULL || strstr(trial.only, entry.kind->id) != NULL;
            missed +=
                is_wanted && entry.kind->price > 0 && measure_ware(entry.kind, with_coins, trial);
            fflush(stdout);
        }
    }
    level_release(level);
    return missed;
}

static const char *const pairs[][2] = {
    {"warrant", "magnet"}, {"warrant", "piggy"}, {"domino", "warrant"}, {"magnet", "halo"},
    {"fang", "halo"},      {"ring", "censer"},   {"censer", "chalice"}, {"compass", "aegis"},
    {"buckler", "aegis"},  {"crown", "sling"},
};

static double win_with(const char *const *wares, size_t count, struct trial trial)
{
    struct buffer lines = {0};
    hand_out(&lines, wares, count);
    struct level *level = adventure_with(lines.bytes);
    const double percent = play_runs(level, "planner", "thief", "wrath", trial).wins;
    level_release(level);
    buffer_free(&lines);
    return percent;
}

static double variance_of(double percent, struct trial trial)
{
    return percent * (100 - percent) / trial.games;
}

/* Half a win and half a loss keep the odds finite. */
static double odds_of(double percent, struct trial trial)
{
    const double wins = percent * trial.games / 100 + 0.5;
    return wins / (trial.games + 1 - wins);
}

/* Prints a gain with its 95% interval, and tells whether it is beyond that. */
static bool report_gain(double gain, double variance)
{
    const double interval = 1.96 * sqrt(variance);
    printf("  %+5.1f +-%4.1f", gain, interval);
    return gain > interval;
}

/*
 * A pair counts if it clearly beats its better part. Two good wares can do that without touching,
 * so it is also held against the sum of their gains and the product of their odds.
 */
static bool report_pair(double none, double first, double second, double both, struct trial trial)
{
    const double better = fmax(first, second);
    printf(" %6.1f %6.1f %6.1f %6.1f", none, first, second, both);
    const bool is_clear =
        report_gain(both - better, variance_of(both, trial) + variance_of(better, trial));
    report_gain(both - first - second + none, variance_of(both, trial) + variance_of(first, trial) +
                                                  variance_of(second, trial) +
                                                  variance_of(none, trial));
    printf("  x%.1f%s\n",
           odds_of(both, trial) * odds_of(none, trial) /
               (odds_of(first, trial) * odds_of(second, trial)),
           is_clear ? "" : " !");
    return is_clear;
}

static int measure_pairs(struct trial trial)
{
    const double none = win_with(NULL, 0, trial);
    double alone[2 * COUNT_OF(pairs)];
    int strong = 0;
    printf("The Thief's percent of %u runs on wrath, and what both gain over the parts\n"
           "%-21s   none  first second   both   better part           sum  odds\n",
           trial.games, "");
    for (size_t i = 0; i < COUNT_OF(alone); i++) {
        size_t first = 0;
        while (strcmp(pairs[first / 2][first % 2], pairs[i / 2][i % 2]) != 0) {
            first++;
        }
        alone[i] = first < i ? alone[first] : win_with(&pairs[i / 2][i % 2], 1, trial);
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        printf("%-10s %-10s", pairs[i][0], pairs[i][1]);
        strong +=
            report_pair(none, alone[2 * i], alone[2 * i + 1], win_with(pairs[i], 2, trial), trial);
        fflush(stdout);
    }
    printf("Pairs that are clearly stronger than either part: %d (at least 10)\n", strong);
    return strong < 10;
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        int (*measure)(struct trial trial);
        uint32_t games;
    } parts[] = {{"heroes", measure_heroes, 500},
                 {"speed", measure_speed, 500},
                 {"shops", measure_shops, 200},
                 {"wares", measure_wares, 100},
                 {"pairs", measure_pairs, 300}};
    int missed = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct trial trial = {
            count > 2 ? (uint32_t)strtoul(arguments[2], NULL, 10) : parts[i].games,
            count > 3 ? (uint32_t)strtoul(arguments[3], NULL, 10) : FIRST_SEED,
            count > 4 ? arguments[4] : NULL};
        if (count < 2 || strcmp(arguments[1], parts[i].name) == 0) {
            missed += parts[i].measure(trial);
        }
    }
    return missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
