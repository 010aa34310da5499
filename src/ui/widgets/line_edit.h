/* A line of text that is being typed. */
#ifndef UI_WIDGETS_LINE_EDIT_H
#define UI_WIDGETS_LINE_EDIT_H

#include "ui/draw/canvas.h"
#include "ui/input/input.h"

/* `{0}` is ready to begin. */
struct line_edit {
    uint32_t *characters;
    int32_t limit;
    int32_t length;
    int32_t cursor;
    bool untouched; /* the first character typed replaces what was offered */
};

/* Offers a text, in a line of at most `limit` characters. */
void line_edit_begin(struct line_edit *line, const char *text, int32_t limit);

/* Releases it. */
void line_edit_free(struct line_edit *line);

/* Takes a key or a paste. */
void line_edit_input(struct line_edit *line, const struct input *input);

/* Appends the text, less the blanks at either end that a paste often brings. */
void line_edit_read(const struct line_edit *line, struct buffer *out);

/* Draws it on a row, scrolled to the cursor. */
void line_edit_draw(const struct line_edit *line, struct canvas *canvas, struct rect row);

#endif
