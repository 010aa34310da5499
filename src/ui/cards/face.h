/* One card at any size, from a single row to a poster. */
#ifndef UI_CARDS_FACE_H
#define UI_CARDS_FACE_H

#include "game/cards.h"
#include "ui/draw/canvas.h"

enum { FACE_LABEL_SIZE = 48 };
enum { FRAMED = 3 }; /* the least rows or columns of a card with a frame */

/* What sets a card apart for the moment. */
enum card_state { CARD_PLAIN, CARD_HINTED, CARD_THREATENED, CARD_HURT };

struct card_look {
    enum card_state state;
    const char *caption; /* translated; NULL for the card's name */
    bool is_portrait;    /* the picture takes the middle, with the number under it */
};

/* The colour of a kind. */
static inline uint32_t face_colour(const struct cards_kind *kind)
{
    return INK(ink_named(kind->colour));
}

/* Bold on a solid ground: a badge, or what is lit up. */
static inline struct style face_badge(enum ink ink)
{
    return (struct style){COLOUR_ON_SOLID, INK_SOLID(ink), STYLE_BOLD};
}

/* The one character that stands for a kind. */
const char *face_mark(const struct canvas *canvas, const struct cards_kind *kind);

/* Draws the largest picture of a kind that fits, or else its mark. */
void face_draw_picture(struct canvas *canvas, struct rect area, const struct cards_kind *kind,
                       struct style style);

/* Lights up the edge of a card. */
void face_draw_halo(struct canvas *canvas, struct rect area, struct style style);

/* Draws a card that fills `area`. */
void face_draw_card(struct canvas *canvas, struct rect area, struct cards_card card,
                    struct card_look look);

/* Draws a card scaled about its middle, by 0 to TWEEN_ONE. */
void face_draw_scaled(struct canvas *canvas, struct rect area, struct cards_card card,
                      int32_t scale);

/* Spells a card as its mark and number. */
void face_spell_chip(const struct canvas *canvas, struct cards_card card,
                     char chip[FACE_LABEL_SIZE]);

#endif
