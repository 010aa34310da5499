#include "cli/bots/outside.h"

#include "cli/bots/link.h"
#include "cli/lines/line_mode.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "store/disk/system_error.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { IDLE_LINE_LIMIT = 1000, QUOTE_SIZE = 48, ERROR_LINES = 8, NOT_FOUND_STATUS = 127 };

struct guest {
    struct outside outside;
    struct link link;
    bool has_started;
    int32_t idle_lines; /* since its last move */
    struct game_events preview;
    struct buffer trouble;
};

/* Appends the last few lines of a text, indented. */
static void add_last_lines(struct buffer *out, char *text)
{
    const char *lines[ERROR_LINES];
    size_t count = 0;
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest)) {
        lines[count++ % ERROR_LINES] = line;
    }
    for (size_t i = count < ERROR_LINES ? 0 : count - ERROR_LINES; i < count; i++) {
        buffer_add(out, "\n  ");
        ini_add_harmless(out, lines[i % ERROR_LINES]);
    }
}

/* `trouble` holds the cause already. */
static enum seat_news fail(struct guest *self)
{
    link_stop(&self->link);
    if (self->link.errors.length > 0) {
        buffer_format(&self->trouble, "\n%s", tr("The last of its standard error:"));
        add_last_lines(&self->trouble, self->link.errors.bytes);
    }
    return SEAT_FAILED;
}

static void blame_exit(struct buffer *out, int status)
{
    if (WIFSIGNALED(status)) {
        buffer_format(out, tr("It was killed by signal %d."), WTERMSIG(status));
    } else if (WEXITSTATUS(status) == NOT_FOUND_STATUS) {
        buffer_add(out, tr("The shell did not find its command."));
    } else {
        buffer_format(out, tr("It exited with status %d before the game was over."),
                      WEXITSTATUS(status));
    }
}

static enum seat_news blame_link(struct guest *self, enum link_news news)
{
    struct buffer *out = &self->trouble;
    const double seconds = (double)self->link.patience / 1000;
    if (news == LINK_ENDED) {
        blame_exit(out, self->link.process.status);
    } else if (news == LINK_MUTE) {
        buffer_add(out, tr("It closed its standard output."));
    } else if (news == LINK_SILENT) {
        buffer_format(out, tr("It was silent for %g s. Does it end and flush each line?"), seconds);
    } else if (news == LINK_DEAF) {
        buffer_format(out, tr("It did not read its input for %g s."), seconds);
    } else if (self->link.outbox.length > 0) {
        buffer_add(out, tr("It floods its output and does not read the answers."));
    } else {
        buffer_add(out, tr("It floods its output: a line is longer than the limit of 64 KiB."));
    }
    return fail(self);
}

static enum seat_news blame_line(struct guest *self, const char *line, const char *answer)
{
    char start[QUOTE_SIZE];
    struct buffer quote = {0};
    utf8_copy(start, sizeof start, line);
    ini_add_harmless(&quote, start);
    buffer_add(&quote, strlen(line) >= sizeof start ? "..." : "");
    if (self->idle_lines == IDLE_LINE_LIMIT) {
        buffer_format(&self->trouble, tr("It wrote %d lines without a move. The last was '%s'."),
                      IDLE_LINE_LIMIT, buffer_text(&quote));
    } else {
        buffer_format(&self->trouble, tr("It wrote nonsense: '%s'."), buffer_text(&quote));
    }
    if (answer != NULL) {
        buffer_format(&self->trouble, " %s", answer);
    }
    buffer_free(&quote);
    return fail(self);
}

static bool is_nonsense(const struct line_result *result)
{
    return result->code != NULL && (strcmp(result->code, "unknown_command") == 0 ||
                                    strcmp(result->code, "bad_arguments") == 0);
}

static enum seat_news obey(struct guest *self, struct session *session, const char *line,
                           struct game_command *played)
{
    const struct line_result result = line_play_for_bot(session, line, &self->preview);
    const bool has_moved = result.verb == LINE_GAME_VERB && result.code == NULL;
    self->idle_lines = has_moved ? 0 : self->idle_lines + 1;
    if (is_nonsense(&result) || self->idle_lines == IDLE_LINE_LIMIT) {
        return blame_line(self, line, result.message);
    }
    json_mode_write(session, &result, &self->link.outbox);
    if (has_moved) {
        command_parse(session_rules(session)->verbs, line, played);
        return SEAT_MOVED;
    }
    return result.verb == LINE_QUIT ? SEAT_DONE : SEAT_THINKING;
}

static enum seat_news start(struct guest *self, struct session *session)
{
    self->has_started = true;
    if (!process_start(&self->link.process, self->outside.command, self->outside.errors)) {
        struct game_error error;
        system_fail(&error, "/bin/sh");
        tr_error(&self->trouble, &error);
        return fail(self);
    }
    const struct line_result greeting = line_result_of(NULL);
    json_mode_write(session, &greeting, &self->link.outbox);
    return SEAT_THINKING;
}

static enum seat_news play(void *context, struct session *session, struct game_command *played)
{
    struct guest *self = context;
    if (!self->has_started) {
        return start(self, session);
    }
    const char *line = "";
    size_t length = 0;
    const enum link_news news = link_exchange(&self->link, &line, &length);
    if (news != LINK_LINE) {
        return news == LINK_WAITING ? SEAT_THINKING : blame_link(self, news);
    }
    if (strlen(line) != length) {
        return blame_line(self, line, tr("The line is not text."));
    }
    struct buffer tidied = {0};
    const enum seat_news outcome = obey(self, session, line_tidy(line, &tidied), played);
    buffer_free(&tidied);
    return outcome;
}

static bool part(void *context)
{
    struct guest *self = context;
    return !self->has_started || link_part(&self->link);
}

static const char *trouble(const void *context)
{
    const struct guest *self = context;
    return buffer_text(&self->trouble);
}

static void leave(void *context)
{
    struct guest *self = context;
    if (self->has_started) {
        link_free(&self->link);
    }
    events_free(&self->preview);
    buffer_free(&self->trouble);
    free(self);
}

struct seat outside_seat(struct outside outside)
{
    static const struct seat_type type = {play, leave, part, trouble};
    struct guest *self = memory_allocate(1, sizeof *self);
    self->outside = outside;
    self->link.patience = outside.patience;
    return (struct seat){&type, self};
}
