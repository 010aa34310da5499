/* Short ways to start and drive a game in a test. Each fails the test when it cannot do its job. */
#ifndef SUPPORT_PLAY_H
#define SUPPORT_PLAY_H

#include "game/session.h"

#include <glob.h>

enum { PLAY_SOURCE_LIMIT = 128 };

/* The files of levels/GAME/content, with room for more sources after them. */
struct play_content {
    struct game_source sources[PLAY_SOURCE_LIMIT];
    size_t count;
    struct buffer texts[PLAY_SOURCE_LIMIT];
    glob_t paths;
};

void play_read_content(const struct game_rules *rules, struct play_content *content);

void play_free_content(struct play_content *content);

/* Appends a whole file. Paths are from the top of the tree. */
void play_read_file(const char *path, struct buffer *out);

/* Parses a file over the game's content in levels/GAME/content. NULL on an error. */
struct level *play_parse_over_content(const struct game_rules *rules, const char *id,
                                      const struct game_source *source, struct game_error *error);

/* The same for a text, as "test.ini". */
struct level *play_try_level(const struct game_rules *rules, const char *text,
                             struct game_error *error);

struct level *play_level(const struct game_rules *rules, const char *text);

/* The level in levels/GAME/ID.ini. */
struct level *play_shipped_level(const struct game_rules *rules, const char *id);

/* A session on a level's text, with a fresh profile. */
struct session *play_start(const struct game_rules *rules, const char *text, uint32_t seed);

/* Plays commands separated by commas, all of which must be accepted. */
void play(struct session *session, const char *commands);

/* Plays one command that must be refused with this code. */
void play_refused(struct session *session, const char *command, const char *code);

/* Replaces the buffer with the protocol's state, and returns its text. */
const char *play_describe(struct session *session, struct buffer *out);

/* A new session from the save of this one. */
struct session *play_reload(const struct session *session);

/* Loads this session's save with the last `old` changed to `new` and a good checksum. NULL on an
 * error. */
struct session *play_tampered(const struct session *session, const char *old, const char *new,
                              struct game_error *error);

/* The same with one cell changed, in the first row of a table. */
struct session *play_tampered_cell(const struct session *session, const char *table,
                                   const char *column, const char *value, struct game_error *error);

#endif
