#include "fuzz/fuzz.h"

#include "game/stored.h"
#include "game/utf8.h"
#include "store/levels/builtin.h"
#include "store/levels/levels.h"
#include "text/cards/words.h"
#include "text/hexed/words.h"
#include "text/translate.h"
#include "text/units/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 256 };

const struct fuzz_target fuzz_targets[] = {
    {"text", fuzz_text},         {"level", fuzz_level}, {"save", fuzz_save},
    {"replay", fuzz_replay},     {"map", fuzz_map},     {"commands", fuzz_commands},
    {"terminal", fuzz_terminal}, {"code", fuzz_code},   {0},
};

const struct game_words *const fuzz_games[] = {&cards_words, &hexed_words, &units_words, NULL};

void fuzz_require(bool is_kept, const char *promise)
{
    if (!is_kept) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

void fuzz_require_result(const void *result, const char *promise, const struct game_error *error)
{
    if (result == NULL) {
        fprintf(stderr, "%s:%d:%d: %s\n", error->file, error->line, error->column, error->cause);
    }
    fuzz_require(result != NULL, promise);
}

void fuzz_require_harmless(const struct buffer *text)
{
    for (size_t i = 0; i < text->length;) {
        uint32_t c = 0;
        const size_t size = utf8_decode(text->bytes + i, text->length - i, &c);
        fuzz_require(size > 0, "output is UTF-8");
        fuzz_require(c == '\n' || c == '\t' || utf8_harmless(c) == c, "output has no controls");
        i += size;
    }
}

void fuzz_refused(const struct game_error *error)
{
    struct buffer text = {0};
    tr_error(&text, error);
    fuzz_require(error->cause[0] != '\0', "a refusal names its cause");
    fuzz_require_harmless(&text);
    buffer_free(&text);
}

const struct game_words *fuzz_identify(const struct game_source *input)
{
    const struct game_rules *games[FUZZ_GAME_COUNT + 1] = {0};
    for (size_t i = 0; i < FUZZ_GAME_COUNT; i++) {
        games[i] = fuzz_games[i]->rules;
    }
    struct game_error error = {0};
    const struct game_rules *rules = session_identify(games, input, &error);
    for (size_t i = 0; i < FUZZ_GAME_COUNT; i++) {
        if (rules == games[i]) {
            return fuzz_games[i];
        }
    }
    fuzz_refused(&error);
    return NULL;
}

struct buffer fuzz_seal(const struct game_source *input)
{
    struct buffer sealed = {0};
    buffer_add_bytes(&sealed, input->bytes, input->size);
    stored_seal(&sealed);
    return sealed;
}

static bool take_line(struct game_source *input, const char *game, const char *id)
{
    char line[2 * BUILTIN_PATH_SIZE];
    const size_t length = (size_t)snprintf(line, sizeof line, "%s %s\n", game, id);
    if (input->size < length || memcmp(input->bytes, line, length) != 0) {
        return false;
    }
    input->bytes = (const char *)input->bytes + length;
    input->size -= length;
    return true;
}

struct level *fuzz_take_level(struct game_source *input, const struct game_words **words)
{
    static struct level *parsed[FILE_LIMIT];
    for (size_t i = 0; i < FILE_LIMIT && builtin_files[i].text != NULL; i++) {
        for (size_t game = 0; game < FUZZ_GAME_COUNT; game++) {
            const struct game_rules *rules = fuzz_games[game]->rules;
            char id[BUILTIN_PATH_SIZE];
            if (!builtin_is_level(&builtin_files[i], rules, id) ||
                !take_line(input, rules->name, id)) {
                continue;
            }
            struct game_error error;
            const struct game_source source = builtin_source(&builtin_files[i]);
            parsed[i] = parsed[i] != NULL ? parsed[i] : levels_parse(rules, id, &source, &error);
            *words = fuzz_games[game];
            return parsed[i];
        }
    }
    return NULL;
}

void fuzz_examine(const struct game_words *words, struct session *session)
{
    struct buffer text = {0};
    session_describe(session, &(struct json){.out = &text}, NULL);
    words->look(session, &text);
    (session_status(session).over ? words->summarize : words->glance)(session, &text);
    words->boast(session, &text);
    fuzz_require_harmless(&text);

    buffer_clear(&text);
    session_save(session, &text);
    struct game_error error;
    const struct game_source save = {"again.save", text.bytes, text.length};
    struct session *again = session_load(words->rules, &save, &error);
    fuzz_require_result(again, "a save loads", &error);
    fuzz_require(words->rules->digest(session_state(again)) ==
                     words->rules->digest(session_state(session)),
                 "a save loads as the same game");
    session_destroy(again);
    buffer_free(&text);
}

void fuzz_play(const struct game_words *words, struct session *session, int32_t moves)
{
    struct random random = random_stream(session_origin(session)->seed, 0);
    struct game_commands legal = {0};
    struct buffer text = {0};
    for (session_list_legal(session, &legal); legal.count > 0 && moves > 0; moves--) {
        const int32_t choice = random_below(&random, (int32_t)legal.count);
        fuzz_require(session_apply(session, &legal.items[choice]) == NULL, "a legal move is taken");
        for (size_t i = 0; i < session_events(session)->count; i++) {
            words->tell(session, &session_events(session)->items[i], &text);
        }
        session_list_legal(session, &legal);
    }
    fuzz_require_harmless(&text);
    buffer_free(&text);
    commands_free(&legal);
}
