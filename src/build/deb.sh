#!/bin/sh
# deb.sh DIRECTORY VERSION: packs what was installed in DIRECTORY/debian/troika, beside DIRECTORY.
# Needs no root. DEB_MAINTAINER names whoever makes the package.
set -eu
umask 022

version=$2
root=debian/troika
architecture=$(dpkg --print-architecture)
package=$(dirname "$1")/troika_${version}_$architecture.deb
# The repository's own identity is the only one that the project has.
maintainer='Troika maintainers <maintainers@users.noreply.troika.example>'
maintainer=${DEB_MAINTAINER:-$maintainer}

mkdir -p "$1/$root/DEBIAN" "$1/$root/usr/share/doc/troika"
install -m 644 README.md src/build/copyright "$1/$root/usr/share/doc/troika"
install -m 755 src/build/postinst.sh "$1/$root/DEBIAN/postinst"
(
    cd "$1"
    strip --remove-section=.comment --remove-section=.note "$root"/usr/bin/*
    strip --strip-debug "$root/usr/lib/libgame.a"
    gzip -9n "$root"/usr/share/man/man*/*

    : >debian/control # dpkg-shlibdeps wants one
    libraries=$(dpkg-shlibdeps -O "$root"/usr/bin/*)

    # Debian keeps games in /usr/games, which root and ssh commands may lack on their PATH.
    mkdir "$root/usr/games"
    mv "$root/usr/bin/troika" "$root/usr/games"
    ln -s ../games/troika "$root/usr/bin/troika"

    gzip -9n >"$root/usr/share/doc/troika/changelog.gz" <<END
troika ($version) unstable; urgency=medium

  * Troika $version. Its changes are in the history of its git repository.

 -- $maintainer  $(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
    cat >"$root/DEBIAN/control" <<END
Package: troika
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, passwd
Suggests: openssh-server (>= 1:9.2)
Section: games
Priority: optional
Description: three games for the terminal
 Cards, a quick game on a grid of cards; Hexed, a roguelike about time; and
 Units, a pathfinding sandbox. Played with the mouse or keys, locally or over
 SSH. Includes libgame, their rules as a C library, and troika-host, which
 offers them to everyone who connects.
END
    cd "$root"
    find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
)
dpkg-deb --root-owner-group --build "$1/$root" "$package" >/dev/null
echo "Made $package"
