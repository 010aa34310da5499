#!/bin/sh
# install.sh PROGRAM BUILD VERSION: installs from the package, the tarball and a git clone, removes
# the source, plays and serves. Everything happens in one temporary directory.
set -eu

program=$1
build=$2
version=$3
scratch=$(mktemp -d /tmp/troika-install.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
install -m 644 tests/packaging/play.sh tests/packaging/visit.sh tests/host/serve.sh "$scratch"

fail() {
    echo "install: $*" >&2
    exit 1
}

# play NAME PREFIX
play() (
    mkdir -m 777 "$scratch/home-$1"
    cd "$scratch/home-$1"
    if [ "$(id -u)" -eq 0 ]; then
        setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups sh ../play.sh "$2"
    else
        sh ../play.sh "$2"
    fi
    sh ../visit.sh "$2" "$scratch/host-$1" "$scratch/serve.sh"
    echo "  ok     installed from the $1, played, and served a visitor"
)

# serve_without_root PREFIX: as an account that lasts as long as this does.
serve_without_root() (
    user=troika-own-$$
    /usr/sbin/useradd --system --user-group --no-log-init --no-create-home --home-dir / \
        --shell /bin/sh --password '*' "$user"
    trap '/usr/sbin/userdel --force "$user" >/dev/null 2>&1' EXIT
    install -d -o "$user" "$scratch/own"
    setpriv --reuid="$user" --regid="$user" --clear-groups \
        sh "$scratch/visit.sh" "$1" "$scratch/own" "$scratch/serve.sh"
    echo '  ok     an ordinary user served a visitor'
)

# -O0 is quickest, and gives two more builds that must play as PROGRAM does.
make_in() {
    directory=$1
    shift
    "${MAKE:-make}" --no-print-directory -s -C "$directory" V=1 BUILD=build CONFIG=release \
        CC="$compiler" CFLAGS=-O0 "$@" >/dev/null
}

from_tarball() {
    compiler=gcc
    source=$scratch/troika-$version
    tar -C "$scratch" -xzf "$build/troika-$version.tar.gz"
    make_in "$source" install PREFIX=/opt/troika DESTDIR="$scratch/staged here"
    grep -qx prefix=/opt/troika "$scratch/staged here/opt/troika/lib/pkgconfig/libgame.pc" ||
        fail 'DESTDIR was not kept out of libgame.pc'
    make_in "$source" uninstall PREFIX=/opt/troika DESTDIR="$scratch/staged here"
    left=$(cd "$scratch/staged here/opt/troika" && find . ! -type d -o -name troika -o -name game)
    [ -z "$left" ] || fail "uninstall left $left"

    (umask 077 && make_in "$source" install PREFIX="$scratch/tarball")
    rm -rf "$source"
    play tarball "$scratch/tarball"
}

# dpkg installs it under a root of its own, and apt says whether this machine could take it.
from_package() {
    package=$(realpath "$build/troika_${version}_$(dpkg --print-architecture).deb")
    root=$scratch/package
    lintian --fail-on error "$package" >"$scratch/log" 2>&1 || fail "$(cat "$scratch/log")"
    apt-get install --simulate -qq "$package" >/dev/null || fail 'its dependencies cannot be met'
    mkdir -p "$root/var/lib/dpkg/updates" "$root/etc"
    touch "$root/etc/passwd" "$root/etc/shadow" "$root/etc/group"
    set -- env PATH="$PATH:/usr/sbin:/sbin" dpkg --root="$root" --log=/dev/null \
        --force-not-root --force-depends --force-script-chrootless --path-include='*'
    "$@" --install "$package" >"$scratch/log" 2>&1 || fail "$(cat "$scratch/log")"
    play package "$root/usr"
    [ "$(id -u)" -ne 0 ] || serve_without_root "$root/usr"
    "$root/usr/games/troika" --version >/dev/null || fail 'the program is not among the games'
    grep -q '^play:.*:/bin/sh$' "$root/etc/passwd" || fail 'the account for visitors was not made'
    grep -q '^play:\*:' "$root/etc/shadow" || fail 'sshd would take that account for locked'
    grep -q '^ExecStart=/usr/bin/troika-host serve' "$root/usr/lib/systemd/system/troika-host.service" ||
        fail 'the unit does not start the program'
    [ ! -e "$root/etc/systemd" ] || fail 'the unit was switched on'
    "$@" --purge troika >/dev/null
    [ ! -e "$root/usr" ] || fail 'purging the package left files'
}

from_clone() {
    if [ ! -e .git ]; then
        echo '  skip   this is not a git checkout, so there is nothing to clone'
        return
    fi
    compiler=clang
    git -c advice.detachedHead=false clone -q "file://$PWD" "$scratch/checkout"
    # With the awk of macOS and the BSDs, which builds the levels and the Russian in.
    mkdir "$scratch/bin"
    ln -s "$(command -v original-awk)" "$scratch/bin/awk"
    (PATH=$scratch/bin:$PATH && make_in "$scratch/checkout" install PREFIX="$scratch/clone")
    rm -rf "$scratch/checkout"
    play clone "$scratch/clone"
}

from_package
from_tarball
from_clone

set -- "$scratch/tarball/bin/troika"
if [ -d "$scratch/clone" ] && git diff --quiet HEAD -- include levels src; then
    set -- "$@" "$scratch/clone/bin/troika"
else
    echo "  skip   comparing the clone's games, since the source here is not what is committed"
fi
sh tests/packaging/compilers.sh "$program" "$@"
