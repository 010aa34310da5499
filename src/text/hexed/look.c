#include "text/hexed/look.h"

#include "text/hexed/examine.h"
#include "text/hexed/gauges.h"
#include "text/hexed/options.h"
#include "text/hexed/phrases.h"
#include "text/hexed/plan/agenda.h"
#include "text/hexed/sheet.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"

#include <string.h>

struct scene {
    const struct session *session;
    const void *state;
    struct hexed_view hero;
    struct hexed_foes foes;
    struct buffer *out;
};

static struct scene scene_open(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    struct scene scene = {session, state, hexed_view(state), {0}, out};
    hexed_foes_gather(&scene.foes, state);
    return scene;
}

/* "Chest, 2 right, 1 up (7 4)": the way for walking, the place for `travel` and `examine`. */
static void add_placed(const struct scene *scene, const char *name, struct point at)
{
    buffer_format(scene->out, "%s, ", name);
    hexed_add_offset(scene->out, scene->hero.hero, at);
    buffer_format(scene->out, " (%d %d)", at.x, at.y);
}

static void add_status(const struct scene *scene)
{
    const struct hexed_view *hero = &scene->hero;
    buffer_format(scene->out, tr("Health %d of %d, gold %d."), hero->health, hero->max_health,
                  hero->gold);
    if (hero->max_candle > 0) {
        buffer_format(scene->out, tr(" Candle %d AP."), hero->candle);
    }
    buffer_format(scene->out, tr(" You are at %d %d.\n"), hero->hero.x, hero->hero.y);
    hexed_add_gauges(scene->out, scene->state);
}

static void add_enemies(const struct scene *scene)
{
    for (size_t index = 0; index < scene->foes.count; index++) {
        const struct hexed_enemy_view *enemy = &scene->foes.items[index];
        hexed_add_enemy_name(scene->out, enemy);
        add_placed(scene, "", enemy->at);
        if (!enemy->immortal) {
            buffer_format(scene->out, tr(", health %d"), enemy->health);
        }
        buffer_add(scene->out, ": ");
        hexed_add_intent(scene->out, enemy);
        hexed_add_notes(scene->out, enemy);
        const bool aimed = hexed_foe_threatens(enemy, scene->hero.hero);
        buffer_add(scene->out, aimed ? tr(". You are in the way.\n") : ".\n");
    }
}

static void add_objects(const struct scene *scene, bool visible, const char *heading)
{
    const char *lead = heading;
    for (struct point at = {0, 0}; at.y < scene->hero.height; at.y++) {
        for (at.x = 0; at.x < scene->hero.width; at.x++) {
            const struct hexed_cell_view cell = hexed_cell(scene->state, at);
            /* A vault's time runs on out of sight, so it stays among the things in view. */
            const bool shown = cell.visible || cell.left > 0;
            if (cell.object != NULL && !cell.spent && shown == visible) {
                buffer_add(scene->out, lead);
                hexed_add_find(scene->out, &cell);
                add_placed(scene, "", at);
                lead = "; ";
            } else if (cell.lair && !visible) {
                buffer_add(scene->out, lead);
                add_placed(scene, tr("An enemy's lair"), at);
                lead = "; ";
            }
        }
    }
    if (lead != heading) {
        buffer_add(scene->out, ".\n");
    }
}

static void add_exit(const struct scene *scene)
{
    if (scene->hero.exit_seen) {
        add_placed(scene, scene->hero.exit_open ? tr("Exit") : tr("Shut exit"), scene->hero.exit);
        buffer_add(scene->out, ".\n");
    }
}

/* The nearest cell in sight of one kind of terrain. */
static bool find_nearest(const struct scene *scene, const struct hexed_entry *terrain,
                         struct point *nearest)
{
    int32_t best = INT32_MAX;
    for (struct point at = {0, 0}; at.y < scene->hero.height; at.y++) {
        for (at.x = 0; at.x < scene->hero.width; at.x++) {
            const struct hexed_cell_view cell = hexed_cell(scene->state, at);
            const int32_t distance = point_distance(at, scene->hero.hero);
            if (cell.visible && cell.terrain == terrain && distance < best) {
                best = distance;
                *nearest = at;
            }
        }
    }
    return best < INT32_MAX;
}

static void add_terrain(const struct scene *scene)
{
    const char *heading = tr("Nearest of each terrain: ");
    const char *lead = heading;
    for (int32_t number = 0;; number++) {
        const struct hexed_entry *kind = hexed_entry_at(scene->state, HEXED_KIND_TERRAIN, number);
        struct point at = {0, 0};
        if (kind == NULL) {
            break;
        }
        const bool notable = kind->role == HEXED_TERRAIN_PLAIN ||
                             kind->role == HEXED_TERRAIN_DOOR ||
                             kind->role == HEXED_TERRAIN_DOORWAY;
        if (notable && find_nearest(scene, kind, &at)) {
            buffer_add(scene->out, lead);
            add_placed(scene, hexed_name(kind), at);
            lead = "; ";
        }
    }
    if (lead != heading) {
        buffer_add(scene->out, ".\n");
    }
}

/* How far one can walk in each direction. */
static void add_ways(const struct scene *scene)
{
    buffer_add(scene->out, tr("Free steps:"));
    for (enum direction way = DIRECTION_UP; way < DIRECTION_COUNT; way++) {
        int32_t steps = 0;
        for (struct point at = point_step(scene->hero.hero, way);; at = point_step(at, way)) {
            const struct hexed_cell_view cell = hexed_cell(scene->state, at);
            if (cell.terrain == NULL || !cell.terrain->walkable ||
                (cell.object != NULL && cell.object->solid)) {
                break;
            }
            steps++;
        }
        buffer_format(scene->out, " %s %d%s", hexed_direction_word(way), steps,
                      way == DIRECTION_RIGHT ? ".\n" : ",");
    }
}

