#include "game/core/check/appraiser.h"

void appraisal_free(struct appraisal *appraisal)
{
    findings_free(&appraisal->errors);
    findings_free(&appraisal->warnings);
    commands_free(&appraisal->answer.solution);
    buffer_free(&appraisal->answer.keys);
}
