/* The part of the pair syntax that the line reader needs: `;` is no comment inside quotes. */
#ifndef GAME_FORMAT_INI_PAIR_H
#define GAME_FORMAT_INI_PAIR_H

#include "game/ini.h"

/* A line without its `;` comment, trimmed. */
struct ini_span ini_strip_comment(struct ini_span line);

#endif
