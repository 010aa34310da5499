#include "host/data/intake/courier.h"

#include "game/core/referee.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "host/data/boards/report.h"
#include "host/data/boards/shared.h"
#include "host/data/intake/errands.h"
#include "host/data/intake/open_runs.h"
#include "host/data/intake/outbox.h"
#include "store/levels/released.h"

#include <stdlib.h>
#include <time.h>

/* The keeper's thread reads it too, so only `is_game_noted` ever changes. */
struct courier {
    char *directory;
    struct buffer folder;
    int64_t player;
    bool is_open;
    struct store *store;
    struct presence *presence;
    struct errands *errands;
    bool is_game_noted;
};

static void took_up(void *context, const struct session *session)
{
    struct courier *courier = context;
    courier->is_game_noted = false;
    presence_play(courier->presence, session);
}

static bool note_game(struct courier *courier, const struct session *session)
{
    const int64_t shared = shared_number(level_id(session_level(session)));
    if (shared != 0) {
        errands_note(courier->errands, &(struct errand_note){.shared = shared});
    }
    return !courier->is_open || open_runs_add(courier->folder.bytes, session_rules(session),
                                              session_origin(session)->run);
}

static void note_bosses(struct courier *courier, const struct session *session)
{
    const struct game_rules *rules = session_rules(session);
    const struct game_events *events = session_events(session);
    for (size_t i = 0; rules->referee != NULL && i < events->count; i++) {
        const char *boss = rules->referee->beaten_boss(session_state(session), &events->items[i]);
        if (boss != NULL && !session_status(session).assisted &&
            released_has(session_level(session))) {
            struct errand_note note = {session_origin(session)->run,
                                       .news = {NEWS_BOSS, time(NULL)}};
            utf8_copy(note.news.game, sizeof note.news.game, rules->name);
            utf8_copy(note.news.subject, sizeof note.news.subject, boss);
            errands_note(courier->errands, &note);
        }
    }
}

static void moved(void *context, const struct session *session)
{
    struct courier *courier = context;
    courier->is_game_noted = courier->is_game_noted || note_game(courier, session);
    /* The name of a daily's boss would be a hint to those who have yet to play it. */
    if (!courier->is_open && session_origin(session)->daily == 0) {
        note_bosses(courier, session);
    }
    presence_play(courier->presence, session);
}

static bool credited(void *context, const struct credit *credit, struct game_error *error)
{
    const struct courier *courier = context;
    const uint64_t run = credit->result->run;
    struct report report = report_make(courier->player, credit,
                                       open_runs_hold(courier->folder.bytes, credit->rules, run));
    const bool ok =
        report.verdict == PLACING_NO_BOARD || outbox_post(courier->directory, &report, error);
    if (ok && credit->ended != NULL) {
        errands_place(courier->errands, run, report.moves_mark);
    } else if (ok) {
        errands_deliver(courier->errands);
    }
    report_free(&report);
    return ok;
}

struct courier *courier_open(const char *directory, int64_t player, struct store *store,
                             struct presence *presence, bool is_open)
{
    struct courier *courier = memory_allocate(1, sizeof *courier);
    courier->directory = memory_copy_text(directory);
    player_folder(directory, player, &courier->folder);
    courier->player = player;
    courier->is_open = is_open;
    courier->store = store;
    courier->presence = presence;
    courier->errands = errands_start(directory, player);
    /* Only shipped levels bequeath: one that anybody can write could hand out a fortune. */
    store_observe(store, (struct store_observer){courier, took_up, moved, credited, released_has});
    return courier;
}

void courier_close(struct courier *courier)
{
    if (courier == NULL) {
        return;
    }
    store_observe(courier->store, (struct store_observer){0});
    errands_stop(courier->errands);
    buffer_free(&courier->folder);
    free(courier->directory);
    free(courier);
}

struct placing courier_placing(struct courier *courier, const struct session *session)
{
    return errands_placing(courier->errands, session_origin(session)->run,
                           report_mark_moves(session));
}
