/* The lobby and the games: troika's own command line, less all that reaches the machine. */
#ifndef HOST_COMMANDS_PLAY_H
#define HOST_COMMANDS_PLAY_H

#include "host/visitor.h"

enum play_wish { PLAY_UNWANTED, PLAY_WANTED, PLAY_MISTAKEN };

/* Whether the words ask for a game, or at a terminal for nothing else. Keeps them in its `cli`. */
enum play_wish play_hear(struct visitor *visitor, const char *const *words,
                         struct game_error *error);

/* Plays what they asked for. Returns the exit status. */
int play_run(struct visitor *visitor);

#endif
