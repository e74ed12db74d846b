// RUN: mini-opt %s -inline=default-pipeline= | mini-check %s --implicit-check-not=@leaf --implicit-check-not=@middle
// RUN: mini-opt %s -inline -symbol-dce | mini-check %s --check-prefix=DCE --implicit-check-not=@unused

func.func private @leaf(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Neg"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func private @middle(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = call @leaf(%x) : (tensor<*xf32>) -> tensor<*xf32>
  %1 = "tf.Exp"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  %2 = call @leaf(%1) : (tensor<*xf32>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}

// CHECK-LABEL: @casts_and_devices
// CHECK-NEXT: "tf.Cast"(%arg0){{.*}} -> tensor<*xf32>
// CHECK-NEXT: "tf.Neg"{{.*}}device = "/CPU:1"
// CHECK-NEXT: "tf.Exp"{{.*}}device = "/CPU:1"
// CHECK-NEXT: "tf.Neg"{{.*}}device = "/CPU:1"
// CHECK-NEXT: "tf.Cast"{{.*}} -> tensor<2xf32>
// DCE: @casts_and_devices
func.func @casts_and_devices(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.PartitionedCall"(%x) {f = @middle, config = "", config_proto = "", executor_type = "", device = "/CPU:1"} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @ping
// CHECK-NEXT: call @ping
func.func @ping() {
  call @pong() : () -> ()
  return
}

func.func private @pong() {
  call @ping() : () -> ()
  return
}

// CHECK: func.func private @unused
func.func private @unused() {
  call @unused() : () -> ()
  return
}
