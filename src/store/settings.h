/* The settings in force: the file's, under those of the command line. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/settings_file.h"
#include "store/store.h"

/* The value in force. */
int32_t settings_get(struct store *store, enum setting setting);

/* Changes a setting for good, once settings_save is called. It ends an override. */
void settings_set(struct store *store, enum setting setting, int32_t value);

/* Changes a setting for this run only, as a flag does. */
void settings_override(struct store *store, enum setting setting, int32_t value);

/* Whether a flag has done that. */
bool settings_is_overridden(const struct store *store, enum setting setting);

/* Makes the program speak the language in force. */
void settings_apply_language(struct store *store);

/* Whether to keep to ASCII. `needs_ascii` is what the terminal seems to need. */
bool settings_is_ascii(struct store *store, bool needs_ascii);

/* The main file as it was read, with this run's changes and without its overrides. */
const struct settings *settings_stored(struct store *store);

/*
 * Binds an action to the keys of these names; NULL gives it its defaults again. `game` is "" for a
 * shared action. It and `action` must outlive the store.
 */
void settings_bind(struct store *store, const char *game, const char *action, const char *keys);

/* Gives every action its defaults again. */
void settings_unbind_all(struct store *store);

/*
 * Makes the unsaved changes, and no others, in the file as it is now. So comments stay, and two
 * copies do not undo each other. A file that cannot be read is first set aside.
 */
void settings_save(struct store *store);

/* Why a file could not be read, or NULL. Defaults stand in for what it cannot give. */
const struct game_error *settings_problem(struct store *store);

/* Whether that file has a last good copy. */
bool settings_has_good_copy(struct store *store);

/* Sets that file aside, and takes its last good copy if there is one. */
void settings_repair(struct store *store);

#endif
