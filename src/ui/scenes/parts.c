#include "ui/scenes/parts.h"

#include "store/date.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/draw/banner.h"

#include <string.h>

void parts_draw_header(struct canvas *canvas, struct rect row, const char *title, uint32_t colour,
                       const char *subtitle, const char *note)
{
    canvas_clear(canvas, row, COLOUR_PANEL);
    row = rect_inset(row, 1, 0);
    rect_cut_right(&row, canvas_label(canvas, row, ALIGN_RIGHT, note, PLAIN(COLOUR_MUTED)).width);
    rect_cut_left(&row, canvas_label(canvas, row, ALIGN_LEFT, title, BOLD(colour)).width);
    if (subtitle[0] != '\0' && row.width > 6) {
        canvas_label(canvas, rect_cut_left(&row, 3), ALIGN_CENTRE, "·", PLAIN(COLOUR_MUTED));
        rect_cut_right(&row, 1);
        canvas_shorten(canvas, row, ALIGN_LEFT, subtitle, PLAIN(COLOUR_TEXT));
    }
}

void parts_draw_logo(const struct app *app, struct canvas *canvas, struct rect area, int32_t scale)
{
    static const char name[] = "TROIKA";
    const int32_t count = (int32_t)sizeof name - 1;
    const int32_t width = scale > 0 ? banner_size(canvas, name, scale).x : 2 * count - 1;
    struct point at = {area.x + (area.width - width) / 2, area.y};
    for (int32_t index = 0; index < count; index++) {
        const char letter[] = {name[index], '\0'};
        const uint32_t colour = INK(app->screens[index * (int32_t)app->screen_count / count]->ink);
        if (scale > 0) {
            banner_draw(canvas, (struct rect){at.x, at.y}, letter, scale, colour);
            at.x += banner_size(canvas, letter, scale).x + scale;
        } else {
            at.x += canvas_text(canvas, at.x, at.y, letter, BOLD(colour)) + 1;
        }
    }
}

void parts_draw_tabs(const struct app *app, struct canvas *canvas, struct rect row,
                     const char *heading, size_t chosen)
{
    parts_draw_header(canvas, row, heading, COLOUR_ACCENT, "", "");
    rect_cut_left(&row, width_of_text(heading) + 3);
    for (size_t game = 0; game < app->screen_count; game++) {
        const struct game_screen *screen = app->screens[game];
        const char *title = tr(screen->words->title);
        const struct rect tab = rect_cut_left(&row, width_of_text(title) + 2);
        const struct style style =
            game == chosen ? (struct style){COLOUR_ON_SOLID, INK_SOLID(screen->ink), STYLE_BOLD}
                           : PLAIN(COLOUR_MUTED);
        canvas_fill(canvas, tab, ' ', style);
        canvas_label(canvas, tab, ALIGN_CENTRE, title, style);
        canvas_region(canvas, tab, ACTION_GAME_TAB, (int32_t)game);
    }
}

bool parts_turn_tab(const struct app *app, const struct intent *intent, size_t *chosen)
{
    const size_t count = app->screen_count;
    if (intent->action == ACTION_LEFT || intent->action == ACTION_RIGHT) {
        *chosen = (*chosen + (intent->action == ACTION_LEFT ? count - 1 : 1)) % count;
        return true;
    }
    *chosen = intent->action == ACTION_GAME_TAB ? (size_t)intent->value : *chosen;
    return intent->action == ACTION_GAME_TAB;
}

void parts_name_game(const struct session *session, struct buffer *out)
{
    char date[DATE_TEXT_SIZE];
    const int32_t daily = session_origin(session)->daily;
    if (daily != 0) {
        buffer_format(out, tr("Daily %s"), date_spell(daily, date));
    } else {
        buffer_add(out, tr(level_info(session_level(session))->name));
    }
}

void parts_identify_game(const struct session *session, struct buffer *out)
{
    parts_name_game(session, out);
    buffer_add(out, " · ");
    buffer_format(out, tr("seed %u"), session_origin(session)->seed);
}

const char *parts_level_name(const struct level_entry *level)
{
    const bool has_name = !level->is_broken && level->info.name[0] != '\0';
    return has_name ? tr(level->info.name) : level->id;
}

const char *parts_name_level_id(const struct level_list *levels, const char *id)
{
    for (size_t index = 0; index < levels->count; index++) {
        if (strcmp(levels->entries[index].id, id) == 0) {
            return parts_level_name(&levels->entries[index]);
        }
    }
    const char *slash = strrchr(id, '/');
    return slash != NULL ? slash + 1 : id;
}

static int32_t frame_of(const struct stage *stage, const struct screen_picture *picture,
                        int64_t started)
{
    const int64_t due = (stage->now - started) / TWEEN_FRAME_MS;
    const int64_t frame = stage->pace == PACE_SHORT ? due * PACE_SHORT_STRIDE : due;
    return stage->pace == PACE_OFF || frame > picture->frames ? picture->frames : (int32_t)frame;
}

void parts_draw_picture(const struct stage *stage, struct canvas *canvas,
                        const struct screen_picture *picture, struct rect area, struct rect focus,
                        int64_t started)
{
    if (area.width > 0 && area.height > 0) {
        const struct rect clip = canvas_clip(canvas, area);
        picture->draw(canvas, focus, frame_of(stage, picture, started));
        canvas_unclip(canvas, clip);
    }
}

int64_t parts_picture_deadline(const struct stage *stage, const struct screen_picture *picture,
                               int64_t started)
{
    if (frame_of(stage, picture, started) == picture->frames) {
        return TIME_NEVER;
    }
    return stage->now + TWEEN_FRAME_MS - (stage->now - started) % TWEEN_FRAME_MS;
}

void parts_hint_menu(struct hints *hints)
{
    hints_add(hints, ACTION_ACTIVATE, tr("choose"));
    hints_add(hints, ACTION_UP, tr_as("menu", "move"));
    hints_add(hints, ACTION_HELP, tr("help"));
}
