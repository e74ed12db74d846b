// RUN: mini-opt %s | mini-opt | mini-check %s
// RUN: mini-opt %s -mlir-print-op-generic | mini-opt | mini-check %s

// Replicated inputs come first, in whatever order they were written.
// CHECK-LABEL: func @replicas
// CHECK: %0:4 = tf_device.replicate([%arg0, %arg1] as %arg3: tensor<f32>, %arg2 as %arg4: tensor<i32>) {devices = {CORE = ["a", "b"]}, n = 2 : i32} {
// CHECK-NEXT: tf_device.return %arg3, %arg4 : tensor<f32>, tensor<i32>
// CHECK: tf_device.replicate {n = 3 : i32} {
// CHECK-NEXT: tf_device.return
func.func @replicas(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<i32>) -> tensor<i32> {
  %0:4 = tf_device.replicate(%c as %p: tensor<i32>, [%a, %b] as %r: tensor<f32>) {n = 2 : i32, devices = {CORE = ["a", "b"]}} {
    tf_device.return %r, %p : tensor<f32>, tensor<i32>
  }
  tf_device.replicate() {n = 3 : i32} {}
  return %0#2 : tensor<i32>
}

// CHECK-LABEL: func @hosts
// CHECK: tf_device.send %arg0 "key" "/job:b" : tensor<f32>
// CHECK: %0 = tf_device.receive "key" "/job:a" {note} : tensor<f32>
// CHECK: tf_device.remote_run "/job:b" @hosts(%0) : (tensor<f32>) -> ()
func.func @hosts(%a: tensor<f32>) {
  tf_device.send %a "key" "/job:b" : tensor<f32>
  %0 = tf_device.receive "key" "/job:a" {note} : tensor<f32>
  tf_device.remote_run "/job:b" @hosts(%0) : (tensor<f32>) -> ()
  return
}
