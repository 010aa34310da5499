#include "ui/draw/palette.h"

#include "ui/draw/rgb.h"

/* clang-format off */
const struct palette palettes[THEME_COUNT] = {
    [THEME_DARK] = {
        .rich = {
            /*   ground panel raised focus  text strong muted accent good bad warning on  line */
            0,   233,   234,  235,   221,   252, 231,   247,  221,   114, 203, 215,   16, 240,
            /* grey red orange yellow green teal blue purple pink brown white */
            247,  203, 215,   221,   114,  116, 75,  141,   212, 173,  255, /* inks */
            240,  95,  94,    101,   65,   66,  60,  97,    96,  95,   243, /* dim */
            236,  52,  52,    58,    22,   23,  17,  53,    53,  236,  238, /* tints */
            245,  203, 208,   221,   77,   44,  69,  141,   212, 137,  253, /* solids */
        },
        .basic = {
            0,   0,     0,    0,     11,    7,   15,    7,    11,    10,  9,   11,    0,  8,
            7,    9,   3,     11,    10,   6,   14,  13,    13,  3,    15,
            8,    8,   8,     8,     8,    8,   8,   8,     8,   8,    8,
        },
        .fits_88 = true,
    },
    [THEME_LIGHT] = {
        .rich = {
            0,   255,   231,  254,   25,    236, 16,    240,  25,    22,  124, 94,    231, 247,
            240,  124, 94,    58,    22,   23,  25,  91,    125, 52,   233,
            248,  174, 179,   143,   108,  109, 110, 140,   175, 138,  245,
            253,  224, 230,   229,   194,  195, 189, 225,   225, 223,  252,
            241,  160, 130,   94,    28,   23,  26,  91,    161, 95,   235,
        },
        .basic = {
            0,   15,    15,   15,    4,     0,   0,     0,    4,     4,   1,   1,     15, 8,
            0,    1,   1,     0,     4,    4,   4,   4,     1,   0,    0,
            8,    8,   8,     8,     8,    8,   8,   8,     8,   8,    8,
        },
    },
    [THEME_CONTRAST] = {
        .rich = {
            0,   16,    16,   234,   226,   231, 231,   253,  226,   83,  210, 220,   16, 250,
            252,  210, 214,   226,   83,   51,  117, 183,   218, 180,  231,
            244,  131, 136,   142,   71,   73,  68,  104,   133, 137,  247,
            235,  52,  52,    236,   22,   23,  17,  53,    53,  235,  237,
            250,  210, 214,   226,   83,   51,  117, 183,   218, 180,  231,
        },
        .basic = {
            0,   0,     0,    0,     11,    15,  15,    15,   11,    10,  9,   11,    0,  7,
            15,   9,   11,    11,    10,   14,  14,  13,    13,  11,   15,
            7,    7,   7,     7,     7,    7,   7,   7,     7,   7,    7,
        },
        .fits_88 = true,
    },
    /* Green is sky blue and red is orange, which red-green colour blindness can tell apart. */
    [THEME_COLOURBLIND] = {
        .rich = {
            0,   233,   234,  235,   229,   252, 231,   247,  229,   81,  208, 222,   16, 240,
            247,  208, 222,   227,   81,   159, 105, 183,   218, 144,  255,
            240,  94,  101,   101,   67,   66,  60,  97,    96,  101,  243,
            236,  52,  58,    58,    18,   23,  17,  53,    53,  236,  238,
            245,  208, 222,   227,   39,   159, 105, 183,   218, 144,  253,
        },
        .basic = {
            0,   0,     0,    0,     15,    7,   15,    7,    15,    14,  9,   11,    0,  8,
            7,    9,   3,     11,    14,   6,   6,   13,    13,  3,    15,
            8,    8,   8,     8,     8,    8,   8,   8,     8,   8,    8,
        },
        .fits_88 = true,
    },
};
/* clang-format on */

enum { BASIC_COUNT = 16 };

/* After its 16 basic colours a terminal has a cube of them, then a ramp of greys. */
struct cube {
    int32_t side;
    uint8_t levels[6];
    int32_t grey_count;
    uint8_t greys[24];
};

static const struct cube cube_88 = {
    4, {0, 139, 205, 255}, 8, {46, 92, 115, 139, 162, 185, 208, 231}};
static const struct cube cube_256 = {
    6, {0, 95, 135, 175, 215, 255}, 24, {8,   18,  28,  38,  48,  58,  68,  78,
                                         88,  98,  108, 118, 128, 138, 148, 158,
                                         168, 178, 188, 198, 208, 218, 228, 238}};

static const uint32_t basic_rgb[BASIC_COUNT] = {
    0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
    0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
};

uint32_t depth_rgb(enum depth depth, int32_t colour)
{
    if (depth == DEPTH_DIRECT) {
        return (uint32_t)colour;
    }
    if (colour < BASIC_COUNT) {
        return basic_rgb[colour < 0 ? 0 : colour];
    }
    const struct cube *cube = depth == DEPTH_88 ? &cube_88 : &cube_256;
    const int32_t side = cube->side;
    const int32_t at = colour - BASIC_COUNT;
    if (at >= side * side * side) {
        return cube->greys[at - side * side * side] * 0x010101U;
    }
    return cube->levels[at / (side * side)] * 0x10000U + cube->levels[at / side % side] * 0x100U +
           cube->levels[at % side];
}

static int32_t nearest_level(const uint8_t *levels, int32_t count, int32_t value)
{
    int32_t at = 0;
    while (at + 1 < count && 2 * value > levels[at] + levels[at + 1]) {
        at++;
    }
    return at;
}

static int32_t squared_distance(uint32_t a, uint32_t b)
{
    int32_t sum = 0;
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        const int32_t difference = rgb_channel(a, index) - rgb_channel(b, index);
        sum += difference * difference;
    }
    return sum;
}

int32_t palette_nearest(enum depth depth, uint32_t rgb)
{
    const struct cube *cube = depth == DEPTH_88 ? &cube_88 : &cube_256;
    int32_t in_cube = 0;
    int32_t sum = 0;
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        in_cube =
            in_cube * cube->side + nearest_level(cube->levels, cube->side, rgb_channel(rgb, index));
        sum += rgb_channel(rgb, index);
    }
    in_cube += BASIC_COUNT;
    const int32_t grey = BASIC_COUNT + cube->side * cube->side * cube->side +
                         nearest_level(cube->greys, cube->grey_count, sum / RGB_CHANNELS);
    const int32_t off_grey = squared_distance(rgb, depth_rgb(depth, grey));
    return off_grey < squared_distance(rgb, depth_rgb(depth, in_cube)) ? grey : in_cube;
}
