#!/usr/bin/env bash
# The command line, with no window: run, check, list, and bad usage.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

ASSETS=$(cd "$(dirname "$0")/../assets" && pwd)
export TERRARIUM_ASSETS=$ASSETS
unset DISPLAY WAYLAND_DISPLAY

# Enters the test's folder, and writes a world in which one of three bodies dies in the first tick.
make_pocket() {
    cd "$scratch" || exit
    echo 'return { name = "Moss", diet = "plant" }' >moss.lua
    echo 'return { name = "バッタ", diet = "herbivore" }' >hopper.lua
    cat >pocket.lua <<'LUA'
return {
  name = "Pocket", width = 512, height = 256, seed = 7, rules = { preset = "classic", teleporters = 0 },
  populate = {
    { species = "moss.lua", x = 40, y = 40 },
    { species = "hopper.lua", x = 400, y = 200, age = 650 },
    { species = "hopper.lua", x = 400, y = 40 },
  },
}
LUA
}

# expect_refusal STATUS MESSAGE ARGUMENT...
expect_refusal() {
    run "$TERRARIUM" "${@:3}"
    expect_status "$1"
    expect_equal "$err" "$2"
    expect_equal "$out" ""
}

# expect_bad_run MESSAGE ARGUMENT...
expect_bad_run() {
    expect_refusal 2 "terrarium: $1 (see terrarium run --help)" run "${@:2}"
}

hash_of() {
    "$TERRARIUM" run --ticks 20 --json "$@" | jq -er .hash
}

test_every_subcommand_has_help() {
    run "$TERRARIUM" --help
    expect_status 0
    expect_contains "$out" "--window WxH"
    expect_contains "$out" "terrarium check"
    for subcommand in run new check arena list extract route; do
        run "$TERRARIUM" "$subcommand" --help
        expect_status 0
        expect_contains "$out" "Usage: terrarium $subcommand"
        expect_lacks "$out" --window
        expect_equal "$("$TERRARIUM" help "$subcommand")" "$out"
    done
    expect_contains "$("$TERRARIUM" route --help)" "the seed of the walker's dice"
    expect_contains "$("$TERRARIUM" route --help)" "a PNG of the map"
    expect_contains "$("$TERRARIUM" --help)" "your last world or opens jar"
    expect_contains "$("$TERRARIUM" run --help)" "meadow if left out"
    expect_equal "$("$TERRARIUM" help)" "$("$TERRARIUM" --help)"
}

test_the_version_and_help_need_no_assets() {
    TERRARIUM_ASSETS=$scratch run "$TERRARIUM" --version
    expect_status 0
    expect grep -Eqx 'terrarium [0-9]+\.[0-9]+\.[0-9]+' <<<"$out"
    expect_equal "$("$TERRARIUM" run --version)" "$out"
    TERRARIUM_ASSETS=$scratch run "$TERRARIUM" --help
    expect_status 0
    expect_lacks "$out" "$scratch"
    expect_contains "$("$TERRARIUM" --help)" "The manual is in $(cd -P "$ASSETS/../docs" && pwd)"
}

test_bad_flags_are_bad_usage() {
    expect_bad_run '--ticks N is required'
    expect_bad_run 'unknown flag "--tikcs": did you mean "--ticks"?' --tikcs=5
    expect_bad_run '--ticks needs a value: --ticks N' --ticks --json
    expect_bad_run '--ticks is given twice' --ticks 1 --ticks 2
    expect_bad_run '--json takes no value' --json=yes
    expect_bad_run '--paused belongs to another subcommand' --paused
    expect_bad_run '--threads takes a whole number from 1 to 256, not "0"' --threads 0
    expect_bad_run '--seed takes a whole number from 0 to 9223372036854775807, not "-1"' --seed -1
    expect_bad_run '--set: unknown rule "cpa": did you mean "cap"?' --set cpa=1
    expect_bad_run '--picture writes only PNG: name the file "a/b.png"' --picture a/b.JPG
    expect_bad_run '--clip writes only WebP: name the file "a.webp"' --clip a.gif
    for flag in --census --trace; do
        expect_bad_run "$flag writes only CSV, which any spreadsheet opens: name the file \"a/b.csv\"" $flag a/b.XLSX
    done
    expect_bad_run 'unexpected argument "classic"' meadow classic --ticks 1
    expect_refusal 2 'terrarium: name at least one FILE (see terrarium check --help)' check
}

