#include "text/hexed/tell.h"

#include "game/memory.h"
#include "text/hexed/examine.h"
#include "text/hexed/news.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"

/* Sentences that depend on an event's detail. The hero's takes the amount, an enemy's its name. */
struct variant {
    const char *detail;
    const char *hero;
    const char *enemy;
};

static const struct variant blocks[] = {
    {"parry", NULL, GAME_TEXT("%s parries.")},
    {"armour", NULL, GAME_TEXT("%s is armoured just now.")},
    {"shield", GAME_TEXT("Your shield takes the blow."), GAME_TEXT("%s is shielded.")},
    {"immune", GAME_TEXT("You are unharmed."), GAME_TEXT("%s is unharmed.")},
    {0},
};

static const struct variant effects[] = {
    {"delay", GAME_TEXT("Your next action costs %d AP more."), GAME_TEXT("%s slows down.")},
    {"hurry", GAME_TEXT("You gain %d AP of haste."), GAME_TEXT("%s speeds up.")},
    {"shield", GAME_TEXT("You gain a shield of %d."), GAME_TEXT("%s gains a shield.")},
    {"sleep", NULL, GAME_TEXT("%s falls asleep.")},
    {"vigour", GAME_TEXT("Your full health rises by %d."), NULL},
    {"reveal", GAME_TEXT("You see how the floor lies."), NULL},
    {"revive", GAME_TEXT("You rise again!"), NULL},
    {"phase", NULL, GAME_TEXT("%s enters a new phase!")},
    {"resist", NULL, GAME_TEXT("%s resists.")},
    {"rearm", NULL, GAME_TEXT("%s can be hit on the beat again.")},
    {0},
};

static void add_variant(const struct news *news, const struct variant *variants, struct buffer *out)
{
    for (; variants->detail != NULL; variants++) {
        if (!news_has_detail(news, variants->detail)) {
            continue;
        }
        if (news->hero && variants->hero != NULL) {
            buffer_format(out, tr(variants->hero), news->amount);
        } else if (!news->hero && variants->enemy != NULL) {
            buffer_format(out, tr(variants->enemy), news->name);
        }
    }
}

static const char *source_name(const struct news *news)
{
    return hexed_name(hexed_find(news->state, news->event->source));
}

/* Whether losing `loss` has brought the candle down to `left`, past a length that is warned of. */
static bool has_run_low(int32_t left, int32_t loss)
{
    const int32_t mark = left <= HEXED_CANDLE_GUTTERING ? HEXED_CANDLE_GUTTERING : HEXED_CANDLE_LOW;
    return left <= mark && left + loss > mark;
}

static void add_low_candle(int32_t left, struct buffer *out)
{
    buffer_format(out, tr("Your candle is low: %d AP left to reach the stairs."), left);
}

/* The state is that after the whole command, so later actions, drains and gains are taken back. */
static void tell_acted(const struct news *news, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(news->state);
    int32_t left = hero.candle + hero.clock - news->total;
    for (struct news later = *news;
         (later.event = news_next(&later, HEXED_EVENT_CANDLE)) != NULL;) {
        left -= (int32_t)later.event->amount;
    }
    if (hero.candle > 0 && has_run_low(left, news->amount)) {
        add_low_candle(left, out);
    }
}

/* Banks change at every action, but what the dead leave can bring an attack out of turn. */
static void tell_spent(const struct news *news, struct buffer *out)
{
    if (news_has_detail(news, "deposit") && news_comes_of_death(news)) {
        buffer_format(out, tr("%s inherits %d AP."), news->name, -news->amount);
    }
}

static void tell_attacked(const struct news *news, struct buffer *out)
{
    const struct hexed_entry *action = hexed_find(news->state, news->event->detail);
    if (news->event->id > HEXED_HERO && action != NULL && action->intent[0] != '\0') {
        buffer_format(out, "%s %s.", news->name, tr(action->intent));
    }
}

