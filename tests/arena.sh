#!/usr/bin/env bash
# terrarium arena: its ranking, its matches and its shards.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

TERRARIUM_ASSETS=$(cd "$(dirname "$0")/../assets" && pwd)
export TERRARIUM_ASSETS
unset DISPLAY WAYLAND_DISPLAY

SHORT=(--seeds 2 --ticks 20)

# Enters the test's folder, and writes a class's files as a school's site hands them out.
make_class() {
    cd "$scratch" || exit
    mkdir -p class/{ann,"bo b",cy,.git}
    echo 'return { name = "Beetle", author = "=Ann, \"A\"", diet = "herbivore",
                   traits = { energy = 20, sight = 50 } }' >class/ann/bug.lua
    echo "return { name = \"Beetle\", author = \"'=ボブ\", diet = 'carnivore' }" >"class/bo b/BUG.LUA.txt"
    echo 'return { name = "Beetle", diet = "omnivore" }' >class/cy/bug.lua
    touch class/notes.txt class/.git/hook.lua class/ann/._bug.lua
}

# expect_refusal STATUS MESSAGE ARGUMENT...
expect_refusal() {
    run "$TERRARIUM" arena "${@:3}"
    expect_status "$1"
    expect_contains "$err" "$2"
    expect_equal "$out" ""
}

test_each_diet_is_ranked_and_a_broken_entry_stops_nothing() {
    make_class
    cp class/ann/bug.lua twin.lua
    echo 'return { name = "Dud", diet = "herbivore", traits = { speed = 5 }, -- runs until it starves
        think = function(me) me:move_to(me:random(2000), me:random(2000), 10) end }' >dud.lua
    run "$TERRARIUM" arena dud.lua class twin.lua $'\xff.lua' dud.lua --seeds 2 --ticks 150 --json
    expect_status 0
    expect_equal "$(jq -c '.entries[] | [.file, .name, .rank]' <<<"$out")" \
        '["class/bo b/BUG.LUA.txt","Beetle",1]
["class/ann/bug.lua","Beetle",1]
["twin.lua","Beetle",1]
["dud.lua","Dud",3]
["class/cy/bug.lua",null,null]
["?.lua",null,null]'
    expect_contains "$(jq -r '.entries[4].error' <<<"$out")" 'class/cy/bug.lua:1: '
    # shellcheck disable=SC2016 # jq's own variables
    expect jq -e '.entries[3] | (.matches | map(.score)) as [$a, $b] | $a != $b
        and (.score - ($a + $b) / 2 | fabs) < 1e-5
        and (.standard_error - ($a - $b | fabs) / 2 | fabs) < 1e-5' <<<"$out"
}

test_check_takes_the_same_folder_and_both_tell_what_they_leave_out() {
    make_class
    local stray='class/notes.txt: warning: left out, since it is no .lua file'
    run "$TERRARIUM" arena class --seeds 1 --ticks 1
    expect_equal "$err" "$stray"
    rm -r class/ann "class/bo b"
    echo 'return { name = "Moss", diet = "plant" }' >class/moss.lua
    run "$TERRARIUM" check class
    expect_status 1
    expect_contains "$out" 'class/moss.lua: species "Moss"'
    expect_contains "$err" "$stray"$'\nclass/cy/bug.lua:1: '
}

test_backups_and_notes_are_no_entries() {
    cd "$scratch" || exit
    mkdir class
    echo 'return { name = "Moss", diet = "plant" }' | tee class/{moss.lua,moss.lua~,moss.BAK,README.md} >/dev/null
    run "$TERRARIUM" check class
    expect_status 0
    expect_contains "$err" 'class/README.md: warning: left out'
}

