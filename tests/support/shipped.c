#include "support/shipped.h"

#include "game/cards.h"
#include "game/hexed.h"
#include "game/units.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

const struct game_rules *const shipped_games[] = {&cards_rules, &hexed_rules, &units_rules, NULL};

size_t shipped_each_level(const struct game_rules *rules,
                          void (*visit)(const struct game_rules *rules, const char *id))
{
    char pattern[LEVEL_ID_SIZE];
    glob_t found = {0};
    snprintf(pattern, sizeof pattern, "levels/%s/*.ini", rules->name);
    glob(pattern, 0, NULL, &found);
    snprintf(pattern, sizeof pattern, "levels/%s/*/*.ini", rules->name);
    glob(pattern, GLOB_APPEND, NULL, &found);

    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *id = found.gl_pathv[i] + strlen("levels//") + strlen(rules->name);
        *strrchr(id, '.') = '\0';
        if (strstr(id, "content/") != id) {
            visit(rules, id);
            count++;
        }
    }
    globfree(&found);
    return count;
}
