/* The bots: that they finish, play fair, and use what they find. */
#include "game/hexed/bots/trial.h"
#include "game/hexed/bots/watch.h"
#include "game/hexed/play/command.h"
#include "game/hexed/world/map.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(every_run_ends_and_every_preview_comes_true)
{
    struct level *level = play_shipped_level(&hexed_rules, hexed_rules.default_level);
    for (const struct game_bot *bot = hexed_rules.bots; bot->name != NULL; bot++) {
        int64_t deepest = 0;
        for (uint32_t seed = 1; seed <= 8; seed++) {
            const struct watch_report report = watch_run(level, &(struct watch_orders){bot}, seed);
            if (report.fault != NULL) {
                fail_msg("%s, seed %u: %s", bot->name, seed, report.fault);
            }
            assert_int_equal(report.refused, 0);
            deepest = report.status.won                 ? 10
                      : report.status.reached > deepest ? report.status.reached
                                                        : deepest;
        }
        assert_true(deepest >= (strcmp(bot->name, "planner") == 0 ? 10 : 2));
    }
    level_release(level);
}

/* Moves every unseen thing about, and changes the future. */
static void scramble(struct hexed_state *state)
{
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        if ((state->marks.cells[i] & CELL_SEEN) == 0) {
            state->terrain.cells[i] = 0;
            state->open.cells[i] &= BAR_UNSEEN | BAR_BODY;
        } else if ((state->marks.cells[i] & CELL_VISIBLE) == 0 && state->timer_count == 0) {
            state->terrain.cells[i] = 0;
            hexed_map_refresh(state, grid_point(&state->terrain, i));
        }
    }
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (!state->enemies[i].in_sight) {
            state->enemies[i].health = 99;
            state->enemies[i].bank = 9;
        }
    }
    for (int32_t i = 0; i < state->object_count; i++) {
        state->objects[i].spent |= !hexed_cell_is(state, state->objects[i].at, CELL_SEEN);
    }
    state->corpse_floor = state->floor + 1;
    state->seed += 1;
    random_next(&state->random);
}

TEST(what_is_unseen_changes_no_move)
{
    struct level *level = play_shipped_level(&hexed_rules, hexed_rules.default_level);
    const struct game_bot *bot = bot_find(&hexed_rules, "planner");
    struct hexed_state *state = hexed_rules.create(level_data(level), 3, &(struct profile){0});
    struct hexed_state other = {0};
    void *memory = memory_allocate(1, bot->memory_size);
    struct random random = {0};
    while (!hexed_is_over(state)) {
        struct game_command commands[2];
        void *other_memory = memory_copy(memory, 1, bot->memory_size);
        hexed_state_assign(&other, state);
        scramble(&other);
        assert_true(bot->choose(state, memory, &random, &commands[0]));
        assert_true(bot->choose(&other, other_memory, &random, &commands[1]));
        assert_memory_equal(&commands[0], &commands[1], sizeof commands[0]);
        assert_null(hexed_apply(state, &commands[0], NULL));
        free(other_memory);
    }
    assert_true(state->floor > 3);
    free(memory);
    hexed_state_release(&other);
    hexed_rules.destroy(state);
    level_release(level);
}

TEST(the_runner_and_the_walker_pass_what_the_others_kill)
{
    static const char text[] = ARENA("[action hatch]\ncost = 99") AWAKE "[map 1]\n"
                                                                        "@.............>\n"
                                                                        "##e############\n";
    struct hexed_summary summary;
    for (const struct game_bot *bot = hexed_rules.bots; bot->name != NULL; bot++) {
        trial_win(bot->name, text, &summary);
        assert_int_equal(summary.kills,
                         strcmp(bot->name, "runner") != 0 && strcmp(bot->name, "walker") != 0);
    }
    trial_win("runner", ARENA("") "[map 1]\n@..h..........>", &summary);
    assert_int_equal(summary.kills, 1);
}

TEST(the_planner_dodges_what_the_brawler_stands_in)
{
    static const char text[] = ARENA("[enemy ogre]\nhealth = 16") AWAKE "[map 1]\n"
                                                                        "........\n"
                                                                        "........\n"
                                                                        "...@O..>\n"
                                                                        "........\n"
                                                                        "........\n";
    struct hexed_summary summary;
    trial_win("planner", text, &summary);
    assert_int_equal(summary.damage_taken, 0);
    trial_win("brawler", text, &summary);
    assert_true(summary.damage_taken > 0);
}

TEST(the_planner_uses_pits_and_items)
{
    trial_expect("planner",
                 ARENA("[enemy hound]\nhealth = 40") AWAKE "[map 1]\n>@h:", "shove right,");
    trial_expect(
        "planner",
        ARENA("pack = knife\n[item knife]\neffects = damage 40\n[enemy hound]\nhealth = 40") AWAKE
        "[map 1]\n>@...h",
        "use 1 right,");
}

TEST(bots_wield_buy_and_open)
{
    trial_expect("runner", ARENA("weapon = dagger\npack = hammer") "[map 1]\n@.>", "use 1,");
    struct hexed_summary summary;
    const struct hexed_view view = trial_win("brawler",
                                             ARENA("gold = 40\n[item potion]\nprice = 40\n[object "
                                                   "merchant]\nwares = 0") "[floor 1]\nlegend = M "
                                                                           "merchant\n[map "
                                                                           "1]\n@..>\n....\n.M..",
                                             &summary);
    assert_int_equal(view.pack_count, 1);
    trial_expect("walker", ARENA("") "[floor 1]\nlegend = C chest\n[map 1]\n@..>\n....\n.C..",
                 "interact");
}

TEST(a_bot_looks_for_what_shuts_the_exit)
{
    struct hexed_summary summary;
    trial_win("runner", ARENA("candle = 0") AWAKE "[map 1]\n####>##\n@.....#\n#####.#\n####e.#",
              &summary);
    assert_int_equal(summary.kills, 1);
    /* With a map there is nothing to explore, and the way to the exit never shows the boss. */
    trial_win("runner",
              "[edition 2]\n" ARENA(
                  "candle = 0\npack = atlas") "[item atlas]\ntraits = map 1\n"
                                              "[enemy lurker]\nhealth = 4\nquirks = boss, looms\n"
                                              "[floor 1]\nlegend = Q lurker\n[map 1]\n"
                                              "@.............>\n.##############\n..............Q",
              &summary);
    assert_int_equal(summary.kills, 1);
}

TEST(a_bot_with_no_way_out_gives_up)
{
    struct level *level =
        play_level(&hexed_rules, ARENA("candle = 0") "[floor 1]\npuzzle = yes\n[map 1]\n@.#>");
    for (const struct game_bot *bot = hexed_rules.bots; bot->name != NULL; bot++) {
        const struct bot_result result = bot_play(level, bot, 1, NULL);
        assert_false(result.status.over);
        assert_in_range(result.moves, 1, 300);
    }
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_ends_and_every_preview_comes_true),
        cmocka_unit_test(what_is_unseen_changes_no_move),
        cmocka_unit_test(the_runner_and_the_walker_pass_what_the_others_kill),
        cmocka_unit_test(the_planner_dodges_what_the_brawler_stands_in),
        cmocka_unit_test(the_planner_uses_pits_and_items),
        cmocka_unit_test(bots_wield_buy_and_open),
        cmocka_unit_test(a_bot_looks_for_what_shuts_the_exit),
        cmocka_unit_test(a_bot_with_no_way_out_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
