// The plan has the offsets 32, 16 and 0 for the tensors y, between and x, and -1 for an unused one.
// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t && mini-translate --tflite-flatbuffer-to-mlir %t -o %t.mlir
// RUN: mini-translate --mlir-to-tflite-flatbuffer %t.mlir | mini-translate --tflite-flatbuffer-to-mlir | diff - %t.mlir
// RUN: mini-check %s < %t.mlir
// CHECK: OfflineMemoryAllocation = "\01\00\00\00\01\00\00\00\04\00\00\00 \00\00\00\FF\FF\FF\FF\10\00\00\00\00\00\00\00"
// CHECK: @main(%arg0: tensor<4xf32> {tfl.tensor = {index = 3 : i32}}) -> (tensor<4xf32> {tfl.tensor = {index = 0 : i32}})

// Without the unused tensor, it is renumbered.
// RUN: mini-opt -canonicalize %t.mlir | mini-translate --mlir-to-tflite-flatbuffer | mini-translate --tflite-flatbuffer-to-mlir \
// RUN:   | mini-check %s --check-prefix=FEWER
// FEWER: OfflineMemoryAllocation = "\01\00\00\00\01\00\00\00\03\00\00\00 \00\00\00\10\00\00\00\00\00\00\00"

// Larger tensors would overlap.
// RUN: sed 's/4xf32/40xf32/g' %t.mlir | mini-translate --mlir-to-tflite-flatbuffer -o %t.larger 2>&1 | grep 'no longer fits'
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t.larger | not grep OfflineMemoryAllocation
module attributes {tfl.metadata = {OfflineMemoryAllocation = "\01\00\00\00\01\00\00\00\04\00\00\00\20\00\00\00\FF\FF\FF\FF\10\00\00\00\00\00\00\00"}} {
  func.func @main(%x: tensor<4xf32> {tfl.tensor = {index = 3}}) -> (tensor<4xf32> {tfl.tensor = {index = 0}}) {
    %unused = "tfl.pseudo_const"() {value = dense<1> : tensor<i32>, tfl.tensors = [{index = 1}]} : () -> tensor<i32>
    %between = "tfl.sin"(%x) {tfl.tensors = [{index = 2}]} : (tensor<4xf32>) -> tensor<4xf32>
    %y = "tfl.cos"(%between) : (tensor<4xf32>) -> tensor<4xf32>
    return %y : tensor<4xf32>
  }
}
