#include "ui/hexed/light/shade.h"

#include "game/memory.h"
#include "ui/draw/rgb.h"

#include <string.h>

enum {
    WHITE = 0xFFFFFF,
    USUAL_AMBIENT = 0x4C4C64,
    READABLE = 465, /* 4.5 to 1, and the error of rgb_contrast */
    DULLING = 32,   /* the share by which a ground is dulled at a time */
    TERRAIN_SHARE = 88,
    JOINT_SHARE = 80,
    HALF_LIT = 42, /* brightnesses of a floor */
    FULLY_LIT = 68,
    STEADY = 176,
    GLEAM_SHARE = 96,
    DIMMEST_HUE = 62, /* the brightness below which 256 colours have only greys to offer */
};

/* How a theme takes light. Numbers are shares. */
static const struct exposure {
    uint32_t base; /* what lit colours are laid over */
    int32_t wall;  /* how much of each shows */
    int32_t floor;
    int32_t symbol; /* how far a floor's symbol is taken from its ground */
    uint32_t recalled_wall;
    uint32_t recalled_floor;
    uint32_t recalled_ink;
    uint32_t recalled_wall_256;
    uint32_t recalled_joints_256;
} exposures[THEME_COUNT] = {
    [THEME_DARK] = {0x141418, 216, 136, 8, 0x242C4C, 0x151828, 0x5868A8, 0x262626, 0x5F5F87},
    [THEME_LIGHT] = {0xFFFFFF, 168, 0, 56, 0xB8C0DC, 0xE4E8F4, 0x8090C0, 0xAFAFD7, 0x8787AF},
    [THEME_CONTRAST] = {0x181818, 256, 104, 64, 0x303868, 0x080C20, 0x8090E0, 0x303030, 0x5F5FAF},
    [THEME_COLOURBLIND] = {0x141418, 216, 136, 8, 0x242C4C, 0x151828, 0x5868A8, 0x262626, 0x5F5F87},
};

/* For regions that name none. They show without colour too. */
static const struct {
    uint32_t wall;
    uint32_t ground;
} usual_symbols[] = {{U'█', U'·'}, {U'▓', '.'}, {U'╬', U'◦'}};

static const uint32_t usual_pattern[] = {U'┴', U'─', U'┬', U'─'};

static int32_t colour_or(int32_t colour, uint32_t usual)
{
    return colour == HEXED_NO_COLOUR ? (int32_t)usual : colour;
}

struct shade shade_of(const struct canvas *canvas, const struct hexed_view *view)
{
    struct shade shade = {canvas->theme, canvas->depth, (enum ink)view->region_ink, *view->scenery};
    struct hexed_scenery *scenery = &shade.scenery;
    const uint32_t ink = theme_rgb(THEME_DARK, INK(shade.ink));
    const size_t place = (size_t)most(view->region, 0) % COUNT_OF(usual_symbols);
    scenery->wall_colour = colour_or(scenery->wall_colour, rgb_mix(ink, 0x909090, 112));
    scenery->ground_colour =
        colour_or(scenery->ground_colour, rgb_mix((uint32_t)scenery->wall_colour, 0x484848, 160));
    scenery->ambient = colour_or(scenery->ambient, USUAL_AMBIENT);
    if (scenery->wall_symbol == 0) {
        scenery->wall_symbol = usual_symbols[place].wall;
    }
    if (scenery->ground_symbol == 0) {
        scenery->ground_symbol = usual_symbols[place].ground;
    }
    if (scenery->pattern_length == 0) {
        memcpy(scenery->wall_pattern, usual_pattern, sizeof usual_pattern);
        scenery->pattern_length = COUNT_OF(usual_pattern);
    }
    return shade;
}

/* The light multiplies the material. A little is also added, or blue would not show on brick. */
static uint32_t lit(const struct shade *shade, uint32_t material, uint32_t light)
{
    int32_t channels[RGB_CHANNELS];
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        const int32_t cast = rgb_channel(light, index);
        const int32_t all = rgb_channel((uint32_t)shade->scenery.ambient, index) + cast * 3 / 4;
        channels[index] = rgb_channel(material, index) * all / RGB_FULL + cast / 8;
    }
    return rgb_pack(channels);
}

