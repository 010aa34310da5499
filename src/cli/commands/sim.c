/* troika sim: a bot plays seeds N, N+1, ... with no inheritance. */
#include "cli/commands/sim.h"

#include "cli/commands/chart.h"
#include "cli/commands/commands.h"
#include "cli/lines/channel.h"
#include "game/bot.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_MS = 100, PROGRESS_COLUMNS = 20, PROGRESS_LINE = 39 };

static void add_loss(struct sim *sim, const struct game_status *status)
{
    const char *cause = status->cause == NULL ? "" : status->cause;
    size_t place = 0;
    while (place < sim->loss_count && strcmp(sim->losses[place].cause, cause) != 0) {
        place++;
    }
    if (place == sim->loss_count) {
        sim->losses =
            memory_reserve(sim->losses, &sim->loss_capacity, place + 1, sizeof *sim->losses);
        sim->losses[sim->loss_count++] = (struct sim_loss){cause};
    }
    struct sim_loss *loss = &sim->losses[place];
    loss->reached =
        memory_reserve(loss->reached, &loss->capacity, (size_t)loss->count + 1, sizeof(int64_t));
    loss->reached[loss->count++] = status->reached;
}

static void show_progress(const struct cli *cli, size_t done, size_t games)
{
    struct buffer line = {0};
    chart_bar(&line, (int64_t)done, (int64_t)games, PROGRESS_COLUMNS, cli_is_ascii(cli));
    fprintf(cli->err, "\r[%s] %zu/%zu", line.bytes, done, games);
    fflush(cli->err);
    buffer_free(&line);
}

static void play_games(const struct cli *cli, struct sim *sim)
{
    const bool is_watched = isatty(fileno(cli->err));
    const int64_t start = channel_now();
    int64_t next_report = start;
    for (size_t i = 0; i < sim->games; i++) {
        if (is_watched && channel_now() >= next_report) {
            show_progress(cli, i, sim->games);
            next_report = channel_now() + PROGRESS_MS;
        }
        const struct bot_result result =
            bot_play(sim->level, sim->bot, sim->seed + (uint32_t)i, &sim->profile);
        sim->results[i] = result.status.reached;
        sim->moves += result.moves;
        sim->wins += result.status.won;
        sim->stopped += !result.status.over;
        if (result.status.over && !result.status.won) {
            add_loss(sim, &result.status);
        }
    }
    sim->milliseconds = channel_now() - start;
    if (is_watched) {
        fprintf(cli->err, "\r%*s\r", PROGRESS_LINE + 1, "");
    }
}

static int fail_bot(const struct cli *cli, const struct game_rules *rules)
{
    struct buffer known = {0};
    for (const struct game_bot *bot = rules->bots; bot != NULL && bot->name != NULL; bot++) {
        buffer_format(&known, known.length == 0 ? "%s" : ", %s", bot->name);
    }
    struct game_error error;
    if (known.length == 0) {
        game_fail(&error, (struct game_position){0}, "%s has no bots", rules->name);
    } else {
        game_fail(&error, (struct game_position){0}, "'%s' is not one of: %s",
                  cli->options.text[OPTION_BOT], known.bytes);
    }
    buffer_free(&known);
    return cli_misuse(cli, &error);
}

static void sim_free(struct sim *sim)
{
    for (size_t i = 0; i < sim->loss_count; i++) {
        free(sim->losses[i].reached);
    }
    free(sim->losses);
    free(sim->results);
    profile_free(&sim->profile);
    level_release(sim->level);
}

int cli_sim(const struct cli *cli)
{
    const struct options *options = &cli->options;
    struct sim sim = {
        .words = options->game,
        .bot = bot_find(options->game->rules, options->text[OPTION_BOT]),
        .outset = cli_outset(cli),
        .seed = options_seed(options),
        .games = (size_t)options->number[OPTION_GAMES],
    };
    if (sim.bot == NULL) {
        return fail_bot(cli, sim.words->rules);
    }
    struct game_error error;
    sim.level = cli_level(cli, sim.words->rules, &error);
    if (sim.level == NULL) {
        return cli_fail(cli, &error);
    }
    sim.outset.all_open = true;
    const int status = cli_set_out(cli, sim.level, sim.outset, &sim.profile);
    if (status != CLI_SUCCESS) {
        sim_free(&sim);
        return status;
    }
    sim.results = memory_allocate(sim.games, sizeof *sim.results);
    play_games(cli, &sim);

    struct buffer text = {0};
    if (options->given[OPTION_JSON]) {
        sim_report_json(&sim, &text);
    } else {
        sim_report(&sim, cli_is_ascii(cli), &text);
    }
    cli_print(cli, &text);
    buffer_free(&text);
    sim_free(&sim);
    return CLI_SUCCESS;
}
