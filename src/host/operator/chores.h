/* What an operator does to a host, whether or not it is running. */
#ifndef HOST_OPERATOR_CHORES_H
#define HOST_OPERATOR_CHORES_H

#include "cli/cli.h"
#include "host/request.h"

/* Each does what `troika-host NAME` does, and returns the exit status. */
int chore_status(const struct cli *cli, const struct request *request);
int chore_ban(const struct cli *cli, const struct request *request);
int chore_unban(const struct cli *cli, const struct request *request);
int chore_remove_level(const struct cli *cli, const struct request *request);
int chore_backup(const struct cli *cli, const struct request *request);
int chore_xlog(const struct cli *cli, const struct request *request);

#endif
