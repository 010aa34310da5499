/* The text format: sections, pairs, values, grids and fields. */
#include "game/field.h"
#include "game/memory.h"
#include "game/profile.h"
#include "game/random.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sample {
    int16_t small;
    int32_t health;
    uint32_t seed;
    int64_t score;
    uint64_t bits;
    bool flies;
    int32_t chance;
    int32_t facing;
    uint32_t ways;
    char name[48];
    struct point home;
    struct ini_span note;
};

static const struct field sample_fields[] = {
    {"small", FIELD(FIELD_NUMBER, struct sample, small), INT16_MIN, INT16_MAX},
    {"health", FIELD(FIELD_NUMBER, struct sample, health), -99, 99},
    {"seed", FIELD(FIELD_NUMBER, struct sample, seed), 0, UINT32_MAX},
    {"score", FIELD(FIELD_NUMBER, struct sample, score), INT64_MIN, INT64_MAX},
    {"bits", FIELD(FIELD_BITS, struct sample, bits)},
    {"flies", FIELD(FIELD_BOOL, struct sample, flies)},
    {"chance", FIELD(FIELD_CHANCE, struct sample, chance)},
    {"facing", FIELD(FIELD_CHOICE, struct sample, facing), .choices = direction_names},
    {"ways", FIELD(FIELD_FLAGS, struct sample, ways), .choices = direction_names},
    {"name", FIELD(FIELD_TEXT, struct sample, name)},
    {"home", FIELD(FIELD_POINT, struct sample, home), -9, 9},
    {"note", FIELD(FIELD_SPAN, struct sample, note)},
    {0},
};

/* Reads `[a]` as a sample and `[map]` as a grid, and says what went wrong: "" for nothing. */
static const char *read_bytes(const void *bytes, size_t size, struct sample *sample)
{
    static char report[1024];
    struct game_error error;
    struct grid grid = {0};
    struct ini *ini = ini_parse("f", bytes, size, &error);
    const struct ini_section *map = ini == NULL ? NULL : ini_find(ini, "map", "");
    const bool ok = ini != NULL &&
                    fields_read(ini_find(ini, "a", ""), sample_fields, sample, &error) &&
                    (map == NULL || ini_grid(map, ".#", 4, &grid, &error));
    sample->note = (struct ini_span){0};
    grid_free(&grid);
    ini_free(ini);
    if (ok) {
        return "";
    }
    snprintf(report, sizeof report, "%d:%d: %s", error.line, error.column, error.cause);
    return report;
}

static struct sample read_line(const char *line)
{
    char text[256];
    snprintf(text, sizeof text, "[a]\n%s\n", line);
    struct sample sample = {0};
    assert_string_equal(read_bytes(text, strlen(text), &sample), "");
    return sample;
}

TEST(values_may_be_typed_in_many_ways)
{
    static const char *const minus_seven[] = {
        "health = -7",     "health=−7",     "HEALTH : –7",      "\thealth\u00A0=\u00A0-07  ",
        "health = \"-7\"", "health = '-7'", "health = -7 ; no", "health = “-7” # a; b",
    };
    for (size_t i = 0; i < COUNT_OF(minus_seven); i++) {
        assert_int_equal(read_line(minus_seven[i]).health, -7);
    }
    static const char *const tenth[] = {"chance = 10%", "chance = 10 %",  "chance = 0.1",
                                        "chance = 0,1", "chance = 10,0%", "chance = .100000000"};
    for (size_t i = 0; i < COUNT_OF(tenth); i++) {
        assert_int_equal(read_line(tenth[i]).chance, 100000);
    }
    assert_int_equal(read_line("chance = 1").chance, CHANCE_CERTAIN);
    assert_int_equal(read_line("ways = Up, right left").ways, 0xD);
    assert_int_equal(read_line("home = 3 -4").home.y, -4);
    assert_true(read_line("flies = On").flies);
}

