/* The one table of stand-ins, for terminals that cannot show symbols or show them too wide. */
#ifndef UI_DRAW_ASCII_H
#define UI_DRAW_ASCII_H

#include <stdint.h>

/* The ASCII for a symbol. A letter of any script is returned as it is. */
uint32_t ascii_fallback(uint32_t character);

/* The ASCII for what is left: a Russian letter by its sound, anything else a question mark. */
uint32_t ascii_spell(uint32_t character);

#endif
