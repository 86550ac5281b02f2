#!/usr/bin/env bash
# Runs libFuzzer on each reader in turn. What it learns and finds stays under FOLDER/work/READER.
# Usage: run.sh FOLDER [SECONDS [READER...]]
set -eu

root=$(realpath "$(dirname "$0")/../..")
folder=$(realpath "$1")
seconds=${2:-600}
readers=("${@:3}")
((${#readers[@]} > 0)) || readers=(saves maps species messages)

for reader in "${readers[@]}"; do
    seeds=("$root/tests/fuzz/corpus/$reader")
    flags=()
    case $reader in
    saves) seeds+=("$root/tests/saves") ;;
    species) seeds+=("$root/assets/species") flags=("-dict=$root/tests/fuzz/lua.dict") ;;
    maps | messages) ;;
    *) echo "There is no reader \"$reader\": try saves, maps, species or messages." >&2 && exit 2 ;;
    esac
    mkdir -p "$folder/work/$reader/corpus"
    cd "$folder/work/$reader"
    echo "== $reader, for $seconds s, in $PWD"
    FUZZ_TARGET=$reader "$folder/fuzzer" -max_total_time="$seconds" -timeout=60 -verbosity=0 \
        -print_final_stats=1 "${flags[@]}" corpus "${seeds[@]}"
done
