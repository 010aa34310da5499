#include "ui/units/sprites.h"

#include "game/memory.h"
#include "text/width.h"
#include "ui/draw/banner.h"

#include <inttypes.h>
#include <stdio.h>

enum { LABEL_SIZE = 16 };

enum ink sprite_ink(int32_t id)
{
    /* Green is the marks', and blue the cubes'; teal looks like it in eight colours. */
    static const enum ink inks[] = {INK_YELLOW, INK_PINK, INK_ORANGE, INK_PURPLE, INK_RED};
    return inks[(size_t)id % COUNT_OF(inks)];
}

struct point sprite_centre(struct rect box)
{
    return (struct point){box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2};
}

void sprite_floor(struct canvas *canvas, struct rect box)
{
    /* A faint sign at each corner tells cells apart, and is unlike the dots of a path. */
    const uint32_t corner = box.height > 1 && !canvas->ascii ? '+' : '.';
    canvas_clear(canvas, box, COLOUR_PANEL);
    canvas_put(canvas, box.x + box.width - 1, box.y + box.height - 1, corner, PLAIN(COLOUR_LINE));
}

void sprite_cube(struct canvas *canvas, struct rect box, enum ink ink)
{
    const uint32_t colour = box.height == 1 && canvas->depth >= DEPTH_88 ? INK_DIM(ink) : INK(ink);
    canvas_fill(canvas, box, canvas->ascii ? '#' : U'█', PLAIN(colour));
    if (box.height > 1 && !canvas->ascii) {
        /* A shaded foot and side set it apart from the next one. */
        const struct style shade = ON(colour, INK_DIM(ink));
        canvas_fill(canvas, rect_cut_right(&box, 1), U'▌', shade);
        canvas_fill(canvas, rect_cut_bottom(&box, 1), U'▀', shade);
        canvas_put(canvas, box.x + box.width, box.y + box.height, U'▘', shade);
    }
}

void sprite_wall(struct canvas *canvas, struct rect box)
{
    if (canvas->depth == DEPTH_NONE) {
        canvas_fill(canvas, box, canvas->ascii ? 'X' : U'░', PLAIN(INK(INK_GREY)));
    } else {
        sprite_cube(canvas, box, INK_GREY);
    }
}

void sprite_mark(struct canvas *canvas, struct rect box, bool buried)
{
    if (!buried) {
        sprite_mark_in(canvas, box, INK_GREEN);
        return;
    }
    const struct point at = box.height == 1 ? (struct point){box.x, box.y} : sprite_centre(box);
    canvas_glyphs(canvas, at.x, at.y, box.height == 1 ? "%%" : "[]",
                  ON(COLOUR_ON_SOLID, INK_SOLID(INK_GREEN)));
}

void sprite_mark_in(struct canvas *canvas, struct rect box, enum ink ink)
{
    const struct style style = {INK(ink), INK_TINT(ink), STYLE_BOLD};
    if (box.height == 1) {
        canvas_glyphs(canvas, box.x, box.y, "[]", style);
        return;
    }
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    canvas_clear(canvas, box, style.background);
    canvas_put(canvas, box.x, box.y, U'┌', style);
    canvas_put(canvas, right, box.y, U'┐', style);
    canvas_put(canvas, box.x, bottom, U'└', style);
    canvas_put(canvas, right, bottom, U'┘', style);
}

/* Reverse video where it looks the same: a walker then needs no colours between edge and face. */
static struct style face_style(const struct canvas *canvas, struct rect box, enum ink ink)
{
    if (box.height == 2 && canvas->depth >= DEPTH_256) {
        return (struct style){INK_SOLID(ink), COLOUR_KEEP, STYLE_REVERSE};
    }
    return (struct style){COLOUR_ON_SOLID, INK_SOLID(ink), STYLE_BOLD};
}

/* A solid shape with rounded shoulders where there is room. Returns the part that can hold text. */
static struct rect draw_body(struct canvas *canvas, struct rect box, enum ink ink)
{
    const struct style edge = PLAIN(INK_SOLID(ink));
    const bool has_edges = !canvas->ascii && canvas->depth != DEPTH_NONE;
    struct rect body = rect_inset(box, (box.height > 1) + box.height / 5, 0);
    if (box.height >= 3) {
        const struct rect top = rect_cut_top(&body, 1);
        if (has_edges) {
            canvas_fill(canvas, top, U'▄', edge);
        }
    }
    if (box.height >= 4) {
        const struct rect feet = rect_cut_bottom(&body, 1);
        for (int32_t x = feet.x; has_edges && x < feet.x + feet.width; x++) {
            const bool is_gap = x == feet.x + feet.width / 2 || x == feet.x + feet.width / 2 - 1;
            if (!is_gap) {
                canvas_put(canvas, x, feet.y, U'▀', edge);
            }
        }
    }
    if (box.height == 2 && has_edges) {
        canvas_fill(canvas, (struct rect){box.x, box.y, 1, 2}, U'▐', edge);
        canvas_fill(canvas, (struct rect){box.x + box.width - 1, box.y, 1, 2}, U'▌', edge);
    }
    canvas_fill(canvas, body, ' ', face_style(canvas, box, ink));
    return body;
}

