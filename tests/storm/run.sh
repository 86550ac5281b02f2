#!/usr/bin/env bash
# Pelts the real window with random clicks, keys and resizes, then replays what it saved.
# Usage: run.sh PROGRAM [GESTURES [SEED...]]. A seed repeats the gestures, though not their timing.
set -eu
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../support/display.sh"

LOGS_DRAWING=
TERRARIUM=$(realpath "$1")
gestures=${2:-1500}
seeds=("${@:3}")
((${#seeds[@]} > 0)) || seeds=(1 2 3 4)

WORLDS=(meadow endless wetland course siege classic)
KEYS=({a..z} {1..9} space space period comma bracketleft bracketright minus plus slash
    Escape Escape Escape Return Tab BackSpace End Home Delete Up Down Left Right F1 F3 F12
    ctrl+z ctrl+y ctrl+s ctrl+shift+s ctrl+o shift+z shift+m shift+l shift+r shift+g)
HELD=(Up Down Left Right w a s d shift)

# These set variables, since a subshell would not advance $RANDOM.
pick() {
    shift $((RANDOM % $#))
    picked=$1
}

# Every other point is near an edge, where the panels are.
aim() {
    x=$((RANDOM % width)) y=$((RANDOM % height))
    case $((RANDOM % 8)) in
    0) x=$((x % 240)) ;;
    1) x=$((width - 1 - x % 320)) ;;
    2) y=$((y % 56)) ;;
    3) y=$((height - 1 - y % 150)) ;;
    esac
}

gesture() {
    aim
    local from=("$x" "$y") lot=$((RANDOM % 100))
    if ((lot < 42)); then
        pick "${KEYS[@]}"
        xdotool key "$picked"
    elif ((lot < 74)); then
        pick 1 1 1 1 1 2 3 4 5
        xdotool mousemove "$x" "$y" click --delay 1 "$picked"
    elif ((lot < 90)); then
        aim
        pick 1 1 1 2 3
        drag_pixels "$picked" "${from[@]}" "$x" "$y"
    elif ((lot < 97)); then
        pick "${HELD[@]}"
        xdotool keydown "$picked" sleep 0.2 keyup "$picked"
    else
        width=$((640 + RANDOM % 760)) height=$((400 + RANDOM % 500))
        xdotool windowsize "$window" "$width" "$height"
    fi
}

storm() {
    local seed=$1 world=${WORLDS[($1 - 1) % ${#WORLDS[@]}]} count
    RANDOM=$seed width=1000 height=646
    start_game "$world" --save "$scratch/storm.terrarium"
    for ((count = 0; count < gestures; count++)); do
        kill -0 "$game" 2>/dev/null || fail "seed $seed: the game ended at gesture $count" \
            "$(tail -n 8 "$journal")" "$(<"$scratch/stderr")"
        gesture
    done
    kill "$game"
    wait "$game" || fail "seed $seed: exit status $?" "$(<"$scratch/stderr")"
    game=
    expect_equal "$(<"$scratch/stderr")" ''
    "$TERRARIUM" replay "$scratch/storm.terrarium" >/dev/null
    rm "$scratch/storm.terrarium" # or the next seed would set it aside, and say so
    echo "seed $seed, from $world: $gestures gestures, $(wc -l <"$journal") lines of journal, and it replays"
}

scratch=$(mktemp -d)
start_display 1400x900
trap 'stop_display; rm -rf "$scratch"' EXIT
prefer 'dock 1'
# fontconfig links its patterns by offsets, which the leak checker takes for lost memory.
echo leak:libfontconfig >"$scratch/leaks.txt"
export LSAN_OPTIONS="suppressions=$scratch/leaks.txt:print_suppressions=0" UBSAN_OPTIONS=print_stacktrace=1
cd "$scratch"
for seed in "${seeds[@]}"; do
    storm "$seed"
done
