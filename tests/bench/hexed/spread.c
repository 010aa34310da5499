/*
 * A win is one bit for nine floors of play, so the hero is raised again at each death and runs are
 * compared by their wounds. The verdict is on the logarithm, which one fight gone badly wrong does
 * not swamp. Healing shows in the margin: the health with which each floor is left, less all that
 * has been lent so far, averaged over the floors. A run is won only if nothing was lent.
 */
#include "bench/hexed/spread.h"

#include "game/hexed/world/body.h"
#include "game/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIVES = 20,
    PERCENT = 100,
    TERM_LIMIT = 4,
    WOUND_OFFSET = 5, /* added before the logarithm, since a run may have none */
};

static const double deviations = 1.96; /* for 95% */

enum measure { MEASURE_WIN, MEASURE_MARGIN, MEASURE_WOUNDS, MEASURE_LOG_WOUNDS, MEASURE_COUNT };

struct result {
    double of[MEASURE_COUNT];
};

/* The runs with some gifts. */
struct variant {
    int32_t gifts[2]; /* or HEXED_NONE */
    struct result *results;
};

struct study {
    const struct crew *crew;
    uint32_t *seeds;
    struct variant *variants; /* the first has no gifts */
    size_t count;
};

struct ledger {
    int32_t lent;
    int32_t wounds;
    int32_t floors;
    int32_t margins;
};

static void observe(void *observer, const struct watch_move *move)
{
    struct ledger *ledger = observer;
    const struct hexed_state *after = move->after;
    ledger->wounds = after->deeds[DEED_WOUNDS];
    if (after->hero.health <= 0) {
        ledger->lent += hexed_max_health(after);
    } else if (after->deeds[DEED_FLOORS] > move->before->deeds[DEED_FLOORS]) {
        ledger->floors++;
        ledger->margins += after->hero.health - ledger->lent;
    }
}

static void play_run(void *task, struct level *level, size_t number)
{
    const struct study *study = task;
    const struct variant *variant = &study->variants[study->count - 1];
    struct ledger ledger = {0};
    struct watch_orders orders = study->crew->orders;
    orders.lives = LIVES;
    orders.quick = true;
    orders.observe = observe;
    orders.observer = &ledger;
    for (size_t i = 0; i < COUNT_OF(variant->gifts) && variant->gifts[i] != HEXED_NONE; i++) {
        orders.course.gifts[orders.course.gift_count++] = variant->gifts[i];
    }
    const struct watch_report report = watch_run(level, &orders, study->seeds[number]);
    const int32_t asked =
        orders.last_floor > 0 ? orders.last_floor : study->crew->content->tuning.floors;
    const int32_t floors = ledger.floors > asked ? ledger.floors : asked;
    variant->results[number] = (struct result){{
        [MEASURE_WIN] = report.through && ledger.lent == 0 ? PERCENT : 0,
        [MEASURE_MARGIN] =
            (double)(ledger.margins - (floors - ledger.floors) * ledger.lent) / floors,
        [MEASURE_WOUNDS] = ledger.wounds,
        [MEASURE_LOG_WOUNDS] = log(ledger.wounds + WOUND_OFFSET),
    }};
}

/* The results with up to two gifts, which are played when first asked for. */
static const struct result *results_with(struct study *study, int32_t one, int32_t other)
{
    for (size_t i = 0; i < study->count; i++) {
        if (study->variants[i].gifts[0] == one && study->variants[i].gifts[1] == other) {
            return study->variants[i].results;
        }
    }
    struct result *results = memory_allocate((size_t)study->crew->runs, sizeof *results);
    study->variants[study->count++] = (struct variant){{one, other}, results};
    crew_share(study->crew, (size_t)study->crew->runs, play_run, study);
    return results;
}

/* A sum of results, seed by seed, each with a sign. */
struct contrast {
    const struct result *terms[TERM_LIMIT]; /* NULL after the last */
    int32_t signs[TERM_LIMIT];
};

struct estimate {
    double mean;
    double error;
};

static struct estimate estimate(const struct study *study, struct contrast contrast,
                                enum measure measure)
{
    const int32_t runs = study->crew->runs;
    double sum = 0;
    double squares = 0;
    for (int32_t run = 0; run < runs; run++) {
        double value = 0;
        for (int32_t i = 0; i < TERM_LIMIT && contrast.terms[i] != NULL; i++) {
            value += contrast.signs[i] * contrast.terms[i][run].of[measure];
        }
        sum += value;
        squares += value * value;
    }
    const double variance = runs < 2 ? INFINITY : (squares - sum * sum / runs) / (runs - 1);
    return (struct estimate){sum / runs, deviations * sqrt(fmax(variance, 0) / runs)};
}