static void tell_hurt(const struct news *news, struct buffer *out)
{
    const int32_t other = news->event->other;
    if (news->hero && other >= HEXED_HERO) {
        buffer_format(out, tr("You lose %d health."), news->amount);
    } else if (news->hero) {
        buffer_format(out, tr("You lose %d health (%s)."), news->amount, source_name(news));
    } else if (news->total > 0) {
        buffer_format(out, tr("%s takes %d, with %d left."), news->name, news->amount, news->total);
    }
}

static void tell_healed(const struct news *news, struct buffer *out)
{
    if (news->hero) {
        buffer_format(out, tr("You regain %d health."), news->amount);
    } else {
        buffer_format(out, tr("%s regains %d health."), news->name, news->amount);
    }
}

static void tell_died(const struct news *news, struct buffer *out)
{
    const struct game_event *event = news->event;
    if (news->hero) {
        buffer_add(out, tr("You die."));
    } else if (event->other == HEXED_HERO || event->other == event->id ||
               hexed_find(news->state, event->source) == NULL) {
        buffer_format(out, tr("%s dies."), news->name);
    } else {
        buffer_format(out, tr("%s dies (%s)."), news->name, source_name(news));
    }
}

static void tell_thrown(const struct news *news, struct buffer *out)
{
    struct buffer way = {0};
    hexed_add_offset(&way, news->event->from, news->event->to);
    if (news->hero) {
        buffer_format(out, tr("You fly %s."), buffer_text(&way));
    } else {
        buffer_format(out, tr("%s flies %s."), news->name, buffer_text(&way));
    }
    buffer_free(&way);
}

/* A tracking attack is announced anew at every step of a chase, which would drown the rest. */
static void tell_announced(const struct news *news, struct buffer *out)
{
    const struct hexed_entry *action = hexed_find(news->state, news->event->detail);
    if (action != NULL && !action->tracking) {
        buffer_format(out, tr("%s gets ready: %s."), news->name, hexed_name(action));
    }
}

static bool view_enemy(const struct news *news, struct hexed_enemy_view *enemy)
{
    for (int32_t cursor = 0; hexed_next_enemy(news->state, &cursor, enemy);) {
        if (enemy->id == news->event->id) {
            return true;
        }
    }
    return false;
}

static void tell_sighted(const struct news *news, struct buffer *out)
{
    struct hexed_enemy_view enemy;
    if (view_enemy(news, &enemy) && enemy.mark != NULL) {
        struct buffer name = {0};
        hexed_add_enemy_name(&name, &enemy);
        buffer_format(out, tr("An elite: %s."), buffer_text(&name));
        buffer_format(out, " %s%s", tr(enemy.mark->description), news->amount > 0 ? " " : "");
        buffer_free(&name);
    }
    if (news->amount > 0 && news->subject != NULL) {
        buffer_format(out, tr("New enemy: %s."), news->name);
        buffer_format(out, " %s %s", tr(news->subject->description), tr(news->subject->hint));
    }
}

/* The map shows that, and some triggers do it at every step. */
static bool changes_ground(const struct news *news)
{
    return news_next(news, HEXED_EVENT_TERRAIN) == news->event + 1;
}

/* The countdowns show what the floor's rule does to enemies, so that goes without saying. */
static void tell_affected(const struct news *news, struct buffer *out)
{
    const bool is_minor = news_has_detail(news, "hurry") || news_has_detail(news, "delay");
    if (news->hero || !is_minor || !(news_is_routine(news) || news_is_repeated(news))) {
        add_variant(news, effects, out);
    }
}

static void tell_gold(const struct news *news, struct buffer *out)
{
    const int32_t coins = news->amount;
    if (coins < 0) {
        buffer_format(out, tr_plural("You part with %d coin.", "You part with %d coins.", -coins),
                      -coins);
    } else if (coins > 0 && news_has_detail(news, "candle")) {
        buffer_format(out,
                      tr_plural("Your candle's stub turns into %d coin.",
                                "Your candle's stub turns into %d coins.", coins),
                      coins);
    } else if (coins > 0) {
        buffer_format(out, tr_plural("You gain %d coin.", "You gain %d coins.", coins), coins);
    }
}

