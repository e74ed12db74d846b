// RUN: mini-opt %s -split-input-file -tfl-lower-control-flow | mini-check %s
// RUN: mini-opt %s -split-input-file -tfl-lower-control-flow --target-runtime=2.4 | mini-check %s --check-prefix=OLD --implicit-check-not=DynamicUpdateSlice

// A map over the rows of a matrix. The weight is a constant of the body.
// CHECK: func.func private @tf.WhileRegion_body(%[[I:.*]]: tensor<i32>, %[[OUT:.*]]: tensor<4x3xf32>, %[[IN:.*]]: tensor<4x3xf32>)
// CHECK: dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]>
// CHECK: "tf.GatherV2"(%[[IN]], %[[I]]
// CHECK: "tf.XlaDynamicUpdateSlice"(%[[OUT]]
// CHECK-LABEL: @map_rows
// CHECK-NOT: TensorList
// OLD: tf.SelectV2
func.func @map_rows(%x: tensor<4x3xf32>) -> tensor<*xf32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %four = "tf.Const"() {value = dense<4> : tensor<i32>} : () -> tensor<i32>
  %weight = "tf.Const"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %in = "tf.TensorListFromTensor"(%x, %unknown) : (tensor<4x3xf32>, tensor<i32>) -> tensor<!tf_type.variant>
  %out = "tf.TensorListReserve"(%unknown, %four) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %0:2 = "tf.WhileRegion"(%zero, %out) ({
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %1 = "tf.Less"(%i, %four) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %1 = "tf.TensorListGetItem"(%in, %i, %unknown) : (tensor<!tf_type.variant>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
    %2 = "tf.Mul"(%1, %weight) : (tensor<*xf32>, tensor<3xf32>) -> tensor<*xf32>
    %3 = "tf.TensorListSetItem"(%list, %i, %2) : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<!tf_type.variant>
    %4 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %5 = "tf.Identity"(%4) : (tensor<i32>) -> tensor<i32>
    "tf.Yield"(%5, %3) : (tensor<i32>, tensor<!tf_type.variant>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>) -> (tensor<i32>, tensor<!tf_type.variant>)
  %6 = "tf.TensorListStack"(%0#1, %unknown) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
  return %6 : tensor<*xf32>
}

// -----

// The batch is not known when the array is made: the first write broadcasts to it.
// CHECK-LABEL: @array_with_dynamic_batch
// CHECK: %[[ZEROS:.*]] = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2x1x3xf32>}>
// CHECK: "tf.SelectV2"(%{{.*}}, %arg0, %{{.*}}) {{.*}} -> tensor<2x?x3xf32>
// CHECK-NOT: TensorArray
func.func @array_with_dynamic_batch(%x: tensor<?x3xf32>, %i: tensor<i32>) -> tensor<*xf32> {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %all = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %handle, %flow = "tf.TensorArrayV3"(%two) {dtype = f32} : (tensor<i32>) -> (tensor<2x!tf_type.resource>, tensor<f32>)
  %0 = "tf.TensorArrayWriteV3"(%handle, %i, %x, %flow) : (tensor<2x!tf_type.resource>, tensor<i32>, tensor<?x3xf32>, tensor<f32>) -> tensor<f32>
  %1 = "tf.TensorArrayGatherV3"(%handle, %all, %0) : (tensor<2x!tf_type.resource>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  "tf.TensorArrayCloseV3"(%handle) : (tensor<2x!tf_type.resource>) -> ()
  return %1 : tensor<*xf32>
}

// -----

// The two elements may have different lengths, which one tensor cannot hold.
// CHECK-LABEL: @maybe_ragged
// CHECK: tf.TensorListGetItem
func.func @maybe_ragged(%a: tensor<?xf32>, %b: tensor<?xf32>, %i: tensor<i32>) -> tensor<*xf32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.EmptyTensorList"(%unknown, %unknown) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListPushBack"(%0, %a) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %2 = "tf.TensorListPushBack"(%1, %b) : (tensor<!tf_type.variant>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %3 = "tf.TensorListGetItem"(%2, %i, %unknown) : (tensor<!tf_type.variant>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// -----

// CHECK: func.func private @{{.*}}_else
// CHECK: "tf.If"
// CHECK-LABEL: @three_cases
// CHECK: %[[FIRST:.*]] = "tf.Equal"(%arg0
// CHECK: "tf.If"(%[[FIRST]]
// CHECK: %[[NONZERO:.*]] = "tf.NotEqual"(%arg1
// CHECK: return %{{.*}}, %[[NONZERO]]
func.func @three_cases(%i: tensor<i32>, %a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>) -> (tensor<f32>, tensor<i1>) {
  %0 = "tf.CaseRegion"(%i) ({
    "tf.Yield"(%a) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%b) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%c) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<f32>
  %1 = "tf.ToBool"(%a) : (tensor<f32>) -> tensor<i1>
  return %0, %1 : tensor<f32>, tensor<i1>
}

// -----

// A long case is halved. A negative index takes the last branch.
// CHECK-LABEL: @nine_cases
// CHECK-DAG: %[[ZERO:.*]] = "tf.Const"() <{value = dense<0>
// CHECK-DAG: %[[FOUR:.*]] = "tf.Const"() <{value = dense<4>
// CHECK: %[[FROM:.*]] = "tf.GreaterEqual"(%arg0, %[[ZERO]])
// CHECK: %[[BELOW:.*]] = "tf.Less"(%arg0, %[[FOUR]])
// CHECK: %[[BOTH:.*]] = "tf.LogicalAnd"(%[[FROM]], %[[BELOW]])
// CHECK: "tf.If"(%[[BOTH]]
func.func @nine_cases(%i: tensor<i32>, %a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>) -> tensor<f32> {
  %0 = "tf.CaseRegion"(%i) ({
    "tf.Yield"(%a) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%b) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%c) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%a) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%b) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%c) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%a) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%b) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%b) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// CHECK-LABEL: @scatter_grows_the_list
// CHECK: dense<5> : tensor<i32>
func.func @scatter_grows_the_list(%x: tensor<5x3xf32>) -> tensor<i32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %all = "tf.Const"() {value = dense<[0, 1, 2, 3, 4]> : tensor<5xi32>} : () -> tensor<5xi32>
  %0 = "tf.TensorListReserve"(%unknown, %two) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListScatterIntoExistingList"(%0, %x, %all) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<5x3xf32>, tensor<5xi32>) -> tensor<!tf_type.variant>
  %2 = "tf.TensorListLength"(%1) : (tensor<!tf_type.variant>) -> tensor<i32>
  return %2 : tensor<i32>
}

