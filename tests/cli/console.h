/* The command line, run inside the test on the toy game and the three real ones. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/cli.h"

/* What a run left. Valid until the next. */
struct console {
    int status;
    const char *out;
    const char *err;
};

/* Runs a command line with this input. Spaces part its words, and `@` stands for the sandbox. */
struct console console_run(const char *line, const char *input);

/* The same for input that is not text. */
struct console console_run_bytes(const char *line, const void *input, size_t size);

/* The same, requiring status 0. Returns the output. */
const char *console_ok(const char *line, const char *input);

/* Requires a status, no output, and a part of the error. */
void console_fails(const char *line, int status, const char *part);

/* How often a part stands in a text. */
size_t console_count(const char *text, const char *part);

/* The `state` of the last line of JSON. */
const char *console_last_state(const char *out);

#endif
