#include "ui/hexed/screen.h"

#include "game/memory.h"
#include "text/hexed/examine.h"
#include "text/hexed/sheet.h"
#include "text/hexed/vista.h"
#include "text/hexed/words.h"
#include "text/translate.h"
#include "ui/hexed/art/plate.h"
#include "ui/hexed/art/portrait.h"
#include "ui/hexed/choice.h"
#include "ui/hexed/controls.h"
#include "ui/hexed/desk.h"
#include "ui/hexed/editing.h"
#include "ui/hexed/log.h"
#include "ui/hexed/map.h"
#include "ui/hexed/menus.h"
#include "ui/hexed/motion.h"
#include "ui/hexed/panel.h"
#include "ui/hexed/pictures.h"
#include "ui/hexed/plan/ghost.h"
#include "ui/hexed/plan/lineup.h"
#include "ui/hexed/plan/overlay.h"
#include "ui/hexed/plan/ruler.h"
#include "ui/hexed/roster.h"
#include "ui/hexed/speech.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum {
    WIDE_COLUMNS = 64, /* from this size on the panel has words */
    WIDE_ROWS = 19,
    PANEL_COLUMNS = 37,
    ROOMY_PANEL_COLUMNS = 48,
    PANEL_ROWS = 24,        /* a higher one has a margin */
    ROOMY_ROSTER_ROWS = 18, /* any more go to the floor's features and the curses */
    NARROW_PANEL_COLUMNS = 17,
    USUAL_SIDE = 21,
    LEAST_ROWS = 5, /* that speech leaves to the floor */
    LOG_ROWS = 2,
    ROOMY_LOG_ROWS = 5,
    TALL_ROWS = 40, /* a panel of this height holds the log too */
    PANEL_LOG_ROWS = 9,
    HERO_ROWS = 9,
};

static void *create(struct play *play)
{
    struct desk *desk = memory_allocate(1, sizeof *desk);
    desk->play = play;
    desk_refresh(desk);
    const struct game_commands *moves = session_moves(play_session(play));
    desk->earlier_moves = moves != NULL ? moves->count : 0;
    const char *greeting = level_info(session_level(play_session(play)))->description;
    const enum hexed_choice choice = desk->choice.kind;
    const bool is_arriving = desk->hero.clock == 0 || choice == HEXED_CHOICE_ROUTE ||
                             choice == HEXED_CHOICE_HEX || choice == HEXED_CHOICE_SHED;
    desk->announced_floor = is_arriving ? -1 : desk->hero.floor;
    desk->owes_vista = choice == HEXED_CHOICE_HEX || choice == HEXED_CHOICE_SHED;
    if (desk->hero.clock == 0 && greeting[0] != '\0') {
        desk->speech = greeting;
        desk->speech_at = desk->hero.hero;
        desk->speech_is_fresh = true;
    } else {
        desk_announce(desk);
    }
    return desk;
}

static void destroy(void *view)
{
    struct desk *desk = view;
    desk_forget_log(desk);
    hexed_plan_free(&desk->plan);
    hexed_foes_free(&desk->foes);
    free(desk);
}

static void draw_examined(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    static const uint32_t colours[] = {COLOUR_STRONG, COLOUR_MUTED};
    struct buffer text = {0};
    hexed_examine_cell(desk->state, &desk->foes, desk->cursor, &text);
    canvas_region(canvas, area, ACTION_ACTIVATE, 0);
    desk_draw_paragraphs(canvas, area, buffer_text(&text), colours, COUNT_OF(colours));
    buffer_free(&text);
}

static void draw_burdens(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    if (area.height > 2) {
        struct buffer text = {0};
        hexed_sheet_burdens(desk->state, &text);
        rect_cut_top(&area, 1);
        desk_draw_lines(canvas, area, buffer_text(&text), COLOUR_MUTED);
        canvas_region(canvas, area, DESK_HERO, 0);
        buffer_free(&text);
    }
}

static struct rect draw_floor(struct desk *desk, struct canvas *canvas, struct rect area,
                              struct point size)
{
    const struct rect used = desk_draw_map(desk, canvas, area, size);
    desk_draw_overlay(desk, canvas, used, size);
    return used;
}

