#!/usr/bin/env bash
# A runner is not root, so set-up would only print what to install.
set -euo pipefail
sudo apt-get update -qq
sudo apt-get install -y -qq xvfb xauth openbox fuse3 squashfs-tools \
  libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6
# Ubuntu restricts the user namespaces that Chromium's sandbox is built on.
sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
