/* The report of `troika sim` on one bot. */
#include "cli/sim/sim.h"

#include "cli/commands/chart.h"
#include "cli/sim/losses.h"
#include "cli/sim/ranking.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CAUSE_LIMIT = 15, PLACE_LIMIT = 12, MEDIAN = 50 };

/* The one row, with what it reached in order. */
struct report {
    const struct sim *sim;
    const struct sim_row *row;
    int64_t *sorted;
    struct losses losses;
};

static int compare_numbers(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int compare_losses(const void *left, const void *right)
{
    const struct loss *a = left;
    const struct loss *b = right;
    return a->count != b->count ? compare_numbers(&b->count, &a->count)
                                : strcmp(a->cause, b->cause);
}

/* By nearest rank. */
static int64_t percentile(const int64_t *sorted, size_t count, size_t percent)
{
    const size_t rank = (count * percent + 99) / 100;
    return sorted[rank == 0 ? 0 : rank - 1];
}

static void add_totals(const struct sim *sim, const struct sim_row *row, struct buffer *out)
{
    const int64_t games = (int64_t)sim->games;
    const int64_t wins = row->ends[SIM_WON];
    const int64_t stopped = row->ends[SIM_SURVIVED] + row->ends[SIM_GAVE_UP];
    const int64_t tenths = (wins * 1000 + games / 2) / games;
    struct buffer name = {0};
    ini_add_harmless(&name, row->entrant->name);
    buffer_format(out, tr("%s: %s, played by %s from seed %u\n"), tr(sim->words->title),
                  tr(level_info(row->variant->level)->name), buffer_text(&name), sim->seed);
    buffer_free(&name);
    buffer_format(out, tr("Games: %lld. Won: %lld (%d.%d%%). Stopped unfinished: %lld.\n"),
                  (long long)games, (long long)wins, (int)(tenths / 10), (int)(tenths % 10),
                  (long long)stopped);
    if (row->ends[SIM_SURVIVED] > 0) {
        buffer_format(out, tr("Alive at the limit of %d moves, which is no loss: %lld.\n"),
                      seat_move_limit(sim->words->rules), (long long)row->ends[SIM_SURVIVED]);
    }
    buffer_format(out, tr("Moves: %lld in %lld ms.\n"), (long long)row->moves,
                  (long long)sim->milliseconds);
}

static void add_standing(const struct sim *sim, bool ascii, struct buffer *out)
{
    const struct standing standing = ranking_standing(sim, 0);
    const struct sim_game *games = sim->rows[0].games;
    if (standing.mean.margin >= 0) {
        buffer_format(out, tr("%s on average: %.1f %s%.1f, with 95%% confidence.\n"),
                      tr(sim->words->reached_name), standing.mean.value, ascii ? "+/-" : "±",
                      standing.mean.margin);
    }
    if (sim->games > 1) {
        buffer_format(out, tr("Worst seed: %u (%lld). Best seed: %u (%lld).\n"),
                      sim->seed + (uint32_t)standing.worst,
                      (long long)games[standing.worst].reached, sim->seed + (uint32_t)standing.best,
                      (long long)games[standing.best].reached);
    }
}

static void add_percentiles(const struct sim *sim, const int64_t *sorted, struct buffer *out)
{
    static const size_t percents[] = {0, 10, 25, MEDIAN, 75, 90, 100};
    buffer_format(out, tr("\n%s, by percentile\n"), tr(sim->words->reached_name));
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        buffer_format(out, " %7zu%%", percents[i]);
    }
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        buffer_format(out, " %8" PRId64, percentile(sorted, sim->games, percents[i]));
    }
    buffer_add(out, "\n\n");
}

static const char *cause_name(const struct loss *loss)
{
    return loss->cause[0] == '\0' ? tr("no named cause") : tr(loss->cause);
}

static int32_t widest_cause(const struct losses *losses, size_t shown)
{
    int32_t columns = 0;
    for (size_t i = 0; i < shown; i++) {
        const int32_t width = width_of_text(cause_name(&losses->items[i]));
        columns = width > columns ? width : columns;
    }
    return columns;
}

/* A column for each place at which a game can end, when those are as few as floors are. */
static void add_places(const struct report *report, size_t shown, struct buffer *out)
{
    const struct sim *sim = report->sim;
    const struct losses *losses = &report->losses;
    const int64_t low = report->sorted[0];
    const int64_t high = report->sorted[sim->games - 1];
    const int32_t columns = widest_cause(losses, shown);
    if (high - low >= PLACE_LIMIT) {
        return;
    }
    buffer_format(out, tr("\nWhere they were lost (%s)\n"), tr(sim->words->reached_name));
    buffer_format(out, "  %*s", columns, "");
    for (int64_t place = low; place <= high; place++) {
        buffer_format(out, " %4" PRId64, place);
    }
    for (size_t i = 0; i < shown; i++) {
        int64_t counts[PLACE_LIMIT] = {0};
        for (size_t game = 0; game < sim->games; game++) {
            const char *cause = losses_cause(&report->row->games[game]);
            if (cause != NULL && strcmp(cause, losses->items[i].cause) == 0) {
                counts[report->row->games[game].reached - low]++;
            }
        }
        buffer_add(out, "\n  ");
        width_pad(out, cause_name(&losses->items[i]), columns);
        for (int64_t place = 0; place <= high - low; place++) {
            buffer_format(out, counts[place] == 0 ? "    ." : " %4" PRId64, counts[place]);
        }
    }
    buffer_add_char(out, '\n');
}

static void add_losses(struct report *report, bool ascii, struct buffer *out)
{
    const struct sim *sim = report->sim;
    struct losses *losses = &report->losses;
    qsort(losses->items, losses->count, sizeof *losses->items, compare_losses);
    const size_t shown = losses->count < CAUSE_LIMIT ? losses->count : CAUSE_LIMIT;
    int64_t others = 0;
    buffer_format(out, "\n%s\n", tr("What the games were lost to"));
    for (size_t i = 0; i < losses->count; i++) {
        if (i < shown) {
            chart_row(out, cause_name(&losses->items[i]), widest_cause(losses, shown),
                      losses->items[i].count, losses->items[0].count, (int64_t)sim->games, ascii);
        } else {
            others += losses->items[i].count;
        }
    }
    if (others > 0) {
        buffer_format(out, tr("  To other causes: %lld.\n"), (long long)others);
    }
    add_places(report, shown, out);
}

void sim_report(const struct sim *sim, bool ascii, struct buffer *out)
{
    const struct sim_row *row = &sim->rows[0];
    struct report report = {sim, row, memory_allocate(sim->games, sizeof(int64_t)),
                            losses_count(sim, row)};
    add_totals(sim, row, out);
    add_standing(sim, ascii, out);
    for (size_t i = 0; i < sim->games; i++) {
        report.sorted[i] = row->games[i].reached;
    }
    qsort(report.sorted, sim->games, sizeof *report.sorted, compare_numbers);
    add_percentiles(sim, report.sorted, out);
    chart_histogram(out, report.sorted, sim->games, ascii);
    const struct losses *losses = &report.losses;
    if (losses->count > 1 || (losses->count == 1 && losses->items[0].cause[0] != '\0')) {
        add_losses(&report, ascii, out);
    }
    free(report.sorted);
    free(report.losses.items);
}
