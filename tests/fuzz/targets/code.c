/*
 * A code from a stranger. One that starts the input has its checksum put right, and one further on
 * is read as it is. An input that starts with `[` is a text to be made a code.
 */
#include "fuzz/fuzz.h"

#include "game/format/code.h"

#include <string.h>

#define MARK "troika"
#define DIGITS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* As in format/code.c, which is frozen. */
enum { BASE = 62, COUNT_DIGITS = 4, HEAD_DIGITS = 10, GROUP_DIGITS = 7, CHECK_DIGITS = 6 };
enum { LARGEST_TEXT = 4096 }; /* a short code can stand for megabytes */

static void spell(uint64_t number, char *digits, size_t count)
{
    for (size_t i = 0; i < count; i++, number /= BASE) {
        digits[i] = DIGITS[number % BASE];
    }
}

/* Leaves the version, the size of the text and the packed bytes to the input. */
static void seal(struct buffer *code)
{
    char *digits = code->bytes + strlen(MARK);
    const size_t length = strspn(digits, DIGITS);
    if (length < HEAD_DIGITS + CHECK_DIGITS) {
        return;
    }
    const size_t groups = (length - HEAD_DIGITS - CHECK_DIGITS) / GROUP_DIGITS;
    const size_t checked = HEAD_DIGITS + groups * GROUP_DIGITS;
    spell(groups, digits + 1, COUNT_DIGITS);
    uint64_t hash = 0;
    for (size_t i = 0; i < checked; i++) {
        hash = random_mix(hash, digits[i]);
    }
    spell(hash, digits + checked, CHECK_DIGITS);
    fuzz_require(*digits < '1' || *digits > '9' || strspn(digits + 1 + COUNT_DIGITS, "0") > 0 ||
                     code_size(code->bytes, code->length) > 0,
                 "a sealed code is whole");
}

static void open_code(const struct buffer *code)
{
    struct game_error error = {0};
    struct buffer text = {0};
    const size_t size = code_size(code->bytes, code->length);
    if (size > LARGEST_TEXT && size <= INI_FILE_LIMIT) {
        return;
    }
    if (code_read(NULL, code->bytes, code->length, &text, &error)) {
        fuzz_require(text.length == size, "a code holds as much as it says");
        fuzz_level(&(struct game_source){"code", buffer_text(&text), text.length});
    } else {
        fuzz_refused(&error);
    }
    buffer_free(&text);
}

static void make_code(const struct buffer *text)
{
    struct game_error error = {0};
    struct buffer code = {0};
    struct buffer again = {0};
    code_write(text, &code);
    fuzz_require(code_is_in(code.bytes, code.length), "a code is known for one");
    fuzz_require(code_read(NULL, code.bytes, code.length, &again, &error) &&
                     fuzz_is_same(text, &again),
                 "a code gives its text back");
    buffer_free(&again);
    buffer_free(&code);
}

void fuzz_code(const struct game_source *input)
{
    struct buffer given = {0};
    buffer_add_bytes(&given, input->bytes, input->size);
    if (strncmp(buffer_text(&given), MARK, strlen(MARK)) == 0) {
        seal(&given);
    }
    if (code_is_in(given.bytes, given.length) || buffer_text(&given)[0] != '[') {
        open_code(&given);
    } else {
        make_code(&given);
    }
    buffer_free(&given);
}
