/* A forecast in words, from one for a narrow panel to a whole sentence. */
#ifndef TEXT_HEXED_VERDICT_H
#define TEXT_HEXED_VERDICT_H

#include "text/hexed/forecast.h"

/* How a forecast's words should sound. */
enum hexed_tone { HEXED_TONE_QUIET, HEXED_TONE_GOOD, HEXED_TONE_WARY, HEXED_TONE_BAD };

/* The command in a word: "step", "strike". */
const char *hexed_forecast_verb(const struct hexed_forecast *forecast);

/* Whether the hero would lose health, shield, gold, or more candle than the cost. */
bool hexed_forecast_has_loss(const struct hexed_forecast *forecast);

/* Appends the candle and gold lost, if any: "-6 candle". */
void hexed_forecast_tolls(const struct hexed_forecast *forecast, struct buffer *out);

/*
 * Appends in a few words what matters most, apart from the health lost and the tolls. Where the
 * tolls are all there is to say, that is nothing.
 */
enum hexed_tone hexed_forecast_gist(const struct hexed_forecast *forecast, struct buffer *out);

/* The same in a word or two with no names, for a narrow panel. */
void hexed_forecast_hint(const struct hexed_forecast *forecast, struct buffer *out);

/* Appends all of it: "strike, 3 AP: kills Hound; you lose 2 health". */
void hexed_forecast_tell(const struct hexed_forecast *forecast, struct buffer *out);

#endif
