#!/usr/bin/env bash
# What the real window plays, through SDL's disk driver, and the controls for the volume.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly SECOND=$((24000 * 8)) # bytes of the recording

# pen DRIVER [PREFERENCE...]: an empty world, paused, in which only the air is heard.
pen() {
    start_display
    export SDL_AUDIODRIVER=$1 SDL_DISKAUDIOFILE=$scratch/sound.f32
    prefer 'dock 0' "${@:2}"
    echo "return { width = 704, height = 424, populate = { { species = 'beetle', count = 0 } } }" \
        >"$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused
}

# The disk driver announces itself.
await_recording() {
    await '^sound .* on$'
    expect_equal "$(sed '/disk i.o/d; /Writing to file/d' "$scratch/stderr")" ""
    : >"$scratch/stderr"
}

recorded() {
    echo $(($(wc -c <"$SDL_DISKAUDIOFILE") / 8 * 8))
}

has_recorded() {
    (($(recorded) >= $1))
}

# peak CHANNEL: prints it in thousandths of full scale. The left channel is 1.
peak() {
    head -c "$(recorded)" "$SDL_DISKAUDIOFILE" | sox -t f32 -r 24000 -c 2 - -n remix "$1" stat 2>&1 |
        awk '/^Maximum amplitude/ { printf "%d\n", 1000 * $3 }'
}

has_peak() {
    (($(peak "$1") >= $2))
}

test_the_air_is_quiet_a_drop_has_a_side_and_a_hidden_window_is_silent() {
    pen disk 'volume 100'
    await_recording
    fit_world
    eventually "$PATIENCE" has_recorded "$SECOND"
    eventually "$PATIENCE" has_peak 1 3
    expect test "$(peak 1)" -lt 200
    press 1 '^take '
    click 680,212 '^added '
    eventually "$PATIENCE" has_peak 2 250
    expect test "$(peak 1)" -lt $(($(peak 2) * 4 / 5))
    xdotool windowunmap "$window"
    await '^sound .* off$'
    xdotool windowmap --sync "$window" windowfocus "$window"
    await_recording
    quit_game
}

test_muting_lets_the_device_go_and_is_remembered() {
    pen disk 'volume 100'
    await_recording
    eventually "$PATIENCE" has_peak 1 3
    press ctrl+m '^mute '
    eventually "$PATIENCE" grep -q 'text hint The sound is off' "$draw_log"
    await '^sound .* off$'
    quit_game

    rm "$SDL_DISKAUDIOFILE"
    start_game "$scratch/pen.lua" --paused
    press shift+v '^volume '
    await_drawn 'text volume Muted'
    expect test ! -e "$SDL_DISKAUDIOFILE"
    click volume/mute
    await_recording
    await_drawn 'text volume 100%'
    eventually "$PATIENCE" has_peak 1 3
    quit_game
}

test_the_slider_and_its_keys_set_a_volume_that_is_remembered() {
    pen dummy 'mute 1'
    click toolbar/volume
    click volume/slider@50,50 '^volume_set .* 50$'
    await '^sound .* on$'
    press Left '^volume_set .* 45$'
    click volume/slider@0,50 '^sound .* off$'
    await_drawn 'text volume Muted'
    xdotool key ctrl+m
    await_drawn 'text volume 30%'
    press Right '^volume_set .* 35$'
    xdotool key Escape
    await_gone 'text volume .*'
    quit_game
    expect grep -q -x 'volume 35' "$data/preferences.txt"
    expect grep -q -x 'mute 0' "$data/preferences.txt"
}

# Left to itself, ALSA would complain on stderr, which quit_game checks.
test_with_no_device_the_game_plays_on_without_a_word() {
    export AUDIODEV=no_such_device
    pen alsa
    await '^sound .* missing$'
    press shift+v '^volume '
    await_drawn 'text volume No audio device was found'
    press period '^still tick=1 '
    quit_game
}

run_tests "$@"
