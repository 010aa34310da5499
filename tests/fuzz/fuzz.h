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

/* Whether libFuzzer is past the seeds. */
extern bool fuzz_has_mutated;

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

/* For choosing among inputs, alike on every run. */
uint64_t fuzz_hash(const void *bytes, size_t size);

bool fuzz_is_same(const struct buffer *one, const struct buffer *other);

/* Replaces `line` with the next one of the input, which loses it. False when none is left. */
bool fuzz_take_line(struct game_source *input, struct buffer *line);

/*
 * Takes a first line "GAME LEVEL" off the input and returns that built-in level, which is kept for
 * good; NULL when it names none.
 */
struct level *fuzz_take_level(struct game_source *input, const struct game_words **words);

uint64_t fuzz_digest(const struct session *session);

/* Saves a session's state without its level, and requires that it loads. The caller destroys it. */
void *fuzz_reload_state(const struct session *session);

/* Describes a session in JSON and in words, and requires that its save loads. */
void fuzz_examine(const struct game_words *words, struct session *session);

/* Plays some legal moves, each of which must be accepted, and tells their events. */
void fuzz_play(const struct game_words *words, struct session *session, int32_t moves);

/* Makes a folder of this process's own, on first use. It is removed at exit. */
const char *fuzz_scratch(void);

/* Removes a folder in there, with all that it holds. */
void fuzz_remove(const char *folder);

/* The targets, each in the file of its name. */
void fuzz_text(const struct game_source *input);
void fuzz_level(const struct game_source *input);
void fuzz_triggers(const struct game_source *input);
void fuzz_journal(const struct game_source *input);
void fuzz_tar(const struct game_source *input);
void fuzz_visitor(const struct game_source *input);
void fuzz_save(const struct game_source *input);
void fuzz_replay(const struct game_source *input);
void fuzz_commands(const struct game_source *input);
void fuzz_code(const struct game_source *input);
void fuzz_map(const struct game_source *input);
void fuzz_terminal(const struct game_source *input);

#endif
