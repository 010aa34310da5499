#include "text/hexed/words.h"

#include "game/ini.h"
#include "text/hexed/bestiary.h"
#include "text/hexed/deeds.h"
#include "text/hexed/examine.h"
#include "text/hexed/look.h"
#include "text/hexed/phrases.h"
#include "text/hexed/plan/agenda.h"
#include "text/hexed/plan/hindsight.h"
#include "text/hexed/plan/script.h"
#include "text/hexed/sheet.h"
#include "text/hexed/tell.h"
#include "text/hexed/vista.h"
#include "text/translate.h"

enum {
    ASK_EXAMINE,
    ASK_HERO,
    ASK_PACK,
    ASK_BESTIARY,
    ASK_MAP,
    ASK_DEEDS,
    ASK_TIMELINE,
    ASK_JOURNEYS,
    ASK_TRY,
    ASK_PLAY
};

static const struct hexed_layout plain = {"", ": "};

static const struct game_verb questions[] = {
    [ASK_EXAMINE] = {"examine", "X Y", GAME_TEXT("Describe a cell and what it costs."), "x"},
    [ASK_HERO] = {"hero", "",
                  GAME_TEXT("List your weapon, relics, hexes and prices, and the floor's rule.")},
    [ASK_PACK] = {"pack", "", GAME_TEXT("Recall what is in your pack.")},
    [ASK_BESTIARY] = {"bestiary", "", GAME_TEXT("Describe every enemy that you have met.")},
    [ASK_MAP] = {"map", "", GAME_TEXT("Draw the known floor in characters.")},
    [ASK_DEEDS] = {"deeds", "", GAME_TEXT("List what is still to be opened, and how.")},
    [ASK_TIMELINE] = {"timeline", "", GAME_TEXT("List what falls due in the next 12 AP.")},
    [ASK_JOURNEYS] = {"journeys", "",
                      GAME_TEXT("Tell what exploring and going to the exit would cost.")},
    [ASK_TRY] = {"try", "MOVES",
                 GAME_TEXT("Try up to three moves as a ghost, with commas between.")},
    [ASK_PLAY] = {"play", "MOVES",
                  GAME_TEXT("Play such moves, and stop if something new appears.")},
    {0},
};

static void add_fate(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct hexed_view hero = hexed_view(state);
    const struct hexed_summary summary = hexed_summary(state);
    if (session_status(session).won) {
        if (summary.ending_entry != NULL) {
            ADD_LINE(out, tr("Ending: %s."), hexed_name(summary.ending_entry));
        }
        hexed_add_line(out, summary.ending);
        return;
    }
    hexed_add_whereabouts(out, &hero);
    if (summary.blow != NULL && summary.blow != summary.killer) {
        buffer_format(out, tr("What ended it: %s (%s).\n"), hexed_name(summary.killer),
                      hexed_name(summary.blow));
    } else {
        buffer_format(out, tr("What ended it: %s.\n"), hexed_name(summary.killer));
    }
    if (summary.killer != NULL && summary.killer->hint[0] != '\0') {
        buffer_format(out, tr("Next time: %s\n"), tr(summary.killer->hint));
    }
    hexed_hindsight_tell(session, out);
}

/* Lines have no pictures, so they get each in a sentence. */
static void tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    hexed_tell(session, event, out);
    hexed_vista_tell(session, event, out);
}

static void summarize(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct hexed_summary summary = hexed_summary(state);
    add_fate(session, out);
    hexed_sheet_names(state, out);
    buffer_format(out, tr("Score %lld, in %d AP.\n"), (long long)session_status(session).score,
                  hexed_view(state).clock);
    buffer_format(out, tr("Kills %d, beats %d, feats %d.\n"), summary.kills, summary.beats,
                  summary.feats);
    if (session_origin(session)->daily != 0) {
        return;
    }
    if (summary.legacy_gold > 0) {
        buffer_format(out,
                      tr_plural("The next run starts with %d coin.\n",
                                "The next run starts with %d coins.\n", summary.legacy_gold),
                      summary.legacy_gold);
    }
    hexed_deeds_tell_new(state, out);
}

static void boast(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct hexed_view hero = hexed_view(state);
    if (session_status(session).won) {
        buffer_format(out, tr("won in %d AP"), hero.clock);
    } else {
        buffer_format(out, tr("fell on floor %d (%s)"), hero.floor,
                      hexed_name(hexed_summary(state).killer));
    }
}

