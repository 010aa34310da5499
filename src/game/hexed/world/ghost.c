#include "game/hexed/world/ghost.h"

/*
 * A move is a digit in base 16, with the oldest lowest. A script has a 1 above its last move, so
 * that waits at its end still count.
 */
enum { MOVES = 5, BASE = 16, NEWEST = BASE * BASE * BASE * BASE, END = NEWEST * BASE };

static const enum hexed_verb verbs[BASE / DIRECTION_COUNT] = {HEXED_WAIT, HEXED_MOVE, HEXED_STRIKE,
                                                              HEXED_WAIT};

static struct ghost_move oldest(int32_t moves)
{
    return (struct ghost_move){verbs[moves % BASE / DIRECTION_COUNT],
                               (enum direction)(moves % DIRECTION_COUNT)};
}

void hexed_ghost_record(struct hexed_hero *hero, struct ghost_move move)
{
    const int32_t sort = move.verb == HEXED_MOVE ? 1 : move.verb == HEXED_STRIKE ? 2 : 0;
    const int32_t digit = sort == 0 ? 0 : sort * DIRECTION_COUNT + (int32_t)move.direction;
    hero->recent = hero->recent % END / BASE + digit * NEWEST;
}

struct point hexed_ghost_origin(const struct hexed_hero *hero)
{
    struct point at = hero->at;
    for (int32_t i = 0, moves = hero->recent; i < MOVES; i++, moves /= BASE) {
        if (oldest(moves).verb == HEXED_MOVE) {
            at = point_step(at, direction_opposite(oldest(moves).direction));
        }
    }
    return at;
}

int32_t hexed_ghost_script(const struct hexed_hero *hero)
{
    return END + hero->recent % END;
}

bool hexed_ghost_next(const struct hexed_enemy *enemy, struct ghost_move *move)
{
    *move = oldest(enemy->script);
    return enemy->script >= BASE;
}

void hexed_ghost_advance(struct hexed_enemy *enemy)
{
    enemy->script = enemy->script >= BASE ? enemy->script / BASE : enemy->script;
}

bool hexed_ghost_is_done(const struct hexed_enemy *enemy)
{
    return enemy->script > 0 && enemy->script < BASE;
}
