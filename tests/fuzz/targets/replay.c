/* A replay, played to its end and wound back. */
#include "fuzz/fuzz.h"

#include "game/replay.h"

void fuzz_replay(const struct game_source *input)
{
    const struct game_words *words = fuzz_identify(input);
    if (words == NULL) {
        return;
    }
    struct game_error error = {0};
    struct replay *replay = replay_open(words->rules, input, &error);
    if (replay == NULL) {
        fuzz_refused(&error);
        return;
    }
    if (replay_seek(replay, replay_length(replay), &error)) {
        fuzz_require(replay_seek(replay, replay_length(replay) / 2, &error),
                     "a replay that agrees once agrees again");
    } else {
        fuzz_refused(&error);
    }
    struct buffer text = {0};
    words->look(replay_session(replay), &text);
    fuzz_require_harmless(&text);
    buffer_free(&text);
    replay_close(replay);
}
