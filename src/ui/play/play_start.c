/* The ways to ask for a game. Each leaves a request for play_serve. */
#include "ui/play/play_private.h"

#include "game/core/challenge.h"
#include "game/memory.h"
#include "text/translate.h"
#include "ui/widgets/dialogs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void request(struct play *play, struct play_start start)
{
    if (play->slot == NULL) {
        level_release(start.level);
        return;
    }
    level_release(play->request.start.level);
    play->request = (struct play_request){.ready = true, .start = start};
}

/* Takes a level that was just read, or shows why there is none. */
static void request_level(struct play *play, struct play_start start,
                          const struct game_error *error)
{
    if (start.level == NULL) {
        dialog_error(play_stage(play), tr("The level has a mistake"), error);
        return;
    }
    if (!start.has_seed) {
        start.seed = play->usual.has_seed ? play->usual.seed
                                          : challenge_seed(start.level, play_new_seed(play));
    }
    request(play, start);
}

void play_continue(struct play *play)
{
    request(play, (struct play_start){0});
}

void play_start_level(struct play *play, const char *id)
{
    struct game_error error;
    struct level *level = levels_load(play->app->store, play->rules, id, &error);
    request_level(play, (struct play_start){level}, &error);
    play->request.prepares = true;
}

struct level *play_load_level(struct play *play, const char *id)
{
    struct game_error error;
    struct level *level = levels_load(play->app->store, play->rules, id, &error);
    if (level == NULL) {
        dialog_error(play_stage(play), tr("The level has a mistake"), &error);
    }
    return level;
}

void play_set_out(struct play *play, const char *hero, const char *tier)
{
    free(play->hero);
    free(play->tier);
    play->hero = memory_copy_text(hero);
    play->tier = memory_copy_text(tier);
    slot_choose(play->slot, (struct game_outset){play->hero, play->tier});
    play->request.prepares = false;
    play->request.ready = true;
}

void play_start_text(struct play *play, const char *id, const char *text, uint32_t seed)
{
    struct game_error error;
    struct level *level = levels_from_text(play->rules, id, text, &error);
    request_level(play, (struct play_start){level, true, seed}, &error);
}

void play_start_daily(struct play *play, const char *id, int32_t date)
{
    enum slot_state state = SLOT_EMPTY;
    const struct session *unfinished = play_unfinished(play, &state);
    id = id == NULL ? play->rules->daily_level : id;
    if (unfinished != NULL && session_origin(unfinished)->daily == date &&
        strcmp(level_id(session_level(unfinished)), id) == 0) {
        play_continue(play);
        return;
    }
    struct game_error error;
    struct level *given = play->usual.level;
    struct level *level = given != NULL && strcmp(level_id(given), id) == 0
                              ? levels_reload(play->app->store, given, &error)
                              : levels_load(play->app->store, play->rules, id, &error);
    request_level(play, (struct play_start){level, .daily = date}, &error);
}

void play_start_usual(struct play *play)
{
    struct game_error error;
    if (play->usual.daily != 0 && play->usual.level == NULL) {
        play_start_daily(play, NULL, play->usual.daily);
    } else if (play->usual.level == NULL) {
        play_start_level(play, NULL);
    } else {
        /* What main has just read need not be read again, and a pipe could not be. */
        struct level *level = play->app->frames_shown == 0
                                  ? level_retain(play->usual.level)
                                  : levels_reload(play->app->store, play->usual.level, &error);
        request_level(play, (struct play_start){level, .daily = play->usual.daily}, &error);
    }
}

static bool is_unfinished_as_asked(struct play *play)
{
    enum slot_state state = SLOT_EMPTY;
    const struct session *unfinished = play_unfinished(play, &state);
    const struct play_start *usual = &play->usual;
    return unfinished != NULL && !play_has_given_choice(play) &&
           strcmp(level_id(session_level(unfinished)), level_id(usual->level)) == 0 &&
           level_fingerprint(session_level(unfinished)) == level_fingerprint(usual->level) &&
           (!usual->has_seed || usual->seed == session_origin(unfinished)->seed);
}

static void request_given_level(struct play *play)
{
    if (is_unfinished_as_asked(play)) {
        play_continue(play);
    } else {
        play_start_usual(play);
        play->request.prepares = true;
    }
}

