/* That a player can see and decide all that a deep run has, on the screen and in words. */
#include "game/bot.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/tell.h"
#include "text/hexed/words.h"
#include "ui/hexed/depths.h"
#include "ui/hexed/desk.h"
#include "ui/hexed/screen.h"

#include <stdlib.h>
#include <string.h>

static const struct driver_setup usual = {0};
static const struct driver_setup smallest = {.width = 40, .height = 16};

static const char duel[] = "######\n#@g..>\n######";
static const char throne[] = "######\n#@B..>\n######";
static const char stairs[] = "###\n<.>\n###";

static struct session *start(const char *rows, enum depths_variant variant)
{
    return play_start(&hexed_rules, depths_level(rows, variant), 1);
}

TEST(a_floor_is_announced_once_its_choices_are_made_and_a_held_key_does_not_close_that)
{
    struct driver *driver = depths_start(usual, stairs, DEPTHS_FORK);
    assert_shows(driver, "Rule: Ebb.");
    arena_think(driver, "d");
    assert_false(driver_shows(driver, "Rule: Ebb."));
    arena_think(driver, "d 2");
    assert_false(driver_shows(driver, "On this floor"));
    arena_tap(driver, "1 1 1");
    assert_shows(driver, "On this floor: Granary. It is dry.");
    arena_think(driver, "esc");
    assert_false(driver_shows(driver, "On this floor"));
    assert_shows(driver, "Granary");
    driver_stop(driver);
}

TEST(a_resumed_game_announces_its_floor_only_if_that_is_still_to_begin)
{
    const struct driver_setup resume = {&hexed_screen, .opening = APP_CONTINUE, .pace = PACE_OFF};
    struct driver *driver = depths_start(usual, "#S#\n<.>\n###", DEPTHS_FORK);
    arena_think(driver, "d e");
    driver_restart(driver, &resume);
    arena_think(driver, "esc");
    assert_false(driver_shows(driver, "Rule: Ebb."));
    arena_think(driver, "d 2");
    driver_restart(driver, &resume);
    arena_think(driver, "1");
    assert_shows(driver, "On this floor: Granary.");
    driver_stop(driver);
}

TEST(a_hex_is_refused_only_on_purpose)
{
    struct driver *driver = depths_start(smallest, stairs, DEPTHS_FORK);
    arena_think(driver, "d d 1 esc");
    assert_shows(driver, "Paused");
    arena_think(driver, "esc");
    const int32_t candle = arena_hero(driver).candle;
    assert_shows(driver, "-40 candle");
    driver_click(driver, "Refuse them all");
    assert_shows(driver, "It burns 40 AP");
    driver_wait(driver, ARENA_READING_MS);
    driver_click(driver, "Refuse them all");
    assert_int_equal(arena_hero(driver).candle, candle - 40);
    assert_int_equal(arena_hero(driver).hex_total, 0);
    driver_stop(driver);
}

TEST(clicks_reach_the_end_of_a_long_list_in_the_smallest_window)
{
    struct driver *driver = depths_start(smallest, "####\n#@T>\n####", DEPTHS_PLAIN);
    arena_think(driver, "e");
    assert_false(driver_shows(driver, "Leave"));
    for (int32_t click = 0; click < 4; click++) {
        driver_click(driver, "▼");
    }
    driver_click(driver, "Leave");
    assert_int_equal(arena_desk(driver)->choice.kind, HEXED_CHOICE_NONE);
    driver_stop(driver);
}

TEST(a_choice_is_brief_and_one_key_spells_its_triggers_out)
{
    struct driver *driver = depths_start(usual, "####\n#@H>\n####", DEPTHS_PLAIN);
    arena_think(driver, "e");
    assert_false(driver_shows(driver, "Exactly"));
    arena_think(driver, "x");
    assert_shows(driver, "Exactly: ");
    arena_think(driver, "esc");
    assert_int_equal(arena_desk(driver)->choice.kind, HEXED_CHOICE_HERO);
    assert_contains(arena_ask(play_session(driver_play(driver)), "hero"),
                    "1 AP more.\n\nThe small print\nBorrower. As you pay");
    driver_stop(driver);
}

TEST(a_forecast_counts_the_debt_and_what_the_rule_pays)
{
    struct session *session = start(duel, DEPTHS_PLAIN);
    play(session, "wait");
    assert_contains(arena_say(hexed_words.glance, session), "Debt 1, Ebb in 10.\n");
    assert_contains(arena_said(), "pokes in 8 AP");
    assert_contains(arena_said(), "wait = wait, 0 AP: Poke in 7; Debt 2.");
    play(session, "wait");
    assert_contains(arena_say(hexed_words.glance, session), "pokes in 7 AP");
    assert_string_equal(arena_say(hexed_tell_all, session), "");
    session_destroy(session);
}

