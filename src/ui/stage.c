#include "ui/stage_private.h"

#include "game/memory.h"

#include <stdlib.h>

static void scenes_add(struct scenes *scenes, struct scene scene)
{
    scenes->items =
        memory_reserve(scenes->items, &scenes->capacity, scenes->count + 1, sizeof scene);
    scenes->items[scenes->count++] = scene;
}

static struct scene top_of(const struct stage *stage)
{
    return stage->open.count > 0 ? stage->open.items[stage->open.count - 1] : (struct scene){0};
}

void stage_change(struct stage *stage)
{
    echo_change(&stage->echo, false, stage->now);
}

void *stage_push(struct stage *stage, const struct scene_type *type)
{
    void *self = memory_allocate(1, type->size);
    scenes_add(&stage->open, (struct scene){type, self});
    stage->uncovered = false;
    stage->dragging = false;
    stage_change(stage);
    return self;
}

void stage_pop(struct stage *stage)
{
    if (stage->open.count > 0) {
        scenes_add(&stage->closed, stage->open.items[--stage->open.count]);
        stage->uncovered = true;
        stage->dragging = false;
        stage_change(stage);
    }
}

void stage_surprise(struct stage *stage)
{
    echo_change(&stage->echo, true, stage->now);
}

void stage_warn(struct stage *stage)
{
    stage_surprise(stage);
    stage->echo.is_explained = true;
}

void stage_unwind(struct stage *stage, size_t depth)
{
    while (stage->open.count > depth) {
        stage_pop(stage);
    }
}

void stage_tidy(struct stage *stage)
{
    while (stage->closed.count > 0) {
        for (size_t index = 0; index < stage->closed.count; index++) {
            const struct scene scene = stage->closed.items[index];
            if (scene.type->destroy != NULL) {
                scene.type->destroy(scene.self);
            }
            free(scene.self);
        }
        stage->closed.count = 0;
        const struct scene top = top_of(stage);
        if (stage->uncovered && top.type != NULL && top.type->resume != NULL) {
            top.type->resume(top.self);
        }
    }
}

void stage_free(struct stage *stage)
{
    stage_unwind(stage, 0);
    stage_tidy(stage);
    free(stage->open.items);
    free(stage->closed.items);
    keymap_free(&stage->keymap);
    buffer_free(&stage->note);
    buffer_free(&stage->message);
    for (size_t index = 0; index < STAGE_LABEL_COUNT; index++) {
        buffer_free(&stage->labels[index]);
    }
}

bool stage_is_top(const struct stage *stage, const void *self)
{
    return top_of(stage).self == self;
}

static bool takes_text(const struct stage *stage)
{
    const struct scene top = top_of(stage);
    return top.type != NULL && top.type->takes_text;
}

void stage_say(struct stage *stage, const char *text)
{
    if (stage->now >= stage->message_kept_until) {
        buffer_clear(&stage->message);
        buffer_add(&stage->message, text);
    }
}

int64_t stage_now(const struct stage *stage)
{
    return stage->now;
}

int32_t stage_setting(const struct stage *stage, enum setting setting)
{
    return stage->settings[setting];
}

bool stage_has_slow_link(const struct stage *stage)
{
    return stage->has_slow_link;
}

enum pace stage_pace(const struct stage *stage)
{
    return stage->pace;
}

const char *stage_key(struct stage *stage, int32_t action)
{
    const struct key_binding *binding = keymap_find(&stage->keymap, stage->scope, action);
    struct buffer *label = &stage->labels[stage->next_label++ % STAGE_LABEL_COUNT];
    buffer_clear(label);
    if (binding != NULL && binding->key_count > 0) {
        input_add_key_label(label, binding->keys[0]);
    }
    return buffer_text(label);
}

void hints_add_own(struct hints *hints, int32_t action, const char *key, const char *label)
{
    if (hints->count < HINT_LIMIT) {
        hints->items[hints->count++] = (struct hint){action, label, key};
    }
}

void hints_add(struct hints *hints, int32_t action, const char *label)
{
    hints_add_own(hints, action, NULL, label);
}

static void aim(struct stage *stage, const struct canvas *canvas, struct intent *intent)
{
    const struct input *input = &intent->input;
    const struct region *region = canvas_hit(canvas, input->at);
    const bool on_board = region != NULL && region->cell_size.x > 0;
    const bool clicks = input->type == INPUT_PRESS && input->button == MOUSE_LEFT;
    if (input->type == INPUT_PRESS) {
        stage->dragging = on_board;
    }
    if (on_board || (region != NULL && clicks)) {
        intent->action = region->action;
        intent->value = region->value;
        intent->cell = on_board ? region_cell(region, input->at) : intent->cell;
    }
}

/* Works out what an input means. False when the scene is not to hear of it. */
static bool interpret(struct stage *stage, const struct canvas *canvas, struct intent *intent)
{
    const struct input *input = &intent->input;
    if (input->type == INPUT_PASTE) {
        return takes_text(stage) || top_of(stage).type->takes_pastes;
    }
    if (input->type != INPUT_KEY) {
        aim(stage, canvas, intent);
        return input_is_deliberate(input) || stage->dragging;
    }
    if (!takes_text(stage) || keymap_is_fixed(input->key)) {
        intent->action = keymap_action(&stage->keymap, stage->scope, input->latin);
    }
    return true;
}

/* Leaving is never held up, and neither is Esc, which discards nothing. */
static bool is_echo(struct stage *stage, const struct intent *intent)
{
    const struct input *input = &intent->input;
    const bool is_harmless = intent->action == ACTION_QUIT || input->key == INPUT_ESCAPE;
    return (input->type == INPUT_KEY || input->type == INPUT_PRESS) &&
           echo_swallows(&stage->echo, input, stage->now) && !is_harmless;
}

void stage_input(struct stage *stage, const struct canvas *canvas, const struct input *input)
{
    const struct scene top = top_of(stage);
    struct intent intent = {.input = *input};
    if (top.type == NULL || !interpret(stage, canvas, &intent)) {
        return;
    }
    if (is_echo(stage, &intent)) {
        stage->dragging = false;
        stage->reminds |= echo_is_insistent(&stage->echo);
        return;
    }
    stage->reminds &= !input_is_deliberate(input);
    if (input_is_deliberate(input) && stage->now >= stage->message_kept_until) {
        buffer_clear(&stage->message);
    }
    /* No scene can keep a player from leaving. */
    if (intent.action == ACTION_QUIT) {
        stage->quitting = true;
    } else if (!top.type->input(top.self, &intent) && intent.action == ACTION_BACK) {
        stage_pop(stage);
    }
    stage_tidy(stage);
}

int64_t stage_advance(struct stage *stage)
{
    for (;;) {
        stage_tidy(stage);
        const struct scene top = top_of(stage);
        if (top.type == NULL || top.type->advance == NULL) {
            return TIME_NEVER;
        }
        const int64_t deadline = top.type->advance(top.self, stage->now);
        if (stage_is_top(stage, top.self) && stage->closed.count == 0) {
            return deadline;
        }
    }
}
