/*
 * The editor's writing, all done by a worker: levels that are saved, and a draft of each that has
 * unsaved edits. A draft is the level's text under one comment, which names its origin and its
 * basis: a fingerprint of the text that the edits were made on.
 */
#ifndef STORE_LEVELS_DRAFTS_H
#define STORE_LEVELS_DRAFTS_H

#include "store/levels/origin.h"

struct drafts;

enum drafts_news { DRAFTS_BUSY, DRAFTS_WRITTEN, DRAFTS_NOT_SAVED };

/* Touches no file yet. The store outlives it; without `keeps` no draft is read or written. */
struct drafts *drafts_open(struct store *store, const struct game_rules *rules, bool keeps);

/* Waits for all writing, and releases it. */
void drafts_close(struct drafts *drafts);

/* Appends the origin's id of each draft, a line for each. */
void drafts_list(const struct store *store, const struct game_rules *rules, struct buffer *ids);

/* Whether an origin has a draft. */
bool drafts_exist(const struct store *store, const struct game_rules *rules, const char *id);

/* Appends the text of an origin's draft, and sets its basis. False when it has none. */
bool drafts_read(const struct drafts *drafts, const char *id, uint64_t *basis, struct buffer *text);

/* Has that draft replaced, or with NULL removed. A failure is a warning of the store's. */
void drafts_keep(struct drafts *drafts, const char *id, uint64_t basis, const char *text);

/* Has a level written to an origin's file. If that no longer holds its bytes, a copy is kept. */
void drafts_save(struct drafts *drafts, const struct origin *origin, const struct buffer *bytes);

/* How the writing stands, after waiting for it if asked to. A failure to save is told once. */
enum drafts_news drafts_ask(struct drafts *drafts, bool waits, struct game_error *error);

#endif
