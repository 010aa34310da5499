#include "ui/hexed/tile.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "ui/hexed/art/album.h"
#include "ui/hexed/art/paint.h"
#include "ui/hexed/art/sprite.h"

/* Dots, since a block would look like a part of the sprite. */
static const uint32_t gauge[] = {U'⡀', U'⣀', U'⣄', U'⣤', U'⣦', U'⣶', U'⣷'};

struct tile tile_of(const struct canvas *canvas, const struct hexed_entry *entry)
{
    const char *symbol = entry->symbol;
    const uint32_t first = utf8_next(&symbol);
    struct tile tile = {
        .glyph = canvas->ascii || first == 0 ? (uint32_t)entry->glyph : first,
        .style = PLAIN(INK(tile_ink(entry->ink))),
        .figure = entry->kind == HEXED_KIND_TERRAIN ? TILE_LETTER : TILE_THING,
        .entry = entry,
    };
    if (first != 0 && *symbol != '\0') {
        tile.spread = TILE_FILLED;
    } else if (entry->kind == HEXED_KIND_TERRAIN && !entry->solid &&
               (entry->role == HEXED_TERRAIN_PLAIN || entry->role == HEXED_TERRAIN_EXIT)) {
        tile.spread = TILE_SCATTERED;
    }
    return tile;
}

struct tile tile_of_object(const struct canvas *canvas, const struct hexed_cell_view *cell)
{
    struct tile tile = tile_of(canvas, cell->object);
    tile.figure = cell->spent ? TILE_SPENT : TILE_THING;
    if (cell->prize != NULL && !cell->spent) {
        const struct tile prize = tile_of(canvas, cell->prize);
        tile.badge = prize.glyph;
        tile.badge_colour = prize.style.foreground;
    }
    return tile;
}

struct tile tile_of_enemy(const struct canvas *canvas, const struct hexed_enemy_view *enemy)
{
    struct tile tile = tile_of(canvas, enemy->entry);
    tile.spread = TILE_SINGLE;
    tile.figure = TILE_BODY;
    tile.starred = enemy->mark != NULL;
    tile.style.attributes = tile.starred ? STYLE_BOLD | STYLE_UNDERLINE : STYLE_BOLD;
    tile.health = enemy->health;
    tile.max_health = enemy->immortal ? 0 : enemy->max_health;
    tile.badge_colour = COLOUR_MUTED;
    if (!enemy->awake) {
        tile.badge = '~';
    } else if (!enemy->resting) {
        tile.badge = enemy->left > 9 ? '+' : (uint32_t)('0' + enemy->left);
    }
    if (enemy->awake && enemy->action != NULL) {
        tile.badge_colour = enemy->harmful ? COLOUR_BAD : COLOUR_WARNING;
    }
    return tile;
}

bool tile_shows_sprites(const struct canvas *canvas, struct point size)
{
    return size.y > 1 && paint_has_colour(canvas);
}

struct tile tile_of_hero(const struct canvas *canvas, struct point size,
                         const struct hexed_view *hero, bool endangered)
{
    const bool lives = hero->health > 0;
    struct tile tile = {
        lives ? '@' : U'†',     ON(COLOUR_ON_SOLID, INK_SOLID(lives ? INK_WHITE : INK_RED)),
        endangered ? '!' : 0,   COLOUR_ON_SOLID,
        .health = hero->health, .max_health = hero->max_health};
    /* Among few colours white is too near to grey. */
    if (lives && tile_shows_sprites(canvas, size) && canvas->depth >= DEPTH_256 &&
        album_sprite(hero->who).width > 0) {
        tile.figure = TILE_BODY;
        tile.entry = hero->who;
        tile.style = (struct style){INK(INK_WHITE), endangered ? INK_TINT(INK_RED) : COLOUR_KEEP,
                                    STYLE_BOLD};
        tile.badge_colour = COLOUR_BAD;
    }
    return tile;
}

static void draw_health(struct canvas *canvas, struct rect row, const struct tile *tile)
{
    const int32_t full = (tile->health * row.width + tile->max_health - 1) / tile->max_health;
    for (int32_t column = 0; column < row.width; column++) {
        canvas_put(canvas, row.x + column, row.y, column < full ? U'━' : U'·',
                   PLAIN(tile->style.foreground));
    }
}

static void draw_letter(struct canvas *canvas, struct rect area, const struct tile *tile)
{
    const struct point at = {area.x, area.y};
    const struct point size = {area.width, area.height};
    const struct point middle = {at.x + size.x / 2 - 1, at.y + (size.y - 1) / 2};
    struct style ground = tile->style;
    ground.attributes &= ~(uint32_t)STYLE_UNDERLINE;
    canvas_fill(canvas, area, tile->spread == TILE_FILLED ? tile->glyph : ' ', ground);
    if (tile->starred && size.y > 1) {
        canvas_put(canvas, middle.x - 1, middle.y, U'★', ground);
    }
    canvas_put(canvas, middle.x, middle.y, tile->glyph, tile->style);
    for (int32_t row = 0; tile->spread == TILE_SCATTERED && row < size.y; row++) {
        if (at.y + row != middle.y) {
            canvas_put(canvas, middle.x + (row % 2 == size.y % 2 ? -2 : 2), at.y + row, tile->glyph,
                       tile->style);
        }
    }
    if (tile->badge != 0) {
        canvas_put(
            canvas, middle.x + 1, middle.y, tile->badge,
            (struct style){tile->badge_colour, tile->style.background, tile->style.attributes});
    }
    if (size.y > 1 && tile->max_health > 0) {
        draw_health(canvas, rect_row(area, size.y - 1), tile);
    }
}

