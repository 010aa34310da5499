#!/bin/sh
# po.sh missing FILE...   prints the entries that the Russian lacks for these sources and levels
# po.sh check FILE...     fails on those, on unused or conflicting entries and on format mismatches
set -eu

here=$(dirname "$0")
action=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# xgettext would take the commas of a compound literal for those between arguments.
for file; do
    case $file in
    *.ini) awk -f "$here/levels.awk" "$file" ;;
    *) sed 's/(struct game_position){[^}]*}/at/' "$file" ;;
    esac
done >"$scratch/all.c"

xgettext --language=C --from-code=UTF-8 --no-location --no-wrap --force-po -k -kGAME_TEXT -ktr \
    -ktr_as:1c,2 -kTEXT_AS:1c,2 -ktr_plural:1,2 -kgame_fail:3 --flag=game_fail:3:c-format \
    -kFINDINGS_NOTE:3 --flag=FINDINGS_NOTE:3:c-format \
    --flag=buffer_format:2:c-format --flag=tr:1:pass-c-format --flag=tr_as:2:pass-c-format \
    --flag=tr_plural:1:pass-c-format --flag=tr_plural:2:pass-c-format \
    -o - "$scratch/all.c" |
    sed 's/charset=CHARSET/charset=UTF-8/' >"$scratch/used.pot"
msgcat --no-wrap --force-po --use-first -o "$scratch/ru.po" "$here"/po/ru/*.po
msgmerge --quiet --no-wrap --no-fuzzy-matching -o "$scratch/merged.po" "$scratch/ru.po" \
    "$scratch/used.pot"

# Prints the entries of a .po file, less its header.
entries() {
    sed '1,/^$/d'
}

msgattrib --no-wrap --untranslated --no-obsolete "$scratch/merged.po" | entries >"$scratch/missing"
if [ "$action" = missing ]; then
    cat "$scratch/missing"
    exit
fi

msgattrib --no-wrap --only-obsolete "$scratch/merged.po" | entries >"$scratch/unused"
msgattrib --no-wrap --only-fuzzy --no-obsolete "$scratch/merged.po" | entries >"$scratch/fuzzy"
msgcat --no-wrap "$here"/po/ru/*.po | msgattrib --no-wrap --only-fuzzy | entries >"$scratch/conflicting"
status=0
for fault in missing unused fuzzy conflicting; do
    if [ -s "$scratch/$fault" ]; then
        echo "Russian has $fault entries:"
        cat "$scratch/$fault"
        status=1
    fi
done
msgfmt --check-format --check-domain -o /dev/null "$scratch/merged.po" || status=1
exit "$status"
