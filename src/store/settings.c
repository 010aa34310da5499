/* The settings in force: the file's, under those of the command line. */
#include "store/store_private.h"

#include "store/disk/file.h"
#include "store/disk/lock.h"

static bool read_file(const char *path, struct settings *settings, struct game_error *error)
{
    struct buffer bytes = {0};
    bool ok = file_read(path, &bytes, error);
    const struct game_source source = file_source(path, &bytes);
    ok = ok && settings_parse(&source, settings, error);
    buffer_free(&bytes);
    return ok;
}

static struct store_settings *settings_of(struct store *store)
{
    struct store_settings *own = &store->settings;
    if (!own->is_read) {
        const char *path = store_path(store, STORE_CONFIG, "settings", ".ini", &own->path);
        settings_free(&own->stored);
        own->is_read = true;
        own->is_unreadable =
            path != NULL && file_exists(path) && !read_file(path, &own->stored, &own->problem);
    }
    return own;
}

const struct settings *settings_stored(struct store *store)
{
    return &settings_of(store)->stored;
}

int32_t settings_get(struct store *store, enum setting setting)
{
    return store->settings.is_overridden[setting] ? store->settings.overrides[setting]
                                                  : settings_stored(store)->values[setting];
}

void settings_set(struct store *store, enum setting setting, int32_t value)
{
    struct store_settings *own = settings_of(store);
    own->stored.values[setting] = value;
    own->is_overridden[setting] = false;
    own->is_changed = true;
}

void settings_override(struct store *store, enum setting setting, int32_t value)
{
    store->settings.is_overridden[setting] = true;
    store->settings.overrides[setting] = value;
}

const char *settings_keys(struct store *store, const char *game, const char *action)
{
    const struct binding *binding = settings_find_binding(settings_stored(store), game, action);
    return binding == NULL ? NULL : binding->keys;
}

void settings_bind(struct store *store, const char *game, const char *action, const char *keys)
{
    struct store_settings *own = settings_of(store);
    const bool is_bound = settings_keys(store, game, action) != NULL;
    /* Added before the old one goes, since `keys` may point into that. */
    if (keys != NULL) {
        settings_add_binding(&own->stored, game, action, keys);
    }
    if (is_bound) {
        settings_remove_binding(&own->stored, settings_find_binding(&own->stored, game, action));
    }
    own->is_changed = true;
}

void settings_unbind_all(struct store *store)
{
    struct store_settings *own = settings_of(store);
    while (own->stored.binding_count > 0) {
        settings_remove_binding(&own->stored, own->stored.bindings);
    }
    own->is_changed = true;
}

static bool is_readable(const char *path)
{
    struct game_error ignored;
    struct settings settings = {0};
    const bool ok = read_file(path, &settings, &ignored);
    settings_free(&settings);
    return ok;
}

/* The file is looked at anew: somebody may have been editing it since the start. */
static bool write_file(const struct store_settings *own, struct game_error *error)
{
    const char *path = own->path.bytes;
    if (file_exists(path) && !is_readable(path) && !file_set_aside(path, false, error)) {
        return false;
    }
    struct buffer text = {0};
    settings_write(&own->stored, &text);
    const bool ok = file_write(path, &text, true, error);
    buffer_free(&text);
    return ok;
}

void settings_save(struct store *store)
{
    struct store_settings *own = &store->settings;
    if (!own->is_changed) {
        return;
    }
    struct game_error error;
    struct lock lock = {0};
    const bool ok = store_has_folder(store, STORE_CONFIG, &error) &&
                    lock_folder(&lock, store_directory(store, STORE_CONFIG), &error) &&
                    write_file(own, &error);
    lock_release(&lock);
    own->is_changed = false;
    own->is_unreadable = own->is_unreadable && !ok;
    store_report(store, ok, &error);
}

const struct game_error *settings_problem(struct store *store)
{
    const struct store_settings *own = settings_of(store);
    return own->is_unreadable ? &own->problem : NULL;
}

bool settings_has_good_copy(struct store *store)
{
    struct buffer copy = {0};
    const bool has_copy = settings_problem(store) != NULL &&
                          is_readable(file_copy_path(store->settings.path.bytes, &copy));
    buffer_free(&copy);
    return has_copy;
}

void settings_repair(struct store *store)
{
    if (settings_problem(store) == NULL) {
        return;
    }
    struct game_error error;
    struct lock lock = {0};
    const bool ok =
        lock_folder(&lock, store_directory(store, STORE_CONFIG), &error) &&
        file_set_aside(store->settings.path.bytes, settings_has_good_copy(store), &error);
    lock_release(&lock);
    store->settings.is_read = false;
    store_report(store, ok, &error);
}
