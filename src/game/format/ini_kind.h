/* Picking a file's sections by their kind. */
#ifndef GAME_FORMAT_INI_KIND_H
#define GAME_FORMAT_INI_KIND_H

#include "game/ini.h"

#include <string.h>

/* A level has a thousand sections, and the first letter spares nearly every call of strcmp. */
static inline bool ini_is_kind(const struct ini_section *section, const char *kind)
{
    return section->kind[0] == kind[0] && strcmp(section->kind, kind) == 0;
}

#endif
