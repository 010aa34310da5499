/*
 * A changed byte nearly always makes a text unreadable. So most changes are of a word, a number or
 * a line, drawn from the dictionary: a sorted file of lines, which FUZZ_LINES names.
 */
#include "fuzz/fuzz.h"

#include "game/memory.h"
#include "store/disk/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum change { BYTES, NUMBER, WORD, KINDRED_WORD, KINDRED_LINE, NEW_LINE, NO_LINE, CHANGE_COUNT };
enum { KINDRED = 12 /* lines either way in the dictionary */, NUMBER_TRIES = 32 };

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

bool fuzz_has_mutated;

static const char *const numbers[] = {"0",          "1",
                                      "2",          "3",
                                      "4",          "5",
                                      "7",          "9",
                                      "12",         "33",
                                      "99",         "100",
                                      "255",        "256",
                                      "999",        "9999",
                                      "32767",      "65536",
                                      "-1",         "-99",
                                      "2147483647", "9223372036854775807"};

static struct {
    struct buffer text;
    const char **lines;
    size_t count;
    size_t capacity;
} dictionary;

static void read_dictionary(const char *path)
{
    struct game_error error;
    char *place = NULL;
    fuzz_require(file_read(path, &dictionary.text, &error), "the dictionary is read");
    for (const char *line = strtok_r(dictionary.text.bytes, "\n", &place); line != NULL;
         line = strtok_r(NULL, "\n", &place)) {
        dictionary.lines = memory_reserve(dictionary.lines, &dictionary.capacity,
                                          dictionary.count + 1, sizeof *dictionary.lines);
        dictionary.lines[dictionary.count++] = line;
    }
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool is_in_line(char byte)
{
    return byte != '\n';
}

static size_t below(struct random *random, size_t limit)
{
    return (size_t)random_below(random, (int32_t)limit);
}

/* The word or line at a random place, which may be empty. */
static struct ini_span pick(struct random *random, struct ini_span text, bool (*is_in)(char))
{
    size_t start = below(random, text.length + 1);
    size_t end = start;
    while (start > 0 && is_in(text.text[start - 1])) {
        start--;
    }
    while (end < text.length && is_in(text.text[end])) {
        end++;
    }
    return (struct ini_span){text.text + start, end - start};
}

/* A line that starts much as this one does, and so tends to have the same key or verb. */
static struct ini_span kindred(struct random *random, struct ini_span line)
{
    size_t low = 0;
    for (size_t high = dictionary.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strncmp(dictionary.lines[middle], line.text, line.length) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const size_t place =
        low + dictionary.count * KINDRED - KINDRED + below(random, 2 * KINDRED + 1);
    return ini_span_of(dictionary.lines[place % dictionary.count]);
}

/* Appends what is to stand in place of the part of the text that it returns. */
static struct ini_span choose(enum change change, struct random *random, struct ini_span text,
                              struct buffer *out)
{
    const struct ini_span line = pick(random, text, is_in_line);
    const struct ini_span other =
        change == KINDRED_WORD || change == KINDRED_LINE
            ? kindred(random, line)
            : ini_span_of(dictionary.lines[below(random, dictionary.count)]);
    const struct ini_span other_word = pick(random, other, is_in_word);
    struct ini_span word = pick(random, line, is_in_word);
    switch (change) {
    case NUMBER:
        for (int32_t i = 0; i < NUMBER_TRIES && (word.length == 0 || !isdigit((uint8_t)*word.text));
             i++) {
            word = pick(random, text, is_in_word);
        }
        buffer_add(out, numbers[below(random, COUNT_OF(numbers))]);
        return word;
    case WORD:
    case KINDRED_WORD:
        buffer_add_bytes(out, other_word.text, other_word.length);
        return word;
    case KINDRED_LINE:
        buffer_add(out, other.text);
        return line;
    case NEW_LINE:
        buffer_format(out, "\n%s", other.text);
        return (struct ini_span){line.text + line.length, 0};
    default:
        return (struct ini_span){line.text,
                                 line.length + (line.text + line.length < text.text + text.length)};
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    struct random random = random_stream(seed, 0);
    const enum change change = (enum change)random_below(&random, CHANGE_COUNT);
    const char *path = getenv("FUZZ_LINES");
    fuzz_has_mutated = true;
    if (path == NULL || change == BYTES) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    if (dictionary.count == 0) {
        read_dictionary(path);
    }
    struct buffer text = {0};
    const struct ini_span old =
        choose(change, &random, (struct ini_span){(char *)bytes, size}, &text);
    const size_t start = (size_t)(old.text - (char *)bytes);
    buffer_add_bytes(&text, old.text + old.length, size - start - old.length);
    const size_t kept = text.length < room - start ? text.length : room - start;
    memcpy(bytes + start, buffer_text(&text), kept);
    buffer_free(&text);
    return start + kept > 0 ? start + kept : LLVMFuzzerMutate(bytes, size, room);
}
