#!/usr/bin/env bash
# Clips, from `run --clip` and from the window.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

TERRARIUM_ASSETS=$(cd "$(dirname "$0")/../assets" && pwd)
export TERRARIUM_ASSETS

make_pen() {
    cd "$scratch" || exit
    cat >pen.lua <<LUA
return { width = 256, height = 256, populate = {
  { species = "clover", count = 3 }, { species = "beetle", count = 2, age = 400 } } }
LUA
}

# Prints "WIDTHxHEIGHT FRAMES MILLISECONDS" of a sound animation.
describe() {
    webpinfo "$1" | awk '/Canvas size/ { size = $3 "x" $5 } /Duration:/ { frames++; time += $2 }
        /^No error detected/ { print size, frames, time }'
}

test_a_clip_has_the_last_ten_seconds_and_leaves_the_world_alone() {
    make_pen
    run "$TERRARIUM" run pen.lua --ticks 170 --json --clip a.webp
    expect_status 0
    expect_equal "$err" ''
    expect_equal "$(describe a.webp)" '256x256 150 10000'
    expect_equal "$(jq .hash <<<"$out")" "$("$TERRARIUM" run pen.lua --ticks 170 --json | jq .hash)"
}

test_a_short_run_of_a_still_world_has_frames_for_every_tick() {
    cd "$scratch" || exit
    echo 'return { width = 256, height = 256, rules = { preset = "classic", teleporters = 0 } }' >bare.lua
    "$TERRARIUM" run bare.lua --ticks 4 --clip four.webp >/dev/null
    expect_equal "$(describe four.webp)" '256x256 12 800'
    "$TERRARIUM" run bare.lua --ticks 0 --clip none.webp >/dev/null
    expect_equal "$(describe none.webp)" '256x256 3 200'
}

test_a_run_from_a_save_has_a_clip_of_its_own_ticks_even_in_a_pipe() {
    make_pen
    "$TERRARIUM" run pen.lua --ticks 30 --save a.terrarium >/dev/null
    "$TERRARIUM" run a.terrarium --ticks 2 --clip /dev/fd/3 3>&1 >/dev/null | cat >a.webp
    expect_equal "$(describe a.webp)" '256x256 6 400'
}

test_a_jar_is_shown_with_its_glass_and_an_endless_world_in_part() {
    cd "$scratch" || exit
    echo 'return { width = 320, height = 256, jar = true }' >glass.lua
    "$TERRARIUM" run glass.lua --ticks 1 --clip jar.webp >/dev/null
    expect_equal "$(describe jar.webp)" '400x336 3 200'
    "$TERRARIUM" run endless --ticks 1 --walk 600,0 --clip walk.webp >/dev/null
    expect_equal "$(describe walk.webp)" '960x560 3 200'
}

# The window is small and the clips are short, to be quick.
start_and_step() {
    make_pen
    start_game_unsized pen.lua --paused --window 640x400
    press period '^still tick=1 '
    await_rest
}

test_the_key_saves_what_was_seen_and_quitting_waits_for_it() {
    start_and_step
    press F9 '^clip_begun '
    await '^clip_saved .*/clip-1.webp$'
    expect_contains "$(describe "$data/clip-1.webp")" '640x400 '
    press F9 '^clip_begun '
    quit_game
    expect cmp "$data/clip-1.webp" "$data/clip-2.webp"

    run "$TERRARIUM" run pen.lua --ticks 1 --clip "$data/clip-1.webp"
    expect_status 1
    expect_contains "$err" 'this file is not a clip that --clip wrote'
}

test_a_clip_that_cannot_be_written_is_reported() {
    start_and_step
    mv "$data" "$data.aside"
    touch "$data"
    press F9 '^clip_begun '
    await "^clip_failed .* Cannot save in the game's data folder"
    await_drawn 'text [a-z_]+ The clip was not saved'
    rm "$data"
    mv "$data.aside" "$data"
    quit_game
}

run_tests "$@"
