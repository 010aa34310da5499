/* Records belong to a version of a level, and a replay is official only on a released one. */
#include "cli/console.h"
#include "game/memory.h"
#include "game/stored.h"
#include "store/desk.h"
#include "store/levels/levels.h"
#include "store/levels/released.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

#define LAVISH "[cards]\npoints_per_move = 9999\n[board]\n@ -99\n? ?\n"
#define RENAMED "; mine\n[cards]\nname = New\nPoints_Per_Move: 9999\n[board]\n@ -99\n? ?\n"
#define MEAGRE "[cards]\npoints_per_move = 1\n[board]\n@ -99\n? ?\n"
#define PLAY "cards --json --new --level mine --data-dir @"
#define SCORES "scores cards --json --data-dir @"

static struct game_error error;

static void expect_records(const char *current, const char *earlier)
{
    const char *const lists[][2] = {{"\"records\":[", current}, {"\"earlier_records\":[", earlier}};
    const char *report = console_ok(SCORES, "");
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *list = strstr(report, lists[i][0]);
        const char *best = strstr(list, "\"best\":");
        const bool has_one = best != NULL && best < strchr(list, ']');
        assert_int_equal(has_one, lists[i][1] != NULL);
        if (has_one && lists[i][1] != NULL) {
            assert_memory_equal(best + strlen("\"best\":"), lists[i][1], strlen(lists[i][1]));
        }
    }
}

static void set_lavish_record(void)
{
    sandbox_renew();
    desk_put("levels/cards/mine.ini", LAVISH);
    console_ok(PLAY, "move right");
    expect_records("9999,", NULL);
}

TEST(a_record_lasts_while_its_level_plays_the_same_and_stays_on_show_after)
{
    set_lavish_record();
    desk_put("levels/cards/mine.ini", RENAMED);
    expect_records("9999,", NULL);
    desk_put("levels/cards/mine.ini", MEAGRE);
    expect_records(NULL, "9999,");
    assert_null(strstr(console_ok("levels cards --data-dir @", ""), "9999"));
    assert_contains(console_ok("scores cards --data-dir @", ""), "Before the level changed");
    console_ok(PLAY, "move right");
    expect_records("1,", "9999,");
    desk_put("levels/cards/mine.ini", LAVISH);
    expect_records("9999,", "1,");
}

TEST(a_resumed_game_competes_on_the_level_that_it_began_with)
{
    sandbox_renew();
    desk_put("levels/cards/mine.ini", LAVISH);
    console_ok(PLAY, "");
    desk_put("levels/cards/mine.ini", MEAGRE);
    console_ok("cards --json --continue --data-dir @", "move right");
    expect_records(NULL, "9999,");
}

/* Rewrites the records as format version 1 had them: one record, with no fingerprint. */
static void make_records_old(void)
{
    struct records records = {0};
    const char *text = desk_get("cards.records");
    assert_true(records_parse(&(struct game_source){"r", text, strlen(text)}, &records, &error));
    struct buffer old = {0};
    stored_begin(&old, &(struct stored_format){"records", 1, true});
    buffer_format(
        &old, "[record 1]\nlevel = user/mine\nrun = %" PRIx64 "\nscore = 9999\nhas_best = yes\n",
        records.levels[0].run);
    stored_seal(&old);
    desk_put("cards.records", old.bytes);
    buffer_free(&old);
    records_free(&records);
}

TEST(an_old_record_is_dated_by_its_replay_or_save_or_else_when_first_seen)
{
    for (int32_t evidence = 0; evidence < 3; evidence++) {
        set_lavish_record();
        if (evidence == 1) {
            desk_remove("cards*");
            console_ok(PLAY, "move down");
        }
        make_records_old();
        if (evidence == 2) {
            desk_remove("*.replay");
            expect_records("9999,", NULL);
        }
        desk_put("levels/cards/mine.ini", MEAGRE);
        expect_records(NULL, "9999,");
        desk_put("levels/cards/mine.ini", RENAMED);
        expect_records("9999,", NULL);
    }
}

TEST(a_record_of_the_first_release_stands_on_a_built_in_level)
{
    struct buffer text = {0};
    sandbox_renew();
    play_read_file("tests/frozen/1.0/cards.records", &text);
    desk_put("cards.records", text.bytes);
    expect_records("149,", NULL);
    buffer_free(&text);
}

TEST(a_replay_is_official_only_on_the_level_that_it_names)
{
    set_lavish_record();
    desk_put("fake.replay", desk_get(strrchr(desk_only("cards-*.replay"), '/') + 1));
    desk_edit("fake.replay", "level = user/mine", "level = classic");
    assert_string_equal(console_ok("replay @/fake.replay --verify --json", ""),
                        "{\"ok\":true,\"game\":\"cards\",\"level\":\"classic\",\"score\":9999,"
                        "\"official\":false}\n");
    assert_contains(console_ok("replay @/fake.replay --verify", ""), "not the built-in 'classic'");
    desk_edit("fake.replay", "move right", "move down");
    const struct console broken = console_run("replay @/fake.replay --verify --json", "");
    assert_int_equal(broken.status, CLI_FAILURE);
    assert_contains(broken.out, "{\"ok\":false,");
    assert_contains(broken.out, "move 1 (move down)");

    static const char *const frozen[] = {"replay tests/frozen/1.0/cards.replay --verify --json",
                                         "replay tests/frozen/1.0/units.replay --verify --json"};
    for (size_t i = 0; i < COUNT_OF(frozen); i++) {
        assert_contains(console_ok(frozen[i], ""), "\"official\":true");
    }
}

static size_t unlisted;

static void expect_listed(const struct game_rules *rules, const char *id)
{
    struct store *store = store_open_nowhere();
    struct level *level = levels_load(store, rules, id, &error);
    if (!released_has(level)) {
        print_error("levels/%s/fingerprints.txt lacks: RELEASE %016" PRIx64 " %s\n", rules->name,
                    level_fingerprint(level), id);
        unlisted++;
    }
    level_release(level);
    store_close(store);
}

TEST(the_fingerprint_of_every_built_in_level_is_listed)
{
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        shipped_each_level(*rules, expect_listed);
    }
    assert_int_equal(unlisted, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_lasts_while_its_level_plays_the_same_and_stays_on_show_after),
        cmocka_unit_test(a_resumed_game_competes_on_the_level_that_it_began_with),
        cmocka_unit_test(an_old_record_is_dated_by_its_replay_or_save_or_else_when_first_seen),
        cmocka_unit_test(a_record_of_the_first_release_stands_on_a_built_in_level),
        cmocka_unit_test(a_replay_is_official_only_on_the_level_that_it_names),
        cmocka_unit_test(the_fingerprint_of_every_built_in_level_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
