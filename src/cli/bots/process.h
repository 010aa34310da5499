/*
 * The only place where the program starts another. Nothing but the command line may lead here:
 * a command never comes from a file, a code or a screen.
 */
#ifndef CLI_BOTS_PROCESS_H
#define CLI_BOTS_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* Its descriptors never block, and are -1 once closed. */
struct process {
    int input; /* writing to it raises no SIGPIPE, whatever became of the reader */
    int output;
    int errors;   /* -1 when they go elsewhere */
    int reader;   /* our copy of the other end of `input` */
    int lifeline; /* the warden kills the whole group when this closes, however we end */
    pid_t warden;
    pid_t command; /* 0 once it has ended */
    int status;    /* then, as from waitpid */
};

/*
 * Runs a shell command in a process group of its own. Its standard error is the descriptor
 * `errors`, or a pipe for -1. False, with errno set, when the system refuses.
 */
bool process_start(struct process *process, const char *command, int errors);

/* Whether the command itself has ended. */
bool process_has_ended(struct process *process);

/* Closes one of its descriptors, unless it is closed. */
void process_close(int *descriptor);

/* Kills it with all that it started. */
void process_stop(struct process *process);

#endif
