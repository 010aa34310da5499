/* What the player knows of a floor, as against what is there. */
#include "game/hexed/arena.h"
#include "game/hexed/fight/ground.h"
#include "support/play.h"
#include "support/test.h"

static const char *recalled(const struct session *session, int32_t x)
{
    return hexed_cell(session_state(session), (struct point){x, 0}).terrain->id;
}

static void change(const struct arena *arena, int32_t x, const char *terrain)
{
    hexed_ground_change(&(struct turn){arena->state}, (struct point){x, 0},
                        hexed_content_find(arena->state->level, terrain));
}

TEST(a_cell_out_of_sight_is_remembered_as_it_was)
{
    struct arena arena = arena_open(&(struct scene){"..@...>", .text = "[hexed]\nsight = 2"});
    struct buffer text = {0};
    struct game_error error;
    arena_play(&arena, "move right");
    change(&arena, 0, "water");
    change(&arena, 1, "water");
    assert_string_equal(recalled(arena.session, 0), "floor");
    assert_string_equal(recalled(arena.session, 1), "water");
    assert_contains(play_describe(arena.session, &text), "[\".~....");
    assert_null(play_tampered_cell(arena.session, "memories", "at", "9,0", &error));
    assert_null(play_tampered_cell(arena.session, "memories", "kind", "potion", &error));

    struct session *resumed = play_reload(arena.session);
    assert_string_equal(recalled(resumed, 0), "floor");
    play(resumed, "move left");
    assert_string_equal(recalled(resumed, 0), "water");
    session_destroy(resumed);
    buffer_free(&text);
    arena_close(&arena);
}

TEST(fires_and_gates_change_in_memory_as_the_player_expects)
{
    struct arena arena =
        arena_open(&(struct scene){"|.@...> ####1##", "1 lever", .text = "[hexed]\nsight = 2"});
    change(&arena, 1, "fire");
    arena_play(&arena, "move right, move right");
    assert_string_equal(recalled(arena.session, 0), "gate");
    assert_string_equal(recalled(arena.session, 1), "fire");
    arena_play(&arena, "interact, wait, wait, wait, wait");
    assert_string_equal(recalled(arena.session, 0), "doorway");
    assert_string_equal(recalled(arena.session, 1), "ash");
    arena_close(&arena);
}

/* The step shows the way round the pit, and the dog takes it. */
TEST(a_preview_names_no_unseen_cell_on_an_enemys_way)
{
    struct arena arena = arena_open(
        &(struct scene){"@.^1.> #....#", "1 dog", .text = "[hexed]\nsight = 3\nstep_cost = 4"});
    const struct game_command step = {HEXED_MOVE, 1, {DIRECTION_RIGHT}};
    struct game_events events = {0};
    int32_t moves = 0;
    arena.state->marks.cells[grid_index(&arena.state->marks, (struct point){3, 1})] = 0;
    assert_null(session_preview(arena.session, &step, &events));
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].type == HEXED_EVENT_MOVED) {
            assert_non_null(hexed_cell(arena.state, events.items[i].from).terrain);
            assert_non_null(hexed_cell(arena.state, events.items[i].to).terrain);
            moves++;
        }
    }
    assert_int_equal(moves, 2);
    arena_play(&arena, "move right");
    assert_int_equal(arena_sum(&arena, "moved"), 4);
    events_free(&events);
    arena_close(&arena);
}

TEST(the_protocol_tells_what_changes_a_price)
{
    struct arena arena = arena_open(&(struct scene){"@w...1>", "1 snuffer"});
    struct buffer text = {0};
    assert_contains(play_describe(arena.session, &text), "\"immortal\":true");
    arena_play(&arena, "move right");
    assert_contains(play_describe(arena.session, &text), "\"delay\":3");
    buffer_free(&text);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_out_of_sight_is_remembered_as_it_was),
        cmocka_unit_test(fires_and_gates_change_in_memory_as_the_player_expects),
        cmocka_unit_test(a_preview_names_no_unseen_cell_on_an_enemys_way),
        cmocka_unit_test(the_protocol_tells_what_changes_a_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
