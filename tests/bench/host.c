/*
 * host PLAYERS WATCHERS SECONDS: a host on loopback, each of whose players presses a key a second
 * on the full screen, while the watchers follow the first. The clients share the machine.
 */
#include "bench/samples.h"
#include "game/memory.h"
#include "host/sandpit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>

enum { MOST_CLIENTS = 500, MOST_SECONDS = 50, AT_THE_DOOR = 8, LINE_SIZE = 256 };

/* Each pair of keys leads back to where it began, so no game ends. */
static const struct part {
    const char *name;
    const char *words;
    const char *way[6]; /* what the screen shows and what is then pressed, in turn */
    const char *keys[2];
} parts[] = {
    {"Cards", "cards --new --seed 1 --level shared/1", {"help"}, {"a", "d"}},
    {"Hexed", "hexed --new --seed 1", {"help"}, {"s", "w"}},
    {"Units", "units --new --level puzzles/10-four-rooms", {"help"}, {"d", "a"}},
    {"watching", "--lang en", {"[ Watch ]", "\033[A\r", "Enter watch", "\r", "live"}},
    {"in lines", "watch p0", {"Score"}},
};
enum { GAME_COUNT = 3, WATCHER_KINDS = COUNT_OF(parts) - GAME_COUNT };

struct client {
    const struct part *part;
    struct pty *pty;
    int64_t due;   /* its next key */
    int64_t asked; /* when the key that it waits to see was pressed, or 0 */
    int32_t presses;
    size_t step; /* on its way in */
};

static struct client clients[MOST_CLIENTS];
static size_t player_count;
static size_t client_count;
static int arrivals; /* an epoll of their terminals */
static struct samples answers;
static struct samples lags;

static void note(struct client *client)
{
    if (client->asked != 0) {
        samples_add(client < clients + player_count ? &answers : &lags,
                    (double)(pty_now() - client->asked) / MILLISECOND);
        client->asked = 0;
    }
}

/* A key that is still unanswered at the next counts with all the time between them. */
static void ask(struct client *client)
{
    note(client);
    client->asked = pty_now();
}

/* All that has arrived is timed before any of it is drawn, which is the clients' own work. */
static void carry(void)
{
    struct epoll_event arrived[MOST_CLIENTS];
    const int count = epoll_wait(arrivals, arrived, MOST_CLIENTS, 2);
    for (int i = 0; i < count; i++) {
        note(arrived[i].data.ptr);
    }
    for (int i = 0; i < count; i++) {
        struct pty *pty = ((struct client *)arrived[i].data.ptr)->pty;
        pty_pump(pty, 0);
        pty_send(pty, ""); /* the terminal's answers */
        if (pty->silent) {
            epoll_ctl(arrivals, EPOLL_CTL_DEL, pty->master, NULL);
        }
    }
}

/* Takes a client further on its way in. True once it is there. */
static bool lead_in(struct client *client)
{
    const char *const *way = client->part->way + client->step;
    struct point at;
    if (!emulator_find(&client->pty->screen, way[0], &at)) {
        return false;
    }
    if (way[1] != NULL && client->due == 0) {
        client->due =
            pty_now() + SECOND / 2; /* a key sooner than that would be taken for an echo */
    } else if (way[1] != NULL && client->due < pty_now()) {
        pty_send(client->pty, way[1]);
        client->step += 2;
        client->due = 0;
    }
    return way[1] == NULL;
}

/* Accounts are made without sshd, which is quicker. */
static bool let_in(size_t place)
{
    char words[LINE_SIZE];
    struct client *client = &clients[place];
    client->part =
        &parts[place < player_count ? place % GAME_COUNT : GAME_COUNT + place % WATCHER_KINDS];
    snprintf(words, sizeof words, "p%zu %s", place, client->part->words);
    const bool ok = sandbox_run("cd \"$SANDBOX\" && ssh-keygen -q -t ed25519 -N '' -f keys/p%zu && "
                                "key=$(cut -d ' ' -f 1,2 keys/p%zu.pub) && " OPERATOR
                                "visit --key \"$key\" name p%zu && { [ %zu != 0 ] || " OPERATOR
                                "visit --key \"$key\" publish <drill.ini; }",
                                place, place, place, place) != NULL;
    client->pty = sandpit_visit(words, (struct pty_setup){0});
    epoll_ctl(arrivals, EPOLL_CTL_ADD, client->pty->master,
              &(struct epoll_event){EPOLLIN, {client}});
    return ok;
}

static bool fill(void)
{
    size_t started = 0;
    int64_t deadline = pty_now() + PTY_PATIENCE;
    for (size_t ready = 0; ready < client_count; carry()) {
        if (started < client_count && started < (ready == 0 ? 1 : ready + AT_THE_DOOR) &&
            !let_in(started++)) {
            return false;
        }
        for (size_t i = ready + 1; i < started; i++) {
            lead_in(&clients[i]);
        }
        if (lead_in(&clients[ready])) {
            ready++;
            deadline = pty_now() + PTY_PATIENCE;
        } else if (pty_now() > deadline) {
            fputs(emulator_text(&clients[ready].pty->screen), stderr);
            return false;
        }
    }
    return true;
}

static void press(struct client *client)
{
    ask(client);
    pty_send(client->pty, client->part->keys[client->presses++ % 2]);
    client->due += SECOND;
    for (size_t i = player_count; client == clients && i < client_count; i++) {
        ask(&clients[i]);
    }
}

