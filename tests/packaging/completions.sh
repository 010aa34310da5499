#!/bin/sh
# completions.sh PROGRAM HOST: both shells offer what the programs take, and nothing else.
set -eu

program=$1
host=$2
export HOME=/nonexistent LC_ALL=C

fail() {
    echo "completions: $*" >&2
    exit 1
}

# What bash offers for the last of these words.
from_bash() {
    bash -c 'name=${1##*/}
        . "src/build/completions/$name.bash"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        "_${name/-/_}" "$1"
        printf "%s\n" "${COMPREPLY[@]}"' bash "$program" "$@" | sort
}

# What zsh's function tells _arguments after these words.
from_zsh() {
    zsh -f -c '_arguments() { print -rl -- "$@" }
        complete() { . src/build/completions/${words[1]:t}.zsh }
        words=("$@" "") CURRENT=$(($# + 1))
        complete' zsh "$program" "$@"
}

same() {
    [ "$2" = "$3" ] || fail "$1: [$(echo "$2" | xargs)] is not [$(echo "$3" | xargs)]"
}

options=$("$program" --help | grep -o -e '--[a-z][a-z-]*' | sort -u)
commands=$("$program" --help | sed -n 's/^ *troika \([a-z][a-z|]*\).*/\1/p' | tr '|' '\n' | sort -u)
same commands "$(from_bash '')" "$commands"
same 'commands in zsh' "$(from_zsh | grep -o '[a-z]*\\:' | tr -cd 'a-z\n' | sort)" "$commands"

offered=$(for command in $commands; do from_bash "$command" -; done | sort -u)
same options "$offered" "$options"
for command in $commands; do
    same "options of $command in zsh" \
        "$(from_zsh "$command" | sed -n 's/^\(([^)]*)\)\{0,1\}\(--[a-z-]*\).*/\2/p' | sort)" \
        "$(from_bash "$command" -)"
done

for option in --lang --theme --animation; do
    values=$(from_bash "$option" '')
    same "$option in zsh" "$(from_zsh | sed -n "s/^$option=.*(\\(.*\\))\$/\\1/p" | tr ' ' '\n' | sort)" "$values"
    # The refusal of a wrong value ends with the list of right ones.
    same "$option" "$values" \
        "$("$program" levels "$option" wrong 2>&1 | head -n 1 | sed 's/.*: //' | grep -o '[a-z]\{2,\}' | sort)"
done

for game in cards hexed; do
    bots=$(from_bash sim "$game" --bot '')
    same "bots of $game in zsh" "$(from_zsh sim "$game" | sed -n 's/^--bot=.*(\(.*\))$/\1/p' | tr ' ' '\n' | sort)" "$bots"
    for bot in $bots; do
        "$program" sim "$game" --bot "$bot" --games 1 --seed 1 --json >/dev/null || fail "no bot $bot"
    done
done
same levels "$(from_bash cards --level gauntle)" gauntlet

program=$host
commands=$("$host" --help | sed -n 's/^  \([a-z-]*\) .*--dir.*/\1/p' | sort)
same "the host's commands" "$(from_bash '')" "$commands"
same "the host's commands in zsh" "$(from_zsh | grep -o '[a-z-]*\\:' | tr -d '\\:' | sort)" "$commands"
for command in $commands; do
    options=$({
        "$host" --help | grep "^  $command " | grep -o -e '--[a-z][a-z]*'
        printf '%s\n' --help --lang --version
    } | sort)
    same "options of $command" "$(from_bash "$command" -)" "$options"
    same "options of $command in zsh" "$(from_zsh "$command" | grep -o -e '^--[a-z]*' | sort)" "$options"
done
echo '  ok     the completions agree with the programs'
