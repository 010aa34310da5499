/* The player's settings. Each is a choice from a list, kept as its place in that list. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "game/rules.h"
#include "store/store.h"

enum setting {
    SETTING_LANGUAGE,  /* 0 follows the environment; else 1 + an enum language */
    SETTING_THEME,     /* dark, light, contrast, colourblind */
    SETTING_GLYPHS,    /* enum glyphs_setting */
    SETTING_ANIMATION, /* enum animation_setting */
    SETTING_MOUSE,     /* enum mouse_setting */
    SETTING_COUNT,
};

/* The first of each is the default. */
enum glyphs_setting { SETTING_GLYPHS_AUTO, SETTING_GLYPHS_UNICODE, SETTING_GLYPHS_ASCII };
enum animation_setting { SETTING_ANIMATION_FULL, SETTING_ANIMATION_SHORT, SETTING_ANIMATION_OFF };
enum mouse_setting { SETTING_MOUSE_ON, SETTING_MOUSE_OFF };

/* A setting's choices as the file and the command line spell them, then NULL. */
const char *const *settings_choices(enum setting setting);

/* The value in force. */
int32_t settings_get(struct store *store, enum setting setting);

/* Changes a setting for good, once settings_save is called. It ends an override. */
void settings_set(struct store *store, enum setting setting, int32_t value);

/* Changes a setting for this run only, as a flag does. */
void settings_override(struct store *store, enum setting setting, int32_t value);

/*
 * The names of the keys that the player has bound to an action, or NULL for its defaults. `game`
 * is "" for a shared action. Good until the next settings_bind.
 */
const char *settings_keys(struct store *store, const char *game, const char *action);

/* Binds an action; NULL `keys` gives it its defaults again. */
void settings_bind(struct store *store, const char *game, const char *action, const char *keys);

/* Gives every action its defaults again. */
void settings_unbind_all(struct store *store);

/* Writes the file if anything has changed, first setting aside one that could not be read. */
void settings_save(struct store *store);

/* Why the file could not be read, or NULL. Defaults are in force meanwhile. */
const struct game_error *settings_problem(struct store *store);

/* Whether that file has a last good copy. */
bool settings_has_good_copy(struct store *store);

/* Sets that file aside, and takes its last good copy if there is one. */
void settings_repair(struct store *store);

/* A binding as the file has it, for those who know the actions and the keys to check. */
struct binding {
    char *game;
    char *action;
    char *keys;
    struct game_position action_at; /* line 0 when it did not come from the file */
    struct game_position keys_at;
};

struct settings {
    int32_t values[SETTING_COUNT];
    struct binding *bindings;
    size_t binding_count;
    size_t binding_capacity;
};

/* The settings as they are stored, without overrides. */
const struct settings *settings_stored(struct store *store);

/* Reads a file into `{0}`, which stays so on an error. Positions borrow the source's name. */
bool settings_parse(const struct game_source *source, struct settings *settings,
                    struct game_error *error);

/* Writes that file into an empty buffer. */
void settings_write(const struct settings *settings, struct buffer *out);

/* Releases the bindings and leaves `{0}`. */
void settings_free(struct settings *settings);

#endif
