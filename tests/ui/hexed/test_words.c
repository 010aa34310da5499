/* Hexed in sentences. */
#include "game/bot.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/forecast.h"
#include "text/hexed/tell.h"
#include "text/hexed/words.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/tile.h"

#include <stdlib.h>
#include <string.h>

static const char den[] = "########\n#....C.#\n#.@O:..>\n#.~....#\n########";

TEST(a_glance_tells_what_is_where_and_what_is_about_to_happen)
{
    struct session *session = play_start(&hexed_rules, arena_level("health = 12", den), 1);
    play(session, "wait, wait, wait, wait");
    const char *text = arena_say(hexed_words.glance, session);
    assert_contains(text, "Health 12 of 12, gold 0. Candle 196 AP. You are at 2 2.");
    assert_contains(text, "Ogre, 1 right (3 2), health 8: smashes in 2 AP, for 3 damage. You are");
    assert_contains(text, "In sight: Chest, 3 right, 1 up (5 1).");
    assert_contains(text, "Exit, 5 right (7 2).");
    assert_contains(text, "move left = step, 2 AP: safe.");
    assert_contains(text, "move right = strike, 3 AP: deals 4; you lose 3 health (Ogre).");
    assert_contains(text, "shove right = shove, 2 AP: kills Ogre.");
    assert_contains(arena_say(hexed_words.look, session), "Pit, 2 right (4 2)");
    play(session, "move right");
    assert_contains(arena_say(hexed_tell_all, session),
                    "Ogre takes 4, with 4 left. Ogre smashes. You lose 3 health.");
    session_destroy(session);
}

TEST(questions_are_answered_and_commands_are_not)
{
    struct session *session = play_start(&hexed_rules, arena_level("pack = potion", den), 1);
    play(session, "inventory");
    assert_contains(arena_say(hexed_words.glance, session), "1. Healing draught: 2 AP.");
    assert_contains(arena_ask(session, "pack"), "1. Healing draught: 2 AP.");
    assert_contains(arena_ask(session, "examine 2 3"), "Step: 3 AP (base 2, Water +1).");
    assert_contains(arena_ask(session, "examine 2 3"), "Danger: Ogre smashes in 5 AP");
    assert_contains(arena_ask(session, "X 3 2"), "Health 8 of 8. Bank 1 AP");
    assert_contains(arena_ask(session, "examine -5 99999"), "You have not seen this place.");
    assert_contains(arena_ask(session, "hero"), "Sword: 3 AP, 4 damage.");
    assert_contains(arena_ask(session, "map"), "#.@O:..>");
    assert_contains(arena_ask(session, "bestiary"), "Smash: 6 AP, 3 damage.");
    assert_null(strstr(arena_ask(session, "bestiary"), "Hound"));
    assert_false(hexed_words.answer(session, "wait", &(struct buffer){0}));
    session_destroy(session);
}

TEST(the_summary_names_the_killer_and_the_inheritance)
{
    struct session *session = play_start(&hexed_rules, arena_level("health = 3", den), 1);
    play(session, "wait, wait, wait, wait, wait, wait");
    assert_contains(arena_say(hexed_words.summarize, session), "What ended it: Ogre (Smash).");
    assert_contains(arena_say(hexed_words.summarize, session), "starts with 10 coins");
    assert_string_equal(arena_say(hexed_words.boast, session), "fell on floor 1 (Ogre)");
    session_destroy(session);
}

/* Plays one of the bot's moves, and holds its forecast against what came of it. */
static int32_t check_move(struct session *session, struct game_command command)
{
    struct hexed_foes foes = {0};
    hexed_foes_gather(&foes, session_state(session));
    const struct hexed_view before = hexed_view(session_state(session));
    const struct hexed_forecast forecast = hexed_forecast(session, &foes, command);
    hexed_foes_free(&foes);
    assert_null(session_apply(session, &command));
    const struct hexed_view after = hexed_view(session_state(session));
    assert_int_equal(forecast.cost, after.clock - before.clock);
    assert_int_equal(forecast.fatal, after.health <= 0);
    if (!forecast.descends && !forecast.fatal && before.max_health == after.max_health &&
        before.pack_count == after.pack_count) {
        assert_int_equal(before.health - forecast.harm + forecast.healed, after.health);
    }
    assert_null(strstr(arena_say(hexed_tell_all, session), "Something"));
    return forecast.harm;
}

TEST(forecasts_come_true_and_every_event_has_its_names)
{
    const struct game_bot *bot = bot_find(&hexed_rules, "brawler");
    int32_t harm = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        struct session *session = play_start(&hexed_rules, "[hexed]\nhealth = 99\n", seed);
        struct random random = random_stream(seed, 0);
        struct game_command command;
        void *memory = memory_allocate(1, bot->memory_size + 1);
        for (int32_t move = 0; move < 1500 && !session_status(session).over &&
                               bot->choose(session_state(session), memory, &random, &command);
             move++) {
            harm += check_move(session, command);
        }
        free(memory);
        session_destroy(session);
    }
    assert_true(harm > 50);
}

TEST(each_public_ink_is_the_one_of_its_name)
{
    static const char *const names[] = {
        [HEXED_INK_GREY] = "grey",     [HEXED_INK_RED] = "red",       [HEXED_INK_ORANGE] = "orange",
        [HEXED_INK_YELLOW] = "yellow", [HEXED_INK_GREEN] = "green",   [HEXED_INK_TEAL] = "teal",
        [HEXED_INK_BLUE] = "blue",     [HEXED_INK_PURPLE] = "purple", [HEXED_INK_PINK] = "pink",
        [HEXED_INK_BROWN] = "brown",   [HEXED_INK_WHITE] = "grey"}; /* white is the hero's */
    for (enum hexed_ink ink = HEXED_INK_GREY; ink <= HEXED_INK_WHITE; ink++) {
        assert_string_equal(ink_names[tile_ink(ink)], names[ink]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glance_tells_what_is_where_and_what_is_about_to_happen),
        cmocka_unit_test(questions_are_answered_and_commands_are_not),
        cmocka_unit_test(the_summary_names_the_killer_and_the_inheritance),
        cmocka_unit_test(forecasts_come_true_and_every_event_has_its_names),
        cmocka_unit_test(each_public_ink_is_the_one_of_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
