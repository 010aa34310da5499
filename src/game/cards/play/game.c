#include "game/cards/play/game.h"

#include "game/memory.h"

void cards_report(const struct game *game, enum cards_event type, int32_t cell,
                  struct game_events *events)
{
    if (events == NULL) {
        return;
    }
    const struct card card = game->cards[cell];
    events_add(events, (struct game_event){
                           .type = (int32_t)type,
                           .id = card.id,
                           .to = game_point(game, cell),
                           .amount = card.value,
                           .kind = game_kind(game, card)->id,
                           .secret = type == CARDS_DEALT && !game->level->show_next,
                       });
}

static int64_t hash_card(const struct game *game, struct card card)
{
    /* Version 1 hashed a kind's place in a table of 32, and a fuse as one decimal digit. */
    if (game->level->rules_version == 1) {
        return ((int64_t)card.value * 32 + card.kind) * 10 + card.fuse;
    }
    const uint64_t numbers = (uint64_t)card.value << 32 | (uint64_t)card.fuse;
    return (int64_t)(game_kind(game, card)->id_hash ^ numbers);
}

uint64_t cards_position_hash(const struct game *game)
{
    const int64_t totals[] = {game->health, game->blade, game->shields, game->poison, game->coins};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        hash = random_mix(hash, totals[i]);
    }
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        hash = random_mix(hash, hash_card(game, game->cards[cell]));
    }
    return hash;
}
