# shellcheck shell=bash
# A linked world in the real window. Source it after check.sh, display.sh and broker.sh.
#
# shellcheck disable=SC2154 # they set $scratch, $room and $journal

unset TERRARIUM_LINK_PASSWORD

# set_up [BROKER_LINE...]: a display, a broker, and a pen of two beetles.
# shellcheck disable=SC2120 # most tests give no line
set_up() {
    start_display
    start_broker "$@"
    prefer 'dock 0'
    echo 'return { name = "Pen", width = 704, height = 424,
      populate = { { species = "beetle", x = 104, y = 104, age = 100 },
                   { species = "beetle", x = 304, y = 104, age = 100 } } }' >"$scratch/pen.lua"
}

# open_linked WORLD [ARGUMENT...]
open_linked() {
    start_game "$@" --paused --link "$room"
    await '^link_notice .* Linked to the room'
}

has_peers() {
    [[ $(grep '^link_state ' "$journal" | tail -n 1) == *" state=online peers=$1 "* ]]
}

await_peers() {
    eventually "$PATIENCE" has_peers "$1"
}

has_lines() {
    (($(grep -c -E -- "$2" "$3" || true) >= $1))
}
