/* The editing model with no screen, on files in the sandbox. A void helper fails the test itself.
 */
#ifndef UI_EDITOR_EASEL_H
#define UI_EDITOR_EASEL_H

#include "store/desk.h"
#include "ui/editor/model/paint.h"
#include "ui/editor/model/report.h"

/* Why the last edit was refused. */
extern struct game_error easel_error;

/* Starts again in an empty sandbox. */
void easel_renew(void);

/* Opens a level by its name or its path. */
struct work *easel_open(const struct game_rules *rules, const char *name, bool keeps_drafts);

/* Opens a text as "level.ini" of an empty sandbox. */
struct work *easel_open_text(const struct game_rules *rules, const char *text);

/* The file as it stands. */
const char *easel_text(const struct work *work);

/* Draws with the brush of a token, or erases for NULL. */
void easel_draw(struct work *work, enum tool tool, struct point from, struct point to,
                const char *brush);

/* The same for one cell. */
void easel_dab(struct work *work, int32_t x, int32_t y, const char *brush);

/* Moves one side of the sheet outwards, or inwards for a count below 0. */
bool easel_grow(struct work *work, enum direction side, int32_t count);

/* Sets a key, with Hexed's hound as the brush in hand. */
bool easel_set(struct work *work, const char *path, const char *value);

/* Lets the judge finish, and requires its headline. */
void easel_expect_verdict(struct work *work, enum tone tone, const char *words);

/* Saves under a name, or in place for NULL. */
void easel_save(struct work *work, const char *name);

/* Requires a file's whole contents. */
void easel_expect_bytes(const char *path, const struct buffer *wanted);

#endif
