#!/usr/bin/env bash
# What a player without a terminal sees when the game cannot start.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

TESTS=$(cd "$(dirname "$0")" && pwd)
export TERRARIUM_ASSETS=$TESTS/../assets

MESSAGE=584x60+208+190 # where it is on the screen

has_window() {
    window=$(xdotool search --onlyvisible --name Terrarium)
}

has_no_window() {
    ! has_window
}

has_writing() {
    (($(import -silent -window root -crop $MESSAGE -format %k info:) > 10))
}

# launch STATUS ARGUMENT...: leaves a checksum of the message in $settled. That `run` returns, with
# the window still open, shows that no script waits for it.
launch() {
    run "$TERRARIUM" "${@:2}" </dev/null 5>&1
    expect_status "$1"
    eventually "$PATIENCE" has_window
    eventually "$PATIENCE" has_writing
    settle $MESSAGE
}

test_the_cause_is_shown_until_it_is_dismissed() {
    cd "$scratch" || exit
    start_display
    head -c 5000 "$TESTS/saves/format-1.terrarium" >a.terrarium
    launch 1 a.terrarium
    expect_contains "$err" 'a.terrarium: cannot open: it is cut short'
    local first=$settled
    xdotool mousemove 744 478 click 1
    eventually "$PATIENCE" has_no_window

    TERRARIUM_ASSETS=$scratch launch 1
    expect test "$settled" != "$first"
    xdotool windowfocus "$window" key Escape
    eventually "$PATIENCE" has_no_window
}

test_a_mistake_in_the_command_gets_no_window() {
    cd "$scratch" || exit
    start_display
    run "$TERRARIUM" meadow --json </dev/null
    expect_status 2
    run "$TERRARIUM" meadow --journal absent/journal </dev/null
    expect_status 1
    : >a.terrarium
    launch 1 a.terrarium # by the time that this one is drawn, the others would be there too
    expect_equal "$(xdotool search --name Terrarium | grep -c .)" 1
}

test_a_terminal_gets_the_message_and_no_window() {
    script --version 2>&1 | grep -q util-linux || skip "needs util-linux's script"
    cd "$scratch" || exit
    start_display
    : >a.terrarium
    # shellcheck disable=SC2016 # the inner shell expands it
    run script -qec 'trap "" HUP; "$TERRARIUM" a.terrarium' /dev/null
    expect_status 1
    expect_contains "$out" 'a.terrarium: cannot open: it is empty'
    launch 1 a.terrarium # by the time that this one is drawn, the first would be there too
    expect_equal "$(xdotool search --name Terrarium | grep -c .)" 1
}

run_tests "$@"
