/* The limits and defaults in troika-levels(5) are those of the readers. */
#include "game/cards.h"
#include "game/core/drawing.h"
#include "game/hexed/content/sections.h"
#include "game/hexed/floor/region.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/units/lab/setup.h"
#include "manual/card_defaults.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 256, LETTERS = 26 };

/* Where a key is described, if not under the heading of its own section. */
static const char *const shared_headings[] = {".Sh IN MENUS", ".Ss [card id]", ".Ss Dealing",
                                              ".Ss Lights", ".Ss Moves"};

/* The page with a line for each heading and each entry, and no other macros. */
static void read_page(struct buffer *page)
{
    struct buffer source = {0};
    play_read_file("man/troika-levels.5", &source);
    for (char *line = strtok(source.bytes, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        const bool is_start = line[0] == '.' && (line[1] == 'S' ? line[2] != 'x' && line[2] != 'q'
                                                                : strncmp(line, ".It", 3) == 0);
        buffer_add_char(page, is_start ? '\n' : ' ');
        for (line += line[0] == '.' && !is_start ? strcspn(line, " ") : 0; *line != '\0'; line++) {
            buffer_add_bytes(page, line, *line != '\\');
        }
    }
    buffer_add(page, "\n.S");
    buffer_free(&source);
}

static bool find(const char *text, const char *pattern, regmatch_t *match)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE | REG_ICASE), 0);
    const bool is_found = regexec(&regex, text, 1, match, 0) == 0;
    regfree(&regex);
    return is_found;
}

/* What the page says of a key, and how many keys stand before it in the same entry. */
struct entry {
    struct buffer text;
    int32_t place;
};

static bool find_under(const char *heading, const char *key, struct entry *entry)
{
    char pattern[TEXT_SIZE];
    regmatch_t match;
    snprintf(pattern, sizeof pattern, "^\\.It Ic ((Ic )?[a-z_]+ , )*(Ic )?%s ", key);
    if (!find(heading, pattern, &match) || heading + match.rm_so > strstr(heading + 1, "\n.S")) {
        return false;
    }
    for (regoff_t i = match.rm_so; i < match.rm_eo; i++) {
        entry->place += heading[i] == ',';
    }
    buffer_add_bytes(&entry->text, heading + match.rm_eo, strcspn(heading + match.rm_eo, "\n"));
    return true;
}

static struct entry find_entry(const char *page, const char *game, const char *kind,
                               const char *key)
{
    char pattern[TEXT_SIZE];
    regmatch_t match;
    struct entry entry = {0};
    snprintf(pattern, sizeof pattern, "^\\.Sh %s ", game);
    assert_true(find(page, pattern, &match));
    const char *chapter = page + match.rm_so;
    snprintf(pattern, sizeof pattern, "^\\.Ss (The %s section|(\\[[^]]*] and )?\\[%s[] ])", kind,
             kind);
    assert_true(find(chapter, pattern, &match));
    bool is_found = find_under(chapter + match.rm_so, key, &entry);
    for (size_t i = 0; !is_found && i < COUNT_OF(shared_headings); i++) {
        const char *heading = strstr(i == 0 ? page : chapter, shared_headings[i]);
        is_found = heading != NULL && find_under(heading, key, &entry);
    }
    return entry;
}

/* `0 to 9`, or `0 (never) to 9`. */
static bool states_range(const struct entry *entry, const struct field *field)
{
    char pattern[TEXT_SIZE];
    regmatch_t match;
    snprintf(pattern, sizeof pattern, "(^| )%lld( \\([^)]*\\))? to %lld([^0-9]|$)",
             (long long)field->low, (long long)field->high);
    return find(buffer_text(&entry->text), pattern, &match);
}

#define VALUE "(-?[0-9]+%?|yes|no)"

