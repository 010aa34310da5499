/* What Hexed's screen keeps between frames, and the parts that draw and change it. */
#ifndef UI_HEXED_DESK_H
#define UI_HEXED_DESK_H

#include "text/hexed/forecast.h"
#include "ui/hexed/tile.h"
#include "ui/screen.h"

enum {
    DESK_INTERACT = ACTION_GAME,
    DESK_WAIT,
    DESK_SHOVE,
    DESK_STRIKE,
    DESK_ABILITY,
    DESK_INVENTORY,
    DESK_EXPLORE,
    DESK_DESCEND,
    DESK_EXAMINE,
    DESK_HERO,
    DESK_HISTORY,
    DESK_BESTIARY,
    DESK_ACTION_END,

    DESK_MAP = ACTION_LOCAL,
    DESK_FORECAST, /* the value is a place in the outlook, */
    DESK_FOE,      /* among the foes, */
    DESK_FIND,     /* among the finds, */
    DESK_OPTION,   /* or among a choice's options */
    DESK_SPEECH,
};

enum desk_mode {
    DESK_PLAYING,
    DESK_AIMING, /* `aim` waits for its direction */
    DESK_EXAMINING,
};

enum { DESK_LOG_LIMIT = 200, DESK_FIND_LIMIT = 16 };

/* All that one command brought. */
struct desk_message {
    char *text;
    uint32_t colour;
};

struct desk {
    struct play *play;

    /* What the state says, gathered once for each command. */
    const void *state;
    struct hexed_view hero;
    struct hexed_foes foes;
    struct hexed_outlook outlook;
    struct hexed_choice_view choice;
    struct point finds[DESK_FIND_LIMIT]; /* known things that are still worth a visit */
    int32_t find_count;
    const struct hexed_entry *grounds[DESK_FIND_LIMIT]; /* this floor's terrain, as it was met */
    int32_t ground_count;

    enum desk_mode mode;
    struct game_command aim;
    struct point cursor; /* the examined cell */
    int32_t option;      /* the chosen one of `choice` */
    struct point camera; /* the top left cell in view */

    struct desk_message log[DESK_LOG_LIMIT]; /* a ring */
    size_t log_count;                        /* of all that were ever added */
    size_t earlier_moves;              /* made before the game was opened, so the log lacks them */
    bool log_is_fresh;                 /* the last message is about the last command */
    const struct hexed_entry *speaker; /* NULL for the level itself */
    const char *speech;                /* the level's, or NULL */
    bool speech_is_fresh;              /* only then may it cover the floor */

    int32_t last_action; /* and its time, to tell a held key */
    int64_t last_time;
    struct game_command warned; /* a deadly command, which is obeyed the second time */
    int64_t warned_at;
    bool has_warned;
    bool explores_late; /* the player has been warned of the candle */
};

extern const struct action desk_actions[];

/* desk.c */

/* Reads the state again, and previews the moves of the current mode. */
void desk_refresh(struct desk *desk);

/* Enters a mode. */
void desk_set_mode(struct desk *desk, enum desk_mode mode);

/* Asks for the direction that a command lacks. */
void desk_aim(struct desk *desk, struct game_command command);

/* Plays a command, or says why not. One that would kill the hero must be given twice. */
bool desk_order(struct desk *desk, struct game_command command);

/* controls.c */

/* Turns a key or a click into a command or a mode. False when it means nothing here. */
bool desk_input(struct desk *desk, const struct intent *intent);

/* Adds the keys that matter in this mode. */
void desk_hint(const struct desk *desk, struct hints *hints);

/* map.c */

/* Where the floor is on the screen. */
struct desk_lens {
    struct point origin; /* of cell (0, 0) */
    struct point size;   /* of a cell */
};

/* The size of a cell in a room of this size. */
struct point desk_cell_size(struct rect room);

/* Draws the floor and all on it. Returns the part of `area` that the floor takes. */
struct rect desk_draw_map(struct desk *desk, struct canvas *canvas, struct rect area,
                          struct point size);

/* motion.c */

/* Adds a command's tweens. Call it before desk_refresh, while the old marks are still known. */
void desk_animate(const struct desk *desk, const struct game_events *events,
                  struct timeline *timeline);

/* The screen position of a body that the state has on `cell`. */
struct point desk_body_place(const struct desk *desk, struct desk_lens lens, int32_t id,
                             struct point cell);

/* Draws missiles, flashes, the dying and the numbers of damage. */
void desk_draw_effects(const struct desk *desk, struct canvas *canvas, struct desk_lens lens);

/* panel.c and roster.c */

enum { DESK_WIDE_PANEL = 34 }; /* a narrower one shows only glyphs and numbers */

/* The title, the hero's figures and hexes. Takes its rows off the top of `area`. */
void desk_draw_hero(const struct desk *desk, struct canvas *canvas, struct rect *area);

/* The same figures on one row. */
void desk_draw_status(const struct desk *desk, struct canvas *canvas, struct rect row);

/* Who acts next, and under it what each move would bring. */
void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area);

/* log.c */

/* Keeps a command's sentences, and what a character says. */
void desk_record(struct desk *desk, const struct game_events *events);

/* Says why nothing happened. */
void desk_complain(struct desk *desk, const char *text);

/* The last messages. */
void desk_draw_log(const struct desk *desk, struct canvas *canvas, struct rect area);

/* The height of the box for `speech`, which must not be NULL. */
int32_t desk_speech_rows(const struct desk *desk, int32_t columns);

/* What a character said: under the floor, which takes `used` of `area`, or else over it. */
void desk_draw_speech(const struct desk *desk, struct canvas *canvas, struct rect area,
                      struct rect used);

/* Wraps as much of a text as fits, and marks it when there is more. Returns the rows used. */
int32_t desk_draw_lines(struct canvas *canvas, struct rect area, const char *text, uint32_t colour);

/* The same for several lines, which take `colours` in turn. */
int32_t desk_draw_paragraphs(struct canvas *canvas, struct rect area, const char *text,
                             const uint32_t *colours, size_t count);

/* Opens all the messages. */
void desk_open_history(struct play *play);

/* choice.c */

/* The pending choice, in the middle of `area`. */
void desk_draw_choice(const struct desk *desk, struct canvas *canvas, struct rect area);

/* Input while a choice is pending. */
bool desk_choice_input(struct desk *desk, const struct intent *intent);

/* menus.c: each opens a dialog. */

void desk_open_inventory(struct desk *desk);
void desk_open_actions(struct desk *desk);
void desk_open_cell(struct desk *desk);
void desk_open_hero(struct play *play);
void desk_open_bestiary(struct play *play);

#endif
