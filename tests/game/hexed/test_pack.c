/* The pack: its limit, its stacks, and the swap that a full one is offered. */
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

#define FULL "bomb knife net caltrops gale chart mirror taper"
#define STALL "[object merchant]\nwares = 0\nstock = potion\n[item potion]\nprice = 30\n"

static const char row[] = "##### <1..> #####";

static void assert_pack(const struct session *session, const char *expected)
{
    const struct hexed_view hero = hexed_view(session_state(session));
    struct buffer text = {0};
    for (int32_t slot = 0; slot < hero.pack_count; slot++) {
        buffer_format(&text, "%s%s", slot > 0 ? " " : "", hero.pack[slot]->id);
        if (hero.pack_amounts[slot] > 1) {
            buffer_format(&text, "*%d", hero.pack_amounts[slot]);
        }
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static struct arena open_shop(const char *carry)
{
    return arena_open(
        &(struct scene){"##### <1..> #...# #####", "1 merchant", carry, .text = STALL});
}

TEST(a_purchase_that_does_not_fit_is_paid_for_only_with_the_swap)
{
    struct arena arena = open_shop(FULL);
    arena_play(&arena, "interact right");
    assert_true(hexed_choice(arena.state).options[0].needs_room);
    arena_play(&arena, "choose 1");
    const struct hexed_choice_view swap = hexed_choice(arena.state);
    assert_int_equal(swap.kind, HEXED_CHOICE_SWAP);
    assert_string_equal(swap.incoming->id, "potion");
    assert_int_equal(swap.total, HEXED_PACK_LIMIT + 1);
    arena_play(&arena, "choose 9");
    assert_int_equal(hexed_choice(arena.state).kind, HEXED_CHOICE_SHOP);
    assert_pack(arena.session, FULL);
    arena_expect(&arena, "!gold; !dropped; !took");

    arena_play(&arena, "choose 1, choose 2");
    arena_expect(&arena, "gold potion -30; dropped knife; took potion; offered");
    assert_pack(arena.session, "bomb net caltrops gale chart mirror taper potion");
    assert_int_equal(arena.state->hero.gold, 70);
    assert_int_equal(hexed_choice(arena.state).total, 1);
    arena_close(&arena);
}

TEST(a_swap_with_nowhere_to_put_a_thing_takes_no_gold)
{
    struct arena arena = open_shop(FULL);
    arena.state->object_room = arena.state->object_count;
    arena_play(&arena, "interact right, choose 1, choose 1, choose 9");
    arena_expect(&arena, "refused no_room; !gold");
    assert_pack(arena.session, FULL);
    arena_close(&arena);
}

TEST(a_full_pack_takes_more_of_what_it_holds)
{
    struct arena arena = open_shop("potion knife net caltrops gale chart mirror taper");
    arena_play(&arena, "interact right, choose 1");
    assert_pack(arena.session, "potion*2 knife net caltrops gale chart mirror taper");
    arena_play(&arena, "choose 1, use 1");
    assert_pack(arena.session, "potion knife net caltrops gale chart mirror taper");
    arena_close(&arena);
}

TEST(weapons_and_charms_do_not_stack_and_a_stack_has_a_limit)
{
    struct arena arena =
        arena_open(&(struct scene){"############### <1111111111223> ###############",
                                   "1 knife, 2 boots, 3 axe", .text = "[hexed]\npack = axe"});
    for (int32_t step = 0; step < 13; step++) {
        arena_play(&arena, "move right");
    }
    assert_pack(arena.session, "axe knife*9 knife boots boots axe");
    arena_close(&arena);
}

TEST(what_lies_on_the_floor_or_comes_from_a_chest_is_offered_in_a_swap)
{
    static const struct scene scenes[] = {
        {row, "1 potion", FULL, "interact right, choose 1", "offered; dropped bomb; took potion"},
        {row, "1 potion", FULL, "interact right, choose 9, wait", "offered; !took; !refused"},
        {row, "1 potion", FULL, "move right", "!offered; !took"},
        {row, "1 potion", FULL, "move right, interact, choose 8", "dropped taper; took potion"},
        {row, "1 chest", FULL, "interact right, choose 3", "dropped; offered; dropped net; took"},
    };
    arena_run(scenes, COUNT_OF(scenes));
}

TEST(a_swap_ends_when_the_enemies_make_room_before_it_is_answered)
{
    struct arena arena =
        arena_open(&(struct scene){"##### <1..> #2### #####", "1 potion, 2 brute",
                                   "feather knife net caltrops gale chart mirror taper"});
    arena_play(&arena, "wait, wait, wait, wait, wait");
    arena.state->hero.health = 1;
    arena_play(&arena, "interact right, interact right");
    arena_expect(&arena, "offered; used feather; took potion; !refused");
    arena_close(&arena);
}

TEST(stacks_piles_and_a_pending_swap_are_saved_and_checked)
{
    struct arena arena = open_shop(FULL);
    struct game_error error;
    arena.state->hero.spares[0] = 2;
    arena_play(&arena, "interact right, choose 1");
    struct session *twin = play_reload(arena.session);
    assert_pack(twin, "bomb*3 knife net caltrops gale chart mirror taper");
    assert_null(play_tampered(twin, "ware = potion", "ware = elixir", &error));
    assert_null(play_tampered_cell(twin, "stacks", "spares", "9", &error));
    assert_null(play_tampered(twin, "pack = bomb", "pack = boots", &error));
    play(twin, "choose 1, choose 1");
    struct session *later = play_reload(twin);
    assert_int_equal(hexed_cell(session_state(later), (struct point){0, 1}).amount, 3);
    session_destroy(later);
    session_destroy(twin);
    arena_close(&arena);
}

TEST(the_first_rules_neither_stack_nor_swap)
{
    struct arena arena = open_shop("potion knife net caltrops gale chart mirror taper");
    struct game_error error;
    struct session *old = play_tampered(arena.session, "rules = 2", "rules = 1", &error);
    assert_non_null(old);
    play(old, "interact right, choose 1, choose 1");
    assert_pack(old, "potion knife net caltrops gale chart mirror taper");
    assert_int_equal(hexed_view(session_state(old)).gold, 70);
    session_destroy(old);
    arena_close(&arena);

    arena = arena_open(&(struct scene){row, "1 bomb", FULL});
    old = play_tampered(arena.session, "rules = 2", "rules = 1", &error);
    play_refused(old, "interact", "pack_full");
    session_destroy(old);
    arena_close(&arena);
}

/* All of an item that there is: in the pack, on the floor and on sale. */
static int32_t count_all(const struct hexed_state *state, int32_t item)
{
    const struct hexed_view hero = hexed_view(state);
    int32_t count = state->hero.weapon == item;
    for (int32_t slot = 0; slot < hero.pack_count; slot++) {
        count += state->hero.pack[slot] == item ? hero.pack_amounts[slot] : 0;
    }
    for (const struct hexed_object *object = state->objects;
         object < state->objects + state->object_count; object++) {
        count += object->kind == item ? 1 + object->spares : 0;
        for (size_t shelf = 0; shelf < COUNT_OF(object->wares); shelf++) {
            count += object->wares[shelf] == item;
        }
    }
    return count;
}

static bool only_handles_things(const struct game_command *command)
{
    return command->verb == HEXED_INTERACT || command->verb == HEXED_CHOOSE ||
           command->verb == HEXED_DROP || command->verb == HEXED_MOVE;
}

TEST(no_way_of_taking_dropping_buying_and_swapping_makes_or_loses_a_thing)
{
    int32_t swaps = 0;
    struct game_commands legal = {0};
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct random random = random_stream(seed, 0);
        struct arena arena = arena_open(&(struct scene){
            "####### <2341#> #2356## #7282## #######",
            "1 merchant, 2 bomb, 3 potion, 4 axe, 5 boots, 6 lullaby, 7 elixir, 8 slippers", FULL});
        const int32_t *first = arena.state->level->first;
        struct hexed_state start = {0};
        struct session *session = play_reload(arena.session);
        hexed_state_assign(&start, arena.state);
        for (int32_t move = 0; move < 150; move++) {
            session_list_legal(session, &legal);
            const struct game_command command =
                legal.items[random_below(&random, (int32_t)legal.count)];
            if (only_handles_things(&command) && (command.verb != HEXED_DROP || move % 8 == 0)) {
                assert_null(session_apply(session, &command));
                swaps += hexed_choice(session_state(session)).kind == HEXED_CHOICE_SWAP;
            }
            if (move % 50 == 49) {
                struct session *twin = play_reload(session);
                session_destroy(session);
                session = twin;
            }
        }
        for (int32_t item = first[HEXED_KIND_ITEM]; item < first[HEXED_KIND_ITEM + 1]; item++) {
            assert_int_equal(count_all(session_state(session), item), count_all(&start, item));
        }
        hexed_state_release(&start);
        session_destroy(session);
        arena_close(&arena);
    }
    commands_free(&legal);
    assert_true(swaps > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_purchase_that_does_not_fit_is_paid_for_only_with_the_swap),
        cmocka_unit_test(a_swap_with_nowhere_to_put_a_thing_takes_no_gold),
        cmocka_unit_test(a_full_pack_takes_more_of_what_it_holds),
        cmocka_unit_test(weapons_and_charms_do_not_stack_and_a_stack_has_a_limit),
        cmocka_unit_test(what_lies_on_the_floor_or_comes_from_a_chest_is_offered_in_a_swap),
        cmocka_unit_test(a_swap_ends_when_the_enemies_make_room_before_it_is_answered),
        cmocka_unit_test(stacks_piles_and_a_pending_swap_are_saved_and_checked),
        cmocka_unit_test(the_first_rules_neither_stack_nor_swap),
        cmocka_unit_test(no_way_of_taking_dropping_buying_and_swapping_makes_or_loses_a_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
