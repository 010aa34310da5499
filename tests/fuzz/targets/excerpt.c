/*
 * Reading the shipped content takes a hundred times longer than reading an input. So the linker
 * sends level_parse here, where a built-in level is read once, and any other gets only the content
 * that it names, in a comment or elsewhere, and what that names in turn.
 */
#include "fuzz/fuzz.h"

#include "game/core/overlay.h"
#include "store/disk/file.h"
#include "store/levels/builtin.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define ESSENTIALS "; floor wall entry exit sword green red"

enum { PIECE_LIMIT = 4096, FILE_LIMIT = 256, NAME_SIZE = 64, SLOTS = 1024, WHOLE_ODDS = 256 };

/* A shipped section, less its prose. Each line of a main section is a piece with no name. */
struct piece {
    const struct builtin_file *file;
    char name[NAME_SIZE]; /* "hound", or "map_0" where it is a number */
    struct buffer header;
    struct buffer lines;
    struct piece *next; /* in its slot */
    bool is_needed;
};

struct content {
    struct piece pieces[PIECE_LIMIT];
    size_t count;
    struct piece *slots[SLOTS];
    const char *by_glyph[UCHAR_MAX + 1];
};

static struct piece **slot_of(struct content *content, const char *name)
{
    return &content->slots[fuzz_hash(name, strlen(name)) % SLOTS];
}

static struct piece *add_piece(struct content *content, const struct builtin_file *file,
                               const struct ini_section *section)
{
    fuzz_require(content->count < PIECE_LIMIT, "the content has room");
    struct piece *piece = &content->pieces[content->count++];
    const bool is_number = isdigit((unsigned char)section->name[0]) != 0;
    piece->file = file;
    snprintf(piece->name, NAME_SIZE, "%s%s%s", is_number ? section->kind : "", is_number ? "_" : "",
             section->name);
    ini_write_section(&piece->header, section->kind, section->name);
    piece->next = *slot_of(content, piece->name);
    *slot_of(content, piece->name) = piece;
    return piece;
}

static bool is_prose(const struct field *field, struct ini_span key)
{
    while (field->key != NULL && !ini_span_is(key, field->key)) {
        field++;
    }
    return field->cosmetic && !field->required && !ini_span_is(key, "glyph");
}

static void index_section(struct content *content, const struct builtin_file *file,
                          const struct ini_section *section, const struct field *fields)
{
    struct piece *piece = add_piece(content, file, section);
    for (size_t i = 0; i < section->line_count; i++) {
        struct game_error error;
        struct ini_pair pair = {ini_span_of(""), ini_span_of("")};
        if (fields != NULL &&
            (!ini_split_pair(section->lines[i], &pair, &error) || is_prose(fields, pair.key))) {
            continue;
        }
        if (ini_span_is(pair.key, "glyph") &&
            content->by_glyph[(uint8_t)*pair.value.text] == NULL) {
            content->by_glyph[(uint8_t)*pair.value.text] = piece->name;
        }
        piece = section->name[0] == '\0' ? add_piece(content, file, section) : piece;
        buffer_format(&piece->lines, "%.*s\n", INI_SPAN(section->lines[i]));
    }
}

static void index_file(struct content *content, const struct game_rules *rules,
                       const struct builtin_file *file)
{
    struct game_error error;
    struct ini *ini = ini_parse(file->path, file->text, file->size, &error);
    fuzz_require_result(ini, "the content parses", &error);
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct game_section *kind = overlay_kind(rules->sections, ini->sections[i].kind);
        if (kind != NULL) {
            index_section(content, file, &ini->sections[i], kind->fields);
        }
    }
    ini_free(ini);
}

static struct content *content_of(const struct game_rules *rules)
{
    static struct content contents[FUZZ_GAME_COUNT];
    size_t game = 0;
    while (fuzz_games[game]->rules != rules) {
        game++;
    }
    const bool is_new = contents[game].count == 0;
    for (const struct builtin_file *file = builtin_files; is_new && file->text != NULL; file++) {
        if (builtin_is_content(file, rules)) {
            index_file(&contents[game], rules, file);
        }
    }
    return &contents[game];
}

/* Takes the next word that could be a name. A board's "troll2" is a troll. */
static bool take_name(const char **text, char name[NAME_SIZE])
{
    size_t length = 0;
    while (**text != '\0' && !islower((unsigned char)**text)) {
        ++*text;
    }
    for (; islower((unsigned char)**text) || **text == '_' ||
           (isdigit((unsigned char)**text) && !islower((unsigned char)(*text)[-1]));
         ++*text) {
        name[length] = **text;
        length += length + 1 < NAME_SIZE;
    }
    name[length] = '\0';
    return length > 0;
}

static void need_text(struct content *content, const char *text);

static void need(struct content *content, const char *name)
{
    for (struct piece *piece = *slot_of(content, name); piece != NULL; piece = piece->next) {
        if (!piece->is_needed && strcmp(piece->name, name) == 0) {
            piece->is_needed = true;
            need_text(content, buffer_text(&piece->lines));
        }
    }
}

