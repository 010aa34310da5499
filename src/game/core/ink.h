/* The colours that a level can name. What they look like is a theme's business. */
#ifndef GAME_CORE_INK_H
#define GAME_CORE_INK_H

/* The order is fixed: a public enum of inks has the same numbers. */
enum ink {
    INK_GREY,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_TEAL,
    INK_BLUE,
    INK_PURPLE,
    INK_PINK,
    INK_BROWN,
    INK_WHITE, /* the strongest neutral: black in a light theme */
    INK_COUNT,
};

/* "grey", "red", ..., then NULL. */
extern const char *const ink_names[INK_COUNT + 1];

/* The ink of a name; grey for an unknown one. */
enum ink ink_named(const char *name);

#endif
