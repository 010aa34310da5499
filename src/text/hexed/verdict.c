#include "text/hexed/verdict.h"

#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"

const char *hexed_forecast_verb(const struct hexed_forecast *forecast)
{
    if (forecast->strikes) {
        return tr_as("move", "strike");
    }
    switch (forecast->command.verb) {
    case HEXED_MOVE:
        return tr_as("move", "step");
    case HEXED_WAIT:
        return tr_as("move", "wait");
    case HEXED_SHOVE:
        return tr_as("move", "shove");
    default:
        return tr_as("move", "use");
    }
}

static bool add_gain(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->kills > 1) {
        buffer_format(out, tr("kills %d"), forecast->kills);
    } else if (forecast->kills == 1) {
        buffer_format(out, tr("kills %s"), hexed_name(forecast->victim));
    } else if (forecast->ends_phase) {
        buffer_format(out, tr("%d, ends phase"), forecast->dealt);
    } else if (forecast->beat) {
        buffer_format(out, tr("%d on the beat!"), forecast->dealt);
    } else if (forecast->dealt > 0) {
        buffer_format(out, tr("deals %d"), forecast->dealt);
    } else if (forecast->descends) {
        buffer_add(out, tr("down the stairs"));
    } else if (forecast->healed > 0) {
        buffer_format(out, tr("heals %d"), forecast->healed);
    } else if (forecast->pushes) {
        buffer_add(out, tr("pushes it back"));
    } else {
        return false;
    }
    return true;
}

static void add_threat(const struct hexed_forecast *forecast, struct buffer *out)
{
    buffer_format(out, tr("%s in %d"), hexed_name(forecast->threat), forecast->threat_left);
}

static bool has_tolls(const struct hexed_forecast *forecast)
{
    return forecast->drained > 0 || forecast->robbed > 0;
}

bool hexed_forecast_has_loss(const struct hexed_forecast *forecast)
{
    return forecast->harm > 0 || forecast->shielded || has_tolls(forecast);
}

void hexed_forecast_tolls(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->drained > 0) {
        buffer_format(out, tr("-%d candle"), forecast->drained);
    }
    if (forecast->robbed > 0) {
        buffer_add(out, forecast->drained > 0 ? " " : "");
        buffer_format(out, tr("-%d gold"), forecast->robbed);
    }
}

static bool add_warning(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->shielded) {
        buffer_add(out, tr("shield is hit"));
    } else if (forecast->darkens) {
        buffer_add(out, tr("candle dies"));
    } else if (forecast->hindered) {
        buffer_add(out, tr("a setback"));
    } else if (forecast->threat != NULL) {
        add_threat(forecast, out);
    } else if (forecast->sealed != NULL) {
        buffer_format(out, tr("%s shuts"), hexed_name(forecast->sealed));
    } else if (forecast->woken != NULL) {
        buffer_format(out, tr("%s wakes"), hexed_name(forecast->woken));
    } else if (forecast->noisy) {
        buffer_add(out, tr("noisy"));
    } else {
        return false;
    }
    return true;
}

/* A blow that is stopped during a step or a wait is not the move's own. */
static bool is_in_vain(const struct hexed_forecast *forecast)
{
    const int32_t verb = forecast->command.verb;
    return forecast->deflected && (forecast->strikes || (verb != HEXED_MOVE && verb != HEXED_WAIT));
}

enum hexed_tone hexed_forecast_gist(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->fatal) {
        buffer_add(out, tr("you die"));
        return HEXED_TONE_BAD;
    }
    if (add_gain(forecast, out)) {
        return HEXED_TONE_GOOD;
    }
    if (is_in_vain(forecast)) {
        buffer_add(out, tr("does nothing"));
    } else if (forecast->harm > 0) {
        buffer_add(out, hexed_name(forecast->attacker));
        return HEXED_TONE_BAD;
    } else if (add_warning(forecast, out)) {
        return HEXED_TONE_WARY;
    } else if (forecast->find != NULL) {
        buffer_add(out, hexed_name(forecast->find));
        return HEXED_TONE_GOOD;
    } else if (!has_tolls(forecast)) {
        buffer_add(out, tr("safe"));
        return HEXED_TONE_QUIET;
    }
    return HEXED_TONE_WARY;
}

void hexed_forecast_hint(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->kills > 0) {
        buffer_add(out, tr("kills"));
    } else if (forecast->beat) {
        buffer_add(out, tr("beat!"));
    } else if (forecast->dealt > 0) {
        buffer_format(out, tr("hit %d"), forecast->dealt);
    } else if (forecast->descends) {
        buffer_add(out, tr("stairs"));
    } else if (forecast->pushes) {
        buffer_add(out, tr("pushes"));
    } else if (forecast->harm == 0 && forecast->threat != NULL) {
        buffer_format(out, "!%d", forecast->threat_left);
    } else if (forecast->harm == 0 && !forecast->shielded) {
        hexed_forecast_gist(forecast, out);
    }
}

/* Ends the clause that `out` has gained since it was `start` long, if it has gained one. */
static void separate(struct buffer *out, size_t start)
{
    buffer_add(out, out->length > start ? "; " : "");
}

static void add_outcome(const struct hexed_forecast *forecast, struct buffer *out)
{
    const size_t start = out->length;
    if (forecast->harm > 0) {
        add_gain(forecast, out);
        separate(out, start);
        buffer_format(out, tr("you lose %d health (%s)"), forecast->harm,
                      hexed_name(forecast->attacker));
    } else if (hexed_forecast_gist(forecast, out) == HEXED_TONE_GOOD) {
        if (forecast->shielded) {
            buffer_format(out, "; %s", tr("shield is hit"));
        }
        if (forecast->threat != NULL) {
            buffer_add(out, "; ");
            add_threat(forecast, out);
        }
    }
    if (forecast->drained > 0) {
        separate(out, start);
        buffer_format(out, tr("you lose %d AP of candle"), forecast->drained);
    }
    if (forecast->robbed > 0) {
        separate(out, start);
        buffer_format(out, tr("you lose %d gold"), forecast->robbed);
    }
}

void hexed_forecast_tell(const struct hexed_forecast *forecast, struct buffer *out)
{
    if (forecast->refusal != NULL) {
        buffer_add(out, tr(forecast->refusal->message));
        return;
    }
    buffer_format(out, tr("%s, %d AP: "), hexed_forecast_verb(forecast), forecast->cost);
    if (forecast->fatal) {
        hexed_forecast_gist(forecast, out);
    } else {
        add_outcome(forecast, out);
    }
    if (forecast->gauge.entry != NULL) {
        buffer_add(out, "; ");
        hexed_add_gauge(out, &forecast->gauge);
    }
    buffer_add_char(out, '.');
}
