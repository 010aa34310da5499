/* What the store's own files share. */
#ifndef STORE_STORE_PRIVATE_H
#define STORE_STORE_PRIVATE_H

#include "store/games/observer.h"
#include "store/settings.h"

/* One edit of the settings file. */
struct settings_change {
    const char *kind; /* of the section; NULL removes every binding */
    const char *name;
    const char *key;
    char *value; /* NULL removes the key */
};

/* A file of settings, read when first asked for. */
struct settings_sheet {
    bool is_read;
    bool is_extra;
    bool is_changed; /* since the last attempt to save */
    struct settings_change *unsaved;
    size_t unsaved_count;
    size_t unsaved_capacity;
    bool is_unreadable;
    struct game_error problem;
    struct buffer path;
    struct settings stored;
};

enum sheet { SHEET_MAIN, SHEET_EXTRA, SHEET_COUNT };

struct store_settings {
    struct settings_sheet sheets[SHEET_COUNT];
    bool is_overridden[SETTING_COUNT];
    int32_t overrides[SETTING_COUNT];
};

struct store {
    char *directories[STORE_PLACE_COUNT];
    bool wants_files; /* so having no folder is worth a warning */
    bool is_failing;
    struct game_error failure; /* the last one */
    bool has_lost_moves;       /* a game was left while they could not be written */
    const char *headline;      /* of a warning that is yet to be taken, or NULL */
    struct game_error warning;
    struct store_settings settings;
    struct store_observer observer;
};

/* Replaces `path` with FOLDER/NAMESUFFIX and returns its text; NULL when there is no folder. */
const char *store_path(const struct store *store, enum store_place place, const char *name,
                       const char *suffix, struct buffer *path);

/* Leaves a warning to be taken. */
void store_warn(struct store *store, const char *headline, const struct game_error *error);

/* Notes how a round of writing went, for store_take_warning. Returns `succeeded`. */
bool store_report(struct store *store, bool succeeded, const struct game_error *error);

/* Releases what the store holds of the settings. */
void settings_close(struct store_settings *own);

#endif