/* `default 1`, `; 1` or `1 (the default`. An entry of several keys may list a value for each. */
static bool states_default(const struct entry *entry, const char *value)
{
    char pattern[TEXT_SIZE];
    regmatch_t match;
    const char *text = buffer_text(&entry->text);
    snprintf(pattern, sizeof pattern, " %s \\(the default", value);
    if (find(text, pattern, &match)) {
        return true;
    }
    const bool is_list = find(text, "(defaults|;) " VALUE "(,| and) " VALUE "[ ,.]", &match);
    snprintf(pattern, sizeof pattern, "(defaults?( is)?|;) +(%s(,| and) ){%d}%s([ ,.;]|$)", VALUE,
             is_list ? entry->place : 0, value);
    return find(text, pattern, &match);
}

/* The struct that a section is read into, with every key left out. */
static const void *defaults_of(const struct game_rules *rules, const struct game_section *section)
{
    static struct draft draft;
    for (const struct glossary *each = rules->drawing->glossaries; each->kind != NULL; each++) {
        if (strcmp(each->kind, section->kind) == 0 && each->defaults != NULL) {
            return each->defaults;
        }
    }
    if (rules == &cards_rules) {
        return card_defaults();
    }
    if (rules == &units_rules) {
        return &lab_setup_usual;
    }
    if (section->fields == floor_region_fields) {
        return &floor_region_defaults;
    }
    draft = hexed_draft_defaults((enum hexed_kind)(section - hexed_sections - 1));
    return &draft;
}

/* Keys that the page describes in words of their own, for the sections named. */
static const struct {
    const char *kinds;
    const char *keys;
    const char *words;
    const char *table; /* the range and default that those stand for */
} worded[] = {
    {"cards", "order", "0 to 9999; default 1000 in Cards", "0 to 9999; 1000"},
    {"hexed", "order", "in Cards, 0 in Hexed", "0 to 9999; 0"},
    {"units", "order", "and 100 in Units", "0 to 9999; 100"},
    {"cards", "goal_health", "starting health, up to 9999", "0 to 9999; 0"},
    {"card boss", "value_base", "1 to 9999; default the level's", "1 to 9999; 1"},
    {"terrain enemy region", "edition", "Filled in from", "0 to 2147483647; 0"},
    {"terrain", "cost", "0 (the default) to 99, is added", "0 to 99; 0"},
    {"terrain", "solid opaque pit grate slippery", "Switches are off by default", "no"},
    {"ability hero ending", "goal", "this deed 1 (the default) to 999", "1 to 999; 1"},
    {"tier", "rank", "1 to 99, or -1 for an easier one", "-1 to 99; 0"},
    {"relic mark feature", "weight", "to 999; 0 for an item and 10 for", "0 to 999; 10"},
    {"relic", "price", "from a smith, 0 to 999; 0", "0 to 999; 0"},
    {"lab", "panes", "1 to 4. The default is as far as the last one named, or else 2", "1 to 4; 2"},
};

static bool has_word(const char *list, const char *word)
{
    struct ini_span rest = ini_span_of(list);
    for (struct ini_span each; ini_next_word(&rest, &each);) {
        if (ini_span_is(each, word)) {
            return true;
        }
    }
    return false;
}

static bool agrees(const char *page, const struct game_rules *rules,
                   const struct game_section *section, const struct field *field)
{
    struct buffer table = {0};
    struct buffer usual = {0};
    drawing_add_default(field, defaults_of(rules, section), &usual);
    if (field->type == FIELD_NUMBER) {
        buffer_format(&table, "%lld to %lld; ", (long long)field->low, (long long)field->high);
    }
    buffer_add(&table, buffer_text(&usual));
    struct entry entry = find_entry(page, rules->name, section->kind, field->key);
    bool ok = (field->type != FIELD_NUMBER || states_range(&entry, field)) &&
              (usual.length == 0 || states_default(&entry, usual.bytes));
    for (size_t i = 0; i < COUNT_OF(worded); i++) {
        if (has_word(worded[i].kinds, section->kind) && has_word(worded[i].keys, field->key)) {
            ok = strstr(page, worded[i].words) != NULL &&
                 strcmp(worded[i].table, buffer_text(&table)) == 0;
        }
    }
    if (!ok) {
        print_error("%s [%s] %s is \"%s\", but the page has: %s\n", rules->name, section->kind,
                    field->key, buffer_text(&table), buffer_text(&entry.text));
    }
    buffer_free(&entry.text);
    buffer_free(&usual);
    buffer_free(&table);
    return ok;
}

