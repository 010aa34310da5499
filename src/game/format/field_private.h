/* One field at a time, for the readers and writers of whole sections. */
#ifndef GAME_FORMAT_FIELD_PRIVATE_H
#define GAME_FORMAT_FIELD_PRIVATE_H

#include "game/field.h"

/* The field with this key. Otherwise NULL, and the error offers the nearest. */
const struct field *field_find(const struct field *fields, struct ini_span key,
                               struct game_error *error);

/* Reads a value into its member of `owner`. */
bool field_read(const struct field *field, struct ini_span value, void *owner,
                struct game_error *error);

/* Whether it would take a value. */
bool field_check(const struct field *field, struct ini_span value, struct game_error *error);

/* Replaces `value` with the spelling of its member of `owner`, and returns that. */
const char *field_spell(struct buffer *value, const struct field *field, const void *owner);

#endif
