#include "cli/sim/ranking.h"

/* What was reached, turned so that more is better also where a level counts moves. */
static double merit_of(const struct sim_row *row, const struct sim_game *game)
{
    const double reached = (double)game->reached;
    return level_info(row->variant->level)->lower_is_better ? -reached : reached;
}

/* Compares the bots whose rows begin at `one` and `other`. */
static bool is_ahead(const struct sim *sim, const struct sim_row *one, const struct sim_row *other)
{
    int64_t wins = 0;
    double merit = 0;
    for (size_t i = 0; i < sim->variant_count; i++) {
        wins += one[i].ends[SIM_WON] - other[i].ends[SIM_WON];
        for (size_t game = 0; game < sim->games; game++) {
            merit +=
                merit_of(&one[i], &one[i].games[game]) - merit_of(&other[i], &other[i].games[game]);
        }
    }
    return wins != 0 ? wins > 0 : merit > 0;
}

void ranking_sort(struct sim *sim)
{
    const size_t step = sim->variant_count;
    struct sim_row *rows = sim->rows;
    for (size_t next = step; next < sim->row_count; next += step) {
        for (size_t at = next; at > 0 && is_ahead(sim, &rows[at], &rows[at - step]); at -= step) {
            for (size_t i = at; i < at + step; i++) {
                const struct sim_row moved = rows[i];
                rows[i] = rows[i - step];
                rows[i - step] = moved;
            }
        }
    }
}

/* A win is best. Then comes what was reached, and last whether the bot lived. */
static bool is_better(const struct sim_row *row, size_t one, size_t other)
{
    const struct sim_game *a = &row->games[one];
    const struct sim_game *b = &row->games[other];
    if ((a->end == SIM_WON) != (b->end == SIM_WON)) {
        return a->end == SIM_WON;
    }
    return a->reached != b->reached ? merit_of(row, a) > merit_of(row, b) : a->end > b->end;
}

static void measure_gains(const struct sim *sim, const struct sim_row *row,
                          struct standing *standing)
{
    struct sample won = {0};
    struct sample reached = {0};
    for (size_t i = 0; i < sim->games; i++) {
        const struct sim_game *own = &row->games[i];
        const struct sim_game *other = &standing->baseline->games[i];
        sample_add(&won, (own->end == SIM_WON) - (other->end == SIM_WON));
        sample_add(&reached, (double)own->reached - (double)other->reached);
    }
    standing->won_gain = estimate_mean(won);
    standing->mean_gain = estimate_mean(reached);
}

struct standing ranking_standing(const struct sim *sim, size_t place)
{
    const struct sim_row *row = &sim->rows[place];
    struct standing standing = {estimate_share(row->ends[SIM_WON], (int64_t)sim->games)};
    struct sample reached = {0};
    for (size_t i = 0; i < sim->games; i++) {
        sample_add(&reached, (double)row->games[i].reached);
        standing.worst = is_better(row, standing.worst, i) ? i : standing.worst;
        standing.best = is_better(row, i, standing.best) ? i : standing.best;
    }
    standing.mean = estimate_mean(reached);
    const size_t first = sim->variant_count > 1 ? place - place % sim->variant_count : 0;
    if (first != place) {
        standing.baseline = &sim->rows[first];
        measure_gains(sim, row, &standing);
    }
    return standing;
}
