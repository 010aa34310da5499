/* A bot at one game, a move at a time. It may be one of the game's own or a program outside. */
#ifndef GAME_CORE_SEAT_H
#define GAME_CORE_SEAT_H

#include "game/session.h"

enum seat_news {
    SEAT_MOVED,
    SEAT_THINKING, /* no move yet: ask again */
    SEAT_DONE,     /* the game is over, or the bot has given up or met the move limit */
    SEAT_FAILED,
};

/* A kind of bot. No function keeps its caller for long, so that a game can be broken off. */
struct seat_type {
    /* Has one command played on the session, if the bot has one ready. */
    enum seat_news (*play)(void *self, struct session *session, struct game_command *played);
    /* Releases `self`, at any point of the game. */
    void (*leave)(void *self);
    /* May be NULL. Lets the bot see the end. False while that is still going on. */
    bool (*part)(void *self);
    /* May be NULL. Why it failed, in lines for the player. */
    const char *(*trouble)(const void *self);
};

struct seat {
    const struct seat_type *type;
    void *self;
    int32_t moves;
    bool has_given_up;
};

/* The random numbers of a game's own bot on a seed. */
struct random seat_random(uint32_t seed);

/* How many moves a bot gets in one game. */
int32_t seat_move_limit(const struct game_rules *rules);

/* Seats a game's own bot. It plays as it does in bot_play. */
struct seat seat_of_bot(const struct game_bot *bot, uint32_t seed);

/* Lets the game go on by at most one move, which is in `played` after SEAT_MOVED. */
enum seat_news seat_play(struct seat *seat, struct session *session, struct game_command *played);

/* After SEAT_FAILED, the cause. Good until seat_leave. */
const char *seat_trouble(const struct seat *seat);

/* Releases it. */
void seat_leave(struct seat *seat);

#endif
