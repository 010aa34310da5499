/* The pieces of the host's lists: rows with columns, and the buttons above them. */
#ifndef HOST_SCENES_LISTING_H
#define HOST_SCENES_LISTING_H

#include "ui/widgets/menu.h"

/* A row that is drawn a column at a time, from either end. */
struct line {
    struct canvas *canvas;
    struct rect rest;
    bool is_chosen; /* so it keeps the colours of the menu's choice */
};

/* Each takes a column and a space off the line. What is too long for it is cut. */
void line_left(struct line *line, int32_t width, struct style style, const char *format, ...)
    GAME_PRINTF(4, 5);
void line_right(struct line *line, int32_t width, struct style style, const char *format, ...)
    GAME_PRINTF(4, 5);

/* Takes a column on the right for how long ago a time was. */
void line_age(struct line *line, int64_t then);

/* Gives a menu so many blank entries, keeping the place of the choice. */
void listing_resize(struct menu *menu, size_t count);

/* Draws such a menu, with `draw_line` for each row in sight. */
void listing_draw(struct menu *menu, struct canvas *canvas, struct rect area,
                  void (*draw_line)(void *context, struct line line, size_t index), void *context);

/* Frames a list in the middle of a wide screen, and returns the inside. */
struct rect listing_frame(struct canvas *canvas, struct rect area, const char *title);

/* The rows that a notice needs. */
int32_t listing_notice_rows(struct rect area, const char *text);

/* Draws a few muted words in the middle of an area, in place of a list. They may be cut. */
void listing_draw_notice(struct canvas *canvas, struct rect area, const char *text);

enum { ACTION_CHIP = ACTION_SCENE, ACTION_LISTING_OWNER, CHIP_LIMIT = 4 };

/* Buttons that are pressed by the digits from 1. One with an empty label is left out. */
struct chips {
    struct buffer labels[CHIP_LIMIT];
};

/* Draws them in as many rows as they need, cut off the top of `*area`, and frees the labels. */
void chips_draw(struct chips *chips, struct canvas *canvas, struct rect *area);

/* The one that an intent presses, or -1. Ask first: the digits of a keypad are arrows too. */
int32_t chips_pressed(const struct intent *intent);

/* The middle of the screen, in which a list and its buttons stand. */
struct rect listing_page(struct rect area);

#endif