TEST(text_keeps_what_is_no_comment)
{
    static const char *const cases[][2] = {
        {"name = a;b#c", "a;b#c"},
        {"name = \"a ; b # c\" ; d", "a ; b # c"},
        {"name = Time: 5 = five", "Time: 5 = five"},
        {"name = \"Run,\" she said ; why", "\"Run,\" she said"},
        {"name = 'Tis «Ёж» 迷路", "'Tis «Ёж» 迷路"},
        {"name = \x1b[2J%n\xC2\x9B\x7F", "␛[2J%n\uFFFD␡"},
        {"name = ; nothing", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct sample sample = read_line(cases[i][0]);
        assert_string_equal(sample.name, cases[i][1]);
    }
}

TEST(mistakes_are_named_with_line_and_column)
{
    static const char *const cases[][2] = {
        {"[a]\nhelth = 1", "2:1: unknown key 'helth'; the nearest known key is 'health'"},
        {"[a]\r\n\r\n  health = 100", "3:12: health must be a whole number from -99 to 99"},
        {"[a]\rhealth = 1\rHealth = 2",
         "3:1: the key 'health' is repeated; it first stands on line 2"},
        {"[a]\nhealth = 1.0", "2:10: health must be a whole number"},
        {"[a]\nscore = 9223372036854775808", "2:9: score must be"},
        {"[a]\nscore = 99999999999999999999999", "2:9: score must be"},
        {"[a]\nhealth", "2:1: expected 'key = value', not 'health'"},
        {"[a]\nchance = 10", "2:10: chance must be a chance from 0% to 100%"},
        {"[a]\nchance = 0.0000001", "at most six decimals"},
        {"[a]\nchance = %", "2:10: chance must be"},
        {"[a]\nways = up, dwon",
         "2:12: ways cannot be 'dwon'; the choices are: up, down, left, right"},
        {"[a]\nflies = maybe", "2:9: flies cannot be 'maybe'"},
        {"[a]\nbits = 12g", "2:8: bits must be 1 to 16 hexadecimal digits"},
        {"[a]\nhome = 3", "2:8: home must be a column and a row"},
        {"[a]\nhome = 3, 40", "2:11: home must be a whole number from -9 to 9"},
        {"[a]\nname = \"open", "2:8: this quote is never closed"},
        {"[a]\nname = 123456789012345678901234567890123456789012345678", "limit of 47 bytes"},
        {"# fine\nhealth = 1", "2:1: 'health = 1' stands before any [section]"},
        {"[ёж", "1:4: the section's name needs a closing ]"},
        {"[a] health = 1", "1:5: 'health = 1' belongs on a line of its own"},
        {"[ ]", "1:1: the section has no name"},
        {"[a x]\n[b]\n[A  X ]", "3:1: this section is repeated; it first stands on line 1"},
        {"[a]\nname = ёж\xE9!", "2:10: this is not UTF-8 or UTF-16"},
        {"[map]\n..#\n. .", "3:4: this row's length is 2, but the first row's is 3"},
        {"[map]\n..\n...", "3:3: this row's length is 3"},
        {"[map]\n..\n.я", "3:2: 'я' is not a cell; the cells are: .#"},
        {"[map]\n.....", "2:1: [map] is larger than the limit of 4x4"},
        {"[map]\n.\n.\n.\n.\n.", "6:1: [map] is larger"},
        {"[map]\n; none", "1:1: [map] has no rows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sample sample = {0};
        assert_contains(read_bytes(cases[i][0], strlen(cases[i][0]), &sample), cases[i][1]);
    }
}

TEST(utf16_is_read_in_both_orders_and_checked)
{
    static const char little[] = "\xFF\xFE[\0a\0]\0\n\0n\0a\0m\0e\0:\0\x3D\xD8\x00\xDE";
    char big[sizeof little - 1];
    for (size_t i = 0; i < sizeof big; i++) {
        big[i] = little[i ^ 1];
    }
    struct sample sample = {0};
    assert_string_equal(read_bytes(big, sizeof big, &sample), "");
    assert_string_equal(sample.name, "\U0001F600");
    assert_string_equal(read_bytes(little, sizeof big, &sample), "");
    assert_contains(read_bytes(little, sizeof big - 1, &sample),
                    "2:6: this is not UTF-8 or UTF-16");
    assert_contains(read_bytes(little + 2, sizeof big - 2, &sample), "1:2: a zero byte");
}

TEST(limits_are_exact_and_named)
{
    struct sample sample = {0};
    char *text = memory_allocate(INI_FILE_LIMIT + 1, 1);
    memset(text, ';', INI_FILE_LIMIT + 1);
    assert_string_equal(read_bytes(text, INI_LINE_LIMIT, &sample), "");
    assert_contains(read_bytes(text, INI_LINE_LIMIT + 1, &sample), "1:1: the line is longer");
    assert_contains(read_bytes(text, INI_FILE_LIMIT + 1, &sample), "limit of 16 MiB");
    text[2] = '\n';
    text[3 + INI_LINE_LIMIT] = '\n';
    assert_string_equal(read_bytes(text, INI_LINE_LIMIT + 9, &sample), "");
    text[1] = '\n';
    text[2] = ';';
    assert_contains(read_bytes(text, INI_LINE_LIMIT + 9, &sample), "2:1: the line is longer");
    text[1] = ';';
    text[0] = '[';
    text[INI_HEADER_LIMIT + 1] = ']';
    assert_contains(read_bytes(text, INI_HEADER_LIMIT + 2, &sample), "limit of 511 bytes");
    free(text);

    struct buffer many = {0};
    for (int i = 0; i <= INI_SECTION_LIMIT; i++) {
        buffer_format(&many, "[s %d]\n", i);
    }
    assert_contains(read_bytes(many.bytes, many.length, &sample), "8193:1: more sections");
    buffer_free(&many);
}

static struct sample random_sample(struct random *random)
{
    static const char *const pieces[] = {" ", ";", "#", "\"", "'", "=", ":", "a", "я", "[", "“"};
    struct sample sample;
    memset(&sample, 0, sizeof sample);
    sample.small = (int16_t)random_next(random);
    sample.health = random_between(random, -99, 99);
    sample.seed = (uint32_t)random_next(random);
    sample.score = random_below(random, 9) == 0 ? INT64_MIN : (int64_t)random_next(random);
    sample.bits = random_next(random);
    sample.flies = random_below(random, 2) == 0;
    sample.chance = random_between(random, 0, CHANCE_CERTAIN);
    sample.facing = random_below(random, DIRECTION_COUNT);
    sample.ways = (uint32_t)random_below(random, 16);
    sample.home.x = random_between(random, -9, 9);
    for (int32_t left = random_below(random, 8); left > 0; left--) {
        const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
        memcpy(sample.name + strlen(sample.name), piece, strlen(piece) + 1);
    }
    return sample;
}

TEST(what_is_written_reads_back_the_same)
{
    struct random random = random_stream(1, 0);
    struct buffer text = {0};
    for (int round = 0; round < 3000; round++) {
        const struct sample written = random_sample(&random);
        struct sample read;
        memset(&read, 0, sizeof read);
        buffer_clear(&text);
        ini_write_section(&text, "a", "");
        fields_write(&text, sample_fields, &written, round % 2 == 0 ? NULL : &read);
        assert_string_equal(read_bytes(text.bytes, text.length, &read), "");
        assert_memory_equal(&read, &written, sizeof read);
    }
    buffer_free(&text);
}

TEST(a_grid_takes_hashes_as_cells_and_writes_itself_back)
{
    static const char text[] = "[Map] # walls\n  # . #  ; top\n\n#..\n";
    struct game_error error;
    struct grid grid;
    struct ini *ini = ini_parse(NULL, text, strlen(text), &error);
    assert_true(ini_grid(ini_require(ini, "map", "", &error), ".#", 3, &grid, &error));
    struct buffer out = {0};
    ini_write_grid(&out, &grid, "_X");
    assert_string_equal(out.bytes, "X_X\nX__\n");
    assert_null(ini_require(ini, "map", "two", &error));
    assert_string_equal(error.cause, "the section [map two] is missing");
    buffer_free(&out);
    grid_free(&grid);
    ini_free(ini);
}

TEST(a_long_list_of_choices_offers_the_nearest)
{
    static const char *const beasts[] = {"ant", "bat", "cat",   "dog",  "eel",
                                         "fox", "gnu", "hound", "ibis", NULL};
    struct game_error error;
    int32_t index = 0;
    assert_false(ini_choice(ini_span_of("hond"), "kind", beasts, &index, &error));
    assert_string_equal(error.cause, "kind cannot be 'hond'; did you mean 'hound'?");
    assert_int_equal(ini_distance(ini_span_of("Kitten"), "sitting"), 3);
}

TEST(a_profile_is_sorted_and_refuses_repeats)
{
    struct profile profile = {0};
    profile_set(&profile, "gold", 5);
    profile_set(&profile, "deaths", -2);
    profile_set(&profile, "gold", 7);
    profile_set(&profile, "no = key", 1);
    struct buffer text = {0};
    ini_write_section(&text, "p", "");
    profile_write(&profile, &text);
    assert_string_equal(text.bytes, "[p]\ndeaths = -2\ngold = 7\n");
    profile_free(&profile);

    struct game_error error;
    buffer_add(&text, "[q]\na = 1\na = 1\n[r]\na = b\n");
    struct ini *ini = ini_parse(NULL, text.bytes, text.length, &error);
    assert_false(profile_read(&ini->sections[1], &profile, &error));
    assert_int_equal(error.line, 6);
    assert_false(profile_read(&ini->sections[2], &profile, &error));
    assert_true(profile_read(&ini->sections[0], &profile, &error));
    assert_int_equal(profile_get(&profile, "gold"), 7);
    assert_int_equal(profile_get(&profile, "a"), 0);
    profile_free(&profile);
    ini_free(ini);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_may_be_typed_in_many_ways),
        cmocka_unit_test(text_keeps_what_is_no_comment),
        cmocka_unit_test(mistakes_are_named_with_line_and_column),
        cmocka_unit_test(utf16_is_read_in_both_orders_and_checked),
        cmocka_unit_test(limits_are_exact_and_named),
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(a_grid_takes_hashes_as_cells_and_writes_itself_back),
        cmocka_unit_test(a_long_list_of_choices_offers_the_nearest),
        cmocka_unit_test(a_profile_is_sorted_and_refuses_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
