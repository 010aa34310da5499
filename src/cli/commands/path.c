/* `troika path MAP SCEN`: the length of the shortest path for each row of a scenario. */
#include "cli/commands/commands.h"
#include "game/units.h"
#include "store/disk/file.h"

enum { PRINT_SIZE = 4096 };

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

static bool print_lengths(const struct cli *cli, const struct units_survey *survey)
{
    struct path_regions *regions = path_regions_create();
    struct path_finder *finder = path_finder_create();
    const struct path_map map = {&survey->field, UNITS_CUBE, regions};
    path_regions_update(regions, &map);
    struct buffer text = {0};
    bool is_heard = true;
    for (size_t i = 0; is_heard && i < survey->query_count; i++) {
        const struct units_query *query = &survey->queries[i];
        buffer_format(&text, "%d\n", path_find(finder, &map, query->start, query->goal, NULL));
        if (text.length >= PRINT_SIZE || i + 1 == survey->query_count) {
            is_heard = cli_print(cli, &text);
        }
    }
    buffer_free(&text);
    path_finder_destroy(finder);
    path_regions_destroy(regions);
    return is_heard;
}

int cli_path(const struct cli *cli)
{
    struct units_survey survey;
    struct game_error error;
    if (!read_survey(cli->options.operands, &survey, &error)) {
        return cli_fail(cli, &error);
    }
    const bool is_printed = print_lengths(cli, &survey);
    units_survey_free(&survey);
    return is_printed ? CLI_SUCCESS : CLI_FAILURE;
}
