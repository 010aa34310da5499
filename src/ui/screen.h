/*
 * A game's screen is one constant table: it draws the state, turns intents into commands and
 * events into tweens. Menus, pause, help, saving, game over, dailies and replays are written once
 * over it. `view` is what `create` returned.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "text/words.h"
#include "ui/play/play.h"

struct editor_look;

/*
 * The menus that an entry can stand in. After a win, one may take the place of "Next": always,
 * or where a group has no next level.
 */
enum { IN_MENU = 1, IN_PAUSE = 2, IN_GAME_OVER = 4, FIRST_AFTER_WIN = 8, AFTER_LAST_LEVEL = 16 };

/* A game's own menu entry. The pause menu closes before it opens; the others stay below. */
struct screen_entry {
    const char *label; /* GAME_TEXT; at most 24 columns in any language */
    uint32_t places;
    void (*open)(struct play *play);          /* IN_MENU there is no session and no view */
    bool (*offered)(const struct play *play); /* NULL for always */
};

/* A picture that moves for `frames` frames and then rests on that last one. */
struct screen_picture {
    /* May fill the canvas's clip, which is cleared. The subject belongs in `focus`, part of it. */
    void (*draw)(struct canvas *canvas, struct rect focus, int32_t frame);
    int32_t frames;
};

struct game_screen {
    const struct game_words *words;
    enum ink ink;                 /* of its title */
    const struct action *actions; /* entry N is ACTION_GAME + N */
    const char *mouse_help;       /* GAME_TEXT: what clicks do, for the help */

    struct screen_picture preview; /* in the launcher: from 12x3 to about 48x16 */
    /* Under the menu, which leaves `focus` free. Without one, the menu shows the preview. */
    struct screen_picture backdrop;

    const char *start_label;  /* GAME_TEXT: "Start" or "New game" */
    const char *forget_label; /* GAME_TEXT: the setting that empties the inheritance, or NULL */
    const struct screen_entry *entries; /* ends with `{0}`; may be NULL */
    bool shows_record;                  /* its menu shows the default level's record */
    bool remembers_mode;                /* Start plays the level last played, bar puzzles */
    bool always_offers_continue;        /* disabled instead of absent when there is no save */
    bool deals_at_once;                 /* it opens in play, with its menu behind Esc */
    bool own_header; /* it shows its title and the seed itself, and gets the top row too */

    /* A view of play_session. Each new, loaded or rewound replay's game gets a new one. */
    void *(*create)(struct play *play);
    void (*destroy)(void *view);
    /* `area` is the screen less the header and the hints: at least 40x14. Fetch the state anew. */
    void (*draw)(void *view, struct canvas *canvas, struct rect area);
    /*
     * Running tweens are finished first. False leaves the intent to the shared code, for which
     * ACTION_BACK is the pause menu; return true to cancel a mode of the screen's own instead.
     */
    bool (*input)(void *view, const struct intent *intent);

    /* The rest may be NULL. */

    /*
     * Called after each accepted command, a replay's too, and with no events after an undo. Adds
     * tweens to the play's timeline, which is empty and is started afterwards.
     */
    void (*animate)(void *view, const struct game_events *events, struct timeline *timeline);
    /*
     * The screen's own clock, for ticks and travel. Called after every input and frame while no
     * overlay is open, so compare `now` with the time that you asked for. Returns the next such
     * time, or TIME_NEVER. After an overlay `now` may be far later: do not catch up.
     */
    int64_t (*advance)(void *view, int64_t now);
    /*
     * Takes the place of `input` in a replay or another's game, and only changes what is in sight.
     * With it, `hint` must suit such a game too.
     */
    void (*browse)(void *view, const struct intent *intent);
    /* Adds the bottom row's hints. Help and the menu are added for it. */
    void (*hint)(void *view, struct hints *hints);
    /* Appends to the help what the glyphs mean, as translated lines. */
    void (*explain)(const struct play *play, struct buffer *out);
    /* Draws under the summary at game over, in 2 to `result_rows` rows, if there is room. */
    void (*draw_result)(void *view, struct canvas *canvas, struct rect area);
    int32_t result_rows;
    /* Draws behind the game over dialog, which has `rows` rows. Returns where that should stand. */
    struct rect (*draw_finale)(void *view, struct canvas *canvas, struct rect area, int32_t rows);
    /* Whether this game's end takes the whole screen instead of that dialog. */
    bool (*has_ending)(void *view);
    /* Draws it, and returns the rows left for the summary and buttons: `kept_rows` if they fit. */
    struct rect (*draw_ending)(void *view, struct canvas *canvas, struct rect area,
                               int32_t kept_rows);
    /* Asks what a level chosen in a menu begins with, and ends in play_set_out. False if nothing.
     */
    bool (*prepare)(struct play *play, struct level *level);
    /* How its cells look in the editor. With it, the rules need their `drawing`. */
    const struct editor_look *editor;
};

#endif
