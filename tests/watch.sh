#!/usr/bin/env bash
# The panels' fade, watch mode and the small window, in the real window.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

geometry() {
    xdotool getwindowgeometry "$window" | tail -n 2
}

has_geometry() {
    [[ $(geometry) == "$1" ]]
}

# The third of the Motif hints is the decorations.
has_border() {
    [[ $(xprop -id "$window" _MOTIF_WM_HINTS) != *'= 0x2, 0x0, 0x0,'* ]]
}

test_the_panels_fade_and_a_sudden_click_still_finds_its_button() {
    prefer 'dock 0' 'fading 1'
    start_game jar --paused
    locate toolbar/grid
    press space '^pause '
    await '^faded '
    await_gone 'control toolbar .*'
    xdotool mousemove --window "$window" "${spot[@]}" click 1
    await '^grid .* grid=1 '
    await_drawn 'control toolbar grid'
    press shift+p '^fading '
    quit_game
    expect grep -qx 'fading 0' "$data/preferences.txt"
}

test_watch_mode_hides_all_and_captions_and_changes_nothing() {
    start_game jar --seed 1
    local zoom
    zoom=$(field zoom)
    press j '^watch '
    await '^caption '
    await_gone 'control .*'
    expect grep -q 'text hint Press Esc or J, or click, to stop watching$' "$draw_log"
    point_at middle
    press space '^pause .* paused=1 '
    expect_lacks "$(<"$journal")" watch_ended
    press Escape "^put_back .* zoom=$zoom "
    await_drawn 'control toolbar watch'
    quit_game
    expect_equal "$(field hash)" \
        "$("$TERRARIUM" run jar --seed 1 --ticks "$(field tick)" --json | jq -r .hash)"
}

test_a_click_only_ends_watch_mode_and_a_key_that_needs_panels_ends_it_too() {
    start_game endless --paused
    press 1 '^take '
    click toolbar/watch '^watch .* held=0 '
    await_drawn 'text caption .*'
    click middle '^watch_ended '
    press j '^watch '
    press g '^watch_ended '
    await '^grid .* grid=1 '
    await_drawn 'control toolbar grid'
    quit_game
    expect_equal "$(grep -c -E '^(added|select) ' "$journal")" 0
}

test_the_small_window_goes_back_to_its_size_place_and_view() {
    start_display
    xprop -root -f _MOTIF_WM_HINTS 32c -set _MOTIF_WM_HINTS 0 # SDL sets them only if they are known
    start_game meadow --paused
    local normal view
    normal=$(geometry) view="zoom=$(field zoom) x=$(field x) y=$(field y)"
    press F8 '^shrunk .* window=420x290 '
    await_frame ' width=420 height=290 '
    eventually "$PATIENCE" is_in_view 16 16
    eventually "$PATIENCE" is_in_view 5104 3056
    expect shows_no 'control toolbar .*'
    expect_equal "$(has_border && echo bordered)" ""
    point_at middle
    click mini/mini "^regrown .* $view window=1000x646 "
    eventually "$PATIENCE" has_geometry "$normal"
    expect has_border

    press F8 '^shrunk '
    press Escape '^regrown '
    press F8 '^shrunk '
    press h '^regrown '
    await_drawn 'control help .*'
    quit_game
}

test_the_small_window_is_remembered_and_so_is_the_normal_size() {
    prefer 'width 800' 'height 500'
    start_game_unsized jar --paused
    press F8 '^shrunk '
    xdotool windowmove "$window" 60 40 windowsize "$window" 360 240
    await '^resize .* window=360x240 '
    local small
    small=$(geometry)
    quit_game
    start_game_unsized jar --paused
    eventually "$PATIENCE" has_geometry "$small"
    press j '^watch '
    await_drawn 'text caption .*'
    press F8 '^regrown .* window=800x500 '
    quit_game
    expect grep -qx 'mini 0' "$data/preferences.txt"
}

test_a_small_window_that_is_out_of_reach_comes_back_to_the_corner() {
    prefer 'mini 1' 'mini_x 3000' 'mini_y 40' 'mini_width 360' 'mini_height 240'
    start_game_unsized jar --paused
    await_frame ' width=420 height=290 '
    quit_game
    expect grep -qx 'mini_x 556' "$data/preferences.txt"
}

test_the_small_window_offers_the_last_world_and_opens_it_with_no_dialog() {
    prefer 'mini 1'
    start_game_unsized jar --paused
    press period '^still tick=1 '
    quit_game
    start_game_unsized
    await_drawn 'text caption Press Enter to continue .*'
    press Return '^open tick=1 .* window=420x290 '
    quit_game
    expect_equal "$(grep -c ' world_loader ' "$draw_log")" 0
}

run_tests "$@"