static void draw_news(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    (desk_is_ghost(desk) ? desk_draw_ghost : desk_draw_log)(desk, canvas, area);
}

/* The examined enemy, or else a boss in sight, or else the hero. */
static const struct hexed_entry *sitter_of(const struct desk *desk)
{
    const struct hexed_enemy_view *examined = hexed_foes_at(&desk->foes, desk->cursor);
    if (desk->mode == DESK_EXAMINING && examined != NULL) {
        return examined->entry;
    }
    for (size_t index = 0; index < desk->foes.count; index++) {
        if (desk->foes.items[index].boss) {
            return desk->foes.items[index].entry;
        }
    }
    return desk->hero.who;
}

/* Takes its rows off the top of `panel`. A long description runs on for up to `spare` more. */
static void draw_sitter(const struct desk *desk, struct canvas *canvas, struct rect *panel,
                        int32_t spare)
{
    const struct hexed_entry *sitter = sitter_of(desk);
    struct rect words = *panel;
    words.height = PORTRAIT_ROWS;
    if (sitter == NULL || !portrait_draw(canvas, rect_cut_left(&words, PORTRAIT_COLUMNS), sitter)) {
        return;
    }
    rect_cut_left(&words, 2);
    words.height = clamp(1 + paragraph_height(tr(sitter->description), words.width), PORTRAIT_ROWS,
                         PORTRAIT_ROWS + spare);
    rect_cut_top(panel, words.height + 1);
    canvas_shorten(canvas, rect_cut_top(&words, 1), ALIGN_LEFT, hexed_name(sitter),
                   BOLD(COLOUR_STRONG));
    desk_draw_lines(canvas, words, tr(sitter->description), COLOUR_MUTED);
}

static void draw_panel(const struct desk *desk, struct canvas *canvas, struct rect panel,
                       bool is_tall)
{
    if (is_tall) {
        struct rect log = rect_cut_bottom(&panel, PANEL_LOG_ROWS);
        widget_heading(canvas, rect_cut_top(&log, 1), tr("Messages"));
        draw_news(desk, canvas, log);
        rect_cut_bottom(&panel, 1);
        const int32_t spare = panel.height - desk_roster_least_rows(desk, panel.width) -
                              PORTRAIT_ROWS - 1 - HERO_ROWS;
        if (spare >= 0) {
            draw_sitter(desk, canvas, &panel, spare);
        }
    }
    if (desk->mode == DESK_EXAMINING) {
        if (desk->ruler_in_panel && desk_has_ruler(desk)) {
            struct rect rows = rect_cut_bottom(&panel, 2);
            rows.width++;
            desk_draw_ruler(desk, canvas, rows);
        }
        widget_heading(canvas, rect_cut_top(&panel, 1), tr("Examine"));
        draw_examined(desk, canvas, panel);
        return;
    }
    desk_draw_hero(desk, canvas, &panel);
    const int32_t rows = most(desk_roster_rows(desk, panel.width), ROOMY_ROSTER_ROWS);
    draw_burdens(desk, canvas, rect_cut_bottom(&panel, most(panel.height - rows, 0)));
    desk_draw_roster(desk, canvas, panel);
}

static void draw_wide(struct desk *desk, struct canvas *canvas, struct rect area)
{
    const struct point size =
        desk_cell_size((struct rect){0, 0, area.width - PANEL_COLUMNS - 1, area.height - LOG_ROWS});
    const struct point floor = {most(desk->hero.width, USUAL_SIDE) * size.x,
                                most(desk->hero.height, USUAL_SIDE) * size.y};
    const int32_t columns = clamp(area.width - floor.x - 2, PANEL_COLUMNS, ROOMY_PANEL_COLUMNS);
    const int32_t gap = clamp(area.width - floor.x - columns, 1, 4);
    const int32_t low_rows = clamp(area.height - floor.y, LOG_ROWS, ROOMY_LOG_ROWS);
    area = rect_centre(area, floor.x + gap + columns, floor.y + low_rows);

    /* A tall panel takes the log, which leaves the rows under the floor to the timeline. */
    const bool is_tall =
        area.height >= TALL_ROWS && area.width - columns - gap >= DESK_RULER_COLUMNS;
    desk->ruler_in_panel = !is_tall;
    if (!is_tall) {
        draw_news(desk, canvas, rect_inset(rect_cut_bottom(&area, low_rows), 1, 0));
    }
    struct rect panel = rect_cut_right(&area, columns);
    rect_cut_right(&area, gap);
    const struct rect ruler = rect_cut_bottom(&area, is_tall ? low_rows : 0);
    if (desk_has_ruler(desk)) {
        canvas_clear(canvas, ruler, COLOUR_PANEL);
        desk_draw_ruler(desk, canvas, ruler);
    }
    canvas_clear(canvas, panel, COLOUR_PANEL);
    panel = rect_inset(panel, columns > PANEL_COLUMNS + 1 ? 2 : 1, panel.height > PANEL_ROWS);
    desk->lineup_rows = desk_lineup_rows(desk, panel.width);
    desk_draw_speech(desk, canvas, area, draw_floor(desk, canvas, area, size));
    draw_panel(desk, canvas, panel, is_tall);
}

