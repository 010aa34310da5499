#include "text/hexed/examine.h"

#include "game/hexed/play/foresight.h"
#include "game/memory.h"
#include "text/hexed/forecast.h"
#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/trigger.h"

static void add_labelled(struct buffer *out, const char *format, const char *english)
{
    if (english[0] != '\0') {
        ADD_LINE(out, format, tr(english));
    }
}

/* The level's own words, or else what the triggers do. */
static void add_words(struct buffer *out, const char *format, const char *english,
                      const struct trigger_list *triggers)
{
    struct buffer text = {0};
    buffer_add(&text, tr(english));
    if (text.length == 0) {
        trigger_tell(triggers, &text);
    }
    hexed_add_list(out, format, &text);
}

/* What the triggers do, where add_words has left that out. */
static void add_exactly(struct buffer *out, const char *format, const char *english,
                        const struct trigger_list *triggers)
{
    struct buffer text = {0};
    if (english[0] != '\0') {
        trigger_tell(triggers, &text);
    }
    hexed_add_list(out, format, &text);
}

/* Those of an entry's triggers that its description stands for, and those that it lends. */
static void add_workings(const struct hexed_entry *entry, enum hexed_depth depth,
                         struct buffer *out)
{
    if (depth == HEXED_FULL) {
        add_exactly(out, tr("Exactly: %s"), entry->description, entry->triggers);
    }
    if (depth == HEXED_FULL || entry->description[0] == '\0') {
        add_words(out, tr("For each enemy in sight: %s"), "", entry->enemy_triggers);
    }
}

void hexed_examine_exactly(const struct hexed_entry *entry, struct buffer *out)
{
    add_workings(entry, HEXED_FULL, out);
}

void hexed_examine_workings(const struct hexed_entry *entry, bool cursed, struct buffer *out)
{
    if (entry == NULL) {
        return;
    }
    const char *words = entry->kind == HEXED_KIND_HEX ? entry->gift : entry->description;
    struct buffer text = {0};
    add_exactly(&text, "%s", words, entry->triggers);
    add_exactly(&text, tr("For each enemy in sight: %s"), words, entry->enemy_triggers);
    if (cursed) {
        add_exactly(&text, tr("Curse: %s"), entry->curse, entry->curse_triggers);
    }
    if (text.length > 0) {
        buffer_format(out, "%s%s. %s", out->length > 0 ? "\n" : "", hexed_name(entry),
                      buffer_text(&text));
    }
    buffer_free(&text);
}

/* Appends a sentence for each thing that using an entry gives or takes. */
static void add_gains(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    const struct {
        int32_t amount;
        const char *format;
    } gains[] = {
        {entry->healing, GAME_TEXT(" Health +%d.")},
        {entry->shield, GAME_TEXT(" Shield +%d.")},
        {entry->vigour, GAME_TEXT(" Full health +%d.")},
        {entry->cooldown, GAME_TEXT(" Ready again after %d AP.")},
        {entry->candle, GAME_TEXT(" Candle +%d AP.")},
        {hexed_figures(state, entry).gold, GAME_TEXT(" Gold +%d.")},
    };
    for (size_t index = 0; index < COUNT_OF(gains); index++) {
        if (gains[index].amount > 0) {
            buffer_format(out, tr(gains[index].format), gains[index].amount);
        }
    }
}

static void add_description(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    buffer_add(out, tr(entry->description));
    add_gains(state, entry, out);
    if (entry->description[0] == '\0') {
        trigger_tell(entry->triggers, out);
    }
    buffer_add_char(out, '\n');
}

void hexed_examine_move(const void *state, const struct hexed_entry *move, int32_t amount,
                        enum hexed_depth depth, struct buffer *out)
{
    const struct hexed_figures figures = hexed_figures(state, move);
    struct buffer name = {0};
    hexed_add_pile(&name, move, amount);
    if (figures.damage > 0) {
        buffer_format(out, tr("%s: %d AP, %d damage."), buffer_text(&name), figures.cost,
                      figures.damage);
    } else {
        buffer_format(out, tr("%s: %d AP."), buffer_text(&name), figures.cost);
    }
    buffer_free(&name);
    buffer_add_char(out, ' ');
    add_description(state, move, out);
    add_workings(move, depth, out);
}

static void add_phase(const void *state, const struct hexed_entry *enemy, int32_t phase,
                      struct buffer *out)
{
    for (int32_t index = 0; index < enemy->phase_actions[phase - 1].count; index++) {
        const int32_t place = enemy->phase_actions[phase - 1].first + index;
        hexed_examine_move(state, enemy->all_actions[place], 1, HEXED_FULL, out);
    }
}

