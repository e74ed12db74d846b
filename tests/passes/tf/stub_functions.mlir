// RUN: mini-opt %s -tf-replace-stub-functions | mini-check %s
// RUN: not mini-convert %s -o %t 2>&1 | mini-check %s --check-prefix=REFUSED
// REFUSED: error: 1 node has no TFLite form
// REFUSED-NEXT: the function that implements 'Warp' ignores its arguments

func.func @main(%x: tensor<1x8x4xf32>, %y: tensor<1x8x3xf32>, %z: tensor<8x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %0:4 = "tf.LegacyCall"(%x, %y, %z) {f = @detect} : (tensor<1x8x4xf32>, tensor<1x8x3xf32>, tensor<8x4xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  %1 = "tf.LegacyCall"(%0#0) {f = @warp} : (tensor<*xf32>) -> tensor<*xf32>
  %2 = "tf.LegacyCall"(%0#1) {f = @real} : (tensor<*xf32>) -> tensor<*xf32>
  return %1, %2 : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: func private @detect
// CHECK-NEXT: "tf.TFLite_Detection_PostProcess"(%arg0, %arg1, %arg2)
// CHECK-SAME: max_detections = 5
// CHECK-SAME: y_scale = 1.000000e+01
// CHECK-NEXT: return %boxes, %classes, %scores, %count
func.func private @detect(%x: tensor<*xf32>, %y: tensor<*xf32>, %z: tensor<*xf32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
    attributes {tf._implements = #tf_type.func<@TFLite_Detection_PostProcess, {max_detections = 5, max_classes_per_detection = 1, num_classes = 2, nms_score_threshold = 0.25 : f32, nms_iou_threshold = 0.5 : f32, y_scale = 10, x_scale = 10.0 : f32, h_scale = 5.0 : f32, w_scale = 5.0 : f32}>} {
  %0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  return %0, %0, %0, %0 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// CHECK-LABEL: func private @warp
// CHECK-NEXT: "tf._Unavailable"
func.func private @warp(%x: tensor<*xf32>) -> tensor<*xf32> attributes {tf._implements = "Warp"} {
  %0 = "tf.ZerosLike"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func private @real
// CHECK-NEXT: "tf.Tanh"
func.func private @real(%x: tensor<*xf32>) -> tensor<*xf32> attributes {tf._implements = "Squash"} {
  %0 = "tf.Tanh"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
