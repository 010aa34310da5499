/* The accepted commands of a game, each with a hash of the state that it led to. */
#ifndef GAME_CORE_MOVE_LOG_H
#define GAME_CORE_MOVE_LOG_H

#include "game/rules.h"

/* `{0}` is empty and ready. */
struct move_log {
    struct game_commands commands;
    uint32_t *hashes;
    size_t hash_capacity;
};

/* Appends a move. */
void move_log_add(struct move_log *log, struct game_command command, uint32_t hash);

/* Releases the log and leaves it empty. */
void move_log_free(struct move_log *log);

/* Writes a `[moves]` section: a row a move, the command and then the hash. */
void move_log_write(const struct move_log *log, const struct game_verb *verbs, struct buffer *out);

/* Appends the rows of such a section. */
bool move_log_read(struct move_log *log, const struct game_verb *verbs,
                   const struct ini_section *section, struct game_error *error);

#endif
