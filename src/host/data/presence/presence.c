/* One visit's own row. */
#include "host/data/presence/presence.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "host/data/presence/cheer.h"
#include "host/data/presence/roll.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct presence {
    char *directory;
    int roll;
    int32_t place;

    pthread_mutex_t mutex; /* over the rest */
    struct roll_row row;
    int64_t heard; /* the time of the last cheer, so that none is told twice */
};

struct presence *presence_enter(const char *directory, const struct player *player)
{
    struct presence *presence = memory_allocate(1, sizeof *presence);
    pthread_mutex_init(&presence->mutex, NULL);
    presence->directory = memory_copy_text(directory);
    presence->heard = cheer_read(directory, player->id).time;
    presence->row.guest.player = *player;
    presence->roll = roll_open(directory);
    presence->place = presence->roll < 0 ? -1 : roll_join(presence->roll, &presence->row);
    if (presence->place < 0) {
        presence_leave(presence);
        return NULL;
    }
    return presence;
}

void presence_leave(struct presence *presence)
{
    if (presence == NULL) {
        return;
    }
    if (presence->place >= 0) {
        roll_write(presence->roll, presence->place, &(struct roll_row){0});
    }
    if (presence->roll >= 0) {
        close(presence->roll);
    }
    pthread_mutex_destroy(&presence->mutex);
    free(presence->directory);
    free(presence);
}

static struct guest *begin_change(struct presence *presence)
{
    pthread_mutex_lock(&presence->mutex);
    return &presence->row.guest;
}

static void end_change(struct presence *presence)
{
    roll_write(presence->roll, presence->place, &presence->row);
    pthread_mutex_unlock(&presence->mutex);
}

void presence_update(struct presence *presence, const struct player *player)
{
    if (presence != NULL) {
        begin_change(presence)->player = *player;
        end_change(presence);
    }
}

void presence_play(struct presence *presence, const struct session *session)
{
    if (presence == NULL) {
        return;
    }
    const struct game_status status =
        session == NULL ? (struct game_status){0} : session_status(session);
    struct guest *guest = begin_change(presence);
    guest->is_playing = session != NULL;
    guest->board = session == NULL ? (struct board_key){0} : board_key_of(session);
    guest->score = status.score;
    guest->reached = status.reached;
    guest->is_over = status.over;
    end_change(presence);
}

void presence_watch(struct presence *presence, const struct guest *guest)
{
    if (presence == NULL) {
        return;
    }
    struct guest *own = begin_change(presence);
    own->watched = guest == NULL ? 0 : guest->player.id;
    utf8_copy(own->watched_game, sizeof own->watched_game, guest == NULL ? "" : guest->board.game);
    end_change(presence);
}

bool presence_cheer(struct presence *presence, size_t cheer, int64_t now)
{
    if (presence == NULL || cheer >= PRESENCE_CHEER_COUNT) {
        return false;
    }
    struct cheer sent = {now, (uint8_t)cheer};
    pthread_mutex_lock(&presence->mutex);
    const struct guest *own = &presence->row.guest;
    utf8_copy(sent.game, sizeof sent.game, own->watched_game);
    utf8_copy(sent.name, sizeof sent.name, own->player.name);
    const bool is_sent = own->watched != 0 && cheer_send(presence->directory, own->watched, &sent);
    pthread_mutex_unlock(&presence->mutex);
    return is_sent;
}

bool guest_watches(const struct guest *watcher, const void *player)
{
    const struct guest *watched = player;
    return watched->is_playing && !watched->player.refuses_watchers &&
           watcher->watched == watched->player.id &&
           strncmp(watcher->watched_game, watched->board.game, sizeof watcher->watched_game) == 0;
}

struct audience presence_audience(struct presence *presence)
{
    struct audience audience = {0};
    if (presence == NULL) {
        return audience;
    }
    pthread_mutex_lock(&presence->mutex);
    struct guest *own = &presence->row.guest;
    const struct roll_rows watchers = roll_read(presence->directory, guest_watches, own);
    audience.count = (int32_t)watchers.count;
    free(watchers.rows);
    if (own->watcher_count != audience.count) {
        own->watcher_count = audience.count;
        roll_write(presence->roll, presence->place, &presence->row);
    }
    const struct cheer cheer = cheer_read(presence->directory, own->player.id);
    if (cheer.time > presence->heard && strcmp(cheer.game, own->board.game) == 0) {
        audience.cheer = presence_cheers[cheer.number];
        utf8_copy(audience.cheerer, sizeof audience.cheerer, cheer.name);
        presence->heard = cheer.time;
    }
    pthread_mutex_unlock(&presence->mutex);
    return audience;
}
