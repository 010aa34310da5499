#include "text/challenge.h"

#include "game/core/challenge.h"
#include "text/translate.h"

static const char *sentence_of(const struct session *session, int64_t to_beat)
{
    const int64_t result = challenge_result(session);
    if (!session_status(session).over) {
        return tr("The score to beat is %lld.");
    }
    if (result == to_beat) {
        return tr("You matched the challenge of %lld.");
    }
    const bool lower_is_better = level_info(session_level(session))->lower_is_better;
    return result != CHALLENGE_NONE && (result < to_beat) == lower_is_better
               ? tr("You beat the challenge of %lld!")
               : tr("The challenge of %lld stands.");
}

bool challenge_tell(const struct session *session, struct buffer *out)
{
    const int64_t to_beat = challenge_score(session);
    if (to_beat != CHALLENGE_NONE) {
        buffer_format(out, sentence_of(session, to_beat), (long long)to_beat);
    }
    return to_beat != CHALLENGE_NONE;
}
