#!/usr/bin/env bash
# The field guide and the chart's two scales, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly GRAZED='{ species = "clover", count = 30 }, { species = "beetle", count = 8 }'

# pen POPULATE [ARGUMENT...]
pen() {
    cat >"$scratch/pen.lua" <<LUA
local populate = { $1 }
${MORE-}
return { width = ${SIDE-704}, height = ${SIDE-424}, populate = populate }
LUA
    prefer 'dock 1'
    start_game "$scratch/pen.lua" --paused "${@:2}"
}

test_the_guide_opens_on_the_species_in_mind_and_turns_its_pages() {
    pen "$GRAZED"', { species = "spider", count = 0 }'
    press 1 '^take '
    press shift+i '^page .* Clover'
    await_drawn 'text field_guide 30 alive'
    expect shows 'text field_guide Nothing has been eaten yet.*'
    expect shows_no '.* field_guide (Spider|Shades)'
    press Down '^page .* Beetle'
    await_drawn 'text field_guide Too few are alive.*'
    click field_guide/Clover '^page .* Clover'
    xdotool key shift+i
    await_gone '.* field_guide .*'
    click palette/field_guide '^page .* Clover'
    quit_game
}

test_the_web_has_real_meals_and_leads_to_other_pages() {
    pen "$GRAZED"
    quit_game
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 200 --save "$scratch/pen.terrarium" >/dev/null
    start_game "$scratch/pen.terrarium" --paused
    press shift+i '^page .* Beetle'
    await_drawn 'text field_guide Its main food is Clover: .*'
    read -r -a box < <(grep 'control field_guide Clover$' <<<"$drawn" | tail -n 1)
    xdotool mousemove --window "$window" $((box[0] + 9)) $((box[1] + 9))
    await_drawn 'text field_guide Beetle has had [0-9]+ meals of Clover.'
    xdotool click 1
    await '^page .* Clover'
    await_drawn 'text field_guide It is eaten most by Beetle: .*'
    quit_game
}

test_a_click_on_the_map_goes_there() {
    SIDE=4000 pen '{ species = "beetle", x = 2000, y = 2000 }, { species = "clover", x = 3600, y = 400 }'
    press 2 '^take '
    press shift+i '^page .* Clover'
    await_drawn 'text field_guide 1 alive'
    expect_equal "$(is_in_view 3600 400 || echo hidden)" hidden
    click field_guide/map@90,10 '^guide_map '
    eventually "$PATIENCE" is_in_view 3600 400
    quit_game
}

test_an_empty_world_and_an_extinction_are_told() {
    pen '{ species = "beetle", x = 104, y = 104 }'
    quit_game
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 3000 --save "$scratch/pen.terrarium" >/dev/null
    start_game "$scratch/pen.terrarium" --paused
    press shift+i '^page .* Beetle'
    await_drawn 'text field_guide extinct'
    quit_game
    pen ''
    press shift+i '^page'
    await_drawn 'text field_guide Nothing has lived here yet.*'
    quit_game
}

test_the_last_of_256_species_has_a_page_in_the_smallest_window() {
    SIDE=2048 MORE='for i = 1, 256 do
        populate[i] = { species = { name = "Kind " .. i, diet = "herbivore" }, count = 1 }
    end' pen ''
    xdotool windowsize "$window" 640 400
    press shift+i '^page .* Kind 1$'
    press Up '^page .* Kind 256$'
    await_drawn 'control field_guide Kind 256'
    click 'field_guide/Food web'
    await_drawn 'text field_guide [0-9]+ species left out'
    expect_equal "$(grep -c 'control field_guide Kind 256$' <<<"$drawn")" 2
    quit_game
}

test_the_chart_is_linear_until_told_otherwise_and_remembers() {
    pen "$GRAZED"
    await_drawn 'text chart peak 8'
    click chart/Clover '^charted '
    point_at middle
    await_drawn 'text chart peak 30'
    press 2 '^take '
    await_drawn 'text chart peak 8'
    click chart/scale '^scale '
    await_gone 'text chart peak .*'
    quit_game
    start_game "$scratch/pen.lua" --paused
    await_drawn 'control chart graph'
    expect shows_no 'text chart peak .*'
    quit_game
}

run_tests "$@"
