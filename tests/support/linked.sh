# shellcheck shell=bash
# Headless worlds in a room. Source it after check.sh and broker.sh. A world NAME is the files
# NAME.lua and NAME.terrarium of the current folder, and reports to NAME.json and NAME.err.
#
# A run is not paced, and an animal lives for a fraction of a second. So these worlds get migrants,
# and run until they are stopped.
#
# shellcheck disable=SC2154 # check.sh sets $scratch, and broker.sh sets $port

TESTS_FOLDER=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export TERRARIUM_ASSETS=$TESTS_FOLDER/../assets
unset TERRARIUM_LINK_PASSWORD

readonly JOURNEYS=${TERRARIUM%/*}/journeys
readonly FOREVER=1000000000 # ticks
readonly WAIT=120           # seconds, for anything that must happen

declare -A worlds=() # the process of each that is running

enter_scratch() {
    cd "$scratch" || exit
    export HOME=$scratch XDG_DATA_HOME=$scratch/data
    trap stop_everything EXIT
}

# make_world NAME [SPECIES [TELEPORTERS]]
make_world() {
    cat >"$1.lua" <<EOF
return {
  width = 512, height = 512, seed = $(cksum <<<"$1" | cut -d ' ' -f 1),
  rules = { teleporters = ${3-4}, migrants = true, day_length = 0, year_length = 0 },
  populate = {
    { species = "clover", count = 20, age = "mixed" },
    { species = "${2-beetle}", count = 10 },
  },
}
EOF
    "$TERRARIUM" run "$1.lua" --ticks 0 --save "$1.terrarium" >/dev/null
}

# start_world NAME ADDRESS [FLAG...]: carries on from its save.
start_world() {
    : >"$1.err"
    "$TERRARIUM" run "$1.terrarium" --save "$1.terrarium" --ticks $FOREVER --threads 1 --json \
        --link-name "$1" --link "${@:2}" >"$1.json" 2>>"$1.err" &
    worlds[$1]=$!
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# stop_worlds NAME...: as Ctrl+C does. Each must have begun to play.
stop_worlds() {
    local name ending
    for name; do
        kill -INT "${worlds[$name]}" || fail "$name ended by itself:" "$(<"$name.err")"
    done
    for name; do
        eventually $WAIT has_ended "${worlds[$name]}"
        ending=0
        wait "${worlds[$name]}" || ending=$?
        ((ending == 130)) || fail "$name ended with status $ending:" "$(<"$name.err")"
    done
}

kill_world() {
    kill -KILL "${worlds[$1]}" || fail "$1 ended by itself:" "$(<"$1.err")"
    wait "${worlds[$1]}" 2>/dev/null || true
}

# has_said NAME TEXT [TIMES]
has_said() {
    (($(grep -c -F -- "$2" "$1.err" || true) >= ${3-1}))
}

await_notice() {
    (eventually $WAIT has_said "$@") || fail "$(<"$1.err")"
}

# reports NAME CONDITION: whether a condition of jq's holds for its last report.
reports() {
    jq -e "$2" "$1.json" >/dev/null
}

expect_report() {
    reports "$@" || fail "not true of $1: $2" "$(jq -c 'del(.species)' "$1.json")" "$(<"$1.err")"
}

# listen FLAG...: mosquitto_sub, on the test's broker.
listen() {
    mosquitto_sub -h 127.0.0.1 -p "$port" -W $WAIT "$@"
}

# await_trip_to NAME [FLAG...]: until that world says that a trip to it is done, in a new packet.
# The kind of a packet follows the sender's name. The flags are for mosquitto_sub.
await_trip_to() {
    local done_packet spy
    done_packet=$(printf %s "$1" | od -An -v -tx1 | tr -d ' \n')0c
    : >mail.hex
    mosquitto_sub -h 127.0.0.1 -p "$port" -t 'terrarium/+/mail/#' -F %x "${@:2}" >>mail.hex &
    spy=$!
    (eventually $WAIT grep -q -E "^.{12,14}$done_packet.{2,20}$" mail.hex) || fail "$(cat ./*.err)"
    kill -KILL "$spy"
    wait "$spy" 2>/dev/null || true
}

# stop_after SECONDS NAME...: counted from when all are linked.
stop_after() {
    local name
    for name in "${@:2}"; do
        await_notice "$name" 'Linked to the room'
    done
    sleep "$1"
    stop_worlds "${@:2}"
}

# settle NAME...: runs stopped worlds again, until each has caught up with its travel log and no trip
# is left open. One that has traded has caught up. It is then starved, so that it begins no more trips.
settle() {
    local name round open
    local -A starved=()
    for round in {1..12}; do
        open=
        for name; do
            reports "$name" '.link | .outbox + .inbox == 0' || open+=" $name"
            [[ -n ${starved[$name]-} ]] || reports "$name" '.link | .departed + .arrived > 0' ||
                open+=" $name"
        done
        [[ -n $open ]] || return 0
        for name; do
            if [[ -z ${starved[$name]-} ]] && reports "$name" '.link | .departed + .arrived > 0'; then
                "$TERRARIUM" run "$name.terrarium" --save "$name.terrarium" --threads 1 \
                    --set light=0 --set migrants=off --ticks 6000 >/dev/null
                starved[$name]=yes
            fi
        done
        for name; do
            start_as_itself "$name"
        done
        stop_after "$round" "$@"
    done
    fail "these never settled:$open" "$(jq -c .link "${@/%/.json}")"
}

# audit NAME...: expects of their saves that no traveler is lost or doubled. It leaves their
# journeys in NAME.tsv, and sets $trips and $homecomings.
audit() {
    local totals
    # shellcheck disable=SC2016 # the inner shell expands them
    printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        bash -c '"$0" "$1.terrarium" >"$1.tsv"' "$JOURNEYS"
    totals=$(awk -f "$TESTS_FOLDER/link/ledger.awk" "${@/%/.tsv}") || fail "$totals"
    # shellcheck disable=SC2034 # for the tests
    read -r trips homecomings <<<"$totals"
}

# With its name as its login, which shows in its topics.
start_as_itself() {
    start_world "$1" "mqtt://$1@127.0.0.1:$port/garden"
}
