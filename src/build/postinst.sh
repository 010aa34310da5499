#!/bin/sh
# Makes the account that troika-host's visitors log in to. sshd needs it to have a shell, and a
# password that matches nothing but is not locked. Its home will be root's.
set -eu

root=${DPKG_ROOT:-}
if [ "$1" = configure ] && ! grep -qs '^play:' "$root/etc/passwd"; then
    useradd ${root:+--prefix "$root"} --system --user-group --comment 'Visitors of troika-host' \
        --home-dir /var/lib/troika-host --no-create-home --shell /bin/sh --password '*' play
fi