static bool is_drain(const struct game_event *event)
{
    return event != NULL && event->type == HEXED_EVENT_CANDLE && event->amount < 0;
}

/* Drains that come one after another are told as one. */
static void tell_drain(const struct news *news, struct buffer *out)
{
    int32_t sum = news->amount;
    for (struct news last = *news;
         news_next(&last, HEXED_EVENT_CANDLE) == last.event + 1 && is_drain(last.event + 1);) {
        sum += (int32_t)(++last.event)->amount;
    }
    if (is_drain(news_previous(news))) {
        return;
    }
    const int32_t left = news->total - news->amount + sum;
    buffer_format(out, tr("Your candle loses %d AP."), -sum);
    if (left > 0 && has_run_low(left, -sum)) {
        buffer_add_char(out, ' ');
        add_low_candle(left, out);
    }
}

static void tell_candle(const struct news *news, struct buffer *out)
{
    if (news->amount > 0) {
        buffer_format(out, tr("Your candle gains %d AP."), news->amount);
    } else if (news->amount < 0) {
        tell_drain(news, out);
    } else {
        buffer_add(out, tr("Your candle goes out! Run for the stairs."));
    }
}

static void add_pile(struct buffer *out, const char *format, const struct hexed_entry *item,
                     int32_t amount)
{
    struct buffer pile = {0};
    hexed_add_pile(&pile, item, amount);
    buffer_format(out, format, buffer_text(&pile));
    buffer_free(&pile);
}

static void tell_took(const struct news *news, struct buffer *out)
{
    add_pile(out, tr("Into your pack: %s."), news->subject, news->amount);
    if (news->subject != NULL) {
        buffer_format(out, " %s", tr(news->subject->description));
    }
}

static void tell_dropped(const struct news *news, struct buffer *out)
{
    if (news->event->detail != NULL) {
        hexed_add_pack_full(out);
        buffer_add_char(out, ' ');
    }
    add_pile(out, tr("On the floor: %s."), news->subject, news->amount);
}

/* A step is news only when it ends on an item that there is no room for. */
static void tell_moved(const struct news *news, struct buffer *out)
{
    const struct hexed_cell_view cell = hexed_cell(news->state, news->event->to);
    if (news->hero && cell.needs_room && news_next(news, HEXED_EVENT_DROPPED) == NULL &&
        point_equal(news->event->to, hexed_view(news->state).hero)) {
        hexed_add_pack_full(out);
        buffer_add_char(out, ' ');
        add_pile(out, tr("On the floor: %s."), cell.object, cell.amount);
    }
}

/* Whether what an object did to the hero comes next, in a sentence of its own. */
static bool speaks_for_itself(const struct news *news)
{
    static const int32_t results[] = {HEXED_EVENT_TOOK, HEXED_EVENT_DROPPED, HEXED_EVENT_GOLD,
                                      HEXED_EVENT_HEALED, HEXED_EVENT_AFFECTED};
    return news_is_followed_by(news, results, COUNT_OF(results));
}

/* Whether the next sentence is one that would have no cause without this one. */
static bool has_consequence(const struct news *news)
{
    static const int32_t results[] = {HEXED_EVENT_CANDLE, HEXED_EVENT_GOLD, HEXED_EVENT_SPAWNED,
                                      HEXED_EVENT_THROWN, HEXED_EVENT_HEALED};
    const struct game_event *effect = news_next(news, HEXED_EVENT_AFFECTED);
    return news_is_followed_by(news, results, COUNT_OF(results)) ||
           (effect == news->event + 1 && effect->id == HEXED_HERO);
}

static void tell_trigger(const struct news *news, struct buffer *out)
{
    const bool is_news = news_is_routine(news) ? has_consequence(news) : !changes_ground(news);
    if (is_news && !news_is_repeated(news)) {
        buffer_format(out, tr("Takes effect: %s."), news->name);
    }
}

