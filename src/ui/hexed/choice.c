#include "ui/hexed/choice.h"

#include "game/memory.h"
#include "text/hexed/options.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/art/portrait.h"
#include "ui/hexed/log.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum {
    CHOICE_COLUMNS = 62,
    TITLE_MARGIN = 2,
    INDENT = 3,
    LEAST_LIST_ROWS = 3,
    USUAL_LIST_ROWS = 6,
    FACE_COLUMNS = PORTRAIT_COLUMNS + 1,
    FACE_FROM_COLUMNS = 78,
    FACE_FROM_ROWS = 20,
};

struct sheet {
    struct buffer intro;
    struct buffer *details; /* one for each option */
    int32_t count;
    int32_t intro_rows;
    int32_t all_rows;     /* of every option with its details */
    int32_t longest_rows; /* of one option's details */
};

static struct hexed_option option_at(const struct desk *desk, int32_t index)
{
    struct hexed_option option = {0};
    hexed_option_at(desk->state, index, &option);
    return option;
}

static void drop_newline(struct buffer *text)
{
    if (text->length > 0) {
        text->bytes[--text->length] = '\0';
    }
}

static void add_intro(const struct desk *desk, struct buffer *out)
{
    const struct hexed_choice_view *choice = &desk->choice;
    if (choice->speech[0] != '\0') {
        hexed_add_speech(out, choice->speech, NULL, NULL);
    } else {
        buffer_add(out, tr(choice->prompt));
    }
    buffer_add_char(out, '\n');
    hexed_option_compare(desk->state, choice, out);
    drop_newline(out);
}

static void sheet_write(struct sheet *sheet, const struct desk *desk, int32_t width)
{
    const struct hexed_choice_view *choice = &desk->choice;
    add_intro(desk, &sheet->intro);
    sheet->intro_rows = paragraph_height(buffer_text(&sheet->intro), width) + 1;
    sheet->count = choice->total;
    sheet->details = memory_allocate((size_t)sheet->count, sizeof *sheet->details);
    for (int32_t index = 0; index < sheet->count; index++) {
        const struct hexed_option option = option_at(desk, index);
        struct buffer *detail = &sheet->details[index];
        hexed_option_explain(desk->state, choice->kind, &option, HEXED_BRIEF, detail);
        drop_newline(detail);
        const int32_t rows =
            detail->length > 0 ? paragraph_height(buffer_text(detail), width - INDENT) : 0;
        sheet->all_rows += 1 + rows;
        sheet->longest_rows = most(sheet->longest_rows, rows);
    }
}

static void sheet_free(struct sheet *sheet)
{
    buffer_free(&sheet->intro);
    for (int32_t index = 0; index < sheet->count; index++) {
        buffer_free(&sheet->details[index]);
    }
    free(sheet->details);
}

static void draw_option(const struct desk *desk, struct canvas *canvas, struct rect row,
                        int32_t index)
{
    const struct hexed_option option = option_at(desk, index);
    const bool chosen = index == desk->option;
    const struct rect all = row;
    struct rect note = {0};
    if (option.price > 0 && desk->choice.incoming == NULL) {
        note = canvas_format(canvas, row, ALIGN_RIGHT,
                             PLAIN(option.price <= desk->hero.gold ? INK(INK_YELLOW) : COLOUR_BAD),
                             "$%d ", option.price);
    } else if (option.carried || option.locked) {
        note = canvas_format(canvas, row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s ",
                             option.carried ? tr("carried") : tr("locked"));
    }
    rect_cut_right(&row, note.width + 1);
    if (option.candle > 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(INK(INK_ORANGE)), tr("-%d candle"),
                    option.candle);
    }
    canvas_format(canvas, rect_cut_left(&row, INDENT), ALIGN_LEFT, PLAIN(COLOUR_ACCENT), "%s%c",
                  chosen ? "▸" : " ", index < 9 ? '1' + index : ' ');
    struct buffer name = {0};
    hexed_option_name(desk->choice.kind, &option, &name);
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&name),
                   option.enabled ? BOLD(COLOUR_STRONG) : PLAIN(COLOUR_TEXT));
    buffer_free(&name);
    if (chosen) {
        canvas_paint(canvas, all, ON(COLOUR_ON_SOLID, COLOUR_FOCUS));
        canvas_point(canvas, all.x, all.y);
    }
}

