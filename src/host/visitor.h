/* Whoever this process serves. Its working folder is the host's data/. */
#ifndef HOST_VISITOR_H
#define HOST_VISITOR_H

#include "cli/cli.h"
#include "host/config.h"
#include "host/data/intake/courier.h"

#define VISITOR_DIRECTORY "." /* for what host/data calls the host's folder */

struct visitor {
    struct host_config config;
    const char *key;     /* "TYPE KEY" */
    const char *address; /* of the client; in IPv6, of its network */
    struct db *db;
    struct player player; /* its id is 0 until the key has a name */
    struct store *store;  /* it has no files until then */
    struct cli cli;       /* the games and the standard streams, with that store */

    /* NULL until the visitor has settled. */
    struct presence *presence;
    struct courier *courier;

    bool is_scripted; /* its games go on the open boards */
    bool is_deleting; /* the account goes when the visit ends */
};

/* Makes this the visit of a player: the store moves to their folder. */
void visitor_know(struct visitor *visitor, const struct player *player);

/* The same, and shows them and their games to the host. False when their folder is too large. */
bool visitor_settle(struct visitor *visitor, const struct player *player);

/* Ends the visit, once the store's slots are closed. Returns the status to exit with. */
int visitor_leave(struct visitor *visitor, int status);

#endif
