#!/usr/bin/env bash
# What a brain draws, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly MAGENTA='r > 170 && g < 40 && b > 170'

# open_on_artist X THINK [KEYS]: a paused world, with the animal at X,256 selected.
open_on_artist() {
    echo "return { width = 1024, height = 512, ${3-} populate = { { x = $1, y = 256, species =
        { name = 'Artist', diet = 'herbivore', think = function(me) $2 end } } } }" >"$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused
    fit_world
    click "$1,256" '^select .* selected=1$'
}

test_drawings_show_while_selected_and_follow_a_rewind() {
    open_on_artist 200 'me:draw_label(300, 400, "%s%n MMM", "#f0f") me:draw_circle(me, 1e9)
        me:draw_line(-1e9, 100 * me.tick, 1e9, 100 * me.tick, "#f0f")'
    eventually "$PATIENCE" has_color 100,90,50,20 "$MAGENTA"
    expect has_color 270,390,60,20 "$MAGENTA"
    xdotool key period
    eventually "$PATIENCE" has_color 100,190,50,20 "$MAGENTA"
    expect has_no_color 100,90,50,20 "$MAGENTA"
    xdotool key comma
    eventually "$PATIENCE" has_color 100,90,50,20 "$MAGENTA"
    xdotool key Escape
    eventually "$PATIENCE" has_no_color 100,90,50,20 "$MAGENTA"
    quit_game
}

test_a_line_takes_the_short_way_across_a_seam() {
    open_on_artist 200 'me:draw_line(1000, 100, 60, 100, "#f0f")' 'wrap = true,'
    eventually "$PATIENCE" has_color 10,90,40,20 "$MAGENTA"
    expect has_no_color 100,90,300,20 "$MAGENTA"
    quit_game
}

run_tests "$@"
