/* The one list of games, and what else troika and troika-host both begin with. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "cli/cli.h"
#include "ui/screen.h"

/* Ends with NULL. */
extern const struct game_screen *const program_screens[];

/* Makes the process fit to run. Returns a command line on the standard streams and the terminal. */
struct cli program_start(void);

#endif
