// Arrays go by position or by name, stored or deflated, and take the model's width.
// RUN: mini-run %s --inputs=%S/../../importers/numpy/by_position.npz | mini-check %s
// RUN: mini-run %s --inputs=%S/../../importers/numpy/by_name.npz | mini-check %s
// CHECK: y: f32[2, 2]
// CHECK-NEXT: [1, 0, 6.25, 2.25]
// CHECK-NEXT: y: i32[2]
// CHECK-NEXT: [2, 0]

// The same from a .tflite file and from a graph.
// RUN: mini-opt %s -tfl-convert-pipeline | mini-translate --mlir-to-tflite-flatbuffer -o %t.tflite
// RUN: mini-run %t.tflite --inputs=%S/../../importers/numpy/by_name.npz | grep -F '[1, 0, 6.25, 2.25]'

// What it writes, it reads. A repeated name gets a suffix.
// RUN: mini-run %s --inputs=%S/../../importers/numpy/by_name.npz -o %t.npz --dump=%t.inner.npz
// RUN: not mini-run %s --inputs=%t.npz 2>&1 | mini-check %s --check-prefix=NAME
// NAME: error: there is no input for the array 'y'; the model takes x: f32[?, 3]; picks: i32[2]
// RUN: python3 -m zipfile -l %t.npz | mini-check %s --check-prefix=OUT
// OUT: y.npy
// OUT-NEXT: y_1.npy
// RUN: python3 -m zipfile -l %t.inner.npz | mini-check %s --check-prefix=DUMP
// DUMP: x.npy
// DUMP-NEXT: picks.npy
// DUMP-NEXT: squares.npy
// DUMP-NEXT: picked.npy

// RUN: not mini-run %s --inputs=%S/../../importers/numpy/doubles.npy 2>&1 | mini-check %s --check-prefix=MISSING
// MISSING: error: there is no array for the input 'picks'; the model takes
// RUN: not mini-run %s -o %t.npy 2>&1 | grep 'a .npy file holds one array, but the model has 2 outputs'

// Noise is the same for a seed.
// RUN: mini-run %s > %t.a && mini-run %s --seed=0 | cmp - %t.a
// RUN: mini-run %s --seed=1 > %t.b && not cmp -s %t.a %t.b
// RUN: mini-run %s --input_shapes=5,3: | grep -F 'y: f32[5, 2]  min'

// RUN: mini-run %s --profile --runs=3 | mini-check %s --check-prefix=PROFILE
// PROFILE: ms % multiplications runs op node
// PROFILE-NEXT: 0 1 tf.Square squares
// PROFILE: total
// PROFILE-NEXT: median {{.*}} ms, of 3 runs

func.func @main(%x: tensor<?x3xf32>, %picks: tensor<2xi32>) -> (tensor<?x2xf32>, tensor<2xi32>)
    attributes {tf.entry_function = {inputs = "x,picks", outputs = "y,y"}} {
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Square"(%x) : (tensor<?x3xf32>) -> tensor<?x3xf32> loc("squares")
  %1 = "tf.GatherV2"(%0, %picks, %axis) : (tensor<?x3xf32>, tensor<2xi32>, tensor<i32>) -> tensor<?x2xf32> loc("picked")
  return %1, %picks : tensor<?x2xf32>, tensor<2xi32>
}
