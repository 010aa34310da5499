#include "game/cards/effects/player.h"

#include "game/cards/play/deal.h"
#include "game/cards/play/move.h"
#include "game/cards/run/deck.h"

static void report_amount(const struct turn *turn, enum cards_event type, int64_t amount,
                          int64_t total)
{
    turn_report(turn, (struct game_event){(int32_t)type, .amount = amount, .total = total});
}

static void set_health(struct turn *turn, int64_t change, int32_t kind, int32_t cell)
{
    struct game *game = turn->game;
    const int64_t before = game->health;
    game->health = lesser(before + change, game->max_health > 0 ? game->max_health : TOTAL_LIMIT);
    game->cause = change < 0 ? kind : game->cause;
    if (turn->events != NULL) {
        turn_report(turn, (struct game_event){
                              .type = change < 0 ? CARDS_HURT : CARDS_HEALED,
                              .from = game_point(game, cell),
                              .amount = change < 0 ? -change : game->health - before,
                              .total = game->health,
                              .kind = game->level->kinds[kind].id,
                          });
    }
}

void cards_change_health(struct turn *turn, int64_t change, int32_t kind, int32_t cell)
{
    const struct game *game = turn->game;
    const int64_t before = game->health;
    if (before <= 0 && game->level->is_composed) {
        return;
    }
    set_health(turn, change, kind, cell);
    if (!game->level->is_composed) {
        return;
    }
    const int64_t gained = game->health - before;
    turn->has_hurt |= change < 0;
    if (change != 0 && gained != 0) {
        cards_announce(turn,
                       game->health <= 0 ? ON_DYING
                       : change < 0      ? ON_HURT
                                         : ON_HEAL,
                       gained < 0 ? -gained : gained);
    }
    if (change > gained) {
        cards_announce(turn, ON_SPILL, change - gained);
    }
}

void cards_strike(struct turn *turn, int64_t amount, int32_t kind, int32_t cell)
{
    if (turn->game->shields == 0) {
        cards_change_health(turn, -amount, kind, cell);
        return;
    }
    turn->game->shields--;
    report_amount(turn, CARDS_BLOCKED, amount, turn->game->shields);
    cards_announce(turn, ON_BLOCK, amount);
}

int64_t cards_cut(struct turn *turn, int64_t amount)
{
    struct game *game = turn->game;
    const int64_t cut = lesser(game->blade, amount);
    if (cut > 0) {
        game->blade -= (cut * game->hero->rules.blade_wear + CHANCE_CERTAIN - 1) / CHANCE_CERTAIN;
        report_amount(turn, CARDS_CUT, cut, game->blade);
    }
    return cut;
}

void cards_check_blade(struct turn *turn, bool was_armed)
{
    if (was_armed && turn->game->blade == 0 && turn->game->level->is_composed) {
        report_amount(turn, CARDS_BROKE, 0, 0);
        cards_announce(turn, ON_BREAK, 0);
    }
}

void cards_charge(struct turn *turn, int64_t change, bool is_quiet)
{
    struct parts *parts = &turn->game->parts;
    const int32_t full = turn->game->hero->seen.charge;
    const int32_t before = parts->charge;
    parts->charge = before + change < 0 ? 0 : (int32_t)lesser(before + change, full);
    if (parts->charge != before && (!is_quiet || parts->charge == full)) {
        report_amount(turn, CARDS_CHARGED, full, parts->charge);
    }
}

void cards_spend(struct turn *turn, int64_t amount)
{
    amount = lesser(amount, turn->game->coins);
    if (amount > 0) {
        turn->game->coins -= amount;
        report_amount(turn, CARDS_SPENT, amount, turn->game->coins);
    }
}

static void add_up(const struct deed *deed, int64_t *total, int64_t limit, enum cards_event type)
{
    *total = lesser(*total + deed->amount, limit);
    report_amount(deed->turn, type, deed->amount, *total);
}

void cards_effect_heal(const struct deed *deed)
{
    cards_change_health(deed->turn, deed->amount, deed_owner(deed), deed->occasion->here);
}

void cards_effect_cure(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    if (game->poison > 0 && game->hero->rules.poison_effect < 0) {
        game->poison = 0;
        report_amount(deed->turn, CARDS_CURED, 0, 0);
    }
}

void cards_effect_harm(const struct deed *deed)
{
    struct turn *turn = deed->turn;
    const bool was_armed = turn->game->blade > 0;
    const int64_t rest = deed->occasion->card.value - cards_cut(turn, deed->occasion->card.value);
    if (rest > 0) {
        cards_strike(turn, rest, deed_owner(deed), deed->occasion->here);
    }
    cards_check_blade(turn, was_armed);
}

