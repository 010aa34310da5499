# shellcheck shell=bash
# bash completion for troika(6)

_troika_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current")
}

_troika_files() {
    compopt -o filenames 2>/dev/null
    _troika_offer "$1"
}

_troika_options() {
    case $1 in
    cards) echo --new --continue --restore --seed --level --daily --plain --json ;;
    hexed) echo --new --continue --restore --seed --level --daily --plain --json --hero --tier ;;
    units) echo --new --continue --restore --seed --level --daily --plain --json --scen --count ;;
    sim) echo --vary --jobs --games --seed --level --hero --tier --json ;;
    map) echo --seed --level --floor --region --size --count --stages --json ;;
    edit) echo --plain --json ;;
    check) echo --strict --json ;;
    path) echo --method --heuristic --octile --stats ;;
    crowd) echo --count --goals --stats ;;
    replay) echo --verify --plain --json ;;
    share) echo --seed --score --json ;;
    follow | scores) echo --json ;;
    esac
    case $1 in
    cards | hexed | units | sim) echo --bot --bot-command --bot-timeout ;;
    esac
    echo --data-dir --lang --theme --ascii --no-mouse --animation --lighting --help --version
}

_troika() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' game='' word
    COMPREPLY=()
    # bash splits --theme=dark into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        cards | hexed | units) game=${game:-$word} command=${command:-$word} ;;
        levels | edit | check | share | sim | map | path | crowd | replay | follow | scores) command=${command:-$word} ;;
        esac
    done

    case $previous:$command:$game:$current in
    --lang:*) _troika_offer -W 'auto en ru' ;;
    --theme:*) _troika_offer -W 'dark light contrast colourblind' ;;
    --lighting:*) _troika_offer -W 'on off' ;;
    --animation:*) _troika_offer -W 'full short off' ;;
    --bot:*:cards:*) _troika_offer -W 'random greedy planner miser' ;;
    --bot:*:hexed:*) _troika_offer -W 'runner brawler planner walker novice' ;;
    --method:*) _troika_offer -W 'bfs dijkstra greedy astar weighted bidirectional jps' ;;
    --heuristic:*) _troika_offer -W 'auto manhattan octile euclidean chebyshev zero' ;;
    --goals:*) _troika_offer -W 'own any' ;;
    --data-dir:*) _troika_files -d ;;
    --bot-command:*) _troika_offer -c ;;
    --scen:*) _troika_files -f ;;
    --level:* | cards:edit:* | hexed:edit:* | units:edit:*)
        _troika_offer -W "$("$1" levels "${game:-hexed}" 2>/dev/null | awk '/^  / { print $1 }')"
        _troika_files -f
        ;;
    --seed:* | --score:* | --count:* | --games:* | --floor:* | --size:* | --bot:* | --bot-timeout:* | --vary:* | --jobs:* | --hero:* | --tier:* | --region:*) ;;
    *:*:*:-*) _troika_offer -W "$(_troika_options "$command")" ;;
    *:::*)
        _troika_offer -W 'cards hexed units levels edit check share sim map path crowd replay follow scores'
        [[ $current == *[./]* || ${#COMPREPLY[@]} == 0 ]] && _troika_files -f
        ;;
    *:share::* | *:edit::*)
        _troika_offer -W 'cards hexed units'
        _troika_files -f
        ;;
    *:levels::* | *:sim::* | *:follow::* | *:scores::*) _troika_offer -W 'cards hexed units' ;;
    *:check:* | *:path:* | *:crowd:* | *:replay:*) _troika_files -f ;;
    esac
    return 0
}

complete -F _troika troika
