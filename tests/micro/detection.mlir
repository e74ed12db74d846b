// A custom op that comes with TFLite Micro needs no registration by the program.
// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t.tflite
// RUN: mini-convert %t.tflite -o %t.micro --emit-op-resolver=%t.h -q && mini-check %s < %t.h
// CHECK-NOT: Register_
// CHECK: resolver.AddDetectionPostprocess()
func.func @main(%boxes: tensor<1x100x4xf32>, %scores: tensor<1x100x6xf32>)
    -> (tensor<1x10x4xf32>, tensor<1x10xf32>, tensor<1x10xf32>) {
  %anchors = arith.constant dense<0.5> : tensor<100x4xf32>
  %0:4 = "tfl.detection_postprocess"(%boxes, %scores, %anchors) {max_detections = 10 : i32,
      max_classes_per_detection = 1 : i32, nms_score_threshold = 0.1 : f32,
      nms_iou_threshold = 0.99 : f32, num_classes = 5 : i32, y_scale = 10.0 : f32,
      x_scale = 10.0 : f32, h_scale = 5.0 : f32, w_scale = 5.0 : f32}
      : (tensor<1x100x4xf32>, tensor<1x100x6xf32>, tensor<100x4xf32>)
      -> (tensor<1x10x4xf32>, tensor<1x10xf32>, tensor<1x10xf32>, tensor<1xf32>)
  return %0#0, %0#1, %0#2 : tensor<1x10x4xf32>, tensor<1x10xf32>, tensor<1x10xf32>
}
