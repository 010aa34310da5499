/* The encoding of stored lists. */
#include "game/format/table.h"
#include "game/memory.h"
#include "game/random.h"
#include "support/test.h"

#include <string.h>

struct item {
    char name[64];
    int32_t size;
    struct point at;
    bool is_lit;
};

static const struct field item_fields[] = {
    {"name", FIELD(FIELD_TEXT, struct item, name), .required = true},
    {"size", FIELD(FIELD_NUMBER, struct item, size), -9, 9},
    {"at", FIELD(FIELD_POINT, struct item, at), 0, 9},
    {"lit", FIELD(FIELD_BOOL, struct item, is_lit)},
    {0},
};

enum { LIMIT = 3 };

static const struct table item_table = {
    "items",      item_fields, sizeof(struct item), LIMIT, &(const struct item){.size = 7},
    "name - lit", "item"};

static struct game_error error;

static bool read_text(const char *text, struct table_rows *rows)
{
    struct ini *ini = ini_parse("f", text, strlen(text), &error);
    assert_non_null(ini);
    const bool ok = table_read(ini, &item_table, rows, &error);
    ini_free(ini);
    return ok;
}

static struct item random_item(struct random *random)
{
    static const char *const pieces[] = {" ",   ";",  "#", "[", "]", "%",
                                         "%20", "\"", "=", "-", "я", "columns ="};
    struct item item = {.size = random_between(random, -9, 9)};
    item.at.x = random_below(random, 10);
    item.is_lit = random_below(random, 2) == 1;
    size_t length = 0;
    for (int32_t left = random_below(random, 6); left > 0; left--) {
        const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
        memcpy(item.name + length, piece, strlen(piece) + 1);
        length += strlen(piece);
    }
    return item;
}

TEST(any_items_are_read_as_they_were_written)
{
    struct random random = random_stream(1, 1);
    for (size_t round = 0; round < 2000; round++) {
        struct item items[LIMIT];
        const size_t count = round % (LIMIT + 1);
        for (size_t i = 0; i < count; i++) {
            items[i] = random_item(&random);
        }
        struct buffer text = {0};
        struct table_rows rows = {0};
        table_write(&text, &item_table, items, count);
        assert_true(read_text(text.bytes, &rows));
        assert_int_equal(rows.count, count);
        for (size_t i = 0; i < count; i++) {
            const struct item *item = (struct item *)rows.items + i;
            assert_string_equal(item->name, items[i].name);
            assert_true(item->size == items[i].size && item->is_lit == items[i].is_lit);
            assert_true(point_equal(item->at, items[i].at));
        }
        table_rows_free(&rows);
        buffer_free(&text);
    }
}

TEST(fewer_columns_and_both_old_encodings_give_the_same_items)
{
    static const char *const texts[] = {
        "[items]\ncolumns = lit name\nno a\nyes b\n",
        "[items]\na skipped 0\nb skipped 1\n",
        "[item 1]\nname = a\n[other]\n[item 2]\nname = b\nlit = yes\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct table_rows rows = {0};
        assert_true(read_text(texts[i], &rows));
        assert_int_equal(rows.count, 2);
        const struct item *items = rows.items;
        assert_string_equal(items[1].name, "b");
        assert_true(!items[0].is_lit && items[1].is_lit && items[1].size == 7);
        table_rows_free(&rows);
    }
}

TEST(a_wrong_table_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"[items]\ncolumns = size\n", "the key 'name' is missing"},
        {"[items]\ncolumns = name sise\n", "the nearest known key is 'size'"},
        {"[items]\ncolumns = name name\n", "is repeated"},
        {"[items]\ncolumns = name size\na\n", "in this row is 1, but should be 2"},
        {"[items]\ncolumns = name size\na 1 2\n", "in this row is 3, but should be 2"},
        {"[items]\ncolumns = name size\na 10\n", "size must be"},
        {"[items]\ncolumns = name\na\nb\nc\nd\n", "more rows than the limit of 3"},
        {"[item 1]\n[item 2]\n[item 3]\n[item 4]\n", "more rows than the limit of 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct table_rows rows = {0};
        assert_false(read_text(cases[i][0], &rows));
        assert_contains(error.cause, cases[i][1]);
        assert_null(rows.items);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_items_are_read_as_they_were_written),
        cmocka_unit_test(fewer_columns_and_both_old_encodings_give_the_same_items),
        cmocka_unit_test(a_wrong_table_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
