// RUN: mini-opt %s -split-input-file -verify-diagnostics | mini-opt -split-input-file | mini-check %s
// CHECK: ml_program.global private mutable @state(dense<1> : tensor<2xi32>) : tensor<?xi32>
// CHECK: ml_program.global public @weights(#ml_program.extern : tensor<f32>) : tensor<f32> {note}
// CHECK: ml_program.global private mutable @unset : tensor<f32>
ml_program.global private mutable @state(dense<1> : tensor<2xi32>) : tensor<?xi32>
ml_program.global public @weights(#ml_program.extern : tensor<f32>) : tensor<f32> {note}
ml_program.global private mutable @unset : tensor<f32>

// CHECK: ml_program.func @swap(%arg0: tensor<?xi32>) -> tensor<?xi32> {
// CHECK-NEXT: %0 = ml_program.global_load @state : tensor<?xi32>
// CHECK-NEXT: ml_program.global_store @state = %arg0 : tensor<?xi32>
// CHECK-NEXT: %1 = ml_program.global_load_const @weights : tensor<f32>
// CHECK-NEXT: ml_program.return %0 : tensor<?xi32>
ml_program.func @swap(%x: tensor<?xi32>) -> tensor<?xi32> {
  %0 = ml_program.global_load @state : tensor<?xi32>
  ml_program.global_store @state = %x : tensor<?xi32>
  %1 = ml_program.global_load_const @weights : tensor<f32>
  ml_program.return %0 : tensor<?xi32>
}

// -----
// expected-error@+1 {{immutable global must have an initial value}}
ml_program.global private @g : tensor<f32>

// -----
ml_program.global private @g(dense<1.0> : tensor<f32>) : tensor<f32>
func.func @main(%x: tensor<f32>) {
  // expected-error@+1 {{cannot store to an immutable global @g}}
  ml_program.global_store @g = %x : tensor<f32>
  return
}

// -----
ml_program.global private mutable @g : tensor<f32>
func.func @main() {
  // expected-error@+1 {{cannot load from global typed 'tensor<f32>' as 'tensor<i32>'}}
  %0 = ml_program.global_load @g : tensor<i32>
  return
}

// -----
func.func @main() {
  // expected-error@+1 {{undefined global: @g}}
  %0 = ml_program.global_load @g : tensor<i32>
  return
}
