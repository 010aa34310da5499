#include "ui/draw/rgb.h"

#include "ui/draw/palette.h"
#include "ui/draw/rect.h"

enum {
    FLARE = 50000, /* what WCAG adds to both luminances of a ratio */
    GREY = 0x010101,
    CORNERS = 1 << RGB_CHANNELS,
};

/* The level 0 is left out: it makes loud colours, which are kept for threats and marks. */
static const int32_t cube_levels[] = {95, 135, 175, 215, 255};

uint32_t rgb_pack(const int32_t channels[RGB_CHANNELS])
{
    const int32_t top = most(most(channels[0], channels[1]), most(channels[2], RGB_FULL));
    uint32_t rgb = 0;
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        rgb = rgb << 8 | (uint32_t)(channels[index] * RGB_FULL / top);
    }
    return rgb;
}

uint32_t rgb_mix(uint32_t from, uint32_t to, int32_t share)
{
    uint32_t rgb = 0;
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        const int32_t sum =
            rgb_channel(from, index) * (RGB_WHOLE - share) + rgb_channel(to, index) * share;
        rgb = rgb << 8 | (uint32_t)(sum / RGB_WHOLE);
    }
    return rgb;
}

/* A cubic that follows sRGB's curve, from 0 to 255 into millionths. */
static int64_t linear(int64_t value)
{
    return ((305306 * value / RGB_FULL + 682171) * value / RGB_FULL + 12523) * value / RGB_FULL;
}

int32_t rgb_luminance(uint32_t rgb)
{
    return (int32_t)((2126 * linear(rgb_channel(rgb, 0)) + 7152 * linear(rgb_channel(rgb, 1)) +
                      722 * linear(rgb_channel(rgb, 2))) /
                     10000);
}

int32_t rgb_contrast(uint32_t a, uint32_t b)
{
    const int32_t first = rgb_luminance(a) + FLARE;
    const int32_t second = rgb_luminance(b) + FLARE;
    return 100 * most(first, second) / least(first, second);
}

int32_t rgb_brightness(uint32_t rgb)
{
    return (3 * rgb_channel(rgb, 0) + 6 * rgb_channel(rgb, 1) + rgb_channel(rgb, 2)) / 10;
}

uint32_t rgb_grey_256(uint32_t rgb)
{
    return depth_rgb(DEPTH_256, palette_nearest(DEPTH_256, (uint32_t)rgb_brightness(rgb) * GREY));
}

/* How far a colour lies from grey: towards red or green, and towards yellow or blue. */
static struct point hue_of(uint32_t rgb)
{
    const int32_t red = rgb_channel(rgb, 0);
    const int32_t green = rgb_channel(rgb, 1);
    return (struct point){red - green, (red + green) / 2 - rgb_channel(rgb, 2)};
}

/* A hue that is too strong counts for little, and one that points another way for much. */
static int32_t unlikeness(uint32_t wanted, uint32_t offered)
{
    const struct point a = hue_of(wanted);
    const struct point b = hue_of(offered);
    const int32_t strength = a.x * a.x + a.y * a.y + 1;
    const int64_t across = a.x * b.y - a.y * b.x;
    const int64_t along = a.x * b.x + a.y * b.y - strength;
    const int32_t bright = rgb_brightness(wanted) - rgb_brightness(offered);
    return (int32_t)((8 * across * across + along * along * (along < 0 ? 8 : 1)) / strength) +
           8 * bright * bright;
}

uint32_t rgb_hued_256(uint32_t rgb)
{
    int32_t below[RGB_CHANNELS] = {0};
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        while (cube_levels[below[index] + 1] < rgb_channel(rgb, index)) {
            below[index]++;
        }
    }
    uint32_t best = rgb_grey_256(rgb);
    int32_t best_unlikeness = unlikeness(rgb, best);
    for (int32_t corner = 0; corner < CORNERS; corner++) {
        uint32_t offered = 0;
        for (int32_t index = 0; index < RGB_CHANNELS; index++) {
            offered = offered << 8 | (uint32_t)cube_levels[below[index] + (corner >> index & 1)];
        }
        const int32_t found = unlikeness(rgb, offered);
        best = found < best_unlikeness ? offered : best;
        best_unlikeness = least(found, best_unlikeness);
    }
    return best;
}