TEST(every_number_chance_and_switch_has_the_range_and_default_of_its_table)
{
    struct buffer page = {0};
    read_page(&page);
    int wrong = 0;
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        for (const struct game_section *kind = (*rules)->sections; kind->kind != NULL; kind++) {
            for (const struct field *field = kind->fields; field != NULL && field->key != NULL;
                 field++) {
                if (field->type == FIELD_NUMBER || field->type == FIELD_CHANCE ||
                    field->type == FIELD_BOOL) {
                    wrong += !agrees(page.bytes, *rules, kind, field);
                }
            }
        }
    }
    assert_int_equal(wrong, 0);
    buffer_free(&page);
}

#define LESSON "[lab]\nstart = 0, 0\ngoal = 2, 0\n[lesson]\ntask_text = x\ntools = cube\n"

/*
 * The limits that no table holds. A text follows the game's heading. In it `*` is the number, and
 * `{ITEM}` or `{ITEM~SEPARATOR}` is repeated that often, each time with another id for `^`.
 */
static const struct {
    const struct game_rules *rules;
    const char *words; /* of the page */
    int32_t last;      /* that is taken */
    int32_t past;
    const char *text;
} limits[] = {
    {&units_rules, "a line 64 KiB", 65535, 65536, ";{a}"},
    {&hexed_rules, "a section's heading Ta 511", 504, 505, "[region {a}]\nname = x"},
    {&cards_rules, "the id of a card Ta 23", 23, 24, "[card {a}]"},
    {&cards_rules, "description Ta 255; 767", 255, 256, "[card x]\nname = {a}"},
    {&cards_rules, "description Ta 255; 767", 767, 768, "[hero x]\ndescription = {a}"},
    {&cards_rules, "from the start, up to 16", 16, 17, "relics = {^~,}\n{[relic ^]\n}"},
    {&cards_rules, "acts Up to 9", 9, 10,
     "base = adventure\nacts = {^~,}\n{[act ^]\nboss = ogre\n}"},
    {&cards_rules, "tiers Up to 9", 9, 10, "base = adventure\ntiers = {^~,}\n{[tier ^]\n}"},
    {&cards_rules, "above the starting health", 11, 10, "goal = health\ngoal_health = *"},
    {&cards_rules, "a par of up to 16", 16, 17,
     "goal = exit\nfresh = yes\npar = *\nmove_limit = *\n[board]\n@ +\n- door"},
    {&cards_rules, "2 by 2 to 7 by 7", 7, 8, "[board]\n{. }\n@{ ~.}"},
    {&cards_rules, "2 by 2 to 7 by 7", 2, 1, "[board]\n{. }\n@{ ~.}"},
    {&cards_rules, "2 by 2 to 7 by 7", 7, 8, "[board]\n@{ .\n~.}"},
    {&cards_rules, "2 by 2 to 7 by 7", 2, 1, "[board]\n@{ .\n~.}"},
    {&cards_rules, "up to 200 cards", 200, 201, "[deck]\n{+1 }"},
    {&cards_rules, "of that value, 1 to 9999", 9999, 10000, "[deck]\n-*"},
    {&cards_rules, "of that value, 1 to 9999", 1, 0, "[deck]\n+*"},
    {&cards_rules, "up to 8 rows of up to 11", 8, 9, "[card x]\nart = {x~/}"},
    {&cards_rules, "up to 8 rows of up to 11", 11, 12, "[card x]\nart = {x}"},
    {&cards_rules, "in an adventure, up to 24", 24, 25, "[hero x]\ndeck = green{ 1}"},
    {&cards_rules, "up to 3 triggers that count", 3, 4,
     "[card x]\non_turn = {every 2: grow 1~ | }"},
    {&cards_rules, "A number is 1 to 999", 999, 1000, "[card x]\non_take = heal *"},
    {&cards_rules, "A number is 1 to 999", 1, 0, "[card x]\non_take = heal *"},
    {&cards_rules, "The boss comes after the merchant", 11, 10,
     "[act x]\nboss = ogre\nboss_at = *"},
    {&hexed_rules, "the id of a section Ta 64", 64, 65, "[item {a}]"},
    {&hexed_rules, "a region or a floor Ta 127", 127, 128, "[region cellars]\nname = {a}"},
    {&hexed_rules, "a region or a floor Ta 127", 127, 128, "[floor 1]\nname = {a}\n[map 1]\n<.>"},
    {&hexed_rules, "names and texts Ta 1000", 1000, 1001, "[item x]\nname = {a}"},
    {&hexed_rules, "Up to 1,000 bytes", 1000, 1001, "[ending x]\nending_text = {a}"},
    {&hexed_rules, "a multiple of 7", 14, 15, "size = *"},
    {&hexed_rules, "Up to eight items", 8, 9, "pack = {dagger~,}"},
    {&hexed_rules, "Up to 24 objects for", 24, 25, "event_objects = {^~,}\n{[object ^]\n}"},
    {&hexed_rules, "One or two characters", 2, 3, "[item x]\nsymbol = {a}"},
    {&hexed_rules, "Up to eight characters", 8, 9, "[region cellars]\nwall_pattern = {a}"},
    {&hexed_rules, "up to 6 by 6", 6, 7, "[item x]\nsprite = {x}"},
    {&hexed_rules, "up to 6 by 6", 6, 7, "[item x]\nsprite = {x }"},
    {&hexed_rules, "up to 16 by 16", 16, 17, "[enemy x]\nportrait = {x}"},
    {&hexed_rules, "up to 16 by 16", 16, 17, "[enemy x]\nportrait = {x }"},
    {&hexed_rules, "to 2 for a ring", 2, 3, "[action x]\nshape = ring\nrange = *"},
    {&hexed_rules, "Up to eight, in order", 8, 9, "[action x]\neffects = {damage 1~,}"},
    {&hexed_rules, "N is 1 to 999", 999, 1000, "[action x]\neffects = damage *"},
    {&hexed_rules, "N is 1 to 999", 1, 0, "[action x]\neffects = damage *"},
    {&hexed_rules, "from -999 to 999", 999, 1000, "[item x]\ntraits = throw *"},
    {&hexed_rules, "from -999 to 999", -999, -1000, "[item x]\ntraits = throw *"},
    {&hexed_rules, "a hex, may have 32", 32, 33, "[item x]\non_wait = {heal 1~ | }"},
    {&hexed_rules, "up to four conditions", 4, 5, "[item x]\non_wait = if {waited~ and }: heal 1"},
    {&hexed_rules, "and up to eight effects", 8, 9, "[item x]\non_wait = {heal 1~,}"},
    {&hexed_rules, "a section may have seven", 7, 8, "[item x]\non_wait = {every 2: heal 1~ | }"},
    {&hexed_rules, "Up to 11, with those", 11, 12, "[enemy x]\nactions = {^~,}\n{[action ^]\n}"},
    {&hexed_rules, "One or two weapons", 2, 3,
     "[item x]\nweapon = yes\neffects = damage 1\nimprovements = {^~,}\n{[item ^]\nweapon = "
     "yes\neffects = damage 1\n}"},
    {&hexed_rules, "Up to 11 actions", 11, 12,
     "[object x]\nrole = offer\noffers = {^~,}\n{[action ^]\n}"},
    {&hexed_rules, "eight tiers in all", 7, 8, "[tier x]\n{with = ^\n[tier ^]\n}"},
    {&hexed_rules, "Up to 24 objects, one", 24, 25, "[feature x]\nholds = {^~,}\n{[object ^]\n}"},
    {&hexed_rules, "up to 16 options", 16, 17, "[floor 1]\nlegend = x {rat~/}\n[map 1]\n<x>"},
    {&hexed_rules, "Enemies, at most five", 0, 1,
     "[block x]\nregion = cellars\nlegend = 0 floor, 1 hound, h hound\n[cells "
     "x]\n#+++++#\n+hhhhh+\n+*....+\n+.....+\n+.....+\n+.....+\n#+++++#"},
    {&hexed_rules, "the camp, to 99", 99, 100, "[map *]\n<.>"},
    {&hexed_rules, "up to 252x252", 250, 251, "[map 1]\n<{.}>"},
    {&hexed_rules, "up to 252x252", 250, 251, "[map 1]\n<\n{.\n}>"},
    {&units_rules, "a puzzle's hint Ta 639", 639, 640, "[puzzle]\nhint = {a}"},
    {&units_rules, "within 0 to 10000", 10000, 10001, "side = 200\nunits = *"},
    {&units_rules, "within 0 to 10000", 0, -1, "units = *"},
    {&units_rules, "10000 units in all", 10000, 10001, "[board]\n.\n[crowd]\n{0 0\n}"},
    {&units_rules, "within 1 to 2048", 2048, 2049, "side = *"},
    {&units_rules, "within 1 to 2048", 1, 0, "side = *"},
    {&units_rules, "up to 2048 by 2048 cells", 2048, 2049, "[board]\n{.}"},
    {&units_rules, "up to 2048 by 2048 cells", 2048, 2049, "[board]\n{.\n}"},
    {&units_rules, "0% to 30%", 30, 31, "[puzzle]\nwalls = *%"},
    {&units_rules, "up to 64 by 64 cells", 62, 63, "[puzzle]\ncubes = 1\n[course]\nS{.}1\n.{.}."},
    {&units_rules, "up to 64 by 64 cells", 62, 63, "[puzzle]\ncubes = 1\n[course]\nS.\n{..\n}1."},
    {&units_rules, "board is at most 64 by 64", 64, 65, LESSON "aims = changes > 0\n[board]\n{.}"},
    {&units_rules, "board is at most 64 by 64", 64, 65,
     LESSON "aims = changes > 0\n[board]\n{...\n}"},
    {&units_rules, "One to three comparisons", 3, 4, LESSON "aims = {changes > 0~,}\n[board]\n..."},
    {&units_rules, "Up to 200 commands", 199, 200,
     LESSON "aims = changes > 0\nsolution = cube 1 0{, cube 1 1}\n[board]\n...\n...\n..."},
};

