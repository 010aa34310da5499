/* The two reports of `troika sim`. */
#include "cli/commands/sim.h"

#include "cli/commands/chart.h"
#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CAUSE_LIMIT = 15, PLACE_LIMIT = 12, MEDIAN = 50 };

void sim_report_json(const struct sim *sim, struct buffer *out)
{
    struct json json = {.out = out};
    json_begin_object(&json, NULL);
    json_text(&json, "game", sim->words->rules->name);
    json_text(&json, "level", level_id(sim->level));
    json_text(&json, "bot", sim->bot->name);
    if (sim->outset.hero != NULL) {
        json_text(&json, "hero", sim->outset.hero);
    }
    if (sim->outset.tier != NULL) {
        json_text(&json, "tier", sim->outset.tier);
    }
    json_number(&json, "seed", sim->seed);
    json_number(&json, "games", (int64_t)sim->games);
    json_number(&json, "wins", sim->wins);
    json_number(&json, "stopped", sim->stopped);
    json_number(&json, "moves", sim->moves);
    json_begin_object(&json, "losses");
    for (size_t i = 0; i < sim->loss_count; i++) {
        json_number(&json, sim->losses[i].cause, sim->losses[i].count);
    }
    json_end_object(&json);
    json_begin_array(&json, "results");
    for (size_t i = 0; i < sim->games; i++) {
        json_number(&json, NULL, sim->results[i]);
    }
    json_end_array(&json);
    json_end_object(&json);
    buffer_add_char(out, '\n');
}

static int compare_numbers(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int compare_losses(const void *left, const void *right)
{
    const struct sim_loss *a = left;
    const struct sim_loss *b = right;
    return a->count != b->count ? compare_numbers(&b->count, &a->count)
                                : strcmp(a->cause, b->cause);
}

/* By nearest rank. */
static int64_t percentile(const int64_t *sorted, size_t count, size_t percent)
{
    const size_t rank = (count * percent + 99) / 100;
    return sorted[rank == 0 ? 0 : rank - 1];
}

static void add_totals(const struct sim *sim, struct buffer *out)
{
    const int64_t games = (int64_t)sim->games;
    const int64_t tenths = (sim->wins * 1000 + games / 2) / games;
    buffer_format(out, tr("%s: %s, played by %s from seed %u\n"), tr(sim->words->title),
                  tr(level_info(sim->level)->name), sim->bot->name, sim->seed);
    buffer_format(out, tr("Games: %lld. Won: %lld (%d.%d%%). Stopped unfinished: %lld.\n"),
                  (long long)games, (long long)sim->wins, (int)(tenths / 10), (int)(tenths % 10),
                  (long long)sim->stopped);
    buffer_format(out, tr("Moves: %lld in %lld ms.\n"), (long long)sim->moves,
                  (long long)sim->milliseconds);
}

static void add_percentiles(const struct sim *sim, struct buffer *out)
{
    static const size_t percents[] = {0, 10, 25, MEDIAN, 75, 90, 100};
    buffer_format(out, tr("\n%s, by percentile\n"), tr(sim->words->reached_name));
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        buffer_format(out, " %7zu%%", percents[i]);
    }
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        buffer_format(out, " %8" PRId64, percentile(sim->results, sim->games, percents[i]));
    }
    buffer_add(out, "\n\n");
}

static const char *cause_name(const struct sim_loss *loss)
{
    return loss->cause[0] == '\0' ? tr("no named cause") : tr(loss->cause);
}

static int32_t widest_cause(const struct sim *sim, size_t shown)
{
    int32_t columns = 0;
    for (size_t i = 0; i < shown; i++) {
        const int32_t width = width_of_text(cause_name(&sim->losses[i]));
        columns = width > columns ? width : columns;
    }
    return columns;
}

/* A column for each place at which a game can end, when those are as few as floors are. */
static void add_places(const struct sim *sim, size_t shown, struct buffer *out)
{
    const int64_t low = sim->results[0];
    const int64_t high = sim->results[sim->games - 1];
    const int32_t columns = widest_cause(sim, shown);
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
        for (int64_t game = 0; game < sim->losses[i].count; game++) {
            counts[sim->losses[i].reached[game] - low]++;
        }
        buffer_add(out, "\n  ");
        width_pad(out, cause_name(&sim->losses[i]), columns);
        for (int64_t place = 0; place <= high - low; place++) {
            buffer_format(out, counts[place] == 0 ? "    ." : " %4" PRId64, counts[place]);
        }
    }
    buffer_add_char(out, '\n');
}

static void add_losses(struct sim *sim, bool ascii, struct buffer *out)
{
    qsort(sim->losses, sim->loss_count, sizeof *sim->losses, compare_losses);
    const size_t shown = sim->loss_count < CAUSE_LIMIT ? sim->loss_count : CAUSE_LIMIT;
    int64_t others = 0;
    buffer_format(out, "\n%s\n", tr("What the games were lost to"));
    for (size_t i = 0; i < sim->loss_count; i++) {
        if (i < shown) {
            chart_row(out, cause_name(&sim->losses[i]), widest_cause(sim, shown),
                      sim->losses[i].count, sim->losses[0].count, (int64_t)sim->games, ascii);
        } else {
            others += sim->losses[i].count;
        }
    }
    if (others > 0) {
        buffer_format(out, tr("  To other causes: %lld.\n"), (long long)others);
    }
    add_places(sim, shown, out);
}

void sim_report(struct sim *sim, bool ascii, struct buffer *out)
{
    qsort(sim->results, sim->games, sizeof *sim->results, compare_numbers);
    add_totals(sim, out);
    add_percentiles(sim, out);
    chart_histogram(out, sim->results, sim->games, ascii);
    if (sim->loss_count > 1 || (sim->loss_count == 1 && sim->losses[0].cause[0] != '\0')) {
        add_losses(sim, ascii, out);
    }
}
