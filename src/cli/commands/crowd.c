/* `troika crowd MAP SCEN`: a plan for solid units, played in the sandbox and printed by the tick.
 */
#include "cli/commands/commands.h"
#include "game/session.h"
#include "game/units.h"
#include "store/disk/file.h"
#include "text/translate.h"

#include <inttypes.h>
#include <time.h>

enum { GOALS_OWN, GOALS_ANY };
enum { USED_AS_START = 1, USED_AS_GOAL = 2 };

static const char *const goal_names[] = {[GOALS_OWN] = "own", [GOALS_ANY] = "any", NULL};

/* Why a row's cell rules out any plan, as a format for the row and the cell, or NULL. */
static const char *flaw_of(const struct grid *field, struct grid *uses, struct point cell,
                           uint8_t use)
{
    const bool is_start = use == USED_AS_START;
    if ((grid_get(field, cell) & UNITS_CUBE) != 0) {
        return is_start ? tr("no plan exists: row %d starts in the wall at %d %d")
                        : tr("no plan exists: row %d ends in the wall at %d %d");
    }
    if ((grid_get(uses, cell) & use) != 0) {
        return is_start ? tr("no plan exists: row %d starts at %d %d, as an earlier one does")
                        : tr("no plan exists: row %d ends at %d %d, as an earlier one does");
    }
    uses->cells[grid_index(uses, cell)] |= use;
    return NULL;
}

/* The sandbox would move such units aside, and so plan for another task. */
static bool are_rows_sound(const struct cli *cli, const struct units_survey *survey, int32_t count)
{
    struct grid uses = grid_create(survey->field.width, survey->field.height);
    const char *flaw = NULL;
    for (int32_t i = 0; flaw == NULL && i < 2 * count; i++) {
        const struct units_query *query = &survey->queries[i / 2];
        const struct point cell = i % 2 == 0 ? query->start : query->goal;
        flaw = flaw_of(&survey->field, &uses, cell, i % 2 == 0 ? USED_AS_START : USED_AS_GOAL);
        if (flaw != NULL) {
            cli_note(cli, flaw, i / 2 + 1, cell.x, cell.y);
        }
    }
    grid_free(&uses);
    return flaw == NULL;
}

/* NULL on an error. */
static struct session *open_sandbox(const struct game_import *import, struct game_error *error)
{
    struct buffer text = {0};
    struct level *level = NULL;
    if (units_rules.import(import, &text, error)) {
        const struct game_source source = file_source(import->map.file, &text);
        level = level_parse(&units_rules, "crowd", &source, 1, error);
    }
    buffer_free(&text);
    if (level == NULL) {
        return NULL;
    }
    struct session *session = session_create(level, &(struct session_start){0});
    level_release(level);
    return session;
}

static struct units_summary make_plan(struct session *session, bool are_goals_own)
{
    if (are_goals_own) {
        session_apply(session, &(struct game_command){UNITS_VERB_GOALS});
    }
    session_apply(session, &(struct game_command){UNITS_VERB_SOLID});
    session_apply(session, &(struct game_command){UNITS_VERB_GATHER});
    while (session_settle(session) < GAME_SETTLED) {
    }
    return units_summarize(session_state(session));
}

static bool is_solved(const struct cli *cli, const struct units_summary *plan)
{
    if (plan->assigned < plan->units) {
        cli_note(cli, tr("no plan exists: units that walls cut off from a goal: %d"),
                 plan->units - plan->assigned);
    } else if (plan->impossible > 0) {
        cli_note(cli, "%s", tr("no plan exists: the units cannot get past each other"));
    } else if (plan->given_up > 0) {
        cli_note(cli, "%s", tr("gave up at the limit of work or memory; a plan may still exist"));
    }
    return plan->assigned == plan->units && plan->impossible + plan->given_up == 0;
}

static int print_failure(const struct cli *cli)
{
    fputs("solved=0\nmakespan=0\nsoc=0\nsolution=\n", cli->out);
    return CLI_FAILURE;
}

static int print_plan(const struct cli *cli, struct session *session, struct units_arrivals planned)
{
    struct buffer text = {0};
    bool is_heard = true;
    buffer_format(&text, "solved=1\nmakespan=%d\nsoc=%" PRId64 "\nsolution=\n", planned.last,
                  planned.sum);
    for (int32_t tick = 0; is_heard && tick <= planned.last; tick++) {
        const struct units *units = session_state(session);
        buffer_format(&text, "%d:", tick);
        for (size_t i = 0; i < units_count(units); i++) {
            const struct point cell = units_unit(units, i).cell;
            buffer_format(&text, "(%d,%d),", cell.x, cell.y);
        }
        buffer_add_char(&text, '\n');
        is_heard = cli_print(cli, &text);
        session_apply(session, &(struct game_command){UNITS_VERB_TICK});
    }
    buffer_free(&text);
    return is_heard ? CLI_SUCCESS : CLI_FAILURE;
}

static int plan_and_print(const struct cli *cli, struct session *session, bool are_goals_own)
{
    const clock_t start = clock();
    const struct units_summary plan = make_plan(session, are_goals_own);
    if (cli->options.given[OPTION_STATS]) {
        fprintf(cli->err, "units=%d makespan_bound=%d soc_bound=%" PRId64 " seconds=%.3f\n",
                plan.units, plan.bound.last, plan.bound.sum,
                (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return is_solved(cli, &plan) ? print_plan(cli, session, plan.planned) : print_failure(cli);
}

static int plan_import(const struct cli *cli, struct game_import import, bool are_goals_own)
{
    struct game_error error;
    struct units_survey survey;
    if (!units_survey_read(&import, &survey, &error)) {
        return cli_fail(cli, &error);
    }
    const int64_t rows = (int64_t)survey.query_count;
    const int64_t asked = options_number(&cli->options, OPTION_COUNT, rows);
    if (asked > rows) {
        cli_note(cli, tr("the scenario has fewer rows than that: %d"), (int)rows);
    }
    import.count = (int32_t)(asked < rows ? asked : rows);
    struct session *session = open_sandbox(&import, &error);
    int status = session == NULL ? cli_fail(cli, &error) : CLI_SUCCESS;
    if (session != NULL) {
        status = are_rows_sound(cli, &survey, import.count)
                     ? plan_and_print(cli, session, are_goals_own)
                     : print_failure(cli);
    }
    session_destroy(session);
    units_survey_free(&survey);
    return status;
}

int cli_crowd(const struct cli *cli)
{
    const char *const *files = cli->options.operands;
    const char *named = cli->options.text[OPTION_GOALS];
    struct game_error error;
    int32_t goals = GOALS_OWN;
    if (named != NULL && !ini_choice(ini_span_of(named), "--goals", goal_names, &goals, &error)) {
        return cli_misuse(cli, &error);
    }
    struct buffer map = {0};
    struct buffer scenario = {0};
    int status = CLI_FAILURE;
    if (file_read(files[0], &map, &error) && file_read(files[1], &scenario, &error)) {
        const struct game_import import = {file_source(files[0], &map),
                                           file_source(files[1], &scenario)};
        status = plan_import(cli, import, goals == GOALS_OWN);
    } else {
        cli_fail(cli, &error);
    }
    buffer_free(&map);
    buffer_free(&scenario);
    return status;
}
