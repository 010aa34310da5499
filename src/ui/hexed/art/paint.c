#include "ui/hexed/art/paint.h"

#include "game/memory.h"
#include "ui/draw/rgb.h"

#include <ctype.h>

/* All are among xterm's 256. The inks come first, in their order. */
static const struct swatch {
    char letter;
    enum ink ink;
    uint32_t rgb;
    uint32_t shade;
} swatches[] = {
    {'s', INK_GREY, 0xA8A8A8, 0x626262},   {'r', INK_RED, 0xFF5F5F, 0xAF0000},
    {'o', INK_ORANGE, 0xFFAF5F, 0xAF5F00}, {'y', INK_YELLOW, 0xFFD75F, 0xAF8700},
    {'g', INK_GREEN, 0x87D787, 0x5F875F},  {'t', INK_TEAL, 0x87D7D7, 0x008787},
    {'b', INK_BLUE, 0x5FAFFF, 0x005FAF},   {'p', INK_PURPLE, 0xAF87FF, 0x5F5FAF},
    {'k', INK_PINK, 0xFF87D7, 0xAF5F87},   {'n', INK_BROWN, 0xD7875F, 0x875F00},
    {'@', INK_WHITE, 0xFFFFFF, 0xFFFFFF},  {'w', INK_GREY, 0xD7D7AF, 0x87875F},
    {'f', INK_ORANGE, 0xFFD7AF, 0xD7AF87},
};

enum {
    BLACK_RGB = 0x080808,
    DARK_FROM = 44,
    MIDDLE_FROM = 100,
    LIGHT_FROM = 180,
    GREY_WITHIN = 24
};

struct paint paint_of_letter(char letter, enum ink own)
{
    const bool shaded = isupper((unsigned char)letter);
    const int small = tolower((unsigned char)letter);
    for (size_t index = 0; index < COUNT_OF(swatches); index++) {
        const struct swatch *swatch = &swatches[index];
        if (small == 'x' ? swatch->ink == own : swatch->letter == small) {
            return (struct paint){shaded ? swatch->shade : swatch->rgb, swatch->ink,
                                  shaded ? TONE_MIDDLE : TONE_LIGHT};
        }
    }
    return (struct paint){BLACK_RGB, INK_GREY, TONE_BLACK};
}

static enum ink ink_of(int32_t red, int32_t green, int32_t blue)
{
    const int32_t low = least(red, least(green, blue));
    const int32_t spread = most(red, most(green, blue)) - low;
    if (spread < GREY_WITHIN) {
        return low == UINT8_MAX ? INK_WHITE : INK_GREY;
    }
    /* By which channels stand out: red is 4, green 2 and blue 1. */
    static const enum ink inks[] = {INK_GREY, INK_BLUE,   INK_GREEN,  INK_TEAL,
                                    INK_RED,  INK_PURPLE, INK_YELLOW, INK_GREY};
    const int32_t high = low + spread * 2 / 3;
    const enum ink ink = inks[4 * (red > high) + 2 * (green > high) + (blue > high)];
    return ink == INK_RED && green > blue ? INK_ORANGE : ink;
}

struct paint paint_of_rgb(uint32_t rgb)
{
    const int32_t red = rgb_channel(rgb, 0);
    const int32_t green = rgb_channel(rgb, 1);
    const int32_t blue = rgb_channel(rgb, 2);
    /* A deep red or blue stands out more than its brightness says. */
    const int32_t light = (3 * red + 6 * green + blue + 3 * most(red, most(green, blue))) / 13;
    const int32_t tone = (light >= DARK_FROM) + (light >= MIDDLE_FROM) + (light >= LIGHT_FROM);
    return (struct paint){rgb, ink_of(red, green, blue), (enum tone)tone};
}

bool paint_has_colour(const struct canvas *canvas)
{
    return canvas->depth != DEPTH_NONE && !canvas->ascii;
}

void paint_halves(struct canvas *canvas, struct point at, uint32_t upper, uint32_t lower)
{
    if ((upper == COLOUR_KEEP && lower == COLOUR_KEEP) || !rect_contains(canvas->clip, at)) {
        return;
    }
    const struct cell under = *canvas_cell(canvas, at.x, at.y);
    const bool has_upper = under.character == U'▀' || under.character == U'█';
    const bool has_lower = under.character == U'▄' || under.character == U'█';
    if (upper == lower && canvas->depth >= DEPTH_256) {
        /* A coloured blank costs a third of a block's bytes. */
        canvas_put(canvas, at.x, at.y, ' ', ON(COLOUR_TEXT, upper));
    } else if (upper == lower) {
        canvas_put(canvas, at.x, at.y, U'█', PLAIN(upper));
    } else if (upper == COLOUR_KEEP) {
        canvas_put(canvas, at.x, at.y, U'▄', ON(lower, has_upper ? under.style.foreground : upper));
    } else {
        const bool shows = lower == COLOUR_KEEP && has_lower;
        canvas_put(canvas, at.x, at.y, U'▀', ON(upper, shows ? under.style.foreground : lower));
    }
}

/* The light theme's shades run the other way, so a picture is not its own negative there. */
static uint32_t colour_of(const struct canvas *canvas, struct paint paint)
{
    const enum ink ink = paint.ink;
    const uint32_t by_night[] = {COLOUR_GROUND, INK_TINT(ink), INK_DIM(ink), INK(ink)};
    const uint32_t by_day[] = {COLOUR_TEXT, INK_SOLID(ink), INK_DIM(ink),
                               ink == INK_WHITE ? COLOUR_PANEL : INK_TINT(ink)};
    return colour_exact(paint.rgb, (canvas->theme == THEME_LIGHT ? by_day : by_night)[paint.tone]);
}

void paint_cell(struct canvas *canvas, struct point at, struct paint upper, struct paint lower)
{
    static const char ascii_ramp[] = " ..:+*#";
    static const uint32_t shades[] = {' ', U'░', U'▒', U'█'};
    const struct paint lighter = upper.tone >= lower.tone ? upper : lower;
    const bool top = upper.tone >= TONE_MIDDLE;
    const bool bottom = lower.tone >= TONE_MIDDLE;
    uint32_t character = shades[least((int32_t)upper.tone, (int32_t)lower.tone)];
    if (canvas->ascii) {
        character = (uint32_t)ascii_ramp[upper.tone + lower.tone];
    } else if (canvas->depth >= DEPTH_256) {
        paint_halves(canvas, at, colour_of(canvas, upper), colour_of(canvas, lower));
        return;
    } else if (top != bottom) {
        character = canvas_half_block(top, bottom);
    }
    canvas_put(canvas, at.x, at.y, character, ON(INK(lighter.ink), COLOUR_GROUND));
}
