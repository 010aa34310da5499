/* A level of any game: what parses can be played and saved. */
#include "fuzz/fuzz.h"

#include "store/levels/levels.h"

enum { MOVES = 12 };

void fuzz_level(const struct game_source *input)
{
    const struct game_words *words = fuzz_identify(input);
    if (words == NULL) {
        return;
    }
    struct game_error error = {0};
    struct level *level = levels_parse(words->rules, "fuzz", input, &error);
    if (level == NULL) {
        fuzz_refused(&error);
        return;
    }
    const struct session_start start = {.seed = (uint32_t)input->size};
    struct session *session = session_create(level, &start);
    fuzz_play(words, session, MOVES);
    fuzz_examine(words, session);
    session_destroy(session);
    level_release(level);
}
