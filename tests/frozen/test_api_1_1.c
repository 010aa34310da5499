/*
 * What libgame 1.1 added to the public headers, as a program written against them relies on
 * it. It is linked with the installed archive alone. Never edit an entry.
 */
#include "frozen/api.h"
#include "game/bot.h"
#include "game/buffer.h"
#include "game/cards.h"
#include "game/command.h"
#include "game/error.h"
#include "game/event.h"
#include "game/field.h"
#include "game/grid.h"
#include "game/hexed.h"
#include "game/hexed_floor.h"
#include "game/ini.h"
#include "game/json.h"
#include "game/level.h"
#include "game/memory.h"
#include "game/path.h"
#include "game/profile.h"
#include "game/random.h"
#include "game/replay.h"
#include "game/rules.h"
#include "game/session.h"
#include "game/stored.h"
#include "game/units.h"
#include "game/utf8.h"
#include "support/test.h"

CONSTANT(CARDS_ART_WIDTH, 11);
CONSTANT(CARDS_ART_HEIGHT, 8);
CONSTANT(CARDS_KIND_NUMBERS, 9);
CONSTANT(CARDS_USE, 2);
CONSTANT(CARDS_CHOOSE, 3);
CONSTANT(CARDS_FIRED, 17);
CONSTANT(CARDS_STRUCK, 18);
CONSTANT(CARDS_HIT, 19);
CONSTANT(CARDS_SLAIN, 20);
CONSTANT(CARDS_GREW, 21);
CONSTANT(CARDS_SHIFTED, 22);
CONSTANT(CARDS_AIMED, 23);
CONSTANT(CARDS_LANDED, 24);
CONSTANT(CARDS_BROKE, 25);
CONSTANT(CARDS_SPENT, 26);
CONSTANT(CARDS_CHARGED, 27);
CONSTANT(CARDS_USED, 28);
CONSTANT(CARDS_DOUBLED, 29);
CONSTANT(CARDS_TOUGHENED, 30);
CONSTANT(CARDS_BOSS_CAME, 31);
CONSTANT(CARDS_BOSS_BEATEN, 32);
CONSTANT(CARDS_ACT_BEGAN, 33);
CONSTANT(CARDS_SHOP_OPENED, 34);
CONSTANT(CARDS_SHOP_LEFT, 35);
CONSTANT(CARDS_GAINED, 36);
CONSTANT(CARDS_ADDED, 37);
CONSTANT(CARDS_DISCARDED, 38);
CONSTANT(CARDS_SHUFFLED, 39);
CONSTANT(CARDS_ADVISED, 40);
CONSTANT(CARDS_GOAL_BOSS, 5);
CONSTANT(CARDS_GOAL_SURVIVE, 6);
CONSTANT(CARDS_ROLE_CARD, 0);
CONSTANT(CARDS_ROLE_BOSS, 1);
CONSTANT(CARDS_ROLE_RELIC, 2);
CONSTANT(CARDS_ROLE_HERO, 3);
CONSTANT(CARDS_ROLE_TIER, 4);
CONSTANT(CARDS_ROLE_ACT, 5);
CONSTANT(CARDS_ON_BOARD, 0);
CONSTANT(CARDS_IN_SHOP, 1);
CONSTANT(CARDS_DISCARDING, 2);
CONSTANT(CARDS_BUY_RELIC, 0);
CONSTANT(CARDS_BUY_CARD, 1);
CONSTANT(CARDS_BUY_HEALTH, 2);
CONSTANT(CARDS_BUY_DISCARD, 3);
CONSTANT(CARDS_BUY_STOCK, 4);
CONSTANT(CARDS_DISCARD, 5);
CONSTANT(CARDS_LEAVE, 6);
CONSTANT(HEXED_PHASE_LIMIT, 3);
CONSTANT(HEXED_IMPROVEMENT_LIMIT, 2);
CONSTANT(HEXED_LIGHT_LIMIT, 8);
CONSTANT(HEXED_PATTERN_LIMIT, 8);
CONSTANT(HEXED_NO_COLOUR, -1);
CONSTANT(HEXED_EVENT_FEATURE, 30);
CONSTANT(HEXED_EVENT_REFUSED, 31);
CONSTANT(HEXED_EVENT_SEALED, 32);
CONSTANT(HEXED_KIND_HERO, 8);
CONSTANT(HEXED_KIND_RELIC, 9);
CONSTANT(HEXED_KIND_MARK, 10);
CONSTANT(HEXED_KIND_FEATURE, 11);
CONSTANT(HEXED_KIND_ENDING, 12);
CONSTANT(HEXED_TERRAIN_PLAIN, 0);
CONSTANT(HEXED_TERRAIN_WALL, 1);
CONSTANT(HEXED_TERRAIN_FLOOR, 2);
CONSTANT(HEXED_TERRAIN_DOOR, 3);
CONSTANT(HEXED_TERRAIN_ENTRY, 4);
CONSTANT(HEXED_TERRAIN_EXIT, 5);
CONSTANT(HEXED_TERRAIN_DOORWAY, 6);
COUNT(HEXED_TERRAIN_ROLE_COUNT, 7);
CONSTANT(HEXED_FEATURE_RULE, 0);
CONSTANT(HEXED_FEATURE_ROUTE, 1);
CONSTANT(HEXED_FEATURE_SURPRISE, 2);
COUNT(HEXED_FEATURE_ROLE_COUNT, 3);
CONSTANT(HEXED_CHOICE_SWAP, 8);
CONSTANT(HEXED_CHOICE_HERO, 9);
CONSTANT(HEXED_CHOICE_ROUTE, 10);
CONSTANT(HEXED_CHOICE_RELIC, 11);
CONSTANT(HEXED_CHOICE_SMITH, 12);
CONSTANT(HEXED_CHOICE_CACHE, 13);
CONSTANT(HEXED_CHOICE_ENDING, 14);
CONSTANT(HEXED_GAUGE_CHARGE, 0);
COUNT(HEXED_GAUGE_COUNT, 1);
CONSTANT(HEXED_GAUGE_TIMER, 2);
CONSTANT(HEXED_GAUGE_USES, 3);
CONSTANT(UNITS_CROWD_LIMIT, 10000);
CONSTANT(UNITS_PRICE_LIMIT, 99);
CONSTANT(UNITS_TELEPORT_LIMIT, 4);
CONSTANT(UNITS_JUMP, 4);
CONSTANT(UNITS_MUD, 8);
CONSTANT(UNITS_WATER, 16);
CONSTANT(UNITS_PAVED, 32);
CONSTANT(UNITS_TELEPORT, 64);
CONSTANT(UNITS_VERB_MUD, 10);
CONSTANT(UNITS_VERB_WATER, 11);
CONSTANT(UNITS_VERB_SOLID, 12);
CONSTANT(UNITS_VERB_GOALS, 13);
CONSTANT(UNITS_VERB_LAB, 14);
CONSTANT(UNITS_VERB_START, 15);
CONSTANT(UNITS_VERB_GOAL, 16);
CONSTANT(UNITS_VERB_PANES, 17);
CONSTANT(UNITS_VERB_METHOD, 18);
CONSTANT(UNITS_VERB_HEURISTIC, 19);
CONSTANT(UNITS_VERB_WEIGHT, 20);
CONSTANT(UNITS_VERB_DIAGONALS, 21);
CONSTANT(UNITS_VERB_STEP, 22);
CONSTANT(UNITS_EVENT_MUD_PLACED, 16);
CONSTANT(UNITS_EVENT_MUD_REMOVED, 17);
CONSTANT(UNITS_EVENT_WATER_PLACED, 18);
CONSTANT(UNITS_EVENT_WATER_REMOVED, 19);
CONSTANT(UNITS_EVENT_SOLID, 20);
CONSTANT(UNITS_EVENT_PASSING, 21);
CONSTANT(UNITS_EVENT_OWN_GOALS, 22);
CONSTANT(UNITS_EVENT_ANY_GOALS, 23);
CONSTANT(UNITS_EVENT_LAB_OPENED, 24);
CONSTANT(UNITS_EVENT_LAB_CLOSED, 25);
CONSTANT(UNITS_EVENT_VISITED, 26);
CONSTANT(UNITS_EVENT_OPENED, 27);
CONSTANT(UNITS_EVENT_PASSED, 28);

