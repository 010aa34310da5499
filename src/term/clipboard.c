#include "term/clipboard.h"

#include <limits.h>

enum { GROUP_BYTES = 3, GROUP_DIGITS = 4, DIGIT_BITS = 6 };

void clipboard_set(const struct buffer *text, struct buffer *out)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buffer_add(out, "\033]52;c;");
    for (size_t first = 0; first < text->length; first += GROUP_BYTES) {
        const size_t left = text->length - first;
        uint32_t group = 0;
        for (size_t i = 0; i < GROUP_BYTES; i++) {
            group = group << CHAR_BIT | (i < left ? (uint8_t)text->bytes[first + i] : 0U);
        }
        for (size_t i = 0; i < GROUP_DIGITS; i++) {
            const uint32_t digit = group >> (GROUP_DIGITS - 1 - i) * DIGIT_BITS & 0x3F;
            buffer_add_char(out, i <= left ? base64[digit] : '=');
        }
    }
    buffer_add(out, "\a");
}