/* Returns the closing brace. */
static const char *repeat(const char *item, int32_t count, struct buffer *out)
{
    const char *end = strchr(item, '}');
    for (int32_t i = 0; i < count; i++) {
        for (const char *at = item; at < end && (*at != '~' || i + 1 < count); at++) {
            if (*at == '^') {
                buffer_format(out, "x%c%c", 'a' + i / LETTERS, 'a' + i % LETTERS);
            } else if (*at != '~') {
                buffer_add_char(out, *at);
            }
        }
    }
    return end;
}

static bool is_taken(const struct game_rules *rules, const char *pattern, int32_t number,
                     struct game_error *error)
{
    struct buffer text = {0};
    buffer_format(&text, "[%s]\n", rules->name);
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at == '{') {
            at = repeat(at + 1, number, &text);
        } else if (*at == '*') {
            buffer_format(&text, "%d", number);
        } else {
            buffer_add_char(&text, *at);
        }
    }
    struct level *level = play_try_level(rules, text.bytes, error);
    /* A lesson's solution is read only when it is played. */
    const bool is_read =
        level != NULL && (strstr(pattern, LESSON) == NULL || level_prove(level, error));
    level_release(level);
    buffer_free(&text);
    return is_read;
}

TEST(every_other_limit_is_taken_and_one_more_is_refused)
{
    struct buffer page = {0};
    read_page(&page);
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct game_error error = {0};
        if (strstr(page.bytes, limits[i].words) == NULL ||
            !is_taken(limits[i].rules, limits[i].text, limits[i].last, &error) ||
            is_taken(limits[i].rules, limits[i].text, limits[i].past, &error)) {
            print_error("'%s' is not on the page, or not so. %s\n", limits[i].words, error.cause);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
    buffer_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_chance_and_switch_has_the_range_and_default_of_its_table),
        cmocka_unit_test(every_other_limit_is_taken_and_one_more_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
