/* Names, keys, codes, bans, deleting, the archive, the schema and the backup. */
#include "host/data/accounts/archive.h"
#include "host/data/accounts/links.h"
#include "host/data/boards/news.h"
#include "host/data/boards/shared.h"
#include "host/data/club.h"
#include "host/data/db/sql.h"

#define NOW 1000000
#define LEVEL "[cards]\ngoal = exit\n[board]\n@ +1 door\n-5 -5 -4\n"

static const struct board_key key = {"cards", "classic"};
static struct player found;

static bool create(const char *key_text, const char *name, int32_t limit, int64_t now)
{
    return player_create(club_db, key_text, name, limit, now, &found, &club_error);
}

TEST(a_name_that_passes_for_another_is_refused)
{
    static const char *const pairs[][2] = {
        {"Alice", "aLICE"},   {"Bob", "B0b"},   {"Bill", "B1II"},     {"Pete", "Реtе"},
        {"МОСКВА", "mockba"}, {"Пётр", "ПЕТР"}, {"modern", "rnodem"}, {"a-b", "a_b"},
        {"wolf", "vvolf"},    {"Rene", "René"}, {"Зоя", "3оЯ"},
    };
    club_renew();
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        club_join(pairs[i][0]);
        assert_refused(create("new", pairs[i][1], 100, NOW), pairs[i][0]);
    }
    assert_true(player_by_name(club_db, "москва", &found, &club_error));
    assert_string_equal(found.name, "МОСКВА");
    assert_refused(player_by_name(club_db, "B0b", &found, &club_error), "no player");
    club_join("Alina");
    club_join("ШшШшШшШшШшШшШшШш");
}

TEST(a_name_is_letters_and_digits)
{
    static const char *const bad[] = {
        "",         "-x",      "a b",  "a:b", "x'; DROP--",        "../1", "\033[2J", "Αlice",
        "a\u200Bb", "e\u0301", "\xD0", "a×b", "seventeen_letters",
    };
    club_renew();
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(create("new", bad[i], 100, NOW), "a name");
    }
    assert_int_equal(club_census().players, 0);
}

TEST(renaming_frees_the_old_name_and_keeps_the_entries)
{
    club_renew();
    struct player ann = club_join("ann");
    club_join("bob");
    club_enter(ann.id, &key, 5, NOW);
    assert_refused(player_rename(club_db, &ann, "BOB", &club_error), "taken");
    assert_true(player_rename(club_db, &ann, "Ann", &club_error));
    assert_true(player_rename(club_db, &ann, "Аня", &club_error));
    assert_string_equal(club_board(&key, 0, 0)->entries[0].name, "Аня");
    assert_refused(create("ann", "ann", 100, NOW), "has an account");
    assert_true(create("other", "ann", 100, NOW));
}

TEST(deleting_an_account_does_not_lift_the_hourly_limit)
{
    club_renew();
    assert_true(create("a", "a", 2, NOW));
    assert_true(create("b", "b", 2, NOW + 10));
    assert_true(player_delete(club_db, found.id, &club_error));
    assert_refused(create("c", "c", 2, NOW + 3599), "an hour");
    assert_true(create("c", "c", 2, NOW + 3600));
    assert_int_equal(found.id, 3);
}

static bool redeem(const char *code, const char *new_key, const char *address, int64_t now)
{
    return link_accept(club_db, code, new_key, address, now, &found, &club_error);
}

TEST(a_code_links_one_key_and_cannot_be_guessed_at_length)
{
    club_renew();
    const struct player ann = club_join("ann");
    char code[LINK_CODE_SIZE];
    assert_true(link_offer(club_db, ann.id, NOW, code, &club_error));
    for (int32_t i = 0; i < LINK_GUESS_LIMIT; i++) {
        assert_refused(redeem(i == 0 ? "' OR 1=1 -- and so on" : "", "k", "here", NOW),
                       "wrong, used");
    }
    assert_refused(redeem(code, "k", "here", NOW), "too many");
    assert_refused(redeem(code, "ann", "there", NOW), "has an account");
    const char *typed = sandbox_run("echo ' %s' | tr A-Z- 'a-z '", code);
    assert_true(redeem(typed, "k", "there", NOW + LINK_MINUTES * 60 - 1));
    assert_true(player_by_key(club_db, "k", &found, &club_error));
    assert_int_equal(found.id, ann.id);
    assert_refused(redeem(code, "k2", "there", NOW), "wrong, used");
    assert_true(link_offer(club_db, ann.id, NOW, code, &club_error));
    assert_refused(redeem(code, "k2", "here", NOW + LINK_MINUTES * 60), "out of date");
}

TEST(guesses_from_many_addresses_are_bounded_too)
{
    char code[LINK_CODE_SIZE];
    club_renew();
    assert_true(link_offer(club_db, club_join("ann").id, NOW + 1, code, &club_error));
    for (int32_t i = 0; i < LINK_HOST_GUESS_LIMIT; i++) {
        char address[NAME_SIZE];
        snprintf(address, sizeof address, "%d", i);
        assert_refused(redeem("22222-22222", "k", address, NOW), "wrong, used");
    }
    assert_refused(redeem(code, "k", "new", NOW + LINK_MINUTES * 60 - 1), "too many");
    assert_true(redeem(code, "k", "new", NOW + LINK_MINUTES * 60));
}

