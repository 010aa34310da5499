#include "ui/hexed/map.h"

#include "ui/hexed/light/ground.h"
#include "ui/hexed/motion.h"

enum {
    CELLS_IN_VIEW = 17, /* cells grow as long as this many fit each way */
    LARGEST_SCALE = 3,
    SCROLL_MARGIN = 4,
    LANDS_WITHIN_A_STEP = 2,
};

struct point desk_cell_size(struct rect room)
{
    const int32_t scale =
        clamp(least(room.width / 2, room.height) / CELLS_IN_VIEW, 1, LARGEST_SCALE);
    return (struct point){2 * scale, scale};
}

/* Scrolling repaints everything, so the camera jumps seldom instead of following each step. */
static int32_t follow(int32_t first, int32_t focus, int32_t shown, int32_t total)
{
    const int32_t margin = least(SCROLL_MARGIN, (shown - 3) / 2);
    if (focus < first + margin || focus >= first + shown - margin) {
        first = focus - shown / 2;
    }
    return clamp(first, 0, total - shown);
}

struct desk_lens desk_lens_of(const struct desk *desk, struct rect used, struct point size)
{
    return (struct desk_lens){{used.x - desk->camera.x * size.x, used.y - desk->camera.y * size.y},
                              size};
}

struct point desk_cell_place(struct desk_lens lens, struct point cell)
{
    return (struct point){lens.origin.x + cell.x * lens.size.x,
                          lens.origin.y + cell.y * lens.size.y};
}

/* The AP until the first blow that is aimed at a cell, or 0. */
static int32_t danger_at(const struct desk *desk, struct point cell)
{
    for (size_t index = 0; index < desk->foes.count; index++) {
        if (hexed_foe_threatens(&desk->foes.items[index], cell)) {
            return most(desk->foes.items[index].left, 1);
        }
    }
    return 0;
}

static void set_alight(struct tile *tile, enum ink ink)
{
    tile->style = ON(COLOUR_ON_SOLID, INK_SOLID(ink));
    tile->badge_colour = COLOUR_ON_SOLID;
}

static void mark(struct tile *tile, int32_t danger, bool bare)
{
    tile->style.background = INK_TINT(INK_RED);
    if (bare) {
        *tile = (struct tile){'!', {INK(INK_RED), INK_TINT(INK_RED), STYLE_BOLD}};
    } else if (tile->badge == 0) {
        tile->badge = '!';
        tile->badge_colour = INK(INK_RED);
    }
    if (danger <= LANDS_WITHIN_A_STEP && tile->max_health == 0) {
        set_alight(tile, INK_RED);
    }
}

/* The cursor, and the neighbours that wait for a direction. */
static void highlight(const struct desk *desk, struct point cell, struct tile *tile)
{
    if (desk->mode == DESK_EXAMINING && point_equal(cell, desk->cursor)) {
        set_alight(tile, INK_TEAL);
    } else if (desk->mode == DESK_AIMING) {
        const enum direction way = point_direction(desk->hero.hero, cell);
        if (way != DIRECTION_COUNT && desk->outlook.items[way].refusal == NULL) {
            set_alight(tile, INK_TEAL);
        }
    }
}

static void draw_cell(const struct ground *ground, struct desk_lens lens, struct point at)
{
    const struct desk *desk = ground->desk;
    const struct hexed_cell_view cell = hexed_cell(desk->state, at);
    if (cell.terrain == NULL && desk->mode == DESK_PLAYING) {
        return;
    }
    struct tile tile = {' ', ON(COLOUR_TEXT, COLOUR_GROUND)};
    if (cell.terrain != NULL) {
        const int32_t danger = danger_at(desk, at);
        tile = ground_tile(ground, &cell, at);
        if (cell.lair) {
            tile = (struct tile){'?', ON(COLOUR_WARNING, COLOUR_PANEL), '~', COLOUR_MUTED};
        }
        if (danger > 0 && cell.terrain->role != HEXED_TERRAIN_WALL) {
            mark(&tile, danger, ground_is_bare(&cell));
        }
    }
    highlight(desk, at, &tile);
    tile_draw(ground->canvas, desk_cell_place(lens, at), lens.size, &tile);
    if (colour_is_fixed(tile.style.background)) {
        ground_decorate(ground, &cell, at, desk_cell_place(lens, at));
    }
}

