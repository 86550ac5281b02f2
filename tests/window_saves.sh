#!/usr/bin/env bash
# Rewinding, saving and opening, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly WALL=244,317,120,40 ROCK='r > 90 && b > 0.85 * r && b > 0.85 * g'

# pen POPULATION
pen() {
    echo "return { name = 'Pen', width = 704, height = 424, populate = { $1 },
        rules = { moisture = false, litter = false, year_length = 0, rain = 0 } }" >"$scratch/pen.lua"
    prefer 'dock 1'
}

hash_of() {
    "$TERRARIUM" run "$1" --ticks "${2-0}" --json | jq -r .hash
}

test_a_game_with_a_rewind_a_branch_and_an_undo_replays_without_a_window() {
    pen '{ species = "clover", count = 3 }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 200 --save "$scratch/old.terrarium" >/dev/null
    start_game "$scratch/old.terrarium" --paused --save "$scratch/new.terrarium"
    fit_world
    press 2 '^take '
    click 164,137 '^added tick=200 '
    click chart/handle '^drag '
    click chart/graph@38,90
    press period '^still tick=201 '
    expect_lacks "$(<"$journal")" arrived

    drag chart/handle chart/graph
    await '^arrived tick=(99|10[01]) last=201 '
    press End '^arrived tick=201 '
    press BackSpace '^arrived tick=151 '
    press comma '^arrived tick=150 last=201 '
    click 464,137 '^added tick=150 '
    await '^branched '
    press period '^still tick=151 '
    press k '^rock '
    drag 64,57 64,237
    point_at 564,37
    await '^use '
    expect has_no_color "$WALL" "$ROCK"
    take_picture "$WALL"
    drag 254,337 354,337
    point_at 564,37
    eventually "$PATIENCE" has_color "$WALL" "$ROCK"
    press ctrl+z '^arrived tick=151 last=151 .* pets=1$'
    eventually "$PATIENCE" is_restored "$WALL"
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
    await '^continue_offered .* Pen$'
    press Return '^open '
    await '^outdated .* Dud$'
    press BackSpace '^arrived tick=0 '
    fit_world
    click 104,104 '^select .* selected=1$'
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
    press q '^possessed '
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
    press Return '^world_saved .*/saves/_._a.terrarium$'
    local file=$data/saves/_._a.terrarium
    press period '^still tick=1 '
    press ctrl+s '^world_saved tick=1 '
    "$TERRARIUM" run "$file" --ticks 6 --save "$file" >/dev/null
    press ctrl+s '^save '
    press Return '^asked '
    press Escape '^put_back '

    echo rubbish >"$data/saves/bad.terrarium"
    press ctrl+o '^listed .* 2$'
    xdotool key Right
    press Return '^open_failed .*bad.terrarium: cannot open: it is not a saved world'
    press Escape '^load_canceled '
    xdotool key Left
    press Return '^autosaved tick=1 '
    await '^open tick=7 '
    press period '^still '
    local before
    before=$(cksum <"$file")
    kill -TERM "$game"
    wait "$game"
    game=
    expect_equal "$(cksum <"$file")" "$before"
    expect_equal "$(count_autosaves)" 2
}

count_autosaves() {
    find "$data/autosaves" -type f | wc -l
}