static void pass(int64_t duration)
{
    for (const int64_t end = pty_now() + duration; pty_now() < end;) {
        carry();
    }
}

static void play(int32_t seconds)
{
    const int64_t start = pty_now();
    size_t next = 0;
    for (size_t i = 0; i < player_count; i++) {
        clients[i].due = start + (int64_t)(SECOND * i / player_count);
    }
    while (pty_now() < start + (int64_t)seconds * SECOND) {
        for (; clients[next].due <= pty_now(); next = (next + 1) % player_count) {
            press(&clients[next]);
        }
        carry();
    }
    pass(SECOND / 2);
    for (size_t i = 0; i < client_count; i++) {
        note(&clients[i]);
    }
}

/* What follows `name` in a file about a process, whose lines end with `end`. */
static const char *read_about(pid_t process, const char *file, const char *name, int end)
{
    static char *line;
    static size_t size;
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process, file);
    FILE *stream = fopen(path, "r");
    bool is_found = false;
    while (stream != NULL && !is_found && getdelim(&line, &size, end, stream) > 0) {
        is_found = strncmp(line, name, strlen(name)) == 0;
    }
    if (stream != NULL) {
        fclose(stream);
    }
    return is_found ? line + strlen(name) : "";
}

/* Its share of the pages that it has in common with others counts too. */
static double megabytes_of(pid_t process)
{
    return strtod(read_about(process, "smaps_rollup", "Pss:", '\n'), NULL) * 1024 / 1e6;
}

static pid_t parent_of(pid_t process)
{
    return (pid_t)strtol(read_about(process, "status", "PPid:", '\n'), NULL, 10);
}

static double milliseconds_of(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* Sums over the visitors of one part. sshd has two processes for each. */
struct cost {
    double count;
    double megabytes;
    double milliseconds;
    double sshd_megabytes;
    double sshd_milliseconds;
};

static struct cost weigh(const struct part *part)
{
    pid_t processes[MOST_CLIENTS];
    struct cost cost = {0};
    const size_t count = sandpit_visitors(processes, MOST_CLIENTS);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(read_about(processes[i], "environ", "SSH_ORIGINAL_COMMAND=", '\0'),
                   part->words) == 0) {
            const pid_t sshd = parent_of(processes[i]);
            cost.count++;
            cost.megabytes += megabytes_of(processes[i]);
            cost.milliseconds += milliseconds_of(processes[i]);
            cost.sshd_megabytes += megabytes_of(sshd) + megabytes_of(parent_of(sshd));
            cost.sshd_milliseconds += milliseconds_of(sshd);
        }
    }
    return cost;
}

static void print_samples(const char *name, const struct samples *samples)
{
    printf("%-22s median %.1f ms, 99%% %.1f ms, worst %.1f ms, of %zu\n", name,
           samples_percentile(samples, 50), samples_percentile(samples, 99),
           samples_percentile(samples, 100), samples->count);
}

static void measure(int32_t seconds)
{
    struct cost before[COUNT_OF(parts)];
    pass(SECOND);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        before[i] = weigh(&parts[i]);
    }
    play(seconds);
    print_samples("A key is answered in", &answers);
    print_samples("A watcher is behind by", &lags);
    puts("           count  MB each  ms a second  sshd's MB  sshd's ms");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct cost cost = weigh(&parts[i]);
        if (cost.count > 0) {
            printf("%-10s %5.0f %8.2f %12.2f %10.2f %10.2f\n", parts[i].name, cost.count,
                   cost.megabytes / cost.count,
                   (cost.milliseconds - before[i].milliseconds) / cost.count / seconds,
                   cost.sshd_megabytes / cost.count,
                   (cost.sshd_milliseconds - before[i].sshd_milliseconds) / cost.count / seconds);
        }
    }
    printf("Load average: %s", sandbox_run("cut -d ' ' -f 1 /proc/loadavg"));
}

int main(int count, char **arguments)
{
    const long players = count == 4 ? strtol(arguments[1], NULL, 10) : 0;
    const long watchers = count == 4 ? strtol(arguments[2], NULL, 10) : 0;
    const long seconds = count == 4 ? strtol(arguments[3], NULL, 10) : 0;
    if (players < 1 || watchers < 0 || players + watchers > MOST_CLIENTS || seconds < 1 ||
        seconds > MOST_SECONDS) {
        fprintf(stderr, "usage: host PLAYERS WATCHERS SECONDS, up to %d in all for %d s\n",
                MOST_CLIENTS, MOST_SECONDS);
        return EXIT_FAILURE;
    }
    arrivals = epoll_create1(EPOLL_CLOEXEC);
    player_count = (size_t)players;
    client_count = (size_t)(players + watchers);
    struct pty *server = sandpit_serve();
    if (server == NULL) {
        return EXIT_FAILURE;
    }
    sandpit_limit("visitors = 500\nvisitors_per_address = 500\naccounts_per_hour = 500");
    const bool is_full = fill();
    if (is_full) {
        measure((int32_t)seconds);
    }
    for (size_t i = 0; i < client_count && clients[i].pty != NULL; i++) {
        pty_close(clients[i].pty);
    }
    return sandpit_close(server) && is_full ? EXIT_SUCCESS : EXIT_FAILURE;
}
