/* The editor, which every game shares. A game's rules say what can be drawn, and its look how. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "game/core/drawing.h"
#include "ui/play/play.h"

#define EDITOR_SCOPE "editor" /* of its keys, in the keymap and the settings */

struct app;

/* How a game's cells look. */
struct editor_look {
    /* The columns and rows from one cell to the next, for a sheet of this size in this room. */
    struct point (*pitch)(struct point cells, struct point room);
    /* Draws what a cell holds, in a box of that size or in one row of `swatch_width`. */
    void (*draw)(struct canvas *canvas, struct rect box, const struct brush *brush, int32_t number);
    int32_t swatch_width;
    int32_t gap; /* the columns of a pitch that are left between two cells */
    /* May be NULL. Draws what a solution puts on a cell. */
    void (*draw_placed)(struct canvas *canvas, struct rect box);
    /* May be NULL if no pin has a name. Draws one over its cell. */
    void (*draw_pin)(struct canvas *canvas, struct rect box, const struct pin *pin);
};

/* Ends with `{0}`. */
extern const struct action editor_actions[];

/* A pitch for cells that are twice as wide as high, and at most so many rows. */
struct point editor_square_pitch(struct point cells, struct point room, int32_t most_rows);

/* Asks which game to edit, from the launcher. */
void editor_ask_for_game(struct app *app);

/* Asks what to edit: a blank, a draft, one of the player's levels or a copy of a built-in one. */
void editor_ask_for_level(struct play *play);

/* Opens what origin_find finds, or shows why not. */
void editor_open(struct play *play, const char *name);

/* Opens a text that a game has made as a new level, and asks for a name to save it by. */
void editor_keep(struct play *play, const char *text);

/* Whether a key is the one that leads from a trial back to the editor. */
bool editor_is_called(const struct stage *stage, const struct intent *intent);

#endif
