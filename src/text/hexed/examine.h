/* A closer look at things, which is free. Each function appends whole lines. */
#ifndef TEXT_HEXED_EXAMINE_H
#define TEXT_HEXED_EXAMINE_H

#include "game/session.h"
#include "text/hexed/foes.h"

/* A brief text spells triggers out only where the level has no words of its own for them. */
enum hexed_depth { HEXED_BRIEF, HEXED_FULL };

/* What an entry does, without its name: a hex's three parts, an enemy's page in the bestiary. */
void hexed_examine_entry(const void *state, const struct hexed_entry *entry, enum hexed_depth depth,
                         struct buffer *out);

/* The same after its name. */
void hexed_examine_thing(const void *state, const struct hexed_entry *entry, enum hexed_depth depth,
                         struct buffer *out);

/* Something that is used, and how many there are: "Bomb x2: 3 AP, 5 damage. ..." */
void hexed_examine_move(const void *state, const struct hexed_entry *move, int32_t amount,
                        enum hexed_depth depth, struct buffer *out);

/* What a hex gives, in a format that takes it. */
void hexed_examine_gift(const struct hexed_entry *hex, const char *format, enum hexed_depth depth,
                        struct buffer *out);

/* A floor's rule, route or surprise, named as that. */
void hexed_examine_feature(const void *state, const struct hexed_entry *feature,
                           enum hexed_depth depth, struct buffer *out);

/* What a brief text leaves out of an entry that is no hex. */
void hexed_examine_exactly(const struct hexed_entry *entry, struct buffer *out);

/* The same of any, after the entry's name, if anything. Takes NULL. */
void hexed_examine_workings(const struct hexed_entry *entry, bool cursed, struct buffer *out);

/* What a command costs, part by part: "Step: 3 AP (base 2, Water +1)". */
void hexed_examine_price(const void *state, const char *label, struct game_command command,
                         struct buffer *out);

/* What exploring and going to the exit cost, or why they cannot be done. */
void hexed_examine_journeys(const void *state, struct buffer *out);

/* Whoever and whatever is on a cell, what is aimed at it, and what going there costs. */
void hexed_examine_cell(const void *state, const struct hexed_foes *foes, struct point cell,
                        struct buffer *out);

#endif
