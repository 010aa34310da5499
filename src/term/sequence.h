/* What a complete escape sequence means. The decoder's other half. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/decoder.h"

/* Adds a key to the decoder's output. */
void sequence_give_key(struct decoder *decoder, uint32_t key);

/* Adds whatever the CSI or SS3 sequence that ends in `final` stands for, which may be nothing. */
void sequence_give(struct decoder *decoder, uint8_t final);

/* The same for the three bytes of an X10 mouse report. */
void sequence_give_old_mouse(struct decoder *decoder);

#endif