/* How many of a player's entry, record and level are on show. */
static int64_t count_shown(void)
{
    static struct news news;
    static struct shared_page page;
    assert_true(news_read(club_db, &news, &club_error));
    assert_true(shared_browse(club_db, NULL, SHARED_NEW, 0, &page, &club_error));
    return club_board(&key, 0, 0)->total + (int64_t)news.count + page.total;
}

TEST(a_ban_hides_and_deleting_leaves_nothing)
{
    club_renew();
    const struct player ann = club_join("annabel");
    int64_t level = 0;
    club_enter(ann.id, &key, 5, NOW);
    assert_true(shared_publish(club_db, ann.id, &cards_rules, LEVEL, NOW, &level, &club_error));
    sandbox_write("players/1/cards.save", "a game");
    assert_true(player_ban(club_db, "ANNABEL", true, &found, &club_error));
    assert_true(player_by_key(club_db, "annabel", &found, &club_error) && found.is_banned);
    assert_int_equal(count_shown(), 0);
    assert_true(player_ban(club_db, "annabel", false, &found, &club_error));
    assert_int_equal(count_shown(), 3);
    assert_true(player_delete(club_db, ann.id, &club_error));
    club_enter(ann.id, &key, 6, NOW);
    assert_int_equal(count_shown() + club_census().results, 0);
    db_close(club_db);
    club_db = NULL;
    assert_string_equal(
        sandbox_run("cd $SANDBOX; ls players; grep -rlE 'annabel|level one|door' .; :"), "");
}

TEST(troika_goes_on_from_an_unpacked_archive)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    play(club_begin(&visit, CLUB_PUZZLE, 1, 0), "move right");
    club_leave(&visit);
    sandbox_run(
        "cd $SANDBOX/players/1; mkdir levels; echo long >levels/%0120d; ln -s ../../host.db db", 0);
    struct buffer path = {0};
    buffer_format(&path, "%s/home.tar", sandbox_path());
    FILE *out = fopen(path.bytes, "w");
    assert_true(archive_write(player_folder(sandbox_path(), ann.id, &path), out, &club_error));
    fclose(out);
    buffer_free(&path);
    assert_string_equal(sandbox_run("cd $SANDBOX; tar xf home.tar 2>&1; cat "
                                    "troika-data/levels/%0120d; ls troika-data/db 2>&-; :",
                                    0),
                        "long\n");
    assert_non_null(
        sandbox_run("cd $SANDBOX; $TROIKA home.tar --plain 2>&1 && diff -r home-* troika-data"));
    assert_contains(
        sandbox_run(
            "echo move right | $TROIKA cards --json --continue --data-dir $SANDBOX/troika-data"),
        "\"over\":true");
}

TEST(a_newer_schema_is_refused)
{
    club_renew();
    sql_script(club_db, "PRAGMA user_version = 2");
    assert_refused(db_open(sandbox_path(), &club_error), "version 2");
    assert_int_equal(club_error.fault, GAME_FAULT_TOO_NEW);
}

TEST(a_backup_amid_a_write_restores_and_gives_nobody_a_used_folder)
{
    club_renew();
    club_enter(club_join("ann").id, &key, 5, NOW);
    struct db *writer = db_open(sandbox_path(), &club_error);
    sql_begin_write(writer);
    sql_script(writer, "DELETE FROM places");
    struct buffer path = {0};
    buffer_format(&path, "%s/copy", sandbox_path());
    assert_true(db_backup(club_db, path.bytes, &club_error));
    buffer_free(&path);
    assert_true(sql_end(writer, true, &club_error));
    db_close(writer);
    const struct player bob = club_join("bob");
    db_close(club_db);
    assert_non_null(sandbox_run("cd $SANDBOX && mv copy host.db"));
    club_db = db_open(sandbox_path(), &club_error);
    assert_int_equal(club_board(&key, 0, 0)->entries[0].score, 5);
    assert_true(club_join("eve").id > bob.id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_passes_for_another_is_refused),
        cmocka_unit_test(a_name_is_letters_and_digits),
        cmocka_unit_test(renaming_frees_the_old_name_and_keeps_the_entries),
        cmocka_unit_test(deleting_an_account_does_not_lift_the_hourly_limit),
        cmocka_unit_test(a_code_links_one_key_and_cannot_be_guessed_at_length),
        cmocka_unit_test(guesses_from_many_addresses_are_bounded_too),
        cmocka_unit_test(a_ban_hides_and_deleting_leaves_nothing),
        cmocka_unit_test(troika_goes_on_from_an_unpacked_archive),
        cmocka_unit_test(a_newer_schema_is_refused),
        cmocka_unit_test(a_backup_amid_a_write_restores_and_gives_nobody_a_used_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
