#include "text/hexed/vista.h"

#include "game/hexed.h"
#include "text/translate.h"

#include <string.h>

const struct hexed_vista hexed_vistas[] = {
    {"cellars", "The Cellars",
     GAME_TEXT("Casks line the vaults, and a red door stands open at the far end.")},
    {"garden", "The Garden",
     GAME_TEXT("A great tree blossoms under the hill, in a spring that never ends.")},
    {"crypt", "The Crypt", GAME_TEXT("A vast bell hangs over the graves, about to toll.")},
    {"mill", "The Drowned Mill",
     GAME_TEXT("The wheel still turns, though the water is up to the windows.")},
    {"clockworks", "The Clockworks",
     GAME_TEXT("Brass wheels grind above a furnace, behind the face of the clock.")},
    {"counting_house", "The Counting House",
     GAME_TEXT("Between heaps of gold, a balance weighs hours against coins.")},
    {"last_day", "The Last Day",
     GAME_TEXT("A woman waits at a window where the sun has never set.")},
    {"daylight", NULL, GAME_TEXT("You step out on the hill. The tower's clock stands still.")},
    {"tomorrow", NULL, GAME_TEXT("The stolen hours fly home, and a new sun rises on the town.")},
    {0},
};

const struct hexed_vista *hexed_vista_of_floor(const void *state)
{
    const struct hexed_view hero = hexed_view(state);
    for (const struct hexed_vista *vista = hexed_vistas; vista->picture != NULL; vista++) {
        if (hero.opens_region && vista->place != NULL &&
            strcmp(vista->place, hero.region_name) == 0) {
            return vista;
        }
    }
    return NULL;
}

const struct hexed_vista *hexed_vista_of_ending(const struct session *session)
{
    if (!session_status(session).won) {
        return NULL;
    }
    const struct hexed_entry *ending = hexed_summary(session_state(session)).ending_entry;
    for (const struct hexed_vista *vista = hexed_vistas; vista->picture != NULL; vista++) {
        if (ending != NULL && vista->place == NULL && strcmp(vista->picture, ending->id) == 0) {
            return vista;
        }
    }
    return NULL;
}

void hexed_vista_tell(const struct session *session, const struct game_event *event,
                      struct buffer *out)
{
    const struct hexed_vista *vista = NULL;
    if (event->type == HEXED_EVENT_DESCENDED) {
        vista = hexed_vista_of_floor(session_state(session));
    } else if (event->type == HEXED_EVENT_WON) {
        vista = hexed_vista_of_ending(session);
    }
    if (vista != NULL) {
        buffer_format(out, " %s", tr(vista->sentence));
    }
}
