/* That the list of enemies can be read at a glance, whoever is in it. */
#include "support/test.h"
#include "text/hexed/phrases.h"
#include "text/hexed/words.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/plan/lineup.h"
#include "ui/hexed/screen.h"

#include <ctype.h>
#include <string.h>

enum { PANEL_COLUMNS = 35, MOST_ROWS = 3 }; /* at 80x24 */

static struct driver *start_descent(enum language language)
{
    return driver_start(&(struct driver_setup){&hexed_screen, .opening = APP_NEW, .seed = 1,
                                               .language = language, .pace = PACE_OFF});
}

/* It is listed with a twin, far off, shielded and armoured: all that takes room on a row. */
static void expect_whole(struct desk *desk, struct hexed_enemy_view enemy)
{
    struct hexed_enemy_view pair[] = {enemy, enemy};
    struct canvas canvas = {0};
    struct buffer text = {0};
    pair[1].id++;
    desk->foes = (struct hexed_foes){pair, 2};
    struct rect area = {0, 0, PANEL_COLUMNS, desk_lineup_rows(desk, PANEL_COLUMNS)};
    assert_true(area.height <= 2 * (MOST_ROWS + enemy.boss));
    canvas_reset(&canvas, area.width, area.height);
    desk_draw_lineup(desk, &canvas, &area);
    driver_dump(&canvas, &text);
    assert_contains(buffer_text(&text), hexed_name(enemy.entry));
    assert_contains(buffer_text(&text), hexed_intent(&enemy));
    assert_contains(buffer_text(&text), enemy.mark != NULL ? hexed_name(enemy.mark) : "");
    assert_contains(buffer_text(&text), "→10↓10");
    assert_null(strstr(buffer_text(&text), "…"));
    buffer_free(&text);
    canvas_free(&canvas);
}

static void expect_all_whole(enum language language)
{
    struct driver *driver = start_descent(language);
    struct desk *desk = play_view(driver_play(driver));
    const struct hexed_foes foes = desk->foes;
    const struct point at = {desk->hero.hero.x + 10, desk->hero.hero.y + 10};
    const struct hexed_entry *kind = NULL;
    int32_t number = 0;
    for (; (kind = hexed_entry_at(desk->state, HEXED_KIND_ENEMY, number)) != NULL; number++) {
        struct hexed_enemy_view enemy = {1,
                                         kind,
                                         at,
                                         99,
                                         99,
                                         .shield = 9,
                                         .awake = true,
                                         .armoured = true,
                                         .left = 12,
                                         .boss = kind->phases > 1,
                                         .phase = 1,
                                         .gauge = ""};
        for (int32_t mark = 0; mark == 0 || enemy.mark != NULL; mark++) {
            enemy.mark = hexed_entry_at(desk->state, HEXED_KIND_MARK, mark);
            for (size_t action = 0; action == 0 || enemy.action != NULL; action++) {
                enemy.action = kind->all_actions[action];
                expect_whole(desk, enemy);
            }
        }
    }
    assert_true(number > 60);
    desk->foes = foes;
    driver_stop(driver);
}

TEST(no_name_mark_or_intent_is_cut_short_in_english)
{
    expect_all_whole(LANGUAGE_ENGLISH);
}

TEST(no_name_mark_or_intent_is_cut_short_in_russian)
{
    expect_all_whole(LANGUAGE_RUSSIAN);
}

static void expect_timed(struct desk *desk, struct hexed_enemy_view boss, int32_t rows)
{
    struct hexed_enemy_view pair[] = {boss,
                                      {2, hexed_find(desk->state, "necromancer"), .gauge = ""}};
    struct canvas canvas = {0};
    struct buffer text = {0};
    struct buffer timed = {0};
    pair[1].mark = hexed_entry_at(desk->state, HEXED_KIND_MARK, 0);
    desk->foes = (struct hexed_foes){pair, 2};
    struct rect area = {0, 0, PANEL_COLUMNS, rows};
    canvas_reset(&canvas, area.width, area.height);
    desk_draw_lineup(desk, &canvas, &area);
    driver_dump(&canvas, &text);
    buffer_format(&timed, "%s in %d", hexed_intent(&boss), boss.left);
    assert_contains(buffer_text(&text), buffer_text(&timed));
    buffer_free(&timed);
    buffer_free(&text);
    canvas_free(&canvas);
}

TEST(a_boss_keeps_its_countdown_beside_a_long_name_and_in_a_crowd)
{
    struct driver *driver = start_descent(LANGUAGE_ENGLISH);
    struct desk *desk = arena_desk(driver);
    const struct hexed_foes foes = desk->foes;
    const struct hexed_entry *kind = NULL;
    int32_t checked = 0;
    for (int32_t i = 0; (kind = hexed_entry_at(desk->state, HEXED_KIND_ENEMY, i)) != NULL; i++) {
        struct hexed_enemy_view boss = {
            1,         kind,         .health = 133, .max_health = 133, .awake = true,
            .left = 9, .boss = true, .phase = 1,    .gauge = ""};
        for (size_t action = 0; kind->phases > 1 && kind->all_actions[action] != NULL; action++) {
            boss.action = kind->all_actions[action];
            expect_timed(desk, boss, 2);
            expect_timed(desk, boss, 2 * MOST_ROWS);
            checked++;
        }
    }
    assert_true(checked > 14);
    desk->foes = foes;
    driver_stop(driver);
}