/* A hex's lines are its gift, its curse and its feat, each in its own colour. */
static int32_t draw_details(struct hexed_option option, const char *text, struct canvas *canvas,
                            struct rect area)
{
    static const uint32_t hex_colours[] = {COLOUR_GOOD, COLOUR_BAD, COLOUR_MUTED};
    static const uint32_t hero_colours[] = {COLOUR_TEXT, COLOUR_MUTED, COLOUR_MUTED, COLOUR_MUTED};
    const struct hexed_entry *entry = option.entry;
    rect_cut_left(&area, INDENT);
    if (entry != NULL && entry->kind == HEXED_KIND_HEX && entry->description[0] == '\0') {
        return desk_draw_paragraphs(canvas, area, text, hex_colours, COUNT_OF(hex_colours));
    }
    if (entry != NULL && entry->kind == HEXED_KIND_HERO) {
        return desk_draw_paragraphs(canvas, area, text, hero_colours, COUNT_OF(hero_colours));
    }
    return desk_draw_lines(canvas, area, text, COLOUR_MUTED);
}

static void draw_all_open(const struct desk *desk, const struct sheet *sheet, struct canvas *canvas,
                          struct rect area, int32_t gap)
{
    for (int32_t index = 0; index < desk->choice.total; index++) {
        struct rect block = rect_cut_top(&area, 1);
        draw_option(desk, canvas, block, index);
        const int32_t rows =
            draw_details(option_at(desk, index), buffer_text(&sheet->details[index]), canvas, area);
        rect_cut_top(&area, rows + gap);
        block.height += rows;
        canvas_region(canvas, block, DESK_OPEN_OPTION, index);
    }
}

/* A list that keeps the chosen option's neighbours in view, so that clicks can scroll it. */
static void draw_one_open(const struct desk *desk, const struct sheet *sheet, struct canvas *canvas,
                          struct rect area)
{
    const int32_t count = desk->choice.total;
    const int32_t shown = least(count, most(area.height - sheet->longest_rows, LEAST_LIST_ROWS));
    const int32_t first = clamp(desk->option - shown / 2, 0, count - shown);
    struct rect list = rect_cut_top(&area, shown);
    if (shown < count) {
        widget_scroll_bar(canvas, &list, first, count, DESK_SCROLL);
    }
    for (int32_t index = first; index < first + shown; index++) {
        const struct rect row = rect_cut_top(&list, 1);
        const bool open =
            index == desk->option || (index == count - 1 && desk_choice_can_be_left(desk));
        draw_option(desk, canvas, row, index);
        canvas_region(canvas, row, open ? DESK_OPEN_OPTION : DESK_OPTION, index);
    }
    const char *text = buffer_text(&sheet->details[desk->option]);
    const int32_t rows = paragraph_height(text, area.width - INDENT);
    rect_cut_top(&area, area.height > rows);
    canvas_region(canvas, area, DESK_EXAMINE, 0);
    if (rows > area.height && !play_is_replay(desk->play)) {
        canvas_format(canvas, rect_cut_bottom(&area, 1), ALIGN_RIGHT, PLAIN(COLOUR_ACCENT), "%s %s",
                      stage_key(play_stage(desk->play), DESK_EXAMINE), tr("read all"));
    }
    draw_details(option_at(desk, desk->option), text, canvas, area);
}

