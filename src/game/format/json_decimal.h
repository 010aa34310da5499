/* Fractions, which only reports need. */
#ifndef GAME_FORMAT_JSON_DECIMAL_H
#define GAME_FORMAT_JSON_DECIMAL_H

#include "game/json.h"

/* A number to four decimals. */
void json_decimal(struct json *json, const char *key, double number);

#endif
