/* Folders and levels. */
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "store/desk.h"
#include "store/levels/builtin.h"
#include "store/levels/drafts.h"
#include "store/levels/levels.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define MAP "type octile\nheight 1\nwidth 3\nmap\n...\n"
#define ROW "0 maps/far/field.map 3 1 0 0 2 0 2\n"

static struct game_error error;

static struct store *fresh_store(void)
{
    return store_open(sandbox_renew());
}

static void expect_id(struct level *level, const char *id)
{
    assert_string_equal(level == NULL ? error.cause : level_id(level), id);
    level_release(level);
}

TEST(folders_follow_xdg_then_home)
{
    setenv("HOME", "/h", 1);
    setenv("XDG_CONFIG_HOME", "/c", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    struct store *store = store_open(NULL);
    assert_string_equal(store_directory(store, STORE_CONFIG), "/c/troika");
    assert_string_equal(store_directory(store, STORE_LEVELS), "/h/.local/share/troika/levels");
    assert_string_equal(store_directory(store, STORE_STATE), "/h/.local/state/troika");
    store_close(store);
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
    store = store_open(NULL);
    assert_null(store_directory(store, STORE_STATE));
    store_close(store);
}

TEST(every_file_of_levels_is_built_in_byte_for_byte)
{
    long count = 0;
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++, count++) {
        struct buffer text = {0};
        play_read_file(file->path, &text);
        buffer_add(&text, text.bytes[text.length - 1] == '\n' ? "" : "\n");
        assert_string_equal(file->text, text.bytes);
        assert_int_equal(file->size, text.length);
        assert_true(strlen(file->path) < BUILTIN_PATH_SIZE);
        buffer_free(&text);
    }
    assert_int_equal(strtol(sandbox_run("find levels -type f | wc -l"), NULL, 10), count);
}

TEST(no_level_of_a_player_takes_the_id_of_a_built_in_one)
{
    struct store *store = fresh_store();
    desk_put("levels/cards/classic.ini", "[cards]\nname = Mine\n");
    desk_put("levels/loose.ini", "[cards]\n");
    desk_put("odd\033\n.ini", "[cards]\n");
    expect_id(levels_load(store, &cards_rules, NULL, &error), "classic");
    expect_id(levels_load(store, &cards_rules, "user/classic", &error), "user/classic");
    expect_id(levels_load(store, &cards_rules, "loose", &error), "user/loose");
    expect_id(levels_from_text(&cards_rules, "classic", "[cards]", &error), "made/classic");
    struct level *level = levels_load(store, &cards_rules, "levels/cards/classic.ini", &error);
    assert_int_equal(level_id(level)[0], '/');
    level_release(level);
    level = levels_load(store, &cards_rules, desk_path("odd\033\n.ini"), &error);
    assert_int_equal(strspn(level_id(level), "made/0123456789abcdef"), strlen(level_id(level)));
    level_release(level);

    assert_null(levels_load(store, &cards_rules, "gauntlt", &error));
    assert_int_equal(error.fault, GAME_FAULT_MISSING);
    assert_contains(error.cause, "'gauntlet'");
    store_close(store);
}

TEST(a_list_has_the_built_in_levels_in_order_and_then_the_players)
{
    struct store *store = fresh_store();
    desk_put("levels/cards/a.ini", "[cards]\nhealth = many\n");
    desk_put("levels/b.ini", "[ Cards ]\nname = Loose\n");
    desk_put("levels/other.ini", "[units]\n");
    struct level_list list = levels_list(store, &cards_rules);
    const struct level_entry *own = &list.entries[list.count - 2];
    assert_true(own[0].is_broken && own[0].is_user && !own[1].is_broken);
    assert_string_equal(own[1].info.name, "Loose");
    for (const struct level_entry *entry = list.entries; entry < own; entry++) {
        assert_false(entry->is_user || entry->is_broken || strstr(entry->id, "content") != NULL);
        assert_true(entry == list.entries || entry[-1].info.order <= entry->info.order);
    }
    levels_list_free(&list);
    store_close(store);
}

