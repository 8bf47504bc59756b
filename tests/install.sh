#!/usr/bin/env bash
# Installs into a scratch folder whose names have spaces, uses what was installed, and uninstalls.
# Run by `make staged-install`, which sets GRIDFIRE and VERSION.
set -euo pipefail
trap 'echo "$0:$LINENO: error: failed: $BASH_COMMAND" >&2' ERR

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DESTDIR="$scratch/the stage" PREFIX="/opt/my games"
installed=$DESTDIR$PREFIX

packaging/install install

(cd / && "$installed/bin/gridfire" check "$installed"/share/gridfire/maps/*.map >/dev/null)
grep -qF "$PREFIX/share/gridfire/maps/" "$installed/share/man/man6/gridfire.6"
grep -qF '\-\-collision' "$installed/share/man/man6/gridfire.6"
grep -qF -- --collision "$installed/share/zsh/site-functions/_gridfire"
grep -qF -- '-l collision' "$installed/share/fish/vendor_completions.d/gridfire.fish"
grep -qF 'SIL OPEN FONT LICENSE' "$installed/share/doc/gridfire/docs/unifont-license.txt"
[[ $(grep -rlF "$scratch" "$installed" || true) == '' ]]

# What bash offers for the last of these words.
offers() (
    set +e
    trap - ERR
    # shellcheck source=/dev/null
    . "$installed/share/bash-completion/completions/gridfire"
    # shellcheck disable=SC2034 # the completion reads them
    COMP_WORDS=(gridfire "$@") COMP_CWORD=$#
    _gridfire gridfire "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
)
[[ $(offers conv) == convert ]]
[[ $(offers check --col) == --collision ]]
[[ $(offers render --rays n) == native ]]
[[ $(offers check maps/01) == maps/01-intake.map ]]

touch "$installed/share/gridfire/maps/mine.map"
packaging/install uninstall
[[ $(find "$DESTDIR" ! -type d) == "$installed/share/gridfire/maps/mine.map" ]]
[[ ! -e $installed/share/doc/gridfire ]]
echo "  installed and uninstalled"