test_the_window_size_is_checked() {
    for size in 639x400 640x399 16385x400 800 800x x600 800x600x1; do
        expect_refusal 2 "terrarium: --window takes a size from 640x400 to 16384x16384,\
 not \"$size\" (see terrarium --help)" --window "$size"
    done
}

test_mistyped_names_get_a_suggestion() {
    expect_refusal 2 \
        'terrarium: unknown subcommand "chekc": did you mean "check"? (see terrarium --help)' chekc
    expect_refusal 1 '"medow" is neither a file nor a built-in scenario: did you mean "meadow"?' \
        run medow --ticks 1
}

test_json_has_the_promised_fields() {
    make_pocket
    run "$TERRARIUM" run pocket.lua --ticks=3 --json
    expect_status 0
    expect_equal "$err" ""
    expect_equal "$(jq -c 'del(.hash, .seconds, .species)' <<<"$out")" \
        '{"tick":3,"seed":7,"organism_ticks":9,"plants":1,"herbivores":1,"carnivores":0,"corpses":1,"chunks_awake":1,"chunks_asleep":0,"day":1,"season":"summer","weather":"clear"}'
    expect_equal "$(jq -c '.species[1] | del(.died)' <<<"$out")" \
        '{"name":"バッタ","diet":"herbivore","alive":1,"born":0,"lost_turns":0,"dormant":0}'
    expect_equal "$(jq -c '.species[1].died' <<<"$out")" \
        '{"old_age":1,"starved":0,"killed":0,"eaten":0,"sick":0,"lost":0,"removed":0,"fault":0}'
    expect jq -e '(.hash | test("^[0-9a-f]{16}$")) and (.seconds | type == "number")' <<<"$out"
}

test_the_sky_is_reported_where_it_changes() {
    make_pocket
    local sky=(--set day_length=4 --set year_length=16 --set rain=400)
    run "$TERRARIUM" run pocket.lua --ticks 9 "${sky[@]}" --json
    expect_equal "$(jq -c '[.day, .season, .weather]' <<<"$out")" '[3,"autumn","rain"]'
    run "$TERRARIUM" run pocket.lua --ticks 9 "${sky[@]}"
    expect_equal "$(sed -n 2p <<<"$out")" "day 3, autumn, rain"
    run "$TERRARIUM" run pocket.lua --ticks 9 --set year_length=16
    expect_equal "$(sed -n 2p <<<"$out")" autumn
    run "$TERRARIUM" run pocket.lua --ticks 9
    expect_equal "$(sed -n 2p <<<"$out")" ""
}

test_the_trace_has_the_moisture_under_each_body_and_replaces_an_older_trace() {
    cd "$scratch" || exit
    echo 'return { water = { { x = 0, y = 0, w = 128, h = 128 } }, populate = {
        { species = "reed", x = 160, y = 64 }, { species = "reed", x = 1600, y = 1600 } } }' >w.lua
    echo tick,id,species,alive,x,y,radius,energy,age,morsels,wounds,activity >trace.csv
    run "$TERRARIUM" run w.lua --ticks 0 --trace trace.csv
    expect_status 0
    local shore inland
    { read -r _ && read -r shore && read -r inland; } < <(cut -d, -f13 trace.csv)
    expect test "$shore" -gt "$inland" -a "$shore" -le 100 -a "$inland" -ge 0
}

test_a_large_seed_is_exact() {
    run "$TERRARIUM" run classic --ticks 0 --json --seed 9223372036854775807
    expect_contains "$out" '"seed":9223372036854775807,'
}

test_seed_and_rules_change_the_world_and_threads_do_not() {
    hash=$(hash_of --threads 1)
    expect_equal "$(hash_of meadow --threads 3)" "$hash"
    seeded=$(hash_of --seed 987)
    ruled=$(hash_of --set light=1 --set meat=9)
    expect test "$seeded" != "$hash"
    expect test "$ruled" != "$hash"
}

test_the_table_lines_up_with_japanese_names() {
    make_pocket
    run "$TERRARIUM" run pocket.lua --ticks 3
    expect_contains "$out" "Pocket at tick 3: seed 7, hash "
    expect_equal "$(tail -n +3 <<<"$out")" "\
species  diet       alive  born  old_age  starved  killed  eaten  sick  lost  removed  fault  dormant
Moss     plant          1     0        0        0       0      0     0     0        0      0        0
バッタ   herbivore      1     0        1        0       0      0     0     0        0      0        0

plants 1, herbivores 1, carnivores 0, corpses 1"
}

