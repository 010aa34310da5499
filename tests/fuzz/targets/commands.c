/*
 * Lines for the line modes, after a first one that names a built-in level. Each byte of a line that
 * starts with `#` picks a legal move, so that a short input gets far into a game.
 */
#include "fuzz/fuzz.h"

#include "cli/lines/line_mode.h"

#include <string.h>

enum { LINE_LIMIT = 12, SKIP_LIMIT = 64 };

static uint64_t digest_of(const struct line_game *game)
{
    return fuzz_digest(slot_session(game->slot));
}

static void skip_ahead(struct session *session, const char *picks)
{
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    for (size_t i = 0; i < SKIP_LIMIT && picks[i] != '\0' && legal.count > 0; i++) {
        fuzz_require(session_apply(session, &legal.items[(uint8_t)picks[i] % legal.count]) == NULL,
                     "a legal move is taken");
        session_list_legal(session, &legal);
    }
    commands_free(&legal);
}

/* The two modes take turns. */
static void play_line(struct line_game *game, const char *line, bool is_plain)
{
    static const char refusal[] = "{\"ok\":false";
    struct buffer out = {0};
    const uint64_t before = digest_of(game);
    (is_plain ? &plain_mode : &json_mode)->answer(game, line, &out);
    slot_checkpoint(game->slot, 0);
    fuzz_require_harmless(&out);
    if (!is_plain) {
        fuzz_require(strchr(out.bytes, '\n') == out.bytes + out.length - 1, "one line is answered");
        fuzz_require(strncmp(out.bytes, refusal, strlen(refusal)) != 0 || digest_of(game) == before,
                     "a refusal changes nothing");
    }
    buffer_free(&out);
}

void fuzz_commands(const struct game_source *input)
{
    struct game_source rest = *input;
    const struct game_words *words = NULL;
    struct level *level = fuzz_take_level(&rest, &words);
    if (level == NULL) {
        return;
    }
    const struct cli cli = {fuzz_games, .err = stderr, .store = store_open_nowhere()};
    struct line_game game = {&cli, words, slot_open(cli.store, words->rules)};
    slot_begin(game.slot, level, 1, 0);
    struct buffer line = {0};
    for (int32_t count = 0; count < LINE_LIMIT && fuzz_take_line(&rest, &line); count++) {
        if (buffer_text(&line)[0] == '#') {
            skip_ahead(slot_session(game.slot), line.bytes + 1);
        } else {
            play_line(&game, buffer_text(&line), (input->size + (size_t)count) % 2 == 1);
        }
    }
    fuzz_examine(words, slot_session(game.slot));
    buffer_free(&line);
    events_free(&game.preview);
    buffer_free(&game.problem);
    slot_close(game.slot);
    store_close(cli.store);
}