static void tell_used(const struct news *news, struct buffer *out)
{
    if (news->event->detail != NULL) {
        tell_trigger(news, out);
    } else if (news->subject != NULL && news->subject->kind != HEXED_KIND_OBJECT) {
        buffer_format(out, tr("You use: %s."), news->name);
    } else if (news->subject != NULL && !speaks_for_itself(news)) {
        buffer_format(out, tr("You use: %s."), news->name);
        buffer_format(out, " %s", tr(news->subject->description));
    }
}

static void tell_woke(const struct news *news, struct buffer *out)
{
    struct hexed_enemy_view enemy;
    const bool drowsy = view_enemy(news, &enemy) && enemy.drowsy;
    buffer_format(out, drowsy ? tr("%s stirs, still half asleep.") : tr("%s wakes."), news->name);
}

static void tell_shed(const struct news *news, struct buffer *out)
{
    if (news->subject != NULL && news->subject->kind == HEXED_KIND_TIER) {
        buffer_add(out, tr("You will go down by daylight."));
    } else {
        buffer_format(out, tr("You give up a hex: %s."), news->name);
    }
}

static enum hexed_kind kind_of(const struct news *news)
{
    return news->subject != NULL ? news->subject->kind : HEXED_KIND_ITEM;
}

static void tell_chose(const struct news *news, struct buffer *out)
{
    static const char *const formats[HEXED_KIND_COUNT] = {
        [HEXED_KIND_HERO] = GAME_TEXT("You will go down as: %s."),
        [HEXED_KIND_RELIC] = GAME_TEXT("A relic is yours: %s."),
        [HEXED_KIND_FEATURE] = GAME_TEXT("You choose your way: %s."),
        [HEXED_KIND_ENDING] = GAME_TEXT("You have decided: %s."),
    };
    const char *format = formats[kind_of(news)];
    buffer_format(out, format != NULL ? tr(format) : tr("You now carry: %s."), news->name);
}

/* A daily run leaves no inheritance. */
static void tell_unlocked(const struct news *news, struct buffer *out)
{
    static const char *const formats[HEXED_KIND_COUNT] = {
        [HEXED_KIND_HERO] = GAME_TEXT("A new hero for later runs: %s."),
        [HEXED_KIND_OBJECT] = GAME_TEXT("Moving into the camp: %s."),
    };
    const char *format = formats[kind_of(news)];
    if (session_origin(news->session)->daily == 0) {
        buffer_format(out, format != NULL ? tr(format) : tr("Unlocked for later runs: %s."),
                      news->name);
    }
}

static void tell_feature(const struct news *news, struct buffer *out)
{
    hexed_examine_feature(news->state, news->subject, HEXED_BRIEF, out);
    out->bytes[--out->length] = '\0';
}

static void tell_said(const struct news *news, struct buffer *out)
{
    buffer_format(out, "%s: ", news->name);
    hexed_add_speech(out, news->event->detail, NULL, NULL);
}

static void tell_descended(const struct news *news, struct buffer *out)
{
    buffer_format(out, tr("You go down to floor %d."), news->amount);
}

