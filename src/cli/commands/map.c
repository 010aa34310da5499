/* `troika map`: Hexed's floors, as a run would meet them. */
#include "cli/commands/commands.h"

#include "cli/commands/map_legend.h"
#include "game/hexed.h"
#include "game/hexed_floor.h"
#include "text/translate.h"

static const char *const stage_titles[HEXED_STAGE_COUNT] = {
    GAME_TEXT("Stage 1: the entry and the exit"),
    GAME_TEXT("Stage 2: a path between them (*), with branches and loops (.)"),
    GAME_TEXT("Stage 3: the blocks filled"),
};

/* Two columns a cell, as on the screen, in a form that a level's [map] can hold. */
static void add_stage(struct buffer *text, const struct hexed_floor *floor, enum hexed_stage stage)
{
    struct grid picture = hexed_floor_draw(floor, stage);
    for (size_t i = 0; i < grid_size(&picture); i++) {
        buffer_add_char(text, (char)picture.cells[i]);
        buffer_add_char(text, grid_point(&picture, i).x == picture.width - 1 ? '\n' : ' ');
    }
    buffer_add_char(text, '\n');
    grid_free(&picture);
}

static void add_picture(struct buffer *text, const struct hexed_floor *floor, bool stages)
{
    const char *name = hexed_floor_name(floor);
    if (name[0] != '\0') {
        buffer_format(text, ": %s", tr(name));
    }
    buffer_add_char(text, '\n');
    for (enum hexed_stage stage = stages ? 0 : HEXED_STAGE_FULL; stage < HEXED_STAGE_COUNT;
         stage++) {
        if (stages) {
            buffer_format(text, "%s\n", tr(stage_titles[stage]));
        }
        add_stage(text, floor, stage);
    }
    map_legend_add(text, floor);
}

static void add_json(struct buffer *text, const struct hexed_floor *floor, bool stages)
{
    struct json json = {.out = text};
    json_begin_object(&json, NULL);
    hexed_floor_describe(floor, &json);
    if (stages) {
        hexed_floor_describe_stages(floor, &json);
    }
    json_end_object(&json);
    buffer_add_char(text, '\n');
}

static int print_floors(const struct cli *cli, const struct level *level, struct buffer *text)
{
    const struct options *options = &cli->options;
    const char *region = options->text[OPTION_REGION];
    const int32_t number =
        (int32_t)options_number(options, OPTION_FLOOR, hexed_floor_first(level, region));
    const int32_t side = (int32_t)options_number(options, OPTION_SIZE, 0);
    uint32_t seed = options_seed_for(options, level);
    for (int64_t left = options_number(options, OPTION_COUNT, 1); left > 0; left--, seed++) {
        struct game_error error;
        struct hexed_floor *floor =
            hexed_floor_create_in(level, region, seed, number, side, &error);
        if (floor == NULL) {
            return error.fault == GAME_FAULT_MISSING ? cli_fail(cli, &error)
                                                     : cli_misuse(cli, &error);
        }
        if (options->given[OPTION_JSON]) {
            add_json(text, floor, options->given[OPTION_STAGES]);
        } else {
            buffer_format(text, tr("Seed %u, floor %d"), seed, number);
            add_picture(text, floor, options->given[OPTION_STAGES]);
        }
        hexed_floor_destroy(floor);
        if (!cli_print(cli, text)) {
            return CLI_FAILURE;
        }
    }
    return CLI_SUCCESS;
}

int cli_map(const struct cli *cli)
{
    struct game_error error;
    struct level *level = cli_level(cli, &hexed_rules, &error);
    if (level == NULL) {
        return cli_fail(cli, &error);
    }
    struct buffer text = {0};
    const int status = print_floors(cli, level, &text);
    buffer_free(&text);
    level_release(level);
    return status;
}
