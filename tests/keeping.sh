#!/usr/bin/env bash
# Rewinding, saving and opening, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly HANDLE=(599 612) WALL=120x40+480+380

# pen POPULATION: it opens fitted at a zoom of 1, with its corner at (236, 63).
pen() {
    echo "return { name = 'Pen', width = 704, height = 424, populate = { $1 } }" >"$scratch/pen.lua"
    prefer 'dock 1'
}

hash_of() {
    "$TERRARIUM" run "$1" --ticks "${2-0}" --json | jq -r .hash
}

test_a_game_with_a_rewind_a_branch_and_an_undo_replays_without_a_window() {
    pen '{ species = "clover", count = 3 }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 200 --save "$scratch/old.terrarium" >/dev/null
    start_game "$scratch/old.terrarium" --paused --save "$scratch/new.terrarium"
    press 2 '^take '
    click 400 200 '^added tick=200 '
    click "${HANDLE[@]}" '^drag '
    xdotool mousemove 400 612 click 1
    press period '^still tick=201 '
    expect_lacks "$(<"$journal")" arrived

    drag 1 "${HANDLE[@]}" 439 612
    await '^arrived tick=(99|10[01]) last=201 '
    press End '^arrived tick=201 '
    press BackSpace '^arrived tick=151 '
    press comma '^arrived tick=150 last=201 '
    click 700 200 '^added tick=150 '
    await '^branched '
    press period '^still tick=151 '
    press k '^rock '
    drag 1 300 120 300 300
    xdotool mousemove 800 100
    settle "$WALL"
    drag 1 490 400 590 400
    xdotool mousemove 800 100
    eventually "$PATIENCE" looks_unlike "$WALL" "$settled"
    press ctrl+z '^arrived tick=151 last=151 .* pets=1$'
    eventually "$PATIENCE" looks_like "$WALL" "$settled"
    press period '^still tick=152 '
    quit_game

    expect_equal "$(field hash)" "$(hash_of "$scratch/new.terrarium")"
    expect test "$(field hash)" != "$(hash_of "$scratch/pen.lua" 152)"
    run "$TERRARIUM" replay "$scratch/new.terrarium"
    expect_status 0
}

# brain CODE
brain() {
    echo "return { name = 'Dud', diet = 'herbivore', think = function(me) $1 end }" >"$data/species/dud.lua"
}

test_last_moments_run_again_with_a_brain_that_was_mended_between_two_games() {
    prefer
    mkdir "$data/species"
    pen "{ species = '$data/species/dud.lua', x = 104, y = 104 }"
    brain 'error("oops")'
    start_game "$scratch/pen.lua" --paused
    xdotool key --repeat 26 --delay 5 period
    await '^still tick=26 '
    quit_game

    brain 'print("mended")'
    start_game --paused
    await '^proposed .* Pen$'
    press Return '^open '
    await '^outdated .* Dud$'
    press BackSpace '^arrived tick=0 '
    click 340 167 '^select .* selected=1$'
    xdotool key --repeat 26 --delay 5 period
    await '^inspected .* It died of faults'
    press z '^arrived tick=5 '
    press shift+z '^reloaded tick=5 '
    await '^rerun tick=25 alive$'
    expect grep -q '^logged tick=25 mended$' "$journal"
    quit_game
    expect_equal "$(find "$data/autosaves" -type f | wc -l)" 1
}

test_a_world_in_which_the_player_is_an_animal_opens_paused() {
    pen '{ species = "beetle" }'
    start_game "$scratch/pen.lua" --paused --save "$scratch/own.terrarium"
    press Tab '^found '
    press q '^inside '
    quit_game
    start_game "$scratch/own.terrarium"
    expect_equal "$(field paused)" 1
    quit_game
}

test_saves_are_named_listed_and_never_replaced_unasked() {
    pen '{ species = "beetle" }'
    start_game "$scratch/pen.lua" --paused
    press ctrl+s '^save '
    xdotool type '../a'
    press Return '^kept .*/saves/_._a.terrarium$'
    local file=$data/saves/_._a.terrarium
    press period '^still tick=1 '
    press ctrl+s '^kept tick=1 '
    "$TERRARIUM" run "$file" --ticks 6 --save "$file" >/dev/null
    press ctrl+s '^save '
    press Return '^asked '
    press Escape '^put_back '

    echo rubbish >"$data/saves/bad.terrarium"
    press ctrl+o '^listed .* 2$'
    press Return '^unopened .*bad.terrarium: cannot open: it is not a saved world'
    press Escape '^stay '
    xdotool key Right
    press Return '^autosaved tick=1 '
    await '^open tick=7 '
    local before
    before=$(cksum <"$file")
    kill -TERM "$game"
    wait "$game"
    game=
    expect_equal "$(cksum <"$file")" "$before"
    expect_equal "$(find "$data/autosaves" -type f | wc -l)" 2
}

