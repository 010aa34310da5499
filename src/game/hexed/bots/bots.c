#include "game/hexed/bots/bots.h"

const struct game_bot hexed_bots[] = {{0}};
