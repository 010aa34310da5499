/* Errors are values: what went wrong, where, and in a form that can be translated. */
#ifndef GAME_ERROR_H
#define GAME_ERROR_H

#include <stdbool.h>
#include <stdint.h>

/* Marks a string for the translators. libgame itself only ever speaks English. */
#define GAME_TEXT(text) text

/* Lets the compiler check the arguments of a function that formats like printf. */
#ifdef __GNUC__
#define GAME_PRINTF(format_at, first) __attribute__((format(printf, format_at, first)))
#else
#define GAME_PRINTF(format_at, first)
#endif

enum {
    GAME_ERROR_FILE_SIZE = 1024,
    GAME_ERROR_CAUSE_SIZE = 768,
    GAME_ERROR_ARGUMENTS = 6,
    GAME_ERROR_ARGUMENT_SIZE = 200,
};

/* A place in a text file. Lines and columns count characters from 1; 0 means "all of it". */
struct game_position {
    const char *file; /* borrowed; NULL when the text came from no file */
    int32_t line;
    int32_t column;
};

/* What a caller can do about an error. */
enum game_fault {
    GAME_FAULT_INVALID, /* somebody wrote it wrong */
    GAME_FAULT_MISSING, /* there is no such thing */
    GAME_FAULT_DAMAGED, /* a stored file is not as it was written */
    GAME_FAULT_TOO_NEW, /* a stored file comes from a later version */
    GAME_FAULT_SYSTEM,  /* the operating system said no */
};

struct game_error {
    enum game_fault fault;
    char file[GAME_ERROR_FILE_SIZE];
    int32_t line;
    int32_t column;
    char cause[GAME_ERROR_CAUSE_SIZE]; /* in English */
    const char *format;                /* `cause` before its arguments went in */
    char arguments[GAME_ERROR_ARGUMENTS][GAME_ERROR_ARGUMENT_SIZE];
};

/*
 * Fills `error` with a GAME_FAULT_INVALID and returns false, for `return game_fail(...)`.
 * `format` must outlive the error. It may use %s, %.*s, %c, %d, %u, %ld, %lld, %zu and %%.
 */
bool game_fail(struct game_error *error, struct game_position at, const char *format, ...)
    GAME_PRINTF(3, 4);

/* Writes `format`, a translation of the error's own, into `cause` with the error's arguments. */
void game_error_reword(const struct game_error *error, const char *format,
                       char cause[GAME_ERROR_CAUSE_SIZE]);

#endif