/* The phases are told from `current` on, which is 0 for an enemy that is not there. */
static void add_habits(const void *state, const struct hexed_entry *enemy, int32_t current,
                       struct buffer *out)
{
    add_words(out, "%s", enemy->description, enemy->triggers);
    if (enemy->phases == 1) {
        add_phase(state, enemy, 1, out);
    }
    add_labelled(out, tr("Answer: %s"), enemy->hint);
    for (int32_t phase = current > 0 ? current : 1; enemy->phases > 1 && phase <= enemy->phases;
         phase++) {
        ADD_LINE(out, phase == current ? tr("Now, in phase %d:") : tr("In phase %d:"), phase);
        add_phase(state, enemy, phase, out);
    }
}

void hexed_examine_gift(const struct hexed_entry *hex, const char *format, enum hexed_depth depth,
                        struct buffer *out)
{
    add_words(out, format, hex->gift, hex->triggers);
    if (depth == HEXED_FULL) {
        add_exactly(out, tr("Exactly: %s"), hex->gift, hex->triggers);
    }
}

static void add_hex(const struct hexed_entry *hex, enum hexed_depth depth, struct buffer *out)
{
    hexed_add_line(out, hex->description);
    hexed_examine_gift(hex, tr("Gift: %s"), depth, out);
    add_words(out, tr("Curse: %s"), hex->curse, hex->curse_triggers);
    if (depth == HEXED_FULL) {
        add_exactly(out, tr("Exactly: %s"), hex->curse, hex->curse_triggers);
    }
    add_labelled(out, tr("To break it: %s"), hex->feat);
}

void hexed_examine_entry(const void *state, const struct hexed_entry *entry, enum hexed_depth depth,
                         struct buffer *out)
{
    const struct hexed_figures figures = hexed_figures(state, entry);
    if (entry->kind == HEXED_KIND_HEX) {
        add_hex(entry, depth, out);
        return;
    }
    if (entry->kind == HEXED_KIND_ENEMY) {
        buffer_format(out, tr("Health %d. A step takes %d AP.\n"), figures.health, figures.cost);
        add_habits(state, entry, 0, out);
        add_workings(entry, depth, out);
        return;
    }
    add_description(state, entry, out);
    if (figures.damage > 0 && figures.cost > 0 && entry->kind != HEXED_KIND_ACTION) {
        /* An action here is an offer, which takes no time. */
        buffer_format(out, tr("%d damage for %d AP.\n"), figures.damage, figures.cost);
    } else if (figures.damage > 0) {
        buffer_format(out, tr("%d damage.\n"), figures.damage);
    }
    add_workings(entry, depth, out);
}

void hexed_examine_thing(const void *state, const struct hexed_entry *entry, enum hexed_depth depth,
                         struct buffer *out)
{
    buffer_format(out, "%s. ", hexed_name(entry));
    hexed_examine_entry(state, entry, depth, out);
}

void hexed_examine_feature(const void *state, const struct hexed_entry *feature,
                           enum hexed_depth depth, struct buffer *out)
{
    static const char *const formats[] = {
        [HEXED_FEATURE_RULE] = GAME_TEXT("Rule: %s."),
        [HEXED_FEATURE_ROUTE] = GAME_TEXT("On this floor: %s."),
        [HEXED_FEATURE_SURPRISE] = GAME_TEXT("Surprise: %s."),
    };
    buffer_format(out, tr(formats[feature->feature_role]), hexed_name(feature));
    buffer_add_char(out, ' ');
    hexed_examine_entry(state, feature, depth, out);
}

void hexed_examine_price(const void *state, const char *label, struct game_command command,
                         struct buffer *out)
{
    const struct hexed_price price = hexed_price(state, &command);
    if (price.count == 0) {
        return;
    }
    buffer_format(out, tr("%s: %d AP"), label, price.total);
    for (int32_t index = 0; price.count > 1 && index < price.count; index++) {
        const struct hexed_entry *cause = price.parts[index].cause;
        const int32_t amount = price.parts[index].amount;
        if (index == 0) {
            buffer_format(out, " (%s %d", cause != NULL ? hexed_name(cause) : tr("base"), amount);
        } else {
            const char *passing = amount > 0 ? tr("delay") : tr("haste");
            buffer_format(out, ", %s %+d", cause != NULL ? hexed_name(cause) : passing, amount);
        }
    }
    buffer_add(out, price.count > 1 ? ").\n" : ".\n");
}

static void add_enemy(const void *state, const struct hexed_enemy_view *enemy, struct buffer *out)
{
    hexed_add_enemy_name(out, enemy);
    buffer_add_char(out, ' ');
    hexed_add_intent(out, enemy);
    hexed_add_notes(out, enemy);
    buffer_add(out, ".\n");
    if (!enemy->immortal) {
        buffer_format(out, tr("Health %d of %d. Bank %d AP, step %d AP.\n"), enemy->health,
                      enemy->max_health, enemy->bank, enemy->entry->cost);
    }
    if (enemy->armoured && !enemy->immortal) {
        buffer_add(out, tr("A blow would do nothing just now.\n"));
    }
    if (enemy->parries > 0) {
        buffer_format(out, tr("It would parry a strike of %d AP.\n"), enemy->parries);
    }
    if (!enemy->beat_left && !enemy->immortal) {
        buffer_add(out, tr("It will not reel on the beat again.\n"));
    }
    if (enemy->hardness > 0) {
        ADD_LINE(out, tr("The next drain, delay or reel falls %d AP short."), enemy->hardness);
    }
    if (enemy->squad != 0 && !enemy->awake) {
        ADD_LINE(out, "%s", tr("It wakes together with its squad."));
    }
    if (enemy->mark != NULL) {
        hexed_examine_thing(state, enemy->mark, HEXED_BRIEF, out);
    }
    add_habits(state, enemy->entry, enemy->phase, out);
}

