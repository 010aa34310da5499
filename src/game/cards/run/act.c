#include "game/cards/run/act.h"

#include "game/cards/play/deal.h"
#include "game/cards/run/deck.h"
#include "game/cards/run/profile.h"
#include "game/cards/run/shop.h"

enum { PURPOSE_SHOP = 2, PURPOSE_BOSSES = 3 };
enum { BOSS_POINTS = 50, WIN_POINTS = 100, TIER_POINTS = 50, HEALTH_POINTS = 5 };

static void bring(struct run *run, const struct kind *owner)
{
    for (int32_t i = 0; i < owner->brought_count; i++) {
        cards_deck_add(run, owner->brought[i], owner->seen.role == CARDS_ROLE_ACT);
    }
}

static void change_deck(struct run *run, const struct kind *act)
{
    while (run->deck_count > 0 && run->deck[run->deck_count - 1].is_of_act) {
        run->deck_count--;
    }
    for (int32_t i = 0; i < run->deck_count; i++) {
        run->deck[i].is_dealt = false;
    }
    bring(run, act);
}

/* `first N` counts within an act. */
static void renew_owners(struct game *game)
{
    struct parts *parts = &game->parts;
    parts->moments = 0;
    for (int32_t i = 0; i < parts->owner_count; i++) {
        const struct kind *kind = &game->level->kinds[parts->owners[i].kind];
        parts->moments |= kind->moments;
        for (size_t k = 0; k < kind->triggers.count; k++) {
            if (kind->triggers.items[k].pace == TRIGGER_FIRST) {
                parts->owners[i].counters[kind->triggers.items[k].counter] = 0;
            }
        }
    }
}

static void lay_out_act(struct game *game)
{
    struct parts *parts = &game->parts;
    struct run *run = &parts->run;
    const uint16_t act = game->level->acts.items[run->act];
    parts->owners[OWNER_ACT] = (struct owner){act};
    renew_owners(game);
    change_deck(run, &game->level->kinds[act]);
    run->act_moves = 0;
    run->stage = STAGE_OPENING;
    run->boss_full = 0;
    game->escaped = false;
    game->poison = 0;
    parts->way = DIRECTION_COUNT;
    parts->has_threats = false;
    memset(parts->threats, 0, sizeof parts->threats);
    cards_draw_board(game);
    cards_draw_next(game);
}

void cards_run_begin(struct game *game, uint32_t seed, const struct profile *profile)
{
    const struct cards_level *level = game->level;
    struct run *run = &game->parts.run;
    struct random bosses = random_stream(seed, PURPOSE_BOSSES);
    run->shop = random_stream(seed, PURPOSE_SHOP);
    cards_profile_apply(level, profile, run);
    for (int32_t i = 0; i < level->acts.count; i++) {
        const struct kind_list choices = level->kinds[level->acts.items[i]].bosses;
        run->boss_of[i] = choices.items[random_below(&bosses, choices.count)];
    }
    cards_hold(game, (int32_t)(game->hero - level->kinds));
    cards_hold(game, level->acts.items[0]);
    for (int32_t i = 0; i < run->tier; i++) {
        cards_hold(game, level->tiers.items[i]);
    }
    for (int32_t i = 0; i < level->relics.count; i++) {
        cards_hold(game, level->relics.items[i]);
    }
    bring(run, game->hero);
    lay_out_act(game);
    struct turn turn = turn_begin(game, DIRECTION_COUNT, NULL);
    cards_announce(&turn, ON_GAIN, 0);
    cards_announce(&turn, ON_ACT, 0);
    if (game->escaped && game->health > 0) {
        cards_act_end(&turn);
    }
}

void cards_act_end(struct turn *turn)
{
    struct game *game = turn->game;
    struct run *run = &game->parts.run;
    if (game_is_last_act(game)) {
        return;
    }
    run->act++;
    lay_out_act(game);
    turn_report(turn, (struct game_event){CARDS_ACT_BEGAN, .total = run->act + 1,
                                          .kind = game_act(game)->id});
    const size_t mark = turn_mark(turn);
    *turn = turn_begin(game, DIRECTION_COUNT, turn->events);
    cards_fire_owner(turn, OWNER_ACT, ON_GAIN, (struct occasion){.at = NO_CELL});
    cards_announce(turn, ON_ACT, 0);
    cards_hide(turn, mark);
    if (game->escaped && game->health > 0) {
        cards_act_end(turn);
    } else if (game->health > 0) {
        cards_shop_open(turn);
    }
}

int32_t cards_run_bosses(const struct game *game)
{
    return game->parts.run.act + (game->outcome == CARDS_WON);
}

int64_t cards_run_score(const struct game *game)
{
    const struct run *run = &game->parts.run;
    const int64_t win = WIN_POINTS + run->tier * TIER_POINTS + game->health * HEALTH_POINTS;
    const int64_t bosses = cards_run_bosses(game);
    return lesser(run->earned + bosses * BOSS_POINTS + (game->outcome == CARDS_WON ? win : 0),
                  TOTAL_LIMIT);
}
