#include "game/core/seat.h"

#include "game/memory.h"

#include <stdlib.h>

enum {
    PURPOSE_BOT = 0x626F74,  /* far from the small numbers that games give their own streams */
    USUAL_MOVE_LIMIT = 5000, /* for a game that has no bots of its own */
};

struct own_bot {
    const struct game_bot *bot;
    void *memory;
    struct random random;
    int32_t tries;
};

struct random seat_random(uint32_t seed)
{
    return random_stream(seed, PURPOSE_BOT);
}

int32_t seat_move_limit(const struct game_rules *rules)
{
    return rules->bot_move_limit > 0 ? rules->bot_move_limit : USUAL_MOVE_LIMIT;
}

static enum seat_news play_own(void *context, struct session *session, struct game_command *played)
{
    struct own_bot *self = context;
    if (self->tries++ == seat_move_limit(session_rules(session)) ||
        !self->bot->choose(session_state(session), self->memory, &self->random, played)) {
        return SEAT_DONE;
    }
    return session_apply(session, played) == NULL ? SEAT_MOVED : SEAT_THINKING;
}

static void leave_own(void *context)
{
    struct own_bot *self = context;
    free(self->memory);
    free(self);
}

struct seat seat_of_bot(const struct game_bot *bot, uint32_t seed)
{
    static const struct seat_type type = {play_own, leave_own};
    struct own_bot *self = memory_allocate(1, sizeof *self);
    *self = (struct own_bot){bot, memory_allocate(1, bot->memory_size), seat_random(seed)};
    return (struct seat){&type, self};
}

enum seat_news seat_play(struct seat *seat, struct session *session, struct game_command *played)
{
    if (seat->has_given_up || session_status(session).over ||
        seat->moves == seat_move_limit(session_rules(session))) {
        return seat->type->part == NULL || seat->type->part(seat->self) ? SEAT_DONE : SEAT_THINKING;
    }
    const enum seat_news news = seat->type->play(seat->self, session, played);
    seat->moves += news == SEAT_MOVED;
    seat->has_given_up = news == SEAT_DONE;
    return seat->has_given_up ? SEAT_THINKING : news;
}

const char *seat_trouble(const struct seat *seat)
{
    return seat->type->trouble(seat->self);
}

void seat_leave(struct seat *seat)
{
    seat->type->leave(seat->self);
}
