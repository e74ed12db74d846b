#!/usr/bin/env bash
# Installs what is missing, builds the commands, and converts the example model.
set -euo pipefail
cd "$(dirname "$0")/.."
tools/install_dependencies.sh
make -s -j"$(nproc)"
build/bin/mini-convert examples/digits.keras -o build/digits.tflite --quantize=int8 \
  --calibration=examples/digits.npy --verify
