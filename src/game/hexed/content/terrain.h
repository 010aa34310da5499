/* What a terrain is for, and the glyph that stands for it where there is only ASCII. */
#ifndef GAME_HEXED_CONTENT_TERRAIN_H
#define GAME_HEXED_CONTENT_TERRAIN_H

#include "game/hexed/content/content.h"

extern const char *const hexed_role_names[];

/* By role: the glyph that implies it, and the character that maps and blocks write it with. */
extern const char hexed_role_glyphs[HEXED_TERRAIN_ROLE_COUNT];

/* Gives a terrain the role that it states or, for HEXED_NONE, the one that its glyph implies. */
void hexed_terrain_set_role(struct hexed_definition *terrain, int32_t stated);

/*
 * Makes sure that a glyph tells a program whether it can walk there: only a terrain that states a
 * role shares one, and only with its like. One that was shipped later gets another glyph instead.
 */
bool hexed_terrain_settle_glyphs(struct hexed_level *level, struct game_error *error);

/* Adds `walkable`, the glyphs that can be crossed unharmed, to an open object. */
void hexed_terrain_describe_walkable(const struct hexed_level *level, struct json *json);

#endif
