/*
 * Cards laid out to be looked through, over the words about the chosen one: a shop, a deck, the
 * heroes. In a small window they are rows of a list.
 */
#ifndef UI_CARDS_GALLERY_H
#define UI_CARDS_GALLERY_H

#include "game/cards.h"
#include "ui/stage.h"
#include "ui/widgets/reader.h"

/* Its regions. An owner numbers its own from ACTION_GALLERY_OWNER. */
enum { ACTION_TILE = ACTION_SCENE, ACTION_TAB, ACTION_GALLERY_OWNER };

enum { GALLERY_LEAST_WIDTH = 78 }; /* of its heading and its words, where the window allows */

struct tile {
    const struct cards_kind *kind; /* gives the picture and the colour */
    struct buffer label;
    struct buffer note; /* a price or a count */
    struct buffer detail;
    const char *verb;     /* on the button that picks it, translated; NULL when it is only shown */
    uint32_t note_colour; /* or 0 */
    bool is_dim;
};

/* `{0}` is empty and ready. */
struct gallery {
    struct tile *tiles;
    size_t count;
    size_t capacity;
    int32_t chosen;
    int32_t columns;        /* as last drawn; 1 in a list */
    int32_t top;            /* the first row shown */
    int32_t wanted_columns; /* or 0 for as many as fit */
    bool is_numbered;       /* digits choose the first ten */
    bool is_steady;         /* it keeps one size, whatever it holds: for tabs */
    bool is_counted;        /* it gives up its pictures rather than scroll */
    struct reader detail;
};

/* Appends a tile, and returns it for the rest to be filled in before the next. */
struct tile *gallery_add(struct gallery *gallery, const struct cards_kind *kind);

/* Marks a tile of the collection as locked, or with the wins that it has had a part in. */
void gallery_mark_entry(struct tile *tile, const struct cards_entry *entry);

/* Drops the tiles and remembers the place, for filling it again. */
void gallery_clear(struct gallery *gallery);

/* Releases it. */
void gallery_free(struct gallery *gallery);

/* Draws it in the middle of `area`, and returns the `heading_rows` that it left free above it. */
struct rect gallery_draw(struct gallery *gallery, struct canvas *canvas, struct rect area,
                         int32_t heading_rows);

/* Draws one tile that fills `area`. */
void gallery_draw_tile(struct canvas *canvas, struct rect area, const struct tile *tile,
                       bool is_chosen);

/* Moves the choice. True when the intent picks the chosen tile, as a second click on it does. */
bool gallery_input(struct gallery *gallery, const struct intent *intent);

/* Adds the hints for that. */
void gallery_hint(const struct gallery *gallery, struct hints *hints);

/* Draws translated names as tabs at the left of `*row`, or the chosen one alone between arrows. */
void gallery_draw_tabs(struct canvas *canvas, struct rect *row, const char *const *names,
                       int32_t count, int32_t chosen);

/* The tab that an intent asks for, which is `chosen` when it asks for none. */
int32_t gallery_next_tab(const struct gallery *gallery, const struct intent *intent, int32_t count,
                         int32_t chosen);

#endif
