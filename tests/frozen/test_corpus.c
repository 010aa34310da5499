/* Every game of the corpus goes on, move by move, as it did in the release that recorded it. */
#include "frozen/corpus.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/replay.h"
#include "store/games/slot.h"
#include "store/levels/levels.h"
#include "store/levels/released.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A line of a trace: the hash of the events, that of the state, and the command that led there. */
enum { STATE_COLUMN = sizeof "0000", COMMAND_COLUMN = sizeof "0000 0000" };

enum { AFTER_A_SAVE = 12 }; /* moves that follow each save but the first, which goes to the end */

static struct game_error error;
static struct vocabulary used = {.learns = true};

static void expect_hash(const struct corpus_file *file, size_t move, const char *what,
                        uint16_t hash, const char *recorded)
{
    if (hash != strtoul(recorded, NULL, 16)) {
        fail_msg("%s: %s after move %zu differs from the release's", file->source.file, what, move);
    }
}

/* The session stands after move `first` of its trace, and is taken up to move `last`. */
static void follow_trace(const struct corpus_file *file, struct session *session, size_t first,
                         size_t last)
{
    struct buffer trace = {0};
    corpus_read(file, ".trace", &trace);
    const char *line = strtok(trace.bytes, "\n");
    for (size_t move = 0; line != NULL && move <= last; line = strtok(NULL, "\n"), move++) {
        if (move > first) {
            const char *command = line + COMMAND_COLUMN;
            const bool is_undo = strcmp(command, "undo") == 0;
            if ((is_undo ? session_undo(session) : session_apply_line(session, command)) != NULL) {
                fail_msg("%s: move %zu (%s) is refused", file->source.file, move, command);
            }
            expect_hash(file, move, "what happens", witness_events(session, file->names), line);
        }
        if (move >= first) {
            expect_hash(file, move, "the state", witness_state(session, file->names),
                        line + STATE_COLUMN);
            witness_content(session, &used);
        }
    }
    buffer_free(&trace);
}

static void expect_earnings(const struct corpus_file *file, const struct session *session)
{
    struct buffer text = {0};
    struct profile recorded = {0};
    const struct game_source source = corpus_read(file, ".earned", &text);
    struct ini *ini = ini_parse(source.file, source.bytes, source.size, &error);
    assert_true(profile_read(ini->sections, &recorded, &error));
    struct profile earned = profile_copy(session_origin(session)->profile);
    file->rules->bequeath(session_state(session), &earned);
    for (size_t i = 0; i < recorded.count; i++) {
        assert_int_equal(profile_get(&earned, recorded.entries[i].name), recorded.entries[i].value);
    }
    profile_free(&earned);
    profile_free(&recorded);
    ini_free(ini);
    buffer_free(&text);
}

/* Every other one is first written and read in today's format. */
static void play_on(const struct corpus_file *file)
{
    static size_t count;
    const size_t move = strtoul(file->source.file + strlen(file->name) + 1, NULL, 10);
    struct session *session = corpus_load(file->rules, file->source);
    if (count++ % 2 == 1) {
        struct session *again = play_reload(session);
        session_destroy(session);
        session = again;
    }
    follow_trace(file, session, move, move == 0 ? SIZE_MAX : move + AFTER_A_SAVE);
    /* Before Adventure, only Hexed left anything. */
    const bool leaves = file->rules == &hexed_rules || strstr(file->name, "cards-run-") != NULL;
    if (move == 0 && leaves && session_status(session).over) {
        expect_earnings(file, session);
    }
    session_destroy(session);
}

static void expect_content_used(const struct corpus_file *file)
{
    static const char *const kinds[] = {"terrain", "action",  "enemy",   "item",   "object",
                                        "hex",     "ability", "tier",    "card",   "hero",
                                        "relic",   "mark",    "feature", "ending", "boss"};
    used.learns = false;
    size_t unused = 0;
    for (const char *text = strstr(file->source.bytes, "[level "); text != NULL;
         text = strstr(text + 1, "[level ")) {
        char kind[16] = "";
        char id[64] = "";
        sscanf(text, "[level %15[a-z] %63[^]]", kind, id);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            /* The witness does not follow the heroes of Cards. */
            const bool counts = file->rules == &hexed_rules || strcmp(kind, "hero") != 0;
            if (counts && strcmp(kind, kinds[i]) == 0 && !vocabulary_has(&used, id, strlen(id))) {
                print_error("no game of the corpus uses [%s %s]\n", kind, id);
                unused++;
            }
        }
    }
    assert_int_equal(unused, 0);
}

TEST(every_save_plays_on_as_it_did_and_between_them_they_use_all_content)
{
    corpus_visit("*.save", 700, play_on);
    corpus_visit("*-bare.0.save", 3, expect_content_used);
    buffer_free(&used.words);
}

