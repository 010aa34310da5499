/* The settings and their file. */
#include "game/memory.h"
#include "game/utf8.h"
#include "store/desk.h"
#include "store/settings.h"
#include "support/test.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SETTINGS "[settings]\nlanguage = ru\ntheme = light\nmouse = off\n[keys toy]\nroll = r x\n"
#define HEADER "[troika]\nformat = settings\nversion = 1\n"

static struct game_error error;

TEST(settings_last_and_flags_do_not)
{
    struct store *store = store_open(sandbox_renew());
    settings_override(store, SETTING_THEME, 3);
    settings_override(store, SETTING_MOUSE, SETTING_OFF);
    settings_set(store, SETTING_THEME, 1);
    settings_bind(store, "", "up", "x");
    settings_bind(store, "toy", "roll", "; \" # =");
    settings_bind(store, "", "down", "y");
    settings_bind(store, "", "up", NULL);
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    assert_int_equal(settings_get(store, SETTING_MOUSE), SETTING_OFF);
    assert_int_equal(desk_count("*"), 0);
    settings_save(store);
    store_close(store);

    store = store_open(sandbox_path());
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    assert_int_equal(settings_get(store, SETTING_MOUSE), SETTING_ON);
    assert_string_equal(desk_get("settings.ini"),
                        HEADER "\n[settings]\ntheme = light\n\n[keys]\ndown = y\n"
                               "\n[keys toy]\nroll = '; \" # ='\n");
    settings_unbind_all(store);
    settings_save(store);
    assert_string_equal(desk_get("settings.ini"), HEADER "\n[settings]\ntheme = light\n");
    store_close(store);
}

static void expect_clean_settings(const void *bytes, size_t size)
{
    static const int32_t wanted[SETTING_COUNT] = {
        [SETTING_LANGUAGE] = 2, [SETTING_THEME] = 1, [SETTING_MOUSE] = SETTING_OFF};
    struct settings settings;
    struct ini_span keys;
    if (!settings_parse(&(struct game_source){"b", bytes, size}, &settings, &error)) {
        fail_msg("%d:%d: %s in:\n%s", error.line, error.column, error.cause, (const char *)bytes);
    }
    assert_memory_equal(settings.values, wanted, sizeof wanted);
    assert_true(document_get(&settings.document, "keys", "toy", "roll", &keys));
    assert_true(ini_span_is(keys, "r x"));
    settings_free(&settings);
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
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings\ntheme = pink\n");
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

TEST(saving_changes_only_what_the_player_changed_in_the_file_as_it_is_now)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\ntheme = light\n");
    settings_set(store, SETTING_THEME, 2);
    settings_bind(store, "toy", "roll", "x");
    desk_put("settings.ini", "; mine\r\n[Settings]\r\nTheme: Dark ; eyes\r\nmouse=off\r\n");
    settings_save(store);
    assert_string_equal(desk_get("settings.ini"),
                        "; mine\r\n[Settings]\r\nTheme: contrast ; eyes\r\nmouse=off\r\n"
                        "\r\n[keys toy]\r\nroll = x\r\n");
    desk_put("settings.ini",
             "[keys]\nUp = x ; left hand\ndwon = y\n\n[keys toy]\n# none\nroll = r\n");
    settings_unbind_all(store);
    settings_save(store);
    assert_string_equal(desk_get("settings.ini"), "; left hand\n\n[keys toy]\n# none\n");
    store_close(store);
}

TEST(lighting_is_saved_where_1_0_does_not_look)
{
    struct store *store = store_open(sandbox_renew());
    settings_set(store, SETTING_LIGHTING, SETTING_OFF);
    settings_set(store, SETTING_THEME, 1);
    settings_save(store);
    store_close(store);
    assert_string_equal(desk_get("settings.ini"), HEADER "\n[settings]\ntheme = light\n");
    assert_string_equal(desk_get("settings-extra.ini"), HEADER "\n[settings]\nlighting = off\n");
    store = store_open(sandbox_path());
    assert_int_equal(settings_get(store, SETTING_LIGHTING), SETTING_OFF);
    store_close(store);
}

TEST(lighting_that_is_written_by_hand_holds_until_it_is_changed)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\nlighting = off\n");
    assert_int_equal(settings_get(store, SETTING_LIGHTING), SETTING_OFF);
    settings_set(store, SETTING_LIGHTING, SETTING_ON);
    settings_save(store);
    store_close(store);
    store = store_open(sandbox_path());
    assert_int_equal(settings_get(store, SETTING_LIGHTING), SETTING_ON);
    store_close(store);
}

TEST(a_mistake_in_the_extra_file_is_named_and_can_be_repaired)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\ntheme = light\n");
    desk_put("settings-extra.ini", "[settings]\nlighting = dim\n");
    assert_contains(settings_problem(store)->file, "settings-extra.ini");
    settings_repair(store);
    assert_null(settings_problem(store));
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    store_close(store);
}

