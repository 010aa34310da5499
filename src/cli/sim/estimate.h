/* What a sample says of all the games that could be played, at 95% confidence. */
#ifndef CLI_SIM_ESTIMATE_H
#define CLI_SIM_ESTIMATE_H

#include <stdbool.h>
#include <stdint.h>

/* `{0}` is empty and ready. */
struct sample {
    int64_t count;
    double mean;
    double squares; /* of the distances from the mean */
};

struct estimate {
    double value;
    double margin; /* to either side; negative when there are too few games to tell */
};

void sample_add(struct sample *sample, double number);

/* The mean, by Student's t. */
struct estimate estimate_mean(struct sample sample);

/* A share, with the further end of Wilson's interval, so that none out of ten is no certainty. */
struct estimate estimate_share(int64_t hits, int64_t count);

/* Whether zero lies outside the margin. */
bool estimate_is_clear(struct estimate estimate);

#endif
