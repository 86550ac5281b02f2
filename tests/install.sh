#!/usr/bin/env bash
# What `make install` leaves, used from outside the checkout. It installs the build that holds
# $TERRARIUM as it stands, and compiles with the CC, CFLAGS and LDFLAGS that made it.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

ROOT=$(cd "$(dirname "$0")/.." && pwd -P)
BUILT=$(cd "$(dirname "$TERRARIUM")" && pwd -P)
unset TERRARIUM_ASSETS DESTDIR PREFIX BINDIR LIBDIR

make_as_built() {
    local build=${BUILT#"$ROOT"/}
    make -s -C "$ROOT" BUILD="$build" -o "$build/terrarium" -o "$build/libterrarium.a" "$@"
}

# One installation for the tests that only read it. It is staged, then moved into place.
home=$(cd "$(mktemp -d)" && pwd -P) || exit
trap 'rm -rf "$home"' EXIT
prefix="$home/Ann's テラリウム #1"
(umask 077 && make_as_built install DESTDIR="$home/仮 stage" PREFIX="$prefix" >/dev/null) || exit
mv "$home/仮 stage$prefix" "$prefix"
TERRARIUM=$prefix/bin/terrarium
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}

# compile COMPILER ARGUMENT...: pkg-config quotes its words for a shell.
compile() {
    eval "$1 ${CFLAGS-} ${LDFLAGS-} \"\${@:2}\" $(pkg-config --cflags --libs terrarium)"
}

include_every_header() {
    (cd "$prefix/include" && printf '#include <%s>\n' terrarium/*.h)
}

exported_names() {
    nm -gP "$1" | awk '$2 ~ /^[BCDRST]$/ && $1 ~ /^[A-Za-z][A-Za-z0-9_]*$/ { print $1 }' | sort -u
}

flags_in() {
    grep -oE -- '--[a-z]+(-[a-z]+)*' | sort -u
}

subcommands() {
    "$TERRARIUM" --help | awk '$1 == "terrarium" { print $2 }'
}

# completions WORD...: what bash offers for the last, given the words as it parts them.
completions() {
    # shellcheck source=assets/packaging/completion.bash
    source "$prefix/share/bash-completion/completions/terrarium"
    local COMP_WORDS=("$TERRARIUM" "$@") COMP_CWORD=$# last=${!#}
    _terrarium "$TERRARIUM" "${last#=}" || true
    echo "${COMPREPLY[*]}"
}

# ---- The files

test_all_is_within_the_prefix_and_readable_by_everyone() {
    expect_equal "$(find "$home/仮 stage" ! -type d)" ''
    expect_equal "$(find "$prefix" ! -perm -444 -o -type d ! -perm -111)" ''
    expect_equal "$(grep -rlF '仮 stage' "$prefix")" ''
}

test_uninstall_takes_all_but_the_players_own_files() {
    mkdir -p "$scratch/仮 stage$home"
    cp -RP "$prefix" "$scratch/仮 stage$home"
    cd "$scratch/仮 stage$prefix" || exit
    touch share/terrarium/preferences.txt share/terrarium/assets/species/mine.lua
    make_as_built uninstall DESTDIR="$scratch/仮 stage" PREFIX="$prefix/"
    expect_equal "$(find . ! -type d -o -name terrarium | sort | xargs)" \
        "./share/terrarium ./share/terrarium/assets/species/mine.lua ./share/terrarium/preferences.txt"
}

test_places_where_the_game_would_not_work_are_refused() {
    run make_as_built install DESTDIR="$scratch/stage/" PREFIX=here
    expect_contains "$err" 'PREFIX must be an absolute path'
    run make_as_built install DESTDIR="$scratch/stage" BINDIR=/usr/localbin
    expect_contains "$err" 'BINDIR must lie within PREFIX'
    expect test ! -e "$scratch/stage"
}

# The sources are not installed.
test_the_manuals_links_hold_but_for_those_to_sources() {
    local page target
    cd "$prefix/share/doc/terrarium" || exit
    grep -oE '\]\([^):#]+' README.md docs/*.md | grep -vE '[(/](src|include|tests)/' >"$scratch/links"
    while IFS=: read -r page target; do
        [[ $page == */* ]] && page=docs || page=.
        expect test -e "$page/${target#](}"
    done <"$scratch/links"
}

# ---- The game

test_it_plays_in_a_window_that_matches_its_desktop_entry() {
    local entry=$prefix/share/applications/terrarium.desktop
    cd "$scratch" || exit
    expect grep -qxF "Exec=\"$TERRARIUM\"" "$entry"
    expect test -s "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
    start_game match --paused
    expect_equal "$(xdotool search --class "^$(sed -n 's/^StartupWMClass=//p' "$entry")\$")" "$window"
    quit_game
}