test_outputs_start_at_tick_0_and_replace_old_contents() {
    make_pocket
    "$TERRARIUM" run pocket.lua --ticks 500 --census census.csv
    run "$TERRARIUM" run pocket.lua --ticks 1 --census census.csv --trace trace.csv --picture p.png
    expect_status 0
    expect_equal "$(<census.csv)" "\
tick,species,diet,alive,born,died
0,Moss,plant,1,0,0
0,バッタ,herbivore,2,0,0
1,Moss,plant,1,0,0
1,バッタ,herbivore,1,0,1"
    expect_equal "$(head -n 2 trace.csv)" "\
tick,id,species,alive,x,y,radius,energy,age,morsels,wounds,activity,moisture,parent,morph
0,1,Moss,1,40,40,11,220.000000,0,550,0,growing,50,,"
    expect_equal "$(grep '^1,2,' trace.csv)" "1,2,バッタ,0,400,200,13,0.000000,651,325,0,rotting,50,,"
    expect_equal "$(head -c 4 p.png | tail -c 3)" PNG
}

test_an_unwritable_output_spoils_no_other() {
    make_pocket
    "$TERRARIUM" run pocket.lua --ticks 5 --census census.csv
    before=$(<census.csv)
    expect_refusal 1 "absent/p.png: cannot write it: No such file or directory" \
        run pocket.lua --ticks 1 --census census.csv --trace new.csv --picture absent/p.png
    expect_equal "$(<census.csv)" "$before"
    expect test ! -e new.csv
}

test_missing_art_is_found_before_the_picture_is_touched() {
    make_pocket
    mkdir bare
    cp -R "$ASSETS/species" "$ASSETS/scenarios" bare
    echo precious >p
    for flag in --picture --clip; do
        TERRARIUM_ASSETS=bare run "$TERRARIUM" run pocket.lua --ticks 1 $flag p
        expect_status 1
        expect_contains "$err" bare/sprites/
        expect_equal "$(<p)" precious
    done
}

test_an_output_may_not_be_an_input_or_another_output() {
    make_pocket
    ln -s moss.lua link.csv
    printf 'height 1\nwidth 1\nmap\n.\n' >dot.map
    echo 'return { terrain = { file = "dot.map" } }' >mapped.lua
    expect_refusal 1 "dot.map: this file is an input, so it cannot be an output" \
        run mapped.lua --ticks 1 --census dot.map
    for input in pocket.lua link.csv; do
        before=$(<"$input")
        expect_refusal 1 "$input: this file is an input, so it cannot be an output" \
            run pocket.lua --ticks 1 --census "$input"
        expect_equal "$(<"$input")" "$before"
    done
    expect_refusal 1 "./a.csv: two outputs cannot share one file" \
        run pocket.lua --ticks 1 --census a.csv --trace ./a.csv
    expect "$TERRARIUM" run pocket.lua --ticks 1 --census /dev/null --trace /dev/null
}

test_a_full_disk_is_reported() {
    [[ -c /dev/full ]] || skip "there is no /dev/full"
    make_pocket
    full="/dev/full: cannot write it: No space left on device"
    expect_refusal 1 "$full" run pocket.lua --ticks 0 --census /dev/full
    expect_refusal 1 "$full" run pocket.lua --ticks 0 --picture /dev/full
    expect_refusal 1 "$full" run pocket.lua --ticks 0 --clip /dev/full
    expect_refusal 1 "$full" run pocket.lua --ticks 1000000000000 --census /dev/full
    # shellcheck disable=SC2016 # the inner shell expands it
    run bash -c '"$TERRARIUM" run pocket.lua --ticks 0 >/dev/full'
    expect_status 1
    expect_equal "$err" "terrarium: cannot write the results: No space left on device"
}

# expect_clean_stop SIGNAL STATUS
expect_clean_stop() {
    make_pocket
    set -m # or the job would ignore SIGINT
    "$TERRARIUM" run pocket.lua --ticks 1000000000000 --json --census census.csv >out 2>err &
    trap 'kill -KILL $!' EXIT
    eventually 60 test -s census.csv
    kill "-$1" $!
    status=0
    wait $! || status=$?
    trap - EXIT
    expect_equal "$status" "$2"
    tick=$(jq .tick out)
    expect_equal "$(<err)" "terrarium: interrupted at tick $tick of 1000000000000"
    expect_equal "$(($(wc -l <census.csv)))" $((1 + 2 * (tick + 1)))
}

