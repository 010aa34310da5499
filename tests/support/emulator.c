#include "support/emulator.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARAMETERS = 16, FIRST_SYMBOL = 0x2190, LAST_SYMBOL = 0x27FF, TAB_WIDTH = 8 };

struct command {
    char marker;
    char final;
    int32_t numbers[MOST_PARAMETERS];
    size_t count;
};

static const struct glyph plain = {' ', EMULATOR_DEFAULT, EMULATOR_DEFAULT, 0};

struct glyph *emulator_cell(const struct emulator *emulator, int32_t x, int32_t y)
{
    return &emulator->cells[y * emulator->width + x];
}

static int32_t within(int32_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : value;
}

static void erase(struct emulator *emulator, struct glyph *from, const struct glyph *to)
{
    for (; from < to; from++) {
        *from = (struct glyph){' ', EMULATOR_DEFAULT, emulator->pen.background, 0};
    }
}

/* Moves the cells of a range towards its start, or with a negative count towards its end. */
static void shift(struct emulator *emulator, struct glyph *from, struct glyph *to, int32_t count)
{
    const int32_t distance = within(abs(count), 0, (int32_t)(to - from));
    const size_t size = (size_t)(to - from - distance) * sizeof *from;
    if (count > 0) {
        memmove(from, from + distance, size);
        erase(emulator, to - distance, to);
    } else {
        memmove(from + distance, from, size);
        erase(emulator, from, from + distance);
    }
}

static void scroll(struct emulator *emulator, int32_t top, int32_t rows)
{
    if (top <= emulator->bottom) {
        shift(emulator, emulator_cell(emulator, 0, top),
              emulator_cell(emulator, 0, emulator->bottom + 1), rows * emulator->width);
    }
}

static void move(struct emulator *emulator, int32_t x, int32_t y)
{
    emulator->cursor.x = within(x, 0, emulator->width - 1);
    emulator->cursor.y = within(y, 0, emulator->height - 1);
}

static void feed_line(struct emulator *emulator, int32_t step)
{
    if (emulator->cursor.y == (step > 0 ? emulator->bottom : emulator->top)) {
        scroll(emulator, emulator->top, step);
    } else {
        move(emulator, emulator->cursor.x, emulator->cursor.y + step);
    }
}

static void print(struct emulator *emulator, uint32_t character)
{
    const bool symbol = character >= FIRST_SYMBOL && character <= LAST_SYMBOL;
    const int32_t width = symbol && emulator->wide_symbols ? 2 : width_of_character(character);
    if (emulator->cursor.x + width > emulator->width) {
        emulator->cursor.x = emulator->modes[MODE_WRAP] ? 0 : emulator->width - width;
        if (emulator->modes[MODE_WRAP]) {
            feed_line(emulator, 1);
        }
    }
    emulator->pen.character = character;
    for (int32_t i = 0; i < width; i++) {
        struct glyph *cell = emulator_cell(emulator, emulator->cursor.x++, emulator->cursor.y);
        *cell = emulator->pen;
        cell->character = i == 0 ? character : 0;
    }
}

static void set_pen(struct glyph *pen, const struct command *command)
{
    for (size_t i = 0; i < command->count; i++) {
        const int32_t *number = &command->numbers[i];
        const bool behind = *number / 10 == 4 || *number / 10 == 10;
        int32_t *colour = behind ? &pen->background : &pen->foreground;
        if (*number == 0) {
            *pen = plain;
        } else if (*number < 10) {
            pen->attributes |= 1U << *number;
        } else if (*number < 30) {
            pen->attributes &= *number == 22 ? ~6U : ~(1U << *number % 10);
        } else if (*number % 10 == 8 && i + 2 < command->count && number[1] == 5) {
            *colour = number[2];
            i += 2;
        } else if (*number % 10 == 8 && i + 4 < command->count) {
            *colour = EMULATOR_DIRECT | number[2] << 16 | number[3] << 8 | number[4];
            i += 4;
        } else {
            *colour = *number % 10 == 9 ? EMULATOR_DEFAULT : *number % 10 + (*number >= 90) * 8;
        }
    }
}

