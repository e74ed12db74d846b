// A loop of two steps, for command.test.
!image = tensor<1x2x2x4xf32>
func.func @main(%x: !image) -> !image {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0:2 = "tf.While"(%zero, %x) {cond = @goes_on, body = @step, is_stateless = true} : (tensor<i32>, !image) -> (tensor<i32>, !image)
  return %0#1 : !image
}
func.func private @goes_on(%i: tensor<i32>, %x: !image) -> tensor<i1> {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Less"(%i, %two) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @step(%i: tensor<i32>, %x: !image) -> (tensor<i32>, !image) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.LRN"(%x) {depth_radius = 1} : (!image) -> !image
  return %0, %1 : tensor<i32>, !image
}