static size_t wins;

static void verify(const struct corpus_file *file)
{
    struct replay *replay = replay_open(file->rules, &file->source, &error);
    if (replay == NULL || !replay_seek(replay, replay_length(replay), &error)) {
        fail_msg("%s:%d: %s", error.file, error.line, error.cause);
    }
    struct session *session = replay_session(replay);
    struct level *level = session_level(session);
    assert_int_equal(released_has(level), strncmp(level_id(level), "user/", strlen("user/")) != 0);
    wins += session_status(session).won;
    replay_close(replay);
}

TEST(every_replay_verifies_and_is_official_if_its_level_was_built_in)
{
    corpus_visit("*.replay", 200, verify);
    assert_in_range(wins, 20, SIZE_MAX);
}

/* Takes the level over. A correction of the rules may change a new game, but not its level. */
static void expect_same_level(const struct corpus_file *file, struct level *level,
                              bool plays_the_same)
{
    if (level == NULL) {
        fail_msg("%s:%d: %s", error.file, error.line, error.cause);
    }
    struct buffer text = {0};
    struct session *old = corpus_load(file->rules, corpus_read(file, ".0.save", &text));
    if (level_fingerprint(level) != level_fingerprint(session_level(old))) {
        fail_msg("%s: the level's fingerprint has changed", file->source.file);
    }
    struct session *session = session_create(level, session_origin(old));
    follow_trace(file, session, 0, plays_the_same ? SIZE_MAX : 0);
    session_destroy(session);
    session_destroy(old);
    level_release(level);
    buffer_free(&text);
}

static void begin_own_level(const struct corpus_file *file)
{
    expect_same_level(file, levels_parse(file->rules, "mine", &file->source, &error),
                      strcmp(file->rules->name, "hexed") != 0);
}

static void begin_built_in_level(const struct corpus_file *file)
{
    struct store *store = store_open_nowhere();
    struct session *old = corpus_load(file->rules, file->source);
    const char *id = level_id(session_level(old));
    struct level *level = levels_load(store, file->rules, id, &error);
    if (corpus_predates(file, id)) {
        assert_int_not_equal(level_fingerprint(level), level_fingerprint(session_level(old)));
        level_release(level);
    } else {
        expect_same_level(file, level, true);
    }
    session_destroy(old);
    store_close(store);
}

TEST(a_new_game_on_an_old_level_is_the_same_over_todays_content)
{
    corpus_visit("*.ini", 100, begin_own_level);
    corpus_visit("*-shipped-*.0.save", 70, begin_built_in_level);
    corpus_visit("[cu]*-daily*.0.save", 13, begin_built_in_level);
}

/* 1.1.0's Adventure and descent were just these, so a player's level may stand on either. */
static void begin_in_second_edition(const struct corpus_file *file)
{
    const char *text = file->rules == &cards_rules
                           ? "[edition 2]\n[cards]\nbase = adventure\nplanner_buys_cards = no\n"
                           : "[edition 2]\n[hexed]\n";
    if (strstr(file->name, "/1.1.0/") != NULL) {
        expect_same_level(file, levels_from_text(file->rules, "mine", text, &error), true);
    }
}

TEST(a_level_of_the_second_edition_plays_as_it_did_before_the_third)
{
    corpus_visit("*-run-*.0.save", 10, begin_in_second_edition);
    assert_null(
        levels_from_text(&cards_rules, "", "[edition 1]\n[cards]\nbase = adventure", &error));
    assert_contains(error.cause, "edition must be");
}

static void recover(const struct corpus_file *file)
{
    char *folder = memory_copy_text(file->name);
    *strrchr(folder, '/') = '\0';
    struct store *store = store_open(folder);
    struct slot *slot = slot_open(store, file->rules);
    struct session *whole = corpus_load(file->rules, file->source);
    assert_int_equal(slot_continue(slot, &error), SLOT_UNFINISHED);
    assert_int_equal(witness_state(slot_session(slot), file->names),
                     witness_state(whole, file->names));
    assert_true(session_revision(slot_session(slot)) > 10);
    session_destroy(whole);
    slot_close(slot);
    store_close(store);
    free(folder);
}

TEST(a_game_that_was_killed_goes_on_from_its_journal)
{
    corpus_visit("killed/*.whole", 3, recover);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_save_plays_on_as_it_did_and_between_them_they_use_all_content),
        cmocka_unit_test(every_replay_verifies_and_is_official_if_its_level_was_built_in),
        cmocka_unit_test(a_new_game_on_an_old_level_is_the_same_over_todays_content),
        cmocka_unit_test(a_level_of_the_second_edition_plays_as_it_did_before_the_third),
        cmocka_unit_test(a_game_that_was_killed_goes_on_from_its_journal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
