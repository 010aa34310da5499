#include "ui/hexed/editing.h"

#include "ui/hexed/tile.h"

enum { SWATCH_WIDTH = 2, TALLEST = 3 };

static struct point pitch(struct point cells, struct point room)
{
    return editor_square_pitch(cells, room, TALLEST);
}

static struct tile tile_of_brush(const struct canvas *canvas, const struct hexed_entry *entry)
{
    if (entry == NULL) {
        return (struct tile){'*', BOLD(INK(INK_YELLOW))};
    }
    struct tile tile = tile_of(canvas, entry);
    if (entry->kind == HEXED_KIND_ENEMY) {
        tile.spread = TILE_SINGLE;
        tile.figure = TILE_BODY;
    }
    if (entry->role == HEXED_TERRAIN_WALL && entry->kind == HEXED_KIND_TERRAIN) {
        tile.spread = TILE_FILLED;
        tile.style.foreground =
            canvas->depth >= DEPTH_88 ? INK_DIM(tile_ink(entry->ink)) : tile.style.foreground;
    } else if (entry->kind != HEXED_KIND_TERRAIN || entry->role >= HEXED_TERRAIN_DOOR) {
        tile.style.attributes = STYLE_BOLD;
    }
    return tile;
}

/* Terrain has the tint of its ink, since a glyph is lost in a large cell. */
static uint32_t ground_of(const struct hexed_entry *entry, struct rect box)
{
    if (entry != NULL && entry->kind == HEXED_KIND_TERRAIN && entry->role != HEXED_TERRAIN_FLOOR) {
        return INK_TINT(tile_ink(entry->ink));
    }
    const bool is_odd = box.height > 1 && (box.x / box.width + box.y / box.height) % 2 != 0;
    return is_odd ? COLOUR_RAISED : COLOUR_PANEL;
}

static void draw(struct canvas *canvas, struct rect box, const struct brush *brush, int32_t number)
{
    (void)number;
    struct tile tile = tile_of_brush(canvas, brush->thing);
    tile.style.background = ground_of(brush->thing, box);
    if (brush->variant != 0) {
        tile.badge = '?';
        tile.badge_colour = COLOUR_STRONG;
    }
    /* A boss is larger than its cell, and would hide what is being drawn round it. */
    const struct rect clip = canvas_clip(canvas, box);
    tile_draw(canvas, (struct point){box.x, box.y}, (struct point){box.width, box.height}, &tile);
    canvas_unclip(canvas, clip);
}

const struct editor_look hexed_editor_look = {pitch, draw, SWATCH_WIDTH};
