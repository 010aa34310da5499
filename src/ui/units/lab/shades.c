#include "ui/units/lab/shades.h"

#include "game/units.h"

static const struct shade_look looks[SHADE_COUNT] = {
    [SHADE_OUTSIDE] = {COLOUR_LINE, COLOUR_GROUND, ' '},
    [SHADE_FLOOR] = {COLOUR_LINE, COLOUR_RAISED, ' '},
    [SHADE_MUD] = {INK(INK_BROWN), INK_TINT(INK_ORANGE), ','},
    [SHADE_WATER] = {INK(INK_BLUE), INK_TINT(INK_BLUE), '~'},
    [SHADE_CUBE] = {INK_DIM(INK_WHITE), INK_DIM(INK_WHITE), U'█'},
    [SHADE_VISITED] = {COLOUR_TEXT, INK_TINT(INK_TEAL), U'·'},
    [SHADE_VISITED_MUD] = {COLOUR_STRONG, INK_DIM(INK_ORANGE), ';'},
    [SHADE_VISITED_WATER] = {COLOUR_STRONG, INK_DIM(INK_BLUE), '='},
    [SHADE_VISITED_FROM_GOAL] = {INK(INK_PURPLE), INK_TINT(INK_PURPLE), '\''},
    [SHADE_FRONTIER] = {COLOUR_ON_SOLID, INK_SOLID(INK_GREEN), '+'},
    [SHADE_WAY_BACK] = {COLOUR_ON_SOLID, INK_SOLID(INK_ORANGE), '%'},
    [SHADE_PATH] = {COLOUR_ON_SOLID, INK_SOLID(INK_YELLOW), '*'},
    [SHADE_START] = {COLOUR_ON_SOLID, INK_SOLID(INK_WHITE), 'S'},
    [SHADE_GOAL] = {COLOUR_ON_SOLID, INK_SOLID(INK_RED), 'G'},
    [SHADE_CURSOR] = {COLOUR_ON_SOLID, INK_SOLID(INK_PINK), 'X'},
};

/* On white the tints are too faint, and the solids too near a middle grey. */
static const struct shade_look on_light[SHADE_COUNT] = {
    [SHADE_CUBE] = {COLOUR_TEXT, COLOUR_TEXT, U'█'},
    [SHADE_VISITED] = {COLOUR_STRONG, INK_DIM(INK_TEAL), U'·'},
    [SHADE_VISITED_FROM_GOAL] = {COLOUR_STRONG, INK_DIM(INK_PURPLE), '\''},
    [SHADE_WAY_BACK] = {COLOUR_ON_SOLID, INK_SOLID(INK_PURPLE), '%'},
    [SHADE_PATH] = {COLOUR_ON_SOLID, INK_SOLID(INK_ORANGE), '*'},
    [SHADE_START] = {COLOUR_ON_SOLID, INK_SOLID(INK_BLUE), 'S'},
};

const struct shade_look *shade_look(enum theme theme, enum shade shade)
{
    return theme == THEME_LIGHT && on_light[shade].glyph != 0 ? &on_light[shade] : &looks[shade];
}

bool shades_are_rich(const struct canvas *canvas)
{
    return !canvas->ascii && canvas->depth >= DEPTH_256;
}

enum shade shade_of_ground(uint8_t bits)
{
    if ((bits & UNITS_CUBE) != 0) {
        return SHADE_CUBE;
    }
    if ((bits & UNITS_WATER) != 0) {
        return SHADE_WATER;
    }
    return (bits & UNITS_MUD) != 0 ? SHADE_MUD : SHADE_FLOOR;
}

enum shade shade_once_visited(enum shade ground)
{
    static const enum shade shades[] = {[SHADE_FLOOR] = SHADE_VISITED,
                                        [SHADE_MUD] = SHADE_VISITED_MUD,
                                        [SHADE_WATER] = SHADE_VISITED_WATER};
    return shades[ground];
}

struct style shade_style(const struct canvas *canvas, enum shade shade)
{
    const struct shade_look *look = shade_look(canvas->theme, shade);
    if (shades_are_rich(canvas) || shade >= SHADE_FRONTIER || shade <= SHADE_FLOOR) {
        return ON(look->ink, look->ground);
    }
    return ON(shade == SHADE_CUBE ? COLOUR_MUTED : look->ink, COLOUR_RAISED);
}

void shade_fill(struct canvas *canvas, struct rect area, enum shade shade)
{
    const struct shade_look *look = shade_look(canvas->theme, shade);
    const bool is_rich = shades_are_rich(canvas);
    const bool has_texture = shade == SHADE_MUD || shade == SHADE_WATER || !is_rich;
    canvas_fill(canvas, area, has_texture ? look->glyph : ' ', shade_style(canvas, shade));
}

void shade_pixels(struct canvas *canvas, struct point at, enum shade upper, enum shade lower)
{
    const enum shade shown = upper > lower ? upper : lower;
    if (shades_are_rich(canvas)) {
        canvas_put(canvas, at.x, at.y, upper == lower ? ' ' : U'▀',
                   ON(upper == lower ? COLOUR_TEXT : shade_look(canvas->theme, upper)->ground,
                      shade_look(canvas->theme, lower)->ground));
    } else if (shown == SHADE_CUBE && !canvas->ascii) {
        canvas_put(canvas, at.x, at.y, canvas_half_block(upper == shown, lower == shown),
                   shade_style(canvas, shown));
    } else {
        shade_fill(canvas, (struct rect){at.x, at.y, 1, 1}, shown);
    }
}
