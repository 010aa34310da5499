#include "ui/hexed/art/spark.h"

#include "text/hexed/phrases.h"
#include "text/width.h"
#include "ui/hexed/motion.h"

#include <string.h>

enum {
    SPARK_FRAMES = 4,
    NAME_FRAMES = 24,
    TARGET_LIMIT = 6,
    LATEST_FRAME = 60, /* the rest of a longer chain fires together */
    NAME_ROWS = 4,
    NAME_MEMORY = NAME_ROWS - 1, /* so that a row is always free */
    NAME_GAP = 2,                /* the row above a body is for its number */
};

static bool is_trigger(const struct game_event *event)
{
    return (event->type == HEXED_EVENT_USED || event->type == HEXED_EVENT_AFFECTED) &&
           event->detail != NULL && strcmp(event->detail, "trigger") == 0;
}

/* No event marks the end of a trigger's effects, but none of these is among them. */
static bool ends_effects(const struct game_event *event)
{
    const bool is_drain = event->detail != NULL && strcmp(event->detail, "drain") == 0;
    return is_trigger(event) || event->type == HEXED_EVENT_ACTED ||
           event->type == HEXED_EVENT_ANNOUNCED || event->type == HEXED_EVENT_SIGHTED ||
           (event->type == HEXED_EVENT_SPENT && !is_drain);
}

/* Where an effect shows. False if that is nowhere in sight. */
static bool find_target(const struct desk *desk, const struct game_event *event, struct point *cell)
{
    if (event->type == HEXED_EVENT_GOLD || event->type == HEXED_EVENT_CANDLE) {
        *cell = desk->hero.hero;
        return true;
    }
    *cell = event->type == HEXED_EVENT_THROWN ? event->from : event->to;
    for (size_t index = 0; event->type == HEXED_EVENT_SPENT && index < desk->foes.count; index++) {
        if (desk->foes.items[index].id == event->id) {
            *cell = desk->foes.items[index].at;
        }
    }
    return !point_equal(*cell, (struct point){0, 0}) && hexed_cell(desk->state, *cell).visible;
}

static bool has_tween(const struct timeline *timeline, const struct tween *like, int32_t since)
{
    for (size_t index = 0; index < timeline->count; index++) {
        const struct tween *tween = &timeline->tweens[index];
        if (tween->kind == like->kind && tween->name == like->name && tween->delay >= since &&
            (like->kind == TWEEN_NAME || point_equal(tween->to, like->to))) {
            return true;
        }
    }
    return false;
}

int32_t spark_add(const struct desk *desk, const struct game_events *events, size_t index,
                  int32_t frame, struct timeline *timeline)
{
    const struct game_event *event = &events->items[index];
    const struct hexed_entry *source =
        is_trigger(event)
            ? hexed_find(desk->state, event->source != NULL ? event->source : event->kind)
            : NULL;
    if (source == NULL) {
        return 0;
    }
    struct tween tween = {TWEEN_NAME,        .frames = NAME_FRAMES, .delay = frame,
                          .from = event->to, .to = event->to,       .name = source->id};
    /* A rule of the floor may fire for every enemy and on every step, and is named once. */
    const bool is_routine = source->kind == HEXED_KIND_FEATURE || source->kind == HEXED_KIND_TIER;
    if (!has_tween(timeline, &tween, is_routine ? 0 : frame - SPARK_FRAMES)) {
        timeline_add(timeline, tween);
    }
    tween.kind = TWEEN_SPARK;
    tween.frames = SPARK_FRAMES + 1;
    int32_t targets = 0;
    while (++index < events->count && !ends_effects(&events->items[index]) &&
           targets < TARGET_LIMIT) {
        if (find_target(desk, &events->items[index], &tween.to) &&
            !has_tween(timeline, &tween, frame)) {
            timeline_add(timeline, tween);
            targets++;
        }
    }
    return is_routine || frame >= LATEST_FRAME ? 0 : SPARK_FRAMES;
}

static enum ink ink_of(const struct hexed_entry *source)
{
    return tile_ink(source->ink) == INK_GREY ? INK_PURPLE : tile_ink(source->ink);
}

/* The rows of the latest names, which the next must keep clear of. */
struct names {
    struct rect rows[NAME_MEMORY];
    int32_t count;
};

static bool is_taken(const struct names *names, struct rect row)
{
    for (int32_t index = 0; index < least(names->count, NAME_MEMORY); index++) {
        const struct rect other = names->rows[index];
        if (other.y == row.y && other.x < row.x + row.width && row.x < other.x + other.width) {
            return true;
        }
    }
    return false;
}

/* Names that run together stand one above another, so a chain reads outward from its source. */
static struct rect place_name(struct names *names, struct rect clip, struct rect body,
                              const char *name)
{
    const int32_t width = least(width_of_text(name), clip.width);
    struct rect row = {
        clamp(body.x + (body.width - width) / 2, clip.x, clip.x + clip.width - width), 0, width, 1};
    int32_t step = 0;
    do {
        const int32_t away = NAME_GAP + (names->count + step) % NAME_ROWS;
        row.y = body.y - away >= clip.y ? body.y - away : body.y + body.height - NAME_GAP + away;
    } while (is_taken(names, row) && ++step < NAME_ROWS);
    names->rows[names->count++ % NAME_MEMORY] = row;
    return row;
}

void spark_draw(const struct desk *desk, struct canvas *canvas, struct desk_lens lens)
{
    const struct timeline *timeline = play_timeline(desk->play);
    struct names names = {0};
    for (size_t index = 0; index < timeline->count; index++) {
        const struct tween *tween = &timeline->tweens[index];
        if (tween->kind != TWEEN_NAME && tween->kind != TWEEN_SPARK) {
            continue;
        }
        const struct hexed_entry *source = hexed_find(desk->state, tween->name);
        const struct style style = ON(COLOUR_ON_SOLID, INK_SOLID(ink_of(source)));
        const struct point offset = tween_place(tween, lens.size);
        const struct rect body = {lens.origin.x + offset.x, lens.origin.y + offset.y, lens.size.x,
                                  lens.size.y};
        if (tween->kind == TWEEN_NAME) {
            /* One that is over keeps its row, so that the others stay where they are. */
            const struct rect row = place_name(&names, canvas->clip, body, hexed_name(source));
            if (tween->running) {
                canvas_glyphs(canvas, row.x, row.y, hexed_name(source), style);
            }
        } else if (tween->running) {
            canvas_put(canvas, body.x + body.width / 2, body.y + (body.height - 1) / 2, '*', style);
        }
    }
}
