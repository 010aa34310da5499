/* One visit, from the door to the end. */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include "cli/cli.h"
#include "host/request.h"

/*
 * Serves the visitor whom sshd has let in, or with --key one at this terminal, whose command is the
 * request's operands. Returns the exit status.
 */
int visit_run(const struct cli *cli, const struct request *request);

#endif
