/* The timeline: what falls due in the next twelve AP. */
#ifndef TEXT_HEXED_PLAN_AGENDA_H
#define TEXT_HEXED_PLAN_AGENDA_H

#include "text/hexed/foes.h"

enum { HEXED_AGENDA_SPAN = 12, HEXED_AGENDA_LIMIT = 96 };

/* The gravest first. */
enum hexed_due_kind {
    HEXED_DUE_HIT,       /* a blow that is aimed at the hero's cell */
    HEXED_DUE_COUNTDOWN, /* an enemy's timed trigger */
    HEXED_DUE_BLOW,      /* any other harmful action */
    HEXED_DUE_TIMER,     /* the floor's, a vault's, the candle's, or of something carried */
    HEXED_DUE_ACTION,
    HEXED_DUE_STEP,
    HEXED_DUE_KIND_COUNT,
};

struct hexed_due {
    int32_t at; /* AP from now, from 1 */
    enum hexed_due_kind kind;
    size_t foe;                      /* a place among the foes, unless it is a timer */
    const struct hexed_entry *entry; /* the action or the timer's owner; NULL for the candle */
    bool guessed;                    /* not announced: it would follow if the hero stood still */
};

/* In order of time. Of those that fall together, the announced and the gravest come first. */
struct hexed_agenda {
    struct hexed_due items[HEXED_AGENDA_LIMIT];
    size_t count;
};

/* Replaces the agenda. */
void hexed_agenda_gather(struct hexed_agenda *agenda, const void *state,
                         const struct hexed_foes *foes);

/* Appends a heading, and a line for each AP at which something falls due. */
void hexed_agenda_tell(const void *state, struct buffer *out);

#endif
