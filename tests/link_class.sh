#!/usr/bin/env bash
# The brokers of docs/broker.md, from that page's own commands and files. Only the host, the port and
# the address that the broker listens on are changed.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/support/broker.sh"
# shellcheck source=tests/support/linked.sh
source "$(dirname "$0")/support/linked.sh"

readonly FIRST_PASSWORD=moss-under-stone SECOND_PASSWORD=rain-on-ferns
readonly AS_FIRST=(--cafile class.crt -V 5 -u pupil1 -P "$FIRST_PASSWORD")
readonly AS_SECOND=(--cafile class.crt -V 5 -u pupil2 -P "$SECOND_PASSWORD")

# Prints the page's first block of code that holds the text.
block_with() {
    awk -v text="$1" '
        /^```./ { block = ""; next }
        /^```$/ && index(block, text) { printf "%s", block; exit }
        { block = block $0 "\n" }' "$TESTS_FOLDER/../docs/broker.md" |
        sed -E "s/0\.0\.0\.0/127.0.0.1/; s/teacher\.local/${host:-127.0.0.1}/; s/8883|1884/${port-}/" |
        grep .
}

# start_documented TEXT: runs the block that holds the text, on a free port.
start_documented() {
    local commands
    for _ in {1..20}; do
        choose_port
        block_with certfile >class.conf
        commands=$(block_with "$1")
        expect_contains "$commands$(<class.conf)" "listener $port 127.0.0.1"
        ((EUID != 0)) || chown -R "$(id -u mosquitto 2>/dev/null || id -u nobody)" .
        : >broker.log
        bash -c "${commands/mosquitto -c/exec mosquitto -c}" >>broker.log 2>&1 &
        broker=$!
        eventually $WAIT broker_has_spoken
        has_ended "$broker" || return 0
    done
    fail 'the broker did not start:' "$(<broker.log)"
}

start_class() {
    enter_scratch
    bash -e -c "$(block_with openssl)" 2>setup.log || fail "$(<setup.log)"
    block_with 'pattern read' >class.acl
    start_documented 'mosquitto -c class.conf'
    make_world pond
    class=mqtts://pupil1@127.0.0.1:$port/biology
}

# expect_no_link REASON ADDRESS [FLAG...]: it says so once, however often it tries, and plays on.
expect_no_link() {
    local tries
    start_world pond "${@:2}"
    await_notice pond 'No link'
    tries=$(grep -c -i 'connection from' broker.log || true)
    eventually $WAIT has_been_tried $((tries + 2))
    stop_worlds pond
    expect_contains "$(<pond.err)" "terrarium: warning: No link to 127.0.0.1: $1"
    expect_equal "$(grep -v -c 'interrupted at' pond.err)" 1
    expect_lacks "$(<pond.err)" 'interrupted at tick 0 '
    expect_report pond '.link.connections == 0'
}

has_been_tried() {
    (($(grep -c -i 'connection from' broker.log || true) >= $1))
}

test_friends_trade_through_the_one_line_broker() {
    enter_scratch
    start_documented friends.conf
    make_world ash
    make_world elm
    start_world ash "mqtt://127.0.0.1:$port/garden"
    start_world elm "mqtt://127.0.0.1:$port/garden"
    await_trip_to elm
    stop_worlds ash elm
    expect_report elm '.link.arrived > 0'
}

test_two_pupils_trade_and_their_passwords_are_written_nowhere() {
    start_class
    mosquitto_sub -h 127.0.0.1 -p "$port" "${AS_SECOND[@]}" -t 'terrarium/#' >heard-by-second &
    mosquitto_sub -h 127.0.0.1 -p "$port" "${AS_FIRST[@]}" -t 'terrarium/#' >heard-by-first &
    # The page's jar, with no window, and with migrants so that it never runs out of animals.
    # shellcheck disable=SC2317 # the page calls it
    terrarium() {
        exec "$TERRARIUM" run "$@" --ticks "$FOREVER" --threads 1 --set migrants=on --json \
            --save first.terrarium >first.json 2>first.err
    }
    (eval "$(block_with --link-ca)") &
    worlds[first]=$!
    TERRARIUM_LINK_PASSWORD=$SECOND_PASSWORD start_world pond "${class/pupil1/pupil2}" --link-ca class.crt
    await_trip_to pond "${AS_FIRST[@]}"
    await_trip_to 'Fern Hollow' "${AS_SECOND[@]}"
    eventually $WAIT grep -q -a 'Fern Hollow' heard-by-second
    eventually $WAIT grep -q -a pond heard-by-first
    stop_worlds first pond
    expect_report first '.link.arrived > 0 and .link.delivered > 0'
    expect_report pond '.link.arrived > 0 and .link.delivered > 0'

    expect test -n "$(find data -name '*.sqlite')"
    expect_equal "$(grep -r -l -a -F -e $FIRST_PASSWORD -e $SECOND_PASSWORD . || true)" ''
}