static void draw_narrow(struct desk *desk, struct canvas *canvas, struct rect area)
{
    const struct point size = {2, 1};
    desk->ruler_in_panel = false;
    desk_draw_status(desk, canvas, rect_cut_top(&area, 1));
    if (desk->mode == DESK_EXAMINING) {
        draw_examined(desk, canvas, rect_cut_bottom(&area, area.height / 2));
        draw_floor(desk, canvas, area, size);
        return;
    }

    const int32_t columns =
        clamp(area.width - USUAL_SIDE * size.x - 1, NARROW_PANEL_COLUMNS, PANEL_COLUMNS);
    desk->lineup_rows = desk_lineup_rows(desk, columns);
    if (desk->speech != NULL && desk->speech_is_fresh) {
        const int32_t rows = least(desk_speech_rows(desk, area.width),
                                   area.height - (desk->announces ? 0 : LEAST_ROWS));
        const struct rect box = rect_cut_bottom(&area, rows);
        desk_draw_speech(desk, canvas, box, (struct rect){box.x, box.y, 0, 0});
    } else {
        draw_news(desk, canvas, rect_cut_bottom(&area, LOG_ROWS));
    }
    if (!desk->announces) {
        desk_draw_gauges(desk, canvas, &area, columns);
    }
    if (!desk->announces && desk_has_ruler(desk)) {
        const int32_t spare = area.height - desk_roster_least_rows(desk, columns);
        desk_draw_ruler(desk, canvas,
                        rect_cut_top(&area, clamp(spare, area.height > LEAST_ROWS, 2)));
    }
    struct rect panel = rect_cut_right(&area, columns + 1);
    canvas_clear(canvas, panel, COLOUR_PANEL);
    desk_draw_roster(desk, canvas, rect_cut_right(&panel, columns));
    draw_floor(desk, canvas, area, size);
}

static void draw(void *view, struct canvas *canvas, struct rect area)
{
    struct desk *desk = view;
    desk->state = session_state(desk_session(desk));
    desk->ascii = canvas->ascii;
    if (plate_draw(desk, canvas, area)) {
        return;
    }
    if (area.width >= WIDE_COLUMNS && area.height >= WIDE_ROWS) {
        draw_wide(desk, canvas, area);
    } else {
        draw_narrow(desk, canvas, area);
    }
    if (desk->choice.kind != HEXED_CHOICE_NONE) {
        /* The last message stays in view: it says why an option was refused. */
        canvas_fade(canvas, area, COLOUR_GROUND, TWEEN_ONE / 3);
        canvas_clear(canvas, rect_row(area, area.height - LOG_ROWS), COLOUR_GROUND);
        canvas_clear(canvas, rect_row(area, area.height - 1), COLOUR_GROUND);
        desk_draw_log(desk, canvas, rect_inset(rect_row(area, area.height - 1), 1, 0));
        rect_cut_bottom(&area, 1);
        canvas_region(canvas, area, ACTION_NONE, 0);
        desk_draw_choice(desk, canvas, area);
    }
}

static void animate(void *view, const struct game_events *events, struct timeline *timeline)
{
    struct desk *desk = view;
    desk->mode = DESK_PLAYING;
    hexed_plan_free(&desk->plan);
    desk_animate(desk, events, timeline);
    desk_refresh(desk);
    plate_animate(desk, events, timeline);
    desk_record(desk, events);
}

