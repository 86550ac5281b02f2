#!/usr/bin/env bash
# Checks that the system has what the build needs, and with --install gets what it lacks.
# Usage: needs.sh [--install] GROUP...
# Runs on a bare system, so it keeps to what bash 3.2 has.
set -u

: "${CC:=cc}" "${CPPFLAGS:=}" "${PKG_CONFIG:=pkg-config}" "${CXX:=c++}" "${OBJCOPY:=objcopy}"

# The test is a has_* function and its argument. Commas stand for spaces, and - for no package.
NEEDS='
group      test                 name            apt                       dnf                                   pacman           brew
library    compiler             a,C,compiler    gcc,libc6-dev             gcc                                   gcc              gcc
library    objcopy              objcopy         binutils                  binutils                              binutils         -
library    pkg_config           pkg-config      pkg-config                pkgconf-pkg-config                    pkgconf          pkgconf
library    lua                  Lua,5.4         liblua5.4-dev             lua-devel                             lua54            lua@5.4
library    stb                  stb             libstb-dev                stb_image-devel,stb_image_write-devel stb              -
library    module:sqlite3       SQLite          libsqlite3-dev            sqlite-devel                          sqlite           sqlite
library    module:libzstd       zstd            libzstd-dev               libzstd-devel                         zstd             zstd
library    module:libutf8proc   utf8proc        libutf8proc-dev           utf8proc-devel                        libutf8proc      utf8proc
window     module:sdl2          SDL2            libsdl2-dev               SDL2-devel                            sdl2-compat      sdl2
window     module:SDL2_ttf      SDL2_ttf        libsdl2-ttf-dev           SDL2_ttf-devel                        sdl2_ttf         sdl2_ttf
window     module:SDL2_mixer    SDL2_mixer      libsdl2-mixer-dev         SDL2_mixer-devel                      sdl2_mixer       sdl2_mixer
window     module:libwebpmux    libwebp         libwebp-dev               libwebp-devel                         libwebp          webp
window     module:fontconfig    fontconfig      libfontconfig-dev         fontconfig-devel                      fontconfig       fontconfig
window     module:libcjson      cJSON           libcjson-dev              cjson-devel                           cjson            cjson
window     module:libmosquitto  libmosquitto    libmosquitto-dev          mosquitto-devel                       mosquitto        mosquitto
fonts      font:en              a,Latin,font    fontconfig,fonts-inter    rsms-inter-fonts                      inter-font       font-inter
fonts      font:ja              a,Japanese,font fontconfig,fonts-vlgothic vl-gothic-fonts                       otf-ipafont      font-noto-sans-jp
unit       module:cmocka        cmocka          libcmocka-dev             libcmocka-devel                       cmocka           cmocka
end-to-end locale_sources       locale,sources  locales                   glibc-locale-source                   glibc            -
end-to-end program:jq           jq              jq                        jq                                    jq               jq
end-to-end program:parallel     GNU,parallel    parallel                  parallel                              parallel         parallel
end-to-end program:Xvfb         Xvfb            xvfb                      xorg-x11-server-Xvfb                  xorg-server-xvfb xorg-server
end-to-end program:xdotool      xdotool         xdotool                   xdotool                               xdotool          xdotool
end-to-end program:setxkbmap    setxkbmap       x11-xkb-utils             setxkbmap                             xorg-setxkbmap   setxkbmap
end-to-end program:import       ImageMagick     imagemagick               ImageMagick                           imagemagick      imagemagick
end-to-end program:sox          SoX             sox                       sox                                   sox              sox
end-to-end program:webpinfo     WebP,tools      webp                      libwebp-tools                         libwebp-utils    webp
end-to-end program:xprop        xprop           x11-utils                 xprop                                 xorg-xprop       xprop
broker     broker               Mosquitto       mosquitto                 mosquitto                             mosquitto        mosquitto
end-to-end program:mosquitto_pub Mosquitto,clients mosquitto-clients       mosquitto                             mosquitto        mosquitto
end-to-end program:openssl      OpenSSL         openssl                   openssl                               openssl          openssl
c++        cxx                  a,C++,compiler  g++                       gcc-c++                               gcc              gcc
deb        program:dpkg-shlibdeps dpkg-dev        dpkg-dev                  dpkg-dev                              dpkg             dpkg
test-deb   program:lintian      lintian         lintian                   -                                     -                -
test-deb   desktop_validator    desktop-file-utils desktop-file-utils        -                                     -                -
test-deb   program:mandoc       mandoc          mandoc                    -                                     -                -
test-deb   program:zsh          zsh             zsh                       -                                     -                -
test-deb   program:fish         fish            fish                      -                                     -                -
format     program:clang-format clang-format    clang-format              clang-tools-extra                     clang            clang-format
lint       program:clang-tidy   clang-tidy      clang-tidy                clang-tools-extra                     clang            llvm
lint       program:shellcheck   ShellCheck      shellcheck                ShellCheck                            shellcheck       shellcheck
lint       program:xgettext     gettext         gettext                   gettext                               gettext          gettext
lint       program:luacheck     luacheck        lua-check                 luacheck                              luacheck         luacheck
bench      program:valgrind     Valgrind        valgrind                  valgrind                              valgrind         -
fuzz       fuzzer               libFuzzer       clang,libclang-rt-dev     clang,compiler-rt                     clang,compiler-rt llvm
art        program:rsvg-convert rsvg-convert    librsvg2-bin              librsvg2-tools                        librsvg          librsvg
ci         program:make         make            make                      make                                  make             make
ci         program:gcc          gcc             gcc                       gcc,libasan,libubsan,libtsan          gcc              gcc
ci         program:clang        clang           clang                     clang                                 clang            llvm
'

