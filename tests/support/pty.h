/*
 * A real program on a pseudo-terminal, with an emulator at the other end. Nothing here needs
 * cmocka, so benchmarks use it too; tests/term/player.h has the forms that fail a test.
 */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "support/emulator.h"
#include "support/relay.h"

#include <sys/types.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND, PTY_PATIENCE = 20 * SECOND };

/* A list of strings that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Zeros give an 80x24 xterm-256color in C.UTF-8 that answers at once. */
struct pty_setup {
    int32_t width;
    int32_t height;
    const char *const *environment; /* NAME=VALUE sets and NAME removes */
    const char *directory;
    bool mute;            /* position requests go unanswered */
    bool wide_symbols;    /* see struct emulator */
    bool slow;            /* 64 kbit/s and a round trip of 200 ms */
    bool deaf_to_hang_up; /* SIGHUP is blocked, so only the descriptor tells */
};

struct pty {
    pid_t pid;
    int master; /* -1 once hung up */
    bool mute;
    bool silent; /* nobody has the other end open any more */
    bool ended;
    int status; /* as from waitpid, once ended */
    int64_t started;
    int64_t last_output;
    struct relay output; /* its `bytes` are everything that the program has written */
    struct relay input;
    struct emulator screen;
};

/* Microseconds on a steady clock. */
int64_t pty_now(void);

/* Starts a program as a session of its own. Aborts if the system has no pty to give. */
struct pty *pty_start(const char *const *arguments, struct pty_setup setup);

/* Watches a copy of some real terminal's output. Takes the descriptor, and never writes to it. */
struct pty *pty_watch(int descriptor, int32_t width, int32_t height);

/* Kills the program if it still runs, and releases everything. */
void pty_close(struct pty *pty);

/* Carries bytes both ways until some output has been shown (true) or the deadline has passed. */
bool pty_pump(struct pty *pty, int64_t deadline);

/* Carries bytes for this long. */
void pty_pass(struct pty *pty, int64_t duration);

/* Carries bytes until there has been no output for `quiet`. False if that never happens. */
bool pty_settle(struct pty *pty, int64_t quiet);

/* Waits until the screen shows, or no longer shows, a text. */
bool pty_wait_for(struct pty *pty, const char *text, bool shown);

/* Waits for the program to end and for the last of its output. */
bool pty_wait_for_end(struct pty *pty);

/* Types bytes, in one write when they fit. */
void pty_send(struct pty *pty, const char *bytes);

/* Appends the SGR press and release of a button: 0 for the left, 2 for the right. */
void pty_add_click(struct buffer *out, int32_t button, struct point at);

/* Sends them. */
void pty_click(struct pty *pty, int32_t button, struct point at);

/* Changes the window's size. */
void pty_resize(struct pty *pty, int32_t width, int32_t height);

/* Drops the line. */
void pty_hang_up(struct pty *pty);

/* A number from Linux's /proc/PID/status, such as "VmHWM:", or -1. */
int64_t pty_statistic(const struct pty *pty, const char *name);

#endif
