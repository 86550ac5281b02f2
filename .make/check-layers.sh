#!/usr/bin/env bash
# Checks what each folder of src may include: the folders before it in LAYERS, ISO C, and the
# libraries. Only `platform` calls the system, and SDL starts at `view/draw`.
set -euo pipefail

readonly LAYERS='terrarium platform base nav sim/rules sim/core sim/ecology sim/past sim/gen
    sim/turn sim/phases sim/codec sim mind script/source script/meter script/sandbox
    script/document script/brain content store runner link
    view/draw view/ground view/sky view view/clip sound ui/model ui/past ui/kit ui/control ui/watch
    ui/skip ui/saves ui/link ui/challenges ui/dialogs ui/jar ui/contest ui/palette ui/panels
    ui/input ui app/cli app/jobs app'
readonly ISO_C='assert|ctype|errno|float|inttypes|limits|math|setjmp|std[a-z]+|string'
readonly LIBRARIES='lua|lualib|lauxlib|sqlite3|zstd|stb_[a-z_]+|cJSON|fontconfig/fontconfig|libintl|iconv|utf8proc|webp/[a-z]+|mosquitto|mqtt_protocol'
# What POSIX adds to the ISO headers and Windows lacks, or takes another way.
readonly POSIX_CALLS='fdopen|fileno|fmemopen|open_memstream|getline|getdelim|popen|realpath|rename'
readonly POSIX_MORE='mkstemp|mkdtemp|setenv|unsetenv|stpcpy|strndup|strsep|[a-z]+_[rl]'
readonly POSIX_TEXTS='PATH_MAX|"/(dev|proc|tmp|var)[/"]|"w[b+]*x"'
readonly MOST_FILES=45

# shellcheck disable=SC2016 # an awk program
find src include -name '*.[ch]' -exec awk -v order="${LAYERS//$'\n'/ }" -v most=$MOST_FILES \
    -v posix="(^|[^a-z_.>])($POSIX_CALLS|$POSIX_MORE)[(]|$POSIX_TEXTS" \
    -v portable="^($ISO_C|$LIBRARIES)[.]h\$" '
    BEGIN {
        count = split(order, layers)
        for (i = 1; i <= count; i++) height[layers[i]] = i
    }

    function refuse(why) {
        printf "%s:%d: %s\n", FILENAME, FNR, why
        failed = 1
    }

    function folder_of(path) {
        return sub(/\/[^\/]*$/, "", path) ? path : ""
    }

    FNR == 1 {
        own = folder_of(FILENAME)
        sub(/^[^\/]*\/?/, "", own)
        if (!(own in height)) refuse("this folder is not one of the layers")
        if (++files[own] == most + 1) refuse(own " has over " most " files, so split it")
    }

    own in height && /^[ \t]*#[ \t]*include/ {
        split($0, parts, /["<>]/)
        header = parts[2]
        if (/include[ \t]*"/) {
            if (!(folder_of(header) in height)) refuse(header " is in none of the layers")
            else if (height[folder_of(header)] > height[own]) refuse(own " may not include " header)
        } else if (header ~ /^SDL/) {
            if (height[own] < height["view/draw"]) refuse(own " may not use SDL")
        } else if (header !~ portable && own != "platform") {
            refuse("only platform may include " header)
        }
    }

    own != "platform" && match($0, posix) {
        refuse("only platform may use " substr($0, RSTART, RLENGTH))
    }

    END { exit failed }
' {} + >&2
