#!/usr/bin/env bash
# Species with modules on the command line, and `terrarium extract`.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

# student FOLDER NAME CODE: a species whose `think` runs the code on line 3 of its module.
student() {
    mkdir -p "$1/lib"
    printf '\357\273\277local M = {}\r\nfunction M.act(me)\r\n%s\r\nend\r\nreturn M\r\n' "$3" >"$1/lib/base.lua"
    printf '%s\r\n' 'local base = require("lib.base")' "return { name = '$2', diet = 'herbivore'," \
        'think = function(me) base.act(me) end }' >"$1/mine.lua"
}

# pen POPULATION
pen() {
    echo "return { width = 512, height = 512, populate = { $1 } }" >pen.lua
}

hash_after() {
    "$TERRARIUM" run "$@" --json | grep -o '"hash":[^,]*'
}

test_a_saved_world_plays_on_and_replays_without_the_files() {
    cd "$scratch"
    student ann Ann 'me:move_to(me:random(0, 500), me:random(0, 500))'
    pen '{ species = "ann/mine.lua", count = 5 }'
    local unbroken
    unbroken=$(hash_after pen.lua --ticks 40)
    run "$TERRARIUM" run pen.lua --ticks 1 --census ann/lib/base.lua
    expect_status 1
    "$TERRARIUM" run pen.lua --ticks 20 --save a.terrarium >/dev/null
    rm -r ann pen.lua
    expect_equal "$(hash_after a.terrarium --ticks 20 --threads 2)" "$unbroken"
    expect "$TERRARIUM" replay a.terrarium
}

test_a_fault_shows_its_traceback_everywhere() {
    cd "$scratch"
    student ann Ann 'error("no")'
    pen ''
    local levels=$'\n    from lib/base.lua:3 in M.act\n    from mine.lua:3 in think'
    run "$TERRARIUM" run pen.lua --add ann/mine.lua --ticks 1 --watch Ann --save a.terrarium
    expect_contains "$err" "ann/lib/base.lua:3: no (Ann, 10 times, first at tick 1)$levels"
    expect_contains "$out" 'from mine.lua:3 in think'
    run "$TERRARIUM" run a.terrarium --ticks 0
    expect_contains "$err" "$levels"
    run "$TERRARIUM" check ann/mine.lua
    expect_contains "$err" "$levels"
    run "$TERRARIUM" arena ann --ticks 2 --seeds 1
    expect_contains "$out" 'ann/lib/base.lua:3: no (from lib/base.lua:3 in M.act; from mine.lua:3 in think)'
    expect_lacks "$out" 'Could not play'
}

test_a_traceback_leads_through_coroutines() {
    cd "$scratch"
    pen ''
    local caught='pcall(coroutine.wrap(function() error("a") end))'
    caught+=' coroutine.resume(coroutine.create(function() error("b") end))'
    local levels=$'\n    from lib/base.lua:4 in step\n    from lib/base.lua:5 in M.act'
    for slip in 'error("no")' 'error({})' 'while true do end'; do
        student ann Ann "$caught"$'\n'"local function step() $slip end"$'\ncoroutine.wrap(step)()'
        run "$TERRARIUM" run pen.lua --add ann/mine.lua --ticks 1
        expect_contains "$err" 'ann/lib/base.lua:4: '
        expect_contains "$err" "first at tick 1)$levels"$'\n    from mine.lua:3 in think'
    done
}

test_check_knows_a_module() {
    cd "$scratch"
    student . Ann ''
    run "$TERRARIUM" check lib/base.lua
    expect_status 0
    expect_contains "$out" 'lib/base.lua: a module of mine.lua'
    expect "$TERRARIUM" check lib
    run "$TERRARIUM" run --add lib/base.lua --ticks 0
    expect_contains "$err" 'this looks like a module'
    run "$TERRARIUM" arena mine.lua lib/base.lua --ticks 1 --seeds 1
    expect_lacks "$out" base.lua
    student . Ann 'if'
    run "$TERRARIUM" check lib/base.lua
    expect_status 1
    expect_contains "$err" "lib/base.lua:4: unexpected symbol near 'end' (from mine.lua:1)"
}

test_the_arena_tells_of_an_entry_that_another_takes_for_a_module() {
    cd "$scratch"
    student class/ann Ann ''
    student class/bob Bob ''
    echo 'if false then require("ann.mine") end return { name = "Eve", diet = "plant" }' >class/eve.lua
    run "$TERRARIUM" arena class --ticks 1 --seeds 1
    expect_equal "$(grep warning <<<"$err")" \
        'class/ann/mine.lua: warning: left out, since another file requires it as a module'
}

test_extract_gives_the_files_back_and_overwrites_none() {
    cd "$scratch"
    student ann Ann 'me:stop()'
    student bob Bob 'me:wander()'
    pen '{ species = "ann/mine.lua" }, { species = "bob/mine.lua" }'
    "$TERRARIUM" run pen.lua --ticks 0 --save a.terrarium >/dev/null
    run "$TERRARIUM" extract a.terrarium
    expect_contains "$out" 'mine.lua and 1 module'
    run "$TERRARIUM" extract a.terrarium Ann Bbo --to out
    expect_status 1
    expect_contains "$err" 'no species "Bbo": did you mean "Bob"?'
    expect test ! -e out
    for _ in 1 2; do
        run "$TERRARIUM" extract a.terrarium ann bob --to out
        expect_equal "$out$err" $'Ann: out/mine.lua and 1 module\nBob: out/bob/mine.lua and 1 module'
    done
    expect diff -r -x bob ann out
    expect diff -r bob out/bob
    mkdir linked elsewhere
    ln -s ../elsewhere linked/lib
    expect "$TERRARIUM" extract a.terrarium Ann --to linked
    expect rmdir elsewhere
    expect diff -r ann linked/ann
}

test_extract_writes_an_equivalent_for_a_species_with_no_file() {
    cd "$scratch"
    student . Ann 'print("from the module")'
    echo 'local base = require("Lib.Base") return { width = 512, height = 512, populate = {
        { species = { name = "../In line", diet = "herbivore", think = base.act } } } }' >pen.lua
    "$TERRARIUM" run pen.lua --ticks 0 --save a.terrarium >/dev/null
    "$TERRARIUM" run meadow --ticks 0 --save b.terrarium >/dev/null
    run "$TERRARIUM" extract a.terrarium --to out
    expect_equal "$out$err" '../In line: out/in-line.lua'
    pen ''
    run "$TERRARIUM" run pen.lua --add out/in-line.lua --ticks 1 --watch '../In line'
    expect_contains "$out" 'from the module'
    for _ in 1 2; do
        run "$TERRARIUM" extract b.terrarium --to stock
        expect_status 0
        expect_equal "$err" ''
        expect_contains "$out" 'Beetle: stock/beetle.lua'
    done
    expect test ! -e stock/beetle-2.lua
}

run_tests "$@"
