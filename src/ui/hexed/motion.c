#include "ui/hexed/motion.h"

#include "ui/hexed/art/spark.h"
#include "ui/hexed/map.h"

#include <stdio.h>

enum {
    STEP_FRAMES = 2,
    BLOW_FRAMES = 4,
    NUMBER_FRAMES = 9,
    DEATH_FRAMES = 6,
    IMPACT_FRAME = 2,  /* when a blow lands */
    JOURNEY_STEPS = 8, /* only the end of a longer one is shown */
};

struct director {
    const struct desk *desk;
    struct timeline *timeline;
    int32_t frame;       /* when the next thing happens */
    int32_t turn_frame;  /* when the enemies' answers start */
    int32_t step_frames; /* quicker on a journey */
};

static void add(struct director *director, const struct game_event *event, struct tween tween)
{
    tween.id = event->id;
    tween.delay = director->frame;
    tween.from = event->from;
    tween.to = event->to;
    timeline_add(director->timeline, tween);
}

static void add_blast(struct director *director, const struct game_event *event)
{
    const struct hexed_foes *foes = &director->desk->foes;
    for (size_t index = 0; index < foes->count; index++) {
        const struct hexed_enemy_view *enemy = &foes->items[index];
        for (int32_t mark = 0; enemy->id == event->id && mark < enemy->mark_count; mark++) {
            const struct game_event cell = {.id = enemy->id, .to = enemy->marks[mark]};
            add(director, &cell, (struct tween){TWEEN_BLAST, .frames = BLOW_FRAMES});
        }
    }
}

static void add_attack(struct director *director, const struct game_event *event)
{
    const int32_t distance = point_distance(event->from, event->to);
    add_blast(director, event);
    if (distance > 1) {
        const int32_t frames = least(distance, BLOW_FRAMES);
        add(director, event, (struct tween){TWEEN_MISSILE, .frames = frames});
        director->frame += frames;
    } else {
        add(director, event,
            (struct tween){TWEEN_LUNGE, .frames = BLOW_FRAMES, .easing = EASE_PULSE});
        director->frame += IMPACT_FRAME;
    }
}

static void direct(struct director *director, const struct game_event *event)
{
    const bool thrown = event->type == HEXED_EVENT_THROWN;
    switch (event->type) {
    case HEXED_EVENT_MOVED:
    case HEXED_EVENT_THROWN: {
        const int32_t frames = thrown ? BLOW_FRAMES : director->step_frames;
        add(director, event,
            (struct tween){TWEEN_MOVE, .frames = frames,
                           .easing = thrown ? EASE_OUT : EASE_LINEAR});
        director->frame += frames;
        break;
    }
    case HEXED_EVENT_ATTACKED:
        add_attack(director, event);
        break;
    case HEXED_EVENT_HURT:
    case HEXED_EVENT_HEALED:
        add(director, event,
            (struct tween){TWEEN_NUMBER, .frames = NUMBER_FRAMES,
                           .value =
                               event->type == HEXED_EVENT_HURT ? -event->amount : event->amount});
        break;
    case HEXED_EVENT_DIED:
        add(director, event,
            (struct tween){TWEEN_DEATH, .frames = DEATH_FRAMES, .name = event->kind});
        break;
    default:
        break;
    }
}

void desk_animate(const struct desk *desk, const struct game_events *events,
                  struct timeline *timeline)
{
    size_t first = events->count;
    int32_t steps = 0;
    for (size_t index = events->count; index-- > 0 && steps < JOURNEY_STEPS;) {
        if (events->items[index].type == HEXED_EVENT_DESCENDED) {
            return;
        }
        steps += events->items[index].type == HEXED_EVENT_ACTED;
        first = index;
    }
    struct director director = {desk, timeline, .step_frames = steps > 1 ? 1 : STEP_FRAMES};
    int32_t actor = HEXED_HERO;
    for (size_t index = first; index < events->count; index++) {
        const struct game_event *event = &events->items[index];
        const bool acts = event->type == HEXED_EVENT_ACTED || event->type == HEXED_EVENT_SPENT;
        const int32_t next = event->type == HEXED_EVENT_ACTED ? HEXED_HERO : event->id;
        /* Enemies answer together, so a crowd takes no longer than one. */
        if (acts && next != actor) {
            director.turn_frame = actor == HEXED_HERO ? director.frame : director.turn_frame;
            director.frame = director.turn_frame;
            actor = next;
        }
        director.frame += spark_add(desk, events, index, director.frame, timeline);
        direct(&director, event);
    }
}

