/* What the lab compares: the [lab] section of a level and of a save. */
#ifndef GAME_UNITS_LAB_SETUP_H
#define GAME_UNITS_LAB_SETUP_H

#include "game/field.h"
#include "game/search/methods/method.h"

enum { LAB_PANE_LIMIT = 4 };

struct lab_setup {
    struct point start;
    struct point goal;
    bool diagonals;
    int32_t pane_count;
    struct tactic tactics[LAB_PANE_LIMIT]; /* a pane that is closed keeps its own */
};

extern const struct field lab_setup_fields[];

/* Dijkstra beside A*, with both ends at 0, 0. */
extern const struct lab_setup lab_setup_usual;

/* Reads a section whose ends must lie on `field`. */
bool lab_setup_read(struct lab_setup *setup, const struct ini_section *section,
                    const struct grid *field, struct game_error *error);

/* Writes the whole section. */
void lab_setup_write(const struct lab_setup *setup, struct buffer *out);

/* Folds it into a running hash. */
uint64_t lab_setup_mix(uint64_t hash, const struct lab_setup *setup);

/* How many of their choices differ. */
int32_t lab_setup_differences(const struct lab_setup *one, const struct lab_setup *other);

#endif
