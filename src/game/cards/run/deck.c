#include "game/cards/run/deck.h"

static int64_t rank(struct deck_card card)
{
    return (int64_t)card.is_of_act << 32 | (int64_t)card.kind << 16 | card.value;
}

bool cards_deck_add(struct run *run, struct pattern card, bool is_of_act)
{
    const struct deck_card added = {(uint16_t)card.kind, (int16_t)card.value, false, is_of_act};
    if (run->deck_count == PILE_LIMIT) {
        return false;
    }
    int32_t place = run->deck_count++;
    for (; place > 0 && rank(run->deck[place - 1]) > rank(added); place--) {
        run->deck[place] = run->deck[place - 1];
    }
    run->deck[place] = added;
    return true;
}

int32_t cards_deck_stock(const struct kind *kind)
{
    const int32_t value = kind->stock > 0 ? kind->stock : kind->value_base;
    return kind_has_value(kind) ? (int32_t)lesser(value, kind->value_limit) : 0;
}

void cards_deck_gain(struct turn *turn, int32_t kind)
{
    const struct kind *gained = &turn->game->level->kinds[kind];
    const struct pattern card = {kind, cards_deck_stock(gained)};
    if (cards_deck_add(&turn->game->parts.run, card, false)) {
        turn_report(turn,
                    (struct game_event){CARDS_ADDED, .amount = card.value, .kind = gained->id});
    }
}

void cards_deck_remove(struct run *run, int32_t place)
{
    run->deck_count--;
    memmove(&run->deck[place], &run->deck[place + 1],
            (size_t)(run->deck_count - place) * sizeof *run->deck);
}

int32_t cards_deck_pile(const struct run *run)
{
    int32_t count = 0;
    for (int32_t i = 0; i < run->deck_count; i++) {
        count += !run->deck[i].is_dealt;
    }
    return count;
}

int32_t cards_deck_stack(const struct game *game, size_t index, struct cards_stack *stack)
{
    const struct run *run = &game->parts.run;
    int32_t first = 0;
    for (; first < run->deck_count; first++) {
        if ((first == 0 || rank(run->deck[first]) != rank(run->deck[first - 1])) && index-- == 0) {
            break;
        }
    }
    if (first == run->deck_count) {
        return -1;
    }
    const struct deck_card card = run->deck[first];
    int32_t place = first;
    *stack = (struct cards_stack){&game->level->kinds[card.kind].seen, card.value,
                                  .is_of_act = card.is_of_act};
    for (int32_t i = first; i < run->deck_count && rank(run->deck[i]) == rank(card); i++) {
        stack->count++;
        stack->left += !run->deck[i].is_dealt;
        place = run->deck[i].is_dealt ? place : i;
    }
    return place;
}

int32_t cards_deck_fury(const struct game *game)
{
    const int32_t waited = game->parts.run.act_moves - game_act(game)->boss_at;
    return waited > 0 ? waited / game->level->fury_period : 0;
}

struct pattern cards_deck_draw(struct game *game)
{
    struct run *run = &game->parts.run;
    int32_t pile = cards_deck_pile(run);
    for (int32_t i = 0; pile == 0 && i < run->deck_count; i++) {
        run->deck[i].is_dealt = false;
    }
    int32_t skipped = random_below(&game->deal, pile > 0 ? pile : run->deck_count);
    struct deck_card *card = run->deck;
    while (card->is_dealt || skipped-- > 0) {
        card++;
    }
    card->is_dealt = true;
    const bool is_monster = game->level->kinds[card->kind].seen.effect == CARDS_HARM;
    return (struct pattern){card->kind, card->value + (is_monster ? cards_deck_fury(game) : 0)};
}

static enum stage stage_due(const struct game *game)
{
    const struct run *run = &game->parts.run;
    const struct kind *act = game_act(game);
    const bool has_shop = act->shop_at > 0 && game->level->merchant != KIND_PLAYER;
    if (run->stage == STAGE_OPENING && has_shop && run->act_moves + 1 >= act->shop_at) {
        return STAGE_MERCHANT;
    }
    return run->act_moves + 1 >= act->boss_at ? STAGE_BOSS : run->stage;
}

void cards_deck_report_shuffle(struct turn *turn)
{
    const struct run *run = &turn->game->parts.run;
    if (stage_due(turn->game) == run->stage && cards_deck_pile(run) == 0) {
        turn_report(turn, (struct game_event){CARDS_SHUFFLED, .total = run->deck_count});
    }
}

struct pattern cards_deck_schedule(struct game *game)
{
    struct run *run = &game->parts.run;
    const enum stage stage = stage_due(game);
    if (stage == run->stage) {
        return (struct pattern){KIND_ANY};
    }
    const int32_t kind = stage == STAGE_BOSS ? run->boss_of[run->act] : game->level->merchant;
    run->stage = stage;
    return (struct pattern){kind, game->level->kinds[kind].value_base};
}
