/* Pixels, two to a cell, in whatever the terminal and the theme have for them. */
#ifndef UI_HEXED_ART_PAINT_H
#define UI_HEXED_ART_PAINT_H

#include "ui/draw/canvas.h"

enum tone { TONE_BLACK, TONE_DARK, TONE_MIDDLE, TONE_LIGHT };

/* Poorer terminals and the other themes get the ink and the tone in place of the colour. */
struct paint {
    uint32_t rgb;
    enum ink ink;
    enum tone tone;
};

/* A colour with the ink and the tone that are nearest to it. */
struct paint paint_of_rgb(uint32_t rgb);

/* The paint of one of PIXELS_LETTERS, for a thing of this ink. Clear is black. */
struct paint paint_of_letter(char letter, enum ink own);

/* Whether pixels can have colours of their own. */
bool paint_has_colour(const struct canvas *canvas);

/* Draws two pixels in colour. COLOUR_KEEP leaves a pixel as it is. */
void paint_halves(struct canvas *canvas, struct point at, uint32_t upper, uint32_t lower);

/* Draws two pixels of a picture that covers its ground, on any terminal. */
void paint_cell(struct canvas *canvas, struct point at, struct paint upper, struct paint lower);

#endif
