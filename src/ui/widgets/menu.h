/* A list of entries with one of them chosen, drawn as rows or as buttons. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "ui/draw/canvas.h"
#include "ui/input/action.h"

/* The regions of the shared widgets. A scene that uses them numbers its own from ACTION_SCENE. */
enum {
    ACTION_ENTRY = ACTION_LOCAL,
    ACTION_PAGE_MENU,
    ACTION_PAGE_TEXT,
    ACTION_GAME_TAB,
    ACTION_SCENE
};

struct menu_entry {
    int32_t id;   /* what kind of entry it is, in the owner's numbering */
    size_t index; /* which one of that kind; at first, its place in the menu */
    struct buffer label;
    struct buffer note;   /* on the right of its row */
    struct buffer detail; /* for the owner to show while it is chosen */
    uint32_t colour;      /* of the label, or 0 */
    bool disabled;        /* it cannot be picked */
    bool heading;         /* it cannot even be chosen */
    bool foreign;         /* its label comes from a player's file, and may be cut */
    bool is_unfinished;   /* the menu's `finish` fills it in once the choice is near it */
};

/* `{0}` is empty and ready. */
struct menu {
    struct menu_entry *entries;
    size_t count;
    size_t capacity;
    size_t chosen;
    int32_t top;  /* the first row shown */
    int32_t page; /* how many were shown */
    bool as_buttons;
    bool airy;     /* a blank row around each entry, where there is room for that */
    bool numbered; /* the first nine rows show the digit that picks them */
    bool careful;  /* a click picks only the entry that is chosen already */
    void (*finish)(void *context, struct menu_entry *entry);
    void *context;
};

/* Appends an entry, and returns it for the rest to be filled in before the next. */
struct menu_entry *menu_add(struct menu *menu, int32_t id, const char *label);

/* Drops the entries and remembers the place, for filling the menu again. */
void menu_clear(struct menu *menu);

/* Releases it. */
void menu_free(struct menu *menu);

/* The chosen entry, or NULL in an empty menu. */
const struct menu_entry *menu_chosen(struct menu *menu);

/* Finishes a few of the unfinished entries nearest the choice. False when it found none. */
bool menu_finish_some(struct menu *menu);

/* Moves the choice. Returns the entry that the intent picks, if any. */
const struct menu_entry *menu_input(struct menu *menu, const struct intent *intent);

/* The columns that its widest row needs, or all of its buttons side by side. */
int32_t menu_width(const struct menu *menu);

/* The rows that it needs at a width. */
int32_t menu_height(const struct menu *menu, int32_t width);

/* The rows that the longest detail needs at a width. */
int32_t menu_detail_height(const struct menu *menu, int32_t width);

/* Draws it. Rows scroll to keep the chosen one in sight; buttons wrap. */
void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area);

/* Draws one entry as a row. */
void menu_draw_row(const struct menu *menu, struct canvas *canvas, struct rect row, size_t index);

#endif
