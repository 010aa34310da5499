/*
 * Writes JSON on one line. Every value takes a `key`: its name inside an object, NULL inside an
 * array and at the top. Start with `struct json json = {.out = &buffer}`.
 */
#ifndef GAME_JSON_H
#define GAME_JSON_H

#include "game/buffer.h"
#include "game/grid.h"

struct json {
    struct buffer *out;
    bool needs_comma;
};

/* Opens an object. */
void json_begin_object(struct json *json, const char *key);

/* Closes it. */
void json_end_object(struct json *json);

/* Opens an array. */
void json_begin_array(struct json *json, const char *key);

/* Closes it. */
void json_end_array(struct json *json);

/* A string, valid whatever bytes `text` holds; null when `text` is NULL. */
void json_text(struct json *json, const char *key, const char *text);

/* A whole number. */
void json_number(struct json *json, const char *key, int64_t number);

/* true or false. */
void json_bool(struct json *json, const char *key, bool value);

/* null. */
void json_null(struct json *json, const char *key);

/* The pair [x, y]. */
void json_point(struct json *json, const char *key, struct point point);

#endif
