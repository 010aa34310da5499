/*
 * The one way to store a list: a section whose first line names the columns, then a row an item.
 *
 *     [walkers]
 *     columns = id x y errand
 *     1 3 3 wander
 *
 * A cell is one word, so a text spells its spaces and marks as `%20`, and nothing as `%`.
 */
#ifndef GAME_FORMAT_TABLE_H
#define GAME_FORMAT_TABLE_H

#include "game/field.h"

struct table {
    const char *kind;           /* of its section */
    const struct field *fields; /* of an item */
    size_t size;                /* of an item */
    size_t limit;               /* the most rows */
    const void *blank;          /* what columns that a file lacks are taken from; NULL for zeros */

    /* Format version 1 had one of these two instead. */
    const char *old_columns; /* rows with no heading; `-` stands for a word to skip */
    const char *old_kind;    /* a section of pairs for each item: [enemy 1], [enemy 2] */
};

/* `{0}` is empty and ready. */
struct table_rows {
    void *items;
    struct game_position *at; /* of each item, for an error about it */
    size_t count;
    struct buffer texts; /* what the items' spans point into, if not into the file */
};

/* Writes the section with `count` rows, to which table_write_row can add. */
void table_write(struct buffer *out, const struct table *table, const void *items, size_t count);

/* Adds a row to the section that was written last. */
void table_write_row(struct buffer *out, const struct table *table, const void *item);

/* Reads the items into `{0}`, which stays so on an error. No section means no items. */
bool table_read(const struct ini *ini, const struct table *table, struct table_rows *rows,
                struct game_error *error);

/* Releases the rows and leaves `{0}`. */
void table_rows_free(struct table_rows *rows);

#endif
