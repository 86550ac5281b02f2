#!/usr/bin/env bash
# Plays the game in its real window, under Xvfb.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/support/check.sh"
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/support/display.sh"

readonly BEETLE='r > 200 && g > 150 && b < 80' # as it is drawn
readonly WATER='b > 1.3 * r && b > 90' PATH_YELLOW='r == 255 && g == 228 && b == 92'

yard() {
    cat >"$scratch/yard.lua" <<'LUA'
return {
  name = "Yard", width = 576, height = 576,
  rules = { moisture = false, litter = false, year_length = 0 }, -- these would tint the ground
  rocks = { { x = 320, y = 320, w = 200, h = 200 } },
  populate = { { species = "beetle", count = 0 }, { species = "clover", count = 0 } },
}
LUA
    start_game "$scratch/yard.lua" --paused
    fit_world
}

hash_after() {
    "$TERRARIUM" run --ticks "$1" --json | jq -r .hash
}

# The palette draws a species' count after its name.
expect_clovers() {
    await_rest
    expect_equal "$(texts_of palette | grep -x -A 1 Clover | tail -n 1)" "$1"
}

has_drawn_past() {
    read_frame && (($(field tick "$frame") > $1))
}

expect_running() {
    await_frame .
    eventually "$PATIENCE" has_drawn_past "$(field tick "$frame")"
}

test_the_picture_follows_a_step_a_run_and_a_zoom() {
    echo "return { name = 'Walker', diet = 'herbivore', color = '#ff00ff', traits = { speed = 40, energy = 60 },
        think = function(me) me:move_to(400, 200, 40) end }" >"$scratch/walker.lua"
    echo "return { width = 576, height = 400, populate = { { species = 'walker.lua', x = 104, y = 200 } } }" \
        >"$scratch/walk.lua"
    local walker='r > 2 * g && b > 2 * g && r > 100' start=96,192,16,16 goal=376,176,48,48
    start_game "$scratch/walk.lua" --paused
    fit_world
    eventually "$PATIENCE" has_color "$start" "$walker"
    expect has_no_color "$goal" "$walker"
    xdotool key period period
    await_frame ' tick=2 at_rest=1 '
    expect has_no_color "$start" "$walker"
    press space '^pause '
    eventually "$PATIENCE" has_drawn_past 20
    press space '^still '
    expect has_color "$goal" "$walker"
    local before=$count
    point_at 400,200 key plus plus
    await '^zoom_in '
    await '^zoom_in '
    expect has_color "$goal" "$walker"
    expect test "$count" -gt $((2 * before))
    quit_game
}

test_it_runs_pauses_and_steps_to_the_same_world_as_without_a_window() {
    start_game meadow
    expect_running
    press space '^still '
    local tick
    tick=$(field tick)
    await_frame " tick=$tick at_rest=1 "

    press period "^still tick=$((tick + 1)) "
    await_frame " tick=$((tick + 1)) at_rest=1 "
    press period "^still tick=$((tick + 2)) "
    quit_game
    expect_equal "$(field tick)" $((tick + 2))
    expect_equal "$(field hash)" "$(hash_after $((tick + 2)))"
}

test_the_speed_goes_from_a_quarter_to_flat_out() {
    start_game meadow --paused
    xdotool key bracketleft bracketleft
    await '^slower .* speed=0.25 '
    press bracketleft '^slower .* speed=0.25 '
    xdotool key --repeat 8 bracketright
    await '^faster .* speed=inf '
    click toolbar/pause '^pause .* paused=0 '
    expect_running
    press space '^still '
    quit_game
    expect test "$(field tick)" -gt 0
    expect_equal "$(field hash)" "$(hash_after "$(field tick)")"
}

test_the_perf_meter_counts_frames_and_ticks() {
    start_game meadow --paused
    press F3 '^perf_meter '
    press period '^still tick=1 '
    press F3 '^measured '
    expect test "$(field frames)" -gt 0
    expect test "$(field tps)" != 0.0
    quit_game
}

