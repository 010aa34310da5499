/* What the settings are, and their file, which people also write by hand. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "game/format/document.h"
#include "game/rules.h"

/* Each is a choice from a list, kept as its place in that list. The first is the default. */
enum setting {
    SETTING_LANGUAGE,  /* 0 follows the environment; else 1 + an enum language */
    SETTING_THEME,     /* enum theme */
    SETTING_GLYPHS,    /* enum glyphs_setting */
    SETTING_ANIMATION, /* enum pace */
    SETTING_MOUSE,     /* enum mouse_setting */
    SETTING_LIGHTING,  /* enum lighting_setting */
    SETTING_COUNT,
};

enum glyphs_setting { SETTING_GLYPHS_AUTO, SETTING_GLYPHS_UNICODE, SETTING_GLYPHS_ASCII };
enum mouse_setting { SETTING_MOUSE_ON, SETTING_MOUSE_OFF };
enum lighting_setting { SETTING_LIGHTING_ON, SETTING_LIGHTING_OFF };

enum { SETTING_CHOICE_LIMIT = 4 };

/* All there is to a setting: for the file, the command line and the screen. */
struct setting_entry {
    const char *key;
    const char *label;
    const char *detail;
    const char *choices[SETTING_CHOICE_LIMIT + 1]; /* as they are typed, then NULL */
    const char *choice_labels[SETTING_CHOICE_LIMIT];
    bool is_extra; /* 1.0 refuses a key that it does not know, so this one is saved in another file
                    */
};

extern const struct setting_entry setting_table[SETTING_COUNT];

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

/* After settings_parse has failed, takes every line that is right. False if it is no such file. */
bool settings_salvage(const struct game_source *source, struct settings *settings);

/* Releases it and leaves `{0}`. */
void settings_free(struct settings *settings);

#endif
