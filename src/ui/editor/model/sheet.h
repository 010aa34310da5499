/* A section of rows as a grid of tokens, and the way back into the text. */
#ifndef UI_EDITOR_MODEL_SHEET_H
#define UI_EDITOR_MODEL_SHEET_H

#include "game/core/drawing.h"

enum {
    SHEET_TOKEN_LIMIT = UINT8_MAX + 1,
    SHEET_BLANK = 0, /* the token of an erased cell, and of one that a short row lacks */
    SHEET_LIST_WIDTH = 6,
};

/* `{0}` is no sheet. A list is laid out in rows, with at least one blank cell at its end. */
struct sheet {
    const struct sheet_kind *kind;
    struct buffer name;
    struct grid cells; /* places in `tokens`; without cells when it is far beyond its limits */
    char tokens[SHEET_TOKEN_LIMIT][TOKEN_SIZE];
    size_t token_count;
};

/* Whether its cells close up when one is erased. */
static inline bool sheet_is_list(const struct sheet *sheet)
{
    return sheet->kind->blank[0] == '\0';
}

/* Its section in a file. NULL when it is no sheet, or the file has lost it. */
const struct ini_section *sheet_section(const struct sheet *sheet, const struct ini *ini);

/* The kind of sheet that a section is, or NULL. */
const struct sheet_kind *sheet_kind_of(const struct game_drawing *drawing,
                                       const struct ini_section *section);

/* Makes it a section's sheet, whatever mistakes that has. A NULL section makes it none. */
void sheet_read(struct sheet *sheet, const struct game_drawing *drawing,
                const struct ini_section *section);

/* The place of a token, which is added if need be; -1 when there is no room for it. */
int32_t sheet_token(struct sheet *sheet, struct ini_span text);

/* Writes new cells over the rows that differ. `shift` is as in struct document_rows. */
bool sheet_write(const struct sheet *sheet, const struct grid *cells, int32_t shift,
                 struct document *document, struct game_error *error);

/* The cell at a line and column of the file. False when that is not in the sheet. */
bool sheet_locate(const struct sheet *sheet, const struct ini *ini, int32_t line, int32_t column,
                  struct point *cell);

/* Appends its translated title, with its name if it has one. */
void sheet_add_title(const struct sheet_kind *kind, const char *name, struct buffer *out);

/* Releases it and leaves no sheet. */
void sheet_free(struct sheet *sheet);

#endif