static void draw_body(const struct desk *desk, struct canvas *canvas, struct desk_lens lens,
                      const struct hexed_enemy_view *body, struct tile tile)
{
    highlight(desk, body->at, &tile);
    tile_draw(canvas, desk_body_place(desk, lens, body->id, body->at), lens.size, &tile);
}

static void draw_enemy(const struct desk *desk, struct canvas *canvas, struct desk_lens lens,
                       const struct hexed_enemy_view *enemy)
{
    struct tile tile = tile_of_enemy(canvas, enemy);
    const bool is_sprite = tile_shows_sprites(canvas, lens.size);
    const bool endangered = danger_at(desk, enemy->at) > 0;
    const uint32_t usual = is_sprite ? COLOUR_KEEP : COLOUR_RAISED;
    const uint32_t calm = enemy->mark != NULL ? INK_TINT(INK_YELLOW) : usual;
    tile.style.background = endangered ? INK_TINT(INK_RED) : calm;
    if (lens.size.y > 1 && !is_sprite && enemy->awake && !endangered) {
        set_alight(&tile, tile_ink(enemy->entry->ink));
    }
    draw_body(desk, canvas, lens, enemy, tile);
}

/* Bosses go first, so that they loom behind their neighbours. */
static void draw_bodies(const struct desk *desk, struct canvas *canvas, struct desk_lens lens)
{
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t index = 0; index < desk->foes.count; index++) {
            if (desk->foes.items[index].boss == (pass == 0)) {
                draw_enemy(desk, canvas, lens, &desk->foes.items[index]);
            }
        }
    }
    const struct hexed_enemy_view hero = {.id = HEXED_HERO, .at = desk->hero.hero};
    draw_body(desk, canvas, lens, &hero,
              tile_of_hero(canvas, lens.size, &desk->hero, danger_at(desk, hero.at) > 0));
}

struct rect desk_draw_map(struct desk *desk, struct canvas *canvas, struct rect area,
                          struct point size)
{
    const struct hexed_view *hero = &desk->hero;
    const struct point focus = desk->mode == DESK_EXAMINING ? desk->cursor : hero->hero;
    const struct point shown = {least(area.width / size.x, hero->width),
                                least(area.height / size.y, hero->height)};
    desk->camera.x = follow(desk->camera.x, focus.x, shown.x, hero->width);
    desk->camera.y = follow(desk->camera.y, focus.y, shown.y, hero->height);

    /* A low floor stands high, which leaves room for speech under it. */
    struct rect used = rect_centre(area, shown.x * size.x, shown.y * size.y);
    used.y = area.y + (area.height - used.height) / 6;
    const struct desk_lens lens = desk_lens_of(desk, used, size);
    const struct rect clip = canvas_clip(canvas, used);
    struct ground ground = ground_begin(desk, canvas, size);
    for (int32_t y = 0; y < shown.y; y++) {
        for (int32_t x = 0; x < shown.x; x++) {
            draw_cell(&ground, lens, (struct point){desk->camera.x + x, desk->camera.y + y});
        }
    }
    draw_bodies(desk, canvas, lens);
    desk_draw_effects(desk, canvas, lens);
    ground_end(&ground, used);
    const struct point spot = desk_cell_place(lens, focus);
    canvas_point(canvas, spot.x + (size.x - 1) / 2, spot.y + (size.y - 1) / 2);
    canvas_board(canvas, used, lens.origin, size, DESK_MAP);
    canvas_unclip(canvas, clip);
    return used;
}
