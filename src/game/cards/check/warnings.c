#include "game/cards/check/warnings.h"

#include "game/cards/effects/board.h"
#include "game/cards/effects/motion.h"
#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"

#include <string.h>

enum { SECTIONS_A_PART = 64 };

struct review {
    const struct subject *subject;
    const struct cards_level *level;
    const struct ini_section *keys;
    struct findings *warnings;
};

static bool is_extra(const struct cards_level *level, const struct kind *kind)
{
    bool is_listed = false;
    for (int32_t i = 0; i < level->extras.count; i++) {
        is_listed |= &level->kinds[level->extras.items[i]] == kind;
    }
    return is_listed;
}

static void warn_of_disuse(const struct review *review, const struct kind *kind,
                           struct game_position at)
{
    if (!kind_is_card(kind)) {
        FINDINGS_NOTE(review->warnings, at,
                      "[%s %s] never comes into play: no key of [cards] leads to it",
                      cards_role_names[kind->seen.role], kind->id);
    } else if (!is_extra(review->level, kind)) {
        FINDINGS_NOTE(review->warnings, at,
                      "the card '%s' is never dealt: put it on the [board], in the [deck] or in "
                      "extras",
                      kind->id);
    }
}

static void warn_of_twin(const struct review *review, const struct kind *kind,
                         const struct ini_section *section, const char *key, size_t offset)
{
    struct game_position at;
    const char *glyph = (const char *)kind + offset;
    if (glyph[0] == '\0' || !subject_sets(review->subject, section, key, &at)) {
        return;
    }
    for (const struct kind *other = review->level->kinds; other < kind; other++) {
        if (other->is_used && strcmp((const char *)other + offset, glyph) == 0) {
            FINDINGS_NOTE(review->warnings, at, "'%s' is the %s of '%s' too", glyph, key,
                          other->id);
            return;
        }
    }
}

static void warn_of_kind(const struct review *review, const struct kind *kind,
                         const struct ini_section *section)
{
    struct game_position at;
    if (!kind->is_used && kind->is_dealt) {
        warn_of_disuse(review, kind, section->at);
    }
    if (!kind_is_card(kind)) {
        return;
    }
    if (kind->value_base > kind->value_limit &&
        (subject_sets(review->subject, section, "value_base", &at) ||
         (kind->is_drawn && subject_sets(review->subject, section, "value_limit", &at)))) {
        FINDINGS_NOTE(review->warnings, at,
                      "value_base is %d, above value_limit: '%s' is always dealt as %d",
                      kind->value_base, kind->id, kind->value_limit);
    }
    if (!kind_hears(kind, ON_FUSE) && subject_sets(review->subject, section, "fuse", &at)) {
        FINDINGS_NOTE(review->warnings, at,
                      "this fuse never burns: '%s' is no bomb, and has no on_fuse", kind->id);
    }
    if (kind->is_used) {
        warn_of_twin(review, kind, section, "mark", offsetof(struct kind, mark));
        warn_of_twin(review, kind, section, "letter", offsetof(struct kind, letter));
    }
}

static void warn_of_section(const struct review *review, const struct ini_section *section)
{
    const struct ini_span id = ini_span_of(section->name);
    for (enum cards_role role = 0; cards_role_names[role] != NULL; role++) {
        if (strcmp(section->kind, cards_role_names[role]) != 0) {
            continue;
        }
        const int32_t kind = cards_kind_find_role(review->level, role, id);
        if (kind >= 0) {
            warn_of_kind(review, &review->level->kinds[kind], section);
        }
    }
}

static void warn_of_extras(const struct review *review)
{
    const struct cards_level *level = review->level;
    struct game_position at;
    if (level->extras.count == 0 || !subject_sets(review->subject, review->keys, "extras", &at)) {
        return;
    }
    if (!level->deals_any) {
        FINDINGS_NOTE(review->warnings, at,
                      "extras are never dealt: no ? is on the [board], in the [deck] or in refill");
        return;
    }
    struct ini_span id;
    for (struct ini_span rest = level->extras_text; ini_next_item(&rest, &id);) {
        const struct kind *kind = &level->kinds[cards_kind_find(level, id)];
        if (kind->chance == 0) {
            FINDINGS_NOTE(review->warnings, id.at,
                          "'%s' is never dealt as an extra: give its section a chance above 0%%",
                          kind->id);
        }
    }
}

