#include "game/core/check/appraiser.h"

#include "game/format/ini_pair.h"

bool subject_sets(const struct subject *subject, const struct ini_section *section, const char *key,
                  struct game_position *at)
{
    struct ini_pair pair;
    if (ini_find_pair(section, key, &pair) == NULL) {
        return false;
    }
    *at = pair.value.at;
    return subject_owns(subject, *at);
}

bool appraiser_prove(const struct game_appraiser *appraiser, const struct subject *subject,
                     struct game_error *error)
{
    struct appraisal appraisal = {0};
    void *study = appraiser->begin_study(subject);
    while (appraiser->study(study, &appraisal) && appraisal.errors.count == 0) {
    }
    appraiser->end_study(study);
    const bool ok = appraisal.errors.count == 0;
    if (!ok) {
        *error = appraisal.errors.items[0];
    }
    appraisal_free(&appraisal);
    return ok;
}

void appraisal_free(struct appraisal *appraisal)
{
    findings_free(&appraisal->errors);
    findings_free(&appraisal->warnings);
    commands_free(&appraisal->answer.solution);
    buffer_free(&appraisal->answer.keys);
}
