#!/usr/bin/env bash
# Contests in which the entries meet: --together, heats, grounds and limits, --add DIR and the page.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"

TERRARIUM_ASSETS=$(cd "$(dirname "$0")/../assets" && pwd)
export TERRARIUM_ASSETS
unset DISPLAY WAYLAND_DISPLAY

# Enters the test's folder, and writes six files that play and one that is broken. `yard.lua` is a
# ground that is no contest, and has room for four entries.
make_class() {
    cd "$scratch" || exit
    mkdir class
    for i in 1 2 3 4; do
        echo "return { name = 'Bug', author = 'No. $i', diet = 'herbivore', size = 2$((i + 4)),
                       traits = { energy = 20, sight = 50, speed = $((i * 5)) } }" >"class/bug$i.lua"
    done
    echo 'return { name = "Fang", diet = "carnivore", traits = { sight = 70, speed = 30 } }' >"class/a fang.lua"
    echo 'return { name = "Oops", diet = "carnivore", think = function() error("oops") end }' >class/oops.lua
    echo 'return { name = "Typo" diet = "plant" }' >class/typo.lua
    echo 'return { width = 1024, height = 512, rocks = { { x = 8, y = 8, width = 16, height = 16 } },
                   populate = { { species = "clover", count = 20 } } }' >yard.lua
}

# expect_replay JSON: each match's command comes to that match's hash.
expect_replay() {
    local command tick hash count=0
    while IFS=$'\t' read -r command tick hash; do
        eval "words=($command)"
        # shellcheck disable=SC2154 # the eval sets it
        expect_equal "${words[-2]}" --ticks # the match's length, though an entry may die out sooner
        run "$TERRARIUM" run "${words[@]:1:${#words[@]}-3}" --ticks "$tick" --json
        expect_equal "$(jq -r .hash <<<"$out")" "$hash"
        count=$((count + 1))
    done < <(jq -r '[.entries[].matches[]? | [.command, .last_tick, .hash]] | unique[] | @tsv' <<<"$1")
    expect test "$count" -gt 0
}

test_all_share_one_world_and_keep_their_own_faults() {
    make_class
    json=$("$TERRARIUM" arena class --together --seeds 2 --ticks 40 --json)
    expect_equal "$(jq -c '[.entries[].matches[]?.command] | unique' <<<"$json")" \
        '["terrarium match --seed 1 --add class/ --ticks 40","terrarium match --seed 2 --add class/ --ticks 40"]'
    expect_equal "$(jq -c '[.entries[] | select(.error) | [.file, .died_of_faults > 0]]' <<<"$json")" \
        '[["class/oops.lua",true],["class/typo.lua",false]]'
    expect_replay "$json"
    expect_equal "$("$TERRARIUM" arena class/* --together --seeds 2 --ticks 40 --json)" "$json"
}

