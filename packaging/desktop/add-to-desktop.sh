#!/bin/sh
# Puts Umpire in this user's menu, and has it open games and packs. With --remove, undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/umpire.desktop
icon=$share/icons/hicolor/scalable/apps/umpire.svg
type=$share/mime/packages/umpire.xml

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon" "$type"
else
    install -D -m 644 "$here/umpire.svg" "$icon"
    install -D -m 644 "$here/umpire.xml" "$type"
    install -D -m 644 "$here/umpire.desktop.in" "$entry"
    # A desktop entry escapes these once for the command line, and then each backslash again.
    program=$(printf '%s' "$here/umpire" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    printf 'Exec="%s" %%f\n' "$program" >>"$entry"
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
