#include "frozen/witness.h"

#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"

#include <string.h>

bool vocabulary_has(struct vocabulary *vocabulary, const char *word, size_t length)
{
    const char *words = buffer_text(&vocabulary->words);
    for (const char *line = words; *line != '\0'; line = strchr(line, '\n') + 1) {
        if (line[0] == word[0] && strncmp(line, word, length) == 0 && line[length] == '\n') {
            return true;
        }
    }
    if (vocabulary->learns) {
        buffer_format(&vocabulary->words, "%.*s\n", (int)length, word);
    }
    return vocabulary->learns;
}

static bool knows(struct vocabulary *vocabulary, const char *word)
{
    return word != NULL && vocabulary_has(vocabulary, word, strlen(word));
}

static uint64_t mix_bytes(uint64_t hash, const char *start, const char *end)
{
    while (start < end) {
        hash = hash * 0x100000001B3U + (uint8_t)*start++;
    }
    return hash;
}

static const char *skip_string(const char *json)
{
    for (json++; *json != '"'; json++) {
        json += *json == '\\';
    }
    return json + 1;
}

/* Hashes one value of JSON, less the members that have no known name, and steps over it. */
static uint64_t mix_value(const char **json, struct vocabulary *names)
{
    const char *start = *json;
    if (*start != '{' && *start != '[') {
        *json = *start == '"' ? skip_string(start) : start + strcspn(start, ",]}");
        return mix_bytes(1, start, *json);
    }
    uint64_t hash = 0;
    for ((*json)++; **json != '}' && **json != ']'; *json += **json == ',') {
        if (*start == '[') {
            hash = random_mix(hash, (int64_t)mix_value(json, names));
            continue;
        }
        const char *key = *json + 1;
        const char *key_end = skip_string(*json) - 1;
        *json = key_end + strlen("\":");
        const uint64_t value = mix_value(json, names);
        if (vocabulary_has(names, key, (size_t)(key_end - key))) {
            hash += random_mix(mix_bytes(0, key, key_end), (int64_t)value);
        }
    }
    (*json)++;
    return hash;
}

/* Takes the text over. */
static uint64_t mix_json(uint64_t hash, struct buffer *text, struct vocabulary *names)
{
    const char *json = text->bytes;
    hash = random_mix(hash, (int64_t)mix_value(&json, names));
    buffer_free(text);
    return hash;
}

uint16_t witness_state(struct session *session, struct vocabulary *names)
{
    const struct game_rules *rules = session_rules(session);
    const struct game_status status = session_status(session);
    struct game_commands legal = {0};
    struct buffer text = {0};
    struct json json = {.out = &text};
    while (session_settle(session) < GAME_SETTLED) {
    }
    json_begin_array(&json, NULL);
    json_begin_object(&json, NULL);
    rules->describe(session_state(session), &json);
    json_end_object(&json);
    json_number(&json, NULL, status.over + 2 * status.won + 4 * status.assisted);
    json_number(&json, NULL, status.score);
    json_number(&json, NULL, status.reached);
    json_text(&json, NULL, status.cause);
    session_list_legal(session, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        char line[COMMAND_TEXT_SIZE];
        command_spell(rules->verbs, &legal.items[i], line);
        if (knows(names, rules->verbs[legal.items[i].verb].name)) {
            json_text(&json, NULL, line);
        }
    }
    json_end_array(&json);
    commands_free(&legal);
    return (uint16_t)mix_json(0, &text, names);
}

uint16_t witness_events(const struct session *session, struct vocabulary *names)
{
    const struct game_event_type *types = session_rules(session)->events;
    const struct game_events *events = session_events(session);
    uint64_t hash = 0;
    for (size_t i = 0; i < events->count; i++) {
        struct game_event event = events->items[i];
        if (knows(names, types[event.type].name)) {
            struct buffer text = {0};
            events_describe(&(struct game_events){&event, 1}, types, &(struct json){&text}, NULL);
            hash = mix_json(hash + event.secret, &text, names);
        }
    }
    return (uint16_t)hash;
}

