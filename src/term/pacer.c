#include "term/pacer.h"

enum {
    SLOW_ROUND_TRIP = 50,
    LONGEST_DELAY = 400,
    DRAIN_WAIT = 900,
    FIRST_ANSWER_WAIT = 300,
    DISTANT_WINDOW =
        3 * PACER_WINDOW, /* for a frame that answers a key, on a link with a long delay */
    MEMORY = 8,           /* answers over which the rate is averaged */
    PRECISION = 256,
    BUDGET_TIME = 60,
    LEAST_BUDGET = 128,
    AMPLE_BUDGET = 4096, /* a link that carries this much in that time is fast */
};

static int64_t later_of(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

static int64_t patience_end(const struct pacer *pacer)
{
    return later_of(pacer->requests[pacer->first].time, pacer->last_answer) + PACER_PATIENCE;
}

/* When the last unanswered byte should have got through the narrowest part of the link. */
static int64_t link_free(const struct pacer *pacer)
{
    int64_t time = pacer->last_answer - pacer->round_trip;
    for (size_t i = 0; i < pacer->count && pacer->carried_bytes > 0; i++) {
        const size_t slot = (pacer->first + i) % PACER_REQUESTS;
        time = later_of(time, pacer->requests[slot].time) +
               (int64_t)pacer->requests[slot].bytes * pacer->carrying_time / pacer->carried_bytes;
    }
    return time;
}

int64_t pacer_next_frame(const struct pacer *pacer, bool prompted)
{
    if (pacer->link == PACER_ANSWERING) {
        const bool distant = pacer->round_trip >= SLOW_ROUND_TRIP;
        const size_t window = distant && prompted ? DISTANT_WINDOW : PACER_WINDOW;
        if (pacer->unanswered_bytes >= window || pacer->count == PACER_REQUESTS) {
            return patience_end(pacer);
        }
        return distant ? link_free(pacer) : 0;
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
    const int64_t asked = pacer->requests[pacer->first].time;
    const size_t bytes = pacer->requests[pacer->first].bytes;
    if (pacer->link == PACER_UNHEARD || now - asked < pacer->round_trip) {
        pacer->round_trip = now - asked;
    }
    /* What the round trip and the frames ahead do not explain is the time that these bytes took. */
    const int64_t took = now - later_of(asked + pacer->round_trip, pacer->last_answer);
    pacer->carrying_time += took * PRECISION - pacer->carrying_time / MEMORY;
    pacer->carried_bytes += (int64_t)bytes * PRECISION - pacer->carried_bytes / MEMORY;
    pacer->unanswered_bytes -= bytes;
    pacer->first = (pacer->first + 1) % PACER_REQUESTS;
    pacer->count--;
    pacer->last_answer = now;
    pacer->link = PACER_ANSWERING;
}

size_t pacer_budget(const struct pacer *pacer)
{
    const int64_t carried = pacer->carried_bytes * BUDGET_TIME;
    if (pacer->link != PACER_ANSWERING || pacer->round_trip < SLOW_ROUND_TRIP ||
        carried >= AMPLE_BUDGET * pacer->carrying_time) {
        return SIZE_MAX;
    }
    return (size_t)later_of(carried / pacer->carrying_time, LEAST_BUDGET);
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
