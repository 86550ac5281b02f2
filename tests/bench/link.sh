#!/usr/bin/env bash
# Runs LINK_WORLDS headless worlds in one room for LINK_SECONDS, and accounts for every traveler.
set -eu
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
# shellcheck source=tests/support/broker.sh
source "$(dirname "$0")/../support/broker.sh"
# shellcheck source=tests/support/linked.sh
source "$(dirname "$0")/../support/linked.sh"

# Prints the time, the broker's processor time, and its counts of messages and bytes.
read_meters() {
    # shellcheck disable=SC2016 # the name of a topic
    listen -t '$SYS/broker/publish/messages/received' -t '$SYS/broker/publish/messages/sent' \
        -t '$SYS/broker/bytes/received' -t '$SYS/broker/bytes/sent' -v -C 4 >meters
    awk -v now="${EPOCHREALTIME/,/.}" -v hertz="$(getconf CLK_TCK)" '
        FILENAME != "meters" { busy = ($14 + $15) / hertz; next }
        /messages/           { messages += $2 }
        /bytes/              { bytes += $2 }
        END                  { printf "%s %f %.0f %.0f\n", now, busy, messages, bytes }
    ' meters "/proc/$broker/stat"
}

scratch=$(mktemp -d)
enter_scratch
start_broker 'allow_anonymous true' 'sys_interval 1'
trap 'stop_everything; rm -rf "$scratch"' EXIT
mapfile -t names < <(seq -f 'world%g' "${LINK_WORLDS:-30}")
for name in "${names[@]}"; do
    make_world "$name" "$TERRARIUM_ASSETS/examples/rambler.lua" 1
done

before=$(read_meters)
for name in "${names[@]}"; do
    start_as_itself "$name"
done
stop_after "${LINK_SECONDS:-600}" "${names[@]}"
after=$(read_meters)
kibibytes=$(awk '/^VmHWM/ { print $2 }' "/proc/$broker/status")
echo "Ending the open trips and replaying the ${#names[@]} saves, which can take as long again."
settle "${names[@]}"
audit "${names[@]}"
((trips > 0)) || fail 'nobody traveled'

awk -v worlds=${#names[@]} -v trips="$trips" -v home="$homecomings" -v memory="$kibibytes" '{
    seconds = $5 - $1; busy = $6 - $2; messages = $7 - $3; bytes = $8 - $4
    printf "%d worlds for %.0f s: %d trips and %d homecomings, with none lost or doubled\n",
        worlds, seconds, trips, home
    printf "each second: %.1f trips, %.0f messages, %.0f bytes\n",
        trips / seconds, messages / seconds, bytes / seconds
    printf "each trip, with its share of statuses and refusals: %.1f messages, %.0f bytes\n",
        messages / trips, bytes / trips
    printf "the broker: %.1f s of processor time, %.1f%% of a core, %.0f microseconds a message, %.1f MB\n",
        busy, 100 * busy / seconds, 1e6 * busy / messages, memory * 1024 / 1e6
}' <<<"$before $after"