static void set_modes(struct emulator *emulator, const struct command *command)
{
    for (size_t i = 0; i < command->count; i++) {
        const int32_t mode = command->numbers[i];
        if (mode < EMULATOR_MODES) {
            emulator->modes[mode] = command->final == 'h';
        }
        if (mode == MODE_ALTERNATE) {
            erase(emulator, emulator->cells, emulator_cell(emulator, 0, emulator->height));
            move(emulator, 0, 0);
        }
    }
}

static void edit(struct emulator *emulator, char final, int32_t first, int32_t count)
{
    const int32_t x = within(emulator->cursor.x, 0, emulator->width - 1);
    struct glyph *here = emulator_cell(emulator, x, emulator->cursor.y);
    struct glyph *start = final == 'J' ? emulator->cells : here - x;
    struct glyph *end = start + emulator->width * (final == 'J' ? emulator->height : 1);
    if (final == 'J' || final == 'K') {
        erase(emulator, first == 0 ? here : start, first == 1 ? here + 1 : end);
    } else if (final == 'X') {
        erase(emulator, here, here + within(count, 0, emulator->width - x));
    } else if (final == 'P' || final == '@') {
        shift(emulator, here, end, final == 'P' ? count : -count);
    } else if (final == 'M' || final == 'L') {
        scroll(emulator, emulator->cursor.y, final == 'M' ? count : -count);
    } else if (final == 'S' || final == 'T') {
        scroll(emulator, emulator->top, final == 'S' ? count : -count);
    } else if (final == 'b') {
        emulator->repeats++;
        for (int32_t i = 0; i < count; i++) {
            print(emulator, emulator->pen.character);
        }
    }
}

static void obey(struct emulator *emulator, const struct command *command)
{
    const char final = command->final;
    const int32_t first = command->numbers[0];
    const int32_t second = command->numbers[1];
    const int32_t count = first > 0 ? first : 1;
    const int32_t x = within(emulator->cursor.x, 0, emulator->width - 1);
    const int32_t y = emulator->cursor.y;
    if (command->marker != 0) {
        if (command->marker == '?' && (final == 'h' || final == 'l')) {
            set_modes(emulator, command);
        }
    } else if (strchr("ABCD", final) != NULL) {
        move(emulator, x + count * ((final == 'C') - (final == 'D')),
             y + count * ((final == 'B') - (final == 'A')));
    } else if (final == 'G') {
        move(emulator, first - 1, y);
    } else if (final == 'd') {
        move(emulator, x, first - 1);
    } else if (final == 'H') {
        move(emulator, second - 1, first - 1);
    } else if (final == 'm') {
        set_pen(&emulator->pen, command);
    } else if (final == 'r') {
        emulator->top = within(first - 1, 0, emulator->height - 1);
        emulator->bottom = within(second > 0 ? second : emulator->height, 1, emulator->height) - 1;
        move(emulator, 0, 0);
    } else if (final == 'n' && first == 6) {
        emulator->requests++;
        buffer_format(&emulator->answers, "\033[%d;%dR", y + 1, x + 1);
    } else {
        edit(emulator, final, first, count);
    }
}

static struct command parse(const char *text)
{
    struct command command = {.count = 1};
    for (; *text < '@'; text++) {
        int32_t *number = &command.numbers[command.count - 1];
        if (*text >= '0' && *text <= '9') {
            *number = *number * 10 + *text - '0';
        } else if (*text != ';' && *text != ':') {
            command.marker = *text;
        } else if (command.count < MOST_PARAMETERS && !(text[0] == ':' && text[1] == ':')) {
            command.count++;
        }
    }
    command.final = *text;
    return command;
}