void cards_effect_strike(const struct deed *deed)
{
    cards_strike(deed->turn, deed->amount, deed_owner(deed), deed->occasion->here);
}

void cards_effect_hurt(const struct deed *deed)
{
    cards_change_health(deed->turn, -deed->amount, deed_owner(deed), deed->occasion->here);
}

void cards_effect_arm(const struct deed *deed)
{
    deed->turn->game->blade = 0;
    cards_effect_sharpen(deed);
}

void cards_effect_sharpen(const struct deed *deed)
{
    add_up(deed, &deed->turn->game->blade, VALUE_LIMIT, CARDS_ARMED);
}

void cards_effect_blunt(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    if (game->blade > 0) {
        const int64_t loss = lesser(deed->amount, game->blade);
        game->blade -= loss;
        report_amount(deed->turn, CARDS_ARMED, -loss, game->blade);
        cards_check_blade(deed->turn, true);
    }
}

void cards_effect_shield(const struct deed *deed)
{
    add_up(deed, &deed->turn->game->shields, TOTAL_LIMIT, CARDS_SHIELDED);
}

void cards_effect_poison(const struct deed *deed)
{
    deed->turn->game->venom = deed_owner(deed);
    add_up(deed, &deed->turn->game->poison, TOTAL_LIMIT, CARDS_POISONED);
}

void cards_effect_coins(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    add_up(deed, &game->coins, TOTAL_LIMIT, CARDS_PAID);
    if (cards_is_adventure(game->level)) {
        game->parts.run.earned = lesser(game->parts.run.earned + deed->amount, TOTAL_LIMIT);
    }
    cards_announce(deed->turn, ON_COINS, deed->amount);
}

void cards_effect_steal(const struct deed *deed)
{
    cards_spend(deed->turn, deed->amount);
}

void cards_effect_charge(const struct deed *deed)
{
    cards_charge(deed->turn, deed->amount, false);
}

void cards_effect_drain(const struct deed *deed)
{
    cards_charge(deed->turn, -deed->amount, false);
}

/* A level with no cap on health gets none. */
static void change_cap(const struct deed *deed, int64_t change)
{
    struct game *game = deed->turn->game;
    const int64_t before = game->max_health;
    if (before > 0) {
        game->max_health = before + change < 1 ? 1 : lesser(before + change, VALUE_LIMIT);
        game->health = lesser(game->health, game->max_health);
        report_amount(deed->turn, CARDS_TOUGHENED, game->max_health - before, game->max_health);
    }
}

void cards_effect_toughen(const struct deed *deed)
{
    change_cap(deed, deed->amount);
}

void cards_effect_weaken(const struct deed *deed)
{
    change_cap(deed, -deed->amount);
}

void cards_effect_revive(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    if (game->health <= 0) {
        game->health = 0;
        set_health(deed->turn, deed->amount, deed_owner(deed), deed->occasion->here);
    }
}

void cards_effect_double(const struct deed *deed)
{
    deed->turn->game->parts.is_doubling = true;
    report_amount(deed->turn, CARDS_DOUBLED, 0, 0);
}

void cards_effect_open(const struct deed *deed)
{
    struct turn *turn = deed->turn;
    const struct game *game = turn->game;
    const struct occasion *chest = deed->occasion;
    if (chest->card.prize == KIND_PLAYER) {
        return;
    }
    const size_t mark = turn_mark(turn);
    turn->opened_at = turn->has_opened ? turn->opened_at : mark;
    turn->has_opened = true;
    const struct card prize = cards_make(game->level, chest->card.prize, chest->card.value);
    turn_report(turn,
                (struct game_event){CARDS_OPENED, .to = game_point(game, chest->at),
                                    .amount = prize.value, .kind = game_kind(game, prize)->id});
    cards_take(turn, prize, chest->at);
    cards_hide(turn, mark);
}

/* Where the goal is a boss, nothing else ends the level. */
void cards_effect_exit(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    game->escaped |= game->level->goal != CARDS_GOAL_BOSS;
}

void cards_effect_shop(const struct deed *deed)
{
    deed->turn->opens_shop = true;
}

void cards_effect_add(const struct deed *deed)
{
    if (cards_is_adventure(deed->turn->game->level)) {
        cards_deck_gain(deed->turn, (int32_t)deed->amount);
    }
}
