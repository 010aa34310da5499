/* Folders, levels and the settings file. */
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/utf8.h"
#include "store/desk.h"
#include "store/levels/builtin.h"
#include "store/levels/levels.h"
#include "store/settings.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define MAP "type octile\nheight 1\nwidth 3\nmap\n...\n"
#define ROW "0 maps/far/field.map 3 1 0 0 2 0 2\n"
#define SETTINGS "[settings]\nlanguage = ru\ntheme = light\nmouse = off\n[keys toy]\nroll = r x\n"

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
    assert_int_equal(strtol(sandbox_run("find levels -name '*.ini' | wc -l"), NULL, 10), count);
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
    char id[LEVEL_ID_SIZE];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(levels_is_taken(store, &toy_rules, names[i][0]));
        assert_true(levels_save(store, &toy_rules, names[i][0], "[toy]\n", id, &error));
        assert_true(levels_is_taken(store, &toy_rules, names[i][0]));
        expect_id(levels_load(store, &toy_rules, id, &error), names[i][1]);
    }
    assert_false(levels_save(store, &toy_rules, "../..", "[toy]\n", id, &error));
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
    assert_string_equal(error.file, desk_path("field.map"));
    store_close(store);
}

TEST(settings_last_and_flags_do_not)
{
    struct store *store = fresh_store();
    settings_override(store, SETTING_THEME, 3);
    settings_override(store, SETTING_MOUSE, SETTING_MOUSE_OFF);
    settings_set(store, SETTING_THEME, 1);
    settings_bind(store, "", "up", "x");
    settings_bind(store, "toy", "roll", "; \" # =");
    settings_bind(store, "", "down", "y");
    settings_bind(store, "", "up", NULL);
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    assert_int_equal(settings_get(store, SETTING_MOUSE), SETTING_MOUSE_OFF);
    assert_int_equal(desk_count("*"), 0);
    settings_save(store);
    store_close(store);

    store = store_open(sandbox_path());
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    assert_int_equal(settings_get(store, SETTING_MOUSE), SETTING_MOUSE_ON);
    assert_string_equal(settings_keys(store, "toy", "roll"), "; \" # =");
    assert_string_equal(settings_keys(store, "", "down"), "y");
    assert_null(settings_keys(store, "", "up"));
    settings_unbind_all(store);
    assert_null(settings_keys(store, "", "down"));
    store_close(store);
}

static void expect_clean_settings(const void *bytes, size_t size)
{
    struct settings settings[2] = {0};
    struct buffer texts[2] = {0};
    const struct game_source sources[] = {{"a", SETTINGS, strlen(SETTINGS)}, {"b", bytes, size}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        if (!settings_parse(&sources[i], &settings[i], &error)) {
            fail_msg("%d:%d: %s in:\n%s", error.line, error.column, error.cause,
                     (const char *)bytes);
        }
        settings_write(&settings[i], &texts[i]);
        settings_free(&settings[i]);
    }
    assert_contains(texts[0].bytes, "roll = r x");
    assert_string_equal(texts[0].bytes, texts[1].bytes);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

static void add_replaced(struct buffer *out, const char *text, const char *old, const char *new)
{
    for (const char *found = strstr(text, old); found != NULL; found = strstr(text, old)) {
        buffer_format(out, "%.*s%s", (int)(found - text), text, new);
        text = found + strlen(old);
    }
    buffer_add(out, text);
}

static void expect_clean_in_utf16(const char *text)
{
    for (size_t big = 0; big < 2; big++) {
        struct buffer wide = {0};
        const char *rest = text;
        for (uint32_t c = 0xFEFF; c != 0; c = utf8_next(&rest)) {
            const uint8_t unit[] = {(uint8_t)(c >> 8 * big), (uint8_t)(c >> 8 * (1 - big))};
            buffer_add_bytes(&wide, unit, sizeof unit);
        }
        expect_clean_settings(wide.bytes, wide.length);
        buffer_free(&wide);
    }
}

TEST(settings_read_the_same_however_they_were_saved)
{
    static const char *const headers[] = {"", "[troika]\nformat = settings\nversion = 1\n",
                                          "; [mine]\n[troika]\nformat = settings\nversion = 1\n"};
    static const char *const forms[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n\t "},
        {"\n", " \xC2\xA0\n"},
        {"\n", " ; note\n"},
        {"\n", " # note\n# more\n"},
        {" = ", ":"},
        {" = ", "\t=\t"},
        {"light", "\"Light\""},
        {"r x", "\"r x\""},
        {"settings]", "SETTINGS]"},
        {"keys toy", "Keys  TOY"},
        {"roll", "Roll"},
        {"x\n", "x"},
        {"theme", "THEME"},
    };
    for (size_t i = 0; i < COUNT_OF(headers) * COUNT_OF(forms); i++) {
        const char *const *form = forms[i % COUNT_OF(forms)];
        struct buffer text = {0};
        buffer_add(&text, "\xEF\xBB\xBF");
        add_replaced(&text, headers[i / COUNT_OF(forms)], form[0], form[1]);
        add_replaced(&text, SETTINGS, form[0], form[1]);
        expect_clean_settings(text.bytes, text.length);
        expect_clean_settings(text.bytes + 3, text.length - 3);
        expect_clean_in_utf16(text.bytes + 3);
        buffer_free(&text);
    }
}

TEST(a_mistake_in_settings_is_named_with_its_place)
{
    static const struct {
        const char *text;
        int32_t line;
        int32_t column;
        const char *cause;
    } mistakes[] = {
        {"[settings]\n them = dark", 2, 2, "'theme'"},
        {"[settings]\ntheme = pink", 2, 9, "dark, light, contrast, colourblind"},
        {"[settings]\nmouse = on\nmouse = on", 3, 1, "repeated"},
        {"[keys]\nup = a\nUP = b", 3, 1, "repeated"},
        {"\n[setings]", 2, 1, "[settings]"},
        {"[troika]\nformat = settings", 1, 1, "version"},
        {"[troika]\nformat = settings\nversion = 2\n[new]", 0, 0, "newer"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct settings settings = {0};
        const struct game_source source = {"s", mistakes[i].text, strlen(mistakes[i].text)};
        assert_false(settings_parse(&source, &settings, &error));
        assert_contains(error.cause, mistakes[i].cause);
        assert_int_equal(error.line, mistakes[i].line);
        assert_int_equal(error.column, mistakes[i].column);
    }
}

TEST(unreadable_settings_are_set_aside_or_restored_but_never_overwritten)
{
    struct store *store = fresh_store();
    desk_put("settings.ini", "[settings]\ntheme = pink\n");
    assert_non_null(settings_problem(store));
    assert_false(settings_has_good_copy(store));
    for (int32_t theme = 1; theme <= 2; theme++) {
        settings_set(store, SETTING_THEME, theme);
        settings_save(store);
    }
    assert_contains(desk_get("settings.ini.aside-1"), "pink");
    store_close(store);

    desk_put("settings.ini", "rubbish");
    store = store_open(sandbox_path());
    assert_true(settings_has_good_copy(store));
    settings_repair(store);
    assert_null(settings_problem(store));
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    assert_string_equal(desk_get("settings.ini.aside-2"), "rubbish");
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
        cmocka_unit_test(settings_last_and_flags_do_not),
        cmocka_unit_test(settings_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_mistake_in_settings_is_named_with_its_place),
        cmocka_unit_test(unreadable_settings_are_set_aside_or_restored_but_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
