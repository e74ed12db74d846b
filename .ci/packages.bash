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

# quantizes_with_what_pip_installed NAME: a Keras file, by the commands and by Python, which load
# nothing of the system but its C and C++ libraries and zlib.
quantizes_with_what_pip_installed() {
  local keras=$root/tests/importers/keras/models/cudnn_gru_2
  environment/bin/mini-convert --quiet "$keras/model.h5" --quantize=int8 \
    --calibration="$keras/inputs_0.npz" -o by-command.tflite
  environment/bin/mini-run by-command.tflite > /dev/null
  environment/bin/mini-translate --tflite-flatbuffer-to-mlir by-command.tflite |
    environment/bin/mini-opt | grep -c 'quant.uniform<i8' > /dev/null
  env -u MINI_IR_LIBRARY environment/bin/python - "$keras/model.h5" << 'END'
import array, re, sys
from mini_ir import lite, tflite_to_mlir
converter = lite.TFLiteConverter.from_keras_model_file(sys.argv[1])
converter.optimizations = [lite.Optimize.DEFAULT]
rows = [array.array("f", [i / 9, -1, 0.5, -i / 7] * 10) for i in range(10)]
converter.representative_dataset = lambda: ([memoryview(r).cast("B").cast("f", [2, 5, 4])] for r in rows)
assert "quant.uniform<i8" in tflite_to_mlir(converter.convert())
loaded = re.findall(r"/\S*lib(?:protobuf|flatbuffers|minizip)\S*", open("/proc/self/maps").read())
assert loaded and all("/mini_ir/libs/" in path for path in loaded), loaded
END
  echo "$1, a Keras file to int8: ok"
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
