#!/bin/sh
# packages.sh need|install GROUP...
# Finds which Debian packages of these groups are missing. `need` names them and fails; `install`
# installs them with apt, and elsewhere names them too.
set -eu

pkg_config=${PKG_CONFIG:-pkg-config}

program() {
    command -v "$1" >/dev/null 2>&1 || echo "$2"
}

library() {
    "$pkg_config" --exists "$1" 2>/dev/null || echo "$2"
}

# For what only the project's own checks use, which run on Debian.
debian() {
    for name; do
        dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || echo "$name"
    done
}

missing_from() {
    case $1 in
    build)
        compiler=${CC:-cc}
        program "${compiler%% *}" 'gcc libc6-dev'
        program ar binutils
        program "$pkg_config" pkg-config
        library ncursesw libncurses-dev
        ;;
    check)
        library cmocka libcmocka-dev
        program xz xz-utils
        program timeout coreutils
        ;;
    host) library sqlite3 libsqlite3-dev ;;
    ssh) debian openssh-server openssh-client ;;
    # clang-tidy reads the benchmarks too, and one includes libtcod.
    lint) debian clang clang-format clang-tidy shellcheck gettext mandoc libtcod-dev libsqlite3-dev ;;
    fuzz) debian clang libclang-rt-dev ;;
    terminals)
        debian tmux screen xterm xvfb xdotool xfonts-base openssh-server openssh-client ncurses-term
        ;;
    deb) debian dpkg-dev ;;
    packaging) debian git dpkg-dev lintian gcc clang zsh original-awk ;;
    pictures) debian xterm ncurses-term xvfb xdotool x11-apps imagemagick fonts-dejavu-core ;;
    peers) debian nethack-console crawl 2048 ;;
    bench) debian openssh-server openssh-client libsqlite3-dev libtcod-dev python3-scipy nethack-console crawl 2048 ;;
    *)
        echo "packages.sh: no group named $1" >&2
        exit 2
        ;;
    esac
}

action=$1
shift
missing=$(for group; do missing_from "$group"; done)
missing=$(echo "$missing" | sort -u | xargs)
[ -n "$missing" ] || exit 0

if [ "$action" = need ]; then
    echo "Missing packages (by their Debian names): $missing" >&2
    echo "'make deps' installs what building and 'make check' need." >&2
    exit 1
fi
if ! command -v apt-get >/dev/null 2>&1; then
    echo "Install these packages, or your system's equivalents: $missing" >&2
    exit 1
fi

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing: $missing"
as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
