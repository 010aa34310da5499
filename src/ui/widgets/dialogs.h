/*
 * Ready-made overlays that scroll when they must and work with keys and mouse alike. Texts are
 * already translated, and are copied. Each closes itself before it calls back; going back closes
 * it without a call.
 */
#ifndef UI_WIDGETS_DIALOGS_H
#define UI_WIDGETS_DIALOGS_H

#include "ui/stage.h"
#include "ui/widgets/menu.h"

struct question {
    const char *title;
    const char *text; /* above the choices; may be NULL */
    /* Gets the `index` of the picked entry. NULL makes it a list to browse, such as a bestiary. */
    void (*answer)(void *context, size_t index);
    void *context;
    bool harmless; /* one click picks, even where that leaves no chance to read the detail */
};

/* A list of choices, to be added to the menu that it returns. Digits pick the first nine. */
struct menu *dialog_choose(struct stage *stage, const struct question *question);

/* Asks before a step that loses something. `verb` labels the button; Cancel is the default. */
void dialog_confirm(struct stage *stage, const char *title, const char *text, const char *verb,
                    void (*confirmed)(void *context), void *context);

/* The same for a step that loses nothing, which is therefore the default. */
void dialog_offer(struct stage *stage, const char *title, const char *text, const char *verb,
                  void (*confirmed)(void *context), void *context);

/* A text of any length to read. */
void dialog_tell(struct stage *stage, const char *title, const char *text);

/* The same, scrolled to its end: a history. */
void dialog_log(struct stage *stage, const char *title, const char *text);

/* An error with its file, line and column. */
void dialog_error(struct stage *stage, const char *title, const struct game_error *error);

#endif
