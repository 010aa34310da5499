/*
 * The whole interface, as a terminal or a test drives it. It has no curses and no clock: `now` is
 * milliseconds on any steady one.
 *
 *     while (!app_is_done(app)) {
 *         app_advance(app, now);
 *         if (app_is_stale(app)) { show(app_draw(app)); }
 *         app_after_frame(app, now);
 *         wait for input until app_deadline(app), and hand it to app_input;
 *     }
 *     app_finish(app);
 */
#ifndef UI_APP_H
#define UI_APP_H

#include "ui/hooks.h"

struct app;
struct broadcast;
struct store;

enum app_opening {
    APP_LAUNCHER,
    APP_MENU, /* of `game`; a game that deals at once continues or begins instead */
    APP_NEW,
    APP_CONTINUE,
    APP_REPLAY,
    APP_LEVEL, /* goes on with the unfinished game if it is on `level`, and else begins one there */
    APP_EDIT,  /* the editor; without `game` or `edited` it asks for them */
};

struct app_options {
    enum app_opening opening;
    const struct game_screen *game; /* NULL for the launcher */

    /* What a new game begins from, whether it is started by APP_NEW or from the menu. */
    struct level *level; /* NULL for the default */
    bool has_seed;
    uint32_t seed;
    int32_t daily;             /* YYYYMMDD, or 0 */
    struct game_outset outset; /* its ids outlive the app */

    struct replay *replay;       /* for APP_REPLAY; the app closes it */
    struct broadcast *broadcast; /* or a bot's game in its place, which outlives the app */
    const char *edited;          /* for APP_EDIT: a name or a file */

    const struct app_hooks *hooks; /* may be NULL; they outlive the app */

    uint64_t entropy; /* where random seeds come from */
    int32_t today;    /* YYYYMMDD for tests; 0 asks the calendar each time */
};

#define APP_NO_TERMINAL                                                                            \
    GAME_TEXT("there is no terminal for the full screen; over SSH, use 'ssh -t'.")

/* What the terminal can do. */
struct app_terminal {
    enum depth depth;
    bool ascii; /* it cannot show the symbols, or shows them too wide */
};

/* What the terminal should do, by the settings as they are now. */
struct app_wishes {
    enum theme theme; /* for theme_pen; repaint everything when it changes */
    bool mouse;
};

/* `screens` ends with NULL. It and the store outlive the app; the options need not. */
struct app *app_create(const struct app_options *options, struct store *store,
                       const struct game_screen *const *screens, int64_t now);

/* Releases it, after app_finish. */
void app_destroy(struct app *app);

/* Tells it about the terminal, at any time. Until then it takes 256 colours and Unicode. */
void app_set_terminal(struct app *app, struct app_terminal terminal);

/* Tells it whether large pictures would hold up keys, at any time. Until then they would not. */
void app_set_slow_link(struct app *app, bool is_slow);

/* Tells it the size, at any time. Until then it takes 80x24. */
void app_resize(struct app *app, int32_t width, int32_t height);

/* Handles one input. Any number may come between two frames, and none is lost. */
void app_input(struct app *app, const struct input *input, int64_t now);

/* Steps whatever is due. Cheap and harmless when nothing is. */
void app_advance(struct app *app, int64_t now);

/* Whether anything may have changed since the last app_draw. */
bool app_is_stale(const struct app *app);

/* The frame, good until the next call of any function here. */
const struct canvas *app_draw(struct app *app);

/* Writes what is due to be saved. Call it once the frame is out, and also when one was skipped. */
void app_after_frame(struct app *app, int64_t now);

/* When app_advance and app_after_frame are next needed, or TIME_NEVER. */
int64_t app_deadline(const struct app *app);

/* What the terminal should do now. */
struct app_wishes app_wishes(const struct app *app);

/* Appends what the player has asked to copy since the last call. */
void app_take_clipboard(struct app *app, struct buffer *out);

/* Saves everything now, and play may go on: before a suspend. */
void app_save(struct app *app);

/* Whether the player has asked to leave. */
bool app_is_done(const struct app *app);

/* Saves everything and lets go of the game, for every way out. May be called twice. */
void app_finish(struct app *app);

/* Lines to print once the terminal is restored, each with its newline; "" for none. */
const char *app_farewell(const struct app *app);

#endif
