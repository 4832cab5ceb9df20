#!/usr/bin/env bash
# Makes a Debian package of a binary that was built on this system, and of the browser app.
# Building that binary needs pkg-config and libasound2-dev, and this script needs dpkg-dev.
# Usage: packaging/debian.sh [BINARY [FOLDER [SITE]]]. The defaults are target/release/ponnuki, target and target/web.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
binary=$(realpath "${1:-$repository/target/release/ponnuki}")
folder=${2:-$repository/target}
site=${3:-$repository/target/web}
if [ ! -f "$site/index.html" ]; then
  echo "The browser app is not in $site. Run app/web/build first." >&2
  exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root
umask 022

# Writes standard input to a file of the package.
add() { install -D -m 644 /dev/stdin "$root/$1"; }
ponnuki() { "$binary" --data-dir "$work/data" "$@"; }
# A message of one line, in a language.
said() { sed -n "s/^$2 = //p" "$repository/locales/$1"/*.ftl; }
# The system's names for the languages that we ship, after ours.
languages="de:de ja:ja ko:ko zh-Hans:zh_CN"

install -D -m 755 --strip "$binary" "$root/usr/bin/ponnuki"
mkdir -p "$root/usr/share/ponnuki"
cp --recursive --dereference --no-preserve=mode "$site" "$root/usr/share/ponnuki/web"
add usr/share/icons/hicolor/scalable/apps/ponnuki.svg <"$repository/assets/icon.svg"
ponnuki --lang en completions bash | add usr/share/bash-completion/completions/ponnuki
ponnuki --lang en completions zsh | add usr/share/zsh/vendor-completions/_ponnuki
ponnuki --lang en completions fish | add usr/share/fish/vendor_completions.d/ponnuki.fish
ponnuki --lang en manual | gzip -9n | add usr/share/man/man6/ponnuki.6.gz
cat "$repository"/{LICENSE-MIT,LICENSE-APACHE,assets/fonts/OFL.txt} - <<END | add usr/share/doc/ponnuki/copyright

GNU Go, where /usr/share/ponnuki/web has it, is a separate program under the GNU General Public License,
version 3 or later (/usr/share/common-licenses/GPL-3). Its source is there with it.
END

comments="Comment=$(said en "home-tagline")"
types="<comment>$(said en "desktop-file-type")</comment>"
for pair in $languages; do
  ours=${pair%:*} theirs=${pair#*:}
  ponnuki --lang "$ours" manual | gzip -9n | add "usr/share/man/$theirs/man6/ponnuki.6.gz"
  comments+=$'\n'"Comment[$theirs]=$(said "$ours" "home-tagline")"
  types+=$'\n'"    <comment xml:lang=\"$theirs\">$(said "$ours" "desktop-file-type")</comment>"
done

add usr/share/applications/ponnuki.desktop <<END
[Desktop Entry]
Type=Application
Name=Ponnuki
$comments
Exec=ponnuki %f
Icon=ponnuki
Categories=Game;BoardGame;
Keywords=go;baduk;weiqi;igo;sgf;
MimeType=application/x-go-sgf;
StartupWMClass=ponnuki
END

add usr/share/mime/packages/ponnuki.xml <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-sgf">
    $types
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
</mime-info>
END

# The window's libraries are loaded as the program runs, so only ALSA and the C and C++ libraries can be read from the binary.
add ../debian/control <<<"Source: ponnuki"
linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/ponnuki" 2>/dev/null | sed 's/^shlibs:Depends=//')
version=$(ponnuki --version | cut -d ' ' -f 2)
add DEBIAN/control <<END
Package: ponnuki
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${PONNUKI_MAINTAINER:-The Ponnuki project}
Section: games
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: $linked, libvulkan1, mesa-vulkan-drivers | vulkan-icd, libxkbcommon-x11-0, libxcursor1, libxi6, libx11-xcb1
Recommends: gnugo, pipewire-alsa | libasound2-plugins
Description: $(said en "home-tagline")
 Lessons, problems, a coach and opponents for the game of Go, and a workshop
 in which to write variants of it. "ponnuki serve" serves the same app to browsers.
END
dpkg-deb --root-owner-group --build "$root" "$folder"
