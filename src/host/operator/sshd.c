#include "host/operator/sshd.h"

#include "host/site.h"
#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SSHD "/usr/sbin/sshd"
#define SSHD_CELL "/run/sshd" /* an empty folder that root's sshd shuts its network side in */
#define HOST_KEY SITE_SSH "/host_key"
#define CONFIGURATION SITE_SSH "/sshd_config"
#define PID_FILE SITE_SSH "/sshd.pid"
#define ADDRESS_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:-"

enum { CELL_MODE = 0755, GLANCE_MS = 5, NOT_RUN = 127, PARTING_MS = 1000 };

static const struct game_position nowhere = {0};

/* Any key is let in, to one program and nothing else. */
static const char fixed_part[] =
    "AuthenticationMethods publickey\n"
    "PasswordAuthentication no\n"
    "KbdInteractiveAuthentication no\n"
    "AuthorizedKeysFile none\n"
    "AuthorizedKeysCommand /bin/echo restrict,pty %t %k\n"
    "ExposeAuthInfo yes\n"
    "PermitRootLogin no\n"
    "UsePAM no\n"
    "DisableForwarding yes\n"
    "PermitTunnel no\n"
    "PermitUserRC no\n"
    "PermitUserEnvironment no\n"
    "AcceptEnv LANG LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES COLORTERM NO_COLOR\n"
    "ForceCommand exec \"$TROIKA_HOST\" visit --dir \"$TROIKA_HOST_DIR\"\n"
    "PrintMotd no\n"
    "PrintLastLog no\n"
    "LogLevel ERROR\n"
    "LoginGraceTime 30\n"
    "MaxStartups 100:30:300\n"
    "UnusedConnectionTimeout 30\n"
    "ClientAliveInterval 30\n"
    "ClientAliveCountMax 4\n";

/* Paths reach the shell in variables, so this is the only quoting that they need. */
static void add_quoted(struct buffer *out, const char *before, const char *path, const char *after)
{
    buffer_format(out, " \"%s", before);
    for (; *path != '\0'; path++) {
        buffer_add(out, *path == '"' || *path == '\\' ? "\\" : "");
        buffer_add_char(out, *path);
    }
    buffer_format(out, "%s\"", after);
}

bool sshd_configure(const struct sshd_setup *setup, struct buffer *out, struct game_error *error)
{
    if (strpbrk(setup->folder, "\r\n") != NULL || strpbrk(setup->program, "\r\n") != NULL) {
        return game_fail(error, nowhere, "sshd cannot be given a path with a line break");
    }
    if (setup->address[strspn(setup->address, ADDRESS_LETTERS)] != '\0') {
        return game_fail(error, nowhere, "--listen takes an address, not '%s'", setup->address);
    }
    buffer_add(out, "# Written by 'troika-host serve' at each start.\n");
    buffer_format(out, "ListenAddress [%s]:%" PRId32 "\n", setup->address, setup->port);
    buffer_add(out, "AllowUsers");
    add_quoted(out, "", setup->user, "");
    buffer_add(out, "\nAuthorizedKeysCommandUser");
    add_quoted(out, "", setup->user, "");
    buffer_add(out, "\nHostKey");
    add_quoted(out, "", setup->folder, "/" HOST_KEY);
    buffer_add(out, "\nPidFile");
    add_quoted(out, "", setup->folder, "/" PID_FILE);
    buffer_add(out, "\nSetEnv");
    add_quoted(out, "TROIKA_HOST=", setup->program, "");
    add_quoted(out, "TROIKA_HOST_DIR=", setup->folder, "");
    buffer_format(out, "\n%s", fixed_part);
    return true;
}

/* The child ends with this process, and a Ctrl-C reaches it only through this one. */
static pid_t spawn(const char *const *arguments)
{
    const pid_t child = fork();
    if (child == 0) {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        signal(SIGTERM, SIG_DFL);
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execvp(arguments[0], (char *const *)arguments);
        _exit(NOT_RUN);
    }
    return child;
}

static bool make_key(const char *path, struct game_error *error)
{
    const char *const arguments[] = {"ssh-keygen", "-q", "-t", "ed25519", "-N", "",
                                     "-C",         "",   "-f", path,      NULL};
    int status = -1;
    const pid_t child = spawn(arguments);
    return (child > 0 && waitpid(child, &status, 0) == child && status == 0) ||
           game_fail(error, nowhere, "ssh-keygen could not make the host key");
}

static bool prepare(const struct sshd_setup *setup, struct game_error *error)
{
    struct buffer text = {0};
    struct buffer path = {0};
    const bool ok =
        (access(SSHD, X_OK) == 0 ||
         game_fail(error, nowhere,
                   "OpenSSH's server is missing; Debian calls it openssh-server")) &&
        sshd_configure(setup, &text, error) &&
        file_write(site_path(setup->folder, CONFIGURATION, &path), &text, false, error) &&
        (file_exists(site_path(setup->folder, HOST_KEY, &path)) || make_key(path.bytes, error)) &&
        (geteuid() != 0 || mkdir(SSHD_CELL, CELL_MODE) == 0 || errno == EEXIST ||
         system_fail(error, SSHD_CELL));
    buffer_free(&path);
    buffer_free(&text);
    return ok;
}

/* sshd writes its number once it listens. */
static bool wait_for_listening(pid_t server, const char *pid_file)
{
    while (server > 0 && waitpid(server, NULL, WNOHANG) == 0) {
        if (file_exists(pid_file)) {
            return true;
        }
        poll(NULL, 0, GLANCE_MS);
    }
    return false;
}

pid_t sshd_start(const struct sshd_setup *setup, struct game_error *error)
{
    if (!prepare(setup, error)) {
        return -1;
    }
    struct buffer configuration = {0};
    struct buffer pid_file = {0};
    site_path(setup->folder, CONFIGURATION, &configuration);
    unlink(site_path(setup->folder, PID_FILE, &pid_file));
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that connections which outlive it can be found */
    const pid_t server = spawn((const char *[]){SSHD, "-D", "-e", "-f", configuration.bytes, NULL});
    const bool ok = wait_for_listening(server, pid_file.bytes) ||
                    game_fail(error, nowhere, "sshd could not listen on %s, port %d",
                              setup->address, setup->port);
    buffer_free(&pid_file);
    buffer_free(&configuration);
    return ok ? server : -1;
}

/* sshd ends a visit whose terminal it cannot give to the group tty. So this tries it on one. */
bool sshd_can_give_terminals(void)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0) {
        return false;
    }
    const struct group *tty = getgrnam("tty");
    const char *name = ptsname(master);
    const bool can = name != NULL && (tty == NULL || chown(name, geteuid(), tty->gr_gid) == 0);
    close(master);
    return can;
}

bool sshd_is_running(pid_t server)
{
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0 && ended != server) {
    }
    return ended == 0;
}

void sshd_stop(pid_t server)
{
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

static void signal_children(int number)
{
    struct buffer children = {0};
    struct game_error ignored;
    file_read("/proc/thread-self/children", &children, &ignored);
    char *rest = children.bytes;
    for (long child = 0; rest != NULL && (child = strtol(rest, &rest, 10)) > 0;) {
        kill((pid_t)child, number);
    }
    buffer_free(&children);
}

void sshd_hang_up(void)
{
    for (int32_t waited = 0; waited < 2 * PARTING_MS && sshd_is_running(0); waited += GLANCE_MS) {
        if (waited >= PARTING_MS) {
            signal_children(SIGTERM);
        }
        poll(NULL, 0, GLANCE_MS);
    }
}
