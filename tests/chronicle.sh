#!/usr/bin/env bash
# The chronicle and the recap, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

write_pen() {
    echo "return { name = 'Pen', width = 704, height = 424, rules = { teleporters = 0 },
        populate = { $1 } }" >"$scratch/pen.lua"
}

# Its spider has nothing to eat, and dies out.
save_famine() {
    write_pen "{ species = 'spider', count = 1 }"
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 4000 --set dormancy=0 \
        --save "$scratch/pen.terrarium" >/dev/null
}

test_the_news_panel_opens_the_chronicle_and_an_entry_goes_to_its_place() {
    write_pen "{ species = 'beetle', count = 0 }"
    prefer 'dock 1'
    start_game "$scratch/pen.lua" --paused
    fit_world
    expect shows_no 'control recap .*'
    click news/chronicle '^chronicle '
    await_drawn 'text chronicle Nothing of note has happened yet'
    xdotool key shift+c
    await_gone 'control chronicle .*'
    click toolbar/water '^water '
    drag 300,200 400,200
    press shift+c '^chronicle '
    await_drawn 'text chronicle You dug a pond'
    expect_equal "$(texts_of chronicle | grep -c -x -E 'You dug a pond|Day 1|spring')" 3
    expect shows_no 'control chronicle rewind'
    click chronicle/entry '^entry_place '
    await_gone 'control chronicle .*'
    eventually "$PATIENCE" is_in_view 300 200
    quit_game
}

test_an_entry_goes_to_its_time_and_end_returns() {
    save_famine
    start_game "$scratch/pen.terrarium" --paused
    click recap/chronicle '^chronicle '
    await_drawn 'text chronicle Spider died out'
    click chronicle/rewind '^entry_time '
    await '^arrived '
    expect test "$(field tick)" -lt 4000
    press shift+c '^chronicle '
    await_drawn 'text chronicle This is the past, so later entries are hidden'
    press End '^arrived tick=4000 '
    xdotool key Home
    press ctrl+Return '^entry_time '
    quit_game
}

test_continue_opens_with_three_lines_that_a_click_puts_away() {
    save_famine
    start_game "$scratch/pen.terrarium" --paused
    press period '^still tick=4001 '
    quit_game
    start_game
    click continue/continue '^open '
    await_drawn 'text recap Spider died out'
    expect_equal "$(grep -c ' control recap line$' <<<"$drawn")" 3
    click recap/line
    await_gone 'control recap .*'
    quit_game
}

test_the_recap_goes_away_as_the_world_plays() {
    save_famine
    start_game "$scratch/pen.terrarium"
    await_drawn 'text recap The story so far'
    await_gone 'control recap .*'
    quit_game
}

run_tests "$@"
