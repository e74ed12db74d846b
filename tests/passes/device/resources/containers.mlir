// The ops of lists and arrays that random_programs.py does not draw, by their numbers.
// RUN: mini-opt %s -tf-tensor-list-ops-decomposition \
// RUN:   -tf-tensor-array-ops-decomposition --rewrite-log=%t \
// RUN:   | mini-check %s --implicit-check-not=tf.TensorList --implicit-check-not=tf.TensorArray
// RUN: test $(grep 'decomposition checked' %t | cut -d' ' -f3 | sort -u | wc -l) = 6
// RUN: mini-opt %s -tf-replicate-tensor-list-init-ops --rewrite-log=%t | mini-check %s --check-prefix=COPIES
// RUN: grep -q 'tf-replicate-tensor-list-init-ops checked partly_filled' %t
!list = tensor<!tf_type.variant<tensor<2xf32>>>
!open = tensor<!tf_type.variant<tensor<?xf32>>>
!array = tensor<2x!tf_type.resource>
!flow = tensor<f32>
!i = tensor<i32>
!rows = tensor<3x2xf32>

// CHECK-LABEL: func @full_list
func.func @full_list(%x: !rows, %y: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<?xf32>, tensor<?xi64>, !i, tensor<1xi64>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %ends = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %last = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %none = "tf.Const"() {value = dense<> : tensor<0xi64>} : () -> tensor<0xi64>
  %a = "tf.TensorListFromTensor"(%x, %shape) : (!rows, tensor<1xi32>) -> !list
  %b = "tf.TensorListScatterIntoExistingList"(%a, %y, %ends) : (!list, tensor<2x2xf32>, tensor<2xi32>) -> !list
  %0 = "tf.TensorListGather"(%b, %last, %shape) : (!list, tensor<2xi32>, tensor<1xi32>) -> tensor<2x2xf32>
  %1, %2 = "tf.TensorListConcatV2"(%b, %shape, %none) : (!list, tensor<1xi32>, tensor<0xi64>) -> (tensor<?xf32>, tensor<?xi64>)
  %3 = "tf.TensorListLength"(%b) : (!list) -> !i
  %4 = "tf.TensorListElementShape"(%b) : (!list) -> tensor<1xi64>
  return %0, %1, %2, %3, %4 : tensor<2x2xf32>, tensor<?xf32>, tensor<?xi64>, !i, tensor<1xi64>
}

// Only what was pushed is stacked, and a stacked argument is no list.
// CHECK-LABEL: func @partly_filled
// COPIES: %[[COPY:.*]] = "tf.EmptyTensorList"
// COPIES-NEXT: "tf.EmptyTensorList"
// COPIES-NEXT: "tf.TensorListPushBack"(%[[COPY]],
func.func @partly_filled(%x: tensor<2xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %five = "tf.Const"() {value = dense<5> : !i} : () -> !i
  %a = "tf.EmptyTensorList"(%shape, %five) : (tensor<1xi32>, !i) -> !list
  %b = "tf.TensorListPushBack"(%a, %x) : (!list, tensor<2xf32>) -> !list
  %c = "tf.TensorListReserve"(%shape, %five) : (tensor<1xi32>, !i) -> !list
  %0 = call @stack(%b) : (!list) -> tensor<?x2xf32>
  %1 = call @stack(%c) : (!list) -> tensor<?x2xf32>
  return %0, %1 : tensor<?x2xf32>, tensor<?x2xf32>
}

func.func private @stack(%list: !list) -> tensor<?x2xf32> {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.TensorListStack"(%list, %shape) : (!list, tensor<1xi32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// Without a bound or a static element, the converter's lowering takes it.
// CHECK-LABEL: func @unbounded
func.func @unbounded(%x: tensor<?xf32>) -> tensor<*xf32> {
  %shape = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %any = "tf.Const"() {value = dense<-1> : !i} : () -> !i
  %a = "tf.EmptyTensorList"(%shape, %any) : (tensor<1xi32>, !i) -> !open
  %b = "tf.TensorListPushBack"(%a, %x) : (!open, tensor<?xf32>) -> !open
  %c = "tf.TensorListPushBack"(%b, %x) : (!open, tensor<?xf32>) -> !open
  %0 = "tf.TensorListStack"(%c, %shape) : (!open, tensor<1xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func @scattered
func.func @scattered(%x: tensor<2x2xf32>, %y: tensor<?x2xf32>) -> (tensor<?xf32>, tensor<?xi64>, !rows, !i) {
  %three = "tf.Const"() {value = dense<3> : !i} : () -> !i
  %ends = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %all = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a, %f0 = "tf.TensorArrayV3"(%three) {dtype = f32} : (!i) -> (!array, !flow)
  %f1 = "tf.TensorArrayScatterV3"(%a, %ends, %x, %f0) : (!array, tensor<2xi32>, tensor<2x2xf32>, !flow) -> !flow
  %0, %1 = "tf.TensorArrayConcatV3"(%a, %f1) : (!array, !flow) -> (tensor<?xf32>, tensor<?xi64>)
  %g, %f2 = "tf.TensorArrayGradV3"(%a, %f1) {source = "s"} : (!array, !flow) -> (!array, !flow)
  %some = "tf.Cast"(%all) : (tensor<3xi32>) -> tensor<?xi32>
  %f3 = "tf.TensorArrayScatterV3"(%g, %some, %y, %f2) : (!array, tensor<?xi32>, tensor<?x2xf32>, !flow) -> !flow
  %f4 = "tf.TensorArraySplitV3"(%g, %0, %1, %f3) : (!array, tensor<?xf32>, tensor<?xi64>, !flow) -> !flow
  %2 = "tf.TensorArrayGatherV3"(%g, %all, %f4) : (!array, tensor<3xi32>, !flow) -> !rows
  %3 = "tf.TensorArraySizeV3"(%a, %f4) : (!array, !flow) -> !i
  "tf.TensorArrayCloseV3"(%a) : (!array) -> ()
  return %0, %1, %2, %3 : tensor<?xf32>, tensor<?xi64>, !rows, !i
}

// CHECK-LABEL: func @truths
func.func @truths(%x: tensor<2xi1>) -> tensor<2xi1> {
  %two = "tf.Const"() {value = dense<2> : !i} : () -> !i
  %all = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a, %f0 = "tf.TensorArrayV3"(%two) {dtype = i1} : (!i) -> (!array, !flow)
  %f1 = "tf.TensorArrayScatterV3"(%a, %all, %x, %f0) : (!array, tensor<2xi32>, tensor<2xi1>, !flow) -> !flow
  %0 = "tf.TensorArrayGatherV3"(%a, %all, %f1) : (!array, tensor<2xi32>, !flow) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: func @growing
func.func @growing(%x: tensor<2xf32>) -> (tensor<2xf32>, !i) {
  %zero = "tf.Const"() {value = dense<0> : !i} : () -> !i
  %two = "tf.Const"() {value = dense<2> : !i} : () -> !i
  %a, %f0 = "tf.TensorArrayV3"(%zero) {dtype = f32, dynamic_size = true} : (!i) -> (!array, !flow)
  %f1 = "tf.TensorArrayWriteV3"(%a, %two, %x, %f0) : (!array, !i, tensor<2xf32>, !flow) -> !flow
  %0 = "tf.TensorArrayReadV3"(%a, %two, %f1) : (!array, !i, !flow) -> tensor<2xf32>
  %1 = "tf.TensorArraySizeV3"(%a, %f1) : (!array, !flow) -> !i
  return %0, %1 : tensor<2xf32>, !i
}
