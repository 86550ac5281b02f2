#!/usr/bin/env bash
# `terrarium run --link`, against a real broker.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/support/broker.sh"
# shellcheck source=tests/support/linked.sh
source "$(dirname "$0")/support/linked.sh"

readonly STRANGER=00000000000000a1

start_room() {
    enter_scratch
    start_broker
    make_world ash
    make_world elm
}

start_pair() {
    start_room
    start_as_itself ash
    start_as_itself elm
    await_trip_to elm
}

expect_all_accounted_for() {
    stop_after 0.5 "$@"
    settle "$@"
    audit "$@"
    expect test "$trips" -gt 0
}

# publish TOPIC [FLAG...]: standard input, in the room.
publish() {
    mosquitto_pub -h 127.0.0.1 -p "$port" -q 1 -s -t "terrarium/garden/$1" "${@:2}"
}

# Prints LOGIN/ID of a running world.
address_of() {
    listen -t "terrarium/garden/status/$1/+" -F %t -C 1 | cut -d / -f 4-
}

# visit NAME CONDITION TICKS WORLD FLAG...: runs under that login, until the report of one meets the
# condition. Each is twice as long as the last, since a slow trip can outlast a short run.
visit() {
    local deadline=$((SECONDS + WAIT)) ticks
    for ((ticks = $3; ; ticks *= 2)); do
        "$TERRARIUM" run "${@:4}" --ticks $ticks --threads 1 --json --link "${room/\/\////$1@}" \
            >"$1.json" 2>"$1.err" || fail "$(<"$1.err")"
        reports "$1" "$2" && return
        ((SECONDS < deadline)) || expect_report "$1" "$2"
    done
}

# make_species NAME: its brain keeps a diary, by a module of its own.
make_species() {
    mkdir -p "$1/lib"
    echo "return function(me) me.memory.diary = { '$1', me.id, me.age } end" >"$1/lib/diary.lua"
    cat >"$1/$1.lua" <<EOF
local write = require("lib.diary")
return { name = "$1", diet = "herbivore", traits = { energy = 30, speed = 10, sight = 40 },
         think = function(me) write(me) me:instinct() end }
EOF
}