/* Where the card at a place of the board or the deck is written. */
static struct game_position locate_card(const struct ini_section *section, int32_t place)
{
    struct ini_span word;
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        for (struct ini_span row = section->lines[i]; ini_next_word(&row, &word);) {
            if (place-- == 0) {
                return word.at;
            }
        }
    }
    return (struct game_position){0};
}

static void warn_of_limits(const struct review *review)
{
    const struct cards_level *level = review->level;
    struct game_position at =
        locate_card(ini_find(review->subject->ini, "deck", ""), level->move_limit);
    if (level->move_limit > 0 && subject_owns(review->subject, at)) {
        FINDINGS_NOTE(review->warnings, at,
                      "the deck is never dealt from here on: move_limit is %d", level->move_limit);
    }
    const bool is_capped =
        level->max_health > 0 && !level->is_composed && level->kinds[level->hero].health == 0;
    if (is_capped && level->goal_health > level->max_health &&
        subject_sets(review->subject, review->keys, "goal_health", &at)) {
        FINDINGS_NOTE(review->warnings, at, "goal_health is never reached: max_health is %d",
                      level->max_health);
    }
    if (level->red_chance_max > 0 && level->red_chance_per_level > level->red_chance_max &&
        subject_sets(review->subject, review->keys, "red_chance_per_level", &at)) {
        FINDINGS_NOTE(review->warnings, at,
                      "red_chance_per_level is above red_chance_max, so it is never reached");
    }
}

/* Whether a trigger can get past a wall: by moving cards, or by acting on one from afar. */
static bool defies_walls(const struct kind *kind)
{
    bool defies = false;
    for (size_t i = 0; i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            const struct effect_word *effect = &cards_effects[trigger->effects[k].row];
            defies |= effect->perform == cards_effect_blast ||
                      (effect->word.target != NULL && effect->perform != cards_effect_aim &&
                       effect->perform != cards_effect_grow);
        }
    }
    return defies;
}

static void flood(const struct cards_level *level, int32_t cell, bool reached[CELL_LIMIT])
{
    if (cell < 0 || reached[cell]) {
        return;
    }
    const int32_t kind = level->board[cell].kind;
    if (kind != KIND_ANY && level->kinds[kind].seen.effect == CARDS_WALL) {
        return;
    }
    reached[cell] = true;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        flood(level, level->neighbours[level->kinds[level->hero].rules.wraps][cell][way], reached);
    }
}

static bool matters(const struct cards_level *level, const struct cards_kind *kind)
{
    return kind->role == CARDS_ROLE_BOSS || kind->effect == CARDS_EXIT ||
           (level->goal == CARDS_GOAL_CLEAR && kind->effect == CARDS_HARM) ||
           (level->goal == CARDS_GOAL_COINS && kind->effect == CARDS_COINS);
}

static void warn_of_walls(const struct review *review)
{
    const struct cards_level *level = review->level;
    bool stand = !level->is_fresh && !cards_is_adventure(level);
    for (int32_t i = 0; i < level->total_count; i++) {
        stand &= !(level->kinds[i].is_used && defies_walls(&level->kinds[i]));
    }
    bool reached[CELL_LIMIT] = {false};
    const int32_t cells = stand ? level->width * level->height : 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        flood(level, level->board[cell].kind == KIND_PLAYER ? cell : -1, reached);
    }
    const struct ini_section *board = ini_find(review->subject->ini, "board", "");
    for (int32_t cell = 0; cell < cells; cell++) {
        const int32_t kind = level->board[cell].kind;
        const struct game_position at = locate_card(board, cell);
        if (!reached[cell] && kind != KIND_ANY && matters(level, &level->kinds[kind].seen) &&
            subject_owns(review->subject, at)) {
            FINDINGS_NOTE(review->warnings, at, "'%s' is walled in: the player can never reach it",
                          level->kinds[kind].id);
        }
    }
}

bool cards_warn(const struct subject *subject, int32_t part, struct findings *warnings)
{
    const struct ini *ini = subject->ini;
    const struct review review = {subject, subject->level, ini_find(ini, "cards", ""), warnings};
    if (part == 0) {
        warn_of_extras(&review);
        warn_of_limits(&review);
        warn_of_walls(&review);
    }
    const size_t end = (size_t)(part + 1) * SECTIONS_A_PART;
    for (size_t i = end - SECTIONS_A_PART; i < end && i < ini->section_count; i++) {
        if (subject_owns(subject, ini->sections[i].at)) {
            warn_of_section(&review, &ini->sections[i]);
        }
    }
    return end < ini->section_count;
}
