/* The screen's dialogs. */
#include "game/memory.h"
#include "text/hexed/examine.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "ui/hexed/desk.h"
#include "ui/widgets/dialogs.h"

#include <stdlib.h>

/* A list of choices that owns its texts. */
struct listing {
    struct choice *choices;
    struct buffer *texts; /* a note and a detail for each choice */
    size_t count;
};

static struct listing listing_create(size_t room)
{
    return (struct listing){memory_allocate(room, sizeof(struct choice)),
                            memory_allocate(2 * room, sizeof(struct buffer))};
}

static struct buffer *listing_note(const struct listing *listing)
{
    return &listing->texts[2 * listing->count];
}

static struct buffer *listing_detail(const struct listing *listing)
{
    return &listing->texts[2 * listing->count + 1];
}

/* Adds a choice, with the note and the detail that were written for it. */
static void listing_add(struct listing *listing, struct choice choice)
{
    choice.note = listing_note(listing)->bytes;
    choice.detail = listing_detail(listing)->bytes;
    listing->choices[listing->count++] = choice;
}

/* Opens it as a dialog, and releases it. */
static void listing_ask(struct listing *listing, struct stage *stage, struct question question)
{
    question.choices = listing->choices;
    question.count = listing->count;
    dialog_choose(stage, &question);
    for (size_t index = 0; index < 2 * listing->count; index++) {
        buffer_free(&listing->texts[index]);
    }
    free(listing->texts);
    free(listing->choices);
}

static void add_slot(struct listing *listing, const struct desk *desk, int32_t slot, int32_t verb)
{
    const struct hexed_entry *item = desk->hero.pack[slot];
    const struct game_command command = {verb, 1, {slot + 1}};
    const bool idle = verb == HEXED_USE && item->passive;
    hexed_examine_entry(item, listing_detail(listing));
    if (idle) {
        buffer_add(listing_note(listing), tr("always on"));
    } else {
        buffer_format(listing_note(listing), tr("%d AP"), hexed_price(desk->state, &command).total);
    }
    if (!idle && (verb == HEXED_DROP || item->weapon || !item->directed)) {
        const struct hexed_forecast forecast =
            hexed_forecast(play_session(desk->play), &desk->foes, command);
        if (forecast.harm > 0 || forecast.dealt > 0 || forecast.healed > 0) {
            hexed_forecast_tell(&forecast, listing_detail(listing));
        }
    }
    listing_add(listing, (struct choice){hexed_name(item), .colour = INK(tile_ink(item->ink)),
                                         .disabled = idle});
}

static struct listing list_pack(const struct desk *desk, int32_t verb)
{
    struct listing listing = listing_create(HEXED_PACK_LIMIT + 1);
    for (int32_t slot = 0; slot < desk->hero.pack_count; slot++) {
        add_slot(&listing, desk, slot, verb);
    }
    return listing;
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
        struct listing listing = list_pack(desk, HEXED_DROP);
        listing_ask(&listing, play_stage(desk->play),
                    (struct question){tr("Drop what?"), .answer = drop_item, .context = desk});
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
    struct listing listing = list_pack(desk, HEXED_USE);
    listing_add(&listing, (struct choice){tr("Drop something…")});
    listing_ask(&listing, stage,
                (struct question){tr("Inventory"), .answer = use_item, .context = desk});
}

static void take_action(void *context, size_t index)
{
    const struct intent intent = {ACTION_GAME + (int32_t)index, .input.type = INPUT_PRESS};
    desk_input(context, &intent);
}

void desk_open_actions(struct desk *desk)
{
    struct stage *stage = play_stage(desk->play);
    struct listing listing = listing_create(DESK_ACTION_END - ACTION_GAME);
    for (int32_t action = ACTION_GAME; action < DESK_ACTION_END; action++) {
        buffer_add(listing_note(&listing), stage_key(stage, action));
        listing_add(&listing, (struct choice){tr(desk_actions[action - ACTION_GAME].label)});
    }
    listing_ask(&listing, stage,
                (struct question){tr("Actions"), .answer = take_action, .context = desk});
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
    hexed_examine_hero(session_state(session), &text);
    buffer_add_char(&text, '\n');
    buffer_format(&text, tr("seed %u"), session_origin(session)->seed);
    dialog_tell(play_stage(play), tr("Hero and hexes"), buffer_text(&text));
    buffer_free(&text);
}

void desk_open_bestiary(struct play *play)
{
    const void *state = session_state(play_session(play));
    int32_t total = 0;
    while (hexed_entry_at(state, HEXED_KIND_ENEMY, total) != NULL) {
        total++;
    }
    struct listing listing = listing_create((size_t)total + 1);
    for (int32_t number = 0; number < total; number++) {
        const struct hexed_entry *enemy = hexed_entry_at(state, HEXED_KIND_ENEMY, number);
        if (hexed_knows(state, enemy)) {
            buffer_add_char(listing_note(&listing), enemy->glyph);
            hexed_examine_entry(enemy, listing_detail(&listing));
            listing_add(&listing,
                        (struct choice){hexed_name(enemy), .colour = INK(tile_ink(enemy->ink))});
        }
    }
    struct buffer count = {0};
    buffer_format(&count, tr("Enemies met: %d of %d."), (int)listing.count, total);
    if (listing.count == 0) {
        listing_add(&listing, (struct choice){tr("Nobody yet"), .disabled = true});
    }
    listing_ask(&listing, play_stage(play), (struct question){tr("Bestiary"), buffer_text(&count)});
    buffer_free(&count);
}
