/* Levels rely on the ids and characters that 1.0 shipped, which its saves embed. */
#include "game/cards.h"
#include "game/core/overlay.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "store/levels/released.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The characters that a section gives a meaning in maps, as a sum that ignores their order. */
static uint64_t characters_of(const struct ini_section *section)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < section->line_count; i++) {
        struct game_error ignored;
        struct ini_pair pair;
        struct ini_span item;
        if (!ini_split_pair(section->lines[i], &pair, &ignored)) {
            continue;
        }
        if (ini_span_is(pair.key, "glyph")) {
            sum += random_mix(1, pair.value.text[0]);
        }
        while (ini_span_is(pair.key, "legend") && ini_next_item(&pair.value, &item)) {
            sum += random_mix(2, item.text[0]);
        }
    }
    return sum;
}

static void check_content(const struct game_rules *rules)
{
    struct overlay content = {0};
    struct buffer text = {0};
    struct game_error error;
    char name[INI_HEADER_LIMIT];
    snprintf(name, sizeof name, "tests/frozen/1.0/%s.save", rules->name);
    play_read_file(name, &text);
    struct ini *save = ini_parse("save", text.bytes, text.length, &error);
    struct play_content files;
    play_read_content(rules, &files);
    /* The content is read as it lies under a level of 1.0. */
    snprintf(name, sizeof name, "[%s]", rules->name);
    files.sources[files.count++] = (struct game_source){"old.ini", name, strlen(name)};
    assert_true(overlay_read(&content, rules->sections, files.sources, files.count, &error));
    play_free_content(&files);
    size_t unmatched = 0;
    for (size_t i = 0; i < save->section_count; i++) {
        const struct ini_section *old = &save->sections[i];
        unmatched += strcmp(old->kind, "level") == 0 && strchr(old->name, ' ') != NULL;
    }
    for (size_t i = 0; i < content.ini.section_count; i++) {
        const struct ini_section *new = &content.ini.sections[i];
        snprintf(name, sizeof name, "%s %s", new->kind, new->name);
        const struct ini_section *old = ini_find(save, "level", name);
        /* Built into 1.0, which had no section for it. */
        const bool is_built_in = strcmp(name, "card green") == 0;
        if (new->name[0] != '\0' && (old != NULL || is_built_in) != (content.editions[i] == 1)) {
            fail_msg("[%s] must stand %s [edition 2]", name, old == NULL ? "after" : "before");
        }
        if (old != NULL && strstr("terrain enemy region floor", new->kind) != NULL &&
            characters_of(old) != characters_of(new)) {
            fail_msg("[%s] changes what a character means in a player's map", name);
        }
        unmatched -= old != NULL;
    }
    if (unmatched > 0) {
        fail_msg("%zu sections of 1.0 have gone from %s", unmatched, rules->name);
    }
    overlay_free(&content);
    ini_free(save);
    buffer_free(&text);
}

TEST(the_first_edition_is_exactly_what_1_0_shipped)
{
    check_content(&cards_rules);
    check_content(&hexed_rules);
}

/* A program of 1.0 knows nothing of the folders in content/. */
TEST(the_files_of_content_itself_still_make_the_descent_of_1_0)
{
    struct play_content files;
    struct buffer text = {0};
    struct game_error error;
    size_t count = 0;
    play_read_content(&hexed_rules, &files);
    while (count < files.count && strstr(files.sources[count].file, "/edition-") == NULL) {
        count++;
    }
    play_read_file("levels/hexed/descent.ini", &text);
    files.sources[count++] = (struct game_source){"descent.ini", text.bytes, text.length};
    struct level *level = level_parse(&hexed_rules, "descent", files.sources, count, &error);
    assert_non_null(level);
    assert_int_equal(level_fingerprint(level), released_first(&hexed_rules, "descent"));
    level_release(level);
    buffer_free(&text);
    play_free_content(&files);
}

TEST(every_level_of_1_0_is_still_shipped)
{
    struct buffer ids = {0};
    play_read_file("tests/frozen/levels-1.0.txt", &ids);
    for (const char *id = strtok(ids.bytes, "\n"); id != NULL; id = strtok(NULL, "\n")) {
        char path[LEVEL_ID_SIZE];
        snprintf(path, sizeof path, "levels/%s.ini", id);
        if (access(path, R_OK) != 0) {
            fail_msg("%s has gone", path);
        }
    }
    buffer_free(&ids);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_edition_is_exactly_what_1_0_shipped),
        cmocka_unit_test(the_files_of_content_itself_still_make_the_descent_of_1_0),
        cmocka_unit_test(every_level_of_1_0_is_still_shipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
