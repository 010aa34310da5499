/* A closer look at things, which is free. Each function appends whole lines. */
#ifndef TEXT_HEXED_EXAMINE_H
#define TEXT_HEXED_EXAMINE_H

#include "game/session.h"
#include "text/hexed/foes.h"

/* What an entry does, without its name: a hex's three parts, an enemy's page in the bestiary. */
void hexed_examine_entry(const void *state, const struct hexed_entry *entry, struct buffer *out);

/* The same for an option of a choice, with how to unlock it, and less a curse that is broken. */
void hexed_examine_option(const void *state, const struct hexed_option *option, struct buffer *out);

/* The item that a swap would bring, with its price, which is the same for every slot. */
void hexed_examine_incoming(const void *state, const struct hexed_choice_view *swap,
                            struct buffer *out);

/* What a command costs, part by part: "Step: 3 AP (base 2, Water +1)". */
void hexed_examine_price(const void *state, const char *label, struct game_command command,
                         struct buffer *out);

/* Whoever and whatever is on a cell, what is aimed at it, and what going there costs. */
void hexed_examine_cell(const void *state, const struct hexed_foes *foes, struct point cell,
                        struct buffer *out);

/* The hexes that the hero carries, each after an empty line. */
void hexed_examine_hexes(const void *state, struct buffer *out);

/* The hero's weapon, hexes, abilities and prices. */
void hexed_examine_hero(const void *state, struct buffer *out);

/* The pack, slot by slot. */
void hexed_examine_pack(const void *state, struct buffer *out);

/* Every enemy that has been met, and how many those are. */
void hexed_examine_bestiary(const void *state, struct buffer *out);

/* Only how many, and without a newline. */
void hexed_count_bestiary(const void *state, struct buffer *out);

#endif
