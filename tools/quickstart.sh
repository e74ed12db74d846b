#!/usr/bin/env bash
# Installs what is missing, builds the commands, and converts the example model.
set -euo pipefail
cd "$(dirname "$0")/.."
tools/install_dependencies.sh
make -s -j"$(nproc)"
build/bin/mini-convert examples/tiny_cnn.pbtxt -o build/tiny_cnn.tflite
