/* What Hexed's screen keeps between frames. */
#ifndef UI_HEXED_DESK_H
#define UI_HEXED_DESK_H

#include "text/hexed/forecast.h"
#include "text/hexed/plan/agenda.h"
#include "text/hexed/plan/plan.h"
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
    DESK_GHOST,
    DESK_HERO,
    DESK_HISTORY,
    DESK_BESTIARY,
    DESK_TAKE_BACK,
    DESK_ACTION_END,

    DESK_MAP = ACTION_LOCAL,
    DESK_FORECAST,    /* the value is a place in the outlook, */
    DESK_FOE,         /* among the foes, */
    DESK_FIND,        /* among the finds, */
    DESK_OPTION,      /* or among a choice's options */
    DESK_OPEN_OPTION, /* the same for one whose details are shown, so that a click takes it */
    DESK_SPEECH,
    DESK_SCROLL, /* a choice's list, by a value of -1 or 1 */
};

enum desk_mode {
    DESK_PLAYING,
    DESK_AIMING, /* `aim` waits for its direction */
    DESK_EXAMINING,
};

enum { DESK_LOG_LIMIT = 200, DESK_FIND_LIMIT = 16 };

/* How much a sentence matters. Where the log is short of room, the lighter ones are left out. */
enum desk_weight { DESK_MINOR, DESK_USUAL, DESK_MAJOR, DESK_VITAL, DESK_WEIGHT_COUNT };

/* All that one command brought. */
struct desk_message {
    struct buffer texts[DESK_WEIGHT_COUNT]; /* the sentences of each weight and above */
    uint32_t colour;
};

struct desk {
    struct play *play;

    struct hexed_plan plan; /* the ghost's moves, while it is out */
    bool ascii;             /* these three are settled as each frame begins */
    bool ruler_in_panel;
    int32_t lineup_rows; /* that the enemies need at the panel's width */

    /* What the state says, or the ghost's, gathered once for each command. */
    const void *state;
    struct hexed_view hero;
    struct hexed_foes foes;
    struct hexed_outlook outlook;
    struct hexed_agenda agenda;
    struct hexed_trip exploring; /* these two have no steps in a fight */
    struct hexed_trip leaving;
    struct hexed_choice_view choice;
    struct point finds[DESK_FIND_LIMIT]; /* known things that are still worth a visit */
    int32_t find_count;
    const struct hexed_entry *grounds[DESK_FIND_LIMIT]; /* this floor's terrain, as it was met */
    bool grounds_in_sight[DESK_FIND_LIMIT];
    int32_t ground_count;

    enum desk_mode mode;
    struct game_command aim;
    struct point cursor;     /* the examined cell */
    struct hexed_trip route; /* to that, or to a cell that waits for a second click */
    int32_t option;          /* the chosen one of `choice` */
    struct point camera;     /* the top left cell in view */

    struct desk_message log[DESK_LOG_LIMIT]; /* a ring */
    size_t log_count;                        /* of all that were ever added */
    size_t earlier_moves;              /* made before the game was opened, so the log lacks them */
    size_t stale_count;                /* of those that came before the last command */
    const struct hexed_entry *speaker; /* NULL for the level itself */
    const char *speech;                /* the level's, or NULL */
    struct point speech_at;            /* where the speaker stands */
    bool speech_is_fresh;              /* only then may it cover the floor */
    bool announces;                    /* the box shows the floor's features instead */
    int32_t announced_floor;
    const struct hexed_vista *vista; /* the picture that stands in for the screen, or NULL */
    bool has_slow_link;              /* as it was when that began, so that it keeps its size */
    bool owes_vista;                 /* a floor has begun, and its choices are not yet made */

    int32_t last_action; /* and its time, to tell a held key */
    int64_t last_time;
    struct game_command warned; /* a deadly command, which is obeyed the second time */
    bool has_warned;
    bool explores_late; /* the player has been warned of the candle */
};

/* Whether the ghost is out. */
bool desk_is_ghost(const struct desk *desk);

/* Whether an enemy in sight is awake. */
bool desk_is_fighting(const struct desk *desk);

/* The game that is shown: the ghost's while it is out. */
const struct session *desk_session(const struct desk *desk);

/* Reads the state again, and previews the moves of the current mode. */
void desk_refresh(struct desk *desk);

/* Enters a mode. */
void desk_set_mode(struct desk *desk, enum desk_mode mode);

/* Asks for the direction that a command lacks. */
void desk_aim(struct desk *desk, struct game_command command);

/*
 * Plays a command, or has the ghost try it, or says why not. One that would kill the hero must be
 * given twice.
 */
bool desk_order(struct desk *desk, struct game_command command);

#endif
