#include "ui/play/broadcast.h"

#include "game/memory.h"
#include "text/translate.h"

#include <pthread.h>
#include <stdlib.h>

struct broadcast {
    const char *name;
    pthread_t thread;
    bool has_thread;
    bool has_ended; /* as far as the screen knows */

    /* The thread's own until then. */
    struct seat seat;
    struct session *session;

    pthread_mutex_t mutex; /* for the rest */
    struct game_commands moves;
    enum seat_news news;
    bool is_closing;
};

static bool goes_on(enum seat_news news)
{
    return news == SEAT_MOVED || news == SEAT_THINKING;
}

static void *run(void *context)
{
    struct broadcast *self = context;
    for (bool is_wanted = true; is_wanted;) {
        struct game_command played;
        const enum seat_news news = seat_play(&self->seat, self->session, &played);
        pthread_mutex_lock(&self->mutex);
        if (news == SEAT_MOVED) {
            commands_add(&self->moves, played);
        }
        self->news = news;
        is_wanted = goes_on(news) && !self->is_closing;
        pthread_mutex_unlock(&self->mutex);
    }
    return NULL;
}

struct broadcast *broadcast_open(const char *name, struct seat seat, const struct session *model)
{
    struct broadcast *self = memory_allocate(1, sizeof *self);
    self->name = name;
    self->seat = seat;
    self->session = session_create(session_level(model), session_origin(model));
    self->news = SEAT_THINKING;
    pthread_mutex_init(&self->mutex, NULL);
    return self;
}

void broadcast_close(struct broadcast *broadcast)
{
    if (broadcast == NULL) {
        return;
    }
    if (broadcast->has_thread) {
        pthread_mutex_lock(&broadcast->mutex);
        broadcast->is_closing = true;
        pthread_mutex_unlock(&broadcast->mutex);
        pthread_join(broadcast->thread, NULL);
    }
    seat_leave(&broadcast->seat);
    session_destroy(broadcast->session);
    commands_free(&broadcast->moves);
    pthread_mutex_destroy(&broadcast->mutex);
    free(broadcast);
}

const char *broadcast_name(const struct broadcast *broadcast)
{
    return broadcast->name;
}

struct replay *broadcast_replay(const struct broadcast *broadcast)
{
    return replay_begin(broadcast->session);
}

bool broadcast_follow(struct broadcast *broadcast, struct replay *replay)
{
    /* If the system has no thread to give now, the next call asks again. */
    if (!broadcast->has_thread) {
        broadcast->has_thread = pthread_create(&broadcast->thread, NULL, run, broadcast) == 0;
    }
    pthread_mutex_lock(&broadcast->mutex);
    for (size_t i = replay_length(replay); i < broadcast->moves.count; i++) {
        replay_append(replay, broadcast->moves.items[i]);
    }
    broadcast->has_ended = !goes_on(broadcast->news);
    pthread_mutex_unlock(&broadcast->mutex);
    return !broadcast->has_ended;
}

const char *broadcast_trouble(const struct broadcast *broadcast)
{
    return broadcast->has_ended && broadcast->news == SEAT_FAILED ? seat_trouble(&broadcast->seat)
                                                                  : NULL;
}

const char *broadcast_remark(const struct broadcast *broadcast)
{
    const bool is_unfinished = broadcast->has_ended && broadcast->news == SEAT_DONE &&
                               !session_status(broadcast->session).over;
    return is_unfinished ? broadcast_why_unfinished(&broadcast->seat) : NULL;
}

const char *broadcast_why_unfinished(const struct seat *seat)
{
    return seat->has_given_up ? tr("The bot gives up.") : tr("The bot survives to the move limit.");
}