TEST(a_boss_speaks_and_shows_its_phases)
{
    struct driver *driver = depths_start(usual, throne, DEPTHS_PLAIN);
    assert_shows(driver, "████████ ████████ ████████   12♥");
    assert_shows(driver, "4, ends phase");
    arena_think(driver, "right");
    assert_shows(driver, "│ Kneel, I said.");
    arena_think(driver, "m");
    assert_shows(driver, "The Abbot: Kneel, I said.");
    const char *text = arena_ask(play_session(driver_play(driver)), "examine 2 1");
    assert_contains(text, "Now, in phase 2:\nCenser: 9 AP, 3 damage.");
    assert_null(strstr(text, "Poke"));
    assert_contains(arena_ask(play_session(driver_play(driver)), "bestiary"),
                    "In phase 1:\nPoke: 9 AP");
    driver_stop(driver);
}

TEST(an_elite_is_named_underlined_explained_and_remembered)
{
    struct driver *driver = depths_start(usual, duel, DEPTHS_ELITE);
    const struct session *session = play_session(driver_play(driver));
    const struct point at = driver_locate(driver, DESK_MAP, (struct point){2, 1});
    assert_shows(driver, "Heir Guard");
    const struct cell *glyph = canvas_cell(driver_canvas(driver), at.x - 1, at.y);
    assert_int_equal(glyph->character, 'g');
    assert_true(glyph->style.attributes & STYLE_UNDERLINE);
    assert_contains(arena_ask(session, "examine 2 1"), "Heir. Inherits from the dead.");
    assert_contains(arena_ask(session, "bestiary"), "Enemies met: 1 of 2. Marks: 1 of 1.");
    arena_think(driver, "b");
    assert_shows(driver, "Inherits from the dead.");
    driver_stop(driver);
}

TEST(a_vault_tells_its_prize_and_its_time_until_it_shuts)
{
    struct session *session = start("#######\n#@..V.>\n#######", DEPTHS_PLAIN);
    const struct hexed_entry *prize =
        hexed_cell(session_state(session), (struct point){4, 1}).prize;
    play(session, "wait, wait, wait, wait, wait, wait, wait, wait");
    assert_contains(arena_say(hexed_words.glance, session), ", 1 AP), 3 right");
    assert_contains(arena_said(), prize->name);
    assert_contains(arena_say(hexed_words.look, session), "wait = wait, 1 AP: Vault shuts.");
    assert_contains(arena_ask(session, "examine 4 1"), prize->description);
    play(session, "wait");
    assert_string_equal(arena_say(hexed_tell_all, session), "Too late: Vault shuts for good.");
    session_destroy(session);
}

TEST(a_sleeper_out_of_sight_is_drawn_where_it_lay)
{
    struct driver *driver = driver_start(&(struct driver_setup){
        &hexed_screen, .opening = APP_NEW, .pace = PACE_OFF,
        .level_text = "[hexed]\ncamp = no\nfloors = 1\n[enemy hound]\nnotice = 1\n[floor 1]\n"
                      "legend = h hound\n[map 1]\n#######\n<....h#\n#.#####\n#.#####\n#>#####"});
    assert_false(driver_shows(driver, "?~"));
    arena_think(driver, "right down down");
    assert_shows(driver, "?~");
    assert_contains(arena_say(hexed_words.look, play_session(driver_play(driver))),
                    "lair, 4 right, 2 up");
    driver_stop(driver);
}

TEST(deeds_follow_the_run_and_the_summary_names_what_it_was_and_opened)
{
    struct session *session = start("#######\n#@ggR.#\n#.....>\n#######", DEPTHS_PLAIN);
    play(session, "move right");
    assert_contains(arena_ask(session, "deeds"),
                    "Heroes: 1 of 2\nOpen: Borrower.\nHermit: Kill two enemies. This run: 1 of 2.");
    assert_null(strstr(arena_said(), "Feint"));
    play(session, "move right, move right");
    assert_contains(arena_ask(session, "deeds"), "Heroes: 2 of 2\nOpen: Borrower, Hermit.");
    play(session, "move right, interact, choose 1, move down, move right, move right, move right");
    assert_contains(arena_say(hexed_words.glance, session), "choose 2 = Noon. Stay.");
    play(session, "choose 2");
    assert_contains(arena_say(hexed_words.summarize, session),
                    "Ending: Noon.\nYou stay.\nHero: Borrower.\nRelics: ");
    assert_contains(arena_said(), "New heroes at the camp: Hermit.");
    assert_contains(arena_ask(session, "deeds"), "Reached: Noon.\nDawn: Take the last stairs.");
    session_destroy(session);
}

