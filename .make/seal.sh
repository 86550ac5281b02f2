#!/usr/bin/env bash
# Joins the library into one object that exports only what the public headers declare, so that its
# private names cannot collide with those of a program.
# Usage: seal.sh OBJECT ARCHIVE HEADER...
set -euo pipefail

object=$1 archive=$2
shift 2

# A declaration starts in the first column.
names=$(sed -n -E -e '/^(static|typedef) /d' \
    -e 's/^extern [^[(]*[ *]([A-Za-z0-9_]+)[[;].*/\1/p' \
    -e 's/^[A-Za-z][^(]*[ *]([a-z0-9_]+)\(.*/\1/p' "$@")

# Only the flags that pick the machine or defer compiling: others would link their runtimes in.
link=(-r -nostdlib)
for flag in $CFLAGS; do
    case $flag in
    -m32 | -m64 | -march=* | --target=* | -O*) link+=("$flag") ;;
    -flto*)
        link+=("$flag")
        [[ $($CC --version) == *clang* ]] || link+=(-flinker-output=nolto-rel)
        ;;
    esac
done

if [[ $SYSTEM == Darwin ]]; then
    for name in $names; do
        link+=("-Wl,-u,_$name" "-Wl,-exported_symbol,_$name")
    done
    $CC "${link[@]}" "$archive" -o "$object"
else
    keep=(--wildcard '--keep-global-symbol=__x86.*') # helpers that the linker merges
    for name in $names; do
        link+=("-Wl,-u,$name")
        keep+=("--keep-global-symbol=$name")
    done
    $CC "${link[@]}" "$archive" -o "$object"
    $OBJCOPY "${keep[@]}" "$object"
fi
