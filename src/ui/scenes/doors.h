/* The ways from the first screen into a game, as the player's own files have them. */
#ifndef UI_SCENES_DOORS_H
#define UI_SCENES_DOORS_H

#include "store/games/slot.h"
#include "ui/app_private.h"

enum door_kind { DOOR_MENU, DOOR_CONTINUE, DOOR_DAILY, DOOR_SECOND_DAILY, DOOR_KINDS };

struct door {
    bool exists;
    bool is_done;      /* a daily that has been played */
    uint32_t digit;    /* its key, or 0 */
    const char *label; /* GAME_TEXT */
    struct buffer note;
};

/* `{0}` is empty and ready. */
struct doors {
    struct door *items; /* DOOR_KINDS for each game, in the order of the app's screens */
    size_t count;
    size_t latest; /* the unfinished game that was played last, or else the first game's menu */
    bool has_played;
    /* May be NULL. Adds to a game's Continue what only its save can tell, through an idle slot. */
    void (*describe_save)(struct door *door, struct slot *slot, const struct game_words *words);
};

/* Reads them anew. It opens no save, which would hold up the first screen. */
void doors_read(struct doors *doors, struct app *app);

/* Releases them. */
void doors_free(struct doors *doors);

/* Goes through the one at this place. */
void doors_enter(struct app *app, size_t index);

#endif