TEST(the_menu_shows_the_deeds_of_earlier_runs)
{
    struct driver *driver = depths_start(usual, stairs, DEPTHS_PLAIN);
    arena_think(driver, "d d");
    driver_restart(driver, &(struct driver_setup){&hexed_screen, .height = 50, .width = 80});
    driver_click(driver, "Deeds");
    assert_shows(driver, "Open: Hardy, Guarded.");
    driver_stop(driver);
}

TEST(what_an_enemy_inherits_is_told)
{
    struct session *session =
        play_start(&hexed_rules,
                   "[hexed]\ncamp = no\nfloors = 1\nweapon = fist\n"
                   "[item fist]\nweapon = yes\nshape = bolt\neffects = damage 1\n"
                   "[feature will]\nrole = rule\non_kill = deposit 4 to nearest\n"
                   "[enemy aunt]\ngait = still\n[enemy niece]\nname = Niece\ngait = still\n"
                   "[floor 1]\nrule = will\nlegend = 1 aunt, 2 niece\n[map 1]\n@12.\n...>",
                   1);
    play(session, "move right");
    assert_non_null(strstr(arena_say(hexed_tell_all, session), "Niece inherits 4 AP."));
    session_destroy(session);
}

TEST(a_wound_stays_in_the_log_behind_a_long_chain)
{
    struct driver *driver =
        arena_start(smallest,
                    "pack = my_bell\n[item my_bell]\nname = A bell with a very long name\n"
                    "on_wait = gold 1, gold 2, gold 3, heal 1, damage 2 to self",
                    stairs);
    arena_think(driver, ".");
    assert_shows(driver, "You lose 2 health");
    assert_shows(driver, "(m)");
    driver_stop(driver);
}

/* The driver fails on any text that is clipped. */
TEST(the_shipped_run_can_be_drawn_and_told_at_every_move)
{
    const struct game_bot *bot = bot_find(&hexed_rules, "planner");
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver = driver_start(&(struct driver_setup){
            &hexed_screen, .opening = APP_NEW, .seed = 1 + language, .language = language});
        const struct session *session = play_session(driver_play(driver));
        struct random random = random_stream(1, 0);
        void *memory = memory_allocate(1, bot->memory_size + 1);
        struct game_command command;
        for (int32_t move = 0; move < 1500 && !session_status(session).over &&
                               bot->choose(session_state(session), memory, &random, &command);
             move++) {
            assert_null(play_apply(driver_play(driver), &command));
            driver_resize(driver, move % 2 == 0 ? 40 : 80, move % 2 == 0 ? 16 : 24);
            assert_null(strstr(arena_say(hexed_tell_all, session), tr("Something")));
        }
        assert_true(arena_hero(driver).floor > 1);
        free(memory);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_floor_is_announced_once_its_choices_are_made_and_a_held_key_does_not_close_that),
        cmocka_unit_test(a_resumed_game_announces_its_floor_only_if_that_is_still_to_begin),
        cmocka_unit_test(a_hex_is_refused_only_on_purpose),
        cmocka_unit_test(clicks_reach_the_end_of_a_long_list_in_the_smallest_window),
        cmocka_unit_test(a_choice_is_brief_and_one_key_spells_its_triggers_out),
        cmocka_unit_test(a_forecast_counts_the_debt_and_what_the_rule_pays),
        cmocka_unit_test(a_boss_speaks_and_shows_its_phases),
        cmocka_unit_test(an_elite_is_named_underlined_explained_and_remembered),
        cmocka_unit_test(a_vault_tells_its_prize_and_its_time_until_it_shuts),
        cmocka_unit_test(a_sleeper_out_of_sight_is_drawn_where_it_lay),
        cmocka_unit_test(deeds_follow_the_run_and_the_summary_names_what_it_was_and_opened),
        cmocka_unit_test(the_menu_shows_the_deeds_of_earlier_runs),
        cmocka_unit_test(what_an_enemy_inherits_is_told),
        cmocka_unit_test(a_wound_stays_in_the_log_behind_a_long_chain),
        cmocka_unit_test(the_shipped_run_can_be_drawn_and_told_at_every_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
