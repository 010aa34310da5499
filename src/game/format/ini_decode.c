/* From a file's bytes, as any editor saved them, to clean UTF-8. */
#include "game/ini.h"

#include "game/format/encoding.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

struct decoder {
    const uint8_t *next;
    const uint8_t *end;
    struct game_position at;
    struct buffer *text;
    size_t line_start;
    bool after_return;
};

static void put_character(struct decoder *decoder, uint32_t character)
{
    const bool ends_a_pair = decoder->after_return && character == '\n';
    decoder->after_return = character == '\r';
    if (ends_a_pair || (character == BYTE_ORDER_MARK && decoder->at.column == 1)) {
        return;
    }
    if (character == '\n' || character == '\r') {
        buffer_add_char(decoder->text, '\n');
        decoder->line_start = decoder->text->length;
        decoder->at.line++;
        decoder->at.column = 1;
        return;
    }
    utf8_add(decoder->text, span_is_blank(character) ? ' ' : utf8_harmless(character));
    decoder->at.column++;
}

/* Whether eight bytes are all from ' ' to '~'. Neither sum then sets the top bit of a byte. */
static bool are_plain(const uint8_t *bytes)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return ((word | (word - ' ' * ones) | (word + ones)) & ones << 7) == 0;
}

static const uint8_t *skip_plain(const uint8_t *next, const uint8_t *end)
{
    while (end - next >= (ptrdiff_t)sizeof(uint64_t) && are_plain(next)) {
        next += sizeof(uint64_t);
    }
    while (next < end && *next >= ' ' && *next <= '~') {
        next++;
    }
    return next;
}

/* Nearly all of any file is lines of printable ASCII, which need only copying. */
static bool copy_plain_lines(struct decoder *decoder)
{
    const uint8_t *line = decoder->next;
    const uint8_t *stop = skip_plain(line, decoder->end);
    if (stop == line) {
        return false;
    }
    /* A line that was begun earlier, or is too long, is left open to be measured. */
    const bool is_new_line = decoder->line_start == decoder->text->length;
    while (is_new_line && stop < decoder->end && *stop == '\n' && stop - line <= INI_LINE_LIMIT) {
        decoder->line_start += (size_t)(stop + 1 - line);
        decoder->at.line++;
        line = stop + 1;
        stop = skip_plain(line, decoder->end);
    }
    buffer_add_bytes(decoder->text, decoder->next, (size_t)(stop - decoder->next));
    decoder->next = stop;
    decoder->at.column += (int32_t)(stop - line);
    decoder->after_return = false;
    return true;
}

static bool decode_some(struct decoder *decoder, struct game_error *error)
{
    if (copy_plain_lines(decoder)) {
        return true;
    }
    if (*decoder->next == '\n') {
        put_character(decoder, *decoder->next++);
        return true;
    }
    uint32_t character = 0;
    const size_t left = (size_t)(decoder->end - decoder->next);
    const size_t size = utf8_decode((const char *)decoder->next, left, &character);
    if (size == 0) {
        return game_fail(error, decoder->at, "this is not UTF-8 or UTF-16; save the file as UTF-8");
    }
    if (character == 0) {
        return game_fail(error, decoder->at, "a zero byte: this is not a UTF-8 text file");
    }
    decoder->next += size;
    put_character(decoder, character);
    return true;
}

static bool decode_utf8(const char *file, const void *bytes, size_t size, struct buffer *text,
                        struct game_error *error)
{
    /* Growing by halves would leave a trail of freed blocks. */
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + size + 1, 1);
    buffer_add(text, "");
    if (size == 0) {
        return true;
    }
    struct decoder decoder = {
        .next = bytes,
        .end = (const uint8_t *)bytes + size,
        .at = {file, 1, 1},
        .text = text,
        .line_start = text->length,
    };
    while (decoder.next < decoder.end) {
        if (!decode_some(&decoder, error)) {
            return false;
        }
        if (text->length - decoder.line_start > INI_LINE_LIMIT) {
            decoder.at.column = 1;
            return game_fail(error, decoder.at, "the line is longer than the limit of 64 KiB");
        }
    }
    return true;
}

bool ini_decode(const char *file, const void *bytes, size_t size, struct buffer *text,
                struct game_error *error)
{
    if (size > INI_FILE_LIMIT) {
        return game_fail(error, (struct game_position){file, 0, 0},
                         "the file is larger than the limit of 16 MiB");
    }
    const char *utf16 = encoding_of_utf16(bytes, size);
    if (utf16 == NULL) {
        return decode_utf8(file, bytes, size, text, error);
    }
    struct buffer utf8 = {0};
    if (!encoding_convert(utf16, "UTF-8", bytes, size, &utf8)) {
        /* No UTF-8 has this byte, so the error is reported at the broken character's place. */
        buffer_add(&utf8, "\xFF");
    }
    const bool ok = decode_utf8(file, utf8.bytes, utf8.length, text, error);
    buffer_free(&utf8);
    return ok;
}
