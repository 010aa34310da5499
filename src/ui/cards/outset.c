#include "ui/cards/outset.h"

#include "text/cards/finds.h"
#include "text/translate.h"
#include "ui/cards/gallery.h"

enum { TIER_COLUMNS = 6 };

struct outset {
    struct play *play;
    struct level *level;
    const struct cards_kind *hero; /* once chosen, while the tier is being asked for */
    struct gallery gallery;
};

static const struct cards_kind no_tier = {.id = "normal",
                                          .name = GAME_TEXT("Normal"),
                                          .colour = "green",
                                          .mark = "·",
                                          .letter = ".",
                                          .art = "......./..xxx../.x...x./.x...x./..xxx../......."};

static bool has_open_tier(const struct outset *outset)
{
    int32_t total = 0;
    return cards_count_found(outset->level, play_inheritance(outset->play), CARDS_ROLE_TIER,
                             &total) > 0;
}

static void fill(struct outset *outset)
{
    struct gallery *gallery = &outset->gallery;
    const enum cards_role role = outset->hero == NULL ? CARDS_ROLE_HERO : CARDS_ROLE_TIER;
    const char *verb = role == CARDS_ROLE_HERO && has_open_tier(outset) ? tr("Next") : tr("Begin");
    struct cards_entry entry;
    gallery_clear(gallery);
    gallery->chosen = 0;
    gallery->is_numbered = role == CARDS_ROLE_HERO;
    gallery->wanted_columns = role == CARDS_ROLE_TIER ? TIER_COLUMNS : 0;
    if (role == CARDS_ROLE_TIER) {
        struct tile *tile = gallery_add(gallery, &no_tier);
        buffer_add(&tile->label, tr(no_tier.name));
        buffer_add(&tile->detail, tr("No hardship. Each tier adds its own to those before it."));
        tile->verb = verb;
    }
    for (size_t i = 0;
         cards_collection(outset->level, play_inheritance(outset->play), role, i, &entry); i++) {
        gallery->chosen = entry.is_chosen ? (int32_t)gallery->count : gallery->chosen;
        struct tile *tile = gallery_add(gallery, entry.kind);
        buffer_add(&tile->label, tr(entry.kind->name));
        cards_add_entry(&tile->detail, outset->level, &entry);
        gallery_mark_entry(tile, &entry);
        tile->verb = entry.is_open ? verb : NULL;
    }
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    struct outset *outset = self;
    struct rect row = gallery_draw(&outset->gallery, canvas, area, 1);
    canvas_take(canvas, &row, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "%s",
                outset->hero == NULL ? tr("Choose a hero") : tr("Choose a tier"));
    canvas_shorten(canvas, row, ALIGN_RIGHT,
                   tr(outset->hero == NULL ? level_info(outset->level)->name : outset->hero->name),
                   PLAIN(COLOUR_MUTED));
}

static void pick(struct outset *outset)
{
    const struct tile *tile = &outset->gallery.tiles[outset->gallery.chosen];
    struct stage *stage = play_stage(outset->play);
    if (tile->verb == NULL) {
        stage_say(stage, tr(tile->kind->feat));
    } else if (outset->hero == NULL && has_open_tier(outset)) {
        outset->hero = tile->kind;
        fill(outset);
        stage_change(stage);
    } else {
        stage_pop(stage);
        play_set_out(outset->play, outset->hero != NULL ? outset->hero->id : tile->kind->id,
                     outset->hero != NULL ? tile->kind->id : no_tier.id);
    }
}

static bool input(void *self, const struct intent *intent)
{
    struct outset *outset = self;
    if (intent->action == ACTION_BACK && outset->hero != NULL) {
        outset->hero = NULL;
        fill(outset);
        return true;
    }
    if (gallery_input(&outset->gallery, intent)) {
        pick(outset);
    }
    return intent->action != ACTION_BACK;
}

static void hint(void *self, struct hints *hints)
{
    const struct outset *outset = self;
    gallery_hint(&outset->gallery, hints);
}

static void destroy(void *self)
{
    struct outset *outset = self;
    level_release(outset->level);
    gallery_free(&outset->gallery);
}

bool outset_open(struct play *play, struct level *level)
{
    static const struct scene_type type = {.size = sizeof(struct outset),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct cards_entry second;
    if (!cards_collection(level, play_inheritance(play), CARDS_ROLE_HERO, 1, &second)) {
        return false;
    }
    struct outset *outset = stage_push(play_stage(play), &type);
    outset->play = play;
    outset->level = level_retain(level);
    fill(outset);
    return true;
}
