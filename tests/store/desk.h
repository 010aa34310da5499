/* Files in the sandbox, and the toy game on a slot. Each fails the test when it cannot do its job.
 */
#ifndef STORE_DESK_H
#define STORE_DESK_H

#include "store/games/slot.h"
#include "support/sandbox.h"
#include "support/toy.h"

/* The path of a name in the sandbox. The last eight stay valid. */
const char *desk_path(const char *name);

/* Writes a file, making its folders. */
void desk_put_bytes(const char *name, const void *bytes, size_t size);
void desk_put(const char *name, const char *text);

/* A file's text, valid until the next call. */
const char *desk_get(const char *name);

/* Changes the first `old` in a file to `new`. */
void desk_edit(const char *name, const char *old, const char *new);

/* How many files match a pattern. */
size_t desk_count(const char *pattern);

/* Removes the files that match a pattern. */
void desk_remove(const char *pattern);

/* The path of the one file that matches a pattern. */
const char *desk_only(const char *pattern);

/* A store on the sandbox, with a claimed slot for the toy game. */
struct desk {
    struct store *store;
    struct slot *slot;
};

struct desk desk_open(void);
void desk_close(struct desk *desk);

/* Begins a toy game on a level of this text, whose id is "made/pig". */
void desk_begin(const struct desk *desk, const char *level, uint32_t seed, int32_t daily);

/* Takes the store's warning, and says whether there was one. */
bool desk_is_warned(struct store *store);

/* Plays the one move that the state suggests: bank a pot, else roll. False once it is over. */
bool desk_step(struct session *session);

/* Plays on to the end, writes it, and returns the score. */
int64_t desk_finish(const struct desk *desk);

#endif