/* Each of these returns whether the sequence was complete. */
static bool take_escape(struct emulator *emulator, const char *text, size_t length)
{
    const char last = text[length - 1];
    if (length < 2 || (length == 2 && strchr("[]Pk()", last) != NULL)) {
        return false;
    }
    if (text[1] == '[') {
        if (last >= '@') {
            const struct command command = parse(text + 2);
            obey(emulator, &command);
        }
        return last >= '@';
    }
    if (strchr("]Pk", text[1]) != NULL) {
        return last == '\a' || (last == '\\' && text[length - 2] == '\033');
    }
    if (text[1] == '7') {
        emulator->saved = emulator->cursor;
    } else if (text[1] == '8') {
        move(emulator, emulator->saved.x, emulator->saved.y);
    } else if (text[1] == 'M' || text[1] == 'D') {
        feed_line(emulator, text[1] == 'M' ? -1 : 1);
    }
    return true;
}

static bool take_character(struct emulator *emulator, const char *text, size_t length)
{
    const struct point cursor = emulator->cursor;
    uint32_t character = UTF8_REPLACEMENT;
    if (text[0] != '\0' && utf8_decode(text, length, &character) == 0 && length < 4) {
        return false;
    }
    if (character == '\r') {
        move(emulator, 0, cursor.y);
    } else if (character == '\n') {
        feed_line(emulator, 1);
    } else if (character == '\b') {
        move(emulator, within(cursor.x, 0, emulator->width - 1) - 1, cursor.y);
    } else if (character == '\t') {
        move(emulator, (cursor.x / TAB_WIDTH + 1) * TAB_WIDTH, cursor.y);
    } else if (character >= ' ' && text[0] != '\0') {
        print(emulator, character);
    }
    return true;
}

void emulator_feed(struct emulator *emulator, const char *bytes, size_t length)
{
    struct buffer *sequence = &emulator->sequence;
    for (size_t i = 0; i < length; i++) {
        buffer_add_char(sequence, bytes[i]);
        if (sequence->bytes[0] == '\033'
                ? take_escape(emulator, sequence->bytes, sequence->length)
                : take_character(emulator, sequence->bytes, sequence->length)) {
            buffer_clear(sequence);
        }
    }
}

void emulator_resize(struct emulator *emulator, int32_t width, int32_t height)
{
    free(emulator->cells);
    emulator->cells = memory_allocate((size_t)width * (size_t)height, sizeof *emulator->cells);
    emulator->width = width;
    emulator->height = height;
    emulator->top = 0;
    emulator->bottom = height - 1;
    erase(emulator, emulator->cells, emulator_cell(emulator, 0, height));
    move(emulator, 0, 0);
}

void emulator_open(struct emulator *emulator, int32_t width, int32_t height)
{
    *emulator =
        (struct emulator){.pen = plain, .modes = {[MODE_WRAP] = true, [MODE_CURSOR] = true}};
    emulator_resize(emulator, width, height);
}

void emulator_close(struct emulator *emulator)
{
    free(emulator->cells);
    buffer_free(&emulator->answers);
    buffer_free(&emulator->sequence);
    buffer_free(&emulator->text);
}

const char *emulator_text(struct emulator *emulator)
{
    buffer_clear(&emulator->text);
    for (int32_t y = 0; y < emulator->height; y++) {
        for (int32_t x = 0; x < emulator->width; x++) {
            if (emulator_cell(emulator, x, y)->character != 0) {
                utf8_add(&emulator->text, emulator_cell(emulator, x, y)->character);
            }
        }
        buffer_add_char(&emulator->text, '\n');
    }
    return buffer_text(&emulator->text);
}

bool emulator_find(struct emulator *emulator, const char *text, struct point *at)
{
    const char *screen = emulator_text(emulator);
    const char *found = strstr(screen, text);
    *at = (struct point){0, 0};
    while (found != NULL && screen < found) {
        const uint32_t character = utf8_next(&screen);
        *at = character == '\n' ? (struct point){0, at->y + 1}
                                : (struct point){at->x + width_of_character(character), at->y};
    }
    return found != NULL;
}
