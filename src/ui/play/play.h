/* What a game's screen may ask of the program around it. One lives as long as its game is open. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "game/session.h"
#include "ui/stage.h"

struct play;

/* The game in play; NULL in its menu. Change it only through the functions here. */
struct session *play_session(const struct play *play);

/* What the screen's `create` returned; NULL in the menu. */
void *play_view(const struct play *play);

/* For dialogs and overlays, key labels, the time and the pace. */
struct stage *play_stage(const struct play *play);

/* The tweens of the last command. Any key or click finishes them; game over waits for them. */
const struct timeline *play_timeline(const struct play *play);

/* Whether this is a replay or another's game, which refuses every command. */
bool play_is_replay(const struct play *play);

/* Whether the level has a record, and what it was when this game began. */
bool play_record(const struct play *play, int64_t *record);

/* The level's par on this seed, or 0. Worked out once. */
int64_t play_par(struct play *play);

/* Plays a command, animates it, and sees to saving and game over. NULL when it was accepted. */
const struct game_refusal *play_apply(struct play *play, const struct game_command *command);

/* The same for session_undo. */
const struct game_refusal *play_undo(struct play *play);

/* Shows a refusal until the next key. Takes NULL, so: `play_complain(play, play_apply(...))`. */
void play_complain(struct play *play, const struct game_refusal *refusal);

/*
 * Has `read` look at a game that holds the inheritance, from the menu too: the one in play, else an
 * unfinished one of the default level, else a new one that is not kept. A daily game holds none.
 */
void play_consult(struct play *play, void (*read)(struct play *play, const struct session *game));

/* What earlier runs have left. Never NULL. */
const struct profile *play_inheritance(const struct play *play);

/* Reads a built-in or user level, for the caller to release. Shows any error and returns NULL. */
struct level *play_load_level(struct play *play, const char *id);

/* A fresh random seed. */
uint32_t play_new_seed(struct play *play);

/*
 * These replace the game, and its view once the current hook has returned. They ask first when
 * that would end an unfinished one, and show any error.
 */

/* Starts the same level again, read anew from its file. */
void play_restart(struct play *play);

/* The same on a new seed, as if it had been chosen in the menu. */
void play_start_next(struct play *play);

/* Goes on with the start that the screen's `prepare` held up. The ids are copied. */
void play_set_out(struct play *play, const char *hero, const char *tier);

/* Starts a built-in or user level. */
void play_start_level(struct play *play, const char *id);

/* Starts a level from its text, over the game's content. Records are kept under `id`. */
void play_start_text(struct play *play, const char *id, const char *text, uint32_t seed);

#endif
