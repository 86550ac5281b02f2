#!/usr/bin/env bash
# The designer, live species files and the page on a mind, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

# species FILE NAME [MORE]
species() {
    printf 'return { name = "%s", diet = "herbivore",\n%s }\n' "$2" "${3-}" >"$1"
}

# pen POPULATION [ARGUMENT...]
pen() {
    echo "return { width = 704, height = 424, populate = { $1 } }" >"$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused "${@:2}"
    fit_world
}

make_folder() {
    prefer 'dock 0'
    folder=$data/species
    mkdir "$folder"
}

open_designer() {
    press i '^design '
    await_drawn 'control designer name'
}

test_a_design_becomes_a_file_and_a_creature() {
    pen ''
    click palette/design '^design '
    await_drawn 'control designer name'
    xdotool type 'Big "g\/x'
    xdotool key BackSpace
    click designer/carnivore
    click designer/Instinct
    await_drawn 'control designer ambush'
    local control
    for control in scorpion color size@100,50 stand bypass weakest; do
        click "designer/$control"
    done
    await_drawn 'text designer 48 pixels across'
    expect shows_no 'text designer −[0-9]+'
    drag designer/speed@10,50 designer/speed # at the cost of sight
    await_drawn 'text designer −[0-9]+'
    expect is_mostly 'text designer −[0-9]+' "$RED"
    press Return '^designed .*/species/big-g.lua$'
    await '^take .* grid=0 .* held=19 '
    click 264,169 '^added .* Big "g\\/$'
    run "$TERRARIUM" check "$data/species/big-g.lua"
    expect_contains "$out" 'species "Big "g\/"'
    expect_contains "$out" 'carnivore, size 48, look scorpion, color #e84c3c'
    expect_contains "$out" 'avoid: bypass'
    expect_contains "$out" 'food weakest'
    expect_contains "$out" 'habit: stand'
    expect grep -q 'speed = 50,' "$data/species/big-g.lua"

    open_designer
    click designer/size@0,50
    press Return '^designed .*/big-g.lua$'
    await '^reloaded '
    expect grep -q 'size = 25,' "$data/species/big-g.lua"
    quit_game
}

test_a_design_takes_a_way_of_life_and_pays_for_it() {
    pen ''
    open_designer
    click designer/flier
    await_drawn 'text designer costs 20 points'
    expect shows 'text designer −20'
    expect shows_no 'control designer thicket'
    click designer/night
    click designer/next_food
    await_drawn 'text designer Breeds best .*'
    press Return '^designed .*/hopper.lua$'
    await '^take '
    expect_equal "$(grep -c -E '(lifestyle = "flier"|active = "night"|favorite = ".+"),' "$data/species/hopper.lua")" 3
    expect grep -q 'look = "butterfly"' "$data/species/hopper.lua"
    point_at palette/Hopper
    await_drawn 'text tooltip It flies.*'
    expect shows 'text tooltip It is out by night.*'
    expect shows 'text tooltip Its favorite food is .*'

    open_designer
    xdotool type Sedge
    click designer/plant
    click designer/thicket
    click 'designer/one kind of ground'
    click designer/moisture@100,50
    press Return '^designed .*/sedge.lua$'
    await '^take '
    expect_equal "$(grep -c -E '(lifestyle = "thicket"|moisture = 100),' "$data/species/sedge.lua")" 2
    quit_game
}

