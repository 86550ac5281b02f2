#!/usr/bin/env bash
# What the flags for outputs may replace, and what a stopped or failed job leaves.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

TESTS=$(cd "$(dirname "$0")" && pwd)
export TERRARIUM_ASSETS=$TESTS/../assets
unset DISPLAY WAYLAND_DISPLAY

FOR_EVER=1000000000000

# A command that ends in a flag for an output, by the kind of that output.
declare -A COMMANDS=(
    [census]='run pen.lua --ticks 2 --census'
    [trace]='run pen.lua --ticks 2 --trace'
    [picture]='run pen.lua --ticks 2 --picture'
    [clip]='run pen.lua --ticks 1 --clip'
    [picture_of_walks]='route two.map two.scen --avoid search --picture'
    [save]='run pen.lua --ticks 2 --save'
    [paths]='route two.map two.scen --avoid search --paths'
    [matches]='arena ant --seeds 1 --ticks 1 --csv'
    [ranking]='arena ant --seeds 1 --ticks 1 --ranking'
    [page]='arena ant --seeds 1 --ticks 1 --html'
)

# write KIND FILE
write() {
    # shellcheck disable=SC2086 # a list of words
    run "$TERRARIUM" ${COMMANDS[$1]} "$2"
}

make_files() {
    mkdir "$scratch/work"
    cd "$scratch/work" || exit
    echo 'return { name = "Moss", diet = "plant" }' | tee ann.lua >bob.lua
    echo 'return { width = 256, height = 256, populate = { { species = "clover", count = 3 } } }' >pen.lua
    printf 'type octile\nheight 1\nwidth 2\nmap\n..\n' >two.map
    printf 'version 1\n0 two.map 2 1 0 0 1 0 1\n' >two.scen
}

every_file() {
    find . -type f -exec cksum {} + | sort
}

# expect_left_alone FILE: the last command refused it.
expect_left_alone() {
    expect_status 1
    expect_contains "$err" "$1: this file is not a"
    expect_equal "$out" ''
}

# stop_when CONDITION ARGUMENT...: sends Ctrl+C once the job has begun.
stop_when() {
    [[ -d /proc/self ]] || skip "needs /proc"
    set -m # or the job would ignore SIGINT
    "$TERRARIUM" "${@:2}" >"$scratch/out" 2>"$scratch/err" &
    trap 'kill -KILL $!' EXIT
    eventually 60 "$1" $!
    kill -INT $!
    status=0
    wait $! || status=$?
    trap - EXIT
    err=$(<"$scratch/err")
}

# expect_first_rows FILE LEAST: it is whole rows from the start of standard input, of LEAST bytes.
expect_first_rows() {
    expect test "$(wc -c <"$1")" -ge "$2"
    expect cmp "$1" <(awk -v rows="$(wc -l <"$1")" 'NR <= rows')
}

