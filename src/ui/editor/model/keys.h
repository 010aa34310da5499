/* A work's keys, from the same tables of fields that read them. */
#ifndef UI_EDITOR_MODEL_KEYS_H
#define UI_EDITOR_MODEL_KEYS_H

#include "ui/editor/model/work.h"

struct level_key {
    const char *kind;   /* of its section */
    struct buffer name; /* of its section */
    const struct field *field;
    const void *defaults; /* as in its glossary */
    const char *meaning;  /* "" when no glossary has it */
};

/* `{0}` is empty and ready. */
struct level_keys {
    struct level_key *items;
    size_t count;
    size_t capacity;
};

/*
 * Lists the keys of the present sheet, of the main section, of the file's other sections, and last
 * of the one that defines the brush with this id, which may be "".
 */
void level_keys_list(const struct work *work, const char *brush_id, struct level_keys *keys);

/* Drops those that can do nothing in this file, such as a generator's, unless it has them. */
void level_keys_drop_idle(const struct work *work, struct level_keys *keys);

/* Releases the list and leaves it empty. */
void level_keys_free(struct level_keys *keys);

/* Finds `KEY`, `KIND.KEY` or `KIND.NAME.KEY`; the first of that name. NULL on an error. */
const struct level_key *level_keys_find(const struct level_keys *keys, const char *path,
                                        struct game_error *error);

/* Appends the longest of those three spellings that the key has. */
void level_key_add_path(const struct level_key *key, struct buffer *out);

/* Appends its value. False when the file leaves it out, and that is the one in force instead. */
bool level_key_add_value(const struct work *work, const struct level_key *key, struct buffer *out);

/* Appends what it can be, translated; nothing for free text. */
void level_key_add_range(const struct work *work, const struct level_key *key, struct buffer *out);

/* Appends the value that is a step up or down from the present one. False when it has no steps. */
bool level_key_add_next(const struct work *work, const struct level_key *key, int32_t step,
                        struct buffer *out);

/* Sets it, or with NULL removes it. A value outside the field's range is refused. */
bool level_key_set(struct work *work, const struct level_key *key, const char *value,
                   struct game_error *error);

#endif
