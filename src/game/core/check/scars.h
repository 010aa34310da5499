/* What mending did to a file, and so which errors are only its consequences. */
#ifndef GAME_CORE_CHECK_SCARS_H
#define GAME_CORE_CHECK_SCARS_H

#include "game/rules.h"

/* An error, and where it lies in the copy. */
struct mistake {
    const struct game_error *error;
    const struct ini *ini;
    const struct ini_section *section;
    const struct game_section *kind; /* NULL for an unknown one */
    const struct ini_span *line;     /* NULL for the header */
    const struct field *field;       /* that the line sets, or NULL */
    const char *quote;               /* the file's own words in the cause, or NULL */
};

enum { SCARS_LIMIT = 4096 }; /* past which a mend need not note every row that it touches */

enum scar_kind {
    SCAR_GUESS,   /* a word was given another spelling */
    SCAR_LINE,    /* a line lost a part, or had one filled in */
    SCAR_MEANING, /* a section lost something that the rest of it may depend on */
    SCAR_STRAY,   /* a section lost a line that was not understood */
};

struct scar {
    enum scar_kind kind;
    struct game_position at; /* of the word, the line or the section's header */
    int32_t growth;          /* in columns, of a guess */
};

/* `{0}` is empty and ready. */
struct scars {
    struct scar *items;
    size_t count;
    size_t capacity;
    struct buffer keys;   /* that were left out, with spaces between */
    struct buffer names;  /* of the sections and the glyphs that lost their meaning */
    struct buffer gone;   /* the names of the sections that were left out */
    struct buffer erased; /* all the text that was left out of keys */
    bool alters_play;
    bool is_maimed; /* whole rows or sections are gone */
};

/* Appends one. */
void scars_add(struct scars *scars, struct scar scar);

/* Whether there is one of a kind on a line. */
bool scars_have(const struct scars *scars, enum scar_kind kind, int32_t line);

/* Remembers a piece of text in one of the lists. */
void scars_keep(struct buffer *list, struct ini_span text);

/* Whether a mistake may be there only because of them. */
bool scars_explain(const struct scars *scars, const struct mistake *mistake);

/* The same for a warning. */
bool scars_explain_warning(const struct scars *scars, const struct game_error *warning);

/* Turns a column of the copy into that of the file. */
void scars_restore_column(const struct scars *scars, struct game_error *error);

/* Releases them. */
void scars_free(struct scars *scars);

#endif