test_ctrl_c_finishes_the_outputs() {
    expect_clean_stop INT 130
}

test_sigterm_finishes_the_outputs() {
    expect_clean_stop TERM 143
}

# Sends Ctrl+C, and succeeds once the process has gone.
is_gone_after_ctrl_c() {
    ! kill -INT "$1" 2>/dev/null
}

test_a_second_ctrl_c_ends_a_run_on_a_stalled_pipe() {
    cd "$scratch" || exit
    # One tick's trace is more than a pipe holds.
    echo 'return { width = 8192, height = 8192, populate = { { species = "clover", count = 9000 } } }' \
        >crowd.lua
    mkfifo pipe
    set -m # or the job would ignore SIGINT
    "$TERRARIUM" run crowd.lua --ticks 1 --trace pipe &
    trap 'kill -KILL $!' EXIT
    exec 3<pipe
    read -r _ <&3
    eventually 60 is_gone_after_ctrl_c $!
    status=0
    wait $! || status=$?
    trap - EXIT
    expect_equal "$status" 130
}

test_a_race_gets_a_scoreboard() {
    cd "$scratch" || exit
    cat >race.lua <<'LUA'
local function entrant(name, avoid, y)
  local species = { name = name, diet = "herbivore", avoid = avoid, traits = { speed = 10 } }
  return { species = species, x = 40, y = y, goal = { x = 240, y = y } }
end
return {
  width = 320, height = 320, rules = { teleporters = 0 },
  water = { { x = 136, y = 200, w = 16, h = 56 } },
  populate = { entrant("Hare", "search", 64), entrant("Mole", "straight", 224), { species = "clover", count = 0 } },
}
LUA
    run "$TERRARIUM" check race.lua
    expect_contains "$out" "terrain: bare soil, 1 pool of water"
    expect_contains "$out" "race: 2 entrants"
    run "$TERRARIUM" run race.lua --ticks 200 --json
    # shellcheck disable=SC2016 # jq's own variables
    expect jq -e '.species | map(.race) as [$hare, $mole, $clover] | $clover == null
        and $hare.runs > 1 and $hare.arrivals == $hare.runs and $hare.mean_bumps == 0
        and $hare.mean_ticks >= 200 / 15 and $hare.mean_energy > 0
        and $mole.arrivals == 0 and $mole.mean_ticks == null and $mole.mean_bumps == 1' <<<"$out"
    run "$TERRARIUM" run race.lua --ticks 200
    expect_contains "$out" "runs  arrivals  ticks/arrival  bumps/run  energy/run"
    expect grep -Eq '^Mole +straight +[0-9]+ +0 +- +1\.0 +[0-9.]+$' <<<"$out"
}

test_a_challenge_is_described_and_judged() {
    cd "$scratch" || exit
    cat >lawn.lua <<'LUA'
return {
  width = 320, height = 320, populate = { { species = "clover" } },
  challenge = {
    brief = "Sow a lawn", ticks = 5, must_survive = "Clover",
    aims = { { diet = "plant", at_least = 3 } }, stock = { drops = { Clover = 2 }, erase = 7 },
  },
}
LUA
    run "$TERRARIUM" check lawn.lua
    expect_contains "$out" "  challenge, to be met by tick 5: Sow a lawn
    Plants: 1, and the aim is at least 3
    must survive: Clover
    stock: 2 Clover
    stock: 7 cells of erasing"
    run "$TERRARIUM" run lawn.lua --ticks 4
    expect_contains "$out" "challenge open until tick 5"
    run "$TERRARIUM" run lawn.lua --ticks 5
    expect_status 0
    expect_contains "$out" "challenge lost. Time ran out."
    run "$TERRARIUM" run lawn.lua --ticks 4 --json
    expect jq -e '.challenge == {state: "open", verdict: "", deadline: 5,
        aims: [{"label": "Plants", count: 1, at_least: 3}]}' <<<"$out"
    expect jq -e 'has("challenge") | not' < <("$TERRARIUM" run classic --ticks 0 --json)
}

test_a_terminal_gets_a_progress_bar() {
    script --version 2>&1 | grep -q util-linux || skip "needs util-linux's script"
    # shellcheck disable=SC2016 # the inner shell expands it
    run script -qec '"$TERRARIUM" run classic --ticks 4' /dev/null
    expect_status 0
    expect_contains "$out" "[#####---------------]  25%  tick 1 of 4"
}

