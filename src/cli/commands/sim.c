/* troika sim: bots play seeds N, N+1, ... with no inheritance. */
#include "cli/commands/commands.h"

#include "cli/sim/ranking.h"
#include "game/memory.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100, GAME_LIMIT = 10000000 };

static void add_rows(struct sim *sim)
{
    sim->row_count = sim->entrants.count * sim->variant_count;
    sim->rows = memory_allocate(sim->row_count, sizeof *sim->rows);
    for (size_t i = 0; i < sim->row_count; i++) {
        sim->rows[i] = (struct sim_row){&sim->entrants.items[i / sim->variant_count],
                                        &sim->variants[i % sim->variant_count],
                                        memory_allocate(sim->games, sizeof(struct sim_game))};
    }
}

static int prepare(const struct cli *cli, struct sim *sim)
{
    struct game_error error;
    if (!entrants_read(cli, true, &sim->entrants, &error)) {
        return cli_misuse(cli, &error);
    }
    struct level *level = cli_level(cli, sim->words->rules, &error);
    if (level == NULL) {
        return cli_fail(cli, &error);
    }
    const bool is_varied = sim_vary(sim, level, cli->options.text[OPTION_VARY], &error);
    level_release(level);
    if (!is_varied) {
        return cli_misuse(cli, &error);
    }
    if (sim->games > GAME_LIMIT / (sim->entrants.count * sim->variant_count)) {
        game_fail(&error, (struct game_position){0}, "more games in all than the limit of %d",
                  GAME_LIMIT);
        return cli_misuse(cli, &error);
    }
    int status = CLI_SUCCESS;
    for (size_t i = 0; i < sim->variant_count && status == CLI_SUCCESS; i++) {
        status = cli_set_out(cli, sim->variants[i].level, sim->outset, &sim->variants[i].profile);
    }
    return status;
}

static void report(const struct cli *cli, struct sim *sim)
{
    struct buffer text = {0};
    ranking_sort(sim);
    if (cli->options.given[OPTION_JSON]) {
        sim_report_json(sim, &text);
    } else if (sim->row_count == 1 && sim->key == NULL) {
        sim_report(sim, cli_is_ascii(cli), &text);
    } else {
        sim_compare(sim, cli_is_ascii(cli), &text);
    }
    cli_print(cli, &text);
    buffer_free(&text);
}

static void sim_free(struct sim *sim)
{
    for (size_t i = 0; i < sim->row_count; i++) {
        free(sim->rows[i].games);
    }
    for (size_t i = 0; i < sim->variant_count; i++) {
        free(sim->variants[i].value);
        profile_free(&sim->variants[i].profile);
        level_release(sim->variants[i].level);
    }
    free(sim->rows);
    free(sim->variants);
    free(sim->key);
}

int cli_sim(const struct cli *cli)
{
    const struct options *options = &cli->options;
    struct sim sim = {
        .words = options->game,
        .outset = cli_outset(cli),
        .seed = options_seed(options),
        .games = (size_t)options_number(options, OPTION_GAMES, USUAL_GAMES),
    };
    sim.outset.all_open = true;
    int status = prepare(cli, &sim);
    if (status == CLI_SUCCESS) {
        add_rows(&sim);
        status = sim_play(cli, &sim);
    }
    if (status == CLI_SUCCESS) {
        report(cli, &sim);
    }
    sim_free(&sim);
    return status;
}
