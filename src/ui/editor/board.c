#include "ui/editor/board.h"

#include "ui/editor/hand.h"
#include "ui/editor/model/judge.h"

#include <string.h>

enum { HANDLE_WIDTH = 3, RIM_WIDTH = HANDLE_WIDTH + 1, SCROLL_MARGIN = 2 };

struct layout {
    struct editor *editor;
    struct canvas *canvas;
    struct point pitch;
    struct rect room; /* inside the handles */
    struct rect area; /* of the cells that are shown */
};

struct point editor_square_pitch(struct point cells, struct point room, int32_t most_rows)
{
    const int32_t rows = clamp(least(room.x / 2 / cells.x, room.y / cells.y), 1, most_rows);
    return (struct point){2 * rows, rows};
}

/* The first of `shown` rows or columns, once `wanted` is in sight with a little beyond it. */
static int32_t reveal(int32_t first, int32_t shown, int32_t wanted)
{
    const int32_t margin = least(SCROLL_MARGIN, (shown - 1) / 2);
    return clamp(first, wanted + margin - shown + 1, wanted - margin);
}

/* Where the shown cells go: in the middle at first, and then as near as can be to where they were.
 */
static struct rect place(struct editor *editor, struct rect room, struct point pitch)
{
    const struct sheet *sheet = &editor->work->sheet;
    const struct point size = {sheet->cells.width, sheet->cells.height};
    const struct placement old = editor->placement;
    struct rect area = rect_centre(room, editor->shown.width * pitch.x - editor->look->gap,
                                   editor->shown.height * pitch.y);
    if (old.kind == sheet->kind && memcmp(&old.room, &room, sizeof room) == 0 &&
        point_equal(old.pitch, pitch) && (point_equal(old.size, size) || sheet_is_list(sheet))) {
        area.x = clamp(old.corner.x, room.x, room.x + room.width - area.width);
        area.y = clamp(old.corner.y, room.y, room.y + room.height - area.height);
    }
    editor->placement = (struct placement){sheet->kind, room, pitch, size, {area.x, area.y}};
    return area;
}

static struct layout lay_out(struct editor *editor, struct canvas *canvas, struct rect room)
{
    const struct grid *cells = &editor->work->sheet.cells;
    const int32_t gap = editor->look->gap;
    const struct rect inside = rect_inset(room, RIM_WIDTH, 1);
    const struct point pitch = editor->look->pitch((struct point){cells->width, cells->height},
                                                   (struct point){inside.width, inside.height});
    struct rect *shown = &editor->shown;
    shown->width = clamp((inside.width + gap) / pitch.x, 1, cells->width);
    shown->height = clamp(inside.height / pitch.y, 1, cells->height);
    if (editor->follows) {
        shown->x = reveal(shown->x, shown->width, editor->cursor.x);
        shown->y = reveal(shown->y, shown->height, editor->cursor.y);
    }
    editor->follows = false;
    shown->x = clamp(shown->x, 0, cells->width - shown->width);
    shown->y = clamp(shown->y, 0, cells->height - shown->height);
    return (struct layout){editor, canvas, pitch, inside, place(editor, inside, pitch)};
}

static struct rect box_of(const struct layout *layout, struct point cell)
{
    const struct rect shown = layout->editor->shown;
    return (struct rect){layout->area.x + (cell.x - shown.x) * layout->pitch.x,
                         layout->area.y + (cell.y - shown.y) * layout->pitch.y,
                         layout->pitch.x - layout->editor->look->gap, layout->pitch.y};
}

static struct rect middle_row(struct rect box)
{
    return rect_row(box, (box.height - 1) / 2);
}

static void draw_token(const struct layout *layout, struct rect box, const char *token,
                       enum ink ink)
{
    canvas_clear(layout->canvas, box, INK_SOLID(ink));
    canvas_shorten(layout->canvas, middle_row(box), ALIGN_CENTRE, token, BOLD(COLOUR_ON_SOLID));
}

/* A token that nothing stands for, or the free end of a list. */
static void draw_unknown(const struct layout *layout, struct rect box, const char *token)
{
    if (token[0] == '\0') {
        canvas_centred(layout->canvas, middle_row(box), "+", 0, PLAIN(COLOUR_MUTED));
    } else {
        draw_token(layout, box, token, INK_RED);
    }
}

