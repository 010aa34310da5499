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
    MARKS_TRIED = 16, /* each may cost a pass over all the text */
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

static void keep_digits(const char *bytes, size_t size, struct buffer *kept)
{
    for (size_t i = 0; i < size; i++) {
        if (memchr(DIGITS, bytes[i], BASE) != NULL) {
            buffer_add_char(kept, bytes[i]);
        }
    }
}

/* What follows the next mark that has a version after it, or NULL. */
static const char *after_mark(const char *next)
{
    const size_t length = strlen(MARK);
    for (; strnlen(next, length + 1) > length; next++) {
        const char version = next[length];
        if (version >= '1' && version <= '9' &&
            ini_span_is((struct ini_span){next, length}, MARK)) {
            return next + length;
        }
    }
    return NULL;
}

/* A chat's log has brackets too, but round a time or a date. */
static bool has_section(const char *bytes, size_t size)
{
    bool is_open = false;
    for (size_t i = 0; i < size; i++) {
        if (is_open && bytes[i] != '\0' && (bytes[i] < '0' || bytes[i] > '9')) {
            return true;
        }
        is_open = bytes[i] == '[' || (is_open && bytes[i] == '\0'); /* the zeros are UTF-16's */
    }
    return false;
}

bool code_is_in(const void *bytes, size_t size)
{
    struct buffer kept = {0};
    if (!has_section(bytes, size)) {
        keep_digits(bytes, size, &kept);
    }
    const bool is_in = after_mark(buffer_text(&kept)) != NULL;
    buffer_free(&kept);
    return is_in;
}

/* What may be a code, from its version on. The numbers are 0 if it ends before them. */
struct candidate {
    const char *digits;
    size_t length; /* up to the end of all the text */
    size_t groups;
    size_t size;
};

static struct candidate candidate_at(const char *digits)
{
    struct candidate code = {digits, strlen(digits)};
    const char *next = digits + VERSION_DIGITS;
    if (code.length >= HEAD_DIGITS) {
        code.groups = (size_t)take_number(&next, COUNT_DIGITS);
        code.size = (size_t)take_number(&next, SIZE_DIGITS);
    }
    return code;
}

static size_t stated_length(struct candidate code)
{
    return HEAD_DIGITS + code.groups * GROUP_DIGITS + CHECK_DIGITS;
}

static bool is_whole(struct candidate code)
{
    if (code.length < stated_length(code)) {
        return false;
    }
    const size_t checked = stated_length(code) - CHECK_DIGITS;
    struct buffer check = {0};
    write_check(code.digits, checked, &check);
    const bool agrees = memcmp(check.bytes, code.digits + checked, CHECK_DIGITS) == 0;
    buffer_free(&check);
    return agrees;
}

/* Words that are read as a code's numbers nearly always make one of them absurd. */
static bool is_plausible(struct candidate code)
{
    return code.size > 0 && code.size <= INI_FILE_LIMIT && code.groups <= code.size;
}

/* "Troika 1.0" has a mark too. So this is the first whole code, or else the likeliest. */
static struct candidate choose(const char *first)
{
    struct candidate best = candidate_at(first);
    const char *digits = first;
    for (int32_t tries = 0; digits != NULL && tries < MARKS_TRIED; tries++) {
        const struct candidate code = candidate_at(digits);
        if (is_whole(code)) {
            return code;
        }
        best = is_plausible(code) && !is_plausible(best) ? code : best;
        digits = after_mark(digits);
    }
    return best;
}

size_t code_size(const void *bytes, size_t size)
{
    struct buffer kept = {0};
    keep_digits(bytes, size, &kept);
    const char *first = after_mark(buffer_text(&kept));
    const struct candidate code = first == NULL ? (struct candidate){0} : choose(first);
    const size_t unpacked = is_whole(code) ? code.size : 0;
    buffer_free(&kept);
    return unpacked;
}

static bool unpack(struct candidate code, struct buffer *text)
{
    struct buffer packed = {0};
    const char *next = code.digits + HEAD_DIGITS;
    for (size_t i = 0; i < code.groups; i++) {
        const uint64_t group = take_number(&next, GROUP_DIGITS);
        for (size_t k = 0; k < GROUP_BYTES; k++) {
            buffer_add_char(&packed, (char)(group >> k * CHAR_BIT));
        }
    }
    const bool ok = pack_undo(&packed, code.size, text);
    buffer_free(&packed);
    return ok;
}

static bool read_code(struct game_position at, struct candidate code, struct buffer *text,
                      struct game_error *error)
{
    const char *next = code.digits;
    if (take_number(&next, VERSION_DIGITS) > VERSION) {
        return game_fail(error, at, "this code is from a newer version of Troika");
    }
    if (code.length < HEAD_DIGITS) {
        return game_fail(error, at, "this is only the start of a code");
    }
    if (code.length < stated_length(code) && is_plausible(code)) {
        return game_fail(error, at, "this code is cut short: it has %d of its %d characters",
                         (int)(strlen(MARK) + code.length),
                         (int)(strlen(MARK) + stated_length(code)));
    }
    const bool agrees = is_whole(code);
    if (agrees && code.size > INI_FILE_LIMIT) {
        return game_fail(error, at, "this code's level is larger than the limit of 16 MiB");
    }
    return (agrees && unpack(code, text)) ||
           game_fail(error, at, "this code has a wrong or missing character; copy it again");
}

bool code_read(const char *file, const void *bytes, size_t size, struct buffer *text,
               struct game_error *error)
{
    const struct game_position at = {file, 0, 0};
    struct buffer kept = {0};
    keep_digits(bytes, size, &kept);
    const char *first = after_mark(buffer_text(&kept));
    const bool ok = first == NULL
                        ? game_fail(error, at, "this is not a code: one starts with 'troika1'")
                        : read_code(at, choose(first), text, error);
    buffer_free(&kept);
    return ok;
}
