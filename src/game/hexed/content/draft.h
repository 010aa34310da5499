/* A section of a level as it is written, before the names in it have been looked up. */
#ifndef GAME_HEXED_CONTENT_DRAFT_H
#define GAME_HEXED_CONTENT_DRAFT_H

#include "game/hexed/content/content.h"

/* A span's `text` is NULL when its key was left out. */
struct draft {
    struct hexed_definition definition;
    struct ini_span name;
    struct ini_span description;
    struct ini_span hint;
    struct ini_span intent;
    struct ini_span curse;
    struct ini_span gift;
    struct ini_span feat;
    struct ini_span glyph;
    struct ini_span symbol;
    struct ini_span lines[HEXED_LINE_LIMIT];
    struct ini_span effects;
    struct ini_span traits;
    struct ini_span curse_traits;
    struct ini_span actions;
    struct ini_span faded;
    struct ini_span trodden;
    struct ini_span broken;
    struct ini_span burnt;
    struct ini_span switched;
    struct ini_span on_hurt;
    struct ini_span on_death;
    struct ini_span stock;
};

struct tuning_draft {
    struct hexed_tuning tuning;
    int32_t order;
    struct ini_span name;
    struct ini_span description;
    struct ini_span group;
    struct ini_span ending;
    struct ini_span weapon;
    struct ini_span stalker;
    struct ini_span trail;
    struct ini_span pack;
};

/* Every section of a level: [hexed], then one for each enum hexed_kind, then the floors'. */
extern const struct game_section hexed_sections[];

/* Fills a definition, whose id and kind are set, from its section. Every id is indexed by now. */
bool draft_read(struct hexed_level *level, const struct ini_section *section,
                struct hexed_definition *definition, struct game_error *error);

/* Reads an id of one kind; HEXED_NONE when it is left out or `none`. */
bool draft_read_link(const struct hexed_level *level, struct ini_span id, enum hexed_kind kind,
                     int32_t *definition, struct game_error *error);

/* Reads a list of at most `*count` ids of one kind, and leaves their number there. */
bool draft_read_links(const struct hexed_level *level, struct ini_span list, enum hexed_kind kind,
                      int32_t *definitions, int32_t *count, struct game_error *error);

#endif
