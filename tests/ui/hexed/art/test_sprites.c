/* That everything shipped is drawn, that a level can draw its own, and that both can be read. */
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/art/album.h"
#include "ui/hexed/tile.h"

#include <stdio.h>
#include <string.h>

static const enum hexed_kind drawn_kinds[] = {HEXED_KIND_HERO, HEXED_KIND_ENEMY, HEXED_KIND_ITEM,
                                              HEXED_KIND_RELIC, HEXED_KIND_OBJECT};
static const struct point usual_cell = {4, 2};

static bool has_letter(const struct pixels *pixels, char letter)
{
    bool found = false;
    for (int32_t y = 0; y < pixels->height; y++) {
        found |= memchr(pixels->letters[y], letter, (size_t)pixels->width) != NULL;
    }
    return found;
}

static void check_art(const struct hexed_entry *entry)
{
    const bool is_hero = entry->kind == HEXED_KIND_HERO;
    const bool is_boss = entry->kind == HEXED_KIND_ENEMY && entry->phases == HEXED_PHASE_LIMIT;
    const struct pixels sprite = album_sprite(entry);
    const struct pixels portrait = album_portrait(entry);
    const int32_t side = is_boss ? PIXELS_SPRITE_SIDE : usual_cell.x;
    if (sprite.width != side || sprite.height != side) {
        fail_msg("%s needs a sprite of %dx%d in levels/hexed/art", entry->id, side, side);
    }
    assert_int_equal(has_letter(&sprite, '@'), is_hero);
    assert_int_equal(has_letter(&portrait, '@'), is_hero);
    assert_int_equal(portrait.height, is_hero || is_boss ? PIXELS_PORTRAIT_SIDE : 0);
    assert_int_not_equal(tile_ink(entry->ink), INK_WHITE);
}

TEST(all_shipped_content_has_its_art_and_only_heroes_are_white)
{
    struct session *session = play_start(&hexed_rules, "[edition 2]\n[hexed]\n", 1);
    for (size_t kind = 0; kind < COUNT_OF(drawn_kinds); kind++) {
        const struct hexed_entry *entry = NULL;
        int32_t count = 0;
        for (; (entry = hexed_entry_at(session_state(session), drawn_kinds[kind], count));
             count++) {
            check_art(entry);
        }
        assert_true(count >= 5);
    }
    session_destroy(session);
}

/* A wounded elite, three AP from acting, alone in a cell. Good until the next call. */
static const char *draw_enemy(const char *keys, struct canvas canvas)
{
    static struct buffer text;
    char level[256];
    snprintf(level, sizeof level, "[hexed]\n[enemy mine]\nglyph = w\nink = red\n%s\n", keys);
    struct session *session = play_start(&hexed_rules, level, 1);
    const struct hexed_entry *entry = hexed_find(session_state(session), "mine");
    const struct hexed_enemy_view enemy = {
        .entry = entry, .awake = true, .left = 3, .health = 2, .max_health = 4, .mark = entry};
    canvas_reset(&canvas, usual_cell.x, usual_cell.y);
    const struct tile tile = tile_of_enemy(&canvas, &enemy);
    tile_draw(&canvas, (struct point){0, 0}, usual_cell, &tile);
    buffer_clear(&text);
    driver_dump(&canvas, &text);
    canvas_free(&canvas);
    session_destroy(session);
    return buffer_text(&text);
}

TEST(a_levels_own_enemy_has_its_sprite_or_a_figure_or_a_letter)
{
    const char *sprite = "sprite = x.x. xx.. .xx. x.x.";
    const struct canvas basic = {.depth = DEPTH_16};
    assert_string_equal(draw_enemy(sprite, basic), "█▄▀3\n▄▀█⣤\n");
    assert_string_equal(draw_enemy("", basic), " w 3\n█▀█⣤\n");
    assert_string_equal(draw_enemy("sprite = none", basic), " w 3\n█▀█⣤\n");
    assert_string_equal(draw_enemy(sprite, (struct canvas){.depth = DEPTH_NONE}), "★w3\n━━··\n");
    assert_contains(draw_enemy(sprite, (struct canvas){.depth = DEPTH_256, .ascii = true}), "w3");
}

TEST(a_faulty_sprite_is_refused_with_its_place)
{
    static const struct {
        const char *rows;
        const char *message;
        int32_t column;
    } faults[] = {
        {"xx xж", "'ж' is not a pixel", 14},
        {"xx xxx", "this row's length is 3, but the first row's is 2", 13},
        {"xxxxxxx", "larger than the limit of 6x6", 10},
        {"x x x x x x x", "larger than the limit of 6x6", 22},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char level[128];
        struct game_error error;
        snprintf(level, sizeof level, "[hexed]\n[enemy rat]\nsprite = %s\n", faults[i].rows);
        assert_null(play_try_level(&hexed_rules, level, &error));
        assert_contains(error.cause, faults[i].message);
        assert_int_equal(error.line, 3);
        assert_int_equal(error.column, faults[i].column);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_shipped_content_has_its_art_and_only_heroes_are_white),
        cmocka_unit_test(a_levels_own_enemy_has_its_sprite_or_a_figure_or_a_letter),
        cmocka_unit_test(a_faulty_sprite_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
