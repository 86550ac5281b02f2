#!/usr/bin/env bash
# Players' own brains on the command line: the tutorial, the examples, check's trial and --watch.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

ROOT=$(cd "$(dirname "$0")/.." && pwd)
export TERRARIUM_ASSETS=$ROOT/assets
unset DISPLAY WAYLAND_DISPLAY

# The program as the tutorial calls it, but with no window, and with fewer and shorter matches.
terrarium() {
    case $* in
    match*) "$TERRARIUM" run "$@" --ticks 5 ;;
    arena*--together*) "$TERRARIUM" "$@" --seeds 1 --ticks 300 ;;
    arena*--seed*) "$TERRARIUM" "$@" --seeds 2 --ticks 1000 ;;
    arena*) "$TERRARIUM" "$@" --seeds 1 --ticks 50 ;;
    *) "$TERRARIUM" "$@" ;;
    esac
}

run_listed_command() {
    run eval "$1"
    if [[ $1 == *'# fails' ]]; then
        expect_status 1
    else
        expect_status 0
        expect_equal "$err" ""
        expect_lacks "$out" "First faults"
    fi
}

# A lua listing is saved, a line of sh is run, and a line of text must be in what that printed.
test_the_tutorials_carnivore_beats_the_spider_and_then_meets_a_grazer() {
    cd "$scratch" || exit
    kind=''
    while IFS= read -r -u 3 line; do
        case $kind:$line in
        *:'```lua') kind=lua && : >stalker.lua ;;
        *:'```'*) kind=${line:3} ;;
        lua:*) printf '%s\n' "$line" >>stalker.lua ;;
        sh:*'--seed 101') run_listed_command "$line" && ranking=$out ;;
        sh:*) run_listed_command "$line" ;;
        text:*) expect_contains "$out$err" "$line" ;;
        esac
    done 3<"$ROOT/docs/tutorial.md"
    expect grep -Eq '^ +1 +Stalker ' <<<"$ranking"
    expect grep -Eq '^ +2 +Spider ' <<<"$ranking"
    expect_contains "$out" Hopper
    expect grep -q Stalker meeting.html
}

test_the_examples_and_new_animals_live_to_breed() {
    cd "$scratch" || exit
    "$TERRARIUM" new Hopper
    sed -i.bak '/-- think/,$s/^  -- /  /' hopper.lua # as its comment invites
    run "$TERRARIUM" check hopper.lua "$ROOT"/assets/examples/{daredevil,farmer,rambler}.lua
    expect_status 0
    expect_equal "$err" ""
    expect_equal "$(grep -Ec 'trial: .* and [1-9][0-9]* born' <<<"$out")" 4
}

test_wolves_answer_calls_and_hand_down_their_genes() {
    cd "$scratch" || exit
    sed 's/^  on_born = .*/& if dna then me:log("inherits pack", dna.pack) end/' \
        "$ROOT/assets/examples/wolf.lua" >wolf.lua
    run "$TERRARIUM" run match --add wolf.lua --watch wolf --ticks 900
    expect_equal "$err" ""
    expect grep -Eq 'log +joins [0-9]+ against' <<<"$out"
    expect grep -Eq 'log +inherits pack [1-3]$' <<<"$out"
}

# write_brain THINK [KEYS]: enters the test's folder, and writes bug.lua, with THINK on line 3.
write_brain() {
    cd "$scratch" || exit
    printf 'return { name = "Bug", diet = "herbivore", %s\n think = function(me)\n %s\n end }\n' \
        "${2-}" "$1" >bug.lua
}

test_check_warns_of_common_mistakes() {
    write_brain 'me:eat(me) me:move_to(1, 1, 99)' 'traits = { speed = 50, energy = 50 },'
    run "$TERRARIUM" check bug.lua
    expect_status 0
    for warning in 'it starves after 36 ticks at top speed' 'it never moves' 'it never eats' \
        'every order to move was refused' 'times as "too fast"' 'every order to eat was refused'; do
        expect_contains "$err" "$warning"
    done
    write_brain 'return me:flee() or me:forage() or me:wander()' 'traits = { energy = 20, bite = 1 },'
    run "$TERRARIUM" check bug.lua
    expect_equal "$err" "bug.lua: warning: it never breeds"
    write_brain 'me:go_to(me:random(2000), me:random(2000), 30)' 'traits = { speed = 30 },'
    run "$TERRARIUM" check bug.lua
    expect grep -Eq 'it died out by tick [0-9]+ \(starved: ' <<<"$err"
}

# check_in_pen RULES: checks bug.lua, with one chunk of clover as the ground of its trial.
check_in_pen() {
    mkdir -p assets/scenarios
    cp -R "$ROOT/assets/species" assets
    echo "return { width = 512, height = 512, rules = { light = 5000, $1 },
                   populate = { { species = 'clover', count = 16, age = 'mixed' } } }" \
        >assets/scenarios/match.lua
    TERRARIUM_ASSETS=$PWD/assets run "$TERRARIUM" check bug.lua
    expect_status 0
}

