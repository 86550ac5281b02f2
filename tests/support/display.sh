# shellcheck shell=bash
# Drives the real window on a display of its own. Source it after check.sh.
#
# No test knows where anything is on the screen. The game writes each frame to a draw log, as lines
# of "X Y W H KIND PANEL NAME", where KIND is control, text, cut (text that did not fit), key, bar or picture.
# A PLACE is one of:
#
#     104,64             a pixel of the world
#     toolbar/grid       the middle of a panel's or a dialog's first control of that name
#     menu/light@100,50  so many percent across and down that control
#     middle+250         screen pixels to the right of the window's middle
#
# shellcheck disable=SC2154 # check.sh sets $scratch

readonly PATIENCE=30 # seconds; reached only when a test is failing
LOGS_DRAWING=yes     # empty it to spare the time and the disk

stop_display() {
    [[ -z ${game-} ]] || kill -KILL "$game" 2>/dev/null || true
    kill "$display" 2>/dev/null || true
    wait
}

# start_display [WxH]
# shellcheck disable=SC2120 # only the benchmark gives a size
start_display() {
    Xvfb -displayfd 3 -screen 0 "${1:-1000x646}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    display=$!
    trap stop_display EXIT
    eventually "$PATIENCE" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY HOME=$scratch SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy
    export DBUS_SESSION_BUS_ADDRESS=disabled:
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER TERRARIUM_SCALE XMODIFIERS XDG_DATA_HOME
}

# prefer LINE...: what the game will find remembered from an earlier run.
prefer() {
    data=$scratch/.local/share/terrarium
    mkdir -p "$data"
    printf '%s\n' 'welcomed 1' 'fading 0' "$@" >"$data/preferences.txt"
}

# start_game [ARGUMENT...]: the window fills the display, and the pointer is over the world.
start_game() {
    start_game_unsized --window 1000x646 "$@"
}

start_game_unsized() {
    [[ -n ${display-} ]] || start_display
    [[ -n ${data-} ]] || prefer 'dock 0'
    journal=$scratch/journal
    draw_log=$scratch/draw_log
    : >"$journal"
    : >"$draw_log"
    lines_read=0
    env ${LOGS_DRAWING:+"TERRARIUM_DRAW_LOG=$draw_log"} \
        "$TERRARIUM" --journal "$journal" "$@" 2>"$scratch/stderr" &
    game=$!
    await '^open '
    window=$(xdotool search --name Terrarium)
    point_at middle+110 windowfocus "$window"
}

