/* The editable document: what it keeps, and each edit against a model of lines. */
#include "game/format/document.h"
#include "game/memory.h"
#include "game/random.h"
#include "game/utf8.h"
#include "store/levels/builtin.h"
#include "support/test.h"

#include <string.h>

static struct game_error error;

/* A way to save a text. */
static const struct form {
    const char *newline;
    bool has_mark;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
} forms[] = {
    {"\n"}, {"\r\n"}, {"\r"}, {"\r\n", true}, {"\r\n", true, UTF16_LITTLE}, {"\n", true, UTF16_BIG},
};

static void add_unit(struct buffer *out, const struct form *form, uint32_t unit)
{
    const bool is_big = form->encoding == UTF16_BIG;
    buffer_add_char(out, (char)(is_big ? unit >> 8 : unit));
    buffer_add_char(out, (char)(is_big ? unit : unit >> 8));
}

static void add_character(struct buffer *out, const struct form *form, uint32_t character)
{
    if (form->encoding == UTF8) {
        utf8_add(out, character);
    } else if (character > 0xFFFF) {
        add_unit(out, form, 0xD800 + ((character - 0x10000) >> 10));
        add_unit(out, form, 0xDC00 + (character & 0x3FF));
    } else {
        add_unit(out, form, character);
    }
}

static struct buffer saved_as(const char *text, const struct form *form)
{
    struct buffer bytes = {0};
    if (form->has_mark) {
        add_character(&bytes, form, 0xFEFF);
    }
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        for (const char *end = form->newline; c == '\n' && *end != '\0'; end++) {
            add_character(&bytes, form, (uint32_t)*end);
        }
        if (c != '\n') {
            add_character(&bytes, form, c);
        }
    }
    return bytes;
}

static struct document open_as(const char *text, const struct form *form)
{
    struct document document;
    struct buffer bytes = saved_as(text, form);
    if (!document_open(&document, "test.ini", buffer_text(&bytes), bytes.length, &error)) {
        fail_msg("%d:%d: %s in:\n%s", error.line, error.column, error.cause, text);
    }
    buffer_free(&bytes);
    return document;
}

static void expect_bytes(const struct document *document, const char *text, const struct form *form)
{
    struct buffer written = {0};
    struct buffer wanted = saved_as(text, form);
    document_write(document, &written);
    if (written.length != wanted.length ||
        memcmp(buffer_text(&written), buffer_text(&wanted), wanted.length) != 0) {
        fail_msg("wanted:\n%s\nbut it holds:\n%s", text, buffer_text(&document->text));
    }
    buffer_free(&written);
    buffer_free(&wanted);
}

TEST(every_shipped_file_is_written_as_it_was_opened_in_every_form)
{
    size_t count = 0;
    for (; builtin_files[count].text != NULL; count++) {
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            struct document document = open_as(builtin_files[count].text, &forms[i]);
            expect_bytes(&document, builtin_files[count].text, &forms[i]);
            document_free(&document);
        }
    }
    assert_true(count > 0);
}

TEST(edits_at_the_edges_of_a_file_and_beside_a_grid)
{
    static const struct {
        const char *before;
        const char *key; /* of [a]; NULL removes the section */
        const char *value;
        const char *after;
    } edits[] = {
        {"", "x", "1", "[a]\nx = 1\n"},
        {"\n[a]", "x", "1", "\n[a]\nx = 1"},
        {"\n[a]\nx=2", "x", "1", "\n[a]\nx=1"},
        {"[a]\nx =  # unset\n", "x", "1", "[a]\nx = 1  # unset\n"},
        {"[a]\nx = 2", "x", NULL, "[a]\n"},
        {"[map]\n#.#\n###", "x", "1", "[map]\n#.#\n###\n\n[a]\nx = 1\n"},
        {"[a]\n#.#\n###\n; next\n[b]\n", NULL, NULL, "; next\n[b]\n"},
        {"[map]\n##\n[a] # mine\nx = 1", NULL, NULL, "[map]\n##\n; mine\n"},
    };
    for (size_t i = 0; i < COUNT_OF(edits) * COUNT_OF(forms); i++) {
        const size_t at = i / COUNT_OF(forms);
        struct form form = forms[i % COUNT_OF(forms)];
        form.newline = edits[at].before[0] == '\0' ? "\n" : form.newline;
        struct document document = open_as(edits[at].before, &form);
        if (edits[at].key == NULL) {
            document_remove_section(&document, "a", "");
        } else if (edits[at].value == NULL) {
            document_remove(&document, "a", "", edits[at].key);
        } else {
            assert_true(document_set(&document, "a", "", edits[at].key, edits[at].value, &error));
        }
        expect_bytes(&document, edits[at].after, &form);
        document_free(&document);
    }
}

