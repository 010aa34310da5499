/* Every offer of every event, and of those who move into the camp, can be taken and pays. */
#include "game/hexed/arena.h"
#include "game/hexed/world/object.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define LATER "[edition 2]\n"

/* The hero stands beside the object, with a sleeper in earshot. */
static struct arena meet(const char *object)
{
    char legend[80];
    char text[120];
    snprintf(legend, sizeof legend, "1 %s", object);
    snprintf(text, sizeof text, LATER "[object %s]\nearned = no", object);
    struct arena arena = arena_open(
        &(struct scene){"@1....9 ......> .......", legend, .text = text, .asleep = true});
    arena_play(&arena, "interact");
    return arena;
}

/* What the log must show for one effect of an offer. */
static void expect_effect(const struct arena *arena, struct trigger_term effect)
{
    static const char *const traces[][2] = {
        {"heal", "healed hero"},
        {"damage", "hurt hero"},
        {"burn", "hurt hero"},
        {"gold", "gold"},
        {"loot", "took"},
        {"give", "took"},
        {"summon", "spawned"},
        {"noise", "woke post"},
        {"shield", "affected hero shield"},
        {"vigour", "affected hero vigour"},
        {"reveal", "affected hero reveal"},
        {"relic", "offered; offered"},
        {"improve", "offered; offered"},
    };
    const char *name =
        trigger_word(arena->state->level->trait_triggers.grammar->effects, effect.row)->name;
    for (size_t i = 0; i < COUNT_OF(traces); i++) {
        if (strcmp(name, traces[i][0]) == 0) {
            arena_expect(arena, traces[i][1]);
        }
    }
}

static void take_offer(const struct hexed_definition *object, int32_t number)
{
    struct arena arena = meet(object->entry.id);
    const struct hexed_definition *offer = hexed_definition(arena.state, object->actions[number]);
    char text[80];
    snprintf(text, sizeof text, "choose %d", (int)number + 1);
    arena_play(&arena, text);
    snprintf(text, sizeof text, "said %s; used %s; !refused", object->entry.id, offer->entry.id);
    arena_expect(&arena, text);
    if (offer->burns > 0) {
        snprintf(text, sizeof text, "candle -%d", (int)offer->burns);
        arena_expect(&arena, text);
    }
    /* Nothing is free: an offer takes candle, gold or blood. */
    assert_true(offer->burns > 0 || arena.state->hero.gold < 100 || arena.state->hero.health < 40);
    for (int32_t i = 0; i < offer->effect_count; i++) {
        expect_effect(&arena, offer->effects[i]);
    }
    assert_false(hexed_object_is_live(arena.state, (struct point){1, 0}));
    arena_close(&arena);
}

TEST(every_offer_of_every_event_burns_candle_and_does_what_it_lists)
{
    struct arena content = arena_open(&(struct scene){"@>", .text = LATER});
    const struct hexed_tuning *tuning = &content.state->level->tuning;
    assert_true(tuning->event_count >= 16);
    for (int32_t i = 0; i < tuning->event_count; i++) {
        const struct hexed_definition *event =
            hexed_definition(content.state, tuning->event_objects[i]);
        assert_in_range(event->action_count, 2, 3);
        for (int32_t k = 0; k < event->action_count; k++) {
            assert_true(hexed_definition(content.state, event->actions[k])->burns > 0);
            take_offer(event, k);
        }
    }
    arena_close(&content);
}

TEST(six_people_can_be_freed_and_none_gives_anything_away)
{
    struct arena content = arena_open(&(struct scene){"@>", .text = LATER});
    const int32_t *first = content.state->level->first;
    int32_t people = 0;
    for (int32_t i = first[HEXED_KIND_OBJECT]; i < first[HEXED_KIND_OBJECT + 1]; i++) {
        const struct hexed_definition *person = hexed_definition(content.state, i);
        if (!person->entry.earned) {
            continue;
        }
        people++;
        for (int32_t k = 0; k < person->action_count; k++) {
            take_offer(person, k);
        }
        struct arena arena = meet(person->entry.id);
        const struct hexed_choice_view choice = hexed_choice(arena.state);
        assert_true(choice.count >= 3);
        for (int32_t k = 0; person->action_count == 0 && k < choice.count - 1; k++) {
            assert_true(choice.options[k].price > 0);
        }
        arena_close(&arena);
    }
    assert_int_equal(people, 6);
    arena_close(&content);
}

TEST(each_keepsake_does_what_it_says)
{
    RUN({"@9>", NULL, "pocket_hone", "move right, move right, move right",
         "hurt post sword 6; hurt post sword 6; hurt post sword 4", LATER},
        {"@.1 ..>", "1 bowman", "moth_silk loose_shadow",
         "wait, move down, until attacked, move up", "attacked bowman; candle 8; acted hero step 1",
         LATER},
        {"@1>", "1 dog", "ember_chick", "until affected hero revive", "affected hero revive 3",
         LATER "[action nibble]\neffects = damage 50"},
        {"@1>", "1 dog", "her_locket", "until hurt, until hurt",
         "spent dog nibble 4; spent dog nibble 7", LATER "[action nibble]\neffects = damage 16"},
        {"@1>", "1 dog", "watch_cloak", "until attacked, until attacked",
         "blocked hero shield; hurt hero nibble 2", LATER},
        {"@1>", "1 straw", "fast_watch", "move right, move right", "acted hero step 1", LATER},
        {"@.>", NULL, "slow_watch", "wait", "acted hero wait 2", LATER},
        {"@1>", "1 straw", "alarm_watch heir", "move right", "gold alarm_watch 10", LATER},
        {"@9>", NULL, "bottled_minute dash", "ability left, use 1, ability left, move right",
         "used dash; used dash; acted hero strike 1; !refused", LATER});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_offer_of_every_event_burns_candle_and_does_what_it_lists),
        cmocka_unit_test(six_people_can_be_freed_and_none_gives_anything_away),
        cmocka_unit_test(each_keepsake_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
