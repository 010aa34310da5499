/*
 * The small pieces of Hexed's sentences, translated. Names only ever stand as a subject, after a
 * colon or in brackets, and verbs are in the present, so no language needs their case or gender.
 */
#ifndef TEXT_HEXED_PHRASES_H
#define TEXT_HEXED_PHRASES_H

#include "game/hexed.h"

/* How a page is set: the screen has headings and columns, and the plain mode has neither. */
struct hexed_layout {
    const char *heading; /* what a heading starts with */
    const char *tab;     /* between a name and its text */
};

/* The name of an entry; "Something" for NULL. */
const char *hexed_name(const struct hexed_entry *entry);

/* Appends that name, and the amount where there are several: "Bomb x3". */
void hexed_add_pile(struct buffer *out, const struct hexed_entry *entry, int32_t amount);

/* Appends an enemy's name with its mark: "Heir Ghoul". */
void hexed_add_enemy_name(struct buffer *out, const struct hexed_enemy_view *enemy);

/* Adds a name to a list, after a comma unless it is the first. */
void hexed_add_listed(struct buffer *list, const struct hexed_entry *entry);

/* Appends a line of a format and a list, unless that is empty, and then releases the list. */
void hexed_add_list(struct buffer *out, const char *format, struct buffer *list);

/* Appends ", 30 coins"; nothing for what is free. */
void hexed_add_price(struct buffer *out, int32_t price);

/* Appends the sentence that says that the pack is full, and at how many. */
void hexed_add_pack_full(struct buffer *out);

/* "up", "down", "left" or "right". */
const char *hexed_direction_word(enum direction direction);

/* What an enemy does next, as a verb to follow its name: "bites", "moves", "sleeps". */
const char *hexed_intent(const struct hexed_enemy_view *enemy);

/* Appends that verb with its countdown and its damage. */
void hexed_add_intent(struct buffer *out, const struct hexed_enemy_view *enemy);

/* Appends "Floor 2 of 9", or "Camp". */
void hexed_add_depth(struct buffer *out, const struct hexed_view *hero);

/* Appends a line of that and the floor's name, if it has one. */
void hexed_add_whereabouts(struct buffer *out, const struct hexed_view *hero);

/* Appends the way from one cell to another: "3 right, 1 up". */
void hexed_add_offset(struct buffer *out, struct point from, struct point to);

/*
 * Appends a character's line. A command's name in braces, such as {shove}, becomes what `spell`
 * makes of it; with no `spell` it only loses the braces.
 */
void hexed_add_speech(struct buffer *out, const char *english,
                      const char *(*spell)(void *context, const char *name), void *context);

/* Appends an English text of the level's as a translated line, unless it is empty. */
void hexed_add_line(struct buffer *out, const char *english);

#endif
