/* The host's scenes. Each function opens one on top of the stage. */
#ifndef HOST_SCENES_SCENES_H
#define HOST_SCENES_SCENES_H

#include "host/scenes/hall.h"

/* Asks a new key for a name or a link code, and gives way to the lobby. */
void scene_welcome(struct hall *hall);

/* The games, who is here and the news. */
void scene_lobby(struct hall *hall);

/* Everyone who is here, to choose whom to watch. */
void scene_guests(struct hall *hall);

/* All the news. */
void scene_news(struct hall *hall);

/* Another's game, as it is played. */
void scene_watch(struct hall *hall, const struct sighting *player);

/* The boards, at a game's usual one. */
void scene_boards(struct hall *hall, size_t game);

/* The same at one board of a level. */
void scene_board(struct hall *hall, struct level *level, const struct board_key *key);

/* The levels that players have published. */
void scene_shared(struct hall *hall, size_t game);

/* Asks whether to publish a level, and does. */
void scene_publish(struct hall *hall, const struct game_screen *screen, const char *text);

/* Asks first which of the player's own. */
void scene_publish_own(struct hall *hall, const struct game_screen *screen);

/* What can be done with the account. */
void scene_account(struct hall *hall);

/* Refuses watchers or allows them again, and says so. */
void account_toggle_watchers(struct hall *hall);

/* Takes on what a command or another visit has changed in the stored account. */
void account_catch_up(struct hall *hall, const struct player *stored);

#endif