test_check_says_what_a_species_amounts_to() {
    cd "$scratch" || exit
    cat >hopper.lua <<'LUA'
return {
  name = "Hopper", author = "Ann", diet = "herbivore", look = "beetle", color = "#cc8844",
  traits = { energy = 20, speed = 20, camouflage = 10, sight = 45 },
  avoid = "corners", order = { food = "richest" },
}
LUA
    run "$TERRARIUM" check hopper.lua
    expect_status 0
    expect_equal "$err" \
        "hopper.lua:3: warning: sight counts in steps of 10 points, so 45 buys no more than 40"
    expect grep -Eq '^  trial: of 10 newborns in "match", [0-9]+ alive and [0-9]+ born' <<<"$out"
    expect_equal "$(sed '/^  trial: /,$d' <<<"$out")" 'hopper.lua: species "Hopper" by Ann
  herbivore, size 26, look beetle, color #cc8844
  lives 1950 ticks, is adult after 324, and waits 104 between births
  pays 2204 energy for each of its young
  spends 95 of 100 points; dies of 2470 wounds; avoid: corners
  order: food richest, threats nearest, prey nearest
  trait       points  adult
  energy          20   3263  energy stored
  bite             0     13  morsels a bite
  attack           0    356  wounds dealt a blow, at most
  defense          0    356  wounds warded off a blow, at most
  speed           20     25  pixels a tick
  camouflage      10      9  looks in 99 miss it
  sight           45      9  cells seen'
}

# check_with DIET KEYS
check_with() {
    echo "return { name = 'X', diet = '$1', $2 }" >x.lua
    run "$TERRARIUM" check x.lua
    expect_status 0
}

test_check_says_where_and_when_a_species_lives() {
    cd "$scratch" || exit
    check_with herbivore "traits = { energy = 15, speed = 10, sight = 50 },
        lifestyle = 'swimmer', active = 'night', favorite = 'Fren'"
    expect_contains "$out" "spends 85 of 100 points"
    expect_contains "$out" "lifestyle: swimmer, for 10 points: it swims"
    expect_contains "$out" "active at night"
    expect_contains "$out" "favorite food: Fren"
    expect_contains "$out" '"match" lacks its favorite food'
    expect_equal "$err" \
        'x.lua: warning: the favorite of "X", "Fren", has no effect: did you mean "Fern"?'
    check_with herbivore "shade = 'Dark'"
    expect_contains "$out" "starts out dark, which hides it from hunters on wet ground"
    check_with plant "moisture = 90, lifestyle = 'thicket'"
    expect_contains "$out" "likes a moisture of 90, and wilts outside 69 to 100"
    expect grep -Eq 'it can live on [1-9][0-9]?% of the soil' <<<"$out"
    expect_equal "$err" ""
}

test_checks_trial_allows_for_a_lifestyle() {
    cd "$scratch" || exit
    local fast="traits = { energy = 10, speed = 25, sight = 40 }"
    check_with herbivore "$fast"
    expect_contains "$err" "it starves after"
    check_with herbivore "$fast, lifestyle = 'flier'"
    expect_lacks "$err" "it starves after"
    check_with herbivore "lifestyle = 'decomposer', think = function(me) me:eat_litter() end"
    expect_lacks "$err" "it never eats"
    check_with herbivore "lifestyle = 'decomposer', think = function(me) me:wander() end"
    expect_contains "$err" "it never eats: me:forage() does, or me:eat_litter()"
}

test_check_builds_scenarios_and_goes_on_after_a_bad_one() {
    make_pocket
    echo 'return { width = 64, height = 64, populate = { { species = "moss.lua", count = 9 } } }' \
        >full.lua
    run "$TERRARIUM" check full.lua pocket.lua
    expect_status 1
    expect_contains "$err" 'full.lua:1: 9 of "Moss" do not fit'
    expect_equal "$out" 'pocket.lua: scenario "Pocket"
  512 x 256 pixels, walled, seed 7
  terrain: bare soil
  rules: classic, teleporters=0
  1  Moss    plant
  2  バッタ  herbivore'
}

test_check_gives_the_warnings_of_a_scenarios_species() {
    make_pocket
    echo 'return { name = "A", diet = "herbivore", traits = { sight = 1 } }' >hopper.lua
    run "$TERRARIUM" check pocket.lua
    expect_status 0
    expect_contains "$err" "hopper.lua:1: warning: sight"
}

