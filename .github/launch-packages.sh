#!/usr/bin/env bash
# Installs or unpacks each package in dist/, then solves a puzzle and plays a game in it.
set -euo pipefail

launch() { NONET_PACKAGED_APP=$1 npm run e2e -- packaged --grep restart; }
scratch=$(mktemp -d)

case $RUNNER_OS in
  Linux)
    tar -xzf dist/*.tar.gz -C "$scratch" --strip-components 1
    launch "$scratch/nonet"
    # The other two must start on Ubuntu as it comes. The AppImage mounts itself, through FUSE.
    sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=1
    launch "$(realpath dist/*.AppImage)"
    sudo apt-get install -y ./dist/*.deb
    launch /usr/bin/nonet
    nonet generate | nonet --json solve
    ;;
  macOS)
    # The Intel build runs under Rosetta.
    softwareupdate --install-rosetta --agree-to-license
    for image in dist/*.dmg; do
      hdiutil attach -nobrowse -mountpoint "$scratch/volume" "$image"
      launch "$scratch/volume/Nonet.app/Contents/MacOS/Nonet"
      hdiutil detach -force "$scratch/volume"
    done
    ;;
  Windows)
    launch "$(cygpath -aw dist/*-portable.exe)"
    MSYS_NO_PATHCONV=1 "$(realpath dist/*-setup.exe)" /S
    launch "$PROGRAMFILES\\Nonet\\Nonet.exe"
    ;;
esac
