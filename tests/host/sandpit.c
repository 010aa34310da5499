#include "host/sandpit.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* All that a shell or sshd's configuration could misread. */
#define FOLDER "a \"100%h' $HOME #host\\"

enum { PATH_SIZE = 256, FIRST_ROW = 1 << 16 /* of the seats: one for each visitor */ };

const char *sandpit_path(const char *name)
{
    static char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s/%s", sandbox_path(), FOLDER, name);
    return path;
}

static void renew(void)
{
    sandbox_renew();
    setenv("HOST_DIR", sandpit_path(""), true);
    sandbox_write("drill.ini", SANDPIT_DRILL);
}

void sandpit_prepare(void)
{
    renew();
    sandbox_write("as", "#!/bin/sh\nkey=$1\nshift\nexec " OPERATOR
                        "visit --key \"$key\" --address \"${ADDRESS:-here}\" -- \"$@\"\n");
    sandbox_run("chmod +x \"$SANDBOX/as\" && mkdir \"$HOST_DIR\"");
}

struct pty *sandpit_serve(void)
{
    renew();
    return sandpit_reopen();
}

struct pty *sandpit_reopen(void)
{
    struct pty *server = pty_start(WORDS("/bin/sh", "tests/host/serve.sh"), (struct pty_setup){0});
    if (pty_wait_for(server, "Connect with: ssh -p", true)) {
        return server;
    }
    fputs(emulator_text(&server->screen), stderr);
    sandpit_close(server);
    return NULL;
}

bool sandpit_close(struct pty *server)
{
    if (!server->ended) {
        kill(server->pid, SIGTERM);
    }
    const bool ok = pty_wait_for_end(server) && server->status == 0;
    pty_close(server);
    return ok;
}

void sandpit_limit(const char *lines)
{
    struct buffer text = {0};
    buffer_format(&text, "[limits]\n%s\n", lines);
    sandbox_write(FOLDER "/host.ini", text.bytes);
    buffer_free(&text);
}

struct pty *sandpit_visit(const char *key_and_words, struct pty_setup setup)
{
    struct buffer command = {0};
    buffer_format(&command, "SSH_OPTIONS=-t exec " AS "%s", key_and_words);
    struct pty *pty = pty_start(WORDS("/bin/sh", "-c", command.bytes), setup);
    buffer_free(&command);
    return pty;
}

static size_t list_holders(int file, off_t start, off_t end, pid_t *processes, size_t most)
{
    struct flock found = {.l_type = F_WRLCK, .l_start = start, .l_len = end - start};
    if (most == 0 || start >= end || fcntl(file, F_GETLK, &found) != 0 || found.l_type == F_UNLCK) {
        return 0;
    }
    processes[0] = found.l_pid;
    const size_t count = 1 + list_holders(file, start, found.l_start, processes + 1, most - 1);
    return count + list_holders(file, found.l_start + 1, end, processes + count, most - count);
}

size_t sandpit_visitors(pid_t *processes, size_t most)
{
    const int file = open(sandpit_path("data/seats"), O_RDONLY);
    const size_t count = list_holders(file, 0, FIRST_ROW, processes, most);
    close(file);
    return count;
}
