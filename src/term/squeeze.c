#include "term/squeeze.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_UNDERLINE = 4,
    SGR_REVERSE = 7,
    SGR_PRIMARY_FONT = 10,
    SGR_UNDO = 20, /* added to underline or reverse */
    SGR_FOREGROUNDS = 30,
    SGR_BACKGROUNDS = 40,
    SGR_BRIGHTER = 60,
    COLOUR_EXTENDED = 8, /* the last digit of either */
    COLOUR_DEFAULT = 9,
    INTENSITIES = 1 << SGR_BOLD | 1 << SGR_DIM,
    SHOWS_ON_BLANKS = 1 << SGR_UNDERLINE | 1 << SGR_REVERSE,
};

/* The length of the parameter at `text`, which may be all of `38;5;N` or `38;2;R;G;B`. */
static size_t colour_length(const char *text, long code)
{
    size_t length = strcspn(text, ";m");
    if (code % 10 == COLOUR_EXTENDED && length == 2 && text[length] == ';') {
        for (int more = text[length + 1] == '5' ? 2 : 4; more > 0 && text[length] == ';'; more--) {
            length += 1 + strcspn(text + length + 1, ";m");
        }
    }
    return length;
}

/* Applies one parameter and steps over it. */
static bool take_parameter(struct rendition *pen, const char **text)
{
    const long code = strtol(*text, NULL, 10);
    const long family = (code > SGR_BRIGHTER ? code - SGR_BRIGHTER : code) / 10 * 10;
    const size_t length = colour_length(*text, code);
    if (code == SGR_RESET) {
        *pen = (struct rendition){0};
    } else if (code <= SGR_REVERSE) {
        pen->attributes |= 1U << code;
    } else if (code == SGR_UNDO + SGR_UNDERLINE || code == SGR_UNDO + SGR_REVERSE) {
        pen->attributes &= ~(1U << (code - SGR_UNDO));
    } else if ((family == SGR_FOREGROUNDS || family == SGR_BACKGROUNDS) &&
               length < SQUEEZE_COLOUR_SIZE) {
        char *colour = family == SGR_FOREGROUNDS ? pen->foreground : pen->background;
        memset(colour, 0, SQUEEZE_COLOUR_SIZE);
        memcpy(colour, *text, code % 10 == COLOUR_DEFAULT ? 0 : length);
    } else if (code != SGR_PRIMARY_FONT) {
        return false;
    }
    *text += length;
    return true;
}

static bool take_rendition(struct rendition *pen, const char *parameters)
{
    struct rendition next = *pen;
    do {
        if (!take_parameter(&next, &parameters)) {
            return false;
        }
    } while (*parameters++ == ';');
    *pen = next;
    return true;
}

static void add_parameter(struct buffer *out, size_t start, const char *parameter)
{
    buffer_add(out, out->length == start ? "\033[" : ";");
    buffer_add(out, parameter);
}

/* xterm misreads a colour that is spelled with colons unless it has a sequence to itself. */
static void send_colour(char *sent, const char *wanted, const char *otherwise, struct buffer *out,
                        size_t *start)
{
    if (strcmp(sent, wanted) == 0) {
        return;
    }
    memcpy(sent, wanted, SQUEEZE_COLOUR_SIZE);
    if (strchr(wanted, ':') == NULL) {
        add_parameter(out, *start, wanted[0] != '\0' ? wanted : otherwise);
        return;
    }
    buffer_format(out, "%s\033[%sm", out->length == *start ? "" : "m", wanted);
    *start = out->length;
}

/* Ending them one by one keeps the colours. A VT100 has neither colours nor those codes. */
static void drop_attributes(struct rendition *sent, uint32_t dropped, struct buffer *out,
                            size_t start)
{
    static const struct {
        uint32_t attributes;
        const char *end;
    } endings[] = {{INTENSITIES, "22"}, {1 << SGR_UNDERLINE, "24"}, {1 << SGR_REVERSE, "27"}};
    for (size_t i = 0; i < COUNT_OF(endings) && sent->background[0] != '\0'; i++) {
        if ((dropped & endings[i].attributes) != 0) {
            add_parameter(out, start, endings[i].end);
            sent->attributes &= ~endings[i].attributes;
        }
    }
    if ((sent->attributes & dropped) != 0) {
        add_parameter(out, start, "0");
        *sent = (struct rendition){0};
    }
}

/* Brings the terminal's pen up to date. A blank shows little but its background. */
static void send_pen(struct squeeze *squeeze, bool blank, struct buffer *out)
{
    const struct rendition *wanted = &squeeze->wanted;
    struct rendition *sent = &squeeze->sent;
    size_t start = out->length;
    if (!blank || ((wanted->attributes | sent->attributes) & SHOWS_ON_BLANKS) != 0) {
        drop_attributes(sent, sent->attributes & ~wanted->attributes, out, start);
        for (int code = 1; sent->attributes != wanted->attributes; code++) {
            if ((wanted->attributes & ~sent->attributes & 1U << code) != 0) {
                add_parameter(out, start, (char[]){(char)('0' + code), '\0'});
                sent->attributes |= 1U << code;
            }
        }
        send_colour(sent->foreground, wanted->foreground, "39", out, &start);
    }
    send_colour(sent->background, wanted->background, "49", out, &start);
    if (out->length != start) {
        buffer_add_char(out, 'm');
    }
}

/* Handles the CSI sequence at `text`, and returns how much of it was used up. */
static size_t add_sequence(struct squeeze *squeeze, const char *text, struct buffer *out)
{
    const size_t end = 2 + strspn(text + 2, "0123456789;:");
    const char final = text[end];
    if (final == 'm' && take_rendition(&squeeze->wanted, text + 2)) {
        return end + 1;
    }
    if (final == 'm' || final == '\0') {
        send_pen(squeeze, false, out);
        squeeze->off = true;
        return 0;
    }
    if (final == 'b') { /* many terminals that call themselves xterm cannot repeat a character */
        for (long count = strtol(text + 2, NULL, 10); count > 0; count--) {
            buffer_add_char(out, squeeze->last);
        }
        return end + 1;
    }
    if (strchr("ABCDGHd", final) == NULL) { /* not just a move */
        send_pen(squeeze, strchr("JKX", final) != NULL, out);
    }
    buffer_add_bytes(out, text, end + 1);
    return end + 1;
}

void squeeze_add(struct squeeze *squeeze, const struct buffer *text, struct buffer *out)
{
    const char *at = buffer_text(text);
    const char *const end = at + text->length;
    while (at < end && !squeeze->off) {
        if (at[0] == '\033' && at[1] == '[') {
            at += add_sequence(squeeze, at, out);
        } else if (at[0] == '\033' && at[1] == '(' && at[2] == 'B') {
            at += 3; /* this and the next leave the line-drawing set, which we never enter */
        } else if (*at == '\017') {
            at++;
        } else {
            if (*at != '\r' && *at != '\n' && *at != '\b') {
                send_pen(squeeze, *at == ' ', out);
            }
            squeeze->last = *at++;
            buffer_add_char(out, squeeze->last);
        }
    }
    buffer_add_bytes(out, at, (size_t)(end - at));
}
