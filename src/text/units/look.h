/* The field in sentences, for the plain mode. */
#ifndef TEXT_UNITS_LOOK_H
#define TEXT_UNITS_LOOK_H

#include "game/session.h"
#include "game/units.h"

enum { UNITS_WORTH_NAMING = 10 }; /* more are counted instead */

extern const struct game_verb units_questions[];

/* The `glance`, `look` and `answer` of struct game_words. */
void units_glance(const struct session *session, struct buffer *out);
void units_look(const struct session *session, struct buffer *out);
bool units_answer(const struct session *session, const char *line, struct buffer *out);

/* A line that says where the cubes of a solution go. */
void units_tell_solution(const struct units_solution *solution, struct buffer *out);

#endif