test_check_says_why_the_rules_let_none_breed() {
    write_brain 'me:instinct()' 'traits = { energy = 20, bite = 2, sight = 50 },'
    check_in_pen 'herd = 1'
    expect_equal "$err" \
        'bug.lua: warning: it never breeds: me.breed_refusal is most often "too crowded" for its adults'
    check_in_pen 'herd = 0'
    expect_equal "$err" ""
}

test_check_counts_an_egg_as_breeding() {
    write_brain 'me:instinct()' 'traits = { energy = 20, bite = 2, sight = 50 },
        wants_breed = function(me) return me.id % 10 == 0 and not me.memory.has_bred end,
        on_gave_birth = function(me) me.memory.has_bred = true end,'
    check_in_pen 'herd = 0, dormancy = 100'
    expect_contains "$out" ' and 0 born '
    expect_contains "$out" '1 egg has yet to hatch'
    expect_equal "$err" ""
}

test_a_fault_is_reported_once_with_its_count() {
    write_brain 'error("oops")'
    fault='bug.lua:3: oops (Bug, 250 times, first at tick 1)'
    run "$TERRARIUM" run match --add bug.lua --ticks 30 --json
    expect_status 0
    expect_equal "$err" "$fault"
    expect jq -e '.species[-1] | .lost_turns == 250 and .died.fault == 10' <<<"$out"
    run "$TERRARIUM" check bug.lua
    expect_status 1
    expect_equal "$err" "$fault"$'\nbug.lua: its brain lost 250 turns to faults'
    run "$TERRARIUM" run match --add bug.lua --ticks 30 --watch Bug
    expect_contains "$out" "  fault   bug.lua:3: oops"
    expect_contains "$out" " died (fault)."
    run "$TERRARIUM" arena bug.lua --seeds 2 --json
    expect jq -e '.entries[0] | .error == "bug.lua:3: oops" and .lost_turns == 500 and .survived == 0
        and .died_of_faults == 20 and .score == 0' <<<"$out"
    run "$TERRARIUM" arena bug.lua --seeds 2 --shard 1/1 --csv shard.csv
    run "$TERRARIUM" arena --merge shard.csv
    expect_contains "$out" $'First faults:\n  bug.lua:3: oops (20 died of faults)\n'
}

test_watch_tells_each_turn_beside_the_json() {
    write_brain 'print("%s", me.tick) me.memory.seen = { true } me:breed() me:move_to(me.x + 40, me.y, 4)'
    echo 'return { populate = { { species = "bug.lua", x = 40, y = 40 },
                                { species = "bug.lua", x = 40, y = 400 } } }' >yard.lua
    run "$TERRARIUM" run yard.lua --ticks 2 --watch bug --json
    expect_equal "$(jq .hash <<<"$out")" "$("$TERRARIUM" run yard.lua --ticks 2 --json | jq .hash)"
    expect_equal "$err" "\
tick 1  Bug #2 at (44, 400), age 1, energy 219 of 550, wandering
  log     %s 1
  order   breed: refused, not adult
  order   move to (80, 400) at speed 4
  memory  { seen = { true } }
  energy  -0.88 moving, -0.01 upkeep
tick 1  Bug #1  log     %s 1
tick 2  Bug #2 at (48, 400), age 2, energy 218 of 550, wandering
  log     %s 2
  order   breed: refused, not adult
  order   move to (84, 400) at speed 4
  energy  -0.88 moving, -0.01 upkeep
tick 2  Bug #1  log     %s 2
tick 2  Bug #2 lives on. In its life so far:
  energy  -1.76 moving, -0.02 upkeep"
    write_brain 'me:move_to(0, me.y, 5)'
    run "$TERRARIUM" run yard.lua --ticks 9 --watch ./bug.lua
    expect_contains "$out" $'  order   move to (0, 400) at speed 5\n  result  blocked by the wall\n'
    run "$TERRARIUM" run yard.lua --ticks 2 --watch bugs
    expect_status 1
    expect_equal "$err" '--watch: this world has no species "bugs": did you mean "Bug"?'
}

# expect_hunter_warning THINK WARNING
expect_hunter_warning() {
    write_brain "$1" 'traits = { energy = 50, sight = 50 },'
    sed -i.bak s/herbivore/carnivore/ bug.lua
    run "$TERRARIUM" check bug.lua
    expect_status 0
    expect_contains "$err" "$2"
}

test_check_warns_of_a_hunter_that_cannot_hunt() {
    expect_hunter_warning 'me:wander()' 'it never attacks: me:chase() hunts what is in me.prey'
    expect_contains "$err" 'it never eats: me:forage() does, or me:eat(body) on a corpse whose gap is 0'
    expect_lacks "$err" blocked
    expect_hunter_warning 'local o = me.prey[1] if o and o.gap > 5 then me:attack(o) end' \
        'every attack missed: a body is in reach when its gap is at most 1'
    expect_lacks "$err" 'never attacks'
    expect_hunter_warning 'me:move_to(0, me.y)' ' moves were blocked: a walk ends on touching a body'
}

run_tests "$@"
