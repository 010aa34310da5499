#include "ui/cards/binder.h"

#include "text/cards/finds.h"
#include "text/cards/legend.h"
#include "text/cards/phrases.h"
#include "text/cards/run.h"
#include "text/cards/words.h"
#include "text/translate.h"
#include "ui/cards/gallery.h"
#include "ui/cards/table.h"

struct binder {
    struct play *play;
    struct level *level;    /* of a collection; NULL for a run */
    struct profile profile; /* of that collection */
    int32_t page;
    struct gallery gallery;
    struct buffer tally; /* beside the tabs */
};

static const struct cards_kind unknown = {.colour = "grey",
                                          .mark = "?",
                                          .letter = "?",
                                          .art = "..xxx../.x...x./....x../...x.../......./...x..."};

static struct tile *add_kind(struct binder *binder, const struct cards_kind *kind, const char *note)
{
    struct tile *tile = gallery_add(&binder->gallery, kind);
    buffer_add(&tile->label, tr(kind->name));
    buffer_add(&tile->note, note);
    cards_add_description(&tile->detail, session_state(play_session(binder->play)), kind);
    return tile;
}

static void fill_deck(struct binder *binder, const void *state)
{
    const struct cards_view view = cards_view(state);
    struct cards_stack stack;
    for (size_t i = 0; cards_stack(state, i, &stack); i++) {
        struct tile *tile = add_kind(binder, stack.kind, "");
        buffer_clear(&tile->label);
        cards_add_card(&tile->label, (struct cards_card){stack.kind, .value = stack.value});
        buffer_format(&tile->note, "%d/%d", stack.left, stack.count);
        buffer_add_char(&tile->detail, '\n');
        cards_add_stack(&tile->detail, &stack);
        tile->is_dim = stack.left == 0;
    }
    buffer_format(&binder->tally, tr("%d of %d left"), view.pile_size, view.deck_size);
}

static void fill_relics(struct binder *binder, const void *state)
{
    for (size_t i = 0; cards_relic(state, i) != NULL; i++) {
        char count[CARDS_NUMBER_SIZE];
        cards_spell_relic_count(state, i, count);
        add_kind(binder, cards_relic(state, i), count);
    }
}

static void fill_rules(struct binder *binder, const void *state)
{
    const struct cards_view view = cards_view(state);
    struct point cell;
    struct cards_entry tier;
    if (view.boss != NULL || cards_find_boss(state, &cell)) {
        add_kind(binder, view.boss != NULL ? view.boss : cards_at(state, cell).kind, tr("boss"));
    }
    add_kind(binder, view.hero, tr("hero"));
    if (view.act != NULL) {
        add_kind(binder, view.act, tr("act"));
    }
    const struct level *level = session_level(play_session(binder->play));
    for (int32_t i = 0;
         i < view.tier_number && cards_collection(level, NULL, CARDS_ROLE_TIER, (size_t)i, &tier);
         i++) {
        add_kind(binder, tier.kind, tr("tier"));
    }
}

static void fill_shelf(struct binder *binder)
{
    const struct profile *profile = &binder->profile;
    const enum cards_role role = cards_shelves[binder->page].role;
    struct cards_entry entry;
    for (size_t i = 0; cards_collection(binder->level, profile, role, i, &entry); i++) {
        const bool is_shown = cards_is_shown(&entry);
        struct tile *tile = gallery_add(&binder->gallery, is_shown ? entry.kind : &unknown);
        buffer_add(&tile->label, is_shown ? tr(entry.kind->name) : tr("Unknown"));
        cards_add_entry(&tile->detail, binder->level, &entry);
        gallery_mark_entry(tile, &entry);
        tile->is_dim |= !is_shown;
    }
    int32_t total = 0;
    const int32_t found = cards_count_found(binder->level, profile, role, &total);
    buffer_format(&binder->tally, tr("%d of %d found"), found, total);
}

static void turn_to(struct binder *binder, int32_t page)
{
    static void (*const fills[BINDER_PAGE_COUNT])(struct binder *, const void *) = {
        fill_deck, fill_relics, fill_rules};
    binder->page = page;
    binder->gallery.chosen = 0;
    binder->gallery.is_steady = true;
    binder->gallery.is_counted = binder->level == NULL;
    gallery_clear(&binder->gallery);
    buffer_clear(&binder->tally);
    if (binder->level != NULL) {
        fill_shelf(binder);
    } else {
        fills[page](binder, session_state(play_session(binder->play)));
    }
}

static int32_t count_pages(const struct binder *binder)
{
    return binder->level != NULL ? CARDS_SHELF_COUNT : BINDER_PAGE_COUNT;
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    static const char *const pages[BINDER_PAGE_COUNT] = {GAME_TEXT("Deck"), GAME_TEXT("Relics"),
                                                         GAME_TEXT("Rules")};
    struct binder *binder = self;
    const char *names[CARDS_SHELF_COUNT];
    for (int32_t i = 0; i < count_pages(binder); i++) {
        names[i] = tr(binder->level != NULL ? cards_shelves[i].name : pages[i]);
    }
    struct rect row = gallery_draw(&binder->gallery, canvas, area, 1);
    canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s", buffer_text(&binder->tally));
    gallery_draw_tabs(canvas, &row, names, count_pages(binder), binder->page);
    if (binder->gallery.count == 0) {
        canvas_label(canvas, rect_row(area, area.height / 2), ALIGN_CENTRE, tr("Nothing here yet."),
                     PLAIN(COLOUR_MUTED));
    }
}

static bool input(void *self, const struct intent *intent)
{
    struct binder *binder = self;
    const int32_t page =
        gallery_next_tab(&binder->gallery, intent, count_pages(binder), binder->page);
    if (page != binder->page) {
        turn_to(binder, page);
    } else if (intent->action == ACTION_DECK && binder->level == NULL) {
        stage_pop(play_stage(binder->play));
    } else {
        gallery_input(&binder->gallery, intent);
    }
    return intent->action != ACTION_BACK;
}

static void hint(void *self, struct hints *hints)
{
    const struct binder *binder = self;
    hints_add(hints, ACTION_NONE, tr("Tab: next page"));
    gallery_hint(&binder->gallery, hints);
}

static void destroy(void *self)
{
    struct binder *binder = self;
    level_release(binder->level);
    profile_free(&binder->profile);
    gallery_free(&binder->gallery);
    buffer_free(&binder->tally);
}

static struct binder *open_binder(struct play *play)
{
    static const struct scene_type type = {.size = sizeof(struct binder),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct binder *binder = stage_push(play_stage(play), &type);
    binder->play = play;
    return binder;
}

void binder_open_run(struct play *play, enum binder_page page, int32_t chosen)
{
    struct binder *binder = open_binder(play);
    turn_to(binder, (int32_t)page);
    binder->gallery.chosen = chosen;
}

void binder_open_collection(struct play *play)
{
    const struct session *session = play_session(play);
    const bool is_in_play = session != NULL && cards_view(session_state(session)).act_count > 0;
    struct level *level =
        is_in_play ? level_retain(session_level(session)) : play_load_level(play, ADVENTURE_LEVEL);
    if (level == NULL) {
        return;
    }
    struct binder *binder = open_binder(play);
    binder->level = level;
    binder->profile = is_in_play && !session_status(session).over
                          ? cards_profile_after(session, play_inheritance(play))
                          : profile_copy(play_inheritance(play));
    turn_to(binder, 0);
}