/* Each line starts with the command to type. In peace only the moves that hurt are worth one. */
static void add_moves(const struct scene *scene, bool all)
{
    struct hexed_outlook outlook;
    hexed_outlook_gather(&outlook, scene->session, &scene->foes);
    for (size_t index = 0; index < outlook.count; index++) {
        const struct hexed_forecast *forecast = &outlook.items[index];
        if (forecast->refusal == NULL && (all || hexed_forecast_has_loss(forecast))) {
            char command[COMMAND_TEXT_SIZE];
            command_spell(hexed_rules.verbs, &forecast->command, command);
            buffer_format(scene->out, "%s = ", command);
            hexed_forecast_tell(forecast, scene->out);
            buffer_add_char(scene->out, '\n');
        }
    }
}

static bool add_choice(const struct scene *scene)
{
    const struct hexed_choice_view choice = hexed_choice(scene->state);
    if (choice.kind == HEXED_CHOICE_NONE) {
        return false;
    }
    hexed_add_line(scene->out, choice.prompt);
    hexed_option_compare(scene->state, &choice, scene->out);
    if (choice.kind == HEXED_CHOICE_SHOP) {
        ADD_LINE(scene->out, tr("Pack: %d of %d slots."), scene->hero.pack_count, HEXED_PACK_LIMIT);
    }
    struct hexed_option option;
    for (int32_t index = 0; hexed_option_at(scene->state, index, &option); index++) {
        buffer_format(scene->out, "choose %d = ", index + 1);
        hexed_option_name(choice.kind, &option, scene->out);
        hexed_add_price(scene->out, choice.incoming == NULL ? option.price : 0);
        if (option.carried || !option.enabled) {
            buffer_format(scene->out, " (%s)", option.carried ? tr("carried") : tr("unavailable"));
        }
        struct buffer text = {0};
        hexed_option_explain(scene->state, choice.kind, &option, HEXED_FULL, &text);
        buffer_format(scene->out, ".%s%s", text.length > 0 ? " " : "\n", buffer_text(&text));
        buffer_free(&text);
    }
    return true;
}

static bool has_opened_pack(const struct session *session)
{
    const struct game_events *events = session_events(session);
    return events->count > 0 && events->items[0].type == HEXED_EVENT_ACTED &&
           strcmp(events->items[0].detail, hexed_rules.verbs[HEXED_INVENTORY].name) == 0;
}

void hexed_glance(const struct session *session, struct buffer *out)
{
    struct scene scene = scene_open(session, out);
    if (has_opened_pack(session)) {
        hexed_sheet_pack(scene.state, out);
    }
    add_status(&scene);
    if (!add_choice(&scene)) {
        add_enemies(&scene);
        add_objects(&scene, true, tr("In sight: "));
        add_exit(&scene);
        if (scene.foes.count == 0) {
            add_ways(&scene);
        }
        add_moves(&scene, scene.foes.count > 0);
    }
    hexed_foes_free(&scene.foes);
}

void hexed_look_around(const struct session *session, struct buffer *out)
{
    struct scene scene = scene_open(session, out);
    hexed_add_whereabouts(out, &scene.hero);
    hexed_sheet_floor(scene.state, out);
    add_status(&scene);
    hexed_sheet_names(scene.state, out);
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(scene.state, index, &hex); index++) {
        buffer_format(out, "%s%s%s", index == 0 ? tr("Hexes: ") : "", hexed_name(hex.entry),
                      index + 1 < scene.hero.hex_total ? ", " : ".\n");
    }
    add_enemies(&scene);
    add_objects(&scene, true, tr("In sight: "));
    add_objects(&scene, false, tr("Remembered: "));
    add_terrain(&scene);
    add_exit(&scene);
    add_ways(&scene);
    if (!add_choice(&scene)) {
        add_moves(&scene, true);
        if (scene.foes.count > 0 && scene.foes.items[0].awake) {
            hexed_agenda_tell(scene.state, out);
        } else {
            hexed_examine_journeys(scene.state, out);
        }
    }
    hexed_foes_free(&scene.foes);
}

static char glyph_at(const struct scene *scene, struct point at)
{
    const struct hexed_enemy_view *enemy = hexed_foes_at(&scene->foes, at);
    const struct hexed_cell_view cell = hexed_cell(scene->state, at);
    if (point_equal(at, scene->hero.hero)) {
        return '@';
    }
    if (enemy != NULL) {
        return enemy->entry->glyph;
    }
    if (cell.object != NULL) {
        return cell.object->glyph;
    }
    return cell.terrain != NULL ? cell.terrain->glyph : ' ';
}

void hexed_chart(const struct session *session, struct buffer *out)
{
    struct scene scene = scene_open(session, out);
    struct buffer row = {0};
    for (struct point at = {0, 0}; at.y < scene.hero.height; at.y++) {
        int length = 0;
        buffer_clear(&row);
        for (at.x = 0; at.x < scene.hero.width; at.x++) {
            const char glyph = glyph_at(&scene, at);
            buffer_add_char(&row, glyph);
            length = glyph != ' ' ? at.x + 1 : length;
        }
        if (length > 0) {
            buffer_format(out, "%3d %.*s\n", at.y, length, buffer_text(&row));
        }
    }
    buffer_free(&row);
    hexed_foes_free(&scene.foes);
}
