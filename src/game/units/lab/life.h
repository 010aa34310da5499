/* The lab's part in each function of the game's table. */
#ifndef GAME_UNITS_LAB_LIFE_H
#define GAME_UNITS_LAB_LIFE_H

#include "game/units/lab/lab.h"

struct units_level;

/* Opens a lab on a state that has none. */
void lab_open(struct units *units, const struct lab_setup *setup, const struct lab_text *origin);

/* Takes NULL. */
void lab_destroy(struct lab *lab);

/* Begins its searches again, if it is open. Those on a small field are finished at once. */
void lab_refresh(struct units *units);

/* A slice of the searches; returns the progress. Takes NULL. */
int32_t lab_advance(struct lab *lab);

/* Gives a new copy of a state a lab like this one, which may be NULL. */
void lab_copy(struct units *copy, const struct lab *lab);

/* Why the lab, open or closed, stands in the way of a command; or NULL. */
const struct game_refusal *lab_check(const struct units *units, const struct game_command *command);

/* Whether a command is the lab's to play: one of its own, or `submit` in a lesson. */
bool lab_takes(const struct units *units, const struct game_command *command);

/* Plays such a command, after lab_check. */
void lab_apply(struct units *units, const struct game_command *command, struct game_events *events);

/* Drops from a list, from `first` on, what the lab would refuse, and adds examples of its own. */
void lab_list_legal(const struct units *units, struct game_commands *commands, size_t first);

/* Adds `lab` to the protocol's state, if it is open. */
void lab_describe(const struct units *units, struct json *json);

/* Reads a level's [lab] and [lesson], if it has them, once its board has been read. */
bool lab_read_level(struct units_level *level, const struct ini *ini, struct game_error *error);

/* Checks that a lesson is not solved from the start, and is by its solution. */
bool lab_prove(const struct units_level *level, const struct ini *ini, struct game_error *error);

/* Reads what lab_setup_write put in a save. */
bool lab_load(struct units *units, const struct units_level *level, const struct ini *ini,
              struct game_error *error);

#endif
