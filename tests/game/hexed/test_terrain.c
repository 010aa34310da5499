/* Terrain by its role, and content beyond a handful of each thing. */
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

#define ONE_FLOOR "[hexed]\ncamp = no\nfloors = 1\n"

static const struct hexed_entry *terrain_at(const struct session *session, int32_t x, int32_t y)
{
    return &hexed_terrain_at(session_state(session), (struct point){x, y})->entry;
}

TEST(a_glyph_implies_a_role_and_a_stated_role_outlives_the_glyph)
{
    struct session *session =
        play_start(&hexed_rules,
                   ONE_FLOOR "[terrain wall]\nglyph = W\nrole = wall\n[terrain door]\nglyph = D\n"
                             "[terrain trapdoor]\nglyph = )\nrole = exit\n[map 1]\n#D+\n@.)",
                   1);
    assert_string_equal(terrain_at(session, 0, 0)->id, "wall");
    assert_false(terrain_at(session, 0, 0)->regional);
    assert_int_equal(terrain_at(session, 1, 0)->role, HEXED_TERRAIN_PLAIN);
    assert_string_equal(terrain_at(session, 2, 0)->id, "floor");
    assert_int_equal(terrain_at(session, 1, 1)->role, HEXED_TERRAIN_FLOOR);
    assert_true(terrain_at(session, 1, 1)->regional);
    play(session, "move right, move right");
    assert_true(session_status(session).won);
    session_destroy(session);
}

TEST(stairs_under_another_character_are_only_scenery)
{
    struct session *session =
        play_start(&hexed_rules, ONE_FLOOR "[floor 1]\nlegend = e exit\n[map 1]\n@e>", 1);
    play(session, "move right");
    assert_false(session_status(session).over);
    session_destroy(session);
}

TEST(terrains_share_a_glyph_only_with_their_like)
{
    struct game_error error;
    assert_null(play_try_level(&hexed_rules, "[terrain x]\nglyph = '#'\nrole = wall", &error));
    assert_contains(error.cause, "as walkable");
}

static void add_region(struct buffer *text, int32_t number)
{
    static const char *const terrains[][2] = {{"wall", "'#'\nsolid = yes"},
                                              {"floor", "."},
                                              {"door", "+"},
                                              {"doorway", "/"},
                                              {"plain", "~"}};
    buffer_format(text, "[region r%d]\nname = R\nfrom = %d\ndoors = 100%%\nhalls = 0\n", number,
                  number);
    buffer_format(text, "wall = wall%d\nground = floor%d\ndoor = door%d\n", number, number, number);
    for (size_t i = 0; i < COUNT_OF(terrains); i++) {
        buffer_format(text, "[terrain %s%d]\nrole = %s\nglyph = %s\n", terrains[i][0], number,
                      terrains[i][0], terrains[i][1]);
    }
}

TEST(forty_regions_have_terrain_of_their_own_which_saves_keep_apart)
{
    enum { REGIONS = 40 };
    struct buffer text = {0};
    buffer_format(&text, "[hexed]\ncamp = no\nhexes = no\ncandle = 0\nfloors = %d\n", REGIONS);
    for (int32_t number = 1; number <= REGIONS; number++) {
        add_region(&text, number);
    }
    struct session *session = play_start(&hexed_rules, text.bytes, 1);
    for (int32_t number = 1; number <= REGIONS; number++) {
        struct session *loaded = play_reload(session);
        const struct hexed_state *state = session_state(session);
        const struct hexed_state *copy = session_state(loaded);
        assert_memory_equal(state->terrain.cells, copy->terrain.cells, grid_size(&state->terrain));
        buffer_clear(&text);
        buffer_format(&text, "wall%d", number);
        assert_string_equal(terrain_at(loaded, 0, 0)->id, text.bytes);
        assert_contains(play_describe(loaded, &text), "\"walkable\":\".<>+/~\\\"`-_w,ros");
        assert_null(strstr(text.bytes, ".+/~.+/~"));
        session_destroy(loaded);
        while (state->floor == number && !state->won) {
            play(session, "descend");
        }
    }
    assert_true(session_status(session).won);
    session_destroy(session);
    buffer_free(&text);
}

TEST(an_enemy_takes_eleven_actions_in_turn_and_a_shop_has_eleven_wares)
{
    struct buffer text = {0};
    buffer_add(&text, "[object merchant]\nwares = 10\n[enemy post]\nquirks = cycles\n"
                      "actions = a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10\n");
    for (int32_t i = 0; i <= 10; i++) {
        buffer_format(&text, "[action a%d]\nshape = bolt\neffects = damage 1\n", i);
    }
    struct arena arena = arena_open(&(struct scene){"1@9>", "1 merchant", .text = text.bytes});
    arena_play(&arena, "until hurt hero a9");
    session_destroy(play_reload(arena.session));
    arena_play(&arena, "wait, interact");
    arena_expect(&arena, "hurt hero a10; hurt hero a0");
    assert_string_equal(hexed_find(arena.state, "post")->all_actions[10]->id, "a10");
    assert_null(hexed_find(arena.state, "post")->all_actions[11]);
    assert_int_equal(hexed_choice(arena.state).count, 12);
    session_destroy(play_reload(arena.session));
    arena_close(&arena);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glyph_implies_a_role_and_a_stated_role_outlives_the_glyph),
        cmocka_unit_test(stairs_under_another_character_are_only_scenery),
        cmocka_unit_test(terrains_share_a_glyph_only_with_their_like),
        cmocka_unit_test(forty_regions_have_terrain_of_their_own_which_saves_keep_apart),
        cmocka_unit_test(an_enemy_takes_eleven_actions_in_turn_and_a_shop_has_eleven_wares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