test_the_key_and_the_button_toggle_the_grid() {
    echo 'return { width = 2048, height = 2048, rules = { preset = "classic", teleporters = 0 } }' >"$scratch/lawn.lua"
    start_game "$scratch/lawn.lua" --paused --seed 1
    local x=$(($(field x) / 8 * 8)) y dark='r + g + b < 230'
    y=$(field y)
    local around=$((x - 100)),$((y - 150)),300,300 on_line=$x,$((y - 150)),0,300 between=$((x + 4)),$((y - 150)),0,300
    take_picture "$around"
    measure_color "$on_line" "$dark"
    local before=$percent
    press g '^grid .* grid=1 '
    measure_color "$on_line" "$dark"
    local after=$percent
    measure_color "$between" "$dark"
    expect test "$after" -gt $((before + 30)) -a "$after" -gt $((percent + 30))
    click toolbar/grid '^grid .* grid=0 '
    eventually "$PATIENCE" is_restored "$around"
    quit_game
}

test_zooming_keeps_the_spot_under_the_pointer() {
    start_game meadow --paused
    local x y
    x=$(field x) y=$(field y)
    expect_equal "$(field zoom)" 1.2500

    # 250 pixels right of the middle is 200 of the world at first, and 100 at twice the zoom.
    point_at middle+250 click --repeat 4 --delay 10 4
    await '^scroll .* zoom=2.5000 '
    expect_equal "$(field x) $(field y)" "$((x + 100)) $y"
    await_frame ' at_rest=1 zoom=2.500000 '
    xdotool key minus minus
    await "^zoom_out .* zoom=1.2500 x=$x y=$y "
    await_frame ' at_rest=1 zoom=1.250000 '
    press plus '^zoom_in .* zoom=1.7678 '
    press f '^fit '
    await_rest
    expect is_in_view 0 0
    expect is_in_view 5119 3071
    quit_game
}

test_a_small_world_opens_whole() {
    echo 'return { width = 256, height = 256 }' >"$scratch/small.lua"
    start_game "$scratch/small.lua" --paused
    local zoom
    zoom=$(field zoom)
    press f "^fit .* zoom=$zoom "
    await_rest
    expect is_in_view 0 0
    expect is_in_view 255 255
    quit_game
}

test_dragging_and_keys_pan_even_with_a_species_in_hand() {
    start_game meadow --paused
    press f '^fit '
    local x moved
    x=$(field x) moved=$(awk "BEGIN { printf \"%d\", 100 / $(field zoom) }")
    await_rest
    drag middle+200 middle+100
    await '^drag '
    expect test "$(field x)" -gt $((x + moved - 7)) -a "$(field x)" -lt $((x + moved + 8))

    press 1 '^take .* held=1'
    xdotool keydown shift
    drag middle+100 middle+200
    await "^drag .* x=$x "
    xdotool keyup shift
    press Left '^pan .* held=1'
    expect test "$(field x)" -lt "$x"
    quit_game
    expect_equal "$(field hash)" "$(hash_after 0)"
}

test_a_click_drops_at_once_and_the_next_lands_beside_it() {
    yard
    expect has_no_color 88,88,32,32 "$BEETLE"
    press 1 '^take .* held=1'
    click 108,108 '^added tick=0 count=1 x=104 y=104 Beetle$'
    click 108,108 '^added tick=0 count=1 x=104 y=64 Beetle$'
    press Escape '^put_back .* held=0'
    eventually "$PATIENCE" has_color 88,88,32,32 "$BEETLE"
    click 300,140 '^drag '
    quit_game
    expect_equal "$(grep -c '^added' "$journal")" 2
}

test_a_drag_scatters_the_species_picked_in_the_palette() {
    yard
    click palette/Clover '^take .* held=2'
    drag 55,140 505,140
    await '^use '
    press period '^still tick=1 '
    quit_game
    expect_equal "$(grep -c '^added .* Clover$' "$journal")" 8
}

test_a_species_that_the_scenario_lacks_can_be_released() {
    yard
    press 3 '^take .* held=3'
    press r '^added tick=0 count=10 '
    quit_game
}

test_a_refused_drop_turns_red_and_says_why() {
    yard
    press 1 '^take '
    point_at 423,420
    eventually "$PATIENCE" is_mostly 410,402,24,8 "$RED"
    click 423,420 '^refused .* Beetle: rock is in the way$'
    await_drawn 'text hint Cannot drop Beetle: rock is in the way'
    expect is_mostly 'text hint .*' "$RED"
    click -40,240 '^refused .* Beetle: that is outside the world$'
    quit_game
}

