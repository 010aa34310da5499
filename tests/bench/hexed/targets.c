#include "bench/hexed/targets.h"

#include "bench/hexed/tally.h"

#include <stdio.h>
#include <stdlib.h>

enum { LABEL_SIZE = 128 };

/* In percent. */
struct target {
    double low;
    double high;
    bool under; /* `high` itself misses it */
};

static const struct target planner_wins = {35, 65};
static const struct target careless_wins = {0, 1, true};
static const struct target top_tier_wins = {3, 20};
static const struct target novice_first_floor = {90, 100};
static const struct target novice_wins = {1, 8};
static const struct target gentle_wins = {30, 60};
static const struct target commonest_kind = {0, 25};
static const struct target bestiary_met = {0, 55};
static const struct target boss_wounding = {70, 100};
static const struct target indirect_kills = {25, 100};

struct survey {
    const struct crew *crew;
    struct tally *planner; /* its runs with each hero */
    struct tally *onward;  /* its runs that go on past the plain ending */
    struct tally *others;
    int32_t missed;
};

static void print_figure(struct survey *survey, const char *subject, const char *what,
                         double figure, struct target target)
{
    char label[LABEL_SIZE];
    const bool met =
        figure >= target.low && (target.under ? figure < target.high : figure <= target.high);
    snprintf(label, sizeof label, "%s: %s", subject, what);
    printf("%-48s %5.1f%%   ", label, figure);
    if (target.under) {
        printf("under %.3g%%", target.high);
    } else {
        printf("%.3g to %.3g%%", target.low, target.high);
    }
    printf("%s\n", met ? "" : "   MISSED");
    fflush(stdout);
    survey->missed += !met;
}

static struct tally_outcome play(const struct survey *survey, const char *bot, int32_t gift,
                                 struct tally *tally)
{
    struct watch_orders orders = survey->crew->orders;
    orders.bot = bot_find(&hexed_rules, bot);
    orders.course.onward = tally == survey->onward;
    if (gift != HEXED_NONE && orders.course.gift_count < STEER_LIMIT) {
        orders.course.gifts[orders.course.gift_count++] = gift;
    }
    return tally_play(survey->crew, &orders, tally);
}

static double wins(const struct survey *survey, const char *bot, int32_t gift, struct tally *tally)
{
    const struct tally_outcome outcome = play(survey, bot, gift, tally);
    return tally_percent(outcome.through, outcome.runs);
}

static void measure_hero(struct survey *survey, int32_t hero)
{
    const char *id = hero == HEXED_NONE ? "hero" : crew_id(survey->crew, hero);
    const double planner = wins(survey, "planner", hero, survey->planner);
    print_figure(survey, id, "planner wins", planner, planner_wins);
    print_figure(survey, id, "walker wins", wins(survey, "walker", hero, survey->others),
                 (struct target){0, planner / 2, true});
    print_figure(survey, id, "runner wins", wins(survey, "runner", hero, survey->others),
                 careless_wins);
    print_figure(survey, id, "brawler wins", wins(survey, "brawler", hero, survey->others),
                 careless_wins);
}

/* The hardest tier for a `sign` of 1 and the easiest for -1; HEXED_NONE when there is no such. */
static int32_t find_tier(const struct hexed_level *content, int32_t sign)
{
    int32_t found = HEXED_NONE;
    int32_t furthest = 0;
    for (int32_t i = content->first[HEXED_KIND_TIER]; i < content->first[HEXED_KIND_TIER + 1];
         i++) {
        if (content->definitions[i].entry.rank * sign > furthest) {
            furthest = content->definitions[i].entry.rank * sign;
            found = i;
        }
    }
    return found;
}

