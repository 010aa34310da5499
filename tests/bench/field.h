/* What the benchmarks of Units share. Each function ends the program when it fails. */
#ifndef BENCH_FIELD_H
#define BENCH_FIELD_H

#include "game/session.h"
#include "game/units.h"

/* Processor time, which other programs do not disturb. */
double field_milliseconds(void);

/* Reads STEM.map and STEM.scen. */
struct units_survey field_read_survey(const char *stem);

/* A game on a level's text. */
struct session *field_start(const char *text);

/* A game on STEM.map with `count` units: those of STEM.scen, or else random ones. */
struct session *field_start_on_map(const char *stem, bool has_scenario, int32_t count);

/* Plays a command that must be accepted. */
void field_play(struct session *session, const char *command);

/* Finishes all pending work, and returns the milliseconds of its longest slice. */
double field_settle(struct session *session);

#endif
