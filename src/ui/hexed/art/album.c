#include "ui/hexed/art/album.h"

#include "store/levels/builtin.h"

#include <stdio.h>
#include <string.h>

enum { NEEDLE_SIZE = 96 };

static const char *const kind_names[HEXED_KIND_COUNT] = {
    [HEXED_KIND_ENEMY] = "enemy", [HEXED_KIND_ITEM] = "item",   [HEXED_KIND_OBJECT] = "object",
    [HEXED_KIND_HERO] = "hero",   [HEXED_KIND_RELIC] = "relic",
};

static const struct hexed_entry default_hero = {HEXED_KIND_HERO, "fencer", .sprite = "",
                                                .portrait = ""};

static struct ini_span file_named(const char *path)
{
    const struct builtin_file *file = builtin_find(path);
    return file != NULL ? (struct ini_span){file->text, file->size} : ini_span_of("");
}

/* What stands between `start` and the next `end`, or the file's. Empty if `start` is not in it. */
static struct ini_span between(struct ini_span text, const char *start, const char *end)
{
    const char *found = strstr(text.text, start);
    if (found == NULL || found >= text.text + text.length) {
        return ini_span_of("");
    }
    struct ini_span rest = ini_span_of(found + strlen(start));
    const char *stop = strstr(rest.text, end);
    rest.length = stop != NULL ? (size_t)(stop - rest.text) : rest.length;
    return rest;
}

/* A shipped id that clashes with one of a level's has gained underscores. */
static int shipped_length(const char *id)
{
    size_t length = strlen(id);
    while (length > 0 && id[length - 1] == '_') {
        length--;
    }
    return (int)length;
}

/* The parser has passed a level's art, and the tests the shipped. */
static struct pixels pixels_of(struct ini_span text)
{
    struct pixels pixels;
    struct game_error ignored;
    pixels_read(text, PIXELS_PORTRAIT_SIDE, &pixels, &ignored);
    return pixels;
}

struct pixels album_sprite(const struct hexed_entry *entry)
{
    entry = entry != NULL ? entry : &default_hero;
    if (entry->sprite[0] != '\0' || kind_names[entry->kind] == NULL) {
        return pixels_of(ini_span_of(entry->sprite));
    }
    char header[NEEDLE_SIZE];
    char key[NEEDLE_SIZE];
    snprintf(header, sizeof header, "\n[%s]", kind_names[entry->kind]);
    snprintf(key, sizeof key, "\n%.*s = ", shipped_length(entry->id), entry->id);
    const struct ini_span file = file_named("levels/hexed/art/sprites.txt");
    return pixels_of(between(between(file, header, "\n["), key, "\n"));
}

struct pixels album_portrait(const struct hexed_entry *entry)
{
    entry = entry != NULL ? entry : &default_hero;
    /* A level that redraws the sprite has no use for the shipped face. */
    if (entry->portrait[0] != '\0' || entry->sprite[0] != '\0' || kind_names[entry->kind] == NULL) {
        return pixels_of(ini_span_of(entry->portrait));
    }
    char header[NEEDLE_SIZE];
    snprintf(header, sizeof header, "\n[%s %.*s]", kind_names[entry->kind],
             shipped_length(entry->id), entry->id);
    return pixels_of(between(file_named("levels/hexed/art/portraits.txt"), header, "\n["));
}

struct ini_span album_picture(const char *name)
{
    char header[NEEDLE_SIZE];
    snprintf(header, sizeof header, "\n[picture %s]", name);
    return between(file_named("levels/hexed/art/pictures.txt"), header, "\n[");
}
