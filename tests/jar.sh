#!/usr/bin/env bash
# The jar's prompts and its label, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# drop_row SPECIES COUNT Y: takes it from the prompt, and drops that many along a row of the world.
drop_row() {
    local i left step
    click "jar/$1" '^take '
    locate "60,$3"
    left=("${spot[@]}")
    locate "130,$3"
    step=$((spot[0] - left[0]))
    for ((i = 0; i < $2; i++)); do
        xdotool mousemove --window "$window" $((left[0] + i * step)) "${left[1]}" click 1
        await "^added .* $1\$"
    done
}

expect_nothing_cut() {
    read_frame
    expect_equal "$(grep ' cut jar ' <<<"$drawn" || true)" ''
}

test_the_prompts_lead_from_the_planted_jar_through_an_empty_one() {
    start_game --paused
    await_drawn 'text jar All is well.*'
    expect shows 'text jar Pick a creature.*'
    click jar/empty_jar '^open '
    press space '^still '
    await_drawn 'text jar Life begins with water.*'
    expect shows 'text jar Nothing lives here yet'
    expect shows_no 'control jar empty_jar'
    click jar/water '^water '
    await_drawn 'text jar Drag on the soil.*'
    drag 100,620 400,620
    click jar/Reed '^take '
    await_drawn 'picture .* good_ground' # only the new pond's shores are wet enough
    drop_row Clover 15 80
    expect shows 'text jar The plants have the jar to themselves'
    drop_row Daisy 15 180
    drop_row Beetle 10 280
    drop_row Butterfly 10 360
    expect shows 'text jar Nothing hunts the grazers'
    drop_row Spider 4 460
    await_drawn 'text jar All life sits on a grid. Press G to see it'
    expect shows 'text jar All is well.*'
    press ctrl+z '^arrived '
    await_drawn 'control jar Spider'
    press ctrl+y '^arrived '
    click jar/grid '^grid '
    await_drawn 'control jar name_world'
    press g '^grid '
    click jar/skip '^prompt_skipped '
    await_drawn 'control jar watch'
    click jar/skip '^prompt_skipped '
    await_gone 'control jar skip'
    quit_game

    start_game jar --paused
    await_drawn 'control jar empty_jar'
    expect shows_no 'control jar skip'
    quit_game
}

test_an_old_jar_counts_its_days_and_names_a_food_chain() {
    "$TERRARIUM" run jar --ticks 1600 --save "$scratch/old.terrarium" >/dev/null
    prefer 'prompts 255'
    start_game "$scratch/old.terrarium" --paused
    await_drawn 'text jar Self-sustaining for 2 days'
    expect shows 'text jar All is well: [A-Z][a-z]+ feeds [A-Z][a-z]+, which feeds [A-Z][a-z]+'
    expect shows_no 'control jar empty_jar'
    quit_game
}

test_a_jar_keeps_its_keys_and_suggests_what_it_could_feed() {
    cat >"$scratch/ferns.lua" <<'LUA'
return { jar = true, width = 1152, height = 704, populate = {
  { species = "reed", count = 1 }, { species = "fern", count = 12 }, { species = "clover", count = 1 } } }
LUA
    "$TERRARIUM" run "$scratch/ferns.lua" --ticks 0 --save "$scratch/ferns.terrarium" >/dev/null
    prefer 'prompts 255'
    start_game "$scratch/ferns.terrarium" --paused
    await_drawn 'text jar This jar has no Daisy yet. Add some\?'
    click jar/idea '^take .* held=3 '
    click 600,40 '^added .* Daisy$'
    await_drawn 'text jar Inchworm could live on your Fern. Add some\?'
    press 1 '^take '
    click 60,660 '^added .* Clover$'
    quit_game
}

test_every_prompt_fits_the_smallest_window() {
    start_game_unsized jar --paused --window 640x400
    await_drawn 'control jar empty_jar'
    expect_nothing_cut
    click jar/empty_jar '^open '
    for _ in {1..8}; do
        await_drawn 'control jar skip'
        expect_nothing_cut
        click jar/skip '^prompt_skipped '
    done
    await_gone 'control jar skip'
    quit_game
}

test_other_worlds_have_no_label() {
    start_game match --paused
    await_drawn 'control palette panel'
    expect shows_no '.* jar .*'
    quit_game
}

run_tests "$@"