test_a_wrong_or_missing_login_is_explained() {
    start_class
    TERRARIUM_LINK_PASSWORD=$SECOND_PASSWORD \
        expect_no_link 'it does not take this login and password' "$class" --link-ca class.crt
    expect_no_link 'it wants a password' "$class" --link-ca class.crt
    expect_no_link 'it wants a login' "${class/pupil1@/}" --link-ca class.crt
}

test_a_certificate_must_be_vouched_for() {
    start_class
    export TERRARIUM_LINK_PASSWORD=$FIRST_PASSWORD
    expect_no_link 'its certificate has expired, or is not trusted' "$class"
    mkdir other
    (cd other && bash -e -c "$(block_with openssl)" 2>/dev/null)
    SSL_CERT_FILE=class.crt \
        expect_no_link "its certificate has expired, or $(pwd -P)/other/class.crt does not vouch" \
        "$class" --link-ca other/class.crt
    expect_lacks "$(<broker.log)" pupil1

    head -n 3 class.crt >torn.crt
    expect_no_link "the certificate in $(pwd -P)/torn.crt cannot be read" "$class" --link-ca torn.crt
    run "$TERRARIUM" run pond.lua --ticks 1 --link "$class" --link-ca class.acl
    expect_status 1
    expect_contains "$err" 'class.acl: it holds no certificate'
}

test_the_systems_authorities_are_used() {
    start_class
    SSL_CERT_FILE=class.crt TERRARIUM_LINK_PASSWORD=$FIRST_PASSWORD start_world pond "$class"
    await_notice pond 'Linked to the room “biology”'
}

test_a_certificate_for_another_host_is_refused() {
    host=elsewhere.invalid start_class
    export TERRARIUM_LINK_PASSWORD=$FIRST_PASSWORD
    expect_no_link 'its certificate was made for another host name' "$class" --link-ca class.crt
    SSL_CERT_FILE=class.crt expect_no_link 'its certificate was made for another host name' "$class"
    expect_lacks "$(<broker.log)" pupil1
}

test_plain_text_to_a_tls_port_is_explained() {
    start_class
    expect_no_link 'it hung up. Check the port, and whether it wants mqtts://' "${class/mqtts/mqtt}"
}

# This broker would take anyone who spoke plain text to it.
test_tls_never_falls_back_to_plain_text() {
    enter_scratch
    start_broker
    make_world pond
    TERRARIUM_LINK_PASSWORD=$FIRST_PASSWORD expect_no_link '' "mqtts://pupil1@127.0.0.1:$port/garden"
    expect_contains "$(<pond.err)" 'Check the port, and whether it has TLS'
    expect_lacks "$(<broker.log)" 'New client connected'
}

test_a_pupil_cannot_pose_as_another_or_read_their_mail() {
    local id=00000000000000a1 topic
    start_class
    say() { mosquitto_pub -h 127.0.0.1 -p "$port" -q 1 -r -t "terrarium/biology/$1" -m "${@:2}"; }
    for topic in "status/pupil1/$id" "status//$id" "mail/pupil1/$id/pupil1/$id" \
        "mail/pupil2/$id/pupil1/$id" "mail/pupil2/$id/pupil3/$id"; do
        run say "$topic" forged "${AS_SECOND[@]}"
        expect_contains "$err" 'Not authorized'
    done
    say "mail/pupil1/$id/pupil1/$id" private "${AS_FIRST[@]}"
    say "mail/pupil2/$id/pupil1/$id" shared "${AS_FIRST[@]}"

    # The broker keeps both, and gives them in the order of the subscriptions.
    local topics=(-t 'terrarium/biology/mail/pupil1/#' -t 'terrarium/biology/mail/pupil2/#' -C 1)
    expect_equal "$(listen "${AS_FIRST[@]}" "${topics[@]}")" private
    expect_equal "$(listen "${AS_SECOND[@]}" "${topics[@]}")" shared
}

test_a_room_that_the_rules_leave_out_is_explained() {
    enter_scratch
    block_with 'pattern read' | sed 's|terrarium/+|terrarium/biology|' >class.acl
    start_broker 'allow_anonymous true' "acl_file $scratch/class.acl"
    make_world pond
    start_as_itself pond
    await_notice pond 'its access rules keep this login out of the room'
}

run_tests "$@"
