/* Files as released versions wrote them. They must open whole, for good. */
#include "frozen/corpus.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/replay.h"
#include "game/units.h"
#include "store/disk/file.h"
#include "store/games/inheritance.h"
#include "store/games/records.h"
#include "store/games/shelf.h"
#include "store/settings.h"
#include "support/play.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads a file and writes all that it understood. */
typedef bool rewriter(const struct game_rules *rules, const struct game_source *source,
                      struct buffer *out, struct game_error *error);

static bool rewrite_save(const struct game_rules *rules, const struct game_source *source,
                         struct buffer *out, struct game_error *error)
{
    struct session *session = session_load(rules, source, error);
    if (session == NULL) {
        return false;
    }
    session_save(session, out);
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    assert_true(legal.count > 0);
    assert_null(session_apply(session, legal.items));
    commands_free(&legal);
    session_destroy(session);
    return true;
}

static bool rewrite_replay(const struct game_rules *rules, const struct game_source *source,
                           struct buffer *out, struct game_error *error)
{
    struct replay *replay = replay_open(rules, source, error);
    const bool ok = replay != NULL && replay_seek(replay, replay_length(replay), error);
    if (ok) {
        assert_true(session_status(replay_session(replay)).over);
        replay_write(replay_session(replay), out);
    }
    replay_close(replay);
    return ok;
}

static bool rewrite_records(const struct game_rules *rules, const struct game_source *source,
                            struct buffer *out, struct game_error *error)
{
    (void)rules;
    struct records records = {0};
    const bool ok = records_parse(source, &records, error);
    records_write(&records, out);
    records_free(&records);
    return ok;
}

static bool rewrite_inheritance(const struct game_rules *rules, const struct game_source *source,
                                struct buffer *out, struct game_error *error)
{
    (void)rules;
    struct inheritance inheritance = {0};
    const bool ok = inheritance_parse(source, &inheritance, error);
    inheritance_write(&inheritance, out);
    inheritance_free(&inheritance);
    return ok;
}

static bool rewrite_settings(const struct game_rules *rules, const struct game_source *source,
                             struct buffer *out, struct game_error *error)
{
    (void)rules;
    struct settings settings = {0};
    const bool ok = settings_parse(source, &settings, error);
    document_write(&settings.document, out);
    settings_free(&settings);
    return ok;
}

/* Whether a header opens pairs that version 2 keeps as cells of a table: [credited], [game 1]. */
static bool became_a_table(const char *header)
{
    return strcmp(header, "[credited]") == 0 ||
           (strncmp(header, "[level ", strlen("[level ")) != 0 &&

            strpbrk(header, "123456789") != NULL);
}

static const char *as_cell(const char *pair, struct buffer *cell)
{
    buffer_clear(cell);
    for (const char *value = strstr(pair, " = ") + strlen(" = "); *value != '\0'; value++) {
        if (*value != ' ') {
            buffer_add_char(cell, *value);
        } else if (value[-1] != ',') {
            buffer_add(cell, "%20");
        }
    }
    return cell->bytes;
}

/* A later version may write more, but every line that it read must be among it, in order. */
static void expect_nothing_dropped(const char *path, char *old, const char *written)
{
    static struct buffer cell;
    const bool has_no_tables = strstr(old, "\nversion = 1\n") != NULL;
    bool is_in_table = false;
    for (const char *line = strtok(old, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (strncmp(line, "version = ", strlen("version = ")) == 0) {
            continue;
        }
        if (strcmp(line, "[checksum]") == 0) {
            return;
        }
        is_in_table = line[0] == '[' ? has_no_tables && became_a_table(line) : is_in_table;
        if (is_in_table && line[0] == '[') {
            continue;
        }
        line = is_in_table ? as_cell(line, &cell) : line;
        written = strstr(written, line);
        if (written == NULL) {
            fail_msg("%s: '%s' was dropped", path, line);
            return;
        }
        written += strlen(line);
    }
}

static void expect_rewritten(const struct game_rules *rules, struct game_source source,
                             rewriter *rewrite)
{
    struct game_error error;
    struct buffer written = {0};
    if (!rewrite(rules, &source, &written, &error)) {
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.cause);
    }
    char *old = memory_copy_text(source.bytes);
    expect_nothing_dropped(source.file, old, buffer_text(&written));
    free(old);
    buffer_free(&written);
}

static void expect_whole(const struct game_rules *rules, const char *name, rewriter *rewrite)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "tests/frozen/*/%s%s", rules == NULL ? "" : rules->name,
             name);
    glob_t found = {0};
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct buffer old = {0};
        play_read_file(found.gl_pathv[i], &old);
        expect_rewritten(rules, file_source(found.gl_pathv[i], &old), rewrite);
        buffer_free(&old);
    }
    globfree(&found);
}

static const struct game_rules *const games[] = {&cards_rules, &hexed_rules, &units_rules};

TEST(frozen_saves_load_and_play_on)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        expect_whole(games[i], ".save", rewrite_save);
    }
}

TEST(frozen_replays_agree_to_their_end)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        expect_whole(games[i], ".replay", rewrite_replay);
    }
}

TEST(frozen_records_inheritance_and_settings_are_read_whole)
{
    expect_whole(&cards_rules, ".records", rewrite_records);
    expect_whole(&hexed_rules, ".inheritance", rewrite_inheritance);
    expect_whole(NULL, "settings.ini", rewrite_settings);
}

static void expect_records_stand(const struct corpus_file *file)
{
    expect_rewritten(file->rules, file->source, rewrite_records);
    char *folder = memory_copy_text(file->name);
    *strrchr(folder, '/') = '\0';
    struct store *store = store_open(folder);
    struct records records = {0};
    struct game_error error;
    assert_true(shelf_load_records(store, file->rules, &records, &error));
    assert_true(records.level_count > 0);
    for (size_t i = 0; i < records.level_count; i++) {
        /* What was done on a level before it was changed stays on show. */
        const struct record *record = &records.levels[i];
        const bool is_earlier = corpus_predates(file, record->level);
        assert_int_equal(record->is_outdated, is_earlier);
        assert_true(!is_earlier || records_is_shown(record));
    }
    records_free(&records);
    store_close(store);
    free(folder);
}

static void expect_inheritance_whole(const struct corpus_file *file)
{
    expect_rewritten(file->rules, file->source, rewrite_inheritance);
}

TEST(the_records_of_the_corpus_stand_and_its_inheritance_is_whole)
{
    corpus_visit("stored/*.records", 3, expect_records_stand);
    corpus_visit("stored/*.inheritance", 1, expect_inheritance_whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_saves_load_and_play_on),
        cmocka_unit_test(frozen_replays_agree_to_their_end),
        cmocka_unit_test(frozen_records_inheritance_and_settings_are_read_whole),
        cmocka_unit_test(the_records_of_the_corpus_stand_and_its_inheritance_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
