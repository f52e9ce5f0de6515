#!/usr/bin/env bash
# Installs the build into a scratch prefix, and uses what a desktop, a shell and a new user would.
# Usage: installed_test.sh BUILD_FOLDER
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
cd "$prefix"
export PATH=$prefix/bin:$PATH ROWMEND_WORKSPACE=$prefix/workspace

expect() {
    [[ $2 == *"$1"* ]] || { echo "Expected $1 in: $2" >&2 && exit 1; }
}

expect '"status": "loaded"' "$(rowmend push share/rowmend/samples/claims_2026-03.psv --json || true)"
expect 'Rohzeilen' "$(LANG=de_DE.UTF-8 LC_ALL='' LANGUAGE=de rowmend inspect share/rowmend/samples/adlog_0311.tsv 2>&1 || true)"
desktop-file-validate share/applications/rowmend.desktop
expect "version=\"$(rowmend --version | cut -d' ' -f2)\"" "$(cat share/metainfo/*.xml)"
expect 'rowmend channel log\-errors' "$(zcat share/man/man1/rowmend.1.gz)"
expect 'watch --saved' "$(cat share/systemd/user/rowmend-watch.service)"
expect 'UMask=0077' "$(cat share/systemd/user/rowmend-watch.service)"
test -s share/icons/hicolor/scalable/apps/rowmend.svg -a -s share/mime/packages/rowmend.xml

# shellcheck source=resources/linux/completion.bash
source share/bash-completion/completions/rowmend
completed() {
    set +e
    COMP_WORDS=(rowmend "$@") COMP_CWORD=$#
    _rowmend rowmend
    echo "[${COMPREPLY[*]}]"
}
expect '[pipe]' "$(completed pi)"
expect '[refresh]' "$(completed pipe ref)"
expect '[--on-error]' "$(completed push file.csv --on)"
expect '[append replace merge]' "$(completed push --mode '')"
expect '[local]' "$(completed push --to '')"
expect '[]' "$(completed push '')"
