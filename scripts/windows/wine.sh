# shellcheck shell=bash disable=SC2154 # common.sh sets the folders.
# Sourced by the parts of test-windows: a Wine prefix of their own, and assertions.

export WINEPREFIX=$work/prefix WINEDEBUG=-all

# Without the debugger, a crash ends the program and does not wait in a dialog.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LANG=C.UTF-8
unset LC_ALL LANGUAGE XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME XDG_DATA_DIRS XDG_RUNTIME_DIR
drive_c=$WINEPREFIX/drive_c
profile=$drive_c/users/$(id -un)
installed=$profile/AppData/Local/Programs/Perfsleuth

# The zip is unpacked where a program that mishandles Unicode or spaces would fail.
portable="$drive_c/Jörg 日本/perfsleuth-$version"

# Pango cannot find Wine's own dialog font, and would draw boxes. The value is a LOGFONTW.
set_dialog_font() {
    local name

    name=$(printf '%s' 'Liberation Sans' | iconv -t UTF-16LE | od -An -tx1 | tr -d ' \n')
    wine reg add 'HKCU\Control Panel\Desktop\WindowMetrics' /v MessageFont /t REG_BINARY /f /d \
        "$(printf '%-184s' "f4ffffff000000000000000000000000900100000000000100000000$name" | tr ' ' 0)"
}

make_prefix() {
    local link

    [[ ! -f $WINEPREFIX/ready ]] || return 0
    mkdir -p "$WINEPREFIX"
    {
        wineboot --init
        wine winecfg -v win10
        set_dialog_font
    } >"$work/prefix.log" 2>&1 </dev/null

    # Wine links Documents and its like to the real home folder.
    find "$profile" -maxdepth 1 -type l | while read -r link; do
        rm "$link"
        mkdir "$link"
    done
    wineserver -w
    touch "$WINEPREFIX/ready"
}

# Each part starts Wine anew, as it keeps the display and time zone that it first saw. Its services
# would inherit a pipe from the first program, and hold it open.
start_wine() {
    make_prefix
    wineserver -k || true
    wineserver -w
    wineserver -p </dev/null >/dev/null 2>&1
    trap 'wineserver -k' EXIT
    wine cmd /c exit </dev/null >/dev/null 2>&1

    # A part that failed may have left its installation behind.
    [[ ! -e $installed/uninstall.exe ]] || uninstall
    rm -rf "$installed"
}

unpack_portable() {
    rm -rf "$portable"
    unzip -q "$zip" -d "$(dirname "$portable")"
}

# The uninstaller copies itself away, and the first process ends at once.
uninstall() {
    wine "$installed/uninstall.exe" /S
    wait_until 60 test ! -e "$installed/uninstall.exe"
}

cli() {
    wine "$portable/bin/perfsleuth-cli.exe" "$@"
}

# expect_text FILE TEXT
expect_text() {
    grep -qaF -- "$2" "$1" || fail "$1 lacks \"$2\". It has: $(tail -c 1500 "$1")"
}

expect_no_text() {
    ! grep -qaF -- "$2" "$1" || fail "$1 has \"$2\"."
}

expect_file() {
    [[ -e $1 ]] || fail "There is no $1."
}

expect_no_file() {
    [[ ! -e $1 ]] || fail "$1 is still there."
}

# wait_until SECONDS COMMAND...
wait_until() {
    local end=$((SECONDS + $1))

    until "${@:2}"; do
        ((SECONDS < end)) || fail "After $1 seconds this still fails: ${*:2}"
        sleep 1
    done
}