static void note_entry(struct vocabulary *ids, const struct hexed_entry *entry)
{
    knows(ids, entry == NULL ? NULL : entry->id);
}

static void witness_hexed(const void *state, bool has_interacted, struct vocabulary *ids)
{
    const struct hexed_view view = hexed_view(state);
    const struct hexed_entry *const carried[] = {view.weapon, view.passive, view.active, view.tier,
                                                 view.who};
    for (size_t i = 0; i < COUNT_OF(carried); i++) {
        note_entry(ids, carried[i]);
    }
    for (int32_t i = 0; i < view.pack_count; i++) {
        note_entry(ids, view.pack[i]->passive ? view.pack[i] : NULL);
    }
    struct hexed_hex_view hex;
    for (int32_t i = 0; hexed_hex_at(state, i, &hex); i++) {
        note_entry(ids, hex.entry);
    }
    for (int32_t i = 0; i < view.relic_count; i++) {
        note_entry(ids, hexed_relic_at(state, i));
    }
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        note_entry(ids, view.features[role]);
    }
    struct hexed_enemy_view enemy;
    for (int32_t cursor = 0; hexed_next_enemy(state, &cursor, &enemy);) {
        note_entry(ids, enemy.awake ? enemy.mark : NULL);
    }
    for (enum direction way = 0; way <= DIRECTION_COUNT; way++) {
        const struct hexed_cell_view cell = hexed_cell(state, point_step(view.hero, way));
        const struct hexed_entry *terrain = cell.terrain;
        note_entry(ids, has_interacted && cell.object != NULL && cell.object->solid ? cell.object
                                                                                    : NULL);
        note_entry(ids, terrain != NULL && (way == DIRECTION_COUNT || !terrain->walkable) ? terrain
                                                                                          : NULL);
    }
}

static void witness_cards(const void *state, struct vocabulary *ids)
{
    const struct cards_view view = cards_view(state);
    const struct cards_kind *relic = NULL;
    for (size_t i = 0; (relic = cards_relic(state, i)) != NULL; i++) {
        knows(ids, relic->id);
    }
    knows(ids, view.tier == NULL ? NULL : view.tier->id);
    for (enum direction way = 0; way <= DIRECTION_COUNT; way++) {
        const struct point cell = point_step(view.player, way);
        if (grid_contains(&(struct grid){view.width, view.height}, cell)) {
            const struct cards_kind *kind = cards_at(state, cell).kind;
            knows(ids,
                  kind->effect == CARDS_WALL || kind->effect == CARDS_PLAYER ? kind->id : NULL);
        }
    }
}

void witness_content(const struct session *session, struct vocabulary *ids)
{
    const struct game_rules *rules = session_rules(session);
    const struct game_events *events = session_events(session);
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        /* To be seen, dealt, announced or picked up is not yet to be used. */
        const bool is_use =
            rules == &cards_rules
                ? event->type == CARDS_TAKEN || event->type == CARDS_FIRED ||
                      event->type == CARDS_USED || event->type == CARDS_BOSS_BEATEN
                : event->type == HEXED_EVENT_SPENT || event->type == HEXED_EVENT_ATTACKED ||
                      event->type == HEXED_EVENT_USED || event->type == HEXED_EVENT_SAID ||
                      event->type == HEXED_EVENT_HURT || event->type == HEXED_EVENT_GOLD ||
                      event->type == HEXED_EVENT_TERRAIN || event->type == HEXED_EVENT_CHOSE;
        if (is_use) {
            knows(ids, event->kind);
            knows(ids, event->type == HEXED_EVENT_SAID ? NULL : event->detail);
            knows(ids, event->source);
        }
    }
    if (rules == &hexed_rules) {
        const struct game_commands *moves = session_moves(session);
        const bool has_interacted =
            moves->count > 0 && moves->items[moves->count - 1].verb == HEXED_INTERACT;
        witness_hexed(session_state(session), has_interacted, ids);
    } else if (rules == &cards_rules) {
        witness_cards(session_state(session), ids);
    }
}
