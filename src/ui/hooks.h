/* How a program that is built round the interface adds scenes of its own to it. */
#ifndef UI_HOOKS_H
#define UI_HOOKS_H

#include "ui/screen.h"

struct app;

/* All are required, and each is given `context`. */
struct app_hooks {
    void *context;
    /* Opens the first scene, in place of the launcher. */
    void (*open)(void *context, struct app *app);
    /*
     * Its own clock, which runs whichever scene is on top and draws nothing unless it calls
     * app_refresh. Called after every frame. Returns when it is next needed, or TIME_NEVER.
     */
    int64_t (*attend)(void *context, int64_t now);
    /* A line for the game over dialog, on where the game placed; "" for none. Asked each frame. */
    const char *(*standing)(void *context, const struct play *play);
    /* Opens the board that this line is about. */
    void (*open_board)(void *context, const struct play *play);
    /* The label of its entry in the pause menu, and what that does. */
    const char *(*pause_label)(void *context);
    void (*pause_pick)(void *context);
    /* Offers the text of a level to other players. */
    void (*publish)(void *context, const struct game_screen *screen, const char *text);
};

#endif
