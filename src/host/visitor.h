/* Whoever this process serves. Its working folder is the host's data/. */
#ifndef HOST_VISITOR_H
#define HOST_VISITOR_H

#include "cli/cli.h"
#include "host/config.h"

struct database;

struct visitor {
    struct host_config config;
    const char *key;     /* "TYPE KEY" */
    const char *address; /* of the client */
    struct database *db;
    int64_t player;      /* 0 until the key has a name */
    struct store *store; /* it has no files until then */
    struct cli cli;      /* the games and the standard streams, with that store */
};

/* Makes this the visit of a player: the store moves to their folder. */
void visitor_settle(struct visitor *visitor, int64_t player);

#endif
