/* Every shipped level and content file, saved as people really save them, gives the same game. */
#include "game/core/overlay.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 12, ENOUGH_TEXT = 30000 };

/* One way to write a file. Members left out keep the clean form. */
struct form {
    const char *name;
    const char *start;
    const char *newline;
    const char *indent;
    const char *separator;
    const char *quote;
    const char *after_pair;
    const char *after_row;
    const char *minus;
    const char *percent; /* a format for a whole percentage below 100 */
    bool upper_case;
    bool no_final_newline;
    bool utf16;
};

static const struct form forms[] = {
    {"CRLF and a byte order mark", .start = "\uFEFF", .newline = "\r\n"},
    {"CR, no final newline", .newline = "\r", .no_final_newline = true},
    {"Notepad's UTF-16", .start = "\uFEFF", .newline = "\r\n", .utf16 = true},
    {"blank lines and odd spaces", .newline = " \u00A0\n\t\n", .indent = "\t ",
     .separator = "\t=\u00A0"},
    {"capitals and colons", .separator = ":", .upper_case = true, .percent = "%d %%"},
    {"quotes and comments", .start = "# mine\n", .quote = "\"", .after_pair = " # why; not",
     .after_row = " ; row"},
    {"a typeset minus", .minus = "−", .percent = "0.%02d", .after_pair = " ; it's \"so\""},
    {"a dash and a decimal comma", .minus = "–", .percent = "0,%02d"},
};

static const char *or_else(const char *text, const char *fallback)
{
    return text != NULL ? text : fallback;
}

static void add_name(struct buffer *out, const struct form *form, struct ini_span name)
{
    for (size_t i = 0; i < name.length; i++) {
        buffer_add_char(out, form->upper_case ? (char)toupper((unsigned char)name.text[i])
                                              : name.text[i]);
    }
}

/* Only a minus that starts a word and a number is a sign. */
static void add_with_minus(struct buffer *out, const struct form *form, struct ini_span text)
{
    for (size_t i = 0; i < text.length; i++) {
        const bool is_sign = text.text[i] == '-' && (i == 0 || text.text[i - 1] == ' ') &&
                             i + 1 < text.length && isdigit((unsigned char)text.text[i + 1]);
        if (is_sign && form->minus != NULL) {
            buffer_add(out, form->minus);
        } else {
            buffer_add_char(out, text.text[i]);
        }
    }
}

static const struct field *field_of(const struct field *fields, struct ini_span key)
{
    while (fields->key != NULL && !ini_span_is(key, fields->key)) {
        fields++;
    }
    return fields;
}

static void add_pair(struct buffer *out, const struct form *form, const struct field *fields,
                     struct ini_span line)
{
    struct game_error error;
    struct ini_pair pair;
    assert_true(ini_split_pair(line, &pair, &error));
    const struct field *field = field_of(fields, pair.key);
    /* Keys outside the table are glyphs, whose case matters. */
    add_name(out, field->key != NULL ? form : &forms[0], pair.key);
    const bool has_quotes = memchr(pair.value.text, '"', pair.value.length) != NULL;
    const bool was_quoted = strchr("\"'", pair.value.text[-1]) != NULL;
    const char *quote = has_quotes ? "" : or_else(form->quote, "");
    quote = was_quoted ? (has_quotes ? "'" : "\"") : quote;
    buffer_format(out, "%s%s", or_else(form->separator, " = "), quote);

    int32_t chance = 0;
    if (field->type == FIELD_CHANCE && form->percent != NULL &&
        ini_chance(pair.value, "", &chance, &error) && chance % CHANCE_PERCENT == 0 &&
        chance < CHANCE_CERTAIN) {
        buffer_format(out, form->percent, chance / CHANCE_PERCENT);
    } else {
        add_with_minus(out, field->type == FIELD_TEXT ? &forms[0] : form, pair.value);
    }
    buffer_format(out, "%s%s", quote, or_else(form->after_pair, ""));
}

static void add_section(struct buffer *out, const struct form *form,
                        const struct game_section *kind, const struct ini_section *section)
{
    buffer_format(out, "%s[", or_else(form->indent, ""));
    add_name(out, form, ini_span_of(section->kind));
    buffer_add(out, kind->named ? " " : "");
    add_name(out, form, ini_span_of(section->name));
    buffer_format(out, "]%s", or_else(form->after_pair, ""));
    for (size_t i = 0; i < section->line_count; i++) {
        buffer_format(out, "%s%s", or_else(form->newline, "\n"), or_else(form->indent, ""));
        if (kind->fields == NULL) {
            add_with_minus(out, form, section->lines[i]);
            buffer_add(out, or_else(form->after_row, ""));
        } else if (!ini_is_comment(section->lines[i])) {
            add_pair(out, form, kind->fields, section->lines[i]);
        }
    }
}

