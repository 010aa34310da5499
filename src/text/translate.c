#include "text/translate.h"

#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "text/catalog.h"
#include "text/locale.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CONTEXT_KEY_SIZE = 512 };

const char *const language_codes[LANGUAGE_COUNT] = {"en", "ru"};

static int32_t english_form(uint64_t count)
{
    return count != 1;
}

static int32_t russian_form(uint64_t count)
{
    const uint64_t last = count % 10;
    if (count % 100 / 10 == 1 || last == 0 || last > 4) {
        return 2;
    }
    return last != 1;
}

static const struct {
    const char *catalog;
    int32_t (*form)(uint64_t count);
} languages[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"", english_form},
    [LANGUAGE_RUSSIAN] = {catalog_ru, russian_form},
};

static enum language current;
static const char **keys; /* those of the current catalog, sorted */
static size_t key_count;
static size_t key_capacity;
static bool hides_folders;

/* The language that a name such as "ru_RU.UTF-8" starts with, or LANGUAGE_COUNT. */
static enum language language_named(const char *name)
{
    const size_t length = strcspn(name, "_-.@:");
    enum language language = 0;
    while (language < LANGUAGE_COUNT && (length != strlen(language_codes[language]) ||
                                         strncmp(name, language_codes[language], length) != 0)) {
        language++;
    }
    return language;
}

enum language language_from_environment(void)
{
    const char *locale = locale_name("LC_MESSAGES");
    /* As in gettext, the list in LANGUAGE comes first, unless there is no locale at all. */
    const bool is_plain =
        locale[0] == '\0' || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    enum language language = LANGUAGE_COUNT;
    for (const char *rest = is_plain ? NULL : getenv("LANGUAGE");
         rest != NULL && language == LANGUAGE_COUNT; rest = strchr(rest, ':')) {
        rest += rest[0] == ':';
        language = language_named(rest);
    }
    language = language == LANGUAGE_COUNT ? language_named(locale) : language;
    return language == LANGUAGE_COUNT || locale_is_eight_bit() ? LANGUAGE_ENGLISH : language;
}

static const char *next_string(const char *text)
{
    return text + strlen(text) + 1;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void language_set(enum language language)
{
    current = language;
    key_count = 0;
    for (const char *entry = languages[language].catalog; *entry != '\0'; entry++) {
        keys = memory_reserve(keys, &key_capacity, key_count + 1, sizeof *keys);
        keys[key_count++] = entry;
        while (*entry != '\0') {
            entry = next_string(entry);
        }
    }
    if (key_count > 0) {
        qsort(keys, key_count, sizeof *keys, compare_keys);
    }
}

enum language language_get(void)
{
    return current;
}

/* The given form of a key's translation, or the last one it has; NULL when there is none. */
static const char *look_up(const char *key, int32_t form)
{
    const char *const *found =
        key_count == 0 ? NULL : bsearch(&key, keys, key_count, sizeof *keys, compare_keys);
    if (found == NULL) {
        return NULL;
    }
    const char *text = next_string(*found);
    for (; form > 0 && *next_string(text) != '\0'; form--) {
        text = next_string(text);
    }
    return text;
}

const char *tr(const char *english)
{
    const char *text = look_up(english, 0);
    return text != NULL ? text : english;
}

const char *tr_as(const char *context, const char *english)
{
    if (key_count == 0) {
        return english;
    }
    char key[CONTEXT_KEY_SIZE];
    snprintf(key, sizeof key, "%s" CATALOG_CONTEXT_END "%s", context, english);
    const char *text = look_up(key, 0);
    return text != NULL ? text : tr(english);
}

const char *tr_plural(const char *one, const char *many, int64_t count)
{
    const uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    const char *text = look_up(one, languages[current].form(size));
    if (text != NULL) {
        return text;
    }
    return english_form(size) == 0 ? one : many;
}

void tr_hide_folders(void)
{
    hides_folders = true;
}

void tr_add_path(struct buffer *out, const char *path)
{
    const char *slash = hides_folders ? strrchr(path, '/') : NULL;
    ini_add_harmless(out, slash != NULL ? slash + 1 : path);
}

void tr_error(struct buffer *out, const struct game_error *error)
{
    tr_add_path(out, error->file);
    if (error->line > 0) {
        buffer_format(out, "%s%" PRId32 ":%" PRId32, error->file[0] == '\0' ? "" : ":", error->line,
                      error->column);
    }
    if (error->line > 0 || error->file[0] != '\0') {
        buffer_add(out, ": ");
    }
    char cause[GAME_ERROR_CAUSE_SIZE];
    game_error_reword(error, error->format == NULL ? "" : tr(error->format), cause);
    ini_add_harmless(out, cause);
}
