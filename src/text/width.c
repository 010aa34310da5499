#include "text/width.h"

#include "game/memory.h"
#include "game/utf8.h"

#include <string.h>

enum { FIRST_UNUSUAL = 0x0300 };

/* The blocks that are not one column wide, in order. wcwidth() would tie this to the locale. */
static const struct block {
    uint32_t first;
    uint32_t last;
    int32_t width;
} blocks[] = {
    {0x0300, 0x036F, 0},   {0x0483, 0x0489, 0},   {0x0591, 0x05BD, 0},   {0x0610, 0x061A, 0},
    {0x064B, 0x065F, 0},   {0x0900, 0x0902, 0},   {0x093C, 0x093C, 0},   {0x0941, 0x0948, 0},
    {0x094D, 0x094D, 0},   {0x0E31, 0x0E31, 0},   {0x0E34, 0x0E3A, 0},   {0x0E47, 0x0E4E, 0},
    {0x1100, 0x115F, 2},   {0x1160, 0x11FF, 0},   {0x1AB0, 0x1AFF, 0},   {0x1DC0, 0x1DFF, 0},
    {0x200B, 0x200F, 0},   {0x2060, 0x2064, 0},   {0x20D0, 0x20FF, 0},   {0x231A, 0x231B, 2},
    {0x23E9, 0x23EC, 2},   {0x23F0, 0x23F0, 2},   {0x23F3, 0x23F3, 2},   {0x25FD, 0x25FE, 2},
    {0x2614, 0x2615, 2},   {0x2648, 0x2653, 2},   {0x26A1, 0x26A1, 2},   {0x26AA, 0x26AB, 2},
    {0x26BD, 0x26BE, 2},   {0x2705, 0x2705, 2},   {0x2728, 0x2728, 2},   {0x274C, 0x274C, 2},
    {0x2753, 0x2755, 2},   {0x2757, 0x2757, 2},   {0x2B1B, 0x2B1C, 2},   {0x2B50, 0x2B50, 2},
    {0x2E80, 0x303E, 2},   {0x3041, 0x3098, 2},   {0x3099, 0x309A, 0},   {0x309B, 0xA4CF, 2},
    {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},   {0xFE20, 0xFE2F, 0},
    {0xFE30, 0xFE6F, 2},   {0xFEFF, 0xFEFF, 0},   {0xFF01, 0xFF60, 2},   {0xFFE0, 0xFFE6, 2},
    {0x1F300, 0x1F64F, 2}, {0x1F680, 0x1F6FF, 2}, {0x1F7E0, 0x1F7EB, 2}, {0x1F900, 0x1FAFF, 2},
    {0x20000, 0x3FFFD, 2}, {0xE0000, 0xE01EF, 0},
};

int32_t width_of_character(uint32_t character)
{
    size_t low = 0;
    size_t high = character < FIRST_UNUSUAL ? 0 : COUNT_OF(blocks);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (character < blocks[middle].first) {
            high = middle;
        } else if (character > blocks[middle].last) {
            low = middle + 1;
        } else {
            return blocks[middle].width;
        }
    }
    return 1;
}

int32_t width_of_text(const char *text)
{
    int32_t width = 0;
    while (*text != '\0') {
        if ((uint8_t)*text <= '~') {
            text++;
            width++;
        } else {
            width += width_of_character(utf8_next(&text));
        }
    }
    return width;
}

size_t width_wrap(const char *text, int32_t columns, const char **rest)
{
    const char *end = text;
    const char *last_space = NULL;
    int32_t width = 0;
    while (*end != '\0' && *end != '\n') {
        const char *next = end;
        const uint32_t character = utf8_next(&next);
        if (character == ' ' && end > text && end[-1] != ' ') {
            last_space = end;
        }
        width += width_of_character(character);
        /* The first character is taken even if it is too wide, so that wrapping always ends. */
        if (width > columns && end > text) {
            end = last_space != NULL ? last_space : end;
            break;
        }
        end = next;
    }
    *rest = end + strspn(end, " ");
    *rest += **rest == '\n';
    return (size_t)(end - text);
}

void width_pad(struct buffer *out, const char *text, int32_t columns)
{
    buffer_add(out, text);
    for (int32_t width = width_of_text(text); width < columns; width++) {
        buffer_add_char(out, ' ');
    }
}
