// RUN: mini-opt %s -tfr-decompose -tfr-rewrite-quantized-io -tfr-raise-to-tf | mini-check %s

tfr.func @tf__scaled_relu6(%x: !tfr.tensor, %scale: f32 {tfr.name = "scale"}) -> !tfr.tensor {
  %offset = arith.constant -3 : i64
  %name = tfr.constant "RELU6" -> !tfr.attr
  %i8 = tfr.constant i8 -> !tfr.attr
  %raw = tfr.quant_raw_data(%x) : (!tfr.tensor) -> !tfr.tensor
  %in_scale, %in_offset = tfr.quant_qparam(%x) : (!tfr.tensor) -> (!tfr.tensor, !tfr.tensor)
  %scales = "tfr.build_list"(%in_scale, %in_scale) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor_list
  %factor = tfr.quant_scale_factor(%scale, %scales) : (f32, !tfr.tensor_list) -> !tfr.tensor
  %wide = tfr.quant_rescale(%raw, %factor, %offset) : (!tfr.tensor, !tfr.tensor, i64) -> !tfr.tensor
  %min, %max = tfr.quant_act_range(%name, %scale, %offset) : (!tfr.attr, f32, i64) -> (!tfr.tensor, !tfr.tensor)
  %clipped = tfr.call @tf__clip_by_value(%wide, %min, %max) : (!tfr.tensor, !tfr.tensor, !tfr.tensor) -> !tfr.tensor
  %narrow = tfr.call @tf__cast(%clipped, %i8) : (!tfr.tensor, !tfr.attr) -> !tfr.tensor
  tfr.return %narrow : !tfr.tensor
}

// CHECK-LABEL: func.func @main(%arg0: tensor<2xi8>) -> tensor<2xi8>
// CHECK-DAG: %[[FACTOR:.*]] = "tf.Const"() <{value = dense<2.000000e+00>
// CHECK-DAG: %[[MIN:.*]] = "tf.Const"() <{value = dense<-3> : tensor<i32>
// CHECK-DAG: %[[MAX:.*]] = "tf.Const"() <{value = dense<45> : tensor<i32>
// CHECK: %[[REAL:.*]] = "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Mul"(%[[REAL]], %[[FACTOR]])
// CHECK-NEXT: "tf.Round"
// CHECK: "tf.ClipByValue"(%{{.*}}, %[[MIN]], %[[MAX]])
// CHECK-NOT: tfr.
func.func @main(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.125:-3>> {
  %0 = "tf.ScaledRelu6"(%x) {scale = 0.125 : f32} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.125:-3>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.125:-3>>
}
