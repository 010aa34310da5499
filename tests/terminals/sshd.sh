#!/bin/sh
# Runs OpenSSH's server on loopback with throwaway keys, until it is hung up.
# `ssh -F $SANDBOX/ssh_config server` logs in as this user.
set -eu

cd "$SANDBOX"
ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f user_key
echo "server $(cat host_key.pub)" >known_hosts
mkdir home
if [ "$(id -u)" -eq 0 ]; then
    mkdir -p /run/sshd # the package's own directory, which only its service would make
fi

cat >sshd_config <<END
HostKey $PWD/host_key
AuthorizedKeysFile $PWD/user_key.pub
AuthenticationMethods publickey
StrictModes no
PidFile none
PrintMotd no
PrintLastLog no
AcceptEnv LANG LC_*
SetEnv HOME=$PWD/home SANDBOX=$PWD TROIKA=$TROIKA
END

server=
trap 'kill $server 2>/dev/null || true' EXIT
trap 'exit 0' HUP INT TERM

# sshd cannot be asked for a free port, so it tries a few.
for step in 0 1 2 3 4; do
    port=$((20000 + ($$ + step * 997) % 10000))
    cat >ssh_config <<END
Host server
    HostName 127.0.0.1
    Port $port
    HostKeyAlias server
    UserKnownHostsFile $PWD/known_hosts
    IdentityFile $PWD/user_key
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
    KexAlgorithms curve25519-sha256
    SendEnv LANG LC_*
END
    /usr/sbin/sshd -D -e -f "$PWD/sshd_config" -o "ListenAddress 127.0.0.1:$port" &
    server=$!
    wait "$server" || true
done
