/*
 * Ready-made overlays that scroll when they must and work with keys and mouse alike. Texts are
 * already translated, and are copied. Each closes itself before it calls back; going back closes
 * it without a call.
 */
#ifndef UI_WIDGETS_DIALOGS_H
#define UI_WIDGETS_DIALOGS_H

#include "ui/stage.h"

struct choice {
    const char *label;
    const char *note;   /* on the right of its row: a price, a record; may be NULL */
    const char *detail; /* shown under the list while it is the chosen one; may be NULL */
    uint32_t colour;    /* of the label; 0 for plain text */
    bool disabled;      /* it can be looked at but not picked */
    bool foreign;       /* its label comes from a player's file, and may be cut */
};

struct question {
    const char *title;
    const char *text; /* above the choices; may be NULL */
    const struct choice *choices;
    size_t count;
    size_t first; /* the one that is chosen at the start */
    /* NULL makes it a list to browse, such as a bestiary. */
    void (*answer)(void *context, size_t index);
    void *context;
    bool harmless; /* one click picks, even where that leaves no chance to read the detail */
};

struct prompt {
    const char *title;
    const char *text;    /* above the field; may be NULL */
    const char *initial; /* may be NULL */
    int32_t limit;       /* in characters */
    /* May be NULL. Returns NULL for a good answer, else a complaint, and the field stays open. */
    const char *(*check)(void *context, const char *text);
    void (*answer)(void *context, const char *text);
    void *context;
};

/* A list of choices. Digits pick the first nine. */
void dialog_choose(struct stage *stage, const struct question *question);

/* Asks before a step that loses something. `verb` labels the button; Cancel is the default. */
void dialog_confirm(struct stage *stage, const char *title, const char *text, const char *verb,
                    void (*confirmed)(void *context), void *context);

/* The same for a step that loses nothing, which is therefore the default. */
void dialog_offer(struct stage *stage, const char *title, const char *text, const char *verb,
                  void (*confirmed)(void *context), void *context);

/* A line of text to type. */
void dialog_prompt(struct stage *stage, const struct prompt *prompt);

/* A text of any length to read. */
void dialog_tell(struct stage *stage, const char *title, const char *text);

/* The same, scrolled to its end: a history. */
void dialog_log(struct stage *stage, const char *title, const char *text);

/* An error with its file, line and column. */
void dialog_error(struct stage *stage, const char *title, const struct game_error *error);

#endif
