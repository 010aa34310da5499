/* The card table: the screen's own state, and what all its parts ask of that. */
#ifndef UI_CARDS_TABLE_H
#define UI_CARDS_TABLE_H

#include "text/cards/legend.h"
#include "text/cards/phrases.h"
#include "ui/cards/face.h"
#include "ui/cards/gallery.h"
#include "ui/screen.h"

enum {
    ACTION_HINT = ACTION_GAME,
    ACTION_UNDO,
    ACTION_RESTART,
    ACTION_LEGEND,
    ACTION_LOOK,
    ACTION_ABILITY,
    ACTION_DECK,
    ACTION_GO_ON
};
enum { ACTION_BOARD = ACTION_GALLERY_OWNER, ACTION_RELIC, ACTION_RULES };

enum {
    TWEEN_TAKEN = TWEEN_CUSTOM, /* a card that is gone shrinks */
    TWEEN_VALUE,                /* a number flies to the player */
    TWEEN_SHAKE,
    TWEEN_BLAST,
    TWEEN_FLASH,  /* its id is the news */
    TWEEN_FIRED,  /* a trigger of the kind that it names */
    TWEEN_LUNGE,  /* the player strikes a boss */
    TWEEN_NUMBER, /* what a card gained or lost */
    TWEEN_BLOW,
    TWEEN_FALL, /* of the boss that ends an act */
};

/* What a direction does. */
enum mode { MODE_MOVING, MODE_AIMING, MODE_LOOKING };

/* What the last move brought about. */
enum news { NEWS_NONE, NEWS_HARDER, NEWS_RECORD };

struct table {
    struct play *play;
    struct cards_review review; /* its health is kept up to date; the rest is set at the end */
    size_t health_capacity;
    bool is_narrow;
    int32_t strip_rows; /* the most that the strip has needed, so that the board stays put */
    enum news news;
    bool beat_record;
    struct buffer story; /* what the last move did, beyond the obvious */
    bool is_composed;    /* its cards are made of parts, so they show outcomes and portraits */
    enum mode mode;
    struct point cursor;    /* the card being looked at */
    enum cards_phase phase; /* as of the last command */
    struct gallery wares;
    bool has_warned; /* of `warned`, since the last command */
    struct game_command warned;
};

/* The game's state. */
static inline const void *table_state(const struct table *table)
{
    return session_state(play_session(table->play));
}

/* The direction in which a cell is the player's neighbour, or DIRECTION_COUNT. */
enum direction table_way_to(const struct table *table, struct point cell);

/* Plays a command. With a translated `warning` it does so only when asked twice. */
void table_apply(struct table *table, struct game_command command, const char *warning);

/* The colour of the player's health: a warning when it is low. */
uint32_t table_health_colour(const struct cards_view *view);

#endif