test_autosaves_are_capped_and_a_world_that_cannot_be_saved_is_not_left() {
    prefer
    mkdir "$data/autosaves"
    touch -d yesterday "$data"/autosaves/auto-00000000000000{10..39}.terrarium "$data/autosaves/mine.terrarium"
    local cherished=$data/autosaves/auto-0000000000000001.terrarium
    "$TERRARIUM" run meadow --ticks 1 --save "$cherished" >/dev/null
    touch -d 'last week' "$cherished"
    start_game meadow --paused
    mv "$data/autosaves" "$data/away"
    touch "$data/autosaves"
    press n '^menu '
    settle 200x200+400+200
    press Return '^unsaved '
    press Return '^stay '
    rm "$data/autosaves"
    mv "$data/away" "$data/autosaves"
    quit_game
    expect_equal "$(grep -c '^open ' "$journal")" 1
    expect_equal "$(find "$data/autosaves" -name 'auto-*' | wc -l)" 20
    expect_equal "$(hash_of "$(find "$data/autosaves" -type f -size +0 ! -samefile "$cherished")")" "$(field hash)"
    expect test -e "$data/autosaves/mine.terrarium"
    expect test -e "$cherished"
}

test_a_save_hard_on_the_heels_of_save_as_spares_the_old_file() {
    pen ''
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 1 --save "$scratch/old.terrarium" >/dev/null
    local before
    before=$(cksum <"$scratch/old.terrarium")
    start_game "$scratch/old.terrarium" --paused
    press period '^still tick=2 '
    press ctrl+shift+s '^save_as '
    kill -STOP "$game" # so that both keys come before the first save ends
    xdotool key Return ctrl+s
    kill -CONT "$game"
    await '^kept '
    await '^kept '
    expect_contains "$line" /saves/Pen.terrarium
    expect_equal "$(cksum <"$scratch/old.terrarium")" "$before"
}

test_a_long_undo_asks_first_and_closing_the_terminal_autosaves() {
    pen ''
    start_game "$scratch/pen.lua" --paused
    press 2 '^take '
    click 400 200 '^added tick=0 '
    kill -HUP "$game"
    wait "$game"
    "$TERRARIUM" run "$data"/autosaves/*.terrarium --ticks 400 --save "$scratch/on.terrarium" >/dev/null
    start_game "$scratch/on.terrarium" --paused
    press ctrl+z '^undo '
    press period '^still tick=401 '
    press ctrl+z '^arrived tick=0 last=0 .* pets=0$'
}

test_a_long_future_outlives_a_branch_and_the_new_one_is_continued() {
    pen '{ species = "clover" }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 800 --save "$scratch/old.terrarium" >/dev/null
    start_game "$scratch/old.terrarium" --paused
    xdotool key --repeat 7 --delay 5 BackSpace
    await '^arrived tick=450 '
    xdotool key 2 mousemove 400 200 click 1
    quit_game
    local future
    future=$(sed -n 's/^forsaken [^ ]* //p' "$journal")
    expect_equal "$(hash_of "$future" 350)" "$(hash_of "$scratch/old.terrarium")"
    expect_contains "$("$TERRARIUM" replay "$future")" 800

    echo rubbish >"$data/autosaves/cut.terrarium"
    start_game --paused
    await '^unopened .*cut.terrarium: cannot open'
    await '^proposed .* Pen$'
    settle 100x20+524+173
    click 574 183 '^listed '
}

test_quitting_waits_once_if_the_world_cannot_be_saved() {
    pen ''
    touch "$data/autosaves"
    start_game "$scratch/pen.lua" --paused
    press ctrl+q '^linger '
    await '^restore '
    rm "$data/autosaves"
    xdotool windowfocus "$window" key ctrl+q
    wait "$game"
    game=
    expect_equal "$(find "$data/autosaves" -type f | wc -l)" 1
}

run_tests "$@"
