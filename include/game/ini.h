/*
 * The one text format, for levels, content, settings, saves and replays. A file is a list of
 * `[kind name]` sections of lines; whoever reads a section says whether its lines are
 * `key = value` pairs (see field.h) or the rows of a grid.
 */
#ifndef GAME_INI_H
#define GAME_INI_H

#include "game/buffer.h"
#include "game/grid.h"

enum {
    INI_FILE_LIMIT = 16 * 1024 * 1024,
    INI_LINE_LIMIT = 64 * 1024,
    INI_SECTION_LIMIT = 8192,
    INI_HEADER_LIMIT = 512,
};

/* A piece of a file, and where it stands. Not terminated, unless it is a whole line. */
struct ini_span {
    const char *text;
    size_t length;
    struct game_position at;
};

/* The two arguments that "%.*s" takes for a span. */
#define INI_SPAN(span) (int)(span).length, (span).text

struct ini_section {
    const char *kind; /* the header's first word, in lower case */
    const char *name; /* the rest of it, in lower case; "" when there is none */
    struct game_position at;
    const struct ini_span *lines; /* trimmed, never blank, without `;` comments */
    size_t line_count;
};

/* A parsed file. No two of its sections have the same kind and name. */
struct ini {
    const char *file;
    const struct ini_section *sections;
    size_t section_count;
};

struct ini_pair {
    struct ini_span key;
    struct ini_span value; /* without its quotes and comment */
};

/*
 * Appends a file as clean UTF-8, however it was saved: "\n" ends each line, every kind of blank
 * is a space and control characters are made harmless. Enforces the file and line limits.
 */
bool ini_decode(const char *file, const void *bytes, size_t size, struct buffer *text,
                struct game_error *error);

/* Parses a file's bytes, which need not outlive the call. NULL on an error. */
struct ini *ini_parse(const char *file, const void *bytes, size_t size, struct game_error *error);

/* Releases what ini_parse returned, with every span that points into it. Takes NULL. */
void ini_free(struct ini *ini);

/* The section of this kind and name ("" for none), or NULL. */
const struct ini_section *ini_find(const struct ini *ini, const char *kind, const char *name);

/* Like ini_find, but a missing section is an error. */
const struct ini_section *ini_require(const struct ini *ini, const char *kind, const char *name,
                                      struct game_error *error);

/* Whether a line of a section of pairs is a `#` comment. */
bool ini_is_comment(struct ini_span line);

/* Splits a line at its `=` or `:`. */
bool ini_split_pair(struct ini_span line, struct ini_pair *pair, struct game_error *error);

/* Where a key's value stands, for an error about it; the header when the key is not there. */
struct game_position ini_locate(const struct ini_section *section, const char *key);

/* Takes the next word off `rest`, skipping spaces. False when none is left. */
bool ini_next_word(struct ini_span *rest, struct ini_span *word);

/* Takes the next item of a comma-separated list off `rest`, trimmed. False when none is left. */
bool ini_next_item(struct ini_span *rest, struct ini_span *item);

/* Takes the next character off `rest`, skipping spaces. False when none is left. */
bool ini_next_glyph(struct ini_span *rest, struct ini_span *glyph);

/* A span over a whole string that came from no file. */
struct ini_span ini_span_of(const char *text);

/* Whether a span is this word, in any letter case. */
bool ini_span_is(struct ini_span span, const char *word);

/* Reads a whole number within a range. `what` names it in the error. */
bool ini_integer(struct ini_span span, const char *what, int64_t low, int64_t high, int64_t *number,
                 struct game_error *error);

/* Reads `10%`, `10 %`, `0.1` or `0,1` as millionths. */
bool ini_chance(struct ini_span span, const char *what, int32_t *chance, struct game_error *error);

/* Finds a span among NULL-terminated `choices`. The error lists them, or offers the nearest. */
bool ini_choice(struct ini_span span, const char *what, const char *const *choices, int32_t *index,
                struct game_error *error);

/* How many single-letter edits turn a span into `word`: for offering the nearest known name. */
int32_t ini_distance(struct ini_span span, const char *word);

/*
 * Reads a section's rows as a grid, one ASCII character a cell, with or without spaces between
 * them. A cell's byte is the place of its character in `legend`. The caller frees the grid.
 */
bool ini_grid(const struct ini_section *section, const char *legend, int32_t side_limit,
              struct grid *grid, struct game_error *error);

/* Starts a section. `name` may be "". */
void ini_write_section(struct buffer *out, const char *kind, const char *name);

/* Writes `key = text`, quoted when it has to be. */
void ini_write_text(struct buffer *out, const char *key, const char *text);

/* Writes the rows that ini_grid reads back. `legend` must not hold `[`, `;` or a space. */
void ini_write_grid(struct buffer *out, const struct grid *grid, const char *legend);

#endif