/* A row of a grid names things by their glyphs too. A key names nothing. */
static void need_text(struct content *content, const char *text)
{
    char name[NAME_SIZE];
    for (const char *next = text; take_name(&next, name);) {
        if (next[0] != ' ' || next[1] != '=') {
            need(content, name);
        }
    }
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        const bool is_row =
            strchr("[;", *text) == NULL && (memchr(text, '=', length) == NULL || text[1] == ' ');
        for (size_t i = 0; is_row && i < length; i++) {
            if (content->by_glyph[(uint8_t)text[i]] != NULL) {
                need(content, content->by_glyph[(uint8_t)text[i]]);
            }
        }
        text += length + (text[length] != '\0');
    }
}

static bool names_only_needed(struct content *content, const struct buffer *line)
{
    char name[NAME_SIZE];
    for (const char *next = strchr(buffer_text(line), '=');
         next != NULL && take_name(&next, name);) {
        for (struct piece *piece = *slot_of(content, name); piece != NULL; piece = piece->next) {
            if (!piece->is_needed && strcmp(piece->name, name) == 0) {
                return false;
            }
        }
    }
    return true;
}

/* Appends what is needed of one file. */
static void write_excerpt(struct content *content, const struct piece **next, struct buffer *out)
{
    const struct builtin_file *file = (*next)->file;
    for (; (*next)->file == file; ++*next) {
        const struct piece *piece = *next;
        const bool is_line = piece->name[0] == '\0' && piece->lines.length > 0;
        if (piece->name[0] == '\0' ? !names_only_needed(content, &piece->lines)
                                   : !piece->is_needed) {
            continue;
        }
        const char *edition = out->length == 0 ? strstr(file->text, "[edition ") : NULL;
        buffer_add_bytes(out, edition == NULL ? "" : edition,
                         edition == NULL ? 0 : strcspn(edition, "\n") + 1);
        buffer_add(out, is_line ? "" : piece->header.bytes);
        buffer_add(out, buffer_text(&piece->lines));
    }
}

static size_t choose_pieces(struct content *content, const struct game_source *sources,
                            size_t count)
{
    size_t first_own = 0;
    struct buffer text = {0};
    for (size_t i = 0; i < content->count; i++) {
        content->pieces[i].is_needed = false;
    }
    buffer_add(&text, ESSENTIALS);
    for (size_t i = 0; i < count; i++) {
        if (sources[i].bytes == content->pieces[content->count - 1].file->text) {
            first_own = i + 1;
        } else if (first_own > 0) {
            buffer_add_char(&text, '\n');
            buffer_add_bytes(&text, sources[i].bytes, sources[i].size);
        }
    }
    need_text(content, text.bytes);
    buffer_free(&text);
    return first_own;
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,readability-identifier-naming) */
typedef struct level *parser(const struct game_rules *rules, const char *id,
                             const struct game_source *sources, size_t count,
                             struct game_error *error);
parser __real_level_parse, __wrap_level_parse;

static struct level *parse_over_excerpt(const struct game_rules *rules, const char *id,
                                        const struct game_source *sources, size_t count,
                                        struct game_error *error)
{
    static struct buffer texts[FILE_LIMIT];
    struct game_source files[FILE_LIMIT];
    struct content *content = content_of(rules);
    size_t file_count = 0;
    size_t own = choose_pieces(content, sources, count);
    for (const struct piece *next = content->pieces; next->file != NULL;) {
        const char *path = next->file->path;
        buffer_clear(&texts[file_count]);
        write_excerpt(content, &next, &texts[file_count]);
        files[file_count] = file_source(path, &texts[file_count]);
        file_count += texts[file_count].length > 0;
    }
    while (own < count) {
        files[file_count++] = sources[own++];
    }
    return __real_level_parse(rules, id, files, file_count, error);
}

struct level *__wrap_level_parse(const struct game_rules *rules, const char *id,
                                 const struct game_source *sources, size_t count,
                                 struct game_error *error)
{
    static struct level *kept[FILE_LIMIT];
    const struct game_source *own = &sources[count - 1];
    for (size_t i = 0; i < FILE_LIMIT && builtin_files[i].text != NULL; i++) {
        if (own->bytes == builtin_files[i].text) {
            kept[i] =
                kept[i] != NULL ? kept[i] : __real_level_parse(rules, id, sources, count, error);
            fuzz_require_result(kept[i], "a built-in level parses", error);
            return level_retain(kept[i]);
        }
    }
    const bool has_content = count > 1 && content_of(rules)->count > 0;
    return !has_content || fuzz_hash(own->bytes, own->size) % WHOLE_ODDS == 0
               ? __real_level_parse(rules, id, sources, count, error)
               : parse_over_excerpt(rules, id, sources, count, error);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,readability-identifier-naming) */
