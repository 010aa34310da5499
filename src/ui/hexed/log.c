#include "ui/hexed/log.h"

#include "game/memory.h"
#include "text/hexed/phrases.h"
#include "text/hexed/sheet.h"
#include "text/hexed/tell.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { SPEECH_COLUMNS = 64, RETOLD_LIMIT = 5000 };

/* Speech names a command, and the player reads the key that is bound to it. */
static const char *spell_key(void *context, const char *name)
{
    for (int32_t index = 0; desk_actions[index].name != NULL; index++) {
        if (strcmp(desk_actions[index].name, name) == 0) {
            return stage_key(context, ACTION_GAME + index);
        }
    }
    return NULL;
}

static void add_speech(const struct desk *desk, struct buffer *out)
{
    if (desk->announces) {
        hexed_sheet_floor(desk->state, out);
        out->bytes[--out->length] = '\0';
    } else {
        hexed_add_speech(out, desk->speech, spell_key, play_stage(desk->play));
    }
}

void desk_hush(struct desk *desk)
{
    desk->speech = NULL;
    desk->announces = false;
}

void desk_announce(struct desk *desk)
{
    if (desk->choice.kind != HEXED_CHOICE_NONE || desk->announced_floor == desk->hero.floor) {
        return;
    }
    desk->announced_floor = desk->hero.floor;
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        desk->announces |= desk->hero.features[role] != NULL;
    }
    if (desk->announces) {
        desk->speaker = NULL;
        desk->speech = "";
        desk->speech_at = desk->hero.hero;
        desk->speech_is_fresh = true;
    }
}

/* What has been announced is dropped for good, while a sign's words may stay under the floor. */
static void go_stale(struct desk *desk)
{
    desk->speech_is_fresh = false;
    if (desk->announces) {
        desk_hush(desk);
    }
}

static void keep(struct desk *desk, const char *text, uint32_t colour)
{
    struct desk_message *message = &desk->log[desk->log_count++ % DESK_LOG_LIMIT];
    free(message->text);
    *message = (struct desk_message){memory_copy_text(text), colour};
}

void desk_complain(struct desk *desk, const char *text)
{
    const char *last = desk->log[(desk->log_count + DESK_LOG_LIMIT - 1) % DESK_LOG_LIMIT].text;
    if (last == NULL || strcmp(last, text) != 0) {
        keep(desk, text, COLOUR_WARNING);
    }
    desk->stale_count = desk->log_count - 1;
    go_stale(desk);
}

/* Speech has a box of its own. COLOUR_KEEP hides a friend's from the log, not from the history. */
static void hear(struct desk *desk, const struct game_event *event)
{
    struct buffer text = {0};
    desk->speaker = hexed_find(desk->state, event->kind);
    desk->speech = event->detail;
    desk->speech_at = event->to;
    desk->speech_is_fresh = true;
    buffer_format(&text, "%s: ", hexed_name(desk->speaker));
    add_speech(desk, &text);
    const bool is_enemy = desk->speaker != NULL && desk->speaker->kind == HEXED_KIND_ENEMY;
    keep(desk, buffer_text(&text), is_enemy ? COLOUR_ACCENT : COLOUR_KEEP);
    buffer_free(&text);
}

static uint32_t colour_after(uint32_t colour, const struct game_event *event)
{
    const bool wounded = event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO;
    const bool darkens = event->type == HEXED_EVENT_ACTED ||
                         (event->type == HEXED_EVENT_CANDLE && event->amount == 0);
    if (wounded || darkens) {
        return COLOUR_BAD;
    }
    const bool proud = event->type == HEXED_EVENT_FEAT || event->type == HEXED_EVENT_UNLOCKED ||
                       event->type == HEXED_EVENT_REELED;
    return proud && colour != COLOUR_BAD ? COLOUR_GOOD : colour;
}

void desk_record(struct desk *desk, const struct game_events *events)
{
    struct buffer text = {0};
    struct buffer sentence = {0};
    uint32_t colour = COLOUR_STRONG;
    desk->stale_count = desk->log_count;
    go_stale(desk);
    for (size_t index = 0; index < events->count; index++) {
        const struct game_event *event = &events->items[index];
        buffer_clear(&sentence);
        if (event->type == HEXED_EVENT_SAID) {
            hear(desk, event);
        } else {
            hexed_tell(play_session(desk->play), event, &sentence);
        }
        if (event->type == HEXED_EVENT_FEATURE) {
            keep(desk, buffer_text(&sentence), COLOUR_KEEP);
        } else if (sentence.length > 0) {
            buffer_format(&text, "%s%s", text.length > 0 ? " " : "", buffer_text(&sentence));
            colour = colour_after(colour, event);
        }
        if (event->type == HEXED_EVENT_DESCENDED || event->type == HEXED_EVENT_OFFERED) {
            desk->speech = NULL;
        }
    }
    if (text.length > 0) {
        keep(desk, buffer_text(&text), colour);
    }
    desk_announce(desk);
    buffer_free(&sentence);
    buffer_free(&text);
}

int32_t desk_draw_lines(struct canvas *canvas, struct rect area, const char *text, uint32_t colour)
{
    struct buffer line = {0};
    int32_t row = 0;
    for (; *text != '\0' && row < area.height; row++) {
        const char *start = text;
        const size_t length = width_wrap(start, area.width, &text);
        buffer_clear(&line);
        buffer_add_bytes(&line, start, length);
        if (row + 1 == area.height && *text != '\0') {
            buffer_add(&line, " …");
        }
        canvas_shorten(canvas, rect_row(area, row), ALIGN_LEFT, buffer_text(&line), PLAIN(colour));
    }
    buffer_free(&line);
    return row;
}

