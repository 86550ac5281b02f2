#!/usr/bin/env bash
# Linking, leaving and the room, in the real window under Xvfb, with a real broker.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/support/broker.sh"
# shellcheck source=tests/support/linked_window.sh
source "$(dirname "$0")/support/linked_window.sh"

ROOT=$(cd "$(dirname "$0")/.." && pwd)

test_the_dialog_links_and_leaves_and_keeps_no_password() {
    local secret=Tiger-Lily-77
    mosquitto_passwd -c -b "$scratch/passwords" ann "$secret"
    set_up "password_file $scratch/passwords"
    start_game_unsized "$scratch/pen.lua" --paused --window 640x400
    press n '^menu '
    click menu/link '^link '
    await_drawn 'text link_form A traveler carries the source code.*'
    xdotool type "mqtt://ann:$secret@127.0.0.1:$port/garden"
    press Return '^link_failed .* a password does not belong in the address'
    await_drawn 'text link_form Not linked: a password does not belong.*'
    expect shows_no 'cut link_form .*'

    xdotool key ctrl+a type "mqtt://ann@127.0.0.1:$port/garden"
    xdotool key Tab type 'Fern Hollow'
    xdotool key Tab type wrong
    expect_lacks "$(<"$scratch/broker.log")" 'New connection'
    press Return '^autosaved '
    await_drawn 'text room No link to 127.0.0.1: .*'
    expect shows_no 'cut room .*'
    expect shows 'text room Stop and edit'
    click room/leave '^link_state .* state=off '
    await_drawn 'text link_form No link to 127.0.0.1: .*'
    xdotool type "$secret"
    click link_form/link '^link_notice .* Linked to the room'
    await_drawn 'text room Linked as “Fern Hollow” through 127.0.0.1'
    expect shows 'text room Leave'
    press Escape '^put_back '
    await_drawn 'text link_sign .*Alone in the room'
    quit_game
    expect_equal "$(grep -r -l -a -F -- "$secret" "$scratch" || true)" ''

    start_game "$data"/autosaves/*.terrarium --paused
    press ctrl+l '^link '
    await_drawn "text link_form mqtt://ann@127.0.0.1:$port/garden"
    expect shows 'text link_form Fern Hollow'
    quit_game
    expect_lacks "$(<"$journal")" link_state
}

test_notices_that_come_together_are_both_shown_and_the_teleporter_goes_before_the_save() {
    set_up
    open_linked "$scratch/pen.lua" --save "$scratch/pen.terrarium"
    eventually "$PATIENCE" grep -q 'text hint Linked to the room' "$draw_log"
    expect grep -q 'text hint This world had no teleporter' "$draw_log"
    quit_game
    expect_equal "$(grep -o -E '^(autosaved|link_changed|world_saved)' "$journal" | head -n 4 | xargs)" \
        'autosaved link_changed link_changed world_saved'
}

test_with_a_dead_broker_the_world_plays_on_and_the_link_comes_back() {
    set_up
    open_linked "$scratch/pen.lua"
    kill_broker
    await '^link_problem .* No link to '
    await_drawn 'text link_sign No link'
    press period '^still tick=1 '
    restart_broker
    await_drawn 'text link_sign Alone in the room'
    kill_broker
    await_drawn 'text link_sign No link'
    quit_game
}

test_with_no_world_named_it_links_the_one_that_is_chosen_and_no_later_one() {
    set_up
    start_game "$scratch/pen.lua" --paused
    press period '^still tick=1 '
    quit_game
    start_game --link "$room"
    await '^continue_offered .* Pen$'
    expect_lacks "$(<"$journal")" link_state
    press Return '^open '
    await '^link_notice .* Linked to the room'
    press n '^menu '
    await_drawn 'control menu Start'
    press Return '^link_state .* state=off '
    await '^autosaved '
    await '^open '
    await_gone '.* link_sign .*'
    quit_game
    expect_equal "$(grep -c 'state=connecting' "$journal")" 1
}

is_after() {
    (($(date +%s) > $1))
}

test_a_jar_is_linked_only_once_it_has_caught_up() {
    set_up
    start_game empty-jar
    press shift+n '^name_world '
    xdotool key Tab
    press Return '^world_named '
    quit_game
    eventually "$PATIENCE" is_after "$(date +%s)"
    start_game "$data"/autosaves/*.terrarium --paused --link "$room"
    click catch_up/start '^caught_up '
    await '^link_state .* state=connecting '
    quit_game
}

# announce NUMBER VERSION: a world of another version, whose message has only its heading.
announce() {
    printf "TLnk\\x$2\\x10World %02d" "$1" |
        mosquitto_pub -h 127.0.0.1 -p "$port" -s -t "terrarium/garden/status//$(printf %016x "$1")"
}

# A world that falls silent is forgotten.
keep_the_room_crowded() {
    local number
    while true; do
        for number in {2..12}; do
            announce "$number" 00
        done
        announce 1 7e
        sleep 2
    done
}

test_a_crowded_room_scrolls_and_nothing_is_cut_in_the_smallest_window() {
    set_up
    start_game_unsized "$scratch/pen.lua" --paused --window 640x400 --link "$room"
    await '^link_notice .* Linked to the room'
    click link_sign/link '^link '
    click room/own
    await_drawn 'text room 2 here, 0 in other worlds'
    expect shows_no 'cut room .*'
    click room/foreign
    await_drawn 'text room No visitor has brought.*'
    click room/worlds
    keep_the_room_crowded &
    await_drawn 'text room Its game is newer than yours.*'
    expect shows 'text room Its game is older than yours.*'
    expect shows_no 'cut room .*'
    expect shows_no 'text room World 12'
    xdotool key End
    await_drawn 'text room World 12'
    point_at room/list click --repeat 12 --delay 1 4
    await_drawn 'text room World 01'
    quit_game
}

test_contests_and_challenges_are_refused_with_a_reason() {
    set_up
    start_game match --add "$ROOT/assets/examples/wolf.lua" --add "$ROOT/assets/examples/rambler.lua" --paused
    press ctrl+l '^link_failed .* a contest cannot be linked$'
    quit_game
    start_game rescue --link "$room"
    await '^link_failed .* a challenge cannot be linked'
    await_drawn 'text alerts This world is not linked'
    quit_game
    expect_lacks "$(<"$scratch/broker.log")" 'New connection'
}

test_the_demo_links_two_jars_side_by_side_and_leaves_nothing_behind() {
    start_display 1400x600
    mkdir "$scratch/tmp"
    : >"$scratch/journal"
    TMPDIR=$scratch/tmp "$ROOT/.make/link-demo.sh" "$TERRARIUM" --paused --journal "$scratch/journal" >"$scratch/said" &
    local demo=$! id edges=() games=()
    trap 'kill "$demo" 2>/dev/null; wait "$demo"; stop_display' EXIT
    eventually "$PATIENCE" has_lines 2 '^link_state .* state=online peers=1 ' "$scratch/journal"
    for id in $(xdotool search --name Terrarium); do
        edges+=("$(xdotool getwindowgeometry "$id" | sed -n 's/.*Position: \([0-9]*\),.*/\1/p')")
        games+=("$(xdotool getwindowpid "$id")")
    done
    expect_equal "$(printf '%s\n' "${edges[@]}" | sort -n | xargs)" '8 708'
    port=$(sed -n 's|.*127.0.0.1:\([0-9]*\)/.*|\1|p' "$scratch/said")
    expect mosquitto_pub -h 127.0.0.1 -p "$port" -t hello -n
    kill "${games[@]}"
    wait "$demo"
    trap stop_display EXIT
    run mosquitto_pub -h 127.0.0.1 -p "$port" -t hello -n
    expect_contains "$err" refused
    expect_equal "$(ls -A "$scratch/tmp")" ''
    expect test ! -e "$scratch/.local/share/terrarium"
    expect_equal "$(grep '^closed ' "$scratch/journal" | sort -u | wc -l)" 2
}

run_tests "$@"