static void spell_crowd(char label[LABEL_SIZE], int32_t crowd, int32_t columns)
{
    snprintf(label, LABEL_SIZE, "×%" PRId32, crowd);
    if (width_of_text(label) > columns) {
        snprintf(label, LABEL_SIZE, "%" PRId32, crowd);
    }
    if (width_of_text(label) > columns) {
        snprintf(label, LABEL_SIZE, "++");
    }
}

/* Eyes and a number that grow with the body. False when it is too small for them. */
static bool draw_large_face(struct canvas *canvas, struct rect body, const struct walker *walker,
                            const char *label)
{
    const struct point size = banner_size(canvas, label, 1);
    if (canvas->ascii || walker->crowd > 1 || body.height < size.y + 2 || body.width < size.x + 2) {
        return false;
    }
    const struct rect face = rect_centre(body, body.width, size.y + 2);
    const char *open = walker->chosen ? "▐▌  ▐▌" : "██  ██";
    canvas_centred(canvas, rect_row(face, 0), walker->content ? "▄▀▄  ▄▀▄" : open,
                   point_step((struct point){0}, walker->facing).x, PLAIN(COLOUR_ON_SOLID));
    banner_draw(canvas, rect_row(face, 2), label, 1, COLOUR_ON_SOLID);
    return true;
}

void sprite_walker(struct canvas *canvas, struct rect box, const struct walker *walker)
{
    const enum ink own = walker->content && box.height == 1 ? INK_GREEN : sprite_ink(walker->id);
    const enum ink ink = walker->crowd > 1 ? INK_WHITE : own;
    const struct style face = face_style(canvas, box, ink);
    const struct rect body = draw_body(canvas, box, ink);
    const int32_t eye_row = most(0, body.height / 2 - 1);
    char label[LABEL_SIZE] = "";
    if (walker->crowd > 1) {
        spell_crowd(label, walker->crowd, body.width);
    } else if (walker->id != 0) {
        snprintf(label, sizeof label, "%" PRId32, walker->id);
    }
    if (draw_large_face(canvas, body, walker, label)) {
        return;
    }
    if (body.height > 1 || walker->crowd == 1) {
        const char *open = walker->chosen ? "@@" : canvas_pick(canvas, "••", "oo");
        const int32_t glance = point_step((struct point){0}, walker->facing).x;
        canvas_centred(canvas, rect_row(body, eye_row), walker->content ? "^^" : open, glance,
                       face);
    }
    if (body.height > 1 || walker->crowd > 1) {
        canvas_centred(canvas, rect_row(body, least(eye_row + 1, body.height - 1)), label, 0, face);
    }
}

void sprite_stop(struct canvas *canvas, struct rect box, int32_t number)
{
    if (number == 0) {
        sprite_walker(canvas, box, &(struct walker){.crowd = 1, .facing = DIRECTION_COUNT});
        return;
    }
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%" PRId32, number);
    const struct point centre = sprite_centre(box);
    const struct rect plate = {centre.x - (box.height > 1), centre.y, box.height > 1 ? 3 : 2, 1};
    if (box.height > 2) {
        sprite_mark(canvas, box, false);
    }
    canvas_clear(canvas, plate, INK_SOLID(INK_GREEN));
    canvas_centred(canvas, plate, label, 0, BOLD(COLOUR_ON_SOLID));
}

void sprite_dots(struct canvas *canvas, struct rect box, enum direction direction, uint32_t colour)
{
    const struct point centre = sprite_centre(box);
    const struct point step = point_step((struct point){0}, direction);
    for (int32_t i = 1; i <= box.height; i++) {
        const struct point at = {centre.x + 2 * i * step.x, centre.y + i * step.y};
        /* In the smallest cells a dot would take half of a mark away. */
        if (rect_contains(canvas->clip, at) && canvas_cell(canvas, at.x, at.y)->character != '[') {
            canvas_put(canvas, at.x, at.y, canvas->ascii ? ':' : U'·', BOLD(colour));
        }
    }
}

void sprite_line(struct canvas *canvas, struct rect box, uint8_t links, uint32_t colour)
{
    /* By the bits up, down, left and right. */
    static const uint32_t joints[] = U" │││─╯╮┤─╰╭├─┴┬┼";
    const struct point centre = sprite_centre(box);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint32_t arm = direction <= DIRECTION_DOWN ? U'│' : U'─';
        struct point at = point_step(centre, direction);
        for (; (links >> direction & 1) != 0 && rect_contains(box, at);
             at = point_step(at, direction)) {
            canvas_put(canvas, at.x, at.y, arm, BOLD(colour));
        }
    }
    canvas_put(canvas, centre.x, centre.y, joints[links], BOLD(colour));
}

void sprite_cursor(struct canvas *canvas, struct rect box)
{
    if (box.height == 1) {
        const struct style flipped = {COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_UNDERLINE};
        canvas_paint(canvas, box, flipped);
        return;
    }
    const struct style style = BOLD(COLOUR_STRONG);
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    const struct point corners[] = {
        {box.x, box.y}, {right, box.y}, {box.x, bottom}, {right, bottom}};
    const uint32_t *shapes = canvas->ascii ? U"/\\\\/" : U"╔╗╚╝";
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        canvas_put(canvas, corners[i].x, corners[i].y, shapes[i], style);
    }
}
