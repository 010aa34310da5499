/* Signals, turned into something that poll can wait for. A crash restores the terminal first. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

enum notice {
    NOTICE_STOP,
    NOTICE_HANG_UP,
    NOTICE_SUSPEND,
    NOTICE_CONTINUE,
    NOTICE_RESIZE,
    NOTICE_COUNT
};

/* Installs the handlers. Returns a descriptor that becomes readable with each notice, or -1. */
int signals_open(void);

/* Puts the earlier handlers back. */
void signals_close(void);

/* Empties that descriptor. */
void signals_acknowledge(void);

/* Whether a notice has come since it was last taken. */
bool signals_take(enum notice notice);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void signals_suspend(void);

#endif
