#include "game/format/encoding.h"

#include "game/memory.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

const char *encoding_of_utf16(const void *bytes, size_t size)
{
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return "UTF-16LE";
    }
    return size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0 ? "UTF-16BE" : NULL;
}

bool encoding_convert(const char *from, const char *to, const void *bytes, size_t size,
                      struct buffer *out)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = 2 * size; /* neither of UTF-8 and UTF-16 takes over twice the other's bytes */
    char *converted = memory_allocate(room + 1, 1);
    char *end = converted;
    char *rest = (char *)bytes;
    iconv(converter, &rest, &size, &end, &room);
    iconv_close(converter);
    buffer_add_bytes(out, converted, (size_t)(end - converted));
    free(converted);
    return size == 0;
}
