#include "ui/widgets/menu.h"

#include "game/memory.h"

#include <stdlib.h>

struct menu_entry *menu_add(struct menu *menu, int32_t id, const char *label)
{
    menu->entries =
        memory_reserve(menu->entries, &menu->capacity, menu->count + 1, sizeof *menu->entries);
    struct menu_entry *entry = &menu->entries[menu->count];
    *entry = (struct menu_entry){.id = id, .index = menu->count++};
    buffer_add(&entry->label, label);
    return entry;
}

void menu_clear(struct menu *menu)
{
    for (size_t index = 0; index < menu->count; index++) {
        buffer_free(&menu->entries[index].label);
        buffer_free(&menu->entries[index].note);
        buffer_free(&menu->entries[index].detail);
    }
    menu->count = 0;
}

void menu_free(struct menu *menu)
{
    menu_clear(menu);
    free(menu->entries);
    *menu = (struct menu){0};
}

/* Chooses the first entry from `index` on, in the direction of `step`, that is no heading. */
static void choose(struct menu *menu, int32_t index, int32_t step)
{
    const int32_t count = (int32_t)menu->count;
    for (int32_t tried = 0; tried < count; tried++) {
        menu->chosen = (size_t)((index + tried * step + 2 * count) % count);
        if (!menu->entries[menu->chosen].heading) {
            return;
        }
    }
}

/* Moves without wrapping round. */
static void jump(struct menu *menu, int32_t rows)
{
    const int32_t index = clamp((int32_t)menu->chosen + rows, 0, (int32_t)menu->count - 1);
    choose(menu, index, rows < 0 && index > 0 ? -1 : 1);
}

const struct menu_entry *menu_chosen(struct menu *menu)
{
    jump(menu, 0);
    return menu->count > 0 ? &menu->entries[menu->chosen] : NULL;
}

static int32_t step_of(const struct menu *menu, const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    const int32_t action = intent->action;
    if (action == ACTION_UP || key == INPUT_BACK_TAB ||
        (menu->as_buttons && action == ACTION_LEFT)) {
        return -1;
    }
    return action == ACTION_DOWN || key == INPUT_TAB ||
           (menu->as_buttons && action == ACTION_RIGHT);
}

static int32_t jump_of(const struct menu *menu, const struct intent *intent)
{
    switch (intent->input.key) {
    case INPUT_PAGE_UP:
        return -menu->page;
    case INPUT_PAGE_DOWN:
        return menu->page;
    case INPUT_HOME:
        return -(int32_t)menu->count;
    case INPUT_END:
        return (int32_t)menu->count;
    default:
        return intent->action == ACTION_PAGE_MENU ? intent->value * menu->page
                                                  : intent->input.wheel;
    }
}

const struct menu_entry *menu_input(struct menu *menu, const struct intent *intent)
{
    if (menu_chosen(menu) == NULL) {
        return NULL;
    }
    bool picks = intent->action == ACTION_ACTIVATE || intent->input.key == ' ';
    const int32_t step = step_of(menu, intent);
    if (intent->action == ACTION_ENTRY) {
        picks = !menu->careful || menu->chosen == (size_t)intent->value;
        menu->chosen = (size_t)intent->value;
    } else if (step != 0) {
        choose(menu, (int32_t)menu->chosen + step, step);
    } else if (!menu->as_buttons) {
        jump(menu, jump_of(menu, intent));
    }
    const struct menu_entry *entry = menu_chosen(menu);
    return picks && !entry->disabled ? entry : NULL;
}

bool menu_finish_some(struct menu *menu)
{
    enum { REACH = 100, AT_ONCE = 4 };
    int32_t done = 0;
    for (size_t step = 1; step < (size_t)2 * REACH && done < AT_ONCE; step++) {
        /* Above the first entry the index wraps round, to past the last. */
        const size_t index = step % 2 == 0 ? menu->chosen + step / 2 : menu->chosen - step / 2;
        if (index < menu->count && menu->entries[index].is_unfinished) {
            menu->entries[index].is_unfinished = false;
            menu->finish(menu->context, &menu->entries[index]);
            done++;
        }
    }
    return done > 0;
}
