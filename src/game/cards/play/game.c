#include "game/cards/play/game.h"

#include "game/memory.h"

#include <stdlib.h>

const char *const cards_way_names[] = {"up", "down", "left", "right", "none", NULL};
const char *const cards_phase_names[] = {"board", "shop", "discard", NULL};

bool cards_lies_on_board(const struct game *game, int32_t kind)
{
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (game->cards[cell].kind == kind) {
            return true;
        }
    }
    return false;
}

int32_t cards_distance(const struct game *game, int32_t one, int32_t other)
{
    const struct point a = game_point(game, one);
    const struct point b = game_point(game, other);
    return abs(a.x - b.x) + abs(a.y - b.y);
}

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

static uint64_t mix_counters(uint64_t hash, const int16_t counters[COUNTER_LIMIT])
{
    return random_mix(hash, (int64_t)counters[0] << 32 | counters[1] << 16 | counters[2]);
}

static uint64_t mix_parts(uint64_t hash, const struct game *game)
{
    const struct parts *parts = &game->parts;
    const struct run *run = &parts->run;
    const int64_t numbers[] = {game->max_health,   game->escaped, parts->charge, parts->way,
                               parts->is_doubling, run->act,      run->phase};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = random_mix(hash, numbers[i]);
    }
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        hash = mix_counters(random_mix(hash, parts->threats[cell]), game->cards[cell].counters);
    }
    for (int32_t i = 0; i < parts->owner_count; i++) {
        hash = random_mix(hash, (int64_t)game->level->kinds[parts->owners[i].kind].id_hash);
        hash = mix_counters(hash, parts->owners[i].counters);
    }
    uint64_t deck = 0;
    for (int32_t i = 0; i < run->deck_count; i++) {
        const struct deck_card card = run->deck[i];
        deck += random_mix(game->level->kinds[card.kind].id_hash, card.value * 2 + card.is_dealt);
    }
    return random_mix(hash, (int64_t)deck);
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
    return game->level->is_composed ? mix_parts(hash, game) : hash;
}
