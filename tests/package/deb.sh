#!/usr/bin/env bash
# The packages of `make deb`, unpacked and judged by the tools that will read them. For `make test-deb`.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"

PACKAGES=("$(dirname "$TERRARIUM")"/{terrarium,libterrarium-dev}_"$VERSION"_*.deb)
TYPIST=$(cd "$(dirname "$0")" && pwd)/type.zsh
unset TERRARIUM_ASSETS

unpack() {
    usr=$scratch/root/usr
    dpkg-deb --extract "${PACKAGES[0]}" "$scratch/root"
    export PATH=$usr/games:$PATH HOME=$scratch LC_ALL=C.UTF-8
    mkdir -p "$scratch/work/nest"
    cd "$scratch/work" || exit
    touch 'my バッタ.lua' nest/egg.lua
}

# expect_completions COMMAND...: it takes what is typed before Tab, and prints the words that result.
expect_completions() {
    local typed words
    while IFS='|' read -r -u 3 typed words; do
        expect_equal "$("$@" "terrarium $typed")" "$words"
    done 3<<'END'
ro|<route>
run --tic|<run><--ticks>
run mea|<run><meadow>
new --diet=p|<new><--diet=plant>
--set telep|<--set><teleporters=>
--set preset=c|<--set><preset=classic>
check my|<check><my バッタ.lua>
check my\ バ|<check><my バッタ.lua>
--add=nest/e|<--add=nest/egg.lua>
--save ~/work/nest/e|<--save><~/work/nest/egg.lua>
run --ticks my|<run><--ticks><my>
END
}

in_fish() {
    # shellcheck disable=SC2016 # fish expands them
    fish --no-config -c 'source $argv[1]
        set words (string split " " (string replace "\\ " "_" $argv[2]))
        set found (complete --do-complete $argv[2] | string split -f 1 \t)
        set -q found[1]; and set words[-1] "$found"
        printf "<%s>" $words[2..]' -- "$usr/share/fish/vendor_completions.d/terrarium.fish" "$1"
}

test_lintian_has_no_warning() {
    expect lintian --allow-root --pedantic --fail-on error,warning,pedantic "${PACKAGES[@]}"
}

test_the_desktop_entry_is_valid() {
    unpack
    run desktop-file-validate "$usr/share/applications/terrarium.desktop"
    expect_equal "$status$out$err" 0
}

test_the_man_page_is_valid() {
    unpack
    expect mandoc -T lint -W warning "$usr/share/man/man6/terrarium.6.gz"
}

test_bash_completes() {
    unpack
    expect_completions zsh -f "$TYPIST" 'bash --norc' "source $usr/share/bash-completion/completions/terrarium"
}

test_zsh_completes() {
    unpack
    expect_completions zsh -f "$TYPIST" 'zsh -f' \
        "fpath+=($usr/share/zsh/vendor-completions); autoload compinit; compinit -u"
}

test_fish_completes() {
    unpack
    expect_completions in_fish
}

run_tests "$@"
