/*
 * A named bot's whole run of a small level. Its log has each command, and what was chosen, wielded
 * or killed, each followed by a comma: "move right,died rat,".
 */
#ifndef TESTS_GAME_HEXED_BOTS_TRIAL_H
#define TESTS_GAME_HEXED_BOTS_TRIAL_H

#include "game/hexed.h"

#define ARENA(keys) "[hexed]\ncamp = no\nfloors = 1\nhealth = 12\n" keys "\n"
#define AWAKE "[floor 1]\nawake = yes\n"

/* The hero at the end of a run that must be won. Its entries are gone. */
struct hexed_view trial_win(const char *name, const char *text, struct hexed_summary *summary);

/* Checks that the log has a part. */
void trial_expect(const char *name, const char *text, const char *part);

/* Checks that it has not. */
void trial_expect_none(const char *name, const char *text, const char *part);

#endif
