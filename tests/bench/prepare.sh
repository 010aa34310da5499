#!/bin/sh
# prepare.sh SCENE: sets $SANDBOX up for one of the benchmarks on a terminal.
set -eu

cd "$SANDBOX"
ln -s "$TROIKA" troika
seed=1

# Saves a game after the commands on standard input, all of which must be accepted.
save() {
    ./troika "$@" --new --seed "$seed" --json --data-dir . >moves
    ! grep '^{"ok":false' moves >&2
}

case $1 in
nothing) ;;
nethack) # a playground of its own, so that nothing is written under /var/games
    mkdir save
    touch perm record logfile xlogfile
    ln -s /usr/lib/games/nethack/nhdat /usr/lib/games/nethack/symbols .
    ;;
crawl) # its first start compiles its vaults, which is slow, so that is kept beside our program
    cache=$(dirname "$TROIKA")/crawl-home
    if [ ! -d "$cache" ]; then
        HOME=$SANDBOX /usr/games/crawl -builddb >/dev/null
        cp -R .crawl "$cache"
    else
        cp -R "$cache" .crawl
    fi
    ;;
cards) # Classic, with health for a minute of careless play
    printf '[cards]\nhealth = 999\n' >classic.ini
    save cards --level ./classic.ini </dev/null
    ;;
hexed | first) # like the peers, in the first room with no enemy in sight: the first seed that allows it
    # "first" has the floors of the first edition, on which Troika 1.0.1 was measured.
    echo '[hexed]' >first.ini
    if [ "$1" = first ]; then level=./first.ini; else level=descent; fi
    printf 'descend\nmove down\nmove left\nmove right\n' >walk
    until ./troika hexed --level "$level" --new --seed "$seed" --json <walk | grep -c '^{"ok":true.*"enemies":\[\]' | grep -qx 5; do
        seed=$((seed + 1))
        [ "$seed" -le 100 ]
    done
    save hexed --level "$level" <walk
    ;;
stroll) # the camp, where no candle ends a long walk
    echo 'move down' | save hexed
    ;;
crowd) # twelve enemies, all in sight
    cat >crowd.ini <<'END'
[hexed]
floors = 1
health = 99
[floor 0]
name = Crowd
legend = h hound, O ogre, a archer, r rat
[map 0]
# # # # # < # # # # #
# . . r . . . r . . #
# a . . h . h . . a #
# . . O . . . O . . #
# . r . . h . . r . #
# . . . . a . . . . #
# # # # # > # # # # #
END
    echo 'move down' | save hexed --level ./crowd.ini
    ;;
fight) # among lights, with health for a minute of it; nobody stands in the way of the hero
    cat >fight.ini <<'END'
[edition 2]
[hexed]
floors = 1
health = 999
[enemy hound]
gait = still
[enemy archer]
light = 3
[floor 0]
name = Fight
candle = 1500
awake = yes
legend = h hound, a archer, Y brazier, L lava, o rune, I statue
[map 0]
# # # # # # # < # # # # # # #
# Y . . . . . . . . . . . Y #
# . . . . . . . . . . . . . #
# . . I . . . . . . . I . . #
# . . . . . h . . . . . . . #
# o . . . . . . . . . . . o #
# . . . . . . . . . . . . . #
# . . I . . . . . . . I . . #
# L L . a . . . . a . . L L #
# # # # # # # > # # # # # # #
END
    printf 'move down\nmove down\nmove down\n' | save hexed --level ./fight.ini
    ;;
blaze) # at close quarters, while an imp sets the floor alight; it also keeps the hero alive
    cat >blaze.ini <<'END'
[edition 2]
[hexed]
floors = 1
health = 999
[enemy imp]
health = 999
on_ap = every 60: heal 200 to hero
[enemy hound]
health = 999
[enemy archer]
health = 999
[floor 0]
name = Blaze
candle = 1500
awake = yes
legend = h hound, a archer, i imp, Y brazier, L lava, o rune, I statue
[map 0]
# # # # # # # < # # # # # # #
# Y . . . . . . . . . . . Y #
# . . . . . . . . . . . . . #
# . . I . . . . . . . I . . #
# . . . . . . . . . . . . . #
# o . . . . . . . . . . . o #
# . . . . . . . . . . . . . #
# . . I . . h . . . . I . . #
# L L . a . . . . i . . L L #
# # # # # # # > # # # # # # #
END
    printf 'move down\nmove down\nmove down\n' | save hexed --level ./blaze.ini
    ;;
units) save units </dev/null ;;
*) exit 2 ;;
esac
