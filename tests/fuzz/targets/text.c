/* The text format, and the files that are little more: settings, records and the inheritance. */
#include "fuzz/fuzz.h"

#include "store/games/inheritance.h"
#include "store/games/records.h"
#include "store/settings.h"

#include <string.h>

enum { GRID_SIDE = 64 };

static void read_value(struct ini_span value)
{
    static const char *const choices[] = {"up", "down", NULL};
    struct game_error error;
    int64_t number = 0;
    int32_t small = 0;
    fuzz_require(!ini_integer(value, "n", -5, 500, &number, &error) ||
                     (number >= -5 && number <= 500),
                 "a number is in its range");
    fuzz_require(!ini_chance(value, "p", &small, &error) || (small >= 0 && small <= CHANCE_CERTAIN),
                 "a chance is in its range");
    ini_choice(value, "c", choices, &small, &error);
    struct ini_span item;
    struct ini_span part;
    while (ini_next_item(&value, &item)) {
        while (ini_next_glyph(&item, &part) && ini_next_word(&item, &part)) {
        }
    }
}

static void read_format(const struct game_source *input)
{
    struct game_error error = {0};
    struct ini *ini = ini_parse(input->file, input->bytes, input->size, &error);
    if (ini == NULL) {
        fuzz_refused(&error);
        return;
    }
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        struct grid grid = {0};
        if (ini_grid(section, ".#*U&%", GRID_SIDE, &grid, &error)) {
            grid_free(&grid);
        }
        for (size_t line = 0; line < section->line_count; line++) {
            struct ini_pair pair;
            if (ini_split_pair(section->lines[line], &pair, &error)) {
                read_value(pair.value);
            }
        }
    }
    ini_free(ini);
}

static struct game_source source_of(const struct buffer *text)
{
    return (struct game_source){"again", text->bytes, text->length};
}

static void read_settings(const struct game_source *input)
{
    struct game_error error = {0};
    struct settings settings = {0};
    struct settings again = {0};
    struct buffer text = {0};
    if (settings_parse(input, &settings, &error)) {
        document_write(&settings.document, &text);
        fuzz_require(text.length == input->size &&
                         memcmp(buffer_text(&text), input->bytes, input->size) == 0,
                     "untouched settings are written as they were read");
        if (document_set(&settings.document, "settings", "", "mouse", "off", &error)) {
            buffer_clear(&text);
            document_write(&settings.document, &text);
            settings.values[SETTING_MOUSE] = SETTING_OFF;
            const struct game_source written = source_of(&text);
            fuzz_require(settings_parse(&written, &again, &error) &&
                             memcmp(again.values, settings.values, sizeof again.values) == 0,
                         "an edit changes one setting and no other");
        }
    } else {
        fuzz_refused(&error);
    }
    settings_free(&settings);
    settings_free(&again);
    buffer_free(&text);
}

static void read_records(const struct game_source *input)
{
    struct game_error error = {0};
    struct records records = {0};
    if (!records_parse(input, &records, &error)) {
        fuzz_refused(&error);
        return;
    }
    records_add(&records, &(struct result){"classic", 1, .score = 9, .over = true, .counts = true});
    records_add(&records, &(struct result){"a", 2, .daily = 20300101, .over = true, .won = true});
    records_streak(&records, "", records.dailies[records.daily_count - 1].date);
    struct buffer text = {0};
    records_write(&records, &text);
    records_free(&records);
    const struct game_source written = source_of(&text);
    fuzz_require(records_parse(&written, &records, &error), "records can be read again");
    records_free(&records);
    buffer_free(&text);
}

static void read_inheritance(const struct game_source *input)
{
    struct game_error error = {0};
    struct inheritance inheritance = {0};
    if (!inheritance_parse(input, &inheritance, &error)) {
        fuzz_refused(&error);
        return;
    }
    struct buffer text = {0};
    inheritance_write(&inheritance, &text);
    inheritance_free(&inheritance);
    const struct game_source written = source_of(&text);
    fuzz_require(inheritance_parse(&written, &inheritance, &error),
                 "an inheritance can be read again");
    inheritance_free(&inheritance);
    buffer_free(&text);
}

void fuzz_text(const struct game_source *input)
{
    struct buffer sealed = fuzz_seal(input);
    const struct game_source source = source_of(&sealed);
    read_format(input);
    read_settings(input);
    read_records(&source);
    read_inheritance(&source);
    buffer_free(&sealed);
}
