#!/usr/bin/env bash
# The clock, the sliders for rain and light, the mister, the lamp and the map of moisture, in the
# real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# pen [MORE [ARGUMENT...]]
pen() {
    echo "return { width = 704, height = 424, populate = { { species = 'beetle', count = 0 } }, ${1-} }" \
        >"$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused "${@:2}"
    [[ ${1-} == challenge* ]] || fit_world
}

step_to() {
    local tick
    for ((tick = $1; tick <= $2; tick++)); do
        press period "^still tick=$tick "
    done
}

test_the_clock_tells_the_day_and_keeps_the_tick_for_a_hover() {
    pen 'rules = { day_length = 4, year_length = 8, rain = 400 }'
    step_to 1 5
    await_drawn 'text palette Day 2, (autumn, )?more rain'
    expect shows_no 'text palette Tick.*'
    point_at palette/weather
    await_drawn 'text tooltip Time of day 12:00 · tick 5'
    quit_game
}

test_a_classic_world_has_a_plain_clock_and_no_moisture() {
    pen 'rules = { preset = "classic" }'
    await_drawn 'text palette Tick 0'
    expect shows_no 'control toolbar (mister|lamp)'
    press shift+g '^moisture '
    await_drawn "text hint This world's ground holds no moisture"
    press shift+m '^mister '
    click 300,200 '^use '
    await_drawn "text hint Cannot mist: this world's ground holds no moisture"
    quit_game
    expect_equal "$(grep -c '^refused' "$journal")" 1
}

test_a_drag_of_a_slider_is_one_undo_and_the_sliders_follow_a_rewind() {
    pen '' --save "$scratch/pen.terrarium"
    step_to 1 1
    click palette/weather '^weather '
    drag weather/rain@40,50 weather/rain@100,50
    await '^rule_set .* rain=500$'
    click weather/light@0,50 '^rule_set .* light=0$'
    await_drawn 'text weather 0%'
    press ctrl+z '^arrived '
    await_gone 'text weather 0%'
    expect shows 'text weather 500%'
    press ctrl+z '^arrived '
    await_gone 'control weather reset'

    xdotool key Up
    press Right '^rule_set .* rain=110$'
    step_to 2 2
    click weather/reset '^rule_set .* rain=100$'
    press comma '^arrived tick=1 '
    await_drawn 'text weather 110%'
    click 600,400
    await_gone '.* weather .*'
    quit_game
    expect "$TERRARIUM" replay "$scratch/pen.terrarium" >/dev/null
}

test_a_challenge_allows_no_weather_even_when_it_is_rewound_into() {
    pen 'challenge = { brief = "Wait.", ticks = 3, aims = { { species = "Beetle", at_least = 1 } } }'
    press Escape '^put_back '
    await_gone '.* challenge .*'
    click palette/weather '^weather '
    await_drawn 'text hint Not during a challenge'
    press shift+l '^lamp '
    click 300,200 '^refused '
    await_drawn 'text hint Cannot light the lamp: .*'

    press space '^lost '
    await_drawn 'text challenge You lost'
    sleep 0.6 # for which it takes no key
    press Escape '^put_back '
    press shift+r '^weather '
    await_drawn 'control weather rain'
    xdotool key comma Right
    await '^arrived tick=2 '
    await_gone '.* weather .*'
    quit_game
    expect_equal "$(grep -c '^rule_set' "$journal")" 0
}

test_a_hold_of_the_mister_outlasts_its_commands_and_is_one_undo() {
    pen '' --save "$scratch/pen.terrarium"
    press shift+g '^moisture '
    click toolbar/mister '^mister '
    point_at 300,200
    await_drawn 'text moisture Moisture [0-9]+ · richness 0'
    expect shows 'text moisture No litter .*'
    local before
    before=$(texts_of moisture | grep Moisture)
    xdotool mousedown 1
    await '^misted tick=0 .* ticks=30$'
    step_to 1 14
    press period '^misted tick=15 '
    await_frame ' tick=15 '
    expect test "$(texts_of moisture | grep Moisture | cut -d ' ' -f 2)" -gt $(($(cut -d ' ' -f 2 <<<"$before") + 10))
    xdotool mouseup 1
    await '^misted tick=15 .* ticks=4$'
    expect_equal "$(grep -c '^misted' "$journal")" 3

    press ctrl+z '^arrived tick=0 '
    await_drawn "text moisture $before"
    press ctrl+y '^arrived tick=15 '
    quit_game
    expect "$TERRARIUM" replay "$scratch/pen.terrarium" >/dev/null
}

test_the_lamp_follows_the_pointer_and_lingers_for_ten_seconds_at_any_speed() {
    pen
    press shift+l '^lamp '
    click 100,100 '^lit tick=0 .* ticks=50$'
    await_drawn 'text hint The lamp is in place.*'
    xdotool key bracketright bracketright
    point_at 100,100 mousedown 1
    await '^lit .* ticks=120$'
    point_at 500,300
    press period '^lit tick=1 count=1 x=(499|500) '
    press Escape '^lit .* ticks=200$'
    xdotool mouseup 1
    quit_game
}

test_a_rewind_ends_a_hold_and_starts_no_new_future() {
    pen
    press shift+m '^mister '
    point_at 300,200 mousedown 1
    await '^misted '
    step_to 1 2
    press comma '^arrived tick=1 '
    point_at 500,300 mouseup 1
    await '^use '
    press End '^arrived tick=2 '
    quit_game
    expect_equal "$(grep -c -E '^(misted|branched)' "$journal")" 1
}

run_tests "$@"
