/* What the launcher and a host's lobby share: the games' previews and doors, and some buttons. */
#ifndef UI_SCENES_CHOOSER_H
#define UI_SCENES_CHOOSER_H

#include "ui/scenes/doors.h"
#include "ui/widgets/menu.h"

/* A target is whatever can be chosen: the doors, then the buttons. Its region is ACTION_ENTRY. */
struct chooser {
    struct app *app;
    struct doors doors;
    size_t buttons;
    size_t chosen;
    size_t last_game;
    bool seeks_latest;   /* no game has been chosen yet, so the one played last will be */
    bool is_stale;       /* the doors are to be read before they are used */
    struct rect *places; /* of each target, as it was last drawn */
    int64_t *started;    /* for each game, when its preview did */
};

enum { CHOOSER_NO_BUTTON = -1 };

/* Starts on `game`, or for NULL on the one that was played last. Reads nothing yet. */
void chooser_open(struct chooser *self, struct app *app, size_t buttons,
                  const struct game_screen *game);

/* Releases it. */
void chooser_close(struct chooser *self);

/* Reads the doors if they are stale. Call it before drawing and before input. */
void chooser_refresh(struct chooser *self);

/* Moves the choice or goes through a door. Returns the button that the intent presses, if any. */
int32_t chooser_input(struct chooser *self, const struct intent *intent);

/* When the next frame of a preview is due, or TIME_NEVER. */
int64_t chooser_deadline(const struct chooser *self);

/* Adds the bottom row's hints; as a scene's `hint`, it needs no context. */
void chooser_hint(void *context, struct hints *hints);

/* Makes an area that of a target, for clicks and for the arrows. */
void chooser_place(struct chooser *self, struct canvas *canvas, struct rect area, size_t target);

/* Draws a game's preview, which leads to its menu. */
void chooser_draw_preview(const struct chooser *self, struct canvas *canvas, struct rect area,
                          size_t game);

/* Draws the frame of a game's card, and returns the inside. */
struct rect chooser_draw_frame(const struct chooser *self, struct canvas *canvas, struct rect card,
                               size_t game);

/* Draws a game's doors, a row each, with a note beside its title. Returns the rest of the area. */
struct rect chooser_draw_doors(struct chooser *self, struct canvas *canvas, struct rect area,
                               size_t game, const char *title_note);

/* Draws a button, cut off the left of `*row`. */
void chooser_draw_button(struct chooser *self, struct canvas *canvas, struct rect *row,
                         const char *label, size_t button);

#endif
