/*
 * Levels by name. The id of a built-in level is its path under levels/GAME, that of a player's is
 * "user/NAME", that of a file is its full path, and that of any other text is "made/NAME". Records
 * are kept by id and fingerprint, so no level can take another's.
 */
#ifndef STORE_LEVELS_LEVELS_H
#define STORE_LEVELS_LEVELS_H

#include "game/level.h"
#include "store/store.h"

enum { LEVELS_NAME_LIMIT = 40 }; /* characters in the name of a level that is saved */

/* The strings belong to the list. */
struct level_entry {
    char *id;
    struct game_level_info info;
    bool is_user;
    bool is_skimmed; /* not parsed yet: only its name, description, group and order are known */
    bool is_broken;  /* a player's file with a mistake, which levels_load names */
    uint64_t fingerprint; /* 0 for a level that is endless, skimmed or broken */
};

/* `{0}` is empty and ready. */
struct level_list {
    struct level_entry *entries;
    size_t count;
    size_t capacity;
};

/* The built-in levels by order and id, then the player's by id. It parses them all. */
struct level_list levels_list(const struct store *store, const struct game_rules *rules);

/* The same list, quickly: its levels are only skimmed. */
struct level_list levels_outline(const struct store *store, const struct game_rules *rules);

/*
 * For a process that serves a stranger: from now on no level's name is taken for a path, and no
 * level may have a longer side than this, nor a code more text than such a level needs.
 */
void levels_confine(int32_t largest_side);

/* Parses the level of an entry that is skimmed, and fills the entry in. */
void levels_complete(const struct store *store, const struct game_rules *rules,
                     struct level_entry *entry);

/* Releases a list and leaves it empty. */
void levels_list_free(struct level_list *list);

/* The built-in level that follows this one in its group, or NULL. */
const struct level_entry *levels_next(const struct level_list *list, const struct level *level);

/*
 * Reads a level by its id, a player's level by its name, a code, or a file, which may be a map that
 * the game imports. NULL names the default level. NULL on an error.
 */
struct level *levels_load(const struct store *store, const struct game_rules *rules,
                          const char *name, struct game_error *error);

/* Whether a name can only be meant as a file or a code. */
bool levels_is_file_or_code(const char *name);

/* The level or map that share_read gave for a name; NULL names a code. NULL on an error. */
struct level *levels_from_source(const struct game_rules *rules, const char *name,
                                 const struct game_source *source, struct game_error *error);

/*
 * Imports a map with the first `count` rows of a scenario, 0 for all. Without `map` it is the one
 * that lies beside the scenario. NULL on an error.
 */
struct level *levels_import(const struct game_rules *rules, const char *map, const char *scenario,
                            int32_t count, struct game_error *error);

/* Which of these files is the scenario's map. NULL when that is the one beside it, or none. */
const char *levels_choose_map(const struct game_source *scenario, const char *const *files,
                              size_t count);

/* Imports files that have been read. */
struct level *levels_convert(const struct game_rules *rules, const char *id,
                             const struct game_import *import, struct game_error *error);

/* Whether a file is a map to import, by its name or its first line. */
bool levels_is_map(const struct game_source *source);

/* The same for a scenario. */
bool levels_is_scenario(const struct game_source *source);

/* Parses a file that has been read, over the game's content. NULL on an error. */
struct level *levels_parse(const struct game_rules *rules, const char *id,
                           const struct game_source *source, struct game_error *error);

/* Parses a file of content: laid over the game's own and its default level, so no key is hidden. */
struct level *levels_parse_content(const struct game_rules *rules, const struct game_source *source,
                                   struct game_error *error);

/* Parses a text over the game's content, as "made/NAME". NULL on an error. */
struct level *levels_from_text(const struct game_rules *rules, const char *name, const char *text,
                               struct game_error *error);

/* Reads a level again from its file; one that has no file is retained. NULL on an error. */
struct level *levels_reload(const struct store *store, struct level *level,
                            struct game_error *error);

/* Whether saving under this name would replace a level. */
bool levels_is_taken(const struct store *store, const struct game_rules *rules, const char *name);

/* Fails for a file that says that it is a save, a replay or a level of another game. */
bool levels_is_for(const struct game_rules *rules, const struct game_source *source,
                   struct game_error *error);

#endif
