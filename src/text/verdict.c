#include "text/verdict.h"

#include "text/translate.h"

void verdict_add_answer(struct buffer *out, const struct answer *answer)
{
    const long long count = answer->count;
    buffer_format(out, answer->is_proved ? tr("par %lld") : tr("par %lld (not proved the best)"),
                  (long long)answer->par);
    buffer_add(out, ", ");
    buffer_format(out,
                  answer->is_counted
                      ? tr_plural("%lld solution", "%lld solutions", count)
                      : tr_plural("at least %lld solution", "at least %lld solutions", count),
                  count);
}