static uint32_t hued(const struct shade *shade, uint32_t rgb, uint32_t fallback)
{
    return colour_fixed(shade->depth == DEPTH_DIRECT ? rgb : rgb_hued_256(rgb), fallback);
}

/* The cube of 256 colours has no dark ones but loud ones, and those are kept for threats. */
static uint32_t quiet(const struct shade *shade, uint32_t rgb)
{
    if (shade->theme == THEME_LIGHT) {
        const bool is_warm = rgb_channel(rgb, 0) >= 0xF0 && rgb_channel(rgb, 2) <= 0xE4;
        if (shade->depth != DEPTH_DIRECT && is_warm) {
            return colour_fixed(0xFFFFD7, COLOUR_PANEL);
        }
    }
    return colour_fixed(shade->depth == DEPTH_DIRECT ? rgb : rgb_grey_256(rgb), COLOUR_PANEL);
}

static int32_t strength_of(uint32_t light)
{
    return most(most(rgb_channel(light, 0), rgb_channel(light, 1)), rgb_channel(light, 2));
}

/* Three greys: well below the walls, and so few that a step changes few cells. */
static uint32_t floor_grey(uint32_t rgb)
{
    static const uint32_t greys[] = {0x1C1C1C, 0x303030, 0x444444};
    const int32_t brightness = rgb_brightness(rgb);
    return greys[(brightness >= HALF_LIT) + (brightness >= FULLY_LIT)];
}

/* The same hue at one strength. */
static uint32_t steadied(uint32_t light)
{
    int32_t channels[RGB_CHANNELS];
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        channels[index] = rgb_channel(light, index) * STEADY / most(strength_of(light), 1);
    }
    return rgb_pack(channels);
}

/* On paper a shadow is grey, and light is a pale wash of its colour. */
static uint32_t ground_under(const struct shade *shade, uint32_t material, uint32_t light)
{
    const struct exposure *exposure = &exposures[shade->theme];
    if (shade->theme != THEME_LIGHT) {
        const uint32_t rgb = rgb_mix(exposure->base, lit(shade, material, light), exposure->floor);
        return shade->depth == DEPTH_DIRECT ? rgb : floor_grey(rgb);
    }
    int32_t channels[RGB_CHANNELS];
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        channels[index] = 190 + rgb_channel(material, index) / 6 + rgb_channel(light, index) / 5 +
                          strength_of(light) / 12;
    }
    return rgb_pack(channels);
}

/* Of 256 colours a dim wall can only be grey, so there its joints carry the hue. */
struct style shade_wall(const struct shade *shade, uint32_t light)
{
    const struct exposure *exposure = &exposures[shade->theme];
    const uint32_t material = (uint32_t)shade->scenery.wall_colour;
    const uint32_t wall = rgb_mix(exposure->base, lit(shade, material, light), exposure->wall);
    if (shade->depth != DEPTH_DIRECT && rgb_brightness(wall) < DIMMEST_HUE) {
        return ON(
            hued(shade, lit(shade, material, rgb_mix(light, WHITE, RGB_WHOLE / 3)), COLOUR_LINE),
            colour_fixed(rgb_grey_256(rgb_mix(wall, 0, 32)), INK_DIM(shade->ink)));
    }
    const uint32_t face = hued(shade, wall, INK_DIM(shade->ink));
    const uint32_t joints = rgb_mix(theme_rgb(shade->theme, face), 0, JOINT_SHARE);
    return ON(
        colour_fixed(shade->depth == DEPTH_DIRECT ? joints : rgb_grey_256(joints), COLOUR_LINE),
        face);
}

