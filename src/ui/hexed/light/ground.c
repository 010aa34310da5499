#include "ui/hexed/light/ground.h"

/* What a wall in sight has when lighting is off. */
enum { EVEN_LIGHT = 0x807860 };

static bool has_shades(const struct canvas *canvas)
{
    return canvas->depth >= DEPTH_256 && !canvas->ascii;
}

struct ground ground_begin(const struct desk *desk, struct canvas *canvas, struct point size)
{
    struct ground ground = {.desk = desk, .canvas = canvas, .size = size};
    ground.shade = shade_of(canvas, &desk->hero);
    ground.is_lit =
        has_shades(canvas) && stage_setting(play_stage(desk->play), SETTING_LIGHTING) == SETTING_ON;
    if (ground.is_lit) {
        ground.glow = glow_gather(desk);
    } else {
        ground.unlit_wall = shade_wall(&ground.shade, EVEN_LIGHT);
    }
    return ground;
}

static bool is_regional(const struct hexed_cell_view *cell, enum hexed_terrain_role role)
{
    return cell->object == NULL && cell->terrain->regional && cell->terrain->role == role;
}

bool ground_is_bare(const struct hexed_cell_view *cell)
{
    return is_regional(cell, HEXED_TERRAIN_FLOOR);
}

/* Whether walls and floors can be told by their backgrounds. */
static bool has_backgrounds(const struct ground *ground)
{
    return ground->is_lit ||
           (has_shades(ground->canvas) && ground->canvas->theme != THEME_CONTRAST);
}

static struct tile wall_tile(const struct ground *ground, bool visible, struct point at)
{
    const struct shade *shade = &ground->shade;
    if (!has_backgrounds(ground)) {
        const uint32_t masonry = visible ? shade->scenery.wall_symbol : U'▒';
        return (struct tile){ground->canvas->ascii ? '#' : masonry,
                             ON(visible ? INK(shade->ink) : INK_DIM(INK_GREY), COLOUR_GROUND),
                             .spread = TILE_FILLED};
    }
    /* A coloured blank costs a third of a block's bytes. */
    struct tile tile = {' ', .spread = TILE_FILLED};
    if (visible) {
        tile.style =
            ground->is_lit ? shade_wall(shade, glow_at(&ground->glow, at)) : ground->unlit_wall;
    } else if (ground->is_lit) {
        tile.style = shade_recalled_wall(shade);
    } else {
        tile.style = ON(COLOUR_TEXT, colour_mix(COLOUR_RAISED, COLOUR_LINE, TWEEN_ONE / 4));
    }
    return tile;
}

/* A glyph is lost in a large cell, so its ground takes its colour. Red is kept for danger. */
static uint32_t large_ground(const struct hexed_cell_view *cell, struct point at)
{
    const struct hexed_entry *top =
        cell->object != NULL && !cell->spent ? cell->object : cell->terrain;
    if (top->regional && top->role == HEXED_TERRAIN_FLOOR) {
        return (at.x + at.y) % 2 == 0 ? COLOUR_PANEL : COLOUR_RAISED;
    }
    const bool reddish = top->ink == HEXED_INK_RED || top->ink == HEXED_INK_ORANGE;
    return reddish ? COLOUR_RAISED : INK_TINT(tile_ink(top->ink));
}

/* What lies under terrain or a thing. */
static uint32_t background_of(const struct ground *ground, const struct hexed_cell_view *cell,
                              struct point at)
{
    const struct shade *shade = &ground->shade;
    if (!ground->is_lit) {
        return cell->visible && ground->size.y > 1 ? large_ground(cell, at) : COLOUR_PANEL;
    }
    if (!cell->visible) {
        return shade_recalled_floor(shade);
    }
    const uint32_t light = glow_at(&ground->glow, at);
    if (cell->object != NULL) {
        return shade_calm(shade, shade_floor(shade, light).background);
    }
    const uint32_t lit = shade_terrain(shade, light, tile_ink(cell->terrain->ink));
    return shade_under(shade, lit, INK(tile_ink(cell->terrain->ink)));
}

static struct tile floor_tile(const struct ground *ground, const struct hexed_cell_view *cell,
                              struct point at)
{
    const struct shade *shade = &ground->shade;
    const uint32_t symbol = ground->canvas->ascii ? '.' : shade->scenery.ground_symbol;
    if (ground->is_lit && cell->visible) {
        return (struct tile){symbol, shade_floor(shade, glow_at(&ground->glow, at))};
    }
    /* Where its ground shows, a remembered floor needs no dot, which is cheaper to send. */
    return (struct tile){
        cell->visible || !has_backgrounds(ground) ? symbol : ' ',
        ON(cell->visible ? INK(shade->ink) : INK_DIM(INK_GREY), background_of(ground, cell, at))};
}

struct tile ground_tile(const struct ground *ground, const struct hexed_cell_view *cell,
                        struct point at)
{
    if (is_regional(cell, HEXED_TERRAIN_WALL)) {
        return wall_tile(ground, cell->visible, at);
    }
    if (ground_is_bare(cell)) {
        return floor_tile(ground, cell, at);
    }
    const struct canvas *canvas = ground->canvas;
    const struct hexed_entry *top = cell->object != NULL ? cell->object : cell->terrain;
    const enum ink ink = tile_ink(top->ink);
    struct tile tile = cell->object != NULL ? tile_of_object(canvas, cell) : tile_of(canvas, top);
    tile.style.background = background_of(ground, cell, at);
    if ((cell->object != NULL && !cell->spent) || top->role == HEXED_TERRAIN_EXIT) {
        tile.style.attributes = cell->visible ? STYLE_BOLD : 0;
        tile.spread = TILE_SINGLE;
    } else if (!cell->visible && ground->is_lit) {
        tile.style.foreground = shade_recalled_ink(&ground->shade, ink);
    } else if (!cell->visible || cell->spent) {
        tile.style.foreground = INK_DIM(ink);
    }
    if (top->role == HEXED_TERRAIN_EXIT) {
        const bool is_open = ground->desk->hero.exit_open;
        tile.glyph = '>';
        tile.badge = is_open ? '>' : U'×';
        tile.badge_colour = COLOUR_ON_SOLID;
        tile.style = ON(COLOUR_ON_SOLID, INK_SOLID(is_open ? INK_YELLOW : INK_GREY));
    }
    return tile;
}

/* Every other row is shifted by half the pattern, as bricks are laid. */
void ground_decorate(const struct ground *ground, const struct hexed_cell_view *cell,
                     struct point at, struct point place)
{
    const struct hexed_scenery *scenery = &ground->shade.scenery;
    const int32_t length = scenery->pattern_length;
    if (!ground->is_lit || !is_regional(cell, HEXED_TERRAIN_WALL)) {
        return;
    }
    for (int32_t y = 0; y < ground->size.y; y++) {
        const int32_t first = at.x * ground->size.x + (at.y * ground->size.y + y) % 2 * length / 2;
        for (int32_t x = 0; x < ground->size.x; x++) {
            canvas_put(ground->canvas, place.x + x, place.y + y,
                       scenery->wall_pattern[(first + x) % length], PLAIN(COLOUR_KEEP));
        }
    }
}

void ground_end(struct ground *ground, struct rect area)
{
    if (ground->is_lit) {
        shade_separate(&ground->shade, ground->canvas, area);
    }
    glow_free(&ground->glow);
}
