/*
 * A file of the text format that can be edited. An edit changes only the characters that it has
 * to, so comments, order, blank lines, spelling, line ends and the encoding stay as they were.
 *
 * A section is named as for ini_find. An edit that would take the file past a limit fails, and
 * every value stays as it was.
 */
#ifndef GAME_FORMAT_DOCUMENT_H
#define GAME_FORMAT_DOCUMENT_H

#include "game/ini.h"

/* Read `ini` freely. Each edit replaces it, so none of its strings may be an edit's argument. */
struct document {
    struct ini *ini;    /* what the reader makes of `text` */
    struct buffer text; /* the file as UTF-8, with nothing cleaned up */
    const char *utf16;  /* the encoding to write it in, or NULL for UTF-8 */
};

/* Opens whatever ini_parse takes. The bytes need not outlive the call. Leaves `{0}` on an error. */
bool document_open(struct document *document, const char *file, const void *bytes, size_t size,
                   struct game_error *error);

/* Releases it and leaves `{0}`. */
void document_free(struct document *document);

/* Appends the file. Without an edit, these are the bytes that were opened. */
void document_write(const struct document *document, struct buffer *out);

/* Finds a key's value, which is good until the next edit. */
bool document_get(const struct document *document, const char *kind, const char *name,
                  const char *key, struct ini_span *value);

/* Replaces a key's value. A new key follows its section's last; a new section is added. */
bool document_set(struct document *document, const char *kind, const char *name, const char *key,
                  const char *value, struct game_error *error);

/* Removes a key, if it is there. A comment after its value stays, on a line of its own. */
void document_remove(struct document *document, const char *kind, const char *name,
                     const char *key);

/* Turns a key's line into a comment, if it is there. Every other line keeps its number. */
void document_mute(struct document *document, const char *kind, const char *name, const char *key);

/* Adds an empty section at the end of the file, unless it is there. */
bool document_add_section(struct document *document, const char *kind, const char *name,
                          struct game_error *error);

/* Removes a section down to its last line, if it is there. A comment after its header stays. */
void document_remove_section(struct document *document, const char *kind, const char *name);

/* The new rows of a grid. */
struct document_rows {
    const char *const *items; /* NULL leaves an old row as it is, and "" removes it */
    size_t count;
    int32_t shift; /* how many were added above the old first one; below 0, how many went there */
};

/* Replaces the rows of a section, which is added if need be. Every comment stays, by its row. */
bool document_set_rows(struct document *document, const char *kind, const char *name,
                       struct document_rows rows, struct game_error *error);

/* A number to write in place of a span of `ini`. */
struct document_number {
    struct ini_span old;
    int32_t value;
};

/* Writes many in one pass. They are in the order of the file. */
bool document_set_numbers(struct document *document, const struct document_number *numbers,
                          size_t count, struct game_error *error);

/* Adds the sections of another file that this one lacks, at its end. */
bool document_adopt(struct document *document, const char *text, struct game_error *error);

/* Replaces `length` bytes of `text`, from `offset` on. */
bool document_splice(struct document *document, size_t offset, size_t length, const char *text,
                     struct game_error *error);

#endif
