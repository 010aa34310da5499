#include "game/core/ink.h"

#include <string.h>

const char *const ink_names[INK_COUNT + 1] = {
    "grey", "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "white",
};

enum ink ink_named(const char *name)
{
    for (enum ink ink = 0; ink < INK_COUNT; ink++) {
        if (strcmp(name, ink_names[ink]) == 0) {
            return ink;
        }
    }
    return INK_GREY;
}
