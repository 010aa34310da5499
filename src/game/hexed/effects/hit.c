#include "game/hexed/effects/hit.h"

#include "game/hexed/world/report.h"

void hexed_hit_report(const struct hit *hit, const char *what)
{
    hexed_report_body(
        hit->turn, hit->body,
        (struct game_event){HEXED_EVENT_AFFECTED, .amount = hit->amount, .detail = what});
}

bool hexed_hit_has_user(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    return (blow->user != NULL || blow->source == NULL) &&
           hexed_body_lives(hit->turn->state, blow->user);
}
