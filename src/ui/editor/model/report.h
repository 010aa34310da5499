/* The verdict on a work, in words. */
#ifndef UI_EDITOR_MODEL_REPORT_H
#define UI_EDITOR_MODEL_REPORT_H

#include "ui/editor/model/work.h"

enum tone { TONE_UNKNOWN, TONE_GOOD, TONE_WARNING, TONE_BAD };

/* Appends the verdict in a line: the first mistake, the answer, or how the bot does. */
enum tone report_headline(const struct work *work, struct buffer *out);

/* Appends a finding's translated cause, after its line if `with_line` and it has one here. */
void report_finding(const struct work *work, const struct game_error *finding, bool with_line,
                    struct buffer *out);

/* Appends all that is known, in lines. */
void report_all(const struct work *work, struct buffer *out);

#endif
