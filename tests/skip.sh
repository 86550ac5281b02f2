#!/usr/bin/env bash
# Skipping ahead, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# pen MORE
pen() {
    echo "return { width = 704, height = 424, populate = { { species = 'beetle', count = 0 } }, $1 }" \
        >"$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused
}

test_the_clock_offers_the_next_season_by_name() {
    pen 'rules = { day_length = 0, year_length = 400 }'
    click palette/weather '^weather '
    await_drawn 'text weather Skip to summer'
    expect shows_no 'control weather skip_to_morning'
    click weather/skip_to_season '^skipped tick=100 paused=1 speed=1 '
    await_drawn 'text hint Summer has come'
    quit_game
}

test_a_long_skip_shows_progress_and_is_stopped_by_escape_a_click_or_space() {
    start_game meadow --set year_length=10000000 --paused # an empty world would get there in seconds
    xdotool key bracketright space F6
    await_drawn 'text skip Skipping to summer…'
    expect shows 'text skip [0-9]+%'
    press Escape '^skip_stopped .* paused=0 speed=2 '
    press F6 '^skip_to_season '
    await_drawn 'control skip stop'
    xdotool click 1
    await '^skip_stopped .* paused=0 speed=2 '
    press F6 '^skip_to_season '
    press space '^skip_stopped .* paused=1 speed=2 '
    quit_game
}

test_a_verdict_ends_a_skip_on_its_tick() {
    pen 'challenge = { brief = "Wait.", ticks = 300, aims = { { species = "Beetle", at_least = 1 } } }'
    press Escape '^put_back '
    press F6 '^skip_stopped tick=300 paused=1 speed=1 '
    await_drawn 'text challenge You lost'
    quit_game
}

run_tests "$@"