int32_t desk_draw_paragraphs(struct canvas *canvas, struct rect area, const char *text,
                             const uint32_t *colours, size_t count)
{
    struct buffer line = {0};
    const int32_t top = area.y;
    for (size_t part = 0; *text != '\0'; part++) {
        const size_t length = strcspn(text, "\n");
        buffer_clear(&line);
        buffer_add_bytes(&line, text, length);
        text += length + (text[length] != '\0');
        rect_cut_top(&area,
                     desk_draw_lines(canvas, area, buffer_text(&line), colours[part % count]));
    }
    buffer_free(&line);
    return area.y - top;
}

static size_t oldest(const struct desk *desk)
{
    return desk->log_count > DESK_LOG_LIMIT ? desk->log_count - DESK_LOG_LIMIT : 0;
}

void desk_draw_log(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    canvas_region(canvas, area, DESK_HISTORY, 0);
    for (size_t index = desk->log_count; index-- > oldest(desk) && area.height > 0;) {
        const struct desk_message *message = &desk->log[index % DESK_LOG_LIMIT];
        const bool fresh = index >= desk->stale_count;
        if (message->colour != COLOUR_KEEP) {
            const int32_t rows = paragraph_height(message->text, area.width);
            struct rect place = rect_cut_bottom(&area, rows);
            if (place.height < rows) {
                const struct rect key = canvas_format(
                    canvas, rect_row(place, place.height - 1), ALIGN_RIGHT, PLAIN(COLOUR_ACCENT),
                    " (%s)", stage_key(play_stage(desk->play), DESK_HISTORY));
                rect_cut_right(&place, key.width);
            }
            desk_draw_lines(canvas, place, message->text, fresh ? message->colour : COLOUR_MUTED);
        }
    }
}

int32_t desk_speech_rows(const struct desk *desk, int32_t columns)
{
    struct buffer text = {0};
    add_speech(desk, &text);
    const int32_t rows =
        paragraph_height(buffer_text(&text), least(columns, SPEECH_COLUMNS) - PANEL_FRAME_WIDTH);
    buffer_free(&text);
    return rows + PANEL_FRAME_HEIGHT;
}

bool desk_is_spoken(const struct desk *desk)
{
    const struct hexed_entry *speaker = desk->speaker;
    return desk->announces ||
           (speaker != NULL && (speaker->solid || speaker->kind == HEXED_KIND_ENEMY));
}

static const char *title_of_speech(const struct desk *desk)
{
    if (desk->speaker != NULL) {
        return hexed_name(desk->speaker);
    }
    return tr(desk->announces ? desk->hero.region_name
                              : level_info(session_level(play_session(desk->play)))->name);
}

void desk_draw_speech(const struct desk *desk, struct canvas *canvas, struct rect area,
                      struct rect used)
{
    if (desk->speech == NULL) {
        return;
    }
    struct buffer text = {0};
    add_speech(desk, &text);
    const int32_t width = least(area.width, SPEECH_COLUMNS);
    const int32_t height = desk_speech_rows(desk, area.width);
    const int32_t floor_end = used.y + used.height;
    const bool fits_under = floor_end + height <= area.y + area.height;
    const bool lasts = fits_under && desk->speaker != NULL && !desk_is_spoken(desk);
    if (lasts || desk->speech_is_fresh) {
        const int32_t hero_row = (desk->hero.hero.y + desk->speech_at.y + 1) / 2 - desk->camera.y;
        const bool hero_is_low = hero_row * 2 > least(desk->hero.height, used.height);
        struct rect box = rect_centre(area, width, height);
        box.y = hero_is_low ? area.y : area.y + area.height - box.height;
        box.y = fits_under ? floor_end : box.y;
        const struct rect inside = widget_panel(canvas, box, title_of_speech(desk));
        desk_draw_lines(canvas, inside, buffer_text(&text), COLOUR_STRONG);
        canvas_region(canvas, box, DESK_SPEECH, 0);
    }
    buffer_free(&text);
}

/* A save holds no messages, but it holds the moves, and playing them again tells the same. */
static void add_earlier(const struct desk *desk, struct buffer *out)
{
    const struct session *session = play_session(desk->play);
    const struct game_commands *moves = session_moves(session);
    const size_t count = desk->earlier_moves;
    if (count == 0 || count > RETOLD_LIMIT || moves == NULL || moves->count < count) {
        return;
    }
    struct session *again = session_create(session_level(session), session_origin(session));
    for (size_t move = 0; move < count && session_apply(again, &moves->items[move]) == NULL;
         move++) {
        const size_t start = out->length;
        if (move + DESK_LOG_LIMIT >= count) {
            hexed_tell_all(again, out);
        }
        buffer_add(out, out->length > start ? "\n" : "");
    }
    session_destroy(again);
}

void desk_open_history(struct play *play)
{
    const struct desk *desk = play_view(play);
    struct buffer text = {0};
    if (oldest(desk) == 0) {
        add_earlier(desk, &text);
    }
    for (size_t index = oldest(desk); index < desk->log_count; index++) {
        buffer_format(&text, "%s\n", desk->log[index % DESK_LOG_LIMIT].text);
    }
    dialog_log(play_stage(play), tr("Messages"),
               text.length > 0 ? buffer_text(&text) : tr("Nothing has happened yet."));
    buffer_free(&text);
}
