#include "ui/draw/theme.h"

#include "ui/draw/palette.h"
#include "ui/draw/rgb.h"

/*
 * A colour's lowest six bits are always a role or a shade, which is all that a poor terminal
 * uses. A mix adds the farther colour and its share in eighths; an exact colour adds 0xRRGGBB.
 */
enum {
    BASE_MASK = 0x3F,
    FIXED_FLAG = 0x40,
    EXACT_FLAG = 0x80,
    EXTRA_SHIFT = 8,
    SHARE_SHIFT = 16,
    MIX_STEPS = 8,
    MIX_WHOLE = 1000,
};

_Static_assert((int)COLOUR_COUNT <= (int)BASE_MASK + 1, "a role fits the base of a colour");

enum { BLACK = 0, RED = 1, BLUE = 4, MAGENTA = 5, WHITE = 7, BRIGHT = 8 };

enum depth depth_of_colours(int32_t colours)
{
    static const int32_t fewest[DEPTH_COUNT] = {0, 8, 16, 88, 256, 1 << 24};
    int32_t depth = DEPTH_DIRECT;
    while (depth > DEPTH_NONE && colours < fewest[depth]) {
        depth--;
    }
    return (enum depth)depth;
}

static uint32_t blend(uint32_t from, uint32_t to, uint32_t eighths)
{
    return rgb_mix(from, to, (int32_t)eighths * (RGB_WHOLE / MIX_STEPS));
}

uint32_t theme_rgb(enum theme theme, uint32_t colour)
{
    const uint8_t *rich = palettes[theme].rich;
    const uint32_t base = depth_rgb(DEPTH_256, rich[colour & BASE_MASK]);
    if ((colour & EXACT_FLAG) != 0) {
        return theme == THEME_DARK || colour_is_fixed(colour) ? colour >> EXTRA_SHIFT : base;
    }
    const uint32_t other = depth_rgb(DEPTH_256, rich[(colour >> EXTRA_SHIFT) & BASE_MASK]);
    return blend(base, other, colour >> SHARE_SHIFT);
}

uint32_t colour_exact(uint32_t rgb, uint32_t fallback)
{
    return rgb << EXTRA_SHIFT | EXACT_FLAG | (fallback & BASE_MASK);
}

static int32_t eighths_of(int32_t amount)
{
    return (amount * MIX_STEPS + MIX_WHOLE / 2) / MIX_WHOLE;
}

uint32_t colour_mix(uint32_t from, uint32_t to, int32_t amount)
{
    const int32_t steps = eighths_of(amount);
    if (steps <= 0 || steps >= MIX_STEPS || from == to) {
        return steps <= 0 ? from : to;
    }
    const bool nearer_from = steps <= MIX_STEPS / 2;
    const uint32_t near = nearer_from ? from : to;
    const uint32_t far = nearer_from ? to : from;
    const uint32_t share = (uint32_t)(nearer_from ? steps : MIX_STEPS - steps);
    if ((from | to) > BASE_MASK) {
        return colour_exact(blend(theme_rgb(THEME_DARK, near), theme_rgb(THEME_DARK, far), share),
                            near);
    }
    return near | far << EXTRA_SHIFT | share << SHARE_SHIFT;
}

uint32_t colour_fixed(uint32_t rgb, uint32_t fallback)
{
    return colour_exact(rgb, fallback) | FIXED_FLAG;
}

bool colour_is_fixed(uint32_t colour)
{
    return (colour & FIXED_FLAG) != 0;
}

uint32_t theme_mix(enum theme theme, uint32_t from, uint32_t to, int32_t amount)
{
    const uint32_t mix = colour_mix(from, to, amount);
    if (mix == from || mix == to || !(colour_is_fixed(from) || colour_is_fixed(to))) {
        return mix;
    }
    return colour_fixed(
        blend(theme_rgb(theme, from), theme_rgb(theme, to), (uint32_t)eighths_of(amount)), mix);
}

static bool is_tint(uint32_t base)
{
    return base >= COLOUR_TINTS && base < COLOUR_SOLIDS;
}

static bool is_solid(uint32_t base)
{
    return base == COLOUR_FOCUS || base >= COLOUR_SOLIDS;
}

static bool is_faint(uint32_t base)
{
    return base == COLOUR_LINE || (base >= COLOUR_DIMS && base < COLOUR_TINTS);
}

static int32_t rich_colour(enum theme theme, enum depth depth, uint32_t colour)
{
    if (depth == DEPTH_256 && colour <= BASE_MASK) {
        return palettes[theme].rich[colour];
    }
    /* The darkest shades of the small cube are too bright to write on. */
    if (depth == DEPTH_88 && (is_tint(colour) || colour == COLOUR_RAISED)) {
        colour = COLOUR_PANEL;
    }
    const uint32_t rgb = theme_rgb(theme, colour);
    return depth == DEPTH_DIRECT ? (int32_t)rgb : palette_nearest(depth, rgb);
}

static int32_t basic_colour(enum theme theme, uint32_t base)
{
    if (base >= COLOUR_SOLIDS) {
        base = base - COLOUR_SOLIDS + COLOUR_INKS;
    }
    return palettes[theme].basic[is_tint(base) ? COLOUR_GROUND : base];
}

static struct pen basic_pen(enum theme theme, enum depth depth, struct style style)
{
    const uint32_t foreground = style.foreground & BASE_MASK;
    const uint32_t background = style.background & BASE_MASK;
    struct pen pen = {basic_colour(theme, foreground), basic_colour(theme, background),
                      style.attributes};
    if (depth == DEPTH_8) {
        pen.background %= BRIGHT;
    }
    if (foreground == COLOUR_ON_SOLID && is_solid(background)) {
        const int32_t under = pen.background;
        const bool dark = under == BLACK || under == RED || under == BLUE || under == MAGENTA;
        pen.foreground = dark ? WHITE + BRIGHT : BLACK;
    }
    if (depth == DEPTH_8 && pen.foreground == BRIGHT) {
        pen.foreground = pen.background == BLACK ? WHITE : BLACK;
        pen.attributes |= STYLE_DIM;
    } else if (depth == DEPTH_8 && pen.foreground > BRIGHT) {
        pen.foreground -= BRIGHT;
        pen.attributes |= foreground > COLOUR_FOCUS && foreground < COLOUR_TINTS ? STYLE_BOLD : 0;
    }
    /* Many terminals show bold black as grey. */
    if (pen.foreground == BLACK) {
        pen.attributes &= ~(uint32_t)STYLE_BOLD;
    }
    return pen;
}

static struct pen colourless_pen(struct style style)
{
    struct pen pen = {PEN_DEFAULT, PEN_DEFAULT, style.attributes};
    if (is_solid(style.background & BASE_MASK)) {
        pen.attributes ^= STYLE_REVERSE;
    } else if (is_faint(style.foreground & BASE_MASK)) {
        pen.attributes |= STYLE_DIM;
    }
    return pen;
}

struct pen theme_pen(enum theme theme, enum depth depth, struct style style)
{
    if (depth == DEPTH_NONE) {
        return colourless_pen(style);
    }
    if (depth < DEPTH_88 || (depth == DEPTH_88 && !palettes[theme].fits_88)) {
        return basic_pen(theme, depth, style);
    }
    return (struct pen){rich_colour(theme, depth, style.foreground),
                        rich_colour(theme, depth, style.background), style.attributes};
}
