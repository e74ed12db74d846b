#!/usr/bin/env bash
# Installs what the build and the tests need, and any further packages named, if they are missing.
# For Debian and Ubuntu.
set -euo pipefail
packages=(g++ make python3 libfmt-dev libre2-dev libprotobuf-dev protobuf-compiler
  libflatbuffers-dev flatbuffers-compiler zlib1g-dev libminizip-dev doctest-dev "$@")

missing=()
for package in "${packages[@]}"; do
  status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null) || true
  [ "$status" = installed ] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
