/* A bot that is a program of its own, and speaks the line protocol. One process plays one game. */
#ifndef CLI_BOTS_OUTSIDE_H
#define CLI_BOTS_OUTSIDE_H

#include "game/core/seat.h"

struct outside {
    const char *command; /* for the shell */
    int errors;          /* a descriptor for its standard error; -1 keeps that for a failure */
    int64_t patience;    /* milliseconds */
};

/* Seats it. The process starts when it is first asked for a move. */
struct seat outside_seat(struct outside outside);

#endif
