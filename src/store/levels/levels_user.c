/* The player's own levels. */
#include "store/levels/levels_private.h"

#include "game/utf8.h"
#include "store/disk/file.h"
#include "store/store_private.h"

#include <string.h>

enum { FIRST_ACCENTED = 0xC0, FIRST_SYMBOL = 0x2000, FIRST_KANA = 0x3040, FIRST_PRIVATE = 0xD800 };

static const char *own_path(const struct store *store, const struct game_rules *rules,
                            const char *name, struct buffer *path)
{
    if (store_path(store, STORE_LEVELS, rules->name, "/", path) == NULL) {
        return NULL;
    }
    buffer_format(path, "%s" LEVELS_SUFFIX, name);
    return path->bytes;
}

bool levels_find_user(const struct store *store, const struct game_rules *rules, const char *name,
                      struct buffer *path)
{
    return strchr(name, '/') == NULL && own_path(store, rules, name, path) != NULL &&
           (file_exists(path->bytes) ||
            file_exists(store_path(store, STORE_LEVELS, name, LEVELS_SUFFIX, path)));
}

/* Roughly, and whatever the locale. */
static bool is_letter_or_digit(uint32_t c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           (c >= FIRST_ACCENTED && c < FIRST_SYMBOL) || (c >= FIRST_KANA && c < FIRST_PRIVATE);
}

static const char *make_safe(const char *name, struct buffer *safe)
{
    bool is_after_gap = false;
    for (int32_t count = 0; count < LEVELS_NAME_LIMIT && *name != '\0'; count++) {
        const uint32_t c = utf8_next(&name);
        if (is_letter_or_digit(c)) {
            buffer_add(safe, is_after_gap && safe->length > 0 ? "-" : "");
            utf8_add(safe, c);
        }
        is_after_gap = !is_letter_or_digit(c);
    }
    return buffer_text(safe);
}

bool levels_is_taken(const struct store *store, const struct game_rules *rules, const char *name)
{
    struct buffer safe = {0};
    struct buffer path = {0};
    const bool is_taken = levels_find_user(store, rules, make_safe(name, &safe), &path);
    buffer_free(&path);
    buffer_free(&safe);
    return is_taken;
}

bool levels_place_user(const struct store *store, const struct game_rules *rules, const char *name,
                       struct buffer *safe_name, struct buffer *path, struct game_error *error)
{
    if (make_safe(name, safe_name)[0] == '\0') {
        return game_fail(error, (struct game_position){0},
                         "a level's name needs a letter or a digit");
    }
    return store_has_folder(store, STORE_LEVELS, error) &&
           own_path(store, rules, safe_name->bytes, path) != NULL;
}
