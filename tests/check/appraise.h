/* Appraises a text as `troika check` does. */
#ifndef CHECK_APPRAISE_H
#define CHECK_APPRAISE_H

#include "store/levels/inquiry.h"

/* Runs to the end. What it returns is good until the next call. */
const struct appraisal *appraise(const struct game_rules *rules, const char *text);

/* The same text with the last appraisal's answer written into it. The caller frees it. */
char *appraise_record(const char *text);

/* The places of findings, as "3:1 7:12". Good until the next call. */
const char *appraise_places(const struct findings *findings);

#endif
