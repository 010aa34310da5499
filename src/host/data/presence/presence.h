/*
 * Who is here, in DIR/presence: a row for each visit, which counts while its process holds a lock
 * on it. So a killed process leaves no ghost, and no change of a row touches the database.
 */
#ifndef HOST_DATA_PRESENCE_PRESENCE_H
#define HOST_DATA_PRESENCE_PRESENCE_H

#include "host/data/accounts/players.h"
#include "host/data/boards/board_key.h"

enum { PRESENCE_CHEER_COUNT = 5, PRESENCE_CHEER_SECONDS = 3 /* between two for one player */ };

/* English, for tr. */
extern const char *const presence_cheers[PRESENCE_CHEER_COUNT];

struct presence;

struct guest {
    struct player player;
    bool is_playing;        /* the next four are then set */
    struct board_key board; /* game, level, hero, tier and daily */
    int64_t score;
    int64_t reached;
    bool is_over;
    int64_t watched; /* the player whom they watch, or 0 */
    char watched_game[BOARD_WORD_SIZE];
    int32_t watcher_count; /* as of their last presence_audience; presence_list counts anew */
};

/* `{0}` is empty; free `guests`. */
struct guest_list {
    struct guest *guests;
    size_t count;
    size_t capacity;
};

/*
 * Replaces the list with every visit: those who play first, then by name. A visit may not know that
 * its player has a new name or refuses watchers, so the database is asked, if it can be read.
 */
void presence_list(struct db *db, struct guest_list *list);

/* Takes a row, also for a watcher whose id is 0. NULL if it cannot, which every function below
 * takes for a visit that nobody sees. */
struct presence *presence_enter(const char *directory, const struct player *player);

void presence_leave(struct presence *presence);

/* After a rename, or a change of mind about watchers. */
void presence_update(struct presence *presence, const struct player *player);

/* Shows a game, or none for NULL. The courier calls it. */
void presence_play(struct presence *presence, const struct session *session);

/* Whether a player is here. */
bool presence_has_player(const char *directory, int64_t player);

/*
 * Finds a player's game, unless they play none, refuse watchers or play a daily that is closed to
 * the viewer; `game` is NULL for any. Ask again at each FOLLOWER_JOINED and about once a second,
 * with `player` fresh from the database.
 */
bool presence_find_game(struct db *db, const struct player *player, const char *game,
                        int64_t viewer, int64_t now, struct guest *found, struct game_error *error);

/* Replaces `path` with the save of a visitor's game, for follower_open, and returns its text. */
const char *presence_save_path(const char *directory, const struct guest *guest,
                               struct buffer *path);

/* Counts this visit among a game's watchers, or for NULL among none. */
void presence_watch(struct presence *presence, const struct guest *guest);

/* Sends one of presence_cheers to the watched player. False when it is too soon after the last. */
bool presence_cheer(struct presence *presence, size_t cheer, int64_t now);

struct audience {
    int32_t count;
    const char *cheer; /* one that has come since the last call, or NULL */
    char cheerer[NAME_SIZE];
};

/* Who watches this visit's game, whose number they can then find in its row. Cheap enough for every
 * second. */
struct audience presence_audience(struct presence *presence);

#endif
