/* A Moving AI map, and after a `|` its scenario. */
#include "fuzz/fuzz.h"

#include "store/levels/levels.h"
#include "text/units/words.h"

#include <string.h>

enum { MOVES = 6, COUNTS = 4 };

void fuzz_map(const struct game_source *input)
{
    const char *bytes = input->bytes;
    const char *bar = input->size == 0 ? NULL : memchr(bytes, '|', input->size);
    struct game_import import = {*input, .count = (int32_t)(input->size % COUNTS)};
    if (bar != NULL) {
        import.map.size = (size_t)(bar - bytes);
        import.scenario =
            (struct game_source){"fuzz.scen", bar + 1, input->size - import.map.size - 1};
    }
    struct game_error error = {0};
    struct level *level = levels_convert(units_words.rules, "fuzz", &import, &error);
    if (level == NULL) {
        fuzz_refused(&error);
        return;
    }
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    session_apply_line(session, "gather");
    session_apply_line(session, "tick 3");
    fuzz_play(&units_words, session, MOVES);
    fuzz_examine(&units_words, session);
    session_destroy(session);
    level_release(level);
}