/* On a grey floor the symbol shows the light's hue, and does not change from band to band. */
struct style shade_floor(const struct shade *shade, uint32_t light)
{
    const uint32_t material = (uint32_t)shade->scenery.ground_colour;
    const uint32_t hue = shade->depth == DEPTH_DIRECT ? light : steadied(light);
    const uint32_t stone = rgb_mix((uint32_t)shade->scenery.wall_colour, WHITE, GLEAM_SHARE);
    const uint32_t gleam = lit(shade, stone, hue);
    const uint32_t symbol = shade->theme == THEME_LIGHT
                                ? rgb_mix(gleam, 0, exposures[shade->theme].symbol)
                                : rgb_mix(gleam, WHITE, exposures[shade->theme].symbol);
    return ON(hued(shade, symbol, INK(shade->ink)),
              quiet(shade, ground_under(shade, material, light)));
}

uint32_t shade_terrain(const struct shade *shade, uint32_t light, enum ink ink)
{
    /* Red is kept for danger. */
    const uint32_t own = theme_rgb(THEME_DARK, INK_SOLID(ink));
    const uint32_t material =
        rgb_mix((uint32_t)shade->scenery.ground_colour, own,
                ink == INK_RED || shade->depth != DEPTH_DIRECT ? 0 : TERRAIN_SHARE);
    return quiet(shade, ground_under(shade, material, light));
}

struct style shade_recalled_wall(const struct shade *shade)
{
    const struct exposure *exposure = &exposures[shade->theme];
    if (shade->depth != DEPTH_DIRECT) {
        return ON(colour_fixed(exposure->recalled_joints_256, COLOUR_LINE),
                  colour_fixed(exposure->recalled_wall_256, COLOUR_RAISED));
    }
    return ON(
        colour_fixed(rgb_mix(exposure->recalled_wall, exposure->recalled_ink, 72), COLOUR_LINE),
        colour_fixed(exposure->recalled_wall, COLOUR_RAISED));
}

uint32_t shade_recalled_floor(const struct shade *shade)
{
    return quiet(shade, exposures[shade->theme].recalled_floor);
}

uint32_t shade_recalled_ink(const struct shade *shade, enum ink ink)
{
    const uint32_t own = theme_rgb(shade->theme, INK(ink));
    return hued(shade, rgb_mix(exposures[shade->theme].recalled_ink, own, 72), INK_DIM(ink));
}

/* Takes a ground towards black, or on paper towards white, until it has a contrast with `ink`. */
static uint32_t dulled(const struct shade *shade, uint32_t ground, uint32_t ink, int32_t contrast)
{
    const uint32_t rgb = theme_rgb(shade->theme, ground);
    const uint32_t end = shade->theme == THEME_LIGHT ? WHITE : 0;
    for (int32_t share = DULLING;
         share <= RGB_WHOLE && rgb_contrast(theme_rgb(shade->theme, ground), ink) < contrast;
         share += DULLING) {
        ground = quiet(shade, rgb_mix(rgb, end, share));
    }
    return ground;
}

uint32_t shade_calm(const struct shade *shade, uint32_t ground)
{
    const uint32_t text = theme_rgb(shade->theme, COLOUR_STRONG);
    return dulled(shade, ground, text, rgb_contrast(theme_rgb(shade->theme, COLOUR_RAISED), text));
}

uint32_t shade_under(const struct shade *shade, uint32_t ground, uint32_t colour)
{
    return dulled(shade, ground, theme_rgb(shade->theme, colour), READABLE);
}

/* Inks and text. Shades, frames and the pixels of pictures are not for reading. */
static bool is_for_reading(const struct cell *cell)
{
    const uint32_t ink = cell->style.foreground;
    return cell->character != ' ' && cell->character != U'▀' && cell->character != U'▄' &&
           ink >= COLOUR_TEXT && ink < COLOUR_DIMS && ink != COLOUR_LINE && ink != COLOUR_ON_SOLID;
}

void shade_separate(const struct shade *shade, struct canvas *canvas, struct rect area)
{
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            if (colour_is_fixed(cell->style.background) && is_for_reading(cell)) {
                const uint32_t ground =
                    shade_under(shade, cell->style.background, cell->style.foreground);
                canvas_paint(canvas, (struct rect){x, y, 1, 1}, ON(COLOUR_KEEP, ground));
            }
        }
    }
}