# mount_of_its_own ARGUMENT...: "${mounted[@]}" is then the program, under a mount that only it sees.
# It prints into $PRINT_TO, and leaves what the folder `small` came to hold in `copy`.
mount_of_its_own() {
    mkdir small
    unshare -rm mount "$@" || skip "needs unshare, and user namespaces"
    # shellcheck disable=SC2016 # the inner shell expands them
    mounted=(unshare -rm bash -c "mount $*"' && "$@" >"${PRINT_TO:-results}"
        status=$?; rm -rf copy; cp -R small copy; exit $status' - "$TERRARIUM")
}

# A job takes over SIGINT once its outputs are open.
is_at_work() {
    [[ /proc/$1/exe -ef $TERRARIUM ]] && grep -q '^SigCgt:.*[2367abef]$' "/proc/$1/status"
}

test_an_output_replaces_its_own_kind_and_nothing_else() {
    make_files
    local kind other before
    for kind in "${!COMMANDS[@]}"; do
        : >"$kind"
        write "$kind" "$kind"
        expect_status 0
    done
    echo 'open tick=0 paused=1' >journal
    echo 'tick,species,diet,alive,born,died,my notes' >annotated
    before=$(every_file)
    for kind in "${!COMMANDS[@]}"; do
        for other in "${!COMMANDS[@]}" ann.lua journal annotated; do
            [[ ${other%%_*} != "${kind%%_*}" ]] || continue
            write "$kind" "$other"
            expect_left_alone "$other"
        done
        write "$kind" "$kind"
        expect_status 0
        expect_equal "$err" ''
        expect_equal "$(every_file)" "$before"
    done
}

test_a_forgotten_file_name_spares_the_first_species() {
    make_files
    run "$TERRARIUM" arena --seeds 1 --ticks 1 --ranking new.csv --csv ann.lua bob.lua
    expect_status 1
    expect_equal "$err" \
        'ann.lua: this file is not a table that --csv wrote, so it is left alone: choose another name'
    expect cmp ann.lua bob.lua
    expect test ! -e new.csv
}

test_the_outputs_of_the_first_release_are_replaced() {
    make_files
    echo tick,species,diet,alive,born,died >census
    echo tick,id,species,alive,x,y,radius,energy,age,morsels,wounds,activity >trace
    echo problem,arrived,length,bumps,cells >paths
    echo entry,file,name,author,diet,seed,score,lived,alive,born,lost_turns,died_of_faults,last_tick,hash,error,shard,shards,entries,first_seed,seeds,ticks,contest >matches
    echo $'\xef\xbb\xbffile,name,author,diet,rank,score,standard_error,worst,best,survived,born,lost_turns,died_of_faults,error' >ranking
    cat "$TESTS/pictures/world-1.0.0.png" >picture
    for kind in census trace paths matches ranking picture; do
        write $kind $kind
        expect_status 0
        write $kind fresh-$kind
        expect cmp $kind fresh-$kind
    done
}

test_a_map_a_photo_or_a_painted_picture_is_no_earlier_picture() {
    make_files
    convert -size 8x8 xc:white -fill black -draw 'point 1,1' -strip -quality 30 PNG24:map.png
    convert rose: -strip -quality 30 PNG24:photo.png
    write picture painted.png
    mogrify -fill blue -draw 'point 1,1' painted.png
    for file in map.png photo.png painted.png; do
        write picture $file
        expect_left_alone $file
    done
}

test_an_edited_clip_or_another_animation_is_no_earlier_clip() {
    make_files
    write clip own.webp
    webpmux -set loop 3 own.webp -o edited.webp 2>/dev/null
    webpmux -strip xmp own.webp -o other.webp 2>/dev/null
    for file in edited.webp other.webp; do
        write clip $file
        expect_left_alone $file
    done
}

test_a_stopped_run_has_a_clip_of_its_last_ticks_and_keeps_the_earlier_one() {
    make_files
    write clip a.webp
    cp a.webp before
    stop_when is_at_work run pen.lua --ticks $FOR_EVER --clip a.webp
    expect_status 130
    [[ $err =~ interrupted\ at\ tick\ ([0-9]+) ]] || fail "$err"
    "$TERRARIUM" run pen.lua --ticks "${BASH_REMATCH[1]}" --clip whole.webp >/dev/null
    expect cmp a.webp whole.webp
    cmp -s before whole.webp || expect cmp before a.old-1.webp
}

test_the_window_spares_other_files_and_adds_to_a_journal() {
    make_files
    start_game pen.lua --paused
    press F12 '^saved '
    quit_game
    cp "$(find "$data" -name screenshot-1.png)" screenshot.png
    write picture screenshot.png
    expect_left_alone screenshot.png

    write save a.terrarium
    local before
    before=$(every_file)
    unset DISPLAY # a command that gets as far as the window says so
    for words in '--journal ann.lua' '--journal a.terrarium' '--save ann.lua'; do
        # shellcheck disable=SC2086 # a list of words
        run "$TERRARIUM" pen.lua $words
        expect_left_alone "${words#* }"
    done
    expect_equal "$(every_file)" "$before"
    run "$TERRARIUM" pen.lua --journal "$journal"
    expect_contains "$err" 'no display'
    run "$TERRARIUM" pen.lua --journal both --save both
    expect_equal "$err" 'both: two outputs cannot share one file'
}

test_a_different_world_is_kept_once() {
    make_files
    write save a.terrarium
    cp a.terrarium first
    echo mine >a.old-1.terrarium
    run "$TERRARIUM" run pen.lua --ticks 2 --seed 9 --save a.terrarium
    expect_status 0
    expect_equal "$err" 'a.terrarium: the world that was there is kept as a.old-2.terrarium'
    expect cmp a.old-2.terrarium first
    expect_equal "$(<a.old-1.terrarium)" mine
    for _ in 1 2; do
        write save a.terrarium
        "$TERRARIUM" run pen.lua --ticks 2 --seed 9 --save a.terrarium
    done
    "$TERRARIUM" run pen.lua --ticks 2 --seed 9 --threads 1 --save a.terrarium
    "$TERRARIUM" run a.terrarium --ticks 5 --save ./a.terrarium
    expect_equal "$(echo a.*)" 'a.old-1.terrarium a.old-2.terrarium a.old-3.terrarium a.terrarium'
}

test_a_damaged_or_too_new_save_is_kept() {
    make_files
    write save whole
    head -c 5000 whole >short
    { head -c 63 whole && printf c && tail -c +65 whole; } >newer
    for file in short newer; do
        cp $file before
        write save $file
        expect_status 0
        expect cmp $file.old-1 before
        expect cmp $file whole
    done
}

test_a_save_that_changed_during_the_run_is_kept() {
    make_files
    write save a.terrarium
    "$TERRARIUM" run pen.lua --ticks 1 --seed 9 --save other
    # shellcheck disable=SC2317 # stop_when calls it
    replace_it() { is_at_work "$1" && cp other a.terrarium; }
    stop_when replace_it run a.terrarium --ticks $FOR_EVER --save a.terrarium
    expect cmp a.old-1.terrarium other
}

test_a_stopped_or_failed_arena_leaves_the_last_results() {
    make_files
    "$TERRARIUM" arena ant --seeds 1 --ticks 1 --csv matches --ranking ranking
    local before
    before=$(every_file)
    stop_when is_at_work arena clover --ticks $FOR_EVER --csv matches --ranking ranking
    expect_status 130
    expect_equal "$(every_file)" "$before"
    stop_when is_at_work arena clover --ticks $FOR_EVER --ranking new
    expect_equal "$(every_file)" "$before"
    run "$TERRARIUM" arena absent.lua --csv matches --ranking ranking
    expect_status 1
    expect_equal "$(every_file)" "$before"
}

test_a_stopped_run_finishes_its_outputs_and_keeps_the_last_ones() {
    make_files
    write census a.csv
    cp a.csv before
    # shellcheck disable=SC2317 # stop_when calls it
    has_rows() { [[ -s trace ]]; }
    stop_when has_rows run pen.lua --ticks $FOR_EVER --json --census a.csv --trace trace
    expect_status 130
    expect_contains "$err" 'a.csv: the job stopped early, so the last results are kept as a.old-1.csv'
    expect cmp a.old-1.csv before
    expect_equal "$(tail -n 1 a.csv | cut -d , -f 1)" "$(jq .tick "$scratch/out")"
}

test_a_failed_write_leaves_the_last_results_and_costs_no_other_output() {
    make_files
    write trace trace
    cp trace before
    "$TERRARIUM" run pen.lua --ticks 2000 --census usual.csv --save usual.terrarium
    ulimit -f 300 # room for those, and not for a trace
    for file in trace new; do
        run "$TERRARIUM" run pen.lua --ticks 2000 --trace $file --census a.csv --save $file.terrarium --json
        expect_status 1
        expect_equal "$err" "$file: cannot write it: File too large"
        expect_equal "$(jq .tick <<<"$out")" 2000
        expect cmp $file.terrarium usual.terrarium
        expect cmp a.csv usual.csv
    done
    expect cmp trace before
    expect_equal "$(find . -name '.terrarium*')" ''
    "$TERRARIUM" run pen.lua --ticks 2000 --trace /dev/stdout | expect_first_rows new 307000
    ulimit -f 16
    write picture new.png
    expect_status 1
    expect test ! -e new.png
}

test_a_failed_output_gives_up_only_the_room_that_others_need() {
    make_files
    local world=(run meadow --ticks 300 --set preset=classic --set cap=0) # its picture is small
    "$TERRARIUM" "${world[@]}" --trace trace --census census --save save --picture picture >results
    mount_of_its_own -t tmpfs -o size=16m small small

    run "${mounted[@]}" "${world[@]}" --trace small/trace --census elsewhere
    expect_equal "$err" 'small/trace: cannot write it: No space left on device'
    expect_first_rows copy/trace $(((16 << 20) - 200)) <trace

    for output in census save picture; do
        run "${mounted[@]}" "${world[@]}" --trace small/trace "--$output" "small/$output"
        expect_status 1
        expect_contains "$err" 'small/trace: its last rows are removed'
        expect cmp "copy/$output" $output
        expect_first_rows copy/trace $(((16 << 20) - (128 << 10) - 2 * $(wc -c <$output))) <trace
    done

    PRINT_TO=small/json run "${mounted[@]}" "${world[@]}" --trace small/trace --json
    expect_equal "$(jq .tick copy/json)" 300
    expect_first_rows copy/trace $((15 << 20)) <trace
}

test_an_earlier_output_in_a_read_only_folder_is_replaced() {
    make_files
    local user=() # whom permissions bind
    [[ $EUID != 0 ]] || user=(unshare --user)
    "${user[@]}" true || skip "needs a user other than root"
    mkdir locked temporary
    export TMPDIR=$PWD/temporary
    write census short
    "$TERRARIUM" run pen.lua --ticks 9 --census long
    cp short locked/c.csv
    chmod a-w locked
    for results in long:9 short:2; do
        run "${user[@]}" "$TERRARIUM" run pen.lua --ticks "${results#*:}" --census locked/c.csv
        expect_status 0
        expect cmp locked/c.csv "${results%:*}"
    done
    expect_equal "$(ls -A temporary)" ''

    # shellcheck disable=SC2317 # stop_when calls it
    has_rows() { [[ -s trace ]] && expect cmp locked/c.csv short; }
    user+=("$TERRARIUM")
    TERRARIUM='env' stop_when has_rows "${user[@]}" run pen.lua --ticks $FOR_EVER \
        --census locked/c.csv --trace trace
    chmod u+w locked
    expect_contains "$err" "kept as $TMPDIR/c.old-1.csv"
    expect cmp temporary/c.old-1.csv short
    expect_equal "$(tail -n 1 locked/c.csv | cut -d , -f 1)" "$(tail -n 1 trace | cut -d , -f 1)"
}

test_an_earlier_output_that_is_a_mount_is_replaced() {
    make_files
    write census outside
    : >c.csv
    mount_of_its_own --bind outside c.csv
    run "${mounted[@]}" run pen.lua --ticks 9 --census c.csv
    expect_status 0
    expect_equal "$(tail -n 1 outside)$(find . -name '.terrarium*')" 9,Clover,plant,3,0,0
}

test_a_full_disk_costs_no_other_output() {
    [[ -c /dev/full ]] || skip "there is no /dev/full"
    make_files
    run "$TERRARIUM" arena ant --seeds 40 --ticks 1 --csv /dev/full --ranking ranking
    expect_status 1
    expect_contains "$out" 'To watch a match'
    expect test -s ranking
    awk 'NR == 1; NR == 2 { for (i = 0; i < 999; i++) print }' two.scen >many.scen
    run "$TERRARIUM" route two.map many.scen --avoid search --paths /dev/full --picture p.png --json
    expect_status 1
    expect_equal "$(jq .problems <<<"$out")" 999
    expect test -s p.png
}

test_a_failed_save_costs_no_other_output() {
    make_files
    ulimit -f 16
    run "$TERRARIUM" run pen.lua --ticks 2 --save a.terrarium --census census --json
    expect_status 1
    expect_equal "$(jq .tick <<<"$out") $(tail -n 1 census)" '2 2,Clover,plant,3,0,0'
}

test_a_closed_pipe_costs_no_save() {
    make_files
    local words world=(match --ticks 1500)
    "$TERRARIUM" run "${world[@]}" --save usual
    for words in '--trace /dev/stdout' '--watch beetle'; do
        # shellcheck disable=SC2086 # a list of words
        env --default-signal=PIPE "$TERRARIUM" run "${world[@]}" $words --save a 2>err | head -n 1
        expect_equal "${PIPESTATUS[0]}" 1
        expect_contains "$(tail -n 1 err)" 'Broken pipe'
        expect cmp a usual
        rm a
    done
    "$TERRARIUM" run match --ticks $FOR_EVER --watch beetle 2>err | head -n 1
    expect_equal "$(<err)" 'terrarium: cannot write the results: Broken pipe'
}

run_tests "$@"
