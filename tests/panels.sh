#!/usr/bin/env bash
# The inspector, the dock, the menu and the challenges, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

pen() {
    cat >"$scratch/pen.lua" <<LUA
return { width = 704, height = 424, populate = { $1 }, ${2-} }
LUA
    prefer 'dock 1'
    start_game "$scratch/pen.lua" --paused
    [[ -n ${2-} ]] || fit_world # a challenge opens whole, behind its brief
}

step_to() {
    local tick
    for ((tick = $1; tick <= $2; tick++)); do
        press period "^still tick=$tick "
    done
}

test_the_inspector_opens_near_a_body_and_outlasts_it() {
    pen '{ species = "beetle", x = 104, y = 104, age = 100 }'
    await_rest
    expect shows_no '.* inspector .*'
    click 134,104 '^select .* selected=1$'
    await_drawn 'text inspector Beetle'
    expect shows 'text inspector It has not acted yet'

    press x '^remove '
    click 104,104 '^removed '
    await '^inspected .* It was taken out$'
    await_drawn 'text inspector It was taken out'
    expect shows 'text inspector Beetle'

    press Escape '^put_back .* selected=1$'
    press Escape '^put_back .* selected=0$'
    await_gone '.* inspector .*'
    quit_game
}

test_the_camera_follows_until_the_player_pans() {
    pen '{ species = "beetle", x = 104, y = 104, age = 100, goal = { x = 600, y = 104 } }'
    click 104,104 '^select .* selected=1$'
    press u '^follow '
    step_to 1 2
    local x
    x=$(field x)
    step_to 3 10
    expect test "$(field x)" -gt $((x + 16))
    press Up '^pan '
    x=$(field x)
    step_to 11 14
    expect_equal "$(field x)" "$x"
    quit_game
}

test_in_the_smallest_window_a_click_finds_the_followed_animal_and_the_palette_unfolds() {
    echo 'return { width = 2048, height = 2048, populate = { { species = "beetle", x = 1000, y = 1000 } } }' \
        >"$scratch/one.lua"
    start_game_unsized "$scratch/one.lua" --paused --window 640x400
    press Tab '^found .* selected=1$'
    await_drawn 'text inspector Beetle'
    click 1000,1000 '^select .* selected=1$'
    click palette/unfold '^unfold '
    click palette/Beetle '^take .* held=1 '
    quit_game
}

test_in_the_smallest_window_the_hint_is_whole_and_clear_of_the_inspector() {
    echo 'return { width = 2048, height = 2048, populate = { { species = "beetle" } } }' >"$scratch/one.lua"
    start_game_unsized "$scratch/one.lua" --paused --window 640x400
    press Tab '^found '
    await_drawn 'control inspector panel'
    local inspector=${box[0]}
    press 1 '^take '
    await_drawn 'text hint .*Esc puts it back'
    expect shows_no 'cut hint .*'
    expect test $((box[0] + box[2])) -lt "$inspector"
    quit_game
}

readonly BEETLE='r > 200 && g > 150 && b < 80' # its line on the chart

test_the_chart_grows_reads_out_and_exports() {
    pen '{ species = "clover", count = 3 }, { species = "beetle", count = 0 }'
    await_drawn 'text chart 0:00'
    expect has_no_color 'control chart graph' "$BEETLE"
    step_to 1 5
    press 2 '^take '
    press r '^added tick=5 count=10 '
    step_to 6 10
    await_drawn 'text chart 0:02'
    expect has_color 'control chart graph' "$BEETLE"

    press Escape '^put_back '
    await_gone 'text chart .* tick .*'
    point_at chart/graph
    await_drawn 'text chart 0:01 · tick 5'
    expect shows 'text chart Clover'
    click chart/Fates '^chart '
    await_drawn 'text chart Born'
    expect shows_no 'control chart graph'

    click chart/CSV '^saved '
    quit_game
    expect_equal "$(cut -d , -f 1-4 "$data/history-1.csv" | tr '\n' ' ')" \
        "tick,species,diet,alive 0,Clover,plant,3 0,Beetle,herbivore,0 5,Clover,plant,3 5,Beetle,herbivore,0 10,Clover,plant,3 10,Beetle,herbivore,10 "
}

test_an_extinction_is_news_with_a_button_to_undo_it() {
    pen '{ species = "beetle", x = 104, y = 104 }'
    await_drawn 'text news No news yet.*'
    press x '^remove '
    click 104,104 '^removed '
    await_drawn '(text|cut) news .*Beetle.*'
    click news/entry '^news '
    click 'news/Bring back' '^added tick=0 count=10 .* Beetle$'
    quit_game
}

# Opens a paused world in which the only beetle has laid one egg. With no food, it cannot hatch.
pen_with_egg() {
    cat >"$scratch/pen.lua" <<LUA
return { width = 704, height = 424, rules = { dormancy = 100, conservation = false },
  populate = { { species = "beetle", x = 104, y = 104, age = 600 } } }
LUA
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 20 --save "$scratch/egg.terrarium" >/dev/null
    prefer 'dock 1'
    start_game "$scratch/egg.terrarium" --paused
}

