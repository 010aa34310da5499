/* What `troika check` prints about one file. */
#ifndef CLI_COMMANDS_CHECK_REPORT_H
#define CLI_COMMANDS_CHECK_REPORT_H

#include "cli/cli.h"
#include "game/core/check/appraiser.h"

/* Prints it as text or as JSON, and returns whether the file passed. `rules` spell a solution. */
bool check_report(const struct cli *cli, const char *path, const struct game_rules *rules,
                  const struct appraisal *appraisal);

/* Adds the member `solution` to an open object. */
void check_describe_solution(const struct game_rules *rules, const struct answer *answer,
                             struct json *json);

#endif