test_check_takes_built_in_names() {
    make_pocket
    run "$TERRARIUM" check beetle meadow
    expect_status 0
    expect_contains "$out" 'species "Beetle"'
    expect_contains "$out" 'scenario "Meadow"'
    expect_refusal 1 'there is no file "hopper": did you mean "hopper.lua"?' check hopper
}

test_a_species_in_place_of_a_world_is_pointed_to_add() {
    make_pocket
    expect_refusal 1 "hopper.lua:1: this is a species, not a world: let it loose with --add hopper.lua" \
        run hopper.lua --ticks 0
}

test_add_releases_ten_and_numbers_a_name_that_is_taken() {
    make_pocket
    echo 'return { name = "Moss", diet = "carnivore" }' | tee second.lua >third.lua
    run "$TERRARIUM" run pocket.lua --ticks 0 --json \
        --add second.lua --add ./hopper.lua --add third.lua --add beetle
    expect_equal "$(jq -c '.species | map([.name, .alive])' <<<"$out")" \
        '[["Moss",1],["バッタ",12],["Moss 2",10],["Moss 3",10],["Beetle",10]]'
    expect_contains "$err" 'third.lua: warning: this world has a "Moss" already, so this one is "Moss 3"'
    expect_refusal 1 "moss.lua: this file is an input, so it cannot be an output" \
        run classic --ticks 0 --add moss.lua --census moss.lua
    echo 'return { width = 64, height = 64 }' >tiny.lua
    run "$TERRARIUM" run tiny.lua --ticks 0 --add moss.lua
    expect_status 1
    expect_contains "$err" 'moss.lua: 10 of "Moss" do not fit'
}

test_new_takes_any_name_and_never_overwrites() {
    cd "$scratch" || exit
    for name in "Ann's \"%s\" \\n" バッタ ../up '?!'; do
        run "$TERRARIUM" new "$name" --diet Plant
        expect_status 0
        run eval "$(sed -n 's/ --add / run classic --ticks 0 --json --add /p' <<<"$out")"
        expect_equal "$(jq -r '.species[-1] | .name + " " + .diet' <<<"$out")" "$name plant"
    done
    expect_equal "$(LC_ALL=C ls)" $'ann-s-s-n.lua\nspecies.lua\nup.lua\nバッタ.lua'
    echo precious >hopper.lua
    for name in Hopper hopper.lua; do
        expect_refusal 1 "hopper.lua: this file exists already: choose another name" new "$name"
    done
    expect_equal "$(<hopper.lua)" precious
    expect_refusal 2 "terrarium: a NAME is one line of UTF-8, of 1 to 127 bytes (see terrarium new --help)" \
        new $'two\nlines'
}

test_the_stock_files_are_clean() {
    run "$TERRARIUM" check "$ASSETS"/species/*.lua "$ASSETS"/scenarios/*.lua
    expect_status 0
    expect_equal "$err" ""
}

test_list_shows_scenarios_species_and_rules() {
    run "$TERRARIUM" list
    expect_status 0
    expect grep -Eq '^  meadow +[0-9]+ x [0-9]+ +[A-Z]' <<<"$out"
    expect grep -Eq '^  beetle +herbivore ' <<<"$out"
    expect grep -Eq '^  reed +plant .* moisture [0-9]+, lifestyle thicket$' <<<"$out"
    expect grep -Eq '^  teleporters +0 to 1000 +0 +1  Drifting' <<<"$out"
}

test_assets_are_found_above_the_program_through_a_link() {
    cd "$scratch" || exit
    mkdir -p "my game/build/debug" "my game/build/assets" bin
    cp -R "$ASSETS" "my game/assets"
    echo 'return { name = "Copy" }' >"my game/assets/scenarios/copy.lua"
    cp "$TERRARIUM" "my game/build/debug/terrarium"
    ln -s "../my game/build/debug/terrarium" bin/terrarium
    run env -u TERRARIUM_ASSETS PATH="$scratch/bin" terrarium run copy --ticks 0
    expect_status 0
    expect_contains "$out" "Copy at tick 0"
}

test_missing_assets_are_named() {
    TERRARIUM_ASSETS=$scratch expect_refusal 1 \
        "$scratch: TERRARIUM_ASSETS must name a folder that holds species/ and scenarios/" list
}

run_tests "$@"
