/*
 * The journal holds the commands played since a save was written, a line each:
 *
 *     after 8605a18f4824761e = 5c0e11d2
 *     move up = 9f4b8ed2
 *
 * The first line names that save by its checksum, so a journal that a crash left beside a later
 * save is known and ignored. Each line ends with a hash of all lines so far.
 */
#ifndef STORE_GAMES_JOURNAL_H
#define STORE_GAMES_JOURNAL_H

#include "game/session.h"

/* What is added to the path of a save for that of its journal. */
#define JOURNAL_SUFFIX ".journal"

struct journal_writer {
    struct buffer text; /* not yet taken away to be written */
    uint64_t hash;
};

/* Replaces the text with the start of a journal that follows this save. */
void journal_begin(struct journal_writer *writer, const struct buffer *save);

/* Appends a command's line. */
void journal_add(struct journal_writer *writer, const char *command);

/* `{0}` stands before the first byte. */
struct journal_reader {
    size_t place;
    uint64_t hash;
    char command[COMMAND_TEXT_SIZE]; /* the last one read */
};

enum journal_step {
    JOURNAL_LINE,
    JOURNAL_END, /* also at a torn last line, which is read again once the file has grown */
    JOURNAL_UNREADABLE,
};

/* Reads the first line. JOURNAL_END also when the journal follows another save than this one. */
enum journal_step journal_open(struct journal_reader *reader, const struct game_source *journal,
                               const struct buffer *save, struct game_error *error);

/* After that, plays the next line in the session of that save. */
enum journal_step journal_play(struct journal_reader *reader, const struct game_source *journal,
                               struct session *session, struct game_error *error);

/* Whether a journal is as it was written, whichever save it follows. */
bool journal_check(const struct game_source *journal, struct game_error *error);

#endif
