// RUN: mini-opt %s | mini-opt -tfr-decompose -tfr-raise-to-tf | mini-check %s

// x^n, by recursion.
tfr.func @tf__power(%x: !tfr.tensor, %n: i32 {tfr.name = "n", tfr.default = 2 : i32}) -> !tfr.tensor {
  %one = arith.constant 1 : i32
  %done = arith.cmpi eq, %n, %one : i32
  %0 = scf.if %done -> !tfr.tensor {
    scf.yield %x : !tfr.tensor
  } else {
    %less = arith.subi %n, %one : i32
    %1 = tfr.call @tf__power(%x, %less) : (!tfr.tensor, i32) -> !tfr.tensor
    %2 = tfr.call @tf__mul(%1, %x) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
    scf.yield %2 : !tfr.tensor
  }
  tfr.return %0 : !tfr.tensor
}

// CHECK-LABEL: func.func @recursion
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg0) {_tpu_replicate = "a", device = "b"}
// CHECK-NEXT: %1 = "tf.Mul"(%0, %arg0) {_tpu_replicate = "a", device = "b"}
// CHECK-NEXT: %2 = "tf.EnsureShape"(%1)
// CHECK-NEXT: %3 = "tf.Mul"(%2, %2) :
func.func @recursion(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.Power"(%x) {n = 3, device = "b", _tpu_replicate = "a"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Power"(%0) : (tensor<2xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

tfr.func @tf__chain(%x: !tfr.tensor, %rest: !tfr.tensor_list) -> !tfr.tensor {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = tfr.get_length %rest -> index
  %0 = scf.for %i = %c0 to %count step %c1 iter_args(%left = %x) -> !tfr.tensor {
    %right = tfr.get_element %rest[%i] : (!tfr.tensor_list, index) -> !tfr.tensor
    %true = arith.constant true
    %1 = tfr.call @tf__mat_mul(%left, %right, %true) : (!tfr.tensor, !tfr.tensor, i1) -> !tfr.tensor
    scf.yield %1 : !tfr.tensor
  }
  tfr.return %0 : !tfr.tensor
}

// CHECK-LABEL: func.func @loop
// CHECK-NEXT: %0 = "tf.MatMul"(%arg0, %arg1) <{{.*}}transpose_a = true, transpose_b = false
// CHECK-NEXT: %1 = "tf.MatMul"(%0, %arg2)
// CHECK-NEXT: return %1
func.func @loop(%a: tensor<*xf32>, %b: tensor<*xf32>, %c: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Chain"(%a, %b, %c) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

tfr.func @tf__neg(%x: !tfr.tensor) -> !tfr.tensor {
  tfr.return %x : !tfr.tensor
}

// CHECK-LABEL: func.func @tf_ops_are_left_alone
// CHECK-COUNT-2: "tf.Neg"
func.func @tf_ops_are_left_alone(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Neg"(%0) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
