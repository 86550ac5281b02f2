#!/usr/bin/env bash
# The examples of docs/lua.md: its first listing, and the brain in C.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

ROOT=$(cd "$(dirname "$0")/.." && pwd)

test_the_first_listing_runs_without_a_fault() {
    awk '/^```$/ { exit } is_listing; /^```lua/ { is_listing = 1 }' "$ROOT/docs/lua.md" \
        >"$scratch/hopper.lua"
    run "$TERRARIUM" run match --add "$scratch/hopper.lua" --ticks 300 --json
    expect_status 0
    expect jq -e '.species[-1] | .name == "Hopper" and .alive > 0 and .lost_turns == 0' <<<"$out"
}

test_the_brain_in_c_lives_and_breeds() {
    run "$(dirname "$TERRARIUM")/plug_in" "$ROOT/assets"
    expect_status 0
    expect grep -Eq '^[1-9][0-9]* alive, [1-9][0-9]* born$' <<<"$out"
}

run_tests "$@"
