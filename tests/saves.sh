#!/usr/bin/env bash
# Saved worlds on the command line: run, check and replay.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

TESTS=$(cd "$(dirname "$0")" && pwd)
export TERRARIUM_ASSETS=$TESTS/../assets
unset DISPLAY WAYLAND_DISPLAY

# All that --json prints, but for the effort.
outcome() {
    "$TERRARIUM" run "$@" --json 2>/dev/null | jq -ec 'del(.seconds, .organism_ticks)'
}

make_pocket() {
    cd "$scratch" || exit
    cat >hopper.lua <<'LUA'
return {
  name = "Hopper", diet = "herbivore", avoid = "search", traits = { speed = 20, sight = 50 },
  think = function(me)
    me.memory.turns = (me.memory.turns or 0) + 1
    if me.memory.turns % 50 > 25 then me:instinct()
    elseif not me.moving then me:go_to(math.random(30, 730), math.random(30, 480), 3) end
  end,
}
LUA
    cat >pocket.lua <<'LUA'
return {
  name = "Pocket", width = 768, height = 512, rocks = { { x = 400, y = 100, w = 32, h = 320 } },
  populate = {
    { species = "clover", count = 20, age = "mixed" },
    { species = "hopper.lua", count = 8, age = "mixed" },
    { species = "spider", count = 2 },
  },
}
LUA
}

test_a_run_saves_when_its_terminal_closes() {
    make_pocket
    env --default-signal=HUP "$TERRARIUM" run pocket.lua --ticks 99999999 --census a.csv --save a.terrarium >/dev/null 2>&1 &
    eventually 30 test -s a.csv
    kill -HUP $!
    wait $! || status=$?
    expect_equal "$status" 129
    expect jq -e '.tick > 0' <<<"$(outcome a.terrarium --ticks 0)"
}

