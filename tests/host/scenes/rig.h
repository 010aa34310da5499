/* A host in a scratch folder, and visitors to it who are each driven as a terminal would. */
#ifndef HOST_SCENES_RIG_H
#define HOST_SCENES_RIG_H

#include "host/scenes/hall.h"
#include "ui/driver.h"

struct rig_visit {
    struct visitor visitor;
    struct hall *hall;
    struct app_hooks hooks;
    struct driver *driver;
};

/* Makes an empty host the working folder. For cmocka_unit_test_setup_teardown. */
int rig_open(void **fixture);
int rig_close(void **fixture);

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_open, rig_close)

/* Comes with a key, on the real day and with no animation. Every task is done before a frame. */
struct rig_visit *rig_arrive(const char *key, struct driver_setup setup);

/* The same with the key of a name, which gets an account first. */
struct rig_visit *rig_arrive_as(const char *name, struct driver_setup setup);

void rig_leave(struct rig_visit *visit);

/* Has a player, who need not have an account yet, finish a game of Cards. Returns its score. */
int64_t rig_finish_game(const char *name, uint32_t seed, int32_t daily);

/* Has a player publish a level. */
void rig_publish(const char *name, const struct game_rules *rules, const char *text);

/* Makes up to so many seeded legal moves in the visitor's open game. */
void rig_play(struct rig_visit *visit, int32_t moves);

/* Lets time pass until a text shows, which another thread may have to bring. */
void rig_await(struct rig_visit *visit, const char *text);

#endif