NEXT(game_verb, lasting, journey, bool);
NEXT(field, required, cosmetic, bool);
NEXT(field, cosmetic, ids, const char *);
NEXT(field, ids, terms, bool);
NEXT(field, terms, leads, const char *const *);
NEXT(game_section, named, family, const char *);
NEXT(game_level_info, has_goal, rules_version, int32_t);
NEXT(game_level_info, rules_version, is_seeded, bool);
NEXT(game_level_info, is_seeded, side, int32_t);
NEXT(game_status, cause, revealed, bool);
FIRST(game_outset, hero, const char *);
NEXT(game_outset, hero, tier, const char *);
NEXT(game_outset, tier, all_open, bool);
NEXT(game_rules, settle, fingerprint, uint64_t (*)(const void *));
NEXT(game_rules, fingerprint, version, int32_t);
NEXT(game_rules, version, set_out,
     bool (*)(const void *, const struct game_outset *, struct profile *, const char **,
              struct game_error *));
NEXT(game_rules, set_out, appraiser, const struct game_appraiser *);
NEXT(game_rules, appraiser, draw_puzzle, bool (*)(const void *, uint32_t, struct buffer *));
NEXT(game_rules, draw_puzzle, drawing, const struct game_drawing *);
NEXT(game_rules, drawing, referee, const struct game_referee *);
NEXT(cards_kind, growth, value_limit, int32_t);
NEXT(cards_kind, value_limit, remains, const struct cards_kind *);
NEXT(cards_kind, remains, role, enum cards_role);
NEXT(cards_kind, role, has_value, bool);
NEXT(cards_kind, has_value, art, const char *);
NEXT(cards_kind, art, mark, const char *);
NEXT(cards_kind, mark, letter, const char *);
NEXT(cards_kind, letter, rules, const char *);
NEXT(cards_kind, rules, numbers, int32_t[9]);
NEXT(cards_kind, numbers, price, int32_t);
NEXT(cards_kind, price, feat, const char *);
NEXT(cards_kind, feat, ability_name, const char *);
NEXT(cards_kind, ability_name, ability_description, const char *);
NEXT(cards_kind, ability_description, charge, int32_t);
NEXT(cards_kind, charge, is_aimed, bool);
NEXT(cards_kind, is_aimed, is_harmful, bool);
NEXT(cards_kind, is_harmful, fuse_blasts, bool);
NEXT(cards_view, hint, blade_wear, int32_t);
NEXT(cards_view, blade_wear, poison_effect, int32_t);
NEXT(cards_view, poison_effect, wraps, bool);
NEXT(cards_view, wraps, plain_chance, int32_t);
NEXT(cards_view, plain_chance, is_puzzle, bool);
NEXT(cards_view, is_puzzle, is_fresh, bool);
NEXT(cards_view, is_fresh, hero, const struct cards_kind *);
NEXT(cards_view, hero, charge, int32_t);
NEXT(cards_view, charge, punch, int32_t);
NEXT(cards_view, punch, is_doubling, bool);
NEXT(cards_view, is_doubling, has_advice, bool);
NEXT(cards_view, has_advice, advice, struct game_command);
NEXT(cards_view, advice, act_count, int32_t);
NEXT(cards_view, act_count, act_number, int32_t);
NEXT(cards_view, act_number, act, const struct cards_kind *);
NEXT(cards_view, act, boss, const struct cards_kind *);
NEXT(cards_view, boss, tier, const struct cards_kind *);
NEXT(cards_view, tier, tier_number, int32_t);
NEXT(cards_view, tier_number, phase, enum cards_phase);
NEXT(cards_view, phase, act_moves, int32_t);
NEXT(cards_view, act_moves, shop_at, int32_t);
NEXT(cards_view, shop_at, boss_at, int32_t);
NEXT(cards_view, boss_at, boss_full, int32_t);
NEXT(cards_view, boss_full, fury, int32_t);
NEXT(cards_view, fury, bosses_beaten, int32_t);
NEXT(cards_view, bosses_beaten, deck_size, int32_t);
NEXT(cards_view, deck_size, pile_size, int32_t);
NEXT(cards_view, pile_size, lesson, const char *);
NEXT(cards_view, lesson, boss_health, int32_t);
NEXT(cards_view, boss_health, killer, const struct cards_kind *);
FIRST(cards_stack, kind, const struct cards_kind *);
NEXT(cards_stack, kind, value, int32_t);
NEXT(cards_stack, value, count, int32_t);
NEXT(cards_stack, count, left, int32_t);
NEXT(cards_stack, left, is_of_act, bool);
FIRST(cards_option, deed, enum cards_deed);
NEXT(cards_option, deed, kind, const struct cards_kind *);
NEXT(cards_option, kind, value, int32_t);
NEXT(cards_option, value, price, int32_t);
NEXT(cards_option, price, is_sold, bool);
NEXT(cards_option, is_sold, refusal, const struct game_refusal *);
FIRST(cards_intent, moves, int32_t);
NEXT(cards_intent, moves, deed, const char *);
FIRST(cards_forecast, outcome, enum cards_outcome);
NEXT(cards_forecast, outcome, health, int64_t);
NEXT(cards_forecast, health, blade, int64_t);
NEXT(cards_forecast, blade, shields, int64_t);
NEXT(cards_forecast, shields, poison, int64_t);
NEXT(cards_forecast, poison, coins, int64_t);
NEXT(cards_forecast, coins, boss_harm, int32_t);
NEXT(cards_forecast, boss_harm, is_uncertain, bool);
FIRST(cards_entry, kind, const struct cards_kind *);
NEXT(cards_entry, kind, is_open, bool);
NEXT(cards_entry, is_open, is_known, bool);
NEXT(cards_entry, is_known, is_chosen, bool);
NEXT(cards_entry, is_chosen, wins, int32_t);
FIRST(hexed_light, colour, int32_t);
NEXT(hexed_light, colour, radius, int32_t);
FIRST(hexed_scenery, wall_colour, int32_t);
NEXT(hexed_scenery, wall_colour, ground_colour, int32_t);
NEXT(hexed_scenery, ground_colour, ambient, int32_t);
NEXT(hexed_scenery, ambient, wall_symbol, uint32_t);
NEXT(hexed_scenery, wall_symbol, ground_symbol, uint32_t);
NEXT(hexed_scenery, ground_symbol, wall_pattern, uint32_t[8]);
NEXT(hexed_scenery, wall_pattern, pattern_length, int32_t);
FIRST(hexed_phase, first, int32_t);
NEXT(hexed_phase, first, count, int32_t);
NEXT(hexed_entry, actions, all_actions, const struct hexed_entry *const *);
NEXT(hexed_entry, all_actions, role, enum hexed_terrain_role);
NEXT(hexed_entry, role, regional, bool);
NEXT(hexed_entry, regional, triggers, const struct trigger_list *);
NEXT(hexed_entry, triggers, curse_triggers, const struct trigger_list *);
NEXT(hexed_entry, curse_triggers, noise, int32_t);
NEXT(hexed_entry, noise, enemy_triggers, const struct trigger_list *);
NEXT(hexed_entry, enemy_triggers, gauge, const char *);
NEXT(hexed_entry, gauge, dealt, bool);
NEXT(hexed_entry, dealt, earned, bool);
NEXT(hexed_entry, earned, feature_role, enum hexed_feature_role);
NEXT(hexed_entry, feature_role, rank, int32_t);
NEXT(hexed_entry, rank, hero_weapon, const struct hexed_entry *);
NEXT(hexed_entry, hero_weapon, hero_ability, const struct hexed_entry *);
NEXT(hexed_entry, hero_ability, improvements, const struct hexed_entry *[2]);
NEXT(hexed_entry, improvements, phases, int32_t);
NEXT(hexed_entry, phases, phase_actions, struct hexed_phase[3]);
NEXT(hexed_entry, phase_actions, cooldown, int32_t);
NEXT(hexed_entry, cooldown, sprite, const char *);
NEXT(hexed_entry, sprite, portrait, const char *);
NEXT(hexed_entry, portrait, light, struct hexed_light);
NEXT(hexed_entry, light, casts_shadow, bool);
NEXT(hexed_view, cooldown, hex_total, int32_t);
NEXT(hexed_view, hex_total, pack_amounts, int32_t[8]);
NEXT(hexed_view, pack_amounts, who, const struct hexed_entry *);
NEXT(hexed_view, who, features, const struct hexed_entry *[3]);
NEXT(hexed_view, features, relic_count, int32_t);
NEXT(hexed_view, relic_count, hex_room, int32_t);
NEXT(hexed_view, hex_room, opens_region, bool);
NEXT(hexed_view, opens_region, sight, int32_t);
NEXT(hexed_view, sight, scenery, const struct hexed_scenery *);
NEXT(hexed_cell_view, spent, amount, int32_t);
NEXT(hexed_cell_view, amount, needs_room, bool);
NEXT(hexed_cell_view, needs_room, prize, const struct hexed_entry *);
NEXT(hexed_cell_view, prize, left, int32_t);
NEXT(hexed_cell_view, left, lair, bool);
NEXT(hexed_enemy_view, mark_count, drowsy, bool);
NEXT(hexed_enemy_view, drowsy, mark, const struct hexed_entry *);
NEXT(hexed_enemy_view, mark, boss, bool);
NEXT(hexed_enemy_view, boss, squad, int32_t);
NEXT(hexed_enemy_view, squad, phase, int32_t);
NEXT(hexed_enemy_view, phase, countdown, int32_t);
NEXT(hexed_enemy_view, countdown, charge, int32_t);
NEXT(hexed_enemy_view, charge, gauge, const char *);
NEXT(hexed_enemy_view, gauge, hardness, int32_t);
NEXT(hexed_option, carried, amount, int32_t);
NEXT(hexed_option, amount, needs_room, bool);
NEXT(hexed_option, needs_room, candle, int32_t);
NEXT(hexed_option, candle, region_name, const char *);
NEXT(hexed_option, region_name, rule, const struct hexed_entry *);
NEXT(hexed_choice_view, count, total, int32_t);
NEXT(hexed_choice_view, total, incoming, const struct hexed_entry *);
FIRST(hexed_figures, cost, int32_t);
NEXT(hexed_figures, cost, damage, int32_t);
NEXT(hexed_figures, damage, gold, int32_t);
NEXT(hexed_figures, gold, health, int32_t);
NEXT(hexed_summary, unlocked_count, ending_entry, const struct hexed_entry *);
FIRST(hexed_gauge, entry, const struct hexed_entry *);
NEXT(hexed_gauge, entry, kind, enum hexed_gauge_kind);
NEXT(hexed_gauge, kind, value, int32_t);
NEXT(hexed_gauge, value, goal, int32_t);
FIRST(hexed_progress, done, int32_t);
NEXT(hexed_progress, done, goal, int32_t);
NEXT(hexed_progress, goal, open, bool);
NEXT(hexed_progress, open, kept, bool);
FIRST(units_prices, mud, int32_t);
NEXT(units_prices, mud, water, int32_t);
NEXT(units_unit, step_count, wading, int32_t);
NEXT(units_unit, wading, has_own_mark, bool);
NEXT(units_unit, has_own_mark, own_mark, struct point);
NEXT(units_unit, own_mark, is_stuck, bool);
FIRST(units_arrivals, last, int32_t);
NEXT(units_arrivals, last, sum, int64_t);
NEXT(units_summary, total_steps, muddy, int32_t);
NEXT(units_summary, muddy, flooded, int32_t);
NEXT(units_summary, flooded, solid, bool);
NEXT(units_summary, solid, own_goals, bool);
NEXT(units_summary, own_goals, has_plan, bool);
NEXT(units_summary, has_plan, planned, struct units_arrivals);
NEXT(units_summary, planned, bound, struct units_arrivals);
NEXT(units_summary, bound, impossible, int32_t);
NEXT(units_summary, impossible, given_up, int32_t);
FIRST(units_solution, field, struct grid);
NEXT(units_solution, field, length, int32_t);
NEXT(units_solution, length, route, struct path);
NEXT(units_puzzle, hint, teleports, struct point[4][2]);
NEXT(units_puzzle, teleports, teleport_count, int32_t);
NEXT(units_puzzle, teleport_count, solution, const struct units_solution *);