static void convert_to_utf16(struct buffer *text)
{
    struct buffer wide = {0};
    const char *next = text->bytes;
    for (uint32_t c = utf8_next(&next); c != 0; c = utf8_next(&next)) {
        assert_true(c <= UINT16_MAX);
        buffer_add_bytes(&wide, (uint8_t[]){(uint8_t)c, (uint8_t)(c >> 8)}, 2);
    }
    buffer_free(text);
    *text = wide;
}

static void rewrite(const struct game_rules *rules, const struct form *form, struct buffer *text)
{
    struct game_error error;
    struct ini *ini = ini_parse(NULL, text->bytes, text->length, &error);
    assert_non_null(ini);
    buffer_clear(text);
    buffer_add(text, or_else(form->start, ""));
    for (size_t i = 0; i < ini->section_count; i++) {
        static const struct game_section edition = {"edition", NULL, true};
        const struct game_section *kind = overlay_kind(rules->sections, ini->sections[i].kind);
        add_section(text, form, kind != NULL ? kind : &edition, &ini->sections[i]);
        if (i + 1 < ini->section_count || !form->no_final_newline) {
            buffer_add(text, or_else(form->newline, "\n"));
        }
    }
    ini_free(ini);
    if (form->utf16) {
        convert_to_utf16(text);
    }
}

/* The game's content in each form and, last, clean. */
static struct play_content contents[COUNT_OF(forms) + 1];

static const struct form *form_at(size_t index)
{
    return index < COUNT_OF(forms) ? &forms[index] : NULL;
}

static void read_content_in_form(const struct game_rules *rules, size_t form)
{
    struct play_content *content = &contents[form];
    play_read_content(rules, content);
    for (size_t i = 0; form_at(form) != NULL && i < content->count; i++) {
        rewrite(rules, form_at(form), &content->texts[i]);
        content->sources[i].bytes = content->texts[i].bytes;
        content->sources[i].size = content->texts[i].length;
    }
}

/* The level, with its content, all in one form. */
static struct level *parse_in_form(const struct game_rules *rules, const char *id, size_t index)
{
    const struct form *form = form_at(index);
    struct play_content *content = &contents[index];
    char path[2 * LEVEL_ID_SIZE];
    struct buffer text = {0};
    snprintf(path, sizeof path, "levels/%s/%s.ini", rules->name, id);
    play_read_file(path, &text);
    if (form != NULL) {
        rewrite(rules, form, &text);
    }
    content->sources[content->count] = (struct game_source){path, text.bytes, text.length};
    struct game_error error;
    struct level *level = level_parse(rules, id, content->sources, content->count + 1, &error);
    if (level == NULL) {
        fail_msg("%s with %s: %s", error.file, form == NULL ? "no change" : form->name,
                 error.cause);
    }
    buffer_free(&text);
    return level;
}

/* The level's name, and every state of a short game on it that is saved and loaded first. */
static void chronicle(struct level *level, struct buffer *out)
{
    buffer_format(out, "%s\n%s\n", level_info(level)->name, level_info(level)->description);
    struct session *fresh = session_create(level, &(struct session_start){.seed = 11});
    struct session *session = play_reload(fresh);
    session_rules(session)->save(session_state(session), out);
    struct random random = random_stream(11, 0);
    struct game_commands legal = {0};
    for (int i = 0; i < MOVES && out->length < ENOUGH_TEXT && !session_status(session).over; i++) {
        session_list_legal(session, &legal);
        session_apply(session, &legal.items[random_below(&random, (int32_t)legal.count)]);
        session_describe(session, &(struct json){.out = out}, NULL);
    }
    commands_free(&legal);
    session_destroy(session);
    session_destroy(fresh);
    level_release(level);
}

static void check_level(const struct game_rules *rules, const char *id)
{
    struct buffer clean = {0};
    chronicle(parse_in_form(rules, id, COUNT_OF(forms)), &clean);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct buffer other = {0};
        chronicle(parse_in_form(rules, id, i), &other);
        if (strcmp(other.bytes, clean.bytes) != 0) {
            fail_msg("%s level %s with %s gives another game", rules->name, id, forms[i].name);
        }
        buffer_free(&other);
    }
    buffer_free(&clean);
}

TEST(every_form_of_every_shipped_level_gives_the_same_game)
{
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        for (size_t form = 0; form < COUNT_OF(contents); form++) {
            read_content_in_form(shipped_games[i], form);
        }
        assert_true(shipped_each_level(shipped_games[i], check_level) > 0);
        for (size_t form = 0; form < COUNT_OF(contents); form++) {
            play_free_content(&contents[form]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_every_shipped_level_gives_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