// -----

// Gathering one element says nothing of the other's length.
// CHECK-LABEL: @part_of_maybe_ragged
// CHECK: tf.TensorListGather
func.func @part_of_maybe_ragged(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<*xf32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %first = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.EmptyTensorList"(%unknown, %unknown) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListPushBack"(%0, %a) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %2 = "tf.TensorListPushBack"(%1, %b) : (tensor<!tf_type.variant>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %3 = "tf.TensorListGather"(%2, %first, %unknown) : (tensor<!tf_type.variant>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// -----

// The stack has the length of %b, which the tensor would not show if %a were longer.
// CHECK-LABEL: @replaces_an_element
// CHECK: tf.TensorListStack
func.func @replaces_an_element(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<*xf32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.TensorListReserve"(%unknown, %three) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListSetItem"(%0, %zero, %a) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %2:2 = "tf.WhileRegion"(%zero, %1) ({
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %less = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%less) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %set = "tf.TensorListSetItem"(%list, %i, %b) : (tensor<!tf_type.variant>, tensor<i32>, tensor<?xf32>) -> tensor<!tf_type.variant>
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %set) : (tensor<i32>, tensor<!tf_type.variant>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<!tf_type.variant>)
  %3 = "tf.TensorListStack"(%2#1, %unknown) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// -----

// Both are stacked, so they have one length.
// CHECK-LABEL: @sets_each_element_once
// CHECK-NOT: TensorList
func.func @sets_each_element_once(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<*xf32> {
  %unknown = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.TensorListReserve"(%unknown, %three) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListSetItem"(%0, %zero, %a) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<?xf32>) -> tensor<!tf_type.variant>
  %2:2 = "tf.WhileRegion"(%one, %1) ({
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %less = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%less) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %list: tensor<!tf_type.variant>):
    %set = "tf.TensorListSetItem"(%list, %i, %b) : (tensor<!tf_type.variant>, tensor<i32>, tensor<?xf32>) -> tensor<!tf_type.variant>
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %set) : (tensor<i32>, tensor<!tf_type.variant>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<!tf_type.variant>)
  %3 = "tf.TensorListStack"(%2#1, %unknown) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// -----

// CHECK-LABEL: @gathers_up_to_the_size
// CHECK-NOT: TensorArray
// CHECK-LABEL: @gathers_up_to_any_number
// CHECK: tf.TensorArrayGatherV3
func.func @gathers_up_to_the_size(%x: tensor<?xf32>, %i: tensor<i32>, %n: tensor<i32>) -> tensor<*xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %handle, %flow = "tf.TensorArrayV3"(%n) {dtype = f32} : (tensor<i32>) -> (tensor<2x!tf_type.resource>, tensor<f32>)
  %0 = "tf.TensorArrayWriteV3"(%handle, %i, %x, %flow) : (tensor<2x!tf_type.resource>, tensor<i32>, tensor<?xf32>, tensor<f32>) -> tensor<f32>
  %size = "tf.TensorArraySizeV3"(%handle, %0) : (tensor<2x!tf_type.resource>, tensor<f32>) -> tensor<i32>
  %range = "tf.Range"(%zero, %size, %one) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  %1 = "tf.TensorArrayGatherV3"(%handle, %range, %0) : (tensor<2x!tf_type.resource>, tensor<?xi32>, tensor<f32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
func.func @gathers_up_to_any_number(%x: tensor<?xf32>, %i: tensor<i32>, %n: tensor<i32>) -> tensor<*xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %handle, %flow = "tf.TensorArrayV3"(%n) {dtype = f32} : (tensor<i32>) -> (tensor<2x!tf_type.resource>, tensor<f32>)
  %0 = "tf.TensorArrayWriteV3"(%handle, %i, %x, %flow) : (tensor<2x!tf_type.resource>, tensor<i32>, tensor<?xf32>, tensor<f32>) -> tensor<f32>
  %range = "tf.Range"(%zero, %i, %one) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  %1 = "tf.TensorArrayGatherV3"(%handle, %range, %0) : (tensor<2x!tf_type.resource>, tensor<?xi32>, tensor<f32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
