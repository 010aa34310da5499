/* Small hand-drawn floors over the shipped content, and a log of what happens on them. */
#ifndef TESTS_GAME_HEXED_ARENA_H
#define TESTS_GAME_HEXED_ARENA_H

#include "game/hexed/fight/blow.h"
#include "game/memory.h"
#include "game/session.h"

struct scene {
    const char *map;    /* rows with a space between them; every floor of the run is this one */
    const char *legend; /* as in [floor N]; may be NULL */
    /* A feature holds on the floor, and a mark goes to its first enemy. */
    const char *carry; /* ids, with spaces between, of what the hero is given; may be NULL */
    /* Commands, with commas between. `until LINE` waits for a line of the log to start so. */
    const char *script;
    /*
     * The starts of lines of the log, in order, with semicolons between; one after `!` starts none.
     * A line is an event's type, kind, detail and amount, less what it lacks: "hurt hero bite 1".
     */
    const char *expected;
    const char *text; /* more of the level; may be NULL */
    bool asleep;
};

struct arena {
    struct session *session;
    struct hexed_state *state;
    struct buffer log;
};

/*
 * Starts a scene with 40 health of 50, 100 gold and 300 AP of a candle of 400, and with the prices
 * and the sword that the manual gives, whatever the shipped numbers are.
 */
struct arena arena_open(const struct scene *scene);

/* Plays a script. */
void arena_play(struct arena *arena, const char *script);

/* Checks the log so far. */
void arena_expect(const struct arena *arena, const char *expected);

/* The sum of the amounts of the lines that start so; a line without one counts as 1. */
int32_t arena_sum(const struct arena *arena, const char *start);

void arena_close(struct arena *arena);

/* All of those, for each scene. */
void arena_run(const struct scene *scenes, size_t count);

/* The same for scenes that are written in place. */
#define RUN(...)                                                                                   \
    do {                                                                                           \
        static const struct scene scenes[] = {__VA_ARGS__};                                        \
        arena_run(scenes, COUNT_OF(scenes));                                                       \
    } while (0)

/* The enemy in sight at this place in their order. */
struct hexed_enemy_view arena_enemy(const struct arena *arena, int32_t index);

#endif