static void measure_tiers(struct survey *survey)
{
    const int32_t top = find_tier(survey->crew->content, 1);
    const int32_t gentle = find_tier(survey->crew->content, -1);
    if (top != HEXED_NONE) {
        print_figure(survey, crew_id(survey->crew, top), "planner wins",
                     wins(survey, "planner", top, survey->others), top_tier_wins);
    }
    const struct tally_outcome novice = play(survey, "novice", HEXED_NONE, survey->others);
    print_figure(survey, "novice", "survives floor 1",
                 tally_percent(novice.past_first, novice.runs), novice_first_floor);
    print_figure(survey, "novice", "wins", tally_percent(novice.through, novice.runs), novice_wins);
    if (gentle != HEXED_NONE) {
        print_figure(survey, crew_id(survey->crew, gentle), "novice wins",
                     wins(survey, "novice", gentle, survey->others), gentle_wins);
    }
}

static void print_variety(struct survey *survey)
{
    const struct crew *crew = survey->crew;
    const struct tally *tally = survey->planner;
    for (int32_t i = 0; i < tally->region_count - 1; i++) {
        char what[LABEL_SIZE];
        double share = 0;
        const int32_t kind = tally_commonest(crew, &tally->regions[i], &share);
        snprintf(what, sizeof what, "commonest kind (%s)", crew_id(crew, kind));
        print_figure(survey, tally_region_id(crew, i), what, share, commonest_kind);
    }
    print_figure(survey, "bestiary", "met in a planner's run, on average",
                 tally_percent(tally->kinds_met, tally->runs * tally_bestiary(crew)), bestiary_met);
    print_figure(survey, "bestiary", "met in a planner's run, at most",
                 tally_percent(tally->most_met, tally_bestiary(crew)), bestiary_met);
}

static void print_fights(struct survey *survey)
{
    const struct hexed_level *content = survey->crew->content;
    int64_t kills[KILL_COUNT];
    for (int32_t i = content->first[HEXED_KIND_ENEMY]; i < content->first[HEXED_KIND_ENEMY + 1];
         i++) {
        const struct tally *tally =
            survey->planner->bosses[i].fights > 0 ? survey->planner : survey->onward;
        char what[LABEL_SIZE];
        snprintf(what, sizeof what, "wounds planner, of %d fights", (int)tally->bosses[i].fights);
        if ((content->definitions[i].quirks & QUIRK_BOSS) != 0) {
            print_figure(survey, crew_id(survey->crew, i), what,
                         tally_percent(tally->bosses[i].wounding, tally->bosses[i].fights),
                         boss_wounding);
        }
    }
    tally_kills(survey->planner, kills);
    print_figure(survey, "planner", "kills by shoves, terrain and enemies", tally_indirect(kills),
                 indirect_kills);
}

static bool print_soundness(const struct survey *survey)
{
    const struct tally *planner = survey->planner;
    const struct tally *onward = survey->onward;
    const struct tally *others = survey->others;
    const long hung = planner->hung + onward->hung + others->hung;
    const long faults = planner->faults + onward->faults + others->faults;
    printf("%d targets missed. In %ld moves, %ld refused, %ld runs hung and %ld had faults%s.\n",
           survey->missed, (long)(planner->moves + onward->moves + others->moves),
           (long)(planner->refused + onward->refused + others->refused), hung, faults,
           survey->crew->orders.quick ? " (previews went unchecked)" : "");
    return hung + faults == 0;
}

bool targets_measure(const struct crew *crew)
{
    const int32_t *first = crew->content->first;
    struct survey survey = {crew, tally_create(crew), tally_create(crew), tally_create(crew)};
    printf("%d runs for each figure, from seed %u\n", crew->runs, crew->first_seed);
    for (int32_t i = first[HEXED_KIND_HERO]; i < first[HEXED_KIND_HERO + 1]; i++) {
        measure_hero(&survey, i);
    }
    if (survey.planner->runs == 0) {
        measure_hero(&survey, HEXED_NONE);
    }
    measure_tiers(&survey);
    printf("%-48s %5.1f%%\n", "true ending: planner wins",
           wins(&survey, "planner", HEXED_NONE, survey.onward));
    print_variety(&survey);
    print_fights(&survey);
    const bool sound = print_soundness(&survey);
    printf("Gear, loops and unreachable rewards: bench-spread, bench-loops and bench-floors.\n");
    free(survey.planner);
    free(survey.onward);
    free(survey.others);
    return sound;
}
