/*
 * Finds every mistake of a file with readers that stop at the first: the mistake is mended in a
 * copy, and the copy is read again. A near miss gets its right spelling. Anything else is left out:
 * the cell or the item if that will do, else the line, else the section. Lines keep their numbers.
 * What was left out is remembered, so that the errors which only follow from it are not reported.
 */
#ifndef GAME_CORE_CHECK_MENDER_H
#define GAME_CORE_CHECK_MENDER_H

#include "game/core/check/appraiser.h"

struct mender;

/* How much a file's headers and keys look like a game's, however broken it is. 0 for not at all. */
int32_t mender_likeness(const struct game_rules *rules, const struct game_source *source);

/* NULL for a file that is not even text. The source's name must outlive it. */
struct mender *mender_begin(const struct game_rules *rules, const struct game_source *source);

/* The copy as it stands. Good until the next mend. */
struct game_source mender_source(const struct mender *mender);

/* Mends the error that the copy gave, and notes it if it is the file's own. False to give up. */
bool mender_mend(struct mender *mender, const struct game_error *error, struct findings *errors);

/* Whether the copy plays as the file was meant to, so that it is worth solving. */
bool mender_is_faithful(const struct mender *mender);

/* Notes something that was found in the copy, unless it may come of the mending. */
void mender_pass_on(const struct mender *mender, const struct game_error *finding,
                    struct findings *findings);

/* Takes NULL. */
void mender_end(struct mender *mender);

#endif
