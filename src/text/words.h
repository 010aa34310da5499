/* A game in words: what the plain mode, the menus and the shared screens say about it. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "game/session.h"

/* How the plain mode plays a command and tells what it did. */
struct words_player {
    void (*play)(void *context, const struct game_command *command, struct buffer *out);
    void *context;
};

/* Strings are English, marked with GAME_TEXT. Functions append translated text. */
struct game_words {
    const struct game_rules *rules;
    const char *title;
    const char *tagline;      /* one short line for the launcher */
    const char *how_to_play;  /* a few short paragraphs that name no keys */
    const char *score_name;   /* "Score" */
    const char *reached_name; /* what `reached` in a status counts: "Deepest floor" */
    const char *reached_word; /* before it, for tr_as("reached"): "floor"; NULL for a score */

    /* The sentence for an event, without a newline; nothing when it is not worth one. */
    void (*tell)(const struct session *session, const struct game_event *event, struct buffer *out);
    /* What a player needs for the next move, in a few lines: said after each command. */
    void (*glance)(const struct session *session, struct buffer *out);
    /* All that is on the screen, in lines: the answer to `look`. */
    void (*look)(const struct session *session, struct buffer *out);
    /* How the game ended, in lines. */
    void (*summarize)(const struct session *session, struct buffer *out);
    /* The result in a few words, for the daily line to paste: "won on floor 9". */
    void (*boast)(const struct session *session, struct buffer *out);
    /*
     * May be NULL. Answers a question of the plain mode that changes nothing, such as
     * `examine 3 4`. False when the line is none of them. `questions` lists them for `help`.
     */
    bool (*answer)(const struct session *session, const char *line, struct buffer *out);
    const struct game_verb *questions;
    /* The names of its verbs and questions, each marked with TEXT_AS. Ends with NULL; may be NULL.
     */
    const char *const *command_words;
    /* The id of a level whose daily game has a menu entry too, or NULL; and that entry's label. */
    const char *second_daily;
    const char *second_daily_label;
    /* May be NULL. Has the moves played that a line stands for. False when it is no such line. */
    bool (*perform)(const struct session *session, const char *line, struct words_player player,
                    struct buffer *out);
    /* May be NULL. A lesson is no contest: its end says what was learnt, and nothing of records. */
    bool (*is_lesson)(const struct session *session);
};

static inline bool words_is_lesson(const struct game_words *words, const struct session *session)
{
    return words->is_lesson != NULL && words->is_lesson(session);
}

#endif
