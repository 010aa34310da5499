/* The ways to mend a mistake in keys, headers and syntax. */
#ifndef GAME_CORE_CHECK_MENDS_H
#define GAME_CORE_CHECK_MENDS_H

#include "game/core/check/appraiser.h"
#include "game/core/check/patch.h"
#include "game/core/check/scars.h"

/* One round of mending. */
struct bench {
    const struct game_rules *rules;
    const char *file;
    const struct ini *ini; /* the copy; NULL when its syntax is wrong */
    struct patch patch;
    struct scars *scars;
    struct findings *errors;
};

/* Notes an error of the copy as one of the file. */
void mend_report(struct bench *bench, struct game_error error);

/* Whether a list, which ends with NULL, has a word. */
bool mend_lists(const char *const *list, const char *word);

/* Whether a line of keys is right by itself, whatever the rest of the file says. */
bool mend_line_is_sound(struct ini_span line, const struct field *fields, struct game_error *error);

/* Puts right a near miss, where the error offers a word. */
bool mend_spelling(struct bench *bench, const struct mistake *mistake);

/* Leaves out the item of a list, or else the line. */
void mend_pair(struct bench *bench, const struct mistake *mistake);

/* Leaves out a section, after noting the lines in it that are wrong by themselves. */
void mend_section(struct bench *bench, const struct mistake *mistake);

/* Mends an error of ini_parse. */
void mend_syntax(struct bench *bench, const struct game_error *error);

#endif
