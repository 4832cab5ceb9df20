#!/usr/bin/env bash
# Installs the last commit both ways, from Git and from its packaged crates, and tries each binary with its sources gone.
# Arguments go to `cargo install`, such as --debug or --no-default-features.
# On Linux a build with the window needs pkg-config and libasound2-dev.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# In a folder that the checkout has built in, Cargo would take that build for the one from Git.
export CARGO_TARGET_DIR=$work/target

git clone --quiet "$repository" clone
cargo install --locked --root from-git --git "file://$work/clone" ponnuki "$@"

(cd clone && cargo package --locked --workspace --no-verify --target-dir "$work/packaged")
mkdir crates
patches=()
for crate in packaged/package/*.crate; do
  tar -xzf "$crate" -C crates
  name=$(basename "$crate" .crate)
  # The engine's crates are in no registry, so Cargo is told where they were unpacked.
  case $name in ponnuki-[0-9]*) main=crates/$name ;; *) patches+=(--config "patch.crates-io.${name%-*}.path='$work/crates/$name'") ;; esac
done
rm -rf clone
# This keeps the versions of the lock file, and changes only where the engine comes from.
cargo update "${patches[@]}" --manifest-path "$main/Cargo.toml" --workspace
cargo install --locked --root from-crates --path "$main" "${patches[@]}" "$@"
rm -rf crates

# Runs a command of the installed binary, and looks for a pattern in what it prints.
expect() {
  local printed
  printed=$(env -i "$root/bin/ponnuki" --data-dir "$work/data" --seed 1 "${@:2}")
  grep -q -- "$1" <<<"$printed" || { echo "$root: “$1” is not in the output of “${*:2}”: $printed" >&2 && exit 1; }
}

for root in from-git from-crates; do
  [ "$(ls "$root/bin")" = ponnuki ]
  expect '"first-stones"' lesson list --json
  expect '"faults":0' lesson check --json
  expect '"ladder"' problem list --theme ladder --json
  expect '石取り' variant list --lang ja
  expect '"faults":0' variant check no-pass --games 2 --json
  expect '"wins":\[2,0\]' match level-5 random --variant chinese --size 9 --games 2 --json
  expect '"wins":\[2,0\]' match q-learning random --variant little-go --games 2 --json
  expect '"games":1' match level-1 random --variant beach --games 1 --json
  echo "$root works"
done
