#!/usr/bin/env bash
# Possessing a creature by keys and clicks, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

test_a_life_is_steered_rewound_saved_and_handed_on() {
    cat >"$scratch/pen.lua" <<LUA
return { width = 512, height = 512, wrap = true, populate = {
  { species = "beetle", x = 8, y = 104, age = 400 }, { species = "beetle", x = 304, y = 304 } } }
LUA
    local save=$scratch/life.terrarium
    start_game "$scratch/pen.lua" --paused --save "$save"
    press Tab '^found .* selected=2$' # the younger comes first
    press Tab '^found .* selected=1$'
    press q '^possessed '
    press a '^steered .* controls=0 '
    local x
    press period '^step '
    x=$(field x)
    await '^still tick=1 '
    xdotool keydown Left
    await '^steered .* controls=1 push=-16,0$'
    press period '^still tick=2 '
    press h '^steered .* controls=0 '
    xdotool keyup Left
    press Escape '^put_back '
    await_frame ' tick=2 at_rest=1 '
    press f '^cannot .* no foe in sight$'
    await '^attack '
    expect_equal "$(field x)" $((x - 16)) # across the seam, and not a whole world away

    xdotool keydown w
    await '^steered .* controls=1 push=0,-16$'
    press comma '^arrived tick=1 last=2 '
    xdotool keyup w key shift key e key Escape
    await '^put_back '
    press End '^arrived tick=2 last=2 '
    await_rest
    local goal=-72
    is_in_view "$goal" 104 || goal=$((goal + 512)) # a jump may leave the camera on either side of the seam
    click "$goal,104" '^steered .* controls=16 '
    press period '^still tick=3 '
    quit_game
    expect "$TERRARIUM" replay "$save"

    start_game "$save" --paused
    await '^possessed tick=3 '
    press x '^remove '
    await_drawn 'text inspector Beetle'
    local y
    "$TERRARIUM" run "$save" --ticks 0 --trace "$scratch/trace" >/dev/null
    IFS=, read -r _ _ _ _ x y _ < <(sed -n 2p "$scratch/trace")
    await_rest
    project "$x" "$y"
    ((spot[0] < $(field width "$frame"))) || x=$((x - 512)) # on the camera's side of the seam
    click "$x,$y" '^died .* without young$'
    press q '^possessed .* selected=2$'
    press Escape '^unpossessed '
    quit_game
}

test_the_player_is_told_of_an_egg_which_shows_once_the_animal_is_handed_back() {
    cat >"$scratch/pen.lua" <<LUA
return { width = 512, height = 512, rules = { dormancy = 100, conservation = false },
  populate = { { species = "beetle", x = 256, y = 256, age = 600 } } }
LUA
    start_game "$scratch/pen.lua" --paused
    press Tab '^found .* selected=1$'
    press q '^possessed '
    press b '^steered '
    local tick
    for ((tick = 1; tick <= 14; tick++)); do
        press period "^still tick=$tick "
    done
    expect_equal "$(grep -c '^laid ' "$journal")" 1
    press q '^unpossessed '
    await_drawn 'text inspector Laid an egg'
    press m '^move '
    drag 256,256 200,200
    await '^moved '
    press Escape '^put_back '
    point_at 256,256
    await_drawn 'text tooltip Beetle egg'
    expect shows 'text tooltip It waits until none of its kind is near'
    quit_game
}

test_the_player_is_told_why_its_neighbors_keep_it_from_breeding() {
    cat >"$scratch/pen.lua" <<LUA
return { width = 512, height = 512, rules = { prey_per_hunter = 3 },
  populate = { { species = "spider", x = 256, y = 256, age = 1000 } } }
LUA
    start_game "$scratch/pen.lua" --paused
    press Tab '^found .* selected=1$'
    press q '^possessed '
    press period '^still tick=1 '
    press b '^cannot .* too little prey here$'
    await_drawn 'text hint .*1 hunter needs 3 prey to breed, not 0'
    press q '^unpossessed '
    await_drawn 'text inspector Too many hunters for the prey here'
    expect shows 'text inspector 1 hunter needs 3 prey to breed, not 0'
    quit_game
}

test_an_animal_that_is_up_past_its_bedtime_is_told_so() {
    echo 'return { width = 704, height = 424, rules = { day_length = 8 },
        populate = { { species = "cricket", x = 104, y = 104 } } }' >"$scratch/day.lua"
    start_game "$scratch/day.lua" --paused
    press period '^still tick=1 '
    press Tab '^found '
    await_drawn 'text inspector Out by night.*'
    press q '^possessed '
    await_drawn 'text inspector drowsy: half speed'
    quit_game
}

run_tests "$@"