TEST(an_outline_agrees_with_the_full_list)
{
    static const struct game_rules *const games[] = {&cards_rules, &hexed_rules, &units_rules};
    struct store *store = store_open_nowhere();
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        struct level_list full = levels_list(store, games[game]);
        struct level_list outline = levels_outline(store, games[game]);
        assert_int_equal(outline.count, full.count);
        for (size_t i = 0; i < full.count; i++) {
            assert_string_equal(outline.entries[i].id, full.entries[i].id);
            assert_string_equal(outline.entries[i].info.name, full.entries[i].info.name);
            assert_string_equal(outline.entries[i].info.group, full.entries[i].info.group);
        }
        levels_list_free(&full);
        levels_list_free(&outline);
    }
    store_close(store);
}

TEST(a_saved_level_stays_in_its_folder_whatever_its_name)
{
    static const char *const names[][2] = {{"../../etc/x", "user/etc-x"},
                                           {"  Мой лабиринт! ", "user/Мой-лабиринт"},
                                           {"a\033[2J\xFF%n", "user/a-2J-n"}};
    struct store *store = fresh_store();
    struct drafts *drafts = drafts_open(store, &toy_rules, false);
    struct buffer text = {0};
    struct origin origin;
    buffer_add(&text, "[toy]\n");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(levels_is_taken(store, &toy_rules, names[i][0]));
        assert_true(origin_of_user(store, &toy_rules, names[i][0], &origin, &error));
        drafts_save(drafts, &origin, &text);
        assert_int_equal(drafts_ask(drafts, true, &error), DRAFTS_WRITTEN);
        assert_true(levels_is_taken(store, &toy_rules, names[i][0]));
        expect_id(levels_load(store, &toy_rules, origin.id.bytes, &error), names[i][1]);
        origin_free(&origin);
    }
    assert_false(origin_of_user(store, &toy_rules, "../..", &origin, &error));
    drafts_close(drafts);
    buffer_free(&text);
    assert_int_equal(desk_count("*"), 1);
    assert_int_equal(desk_count("levels/toy/*"), COUNT_OF(names));
    store_close(store);
}

TEST(a_scenario_finds_the_map_beside_it)
{
    static const char *const scenarios[] = {"field.scen", "field.map.scen", "even-1.scen"};
    struct store *store = fresh_store();
    desk_put("field.map", MAP);
    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        desk_put(scenarios[i], "version 1\n" ROW ROW);
        struct level *level = levels_import(&units_rules, NULL, desk_path(scenarios[i]), 1, &error);
        assert_non_null(level);
        level_release(level);
    }
    assert_null(levels_load(store, &cards_rules, desk_path("field.map"), &error));
    assert_contains(error.cause, "cannot be played on a map");
    desk_remove("field.map");
    assert_null(levels_import(&units_rules, NULL, desk_path("field.scen"), 0, &error));
    assert_string_equal(error.file, desk_path("field.scen"));
    assert_contains(error.cause, "map is not beside it");
    store_close(store);
}

TEST(a_file_of_the_wrong_kind_is_called_what_it_is)
{
    static const struct {
        const struct game_rules *rules;
        const char *text;
        const char *cause;
    } cases[] = {
        {&units_rules, "[cards]\nhealth = 3\n", "this is a Cards level"},
        {&units_rules, "[board]\n? @ ?\n[Cards]\n", "this is a Cards level"},
        {&cards_rules, "[hexed]\n", "this is a Hexed level"},
        {&hexed_rules, "[units]\n", "this is a Units level"},
        {&units_rules, "[troika]\nformat = replay\nversion = 1\n", "this is a replay file"},
        {&units_rules, "version 1\n" ROW, "give it with --scen"},
        {&units_rules, "[units]\n[cards]\n", "unknown section [cards]"},
    };
    struct store *store = fresh_store();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        desk_put("other.ini", cases[i].text);
        assert_null(levels_load(store, cases[i].rules, desk_path("other.ini"), &error));
        assert_contains(error.cause, cases[i].cause);
    }
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_follow_xdg_then_home),
        cmocka_unit_test(every_file_of_levels_is_built_in_byte_for_byte),
        cmocka_unit_test(no_level_of_a_player_takes_the_id_of_a_built_in_one),
        cmocka_unit_test(a_list_has_the_built_in_levels_in_order_and_then_the_players),
        cmocka_unit_test(an_outline_agrees_with_the_full_list),
        cmocka_unit_test(a_saved_level_stays_in_its_folder_whatever_its_name),
        cmocka_unit_test(a_scenario_finds_the_map_beside_it),
        cmocka_unit_test(a_file_of_the_wrong_kind_is_called_what_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
