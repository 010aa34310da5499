/*
 * Several files read as one: each lies over those before it.
 *
 * Shipped content grows, and a level must not suffer for it. So sections have editions: those after
 * `[edition N]` in a file have edition N, and the rest edition 1. A section changes one of its own
 * or an earlier edition key by key. One of a later edition, which its author cannot have known, is
 * renamed out of its way instead, in every place that names it. What an edition later than the top
 * file's changes in an earlier section is ignored. The result is plain sections, so a save that
 * embeds them needs none of this.
 */
#ifndef GAME_CORE_OVERLAY_H
#define GAME_CORE_OVERLAY_H

#include "game/rules.h"

/* `{0}` is empty and ready. */
struct overlay {
    struct ini ini; /* the result */
    const struct game_section *kinds;
    struct ini_section *sections;
    int32_t *editions;      /* of each section */
    int32_t edition;        /* at the line being read */
    int32_t top_edition;    /* the last one that the top file names */
    int32_t base_edition;   /* the first one that the file under it names, or 0 */
    int32_t latest_edition; /* of any section so far */
    uint8_t *names;         /* while laying: set at the hash of each name in the files so far */
    struct ini **files;     /* only the top one keeps its sections */
    size_t file_count;
    void **made; /* the names and lines that are in no file */
    size_t made_count;
    size_t made_capacity;
};

/*
 * Reads the files, whose sections must be of the kinds listed. Sections of later editions than the
 * top file's come last in the result, so they are the ones to meet a limit. A kind that has the key
 * `edition` is told through it when a section below the top file is not of the first. One that has
 * the key `dealt` is told no when a section is later than the top file.
 */
bool overlay_read(struct overlay *overlay, const struct game_section *kinds,
                  const struct game_source *sources, size_t count, struct game_error *error);

/* The same for one file that is parsed already, and which it then owns. */
bool overlay_take(struct overlay *overlay, const struct game_section *kinds, struct ini *file,
                  struct game_error *error);

/* If an error lies in a section of a later edition than the top file's, leaves that one out. */
bool overlay_give_way(struct overlay *overlay, const struct game_error *error);

void overlay_free(struct overlay *overlay);

/* Whether the first of `kinds` has the key `base`. */
bool overlay_takes_base(const struct game_section *kinds);

/*
 * The level that a file starts from by that key; else empty.
 * Whoever gathers the files puts that level's right under it. It goes on in that level's edition,
 * unless it names an earlier one that the level has.
 */
struct ini_span overlay_base(const struct game_section *kinds, const struct ini *file);

struct named_editions {
    int32_t first;
    int32_t last;
};

/* Of a file's `[edition N]` lines. Both are 0 when it has none. */
struct named_editions overlay_editions(const struct ini *file);

/* The entry of `kinds` with this name, or NULL. */
const struct game_section *overlay_kind(const struct game_section *kinds, const char *kind);

#endif
