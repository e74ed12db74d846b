// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-saved-model-freeze-variables -tf-saved-model-prune-initializers | mini-check %s

!handle = tensor<!tf_type.resource<tensor<2xf32>>>

// One function serves a read-only and a written variable, so it is copied for the first.
// CHECK-LABEL: func.func @init
// CHECK-NOT: "fixed"
// CHECK: "tf.VarHandleOp"() {{.*}}shared_name = "moving"
// CHECK-NEXT: dense<[3.000000e+00, 4.000000e+00]>
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: return
// CHECK-LABEL: func.func @serve
// CHECK-NOT: "fixed"
// CHECK: call @[[COPY:read_[0-9]+]]()
// CHECK: call @read(%
// CHECK: func.func private @read(%arg0
// CHECK-NEXT: "tf.ReadVariableOp"
// CHECK: func.func private @[[COPY]]()
// CHECK-NEXT: dense<[1.000000e+00, 2.000000e+00]>
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  func.func @init() attributes {tf_saved_model.exported_names = ["init"]} {
    %fixed = "tf.VarHandleOp"() {container = "", shared_name = "fixed"} : () -> !handle
    %moving = "tf.VarHandleOp"() {container = "", shared_name = "moving"} : () -> !handle
    %a = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %b = "tf.Const"() {value = dense<[3.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    "tf.AssignVariableOp"(%fixed, %b) : (!handle, tensor<2xf32>) -> ()
    "tf.AssignVariableOp"(%fixed, %a) : (!handle, tensor<2xf32>) -> ()
    "tf.AssignVariableOp"(%moving, %b) : (!handle, tensor<2xf32>) -> ()
    return
  }
  func.func @serve() -> (tensor<2xf32> {tf_saved_model.index_path = []})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    %fixed = "tf.VarHandleOp"() {container = "", shared_name = "fixed"} : () -> !handle
    %moving = "tf.VarHandleOp"() {container = "", shared_name = "moving"} : () -> !handle
    %0 = call @read(%fixed) : (!handle) -> tensor<2xf32>
    %1 = call @read(%moving) : (!handle) -> tensor<2xf32>
    "tf.AssignAddVariableOp"(%moving, %0) : (!handle, tensor<2xf32>) -> ()
    return %1 : tensor<2xf32>
  }
  func.func private @read(%v: !handle) -> tensor<2xf32> {
    %0 = "tf.ReadVariableOp"(%v) : (!handle) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

// -----

!handle = tensor<!tf_type.resource<tensor<2xi32>>>

// A loop no longer carries the handle that it only reads. It keeps the two that it swaps.
// CHECK-LABEL: func.func @loop
// CHECK-NOT: "table"
// CHECK: %{{.*}}:3 = "tf.While"(%arg0, %{{[0-9]+}}, %{{[0-9]+}})
// CHECK: dense<2> : tensor<1xi32>
// CHECK-LABEL: func.func private @body
// CHECK-NEXT: %[[TABLE:.*]] = "tf.Const"() <{value = dense<[1, 0]>
// CHECK: "tf.GatherV2"(%[[TABLE]], %arg0
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  func.func @init() attributes {tf_saved_model.exported_names = ["init"]} {
    %table = "tf.VarHandleOp"() {container = "", shared_name = "table"} : () -> !handle
    %value = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.AssignVariableOp"(%table, %value) : (!handle, tensor<2xi32>) -> ()
    return
  }
  func.func @loop(%i: tensor<i32> {tf_saved_model.index_path = [0]})
      -> (tensor<1xi32> {tf_saved_model.index_path = []})
      attributes {tf_saved_model.exported_names = ["loop"]} {
    %table = "tf.VarHandleOp"() {container = "", shared_name = "table"} : () -> !handle
    %a = "tf.VarHandleOp"() {container = "", shared_name = "a"} : () -> !handle
    %b = "tf.VarHandleOp"() {container = "", shared_name = "b"} : () -> !handle
    %0:4 = "tf.While"(%i, %table, %a, %b) {cond = @cond, body = @body, is_stateless = false}
        : (tensor<i32>, !handle, !handle, !handle) -> (tensor<i32>, !handle, !handle, !handle)
    %shape = "tf.VariableShape"(%0#1) : (!handle) -> tensor<1xi32>
    return %shape : tensor<1xi32>
  }
  func.func private @cond(%i: tensor<i32>, %table: !handle, %a: !handle, %b: !handle) -> tensor<i32> {
    return %i : tensor<i32>
  }
  func.func private @body(%i: tensor<i32>, %table: !handle, %a: !handle, %b: !handle)
      -> (tensor<i32>, !handle, !handle, !handle) {
    %next = "tf.ResourceGather"(%table, %i) : (!handle, tensor<i32>) -> tensor<i32>
    %same = "tf.Identity"(%table) : (!handle) -> !handle
    return %next, %same, %b, %a : tensor<i32>, !handle, !handle, !handle
  }
}

// -----

!handle = tensor<!tf_type.resource<tensor<f32>>>

module attributes {tf_saved_model.semantics} {
  func.func @no_value() -> (tensor<f32> {tf_saved_model.index_path = []})
      attributes {tf_saved_model.exported_names = ["no_value"]} {
    %v = "tf.VarHandleOp"() {container = "", shared_name = "lost"} : () -> !handle
    // expected-error@+1 {{variable 'lost' is read, but the model has no value for it}}
    %0 = "tf.ReadVariableOp"(%v) : (!handle) -> tensor<f32>
    return %0 : tensor<f32>
  }
}

// -----

!handle = tensor<!tf_type.resource<tensor<f32>>>

module attributes {tf_saved_model.semantics} {
  func.func @recursion() attributes {tf_saved_model.exported_names = ["recursion"]} {
    %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !handle
    call @again(%v) : (!handle) -> ()
    return
  }
  func.func private @again(%v: !handle) {
    // expected-error@+1 {{cannot freeze a variable that goes through recursive calls}}
    call @again(%v) : (!handle) -> ()
    return
  }
}