test_only_autosaves_with_nothing_of_the_players_are_ever_cleared_away() {
    pen ''
    start_game "$scratch/pen.lua" --paused
    fit_world
    press 2 '^take '
    click 164,137 '^added tick=0 '
    quit_game
    local touched glanced i
    touched=$(echo "$data"/autosaves/*)
    start_game "$scratch/pen.lua" --paused
    press period '^still tick=1 '
    quit_game
    glanced=$(sed -n 's/^autosaved [^ ]* //p' "$journal")
    for i in {10..39}; do
        cp "$glanced" "$data/autosaves/auto-00000000000000$i.terrarium"
    done
    cp "$glanced" "$scratch/old.terrarium"
    start_game "$scratch/old.terrarium" --paused --set light=1
    quit_game
    local spared=("$touched" "$data"/autosaves/{auto-000000000000000{1,2,3},mine}.terrarium
        "$(sed -n 's/^autosaved [^ ]* //p' "$journal")")
    cp tests/saves/format-2.terrarium "${spared[1]}"
    truncate --size 600M "${spared[2]}"
    head -c 5000 "$scratch/old.terrarium" >"${spared[3]}"
    cp "$scratch/old.terrarium" "${spared[4]}"
    touch -d 'last week' "${spared[@]}"

    start_game "$scratch/pen.lua" --paused
    press period '^still tick=1 '
    quit_game
    expect ls "${spared[@]}"
    expect_equal "$(count_autosaves)" $((6 + 20 + 1))
}

test_a_world_that_has_not_changed_gets_no_autosave() {
    pen '{ species = "beetle" }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 5 --save "$scratch/old.terrarium" >/dev/null
    cp tests/saves/format-1.terrarium "$scratch"
    local world
    for world in pen.lua old.terrarium format-1.terrarium; do
        start_game "$scratch/$world" --paused
        press g '^grid '
        : >"$scratch/stderr" # an older save is opened with a warning
        quit_game
    done
    start_game --paused
    await '^continue_offered .* format-1$'
    press Return '^open tick=130 '
    # It opens running, so the pause may show before the step, and more than one tick may pass.
    press period '^still tick=(13[1-9]|1[4-9].|[2-9]..) '
    expect test "$(field tick)" -gt 130
    press ctrl+s '^world_saved '
    quit_game
    expect_equal "$(count_autosaves)" 0

    start_game "$scratch/old.terrarium" --paused
    rm "$scratch/old.terrarium"
    quit_game
    expect_equal "$(hash_of "$data"/autosaves/*)" "$(field hash)"
}

test_a_save_is_deleted_only_after_a_question() {
    pen ''
    mkdir "$data/autosaves" "$data/saves"
    local file=$data/autosaves/auto-0000000000000001.terrarium
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 1 --save "$data/saves/named.terrarium" >/dev/null
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 2 --save "$file" >/dev/null
    touch -d yesterday "$data/saves/named.terrarium"
    start_game "$scratch/pen.lua" --paused
    press ctrl+o '^listed .* 2$'
    xdotool key Right
    press Delete '^asked '
    xdotool key Escape
    press Delete '^asked '
    expect is_mostly 'control save_browser Delete' "$RED"
    expect test -e "$file"
    press Return '^deleted '
    await '^listed .* 1$'
    press Delete '^asked '
    xdotool key Escape
    press Return '^open tick=1 '
    expect test ! -e "$file"
}

test_a_world_that_cannot_be_saved_is_not_left() {
    prefer
    touch "$data/autosaves"
    start_game meadow --paused
    press period '^still tick=1 '
    press n '^menu '
    await_drawn 'control menu Start'
    press Return '^save_failed '
    press Return '^load_canceled '
    rm "$data/autosaves"
    quit_game
    expect_equal "$(grep -c '^open ' "$journal")" 1
    expect_equal "$(hash_of "$data"/autosaves/*)" "$(field hash)"
}

test_losing_the_display_saves_the_world() {
    pen ''
    local flags file
    for flags in --paused "--paused --save $scratch/own.terrarium"; do
        start_display
        # shellcheck disable=SC2086 # a list of words
        start_game "$scratch/pen.lua" $flags
        fit_world
        press 2 '^take '
        click 164,137 '^added tick=0 '
        kill -KILL "$display"
        wait "$game" || true
        game=
        rm "$scratch/display"
    done
    for file in "$scratch/own.terrarium" "$data"/autosaves/*; do
        expect_equal "$("$TERRARIUM" run "$file" --ticks 0 --json | jq '[.species[].alive] | add')" 1
    done
}

readonly PINK='r > 225 && g < 125 && b > 195' # the ring of the second added file

test_an_added_file_is_followed_and_ringed_again_after_continuing() {
    pen ''
    local file=$scratch/added.lua
    echo "return { name = 'Added', diet = 'herbivore' }" >"$file"
    echo "return { name = 'First', diet = 'plant' }" >"$scratch/first.lua"
    start_game "$scratch/pen.lua" --paused --add "$scratch/first.lua" --add "$file"
    press period '^still tick=1 '
    quit_game

    echo 'return {' >"$file" # nor does a game in which it is broken lose track of it
    start_game --paused
    await '^continue_offered '
    press Return '^open tick=1 '
    await '^broken .*added.lua'
    quit_game
    start_game --paused
    await '^continue_offered '
    press Return '^open '
    await '^broken .*added.lua'
    echo "return { name = 'Added', diet = 'herbivore' }" >"$file"
    press space '^still '
    fit_world
    eventually "$PATIENCE" has_color 0,0,704,424 "$PINK"
    echo "return { name = 'Added', diet = 'herbivore', habit = 'herd' }" >"$file"
    await '^reloaded .* Added$'
    quit_game

    cp "$data"/autosaves/* "$scratch/sent.terrarium"
    rm -r "$data/followed" # as on a stranger's machine
    echo 'return {' >"$file"
    start_game "$scratch/sent.terrarium" --paused
    mkdir -p "$data/species" && echo "return { name = 'Late', diet = 'plant' }" >"$data/species/late.lua"
    await '^species_listed .* Late$'
    expect_lacks "$(<"$journal")" added.lua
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
    await '^world_saved '
    await '^world_saved '
    expect_contains "$line" /saves/Pen.terrarium
    expect_equal "$(cksum <"$scratch/old.terrarium")" "$before"
}

test_closing_the_terminal_autosaves_and_a_long_undo_destroys_nothing() {
    pen ''
    start_game "$scratch/pen.lua" --paused
    fit_world
    press 2 '^take '
    click 164,137 '^added tick=0 '
    kill -HUP "$game"
    wait "$game"
    local file
    file=$(echo "$data"/autosaves/*)
    "$TERRARIUM" run "$file" --ticks 400 --save "$file" >/dev/null

    start_game --paused
    await '^continue_offered '
    press Return '^open tick=400 '
    xdotool key space
    press ctrl+z '^arrived tick=0 last=0 .* pets=0$'
    press ctrl+y '^arrived tick=[4-9].. last=[4-9].. .* pets=1$'
    xdotool key --repeat 3 --delay 5 ctrl+z
    await '^arrived tick=0 last=0 '
    press ctrl+shift+z '^arrived tick=[4-9].. '
    press ctrl+z '^arrived tick=0 last=0 '
    quit_game
    expect_equal "$(count_autosaves)" 2
    file=$(sed -n 's/^old_future [^ ]* //p' "$journal")
    expect_contains "$("$TERRARIUM" check "$file")" 'saved world "Pen, old future" at tick '
    expect "$TERRARIUM" replay "$file"
}

test_a_run_of_undos_outlasts_quitting() {
    pen ''
    start_game "$scratch/pen.lua" --paused
    fit_world
    press 2 '^take '
    click 164,137 '^added '
    click 364,137 '^added '
    press ctrl+z '^arrived .* pets=1$'
    press ctrl+z '^arrived .* pets=0$'
    quit_game
    run "$TERRARIUM" run "$(sed -n 's/^old_future [^ ]* //p' "$journal")" --ticks 0 --json
    expect_equal "$(jq '[.species[].alive] | add' <<<"$out")" 2
}

test_a_long_future_outlives_a_branch_and_the_new_one_is_continued() {
    pen '{ species = "clover" }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 800 --save "$scratch/old.terrarium" >/dev/null
    start_game "$scratch/old.terrarium" --paused
    xdotool key --repeat 7 --delay 5 BackSpace
    await '^arrived tick=450 '
    fit_world
    xdotool key 2
    click 164,137
    quit_game
    local future
    future=$(sed -n 's/^old_future [^ ]* //p' "$journal")
    expect_equal "$(hash_of "$future" 350)" "$(hash_of "$scratch/old.terrarium")"
    expect_contains "$("$TERRARIUM" replay "$future")" 800

    echo rubbish >"$data/autosaves/cut.terrarium"
    start_game --paused
    await '^open_failed .*cut.terrarium: cannot open'
    await '^continue_offered .* Pen$'
    click continue/open_saves '^listed '
}

test_save_on_quitting_and_a_setting_in_the_past_both_keep_what_they_replace() {
    pen '{ species = "clover" }'
    local file=$scratch/own.terrarium
    "$TERRARIUM" run "$scratch/pen.lua" --seed 9 --ticks 7 --save "$file" >/dev/null
    cp "$file" "$scratch/before"
    start_game "$scratch/pen.lua" --paused --save "$file"
    xdotool key ctrl+q
    wait "$game"
    expect_contains "$(<"$scratch/stderr")" "is kept as $scratch/own.old-1.terrarium"
    expect cmp "$scratch/before" "$scratch/own.old-1.terrarium"

    start_game "$file" --paused --save "$file"
    press period '^still tick=1 '
    press comma '^arrived tick=0 last=1 '
    quit_game
    cp "$file" "$scratch/before"
    run "$TERRARIUM" run "$file" --set light=1 --ticks 0 --save "$file"
    expect cmp "$scratch/before" "$scratch/own.old-2.terrarium"

    start_game "$file" --paused
    press ctrl+z '^arrived tick=0 '
    quit_game
    expect_equal "$(field hash)" "$(hash_of "$scratch/pen.lua")"
}

test_quitting_waits_once_if_the_world_cannot_be_saved() {
    pen ''
    touch "$data/autosaves"
    start_game "$scratch/pen.lua" --paused
    press period '^still tick=1 '
    press ctrl+q '^quit_unsaved '
    await '^restore '
    rm "$data/autosaves"
    xdotool windowfocus "$window" key ctrl+q
    wait "$game"
    game=
    expect_equal "$(find "$data/autosaves" -type f | wc -l)" 1
}

run_tests "$@"
