#include "text/cards/finds.h"

#include "text/cards/legend.h"
#include "text/cards/phrases.h"
#include "text/translate.h"

enum { OPENED_LIMIT = 256, NAMED_LIMIT = 5 };

const struct cards_shelf cards_shelves[CARDS_SHELF_COUNT] = {
    {CARDS_ROLE_HERO, GAME_TEXT("Heroes")},  {CARDS_ROLE_CARD, GAME_TEXT("Cards")},
    {CARDS_ROLE_RELIC, GAME_TEXT("Relics")}, {CARDS_ROLE_BOSS, GAME_TEXT("Bosses")},
    {CARDS_ROLE_TIER, GAME_TEXT("Tiers")},
};

static bool is_chosen_among(const struct cards_kind *kind)
{
    return kind->role == CARDS_ROLE_HERO || kind->role == CARDS_ROLE_TIER;
}

bool cards_is_shown(const struct cards_entry *entry)
{
    return entry->is_known || is_chosen_among(entry->kind);
}

int32_t cards_count_found(const struct level *level, const struct profile *profile,
                          enum cards_role role, int32_t *total)
{
    struct cards_entry entry;
    int32_t found = 0;
    for (*total = 0; cards_collection(level, profile, role, (size_t)*total, &entry); ++*total) {
        found += is_chosen_among(entry.kind) ? entry.is_open : entry.is_known;
    }
    return found;
}

/* Descriptions are read from the rules in force, so this takes a game that is never played. */
static struct session *create_sample(struct level *level, const struct cards_kind *kind)
{
    struct profile profile = {0};
    struct game_error error;
    const char *feat = NULL;
    if (kind->role == CARDS_ROLE_HERO) {
        level_rules(level)->set_out(level_data(level), &(struct game_outset){kind->id, NULL, true},
                                    &profile, &feat, &error);
    }
    struct session *sample = session_create(level, &(struct session_start){.profile = &profile});
    profile_free(&profile);
    return sample;
}

static void add_brought(struct buffer *out, const struct level *level,
                        const struct cards_kind *hero)
{
    struct buffer list = {0};
    struct cards_stack stack;
    for (size_t i = 0; cards_brought(level, hero, i, &stack); i++) {
        buffer_add(&list, i > 0 ? ", " : "");
        cards_add_card(&list, (struct cards_card){stack.kind, .value = stack.value});
        if (stack.count > 1) {
            buffer_format(&list, " ×%d", stack.count);
        }
    }
    if (list.length > 0) {
        buffer_add_char(out, '\n');
        buffer_format(out, tr("Deck: %s."), buffer_text(&list));
    }
    buffer_free(&list);
}

void cards_add_entry(struct buffer *out, struct level *level, const struct cards_entry *entry)
{
    const struct cards_kind *kind = entry->kind;
    if (!entry->is_open) {
        buffer_format(out, tr("Locked. %s"), tr(kind->feat));
        buffer_add(out, cards_is_shown(entry) ? "\n" : "");
    } else if (!cards_is_shown(entry)) {
        buffer_add(out, kind->price > 0 ? tr("Not found yet. Look for it in shops.")
                                        : tr("Not met yet. It waits in one of the acts."));
    }
    if (!cards_is_shown(entry)) {
        return;
    }
    struct session *sample = create_sample(level, kind);
    cards_add_description(out, session_state(sample), kind);
    session_destroy(sample);
    if (kind->role == CARDS_ROLE_HERO) {
        add_brought(out, level, kind);
    }
    if (entry->wins > 0) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("Wins: %d."), entry->wins);
    }
}

struct profile cards_profile_after(const struct session *session, const struct profile *before)
{
    struct profile profile = profile_copy(before);
    if (session_origin(session)->daily == 0) {
        session_rules(session)->bequeath(session_state(session), &profile);
    }
    return profile;
}

void cards_add_collection(struct buffer *out, const struct session *session)
{
    struct level *level = session_level(session);
    struct profile profile = cards_profile_after(session, session_origin(session)->profile);
    struct cards_entry entry;
    for (const struct cards_shelf *shelf = cards_shelves; shelf < cards_shelves + CARDS_SHELF_COUNT;
         shelf++) {
        int32_t total = 0;
        const int32_t found = cards_count_found(level, &profile, shelf->role, &total);
        ADD_LINE(out, tr("%s: %d of %d."), tr(shelf->name), found, total);
        for (size_t i = 0; cards_collection(level, &profile, shelf->role, i, &entry); i++) {
            if (cards_is_shown(&entry)) {
                buffer_format(out, "%s. ", tr(entry.kind->name));
            }
            if (cards_is_shown(&entry) || !entry.is_open) {
                cards_add_entry(out, level, &entry);
                buffer_add_char(out, '\n');
            }
        }
    }
    profile_free(&profile);
}

size_t cards_list_opened(const struct session *session, const struct cards_kind **kinds,
                         size_t limit)
{
    static const enum cards_role by_rank[] = {CARDS_ROLE_HERO, CARDS_ROLE_TIER, CARDS_ROLE_RELIC,
                                              CARDS_ROLE_CARD};
    const struct level *level = session_level(session);
    const struct profile *before = session_origin(session)->profile;
    struct profile after = cards_profile_after(session, before);
    struct cards_entry was;
    struct cards_entry now;
    size_t count = 0;
    for (size_t place = 0; place < sizeof by_rank / sizeof by_rank[0]; place++) {
        const enum cards_role role = by_rank[place];
        for (size_t i = 0; count < limit && cards_collection(level, before, role, i, &was) &&
                           cards_collection(level, &after, role, i, &now);
             i++) {
            if (now.is_open && !was.is_open) {
                kinds[count++] = now.kind;
            }
        }
    }
    profile_free(&after);
    return count;
}

static void add_opened(struct buffer *out, const struct session *session)
{
    const struct cards_kind *opened[OPENED_LIMIT];
    const size_t count = cards_list_opened(session, opened, OPENED_LIMIT);
    struct buffer names = {0};
    for (size_t i = 0; i < count && i < NAMED_LIMIT; i++) {
        buffer_format(&names, "%s%s", i > 0 ? ", " : "", tr(opened[i]->name));
    }
    if (count > NAMED_LIMIT) {
        ADD_LINE(out, tr("Now open: %s and %zu more."), buffer_text(&names), count - NAMED_LIMIT);
    } else if (count > 0) {
        ADD_LINE(out, tr("Now open: %s."), buffer_text(&names));
    }
    buffer_free(&names);
}

void cards_add_ending(struct buffer *out, const struct session *session)
{
    const struct cards_view view = cards_view(session_state(session));
    if (view.outcome == CARDS_WON) {
        ADD_LINE(out, tr("%s wins, on move %lld."), tr(view.hero->name), (long long)view.moves);
    } else {
        ADD_LINE(out, tr("%s falls in act %d of %d, on move %lld."), tr(view.hero->name),
                 view.act_number, view.act_count, (long long)view.moves);
    }
    if (view.killer != NULL) {
        ADD_LINE(out, tr("The last blow: %s."), tr(view.killer->name));
    }
    if (view.tier != NULL) {
        ADD_LINE(out, tr("Tier %d: %s."), view.tier_number, tr(view.tier->name));
    }
    ADD_LINE(out, tr("Bosses beaten: %d. Score: %lld."), view.bosses_beaten, (long long)view.score);
    add_opened(out, session);
}
