#include "ui/hexed/log.h"

#include "text/hexed/phrases.h"
#include "text/hexed/tell.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/speech.h"
#include "ui/widgets/dialogs.h"

#include <string.h>

enum { RETOLD_LIMIT = 5000 };

static void empty(struct desk_message *message)
{
    for (size_t weight = 0; weight < DESK_WEIGHT_COUNT; weight++) {
        buffer_free(&message->texts[weight]);
    }
}

void desk_forget_log(struct desk *desk)
{
    for (size_t index = 0; index < DESK_LOG_LIMIT; index++) {
        empty(&desk->log[index]);
    }
}

/* The log takes the message over. */
static void keep_message(struct desk *desk, struct desk_message message)
{
    struct desk_message *place = &desk->log[desk->log_count++ % DESK_LOG_LIMIT];
    empty(place);
    *place = message;
}

static void keep(struct desk *desk, const char *text, uint32_t colour)
{
    struct desk_message message = {.colour = colour};
    buffer_add(&message.texts[DESK_MINOR], text);
    keep_message(desk, message);
}

static const char *whole_text(const struct desk *desk, size_t index)
{
    return buffer_text(&desk->log[index % DESK_LOG_LIMIT].texts[DESK_MINOR]);
}

void desk_complain(struct desk *desk, const char *text)
{
    if (desk_is_ghost(desk)) {
        stage_say(play_stage(desk->play), text);
        return;
    }
    if (desk->log_count == 0 || strcmp(whole_text(desk, desk->log_count - 1), text) != 0) {
        keep(desk, text, COLOUR_WARNING);
    }
    desk->stale_count = desk->log_count - 1;
    desk_age_speech(desk);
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
    desk_add_speech(desk, &text);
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

/* What the map and the panel show anyway is minor. */
static enum desk_weight weight_of(const struct game_event *event)
{
    const bool is_trigger = event->detail != NULL && strcmp(event->detail, "trigger") == 0;
    switch (event->type) {
    case HEXED_EVENT_ANNOUNCED:
    case HEXED_EVENT_WOKE:
    case HEXED_EVENT_THROWN:
    case HEXED_EVENT_GOLD:
        return DESK_MINOR;
    case HEXED_EVENT_USED:
    case HEXED_EVENT_AFFECTED:
        return is_trigger ? DESK_MINOR : DESK_USUAL;
    case HEXED_EVENT_HURT:
        return event->id == HEXED_HERO ? DESK_VITAL : DESK_MAJOR;
    case HEXED_EVENT_REELED:
        return DESK_MAJOR;
    case HEXED_EVENT_CANDLE:
        return event->amount == 0 ? DESK_VITAL : DESK_USUAL;
    case HEXED_EVENT_ACTED:
    case HEXED_EVENT_DIED:
    case HEXED_EVENT_SIGHTED:
    case HEXED_EVENT_TOOK:
    case HEXED_EVENT_FEAT:
    case HEXED_EVENT_UNLOCKED:
    case HEXED_EVENT_SEALED:
    case HEXED_EVENT_DESCENDED:
        return DESK_VITAL;
    default:
        return DESK_USUAL;
    }
}

static void add_sentence(struct desk_message *message, const struct game_event *event,
                         const char *sentence)
{
    for (enum desk_weight weight = DESK_MINOR; weight <= weight_of(event); weight++) {
        struct buffer *text = &message->texts[weight];
        buffer_format(text, "%s%s", text->length > 0 ? " " : "", sentence);
    }
    message->colour = colour_after(message->colour, event);
}

void desk_record(struct desk *desk, const struct game_events *events)
{
    struct desk_message message = {.colour = COLOUR_STRONG};
    struct buffer sentence = {0};
    desk->stale_count = desk->log_count;
    desk_age_speech(desk);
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
            add_sentence(&message, event, buffer_text(&sentence));
        }
        if (event->type == HEXED_EVENT_DESCENDED || event->type == HEXED_EVENT_OFFERED) {
            desk->speech = NULL;
        }
    }
    if (message.texts[DESK_MINOR].length > 0) {
        keep_message(desk, message);
    }
    desk_announce(desk);
    buffer_free(&sentence);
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

/* As much of a message as fits, or else its weightiest sentences. */
static const char *digest(const struct desk_message *message, struct rect room)
{
    size_t weight = DESK_USUAL;
    while (weight + 1 < DESK_WEIGHT_COUNT && message->texts[weight + 1].length > 0 &&
           paragraph_height(buffer_text(&message->texts[weight]), room.width) > room.height) {
        weight++;
    }
    return buffer_text(&message->texts[message->texts[weight].length > 0 ? weight : DESK_MINOR]);
}

void desk_draw_log(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    canvas_region(canvas, area, DESK_HISTORY, 0);
    for (size_t index = desk->log_count; index-- > oldest(desk) && area.height > 0;) {
        const struct desk_message *message = &desk->log[index % DESK_LOG_LIMIT];
        const char *text = whole_text(desk, index);
        if (message->colour == COLOUR_KEEP) {
            continue;
        }
        const int32_t rows = paragraph_height(text, area.width);
        struct rect place = rect_cut_bottom(&area, rows);
        if (place.height < rows && !play_is_replay(desk->play)) {
            const struct rect key = canvas_format(canvas, rect_row(place, place.height - 1),
                                                  ALIGN_RIGHT, PLAIN(COLOUR_ACCENT), " (%s)",
                                                  stage_key(play_stage(desk->play), DESK_HISTORY));
            rect_cut_right(&place, key.width);
        }
        text = place.height < rows ? digest(message, place) : text;
        desk_draw_lines(canvas, place, text,
                        index >= desk->stale_count ? message->colour : COLOUR_MUTED);
    }
}

void desk_draw_retold(const struct session *session, struct canvas *canvas, struct rect area)
{
    const struct game_events *events = session_events(session);
    struct desk_message message = {.colour = COLOUR_TEXT};
    struct buffer sentence = {0};
    for (size_t index = 0; index < events->count; index++) {
        buffer_clear(&sentence);
        hexed_tell(session, &events->items[index], &sentence);
        if (sentence.length > 0) {
            add_sentence(&message, &events->items[index], buffer_text(&sentence));
        }
    }
    const char *text = buffer_text(&message.texts[DESK_MINOR]);
    const bool fits = paragraph_height(text, area.width) <= area.height;
    desk_draw_lines(canvas, area, fits ? text : digest(&message, area), message.colour);
    buffer_free(&sentence);
    empty(&message);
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
        buffer_format(&text, "%s\n", whole_text(desk, index));
    }
    dialog_log(play_stage(play), tr("Messages"),
               text.length > 0 ? buffer_text(&text) : tr("Nothing has happened yet."));
    buffer_free(&text);
}
