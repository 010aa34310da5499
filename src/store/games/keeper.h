/*
 * The keeper writes a game's files on a thread of its own, in the order in which it is told to.
 * It shares nothing with the game in play: all that it gets is bytes and values.
 *
 * The end of a game is first saved like any move, then credited, and only then is the save removed.
 * So after a crash at any step the next start finds a finished save, and does it all again.
 */
#ifndef STORE_GAMES_KEEPER_H
#define STORE_GAMES_KEEPER_H

#include "store/games/shelf.h"

struct keeper;

/* For a store with no folder, the keeper does nothing. */
struct keeper *keeper_create(const struct store *store, const struct game_rules *rules);

/* Finishes its work and releases it. */
void keeper_destroy(struct keeper *keeper);

/* Replaces the save and retires its journal. Takes the text over, and leaves `{0}`. */
void keeper_save(struct keeper *keeper, struct buffer *text);

/* Appends to the journal of that save. Takes the text over, and leaves `{0}`. */
void keeper_append(struct keeper *keeper, struct buffer *text);

/* Makes the journal so far outlive a power cut. */
void keeper_sync(struct keeper *keeper);

/* Credits the record of an unfinished game. */
void keeper_record(struct keeper *keeper, const struct result *result);

/* Credits a finished game, whose last move it has been given, and removes the save that it owns. */
void keeper_end(struct keeper *keeper, const struct session *session, bool owns_save);

/* Tries again to credit what it could not. */
void keeper_retry(struct keeper *keeper);

/* Whether it has done all that it was told. */
bool keeper_is_idle(struct keeper *keeper);

/* Waits until it has. */
void keeper_wait(struct keeper *keeper);

/* The rest may be called only while it is idle. */

/*
 * Whether something has failed since this was last asked. Lines for the journal may then be
 * dropped until there is a new save.
 */
bool keeper_take_failure(struct keeper *keeper, struct game_error *error);

/* Whether the last save or lines that it was given have been written. */
bool keeper_holds_game(const struct keeper *keeper);

/* Credits a shelf, in memory, with what could not be written. */
void keeper_credit_unwritten(const struct keeper *keeper, struct shelf *shelf);

/* Says whether there is an unreadable save, which must be set aside and never replaced. */
void keeper_protect_save(struct keeper *keeper, bool is_save_in_the_way);

#endif
