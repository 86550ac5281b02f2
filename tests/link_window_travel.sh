#!/usr/bin/env bash
# Travelers to and from the real window under Xvfb, with a real broker.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/support/broker.sh"
# shellcheck source=tests/support/linked_window.sh
source "$(dirname "$0")/support/linked_window.sh"

# write_wolf FILE AUTHOR [STATEMENT]
write_wolf() {
    echo "return { name = 'Wolf', author = '$2', diet = 'carnivore', think = function(me) ${3-} end }" >"$1"
}

# visit [PATTERN]: another player opens a window, sends a wolf with a faulty brain, and quits once
# it has arrived, or once their own journal has that line.
visit() {
    (play_visitor "$@")
}

play_visitor() {
    local host_journal=$journal arrivals
    arrivals=$(grep -c '^immigrated ' "$journal" || true)
    scratch=$(mktemp -d "$scratch/visitor.XXXXXX")
    unset display data game
    write_wolf "$scratch/wolf.lua" Ann 'error("howl")'
    echo 'return { width = 704, height = 424, populate = { { species = "wolf.lua" } } }' >"$scratch/den.lua"
    open_linked "$scratch/den.lua" --link-name 狼の森
    await_peers 1
    press Tab '^found '
    press ctrl+t '^emigrated .* Wolf: '
    if (($# > 0)); then
        eventually "$PATIENCE" has_lines 1 "$1" "$journal" # a quick answer is journaled before the departure
    else
        eventually "$PATIENCE" has_lines $((arrivals + 1)) '^immigrated ' "$host_journal"
    fi
    quit_game
}

# A world that stays in the room, paused, in a window that shows nothing. Sets $neighbor.
start_neighbor() {
    mkdir -p "$scratch/neighbor"
    : >"$scratch/neighbor/journal"
    HOME=$scratch/neighbor SDL_VIDEODRIVER=dummy "$TERRARIUM" "$scratch/pen.lua" --paused --window 640x400 \
        --link "$room" --link-name "$1" --journal "$scratch/neighbor/journal" &
    neighbor=$!
    await_peers 1
}

# alive SAVE SPECIES
alive() {
    "$TERRARIUM" run "$1" --ticks 0 --json | jq --arg name "$2" '[.species[] | select(.name == $name).alive] | add // 0'
}

test_an_animal_is_sent_by_hand_to_a_run() {
    set_up
    echo 'return { width = 4096, height = 4096, populate = { { species = "beetle", count = 0 } } }' >"$scratch/plain.lua"
    open_linked "$scratch/pen.lua"
    press Tab '^found '
    press ctrl+t '^link_problem .* No world in the room can take'
    "$TERRARIUM" run "$scratch/plain.lua" --ticks 2000000000 --threads 1 --json --watch Beetle \
        --link "$room" --link-name Plain >"$scratch/report" 2>"$scratch/turns" &
    local run=$!
    await_peers 1
    click inspector/send '^emigrated .* Beetle: Plain$'
    click link_sign/link '^link '
    await_drawn 'text room 1 sent, [01] received'
    await_drawn 'text room .* 0 under way'
    eventually "$PATIENCE" grep -q -v '^terrarium: ' "$scratch/turns"
    kill -TERM "$run"
    wait "$run" || true
    expect_equal "$(jq .link.arrived "$scratch/report")" 1
    await_drawn 'text room No other world is in the room yet.'
    quit_game
}

test_an_undo_does_not_bring_back_one_that_was_sent_and_a_refused_world_gets_none() {
    set_up
    open_linked "$scratch/pen.lua" --save "$scratch/pen.terrarium"
    start_neighbor Pond
    press 2 '^take '
    click 500,300 '^added '
    press Escape '^put_back '
    click 104,104 '^select .* selected=1$'
    press ctrl+l '^link '
    await_drawn 'text room Beetle: 2'
    click 'room/refuse Pond' '^link_refused .* Pond$'
    await_drawn 'text room You have refused it.*'
    expect shows_no 'control room send Pond'
    press Escape '^put_back '
    press ctrl+t '^link_problem .* No world in the room can take'
    press ctrl+l '^link '
    click 'room/allow Pond' '^link_allowed .* Pond$'
    click 'room/send Pond' '^emigrated .* Beetle: Pond$'
    eventually "$PATIENCE" grep -q '^immigrated .* Beetle: Pen$' "$scratch/neighbor/journal"

    press ctrl+z '^link_notice .* Travel cannot be taken back'
    press ctrl+l '^link '
    click room/own
    await_drawn 'text room 1 here, [23] in other worlds'
    quit_game
    kill "$neighbor"
    wait "$neighbor"
    expect_equal "$(alive "$scratch/pen.terrarium" Beetle)" 1
    expect_equal "$(grep -c '^immigrated ' "$scratch/neighbor/journal")" 1
}

# send_one_and_open SAVE: that save must learn of a journey that is made after it.
send_one_and_open() {
    start_neighbor Pond
    press Tab '^found '
    press ctrl+t '^emigrated '
    eventually "$PATIENCE" grep -q '^immigrated ' "$scratch/neighbor/journal"
    quit_game
    start_game "$1" --paused --link "$room"
    await '^emigrated .* Beetle: Pond$'
    quit_game
}

test_an_old_future_sends_nobody_twice() {
    local future
    set_up
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 0 --save "$scratch/pen.terrarium" >/dev/null
    start_game "$scratch/pen.terrarium" --paused
    press 2 '^take '
    click 500,300 '^added '
    click 400,300 '^added '
    press ctrl+z '^arrived '
    press ctrl+z '^arrived '
    quit_game
    future=$(sed -n 's/^old_future [^ ]* //p' "$journal")
    open_linked "$scratch/pen.terrarium"
    send_one_and_open "$future"
}

test_a_save_under_another_name_sends_nobody_twice() {
    local name
    set_up
    start_game "$scratch/pen.lua" --paused
    for name in First Second; do
        press ctrl+shift+s '^save_as '
        xdotool type "$name"
        press Return '^world_saved '
    done
    press ctrl+l '^link '
    xdotool type "$room"
    press Return '^link_notice .* Linked to the room'
    press Escape '^put_back '
    send_one_and_open "$data/saves/Second.terrarium"
}

test_a_foreign_species_is_not_the_players_and_can_be_refused() {
    set_up
    open_linked "$scratch/pen.lua"
    visit
    await '^immigrated .* Wolf: 狼の森$'
    await_drawn 'control palette Wolf'
    cp "$scratch"/visitor.*/wolf.lua "$data/species/wolf.lua"
    await '^species_listed .* Wolf 2$'
    write_wolf "$data/species/wolf.lua" Me
    eventually "$PATIENCE" grep -q 'text hint Reloaded Wolf 2$' "$draw_log"
    press space '^pause .* paused=0 '
    await_frame ' tick=([5-9]|[1-9][0-9]+) '
    press space '^pause .* paused=1 '
    await '^fault .*howl'
    expect shows_no 'control alerts card'

    press ctrl+l '^link '
    click room/foreign
    await_drawn 'text room By Ann'
    click 'room/refuse Wolf' '^link_refused .* Wolf$'
    await_drawn 'text room You have refused it.*'
    visit "^link_notice .* has refused the traveler's species"
    click 'room/allow Wolf' '^link_allowed .* Wolf$'
    await_drawn 'text room By Ann'
    quit_game
    expect_equal "$(grep -c -E '^(immigrated|refused|paused_by_fault) ' "$journal")" 1
}

test_a_pet_is_called_by_its_name_and_its_sender_is_told_that_it_came_home() {
    set_up
    prefer 'dock 1'
    local shell='r > 150 && r > 1.3 * g && b < 60'
    open_linked "$scratch/pen.lua"
    start_neighbor 'Fern Hollow'
    click 104,104 '^select .* selected=1$'
    expect has_color 88,88,32,32 "$shell"
    press F2 '^rename '
    xdotool type Rosie
    xdotool key Return
    await_drawn 'text inspector Rosie.*'
    kill -STOP "$neighbor"
    press ctrl+t '^emigrated '
    eventually "$PATIENCE" grep -q 'text hint Rosie the Beetle is on its way to Fern Hollow$' "$draw_log"
    await_drawn 'text news Rosie the Beetle left for Fern Hollow'
    eventually "$PATIENCE" has_no_color 88,88,32,32 "$shell"
    await '^link_notice .* Rosie the Beetle came home: nobody took it$'
    quit_game
}

test_a_jar_tells_of_an_arrival_under_a_prompt() {
    set_up
    open_linked empty-jar
    await_drawn 'control jar skip'
    visit
    await_drawn 'text jar A Wolf arrived from 狼の森'
    expect shows 'control jar skip'
    quit_game
}

test_a_species_that_is_made_while_linked_keeps_its_name() {
    set_up
    open_linked "$scratch/pen.lua"
    write_wolf "$data/species/wolf.lua" Me
    await '^species_listed .* Wolf$'
    visit
    await '^immigrated .* Wolf 2: '
    quit_game
}

test_a_traveler_that_is_under_way_comes_home_before_the_last_save() {
    set_up
    open_linked "$scratch/pen.lua" --save "$scratch/pen.terrarium"
    start_neighbor Pond
    kill -STOP "$neighbor"
    press Tab '^found '
    press ctrl+t '^emigrated '
    quit_game
    expect_equal "$(alive "$scratch/pen.terrarium" Beetle)" 2
}

test_a_save_tells_of_the_traveler_in_its_mailbox() {
    set_up
    open_linked "$scratch/pen.lua"
    start_neighbor Pond
    press period '^still tick=1 '
    kill -STOP "$neighbor"
    press Tab '^found '
    press ctrl+t '^emigrated '
    press comma '^link_state .* behind=1' # in the past, it cannot come home
    quit_game
    start_game_unsized "$data"/autosaves/*.terrarium --window 640x400 --save "$scratch/again.terrarium"
    quit_game
    start_game_unsized "$scratch/again.terrarium" --window 640x400
    press ctrl+l '^link '
    await_drawn 'text link_form 1 traveler is between worlds.*'
    expect shows_no 'cut link_form .*'
    quit_game
}

run_tests "$@"
