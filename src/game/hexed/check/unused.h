/* Definitions that no run meets, and glyphs that mean something else. */
#ifndef GAME_HEXED_CHECK_UNUSED_H
#define GAME_HEXED_CHECK_UNUSED_H

#include "game/core/check/appraiser.h"
#include "game/hexed/content/content.h"

/* Warns of one that the designer's file defines or changes. */
void hexed_warn_of_definition(const struct subject *subject,
                              const struct hexed_definition *definition, struct findings *warnings);

#endif
