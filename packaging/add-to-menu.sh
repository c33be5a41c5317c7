#!/bin/sh
# Adds the portable copy in this folder to your desktop's menu. It needs no admin rights.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/facilitator.desktop"
    printf 'Exec="%s/facilitator"\nIcon=%s/facilitator.svg\n' "$here" "$here"
} > "$menu/facilitator.desktop"
echo "Facilitator is now in your menu."