static void draw_cells(const struct layout *layout)
{
    const struct editor *editor = layout->editor;
    const struct sheet *sheet = &editor->work->sheet;
    const struct rect shown = editor->shown;
    const struct load carried = hand_load(editor, &editor->stroke.hand);
    for (struct point cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++) {
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++) {
            const struct load load = stroke_load_at(editor, carried, cell);
            if (load.brush != NULL) {
                editor->look->draw(layout->canvas, box_of(layout, cell), load.brush, load.number);
            } else {
                const bool is_erased = paint_load_at(editor->work, cell).brush != NULL;
                draw_unknown(layout, box_of(layout, cell),
                             is_erased ? "" : sheet->tokens[grid_get(&sheet->cells, cell)]);
            }
        }
    }
}

static void draw_pin(const struct layout *layout, const struct pin *pin)
{
    if (!rect_contains(layout->editor->shown, pin->cell)) {
        return;
    }
    const struct rect box = box_of(layout, pin->cell);
    if (pin->name != NULL) {
        layout->editor->look->draw_pin(layout->canvas, box, pin);
    } else if (pin->letter != '\0') {
        draw_token(layout, box, (char[]){pin->letter, '\0'}, INK_GREEN);
    }
}

/* The targets or the rest, with the one that is being drawn, which has no number yet. */
static void draw_pins(const struct layout *layout, bool are_targets)
{
    const struct editor *editor = layout->editor;
    const struct pins *pins = &editor->work->pins;
    for (size_t i = 0; i < pins->count; i++) {
        if (pins->items[i].is_target == are_targets) {
            draw_pin(layout, &pins->items[i]);
        }
    }
    const struct stroke *stroke = &editor->stroke;
    if (editor_is_stroking(editor) && load_is_pinned(hand_load(editor, &stroke->hand))) {
        draw_pin(layout, &(struct pin){.name = "",
                                       .is_target = are_targets,
                                       .cell = are_targets ? stroke->to : stroke->from});
    }
}

/* A command that names a cell puts something there. */
static void draw_solution(const struct layout *layout)
{
    const struct editor *editor = layout->editor;
    const struct game_commands *solution = &judge_appraisal(editor->work)->answer.solution;
    for (size_t i = 0; editor->look->draw_placed != NULL && i < solution->count; i++) {
        const struct game_command *command = &solution->items[i];
        if (drawing_verb_takes(&editor->work->rules->verbs[command->verb], "X Y")) {
            const struct point cell = {command->arguments[0], command->arguments[1]};
            editor->look->draw_placed(layout->canvas, box_of(layout, cell));
        }
    }
}

/* A finding may be about a cell of the sheet, or about a pin's place in another section. */
static bool locate(const struct work *work, const struct game_error *finding, struct point *cell)
{
    for (size_t i = 0; i < work->pins.count; i++) {
        const struct pin *pin = &work->pins.items[i];
        if (pin->x.at.line == finding->line && pin->x.at.column == finding->column) {
            *cell = pin->cell;
            return true;
        }
    }
    return sheet_locate(&work->sheet, work->document.ini, finding->line, finding->column, cell);
}

static void draw_findings(const struct layout *layout, const struct findings *findings,
                          enum ink ink)
{
    const struct work *work = layout->editor->work;
    for (size_t i = 0; i < findings->count; i++) {
        const struct game_error *finding = &findings->items[i];
        struct point cell;
        if (strcmp(finding->file, work->document.ini->file) == 0 && locate(work, finding, &cell)) {
            const struct rect box = box_of(layout, cell);
            canvas_put(layout->canvas, box.x + box.width - 1 - (box.height > 1), box.y, '!',
                       (struct style){COLOUR_ON_SOLID, INK_SOLID(ink), STYLE_BOLD});
        }
    }
}

