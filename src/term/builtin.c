/* ncurses takes a compiled entry, as term(5) lays it out, from the environment in hexadecimal. */
#include "term/builtin.h"

#include "game/memory.h"

#include <string.h>

enum { MAGIC = 0432, ABSENT = -1, FLAG_COUNT = 5, NUMBER_COUNT = 15, STRING_COUNT = 361 };

/* Each is at its place in the standard order. */
static const char flags[FLAG_COUNT] = {[1] = true /* am */, [4] = true /* xenl */};

static const int numbers[NUMBER_COUNT] = {
    [0] = 80 /* cols */,
    [2] = 24 /* lines */,
    [13] = 8 /* colors */,
    [14] = 64 /* pairs */,
};

static const struct {
    size_t place;
    const char *text;
} strings[] = {
    {2, "\r"},                   /* cr */
    {5, "\033[H\033[2J"},        /* clear */
    {6, "\033[K"},               /* el */
    {10, "\033[%i%p1%d;%p2%dH"}, /* cup */
    {13, "\033[?25l"},           /* civis */
    {16, "\033[?25h"},           /* cnorm */
    {27, "\033[1m"},             /* bold */
    {28, "\033[?1049h"},         /* smcup */
    {34, "\033[7m"},             /* rev */
    {36, "\033[4m"},             /* smul */
    {39, "\033[m"},              /* sgr0 */
    {40, "\033[?1049l"},         /* rmcup */
    {151, "\033[?7h"},           /* smam */
    {152, "\033[?7l"},           /* rmam */
    {297, "\033[39;49m"},        /* op */
    {355, "\033[M"},             /* kmous */
    {359, "\033[3%p1%dm"},       /* setaf */
    {360, "\033[4%p1%dm"},       /* setab */
};

static void add_bytes(struct buffer *out, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        buffer_format(out, "%02x", (unsigned char)bytes[i]);
    }
}

static void add_short(struct buffer *out, int value)
{
    buffer_format(out, "%02x%02x", (unsigned)value & 0xFF, (unsigned)value >> 8 & 0xFF);
}

void builtin_describe(struct buffer *out)
{
    _Static_assert((sizeof BUILTIN_NAME + FLAG_COUNT) % 2 == 0,
                   "the numbers start on an even byte");
    struct buffer table = {0};
    int offsets[STRING_COUNT];
    for (size_t i = 0; i < STRING_COUNT; i++) {
        offsets[i] = ABSENT;
    }
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        offsets[strings[i].place] = (int)table.length;
        buffer_add_bytes(&table, strings[i].text, strlen(strings[i].text) + 1);
    }

    const int header[] = {MAGIC,        sizeof BUILTIN_NAME, FLAG_COUNT,
                          NUMBER_COUNT, STRING_COUNT,        (int)table.length};
    buffer_add(out, "hex:");
    for (size_t i = 0; i < COUNT_OF(header); i++) {
        add_short(out, header[i]);
    }
    add_bytes(out, BUILTIN_NAME, sizeof BUILTIN_NAME);
    add_bytes(out, flags, FLAG_COUNT);
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        add_short(out, numbers[i] != 0 ? numbers[i] : ABSENT);
    }
    for (size_t i = 0; i < STRING_COUNT; i++) {
        add_short(out, offsets[i]);
    }
    add_bytes(out, table.bytes, table.length);
    buffer_free(&table);
}
