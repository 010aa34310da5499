/* Every game is a job with a place of its own for the result, so threads change nothing. */
#include "cli/sim/sim.h"

#include "cli/commands/chart.h"
#include "cli/lines/channel.h"
#include "game/bot.h"
#include "game/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { PROGRESS_MS = 100, PROGRESS_COLUMNS = 20, PROGRESS_LINE = 40 };

/* Jobs go seed by seed, so that a broken bot is found out at once. */
struct jobs {
    struct sim *sim;
    atomic_size_t next;
    atomic_size_t end;     /* their number, or the first that has failed */
    pthread_mutex_t mutex; /* for `trouble`, and the levels' counts of references */
    struct buffer trouble;
};

static struct sim_game sum_up(const struct sim *sim, struct bot_result result)
{
    const struct game_status *status = &result.status;
    enum sim_end end = status->won ? SIM_WON : SIM_LOST;
    if (!status->over) {
        end = result.moves == seat_move_limit(sim->words->rules) ? SIM_SURVIVED : SIM_GAVE_UP;
    }
    return (struct sim_game){status->reached, status->cause, result.moves, end};
}

static struct bot_result play_outside(struct jobs *jobs, size_t job, const struct sim_row *row,
                                      uint32_t seed)
{
    const struct session_start start = {seed, .profile = &row->variant->profile};
    pthread_mutex_lock(&jobs->mutex);
    struct session *session = session_create(row->variant->level, &start);
    pthread_mutex_unlock(&jobs->mutex);

    struct seat seat = entrant_seat(row->entrant, seed);
    enum seat_news news = SEAT_THINKING;
    while ((news == SEAT_MOVED || news == SEAT_THINKING) && job < jobs->end) {
        struct game_command played;
        news = seat_play(&seat, session, &played);
    }
    const struct bot_result result = {session_status(session), seat.moves};

    pthread_mutex_lock(&jobs->mutex);
    if (news == SEAT_FAILED && job < jobs->end) {
        jobs->end = job;
        buffer_clear(&jobs->trouble);
        buffer_add(&jobs->trouble, seat_trouble(&seat));
    }
    session_destroy(session);
    pthread_mutex_unlock(&jobs->mutex);
    seat_leave(&seat);
    return result;
}

/* False when none was left. */
static bool do_job(struct jobs *jobs)
{
    const struct sim *sim = jobs->sim;
    const size_t job = jobs->next++;
    if (job >= jobs->end) {
        return false;
    }
    const struct sim_row *row = &sim->rows[job % sim->row_count];
    const size_t game = job / sim->row_count;
    const uint32_t seed = sim->seed + (uint32_t)game;
    const struct game_bot *bot = row->entrant->bot;
    row->games[game] =
        sum_up(sim, bot != NULL ? bot_play(row->variant->level, bot, seed, &row->variant->profile)
                                : play_outside(jobs, job, row, seed));
    return true;
}

static void *work(void *jobs)
{
    while (do_job(jobs)) {
    }
    return NULL;
}

static void show_progress(const struct cli *cli, size_t done, size_t total)
{
    struct buffer line = {0};
    done = done < total ? done : total;
    chart_bar(&line, (int64_t)done, (int64_t)total, PROGRESS_COLUMNS, cli_is_ascii(cli));
    fprintf(cli->err, "\r[%s] %zu/%zu", line.bytes, done, total);
    fflush(cli->err);
    buffer_free(&line);
}

static void work_and_show(const struct cli *cli, struct jobs *jobs)
{
    int64_t next_report = 0;
    do {
        if (channel_now() >= next_report) {
            show_progress(cli, jobs->next, jobs->sim->games * jobs->sim->row_count);
            next_report = channel_now() + PROGRESS_MS;
        }
    } while (do_job(jobs));
    fprintf(cli->err, "\r%*s\r", PROGRESS_LINE, "");
}

static void work_together(const struct cli *cli, struct jobs *jobs)
{
    const int64_t wanted =
        options_number(&cli->options, OPTION_JOBS, sysconf(_SC_NPROCESSORS_ONLN));
    const size_t helpers = wanted > 1 ? (size_t)wanted - 1 : 0;
    pthread_t *threads = memory_allocate(helpers + 1, sizeof *threads);
    size_t started = 0;
    while (started < helpers && pthread_create(&threads[started], NULL, work, jobs) == 0) {
        started++;
    }
    if (isatty(fileno(cli->err))) {
        work_and_show(cli, jobs);
    } else {
        work(jobs);
    }
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    free(threads);
}

static void count_ends(const struct sim *sim, struct sim_row *row)
{
    for (size_t i = 0; i < sim->games; i++) {
        row->ends[row->games[i].end]++;
        row->moves += row->games[i].moves;
    }
}

int sim_play(const struct cli *cli, struct sim *sim)
{
    const size_t total = sim->games * sim->row_count;
    struct jobs jobs = {sim, 0, total, PTHREAD_MUTEX_INITIALIZER};
    const int64_t start = channel_now();
    work_together(cli, &jobs);
    sim->milliseconds = channel_now() - start;
    int status = CLI_SUCCESS;
    if (jobs.end < total) {
        const uint32_t seed = sim->seed + (uint32_t)(jobs.end / sim->row_count);
        status = entrant_fail(cli, seed, buffer_text(&jobs.trouble));
    }
    for (size_t i = 0; i < sim->row_count; i++) {
        count_ends(sim, &sim->rows[i]);
    }
    buffer_free(&jobs.trouble);
    return status;
}