static void add_object(const void *state, const struct hexed_cell_view *known, struct buffer *out)
{
    if (known->spent) {
        buffer_format(out, tr("%s: nothing more to be had.\n"), hexed_name(known->object));
        return;
    }
    hexed_add_pile(out, known->object, known->amount);
    buffer_add(out, ". ");
    hexed_examine_entry(state, known->object, HEXED_FULL, out);
    if (known->left > 0) {
        ADD_LINE(out, tr("It shuts in %d AP."), known->left);
    }
    if (known->prize != NULL) {
        buffer_add(out, tr("Inside: "));
        hexed_examine_thing(state, known->prize, HEXED_FULL, out);
    }
}

static void add_trip(const char *label, const struct hexed_trip *trip, struct buffer *out)
{
    buffer_format(out, "%s: ", label);
    if (trip->refusal != NULL) {
        ADD_LINE(out, "%s", tr(trip->refusal->message));
    } else if (trip->goes_on) {
        ADD_LINE(out, tr("%d AP to the edge of what you know."), trip->cost);
    } else {
        ADD_LINE(out, tr_plural("%d AP for %d step.", "%d AP for %d steps.", trip->steps),
                 trip->cost, trip->steps);
    }
}

void hexed_examine_journeys(const void *state, struct buffer *out)
{
    struct hexed_trip trip = hexed_trip(state, &(struct game_command){HEXED_EXPLORE});
    add_trip(tr("Explore"), &trip, out);
    trip = hexed_trip(state, &(struct game_command){HEXED_DESCEND});
    add_trip(tr("Go to the exit"), &trip, out);
}

static void add_approach(const void *state, struct point cell, bool occupied, struct buffer *out)
{
    const enum direction way = point_direction(hexed_view(state).hero, cell);
    const struct hexed_cell_view known = hexed_cell(state, cell);
    if (way == DIRECTION_COUNT) {
        const struct hexed_trip trip =
            hexed_trip(state, &(struct game_command){HEXED_TRAVEL, 2, {cell.x, cell.y}});
        if (trip.steps > 0) {
            add_trip(tr("Journey"), &trip, out);
        }
        return;
    }
    const struct game_command move = hexed_aimed((struct game_command){HEXED_MOVE}, way);
    if (occupied) {
        hexed_examine_price(state, tr("Strike"), move, out);
        hexed_examine_price(state, tr("Shove"),
                            hexed_aimed((struct game_command){HEXED_SHOVE}, way), out);
    } else if (known.object != NULL && known.object->solid) {
        hexed_examine_price(state, tr("Interact"),
                            hexed_aimed((struct game_command){HEXED_INTERACT}, way), out);
    } else if (!known.terrain->solid) {
        hexed_examine_price(state, tr("Step"), move, out);
    }
}

void hexed_examine_cell(const void *state, const struct hexed_foes *foes, struct point cell,
                        struct buffer *out)
{
    const struct hexed_cell_view known = hexed_cell(state, cell);
    const struct hexed_enemy_view *enemy = hexed_foes_at(foes, cell);
    if (point_equal(cell, hexed_view(state).hero)) {
        buffer_add(out, tr("You stand here.\n"));
    }
    if (enemy != NULL) {
        add_enemy(state, enemy, out);
    }
    if (known.terrain == NULL) {
        buffer_add(out, tr("You have not seen this place.\n"));
        return;
    }
    for (size_t index = 0; index < foes->count; index++) {
        if (hexed_foe_threatens(&foes->items[index], cell)) {
            buffer_format(out, tr("Danger: %s "), hexed_name(foes->items[index].entry));
            hexed_add_intent(out, &foes->items[index]);
            buffer_add(out, ".\n");
        }
    }
    if (known.object != NULL) {
        add_object(state, &known, out);
    }
    add_approach(state, cell, enemy != NULL, out);
    if (enemy == NULL || known.terrain->role != HEXED_TERRAIN_FLOOR) {
        hexed_examine_thing(state, known.terrain, HEXED_FULL, out);
    }
    if (known.lair) {
        ADD_LINE(out, "%s", tr("An enemy was here, asleep or rooted, when you last looked."));
    }
    if (!known.visible) {
        buffer_add(out, tr("Remembered, not in sight.\n"));
    }
    /* The least needed comes last, since a panel may cut it off. */
    if (enemy != NULL) {
        hexed_examine_workings(enemy->entry, false, out);
        hexed_examine_workings(enemy->mark, false, out);
    }
}