has_program() { command -v "$1" >/dev/null; }
has_pkg_config() { $PKG_CONFIG --version >/dev/null 2>&1; }
has_module() { PKG_CONFIG=$PKG_CONFIG "${BASH_SOURCE[0]%/*}/pkg-config.sh" --exists "$1" 2>/dev/null; }
has_font() { [[ -n $(fc-list ":lang=$1:scalable=true" file 2>/dev/null) ]]; }
has_compiler() { has_header stdio.h; }
has_cxx() { has_program "${CXX%% *}"; }
has_objcopy() { [[ $OSTYPE == darwin* ]] || has_program "${OBJCOPY%% *}"; }
# Only the GNU C library has localedef. Other systems come with their locales built.
has_locale_sources() { ! has_program localedef || [[ -e /usr/share/i18n/locales/tr_TR ]]; }
has_broker() { PATH=$PATH:/usr/sbin:/usr/local/sbin has_program mosquitto; }
has_desktop_validator() { has_program desktop-file-validate; }
has_fuzzer() { clang -fsanitize=fuzzer -x c - -o /dev/null <<<'int LLVMFuzzerTestOneInput;' 2>/dev/null; }
has_stb() { has_module stb || { has_header stb_image.h && has_header stb_image_write.h; }; }

has_header() {
    # shellcheck disable=SC2086 # CPPFLAGS is a list of words
    $CC $CPPFLAGS -E -x c - <<<"#include <$1>" >/dev/null 2>&1
}

has_lua() {
    has_module lua5.4 || has_module lua-5.4 || has_module lua54 || has_module 'lua >= 5.4 lua < 5.5'
}

say() { printf '%s\n' "$*" >&2; }

# Adds each package in the comma-separated $2 to the variable named $1, once.
add_packages() {
    local package
    for package in ${2//,/ }; do
        [[ $package == - || "${!1} " == *" $package "* ]] || printf -v "$1" '%s' "${!1} $package"
    done
}

# Fonts matter only to a game that is about to run, and it can do without Japanese.
is_essential() {
    [[ $1 != font:ja ]] && { [[ $1 != font:* ]] || $install; }
}

# Sets `missing`, the package list of each manager, and `blocked` if the build cannot go on.
survey() {
    local group test name for_apt for_dnf for_pacman for_brew
    missing='' apt='' dnf='' pacman='' brew='' blocked=false
    while read -r group test name for_apt for_dnf for_pacman for_brew; do
        [[ -n $group && $groups == *" $group "* ]] || continue
        "has_${test%%:*}" "${test#*:}" </dev/null && continue
        missing+="${missing:+, }${name//,/ }"
        add_packages apt "$for_apt"
        add_packages dnf "$for_dnf"
        add_packages pacman "$for_pacman"
        add_packages brew "$for_brew"
        is_essential "$test" && blocked=true
    done <<<"$NEEDS"
}

# Some other systems carry apt-get as a tool, without being managed by it.
is_debian() {
    has_program apt-get && ! has_program dnf && ! has_program pacman
}

# Sets `as_root` to the words that run a command as root and never prompt.
get_root() {
    as_root=''
    [[ $(id -u) == 0 ]] && return
    has_program sudo || { say 'Cannot install: this is not root, and there is no sudo.'; return 1; }
    as_root='sudo -n'
    sudo -n true 2>/dev/null && return
    [[ -t 0 ]] || { say 'Cannot install: sudo wants a password, and there is no terminal.'; return 1; }
    as_root=sudo
    sudo true || { say 'Cannot install: sudo refused.'; return 1; }
}

apt_get() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@" </dev/null
}

install_missing() {
    say "Will install with apt-get:$apt"
    get_root || return
    # One broken source fails the update, though the lists that matter may be fine.
    apt_get update || say 'Could not refresh the package lists; trying with those at hand.'
    # shellcheck disable=SC2086 # a list of words
    apt_get install -y --no-install-recommends --no-remove $apt || say 'The installation failed.'
    survey
    [[ -z $missing ]] || say "Still missing: $missing."
}

advise() {
    local sudo='sudo ' who=''
    if [[ $(id -u) == 0 ]] || ! has_program sudo; then
        sudo='' who=' as root'
    fi
    if is_debian; then
        say "To install, run$who:"
        say "  ${sudo}apt-get update && ${sudo}apt-get install$apt"
        $install || [[ $groups != *' fonts '* ]] || say "or let 'make run' do it."
        return
    fi
    say "To install, run your system's line:"
    say "  Fedora:    ${sudo}dnf install$dnf"
    say "  Arch:      ${sudo}pacman -S --needed$pacman"
    [[ -z $brew ]] || say "  Homebrew:  brew install$brew"
    [[ $missing != *stb* ]] ||
        say 'Where stb is not packaged, pass CPPFLAGS=-I<folder of stb_image.h and stb_image_write.h>.'
}

install=false
if [[ ${1-} == --install ]]; then
    install=true
    shift
fi
groups=" $* "

survey
[[ -n $missing ]] || exit 0
say "Missing: $missing."
[[ $missing != *pkg-config,* ]] || say '(No library can be found without pkg-config.)'
if $install && is_debian; then
    install_missing
    [[ -n $missing ]] || exit 0
fi
advise
$blocked && exit 1
say 'Going on without.'