test_n_ticks_a_save_and_m_ticks_equal_the_unbroken_run_without_the_files() {
    make_pocket
    local unbroken
    unbroken=$(outcome pocket.lua --ticks 260)
    outcome pocket.lua --ticks 113 --save a.terrarium >/dev/null
    rm ./*.lua
    outcome a.terrarium --ticks 47 --threads 2 --save a.terrarium >/dev/null
    mv a.terrarium 'no extension'
    expect_equal "$(outcome 'no extension' --ticks 100 --threads 1)" "$unbroken"
    run "$TERRARIUM" replay 'no extension'
    expect_status 0
    expect_contains "$out" 'ticks 0 to 160 repeat exactly'
}

# That file has painted terrain, drops, moves and reloads in it.
test_the_same_holds_for_an_edited_world() {
    local edited=$TESTS/saves/format-1.terrarium unbroken
    unbroken=$(outcome "$edited" --ticks 90)
    outcome "$edited" --ticks 31 --save "$scratch/a.terrarium" >/dev/null
    expect_equal "$(outcome "$scratch/a.terrarium" --ticks 59)" "$unbroken"
    expect "$TERRARIUM" replay "$scratch/a.terrarium"
}

test_a_meadow_a_race_and_a_challenge_carry_on_from_a_save() {
    local world unbroken
    for world in meadow course rescue; do
        unbroken=$(outcome "$world" --ticks 30)
        outcome "$world" --ticks 20 --save "$scratch/a.terrarium" >/dev/null
        expect_equal "$(outcome "$scratch/a.terrarium" --ticks 10)" "$unbroken"
    done
}

test_set_and_add_change_a_save_and_its_history_goes_on_through_them() {
    make_pocket
    "$TERRARIUM" run pocket.lua --set light=0 --ticks 10 --save a.terrarium >/dev/null
    "$TERRARIUM" run a.terrarium --ticks 0 --set roots=50 --save same.terrarium >/dev/null
    expect cmp a.terrarium same.terrarium # the rule had that value, and `light` stays as it was saved
    run "$TERRARIUM" run a.terrarium --ticks 5 --set teleporters=2 --add hopper.lua --add ant --save b.terrarium
    expect_status 0
    expect_equal "$err" ''
    "$TERRARIUM" run b.terrarium --ticks 45 --set preset=classic --save b.terrarium >/dev/null
    run "$TERRARIUM" check b.terrarium
    expect_contains "$out" 'saved world "Pocket" at tick 60'
    expect_contains "$out" 'history: ticks 0 to 60'
    expect_contains "$out" ' Ant '
    expect_lacks "$out" 'Hopper 2'
    expect "$TERRARIUM" replay b.terrarium
}

test_bad_usage_and_bad_files_are_refused() {
    cd "$scratch"
    : >empty.terrarium
    run "$TERRARIUM" run empty.terrarium --ticks 1 --seed 2
    expect_status 2
    run "$TERRARIUM" replay
    expect_status 2
    local subcommand
    for subcommand in 'run --ticks 1' check replay; do
        # shellcheck disable=SC2086 # a list of words
        run "$TERRARIUM" $subcommand empty.terrarium
        expect_status 1
        expect_equal "$err" 'empty.terrarium: cannot open: it is empty'
    done
}

# expect_harmless MESSAGE ARGUMENT...
expect_harmless() {
    local before
    before=$(cksum ./*)
    run "$TERRARIUM" run --ticks 1 "${@:2}"
    expect_status 1
    expect_contains "$err" "$1"
    expect_equal "$(cksum ./*)" "$before"
}

test_a_run_that_cannot_save_says_so_and_harms_nothing() {
    make_pocket
    "$TERRARIUM" run pocket.lua --ticks 1 --save a.terrarium >/dev/null
    expect_harmless 'is an input' pocket.lua --save hopper.lua
    expect_harmless 'is an input' a.terrarium --census a.terrarium
    expect_harmless 'cannot share' pocket.lua --census b --save b
    expect_harmless 'No such file or directory' pocket.lua --save missing/a.terrarium
    expect_harmless 'it is a folder' pocket.lua --save .
    ulimit -f 16
    expect_harmless 'the previous save is unharmed' a.terrarium --save a.terrarium
}

test_saving_follows_a_link_and_keeps_the_mode() {
    make_pocket
    install -m 640 /dev/null real.terrarium
    ln -s real.terrarium link.terrarium
    "$TERRARIUM" run pocket.lua --ticks 1 --save link.terrarium >/dev/null
    expect test -L link.terrarium -a -s real.terrarium
    expect_equal "$(find real.terrarium -perm 640)" real.terrarium
}

test_saving_follows_links_to_a_file_that_is_not_there_yet() {
    make_pocket
    mkdir far
    ln -s far/next link.terrarium
    ln -s real.terrarium far/next
    "$TERRARIUM" run pocket.lua --ticks 1 --save link.terrarium >/dev/null
    expect test -L link.terrarium -a -L far/next -a -s far/real.terrarium
    ln -s loop loop
    run "$TERRARIUM" run pocket.lua --ticks 1 --save loop
    expect_status 1
}

test_a_save_may_lie_deep_among_long_names() {
    make_pocket
    local name deep
    name=$(printf '池 %.0s' {1..50})
    deep=$name/$name/$name/$name
    mkdir -p "$deep"
    expect "$TERRARIUM" run pocket.lua --ticks 1 --save "$deep/世界.terrarium"
    expect "$TERRARIUM" replay "$deep/世界.terrarium"
    expect_equal "$(outcome "$deep/世界.terrarium" --ticks 4)" "$(outcome pocket.lua --ticks 5)"
}

# SQLite's limit is 512 bytes, with the file's name and that of its log.
test_a_long_tmpdir_or_folder_changes_nothing() {
    cd -P "$scratch" || exit
    local usual length deep
    usual=$(outcome endless --ticks 3 --walk 512,0)
    for length in 470 486 487 496 600; do
        deep=$PWD/$(printf "%0$((200 - ${#PWD}))d/%0200d/" 0 0)
        deep+=$(printf "%0$((length - ${#deep}))d" 0)
        mkdir -p "$deep"
        TMPDIR=$deep expect "$TERRARIUM" run endless --ticks 3 --walk 512,0 --save "$deep/a"
        expect_equal "$(ls -A "$deep")" a
        expect_equal "$(outcome "$deep/a" --ticks 0)" "$usual"
    done
}

run_tests "$@"
