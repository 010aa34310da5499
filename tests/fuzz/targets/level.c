/* A level of any game: what parses can be played and saved. */
#include "fuzz/fuzz.h"

#include "store/levels/inquiry.h"
#include "store/levels/levels.h"

#include <stdlib.h>

enum { MOVES = 12 };

/* Whatever the readers refuse, `troika check` must find an error in. */
static void inquire(const struct game_rules *rules, const struct game_source *input)
{
    enum { SLICES = 8 };
    struct inquiry *inquiry = inquiry_begin(rules, input);
    for (int32_t slice = 0; slice < SLICES && inquiry_step(inquiry); slice++) {
    }
    const struct findings *errors = &inquiry_appraisal(inquiry)->errors;
    if (errors->count == 0) {
        abort();
    }
    for (size_t i = 0; i < errors->count; i++) {
        fuzz_refused(&errors->items[i]);
    }
    inquiry_end(inquiry);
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
    const struct session_start start = {.seed = (uint32_t)input->size};
    struct session *session = session_create(level, &start);
    fuzz_play(words, session, MOVES);
    fuzz_examine(words, session);
    session_destroy(session);
    level_release(level);
}
