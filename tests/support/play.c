#include "support/play.h"

#include "game/core/overlay.h"
#include "game/stored.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 256 };

void play_read_file(const char *path, struct buffer *out)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("cannot read %s", path);
        return;
    }
    char block[4096];
    size_t size = 0;
    while ((size = fread(block, 1, sizeof block, file)) > 0) {
        buffer_add_bytes(out, block, size);
    }
    fclose(file);
}

void play_read_content(const struct game_rules *rules, struct play_content *content)
{
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "levels/%s/content/*.ini", rules->name);
    *content = (struct play_content){0};
    glob(pattern, 0, NULL, &content->paths);
    snprintf(pattern, sizeof pattern, "levels/%s/content/*/*.ini", rules->name);
    glob(pattern, GLOB_APPEND, NULL, &content->paths);
    content->count = content->paths.gl_pathc;
    assert_true(content->count < PLAY_SOURCE_LIMIT / 2);
    for (size_t i = 0; i < content->count; i++) {
        struct buffer *text = &content->texts[i];
        play_read_file(content->paths.gl_pathv[i], text);
        content->sources[i] =
            (struct game_source){content->paths.gl_pathv[i], text->bytes, text->length};
    }
}

void play_free_content(struct play_content *content)
{
    for (size_t i = 0; i < PLAY_SOURCE_LIMIT; i++) {
        buffer_free(&content->texts[i]);
    }
    globfree(&content->paths);
}

/* Appends the shipped level that a file starts from, if it names one. */
static void read_base(const struct game_rules *rules, const struct game_source *source,
                      struct buffer *out)
{
    struct game_error ignored;
    struct ini *ini = ini_parse(source->file, source->bytes, source->size, &ignored);
    const struct ini_span name =
        ini == NULL ? (struct ini_span){0} : overlay_base(rules->sections, ini);
    if (name.length > 0) {
        struct buffer path = {0};
        buffer_format(&path, "levels/%s/%.*s.ini", rules->name, INI_SPAN(name));
        play_read_file(path.bytes, out);
        buffer_free(&path);
    }
    ini_free(ini);
}

struct level *play_parse_over_content(const struct game_rules *rules, const char *id,
                                      const struct game_source *source, struct game_error *error)
{
    struct play_content content;
    play_read_content(rules, &content);
    struct buffer base = {0};
    read_base(rules, source, &base);
    if (base.length > 0) {
        content.sources[content.count++] =
            (struct game_source){"base.ini", base.bytes, base.length};
    }
    content.sources[content.count++] = *source;
    struct level *level = level_parse(rules, id, content.sources, content.count, error);
    play_free_content(&content);
    buffer_free(&base);
    return level;
}

static void *expect(void *result, const struct game_error *error)
{
    if (result == NULL) {
        fail_msg("%s:%d:%d: %s", error->file, error->line, error->column, error->cause);
    }
    return result;
}

struct level *play_try_level(const struct game_rules *rules, const char *text,
                             struct game_error *error)
{
    const struct game_source source = {"test.ini", text, strlen(text)};
    return play_parse_over_content(rules, "test", &source, error);
}

struct level *play_level(const struct game_rules *rules, const char *text)
{
    struct game_error error;
    return expect(play_try_level(rules, text, &error), &error);
}

struct level *play_shipped_level(const struct game_rules *rules, const char *id)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "levels/%s/%s.ini", rules->name, id);
    struct buffer text = {0};
    play_read_file(path, &text);
    struct game_error error;
    const struct game_source source = {path, text.bytes, text.length};
    struct level *level = play_parse_over_content(rules, id, &source, &error);
    buffer_free(&text);
    return expect(level, &error);
}

struct session *play_start(const struct game_rules *rules, const char *text, uint32_t seed)
{
    struct level *level = play_level(rules, text);
    struct session *session = session_create(level, &(struct session_start){.seed = seed});
    level_release(level);
    return session;
}

void play(struct session *session, const char *commands)
{
    struct ini_span rest = ini_span_of(commands);
    struct ini_span item;
    while (ini_next_item(&rest, &item)) {
        char line[COMMAND_TEXT_SIZE];
        snprintf(line, sizeof line, "%.*s", INI_SPAN(item));
        const struct game_refusal *refusal = session_apply_line(session, line);
        if (refusal != NULL) {
            fail_msg("'%s' of '%s' was refused: %s", line, commands, refusal->message);
        }
    }
}

void play_refused(struct session *session, const char *command, const char *code)
{
    const struct game_refusal *refusal = session_apply_line(session, command);
    assert_string_equal(refusal == NULL ? "(accepted)" : refusal->code, code);
}

const char *play_describe(struct session *session, struct buffer *out)
{
    buffer_clear(out);
    session_describe(session, &(struct json){.out = out}, NULL);
    return buffer_text(out);
}

static struct session *load_and_free(const struct game_rules *rules, struct buffer *save,
                                     struct game_error *error)
{
    const struct game_source source = {"test.save", save->bytes, save->length};
    struct session *loaded = session_load(rules, &source, error);
    buffer_free(save);
    return loaded;
}

struct session *play_reload(const struct session *session)
{
    struct buffer save = {0};
    session_save(session, &save);
    struct game_error error;
    return expect(load_and_free(session_rules(session), &save, &error), &error);
}

/* The last one, so that the state is found rather than the level, which comes before it. */
static const char *find_last(const char *text, const char *part)
{
    const char *last = NULL;
    for (const char *found = strstr(text, part); found != NULL; found = strstr(found + 1, part)) {
        last = found;
    }
    return last;
}

struct session *play_tampered(const struct session *session, const char *old, const char *new,
                              struct game_error *error)
{
    struct buffer save = {0};
    session_save(session, &save);
    *strstr(save.bytes, "\n[checksum]") = '\0';
    assert_contains(save.bytes, old);
    const char *found = find_last(save.bytes, old);

    struct buffer changed = {0};
    buffer_format(&changed, "%.*s%s%s", (int)(found - save.bytes), save.bytes, new,
                  found + strlen(old));
    stored_seal(&changed);
    buffer_free(&save);
    return load_and_free(session_rules(session), &changed, error);
}

/* The start of a word of a line, counted from 0. */
static const char *word_at(const char *line, size_t place)
{
    for (; place > 0; place--) {
        line = strchr(line, ' ') + 1;
    }
    return line;
}

struct session *play_tampered_cell(const struct session *session, const char *table,
                                   const char *column, const char *value, struct game_error *error)
{
    struct buffer save = {0};
    struct buffer old = {0};
    struct buffer new = {0};
    session_save(session, &save);
    buffer_format(&old, "[%s]\ncolumns = ", table);
    assert_contains(save.bytes, old.bytes);
    const char *start = strstr(save.bytes, old.bytes);
    const char *names = start + old.length;
    size_t place = 0;
    while (strcspn(word_at(names, place), " \n") != strlen(column) ||
           strncmp(word_at(names, place), column, strlen(column)) != 0) {
        place++;
    }
    const char *cell = word_at(strchr(names, '\n') + 1, place);
    buffer_clear(&old);
    buffer_add_bytes(&old, start, (size_t)(cell - start) + strcspn(cell, " \n"));
    buffer_format(&new, "%.*s%s", (int)(cell - start), start, value);
    struct session *tampered = play_tampered(session, old.bytes, new.bytes, error);
    buffer_free(&new);
    buffer_free(&old);
    buffer_free(&save);
    return tampered;
}
