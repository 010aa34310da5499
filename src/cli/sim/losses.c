#include "cli/sim/losses.h"

#include "game/memory.h"

#include <string.h>

const char *losses_cause(const struct sim_game *game)
{
    if (game->end != SIM_LOST) {
        return NULL;
    }
    return game->cause == NULL ? "" : game->cause;
}

static void add_loss(struct losses *losses, const char *cause)
{
    size_t place = 0;
    while (place < losses->count && strcmp(losses->items[place].cause, cause) != 0) {
        place++;
    }
    if (place == losses->count) {
        losses->items =
            memory_reserve(losses->items, &losses->capacity, place + 1, sizeof *losses->items);
        losses->items[losses->count++] = (struct loss){cause};
    }
    losses->items[place].count++;
}

struct losses losses_count(const struct sim *sim, const struct sim_row *row)
{
    struct losses losses = {0};
    for (size_t i = 0; i < sim->games; i++) {
        const char *cause = losses_cause(&row->games[i]);
        if (cause != NULL) {
            add_loss(&losses, cause);
        }
    }
    return losses;
}