static struct point on_screen(struct desk_lens lens, struct point offset)
{
    return (struct point){lens.origin.x + offset.x, lens.origin.y + offset.y};
}

struct point desk_body_place(const struct desk *desk, struct desk_lens lens, int32_t id,
                             struct point cell)
{
    const struct timeline *timeline = play_timeline(desk->play);
    const struct tween *lunge = timeline_find(timeline, TWEEN_LUNGE, id);
    const struct tween *move = timeline_find(timeline, TWEEN_MOVE, id);
    if (lunge != NULL && lunge->running) {
        struct tween halfway = *lunge;
        halfway.progress = lunge->progress * 2 / 5;
        return on_screen(lens, tween_place(&halfway, lens.size));
    }
    return move != NULL ? on_screen(lens, tween_place(move, lens.size))
                        : desk_cell_place(lens, cell);
}

static void draw_missile(struct canvas *canvas, struct desk_lens lens, const struct tween *tween)
{
    const struct point at = on_screen(lens, tween_place(tween, lens.size));
    const bool level = tween->from.y == tween->to.y;
    const uint32_t shaft = tween->from.x == tween->to.x ? U'│' : '*';
    const struct tile tile = {level ? U'─' : shaft, BOLD(INK(INK_YELLOW)), level ? U'─' : 0,
                              INK(INK_YELLOW)};
    tile_draw(canvas, at, lens.size, &tile);
}

static void draw_number(struct canvas *canvas, struct desk_lens lens, const struct tween *tween)
{
    const struct point at = desk_cell_place(lens, tween->to);
    const enum ink hurt = tween->id == HEXED_HERO ? INK_RED : INK_YELLOW;
    const enum ink ink = tween->value > 0 ? INK_GREEN : hurt;
    char text[24];
    snprintf(text, sizeof text, "%+d", (int)tween->value);
    if (tween->progress < TWEEN_ONE / 2) {
        canvas_paint(canvas, (struct rect){at.x, at.y, lens.size.x, lens.size.y},
                     ON(COLOUR_ON_SOLID, INK_SOLID(ink)));
    }
    canvas_glyphs(canvas, at.x + lens.size.x / 2 - 1, at.y - 1, text,
                  (struct style){INK(ink), COLOUR_GROUND, STYLE_BOLD});
}

/* The state has lost the body, so it is drawn here until its turn comes to crumble. */
static void draw_death(const struct desk *desk, struct canvas *canvas, struct desk_lens lens,
                       const struct tween *tween)
{
    static const uint32_t dust[] = {'%', '*', ':', U'·'};
    const struct hexed_entry *entry = hexed_find(desk->state, tween->name);
    if (entry == NULL || tween->id == HEXED_HERO) {
        return;
    }
    struct tile tile = tile_of(canvas, entry);
    if (tween->running) {
        tile.figure = tween->progress < TWEEN_ONE / 2 ? TILE_SPENT : TILE_LETTER;
        tile.glyph = dust[least(tween->progress * 4 / TWEEN_ONE, 3)];
    }
    tile_draw(canvas, desk_body_place(desk, lens, tween->id, tween->to), lens.size, &tile);
}

void desk_draw_effects(const struct desk *desk, struct canvas *canvas, struct desk_lens lens)
{
    const struct timeline *timeline = play_timeline(desk->play);
    for (size_t index = 0; index < timeline->count; index++) {
        const struct tween *tween = &timeline->tweens[index];
        if (tween->kind == TWEEN_DEATH && !tween->ended) {
            draw_death(desk, canvas, lens, tween);
        } else if (tween->kind == TWEEN_MISSILE && tween->running) {
            draw_missile(canvas, lens, tween);
        } else if (tween->kind == TWEEN_NUMBER && tween->running) {
            draw_number(canvas, lens, tween);
        } else if (tween->kind == TWEEN_BLAST && tween->running) {
            const struct point at = desk_cell_place(lens, tween->to);
            canvas_paint(canvas, (struct rect){at.x, at.y, lens.size.x, lens.size.y},
                         ON(COLOUR_ON_SOLID, INK_SOLID(INK_ORANGE)));
        }
    }
    spark_draw(desk, canvas, lens);
}
