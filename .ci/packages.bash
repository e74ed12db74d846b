# What check_packages and check_release share. It leaves them in an empty folder outside the
# checkout, beside `expected.tflite`, which the checkout's own build made of `$model`.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
model=$root/tests/importers/saved_model/models/module
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make -C "$root" all > /dev/null
cd "$work"
"$root/build/bin/mini-convert" --quiet "$model" -o expected.tflite

# converted NAME: `got.tflite` has the expected bytes.
converted() {
  cmp expected.tflite got.tflite
  rm got.tflite
  echo "$1: ok"
}

# converts_after_pip_install NAME SOURCE
converts_after_pip_install() {
  [ -d environment ] || python3 -m venv environment
  environment/bin/pip install --quiet --no-index --no-cache-dir --force-reinstall "$2"
  env -u MINI_IR_LIBRARY environment/bin/python - "$model" << 'END'
import pathlib, sys, mini_ir
converter = mini_ir.TFLiteConverter.from_saved_model(sys.argv[1])
pathlib.Path("got.tflite").write_bytes(converter.convert())
END
  converted "$1"
}

# unpack_archive FOLDER
unpack_archive() {
  make -C "$root" dist BUILD="$work/dist" > /dev/null
  mkdir "$1"
  tar -xzf dist/mini-ir-*.tar.gz -C "$1" --strip-components=1
}

# builds_text_only FOLDER: with tools and libraries that fail in place of protobuf's and
# flatbuffers', it builds a mini-opt and a mini-check that work.
builds_text_only() {
  mkdir -p broken
  for library in lib{protobuf,flatbuffers}.{a,so}; do echo 'not a library' > "broken/$library"; done
  make -C "$1" MINI_IR_TEXT_ONLY=1 PROTOC=false FLATC=false LDFLAGS="-L$work/broken ${LDFLAGS:-}"
  local text=$root/tests/tools/mini_opt.mlir
  "$1/build/bin/mini-opt" "$text" -canonicalize -symbol-dce | "$1/build/bin/mini-check" "$text"
  echo "text only: ok"
}
