#include "game/hexed/fight/trigger.h"

void hexed_react(struct turn *turn, const struct blow *blow)
{
    if (turn->reactions > 0) {
        turn->reactions--;
        turn->perform(turn, blow);
    }
}
