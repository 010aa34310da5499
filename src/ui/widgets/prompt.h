/* The dialog with a text field. It behaves as those of dialogs.h do. */
#ifndef UI_WIDGETS_PROMPT_H
#define UI_WIDGETS_PROMPT_H

#include "ui/stage.h"

struct prompt {
    const char *title;
    const char *text;    /* above the field */
    const char *initial; /* in the field */
    int32_t limit;       /* in characters */
    /* Returns NULL for a good answer, else a complaint, and the field stays open. */
    const char *(*check)(void *context, const char *text);
    void (*answer)(void *context, const char *text);
    void *context;
};

/* Asks for a line of text. */
void dialog_prompt(struct stage *stage, const struct prompt *prompt);

#endif
