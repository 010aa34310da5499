/* Memory that is shared: a file inside another, and a pool. */
#include "game/core/pool.h"
#include "game/format/ini_inner.h"
#include "game/memory.h"
#include "game/random.h"
#include "support/test.h"

#include <string.h>

static struct ini *inner_of(const char *text, struct game_error *error)
{
    struct ini *outer = ini_parse("save", text, strlen(text), error);
    assert_non_null(outer);
    struct ini *inner = ini_take_inner(outer, "level", error);
    ini_free(outer);
    return inner;
}

TEST(an_inner_file_outlives_the_outer_and_keeps_its_positions)
{
    struct game_error error;
    struct ini *ini =
        inner_of("[level Hexed]\na = 1\n[run]\nb = 2\n[level map  Two words]\n#.#\n", &error);
    assert_int_equal(ini->section_count, 2);
    assert_string_equal(ini_find(ini, "hexed", "")->lines[0].text, "a = 1");
    const struct ini_section *map = ini_find(ini, "map", "two words");
    assert_int_equal(map->line_count, 1);
    assert_string_equal(map->lines[0].text, "#.#");
    assert_string_equal(map->lines[0].at.file, "save");
    assert_int_equal(map->lines[0].at.line, 6);
    ini_free(ini);
}

TEST(the_outer_file_keeps_the_other_sections_and_may_outlive_the_inner)
{
    static const char text[] = "[run]\na = 1\n[level hexed]\nb = 2\n[levels 1]\nc = 3\n";
    struct game_error error;
    struct ini *outer = ini_parse("save", text, strlen(text), &error);
    ini_free(ini_take_inner(outer, "level", &error));
    assert_int_equal(outer->section_count, 2);
    assert_string_equal(ini_find(outer, "run", "")->lines[0].text, "a = 1");
    assert_string_equal(ini_find(outer, "levels", "1")->lines[0].text, "c = 3");
    ini_free(outer);
}

TEST(an_inner_file_has_its_headers_checked)
{
    struct game_error error;
    assert_null(inner_of("[run]\n[level]\n", &error));
    assert_string_equal(error.cause, "the section has no name");
    assert_int_equal(error.line, 2);
    assert_null(inner_of("[level map 1]\n[run]\n[level map   1]\n", &error));
    assert_string_equal(error.cause, "this section is repeated; it first stands on line 1");
    assert_int_equal(error.line, 3);
}

TEST(what_a_pool_gives_is_zeroed_aligned_and_apart)
{
    struct pool pool = {0};
    struct random random = random_stream(1, 0);
    uint8_t *pieces[UINT8_MAX];
    size_t sizes[COUNT_OF(pieces)];
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        sizes[i] = (size_t)random_below(&random, i % 50 == 0 ? 30000 : 200);
        pieces[i] = pool_allocate(&pool, sizes[i], 1);
        assert_int_equal((uintptr_t)pieces[i] % sizeof(void *), 0);
        for (size_t k = 0; k < sizes[i]; k++) {
            assert_int_equal(pieces[i][k], 0);
        }
        memset(pieces[i], (int)i + 1, sizes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        for (size_t k = 0; k < sizes[i]; k++) {
            assert_int_equal(pieces[i][k], i + 1);
        }
    }
    pool_free(&pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_inner_file_outlives_the_outer_and_keeps_its_positions),
        cmocka_unit_test(the_outer_file_keeps_the_other_sections_and_may_outlive_the_inner),
        cmocka_unit_test(an_inner_file_has_its_headers_checked),
        cmocka_unit_test(what_a_pool_gives_is_zeroed_aligned_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
