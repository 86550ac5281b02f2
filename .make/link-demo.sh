#!/usr/bin/env bash
# Opens two linked jars side by side, with a broker of their own on the loopback address. Each has a
# data folder that goes when the demo ends, so the player's own worlds are left alone.
# Usage: link-demo.sh PROGRAM [ARGUMENT...]
set -u

program=$1
shift
PATH=$PATH:/usr/sbin:/usr/local/sbin
folder=$(mktemp -d "${TMPDIR:-/tmp}/terrarium-link-demo.XXXXXX") || exit
broker='' games=()

# The games go first, so that they can leave the room.
# shellcheck disable=SC2317 # the trap calls it
clean_up() {
    trap '' INT TERM HUP
    if ((${#games[@]} > 0)); then
        kill "${games[@]}" 2>/dev/null
        wait "${games[@]}" 2>/dev/null
    fi
    [[ -z $broker ]] || kill "$broker" 2>/dev/null
    wait
    rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM HUP

# Sets $broker and $port. It fails if that port is taken.
start_broker() {
    local look
    port=$((10000 + RANDOM % 20000)) # below those that the system hands out
    printf '%s\n' "user $(id -un)" 'set_tcp_nodelay true' "listener $port 127.0.0.1" \
        'allow_anonymous true' >"$folder/mosquitto.conf"
    : >"$folder/broker.log"
    mosquitto -c "$folder/mosquitto.conf" >"$folder/broker.log" 2>&1 &
    broker=$!
    for ((look = 0; look < 300; look++)); do
        grep -q ' running$' "$folder/broker.log" && return
        kill -0 "$broker" 2>/dev/null || break
        sleep 0.1
    done
    kill "$broker" 2>/dev/null
    broker=''
    return 1
}

# open_jar SIDE NAME SEED IS_MUTED ARGUMENT...
open_jar() {
    mkdir -p "$folder/$1/terrarium"
    printf '%s\n' 'welcomed 1' "mute $4" >"$folder/$1/terrarium/preferences.txt"
    XDG_DATA_HOME=$folder/$1 TERRARIUM_SIDE=$1 \
        "$program" jar --seed "$3" --link "$room" --link-name "$2" "${@:5}" &
    games+=($!)
}

tries=0
until start_broker; do
    if ((++tries == 10)); then
        echo 'The broker did not start:' >&2
        cat "$folder/broker.log" >&2
        exit 1
    fi
done
room=mqtt://127.0.0.1:$port/demo
echo "Two jars are linked at $room, and neither is kept."
echo 'Wait for the teleporter, or click an animal and press Ctrl+T. Close both windows to end.'
open_jar left 'Fern Hollow' 1 0 "$@"
open_jar right 'Mossy Log' 2 1 "$@"

status=0
for game in "${games[@]}"; do
    wait "$game" || status=$?
done
games=()
exit "$status"
