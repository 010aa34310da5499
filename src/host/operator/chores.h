/* What an operator does to a host, whether or not it is running. */
#ifndef HOST_OPERATOR_CHORES_H
#define HOST_OPERATOR_CHORES_H

#include "cli/cli.h"
#include "host/data/db/db.h"
#include "host/request.h"

/*
 * In the host's data/: opens the database and enters the results that wait, or warns that it could
 * not. NULL on an error.
 */
struct db *chore_catch_up(const struct cli *cli, struct game_error *error);

/* Each does what `troika-host NAME` does, and returns the exit status. */
int chore_status(const struct cli *cli, const struct request *request);
int chore_ban(const struct cli *cli, const struct request *request);
int chore_unban(const struct cli *cli, const struct request *request);
int chore_remove_level(const struct cli *cli, const struct request *request);
int chore_backup(const struct cli *cli, const struct request *request);
int chore_xlog(const struct cli *cli, const struct request *request);

#endif