static const char *name_of(const struct hexed_choice_view *choice)
{
    switch (choice->kind) {
    case HEXED_CHOICE_ROUTE:
        return tr("Two ways down");
    case HEXED_CHOICE_ENDING:
        return tr("The last stairs");
    case HEXED_CHOICE_RELIC:
        return tr("Relics");
    case HEXED_CHOICE_SMITH:
        return choice->speaker != NULL ? hexed_name(choice->speaker) : tr("Weapon");
    default:
        return choice->speaker != NULL ? hexed_name(choice->speaker) : tr("Hexes");
    }
}

/* What the choice depends on, since the dialog hides the panel. */
static void add_figures(const struct desk *desk, struct buffer *out)
{
    const struct hexed_choice_view *choice = &desk->choice;
    bool burns = false;
    for (int32_t index = 0; index < choice->count; index++) {
        burns |= choice->options[index].candle > 0;
    }
    if (choice->incoming != NULL && choice->options[0].price > 0) {
        buffer_format(out, " · $%d", choice->options[0].price);
    } else if (choice->kind == HEXED_CHOICE_SHOP) {
        buffer_format(out, tr(" · $%d · pack %d/%d"), desk->hero.gold, desk->hero.pack_count,
                      HEXED_PACK_LIMIT);
    } else if (choice->kind == HEXED_CHOICE_ROUTE) {
        buffer_format(out, tr(" · health %d"), desk->hero.health);
        buffer_format(out, " · $%d", desk->hero.gold);
    } else if (choice->kind == HEXED_CHOICE_ENDING) {
        buffer_format(out, tr(" · health %d"), desk->hero.health);
    } else if (choice->kind == HEXED_CHOICE_OFFER && burns) {
        buffer_format(out, " · $%d · ", desk->hero.gold);
        buffer_format(out, tr("candle %d"), desk->hero.candle);
    } else if (choice->kind == HEXED_CHOICE_OFFER || choice->kind == HEXED_CHOICE_SMITH) {
        buffer_format(out, tr(" · you have $%d"), desk->hero.gold);
    }
}

/* A name that is too long is cut, so that the figures after it never are. */
static void add_title(const struct desk *desk, int32_t columns, struct buffer *out)
{
    struct buffer figures = {0};
    add_figures(desk, &figures);
    if (desk->choice.incoming != NULL) {
        buffer_format(out, tr("Swap for: %s"), hexed_name(desk->choice.incoming));
    } else {
        buffer_add(out, name_of(&desk->choice));
    }
    const int32_t room = most(columns - width_of_text(buffer_text(&figures)), 2);
    if (width_of_text(buffer_text(out)) > room) {
        const char *rest = NULL;
        out->length = width_wrap(buffer_text(out), room - 1, &rest);
        buffer_add(out, "…");
    }
    buffer_add(out, buffer_text(&figures));
    buffer_free(&figures);
}

static bool has_portraits(const struct desk *desk)
{
    bool found = false;
    for (int32_t index = 0; desk->choice.kind == HEXED_CHOICE_HERO && index < desk->choice.total;
         index++) {
        const struct hexed_entry *hero = option_at(desk, index).entry;
        found |= hero != NULL && portrait_exists(hero);
    }
    return found;
}

