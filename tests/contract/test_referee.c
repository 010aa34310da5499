/* A referee must never doubt what play has really earned. */
#include "game/bot.h"
#include "game/cards.h"
#include "game/core/referee.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

/* Plays to the end, and returns how many bosses fell. */
static int32_t play_run(struct session *session)
{
    const struct game_rules *rules = session_rules(session);
    const struct game_bot *bot = bot_find(rules, "planner");
    void *memory = memory_allocate(1, bot->memory_size + 1);
    struct random random = random_stream(1, 1);
    struct game_command command;
    int32_t bosses = 0;
    for (int32_t move = 0; move < rules->bot_move_limit && !session_status(session).over &&
                           bot->choose(session_state(session), memory, &random, &command);
         move++) {
        assert_null(session_apply(session, &command));
        const struct game_events *events = session_events(session);
        for (size_t i = 0; i < events->count; i++) {
            bosses +=
                rules->referee->beaten_boss(session_state(session), &events->items[i]) != NULL;
        }
    }
    free(memory);
    return bosses;
}

static void follow_career(const struct game_rules *rules, const char *id)
{
    struct level *level = play_shipped_level(rules, id);
    struct profile profile = {0};
    for (uint32_t seed = 1; profile_get(&profile, "wins") == 0; seed++) {
        assert_true(seed < 30);
        struct session *session =
            session_create(level, &(struct session_start){seed, .profile = &profile});
        const int32_t bosses = play_run(session);
        assert_in_range(bosses, session_status(session).won ? 3 : 0, 4);
        assert_non_null(rules->referee->classify(session_state(session)).hero.id);
        rules->bequeath(session_state(session), &profile);
        assert_true(rules->referee->is_earned(level_data(level), &profile));
        session_destroy(session);
    }
    profile_set(&profile, "runs", 0);
    assert_false(rules->referee->is_earned(level_data(level), &profile));
    profile_free(&profile);
    level_release(level);
}

TEST(a_career_up_to_a_win_is_earned_and_its_bosses_are_named)
{
    follow_career(&cards_rules, "adventure");
    follow_career(&hexed_rules, "descent");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_career_up_to_a_win_is_earned_and_its_bosses_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