void play_start_as_asked(struct play *play, enum app_opening opening)
{
    const struct play_start *usual = &play->usual;
    const bool names_game = usual->level != NULL || usual->has_seed;
    const bool at_once = play->screen->deals_at_once;
    if (opening == APP_LEVEL) {
        request_given_level(play);
    } else if (opening == APP_NEW || (opening != APP_CONTINUE && at_once && names_game)) {
        play_start_usual(play);
        play->request.confirmed = opening == APP_NEW;
    } else if (opening != APP_CONTINUE && usual->daily != 0) {
        play_start_daily(play, usual->level == NULL ? NULL : level_id(usual->level), usual->daily);
    } else if (opening == APP_CONTINUE || at_once) {
        play_continue(play);
    }
}

static bool is_mode(struct play *play, const char *id, int32_t daily)
{
    const struct level_list *levels = play_levels(play);
    for (size_t index = 0; daily == 0 && index < levels->count; index++) {
        const struct level_entry *level = &levels->entries[index];
        if (strcmp(level->id, id) == 0) {
            return !level->is_user && !level->info.has_goal;
        }
    }
    return false;
}

/* The save and the history already tell what was chosen last, so nothing more is stored. */
static const char *find_mode(struct play *play)
{
    if (!play->screen->remembers_mode || play->usual.level != NULL || play->usual.daily != 0) {
        return play->rules->default_level;
    }
    enum slot_state state = SLOT_EMPTY;
    const struct session *unfinished = play_unfinished(play, &state);
    if (unfinished != NULL &&
        is_mode(play, level_id(session_level(unfinished)), session_origin(unfinished)->daily)) {
        return level_id(session_level(unfinished));
    }
    const struct records *records = slot_records(play->slot);
    for (size_t index = records->history_count; index-- > 0;) {
        if (is_mode(play, records->history[index].level, records->history[index].daily)) {
            return records->history[index].level;
        }
    }
    return play->rules->default_level;
}

void play_recall_mode(struct play *play)
{
    snprintf(play->mode, sizeof play->mode, "%s", find_mode(play));
}

void play_start_mode(struct play *play)
{
    if (strcmp(play->mode, play->rules->default_level) == 0) {
        play_start_usual(play);
        play->request.prepares = true;
    } else {
        play_start_level(play, play->mode);
    }
}

void play_start_next(struct play *play)
{
    struct game_error error;
    struct level *level =
        levels_reload(play->app->store, session_level(play_session(play)), &error);
    request_level(play, (struct play_start){level}, &error);
    play->request.prepares = true;
}

void play_restart(struct play *play)
{
    const struct session *session = play_session(play);
    const struct game_level_info *info = level_info(session_level(session));
    const bool is_puzzle = info->rewinds && info->has_goal;
    const bool is_challenge = challenge_of(session_level(session)).seed != CHALLENGE_NONE;
    struct slot_start start;
    struct game_error error;
    slot_start_again(play->app->store, session, is_puzzle || is_challenge, &start, &error);
    request_level(play, (struct play_start){start.level, true, start.seed, start.daily}, &error);
}

const struct session *play_unfinished(struct play *play, enum slot_state *state)
{
    const struct session *session = slot_session(play->slot);
    if (session != NULL) {
        *state = session_status(session).over ? SLOT_EMPTY : SLOT_UNFINISHED;
        return *state == SLOT_UNFINISHED ? session : NULL;
    }
    struct game_error error;
    *state = slot_inspect(play->slot, &error);
    return slot_waiting(play->slot);
}

void play_consult(struct play *play, void (*read)(struct play *play, const struct session *game))
{
    enum slot_state state = SLOT_EMPTY;
    const struct session *game = play_session(play);
    if (game == NULL) {
        game = play_unfinished(play, &state);
        const char *id = game != NULL ? level_id(session_level(game)) : "";
        game = strcmp(id, play->rules->default_level) == 0 ? game : NULL;
    }
    if (game != NULL && (session_origin(game)->daily == 0 || play->slot == NULL)) {
        read(play, game);
        return;
    }
    struct level *level = play_load_level(play, NULL);
    if (level == NULL) {
        return;
    }
    struct session *sample =
        session_create(level, &(struct session_start){.profile = slot_inheritance(play->slot)});
    read(play, sample);
    session_destroy(sample);
    level_release(level);
}
