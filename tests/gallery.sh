#!/usr/bin/env bash
# Naming jars, the gallery and the Continue card, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

start_small_jar() {
    echo "return { name = 'Jar', width = 704, height = 424, jar = true,
        populate = { { species = 'beetle', count = 1 } } }" >"$scratch/jar.lua"
    start_game "$scratch/jar.lua" "$@"
}

# name_it NAME [KEY]
name_it() {
    press shift+n '^name_world '
    xdotool type "$1"
    xdotool key "${@:2}" Return
    await "^world_named .* $1\$"
}

count_saves() {
    find "$data" -name '*.terrarium' | wc -l
}

test_a_named_jar_has_one_tile_with_its_latest_state_and_is_never_cleared_away() {
    start_small_jar --paused
    name_it Mossy
    expect_equal "$(xdotool getwindowname "$window")" 'Mossy - Terrarium'
    press ctrl+s '^save '
    press Return '^world_saved .*/saves/Mossy.terrarium$'
    press period '^still tick=1 '
    quit_game
    touch -d '180 hours ago' "$data"/autosaves/*
    local i
    start_small_jar --paused
    press period '^still tick=1 '
    quit_game
    for i in {10..39}; do
        cp "$(sed -n 's/^autosaved [^ ]* //p' "$journal")" "$data/autosaves/auto-00000000000000$i.terrarium"
    done

    start_small_jar --paused
    press period '^still tick=1 '
    press ctrl+o '^listed .* 3$'
    await_drawn 'text save_browser 1 older.*'
    expect_contains "$(texts_of save_browser | tr '\n' '|')" 'Mossy|Day 1|7 days ago|'
    press Return '^open tick=1 '
    press ctrl+s '^world_saved .*/saves/Mossy.terrarium$'
    quit_game
}

test_an_older_copy_becomes_the_latest_only_once_it_is_changed() {
    start_small_jar --paused
    press ctrl+s '^save '
    press Return '^world_saved '
    press period '^still tick=1 '
    name_it Mossy
    press ctrl+o '^listed .* 1$'
    press Return '^stayed '
    press ctrl+o '^listed '
    click save_browser/copies '^copies .* 2$'
    click 'save_browser/Saved by you' '^waited tick=0 This is an older copy'
    await '^open tick=0 '
    press ctrl+o '^autosave_skipped '
    await '^listed .* 1$'
    await_drawn 'text save_browser Mossy'
    expect shows_no 'text save_browser Open now'
    press Escape '^put_back '
    await_gone '.* save_browser .*'
    press 2 '^take '
    click middle+100 '^added '
    press ctrl+o '^listed .* 1$'
    await_drawn 'text save_browser 2 older.*'
    expect shows 'text save_browser Mossy'
    expect shows 'text save_browser Open now'
    quit_game
}

test_save_as_under_another_name_leaves_the_first_jar_its_tile() {
    start_small_jar --paused
    name_it Mossy
    press ctrl+shift+s '^save_as '
    xdotool type Ferny
    press Return '^world_saved '
    press period '^still tick=1 '
    press ctrl+o '^listed .* 2$'
    await_drawn 'text save_browser Mossy'
    xdotool key Delete Right # the one that is open cannot be deleted
    press Delete '^asked '
    await_drawn 'text save_browser Delete “Mossy” for good.'
    press Return '^listed .* 1$'
    quit_game
    expect_equal "$(count_saves)" 2
}

test_the_card_leads_to_fresh_jars_and_its_backdrop_is_not_kept() {
    start_game --paused
    expect_equal "$(xdotool getwindowname "$window")" 'Jar - Terrarium'
    name_it Mossy
    quit_game
    start_game_unsized --window 640x400
    await '^continue_offered .* Mossy$'
    press ctrl+o '^listed .* 1$'
    await_drawn 'control save_browser Start a planted jar'
    expect shows_no 'cut save_browser .*'
    press Escape '^continue_offered .* Mossy$'
    click continue/empty_jar '^open tick=0 '
    expect_equal "$(count_saves)" 1
    expect_equal "$(xdotool getwindowname "$window")" 'Empty jar - Terrarium'
    press ctrl+o '^listed '
    xdotool key Home
    press Return '^open tick=0 '
    press ctrl+s '^save '
    press Return '^world_saved '
    press ctrl+o '^listed '
    click 'save_browser/Start a planted jar' '^open tick=0 '
    press ctrl+s '^save '
    press Return '^world_saved '
    quit_game
    local file
    for file in "$data"/saves/*; do
        "$TERRARIUM" run "$file" --ticks 0 --json | jq .seed
    done >"$scratch/seeds"
    expect_equal "$(grep -v -x 1 "$scratch/seeds" | sort -u | wc -l)" 2
}

test_a_jar_that_lives_on_waits_if_it_was_left_paused_or_in_the_past_or_as_a_creature() {
    start_small_jar --paused
    name_it Mossy Tab
    press period '^still tick=1 '
    quit_game
    start_game "$data"/autosaves/* --paused --save "$scratch/own.terrarium"
    expect grep -q '^waited tick=1 You left this jar paused' "$journal"
    press ctrl+o '^listed '
    await_drawn 'text save_browser Lives on'
    press Escape '^put_back '
    press comma '^arrived tick=0 '
    quit_game
    start_game "$scratch/own.terrarium" --save "$scratch/own.terrarium"
    expect grep -q '^waited tick=0 You left this jar in its past' "$journal"
    press Tab '^found '
    press q '^possessed '
    quit_game
    start_game "$scratch/own.terrarium"
    expect grep -q '^waited tick=0 You left this jar as a creature' "$journal"
    quit_game
    run "$TERRARIUM" run "$scratch/own.terrarium" --ticks 3 --json
    expect_equal "$(jq .tick <<<"$out")" 3
}

run_tests "$@"
