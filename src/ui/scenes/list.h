/* A menu in a dialog, over the chosen entry's detail: the pause menu, the settings, the keys. */
#ifndef UI_SCENES_LIST_H
#define UI_SCENES_LIST_H

#include "ui/app_private.h"
#include "ui/widgets/menu.h"

struct list {
    const struct list_type *type;
    struct app *app;
    struct menu menu;
};

struct list_type {
    const char *title; /* GAME_TEXT */
    int32_t width;     /* the least */
    const char *verb;  /* GAME_TEXT: the hint for picking an entry */
    bool has_help;
    /* Adds the entries to an empty menu. */
    void (*fill)(struct list *list);
    /* As a scene's. */
    bool (*input)(struct list *list, const struct intent *intent);
};

/* Opens one. It is filled anew whenever it is on top again. */
void list_open(struct app *app, const struct list_type *type);

/* Fills a `struct list` anew, keeping the place of the choice. */
void list_refill(void *context);

#endif
