/* troika-host's command line. */
#ifndef HOST_OPERATOR_OPERATOR_H
#define HOST_OPERATOR_OPERATOR_H

#include "cli/cli.h"

/* Does what the words after the program's name say. They end with NULL. Returns the exit status. */
int operator_run(const struct cli *cli, const char *const *words);

#endif
