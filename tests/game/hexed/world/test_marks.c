/* Each elite mark does what it says. The mark goes to the first enemy; see arena.c for the cast. */
#include "game/hexed/arena.h"
#include "support/test.h"

#include <string.h>

#define LATER "[edition 2]\n"

static const struct scene marks[] = {
    {"1@2>", "1 dog, 2 brute", "alpha", "wait, wait, wait, wait, wait, wait",
     "spent dog nibble 4; spent brute drain 2; spent dog nibble 2", LATER},
    {"1@2>", "1 dog, 2 brute", "alpha", "wait, wait, wait, move left",
     "reeled dog; spent brute drain 3; !attacked brute", LATER},
    {"1@2>", "1 post, 2 brute", "heir", "wait, wait, wait, move right",
     "died brute; spent post deposit -3; spent post deposit -2", LATER "[enemy brute]\nhealth = 1"},
    {"1@2>", "1 straw, 2 brute", "martyr", "move left",
     "died straw; spent brute deposit -4; hurt hero slam", LATER},
    {":1@2>", "1 straw, 2 brute", "martyr", "shove left", "died straw; !spent brute deposit",
     LATER},
    {"@1>", "1 dog", "stoic", "wait, wait, wait, move right", "hurt hero nibble; !reeled", LATER},
    {"1..@..>", "1 post", "leaden", "move right, move right, wait",
     "acted hero step 3; acted hero step 2; acted hero wait 1", LATER},
    {"@1>", "1 brute", "restless", "wait, wait",
     "spent brute deposit -2; spent brute deposit -2; hurt hero slam", LATER},
    {"@..12>", "1 post, 2 walker", "doomed", "until died",
     "hurt walker doom_blast 5; died post; !hurt hero; !gold",
     LATER "[enemy walker]\ngait = still"},
    {"1@2>", "1 post, 2 brute", "knitting", "move left, move right, wait, wait",
     "healed post 2; healed brute 2", LATER},
    {"@1>", "1 post", "wicked", "move right, move right",
     "candle -3; candle -3; died post; candle 40", LATER "[enemy post]\nhealth = 4"},
    {"@1>", "1 brute", "gilded", "move right, move right, move right",
     "hurt brute sword 4; hurt brute sword 1; attacked brute; hurt brute sword 4", LATER},
    {"@1..>", "1 bowman", "skittish", "strike right",
     "hurt bowman; thrown bowman; spent bowman loose 2", LATER},
    {">@1#", "1 post", "skittish", "move right", "hurt post; !thrown", LATER},
    {"@1>", "1 post", "tarry", "move right, move right, move right, move right, wait",
     "acted hero strike 3; acted hero strike 4; acted hero strike 5; acted hero strike 5; "
     "acted hero wait 1; !acted hero strike 6",
     LATER},
    {"@1>", "1 brute", "ripening",
     "until attacked, until attacked, until attacked, until attacked, until attacked, "
     "until attacked",
     "spent brute slam 6; spent brute slam 5; spent brute slam 4; !spent brute slam 3", LATER},
    {"@1>", "1 post", "yawning", "move right, move right, move right, wait, wait",
     "acted hero wait 4; acted hero wait 1", LATER},
    {"@1>", "1 brute", "greedy", "move right", "spent brute deposit -2", LATER},
    {">@1#", "1 brute", "greedy", "shove right, wait", "!spent brute deposit", LATER},
};

TEST(each_mark_does_what_it_says)
{
    arena_run(marks, COUNT_OF(marks));
}

TEST(every_mark_has_a_scene_and_pays_a_bounty)
{
    struct arena content = arena_open(&(struct scene){"@>", .text = LATER});
    const struct hexed_entry *mark = NULL;
    int32_t count = 0;
    for (; (mark = hexed_entry_at(content.state, HEXED_KIND_MARK, count)) != NULL; count++) {
        bool shown = false;
        for (size_t i = 0; i < COUNT_OF(marks); i++) {
            shown |= strcmp(marks[i].carry, mark->id) == 0;
        }
        assert_true(shown);
        struct arena arena = arena_open(&(struct scene){"@1>", "1 straw", mark->id, .text = LATER});
        arena_play(&arena, "move right");
        assert_true(arena_sum(&arena, "gold straw") > 10);
        arena_close(&arena);
    }
    assert_true(count >= 13);
    arena_close(&content);
}

/* An elite that could not be killed would keep the exit shut for ever. */
TEST(plain_strikes_kill_an_elite_of_every_mark_and_gait)
{
    static const char *const legends[] = {"1 post", "1 walker", "1 dog", "1 brute", "1 bowman"};
    static const char weaker[] = LATER "[enemy post]\nhealth = 9\n[enemy walker]\nhealth = 9\n"
                                       "[enemy dog]\nhealth = 9\n[enemy brute]\nhealth = 9\n"
                                       "[enemy bowman]\nhealth = 9\n";
    for (size_t i = 0; i < COUNT_OF(marks) * COUNT_OF(legends); i++) {
        struct arena arena =
            arena_open(&(struct scene){"#### >@1# ####", legends[i % COUNT_OF(legends)],
                                       marks[i / COUNT_OF(legends)].carry, .text = weaker});
        for (int32_t strikes = 0; strikes < 12 && arena.state->enemy_count > 0; strikes++) {
            arena_play(&arena, "strike right");
        }
        assert_int_equal(arena.state->enemy_count, 0);
        assert_true(arena.state->hero.health > 0);
        arena_close(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mark_does_what_it_says),
        cmocka_unit_test(every_mark_has_a_scene_and_pays_a_bounty),
        cmocka_unit_test(plain_strikes_kill_an_elite_of_every_mark_and_gait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
