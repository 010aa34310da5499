#include "fuzz/fuzz.h"

#include "game/core/level_text.h"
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

enum { SMALL_LEVEL = 64 /* sections */, WHOLE_SAVE_ODDS = 256, FILE_LIMIT = 256 };

const struct fuzz_target fuzz_targets[] = {
    {"text", fuzz_text},
    {"level", fuzz_level},
    {"triggers", fuzz_triggers},
    {"save", fuzz_save},
    {"replay", fuzz_replay},
    {"journal", fuzz_journal},
    {"commands", fuzz_commands},
    {"map", fuzz_map},
    {"terminal", fuzz_terminal},
    {"code", fuzz_code},
    {"tar", fuzz_tar},
    {"visitor", fuzz_visitor},
    {0},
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
        if (text->bytes[i] >= ' ' && text->bytes[i] <= '~') {
            i++;
            continue;
        }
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

uint64_t fuzz_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * UINT8_MAX + ((const uint8_t *)bytes)[i];
    }
    return random_mix(hash, (int64_t)size);
}

bool fuzz_is_same(const struct buffer *one, const struct buffer *other)
{
    return one->length == other->length &&
           memcmp(buffer_text(one), buffer_text(other), one->length) == 0;
}

bool fuzz_take_line(struct game_source *input, struct buffer *line)
{
    const char *newline = input->size == 0 ? NULL : memchr(input->bytes, '\n', input->size);
    const size_t length =
        newline == NULL ? input->size : (size_t)(newline - (const char *)input->bytes);
    if (input->size == 0) {
        return false;
    }
    buffer_clear(line);
    buffer_add_bytes(line, input->bytes, length);
    input->bytes = (const char *)input->bytes + length + (newline != NULL);
    input->size -= length + (newline != NULL);
    return true;
}

static struct level *find_level(const struct game_rules *rules, const char *name)
{
    static struct level *levels[FILE_LIMIT];
    char path[BUILTIN_PATH_SIZE];
    char id[BUILTIN_PATH_SIZE];
    struct game_error error;
    snprintf(path, sizeof path, "levels/%s/%s.ini", rules->name, name);
    for (size_t i = 0; i < FILE_LIMIT && builtin_files[i].text != NULL; i++) {
        if (strcmp(builtin_files[i].path, path) == 0 &&
            builtin_is_level(&builtin_files[i], rules, id)) {
            levels[i] = levels[i] != NULL ? levels[i] : levels_load(NULL, rules, id, &error);
            return levels[i];
        }
    }
    return NULL;
}

struct level *fuzz_take_level(struct game_source *input, const struct game_words **words)
{
    struct buffer line = {0};
    struct level *level = NULL;
    fuzz_take_line(input, &line);
    const size_t length = strcspn(buffer_text(&line), " ");
    for (size_t game = 0; game < FUZZ_GAME_COUNT && buffer_text(&line)[length] == ' '; game++) {
        if (ini_span_is((struct ini_span){line.bytes, length}, fuzz_games[game]->rules->name)) {
            *words = fuzz_games[game];
            level = find_level(fuzz_games[game]->rules, line.bytes + length + 1);
        }
    }
    buffer_free(&line);
    return level;
}

uint64_t fuzz_digest(const struct session *session)
{
    return session_rules(session)->digest(session_state(session));
}

void *fuzz_reload_state(const struct session *session)
{
    const struct game_rules *rules = session_rules(session);
    struct game_error error;
    struct buffer text = {0};
    rules->save(session_state(session), &text);
    struct ini *ini = ini_parse("state", text.bytes, text.length, &error);
    fuzz_require_result(ini, "a state is written in the text format", &error);
    void *state = rules->load(level_data(session_level(session)), ini, &error);
    fuzz_require_result(state, "a state loads", &error);
    fuzz_require(rules->digest(state) == fuzz_digest(session), "a state loads as it was");
    ini_free(ini);
    buffer_free(&text);
    return state;
}

static void reload_whole(const struct session *session)
{
    struct game_error error;
    struct buffer text = {0};
    session_save(session, &text);
    const struct game_source save = {"again.save", text.bytes, text.length};
    struct session *again = session_load(session_rules(session), &save, &error);
    fuzz_require_result(again, "a save loads", &error);
    fuzz_require(fuzz_digest(again) == fuzz_digest(session), "a save loads as the same game");
    session_destroy(again);
    buffer_free(&text);
}

void fuzz_examine(const struct game_words *words, struct session *session)
{
    struct buffer text = {0};
    session_describe(session, &(struct json){.out = &text}, NULL);
    words->look(session, &text);
    (session_status(session).over ? words->summarize : words->glance)(session, &text);
    words->boast(session, &text);
    fuzz_require_harmless(&text);
    /* A save holds its level, which may be all the shipped content. */
    if (level_text(session_level(session))->section_count <= SMALL_LEVEL ||
        fuzz_hash(text.bytes, text.length) % WHOLE_SAVE_ODDS == 0) {
        reload_whole(session);
    } else {
        words->rules->destroy(fuzz_reload_state(session));
    }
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
