/* The card table: the screen's own state, and the parts that draw it. */
#ifndef UI_CARDS_TABLE_H
#define UI_CARDS_TABLE_H

#include "text/cards/words.h"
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
    enum news news;
    bool beat_record;
    struct buffer story; /* what the last move did, beyond the obvious */
};

/* The game's state. */
static inline const void *table_state(const struct table *table)
{
    return session_state(play_session(table->play));
}

/* The size of the board when it is as large as fits. */
struct point board_size(const struct cards_view *view, struct point room);

/* Draws the board in an area of that size, with its tweens, and makes it clickable. */
void board_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Appends what the player holds, as marks and numbers. */
void board_add_gear(const struct canvas *canvas, const struct cards_view *view, struct buffer *out);

/* Adds the tweens for a move's events. */
void board_animate(const struct game_events *events, struct timeline *timeline);

/* Draws the board with its figures: beside it where there is room, else above. */
void table_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Draws the figures in a column. */
void panel_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Draws the essential ones in two rows. */
void panel_draw_strip(const struct table *table, struct canvas *canvas, struct rect area);

/* Explains as many of the cards at hand as fit whole. */
void notes_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* The picture for the launcher and the menu. */
enum { PICTURE_FRAMES = 44 };
void picture_draw(struct canvas *canvas, struct rect area, struct rect focus, int32_t frame);

#endif
