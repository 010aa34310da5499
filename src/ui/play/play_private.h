/* An open game, or a replay of one, as the shared scenes see it. */
#ifndef UI_PLAY_PLAY_PRIVATE_H
#define UI_PLAY_PLAY_PRIVATE_H

#include "game/replay.h"
#include "store/games/slot.h"
#include "store/levels/levels.h"
#include "ui/app_private.h"

/* What a new game begins from. */
struct play_start {
    struct level *level; /* a reference of its own */
    bool has_seed;
    uint32_t seed;
    int32_t daily;
};

/* A wish to continue or begin a game. It may have to wait for the answer to a question. */
struct play_request {
    bool ready;              /* play_serve is to act on it */
    bool prepares;           /* the screen may first ask what the game begins with */
    bool confirmed;          /* the player agrees to end the unfinished game */
    struct play_start start; /* without a level it continues the saved game */
};

struct play {
    struct app *app;
    const struct game_screen *screen;
    const struct game_rules *rules;
    struct slot *slot;        /* NULL in a replay */
    struct replay *replay;    /* NULL in a game */
    struct session *followed; /* in place of both: another's game, borrowed to be watched */

    size_t menu_depth; /* how many scenes are open when its menu is on top */
    bool is_trial;     /* then that menu is the editor, and the slot has no files */
    bool menu_is_stale;
    struct play_start usual;  /* from the command line, for the menu's first entry */
    char mode[LEVEL_ID_SIZE]; /* the level that it plays when the command line names none */
    struct play_request request;
    char *hero; /* as chosen on the screen, or NULL */
    char *tier;
    bool leaving; /* the slot is to be left after the next frame */
    struct level_list levels;
    bool has_levels;

    void *view;
    struct timeline timeline;
    bool touched; /* the player has put something into this game */
    bool has_par;
    int64_t par;
};

/* Whether the command line names a hero or a tier. */
static inline bool play_has_given_choice(const struct play *play)
{
    return slot_has_choice(play->slot) && play->hero == NULL;
}

/* A play with neither a slot nor a replay yet. */
struct play *play_create(struct app *app, const struct game_screen *screen);

/* Releases it with its slot or replay. */
void play_destroy(struct play *play);

/* Replaces the view with a new one of the session. */
void play_open_view(struct play *play);

/* Destroys the view, if there is one. */
void play_close_view(struct play *play);

/* Starts the tweens of some events. */
void play_animate(struct play *play, const struct game_events *events);

/* Steps the tweens and the screen's own clock, and returns the next deadline. */
int64_t play_advance(struct play *play, int64_t now);

/* A scene that shows a replay or another's game numbers its regions from here, past any game's. */
enum { ACTION_ONLOOKER = 2 * ACTION_LOCAL };

/* Draws such a game. It takes clicks only if its screen can be browsed. */
void play_draw_for_onlooker(struct play *play, struct canvas *canvas, struct rect area);

/* Hands it an intent that the scene has no use for. */
void play_browse(struct play *play, const struct intent *intent);

/* Says how it ended. */
void play_say_result(struct play *play);

/* The game's levels, listed when first asked for. */
const struct level_list *play_levels(struct play *play);

/* What is known of one of them as it is now, or NULL. */
const struct record *play_level_record(struct play *play, const struct level_entry *level);

/* The game that Continue would resume, or NULL. `*state` may say that it cannot be read. */
const struct session *play_unfinished(struct play *play, enum slot_state *state);

/* Asks to resume the saved game, or else to begin the usual one. */
void play_continue(struct play *play);

/* Asks to begin the game that the command line names, else the default level. */
void play_start_usual(struct play *play);

/* Asks for the game, if any, with which the command line or a code wants its menu opened. */
void play_start_as_asked(struct play *play, enum app_opening opening);

/* Works out `mode` anew. */
void play_recall_mode(struct play *play);

/* Asks to begin what the menu's Start stands for. */
void play_start_mode(struct play *play);

/* Asks to begin, or to resume, the daily game of a date on a level; NULL is the game's own. */
void play_start_daily(struct play *play, const char *id, int32_t date);

/* Offers to take the game from another copy, and then to go on with the request. */
void play_ask_about_taking_over(struct play *play);

/* Names a file that cannot be read, and offers its last good copy or a new game. */
void play_ask_about_unreadable(struct play *play, const struct game_error *error);

/* Acts on the request, if it is ready. Not from inside a scene's function. */
void play_serve(struct play *play);

/* Closes the game, which is saved, and goes back to its menu. */
void play_leave(struct play *play);

/* Writes what is due. Returns whether that may have changed what is shown. */
bool play_checkpoint(struct play *play);

#endif
