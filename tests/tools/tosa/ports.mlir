// Inputs and outputs of types that TOSA lacks, for command.test.
func.func @main(%pixels: tensor<2x3xui8>, %least: tensor<2xi64>) -> (tensor<2xi64>, tensor<2x3xf32>)
    attributes {tf.entry_function = {inputs = "pixels,least", outputs = "class,levels"}} {
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Invert"(%pixels) : (tensor<2x3xui8>) -> tensor<2x3xui8>
  %1 = "tf.Cast"(%0) : (tensor<2x3xui8>) -> tensor<2x3xf32>
  %2 = "tf.ArgMax"(%1, %axis) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi64>
  %3 = "tf.Maximum"(%2, %least) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return %3, %1 : tensor<2xi64>, tensor<2x3xf32>
}
