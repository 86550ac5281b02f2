#!/usr/bin/env bash
# Names, favorites, families and heirs, in the real window under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly BEETLE='{ species = "beetle", x = 104, y = 104, age = 100 }'
readonly LIT='r < 110 && g > 230 && b > 240'

# pen POPULATION [FIELDS]
pen() {
    echo "return { width = 1024, height = 640, populate = { $1 }, ${2-} }" >"$scratch/pen.lua"
    prefer 'dock 1'
}

open_on_beetle() {
    pen "$BEETLE, { species = 'clover', x = 404, y = 304 }" "${1-}"
    start_game "$scratch/pen.lua" --paused
    fit_world
    click 104,104 '^select .* selected=1$'
    await_drawn 'control inspector rename'
}

# Saves a world in which one beetle has founded a family and died. All its beetles descend from it.
breed() {
    pen "$BEETLE, { species = 'clover', count = 40 }" 'rules = { year_length = 0, day_length = 0 }'
    "$TERRARIUM" run "$scratch/pen.lua" --ticks 2500 --save "$scratch/bred.terrarium" --json >"$scratch/bred.json"
    beetles=$(jq '.species[] | select(.name == "Beetle") | .alive' "$scratch/bred.json")
    expect test "$beetles" -gt 2
}

has_gone_up() {
    shows 'text family_tree It is the first of its line' || { xdotool key Left && false; }
}

select_founder() {
    press Tab '^found '
    await_drawn 'control inspector family'
    press shift+t '^family_tree '
    eventually "$PATIENCE" has_gone_up
    press Return '^family_tree .* selected=1$'
}

count_drawn() {
    grep -c -E "^([-0-9]+ ){4}($1)\$" <<<"$drawn" || true
}

rename_to() {
    press F2 '^rename '
    xdotool key BackSpace type -- "$1"
    press Return '^named '
}

test_a_name_stays_text_fires_no_keys_and_is_undone() {
    open_on_beetle
    click inspector/rename '^rename '
    xdotool type '  x %s%n "gq" '
    press Return '^named .*: x %s%n "gq"$'
    expect_equal "$(grep -c -E '^(remove|grid|possess|pause) ' "$journal" || true)" 0
    await_drawn 'text tags x %s%n "gq"'
    expect shows 'text inspector x %s%n "gq"( the Beetle)?'

    rename_to "$(printf 'w%.0s' {1..70})"
    expect_equal "${line##*: }" "$(printf 'w%.0s' {1..63})"
    press ctrl+z '^arrived .* pets=1$'
    await_drawn 'text tags x %s%n "gq"'

    press F2 '^rename '
    xdotool type no
    press Escape '^put_back .* selected=1$'
    rename_to '   '
    await_gone '.* tags .*'
    expect shows 'text inspector Name it'
    quit_game
}

test_a_favorite_shows_from_afar_and_is_found_again() {
    pen "$BEETLE"
    sed -i 's/1024/8192/; s/640/8192/' "$scratch/pen.lua"
    start_game "$scratch/pen.lua" --paused
    press Tab '^found '
    click inspector/favorite '^favorite_set '
    press Escape '^put_back .* selected=0$'
    fit_world
    await_drawn 'bar tags star'
    expect shows 'text tags Pip'
    press shift+t '^family_tree .* selected=1$'
    await_drawn 'text family_tree The family of Pip the Beetle'
    press Escape '^put_back '
    press shift+f '^favorite_set '
    await_gone 'bar tags star'
    quit_game
}

test_a_plant_takes_no_name_and_classic_tells_of_no_shade() {
    open_on_beetle 'rules = { preset = "classic" }'
    expect shows_no 'control inspector shade'
    click 404,304 '^select .* selected=2$'
    await_drawn 'text inspector Clover'
    press F2 '^rename '
    await_drawn 'text hint Only animals have names and families'
    expect shows_no 'control inspector (rename|favorite|family)'
    quit_game
}

test_a_creature_may_be_named_but_sees_no_family() {
    open_on_beetle
    expect shows 'text inspector .* · (Blends in|Stands out) on (dry|damp|wet) ground'
    press shift+h '^light '
    await_drawn 'control lit close'
    press q '^possessed '
    await_gone '.* lit .*'
    press shift+t '^family_tree '
    await_drawn 'text hint You see only what this animal sees.*'
    rename_to Wes
    await_drawn 'text inspector Wes the Beetle'
    press q '^took_over '
    await_drawn 'text lit Line of Wes: 0 alive'
    quit_game
}