test_a_species_is_removed_with_or_without_its_eggs_and_each_is_one_undo() {
    pen_with_egg
    point_at palette/Beetle
    click palette/remove_species '^remove_species '
    await_drawn 'text removal 1 alive, and 1 egg in the ground'
    click 'removal/Keep the eggs' '^species_removed tick=20 count=1 .* Beetle$'
    await_drawn 'text hint Beetle: removed 1, and kept the eggs'
    expect shows '(text|cut) news Only eggs remain of Beetle.*'
    expect shows_no 'control news Bring back'
    point_at palette/Beetle
    await_drawn 'text tooltip Only 1 egg remains'

    press shift+x '^remove_species '
    await_drawn 'text removal 0 alive, and 1 egg in the ground'
    expect shows_no 'control removal Keep the eggs'
    press Return '^species_removed tick=20 count=1 '
    await_drawn '(text|cut) news Beetle is extinct.*'
    expect shows 'control news Bring back'
    press shift+x '^remove_species '
    await_drawn 'text hint None of that species is in the world'

    press ctrl+z '^arrived '
    await_drawn 'text tooltip Only 1 egg remains'
    press ctrl+z '^arrived '
    await_drawn 'text news No news yet.*'
    press shift+x '^remove_species '
    click 'removal/Remove all' '^species_removed tick=20 count=2 '
    await_drawn '(text|cut) news Beetle died out.*'
    quit_game
}

test_the_remove_tool_takes_an_egg() {
    cat >"$scratch/nest.lua" <<LUA
local hen = { name = "Hen", diet = "herbivore", traits = { energy = 50 },
  think = function(me) me:breed() end }
return { width = 704, height = 424, rules = { dormancy = 100, conservation = false },
  populate = { { species = hen, x = 104, y = 104, age = 600 } } }
LUA
    "$TERRARIUM" run "$scratch/nest.lua" --ticks 20 --save "$scratch/nest.terrarium" >/dev/null
    start_game "$scratch/nest.terrarium" --paused
    press x '^remove '
    click 104,104 '^egg_removed tick=20 count=1 '
    quit_game
}

test_no_species_can_be_removed_in_a_challenge() {
    start_game rescue --paused
    await_drawn 'control challenge panel'
    press Escape '^put_back '
    press shift+x '^remove_species '
    await_drawn 'text hint Not during a challenge'
    expect shows_no '.* removal .*'
    quit_game
}

