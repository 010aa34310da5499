/* The sections of a level and their keys, and what those are read into before ids are looked up. */
#ifndef GAME_HEXED_CONTENT_SECTIONS_H
#define GAME_HEXED_CONTENT_SECTIONS_H

#include "game/hexed/content/content.h"

/* A span's `text` is NULL when its key was left out. */
struct draft {
    struct hexed_definition definition;
    int32_t role; /* a terrain's, or HEXED_NONE */
    struct ini_span name;
    struct ini_span description;
    struct ini_span hint;
    struct ini_span intent;
    struct ini_span curse;
    struct ini_span gift;
    struct ini_span feat;
    struct ini_span glyph;
    struct ini_span symbol;
    struct ini_span sprite;
    struct ini_span portrait;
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
    struct ini_span triggers[MOMENT_COUNT];
    struct ini_span curse_triggers[MOMENT_COUNT];
    struct ini_span stock;
    struct ini_span enemy_triggers[MOMENT_COUNT];
    struct ini_span later_actions[HEXED_PHASE_LIMIT - 1];
    struct ini_span remarks[OUTCOME_COUNT];
    struct ini_span gauge;
    struct ini_span story;
    struct ini_span shifted;
    struct ini_span improvements;
    struct ini_span weapon_id;
    struct ini_span ability;
    struct ini_span with;
    struct ini_span holds;
    struct ini_span light_colour;
};

struct tuning_draft {
    struct hexed_tuning tuning;
    struct label label;
    struct ini_span ending;
    struct ini_span weapon;
    struct ini_span stalker;
    struct ini_span trail;
    struct ini_span pack;
    struct ini_span hero;
    struct ini_span corpse;
    struct ini_span event_objects;
};

/* Every section of a level: [hexed], then one for each enum hexed_kind, then the floors'. */
extern const struct game_section hexed_sections[];

extern const struct tuning_draft hexed_tuning_defaults;

/* A draft of this kind with every key left out. Stored levels rely on these values. */
struct draft hexed_draft_defaults(enum hexed_kind kind);

#endif
