#!/usr/bin/env bash
# Stars and the sequence of challenges, on the command line and in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# Gives the game assets in which `oasis` is won with one drop, for two stars, on any tick.
use_easy_oasis() {
    export TERRARIUM_ASSETS=$scratch/assets
    cp -r assets "$TERRARIUM_ASSETS"
    cat >"$TERRARIUM_ASSETS/scenarios/oasis.lua" <<'LUA'
return {
  name = "Oasis", width = 704, height = 424, populate = { { species = "clover", count = 0 } },
  challenge = {
    brief = "Sow one.", ticks = 100000, aims = { { species = "Clover", at_least = 1 } },
    stars = { { used = "mister", at_most = 4 }, { species = "Clover", at_least = 2 } },
    stock = { drops = { Clover = 2 }, mister = 10 },
  },
}
LUA
}

win_oasis() {
    press Escape '^put_back '
    await_gone '.* challenge .*'
    press 1 '^take '
    click 264,237 '^added '
    press period '^won '
}

test_stars_are_reported_and_saved() {
    run "$TERRARIUM" check drought
    expect_contains "$out" "    stock: 400 ticks of the mister
    a win earns a star, and one more for each of these:"
    cd "$scratch" || exit
    cat >lawn.lua <<'LUA'
return {
  width = 320, height = 320, populate = { { species = "beetle", x = 99, y = 99 } },
  challenge = {
    brief = "Wait", ticks = 5, hold = true, stock = { lamp = 9 },
    aims = { { species = "Beetle", shade = "middle", at_least = 1 } },
    stars = { { species = "Beetle", at_least = 2 }, { used = "lamp", at_most = 3 } },
  },
}
LUA
    "$TERRARIUM" run lawn.lua --ticks 2 --save lawn.terrarium >/dev/null
    run "$TERRARIUM" run lawn.terrarium --ticks 3
    expect_contains "$out" "  stars: 2 of 3"
    run "$TERRARIUM" run lawn.terrarium --ticks 3 --json
    expect jq -e '.challenge | keys_unsorted == ["state", "verdict", "deadline", "aims", "stars", "star_aims"]
        and .stars == 2 and .aims[0].shade == "middle"
        and .star_aims[1] == {"label": "Lamp used", count: 0, at_most: 3, used: "lamp"}' <<<"$out"
}

test_a_win_is_remembered_and_leads_to_the_next() {
    use_easy_oasis
    "$TERRARIUM" run oasis --ticks 1 --save "$scratch/begun.terrarium" >/dev/null
    start_game "$scratch/begun.terrarium"
    await_drawn 'text challenge Mister used'
    win_oasis
    await_drawn 'stars challenge 2'
    expect shows 'text challenge For another star, bring “Clover” to 2 or more.'
    expect grep -qx 'oasis 2' "$data/challenges.txt"
    click challenge/Next '^open '
    await_drawn 'text challenge Pasture'
    click challenge/Challenges
    await_drawn 'text challenges 2. Pasture  ·  up next'
    expect shows 'text challenges 2 of 30 stars'
    xdotool key Right Return
    await_drawn 'text challenge Homeward'
    quit_game
}

test_changed_rules_earn_nothing() {
    use_easy_oasis
    start_game oasis --set light=600
    win_oasis
    await_drawn 'text challenge With changed rules .*'
    quit_game
    expect test ! -e "$data/challenges.txt"
}

test_the_mister_runs_until_its_stock_is_gone() {
    use_easy_oasis
    start_game oasis
    click challenge/Start '^begin '
    await_gone '.* challenge .*'
    press shift+m '^mister '
    point_at middle mousedown 1
    await '^misted '
    await_drawn 'text aims 0:02 · at most 0:01'
    xdotool mouseup 1
    eventually "$PATIENCE" is_refused
    press shift+k '^challenges '
    click challenges/keeper '^open '
    await_drawn 'text challenge Keeper'
    quit_game
}

test_every_aim_can_be_read_in_the_smallest_window() {
    local name
    for name in keeper darkling; do
        start_game_unsized "$name" --window 640x400
        press Escape '^put_back '
        await_gone '.* challenge .*'
        await_drawn 'bar aims .*'
        expect shows_no 'cut aims .*'
        quit_game
    done
}

is_refused() {
    xdotool click 1
    grep -q '^refused ' "$journal"
}

run_tests "$@"