test_a_moved_installation_uses_its_own_files() {
    cd -P "$scratch" || exit
    cp -RP "$prefix" moved
    ln -s moved/bin/terrarium link
    run ./link new Hopper
    expect_status 0
    expect_contains "$out" "The manual is in $PWD/moved/share/doc/terrarium/docs"
    expect_contains "$out" "annotations are under $PWD/moved/share/terrarium/assets"
    expect test -s moved/share/terrarium/assets/annotations/terrarium.lua
}

test_the_examples_are_found_as_the_manual_names_them() {
    cd "$scratch" || exit
    run "$TERRARIUM" run assets/scenarios/match.lua --add assets/examples/wolf.lua --ticks 0
    expect_status 0
    expect_contains "$out" Wolf
    mkdir -p assets/examples
    echo 'return { name = "Mine", diet = "plant" }' >assets/examples/wolf.lua
    run "$TERRARIUM" run match --add assets/examples/wolf.lua --ticks 0
    expect_contains "$out" Mine
}

test_the_man_page_and_completion_have_the_flags_of_help() {
    local name flags page
    page=$(sed 's/\\-/-/g' "$prefix/share/man/man6/terrarium.6")
    expect_equal "$(grep -E '@[A-Z]+@' <<<"$page" || true)" '' # no blank is left unfilled
    for name in '' $(subcommands); do
        flags=$("$TERRARIUM" ${name:+"$name"} --help | grep '^  --' | cut -d ' ' -f 3 | sort)
        expect_equal "$(completions ${name:+"$name"} -- | flags_in)" "$flags"
        expect_equal "$(awk -v title=".SS terrarium${name:+ $name}" '
            /^\.S[HS] / { is_wanted = $0 == title || $2 == "OPTIONS" }
            is_wanted && previous == ".TP"
            { previous = $0 }' <<<"$page" | flags_in)" "$flags"
    done
}

test_bash_completes_names_values_and_files() {
    cd "$scratch" || exit
    touch 'my meadow.lua'
    expect_equal "$(completions ro)" route
    expect_equal "$(completions help ch)" check
    expect_equal "$(completions run mea)" meadow
    expect_equal "$(completions arena sp)" spider
    expect_contains "$(completions run m)" 'my meadow.lua'
    expect_equal "$(completions route --avoid c)" corners
    expect_equal "$(completions new --diet = p)" plant
    expect_equal "$(completions --set telep)" teleporters=
    expect_equal "$(completions --set preset =)" 'living classic'
    expect_equal "$(completions run --ticks '')" ''
}

# ---- The library

test_the_example_builds_with_pkg_config_alone() {
    cd "$scratch" || exit
    compile "${CC:-cc}" "$(pkg-config --variable=assetsdir terrarium)/examples/plug_in.c" -o plug_in
    run ./plug_in nowhere
    expect_status 1
    expect_contains "$err" nowhere/
}

# It would not compile if a name in the headers were among the hidden.
test_a_program_may_use_every_private_name() {
    cd "$scratch" || exit
    comm -23 <(exported_names "$BUILT/libengine.a") <(exported_names "$prefix/lib/libterrarium.a") >hidden
    expect grep -qx error_set hidden
    { include_every_header && sed 's/.*/char & = 1;/' hidden && cat; } >program.c <<'END'
int puts(const char *);

int main(int count, char **words) {
    World *world = world_open(&(WorldOptions){.assets = words[count - 1], .scenario = "match"}, &(Error){0});
    world_step(world);
    puts(world_tick(world) == 1 ? "terrarium " TERRARIUM_VERSION : "stuck");
    world_destroy(world);
    return 0;
}
END
    compile "${CC:-cc}" program.c -o program
    run ./program "$(pkg-config --variable=assetsdir terrarium)"
    expect_status 0
    expect_equal "$out" "$("$TERRARIUM" --version)"
    expect_equal "$out" "terrarium $(pkg-config --modversion terrarium)"
}

# Nor would this if a name that is exported were not in them.
test_cxx_links_every_exported_name() {
    cd "$scratch" || exit
    {
        echo 'extern "C" {' && include_every_header && echo '}'
        exported_names "$prefix/lib/libterrarium.a" | sed 's/.*/auto *address_of_& = \&&;/'
        echo 'int main() { return species_default("Moss", DIET_PLANT).diet != DIET_PLANT; }'
    } >program.cc
    compile "${CXX:-c++}" program.cc -o program
    expect ./program
}

test_each_header_compiles_alone_in_c_and_cxx() {
    local header strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only "-I$prefix/include")
    cd "$scratch" || exit
    for header in "$prefix"/include/terrarium/*.h; do
        printf '#include <terrarium/%s>\nint number;\n' "${header##*/}" >"${header##*/}.c"
    done
    ${CC:-cc} -std=c11 "${strict[@]}" ./*.c
    ${CXX:-c++} -std=c++11 "${strict[@]}" -x c++ ./*.c
}

run_tests "$@"
