/* The report of `troika scores` for programs. */
#ifndef CLI_COMMANDS_SCORES_H
#define CLI_COMMANDS_SCORES_H

#include "store/games/records.h"

/* Writes one game's records as an object. */
void scores_describe(const struct store *store, const struct game_rules *rules,
                     const struct records *records, struct json *json, const char *key);

#endif