test_a_dead_founder_has_an_obituary_and_an_heir() {
    breed
    start_game "$scratch/bred.terrarium" --paused
    select_founder
    await_drawn 'text inspector It died of old age'
    expect shows 'text inspector Meals'
    expect shows 'text inspector Its heir is .*'
    expect shows "text inspector $beetles living descendants.*"
    rename_to Eve
    click inspector/heir '^relative '
    await_drawn 'text inspector (Young of Eve|Descendant of Eve, [0-9]+ generations on)'
    expect shows 'control inspector follow'
    click inspector/ancestor '^relative .* selected=1$'
    press z '^arrived '
    await_drawn 'control inspector follow'
    press End '^arrived tick=2500 '
    await_drawn 'text inspector Eve the Beetle'
    quit_game
}

test_descendants_stay_lit_until_they_are_put_out() {
    breed
    start_game "$scratch/bred.terrarium" --paused
    select_founder
    expect has_no_color 'control minimap map' "$LIT"
    click inspector/family '^family '
    click inspector/light '^light '
    await_drawn "text lit Line of one Beetle: $beetles alive"
    fit_world
    expect_equal "$(count_drawn 'bar lit ring')" "$beetles"
    eventually "$PATIENCE" has_color 'control minimap map' "$LIT"

    click inspector/young '^relative '
    await_gone 'text inspector .* generation 0'
    click inspector/parent '^relative .* selected=1$'
    press shift+Tab '^relative '
    local first
    first=$(field selected)
    click lit/visit '^relative '
    expect test "$(field selected)" -lt "$first"
    await_drawn "text lit Line of one Beetle: $beetles alive"
    click lit/close '^light '
    await_gone '.* lit .*'
    quit_game
}

test_a_star_lights_the_line_and_the_news_leads_back_to_it() {
    breed
    start_game "$scratch/bred.terrarium" --paused
    select_founder
    expect shows_no 'control news family_tree'
    press shift+f '^favorite_set '
    await_drawn "text lit Line of Pip: $beetles alive"
    press Escape '^put_back .* selected=0$'
    click news/family_tree '^family_tree .* selected=1$'
    await_drawn "text family_tree $beetles living"
    quit_game
}

test_the_tree_and_the_page_fit_the_smallest_window() {
    breed
    start_game_unsized "$scratch/bred.terrarium" --paused --window 640x400
    select_founder
    press shift+y '^family '
    await_drawn 'control inspector export'
    expect_equal "$(grep ' cut inspector ' <<<"$drawn")" ''
    click inspector/family_tree '^family_tree '
    await_drawn 'text family_tree Died of old age'
    expect_equal "$(grep ' cut family_tree ' <<<"$drawn")" ''
    click family_tree/row1 '^relative '
    click 'family_tree/Up a generation' '^relative .* selected=1$'
    quit_game
}

# Whether two of the pins and tags in the frame that was last read touch.
tags_overlap() {
    awk '$6 == "tags" { n++; x[n] = $1; y[n] = $2; w[n] = $3; h[n] = $4 }
        END {
            for (a = 1; a <= n; a++) for (b = 1; b < a; b++)
                if (x[a] < x[b] + w[b] && x[b] < x[a] + w[a] && y[a] < y[b] + h[b] && y[b] < y[a] + h[a]) exit 0
            exit 1
        }' <<<"$drawn"
}

test_sixty_pets_make_no_wall_of_tags() {
    pen '{ species = "beetle", count = 0 }'
    start_game "$scratch/pen.lua" --paused
    fit_world
    press 1 '^take '
    locate 300,200
    local pet
    for ((pet = 0; pet < 60; pet++)); do
        xdotool mousemove --window "$window" $((spot[0] + pet % 10 * 30)) $((spot[1] + (pet - pet % 10) * 3)) click 1
        await '^added '
    done
    press Escape '^put_back '
    await_rest
    expect test "$(count_drawn 'text tags .*')" -ge 3 -a "$(count_drawn 'text tags .*')" -le 8
    expect test "$(count_drawn 'bar tags pin')" -le 20
    ! tags_overlap || fail "tags overlap" "$drawn"

    expect shows_no 'text tags Barley 2'
    press shift+t '^family_tree .* selected=1$'
    xdotool key --repeat 59 --delay 5 Tab
    await '^relative .* selected=60$'
    press Escape '^put_back '
    await_drawn 'text tags Barley 2'
    ! tags_overlap || fail "tags overlap" "$drawn"
    quit_game
}

run_tests "$@"