static enum ink ink_of(const struct tile *tile)
{
    return tile->entry != NULL ? tile_ink(tile->entry->ink) : INK_GREY;
}

static bool is_alight(const struct tile *tile)
{
    return tile->style.foreground == COLOUR_ON_SOLID;
}

/* A head and two legs, for an enemy that nobody has drawn. */
static void draw_stand_in(struct canvas *canvas, struct point at, const struct tile *tile)
{
    const struct style face = {COLOUR_ON_SOLID, INK_SOLID(ink_of(tile)), STYLE_BOLD};
    const struct style head = is_alight(tile) ? tile->style : face;
    canvas_fill(canvas, (struct rect){at.x, at.y, 3, 1}, ' ', head);
    canvas_put(canvas, at.x + 1, at.y, tile->glyph, head);
    canvas_glyphs(canvas, at.x, at.y + 1, "█▀█",
                  PLAIN(is_alight(tile) ? COLOUR_ON_SOLID : face.background));
}

/* Each sign has a cell to itself, with a ground on which it can be read. */
static void draw_sign(struct canvas *canvas, struct point at, uint32_t sign, uint32_t colour,
                      const struct tile *tile)
{
    const bool tinted = tile->figure == TILE_BODY && tile->style.background != COLOUR_KEEP;
    const uint32_t ground = tinted || is_alight(tile) ? tile->style.background : COLOUR_GROUND;
    canvas_put(
        canvas, at.x, at.y, sign,
        (struct style){is_alight(tile) ? COLOUR_ON_SOLID : colour, ground, tile->style.attributes});
}

/*
 * The signs stand in the last column: the badge on top, and under it a star or, where there is no
 * row for a bar, a gauge of health. A sprite that fills that column has them at its feet.
 */
static void draw_signs(struct canvas *canvas, struct rect area, const struct tile *tile, bool looms,
                       bool has_bar)
{
    const struct point corner = {area.x + area.width - 1, area.y + area.height - 1};
    const struct point first = {corner.x, looms ? corner.y : area.y};
    const struct point second = {looms ? area.x : corner.x, corner.y};
    const bool is_enemy = tile->entry != NULL && tile->entry->kind == HEXED_KIND_ENEMY;
    if (tile->badge != 0) {
        draw_sign(canvas, first, tile->badge, tile->badge_colour, tile);
    }
    if (is_enemy && !has_bar && tile->health < tile->max_health) {
        const int32_t step = most(tile->health, 0) * (int32_t)COUNT_OF(gauge) / tile->max_health;
        draw_sign(canvas, second, gauge[step], tile->starred ? INK(INK_YELLOW) : COLOUR_GOOD, tile);
    } else if (tile->starred) {
        draw_sign(canvas, second, U'★', INK(INK_YELLOW), tile);
    }
}

static void draw_figure(struct canvas *canvas, struct rect area, const struct tile *tile,
                        const struct pixels *sprite)
{
    const bool has_bar = area.height > 2 && tile->figure == TILE_BODY;
    const uint32_t dim = tile->figure == TILE_SPENT ? INK_DIM(INK_GREY) : COLOUR_KEEP;
    canvas_fill(canvas, area, ' ', ON(COLOUR_TEXT, tile->style.background));
    if (has_bar) {
        const struct rect bar = rect_cut_bottom(&area, 1);
        if (tile->max_health > 0) {
            draw_health(canvas, bar, tile);
        }
    }
    if (sprite->width > 0) {
        sprite_draw(canvas, area, sprite, ink_of(tile), is_alight(tile) ? COLOUR_ON_SOLID : dim);
    } else {
        draw_stand_in(canvas, (struct point){area.x + has_bar, area.y}, tile);
    }
    draw_signs(canvas, area, tile, sprite->height > 2 * area.height, has_bar);
}

void tile_draw(struct canvas *canvas, struct point at, struct point size, const struct tile *tile)
{
    const struct rect area = {at.x, at.y, size.x, size.y};
    if (tile->figure != TILE_LETTER && tile_shows_sprites(canvas, size)) {
        const struct pixels sprite = album_sprite(tile->entry);
        if (sprite.width > 0 || tile->figure == TILE_BODY) {
            draw_figure(canvas, area, tile, &sprite);
            return;
        }
    }
    draw_letter(canvas, area, tile);
}