void desk_draw_choice(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    const int32_t count = desk->choice.total;
    const bool has_face =
        has_portraits(desk) && area.width >= FACE_FROM_COLUMNS && area.height >= FACE_FROM_ROWS;
    const int32_t face = has_face ? FACE_COLUMNS : 0;
    const int32_t width = least(CHOICE_COLUMNS, area.width - PANEL_FRAME_WIDTH - face);
    const int32_t room = area.height - PANEL_FRAME_HEIGHT;
    struct sheet sheet = {0};
    struct buffer title = {0};
    sheet_write(&sheet, desk, width);
    add_title(desk, width - TITLE_MARGIN, &title);

    const bool all_open = sheet.intro_rows + sheet.all_rows <= room;
    const int32_t gap = sheet.intro_rows + sheet.all_rows + count - 1 <= room;
    const int32_t body =
        all_open ? sheet.all_rows + gap * (count - 1) : count + 1 + sheet.longest_rows;
    /* A long list scrolls anyway, so it leaves room for the words above it. */
    const int32_t least_body = all_open ? body : body - most(count - USUAL_LIST_ROWS, 0);
    const int32_t intro_rows = sheet.intro_rows + least_body <= room ? sheet.intro_rows : 0;
    struct rect inside = widget_dialog(canvas, area, buffer_text(&title), width + face,
                                       most(intro_rows + body, has_face * PORTRAIT_ROWS));
    struct rect frame = rect_cut_left(&inside, face);
    const struct hexed_entry *sitter = option_at(desk, desk->option).entry;
    if (has_face && sitter != NULL) {
        portrait_draw(canvas, rect_cut_left(&frame, PORTRAIT_COLUMNS), sitter);
    }
    desk_draw_lines(canvas, rect_cut_top(&inside, intro_rows), buffer_text(&sheet.intro),
                    COLOUR_ACCENT);
    if (all_open) {
        draw_all_open(desk, &sheet, canvas, inside, gap);
    } else {
        draw_one_open(desk, &sheet, canvas, inside);
    }
    buffer_free(&title);
    sheet_free(&sheet);
}

static void choose(struct desk *desk, int32_t index)
{
    desk->option = index;
    desk_order(desk, (struct game_command){HEXED_CHOOSE, 1, {index + 1}});
}

/* All that there is to know of an option, in a dialog that scrolls. */
static void open_option(struct desk *desk, int32_t index)
{
    const struct hexed_option option = option_at(desk, index);
    struct buffer name = {0};
    struct buffer text = {0};
    desk->option = index;
    hexed_option_name(desk->choice.kind, &option, &name);
    hexed_option_explain(desk->state, desk->choice.kind, &option, HEXED_FULL, &text);
    buffer_add(&text, text.length > 0 ? "\n" : "");
    add_intro(desk, &text);
    dialog_tell(play_stage(desk->play), buffer_text(&name), buffer_text(&text));
    buffer_free(&name);
    buffer_free(&text);
}

/* To refuse a hex costs candle, and a prize that is declined is gone. */
bool desk_choice_can_be_left(const struct desk *desk)
{
    return desk->choice.speaker != NULL || desk->choice.incoming != NULL;
}

bool desk_choice_input(struct desk *desk, const struct intent *intent)
{
    const int32_t count = desk->choice.total;
    const struct input *input = &intent->input;
    /* Digits name options here, so the keypad's do not move. */
    if (input->type == INPUT_KEY && input->key >= '1' && input->key <= '9') {
        if ((int32_t)input->key - '1' < count) {
            choose(desk, (int32_t)input->key - '1');
        }
    } else if (input->type == INPUT_WHEEL) {
        desk->option = clamp(desk->option + input->wheel, 0, count - 1);
    } else if (intent->action == ACTION_UP || intent->action == ACTION_DOWN) {
        desk->option = (desk->option + (intent->action == ACTION_UP ? count - 1 : 1)) % count;
    } else if (intent->action == ACTION_ACTIVATE) {
        choose(desk, desk->option);
    } else if (intent->action == DESK_SCROLL) {
        desk->option = clamp(desk->option + intent->value * LEAST_LIST_ROWS, 0, count - 1);
    } else if (intent->action == DESK_EXAMINE) {
        open_option(desk, desk->option);
    } else if (intent->action == DESK_OPEN_OPTION) {
        choose(desk, intent->value);
    } else if (intent->action == DESK_OPTION) {
        desk->option = intent->value;
    } else if (intent->action == ACTION_BACK && desk_choice_can_be_left(desk)) {
        choose(desk, count - 1);
    } else {
        return false;
    }
    return true;
}
