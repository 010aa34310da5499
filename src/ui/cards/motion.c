#include "ui/cards/motion.h"

#include "game/memory.h"

#include <string.h>

/* A move takes seven frames: the taken card shrinks, the player slides, the new card grows. */
enum { SHRINK_FRAMES = 3, SLIDE_FRAMES = 4, GROW_DELAY = 3, MOVE_FRAMES = 7, BLAST_FRAMES = 7 };

/* Triggers follow one another, and a long chain ends all at once. */
enum { FIRE_FRAMES = 9, FIRE_STAGGER = 4, LAST_FIRE = 20, NUMBER_FRAMES = 12, FALL_FRAMES = 24 };

static const struct tween tweens[] = {
    [CARDS_TAKEN] = {TWEEN_TAKEN, .frames = SHRINK_FRAMES},
    [CARDS_MOVED] = {TWEEN_MOVE, .frames = SLIDE_FRAMES, .easing = EASE_IN_OUT},
    [CARDS_DEALT] = {TWEEN_SCALE, .frames = MOVE_FRAMES - GROW_DELAY, .delay = GROW_DELAY},
    [CARDS_EXPLODED] = {TWEEN_BLAST, .frames = BLAST_FRAMES, .delay = 1, .easing = EASE_OUT},
    [CARDS_TURNED] = {TWEEN_SCALE, .frames = SHRINK_FRAMES, .delay = BLAST_FRAMES - 1},
    [CARDS_FIRED] = {TWEEN_FIRED, .frames = FIRE_FRAMES},
    [CARDS_STRUCK] = {TWEEN_LUNGE, .frames = MOVE_FRAMES - 1, .easing = EASE_PULSE},
    [CARDS_HIT] = {TWEEN_NUMBER, .frames = NUMBER_FRAMES, .delay = 2},
    [CARDS_SLAIN] = {TWEEN_TAKEN, .frames = MOVE_FRAMES - 1},
    [CARDS_GREW] = {TWEEN_NUMBER, .frames = NUMBER_FRAMES, .delay = SLIDE_FRAMES},
    [CARDS_SHIFTED] = {TWEEN_MOVE, .frames = SLIDE_FRAMES + 1, .delay = SLIDE_FRAMES,
                       .easing = EASE_IN_OUT},
    [CARDS_LANDED] = {TWEEN_BLOW, .frames = SLIDE_FRAMES, .delay = SLIDE_FRAMES},
    [CARDS_BOSS_CAME] = {TWEEN_SCALE, .frames = NUMBER_FRAMES, .delay = GROW_DELAY,
                         .easing = EASE_OUT},
    [CARDS_GAINED] = {TWEEN_FIRED, .frames = FIRE_FRAMES},
};

/* All that a move does to health is one flying number and one count. */
static void animate_health(const struct game_events *events, struct timeline *timeline)
{
    struct tween value = {TWEEN_VALUE, .frames = MOVE_FRAMES - 1};
    int64_t health = 0;
    for (size_t i = events->count; i-- > 0;) {
        const struct game_event *event = &events->items[i];
        if (event->type == CARDS_HURT || event->type == CARDS_HEALED) {
            health = value.name == NULL ? event->total : health;
            value.value += event->type == CARDS_HURT ? -event->amount : event->amount;
            value.name = event->kind;
            value.from = event->from;
        }
    }
    if (value.value == 0) {
        return;
    }
    timeline_add(timeline, value);
    timeline_add(timeline, (struct tween){TWEEN_COUNT, CARDS_PLAYER_ID, 1, MOVE_FRAMES - 2,
                                          .first = health - value.value, .last = health});
    if (value.value < 0) {
        timeline_add(timeline,
                     (struct tween){TWEEN_SHAKE, CARDS_PLAYER_ID, MOVE_FRAMES - SLIDE_FRAMES,
                                    SLIDE_FRAMES, EASE_SHAKE});
    }
}

/* The board of the next act is already laid, so the boss's fall is all there is to show. */
static bool animate_fall(const struct table *table, const struct game_events *events,
                         struct timeline *timeline)
{
    for (size_t i = 0; table->phase != CARDS_ON_BOARD && i < events->count; i++) {
        if (events->items[i].type == CARDS_BOSS_BEATEN) {
            timeline_add(timeline, (struct tween){TWEEN_FALL, 0, FALL_FRAMES, .easing = EASE_IN,
                                                  .name = events->items[i].kind});
            return true;
        }
    }
    return false;
}

/* When a card that has moved already is free to move again. */
static int32_t end_of_moves(const struct timeline *timeline, int32_t id)
{
    int32_t end = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        const struct tween *tween = &timeline->tweens[i];
        if (tween->kind == TWEEN_MOVE && tween->id == id) {
            end = tween->delay + tween->frames;
        }
    }
    return end;
}

void motion_add(const struct table *table, const struct game_events *events,
                struct timeline *timeline)
{
    if (animate_fall(table, events, timeline)) {
        return;
    }
    int32_t fired = 0;
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        if ((size_t)event->type >= COUNT_OF(tweens) || tweens[event->type].frames == 0) {
            continue;
        }
        struct tween tween = tweens[event->type];
        tween.id = event->id;
        tween.from = event->from;
        tween.to = event->to;
        tween.value = event->type == CARDS_HIT ? -event->amount : event->amount;
        tween.name = event->kind;
        if (tween.kind == TWEEN_FIRED) {
            tween.delay = least(FIRE_STAGGER * fired++, LAST_FIRE);
        } else if (tween.kind == TWEEN_MOVE) {
            tween.delay = most(tween.delay, end_of_moves(timeline, tween.id));
        } else if (tween.kind == TWEEN_LUNGE) {
            tween.id = CARDS_PLAYER_ID;
        }
        timeline_add(timeline, tween);
    }
    animate_health(events, timeline);
}

struct style motion_style(const struct table *table, const struct cards_kind *kind,
                          struct style usual)
{
    const struct timeline *timeline = play_timeline(table->play);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct tween *tween = &timeline->tweens[i];
        if (tween->kind == TWEEN_FIRED && tween->running && strcmp(tween->name, kind->id) == 0) {
            return face_badge(ink_named(kind->colour));
        }
    }
    return usual;
}
