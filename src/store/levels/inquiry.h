/*
 * Appraises a level's text in slices of a few milliseconds: every mistake, then the warnings, then
 * a puzzle's answer. `troika check` runs it to the end; the editor runs it between keys.
 */
#ifndef STORE_LEVELS_INQUIRY_H
#define STORE_LEVELS_INQUIRY_H

#include "game/core/check/appraiser.h"
#include "game/format/document.h"

struct inquiry;

/* Copies the source, and does no other work. */
struct inquiry *inquiry_begin(const struct game_rules *rules, const struct game_source *source);

/* Before the first slice: the file is the game's content, so what it never uses is no warning. */
void inquiry_take_as_content(struct inquiry *inquiry);

/* Does one slice. False when nothing is left to do. */
bool inquiry_step(struct inquiry *inquiry);

/* What is known so far. It belongs to the inquiry. */
const struct appraisal *inquiry_appraisal(const struct inquiry *inquiry);

/* Writes the answer found so far, such as `par`, into the file. Without one it changes nothing. */
bool inquiry_record(const struct inquiry *inquiry, struct document *document,
                    struct game_error *error);

/* Releases it, done or not. Takes NULL. */
void inquiry_end(struct inquiry *inquiry);

#endif
