/* A file of settings, which people also write by hand. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "game/format/document.h"
#include "game/rules.h"
#include "store/settings_list.h"

enum { SETTING_CHOICE_LIMIT = 4 };

/* A row of SETTING_LIST, less its flag. */
struct setting_entry {
    const char *key;
    const char *label;
    const char *detail;
    const char *choices[SETTING_CHOICE_LIMIT + 1]; /* as they are typed, then NULL */
    const char *choice_labels[SETTING_CHOICE_LIMIT];
};

extern const struct setting_entry setting_table[SETTING_COUNT];

/* How many choices a setting has. */
int32_t setting_choice_count(enum setting setting);

/* A file. Its [keys] and [keys GAME] are read from `document` by those who know the actions. */
struct settings {
    int32_t values[SETTING_COUNT];
    struct document document;
};

/* The defaults, in a file that has only its header. */
struct settings settings_create(const char *file);

/* Reads a file. Leaves `{0}` on an error. */
bool settings_parse(const struct game_source *source, struct settings *settings,
                    struct game_error *error);

/* The same, but it passes over keys that it does not know: a later release's settings. */
bool settings_parse_extra(const struct game_source *source, struct settings *settings,
                          struct game_error *error);

/* After either has failed, takes every line that is right. False if it is no such file. */
bool settings_salvage(const struct game_source *source, struct settings *settings);

/* Releases it and leaves `{0}`. */
void settings_free(struct settings *settings);

#endif
