#!/bin/sh
# Runs troika-host on loopback, in "$HOST_DIR", until it is hung up. Then `$SANDBOX/as KEY WORDS`
# logs in with a throwaway key, made at its first use, and with the options in $SSH_OPTIONS.
# Root serves through an account that lasts as long as this script does.
set -eu

cd "$SANDBOX"
chmod 755 .
mkdir -p keys
user=$(id -un)
server=

# shellcheck disable=SC2317 # the trap calls it
finish() {
    trap '' HUP INT TERM
    [ -z "$server" ] || { kill "$server" && wait "$server"; } || true
    if [ "$user" = "troika-test-$$" ]; then
        find /tmp -maxdepth 1 -name 'sshauth.*' -user "$user" -delete || true
        /usr/sbin/userdel --force "$user" >/dev/null 2>&1
    fi
}
trap finish EXIT
trap 'exit 0' HUP INT TERM

if [ "$(id -u)" -eq 0 ]; then
    user=troika-test-$$
    /usr/sbin/useradd --system --user-group --no-log-init --no-create-home --home-dir / \
        --shell /bin/sh --password '*' "$user"
fi
if [ "$(id -u)" -eq 0 ] && [ -z "${IN_PLACE:-}" ]; then
    # As if it were built in root's home, which the account cannot enter.
    [ -d closed ] || mkdir -m 700 closed
    cp "$TROIKA_HOST" closed/troika-host
    TROIKA_HOST=$PWD/closed/troika-host
fi

cat >as <<'END'
#!/bin/sh
key=$SANDBOX/keys/$1
shift
[ -f "$key" ] || ssh-keygen -q -t ed25519 -N '' -f "$key"
exec ssh -F "$SANDBOX/ssh_config" -i "$key" ${SSH_OPTIONS:-} -- host "$@"
END
chmod +x as

# sshd cannot be asked for a free port, so it tries a few.
for step in 0 1 2 3 4; do
    port=$((20000 + ($$ + step * 997) % 10000))
    cat >ssh_config <<END
Host host
    HostName 127.0.0.1
    Port $port
    User $user
    HostKeyAlias host
    UserKnownHostsFile $PWD/known_hosts
    StrictHostKeyChecking accept-new
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
    LogLevel ERROR
    KexAlgorithms curve25519-sha256
    SendEnv LANG LC_*
END
    "$TROIKA_HOST" serve --dir "$HOST_DIR" --user "$user" --port "$port" &
    server=$!
    if wait "$server"; then
        server=
        exit 0
    fi
done
server=
exit 1
