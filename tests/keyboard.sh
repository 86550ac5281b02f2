#!/usr/bin/env bash
# Other keyboard layouts, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# X keycodes, which are places, named as on a US keyboard.
readonly Q=24 W=25 Y=29 A=38 S=39 D=40 Z=52 C=54 V=55 SIX=15 EIGHT=17 COMMA=59 SLASH=61

# start_on LAYOUT [ARGUMENT...]
start_on() {
    start_display
    xdotool key shift # the first key from xdotool would bring a layout of its own
    setxkbmap "$1"
    start_game --paused "${@:2}"
}

# The game may not have Ctrl+Q where xdotool looks for it.
stop_game() {
    kill -TERM "$game"
    wait "$game"
    game=
}

# expect_pan KEY FIELD COMPARISON
expect_pan() {
    press F3 '^perf_meter '
    local before
    before=$(field "$2")
    press "$1" '^pan '
    expect test "$(field "$2")" "$3" "$before"
}

expect_movement_by_place() {
    expect_pan "$W" y -lt
    expect_pan "$A" x -lt
    expect_pan "$S" y -gt
    expect_pan "$D" x -gt
}

test_azerty_moves_by_place_and_zooms_with_minus() {
    start_on fr meadow
    press "$SIX" '^zoom_out .* held=0 '
    press plus '^zoom_in '
    press "shift+$SIX" '^take .* held=6 '
    press period '^still tick=1 '
    expect_movement_by_place
    press "$Z" '^last_moments '
    press "shift+$Z" '^rerun '
    press "ctrl+$W" '^undo '
    press Tab '^found '
    press "$Q" '^possessed '
    press "$W" '^steered .* push=0,-16$'
    quit_game
}

test_russian_has_the_shortcuts_with_shift_and_ctrl() {
    start_on ru
    expect_movement_by_place
    press "shift+$Z" '^rerun '
    press "ctrl+$Z" '^undo '
    stop_game
}

test_russian_selects_all_in_a_field() {
    start_on ru
    press "ctrl+$S" '^save '
    xdotool key End "$C" "ctrl+$A" "$V" Return
    eventually "$PATIENCE" test -e "$data/saves/м.terrarium"
    stop_game
}

test_german_goes_by_its_letters_and_signs() {
    start_on de
    expect_movement_by_place
    press "ctrl+$Y" '^undo '
    press "$Z" '^mind '
    press "$SLASH" '^zoom_out '
    press plus '^zoom_in '
    press "ISO_Level3_Shift+$EIGHT" '^slower '
    quit_game
}

test_dvorak_keeps_the_shortcuts_that_movement_displaces() {
    start_on dvorak
    expect_movement_by_place
    press "$COMMA" '^back '
    press s '^steering '
    press d '^eraser '
    press ctrl+o '^open_saves '
    quit_game
}

test_the_help_follows_a_change_of_layout() {
    start_on us
    press h '^help '
    await_drawn 'key help Drag, arrows or WASD'
    local before
    before=$(texts_of help)
    setxkbmap fr
    await_drawn 'key help Drag, arrows or ZQSD'
    await '^keyboard .* pan: Drag, arrows or ZQSD; possess: A$'
    setxkbmap us
    await_drawn 'key help Drag, arrows or WASD'
    expect_equal "$(texts_of help)" "$before"
    quit_game
}

run_tests "$@"