test_the_command_that_is_printed_opens_the_same_world() {
    make_class
    for entry in "class/bo b" spider; do
        run "$TERRARIUM" arena "$entry" --seed 41 --seeds 1 --ticks 120
        eval "words=($(tail -n 1 <<<"$out"))"
        match=$("$TERRARIUM" arena "$entry" --seed 41 --seeds 1 --ticks 120 --json | jq '.entries[0].matches[0]')
        # shellcheck disable=SC2154 # the eval sets it
        run "${words[0]}" run "${words[@]:1}" --json --census census.csv
        expect_equal "$(jq .hash <<<"$out")" "$(jq .hash <<<"$match")"
        score=$(awk -F, '$1 > 0 && $2 ~ / 2$/ { mean += $4 / 120; late += $4 * ($1 ^ 8 - ($1 - 1) ^ 8) / 120 ^ 8 }
            END { printf "%.6f", mean < late ? mean : late }' census.csv)
        expect jq -e ".score - $score | fabs < 0.5 / 120 + 1e-6" <<<"$match"
    done
}

test_shards_under_gnu_parallel_merge_to_one_run() {
    make_class
    whole=$("$TERRARIUM" arena class "${SHORT[@]}" --threads 3 --csv whole.csv --ranking ranks.csv)
    expect_contains "$whole" "Beetle by =Ann, \"A\""
    expect_contains "$whole" $'Could not play:\n  class/cy/bug.lua:1: '
    expect grep -q "^class/ann/bug.lua,Beetle,\"'=Ann, \"\"A\"\"\",herbivore,1," ranks.csv
    shard=(env HOME="$scratch" parallel -q "$TERRARIUM" arena class "${SHORT[@]}" --threads 1)
    "${shard[@]}" --shard {}/4 --csv shard{}.csv ::: 1 2 3 4
    run "$TERRARIUM" arena --merge shard{3,1,4,2}.csv --csv merged.csv --ranking merged-ranks.csv
    expect_equal "$out" "$whole"
    expect cmp merged.csv whole.csv
    expect cmp merged-ranks.csv ranks.csv
    "${shard[@]}" --shard {}/7 ::: 1 2 3 4 5 6 7 | sed 's/$/\r/' >joined.csv # one has no match
    expect_equal "$("$TERRARIUM" arena --merge joined.csv)" "$whole"
}

test_merging_refuses_missing_doubled_and_mismatched_shards() {
    make_class
    for i in 1 2; do
        "$TERRARIUM" arena class "${SHORT[@]}" --shard $i/2 --csv $i.csv
    done
    expect_refusal 1 "shards are missing or unfinished: 1/2" --merge 2.csv
    sed '$d' 2.csv >short.csv
    expect_refusal 1 "shards are missing or unfinished: 2/2" --merge 1.csv short.csv
    head -c 300 2.csv >cut.csv
    expect_refusal 1 "cut.csv:2: this row has" --merge 1.csv cut.csv
    expect_refusal 1 "1.csv:2: shard 1/2 is given twice" --merge 1.csv 2.csv 1.csv
    expect_refusal 1 "class/ann/bug.lua:1: this is not a shard" --merge class/ann/bug.lua
    expect_refusal 1 "2.csv: this file is an input" --merge 1.csv 2.csv --csv 2.csv
    "$TERRARIUM" arena class --seeds 2 --ticks 5 --shard 2/2 --csv other.csv
    expect_refusal 1 "other.csv:2: this shard has ticks 5, but 1.csv has 20" --merge 1.csv other.csv
    echo 'return { name = "Beetle", diet = "herbivore" }' >class/ann/bug.lua
    "$TERRARIUM" arena class "${SHORT[@]}" --shard 2/2 --csv other.csv
    expect_refusal 1 "other.csv:2: this shard was played with other entries" --merge 1.csv other.csv
}

test_bad_usage_and_a_contest_of_nobody_are_refused() {
    make_class
    for shard in 0/4 5/4 4 1/0 x/y; do
        expect_refusal 2 "--shard takes I/N, with I from 1 to N" class --shard $shard
    done
    expect_refusal 2 "--merge does not go with --ticks" --merge a.csv --ticks 5
    expect_refusal 2 "--ranking writes only CSV" class --ranking marks.xls
    expect_refusal 2 "--csv writes only CSV" class --csv marks.ods
    expect_refusal 2 "a match takes at least one tick" class --ticks 0
    expect_refusal 2 "the last seed would be past" class --seed 9223372036854775807
    expect_refusal 1 "class/cy/bug.lua: this file is an input" class --csv class/cy/bug.lua
    mkdir empty
    run "$TERRARIUM" arena empty
    expect_status 1
    expect_contains "$out" "empty: this folder has no .lua files"
}

test_a_large_field_that_plays_alone_gets_fewer_seeds() {
    cd "$scratch" || exit
    mkdir class
    echo 'return { name = "Moss", diet = "plant" }' | tee class/{1..16}.lua >/dev/null
    echo 'return { width = 1024, height = 1024 }' >bare.lua
    seeds() {
        "$TERRARIUM" arena class --world bare.lua --ticks 1 --json "$@" | jq .seeds
    }
    expect_equal "$(seeds) $(seeds ant) $(seeds ant --together) $(seeds ant --seeds 5)" "8 4 8 5"
}

test_a_terminal_gets_a_progress_bar() {
    script --version 2>&1 | grep -q util-linux || skip "needs util-linux's script"
    # shellcheck disable=SC2016 # the inner shell expands it
    run script -qec '"$TERRARIUM" arena ant --seeds 1 --ticks 300' /dev/null
    expect_contains "$out" "100%  match 1 of 1"
}

test_the_ranking_is_for_a_spreadsheet_and_names_those_that_could_not_play() {
    cd "$scratch" || exit
    mkdir class
    echo 'return { name = "バッタ" author = "伊藤", diet = "herbivore" }' >class/ito.lua
    echo 'return { name = "Txt", author = "Quin", diet = "herbivore" }' >class/quin.txt
    run "$TERRARIUM" arena class beetle --seeds 2 --ticks 600 --ranking marks.csv --csv matches.csv
    expect_equal "$err" ""
    expect_contains "$out" '  class/quin.txt: this looks like a species, but its name must end in .lua'
    expect_equal "$(head -n 1 marks.csv)" \
        $'\xef\xbb\xbffile,name,author,diet,rank,score,standard_error,worst,best,survived,born,lost_turns,died_of_faults,error'
    expect grep -q '^class/ito.lua,バッタ,伊藤,,,,,,,,,,,class/ito.lua:1: ' marks.csv
    expect grep -q '^class/quin.txt,Txt,Quin,,,,,,,,,,,"class/quin.txt: ' marks.csv
    born=$(awk -F, '$2 == "beetle" { sum += $10 } END { print sum }' matches.csv)
    expect test "$born" -gt 0
    expect_equal "$(awk -F, '$1 == "beetle" { print $11 }' marks.csv)" "$born"
    expect grep -Eq " 2/2 +$born +0 +beetle$" <<<"$out"
    expect_equal "$(head -c 6 matches.csv)" entry,
    { printf '\xef\xbb\xbf' && cat matches.csv; } >marked.csv
    "$TERRARIUM" arena --merge marked.csv --ranking merged.csv >/dev/null
    expect cmp merged.csv marks.csv
}

test_the_match_to_watch_is_of_the_users_own_file() {
    make_class
    run "$TERRARIUM" arena spider class/ann class/cy --seeds 1 --ticks 1
    expect_contains "$(tail -n 1 <<<"$out")" 'match --seed 1 --add class/ann/bug.lua'
}

run_tests "$@"