TEST(a_mistake_or_an_edit_past_a_limit_is_refused)
{
    struct document document;
    assert_false(document_open(&document, "bad.ini", "\n [a", 4, &error));
    assert_int_equal(error.line, 2);
    assert_null(document.ini);

    static char endless[INI_LINE_LIMIT + 1];
    memset(endless, 'x', INI_LINE_LIMIT);
    document = open_as("[a]\nx = 1\n", &forms[0]);
    assert_false(document_set(&document, "a", "", "x", endless, &error));
    assert_contains(error.cause, "64 KiB");
    assert_false(document_add_section(&document, "b", endless + INI_LINE_LIMIT / 2, &error));
    expect_bytes(&document, "[a]\nx = 1\n", &forms[0]);
    document_free(&document);
}

/* The model is a list of lines, each made of its parts. Spelling 0 of each is the program's own. */
enum { SECTIONS = 3, KEYS = 4, SPELLINGS = 2, LINE_LIMIT = 256, ROUNDS = 600, EDITS = 25 };

static const char *const sections[SECTIONS][2] = {{"a", ""}, {"a", "b c"}, {"d", ""}};
static const char *const headers[SECTIONS][SPELLINGS] = {
    {"[a]", "[ A ]"}, {"[a b c]", "[A  B c]"}, {"[d]", "[D]"}};
static const char *const keys[KEYS][SPELLINGS] = {
    {"x", "X"}, {"xy", "xY"}, {"имя", "имя"}, {"a", "A"}};
static const char *const separators[] = {" = ", "=", "\t:\u00A0"};
static const char *const indents[] = {"", "  ", "\t\u3000"};
static const char *const comments[] = {"", "", "; x = \"1\" [d]", "# ёж; x = 2"};
static const struct value {
    const char *text;
    const char *spellings[SPELLINGS];
} values[] = {
    {"1", {"1", "“1”"}},
    {"", {"\"\"", "''"}},
    {"a ; b # c", {"\"a ; b # c\"", "‘a ; b # c’"}},
    {"\"Run,\" she said", {"'\"Run,\" she said'", "\"Run,\" she said"}},
    {"ёж 🦔=;#", {"ёж 🦔=;#", "'ёж 🦔=;#'"}},
};

struct line {
    enum { NOTE, HEADER, PAIR } type; /* a note is a comment or a blank line */
    int32_t id;                       /* of its section or key */
    const struct value *value;
    const char *indent;
    const char *name;
    const char *separator;
    const char *spelling;
    const char *comment;
};

struct model {
    struct line lines[LINE_LIMIT];
    int32_t count;
};

static struct random dice;

#define ANY(array) (array)[random_below(&dice, (int32_t)COUNT_OF(array))]

static void insert(struct model *model, int32_t at, struct line line)
{
    memmove(&model->lines[at + 1], &model->lines[at], (size_t)(model->count++ - at) * sizeof line);
    model->lines[at] = line;
}

static void erase(struct model *model, int32_t from, int32_t to)
{
    memmove(&model->lines[from], &model->lines[to],
            (size_t)(model->count - to) * sizeof *model->lines);
    model->count -= to - from;
}

static struct line note(const char *indent, const char *comment)
{
    return (struct line){NOTE, 0, NULL, indent, "", "", "", comment};
}

static void add_random_line(struct model *model, struct line line)
{
    line.indent = ANY(indents);
    line.comment = ANY(comments);
    insert(model, model->count, line);
    while (random_below(&dice, 3) == 0) {
        const char *indent = ANY(indents);
        insert(model, model->count, note(indent, ANY(comments)));
    }
}

static void fill(struct model *model)
{
    add_random_line(model, note("", ""));
    model->lines[0].comment = "; the first line shows how lines end";
    for (int32_t section = 0; section < SECTIONS; section++) {
        if (random_below(&dice, 4) == 0) {
            continue;
        }
        add_random_line(model,
                        (struct line){HEADER, section, NULL, "", ANY(headers[section]), "", ""});
        for (int32_t key = random_below(&dice, KEYS + 1); key < KEYS; key++) {
            struct line pair = {PAIR, key, &ANY(values)};
            pair.name = ANY(keys[key]);
            pair.separator = ANY(separators);
            pair.spelling = ANY(pair.value->spellings);
            add_random_line(model, pair);
        }
    }
}

static const char *render(const struct model *model, struct buffer *out)
{
    buffer_clear(out);
    for (const struct line *line = model->lines; line < model->lines + model->count; line++) {
        buffer_format(out, "%s%s%s%s%s%s\n", line->indent, line->name, line->separator,
                      line->spelling, line->type != NOTE && line->comment[0] != '\0' ? " \t" : "",
                      line->comment);
    }
    return buffer_text(out);
}

