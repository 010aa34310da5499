#include "game/cards/play/vocabulary.h"

#include "game/cards/effects/board.h"
#include "game/cards/effects/motion.h"
#include "game/cards/effects/player.h"
#include "game/cards/level/kinds.h"

static const struct trigger_word moments[MOMENT_COUNT + 1] = {
    [ON_TAKE] = {"on_take", .gives = GIVEN_CARD | GIVEN_TAKE},
    [ON_TURN] = {"on_turn"},
    [ON_DEATH] = {"on_death"},
    [ON_FUSE] = {"on_fuse"},
    [ON_ARRIVE] = {"on_arrive"},
    [ON_GAIN] = {"on_gain"},
    [ON_ACT] = {"on_act"},
    [ON_MEET] = {"on_meet", .gives = GIVEN_CARD},
    [ON_KILL] = {"on_kill", .gives = GIVEN_CARD},
    [ON_HURT] = {"on_hurt", .gives = GIVEN_AMOUNT},
    [ON_HEAL] = {"on_heal", .gives = GIVEN_AMOUNT},
    [ON_SPILL] = {"on_spill", .gives = GIVEN_AMOUNT},
    [ON_BLOCK] = {"on_block", .gives = GIVEN_AMOUNT},
    [ON_BREAK] = {"on_break"},
    [ON_COINS] = {"on_coins", .gives = GIVEN_AMOUNT},
    [ON_DEAL] = {"on_deal", .gives = GIVEN_CARD},
    [ON_USE] = {"on_use"},
    [ON_DYING] = {"on_dying", .gives = GIVEN_DYING},
    [ON_ABILITY] = {"ability", .gives = GIVEN_ABILITY},
};

const struct effect_word cards_effects[] = {
    {{"heal", GAME_TEXT("heals you"), TRIGGER_NUMBER}, cards_effect_heal, CARDS_HEAL},
    {{"cure"}, cards_effect_cure},
    {{"harm", .needs = GIVEN_SELF | GIVEN_TAKE}, cards_effect_harm, CARDS_HARM},
    {{"strike", GAME_TEXT("strikes"), TRIGGER_NUMBER}, cards_effect_strike},
    {{"hurt", GAME_TEXT("strikes"), TRIGGER_NUMBER}, cards_effect_hurt},
    {{"arm", NULL, TRIGGER_NUMBER}, cards_effect_arm, CARDS_BLADE},
    {{"sharpen", NULL, TRIGGER_NUMBER}, cards_effect_sharpen},
    {{"blunt", GAME_TEXT("blunts your blade"), TRIGGER_NUMBER}, cards_effect_blunt},
    {{"shield", NULL, TRIGGER_NUMBER}, cards_effect_shield, CARDS_SHIELD},
    {{"poison", GAME_TEXT("poisons you"), TRIGGER_NUMBER}, cards_effect_poison, CARDS_POISON},
    {{"coins", NULL, TRIGGER_NUMBER}, cards_effect_coins, CARDS_COINS},
    {{"steal", GAME_TEXT("steals"), TRIGGER_NUMBER}, cards_effect_steal},
    {{"charge", NULL, TRIGGER_NUMBER}, cards_effect_charge},
    {{"drain", NULL, TRIGGER_NUMBER}, cards_effect_drain},
    {{"toughen", NULL, TRIGGER_NUMBER}, cards_effect_toughen},
    {{"weaken", NULL, TRIGGER_NUMBER}, cards_effect_weaken},
    {{"revive", NULL, TRIGGER_NUMBER, GIVEN_DYING}, cards_effect_revive},
    {{"double"}, cards_effect_double},
    {{"open", .needs = GIVEN_SELF | GIVEN_TAKE}, cards_effect_open},
    {{"exit"}, cards_effect_exit, CARDS_EXIT},
    {{"shop"}, cards_effect_shop},
    {{"add", NULL, TRIGGER_ID}, cards_effect_add},

    {{"hit", GAME_TEXT("shoots"), TRIGGER_NUMBER, .target = "neighbours"}, cards_effect_hit},
    {{"grow", GAME_TEXT("grows"), TRIGGER_NUMBER, .target = "self"}, cards_effect_grow},
    {{"wither", GAME_TEXT("withers"), TRIGGER_NUMBER, .target = "self"}, cards_effect_wither},
    {{"rouse", GAME_TEXT("rouses monsters"), TRIGGER_NUMBER, .target = "neighbours"},
     cards_effect_rouse},
    {{"rot", GAME_TEXT("rots hearts"), TRIGGER_NUMBER, .target = "neighbours"}, cards_effect_rot},
    {{"become", GAME_TEXT("casts a change"), TRIGGER_ID, .target = "self"}, cards_effect_become},
    {{"spawn", GAME_TEXT("summons"), TRIGGER_ID}, cards_effect_spawn},
    {{"blast", GAME_TEXT("explodes"), TRIGGER_NUMBER}, cards_effect_blast},
    {{"aim", GAME_TEXT("takes aim"), TRIGGER_NUMBER, .target = "player"}, cards_effect_aim},

    {{"chase", GAME_TEXT("comes closer"), .needs = GIVEN_SELF}, cards_effect_chase},
    {{"flee", GAME_TEXT("backs away"), .needs = GIVEN_SELF}, cards_effect_flee},
    {{"swap", GAME_TEXT("changes places"), .target = "opposite"}, cards_effect_swap},
    {{"slide", GAME_TEXT("slides cards"), .target = "row"}, cards_effect_slide},
    {{"leap", .needs = GIVEN_ABILITY, .target = "beyond"}, cards_effect_leap},
    {{0}},
};

static bool find_card(const void *level, int32_t kind, struct ini_span id, int32_t *found,
                      struct game_error *error)
{
    (void)kind;
    return cards_kind_read(level, id, found, error);
}

const struct trigger_grammar cards_grammar = {
    .moments = TRIGGER_TABLE(moments),
    .conditions = TRIGGER_TABLE(cards_conditions),
    .effects = TRIGGER_TABLE(cards_effects),
    .targets = TRIGGER_TABLE(cards_targets),
    .quantities = TRIGGER_TABLE(cards_quantities),
    .find = find_card,
};