static const struct {
    const char *name;
    uintptr_t address;
} symbols[] = {
    SYMBOL(level_fingerprint, uint64_t(struct level *)),
    SYMBOL(cards_kind_held,
           const struct cards_kind *(const void *, const struct cards_kind *, size_t)),
    SYMBOL(cards_threat, int32_t(const void *, struct point)),
    SYMBOL(cards_intent, bool(const void *, struct point, size_t, struct cards_intent *)),
    SYMBOL(cards_forecast,
           bool(const void *, const struct game_command *, struct cards_forecast *)),
    SYMBOL(cards_relic, const struct cards_kind *(const void *, size_t)),
    SYMBOL(cards_relic_count, int32_t(const void *, size_t, int32_t *)),
    SYMBOL(cards_stack, bool(const void *, size_t, struct cards_stack *)),
    SYMBOL(cards_option, bool(const void *, int32_t, struct cards_option *)),
    SYMBOL(cards_brought,
           bool(const struct level *, const struct cards_kind *, size_t, struct cards_stack *)),
    SYMBOL(cards_collection, bool(const struct level *, const struct profile *, enum cards_role,
                                  size_t, struct cards_entry *)),
    SYMBOL(hexed_hex_at, bool(const void *, int32_t, struct hexed_hex_view *)),
    SYMBOL(hexed_option_at, bool(const void *, int32_t, struct hexed_option *)),
    SYMBOL(hexed_relic_at, const struct hexed_entry *(const void *, int32_t)),
    SYMBOL(hexed_gauge_at, bool(const void *, int32_t, struct hexed_gauge *)),
    SYMBOL(hexed_progress, struct hexed_progress(const void *, const struct hexed_entry *)),
    SYMBOL(hexed_unlocked_at, const struct hexed_entry *(const void *, int32_t)),
    SYMBOL(hexed_figures, struct hexed_figures(const void *, const struct hexed_entry *)),
    SYMBOL(hexed_floor_create_in, struct hexed_floor *(const struct level *, const char *, uint32_t,
                                                       int32_t, int32_t, struct game_error *)),
    SYMBOL(hexed_floor_first, int32_t(const struct level *, const char *)),
    SYMBOL(hexed_floor_at, const struct hexed_entry *(const struct hexed_floor *, struct point)),
    SYMBOL(units_price, int32_t(struct units_prices, uint8_t)),
    SYMBOL(units_prices, struct units_prices(const struct units *)),
    SYMBOL(units_follow, struct point(const struct units_puzzle *, struct point, uint8_t)),
};

TEST(every_released_function_links_with_its_type)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].address == 0) {
            fail_msg("the type of %s has changed", symbols[i].name);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_function_links_with_its_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
