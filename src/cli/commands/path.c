/* `troika path MAP SCEN`: the length of a path for each row of a scenario. */
#include "cli/commands/commands.h"
#include "game/search/methods/explorer.h"
#include "game/units.h"
#include "store/disk/file.h"
#include "text/translate.h"

#include <inttypes.h>
#include <time.h>

enum { PRINT_SIZE = 4096, MILLION = 1000000 };

/* The rows go to a method of the table, or with no `explorer` to the game's own fast search. */
struct run {
    struct expedition plan;
    struct explorer *explorer;
    struct path_map map;
    struct path_finder *finder;
    size_t found;
    int64_t visited;
    int64_t scanned;
};

static bool read_survey(const char *const *files, struct units_survey *survey,
                        struct game_error *error)
{
    struct buffer map = {0};
    struct buffer scenario = {0};
    bool is_read = file_read(files[0], &map, error) && file_read(files[1], &scenario, error);
    if (is_read) {
        const struct game_import import = {file_source(files[0], &map),
                                           file_source(files[1], &scenario)};
        is_read = units_survey_read(&import, survey, error);
    }
    buffer_free(&map);
    buffer_free(&scenario);
    return is_read;
}

static bool read_tactic(const struct options *options, struct tactic *tactic,
                        struct game_error *error)
{
    const char *method = options->text[OPTION_METHOD];
    const char *heuristic = options->text[OPTION_HEURISTIC];
    const char *methods[METHOD_COUNT + 1];
    const char *heuristics[HEURISTIC_COUNT + 1];
    method_list_names(methods);
    heuristic_list_names(heuristics);
    int32_t way = heuristic == NULL ? METHOD_JUMP_POINTS : METHOD_A_STAR;
    int32_t guess = HEURISTIC_AUTO;
    if ((method != NULL && !ini_choice(ini_span_of(method), "--method", methods, &way, error)) ||
        (heuristic != NULL &&
         !ini_choice(ini_span_of(heuristic), "--heuristic", heuristics, &guess, error))) {
        return false;
    }
    *tactic = (struct tactic){(enum method_id)way, (enum heuristic_id)guess, WEIGHT_USUAL};
    return heuristic == NULL || method_table[way].uses_h ||
           game_fail(error, (struct game_position){0}, "--%s does not go with %s", "heuristic",
                     methods[way]);
}

static int64_t find_cost(struct run *run, struct units_query query)
{
    if (run->explorer == NULL) {
        const int32_t length = path_find(run->finder, &run->map, query.start, query.goal, NULL);
        return length == PATH_NONE ? COST_NONE : length * COST_STRAIGHT;
    }
    run->plan.start = query.start;
    run->plan.goal = query.goal;
    explorer_begin(run->explorer, &run->plan);
    explorer_run(run->explorer, INT64_MAX);
    const struct search_result result = explorer_result(run->explorer);
    run->visited += result.steps;
    run->scanned += result.scanned;
    return result.cost;
}

static void add_length(struct run *run, struct units_query query, struct buffer *text)
{
    const int64_t cost = find_cost(run, query);
    run->found += cost != COST_NONE;
    if (cost == COST_NONE) {
        buffer_add(text, "-1\n");
    } else if (run->plan.terrain.diagonals) {
        const int64_t length = cost_scaled(cost, MILLION);
        buffer_format(text, "%" PRId64 ".%06" PRId64 "\n", length / MILLION, length % MILLION);
    } else {
        buffer_format(text, "%" PRId64 "\n", cost / COST_STRAIGHT);
    }
}

static bool print_lengths(const struct cli *cli, const struct units_survey *survey, struct run *run)
{
    struct buffer text = {0};
    bool is_heard = true;
    for (size_t i = 0; is_heard && i < survey->query_count; i++) {
        add_length(run, survey->queries[i], &text);
        if (text.length >= PRINT_SIZE || i + 1 == survey->query_count) {
            is_heard = cli_print(cli, &text);
        }
    }
    buffer_free(&text);
    return is_heard;
}

/* For scripts, so it is not translated. The fast search visits runs of cells, which don't compare.
 */
static void print_stats(const struct cli *cli, const struct run *run, size_t rows, clock_t spent)
{
    fprintf(cli->err, "method=%s rows=%zu found=%zu",
            run->explorer == NULL ? "default" : method_table[run->plan.tactic.method].name, rows,
            run->found);
    if (run->explorer != NULL) {
        fprintf(cli->err, " visited=%" PRId64 " scanned=%" PRId64, run->visited, run->scanned);
    }
    fprintf(cli->err, " seconds=%.3f\n", (double)spent / CLOCKS_PER_SEC);
}

static bool answer(const struct cli *cli, const struct units_survey *survey, struct tactic tactic)
{
    const bool *given = cli->options.given;
    const clock_t began = clock();
    struct path_regions *regions = path_regions_create();
    struct run run = {.plan = {{survey->field, {1}, given[OPTION_OCTILE]}, tactic},
                      .map = {&survey->field, UNITS_CUBE, regions},
                      .finder = path_finder_create()};
    if (given[OPTION_METHOD] || given[OPTION_HEURISTIC] || given[OPTION_OCTILE]) {
        run.explorer = explorer_create();
    } else {
        path_regions_update(regions, &run.map);
    }
    const bool is_printed = print_lengths(cli, survey, &run);
    if (given[OPTION_STATS]) {
        print_stats(cli, &run, survey->query_count, clock() - began);
    }
    explorer_destroy(run.explorer);
    path_finder_destroy(run.finder);
    path_regions_destroy(regions);
    return is_printed;
}

int cli_path(const struct cli *cli)
{
    struct tactic tactic;
    struct units_survey survey;
    struct game_error error;
    if (!read_tactic(&cli->options, &tactic, &error)) {
        return cli_misuse(cli, &error);
    }
    if (!read_survey(cli->options.operands, &survey, &error)) {
        return cli_fail(cli, &error);
    }
    const char *flaw = tactic_flaw(tactic, cli->options.given[OPTION_OCTILE], false);
    if (flaw != NULL) {
        cli_note(cli, tr("%s %s, so its paths may not be the shortest"),
                 method_table[tactic.method].name, tr(flaw));
    }
    const bool is_printed = answer(cli, &survey, tactic);
    units_survey_free(&survey);
    return is_printed ? CLI_SUCCESS : CLI_FAILURE;
}
