/*
 * GAME.inheritance: what runs have left, and the runs that have been credited to it. The two are
 * one file, so that no crash can part a reward from the note that it was paid.
 */
#ifndef STORE_GAMES_INHERITANCE_H
#define STORE_GAMES_INHERITANCE_H

#include "game/session.h"

enum { INHERITANCE_RUN_LIMIT = 64 };

/* `{0}` is a fresh one. */
struct inheritance {
    struct profile profile;
    uint64_t runs[INHERITANCE_RUN_LIMIT]; /* the last ones, oldest first */
    size_t run_count;
};

/* Adds what an ended or abandoned game leaves. False for a daily, or one credited already. */
bool inheritance_credit(struct inheritance *inheritance, const struct session *session);

/* Reads a file into `{0}`, which stays so on an error. */
bool inheritance_parse(const struct game_source *source, struct inheritance *inheritance,
                       struct game_error *error);

/* Writes that file into an empty buffer. */
void inheritance_write(const struct inheritance *inheritance, struct buffer *out);

/* Releases it and leaves `{0}`. */
void inheritance_free(struct inheritance *inheritance);

#endif
