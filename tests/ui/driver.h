/*
 * Drives the whole interface with no terminal, in a scratch data directory and on a clock of its
 * own. A frame is drawn after every step, and any clipped text fails the test.
 */
#ifndef UI_DRIVER_H
#define UI_DRIVER_H

#include "text/translate.h"
#include "ui/app.h"

/* `{0}` but for a game is its menu at 80x24, in English, in 256 colours and at full pace. */
struct driver_setup {
    const struct game_screen *game;           /* NULL for the launcher */
    const struct game_screen *const *screens; /* NULL for just `game` */
    enum app_opening opening;                 /* APP_LAUNCHER with a game is its menu */
    const char *level;                        /* a name or a file */
    const char *level_text;                   /* or the text of one, over the game's content */
    uint32_t seed;
    int32_t daily;
    int32_t width;
    int32_t height;
    enum language language;
    enum pace pace;
    bool ascii;
    bool no_colour;
    struct game_outset outset;

    /* May be NULL. Gives the hooks of each app that opens, which `unhook` releases after it. */
    const struct app_hooks *(*hook)(void *context, struct store *store);
    void (*unhook)(void *context);
    void *context;
};

enum { DRIVER_TODAY = 20260314 };

struct driver;

struct driver *driver_start(const struct driver_setup *setup);

/* The same, straight into a new game. */
struct driver *driver_start_game(const struct game_screen *game, struct driver_setup setup);

/* Quits as a hang-up does and starts again, on the same data directory. */
void driver_restart(struct driver *driver, const struct driver_setup *setup);

/* Quits, and removes the data directory. */
void driver_stop(struct driver *driver);

/* The app, for what the functions here do not cover. */
struct app *driver_app(struct driver *driver);

/* The open game, for play_session and play_view; NULL in the launcher. */
struct play *driver_play(struct driver *driver);

/* The state of the game in play. */
const void *driver_state(struct driver *driver);

/* The path of a file in the data directory. Good until the next call. */
const char *driver_path(struct driver *driver, const char *name);

/* Writes a file there, with its folders. */
void driver_write(struct driver *driver, const char *name, const char *text);

/* The time on its clock. */
int64_t driver_now(const struct driver *driver);

/* Hands over any input. */
void driver_input(struct driver *driver, struct input input);

/* Presses keys by their names, with spaces between: "down down enter x esc ctrl-c". */
void driver_keys(struct driver *driver, const char *names);

/* The same with a pause after each, so that none is taken for an echo of the last. */
void driver_keys_slowly(struct driver *driver, const char *names, int64_t pause);

/* Types each character of a text. */
void driver_type(struct driver *driver, const char *text);

/* Presses and releases a button on a screen cell. */
void driver_click_at(struct driver *driver, struct point at, enum mouse_button button);

/* Left-clicks where a text is shown, the last place that answers if there are several. */
void driver_click(struct driver *driver, const char *text);

/* The screen cell in the middle of a board's cell, which must be visible. */
struct point driver_locate(struct driver *driver, int32_t board_action, struct point cell);

/* Lets time pass, stopping at every deadline. */
void driver_wait(struct driver *driver, int64_t milliseconds);

/* Lets time pass until nothing moves. Fails when that takes over a minute. */
void driver_settle(struct driver *driver);

void driver_resize(struct driver *driver, int32_t width, int32_t height);

/* Appends a canvas's characters, a line for each row, without trailing spaces. */
void driver_dump(const struct canvas *canvas, struct buffer *out);

/* The last frame. */
const struct canvas *driver_canvas(struct driver *driver);

/* The same as text. Good until the next step. */
const char *driver_text(struct driver *driver);

/* Whether it holds a text. */
bool driver_shows(struct driver *driver, const char *text);

/* Fails, showing the screen, unless it does. */
#define assert_shows(driver, text) assert_contains(driver_text(driver), text)

/* Fails unless a file in the data directory holds a text. */
void driver_expect_file(struct driver *driver, const char *name, const char *part);

/*
 * Compares the text with tests/ui/snapshots/NAME.txt; NAME may have a folder. With
 * UPDATE_SNAPSHOTS=1 in the environment it writes the file instead: read what changed.
 */
void driver_snapshot(struct driver *driver, const char *name);

/* The same for any text, such as several screens in a row. */
void driver_compare(const char *name, const char *text);

/* Sends seeded random keys, clicks, drags, pastes, waits and resizes; reopens when it quits. */
void driver_storm(struct driver *driver, uint32_t seed, int32_t steps);

#endif
