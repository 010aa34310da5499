/* A visit on a terminal. */
#ifndef HOST_SCENES_LOBBY_H
#define HOST_SCENES_LOBBY_H

#include "host/visitor.h"
#include "ui/app.h"

/* Shows the lobby, after asking a new key for its name. Returns as term_run does. */
const char *lobby_run(struct visitor *visitor, const struct app_options *options);

#endif
