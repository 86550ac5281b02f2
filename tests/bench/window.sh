#!/usr/bin/env bash
# Times the real window, at 1280 x 720 with the software renderer, by its own meter and journal.
# Usage: window.sh PART..., from start, meadow, night, jar, million and endless.
set -eu
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../support/display.sh"

LOGS_DRAWING=
scratch=$(mktemp -d)
start_display 1280x720
trap 'stop_display; rm -rf "$scratch"' EXIT
prefer

milliseconds() {
    echo $((${EPOCHREALTIME/[.,]/} / 1000))
}

# time_until PATTERN COMMAND...: prints the milliseconds until the journal gains such a line.
time_until() {
    local pattern=$1 known start
    shift
    known=$(grep -c -E -- "$pattern" "$journal" || true)
    start=$(milliseconds)
    "$@"
    while (($(grep -c -E -- "$pattern" "$journal" || true) == known)); do
        (($(milliseconds) < start + 1000 * PATIENCE)) || fail "never came: $pattern"
        sleep 0.004
    done
    echo $(($(milliseconds) - start))
}

# Reads a number a line.
summarize() {
    sort -n | awk -v label="$1" '{ all[NR] = $1 }
        END { printf "%-34s %d ms in the median of %d, %d at most\n", label, all[int((NR + 1) / 2)], NR, all[NR] }'
}

peak_megabytes() {
    awk '/VmHWM/ { printf "%d", $2 * 1024 / 1e6 }' "/proc/$game/status"
}

launch() {
    "$TERRARIUM" --journal "$journal" --window 1280x720 "$@" 2>"$scratch/stderr" &
    game=$!
}

# measure LABEL COMMAND...: the figures for as long as the command takes.
measure() {
    local label=$1
    shift
    press F3 '^perf_meter '
    "$@"
    press F3 '^measured '
    printf '%-34s %5s frames and %4s ticks a second; 99%% of frames within %s ms\n' \
        "$label" "$(field fps)" "$(field tps)" "$(field ms99)"
}

zoom() {
    xdotool key --repeat "$2" --delay 30 "$1"
    sleep 1.5
}

roam() {
    xdotool key --repeat 12 --delay 150 plus keydown Right sleep 1 keyup Right \
        key --repeat 12 --delay 150 minus
}

watch_start() {
    journal=$scratch/journal
    for _ in 1 2 3 4 5; do
        : >"$journal"
        time_until '^open ' launch meadow
        kill "$game"
        wait "$game" || true
    done | summarize 'start to the first frame of meadow'
}

measure_zooms() {
    press f '^fit '
    sleep 1.5
    measure "$1, whole" sleep 4
    for closeness in nearer near close; do
        zoom plus 3
        measure "$1, $closeness" sleep 4
    done
}

watch_meadow() {
    start_game_unsized --window 1280x720 meadow
    for grid in off on; do
        measure_zooms "meadow, grid $grid"
        press f '^fit '
        measure "meadow, grid $grid, zooming, panning" roam
        press g '^grid '
    done
    measure 'meadow, unfocused' unfocus
    quit_game
}

# The fifth night of a meadow, clear and then in heavy rain. It lasts for one round of the zooms.
watch_night() {
    local -A rains=([night]=0 [rainy night]=500)
    "$TERRARIUM" run meadow --seed 1 --ticks 3480 --save "$scratch/settled.terrarium" >/dev/null
    for scene in night 'rainy night'; do
        for grid in off on; do
            prefer
            start_game_unsized --window 1280x720 "$scratch/settled.terrarium" --set "rain=${rains[$scene]}"
            [[ $grid == off ]] || press g '^grid '
            measure_zooms "$scene, grid $grid"
            quit_game
        done
    done
}

# leave PIXELS: moves the window so far aside, and takes the pointer and the focus from it.
leave() {
    xdotool windowmove "$window" "$1" 0 mousemove 0 5 windowfocus "$(xdotool search --maxdepth 0 --name '')"
}