/* The numbers of a section's lines that matter, each -1 when there is none. */
struct finding {
    int32_t header;
    int32_t key;
    int32_t last_pair; /* or else the header */
    int32_t last_line; /* which may also be a `#` comment */
};

static struct finding find(const struct model *model, int32_t section, int32_t key)
{
    struct finding found = {-1, -1, -1, -1};
    bool is_inside = false;
    for (int32_t at = 0; at < model->count; at++) {
        const struct line *line = &model->lines[at];
        is_inside = line->type == HEADER ? line->id == section : is_inside;
        if (is_inside) {
            found.header = line->type == HEADER ? at : found.header;
            found.key = line->type == PAIR && line->id == key ? at : found.key;
            found.last_pair = line->type != NOTE ? at : found.last_pair;
            found.last_line = line->type != NOTE || line->comment[0] == '#' ? at : found.last_line;
        }
    }
    return found;
}

static void model_add_section(struct model *model, int32_t section)
{
    if (find(model, section, 0).header < 0) {
        insert(model, model->count, note("", ""));
        insert(model, model->count,
               (struct line){HEADER, section, NULL, "", headers[section][0], "", "", ""});
    }
}

static void model_set(struct model *model, int32_t section, int32_t key, const struct value *value)
{
    model_add_section(model, section);
    const struct finding found = find(model, section, key);
    if (found.key < 0) {
        insert(model, found.last_pair + 1,
               (struct line){PAIR, key, value, "", keys[key][0], " = ", value->spellings[0], ""});
    } else if (model->lines[found.key].value != value) {
        model->lines[found.key].value = value;
        model->lines[found.key].spelling = value->spellings[0];
    }
}

static void model_remove(struct model *model, int32_t at)
{
    if (at >= 0 && model->lines[at].comment[0] != '\0') {
        model->lines[at] = note(model->lines[at].indent, model->lines[at].comment);
    } else if (at >= 0) {
        erase(model, at, at + 1);
    }
}

static void model_remove_section(struct model *model, struct finding found)
{
    if (found.header < 0) {
        return;
    }
    const char *comment = model->lines[found.header].comment;
    const struct line above = model->lines[found.header - 1];
    erase(model, found.header, found.last_line + 1);
    if (comment[0] != '\0') {
        insert(model, found.header, note("", comment[0] == '#' ? "; ёж; x = 2" : comment));
    } else if (above.type == NOTE && above.indent[0] == '\0' && above.comment[0] == '\0') {
        erase(model, found.header - 1, found.header);
    }
}

static void edit_both(struct model *model, struct document *document)
{
    const int32_t section = random_below(&dice, SECTIONS);
    const int32_t key = random_below(&dice, KEYS);
    const int32_t deed = random_below(&dice, 10);
    const char *kind = sections[section][0];
    const char *name = sections[section][1];
    if (deed < 5) {
        const struct value *value = &ANY(values);
        model_set(model, section, key, value);
        assert_true(document_set(document, kind, name, keys[key][0], value->text, &error));
    } else if (deed < 8) {
        model_remove(model, find(model, section, key).key);
        document_remove(document, kind, name, keys[key][0]);
    } else if (deed < 9) {
        model_add_section(model, section);
        assert_true(document_add_section(document, kind, name, &error));
    } else {
        model_remove_section(model, find(model, section, key));
        document_remove_section(document, kind, name);
    }
}

static void expect_values(const struct model *model, const struct document *document)
{
    for (int32_t i = 0; i < SECTIONS * KEYS; i++) {
        const char *const *section = sections[i / KEYS];
        const int32_t at = find(model, i / KEYS, i % KEYS).key;
        struct ini_span value;
        assert_int_equal(document_get(document, section[0], section[1], keys[i % KEYS][0], &value),
                         at >= 0);
        assert_true(at < 0 || ini_span_is(value, model->lines[at].value->text));
    }
}

TEST(random_edits_change_the_same_bytes_as_in_the_model)
{
    struct buffer text = {0};
    for (uint64_t round = 0; round < ROUNDS; round++) {
        const struct form *form = &forms[round % COUNT_OF(forms)];
        struct model model = {0};
        dice = random_stream(round, 0);
        fill(&model);
        struct document document = open_as(render(&model, &text), form);
        for (int32_t edit = 0; edit < EDITS; edit++) {
            edit_both(&model, &document);
            expect_bytes(&document, render(&model, &text), form);
            expect_values(&model, &document);
        }
        document_free(&document);
    }
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_file_is_written_as_it_was_opened_in_every_form),
        cmocka_unit_test(edits_at_the_edges_of_a_file_and_beside_a_grid),
        cmocka_unit_test(a_mistake_or_an_edit_past_a_limit_is_refused),
        cmocka_unit_test(random_edits_change_the_same_bytes_as_in_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