test_brushes_paint_and_erase_but_never_under_a_body() {
    yard
    press 1 '^take '
    click 108,108 '^added '
    press Escape '^put_back '
    local pond=150,140,200,100
    expect has_no_color "$pond" "$WATER"
    take_picture "$pond"
    press k '^rock '
    click 108,108 '^painted tick=0 count=0 '
    click 250,190 '^painted tick=0 count=21 .* rock$'
    click toolbar/water '^water '
    press b '^brush '
    click 250,190 '^painted tick=0 count=69 .* water$'
    press 1 '^take '
    press Escape '^put_back '
    eventually "$PATIENCE" is_mostly 234,174,32,32 "$WATER"
    press e '^eraser '
    drag 200,190 300,190
    await '^use '
    press Escape '^put_back '
    eventually "$PATIENCE" is_restored "$pond"
    quit_game
}

test_a_stroke_takes_the_plants_in_its_way_and_one_undo_brings_them_back() {
    yard
    press 2 '^take '
    click 108,108 '^added '
    click 204,104 '^added '
    click 204,184 '^added '
    press period '^still tick=1 '
    press l '^water '
    click 108,108 '^removed '
    await '^painted tick=1 count=21 '
    press ctrl+z '^arrived tick=1 '
    drag 108,108 300,104
    await '^use '
    press period '^still tick=2 '
    expect_equal "$(grep -c '^removed ' "$journal")" 3
    press ctrl+z '^arrived tick=1 .* pets=0$'
    expect_clovers 3
    press x '^remove '
    click 204,104 '^removed '
    click 108,108 '^removed '
    quit_game
}

test_a_stroke_moves_an_animal_aside() {
    yard
    press 1 '^take '
    click 108,108 '^added '
    press l '^water '
    drag 40,100 200,100
    await '^moved tick=0 count=1 x=104 y=1[3-5][0-9] '
    quit_game
}

test_one_tool_moves_a_creature_and_another_removes_it() {
    yard
    press 1 '^take '
    click 108,108 '^added '
    press m '^move '
    drag 108,108 423,420
    await '^refused .*: rock is in the way$'
    drag 108,108 308,204
    await '^moved tick=0 count=1 x=304 y=200 '
    press x '^remove '
    click 304,204 '^removed tick=0 count=1 x=304 y=200 '
    quit_game
}

# Drops a clover at each of these places.
plant() {
    local place
    press 2 '^take '
    for place; do
        click "$place" '^added '
    done
    press period '^still tick=1 '
}

# The step comes behind all the commands that were given.
expect_removed() {
    press period '^still tick=2 '
    expect_equal "$(grep -c '^removed ' "$journal") $(grep -c '^refused ' "$journal")" "$1 0"
}

test_one_fast_move_removes_all_in_its_way_and_one_undo_brings_them_back() {
    yard
    plant 104,104 204,104 304,104 404,104 204,204
    press x '^remove '
    locate toolbar/rock
    local toolbar=${spot[0]} # where it ends
    point_at 30,104 mousedown 1
    xdotool mousemove "$toolbar" "${spot[1]}" mouseup 1
    await '^use '
    expect_removed 4
    press ctrl+z '^arrived tick=1 .* pets=0$'
    expect_clovers 5
    quit_game
}

test_the_remover_is_as_wide_as_the_brush() {
    yard
    plant 104,144 264,144 184,64 484,144
    press x '^remove '
    xdotool key b b b
    click 184,144 '^use '
    expect_removed 3
    quit_game
}

# Takes the focus away as Alt+Tab does, and waits until the game has seen it.
leave_window() {
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
    await '^blur '
}

test_a_stroke_ends_with_the_focus() {
    yard
    press k '^rock '
    point_at 100,90 mousedown 1
    await '^painted '
    leave_window
    point_at 200,90 windowfocus "$window"
    point_at 300,90
    await '^focus '
    press period '^still tick=1 '
    xdotool mouseup 1
    expect_equal "$(grep -c '^painted ' "$journal")" 1
    click 300,190 '^painted '
    quit_game
}

test_a_carried_creature_stays_where_it_was_when_the_focus_goes() {
    yard
    plant 104,104
    press m '^move '
    point_at 104,104 mousedown 1
    point_at 200,140
    press g '^grid '
    leave_window
    xdotool mouseup 1 windowfocus "$window"
    await '^focus '
    press period '^still tick=2 '
    quit_game
    expect_lacks "$(<"$journal")" moved
}

