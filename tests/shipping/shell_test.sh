#!/usr/bin/env bash
# shell_test.sh PINION: bash, fish and zsh complete its commands, and its man page is well formed.
pinion=$1
# shellcheck source=tests/shipping/common.sh
source "$(dirname "$0")/common.sh"
export HOME=$work XDG_CONFIG_HOME=$work/config
mkdir scripts typing typing/caves
touch typing/cave.txt
"$pinion" completion bash >scripts/pinion.bash
"$pinion" completion fish >scripts/pinion.fish
"$pinion" completion zsh >scripts/_pinion
cd typing

# Each prints what Tab offers at the end of a line.
in_bash() {
    # shellcheck source=/dev/null
    source ../scripts/pinion.bash
    read -ra COMP_WORDS <<<"$1"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _pinion
    printf '%s\n' "${COMPREPLY[@]}"
}
in_fish() {
    # shellcheck disable=SC2016
    fish --no-config -c 'source ../scripts/pinion.fish; complete -C $argv[1]' "$1" | cut -f1
}
# zsh completes only at a terminal. Every offer passes through compadd, which here writes it down.
in_zsh() {
    cat >../.zshrc <<'END'
fpath=(~/scripts $fpath)
autoload -U compinit && compinit -u
compadd() {
    if [[ ${@[1,(i)(-|--)]} != *-(O|A|D)\ * ]]; then
        local -a found
        builtin compadd -O found "$@"
        print -l -- $found >>~/offers
    fi
    builtin compadd "$@"
}
offer() { BUFFER=$TYPED CURSOR=$#TYPED; zle complete-word; kill -KILL $$ }
zle -N zle-line-init offer
END
    : >../offers
    # shellcheck disable=SC2016
    TYPED=$1 ZDOTDIR=$work TERM=vt100 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -di; zpty -r shell >/dev/null; true'
    cat ../offers
}

for shell in bash fish zsh; do
    while IFS='|' read -r typed wanted; do
        offered=$("in_$shell" "$typed" | sed 's,/$,,' | LC_ALL=C sort -u | xargs)
        expect "$shell: $typed: $offered" "$shell: $typed: $wanted"
    done <<'END'
pinion expo|export
pinion run --headl|--headless
pinion run cav|caves
pinion run --steps 5 --input cav|cave.txt caves
pinion new g --example topd|topdown
pinion add Patrol|Patroller
pinion completion zs|zsh
END
done

"$pinion" man >../pinion.1
expect "$(groff -man -Tutf8 -ww -z ../pinion.1 2>&1)" ""
page=$(groff -man -Tascii -P-cbou ../pinion.1)
for text in 'pinion export [DIR] --out OUT' '--screenshot FILE' 'pinion export my-game --out my-game.zip'; do
    [[ $page == *"$text"* ]] || fail "the man page lacks '$text'"
done
