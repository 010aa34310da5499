/* What menus say about a level: four keys, which every game's main section has. */
#ifndef GAME_CORE_LABEL_H
#define GAME_CORE_LABEL_H

#include "game/rules.h"

enum { LABEL_ORDER_LIMIT = 9999 };

/* `{0}` is empty and ready. */
struct label {
    struct ini_span name;
    struct ini_span description;
    struct ini_span group;
    int32_t order;
    struct buffer strings; /* the three spans, each terminated */
};

/* The rows of a table of fields for `owner`, a struct that has a member `label`. */
/* clang-format off */
#define LABEL_FIELDS(owner) \
    {"name", FIELD(FIELD_SPAN, owner, label.name), .cosmetic = true}, \
    {"description", FIELD(FIELD_SPAN, owner, label.description), .cosmetic = true}, \
    {"group", FIELD(FIELD_SPAN, owner, label.group), .cosmetic = true}, \
    {"order", FIELD(FIELD_NUMBER, owner, label.order), 0, LABEL_ORDER_LIMIT, .cosmetic = true}
/* clang-format on */

/* Reads just these keys of a section, for a quick list of levels. It passes over mistakes. */
struct label label_skim(const struct ini_section *section);

/* Puts a label that has been read into `info`, whose strings then last until label_free. */
void label_publish(struct label *label, struct game_level_info *info);

/* Releases those strings. */
void label_free(struct label *label);

#endif
