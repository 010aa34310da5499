#include "ui/hexed/tile.h"

#include "game/utf8.h"

struct tile tile_of(const struct canvas *canvas, const struct hexed_entry *entry)
{
    const char *symbol = entry->symbol;
    const uint32_t first = utf8_next(&symbol);
    struct tile tile = {
        .glyph = canvas->ascii || first == 0 ? (uint32_t)entry->glyph : first,
        .style = PLAIN(INK(tile_ink(entry->ink))),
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
    tile.starred = enemy->mark != NULL;
    tile.style.attributes = tile.starred ? STYLE_BOLD | STYLE_UNDERLINE : STYLE_BOLD;
    tile.health = enemy->health;
    tile.max_health = enemy->immortal ? 0 : enemy->max_health;
    tile.badge_colour = COLOUR_MUTED;
    if (!enemy->awake) {
        tile.badge = 'z';
    } else if (!enemy->resting) {
        tile.badge = enemy->left > 9 ? '+' : (uint32_t)('0' + enemy->left);
    }
    if (enemy->awake && enemy->action != NULL) {
        tile.badge_colour = enemy->harmful ? COLOUR_BAD : COLOUR_WARNING;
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

void tile_draw(struct canvas *canvas, struct point at, struct point size, const struct tile *tile)
{
    const struct rect area = {at.x, at.y, size.x, size.y};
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
