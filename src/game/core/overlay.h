/* Several files read as one: each lies over those before it. */
#ifndef GAME_CORE_OVERLAY_H
#define GAME_CORE_OVERLAY_H

#include "game/rules.h"

/* `{0}` is empty and ready. */
struct overlay {
    struct ini ini; /* the result */
    struct ini_section *sections;
    size_t section_capacity;
    struct ini **files;
    size_t file_count;
    size_t file_capacity;
    struct ini_span **merged_lines;
    size_t merged_count;
    size_t merged_capacity;
};

/* Lays a file on top. Its sections must be of the kinds listed. */
bool overlay_add(struct overlay *overlay, const struct game_section *kinds,
                 const struct game_source *source, struct game_error *error);

void overlay_free(struct overlay *overlay);

/* The entry of `kinds` with this name, or NULL. */
const struct game_section *overlay_kind(const struct game_section *kinds, const char *kind);

#endif