test_the_order_and_the_names_of_the_files_decide_nothing() {
    make_class
    mkdir other
    i=9
    for file in class/*; do
        cp "$file" "other/$((i--)).lua"
    done
    results='[.entries[] | select(.rank) | [.name, .author, (.matches[] | .heat, .score, .hash)]] | sort'
    for world in match yard.lua; do
        flags=(--together --world "$world" --seeds 2 --ticks 30 --json)
        expect_equal "$("$TERRARIUM" arena other "${flags[@]}" | jq -c "$results")" \
            "$("$TERRARIUM" arena class "${flags[@]}" | jq -c "$results")"
    done
}

test_each_entry_has_each_start_in_turn_and_the_world_grows_with_the_field() {
    make_class
    for seed in 1 2 3 4 5 6; do
        "$TERRARIUM" run match --add class --seed $seed --ticks 0 --json 2>/dev/null | jq -r '.species[-1].name'
    done >last
    expect_equal "$(sort -u last | wc -l)" 6
    clover() {
        "$TERRARIUM" run match "$@" --ticks 0 --json 2>/dev/null | jq '.species[0].alive'
    }
    expect_equal "$(clover --add ant --add ant)" "$(clover)"
    expect test "$(clover --add class)" -gt "$(clover)"
}

test_heats_are_even_and_mixed_and_each_can_be_opened() {
    make_class
    json=$("$TERRARIUM" arena class --together --world yard.lua --set meat=2 --seeds 6 --ticks 10 --json)
    expect jq -e '.heats == 2' <<<"$json"
    # shellcheck disable=SC2016 # jq's own variables
    heats=$(jq -c '[.entries[] | . as $entry | .matches[]? | { seed, heat, diet: $entry.diet, file: $entry.file }]
        | group_by([.seed, .heat])' <<<"$json")
    expect jq -e 'length == 12 and all(map(.diet) | sort == ["carnivore", "herbivore", "herbivore"])' <<<"$heats"
    expect jq -e 'map(map(.file) | sort) | unique | length > 4' <<<"$heats"
    expect_contains "$json" 'terrarium yard.lua --seed 3 --set meat=2 --add class/ --heat 2'
    expect_replay "$json"
    expect_replay "$("$TERRARIUM" arena class/bug[123].lua ant clover class/typo.lua --together --world yard.lua \
        --seeds 1 --ticks 10 --json)"
    expect_replay "$("$TERRARIUM" arena clover --world yard.lua --seeds 1 --ticks 10 --json)"
    run "$TERRARIUM" run yard.lua --add class --heat 3 --ticks 0
    expect_status 1
    expect_contains "$err" "there is no heat 3, since these entries play in 2 heats"
}

test_shards_of_heats_merge_to_one_run() {
    make_class
    contest=(arena class --together --world yard.lua --set rain=40 --seeds 2 --ticks 30)
    whole=$("$TERRARIUM" "${contest[@]}" --threads 9 --csv whole.csv --html whole.html)
    for i in 1 2 3; do
        "$TERRARIUM" "${contest[@]}" --threads 1 --shard $i/3 --csv $i.csv
    done
    run "$TERRARIUM" arena --merge 3.csv 1.csv 2.csv --csv merged.csv --html merged.html
    expect_equal "$out" "$whole"
    expect cmp merged.csv whole.csv
    expect cmp merged.html whole.html
    run "$TERRARIUM" arena --merge 1.csv 3.csv
    expect_equal "$err" "terrarium: shards are missing or unfinished: 2/3"
    "$TERRARIUM" "${contest[@]}" --set meat=2 --shard 2/3 --csv 2.csv
    run "$TERRARIUM" arena --merge 1.csv 2.csv 3.csv
    expect_contains "$err" "this shard has settings --set rain=40 --set meat=2, but 1.csv has --set rain=40"
}

test_the_final_is_of_the_best_of_each_diet() {
    make_class
    run "$TERRARIUM" arena class clover --world yard.lua --seeds 1 --ticks 40
    final=$(grep -A 1 'the final' <<<"$out" | tail -n 1)
    eval "words=($final)"
    run "${words[0]}" run "${words[@]:1}" --json
    expect_equal "$(jq -c '[.species[1:][].name] | sort' <<<"$out")" '["Bug","Bug 2","Clover 2","Fang"]'
}

test_limits_hold_in_the_arena_and_for_add() {
    make_class
    echo 'return { width = 1024, height = 1024, limits = { size = 27, speed = 25, points = 84 } }' >capped.lua
    causes="class/a fang.lua: its speed is 30, but this world's limit is 25
class/bug3.lua: its traits add up to 85, but this world's limit is 84
class/bug4.lua: its size is 28, but this world's limit is 27"
    sed -i 's/diet = "carnivore"/&, size = 25/' class/*.lua
    run "$TERRARIUM" arena class --world capped.lua --together --seeds 1 --ticks 5 --json
    expect_status 0
    expect_equal "$(jq -r '.entries[].error // empty' <<<"$out" | grep limit)" "$causes"
    expect_replay "$out"
    run "$TERRARIUM" run capped.lua --add class --ticks 0 --json
    expect_equal "$(grep limit <<<"$err" | sed 's/ (this file is left out)$//')" "$causes"
    expect jq -e '.species | length == 3' <<<"$out"
    run "$TERRARIUM" run capped.lua --add class/bug4.lua --ticks 0
    expect_status 1
    expect_equal "$err" "$(tail -n 1 <<<"$causes")"
    echo 'return { limits = { sped = 3 } }' >slip.lua
    run "$TERRARIUM" arena class --world slip.lua
    expect_status 1
    expect_contains "$err" 'did you mean "speed"?'
}

test_a_folder_is_added_without_its_broken_files() {
    make_class
    "$TERRARIUM" run yard.lua --ticks 1 --save yard.terrarium >/dev/null
    for world in yard.lua yard.terrarium; do
        run "$TERRARIUM" run $world --add class --ticks 0 --json
        expect_status 0
        expect_contains "$(head -n 1 <<<"$err")" 'class/typo.lua:1: '
        expect jq -e '[.species[1:][].alive] == [10, 10, 10, 10, 10, 10]' <<<"$out"
    done
    for i in {10..29}; do
        cp class/typo.lua "class/typo$i.lua"
    done
    run "$TERRARIUM" run yard.lua --add class --ticks 0
    expect_contains "$err" "6 more files are left out"
    mkdir empty
    run "$TERRARIUM" run --add empty --ticks 0
    expect_status 1
    expect_equal "$err" "empty: this folder has no .lua files"
    for world in yard.terrarium endless; do
        run "$TERRARIUM" arena class --world $world
        expect_status 1
        expect_contains "$err" "a contest"
    done
}

test_a_boom_that_collapses_loses_to_a_steady_entry() {
    cd "$scratch" || exit
    echo 'return { name = "Locust", diet = "herbivore", size = 25,
        traits = { energy = 12, bite = 2, speed = 9, camouflage = 37, sight = 40 },
        think = function(me)
            if me.tick < 3900 then return me:instinct() end
            me:move_to(me:random(me.world_width - 1), me:random(me.world_height - 1), me.max_speed)
        end }' >locust.lua
    run "$TERRARIUM" arena locust.lua inchworm --seeds 1 --json --csv matches.csv
    expect_equal "$(jq -c '[.entries[].name]' <<<"$out")" '["Inchworm","Locust"]'
    # By the plain mean, the boom would have won even at this length.
    # shellcheck disable=SC2016 # awk's own fields
    expect awk -F, '{ lived[$3] = $8 } END { exit !(lived["Locust"] > lived["Inchworm"]) }' matches.csv
}

test_the_page_stands_alone_and_keeps_names_as_text() {
    make_class
    echo 'return { name = "<script>x</script>", author = "\"><a href=//b>&", diet = "herbivore",
                   think = function() error("<img src=x>") end }' >'class/<i>.lua'
    run "$TERRARIUM" arena class --together --seeds 2 --ticks 5 --html page.html
    expect_status 0
    page=$(<page.html)
    expect_contains "$page" '&#60;script&#62;x&#60;/script&#62;'
    expect_contains "$page" '&#60;img src=x&#62;'
    expect_contains "$page" 'class/typo.lua:1: '
    expect_equal "$(grep -ciE '<script|<a |<i>|<link|url\(|https?:|src=[^"x]|src="[^d]' page.html)" 0
    expect_equal "$(grep -c '<img .*<svg ' page.html)" 7
    grep -om 1 'base64,[^"]*' page.html | cut -d , -f 2 | base64 -d >picture
    expect_equal "$(head -c 4 picture | tail -c 3)$(tail -c 8 picture | head -c 4)" PNGIEND
    run "$TERRARIUM" arena class --html page.pdf
    expect_status 2
}

run_tests "$@"
