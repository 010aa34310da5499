#include "game/core/challenge.h"

#include "game/core/level_text.h"

static const struct challenge none = {CHALLENGE_NONE, CHALLENGE_NONE};

static const struct field fields[] = {
    {"seed", FIELD(FIELD_NUMBER, struct challenge, seed), .low = 0, .high = UINT32_MAX},
    {"score", FIELD(FIELD_NUMBER, struct challenge, score), .low = 0, .high = INT64_MAX},
    {0},
};

bool challenge_read(const struct ini_section *section, struct challenge *challenge,
                    struct game_error *error)
{
    *challenge = none;
    return section == NULL || fields_read(section, fields, challenge, error);
}

void challenge_write(struct challenge challenge, const char *kind, struct buffer *out)
{
    if (challenge.seed != CHALLENGE_NONE || challenge.score != CHALLENGE_NONE) {
        ini_write_section(out, kind, "");
        fields_write(out, fields, &challenge, &none);
    }
}

struct challenge challenge_of(const struct level *level)
{
    struct challenge challenge;
    struct game_error ignored; /* a level with a mistake here was refused */
    challenge_read(ini_find(level_own_text(level), CHALLENGE_KIND, ""), &challenge, &ignored);
    return challenge;
}

uint32_t challenge_seed(const struct level *level, uint32_t otherwise)
{
    const int64_t seed = challenge_of(level).seed;
    return seed == CHALLENGE_NONE ? otherwise : (uint32_t)seed;
}

int64_t challenge_score(const struct session *session)
{
    const struct challenge challenge = challenge_of(session_level(session));
    const bool applies =
        challenge.seed == CHALLENGE_NONE || challenge.seed == session_origin(session)->seed;
    return applies ? challenge.score : CHALLENGE_NONE;
}

int64_t challenge_result(const struct session *session)
{
    const struct game_status status = session_status(session);
    const bool counts = status.won || !level_info(session_level(session))->has_goal;
    return status.over && counts && status.score >= 0 ? status.score : CHALLENGE_NONE;
}
