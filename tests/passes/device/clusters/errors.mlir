// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-replicate-to-island -tf-launch-to-device-attribute

func.func @two_devices() {
  // expected-error @+1 {{conflicting 'device' attribute, got 'cpu' but expected 'gpu'}}
  "tf_device.launch"() ({
    "tf.NoOp"() {device = "cpu"} : () -> ()
    tf_device.return
  }) {device = "gpu"} : () -> ()
  return
}

// -----
func.func @other_elements(%x: tensor<f32>) {
  // expected-error @+1 {{a value of type 'tensor<f32>' cannot stand for 'tensor<i32>'}}
  %0 = "tf_device.launch"() ({ tf_device.return %x : tensor<f32> }) {device = "gpu"} : () -> tensor<i32>
  return
}

// -----
func.func @no_such_core() {
  tf_executor.graph {
    tf_executor.island {
      tf_device.replicate {n = 2 : i32, devices = {TPU_REPLICATED_CORE_0 = ["/TPU:0", "/TPU:1"]}} {
        // expected-error @+1 {{requires device ordinal from device TPU_REPLICATED_CORE_1}}
        %0 = "tf._TPUDeviceOrdinalPlaceholder"() {logical_core = 1} : () -> tensor<i64>
      }
    }
  }
  return
}

// -----
func.func @too_many() {
  tf_executor.graph {
    tf_executor.island {
      // expected-error @+1 {{replicas add more than the limit}}
      tf_device.replicate {n = 2000000000 : i32} {}
    }
  }
  return
}

// -----
// expected-note @+1 {{prior use here}}
func.func @other_type(%x: tensor<i32>) {
  // expected-error @+1 {{expects different type than prior uses}}
  tf_device.replicate(%x as %y: tensor<f32>) {n = 2 : i32} {}
  return
}
