/* The card table: the screen's own state, and its layout. */
#ifndef UI_CARDS_TABLE_H
#define UI_CARDS_TABLE_H

#include "text/cards/legend.h"
#include "text/cards/phrases.h"
#include "ui/cards/face.h"
#include "ui/screen.h"

enum { ACTION_HINT = ACTION_GAME, ACTION_UNDO, ACTION_RESTART, ACTION_LEGEND };
enum { ACTION_BOARD = ACTION_LOCAL };

enum {
    TWEEN_TAKEN = TWEEN_CUSTOM, /* a card that is gone shrinks */
    TWEEN_VALUE,                /* a number flies to the player */
    TWEEN_SHAKE,
    TWEEN_BLAST,
    TWEEN_FLASH, /* its id is the news */
};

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
};

/* The game's state. */
static inline const void *table_state(const struct table *table)
{
    return session_state(play_session(table->play));
}

/* Draws the board with its figures: beside it where there is room, else above. */
void table_draw(struct table *table, struct canvas *canvas, struct rect area);

#endif