static void add_cell(const void *state, struct point cell, struct buffer *out)
{
    struct hexed_foes foes = {0};
    hexed_foes_gather(&foes, state);
    hexed_examine_cell(state, &foes, cell, out);
    hexed_foes_free(&foes);
}

static void add_deeds(const struct session *session, struct buffer *out)
{
    if (session_origin(session)->daily != 0) {
        ADD_LINE(out, "%s", tr("A daily run starts with nothing open, and opens nothing."));
    } else {
        hexed_deeds_tell(session_state(session), plain, out);
    }
}

/* What follows a question that takes a list of moves; NULL when the line is not that question. */
static const char *moves_of(const char *line, int32_t question)
{
    struct ini_span rest = ini_span_of(line);
    struct ini_span word;
    return ini_next_word(&rest, &word) && ini_span_is(word, questions[question].name) ? rest.text
                                                                                      : NULL;
}

static bool perform(const struct session *session, const char *line, struct words_player player,
                    struct buffer *out)
{
    const char *tried = moves_of(line, ASK_TRY);
    const char *played = moves_of(line, ASK_PLAY);
    if (tried != NULL) {
        hexed_script_try(session, tried, out);
    } else if (played != NULL) {
        hexed_script_play(session, played, player, out);
    }
    return tried != NULL || played != NULL;
}

static bool answer(const struct session *session, const char *line, struct buffer *out)
{
    const void *state = session_state(session);
    struct game_command question;
    if (command_parse(questions, line, &question) != NULL) {
        return false;
    }
    switch (question.verb) {
    case ASK_EXAMINE:
        add_cell(state, (struct point){question.arguments[0], question.arguments[1]}, out);
        break;
    case ASK_HERO:
        hexed_sheet_hero(state, plain, out);
        break;
    case ASK_PACK:
        hexed_sheet_pack(state, out);
        break;
    case ASK_BESTIARY:
        hexed_bestiary_tell(state, out);
        break;
    case ASK_DEEDS:
        add_deeds(session, out);
        break;
    case ASK_TIMELINE:
        hexed_agenda_tell(state, out);
        break;
    case ASK_JOURNEYS:
        hexed_examine_journeys(state, out);
        break;
    default:
        hexed_chart(session, out);
        break;
    }
    return true;
}

static const char *const command_words[] = {
    TEXT_AS("command", "move"),     TEXT_AS("command", "wait"),     TEXT_AS("command", "inventory"),
    TEXT_AS("command", "interact"), TEXT_AS("command", "choose"),   TEXT_AS("command", "strike"),
    TEXT_AS("command", "shove"),    TEXT_AS("command", "use"),      TEXT_AS("command", "drop"),
    TEXT_AS("command", "ability"),  TEXT_AS("command", "travel"),   TEXT_AS("command", "explore"),
    TEXT_AS("command", "descend"),  TEXT_AS("command", "examine"),  TEXT_AS("command", "hero"),
    TEXT_AS("command", "pack"),     TEXT_AS("command", "bestiary"), TEXT_AS("command", "map"),
    TEXT_AS("command", "deeds"),    TEXT_AS("command", "timeline"), TEXT_AS("command", "journeys"),
    TEXT_AS("command", "try"),      TEXT_AS("command", "play"),     NULL,
};

const struct game_words hexed_words = {
    .rules = &hexed_rules,
    .title = GAME_TEXT("Hexed"),
    .tagline = GAME_TEXT("Every moment you spend pays your enemies."),
    .how_to_play = GAME_TEXT(
        "Find the stairs in the bottom wall of each floor, and stop the clock on the last. Move "
        "into an enemy to strike it.\n\n"
        "All that you do costs action points (AP), and each enemy gets as many as you spend. It "
        "announces its next action, how many AP are left until then, and the cells that it will "
        "hit. Nothing is left to chance: you are told what each move will bring.\n\n"
        "Step out of aimed blows, shove enemies into pits and into each other's attacks, and hit "
        "one that is exactly 1 AP from attacking to make it reel.\n\n"
        "The stairs stay shut while an awake enemy is near. Take them before your candle burns "
        "down. Each descent gives you a hex: do its feat to break the curse and keep the gift."),
    .score_name = GAME_TEXT("Score"),
    .reached_name = GAME_TEXT("Deepest floor"),
    .reached_word = TEXT_AS("reached", "floor"),
    .tell = tell,
    .glance = hexed_glance,
    .look = hexed_look_around,
    .summarize = summarize,
    .boast = boast,
    .answer = answer,
    .questions = questions,
    .command_words = command_words,
    .perform = perform,
};
