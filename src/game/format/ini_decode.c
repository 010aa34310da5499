/* From a file's bytes, as any editor saved them, to clean UTF-8. */
#include "game/ini.h"

#include "game/format/encoding.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF, STRIDE = 16 };

struct decoder {
    const uint8_t *next;
    const uint8_t *end;
    const char *file;
    struct buffer *text;
    size_t file_start; /* these two are places in `text` */
    size_t line_start;
    bool after_return;
};

/* Where the file has come to at a place in the text. */
static struct game_position locate(const struct decoder *decoder, size_t place)
{
    struct game_position at = {decoder->file, 1, 1};
    for (size_t i = decoder->file_start; i < place; i++) {
        const char byte = decoder->text->bytes[i];
        at.line += byte == '\n';
        at.column = byte == '\n' ? 1 : at.column + span_starts_character(byte);
    }
    return at;
}

static size_t line_length(const struct decoder *decoder)
{
    return decoder->text->length - decoder->line_start;
}

static void put_character(struct decoder *decoder, uint32_t character)
{
    const bool ends_a_pair = decoder->after_return && character == '\n';
    decoder->after_return = character == '\r';
    if (ends_a_pair || (character == BYTE_ORDER_MARK && line_length(decoder) == 0)) {
        return;
    }
    if (character == '\n' || character == '\r') {
        buffer_add_char(decoder->text, '\n');
        decoder->line_start = decoder->text->length;
        return;
    }
    utf8_add(decoder->text, span_is_blank(character) ? ' ' : utf8_harmless(character));
}

static bool is_plain(uint8_t byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\n';
}

/* With a fixed count and no early way out, a compiler tests them all at once. */
static bool is_plain_stride(const uint8_t *bytes)
{
    uint8_t count = 0;
    for (size_t i = 0; i < STRIDE; i++) {
        count += is_plain(bytes[i]);
    }
    return count == STRIDE;
}

static size_t count_plain(const uint8_t *bytes, size_t size)
{
    size_t count = 0;
    while (size - count >= STRIDE && is_plain_stride(bytes + count)) {
        count += STRIDE;
    }
    while (count < size && is_plain(bytes[count])) {
        count++;
    }
    return count;
}

/* Nearly all of any file is lines of printable ASCII, which need only copying. */
static void copy_plain(struct decoder *decoder)
{
    /* No more at a time than would make the open line too long, so that no such line is missed. */
    const size_t most = INI_LINE_LIMIT + 1 - line_length(decoder);
    const size_t left = (size_t)(decoder->end - decoder->next);
    const size_t count = count_plain(decoder->next, left < most ? left : most);
    size_t whole = count;
    while (whole > 0 && decoder->next[whole - 1] != '\n') {
        whole--;
    }
    if (whole > 0) {
        decoder->line_start = decoder->text->length + whole;
    }
    buffer_add_bytes(decoder->text, decoder->next, count);
    decoder->next += count;
}

static bool decode_some(struct decoder *decoder, struct game_error *error)
{
    if (!decoder->after_return && is_plain(*decoder->next)) {
        copy_plain(decoder);
        return true;
    }
    uint32_t character = 0;
    const size_t left = (size_t)(decoder->end - decoder->next);
    const size_t size = utf8_decode((const char *)decoder->next, left, &character);
    if (size == 0) {
        return game_fail(error, locate(decoder, decoder->text->length),
                         "this is not UTF-8 or UTF-16; save the file as UTF-8");
    }
    if (character == 0) {
        return game_fail(error, locate(decoder, decoder->text->length),
                         "a zero byte: this is not a UTF-8 text file");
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
        .file = file,
        .text = text,
        .file_start = text->length,
        .line_start = text->length,
    };
    while (decoder.next < decoder.end) {
        if (!decode_some(&decoder, error)) {
            return false;
        }
        if (line_length(&decoder) > INI_LINE_LIMIT) {
            return game_fail(error, locate(&decoder, decoder.line_start),
                             "the line is longer than the limit of 64 KiB");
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