test_species_travel_with_their_modules_and_memory() {
    enter_scratch
    start_broker
    make_species Nomad
    make_species Drifter
    make_world ash Nomad/Nomad.lua
    make_world elm Drifter/Drifter.lua
    start_as_itself elm
    start_as_itself ash
    await_trip_to ash
    await_trip_to elm
    expect_all_accounted_for ash elm
    kill_broker

    # The two ends of each trip, as read from the body in each world.
    awk -F '\t' '$2 == "left" { print $3, $4 + 1, $6, $7, $8 }' ./*.tsv | sort -u >left
    awk -F '\t' '$2 == "arrived" { print $3, $4, $6, $7, $8 }' ./*.tsv | sort >arrived
    expect_equal "$(comm -13 left arrived)" ''
    expect grep -q -E ' Nomad  [0-9a-f]{2,}$' arrived
    expect_report elm '[.species[].lost_turns] | add == 0'

    expect "$TERRARIUM" replay ash.terrarium
    expect "$TERRARIUM" replay elm.terrarium
    mkdir from-ash from-elm
    expect "$TERRARIUM" extract elm.terrarium Nomad --to from-ash
    expect "$TERRARIUM" extract ash.terrarium Drifter --to from-elm
    expect cmp "$(find from-ash -name diary.lua)" Nomad/lib/diary.lua
    expect cmp "$(find from-elm -iname drifter.lua)" Drifter/Drifter.lua
}

# Only a window can name an animal, so this one comes from a sample. Each try starts afresh.
has_sent_the_pet() {
    rm -rf pets-data pets.terrarium
    XDG_DATA_HOME=$scratch/pets-data visit pets true 600 "$TESTS_FOLDER/saves/format-2-pets.terrarium" \
        --set teleporters=8 --save pets.terrarium
    "$JOURNEYS" pets.terrarium | awk -F '\t' '
        $2 == "left" && $7 != "" { away[$3] = $7 }
        $2 == "came-home"        { delete away[$3] }
        END                      { for (pet in away) print pet "\t" away[pet] }' | grep . >pet
}

test_a_pet_keeps_its_name() {
    start_room
    start_as_itself elm
    await_notice elm Linked
    eventually $WAIT has_sent_the_pet
    stop_worlds elm
    "$JOURNEYS" elm.terrarium | grep arrived | cut -f 3,7 >guests
    expect grep -q -x -F -f pet guests
}

test_a_world_with_no_teleporter_is_lent_one() {
    start_room
    make_world bare beetle 0
    start_as_itself bare
    start_as_itself elm
    await_trip_to elm
    stop_worlds bare elm
    expect_report bare '.link.delivered > 0'
    expect_equal "$(grep -c 'had no teleporter, so the link has added one' bare.err)" 1
    expect_lacks "$(<elm.err)" teleporter
}

test_alone_in_a_room_a_world_plays_as_if_unlinked() {
    start_room
    visit ash '.link.connections == 1' 2000 ash.lua
    expect_report ash '.link.peers + .link.departed == 0'
    expect_equal "$(jq .hash ash.json)" "$("$TERRARIUM" run ash.lua --ticks "$(jq .tick ash.json)" --json | jq .hash)"
}

test_a_rooms_name_is_only_text() {
    local name topic
    start_room
    start_world ash "${room%garden}Class 7/B + #1 苔の庭"
    start_world elm "${room%garden}CLASS 7/b + #1 苔の庭/"
    await_trip_to elm
    topic=$(listen -t 'terrarium/+/status/#' -F %t -C 1)
    expect_equal "${topic%/*}" 'terrarium/class 7%2Fb %2B %231 苔の庭/status/'
    stop_worlds elm
    for name in + '#' 'Class 7' 'Class 7/+ + #1 苔の庭' 'Class 7%2FB + #1 苔の庭'; do
        room=${room%garden}$name visit elm '.link.connections == 1' 500 elm.lua
        expect_report elm '.link.peers == 0'
    done
}

test_a_bad_address_is_bad_usage_and_is_not_echoed() {
    local address server
    start_room
    server=127.0.0.1:$port
    for address in '' hunter2 "http://me:hunter2@$server/a" "mqtt://me:hunter2@$server/a" \
        "mqtt://me:hunter2/x@$server/a" "mqtt://$server" \
        "mqtt://$server//" mqtt:///a mqtt://127.0.0.1:hunter2/a mqtt://127.0.0.1:0/a \
        mqtt://127.0.0.1:65536/a "mqtt://a+b@$server/a" "mqtt://$server/"$'a\nb' \
        "mqtt://$server/"$'\xff' "mqtt://$server/$(printf '%0101d' 0)"; do
        run "$TERRARIUM" run ash.lua --ticks 1 --link "$address"
        expect_status 2
        expect_contains "$err" --link
        expect_lacks "$out$err" hunter2
    done
    run "$TERRARIUM" run ash.lua --ticks 1 --link-name Pond
    expect_status 2
    expect_contains "$err" '--link-name needs --link'
    expect_lacks "$(<broker.log)" 'New connection'
}

test_a_challenge_and_a_race_are_refused() {
    start_room
    run "$TERRARIUM" run oasis --ticks 1 --link "$room"
    expect_status 1
    expect_contains "$err" 'a challenge cannot be linked'
    run "$TERRARIUM" run course --ticks 1 --link "$room"
    expect_status 1
    expect_contains "$err" 'a race cannot be linked'
    expect_lacks "$(<broker.log)" 'New connection'
}

test_an_absent_or_frozen_broker_holds_no_run_up() {
    start_room
    kill -STOP "$broker"
    run timeout $WAIT "$TERRARIUM" run ash.lua --ticks 500 --link "$room"
    expect_status 0
    expect_contains "$out" 'at tick 500'
    expect_contains "$out" 'The link never came up.'
    kill_broker
    run timeout $WAIT "$TERRARIUM" run ash.lua --ticks 500 --link "$room"
    expect_status 0
    expect_contains "$out" 'The link never came up.'
}

test_the_link_comes_back_by_itself() {
    start_room
    kill_broker
    start_as_itself ash
    start_as_itself elm
    await_notice ash 'No link to 127.0.0.1: Connection refused'
    restart_broker
    await_trip_to elm
    await_notice ash Linked
    kill_broker
    await_notice ash 'the connection was lost'
    restart_broker
    await_trip_to ash
    stop_worlds ash elm
    expect_report ash '.link.connections >= 2'
}

test_a_broker_that_freezes_holds_up_neither_ticks_nor_quitting() {
    start_room
    start_world ash "mqtt://ash@127.0.0.1:$port/garden" --watch Beetle
    start_as_itself elm
    await_trip_to elm
    kill -STOP "$broker"
    eventually $WAIT has_said ash '' $(($(wc -l <ash.err) + 20000))
    stop_worlds ash elm
    expect_report ash '.link.outbox == 0'
    kill -CONT "$broker"
    start_as_itself ash
    start_as_itself elm
    expect_all_accounted_for ash elm
}

test_a_traveler_to_a_frozen_world_comes_home() {
    start_room
    start_as_itself elm
    address_of elm >/dev/null
    kill -STOP "${worlds[elm]}"
    visit ash '.link.departed > 0' 1000 ash.terrarium --save ash.terrarium
    expect_report ash '.link | .came_home == .departed and .delivered + .outbox == 0'
    kill -CONT "${worlds[elm]}"
    start_as_itself ash
    expect_all_accounted_for ash elm
}

test_an_older_save_sends_nobody_twice() {
    start_room
    cp ash.terrarium old.terrarium
    start_as_itself elm
    visit ash '.link.delivered > 0' 1000 ash.terrarium --save ash.terrarium
    cp -p old.terrarium ash.terrarium
    start_as_itself ash
    await_notice ash 'Travel cannot be taken back'
    await_trip_to elm
    expect_all_accounted_for ash elm
}

# A heading is a magic number, a version and a name. Each number is written doubled.
test_another_version_gets_a_notice() {
    start_room
    printf 'TLnk\x7e\x0cFuture and more' | publish "status/new/$STRANGER" -r
    printf 'TLnk\x00\x08Past' | publish "status/old/$STRANGER" -r
    start_as_itself ash
    await_notice ash 'Future (new) has a newer Terrarium'
    await_notice ash 'Past (old) has an older Terrarium'
    stop_worlds ash
    expect_report ash '.link.peers == 2 and .link.departed == 0'
}

test_trade_goes_on_after_junk_and_oversized_messages() {
    local elm size
    start_pair
    elm=$(address_of elm)
    for size in 1 5 300 66560 66561; do
        head -c "$size" /dev/zero | tr '\0' '\377' | publish "mail/$elm/junk/$STRANGER"
    done
    echo junk | publish "mail/$elm/junk/not-an-id"
    await_notice elm 'A message from ? (junk) could not be read'
    head -c 69000 /dev/zero | publish "mail/$elm/junk/$STRANGER" --repeat 100
    echo junk | publish "mail/$elm/later/$STRANGER"
    await_notice elm 'A message from ? (later) could not be read'
    await_trip_to elm
    expect_equal "$(grep -c '(junk)' elm.err)" 1
    expect_lacks "$(<elm.err)" 'No link'
    expect_all_accounted_for ash elm
}

count_sockets() {
    find "/proc/$1/fd" -lname 'socket:*' 2>/dev/null | grep -c -v '/[012]$' || true
}

# A save remembers its mailbox, but not its room.
test_an_unlinked_run_opens_no_socket() {
    local connections unlinked
    [[ -d /proc/self/fd ]] || skip 'this system has no /proc'
    start_room
    start_as_itself ash
    await_notice ash Linked
    expect test "$(count_sockets "${worlds[ash]}")" -gt 0
    stop_worlds ash
    connections=$(grep -c 'New connection' broker.log)
    "$TERRARIUM" run ash.terrarium --ticks $FOREVER --threads 1 --watch Beetle >turns &
    unlinked=$!
    eventually $WAIT test -s turns
    expect_equal "$(count_sockets "$unlinked")" 0
    expect_equal "$(grep -c 'New connection' broker.log)" "$connections"
}

test_ctrl_c_leaves_the_room_and_saves() {
    start_pair
    stop_worlds ash
    expect_contains "$(<ash.err)" 'interrupted at tick'
    expect_equal "$("$TERRARIUM" run ash.terrarium --ticks 0 --json | jq .hash)" "$(jq .hash ash.json)"
    expect_report ash '.link | .outbox == 0 and .departed == .delivered + .came_home'
    eventually $WAIT is_the_first_status elm
}

# The broker gives what it has kept in the order of the subscriptions.
is_the_first_status() {
    [[ $(listen -t 'terrarium/+/status/ash/+' -t 'terrarium/+/status/elm/+' -F %t -C 1) == */$1/* ]]
}

test_a_linked_run_writes_its_outputs() {
    start_room
    make_world elm pillbug
    start_as_itself elm
    # One that has died here did not just arrive after the last tick, as the link was leaving.
    visit ash '.link.arrived > 0 and any(.species[]; .name == "Pillbug" and (.died | add) > 0)' \
        1500 ash.lua --census census.csv --clip clip.webp
    expect grep -q ,Pillbug, census.csv
    expect webpinfo -quiet clip.webp
    expect_equal "$(jq -r '.link | keys_unsorted | join(" ")' ash.json)" \
        'connections peers departed delivered came_home arrived declined outbox inbox'
}

test_an_endless_world_trades_and_replays() {
    start_room
    start_as_itself elm
    "$TERRARIUM" run endless --set teleporters=20 --ticks 0 --save far.terrarium >/dev/null
    visit far '.link.delivered > 0 and .link.arrived > 0' \
        100 far.terrarium --walk 8,0 --save far.terrarium
    expect "$TERRARIUM" replay far.terrarium
}

test_the_flags_are_in_the_help_the_man_page_and_completion() {
    local flag man
    man=$(cd "$TESTS_FOLDER/.." && .make/man-page.sh "$TERRARIUM" /usr | sed 's/\\//g')
    for flag in '--link ADDRESS' '--link-name NAME' '--link-ca FILE'; do
        expect_contains "$("$TERRARIUM" run --help)" "$flag"
        expect_contains "$("$TERRARIUM" __complete run --li)" "${flag% *}"$'\t'
        expect_contains "$man" "${flag% *}fR fI${flag#* }"
    done
    expect_equal "$("$TERRARIUM" __complete run --link-ca '')" :files
    expect_contains "$man" TERRARIUM_LINK_PASSWORD
}

run_tests "$@"
