// Four nodes without a TOSA form, for command.test.
func.func @main(%x: tensor<4xf32>, %ids: tensor<4xi64>, %amounts: tensor<1x2xi32>)
    -> (tensor<?xf32>, tensor<4xi64>, tensor<?xf32>, tensor<4xi64>) {
  %y = "tfl.custom"(%x) {custom_code = "Mine", custom_option = #tfl<const_bytes : "0x">} : (tensor<4xf32>) -> tensor<4xf32> loc("own")
  %0:2 = "tf.Unique"(%y) : (tensor<4xf32>) -> (tensor<?xf32>, tensor<4xi32>) loc("distinct")
  %1 = "tf.Square"(%ids) : (tensor<4xi64>) -> tensor<4xi64> loc("square")
  %2 = "tf.Pad"(%x, %amounts) : (tensor<4xf32>, tensor<1x2xi32>) -> tensor<?xf32> loc("margins")
  %3 = "tf.Cast"(%0#1) : (tensor<4xi32>) -> tensor<4xi64> loc("harmless")
  return %0#0, %1, %2, %3 : tensor<?xf32>, tensor<4xi64>, tensor<?xf32>, tensor<4xi64>
}
