#include "game/core/session_private.h"

#include "game/core/challenge.h"
#include "game/core/session_suppose.h"
#include "game/memory.h"

#include <stdlib.h>

enum seed_purpose { PURPOSE_NEXT_GAME = 0x6E657874, PURPOSE_DAILY = 0x6461696C };

static const struct game_refusal game_over = {"over", GAME_TEXT("The game is over.")};
static const struct game_refusal no_undo = {"no_undo",
                                            GAME_TEXT("Moves cannot be taken back here.")};
static const struct game_refusal nothing_to_undo = {"nothing_to_undo",
                                                    GAME_TEXT("There is nothing to take back.")};

struct session *session_allocate(struct level *level, const struct session_start *start)
{
    struct session *session = memory_allocate(1, sizeof *session);
    session->rules = level_rules(level);
    session->level = level_retain(level);
    session->profile = profile_copy(start->daily == 0 ? start->profile : NULL);
    session->start = *start;
    session->start.profile = &session->profile;
    return session;
}

void session_reset(struct session *session)
{
    if (session->state != NULL) {
        session->rules->destroy(session->state);
    }
    session->state =
        session->rules->create(level_data(session->level), session->start.seed, &session->profile);
    session->events.count = 0;
    session->is_logging = !level_info(session->level)->endless;
    move_log_free(&session->log);
    session->revision++;
}

struct session *session_create(struct level *level, const struct session_start *start)
{
    struct session *session = session_allocate(level, start);
    session_reset(session);
    return session;
}

struct session *session_suppose(const struct session *model, void *state, struct game_events events)
{
    struct session *session = session_allocate(model->level, &model->start);
    session->state = state;
    session->events = events;
    return session;
}

void session_destroy(struct session *session)
{
    if (session == NULL) {
        return;
    }
    if (session->state != NULL) {
        session->rules->destroy(session->state);
    }
    move_log_free(&session->log);
    events_free(&session->events);
    profile_free(&session->profile);
    level_release(session->level);
    free(session);
}

uint32_t session_hash(const struct session *session)
{
    const uint64_t digest = session->rules->digest(session->state);
    return (uint32_t)(digest ^ digest >> 32);
}

static void log_move(struct session *session, const struct game_command *command)
{
    if (session->log.commands.count == SESSION_MOVE_LIMIT) {
        move_log_free(&session->log);
        session->is_logging = false;
    }
    if (session->is_logging) {
        move_log_add(&session->log, *command, session_hash(session));
    }
}

void session_listen(struct session *session, struct session_listener listener)
{
    session->listener = listener;
}

/* `command` is NULL for an undo. */
static void announce(struct session *session, const struct game_command *command)
{
    session->revision++;
    if (session->listener.hear == NULL) {
        return;
    }
    char line[COMMAND_TEXT_SIZE] = SESSION_UNDO_LINE;
    if (command != NULL) {
        command_spell(session->rules->verbs, command, line);
    }
    session->listener.hear(session->listener.context, session, line);
}

/* Applies a command to the session's state or to a copy of it. */
static const struct game_refusal *apply_to(const struct game_rules *rules, void *state,
                                           const struct game_command *command,
                                           struct game_events *events)
{
    events->count = 0;
    const struct game_refusal *refusal = command_check(rules->verbs, command);
    if (refusal != NULL) {
        return refusal;
    }
    return rules->status(state).over ? &game_over : rules->apply(state, command, events);
}

const struct game_refusal *session_apply(struct session *session,
                                         const struct game_command *command)
{
    const struct game_refusal *refusal =
        apply_to(session->rules, session->state, command, &session->events);
    if (refusal == NULL) {
        log_move(session, command);
        announce(session, command);
    }
    return refusal;
}

const struct game_refusal *session_apply_line(struct session *session, const char *line)
{
    struct game_command command;
    session->events.count = 0;
    const struct game_refusal *refusal = command_parse(session->rules->verbs, line, &command);
    return refusal != NULL ? refusal : session_apply(session, &command);
}

