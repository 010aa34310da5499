/* The search lab in words, for its screen and for the plain mode. */
#ifndef TEXT_UNITS_LAB_H
#define TEXT_UNITS_LAB_H

#include "game/units/lab/lab.h"

/* A short text that needs no releasing. */
struct lab_phrase {
    char text[160];
};

/* Thousandths, to no more than `places` decimals: "12", "12.4". COST_NONE is a dash. */
struct lab_phrase lab_figure(int64_t thousandths, int32_t places);

/* The same for a cost. */
struct lab_phrase lab_cost(int64_t cost, int32_t places);

/* A pane's method, with its weight; and its number, if another pane has the same. */
struct lab_phrase lab_name(const struct lab *lab, int32_t pane);

/* What a method makes of a cell: "f 14 = g 5 + h 9", or "g 5". */
struct lab_phrase lab_sum(const struct method *method, struct sighting sighting);

/* How an aim stands: "A* visits 9. Aim: over 31", or in brief "Aim: > 31". */
struct lab_phrase lab_aim(const struct units *units, const struct aim *aim, bool is_brief);

/* Runs three searches on a priced field, and appends what each visited and what its path costs. */
void lab_compare_on_prices(const struct units *units, struct point start, struct point goal,
                           struct buffer *out);

/* The lab's part in each of the game's words. */
void lab_tell(const struct lab *lab, const struct game_event *event, struct buffer *out);
void lab_glance(const struct units *units, struct buffer *out);
void lab_look(const struct units *units, struct buffer *out);
void lab_examine(const struct lab *lab, struct point cell, struct buffer *out);
void lab_summarize(const struct units *units, struct buffer *out);

#endif
