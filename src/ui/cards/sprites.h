/* The pictures on the cards. */
#ifndef UI_CARDS_SPRITES_H
#define UI_CARDS_SPRITES_H

enum { SMALL_SPRITE_ROWS = 4, LARGE_SPRITE_ROWS = 10 };

/* A picture in four sizes. Sprites are rows of pixels, two to a cell, of which `#` is lit. */
struct face {
    const char *name;
    const char *mark;
    const char *ascii_mark;
    const char *line;
    const char *small[SMALL_SPRITE_ROWS];
    const char *large[LARGE_SPRITE_ROWS];
};

/* The face of this name; an empty one for an unknown name. */
const struct face *face_named(const char *name);

#endif
