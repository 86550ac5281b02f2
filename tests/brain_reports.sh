#!/usr/bin/env bash
# run --watch by id and by ticks, and check's account of energy.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

ROOT=$(cd "$(dirname "$0")/.." && pwd)
export TERRARIUM_ASSETS=$ROOT/assets

# watch_yard WHOM [NAME]: five ticks of two animals of that name, and a plant.
watch_yard() {
    cd "$scratch" || exit
    echo "local bug = { name = '${2-Bug}', diet = 'herbivore', think = function(me) print('hm') end }
        return { populate = { { species = bug, x = 40, y = 40 }, { species = bug, x = 40, y = 400 },
                              { species = 'clover', x = 400, y = 400 } } }" >yard.lua
    run "$TERRARIUM" run yard.lua --ticks 5 --json --watch "$1"
}

# Prints the turns that were told, as TICK:ID.
turns() {
    sed -n -E 's/^tick ([0-9]+) .* #([0-9]+) at .*/\1:\2/p' <<<"$err" | xargs
}

test_watch_takes_an_id_and_ticks() {
    watch_yard 1
    expect_equal "$(turns)" '1:1 2:1 3:1 4:1 5:1'
    expect_equal "$(grep -c hm <<<"$err")" 5
    watch_yard '#1@2-3'
    expect_equal "$(turns)" '2:1 3:1'
    expect_equal "$(grep 'lives on' <<<"$err")" 'tick 3  Bug #1 lives on. In its life so far:'
    watch_yard bug@4-
    expect_equal "$(turns)" '4:2 5:2'
    expect_equal "$(grep -c hm <<<"$err")" 4
    watch_yard 2@-2
    expect_equal "$(turns)" '1:2 2:2'
    watch_yard 2@5
    expect_equal "$(turns)" '5:2'
    expect_equal "$(grep -c 'lives on' <<<"$err")" 1
}

test_a_species_name_comes_before_an_id_or_ticks() {
    for name in 1 Bug@2; do
        watch_yard "$name" "$name"
        expect_equal "$(turns)" '1:2 2:2 3:2 4:2 5:2'
    done
}

test_watch_waits_for_an_animal_that_is_not_born_yet() {
    cd "$scratch" || exit
    echo 'return { rules = { preset = "classic" }, populate = { { x = 200, y = 200, age = 400, species =
        { name = "Bug", diet = "herbivore", traits = { energy = 100 }, think = function(me) me:breed() end } } } }' >yard.lua
    run "$TERRARIUM" run yard.lua --ticks 300 --watch 2
    expect grep -Eq '^tick [0-9]+  Bug #2 at .*, age 1,' <<<"$out"
}

test_watch_says_why_it_shows_nothing() {
    watch_yard 3
    expect_status 1
    expect_equal "$err" '--watch: #3 is a plant, and takes no turns'
    for ticks in '' x 3-2 1-2-3; do
        watch_yard "1@$ticks"
        expect_status 1
        expect_contains "$err" "--watch: the ticks must be like @100-200"
    done
    watch_yard 1@0
    expect_equal "$err" '--watch: those ticks are over, as this world is at tick 0'
    watch_yard 99
    expect_equal "$err" 'No such animal took a turn in the ticks that were watched.'
    watch_yard 1@6-9
    expect_equal "$err" 'The run ended at tick 5, before the ticks to watch: raise --ticks.'
}

test_check_tells_where_the_energy_came_from_and_went() {
    cd "$scratch" || exit
    echo 'return { name = "Bug", diet = "herbivore", traits = { speed = 30 },
        think = function(me) me:go_to(me:random(2000), me:random(2000), 30) end }' >bug.lua
    run "$TERRARIUM" check bug.lua
    expect_contains "$out" $'+220 came with its birth\n       -220 went on moving\n          0 was left'
    "$TERRARIUM" new Hopper
    run "$TERRARIUM" check hopper.lua
    expect grep -Eq '^ +\+[0-9]+ came from eating Clover$' <<<"$out"
    expect grep -Eq '^ +-[0-9]+ went on growing$' <<<"$out"
}

run_tests "$@"
