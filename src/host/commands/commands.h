/* All that a visitor can ask for. */
#ifndef HOST_COMMANDS_COMMANDS_H
#define HOST_COMMANDS_COMMANDS_H

#include "host/visitor.h"

/* Does what the words say, if it is on the list. They end with NULL. Returns the exit status. */
int commands_run(struct visitor *visitor, const char *const *words);

#endif
