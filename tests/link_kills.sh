#!/usr/bin/env bash
# Kills senders, receivers and the broker in the middle of trips. KILLS says how many times.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/support/broker.sh"
# shellcheck source=tests/support/linked.sh
source "$(dirname "$0")/support/linked.sh"

exec 3>&1

test_no_kill_loses_or_doubles_a_traveler() {
    local names=(ash elm oak) name kills to from victim
    enter_scratch
    start_broker
    for name in "${names[@]}"; do
        make_world "$name"
        start_as_itself "$name"
    done
    for ((kills = 0; kills < ${KILLS:-200}; kills++)); do
        listen -t 'terrarium/garden/mail/#' -F %t -C $((1 + RANDOM % 12)) >topics ||
            fail "no mail after $kills kills:" "$(cat ./*.err)"
        IFS=/ read -r _ _ _ to _ from _ <<<"$(tail -n 1 topics)"
        case $((RANDOM % 6)) in
        0) victim=broker ;;
        1) victim=${names[RANDOM % 3]} ;; # which may be starting, or catching up
        2 | 3) victim=$to ;;
        *) victim=$from ;;
        esac
        if [[ $victim == broker ]]; then
            kill_broker
            eventually $WAIT restart_broker
        else
            kill_world "$victim"
            start_as_itself "$victim"
        fi
    done
    stop_after 0.5 "${names[@]}"
    settle "${names[@]}"
    audit "${names[@]}"
    expect test "$trips" -gt 0 -a "$homecomings" -gt 0
    echo "# $kills kills, $trips trips and $homecomings homecomings, with none lost or doubled" >&3
}

# A kill seldom falls between a packet and the write before it. A disk that takes nothing more
# holds that moment open.
test_nothing_is_sent_that_the_disk_did_not_take() {
    command -v prlimit >/dev/null || skip 'this system has no prlimit'
    enter_scratch
    start_broker
    make_world ash
    make_world elm
    start_as_itself ash
    start_as_itself elm
    for _ in {1..5}; do
        await_trip_to ash
        prlimit --pid "${worlds[ash]}" --fsize=4096
        await_notice ash "cannot write this world's travel log"
        kill_world ash
        start_as_itself ash
    done
    stop_after 0.5 ash elm
    settle ash elm
    audit ash elm
}

run_tests "$@"
