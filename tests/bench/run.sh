#!/usr/bin/env bash
# Runs the named benchmarks, or all but soak and link, which take many minutes.
# Usage: run.sh FOLDER [NAME...], where FOLDER holds the programs terrarium and bench.
set -eu

here=$(dirname "$0")
TERRARIUM=$(realpath "$1/terrarium")
export TERRARIUM
names=("${@:2}")
((${#names[@]} > 0)) || names=(scale instructions brains slow-brains idle rewind window night jar endless)

count_instructions() {
    local profile organisms
    profile=$(mktemp)
    organisms=$(valgrind -q --tool=callgrind --toggle-collect=world_step --callgrind-out-file="$profile" \
        "$TERRARIUM" run throng --ticks 150 --threads 1 --json | jq .organism_ticks)
    awk -v organisms="$organisms" '/^totals:/ {
        printf "throng, 150 ticks: %.0f instructions, %.0f for each body and tick\n", $2, $2 / organisms
    }' "$profile"
    rm "$profile"
}

for name in "${names[@]}"; do
    echo "== $name"
    case $name in
    instructions) count_instructions ;;
    window) "$here/window.sh" start meadow million ;;
    night) "$here/window.sh" night ;;
    jar) "$here/window.sh" jar ;;
    link) "$here/link.sh" ;;
    endless) "$1/bench" walk && "$here/window.sh" endless ;;
    *) "$1/bench" "$name" ;;
    esac
done
