// What only passes a value on goes, unless it knows more of the shape.
// RUN: mini-opt %s -tfl-drop-pass-through | mini-check %s

// CHECK-LABEL: @identities(
// CHECK-NOT: tf.Assert
// CHECK: "tf.Identity"(%arg0)
func.func @identities(%x: tensor<?xf32>, %c: tensor<i1>) -> tensor<3xf32> {
  "tf.Assert"(%c, %x) : (tensor<i1>, tensor<?xf32>) -> ()
  %a = "tf.PlaceholderWithDefault"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %b = "tf.StopGradient"(%a) : (tensor<?xf32>) -> tensor<?xf32>
  %d = "tf.Identity"(%b) : (tensor<?xf32>) -> tensor<3xf32>
  return %d : tensor<3xf32>
}
