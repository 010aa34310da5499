/* The others' rows. */
#include "host/data/presence/presence.h"

#include "game/memory.h"
#include "host/data/boards/boards.h"
#include "host/data/db/sql.h"
#include "host/data/presence/roll.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_anyone(const struct guest *guest, const void *unused)
{
    (void)unused;
    return guest->player.id != 0 || guest->watched != 0;
}

static bool is_player(const struct guest *guest, const void *player)
{
    return guest->player.id == *(const int64_t *)player;
}

static int compare_guests(const void *left, const void *right)
{
    const struct guest *one = left;
    const struct guest *other = right;
    if (one->is_playing != other->is_playing) {
        return one->is_playing ? -1 : 1;
    }
    const int order = strcmp(one->player.name, other->player.name);
    return order != 0 ? order : strcmp(one->board.game, other->board.game);
}

/* One statement for all, since every lobby does this every few seconds. */
static void read_accounts(struct db *db, struct guest_list *list)
{
    struct game_error ignored;
    struct buffer ids = {0};
    for (size_t i = 0; i < list->count; i++) {
        buffer_format(&ids, "%s%" PRId64, i == 0 ? "" : ",", list->guests[i].player.id);
    }
    sql_begin_read(db);
    struct sql_rows rows =
        sql_select(db, QUERY("SELECT key, name, refuses_watchers FROM json_each('[' || ? || ']')"
                             " CROSS JOIN players ON players.id = value",
                             {TEXT(buffer_text(&ids))}));
    while (sql_next(&rows)) {
        struct player *player = &list->guests[sql_take_number(&rows)].player;
        sql_take_copy(&rows, player->name, sizeof player->name);
        player->refuses_watchers |= sql_take_number(&rows) != 0;
    }
    sql_end(db, true, &ignored);
    buffer_free(&ids);
}

void presence_list(struct db *db, struct guest_list *list)
{
    const struct roll_rows all = roll_read(db_directory(db), is_anyone, NULL);
    list->guests =
        memory_reserve(list->guests, &list->capacity, all.count + 1, sizeof *list->guests);
    list->count = all.count;
    for (size_t i = 0; i < all.count; i++) {
        list->guests[i] = all.rows[i].guest;
        list->guests[i].watcher_count = 0;
    }
    free(all.rows);
    read_accounts(db, list);
    for (size_t i = 0; i < list->count; i++) {
        for (size_t k = 0; list->guests[i].watched != 0 && k < list->count; k++) {
            list->guests[k].watcher_count += guest_watches(&list->guests[i], &list->guests[k]);
        }
    }
    qsort(list->guests, list->count, sizeof *list->guests, compare_guests);
}

bool presence_has_player(const char *directory, int64_t player)
{
    const struct roll_rows visits = roll_read(directory, is_player, &player);
    free(visits.rows);
    return visits.count > 0;
}

static bool find_playing(const char *directory, int64_t player, const char *game,
                         struct guest *found)
{
    const struct roll_rows visits = roll_read(directory, is_player, &player);
    bool is_found = false;
    for (size_t i = 0; !is_found && i < visits.count; i++) {
        const struct guest *guest = &visits.rows[i].guest;
        is_found = guest->is_playing && (game == NULL || strcmp(guest->board.game, game) == 0);
        if (is_found) {
            *found = *guest;
        }
    }
    free(visits.rows);
    return is_found;
}

bool presence_find_game(struct db *db, const struct player *player, const char *game,
                        int64_t viewer, int64_t now, struct guest *found, struct game_error *error)
{
    static const struct game_position nowhere = {0};
    if (!find_playing(db_directory(db), player->id, game, found)) {
        game_fail(error, nowhere, "%s is not playing", player->name);
        error->fault = GAME_FAULT_MISSING;
        return false;
    }
    if (player->refuses_watchers || found->player.refuses_watchers) {
        return game_fail(error, nowhere, "%s does not want to be watched", player->name);
    }
    found->player = *player;
    return viewer == player->id || board_may_see(db, &found->board, viewer, now, error);
}

const char *presence_save_path(const char *directory, const struct guest *guest,
                               struct buffer *path)
{
    player_folder(directory, guest->player.id, path);
    buffer_format(path, "/%s.save", guest->board.game);
    return path->bytes;
}