static void hint(void *view, struct hints *hints)
{
    const struct desk *desk = view;
    if (desk->vista == NULL) {
        desk_hint(view, hints);
    } else {
        hints_add(hints, ACTION_ACTIVATE, tr("go on"));
        if (desk->vista->place != NULL) {
            hints_add(hints, ACTION_BACK, tr("done"));
        }
    }
}

static void explain(const struct play *play, struct buffer *out)
{
    (void)play;
    buffer_add(out, tr("@   you\n"
                       "h3  an enemy that acts in 3 AP\n"
                       "h~  a sleeping enemy\n"
                       "?~  one that you remember\n"
                       "!   a cell that will be hit\n"
                       "!2  after this move, a blow in 2 AP\n"
                       ">>  the stairs, open\n"
                       ">×  the stairs, shut\n"));
    ADD_LINE(out, "%s", tr("An underlined enemy is an elite: examine it for its mark."));
    ADD_LINE(
        out, "%s",
        tr("The second of a kind has a colour of its own, and its row says which way it stands."));
    ADD_LINE(out, "%s", tr("The timeline counts AP from now, and its bar is your move."));
    buffer_add(out, tr("h!  a blow; solid if aimed at you\n"
                       "h*  any other action\n"
                       "h·  a step\n"
                       "h?  likely, if you stay\n"
                       "♦   a countdown ends\n"));
}

/* The floors as beads on a string, up to the one where the run ended. */
static void draw_result(void *view, struct canvas *canvas, struct rect area)
{
    const struct desk *desk = view;
    const bool won = session_status(play_session(desk->play)).won;
    const int32_t last = desk->hero.last_floor;
    const int32_t pitch = least((area.width - 2) / (last + 1), 4);
    const struct rect row = rect_centre(rect_row(area, area.height - 1), last * pitch + 1, 1);
    for (int32_t floor = 0; pitch > 0 && floor <= last; floor++) {
        const bool reached = floor <= desk->hero.floor;
        const struct style style = PLAIN(reached ? INK(INK_PURPLE) : COLOUR_LINE);
        const int32_t x = row.x + floor * pitch;
        canvas_fill(canvas, (struct rect){x - pitch + 1, row.y, floor > 0 ? pitch - 1 : 0, 1}, U'─',
                    style);
        if (floor > 0 && pitch > 2) {
            canvas_format(canvas, (struct rect){x, row.y - 1, pitch, 1}, ALIGN_LEFT,
                          PLAIN(COLOUR_MUTED), "%d", floor);
        }
        if (floor == desk->hero.floor) {
            canvas_put(canvas, x, row.y, won ? U'★' : U'†', BOLD(won ? COLOUR_GOOD : COLOUR_BAD));
        } else {
            canvas_put(canvas, x, row.y, reached ? U'●' : U'○', style);
        }
    }
}

static const struct screen_entry entries[] = {
    {GAME_TEXT("Messages"), IN_PAUSE | IN_GAME_OVER, desk_open_history},
    {GAME_TEXT("Bestiary"), IN_PAUSE, desk_open_bestiary},
    {GAME_TEXT("Deeds"), IN_MENU | IN_PAUSE, desk_open_deeds},
    {0},
};

const struct game_screen hexed_screen = {
    .words = &hexed_words,
    .ink = INK_PURPLE,
    .actions = desk_actions,
    .mouse_help = GAME_TEXT("Click a cell to go there, an enemy beside you to strike it, yourself "
                            "to wait, or a move in the panel to make it. Right-click to examine."),
    .preview = {hexed_draw_preview, HEXED_PREVIEW_FRAMES},
    .backdrop = {hexed_draw_backdrop, HEXED_BACKDROP_FRAMES},
    .start_label = GAME_TEXT("New game"),
    .forget_label = GAME_TEXT("Forget the inheritance"),
    .entries = entries,
    .always_offers_continue = true,
    .own_header = true,
    .editor = &hexed_editor_look,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .input = plate_input,
    .animate = animate,
    .hint = hint,
    .explain = explain,
    .draw_result = draw_result,
    .result_rows = 2,
    .draw_finale = plate_draw_behind,
};