const struct game_refusal *session_preview(const struct session *session,
                                           const struct game_command *command,
                                           struct game_events *events)
{
    void *copy = session->rules->copy(session->state);
    const struct game_refusal *refusal = apply_to(session->rules, copy, command, events);
    session->rules->destroy(copy);
    size_t kept = 0;
    for (size_t i = 0; i < events->count; i++) {
        if (!events->items[i].secret) {
            events->items[kept++] = events->items[i];
        }
    }
    events->count = kept;
    return refusal;
}

/* Plays the game again without one move, and takes the result only if all the others still fit. */
static bool replay_without(struct session *session, size_t skipped)
{
    struct session *again = session_create(session->level, &session->start);
    const struct game_commands *moves = &session->log.commands;
    bool fits = true;
    for (size_t i = 0; fits && i < moves->count; i++) {
        fits = i == skipped || session_apply(again, &moves->items[i]) == NULL;
    }
    if (fits) {
        const struct session old = *session;
        session->state = again->state;
        session->log = again->log;
        again->state = old.state;
        again->log = old.log;
        announce(session, NULL);
    }
    session_destroy(again);
    return fits;
}

const struct game_refusal *session_undo(struct session *session)
{
    struct game_command own;
    session->events.count = 0;
    if (command_parse(session->rules->verbs, SESSION_UNDO_LINE, &own) == NULL) {
        return session_apply(session, &own);
    }
    if (!level_info(session->level)->rewinds || !session->is_logging) {
        return &no_undo;
    }
    const struct game_commands *moves = &session->log.commands;
    size_t end = moves->count;
    while (end > 0 && session->rules->verbs[moves->items[end - 1].verb].lasting) {
        end--;
    }
    if (end == 0) {
        return &nothing_to_undo;
    }
    return replay_without(session, end - 1) ? NULL : &no_undo;
}

void session_list_legal(const struct session *session, struct game_commands *commands)
{
    commands->count = 0;
    if (!session_status(session).over) {
        session->rules->list_legal(session->state, commands);
    }
}

int32_t session_settle(struct session *session)
{
    return session->rules->settle == NULL ? GAME_SETTLED : session->rules->settle(session->state);
}

static void describe_legal(const struct session *session, struct json *json)
{
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    json_begin_array(json, "legal");
    for (size_t i = 0; i < legal.count; i++) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(session->rules->verbs, &legal.items[i], text);
        json_text(json, NULL, text);
    }
    json_end_array(json);
    commands_free(&legal);
}

void session_describe(struct session *session, struct json *json, const char *key)
{
    while (session_settle(session) < GAME_SETTLED) {
    }
    json_begin_object(json, key);
    json_text(json, "game", session->rules->name);
    json_number(json, "seed", session->start.seed);
    json_bool(json, "over", session_status(session).over);
    if (challenge_score(session) != CHALLENGE_NONE) {
        json_number(json, "to_beat", challenge_score(session));
    }
    session->rules->describe(session->state, json);
    describe_legal(session, json);
    json_end_object(json);
}

const struct game_events *session_events(const struct session *session)
{
    return &session->events;
}

struct game_status session_status(const struct session *session)
{
    return session->rules->status(session->state);
}

const void *session_state(const struct session *session)
{
    return session->state;
}

const struct game_rules *session_rules(const struct session *session)
{
    return session->rules;
}

struct level *session_level(const struct session *session)
{
    return session->level;
}

const struct session_start *session_origin(const struct session *session)
{
    return &session->start;
}

const struct game_commands *session_moves(const struct session *session)
{
    return session->is_logging ? &session->log.commands : NULL;
}

uint64_t session_revision(const struct session *session)
{
    return session->revision;
}

static uint32_t derive_seed(uint32_t from, enum seed_purpose purpose)
{
    struct random random = random_stream(from, purpose);
    return (uint32_t)(random_next(&random) >> 32);
}

uint32_t session_next_seed(uint32_t seed)
{
    return derive_seed(seed, PURPOSE_NEXT_GAME);
}

uint32_t session_daily_seed(int32_t date)
{
    return derive_seed((uint32_t)date, PURPOSE_DAILY);
}