come_back() {
    xdotool windowmove "$window" 0 0 windowfocus "$window"
    point_at middle
}

unfocus() {
    leave 200
    sleep 4
    come_back
}

# Of all the threads of a process, past and present.
processor_milliseconds() {
    sed 's/.*) //' "/proc/$1/stat" | awk -v hertz="$(getconf CLK_TCK)" '{ print int(1000 * ($12 + $13) / hertz) }'
}

# measure_share LABEL: over a minute, which takes in one autosave.
measure_share() {
    local start game_before display_before
    start=$(milliseconds)
    game_before=$(processor_milliseconds "$game")
    display_before=$(processor_milliseconds "$display")
    sleep 60
    awk -v label="$1" -v wall=$(($(milliseconds) - start)) \
        -v game=$(($(processor_milliseconds "$game") - game_before)) \
        -v server=$(($(processor_milliseconds "$display") - display_before)) \
        'BEGIN { printf "%-37s %.1f%% of a core, and Xvfb %.1f%%\n", label, 100 * game / wall, 100 * server / wall }'
}

# Apart from the share, since the meter takes time to draw.
count_frames() {
    xdotool key --window "$window" F3 sleep 5 key --window "$window" F3
    await '^measured '
    printf '%-37s %s frames a second\n' '' "$(field fps)"
}

# The fifth day of a jar from 7 o'clock, and its night in heavy rain from 20 o'clock.
watch_jar() {
    local -A ticks=([day]=3030 [rainy night]=3440) rains=([day]=100 [rainy night]=500)
    local -A fadings=([panels]=0 [faded]=1)
    for scene in day 'rainy night'; do
        "$TERRARIUM" run jar --seed 101 --ticks "${ticks[$scene]}" --save "$scratch/$scene.terrarium" >/dev/null
        for panels in panels faded; do
            prefer "fading ${fadings[$panels]}"
            start_game_unsized --window 1280x720 "$scratch/$scene.terrarium" --set "rain=${rains[$scene]}"
            leave 1
            await '^blur '
            sleep 5
            measure_share "jar, unfocused, $scene, $panels"
            count_frames
            come_back
            quit_game
        done
    done
}

watch_million() {
    start_game_unsized --window 1280x720 million
    sleep 3
    measure 'million, as it opens' sleep 8
    press 2 '^take '
    for step in 1 2 3 4 5 6 7; do
        locate "middle+$((60 * step - 240))"
        time_until '^(added|refused) ' xdotool mousemove "${spot[@]}" click 1
        sleep "0.$step"
    done | summarize 'million, a drop answers in'
    xdotool key Escape
    for step in 1 2 3 4 5 6 7; do
        time_until '^still ' xdotool key space
        xdotool key space sleep "2.$step"
    done | summarize 'million, a pause answers in'
    press f '^fit '
    sleep 2
    measure 'million, whole' sleep 8
    printf '%-34s %d MB at most\n' 'million, in the window' "$(peak_megabytes)"
    quit_game
}

# A drag of 400 pixels takes a fifth of a second.
fling() {
    local step moves=()
    locate middle+260
    for step in {1..20}; do
        moves+=(mousemove $((spot[0] - 20 * step)) $((spot[1] - 8 * step)) sleep 0.01)
    done
    for _ in {1..30}; do
        xdotool mousemove "${spot[@]}" mousedown 1 "${moves[@]}" mouseup 1
    done
}

watch_endless() {
    start_game_unsized --window 1280x720 endless
    sleep 2
    measure 'endless, panning by key' xdotool keydown Right sleep 8 keyup Right
    measure 'endless, by fast drags' fling
    zoom minus 4
    measure 'endless, the same from afar' fling
    printf '%-34s %s chunks asleep, in %d MB at most\n' 'endless, by then' \
        "$(grep '^observer ' "$journal" | tail -n 1 | sed 's/.*asleep=//')" "$(peak_megabytes)"
    quit_game
}

for part; do
    "watch_$part"
done
