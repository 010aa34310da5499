#include "host/operator/serve.h"

#include "host/data/intake/outbox.h"
#include "host/folder.h"
#include "host/operator/account.h"
#include "host/operator/chores.h"
#include "host/operator/sshd.h"
#include "host/seats.h"
#include "host/site.h"
#include "store/disk/lock.h"
#include "store/disk/system_error.h"
#include "text/translate.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN_PROGRAM "/proc/self/exe"
#define LOOPBACK "127.0.0.1"

enum { USUAL_PORT = 2222, SSH_PORT = 22, PROGRAM_MODE = 0755, CLOSED_TO_OTHERS = 077 };
enum { ROUND_SECONDS = 60 };

struct service {
    const struct cli *cli;
    struct account account;
    char folder[PATH_MAX];
    struct buffer program;
    struct lock lock;
    struct sshd_setup sshd;
};

/* Whoever could change what root's sshd reads would be root. */
static bool lock_ssh_folder(struct service *service, struct game_error *error)
{
    struct buffer path = {0};
    struct stat status;
    const struct game_position at = {site_path(service->folder, SITE_SSH, &path), 0, 0};
    mkdir(path.bytes, S_IRWXU);
    bool ok = (lstat(path.bytes, &status) == 0 || system_fail(error, path.bytes)) &&
              (status.st_uid == geteuid() ||
               game_fail(error, at, "this must belong to whoever runs the host"));
    ok = ok && (lock_try(&service->lock, site_path(service->folder, SITE_SSH "/lock", &path)) !=
                    LOCK_BUSY ||
                game_fail(error, (struct game_position){service->folder, 0, 0},
                          "this host is running already"));
    buffer_free(&path);
    return ok;
}

/* A program that was built in root's home is out of the visitors' reach, so they get a copy. */
static bool place_program(struct service *service, struct game_error *error)
{
    char own[PATH_MAX];
    if (realpath(OWN_PROGRAM, own) != NULL && account_may(&service->account, own, X_OK)) {
        buffer_add(&service->program, own);
        return true;
    }
    const char *path = site_path(service->folder, "troika-host", &service->program);
    unlink(path);
    FILE *copy = fopen(path, "wbx");
    if (copy == NULL) {
        return system_fail(error, path);
    }
    const bool ok = (folder_pour(OWN_PROGRAM, copy) && fchmod(fileno(copy), PROGRAM_MODE) == 0) ||
                    system_fail(error, path);
    fclose(copy);
    return ok;
}

static bool make_folder(struct service *service, const char *folder, struct game_error *error)
{
    const struct account *account = &service->account;
    return site_make(folder, error) &&
           (realpath(folder, service->folder) != NULL || system_fail(error, folder)) &&
           lock_ssh_folder(service, error) &&
           (geteuid() != 0 || site_hand_over(folder, account->user, account->group, error)) &&
           (account_may(account, service->folder, X_OK) ||
            game_fail(error, (struct game_position){service->folder, 0, 0},
                      "a folder above this one is closed to the account '%s'", account->name)) &&
           place_program(service, error);
}

/* As the visitors' account, which also shows that it can read host.ini. */
static int make_database(void *context)
{
    const struct service *service = context;
    struct host_config config;
    struct game_error error;
    umask(CLOSED_TO_OTHERS);
    struct db *db = site_enter(service->folder, &config, &error) ? db_create(".", &error) : NULL;
    if (db == NULL) {
        return cli_fail(service->cli, &error);
    }
    db_close(db);
    return CLI_SUCCESS;
}

/* Visitors enter results too, but there may be none, and they could tell nobody of a failure. */
static int empty_outbox(void *context)
{
    const struct service *service = context;
    struct game_error error;
    umask(CLOSED_TO_OTHERS);
    if (site_enter(service->folder, NULL, &error) && outbox_weigh(".").count > 0) {
        db_close(chore_catch_up(service->cli, &error));
    }
    return CLI_SUCCESS;
}

static int send_everyone_home(void *context)
{
    const struct service *service = context;
    struct game_error error;
    const bool ok = site_enter(service->folder, NULL, &error) &&
                    seats_dismiss(SEATS_EVERYONE, DISMISSAL_CLOSING, &error);
    return ok ? CLI_SUCCESS : cli_fail(service->cli, &error);
}

static void announce(const struct service *service)
{
    const struct sshd_setup *sshd = &service->sshd;
    FILE *out = service->cli->out;
    char machine[HOST_NAME_MAX + 1] = "";
    const bool is_everywhere = sshd->address[strspn(sshd->address, "0.:")] == '\0';
    gethostname(machine, sizeof machine - 1);
    fprintf(out, "%s ssh", tr("The host is open. Connect with:"));
    if (sshd->port != SSH_PORT) {
        fprintf(out, " -p %d", (int)sshd->port);
    }
    fprintf(out, " %s@%s\n", sshd->user, is_everywhere ? machine : sshd->address);
    if (strcmp(sshd->address, LOOPBACK) == 0) {
        fprintf(out, "%s\n",
                tr("Only this machine can reach it; --listen 0.0.0.0 lets others in."));
    }
    if (geteuid() != 0 && !sshd_can_give_terminals()) {
        fprintf(out, "%s\n",
                tr("Visitors will get no terminal, since only root can give them out here. "
                   "Start it as root, with --user."));
    }
    fflush(out);
}

/* Returns whether it was asked to stop, as opposed to sshd ending by itself. */
static bool wait_for_stop(struct service *service, pid_t server, const sigset_t *signals)
{
    int number = SIGALRM;
    while (number == SIGCHLD || number == SIGALRM) {
        if (number == SIGALRM) {
            account_apart(empty_outbox, service);
            alarm(ROUND_SECONDS);
        }
        if (!sshd_is_running(server)) {
            return false;
        }
        sigwait(signals, &number);
    }
    sshd_stop(server);
    return true;
}

static int keep_open(struct service *service)
{
    struct game_error error;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGALRM);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* else it runs under nohup */
        sigaddset(&signals, SIGHUP);
    }
    sigprocmask(SIG_BLOCK, &signals, NULL);
    const pid_t server = sshd_start(&service->sshd, &error);
    if (server < 0) {
        return cli_fail(service->cli, &error);
    }
    announce(service);
    const bool was_asked = wait_for_stop(service, server, &signals);
    const int status = account_apart(send_everyone_home, service);
    sshd_hang_up();
    game_fail(&error, (struct game_position){0}, "sshd has ended by itself");
    return was_asked ? status : cli_fail(service->cli, &error);
}

int serve_run(const struct cli *cli, const struct request *request)
{
    const char *const *flags = request->flags;
    struct service service = {cli};
    struct game_error error;
    int64_t port = USUAL_PORT;
    if ((flags[FLAG_PORT] != NULL &&
         !ini_integer(ini_span_of(flags[FLAG_PORT]), "--port", 1, UINT16_MAX, &port, &error)) ||
        !account_find(flags[FLAG_USER], &service.account, &error)) {
        cli_fail(cli, &error);
        return CLI_USAGE;
    }
    int status = make_folder(&service, flags[FLAG_DIR], &error)
                     ? account_apart(make_database, &service)
                     : cli_fail(cli, &error);
    service.sshd = (struct sshd_setup){service.folder, service.program.bytes, service.account.name,
                                       flags[FLAG_LISTEN] != NULL ? flags[FLAG_LISTEN] : LOOPBACK,
                                       (int32_t)port};
    status = status == CLI_SUCCESS ? keep_open(&service) : status;
    buffer_free(&service.program);
    return status;
}
