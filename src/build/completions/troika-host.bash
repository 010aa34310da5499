# shellcheck shell=bash
# bash completion for troika-host(8)

_troika_host() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} options='--dir --lang --help --version'
    local -a offer=(-W '')
    # bash splits --lang=ru into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $command in
    serve) options+=' --user --port --listen' ;;
    status) options+=' --json' ;;
    visit) options+=' --key --address' ;;
    esac

    case $COMP_CWORD:$command:$previous:$current in
    *:--dir:*) offer=(-d) ;;
    *:--user:*) offer=(-u) ;;
    *:--lang:*) offer=(-W 'auto en ru') ;;
    *:--listen:*) offer=(-W '127.0.0.1 0.0.0.0') ;;
    *:--port:* | *:--key:* | *:--address:*) ;;
    *:*:*:-*) offer=(-W "$options") ;;
    1:*) offer=(-W 'serve status ban unban remove-level backup xlog visit') ;;
    *:backup:*) offer=(-f) ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
}

complete -o filenames -F _troika_host troika-host