static void print_contrast(const struct study *study, struct contrast contrast)
{
    const struct estimate wins = estimate(study, contrast, MEASURE_WIN);
    const struct estimate margin = estimate(study, contrast, MEASURE_MARGIN);
    const struct estimate wounds = estimate(study, contrast, MEASURE_WOUNDS);
    const struct estimate ratio = estimate(study, contrast, MEASURE_LOG_WOUNDS);
    const char *verdict = ratio.mean < 0 ? "better" : "worse";
    printf(" %+4.0f ±%3.0f   %+5.1f ±%4.1f   %+5.1f ±%4.1f   %4.2f (%4.2f to %4.2f)  %s\n",
           wins.mean, wins.error, margin.mean, margin.error, wounds.mean, wounds.error,
           exp(ratio.mean), exp(ratio.mean - ratio.error), exp(ratio.mean + ratio.error),
           fabs(ratio.mean) > ratio.error ? verdict : "");
    fflush(stdout);
}

static const struct result *print_row(struct study *study, int32_t one, int32_t other)
{
    const struct result *none = results_with(study, HEXED_NONE, HEXED_NONE);
    const struct result *with = results_with(study, one, other);
    struct buffer name = {0};
    buffer_add(&name, crew_id(study->crew, one));
    if (other != HEXED_NONE) {
        buffer_format(&name, "+%s", crew_id(study->crew, other));
    }
    printf("%-34s %3.0f%%", buffer_text(&name),
           estimate(study, (struct contrast){{with}, {1}}, MEASURE_WIN).mean);
    print_contrast(study, (struct contrast){{with, none}, {1, -1}});
    buffer_free(&name);
    return with;
}

static void print_pair(struct study *study, int32_t one, int32_t other)
{
    const struct result *none = results_with(study, HEXED_NONE, HEXED_NONE);
    const struct result *parts[] = {print_row(study, one, HEXED_NONE),
                                    print_row(study, other, HEXED_NONE)};
    const struct result *both = print_row(study, one, other);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        printf("  over %-32s", crew_id(study->crew, i == 0 ? one : other));
        print_contrast(study, (struct contrast){{both, parts[i]}, {1, -1}});
    }
    printf("  over %-32s", "their sum (in ratio, product)");
    print_contrast(study, (struct contrast){{both, parts[0], parts[1], none}, {1, -1, -1, 1}});
}

/* Reads `A` or `A+B`. */
static bool read_name(const struct crew *crew, const char *name, struct course *course)
{
    const size_t length = strcspn(name, "+");
    struct ini_span first = ini_span_of(name);
    first.length = length;
    *course = (struct course){.gifts = {HEXED_NONE, HEXED_NONE}};
    return crew_add_gift(crew, first, course) &&
           (name[length] == '\0' || crew_add_gift(crew, ini_span_of(name + length + 1), course));
}

/* No weapon or relic is found or sold: what a run chanced on would drown what it was given. */
static void withhold_gear(const struct crew *crew)
{
    for (int32_t k = 0; k < crew->size; k++) {
        const struct hexed_level *content = level_data(crew->levels[k]);
        for (int32_t i = 0; i < content->first[HEXED_KIND_COUNT]; i++) {
            struct hexed_entry *entry = &content->definitions[i].entry;
            entry->dealt &= !entry->weapon && entry->kind != HEXED_KIND_RELIC;
        }
    }
}

static void print_heading(struct study *study)
{
    const struct contrast none = {{results_with(study, HEXED_NONE, HEXED_NONE)}, {1}};
    printf("With nothing, %s wins %.0f%% of %d, with a margin of %.1f and %.1f wounds.\n",
           study->crew->orders.bot->name, estimate(study, none, MEASURE_WIN).mean,
           study->crew->runs, estimate(study, none, MEASURE_MARGIN).mean,
           estimate(study, none, MEASURE_WOUNDS).mean);
    printf("%-34s wins %9s   %11s   %11s   %s\n", "", "more wins", "margin", "wounds",
           "ratio of wounds (95% sure)");
}

bool spread_measure(const struct crew *crew, char *const *names, int count)
{
    const int32_t definitions = crew->content->first[HEXED_KIND_COUNT];
    struct course course;
    for (int i = 0; i < count; i++) {
        if (!read_name(crew, names[i], &course)) {
            return false;
        }
    }
    if (crew->orders.course.gift_count > STEER_LIMIT - 2) {
        fprintf(stderr, "the spread needs room for two gifts of its own\n");
        return false;
    }
    struct study study = {crew, crew_seeds(crew)};
    study.variants =
        memory_allocate((size_t)definitions + (size_t)count + 1, sizeof *study.variants);
    withhold_gear(crew);
    print_heading(&study);
    for (int32_t i = 0; count == 0 && i < definitions; i++) {
        if (crew_is_gear(crew, i)) {
            print_row(&study, i, HEXED_NONE);
        }
    }
    for (int i = 0; i < count && read_name(crew, names[i], &course); i++) {
        if (course.gift_count == 1) {
            print_row(&study, course.gifts[0], HEXED_NONE);
        } else {
            print_pair(&study, course.gifts[0], course.gifts[1]);
        }
    }
    for (size_t i = 0; i < study.count; i++) {
        free(study.variants[i].results);
    }
    free(study.variants);
    free(study.seeds);
    return true;
}
