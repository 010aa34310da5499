#include "game/format/code.h"

#include "game/format/pack.h"
#include "game/ini.h"
#include "game/random.h"

#include <limits.h>
#include <string.h>

#define MARK "troika"
#define DIGITS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

enum {
    VERSION = 1,
    BASE = sizeof DIGITS - 1,
    GROUP_BYTES = 5,
    /* The digits of each part after the mark. */
    VERSION_DIGITS = 1,
    COUNT_DIGITS = 4, /* how many groups there are */
    SIZE_DIGITS = 5,  /* the bytes of the text */
    GROUP_DIGITS = 7,
    CHECK_DIGITS = 6,
    HEAD_DIGITS = VERSION_DIGITS + COUNT_DIGITS + SIZE_DIGITS,
};

/* The lowest digit comes first, and what does not fit is dropped. */
static void write_number(uint64_t number, size_t digits, struct buffer *out)
{
    for (size_t i = 0; i < digits; i++) {
        buffer_add_char(out, DIGITS[number % BASE]);
        number /= BASE;
    }
}

static uint64_t take_number(const char **next, size_t digits)
{
    uint64_t number = 0;
    for (size_t i = digits; i-- > 0;) {
        number = number * BASE + strcspn(DIGITS, (const char[]){(*next)[i], '\0'});
    }
    *next += digits;
    return number;
}

static void write_check(const char *digits, size_t length, struct buffer *out)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = random_mix(hash, digits[i]);
    }
    write_number(hash, CHECK_DIGITS, out);
}

void code_write(const struct buffer *text, struct buffer *out)
{
    struct buffer packed = {0};
    pack_text(text, &packed);
    while (packed.length % GROUP_BYTES != 0) {
        buffer_add_char(&packed, '\0');
    }
    buffer_add(out, MARK);
    const size_t start = out->length;
    write_number(VERSION, VERSION_DIGITS, out);
    write_number(packed.length / GROUP_BYTES, COUNT_DIGITS, out);
    write_number(text->length, SIZE_DIGITS, out);
    for (size_t first = 0; first < packed.length; first += GROUP_BYTES) {
        uint64_t group = 0;
        for (size_t i = GROUP_BYTES; i-- > 0;) {
            group = group << CHAR_BIT | (uint8_t)packed.bytes[first + i];
        }
        write_number(group, GROUP_DIGITS, out);
    }
    write_check(out->bytes + start, out->length - start, out);
    buffer_free(&packed);
}

/* Keeps the letters and digits, and returns those after the first mark; NULL without one. */
static const char *find_code(const char *bytes, size_t size, struct buffer *kept)
{
    for (size_t i = 0; i < size; i++) {
        if (memchr(DIGITS, bytes[i], BASE) != NULL) {
            buffer_add_char(kept, bytes[i]);
        }
    }
    const size_t length = strlen(MARK);
    for (size_t i = 0; i + length < kept->length; i++) {
        const char version = kept->bytes[i + length];
        const struct ini_span word = {kept->bytes + i, length};
        if (version >= '1' && version <= '9' && ini_span_is(word, MARK)) {
            return kept->bytes + i + length;
        }
    }
    return NULL;
}

bool code_is_in(const void *bytes, size_t size)
{
    struct buffer kept = {0};
    const bool is_in =
        size > 0 && memchr(bytes, '[', size) == NULL && find_code(bytes, size, &kept) != NULL;
    buffer_free(&kept);
    return is_in;
}

static bool is_whole(const char *digits, size_t length)
{
    struct buffer check = {0};
    write_check(digits, length, &check);
    const bool agrees = memcmp(check.bytes, digits + length, CHECK_DIGITS) == 0;
    buffer_free(&check);
    return agrees;
}

static void unpack(const char *next, size_t groups, size_t size, struct buffer *text)
{
    struct buffer packed = {0};
    while (groups-- > 0) {
        const uint64_t group = take_number(&next, GROUP_DIGITS);
        for (size_t i = 0; i < GROUP_BYTES; i++) {
            buffer_add_char(&packed, (char)(group >> i * CHAR_BIT));
        }
    }
    pack_undo(&packed, size, text);
    buffer_free(&packed);
}

static bool read_digits(struct game_position at, const char *digits, struct buffer *text,
                        struct game_error *error)
{
    const size_t length = strlen(digits);
    const char *next = digits;
    if (take_number(&next, VERSION_DIGITS) > VERSION) {
        return game_fail(error, at, "this code is from a newer version of Troika");
    }
    if (length < HEAD_DIGITS) {
        return game_fail(error, at, "this is only the start of a code");
    }
    const size_t groups = (size_t)take_number(&next, COUNT_DIGITS);
    const size_t size = (size_t)take_number(&next, SIZE_DIGITS);
    const size_t wanted = HEAD_DIGITS + groups * GROUP_DIGITS + CHECK_DIGITS;
    if (length < wanted) {
        return game_fail(error, at, "this code is cut short: it has %d of its %d characters",
                         (int)(strlen(MARK) + length), (int)(strlen(MARK) + wanted));
    }
    if (!is_whole(digits, wanted - CHECK_DIGITS)) {
        return game_fail(error, at, "this code has a wrong or missing character; copy it again");
    }
    if (size > INI_FILE_LIMIT) {
        return game_fail(error, at, "this code's level is larger than the limit of 16 MiB");
    }
    unpack(next, groups, size, text);
    return true;
}

bool code_read(const char *file, const void *bytes, size_t size, struct buffer *text,
               struct game_error *error)
{
    const struct game_position at = {file, 0, 0};
    struct buffer kept = {0};
    const char *digits = find_code(bytes, size, &kept);
    const bool ok = digits == NULL
                        ? game_fail(error, at, "this is not a code: one starts with 'troika1'")
                        : read_digits(at, digits, text, error);
    buffer_free(&kept);
    return ok;
}
