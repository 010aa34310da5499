/* Arithmetic on colours that are 0xRRGGBB. Shares are in 256ths. */
#ifndef UI_DRAW_RGB_H
#define UI_DRAW_RGB_H

#include <stdbool.h>
#include <stdint.h>

enum { RGB_CHANNELS = 3, RGB_FULL = 255, RGB_WHOLE = 256 };

/* Red is 0, green 1 and blue 2. */
static inline int32_t rgb_channel(uint32_t rgb, int32_t index)
{
    return (int32_t)((rgb >> (16 - 8 * index)) & 0xFFU);
}

/* Channels of 0 or more as a colour. If one is too bright all are dimmed, which keeps the hue. */
uint32_t rgb_pack(const int32_t channels[RGB_CHANNELS]);

/* `from`, with a share of it replaced by `to`. */
uint32_t rgb_mix(uint32_t from, uint32_t to, int32_t share);

/* WCAG's relative luminance, in millionths, to within 2,000. */
int32_t rgb_luminance(uint32_t rgb);

/* WCAG's contrast ratio, in hundredths. */
int32_t rgb_contrast(uint32_t a, uint32_t b);

/* How bright it looks, from 0 to 255. */
int32_t rgb_brightness(uint32_t rgb);

/* The grey of xterm's 256 colours that is as bright. */
uint32_t rgb_grey_256(uint32_t rgb);

/* One of xterm's 256 colours that is like it. Unlike the nearest, it keeps a faint hue. */
uint32_t rgb_hued_256(uint32_t rgb);

#endif
