#include "game/utf8.h"

#include <string.h>

enum {
    LONGEST = 4,
    LAST_CHARACTER = 0x10FFFF,
    CONTROL_PICTURES = 0x2400, /* ␀ to ␟, in the order of the controls */
    DELETE_PICTURE = 0x2421,
};

/* By size in bytes: the first character that needs it, and the top bits of its first byte. */
static const uint32_t first_of_size[LONGEST + 1] = {0, 0, 0x80, 0x800, 0x10000};
static const uint8_t lead_of_size[LONGEST + 1] = {0, 0, 0xC0, 0xE0, 0xF0};

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    if (length == 0) {
        return 0;
    }
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (is_continuation(text[0]) || size > length) {
        return 0;
    }
    uint32_t value = lead ^ lead_of_size[size];
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < first_of_size[size] || value > LAST_CHARACTER || is_surrogate) {
        return 0;
    }
    *character = value;
    return size;
}

uint32_t utf8_next(const char **text)
{
    if (**text == '\0') {
        return 0;
    }
    /* The terminator is no continuation byte, so decoding never reads past it. */
    uint32_t character = UTF8_REPLACEMENT;
    const size_t size = utf8_decode(*text, LONGEST, &character);
    *text += size == 0 ? 1 : size;
    return character;
}

void utf8_add(struct buffer *buffer, uint32_t character)
{
    size_t size = LONGEST;
    while (character < first_of_size[size]) {
        size--;
    }
    uint8_t bytes[LONGEST];
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (uint8_t)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (uint8_t)(lead_of_size[size] | character);
    buffer_add_bytes(buffer, bytes, size);
}

uint32_t utf8_harmless(uint32_t character)
{
    if (character < ' ') {
        return CONTROL_PICTURES + character;
    }
    if (character == 0x7F) {
        return DELETE_PICTURE;
    }
    const bool is_control = character >= 0x80 && character < 0xA0;
    const bool breaks_or_reorders = (character >= 0x2028 && character <= 0x202E) ||
                                    (character >= 0x2066 && character <= 0x2069);
    return is_control || breaks_or_reorders ? UTF8_REPLACEMENT : character;
}

void utf8_copy(char *target, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && is_continuation(text[length])) {
            length--;
        }
    }
    memmove(target, text, length);
    target[length] = '\0';
}
