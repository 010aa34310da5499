/* The entries of a game's three menus: its own, the pause menu and the game over dialog. */
#ifndef UI_SCENES_ENTRIES_H
#define UI_SCENES_ENTRIES_H

#include "ui/play/play_private.h"
#include "ui/widgets/menu.h"

enum entry {
    ENTRY_CONTINUE,
    ENTRY_START,
    ENTRY_DEFAULT, /* the default level, whatever the command line named */
    ENTRY_RESUME,
    ENTRY_RESTART,
    ENTRY_UNDO,
    ENTRY_LEVEL, /* `index` is its place among the play's levels */
    ENTRY_GROUP, /* `index` is that of a level in it */
    ENTRY_USER_LEVELS,
    ENTRY_DAILY,
    ENTRY_SECOND_DAILY,
    ENTRY_SEED,
    ENTRY_EDITOR,
    ENTRY_OWN,          /* `index` is its place in the screen's entries */
    ENTRY_OWN_IN_PAUSE, /* the same, after closing the pause menu */
    ENTRY_REPLAY,
    ENTRY_CHALLENGE,
    ENTRY_SCORES,
    ENTRY_BOARD, /* these two need the hooks */
    ENTRY_HOOKED,
    ENTRY_SETTINGS,
    ENTRY_HELP,
    ENTRY_MENU,
    ENTRY_LAUNCHER,
    ENTRY_EXIT,
};

/* Adds the levels beside the default one, their groups, the player's own, and the daily game. */
void entries_add_levels(struct play *play, struct menu *menu);

/* Adds the game's own entries for one of IN_MENU, IN_PAUSE and IN_GAME_OVER. */
void entries_add_own(struct play *play, struct menu *menu, uint32_t place);

/* Adds the editor, if the game has one. */
void entries_add_editor(const struct play *play, struct menu *menu);

/* Adds the scores, the settings and the help. */
void entries_add_shared(struct menu *menu, bool with_scores);

/* Hands an intent to such a menu, and does what a picked entry says. False when it is unused. */
bool entries_input(struct play *play, struct menu *menu, const struct intent *intent);

/* Whether a level is in the list that scene_levels shows for `group`. */
bool entries_group_holds(const struct play *play, const char *group,
                         const struct level_entry *level);

/* What that list is called. */
const char *entries_group_name(const char *group);

#endif
