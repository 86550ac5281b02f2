#!/usr/bin/env bash
# Installs or uninstalls, from one list of files. The Makefile gives the places and what was built.
# Usage: install.sh install|uninstall PART...      where a PART is game or library
set -euo pipefail
umask 022

refuse() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Not every shell expands the ~ of PREFIX=~/.local.
for place in PREFIX BINDIR LIBDIR; do
    path=${!place}
    [[ $path != \~ && $path != \~/* ]] || path=$HOME${path:1}
    [[ $path == /* || -z $path ]] || refuse "$place must be an absolute path, not \"$path\"."
    while [[ $path == *//* ]]; do path=${path%%//*}/${path#*//}; done
    printf -v "$place" %s "${path%/}"
done
[[ $BINDIR/ == "$PREFIX"/* ]] || refuse 'BINDIR must lie within PREFIX, where the game looks for its assets.'

share=$PREFIX/share
assets=$share/terrarium/assets
manual=$share/doc/terrarium
headers=$PREFIX/include/terrarium

# ---- What goes where

game() {
    local file
    put "$BINDIR/terrarium" 755 cat "${PROGRAM-}"
    for file in assets/{annotations,scenarios,species,sprites,templates}/* assets/examples/{*.*,lib/*}; do
        copy "$file" "$assets/${file#assets/}"
    done
    # Laid out as in the checkout, so that the pages' links hold.
    for file in README.md LICENSE docs/*.md docs/pictures/*; do
        copy "$file" "$manual/$file"
    done
    link ../../terrarium/assets "$manual/assets"
    put "$share/man/man6/terrarium.6" 644 .make/man-page.sh "${PROGRAM-}" "$PREFIX"
    copy assets/packaging/completion.bash "$share/bash-completion/completions/terrarium"
    copy assets/packaging/completion.zsh "$share/zsh/${ZSH_FOLDER:-site-functions}/_terrarium"
    copy assets/packaging/completion.fish "$share/fish/vendor_completions.d/terrarium.fish"
    put "$share/applications/terrarium.desktop" 644 desktop_entry
    copy assets/art/icon.svg "$share/icons/hicolor/scalable/apps/terrarium.svg"
    copy assets/sprites/icon.png "$share/icons/hicolor/192x192/apps/terrarium.png"
}

library() {
    local file
    copy "${LIBRARY-}" "$LIBDIR/libterrarium.a"
    for file in include/terrarium/*.h; do
        copy "$file" "$headers/${file##*/}"
    done
    put "$LIBDIR/pkgconfig/terrarium.pc" 644 pkg_config_file
}

# The whole path, since a desktop's PATH may lack BINDIR.
desktop_entry() {
    local command=$BINDIR/terrarium
    if [[ $command == *[^A-Za-z0-9/._+-]* ]]; then
        command=\"$(sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' <<<"$command")\"
    fi
    cat assets/packaging/terrarium.desktop
    printf 'Exec=%s\n' "$command"
}

# The library is static, so a program links all that it requires.
pkg_config_file() {
    local libraries=$LIBDIR quote=\"
    [[ $PREFIX$LIBDIR != *\"* ]] || quote=\'
    [[ $LIBDIR != "$PREFIX"/* ]] || libraries="\${prefix}${LIBDIR#"$PREFIX"}"
    sed 's/#/\\#/g' <<END
prefix=$PREFIX
libdir=$libraries
includedir=\${prefix}/include
assetsdir=\${prefix}${assets#"$PREFIX"}

Name: Terrarium
Description: A repeatable world of plants, herbivores and carnivores
Version: $VERSION
Requires: $LIBRARY_MODULES
Cflags: $quote-I\${includedir}$quote
Libs: $quote-L\${libdir}$quote -lterrarium $SYSTEM_LIBS -pthread
END
}

# ---- Putting them there, and taking them away

# put FILE MODE COMMAND...: FILE is what the command prints. A game that is running plays on.
put() {
    local file=$DESTDIR$1
    if [[ $action == uninstall ]]; then
        rm -f -- "$file"
        return
    fi
    mkdir -p -- "${file%/*}"
    draft=$file.new$$
    "${@:3}" >"$draft"
    chmod "$2" "$draft"
    mv -f -- "$draft" "$file"
}

# copy SOURCE FILE
copy() {
    put "$2" 644 cat "$1"
}

# link TARGET FILE
link() {
    rm -f -- "$DESTDIR$2"
    [[ $action == uninstall ]] || ln -s -- "$1" "$DESTDIR$2"
}

# Only if they are empty: under ~/.local, share/terrarium also holds the player's saves.
remove_own_folders() {
    local folder
    for folder in "$DESTDIR$assets"/{examples/lib,*} "$DESTDIR"{"$assets","${assets%/*}","$headers"} \
        "$DESTDIR$manual"{/docs/pictures,/docs,}; do
        rmdir -- "$folder" 2>/dev/null || true
    done
}

action=$1 draft=''
trap '[[ -z $draft ]] || rm -f -- "$draft"' EXIT
for part in "${@:2}"; do
    "$part"
done
[[ $action == install ]] || remove_own_folders