find_line() {
    local found
    if found=$(tail -n "+$((lines_read + 1))" "$journal" | grep -n -m 1 -E -- "$1"); then
        lines_read=$((lines_read + ${found%%:*}))
        line=${found#*:}
    else
        kill -0 "$game" 2>/dev/null || fail "the game ended before: $1" "$(cat "$scratch/stderr" "$journal")"
        return 1
    fi
}

# Waits for the journal's next line that matches a pattern, and keeps it in $line.
await() {
    eventually "$PATIENCE" find_line "$1"
}

# field NAME [LINE]: prints a NAME=VALUE field of that line, or of another.
field() {
    local rest=${2-$line}
    rest=${rest#* "$1"=}
    echo "${rest%% *}"
}

# press KEY PATTERN
press() {
    xdotool key "$1"
    await "$2"
}

# Leaves the journal's last line in $line.
quit_game() {
    xdotool key ctrl+q
    wait "$game" || fail "the game exited with status $?" "$(<"$scratch/stderr")"
    game=
    line=$(tail -n 1 "$journal")
    expect_contains "$line" "closed "
    expect_equal "$(<"$scratch/stderr")" ""
}

# ---- What was drawn

has_drawn_since_journal() {
    drawn=$(tac "$draw_log" | awk '/^frame .* end$/ && seen++ { exit } seen' | tac)
    frame=${drawn##*$'\n'}
    [[ -n $frame ]] && (($(field journal "$frame") >= $(head -n "$lines_read" "$journal" | wc -c)))
}

# Keeps the latest frame's lines in $drawn, and its last in $frame. It waits until the game has drawn
# one since the journal line that was last awaited.
read_frame() {
    eventually "$PATIENCE" has_drawn_since_journal
}

frame_matches() {
    read_frame && [[ $frame =~ $1 ]]
}

# await_frame PATTERN, such as ' tick=5 '.
await_frame() {
    eventually "$PATIENCE" frame_matches "$1"
}

# Until the camera has glided to the zoom of the last journal line, though the world may be running.
await_zoom() {
    eventually "$PATIENCE" has_zoom "$(field zoom)"
}

has_zoom() {
    read_frame && awk -v a="$(field zoom "$frame")" -v b="$1" 'BEGIN { exit (a - b) ^ 2 > 1e-8 }'
}

await_rest() {
    await_frame ' at_rest=1 '
}

# Brings all of the world clear of the panels, and leaves the journal's lines to be awaited.
fit_world() {
    local lines_read=$lines_read line
    press f '^fit '
    await_rest
}

# shows 'KIND PANEL NAME', as a pattern. It keeps the first match's X, Y, W and H in $box.
shows() {
    local found
    read_frame && found=$(grep -m 1 -E -- "^([-0-9]+ ){4}($1)\$" <<<"$drawn") && read -r -a box <<<"$found"
}

shows_no() {
    read_frame && ! grep -q -E -- "^([-0-9]+ ){4}($1)\$" <<<"$drawn"
}

await_drawn() {
    eventually "$PATIENCE" shows "$1"
}

await_gone() {
    eventually "$PATIENCE" shows_no "$1"
}

# Prints a panel's texts in the frame that was last read.
texts_of() {
    sed -n -E "s/^([-0-9]+ ){4}(text|cut) $1 //p" <<<"$drawn"
}

# ---- The pointer

# Keeps the screen pixel of a world pixel, as of the frame that was last read, in $spot.
project() {
    read -r -a spot < <(awk -v x="$1" -v y="$2" -v zoom="$(field zoom "$frame")" \
        -v left="$(field left "$frame")" -v top="$(field top "$frame")" \
        'BEGIN { printf "%.0f %.0f\n", left + x * zoom + 0.001, top + y * zoom + 0.001 }')
}

# Keeps a PLACE's screen pixel in $spot, once the control is there or the camera at rest.
locate() {
    local name=${1%@*} share=50,50 size
    case $1 in
    */*)
        [[ $1 != *@* ]] || share=${1##*@}
        await_drawn "control ${name/\// }"
        spot=($((box[0] + (box[2] - 1) * ${share%,*} / 100)) $((box[1] + (box[3] - 1) * ${share#*,} / 100)))
        ;;
    middle*)
        size=$(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')
        local offset=${1#middle}
        spot=($((${size%x*} / 2 + ${offset:-0})) $((${size#*x} / 2)))
        ;;
    *)
        await_rest
        project "${1%,*}" "${1#*,}"
        ;;
    esac
}

# point_at PLACE [XDOTOOL_COMMAND...]
point_at() {
    locate "$1"
    xdotool mousemove --window "$window" "${spot[@]}" "${@:2}"
}

# click PLACE [PATTERN]
click() {
    point_at "$1" click 1
    [[ -z ${2-} ]] || await "$2"
}

# drag_pixels BUTTON X1 Y1 X2 Y2
drag_pixels() {
    xdotool mousemove "$2" "$3" mousedown "$1" mousemove $((($2 + $4) / 2)) $((($3 + $5) / 2)) \
        mousemove "$4" "$5" mouseup "$1"
}

# drag PLACE PLACE
drag() {
    locate "$1"
    local from=("${spot[@]}")
    locate "$2"
    drag_pixels 1 "${from[@]}" "${spot[@]}"
}

# is_in_view X Y: whether that world pixel is in the window, and under no panel.
is_in_view() {
    frame_matches ' at_rest=1 ' && project "$1" "$2" &&
        awk -v x="${spot[0]}" -v y="${spot[1]}" -v width="$(field width "$frame")" -v height="$(field height "$frame")" '
            $5 == "control" && x >= $1 && x < $1 + $3 && y >= $2 && y < $2 + $4 { is_covered = 1 }
            END { exit is_covered || x < 0 || y < 0 || x >= width || y >= height }' <<<"$drawn"
}

# ---- Pixels. An AREA is X,Y,W,H in the world, or else a pattern as for `shows`.

# shellcheck disable=SC2034 # for the tests
readonly RED='r > 1.3 * g' # a COLOR is a condition on r, g and b, from 0 to 255

# Keeps an AREA's WxH+X+Y on the screen in $crop.
find_area() {
    if [[ $1 == *' '* ]]; then
        await_drawn "$1"
    else
        local x y w h
        IFS=, read -r x y w h <<<"$1"
        locate "$x,$y"
        box=("${spot[@]}")
        project $((x + w)) $((y + h))
        box+=($((spot[0] > box[0] ? spot[0] - box[0] : 1)) $((spot[1] > box[1] ? spot[1] - box[1] : 1)))
    fi
    crop=${box[2]}x${box[3]}+${box[0]}+${box[1]}
}

pixels_in() {
    import -silent -window root -crop "$1" -depth 8 rgb:-
}

# measure_color AREA COLOR: keeps the number of such pixels in $count, and their share in $percent.
measure_color() {
    find_area "$1"
    read -r count percent < <(pixels_in "$crop" | od -An -v -tu1 -w3 |
        awk "{ r = \$1; g = \$2; b = \$3 } $2 { count++ } END { print count + 0, int(100 * count / NR) }")
}

has_color() {
    measure_color "$@"
    ((count > 0))
}

has_no_color() {
    measure_color "$@"
    ((count == 0))
}

is_mostly() {
    measure_color "$@"
    ((percent > 50))
}

# Keeps a checksum of an AREA in $picture, to see later that it has been restored exactly.
take_picture() {
    find_area "$1"
    picture=$(pixels_in "$crop" | cksum)
}

# is_restored AREA
is_restored() {
    find_area "$1"
    [[ $(pixels_in "$crop" | cksum) == "$picture" ]]
}

is_settled() {
    settled=$(pixels_in "$1" | cksum)
    sleep 0.3
    [[ $(pixels_in "$1" | cksum) == "$settled" ]]
}

# For a window with no draw log: waits until WxH+X+Y stops changing, and keeps its checksum in $settled.
settle() {
    eventually "$PATIENCE" is_settled "$1"
}