/* Each copy has read the file before any writes. It ends on its setting's second choice. */
TEST(copies_that_save_at_once_do_not_undo_each_other)
{
    int gate[2];
    sandbox_renew();
    assert_int_equal(pipe(gate), 0);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        struct store *store = store_open(sandbox_path());
        settings_set(store, setting, 0);
        if (fork() == 0) {
            close(gate[1]);
            const bool is_open = read(gate[0], &(char){0}, 1) == 0;
            for (int32_t turn = 0; turn < 4; turn++) {
                settings_set(store, setting, turn % 2);
                settings_save(store);
            }
            _exit(!is_open || desk_is_warned(store));
        }
        store_close(store);
    }
    close(gate[0]);
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    struct store *store = store_open(sandbox_path());
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        assert_int_equal(settings_get(store, setting), 1);
    }
    store_close(store);
}

TEST(a_change_that_could_not_be_saved_goes_with_the_next)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\n");
    desk_put("settings.ini.tmp/in-the-way", "");
    settings_set(store, SETTING_THEME, 1);
    settings_save(store);
    assert_true(desk_is_warned(store));
    assert_non_null(sandbox_run("rm -r '%s'", desk_path("settings.ini.tmp")));
    settings_set(store, SETTING_MOUSE, SETTING_OFF);
    settings_save(store);
    assert_string_equal(desk_get("settings.ini"), "[settings]\ntheme = light\nmouse = off\n");
    store_close(store);
}

TEST(saving_keeps_a_mistake_a_symbolic_link_and_the_mode)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("dotfiles/troika.ini", "[settings]\ntheme = ligth\nmouse = off\n");
    assert_non_null(sandbox_run(
        "cd $SANDBOX && chmod 640 dotfiles/troika.ini && ln -s dotfiles/troika.ini settings.ini"));
    assert_non_null(settings_problem(store));
    assert_int_equal(settings_get(store, SETTING_MOUSE), SETTING_OFF);
    settings_set(store, SETTING_MOUSE, SETTING_ON);
    settings_save(store);
    assert_string_equal(desk_get("dotfiles/troika.ini"), "[settings]\ntheme = ligth\nmouse = on\n");
    assert_contains(sandbox_run("test -L $SANDBOX/settings.ini && ls -lL $SANDBOX/settings.ini"),
                    "-rw-r-----");
    store_close(store);
}

TEST(a_file_with_a_mistake_does_not_become_the_last_good_copy)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\ntheme = light\n");
    settings_set(store, SETTING_THEME, 2);
    settings_save(store);
    desk_put("settings.ini", "[settings]\ntheme = ligth\n");
    settings_set(store, SETTING_MOUSE, SETTING_OFF);
    settings_save(store);
    store_close(store);

    store = store_open(sandbox_path());
    assert_true(settings_has_good_copy(store));
    settings_repair(store);
    assert_int_equal(settings_get(store, SETTING_THEME), 1);
    store_close(store);
}

TEST(a_change_lasts_when_the_file_repeats_its_key)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings.ini", "[settings]\ntheme = dark\ntheme = light\n[keys]\nup = x\nup = y\n");
    settings_set(store, SETTING_THEME, 2);
    settings_bind(store, "", "up", NULL);
    settings_save(store);
    store_close(store);

    store = store_open(sandbox_path());
    assert_int_equal(settings_get(store, SETTING_THEME), 2);
    assert_string_equal(desk_get("settings.ini"), "[settings]\ntheme = contrast\ntheme = light\n");
    store_close(store);
}

TEST(a_later_release_s_setting_in_the_extra_file_is_no_mistake_and_stays)
{
    struct store *store = store_open(sandbox_renew());
    desk_put("settings-extra.ini", "[settings]\nbell = on\nlighting = off\n");
    assert_null(settings_problem(store));
    assert_int_equal(settings_get(store, SETTING_LIGHTING), SETTING_OFF);
    settings_set(store, SETTING_LIGHTING, SETTING_ON);
    settings_save(store);
    assert_string_equal(desk_get("settings-extra.ini"), "[settings]\nbell = on\nlighting = on\n");
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_last_and_flags_do_not),
        cmocka_unit_test(settings_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_mistake_in_settings_is_named_with_its_place),
        cmocka_unit_test(unreadable_settings_are_set_aside_or_restored_but_never_overwritten),
        cmocka_unit_test(saving_changes_only_what_the_player_changed_in_the_file_as_it_is_now),
        cmocka_unit_test(lighting_is_saved_where_1_0_does_not_look),
        cmocka_unit_test(lighting_that_is_written_by_hand_holds_until_it_is_changed),
        cmocka_unit_test(a_mistake_in_the_extra_file_is_named_and_can_be_repaired),
        cmocka_unit_test(copies_that_save_at_once_do_not_undo_each_other),
        cmocka_unit_test(a_change_that_could_not_be_saved_goes_with_the_next),
        cmocka_unit_test(saving_keeps_a_mistake_a_symbolic_link_and_the_mode),
        cmocka_unit_test(a_file_with_a_mistake_does_not_become_the_last_good_copy),
        cmocka_unit_test(a_change_lasts_when_the_file_repeats_its_key),
        cmocka_unit_test(a_later_release_s_setting_in_the_extra_file_is_no_mistake_and_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