test_news_of_an_animal_that_is_long_gone_opens_its_record() {
    pen '{ species = "beetle", x = 104, y = 104 }'
    press 1 '^take '
    click 364,237 '^added '
    press x '^remove '
    click 364,237 '^removed '
    press period '^still tick=1 '
    quit_game
    start_game "$data"/autosaves/*.terrarium --paused
    click news/entry '^news .* selected=2$'
    await_drawn 'text inspector Pip the Beetle'
    expect shows 'text inspector It was taken out'
    quit_game
}

test_the_news_names_no_pet_that_has_yet_to_be_dropped() {
    pen '{ species = "beetle", count = 0 }'
    press 1 '^take '
    step_to 1 1
    click 104,104 '^added '
    step_to 2 2
    click 304,104 '^added '
    await_drawn 'text news No news of Bramble yet'
    press comma '^arrived tick=1 '
    await_drawn 'text news No news of Pip yet'
    press comma '^arrived tick=0 '
    await_drawn 'text news No news yet.*'
    quit_game
}

test_the_minimap_moves_the_camera() {
    prefer 'dock 1'
    start_game meadow --paused
    click minimap/map@8,8 '^minimap '
    expect test "$(field x)" -lt 700 -a "$(field y)" -lt 500
    click minimap/map@92,92 '^minimap '
    expect test "$(field x)" -gt 4400 -a "$(field y)" -gt 2600
    quit_game
}

test_the_menu_starts_the_world_that_was_set_up_and_typing_fires_no_keys() {
    start_game meadow --paused
    press n '^menu '
    await_drawn 'control menu Start'
    xdotool type '4g2 .'
    click menu/settings
    click menu/light@100,50
    press Return '^open '
    expect_contains "$line" ' grid=0 '
    press space '^still '
    quit_game
    expect_equal "$(field hash)" \
        "$("$TERRARIUM" run --seed 42 --set light=1100 --ticks "$(field tick)" --json | jq -r .hash)"
}

test_the_menu_always_opens_on_the_running_world() {
    start_game classic --paused
    press n '^menu '
    await_drawn 'control menu Start'
    xdotool key Down Escape
    press n '^menu '
    press Return '^open '
    expect_equal "$(xdotool getwindowname "$window")" "Classic - Terrarium"
    quit_game
}

test_the_menu_pictures_the_jars_first_and_keeps_the_rest_out_of_the_way() {
    start_game rescue --paused
    await_drawn 'control challenge panel'
    press Escape '^put_back '
    press n '^menu '
    await_drawn 'picture menu Empty jar'
    expect is_mostly 'picture menu Jar' 'r + g + b > 120'
    expect_equal "$(sed -n 's/.* picture menu //p' <<<"$drawn" | head -n 2 | tr '\n' ,)" 'Jar,Empty jar,'
    expect shows_no 'control menu (Rescue|Match|Million)'
    click menu/more
    await_drawn 'control menu Million'
    click menu/challenges '^challenges '
    quit_game
}

menu_seed() {
    texts_of menu | grep -x -E '[0-9]+'
}

has_seed_other_than() {
    press Escape '^put_back '
    press n '^menu '
    read_frame && [[ $(menu_seed) != "$1" ]]
}

test_the_menu_has_a_fresh_seed_and_its_density_changes_the_starting_numbers() {
    pen '{ species = "beetle", count = 7 }'
    press n '^menu '
    await_drawn 'control menu Start'
    eventually "$PATIENCE" has_seed_other_than "$(menu_seed)"
    click menu/settings
    click menu/grazers@100,50
    expect shows_no 'control menu hunters'
    press Return '^open '
    point_at palette/Beetle
    await_drawn 'text tooltip 21 alive.*'
    quit_game
}

test_an_empty_jar_invites_every_species_with_no_zeroes_or_pathfinding() {
    start_game empty-jar --paused
    point_at palette/Beetle
    await_drawn 'text tooltip Its favorite food is Clover.'
    expect shows 'text tooltip Ready to move in'
    expect shows 'text palette flies'
    expect shows_no 'text palette 0'
    expect shows_no 'control toolbar (thoughts|steering)'
    press o '^steering '
    await_drawn 'control toolbar steering'
    click palette/name_world '^name_world '
    quit_game
}

test_the_inspector_tells_what_traits_do_and_names_the_ways_around_obstacles() {
    pen '{ species = "spider", x = 104, y = 104, age = 1000 }'
    click 104,104 '^select .* selected=1$'
    press p '^dock ' # which leaves the inspector room for its last lines
    await_drawn 'text inspector Hits for up to [1-9][0-9,]+'
    expect shows 'text inspector FindNextPosition'
    expect shows 'text inspector GetBypass'
    expect shows_no 'cut inspector (Hits|Blocks|Goes) .*'
    click inspector/bypass '^avoid_set .* Spider: bypass$'
    await_drawn 'text inspector Bumps, then steps aside'
    quit_game
}

test_the_marks_of_a_race_can_be_hidden() {
    start_game course --paused
    step_to 1 20
    local course=0,0,1848,1128 marks='(r " " g " " b) ~ /^(255 100 80|100 220 255|140 255 120|255 228 92)$/'
    eventually "$PATIENCE" has_color "$course" "$marks"
    press o '^steering '
    eventually "$PATIENCE" has_no_color "$course" "$marks"
    quit_game
}

test_a_lane_tells_of_a_change_of_method() {
    local label=12,240,900,24 backing='r < 40 && g < 45 && b < 35' # along the second lane's
    start_game course --paused
    measure_color "$label" "$backing"
    local before=$count
    expect shows 'text scoreboard GetBypass'
    expect shows 'text scoreboard Bumps, then steps aside'
    click scoreboard/Bypass '^avoid_set .* Bypass: corners$'
    point_at scoreboard/panel@50,2
    await_gone 'text (scoreboard|tooltip) (GetBypass|Click to give .*)'
    measure_color "$label" "$backing"
    expect test "$before" -gt 0 -a "$count" -gt "$before"
    quit_game
}

readonly CHALLENGE='challenge = { brief = "Bring a beetle.", ticks = 3, stock = { drops = { Beetle = 1 } },
  aims = { { species = "Beetle", at_least = 1 } } }'

test_a_challenge_can_be_lost_tried_again_and_won() {
    pen '{ species = "beetle", count = 0 }' "$CHALLENGE"
    press Return '^lost tick=3 '
    await_drawn 'text challenge You lost'
    sleep 0.6 # for which it takes no key
    press Return '^open tick=0 '
    press Escape '^put_back '
    await_gone '.* challenge .*'
    press k '^rock '
    click 264,237 '^refused '
    press 1 '^take '
    click 264,237 '^added '
    click 364,237 '^refused '
    press period '^won tick=1 '
    quit_game
}

test_a_screenshot_is_the_whole_window() {
    start_game meadow --paused
    press F12 '^saved '
    press F12 '^saved '
    quit_game
    expect_equal "$(identify -format '%m %wx%h' "$data/screenshot-2.png")" "PNG 1000x646"
}

test_toggles_are_remembered() {
    start_game meadow --paused
    press g '^grid .* grid=1 '
    quit_game
    start_game meadow --paused
    expect_contains "$line" ' grid=1 '
    quit_game
}

test_the_size_of_the_window_is_remembered() {
    prefer 'width 800' 'height 500' 'nonsense here'
    start_game_unsized meadow --paused
    expect_contains "$line" ' window=800x500 '
    xdotool windowsize "$window" 900 600
    await '^resize .* window=900x600 '
    quit_game
    start_game_unsized meadow --paused
    expect_contains "$line" ' window=900x600 '
    quit_game
}

run_tests "$@"
