#include "store/store_private.h"

#include "game/memory.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const struct {
    const char *variable;
    const char *under_home;
    const char *folder; /* below ours */
} places[STORE_PLACE_COUNT] = {
    [STORE_CONFIG] = {"XDG_CONFIG_HOME", ".config", ""},
    [STORE_LEVELS] = {"XDG_DATA_HOME", ".local/share", "/levels"},
    [STORE_STATE] = {"XDG_STATE_HOME", ".local/state", ""},
};

static char *find_directory(const char *directory, enum store_place place)
{
    const char *base = getenv(places[place].variable);
    const char *home = getenv("HOME");
    struct buffer path = {0};
    if (directory != NULL) {
        buffer_add(&path, directory);
    } else if (base != NULL && base[0] == '/') { /* XDG has a relative path ignored */
        buffer_format(&path, "%s/troika", base);
    } else if (home != NULL && home[0] != '\0') {
        buffer_format(&path, "%s/%s/troika", home, places[place].under_home);
    } else {
        return NULL;
    }
    buffer_add(&path, places[place].folder);
    return path.bytes;
}

void store_move(struct store *store, const char *directory)
{
    store->wants_files = true;
    for (enum store_place place = 0; place < STORE_PLACE_COUNT; place++) {
        free(store->directories[place]);
        store->directories[place] = find_directory(directory, place);
    }
    settings_close(&store->settings);
    memset(store->settings.sheets, 0, sizeof store->settings.sheets);
}

struct store *store_open(const char *directory)
{
    struct store *store = store_open_nowhere();
    store_move(store, directory);
    return store;
}

struct store *store_open_nowhere(void)
{
    return memory_allocate(1, sizeof(struct store));
}

struct store *store_open_for_levels(void)
{
    struct store *store = store_open_nowhere();
    store->directories[STORE_LEVELS] = find_directory(NULL, STORE_LEVELS);
    return store;
}

void store_close(struct store *store)
{
    if (store == NULL) {
        return;
    }
    for (enum store_place place = 0; place < STORE_PLACE_COUNT; place++) {
        free(store->directories[place]);
    }
    settings_close(&store->settings);
    free(store);
}

const char *store_directory(const struct store *store, enum store_place place)
{
    return store->directories[place];
}

const char *store_path(const struct store *store, enum store_place place, const char *name,
                       const char *suffix, struct buffer *path)
{
    buffer_clear(path);
    if (store->directories[place] == NULL) {
        return NULL;
    }
    buffer_format(path, "%s/%s%s", store->directories[place], name, suffix);
    return path->bytes;
}

bool store_has_folder(const struct store *store, enum store_place place, struct game_error *error)
{
    if (store->directories[place] != NULL) {
        return true;
    }
    game_fail(error, (struct game_position){0},
              "there is nowhere to save: set HOME, or give --data-dir");
    error->fault = GAME_FAULT_SYSTEM;
    return false;
}

void store_warn(struct store *store, const char *headline, const struct game_error *error)
{
    store->headline = headline;
    store->warning = *error;
}

bool store_report(struct store *store, bool succeeded, const struct game_error *error)
{
    if (!succeeded && !store->is_failing && store->wants_files) {
        store_warn(store, GAME_TEXT("Warning: progress is not being saved."), error);
    }
    if (!succeeded) {
        store->failure = *error;
    }
    store->is_failing = !succeeded;
    return succeeded;
}

bool store_take_warning(struct store *store, struct buffer *text)
{
    if (store->headline == NULL) {
        return false;
    }
    buffer_format(text, "%s ", tr(store->headline));
    tr_error(text, &store->warning);
    store->headline = NULL;
    return true;
}

bool store_tell_loss(const struct store *store, struct buffer *text)
{
    if (store->has_lost_moves) {
        buffer_format(text, "%s ", tr("The last moves were not saved."));
        tr_error(text, &store->failure);
    }
    return store->has_lost_moves && access(store->directories[STORE_STATE], W_OK) == 0;
}

uint64_t store_entropy(void)
{
    static int64_t calls;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t hash = random_mix(0, now.tv_sec);
    hash = random_mix(hash, now.tv_nsec);
    hash = random_mix(hash, getpid());
    struct random random = random_stream(hash, (uint64_t)calls++);
    return random_next(&random);
}
