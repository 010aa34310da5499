/*
 * A bot plays one game on a thread of its own, as fast as it likes, and the screen takes the moves
 * as they come. So no key waits for a bot.
 */
#ifndef UI_PLAY_BROADCAST_H
#define UI_PLAY_BROADCAST_H

#include "game/core/replay_live.h"
#include "game/core/seat.h"

struct broadcast;

/* Takes the seat and borrows the name. The game starts as `model` did, once it is followed. */
struct broadcast *broadcast_open(const char *name, struct seat seat, const struct session *model);

/* Stops the bot and releases it all. Takes NULL. */
void broadcast_close(struct broadcast *broadcast);

/* Who plays. */
const char *broadcast_name(const struct broadcast *broadcast);

/* A replay with no moves yet, for the caller to close. */
struct replay *broadcast_replay(const struct broadcast *broadcast);

/* Appends the new moves to that replay. False once no more will come. */
bool broadcast_follow(struct broadcast *broadcast, struct replay *replay);

/* Once that has been false: why the bot was stopped, or else NULL. */
const char *broadcast_trouble(const struct broadcast *broadcast);

/* Likewise, why a bot that did not fail left its game unfinished, or else NULL. */
const char *broadcast_remark(const struct broadcast *broadcast);

/* That remark for any seat. */
const char *broadcast_why_unfinished(const struct seat *seat);

#endif
