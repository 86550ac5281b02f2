# shellcheck shell=bash
# A Mosquitto broker of the test's own, on a free port of the loopback address. Source it after
# check.sh, and after display.sh if the test has a window.
#
# shellcheck disable=SC2154 # check.sh sets $scratch

PATH=$PATH:/usr/sbin:/usr/local/sbin

# Ends the broker, the window and whatever else the test has left running.
stop_everything() {
    local job
    [[ -z ${display-} ]] || kill "$display" 2>/dev/null || true
    for job in $(jobs -p); do
        [[ $job == "${display-}" ]] || kill -KILL "$job" 2>/dev/null || true
    done
    wait 2>/dev/null
}

broker_has_spoken() {
    grep -qs ' running$' "$scratch/broker.log" || ! kill -0 "$broker" 2>/dev/null
}

# Starts the broker again on its port, and sets $broker. It fails if the port is taken.
restart_broker() {
    : >"$scratch/broker.log"
    mosquitto -c "$scratch/mosquitto.conf" >"$scratch/broker.log" 2>&1 &
    broker=$!
    trap stop_everything EXIT
    eventually 30 broker_has_spoken
    grep -qs ' running$' "$scratch/broker.log"
}

# It is below those that the system hands out, but may be taken.
choose_port() {
    port=$((10000 + RANDOM % 20000))
}

# start_broker [LINE...]: sets $port, and $room to an address. The lines configure the listener.
start_broker() {
    (($# > 0)) || set -- 'allow_anonymous true'
    for _ in {1..20}; do
        choose_port
        printf '%s\n' "user $(id -un)" 'set_tcp_nodelay true' "listener $port 127.0.0.1" "$@" \
            >"$scratch/mosquitto.conf"
        # shellcheck disable=SC2034 # for the tests
        room=mqtt://127.0.0.1:$port/garden
        restart_broker && return
    done
    fail 'the broker did not start:' "$(<"$scratch/broker.log")"
}

kill_broker() {
    kill -KILL "$broker"
    wait "$broker" 2>/dev/null || true
}
