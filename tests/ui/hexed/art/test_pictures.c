/* The pictures of acts and endings, and the tweens of triggers. */
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/vista.h"
#include "text/hexed/words.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/art/album.h"
#include "ui/hexed/art/easel.h"
#include "ui/hexed/motion.h"
#include "ui/hexed/screen.h"

#include <string.h>

static const char stairs[] =
    "[edition 2]\n[hexed]\ncamp = no\nhexes = no\nroutes = no\nfloors = 2\n"
    "surprises = 0\nmore_surprises = 0\n[map 1]\n##\n<>\n##\n"
    "[floor 2]\nname = The Crypt\n[map 2]\n###\n<.>\n###\n";

static const char chain[] =
    "[hexed]\ncamp = no\nfloors = 1\npack = my_flint, my_echo\n"
    "[item my_flint]\nname = Flintlock\non_wait = damage 9 to nearest\n"
    "[item my_echo]\nname = Souvenir\non_kill = gold 1\n"
    "[floor 1]\nawake = yes\nlegend = h hound\n"
    "[map 1]\n#########\n#.......#\n#.......#\n#.......#\n#@....h.>\n#########\n";

static struct driver *start(const char *level, int32_t width, int32_t height)
{
    return driver_start(&(struct driver_setup){.game = &hexed_screen,
                                               .opening = APP_NEW,
                                               .level_text = level,
                                               .seed = 1,
                                               .width = width,
                                               .height = height});
}

TEST(every_picture_can_be_read_and_shows_on_every_terminal)
{
    for (const struct hexed_vista *vista = hexed_vistas; vista->picture != NULL; vista++) {
        for (int32_t look = 0; look < 2 * DEPTH_COUNT; look++) {
            struct canvas canvas = {.depth = look / 2, .ascii = look % 2};
            canvas_reset(&canvas, 40, 14);
            const struct rect area = canvas_bounds(&canvas);
            assert_int_equal(
                easel_paint(&canvas, area, area, album_picture(vista->picture), TWEEN_ONE), 0);
            int32_t edges = 0;
            for (int32_t i = 1; i < area.width * area.height; i++) {
                edges += canvas.cells[i].character != canvas.cells[i - 1].character;
            }
            assert_true(edges > 3 * area.height);
            canvas_free(&canvas);
        }
    }
}

TEST(an_act_opens_on_a_picture_that_holds_up_no_key)
{
    static const struct point sizes[] = {{40, 16}, {80, 24}, {160, 48}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct driver *driver = start(stairs, sizes[i].x, sizes[i].y);
        arena_think(driver, "d");
        assert_string_equal(arena_desk(driver)->vista->picture, "crypt");
        assert_shows(driver, "The Crypt");
        driver_keys(driver, "right");
        assert_null(arena_desk(driver)->vista);
        assert_int_equal(arena_hero(driver).hero.x, 1);
        driver_stop(driver);
    }
}

TEST(a_picture_is_small_on_a_slow_link_and_keeps_its_size)
{
    struct driver *driver = start(stairs, 80, 24);
    app_set_slow_link(driver_app(driver), true);
    arena_think(driver, "d");
    app_set_slow_link(driver_app(driver), false);
    driver_settle(driver);
    assert_shows(driver, "The Crypt");
    const struct canvas *canvas = driver_canvas(driver);
    for (int32_t y = 0; y < canvas->height - 1; y++) {
        assert_int_equal(canvas_cell(canvas, 10, y)->style.background, COLOUR_GROUND);
    }
    driver_stop(driver);
}

TEST(a_click_only_puts_the_picture_away_and_a_win_has_its_own)
{
    struct driver *driver = start(stairs, 80, 24);
    arena_think(driver, "d");
    const int32_t clock = arena_hero(driver).clock;
    driver_wait(driver, ARENA_READING_MS);
    driver_click_at(driver, (struct point){20, 10}, MOUSE_LEFT);
    assert_null(arena_desk(driver)->vista);
    assert_int_equal(arena_hero(driver).clock, clock);
    arena_think(driver, "d d");
    assert_shows(driver, "You step out on the hill.");
    driver_keys(driver, "x");
    assert_shows(driver, "Victory");
    driver_stop(driver);
}

TEST(lines_get_a_picture_as_a_sentence)
{
    struct session *session = play_start(&hexed_rules, stairs, 1);
    struct buffer said = {0};
    play(session, "move right");
    hexed_words.tell(session, &(struct game_event){HEXED_EVENT_DESCENDED, .amount = 2}, &said);
    assert_string_equal(
        buffer_text(&said),
        "You go down to floor 2. A vast bell hangs over the graves, about to toll.");
    buffer_free(&said);
    session_destroy(session);
}

TEST(a_chain_of_triggers_is_shown_link_by_link_until_a_key)
{
    struct driver *driver = start(chain, 80, 24);
    driver_keys(driver, ".");
    const struct timeline *timeline = play_timeline(driver_play(driver));
    struct tween sparks[2] = {0};
    size_t count = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        if (timeline->tweens[i].kind == TWEEN_SPARK) {
            assert_true(count < COUNT_OF(sparks));
            sparks[count++] = timeline->tweens[i];
        }
    }
    assert_int_equal(count, 2);
    assert_string_equal(sparks[0].name, "my_flint");
    assert_int_equal(sparks[0].from.x, 1);
    assert_int_equal(sparks[0].to.x, 6);
    assert_string_equal(sparks[1].name, "my_echo");
    assert_true(sparks[1].delay > sparks[0].delay);
    driver_wait(driver, 10 * TWEEN_FRAME_MS);
    const char *text = driver_text(driver);
    assert_true(strstr(text, "Souvenir") < strstr(text, "Flintlock"));
    driver_keys(driver, "x");
    assert_int_equal(timeline->count, 0);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_can_be_read_and_shows_on_every_terminal),
        cmocka_unit_test(an_act_opens_on_a_picture_that_holds_up_no_key),
        cmocka_unit_test(a_picture_is_small_on_a_slow_link_and_keeps_its_size),
        cmocka_unit_test(a_click_only_puts_the_picture_away_and_a_win_has_its_own),
        cmocka_unit_test(lines_get_a_picture_as_a_sentence),
        cmocka_unit_test(a_chain_of_triggers_is_shown_link_by_link_until_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
