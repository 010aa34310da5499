#include "ui/hexed/plan/overlay.h"

#include "game/memory.h"
#include "ui/hexed/motion.h"

/* White is the hero's, red is danger, and teal is the cursor and the ghost. */
static const enum ink twin_inks[] = {INK_BLUE,   INK_GREEN,  INK_PINK,
                                     INK_YELLOW, INK_PURPLE, INK_GREY};

void desk_draw_twin(const struct desk *desk, struct canvas *canvas, struct point at, size_t foe)
{
    const struct hexed_enemy_view *enemy = &desk->foes.items[foe];
    const int32_t twin = hexed_foes_twin(&desk->foes, foe);
    if (twin > 1) {
        const enum ink ink = twin_inks[(size_t)(twin - 2) % COUNT_OF(twin_inks)];
        canvas_put(canvas, at.x, at.y, tile_of(canvas, enemy->entry).glyph,
                   (struct style){COLOUR_ON_SOLID, INK_SOLID(ink),
                                  enemy->mark != NULL ? STYLE_UNDERLINE : 0});
    }
}

/* A small cell has only its glyph to give. A large one gives a corner, and keeps its picture. */
static struct point corner_of(struct desk_lens lens, struct point place)
{
    return lens.size.y == 1 ? place
                            : (struct point){place.x + lens.size.x - 1, place.y + lens.size.y - 1};
}

/* It goes beside the cell's glyph, and never over a badge or a picture. */
static void draw_footprint(const struct desk *desk, struct canvas *canvas, struct desk_lens lens,
                           struct point cell, uint32_t character)
{
    const struct point place = desk_cell_place(lens, cell);
    const struct point at = {place.x + lens.size.x / 2, place.y + (lens.size.y - 1) / 2};
    if (rect_contains(canvas->clip, at) && canvas_cell(canvas, at.x, at.y)->character == ' ' &&
        !point_equal(cell, desk->hero.hero) && hexed_foes_at(&desk->foes, cell) == NULL) {
        canvas_put(canvas, at.x, at.y, character, BOLD(INK(INK_TEAL)));
    }
}

static void draw_ghost(const struct desk *desk, struct canvas *canvas, struct desk_lens lens)
{
    for (size_t index = 0; index < desk->plan.count; index++) {
        const struct point cell = hexed_view(session_state(desk->plan.stages[index])).hero;
        draw_footprint(desk, canvas, lens, cell, index == 0 ? '@' : U'•');
    }
    const struct style style = ON(COLOUR_ON_SOLID, INK_SOLID(INK_TEAL));
    const struct point at = corner_of(lens, desk_cell_place(lens, desk->hero.hero));
    if (lens.size.y == 1) {
        canvas_paint(canvas, (struct rect){at.x, at.y, lens.size.x, 1}, style);
    } else {
        canvas_put(canvas, at.x, at.y, '@', style);
    }
}

void desk_draw_overlay(const struct desk *desk, struct canvas *canvas, struct rect used,
                       struct point size)
{
    const struct desk_lens lens = desk_lens_of(desk, used, size);
    const struct rect clip = canvas_clip(canvas, used);
    for (int32_t step = 0; step < least(desk->route.steps, HEXED_TRIP_LIMIT); step++) {
        draw_footprint(desk, canvas, lens, desk->route.cells[step], U'•');
    }
    for (size_t index = 0; index < desk->foes.count; index++) {
        const struct hexed_enemy_view *enemy = &desk->foes.items[index];
        if (desk->mode != DESK_EXAMINING || !point_equal(enemy->at, desk->cursor)) {
            const struct point place = desk_body_place(desk, lens, enemy->id, enemy->at);
            desk_draw_twin(desk, canvas, corner_of(lens, place), index);
        }
    }
    if (desk_is_ghost(desk)) {
        draw_ghost(desk, canvas, lens);
    }
    canvas_unclip(canvas, clip);
}
