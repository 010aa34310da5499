/* The report of `troika sim` for programs. */
#include "cli/sim/sim.h"

#include "cli/sim/losses.h"
#include "cli/sim/ranking.h"
#include "game/format/json_decimal.h"

#include <stdlib.h>

static void add_estimate(struct json *json, const char *key, struct estimate estimate)
{
    json_begin_object(json, key);
    json_decimal(json, "value", estimate.value);
    if (estimate.margin < 0) {
        json_null(json, "margin");
    } else {
        json_decimal(json, "margin", estimate.margin);
    }
    json_end_object(json);
}

static void add_setting(const struct sim *sim, const struct sim_row *row, struct json *json)
{
    json_text(json, "game", sim->words->rules->name);
    json_text(json, "level", level_id(row->variant->level));
    json_text(json, "bot", row->entrant->name);
    if (sim->outset.hero != NULL) {
        json_text(json, "hero", sim->outset.hero);
    }
    if (sim->outset.tier != NULL) {
        json_text(json, "tier", sim->outset.tier);
    }
    if (sim->key != NULL) {
        json_text(json, "key", sim->key);
        json_text(json, "value", row->variant->value);
    }
    json_number(json, "seed", sim->seed);
    json_number(json, "games", (int64_t)sim->games);
}

static void add_games(const struct sim *sim, const struct sim_row *row, struct json *json)
{
    json_number(json, "wins", row->ends[SIM_WON]);
    json_number(json, "stopped", row->ends[SIM_SURVIVED] + row->ends[SIM_GAVE_UP]);
    json_number(json, "survived", row->ends[SIM_SURVIVED]);
    json_number(json, "moves", row->moves);
    const struct losses losses = losses_count(sim, row);
    json_begin_object(json, "losses");
    for (size_t i = 0; i < losses.count; i++) {
        json_number(json, losses.items[i].cause, losses.items[i].count);
    }
    json_end_object(json);
    free(losses.items);
}

static void add_results(const struct sim *sim, const struct sim_row *row, struct json *json)
{
    json_begin_array(json, "results");
    for (size_t i = 0; i < sim->games; i++) {
        json_number(json, NULL, row->games[i].reached);
    }
    json_end_array(json);
}

static void add_standing(const struct sim *sim, struct standing standing, struct json *json)
{
    json_number(json, "worst_seed", sim->seed + (uint32_t)standing.worst);
    json_number(json, "best_seed", sim->seed + (uint32_t)standing.best);
    add_estimate(json, "win_rate", standing.won);
    add_estimate(json, "mean", standing.mean);
    if (standing.baseline != NULL) {
        add_estimate(json, "win_rate_change", standing.won_gain);
        add_estimate(json, "mean_change", standing.mean_gain);
    }
}

void sim_report_json(const struct sim *sim, struct buffer *out)
{
    for (size_t i = 0; i < sim->row_count; i++) {
        struct json json = {.out = out};
        json_begin_object(&json, NULL);
        add_setting(sim, &sim->rows[i], &json);
        add_games(sim, &sim->rows[i], &json);
        add_standing(sim, ranking_standing(sim, i), &json);
        add_results(sim, &sim->rows[i], &json);
        json_end_object(&json);
        buffer_add_char(out, '\n');
    }
}