test_the_designer_keeps_files_that_were_written_or_edited_by_hand() {
    make_folder
    species "$folder/hopper.lua" Other
    pen ''
    await '^species_listed .* Other$'
    open_designer
    press Return '^designed .*/hopper-2.lua$'
    await '^take '
    press Escape '^put_back '
    sed -i 's/size = 26/size = 30/' "$folder/hopper-2.lua"
    local before
    before=$(cat "$folder"/*)
    open_designer
    press Return '^save_failed .* Choose another name'
    expect_contains "$line" 'written by hand'
    xdotool type Beetle
    press Return '^save_failed .* Choose another name: this one belongs to a stock species$'
    xdotool key ctrl+a space
    press Return '^save_failed .* It needs a name'
    expect_equal "$(cat "$folder"/*)" "$before"
    quit_game
}

test_a_save_reloads_and_a_broken_one_shows_until_it_is_fixed() {
    species "$scratch/own.lua" Own
    species "$scratch/added.lua" Own
    pen '{ species = "own.lua" }' --add "$scratch/added.lua"
    expect grep -q '"Own 2"' "$scratch/stderr"
    : >"$scratch/stderr"
    press Escape '^put_back .* selected=0$'
    species "$scratch/own.lua" Own 'size = 30'
    await '^unchanged .* size$'
    await '^reloaded .* Own$'
    species "$scratch/draft" Own 'size = 40'
    mv "$scratch/draft" "$scratch/added.lua"
    await '^reloaded .* Own 2$'

    await_rest
    expect shows_no '.* alerts .*'
    species "$scratch/own.lua" Own 'sise = 30'
    await '^broken .*/own.lua:2: unknown key "sise"'
    await_drawn 'text alerts Own keeps its last good version'
    expect is_mostly 'control alerts card' "$RED"
    press 1 '^take '
    click 264,269 '^added .* Own$'
    await_drawn 'text alerts own.lua:2: unknown key "sise".*'
    species "$scratch/own.lua" Own 'size = 31'
    await '^reloaded .* Own$'
    await_gone '.* alerts .*'
    quit_game
    expect_equal "$(grep -c -E '^(reloaded|species_listed)' "$journal")" 3
}

test_files_in_the_folder_may_clash_move_and_change_their_names() {
    make_folder
    pen ''
    species "$folder/a.lua" Beetle
    await '^species_listed .* Beetle 2$'
    click 'palette/Beetle 2' '^take .* held=19 '
    click 264,169 '^added .* Beetle 2$'
    mv "$folder/a.lua" "$folder/b.LUA"
    await '^gone .*/a.lua$'
    species "$folder/b.LUA" Beetle 'size = 40'
    await '^reloaded .* Beetle 2$'
    species "$folder/b.LUA" Leaper
    await '^species_listed .* Leaper$'
    await '^take .* held=20 '
    rm "$folder/b.LUA"
    await '^gone '
    press g '^grid .* held=0 '
    quit_game
}

test_the_palette_holds_dozens_and_slow_files_hold_up_nothing() {
    make_folder
    echo 'while true do end' >"$folder/0-endless.lua"
    mkfifo "$folder/0-pipe.lua"
    local number
    for number in {10..59}; do
        species "$folder/$number.lua" "Kind $number"
    done
    pen ''
    for number in {10..59}; do
        await '^species_listed '
    done
    point_at palette/panel click --repeat 50 --delay 1 5
    click "palette/${line#* * }" '^take .* held=68 '
    press r '^added .* count=10 .* Kind '
    eventually "$PATIENCE" grep -q '^broken .*0-endless.lua:1: ' "$journal"
    eventually "$PATIENCE" grep -q '^broken .*0-pipe.lua: .* not a file' "$journal"
    quit_game
}

test_the_page_on_a_mind_follows_new_code_and_outlasts_the_animal() {
    species "$scratch/own.lua" Own 'traits = { speed = 100 }, think = function(me)
      me.memory.turns = (me.memory.turns or 0) + 1
      print("turn", me.memory.turns)
      me:move_to(300, 300, 999) end'
    pen '{ species = "own.lua", x = 104, y = 104, age = 100 }'
    click 104,104 '^select .* selected=1$'
    press y '^mind '
    await_drawn 'text inspector empty'
    press period '^memory tick=1 \{ turns = 1 \}$'
    await '^logged tick=1 turn.1$'
    await '^ordered tick=1 move to \(300, 300\) at speed 999: refused, '
    await_drawn 'text inspector \{ turns = 1 \}'
    expect shows 'text inspector turn.1'
    expect shows 'text inspector move to \(300, 300\) at speed 999.*'
    expect shows 'text inspector 384 / 550'
    expect shows 'bar inspector (69|70)'

    species "$scratch/own.lua" Own 'think = function(me) me.memory.turns = me.memory.turns + 10 end'
    await '^reloaded '
    press period '^memory tick=2 \{ turns = 11 \}$'

    species "$scratch/own.lua" Own 'think = function(me) me:move_to(600, 104, 105) end'
    await '^reloaded '
    xdotool key period period period
    await '^memory tick=5 \{ turns = 11 \}$'
    await '^ordered tick=5 move to \(600, 104\) at speed 105$'
    await_drawn 'text inspector move to \(600, 104\) at speed 105'
    local page
    page=$(texts_of inspector)
    press x '^remove '
    drag 94,104 314,104
    await '^inspected .* It starved$'
    await_drawn 'text inspector It starved'
    expect_equal "$(texts_of inspector | sed -n '/^Energy$/,$p')" "$(sed -n '/^Energy$/,$p' <<<"$page")"
    expect shows 'bar inspector 0'
    quit_game
}

test_a_fault_shows_once_with_a_growing_count_until_it_is_fixed() {
    species "$scratch/own.lua" Own 'think = function(me) return me.memory.home.x end'
    pen '{ species = "own.lua", count = 3 }'
    press period '^fault tick=1 count=3 .*own.lua:2: '
    await_drawn 'text alerts 3 turns lost by Own'
    expect is_mostly 'control alerts card' "$RED"
    press period '^fault tick=2 count=6 '
    await_drawn 'text alerts 6 turns lost by Own'
    click alerts/card '^select .* selected=[1-3]$'
    await_drawn 'control alerts card'
    species "$scratch/own.lua" Own
    await '^reloaded '
    await_gone '.* alerts .*'
    press period '^still tick=3 '
    quit_game
    expect_equal "$(grep -c '^fault ' "$journal")" 2
}

test_a_module_is_no_species_and_saving_it_reloads_those_that_use_it() {
    make_folder
    printf 'return { act = function()\nerror("no") end }\n' >"$folder/base.lua"
    species "$folder/own.lua" Own 'think = (function(base) return function() base.act() end end)(require("base"))'
    pen '' --add "$folder/own.lua"
    eventually 30 grep -q '^module .*/base.lua$' "$journal"
    press period '^fault tick=1 .*base.lua:2: no'
    await_drawn 'text alerts from base.lua:2 in act'
    echo 'return { act = function() end }' >"$folder/base.lua"
    await '^reloaded '
    await_gone '.* alerts .*'
    quit_game
    expect_lacks "$(<"$journal")" $'\nbroken '
}

test_a_failing_reload_pauses_once_at_any_speed_and_a_fix_plays_on() {
    species "$scratch/own.lua" Own 'think = function(me) me:stop() end'
    pen '{ species = "own.lua", count = 3 }'
    species "$scratch/own.lua" Own 'think = function(me) return me.tick > 100 and me.enrgy end'
    await '^reloaded '
    xdotool key bracketright bracketright bracketright bracketright bracketright bracketright space
    await '^paused_by_fault tick=101 Own$'
    await '^fault tick=101 count=3 '
    species "$scratch/own.lua" Own 'think = function(me) return me.tick > 110 and me.enrgy end'
    await '^resumed .* paused=0 speed=inf '
    await '^paused_by_fault tick=111 Own$'
    press space '^pause .* paused=0 '
    press space '^still '
    quit_game
    expect_equal "$(grep -c '^paused_by_fault ' "$journal")" 2
}

test_the_first_fault_of_an_added_species_pauses_too() {
    species "$scratch/own.lua" Own 'think = function(me) return me.tick > 2 and me.enrgy end'
    pen '' --add "$scratch/own.lua"
    press space '^paused_by_fault tick=3 Own$'
    species "$scratch/own.lua" Own
    await '^resumed '
    quit_game
}

test_an_added_species_opens_in_view_and_each_member_can_be_found() {
    species "$scratch/own.lua" Own
    echo 'return { width = 8192, height = 8192, populate = {
        { species = "beetle", x = 7000, y = 7000 }, { species = "beetle", x = 1000, y = 1000 } } }' >"$scratch/wide.lua"
    start_game "$scratch/wide.lua" --paused --add "$scratch/own.lua"
    expect_equal "$(field selected)" 12
    "$TERRARIUM" run "$scratch/wide.lua" --add "$scratch/own.lua" --ticks 0 --trace "$scratch/trace" >/dev/null
    local x y
    IFS=, read -r _ _ _ _ x y _ < <(tail -n 1 "$scratch/trace")
    expect test $((($(field x) - x) ** 2 + ($(field y) - y) ** 2)) -lt $((150 ** 2))
    press Tab '^found .* selected=3$'
    press Tab '^found .* selected=4$'
    point_at palette/next
    await_drawn 'text tooltip Go to the next one'
    click palette/next '^found .* held=0 selected=1$'
    click palette/next '^found .* selected=2$'
    eventually "$PATIENCE" is_in_view 1000 1000
    click 1000,1000 '^select .* selected=2$'
    quit_game
}

run_tests "$@"
