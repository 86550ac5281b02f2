#!/usr/bin/env bash
# The Makefile and its scripts, on a tiny project and a pretend machine. There a package is a file
# in $scratch/installed, and the PATH holds only basic tools and the fakes defined here.
# shellcheck source=tests/support/check.sh
source tests/support/check.sh

# ---- The pretend machine

# Defines a program from the script on standard input.
fake() {
    { echo "#!$BASH" && cat; } >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

fake_package_tools() {
    fake apt-get <<'END'
echo "apt-get $*" >>"$HOME/calls"
[[ $(id -u) == 0 && $DEBIAN_FRONTEND == noninteractive ]] || exit 100
if [[ " $* " == *' update '* ]]; then
    [[ ! -e $HOME/broken-source ]] && rm -f "$HOME/stale-lists"
    exit
fi
[[ " $* " == *' -y '* && ! -e $HOME/stale-lists && ! -e $HOME/disk-full ]] || exit 100
for word; do
    [[ $word == -* ]] || : >"$HOME/installed/$word"
done
END
    fake sudo <<'END'
if [[ $1 == -n ]]; then
    shift
    [[ ! -e $HOME/password ]] || exit 1
elif [[ -e $HOME/password ]]; then
    echo 'sudo prompted' >>"$HOME/calls"
fi
USER_ID=0 exec "$@"
END
    fake id <<'END'
echo "$USER_ID"
END
}

fake_build_tools() {
    fake pkg-config <<'END'
[[ -e $HOME/installed/pkg-config ]] || exit 127
for module in "${@:2}"; do
    case $module in
    lua5.4 | stb | sqlite3 | sdl2 | cmocka | fontconfig) package=lib$module-dev ;;
    SDL2_ttf) package=libsdl2-ttf-dev ;;
    SDL2_mixer) package=libsdl2-mixer-dev ;;
    libwebpmux) package=libwebp-dev ;;
    *) package=$module-dev ;;
    esac
    if [[ -e ${PKG_CONFIG_PATH##*:}/$module.pc ]]; then
        [[ $1 == --exists ]] || echo "$1-from-$PKG_CONFIG_PATH"
        continue
    fi
    [[ -e $HOME/installed/$package ]] || exit 1
    [[ $1 != --cflags ]] || echo "-I/fake/$module"
    [[ $1 != --libs ]] || echo "-l$module"
done
END
    fake fc-list <<'END'
[[ $1 == *lang=ja* ]] && font=fonts-vlgothic || font=fonts-inter
[[ ! -e $HOME/installed/$font ]] || echo "$font.ttf"
END
    fake cc <<'END'
[[ -e $HOME/installed/gcc && -e $HOME/installed/libc6-dev ]] || exit 127
if [[ " $* " == *' -E '* ]]; then
    [[ $(cat) != *stb* || -e $HOME/installed/stb-headers ]]
    exit
fi
echo "cc $*" >>"$HOME/calls"
while [[ $1 != -o ]]; do shift; done
printf '#!/bin/sh\necho "ok - ran with $*"\n' >"$2"
chmod +x "$2"
END
    fake ar <<'END'
echo "ar $*" >>"$HOME/calls"
: >"$2"
END
}

# A Debian machine with everything but the named packages, whose user is root.
machine_without() {
    local tool package
    mkdir "$scratch/bin" "$scratch/installed"
    for tool in awk bash cat chmod env find grep make mkdir mktemp rm sed true xargs; do
        ln -s "$(type -P "$tool")" "$scratch/bin/$tool"
    done
    for tool in jq parallel Xvfb xdotool setxkbmap xprop import sox webpinfo mosquitto{,_pub} openssl objcopy g++ c++; do
        fake "$tool" </dev/null
    done
    fake_package_tools
    fake_build_tools
    for package in gcc libc6-dev pkg-config fonts-{inter,vlgothic} \
        lib{lua5.4,stb,sqlite3,zstd,utf8proc,sdl2,sdl2-ttf,sdl2-mixer,webp,fontconfig,cjson,mosquitto,cmocka}-dev; do
        [[ " $* " == *" $package "* ]] || : >"$scratch/installed/$package"
    done
    : >"$scratch/calls"
    user_id=0

    project="$scratch/my テラリウム"
    mkdir -p "$project"/{src/{base,sim,view,app},include/terrarium,tests}
    cp -R Makefile .make "$project"
    cd "$project" || return
    touch src/{base/dice,view/camera,app/main}.c tests/test_dice.c
    echo 'int roll(void);' >include/terrarium/dice.h
}

on_machine() {
    env -i HOME="$scratch" PATH="$scratch/bin" USER_ID="$user_id" "$@"
}

try_make() {
    : >"$scratch/calls"
    run on_machine make "$@" </dev/null
    calls=$(<"$scratch/calls")
}

expect_played() {
    expect_status 0
    expect_contains "$out" 'ran with'
}

expect_stopped_before_building() {
    expect_status 2
    expect_lacks "$calls" ' -c '
}

# ---- Getting what is missing

test_with_nothing_missing_it_plays_without_a_word() {
    machine_without
    try_make run ARGS='meadow --seed 3'
    expect_contains "$out" 'ran with meadow --seed 3'
    expect_equal "$err" ''
    expect_lacks "$calls" apt-get
}

test_it_finds_the_lua_that_homebrew_keeps_aside() {
    local folder=$scratch/opt/lua@5.4/lib/pkgconfig
    machine_without liblua5.4-dev
    rm "$scratch/bin/apt-get"
    fake brew </dev/null
    try_make run
    expect_stopped_before_building
    expect_contains "$err" 'brew install lua@5.4'

    mkdir -p "$folder"
    touch "$folder/lua5.4.pc"
    run on_machine PKG_CONFIG_PATH=/mine make run </dev/null
    expect_played
    expect_contains "$(<"$scratch/calls")" "--cflags-from-/mine:$folder"
    expect_contains "$(<"$scratch/calls")" "--libs-from-/mine:$folder"
}

test_root_installs_only_what_is_missing_and_builds_with_it() {
    machine_without libsdl2-dev liblua5.4-dev libcmocka-dev
    rm "$scratch/bin/sudo" "$scratch/bin/Xvfb"
    try_make run
    expect_played
    expect_contains "$err" 'Will install with apt-get: liblua5.4-dev libsdl2-dev'
    expect_contains "$calls" '-isystem /fake/sdl2'
    expect_contains "$calls" -llua5.4
    expect_lacks "$calls" cmocka
    expect_lacks "$calls" xvfb
}

test_make_test_installs_the_test_tools() {
    machine_without libcmocka-dev
    try_make test
    expect_status 0
    expect_contains "$calls" libcmocka-dev
    rm "$scratch/bin/Xvfb"
    try_make test
    expect_contains "$err" 'Will install with apt-get: xvfb'
}

test_a_missing_compiler_and_pkg_config_are_installed() {
    machine_without gcc libc6-dev pkg-config
    try_make run
    expect_played
    expect_contains "$err" 'Missing: a C compiler, pkg-config'
    expect_contains "$calls" -lsdl2
}

test_missing_fonts_are_installed() {
    machine_without fonts-inter fonts-vlgothic
    try_make run
    expect_played
    expect_contains "$calls" 'fonts-inter fonts-vlgothic'
}

test_a_user_installs_through_sudo() {
    machine_without libcjson-dev
    user_id=1000
    try_make run
    expect_played
}

test_sudo_does_not_prompt_without_a_terminal() {
    machine_without libcjson-dev
    user_id=1000
    touch "$scratch/password"
    try_make run
    expect_stopped_before_building
    expect_equal "$calls" ''
    expect_contains "$err" 'no terminal'
    expect_contains "$err" 'sudo apt-get install libcjson-dev'
}

test_sudo_prompts_on_a_terminal() {
    script -qec true /dev/null </dev/null || skip "needs util-linux's script and a pseudo-terminal"
    machine_without libcjson-dev
    user_id=1000
    touch "$scratch/password"
    run on_machine SHELL="$BASH" "$(command -v script)" -qec 'make run' /dev/null </dev/null
    expect_played
    expect_contains "$(<"$scratch/calls")" 'sudo prompted'
}

test_without_sudo_it_names_the_packages() {
    machine_without libcjson-dev
    user_id=1000
    rm "$scratch/bin/sudo"
    try_make test
    expect_stopped_before_building
    expect_contains "$err" 'as root'
    expect_contains "$err" '&& apt-get install libcjson-dev'
}

test_without_root_only_a_latin_font_is_essential() {
    machine_without fonts-vlgothic
    user_id=1000
    rm "$scratch/bin/sudo"
    try_make run
    expect_played
    expect_contains "$err" fonts-vlgothic
    rm "$scratch/installed/fonts-inter"
    try_make run
    expect_status 2
}

test_plain_make_installs_nothing() {
    machine_without libsdl2-ttf-dev
    try_make
    expect_stopped_before_building
    expect_equal "$calls" ''
    expect_contains "$err" 'Missing: SDL2_ttf.'
    expect_contains "$err" 'apt-get install libsdl2-ttf-dev'
}

test_plain_make_builds_without_fonts() {
    machine_without fonts-inter fonts-vlgothic
    try_make
    expect_status 0
    expect test -x build/terrarium
    expect_contains "$err" 'a Latin font, a Japanese font'
    expect_lacks "$calls" apt-get
}

test_other_systems_are_told_the_package_names() {
    local manager
    machine_without libsdl2-ttf-dev libcjson-dev
    rm "$scratch/bin/apt-get"
    for manager in dnf pacman brew; do
        fake "$manager" <<<"echo $manager >>\"\$HOME/calls\""
        try_make run
        expect_stopped_before_building
        expect_equal "$calls" ''
        expect_contains "$err" 'dnf install SDL2_ttf-devel cjson-devel'
        expect_contains "$err" 'pacman -S --needed sdl2_ttf cjson'
        expect_contains "$err" 'brew install sdl2_ttf cjson'
        rm "$scratch/bin/$manager"
    done
}

test_a_failed_installation_stops_the_build() {
    machine_without libstb-dev
    touch "$scratch/disk-full"
    try_make run
    expect_stopped_before_building
    expect_contains "$err" 'Still missing: stb.'
}

test_stale_package_lists_are_refreshed() {
    machine_without libstb-dev
    touch "$scratch/stale-lists"
    try_make run
    expect_played
}

test_one_broken_package_source_does_not_stop_the_installation() {
    machine_without libstb-dev
    touch "$scratch/broken-source"
    try_make run
    expect_played
}

# ---- Building

test_stb_is_compiled_only_where_it_is_no_library() {
    machine_without
    try_make
    expect_lacks "$calls" STB_IMAGE_IMPLEMENTATION
    mv "$scratch/installed/libstb-dev" "$scratch/installed/stb-headers"
    try_make
    expect_status 0
    expect_contains "$calls" STB_IMAGE_IMPLEMENTATION
}

test_the_library_and_its_tests_build_without_sdl() {
    machine_without libsdl2-dev
    try_make build/tests/test_dice
    expect_status 0
    expect_lacks "$calls" sdl2
    expect_lacks "$calls" camera
}

test_new_flags_rebuild_and_keep_the_required_ones() {
    machine_without
    try_make
    try_make
    expect_equal "$calls" ''
    try_make CFLAGS="-O0 -DNAME='a b'"
    expect_contains "$(grep dice.c <<<"$calls")" '-O0 -DNAME=a b -std=c11'
    expect_contains "$calls" -ffp-contract=off
}

test_a_deleted_source_leaves_the_library() {
    machine_without
    touch src/sim/old.c
    try_make
    rm src/sim/old.c
    try_make
    expect_contains "$calls" 'ar rcs build/libengine.a'
    expect_lacks "$calls" old.o
}

test_clean_leaves_other_files_in_a_chosen_folder() {
    machine_without
    try_make BUILD=.
    try_make BUILD=. clean
    expect test ! -e terrarium
    expect test -e tests/test_dice.c
}

# ---- Testing and checking

test_the_total_counts_failures_crashes_and_silence() {
    machine_without
    echo 'echo "ok 1 - a"; echo "not ok 2 - b"; echo "not ok 3 # SKIP c"' >tests/mixed.sh
    echo 'echo "ok 1 - last words"; kill -KILL $$' >tests/crash.sh
    : >tests/silent.sh
    try_make test
    expect_status 2
    expect_contains "$out" 'last words'
    expect_equal "${out##*$'\n'}" '3 passed, 3 failed, 1 skipped'
}

test_each_assertion_can_fail() {
    cat >"$scratch/failing.sh" <<'END'
source tests/support/check.sh
test_status() { run false; expect_status 0; }
test_equal() { expect_equal a b; }
test_contains() { expect_contains abc x; }
test_lacks() { expect_lacks abc b; }
test_expect() { expect false; }
test_eventually() { eventually 0 false; }
test_plain_command() { false; true; }
run_tests
END
    run bash "$scratch/failing.sh"
    [[ $status == 1 && $(grep -c '^not ok' <<<"$out") == 7 ]]
}

test_the_layer_check_refuses_upward_includes_sdl_and_system_calls() {
    local offence
    machine_without
    printf '#include %s\n' '"base/dice.h"' '"terrarium/world.h"' '<string.h>' >src/sim/good.c
    mkdir src/platform src/view/draw
    printf '%s\n' '#include <sys/stat.h>' 'realpath(path, NULL);' >src/platform/good.c
    echo '#include <SDL.h>' >src/view/draw/camera.c
    try_make lint-layers
    expect_status 0
    for offence in 'src/base/bad.h "sim/core/grid.h"' 'src/base/bad.h <sim/core/grid.h>' \
        'src/base/bad.h "../sim/core/grid.h"' 'src/sim/bad.c <SDL2/SDL.h>' 'src/stray.c <stdio.h>' \
        'src/sim/bad.c <sys/stat.h>' 'src/sim/bad.c <stdlib.h> realpath(path)' \
        'src/sim/bad.c <stdio.h> fopen(path, "wbx")' 'src/sim/bad.c <stdio.h> "/dev/stdout"' \
        'include/terrarium/bad.h "base/dice.h"'; do
        echo "#include ${offence#* }" >"${offence%% *}"
        try_make lint-layers
        expect_status 2
        expect_contains "$err" "${offence%% *}:1:"
        rm "${offence%% *}"
    done
}

run_tests "$@"
