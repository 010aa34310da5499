/* What the stage draws: its scenes, a passing message, and the row of hints. */
#include "ui/stage_private.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"

enum { HINT_GAP = 2, MESSAGE_ROW_LIMIT = 10, MESSAGE_WIDTH_LIMIT = 100 };

static const char *key_of(struct stage *stage, const struct canvas *canvas, struct hint hint)
{
    if (hint.action == ACTION_UP) {
        return canvas_pick(canvas, "←↑↓→", tr("arrows"));
    }
    if (hint.action == ACTION_LEFT) {
        return canvas_pick(canvas, "←→", "left/right");
    }
    if (hint.action == ACTION_DOWN) {
        return canvas_pick(canvas, "↑↓", "up/down");
    }
    return hint.key != NULL ? hint.key : stage_key(stage, hint.action);
}

/* Draws a hint at one end of what is left of the row, if it fits. */
static bool draw_hint(struct stage *stage, struct canvas *canvas, struct rect *row,
                      struct hint hint, bool at_right)
{
    const char *key = key_of(stage, canvas, hint);
    const int32_t indent = key[0] == '\0' ? 0 : width_of_text(key) + 1;
    const int32_t width = indent + width_of_text(hint.label) + HINT_GAP;
    if (width > row->width) {
        return false;
    }
    const struct rect place = at_right ? rect_cut_right(row, width) : rect_cut_left(row, width);
    canvas_text(canvas, place.x + 1, place.y, key, BOLD(COLOUR_ACCENT));
    canvas_text(canvas, place.x + 1 + indent, place.y, hint.label, PLAIN(COLOUR_MUTED));
    if (hint.action != ACTION_NONE && hint.action != ACTION_UP && hint.action != ACTION_LEFT &&
        hint.action != ACTION_DOWN) {
        canvas_region(canvas, place, hint.action, 0);
    }
    return true;
}

static void draw_note(const struct stage *stage, struct canvas *canvas, struct rect *row)
{
    const char *note = buffer_text(&stage->note);
    if (note[0] != '\0') {
        const struct rect place = rect_cut_right(row, width_of_text(note) + HINT_GAP);
        canvas_shorten(canvas, rect_inset(place, 1, 0), ALIGN_RIGHT, note, BOLD(COLOUR_GOOD));
    }
}

/* These always stand at the right end of the row, from right to left. */
static const int32_t pinned[] = {ACTION_BACK, ACTION_QUIT, ACTION_HELP};

static bool is_pinned(int32_t action)
{
    for (size_t pin = 0; pin < COUNT_OF(pinned); pin++) {
        if (pinned[pin] == action) {
            return true;
        }
    }
    return false;
}

/* Of several hints for one pinned action, the first is used. */
static void draw_hints(struct stage *stage, struct canvas *canvas, struct rect row,
                       struct scene scene)
{
    struct hints hints = {0};
    if (scene.type->hint != NULL) {
        scene.type->hint(scene.self, &hints);
    }
    if (stage->open.count > 1) {
        hints_add(&hints, ACTION_BACK, tr("back"));
    }
    canvas_clear(canvas, row, COLOUR_PANEL);
    for (size_t pin = 0; pin < COUNT_OF(pinned); pin++) {
        size_t index = 0;
        while (index < hints.count && hints.items[index].action != pinned[pin]) {
            index++;
        }
        if (index < hints.count) {
            draw_hint(stage, canvas, &row, hints.items[index], true);
        }
    }
    draw_note(stage, canvas, &row);
    bool fits = true;
    for (size_t index = 0; fits && index < hints.count; index++) {
        fits = is_pinned(hints.items[index].action) ||
               draw_hint(stage, canvas, &row, hints.items[index], false);
    }
}

static void draw_message(struct canvas *canvas, struct rect area, const char *text)
{
    const int32_t columns = least(least(area.width - 2, MESSAGE_WIDTH_LIMIT), width_of_text(text));
    const int32_t rows = least(paragraph_height(text, columns), MESSAGE_ROW_LIMIT);
    const struct rect strip = rect_centre(rect_cut_bottom(&area, rows), columns + 2, rows);
    canvas_clear(canvas, strip, INK_SOLID(INK_WHITE));
    canvas_paragraph(canvas, rect_inset(strip, 1, 0), ALIGN_CENTRE, text, PLAIN(COLOUR_ON_SOLID));
}

/* Fades what is behind an overlay to two colours, which is cheap to send, and drops pictures. */
static void recede(struct canvas *canvas, struct rect area)
{
    for (size_t index = 0; index < (size_t)area.width * (size_t)area.height; index++) {
        struct cell *cell = &canvas->cells[index];
        const bool is_picture = cell->character >= U'▀' && cell->character <= U'▟';
        cell->character = is_picture ? ' ' : cell->character;
        cell->style = ON(cell->character == ' ' ? COLOUR_TEXT : COLOUR_LINE, COLOUR_GROUND);
    }
    canvas->region_count = 0;
}

void stage_draw(struct stage *stage, struct canvas *canvas)
{
    if (stage->open.count == 0) {
        return;
    }
    const struct scene *scenes = stage->open.items;
    const size_t top = stage->open.count - 1;
    size_t base = top;
    while (base > 0 && scenes[base].type->overlay) {
        base--;
    }
    struct rect area = canvas_bounds(canvas);
    const struct rect hint_row = rect_cut_bottom(&area, 1);
    const struct rect clip = canvas_clip(canvas, area);
    /* Overlays between the two stay hidden: a pile of frames is hard to read. */
    if (base != top) {
        scenes[base].type->draw(scenes[base].self, canvas, area);
        recede(canvas, area);
    }
    scenes[top].type->draw(scenes[top].self, canvas, area);
    if (stage->message.length > 0) {
        draw_message(canvas, area, buffer_text(&stage->message));
    }
    canvas_unclip(canvas, clip);
    draw_hints(stage, canvas, hint_row, scenes[top]);
    if (stage->reminds) {
        /* It takes the place of the hints, since any other row may hold what is to be read. */
        canvas_clear(canvas, hint_row, COLOUR_PANEL);
        draw_message(canvas, hint_row, tr("Pause, then press it again."));
    }
}
