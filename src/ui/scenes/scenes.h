/* The shared scenes. Each function opens one on top of the stage. */
#ifndef UI_SCENES_SCENES_H
#define UI_SCENES_SCENES_H

#include "ui/play/broadcast.h"
#include "ui/play/play_private.h"

/* The choice of games, starting on `chosen`, or for NULL on the one that was played last. */
void scene_launcher(struct app *app, const struct game_screen *chosen);

/* Opens `options->game` at its menu, and asks for whatever game the options begin with. */
void scene_game_menu(struct app *app, const struct app_options *options);

/* The play's session, in a new view. */
void scene_playing(struct play *play);

/* The menu behind Esc. */
void scene_pause(struct play *play);

/* How the game ended. `*reopen` is set when it closes only to pass a key on to the game. */
void scene_game_over(struct play *play, bool *reopen);

/* The levels of a group; "" stands for those without one, and NULL for the player's own. */
void scene_levels(struct play *play, const char *group);

/* Asks for the seed of the next game. */
void scene_seed(struct play *play);

/* Shows a level's code. */
void scene_code(struct app *app, struct level *level);

/* Shows the code of the game in play, with its seed and, once it is over, its score. */
void scene_challenge(struct play *play);

/* Plays a code, or says what is wrong with it. No game may be open. */
void scene_open_code(struct app *app, const char *code);

/* Asks for the code first. */
void scene_ask_code(struct app *app);

/* How to play and which keys are bound: of the open game, else of the launcher. */
void scene_help(struct app *app);

/* The same on another subject, with the keys that are in force. The texts are translated. */
void scene_help_on(struct app *app, const char *title, const char *text, const char *mouse);

/* The settings, with those of the open game. */
void scene_settings(struct app *app);

/* The keys, to rebind. */
void scene_keys(struct app *app);

/* Records, history and a chart, starting with this game's. */
void scene_scores(struct app *app, const struct game_screen *screen);

/* The choice of a bot to watch, for a game that has some. */
void scene_bots(struct play *play);

/* A bot's game in the replay viewer. */
void scene_broadcast(struct app *app, const struct game_screen *screen, struct broadcast *broadcast,
                     bool closes_it);

/* Plays a replay, and closes it afterwards. */
void scene_replay(struct app *app, const struct game_screen *screen, struct replay *replay);

/* The same for the bytes of one, under a translated title, or else an error. */
void scene_replay_source(struct app *app, const struct game_screen *screen,
                         const struct game_source *source, const char *title);

#endif
