/* Hearing of every change to a session, whoever makes it. A journal is written from this. */
#ifndef GAME_CORE_SESSION_LISTENER_H
#define GAME_CORE_SESSION_LISTENER_H

#include "game/session.h"

#define SESSION_UNDO_LINE "undo"

struct session_listener {
    /* Called after each accepted command or undo, which `line` spells as the protocol does. */
    void (*hear)(void *context, const struct session *session, const char *line);
    void *context;
};

/* Replaces the session's one listener. `{0}` is none. */
void session_listen(struct session *session, struct session_listener listener);

#endif
