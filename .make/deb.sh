#!/usr/bin/env bash
# Builds the packages terrarium and libterrarium-dev from what make has built. Needs no root.
# Usage: deb.sh FOLDER
set -euo pipefail
umask 022

folder=$1
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH

# stage PART: installs it in $root, where Debian's policy wants it.
stage() {
    local doc=$root/usr/share/doc/$package
    DESTDIR=$root PREFIX=/usr BINDIR=/usr/games ZSH_FOLDER=vendor-completions \
        LIBDIR=/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH) .make/install.sh install "$1"
    mkdir -p "$root/DEBIAN" "$doc"
    cat LICENSE >"$doc/copyright"
    gzip -9n >"$doc/changelog.gz" <<END
terrarium ($VERSION) unstable; urgency=medium

  * Release $VERSION.

 -- $MAINTAINER  $(LC_ALL=C date -uR -d "@$SOURCE_DATE_EPOCH")
END
}

# pack DEPENDS: its other fields are in assets/packaging.
pack() {
    local file=$folder/${package}_${VERSION}_$architecture.deb
    (cd "$root" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum) >"$root/DEBIAN/md5sums"
    cat - "assets/packaging/$package.control" >"$root/DEBIAN/control" <<END
Package: $package
Version: $VERSION
Architecture: $architecture
Maintainer: $MAINTAINER
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: $1
END
    dpkg-deb --root-owner-group --build "$root" "$file" >/dev/null
    printf '  %-6s %s\n' DEB "$file"
}

# dpkg-shlibdeps works only in a source package.
shared_library_packages() {
    mkdir -p "$work/debian"
    printf 'Source: terrarium\n\nPackage: terrarium\nArchitecture: any\n' >"$work/debian/control"
    (cd "$work" && dpkg-shlibdeps --warnings=0 -O "$1") | sed -n 's/^shlibs:Depends=//p'
}

development_packages() {
    local module owner
    for module in $LIBRARY_MODULES; do
        owner=$(dpkg-query --search "$(realpath "$($PKG_CONFIG --variable=pcfiledir "$module")/$module.pc")") ||
            return
        printf '%s, ' "${owner%%:*}"
    done
    echo 'libc6-dev | libc-dev'
}

package=terrarium root=$work/terrarium
stage game
strip --remove-section=.comment --remove-section=.note "$root/usr/games/terrarium"
gzip -9n "$root/usr/share/man/man6/terrarium.6"
ln -sf copyright "$root/usr/share/doc/terrarium/LICENSE"
depends=$(shared_library_packages "$root/usr/games/terrarium")
pack "$depends, fonts-inter | fonts-dejavu-core"

package=libterrarium-dev root=$work/libterrarium-dev
stage library
strip --strip-debug --enable-deterministic-archives --remove-section=.comment "$root"/usr/lib/*/libterrarium.a
depends=$(development_packages)
pack "$depends"
