#include "ui/play/play_private.h"

#include "game/memory.h"
#include "text/translate.h"

#include <stdlib.h>

static const struct game_refusal only_watching = {"replay", GAME_TEXT("This is a replay.")};

struct play *play_create(struct app *app, const struct game_screen *screen)
{
    struct play *play = memory_allocate(1, sizeof *play);
    play->app = app;
    play->screen = screen;
    play->rules = screen->words->rules;
    return play;
}

void play_destroy(struct play *play)
{
    play_close_view(play);
    slot_close(play->slot);
    replay_close(play->replay);
    level_release(play->usual.level);
    level_release(play->request.start.level);
    levels_list_free(&play->levels);
    timeline_free(&play->timeline);
    free(play->hero);
    free(play->tier);
    free(play);
}

void play_open_view(struct play *play)
{
    play_close_view(play);
    play->view = play->screen->create(play);
}

void play_close_view(struct play *play)
{
    timeline_finish(&play->timeline);
    if (play->view != NULL) {
        play->screen->destroy(play->view);
        play->view = NULL;
    }
}

struct session *play_session(const struct play *play)
{
    if (play->followed != NULL) {
        return play->followed;
    }
    return play->replay != NULL ? replay_session(play->replay) : slot_session(play->slot);
}

void *play_view(const struct play *play)
{
    return play->view;
}

struct stage *play_stage(const struct play *play)
{
    return &play->app->stage;
}

const struct timeline *play_timeline(const struct play *play)
{
    return &play->timeline;
}

bool play_is_replay(const struct play *play)
{
    return play->replay != NULL || play->followed != NULL;
}

bool play_record(const struct play *play, int64_t *record)
{
    return play->slot != NULL && slot_record_before(play->slot, record);
}

const struct profile *play_inheritance(const struct play *play)
{
    return play->slot != NULL ? slot_inheritance(play->slot)
                              : session_origin(play_session(play))->profile;
}

int64_t play_par(struct play *play)
{
    if (!play->has_par) {
        const struct session *session = play_session(play);
        play->par = level_par(session_level(session), session_origin(session)->seed);
        play->has_par = true;
    }
    return play->par;
}

uint32_t play_new_seed(struct play *play)
{
    /* Short enough to read out to a friend. */
    enum { SEED_LIMIT = 1000000 };
    return (uint32_t)random_below(&play->app->random, SEED_LIMIT);
}

void play_animate(struct play *play, const struct game_events *events)
{
    const struct stage *stage = play_stage(play);
    timeline_finish(&play->timeline);
    if (play->screen->animate != NULL && play->view != NULL) {
        play->screen->animate(play->view, events, &play->timeline);
    }
    timeline_start(&play->timeline, stage->now, stage->pace);
}

int64_t play_advance(struct play *play, int64_t now)
{
    timeline_advance(&play->timeline, now);
    const int64_t own =
        play->screen->advance != NULL ? play->screen->advance(play->view, now) : TIME_NEVER;
    /* Asked again, because the screen may just have played a command. */
    const int64_t frame = timeline_advance(&play->timeline, now);
    return own < frame ? own : frame;
}

const struct game_refusal *play_apply(struct play *play, const struct game_command *command)
{
    struct session *session = play_session(play);
    const struct game_refusal *refusal =
        play_is_replay(play) ? &only_watching : session_apply(session, command);
    if (refusal == NULL) {
        play_animate(play, session_events(session));
    }
    return refusal;
}

const struct game_refusal *play_undo(struct play *play)
{
    static const struct game_events no_events = {0};
    const struct game_refusal *refusal =
        play_is_replay(play) ? &only_watching : session_undo(play_session(play));
    if (refusal == NULL) {
        play_animate(play, &no_events);
    }
    return refusal;
}

void play_complain(struct play *play, const struct game_refusal *refusal)
{
    if (refusal != NULL) {
        stage_say(play_stage(play), tr(refusal->message));
    }
}

void play_leave(struct play *play)
{
    stage_unwind(play_stage(play), play->menu_depth);
    play->leaving = true;
}

bool play_checkpoint(struct play *play)
{
    if (!play->leaving || play_stage(play)->open.count > play->menu_depth) {
        slot_checkpoint(play->slot, stage_now(play_stage(play)));
        return false;
    }
    slot_leave(play->slot);
    play->leaving = false;
    play->menu_is_stale = true;
    return true;
}
