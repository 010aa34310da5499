/* The bulletin in full: everyone who is here, and all the news. */
#include "host/scenes/scenes.h"

#include "text/translate.h"
#include "ui/scenes/parts.h"

enum { SENTENCE_ROWS = 3, WIDTH_FOR_SENTENCES = 76 };

struct page {
    struct hall *hall;
    struct menu menu;
    int64_t chosen_player; /* who stays chosen while others come and go */
};

static void draw_header(struct canvas *canvas, struct rect *area, const char *title,
                        const char *note)
{
    parts_draw_header(canvas, rect_cut_top(area, 1), title, COLOUR_ACCENT, "", note);
    *area = listing_frame(canvas, listing_page(*area), NULL);
}

static void fit_guests(struct page *self)
{
    const struct bulletin *bulletin = &self->hall->bulletin;
    listing_resize(&self->menu, bulletin->count);
    const size_t chosen = self->menu.chosen;
    if (chosen < bulletin->count && bulletin->sightings[chosen].player == self->chosen_player) {
        return;
    }
    for (size_t index = bulletin->count; index-- > 0;) {
        if (bulletin->sightings[index].player == self->chosen_player) {
            self->menu.chosen = index;
        }
    }
}

static void draw_guest(void *hall, struct line line, size_t index)
{
    bulletin_draw_sighting(hall, line, index);
}

static void draw_guests(void *context, struct canvas *canvas, struct rect area)
{
    struct page *self = context;
    const struct bulletin *bulletin = &self->hall->bulletin;
    struct buffer note = {0};
    buffer_format(&note, tr("%d here"), (int)bulletin->count + 1);
    draw_header(canvas, &area, tr("Who is here"), buffer_text(&note));
    buffer_free(&note);
    fit_guests(self);
    listing_draw(&self->menu, canvas, area, draw_guest, self->hall);
    if (bulletin->count == 0 && bulletin->is_read) {
        listing_draw_notice(canvas, area, tr("Nobody else is here now."));
    }
}

static bool guests_input(void *context, const struct intent *intent)
{
    struct page *self = context;
    fit_guests(self);
    const bool is_picked = menu_input(&self->menu, intent) != NULL;
    if (self->menu.count > 0) {
        const struct sighting *chosen = &self->hall->bulletin.sightings[self->menu.chosen];
        self->chosen_player = chosen->player;
        if (is_picked) {
            scene_watch(self->hall, chosen);
        }
    }
    return is_picked;
}

static void guests_hint(void *context, struct hints *hints)
{
    const struct page *self = context;
    if (self->menu.count > 0) {
        hints_add(hints, ACTION_ACTIVATE, tr("watch"));
        hints_add(hints, ACTION_DOWN, tr_as("menu", "move"));
    }
}

static void draw_item(void *hall, struct line line, size_t index)
{
    bulletin_draw_news(hall, line, index);
}

/* A narrow row cuts its sentence, so the chosen one stands whole below. */
static void draw_sentence(struct page *self, struct canvas *canvas, struct rect area)
{
    const struct hall *hall = self->hall;
    const struct news_item *item = &hall->bulletin.news.items[menu_chosen(&self->menu)->index];
    struct buffer text = {0};
    buffer_format(&text,
                  "%s: ", tr(hall->app->screens[hall_find_game(hall, item->game)]->words->title));
    news_tell(item, &text);
    canvas_fill(canvas, rect_cut_top(&area, 1), U'─', PLAIN(COLOUR_LINE));
    listing_draw_notice(canvas, area, buffer_text(&text));
    buffer_free(&text);
}

static void draw_news(void *context, struct canvas *canvas, struct rect area)
{
    struct page *self = context;
    const struct bulletin *bulletin = &self->hall->bulletin;
    draw_header(canvas, &area, tr("News"), "");
    listing_resize(&self->menu, bulletin->news.count);
    if (self->menu.count > 0 && canvas->width < WIDTH_FOR_SENTENCES) {
        draw_sentence(self, canvas, rect_cut_bottom(&area, SENTENCE_ROWS + 1));
    }
    listing_draw(&self->menu, canvas, area, draw_item, self->hall);
    if (self->menu.count == 0 && bulletin->is_read) {
        listing_draw_notice(canvas, area, tr("Wins, records and fallen bosses will appear here."));
    }
}

static bool news_input(void *context, const struct intent *intent)
{
    struct page *self = context;
    menu_input(&self->menu, intent);
    return false;
}

static void news_hint(void *context, struct hints *hints)
{
    (void)context;
    hints_add(hints, ACTION_DOWN, tr("scroll"));
}

static void resume(void *context)
{
    bulletin_show(((struct page *)context)->hall, context);
}

static void destroy(void *context)
{
    menu_free(&((struct page *)context)->menu);
}

static void open_page(struct hall *hall, const struct scene_type *type)
{
    struct page *self = stage_push(&hall->app->stage, type);
    self->hall = hall;
    resume(self);
}

void scene_guests(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct page),
                                           .draw = draw_guests,
                                           .input = guests_input,
                                           .hint = guests_hint,
                                           .resume = resume,
                                           .destroy = destroy};
    open_page(hall, &type);
}

void scene_news(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct page),
                                           .draw = draw_news,
                                           .input = news_input,
                                           .hint = news_hint,
                                           .resume = resume,
                                           .destroy = destroy};
    open_page(hall, &type);
}
