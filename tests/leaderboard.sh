#!/usr/bin/env bash
# The live scoreboard of a match, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# entry NAME KEYS
entry() {
    mkdir -p "$scratch/class"
    echo "return { name = '$1', author = 'Author of $1', $2 }" >"$scratch/class/$1.lua"
}

pen() {
    echo 'return { contest = true, width = 1536, height = 1024 }' >"$scratch/pen.lua"
}

# Their scores part within 30 ticks: a faulty animal dies after 25.
three_entries() {
    pen
    entry Steady "diet = 'herbivore'"
    entry Faulty "diet = 'herbivore', think = function() error('oops') end"
    entry Moss "diet = 'plant'"
}

test_it_ranks_as_the_arena_does_and_a_fault_stops_nothing() {
    three_entries
    start_game "$scratch/pen.lua" --add "$scratch/class" --save "$scratch/end.terrarium" --ticks 40 --paused
    await_drawn 'text leaderboard 0:08 to go'
    xdotool key bracketright bracketright bracketright space
    await '^ended tick=40 paused=1 '
    await_drawn 'text leaderboard Final result'
    local scores
    await_drawn 'picture leaderboard fault'
    expect shows_no '.* (palette|alerts|inspector) .*'
    expect_equal "$(texts_of leaderboard | grep '^Author' | tr '\n' ,)" 'Author of Steady,Author of Faulty,Author of Moss,'
    scores=$(texts_of leaderboard | grep -E '^[0-9]+\.[0-9]$')
    quit_game
    run "$TERRARIUM" arena "$scratch/class" --together --world "$scratch/pen.lua" --seeds 1 --ticks 40
    expect_equal "$scores" "$(grep -oE 'by Author of [A-Za-z]+ +[0-9]+\.[0-9]' <<<"$out" | grep -oE '[0-9.]+$')"

    start_game "$scratch/end.terrarium" --paused
    await_drawn 'control leaderboard Moss'
    expect_equal "$(texts_of leaderboard | grep -E '^[0-9]+\.[0-9]$')" "$scores"
    press period '^still tick=41 '
    quit_game
}

test_a_row_leads_to_a_member_and_the_palette_is_a_click_away() {
    three_entries
    start_game "$scratch/pen.lua" --add "$scratch/class" --paused
    click leaderboard/Steady '^found '
    await_drawn 'text inspector Steady'
    click leaderboard/leaderboard '^leaderboard '
    await_drawn 'control palette panel'
    expect shows_no '.* leaderboard .*'
    press shift+b '^leaderboard '
    press j '^watch '
    await_gone '.* toolbar .*'
    expect shows 'text leaderboard Steady'
    quit_game
}

test_a_long_list_scrolls_in_the_smallest_window() {
    pen
    local number
    for number in {10..29}; do
        entry "K$number" "diet = 'plant', size = 25"
    done
    start_game_unsized "$scratch/pen.lua" --add "$scratch/class" --paused --window 640x400
    await_drawn 'control leaderboard K[0-9]+'
    local before after
    before=$(texts_of leaderboard | grep '^K')
    expect test "$(wc -l <<<"$before")" -lt 20
    point_at leaderboard/panel click --repeat 20 --delay 1 5
    press period '^still '
    read_frame
    after=$(texts_of leaderboard | grep '^K')
    expect_equal "$(sort -u <<<"$before"$'\n'"$after" | wc -l)" 20
    quit_game
}

run_tests "$@"