# A racer with a clear way east, and a bare strip north of it that only a detour would cross.
test_while_paused_a_painted_rock_shows_the_new_plan_at_once() {
    cat >"$scratch/lane.lua" <<'LUA'
return {
  width = 704, height = 496,
  populate = { { species = "beetle", x = 48, y = 320, goal = { x = 400, y = 320 } } },
}
LUA
    start_game "$scratch/lane.lua" --paused
    local beside=184,241,100,52 ahead=96,312,64,16 white='r + g + b > 740'
    click 48,320 '^select .* selected=1$'
    await_drawn 'control inspector thoughts'
    expect has_no_color "$ahead" "$white"
    press t '^thoughts '
    eventually "$PATIENCE" has_color "$ahead" "$white" # the way that it is going
    click inspector/search '^avoid_set .* Beetle: search$'
    eventually "$PATIENCE" has_color "$ahead" "$PATH_YELLOW"
    expect has_no_color "$beside" "$PATH_YELLOW"
    press k '^rock '
    drag 254,306 254,421
    await '^use '
    eventually "$PATIENCE" has_color "$beside" "$PATH_YELLOW"
    press c '^avoid_set .* Beetle: auto$'
    quit_game
    expect_equal "$(field tick)" 0
}

test_the_course_keeps_score_and_overlays_change_nothing() {
    start_game course --paused
    await_drawn 'text scoreboard 0/0'
    expect shows_no 'text scoreboard 1/1'
    local x y
    "$TERRARIUM" run course --ticks 0 --trace "$scratch/trace" >/dev/null
    IFS=, read -r _ _ _ _ x y _ < <(sed -n 2p "$scratch/trace")
    click "$x,$y" '^select '
    expect test "$(field selected)" -gt 0
    press t '^thoughts '
    xdotool key --repeat 30 --delay 20 period
    await '^still tick=30 '
    await_drawn 'text scoreboard [0-9]+/[1-9][0-9]*'
    quit_game
    expect_equal "$(field hash)" "$("$TERRARIUM" run course --ticks 30 --json | jq -r .hash)"
}

test_it_follows_the_size_of_the_window() {
    start_game meadow --paused
    xdotool windowsize "$window" 700 450
    await '^resize .* window=700x450 '
    await_drawn 'control toolbar grid'
    expect test $((box[0] + box[2])) -le 700
    click toolbar/grid '^grid .* grid=1 '
    quit_game
}

test_a_window_of_two_pixels_still_answers() {
    local world
    for world in endless meadow; do
        start_game "$world" --paused
        xdotool windowsize "$window" 2 2 mousemove 0 0
        await '^resize .* window=2x2 '
        press f '^fit '
        expect test "$(field zoom)" != 0.0000
        press h '^help '
        press F12 '^saved '
        xdotool windowsize "$window" 1000 646
        await '^resize .* window=1000x646 '
        quit_game
    done
}

test_a_dense_display_scales_the_panels_and_the_world() {
    echo 'Xft.dpi: 144' >"$scratch/resources"
    XENVIRONMENT=$scratch/resources start_game meadow --paused
    expect_equal "$(field zoom)" 1.8750
    await_drawn 'control toolbar grid'
    local dense=${box[3]}
    click toolbar/grid '^grid .* grid=1 '
    quit_game
    start_game meadow --paused
    await_drawn 'control toolbar grid'
    expect_equal "$dense" $((box[3] * 3 / 2))
    quit_game
}

test_a_hidden_window_keeps_its_world_alive() {
    start_game meadow
    xdotool windowunmap "$window"
    await '^minimize '
    local tick
    tick=$(field tick)
    sleep 1
    xdotool windowmap --sync "$window" windowfocus "$window"
    await '^restore '
    expect_running
    press space '^still '
    expect test "$(field tick)" -gt "$tick"
    quit_game
}

test_a_signal_to_stop_quits_cleanly() {
    start_game meadow --paused
    kill -TERM "$game"
    wait "$game"
    game=
    expect grep -q '^closed tick=0 ' "$journal"
}

test_with_no_display_it_suggests_a_picture() {
    run env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "$TERRARIUM"
    expect_status 1
    expect_contains "$err" "no display"
    expect_contains "$err" "terrarium run --ticks 500 --picture"
    expect_lacks "$err" $'\n'
}

run_tests "$@"