/* A card gets a heavy frame, a sprite brackets beside it, and a cell of one row is lit. */
static void draw_cursor(struct canvas *canvas, struct rect box, bool is_card)
{
    const struct style lit = {COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD};
    canvas_point(canvas, box.x, box.y);
    if (box.height == 1) {
        if (canvas_cell(canvas, box.x, box.y)->character == U'█') {
            canvas_fill(canvas, box, '#', lit);
        }
        canvas_paint(canvas, box, lit);
        return;
    }
    if (is_card) {
        canvas_box(canvas, box, BORDER_HEAVY, BOLD(COLOUR_STRONG));
    } else {
        box = rect_inset(box, -1, 0);
    }
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    const struct style style =
        is_card ? lit : (struct style){COLOUR_ACCENT, COLOUR_GROUND, STYLE_BOLD};
    for (int32_t y = box.y + 1; !is_card && y < bottom; y++) {
        canvas_put(canvas, box.x, y, U'┃', style);
        canvas_put(canvas, right, y, U'┃', style);
    }
    canvas_put(canvas, box.x, box.y, canvas->ascii ? '/' : U'┏', style);
    canvas_put(canvas, right, box.y, canvas->ascii ? '\\' : U'┓', style);
    canvas_put(canvas, box.x, bottom, canvas->ascii ? '\\' : U'┗', style);
    canvas_put(canvas, right, bottom, canvas->ascii ? '/' : U'┛', style);
}

static void draw_handle(struct canvas *canvas, struct point at, const char *sign, bool is_lit,
                        int32_t action, enum direction side)
{
    const struct rect box = {at.x, at.y, HANDLE_WIDTH, 1};
    const struct style lit = {COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD};
    canvas_glyphs(canvas, at.x, at.y, "[ ]", is_lit ? lit : ON(COLOUR_LINE, COLOUR_PANEL));
    canvas_centred(canvas, box, sign, 0, is_lit ? lit : PLAIN(COLOUR_TEXT));
    canvas_region(canvas, box, action, (int32_t)side);
    if (is_lit) {
        canvas_point(canvas, at.x + 1, at.y);
    }
}

/*
 * An arrow where the sheet goes on beyond the screen, and else the handles that change its size.
 * They keep to the edges of the room, so that a second click finds them where the first did.
 */
static void draw_rim(const struct layout *layout, enum direction side)
{
    static const char *const arrows[] = {"▲", "▼", "◀", "▶"};
    const struct editor *editor = layout->editor;
    const struct sheet *sheet = &editor->work->sheet;
    const struct rect area = layout->room;
    const struct rect shown = editor->shown;
    const struct point middle = {area.x + (area.width - HANDLE_WIDTH) / 2,
                                 area.y + (area.height - 1) / 2};
    const struct point places[] = {{middle.x, area.y - 1},
                                   {middle.x, area.y + area.height},
                                   {area.x - RIM_WIDTH, middle.y},
                                   {area.x + area.width + 1, middle.y}};
    const bool goes_on[] = {shown.y != 0, shown.y + shown.height != sheet->cells.height,
                            shown.x != 0, shown.x + shown.width != sheet->cells.width};
    struct point at = places[side];
    if (goes_on[side]) {
        draw_handle(layout->canvas, at, arrows[side], false, REGION_SCROLL, side);
    } else if (!sheet_is_list(sheet)) {
        const bool is_row = side <= DIRECTION_DOWN;
        at.x -= is_row ? RIM_WIDTH / 2 : 0;
        draw_handle(layout->canvas, at, "+", editor->rim == side, REGION_GROW, side);
        at = is_row ? (struct point){at.x + RIM_WIDTH, at.y} : (struct point){at.x, at.y + 1};
        draw_handle(layout->canvas, at, "−", false, REGION_SHRINK, side);
    }
}

void editor_draw_board(struct editor *editor, struct canvas *canvas, struct rect room)
{
    const struct layout layout = lay_out(editor, canvas, room);
    const struct rect origin = box_of(&layout, (struct point){0});
    const struct appraisal *appraisal = judge_appraisal(editor->work);
    const struct rect clip = canvas_clip(canvas, layout.area);
    draw_cells(&layout);
    draw_pins(&layout, true);
    draw_pins(&layout, false);
    if (!editor_is_stroking(editor)) {
        draw_solution(&layout);
    }
    draw_findings(&layout, &appraisal->warnings, INK_YELLOW);
    draw_findings(&layout, &appraisal->errors, INK_RED);
    canvas_board(canvas, layout.area, (struct point){origin.x, origin.y}, layout.pitch,
                 REGION_BOARD);
    canvas_unclip(canvas, clip);
    if (editor->rim == DIRECTION_COUNT && rect_contains(editor->shown, editor->cursor)) {
        draw_cursor(canvas, box_of(&layout, editor->cursor), editor->look->gap > 0);
    }
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        draw_rim(&layout, side);
    }
}
