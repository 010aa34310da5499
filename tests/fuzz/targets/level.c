/* A level of any game: what parses can be played and saved. */
#include "fuzz/fuzz.h"

#include "game/core/level_text.h"
#include "game/format/ini_pair.h"
#include "store/levels/inquiry.h"
#include "store/levels/levels.h"

enum { MOVES = 12, LARGE_SIDE = 48, SLOW_ODDS = 512, SLICES = 3 };

/* Whatever the readers refuse, `troika check` must find an error in. */
static void inquire(const struct game_rules *rules, const struct game_source *input)
{
    struct inquiry *inquiry = inquiry_begin(rules, input);
    for (int32_t slice = 0; slice < SLICES && inquiry_step(inquiry); slice++) {
    }
    const struct findings *errors = &inquiry_appraisal(inquiry)->errors;
    fuzz_require(errors->count > 0, "check finds an error in what is refused");
    for (size_t i = 0; i < errors->count; i++) {
        fuzz_refused(&errors->items[i]);
    }
    inquiry_end(inquiry);
}

/* A large field, or the search for a fresh puzzle, can take seconds. */
static bool is_slow(const struct level *level)
{
    struct ini_pair pair;
    return level_info(level)->side > LARGE_SIDE ||
           ini_find_pair(ini_find(level_text(level), "cards", ""), "fresh", &pair) != NULL;
}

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
        inquire(words->rules, input);
        return;
    }
    if (!is_slow(level) || fuzz_hash(input->bytes, input->size) % SLOW_ODDS == 1) {
        const struct session_start start = {.seed = (uint32_t)input->size};
        struct session *session = session_create(level, &start);
        fuzz_play(words, session, MOVES);
        fuzz_examine(words, session);
        session_destroy(session);
    }
    level_release(level);
}