/* An event has a function, a sentence that takes its subject's name, variants, or nothing. */
static const struct {
    void (*tell)(const struct news *news, struct buffer *out);
    const char *sentence;
    const struct variant *variants;
} tellers[HEXED_EVENT_COUNT] = {
    [HEXED_EVENT_ACTED] = {tell_acted},
    [HEXED_EVENT_SPENT] = {tell_spent},
    [HEXED_EVENT_MOVED] = {tell_moved},
    [HEXED_EVENT_THROWN] = {tell_thrown},
    [HEXED_EVENT_ATTACKED] = {tell_attacked},
    [HEXED_EVENT_HURT] = {tell_hurt},
    [HEXED_EVENT_BLOCKED] = {.variants = blocks},
    [HEXED_EVENT_HEALED] = {tell_healed},
    [HEXED_EVENT_DIED] = {tell_died},
    [HEXED_EVENT_ANNOUNCED] = {tell_announced},
    [HEXED_EVENT_REELED] = {NULL, GAME_TEXT("On the beat! %s reels.")},
    [HEXED_EVENT_WOKE] = {tell_woke},
    [HEXED_EVENT_SIGHTED] = {tell_sighted},
    [HEXED_EVENT_SPAWNED] = {NULL, GAME_TEXT("%s appears.")},
    [HEXED_EVENT_AFFECTED] = {tell_affected},
    [HEXED_EVENT_GOLD] = {tell_gold},
    [HEXED_EVENT_CANDLE] = {tell_candle},
    [HEXED_EVENT_TOOK] = {tell_took},
    [HEXED_EVENT_DROPPED] = {tell_dropped},
    [HEXED_EVENT_WIELDED] = {NULL, GAME_TEXT("In your hand: %s.")},
    [HEXED_EVENT_USED] = {tell_used},
    [HEXED_EVENT_SAID] = {tell_said},
    [HEXED_EVENT_CHOSE] = {tell_chose},
    [HEXED_EVENT_SHED] = {tell_shed},
    [HEXED_EVENT_FEAT] = {NULL, GAME_TEXT("%s: the curse breaks, and the gift stays!")},
    [HEXED_EVENT_UNLOCKED] = {tell_unlocked},
    [HEXED_EVENT_DESCENDED] = {tell_descended},
    [HEXED_EVENT_WON] = {NULL, GAME_TEXT("You have won!")},
    [HEXED_EVENT_FEATURE] = {tell_feature},
    [HEXED_EVENT_REFUSED] = {NULL, GAME_TEXT("You refuse the hexes.")},
    [HEXED_EVENT_SEALED] = {NULL, GAME_TEXT("Too late: %s shuts for good.")},
};

/* An enemy's trigger has no sentence of its own: the one for what it did names the enemy. */
static void add_culprit(const struct news *news, size_t start, struct buffer *out)
{
    const struct hexed_entry *culprit = out->length > start + 1 ? news_culprit(news) : NULL;
    if (culprit != NULL && out->bytes[out->length - 1] == '.' &&
        out->bytes[out->length - 2] != ')' && news->event->type != HEXED_EVENT_SAID) {
        out->bytes[--out->length] = '\0';
        buffer_format(out, " (%s).", hexed_name(culprit));
    }
}

void hexed_tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    const size_t type = (size_t)event->type;
    if (type >= COUNT_OF(tellers) ||
        (tellers[type].tell == NULL && tellers[type].sentence == NULL &&
         tellers[type].variants == NULL)) {
        return;
    }
    const void *state = session_state(session);
    const struct hexed_entry *subject = hexed_find(state, event->kind);
    const struct news news = {
        .session = session,
        .state = state,
        .event = event,
        .subject = subject,
        .name = hexed_name(subject),
        .hero = event->id == HEXED_HERO,
        .amount = (int32_t)event->amount,
        .total = (int32_t)event->total,
    };
    const size_t start = out->length;
    if (tellers[type].tell != NULL) {
        tellers[type].tell(&news, out);
    } else if (tellers[type].variants != NULL) {
        add_variant(&news, tellers[type].variants, out);
    } else {
        buffer_format(out, tr(tellers[type].sentence), news.name);
    }
    add_culprit(&news, start, out);
}

void hexed_tell_all(const struct session *session, struct buffer *out)
{
    const struct game_events *events = session_events(session);
    const size_t start = out->length;
    struct buffer sentence = {0};
    for (size_t index = 0; index < events->count; index++) {
        buffer_clear(&sentence);
        hexed_tell(session, &events->items[index], &sentence);
        if (sentence.length > 0) {
            buffer_format(out, "%s%s", out->length > start ? " " : "", buffer_text(&sentence));
        }
    }
    buffer_free(&sentence);
}
