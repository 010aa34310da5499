/*
 * A fuzz target hands any bytes to one of our parsers, uses what comes back, and aborts when a
 * promise is broken. They are plain functions, so `make check` can run old finds without libFuzzer.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "text/words.h"

enum { FUZZ_GAME_COUNT = 3 };

struct fuzz_target {
    const char *name;
    void (*run)(const struct game_source *input);
};

/* Ends with `{0}`. */
extern const struct fuzz_target fuzz_targets[];

/* Ends with NULL. */
extern const struct game_words *const fuzz_games[FUZZ_GAME_COUNT + 1];

/* Aborts, naming the promise, unless it is kept. */
void fuzz_require(bool is_kept, const char *promise);

/* The same for a result that must not be NULL, showing the error. */
void fuzz_require_result(const void *result, const char *promise, const struct game_error *error);

/* Requires text that a terminal will show and not obey. */
void fuzz_require_harmless(const struct buffer *text);

/* Requires an error that says something, harmlessly. */
void fuzz_refused(const struct game_error *error);

/* The game that a file is for, or NULL. */
const struct game_words *fuzz_identify(const struct game_source *input);

/* A copy of the input that ends with a good checksum. The caller frees it. */
struct buffer fuzz_seal(const struct game_source *input);

/*
 * Takes a first line "GAME LEVEL" off the input and returns that built-in level, which is kept for
 * good; NULL when it names none.
 */
struct level *fuzz_take_level(struct game_source *input, const struct game_words **words);

/* Describes a session in JSON and in words, and requires that its save loads. */
void fuzz_examine(const struct game_words *words, struct session *session);

/* Plays some legal moves, each of which must be accepted, and tells their events. */
void fuzz_play(const struct game_words *words, struct session *session, int32_t moves);

/* The targets, each in the file of its name. */
void fuzz_text(const struct game_source *input);
void fuzz_level(const struct game_source *input);
void fuzz_save(const struct game_source *input);
void fuzz_replay(const struct game_source *input);
void fuzz_commands(const struct game_source *input);
void fuzz_code(const struct game_source *input);
void fuzz_map(const struct game_source *input);
void fuzz_terminal(const struct game_source *input);

#endif
