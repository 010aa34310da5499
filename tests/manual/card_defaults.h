/* Apart from its test, since the private headers of Cards and Hexed cannot share a file. */
#ifndef MANUAL_CARD_DEFAULTS_H
#define MANUAL_CARD_DEFAULTS_H

/* What a named section of Cards is read into, with every key left out. */
const void *card_defaults(void);

#endif
