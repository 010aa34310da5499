/* The corpus of each release, unpacked into the sandbox. */
#ifndef FROZEN_CORPUS_H
#define FROZEN_CORPUS_H

#include "frozen/witness.h"

/* A file of the corpus. `name` is its path without any suffix, which the files of a game share. */
struct corpus_file {
    const struct game_rules *rules;
    const char *name;
    struct game_source source;
    struct vocabulary *names;
};

/* Calls `visit` with each file that matches a pattern, and requires at least `fewest` of them. */
void corpus_visit(const char *pattern, size_t fewest,
                  void (*visit)(const struct corpus_file *file));

/* Replaces `text` with another file of the same game, and returns it as a source. */
struct game_source corpus_read(const struct corpus_file *file, const char *suffix,
                               struct buffer *text);

/* Loads a save, which must open. */
struct session *corpus_load(const struct game_rules *rules, struct game_source save);

/* Whether a built-in level has been changed on purpose since the release that a file is from. */
bool corpus_predates(const struct corpus_file *file, const char *level_id);

#endif
