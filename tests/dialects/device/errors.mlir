// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @launch_gives_too_little() {
  // expected-error @+1 {{number of results (1) to be equal to number of terminator operands (0)}}
  %0 = "tf_device.launch"() ({ tf_device.return }) {device = "gpu"} : () -> tensor<f32>
  return
}

// -----
func.func @regions_give_too_much(%a: tensor<f32>) {
  // expected-error @+1 {{number of output types (0) must match the total number of outputs from all regions (1)}}
  "tf_device.parallel_execute"() ({ tf_device.return %a : tensor<f32> }) : () -> ()
  return
}

// -----
func.func @no_count() {
  // expected-error @+1 {{expects the attribute 'n'}}
  tf_device.replicate {} {}
  return
}

// -----
func.func @too_many_replicas(%a: tensor<f32>) {
  // expected-error @+1 {{expects at most 1048576 results}}
  tf_device.replicate {n = 2000000000 : i32} { tf_device.return %a : tensor<f32> }
  return
}

// -----
func.func @two_blocks() {
  // expected-error @+1 {{expects a single block region}}
  tf_device.replicate {n = 2 : i32} {
    cf.br ^next
  ^next:
    tf_device.return
  }
  return
}

// -----
func.func @device_is_no_string() {
  // expected-error @+1 {{list of string as values}}
  tf_device.replicate {n = 2 : i32, devices = {CORE = ["a", 1]}} {}
  return
}

// -----
func.func @wrong_call(%a: tensor<f32>) {
  // expected-error @+1 {{does not fit the type of 'wrong_call'}}
  "tf_device.cluster_func"() {func = @wrong_call} : () -> ()
  return
}
