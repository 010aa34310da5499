#include "term/pacer.h"

enum { SLOW_ROUND_TRIP = 50, LONGEST_DELAY = 400, DRAIN_WAIT = 900, FIRST_ANSWER_WAIT = 300 };

static int64_t patience_end(const struct pacer *pacer)
{
    const int64_t asked = pacer->requests[pacer->first].time;
    return (asked > pacer->last_answer ? asked : pacer->last_answer) + PACER_PATIENCE;
}

int64_t pacer_next_frame(const struct pacer *pacer, bool prompted)
{
    if (pacer->link == PACER_ANSWERING) {
        const bool full = pacer->unanswered_bytes >= PACER_WINDOW || pacer->count == PACER_REQUESTS;
        return full ? patience_end(pacer) : 0;
    }
    if (prompted) {
        return 0;
    }
    return pacer->last_frame +
           (pacer->link == PACER_STALLED ? PACER_STALLED_INTERVAL : PACER_FIXED_INTERVAL);
}

bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now)
{
    /* Forget answers that seem lost, or they would narrow the window for good. */
    if (pacer->link == PACER_ANSWERING && pacer->count > 0 && now >= patience_end(pacer)) {
        pacer->link = PACER_STALLED;
        pacer->count = 0;
        pacer->unanswered_bytes = 0;
    }
    pacer->last_frame = now;
    if (pacer->count == PACER_REQUESTS) {
        return false;
    }
    const size_t slot = (pacer->first + pacer->count++) % PACER_REQUESTS;
    pacer->requests[slot].time = now;
    pacer->requests[slot].bytes = bytes;
    pacer->unanswered_bytes += bytes;
    return true;
}

void pacer_answered(struct pacer *pacer, int64_t now)
{
    if (pacer->count == 0) {
        return;
    }
    /* Quick to believe a fast answer, and slow to believe a late one. */
    const int64_t sample = now - pacer->requests[pacer->first].time;
    const bool believed = pacer->link == PACER_UNHEARD || sample < pacer->round_trip;
    pacer->round_trip = believed ? sample : (3 * pacer->round_trip + sample) / 4;
    pacer->unanswered_bytes -= pacer->requests[pacer->first].bytes;
    pacer->first = (pacer->first + 1) % PACER_REQUESTS;
    pacer->count--;
    pacer->last_answer = now;
    pacer->link = PACER_ANSWERING;
}

int32_t pacer_link_delay(const struct pacer *pacer)
{
    if (pacer->round_trip < SLOW_ROUND_TRIP) {
        return 0;
    }
    return pacer->round_trip < LONGEST_DELAY ? (int32_t)pacer->round_trip : LONGEST_DELAY;
}

int64_t pacer_drain_deadline(const struct pacer *pacer, int64_t now)
{
    if (pacer->link == PACER_UNHEARD) {
        return pacer->requests[pacer->first].time + FIRST_ANSWER_WAIT;
    }
    return now + DRAIN_WAIT;
}
