#include "ui/hexed/menus.h"

#include "text/hexed/bestiary.h"
#include "text/hexed/deeds.h"
#include "text/hexed/examine.h"
#include "text/hexed/phrases.h"
#include "text/hexed/sheet.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"
#include "ui/hexed/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/reader.h"

static const struct hexed_layout page = {READER_HEADING, "\t"};

static void add_slot(struct menu *menu, const struct desk *desk, int32_t slot, int32_t verb)
{
    const struct hexed_entry *item = desk->hero.pack[slot];
    const struct game_command command = {verb, 1, {slot + 1}};
    const bool idle = verb == HEXED_USE && item->passive;
    struct buffer name = {0};
    hexed_add_pile(&name, item, desk->hero.pack_amounts[slot]);
    struct menu_entry *entry = menu_add(menu, 0, buffer_text(&name));
    buffer_free(&name);
    entry->colour = INK(tile_ink(item->ink));
    entry->disabled = idle;
    hexed_examine_entry(desk->state, item, HEXED_FULL, &entry->detail);
    if (idle) {
        buffer_add(&entry->note, tr("always on"));
    } else {
        buffer_format(&entry->note, tr("%d AP"), hexed_price(desk->state, &command).total);
    }
    if (!idle && (verb == HEXED_DROP || item->weapon || !item->directed)) {
        const struct hexed_forecast forecast =
            hexed_forecast(desk_session(desk), &desk->foes, command);
        if (hexed_forecast_has_loss(&forecast) || forecast.dealt > 0 || forecast.healed > 0) {
            hexed_forecast_tell(&forecast, &entry->detail);
        }
    }
}

static struct menu *list_pack(struct desk *desk, int32_t verb, const char *title,
                              void (*answer)(void *context, size_t index))
{
    struct buffer heading = {0};
    buffer_format(&heading, "%s · %d/%d", title, desk->hero.pack_count, HEXED_PACK_LIMIT);
    struct menu *menu = dialog_choose(
        play_stage(desk->play), &(struct question){buffer_text(&heading), NULL, answer, desk});
    buffer_free(&heading);
    for (int32_t slot = 0; slot < desk->hero.pack_count; slot++) {
        add_slot(menu, desk, slot, verb);
    }
    return menu;
}

static void drop_item(void *context, size_t index)
{
    desk_order(context, (struct game_command){HEXED_DROP, 1, {(int32_t)index + 1}});
}

static void use_item(void *context, size_t index)
{
    struct desk *desk = context;
    const struct game_command command = {HEXED_USE, 1, {(int32_t)index + 1}};
    if (index == (size_t)desk->hero.pack_count) {
        list_pack(desk, HEXED_DROP, tr("Drop what?"), drop_item);
    } else if (desk->hero.pack[index]->directed && !desk->hero.pack[index]->weapon) {
        desk_aim(desk, command);
    } else {
        desk_order(desk, command);
    }
}

void desk_open_inventory(struct desk *desk)
{
    struct stage *stage = play_stage(desk->play);
    if (!desk_order(desk, (struct game_command){HEXED_INVENTORY}) ||
        session_status(play_session(desk->play)).over) {
        return;
    }
    if (desk->hero.pack_count == 0) {
        dialog_tell(stage, tr("Inventory"), tr("Your pack is empty."));
        return;
    }
    menu_add(list_pack(desk, HEXED_USE, tr("Inventory"), use_item), 0, tr("Drop something…"));
}

static void take_action(void *context, size_t index)
{
    const struct intent intent = {ACTION_GAME + (int32_t)index, .input.type = INPUT_PRESS};
    desk_input(context, &intent);
}

void desk_open_actions(struct desk *desk)
{
    struct stage *stage = play_stage(desk->play);
    struct menu *menu =
        dialog_choose(stage, &(struct question){tr("Actions"), NULL, take_action, desk});
    for (int32_t action = ACTION_GAME; action < DESK_TAKE_BACK; action++) {
        struct menu_entry *entry = menu_add(menu, 0, tr(desk_actions[action - ACTION_GAME].label));
        buffer_add(&entry->note, stage_key(stage, action));
    }
}

void desk_open_cell(struct desk *desk)
{
    struct buffer text = {0};
    hexed_examine_cell(desk->state, &desk->foes, desk->cursor, &text);
    dialog_tell(play_stage(desk->play), tr("Examine"), buffer_text(&text));
    buffer_free(&text);
}

void desk_open_hero(struct play *play)
{
    const struct session *session = play_session(play);
    struct buffer text = {0};
    hexed_sheet_hero(session_state(session), page, &text);
    buffer_add_char(&text, '\n');
    buffer_format(&text, tr("seed %u"), session_origin(session)->seed);
    dialog_tell(play_stage(play), tr("Hero and hexes"), buffer_text(&text));
    buffer_free(&text);
}

/* Only a part after the first has a heading, and only if anything is under it. */
static void add_met(struct menu *menu, const void *state, enum hexed_kind kind, const char *heading)
{
    const struct hexed_entry *met = NULL;
    for (int32_t cursor = 0; (met = hexed_bestiary_next(state, kind, &cursor)) != NULL;) {
        if (heading != NULL) {
            menu_add(menu, 0, heading)->heading = true;
            heading = NULL;
        }
        struct menu_entry *entry = menu_add(menu, 0, hexed_name(met));
        if (kind == HEXED_KIND_ENEMY) {
            entry->colour = INK(tile_ink(met->ink));
            buffer_add_char(&entry->note, met->glyph);
        }
        hexed_examine_entry(state, met, HEXED_FULL, &entry->detail);
    }
}

void desk_open_bestiary(struct play *play)
{
    const void *state = session_state(play_session(play));
    struct buffer count = {0};
    hexed_bestiary_count(state, &count);
    struct menu *menu =
        dialog_choose(play_stage(play), &(struct question){tr("Bestiary"), buffer_text(&count)});
    buffer_free(&count);
    add_met(menu, state, HEXED_KIND_ENEMY, NULL);
    add_met(menu, state, HEXED_KIND_MARK, tr("Marks of elites"));
    if (menu->count == 0) {
        menu_add(menu, 0, tr("Nobody yet"))->disabled = true;
    }
}

static void show_deeds(struct play *play, const struct session *game)
{
    struct buffer text = {0};
    hexed_deeds_tell(session_state(game), page, &text);
    dialog_tell(play_stage(play), tr("Deeds"), buffer_text(&text));
    buffer_free(&text);
}

void desk_open_deeds(struct play *play)
{
    play_consult(play, show_deeds);
}
