/*
 * A save behind a good checksum: what loads can be played on. Most of a real save is its level, so
 * an input may instead name a built-in level on its first line and hold only the state.
 */
#include "fuzz/fuzz.h"

enum { MOVES = 12 };

static void load_whole(const struct game_source *input)
{
    const struct game_words *words = fuzz_identify(input);
    if (words == NULL) {
        return;
    }
    struct game_error error = {0};
    struct buffer sealed = fuzz_seal(input);
    const struct game_source source = {input->file, sealed.bytes, sealed.length};
    struct session *session = session_load(words->rules, &source, &error);
    if (session == NULL) {
        fuzz_refused(&error);
    } else {
        fuzz_examine(words, session);
        fuzz_play(words, session, MOVES);
        session_undo(session);
    }
    session_destroy(session);
    buffer_free(&sealed);
}

static void play_state(const struct game_rules *rules, void *state)
{
    struct random random = random_stream(rules->digest(state), 0);
    struct game_commands legal = {0};
    struct game_events events = {0};
    for (int32_t move = 0; move < MOVES && !rules->status(state).over; move++) {
        legal.count = 0;
        rules->list_legal(state, &legal);
        if (legal.count > 0) {
            const struct game_command *command =
                &legal.items[random_below(&random, (int32_t)legal.count)];
            fuzz_require(rules->apply(state, command, &events) == NULL, "a legal move is taken");
        }
    }
    while (rules->settle != NULL && rules->settle(state) < GAME_SETTLED) {
    }
    struct buffer text = {0};
    rules->describe(state, &(struct json){.out = &text});
    rules->save(state, &text);
    if (rules->bequeath != NULL && rules->status(state).over) {
        struct profile profile = {0};
        rules->bequeath(state, &profile);
        profile_free(&profile);
    }
    buffer_free(&text);
    events_free(&events);
    commands_free(&legal);
}

void fuzz_save(const struct game_source *input)
{
    struct game_source rest = *input;
    const struct game_words *words = NULL;
    const struct level *level = fuzz_take_level(&rest, &words);
    if (level == NULL) {
        load_whole(input);
        return;
    }
    struct game_error error = {0};
    struct ini *ini = ini_parse(rest.file, rest.bytes, rest.size, &error);
    void *state = ini == NULL ? NULL : words->rules->load(level_data(level), ini, &error);
    ini_free(ini);
    if (state == NULL) {
        fuzz_refused(&error);
        return;
    }
    play_state(words->rules, state);
    words->rules->destroy(state);
}
