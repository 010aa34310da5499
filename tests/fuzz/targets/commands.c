/* Lines for the line modes, after a first one that names a built-in level. */
#include "fuzz/fuzz.h"

#include "cli/lines/line_mode.h"

#include <string.h>

enum { LINE_LIMIT = 48 };

static uint64_t digest_of(const struct line_game *game)
{
    return game->words->rules->digest(session_state(slot_session(game->slot)));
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
    struct buffer lines = {0};
    buffer_add_bytes(&lines, rest.bytes, rest.size);
    char *place = NULL;
    const char *line = lines.bytes == NULL ? NULL : strtok_r(lines.bytes, "\n", &place);
    for (int32_t count = 0; line != NULL && count < LINE_LIMIT; count++) {
        play_line(&game, line, count % 2 == 1);
        line = strtok_r(NULL, "\n", &place);
    }
    fuzz_examine(words, slot_session(game.slot));
    buffer_free(&lines);
    events_free(&game.preview);
    buffer_free(&game.problem);
    slot_close(game.slot);
    store_close(cli.store);
}
