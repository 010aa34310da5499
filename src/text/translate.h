/*
 * The one lookup for every string that a player reads. English is the key, so an untranslated
 * string is still shown. Mark a string in a table with GAME_TEXT and look it up where it is used.
 */
#ifndef TEXT_TRANSLATE_H
#define TEXT_TRANSLATE_H

#include "game/buffer.h"

enum language { LANGUAGE_ENGLISH, LANGUAGE_RUSSIAN, LANGUAGE_COUNT };

/* "en", "ru". */
extern const char *const language_codes[LANGUAGE_COUNT];

/*
 * The language that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, installed as a locale or not.
 * English where the locale could not show UTF-8.
 */
enum language language_from_environment(void);

/* Chooses the language of all lookups from now on. */
void language_set(enum language language);

/* The one that was chosen last. */
enum language language_get(void);

/* Also for names and descriptions from levels, which must never then be used as a format. */
const char *tr(const char *english) __attribute__((format_arg(1)));

/* For a word with several meanings or cases: the .po file's msgctxt. Falls back on tr(). */
const char *tr_as(const char *context, const char *english) __attribute__((format_arg(2)));

/* Marks a string in a table for tr_as. */
#define TEXT_AS(context, english) english

/* The form that goes with `count`. */
const char *tr_plural(const char *one, const char *many, int64_t count)
    __attribute__((format_arg(1), format_arg(2)));

/* Appends what printf would print and then a newline, which so stays out of translated formats. */
#define ADD_LINE(out, ...) (buffer_format(out, __VA_ARGS__), buffer_add_char(out, '\n'))

/* From now on files are named without their folders, which a stranger is not to learn. */
void tr_hide_folders(void);

/* Appends the name of a file, harmless. */
void tr_add_path(struct buffer *out, const char *path);

/* Appends `FILE:LINE:COLUMN: cause`, translated and harmless, with as much position as is known. */
void tr_error(struct buffer *out, const struct game_error *error);

#endif
