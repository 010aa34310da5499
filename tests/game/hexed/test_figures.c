/* Every number that a shipped text gives is one that the rules of that thing have. */
#include "game/core/mention.h"
#include "game/hexed/content/content.h"
#include "game/hexed/content/sections.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* How many links a text may follow: from an enemy to its action, and on to what that lays. */
enum { LINK_LIMIT = 2 };

struct search {
    const struct hexed_level *level;
    long number;
    bool in_curse;
};

/* Takes the next whole number out of a text. */
static bool next_number(struct ini_span *text, long *number)
{
    for (; text->length > 0 && !isdigit((unsigned char)*text->text); text->length--) {
        text->text++;
    }
    const bool found = text->length > 0;
    for (*number = 0; text->length > 0 && isdigit((unsigned char)*text->text); text->length--) {
        *number = *number * 10 + *text->text++ - '0';
    }
    return found;
}

/* How often and where a thing is dealt, and what earns it, are not among its rules. */
static bool is_rule(const struct field *field, const struct search *search, int32_t links)
{
    static const char *const others[] = {"weight", "depth", "until", "goal", "rank", "price"};
    bool rule = !field->cosmetic;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        rule = rule && strcmp(field->key, others[i]) != 0;
    }
    const bool of_curse = strncmp(field->key, "curse_", strlen("curse_")) == 0;
    return rule && (links > 0 || of_curse == search->in_curse);
}

static bool has_word(struct ini_span value, const char *wanted)
{
    static const struct field any_word = {.ids = ""};
    bool found = false;
    struct ini_span word;
    for (struct mentions words = {&any_word, value}; mention_next(&words, &word);) {
        found |= ini_span_is(word, wanted);
    }
    return found;
}

/* A quantity is described as "1 for each". */
static bool has_quantity(struct ini_span value)
{
    return has_word(value, "bank") || has_word(value, "curses") || has_word(value, "crowd");
}

static bool has_number(const struct search *search, int32_t place, int32_t links);

/* The effect `shift` names no terrain, but acts through all that can be shifted into. */
static bool shifts_to_number(const struct search *search)
{
    bool found = false;
    for (int32_t i = 0; i < search->level->first[HEXED_KIND_TERRAIN + 1]; i++) {
        const int32_t shifted = search->level->definitions[i].shifted;
        found |= shifted != HEXED_NONE && has_number(search, shifted, LINK_LIMIT);
    }
    return found;
}

static bool value_has_number(const struct search *search, const struct field *field,
                             struct ini_span value, int32_t links)
{
    bool found = false;
    long number = 0;
    for (struct ini_span rest = value; next_number(&rest, &number);) {
        found |= number == search->number;
    }
    found |= links == 0 && has_word(value, "shift") && shifts_to_number(search);
    found |= search->number == 1 && has_quantity(value);
    struct ini_span id;
    for (struct mentions ids = {field, value}; links < LINK_LIMIT && mention_next(&ids, &id);) {
        const int32_t linked = hexed_content_find_span(search->level, id);
        found |= linked != HEXED_NONE && has_number(search, linked, links + 1);
    }
    return found;
}

static bool has_number(const struct search *search, int32_t place, int32_t links)
{
    const struct hexed_definition *definition = &search->level->definitions[place];
    const struct ini_section *section = definition->section;
    /* The width of the beat is written with the 1 AP that it always has. */
    const int32_t window = definition->traits->of[TRAIT_BEAT_WINDOW];
    bool found = !search->in_curse && window > 0 && window + 1 == search->number;
    for (size_t i = 0; i < section->line_count; i++) {
        struct game_error ignored;
        struct ini_pair pair;
        if (ini_is_comment(section->lines[i]) ||
            !ini_split_pair(section->lines[i], &pair, &ignored)) {
            continue;
        }
        const struct field *field = hexed_sections[1 + definition->entry.kind].fields;
        while (!ini_span_is(pair.key, field->key)) {
            field++;
        }
        found |=
            is_rule(field, search, links) && value_has_number(search, field, pair.value, links);
    }
    return found;
}

/* Figures that are right, though they stand in no rule of the thing or of what it names. */
static bool is_exempt(const char *id, long number)
{
    static const struct {
        const char *id;
        long number;
    } figures[] = {
        {"quicksilver", 1}, /* the least that any action costs */
        {"self_warning", 1},
        {"debtor", 0},     /* a price less all of itself */
        {"snapdragon", 5}, /* a step on the way from its first price to its last */
    };
    bool exempt = false;
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        exempt |= strcmp(id, figures[i].id) == 0 && number == figures[i].number;
    }
    return exempt;
}

static void check_level(const char *text, int32_t fewest)
{
    struct level *level = play_level(&hexed_rules, text);
    const struct hexed_level *content = level_data(level);
    int32_t checked = 0;
    int32_t wrong = 0;
    for (int32_t i = 0; i < content->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_entry *entry = &content->definitions[i].entry;
        /* Later content is described as it plays with its own edition's changes. */
        const char *file = content->definitions[i].section->at.file;
        const bool is_shown = content->tuning.routes || strstr(file, "/edition-") == NULL;
        const char *const texts[] = {entry->curse, entry->gift, entry->description};
        for (size_t k = 0; is_shown && k < COUNT_OF(texts); k++) {
            struct search search = {content, .in_curse = k == 0};
            for (struct ini_span rest = ini_span_of(texts[k]); next_number(&rest, &search.number);
                 checked++) {
                if (!has_number(&search, i, 0) && !is_exempt(entry->id, search.number)) {
                    print_error("%s has no %ld: %s\n", entry->id, search.number, texts[k]);
                    wrong++;
                }
            }
        }
    }
    assert_int_equal(wrong, 0);
    assert_in_range(checked, fewest, INT32_MAX);
    level_release(level);
}

TEST(every_figure_in_a_shipped_description_is_one_of_its_rules)
{
    check_level("[hexed]", 30);
    check_level("[edition 2]\n[hexed]", 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_in_a_shipped_description_is_one_of_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
