// RUN: mini-opt %s -split-input-file -verify-diagnostics

// expected-error@+1 {{Builtin TensorType isn't allowed as the argument}}
tfr.func @tf__op_(tensor<f32>)

// -----

// expected-error@+1 {{1 attribute argument doesn't have a tfr.name attribute}}
tfr.func @tf__op_(!tfr.tensor, i64)

// -----

// expected-error@+1 {{should be before non tensor arguments}}
tfr.func @tf__op_(i64 {tfr.name = "n"}, !tfr.tensor)

// -----

// expected-error@+1 {{More than one tfr.tensor_list result isn't allowed}}
tfr.func @tf__op_() -> (!tfr.tensor_list<A>, !tfr.tensor_list<B>)

// -----

// expected-error@+1 {{tfr.tensor result should be before tfr.tensor_list result}}
tfr.func @tf__op_() -> (!tfr.tensor_list<A>, !tfr.tensor)

// -----

// expected-error@+1 {{Undefined attributes are used: T,U}}
tfr.func @tf__op_(!tfr.tensor<T>) -> !tfr.tensor<U>

// -----

// expected-error@+1 {{unknown tfr type: !tfr.list}}
tfr.func @tf__op_(!tfr.list)

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{should have the same scalar types}}
  %0 = "tfr.constant_tensor"(%a) : (f32) -> tensor<f64>
  return
}
