/* From nothing to a running host. */
#ifndef HOST_OPERATOR_SERVE_H
#define HOST_OPERATOR_SERVE_H

#include "cli/cli.h"
#include "host/request.h"

/* Runs the host until a signal stops it, and then ends every visit. Returns the exit status. */
int serve_run(const struct cli *cli, const struct request *request);

#endif
