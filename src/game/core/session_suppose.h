/* A game that is only thought of, for code that reads sessions. */
#ifndef GAME_CORE_SESSION_SUPPOSE_H
#define GAME_CORE_SESSION_SUPPOSE_H

#include "game/session.h"

/*
 * A session with the level and origin of `model`, which keeps no moves and has no listener. It
 * takes over a state, and the events that led to it.
 */
struct session *session_suppose(const struct session *model, void *state,
                                struct game_events events);

#endif