TEST(a_boss_is_described_in_full_beside_its_portrait)
{
    struct driver *driver = driver_start(&(struct driver_setup){
        &hexed_screen, .opening = APP_NEW, .seed = 1, .width = 160, .height = 48, .pace = PACE_OFF,
        .level_text = "[edition 2]\n[hexed]\nname = Clock\ncamp = no\nfloors = 1\n"
                      "[floor 1]\nname = Clock\nawake = yes\nlegend = H horologist\n"
                      "[map 1]\n#######\n#@..H.>\n#######\n"});
    arena_think(driver, ".");
    assert_shows(driver, "First he swaps");
    assert_false(driver_shows(driver, "…"));
    driver_stop(driver);
}

/* The hero is shut in by rams, whose blows land with the third AP. */
static void expect_parry(const char *rows, bool saves)
{
    struct buffer level = {0};
    buffer_format(&level,
                  "[edition 2]\n[hexed]\nname = Pit\ncamp = no\nfloors = 1\nhealth = 1\n"
                  "[enemy my_ram]\nname = Ram\nglyph = R\nhealth = 50\nactions = my_butt\n"
                  "quirks = heavy\n"
                  "[action my_butt]\nname = Butt\ncost = 3\nshape = bolt\neffects = damage 3\n"
                  "[floor 1]\nname = Pit\nawake = yes\npuzzle = yes\nlegend = R my_ram\n"
                  "[map 1]\n%s\n",
                  rows);
    struct driver *driver = driver_start(
        &(struct driver_setup){&hexed_screen, .opening = APP_NEW, .seed = 1, .width = 40,
                               .height = 16, .pace = PACE_OFF, .level_text = buffer_text(&level)});
    arena_think(driver, ".");
    assert_false(driver_shows(driver, "z→"));
    const struct hexed_outlook *outlook = &arena_desk(driver)->outlook;
    const struct hexed_forecast *wait = &outlook->items[DIRECTION_COUNT];
    /* A hit on the beat saves him once. */
    for (int32_t move = 0; move < 9 && !(wait->fatal && outlook->items[DIRECTION_RIGHT].fatal);
         move++) {
        arena_think(driver, wait->fatal ? "d" : ".");
    }
    assert_true(wait->fatal);
    assert_int_equal(outlook->items[outlook->count - 1].command.verb, HEXED_ABILITY);
    assert_int_equal(outlook->items[outlook->count - 1].fatal, !saves);
    assert_int_equal(driver_shows(driver, "z→"), saves);
    assert_contains(arena_say(hexed_words.glance, desk_session(arena_desk(driver))), "\nability ");
    driver_stop(driver);
    buffer_free(&level);
}

TEST(the_ability_is_listed_when_every_other_move_kills)
{
    expect_parry("#####\n##@R>\n#####", true);
    expect_parry("##R##\n#R@R>\n##R##", false);
}

TEST(no_state_of_an_enemy_is_shown_by_a_letter)
{
    struct driver *driver = start_descent(LANGUAGE_ENGLISH);
    const struct desk *desk = play_view(driver_play(driver));
    for (int32_t state = 0; state < 16; state++) {
        const struct hexed_enemy_view enemy = {.entry =
                                                   hexed_entry_at(desk->state, HEXED_KIND_ENEMY, 0),
                                               .awake = state > 0,
                                               .resting = state == 1,
                                               .left = state};
        const uint32_t badge = tile_of_enemy(driver_canvas(driver), &enemy).badge;
        assert_true(badge < 128 && !isalpha((int)badge));
    }
    driver_stop(driver);
}

static struct style style_at(struct driver *driver, struct point cell)
{
    const struct point at = driver_locate(driver, DESK_MAP, cell);
    return canvas_cell(driver_canvas(driver), at.x - at.x % 2, at.y)->style;
}

TEST(twins_differ_on_the_floor_and_their_rows_say_where_they_stand)
{
    struct driver *driver = arena_start((struct driver_setup){.pace = PACE_OFF}, "",
                                        "#######\n#.h...#\n#.@h..>\n#######");
    arena_tap(driver, ".");
    assert_shows(driver, "h3 Hound 4♥ bites in 3           ↑1\n");
    assert_shows(driver, "h3 Hound 4♥ bites in 3           →1\n");
    assert_int_not_equal(style_at(driver, (struct point){2, 1}).background, INK_SOLID(INK_BLUE));
    assert_int_equal(style_at(driver, (struct point){3, 2}).background, INK_SOLID(INK_BLUE));
    driver_stop(driver);
}

TEST(a_crowd_leaves_every_move_in_the_list)
{
    struct driver *driver = arena_start((struct driver_setup){.pace = PACE_OFF}, "health = 40",
                                        "#######\n#.h.a.#\n#h@O.a>\n#.h...#\n#######");
    arena_tap(driver, ".");
    assert_shows(driver, "10 11 12");
    assert_shows(driver, "f↑ shove");
    assert_shows(driver, "f→ shove");
    assert_false(driver_shows(driver, " more"));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_name_mark_or_intent_is_cut_short_in_english),
        cmocka_unit_test(no_name_mark_or_intent_is_cut_short_in_russian),
        cmocka_unit_test(a_boss_keeps_its_countdown_beside_a_long_name_and_in_a_crowd),
        cmocka_unit_test(a_boss_is_described_in_full_beside_its_portrait),
        cmocka_unit_test(the_ability_is_listed_when_every_other_move_kills),
        cmocka_unit_test(no_state_of_an_enemy_is_shown_by_a_letter),
        cmocka_unit_test(twins_differ_on_the_floor_and_their_rows_say_where_they_stand),
        cmocka_unit_test(a_crowd_leaves_every_move_in_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
