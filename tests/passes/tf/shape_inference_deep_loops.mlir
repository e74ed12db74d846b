// RUN: mini-opt %s -tf-shape-inference | mini-check %s --implicit-check-not="<*x"

// CHECK: "tf.Exp"({{.*}}) : (tensor<2xf32>) -> tensor<2xf32>
func.func @five_deep(%x5: tensor<2xf32>, %more: tensor<i1>) -> tensor<*xf32> {
  %r5 = "tf.WhileRegion"(%x5) ({
  ^bb0(%c5: tensor<*xf32>):
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%x4: tensor<*xf32>):
    %r4 = "tf.WhileRegion"(%x4) ({
    ^bb0(%c4: tensor<*xf32>):
      "tf.Yield"(%more) : (tensor<i1>) -> ()
    }, {
    ^bb0(%x3: tensor<*xf32>):
      %r3 = "tf.WhileRegion"(%x3) ({
      ^bb0(%c3: tensor<*xf32>):
        "tf.Yield"(%more) : (tensor<i1>) -> ()
      }, {
      ^bb0(%x2: tensor<*xf32>):
        %r2 = "tf.WhileRegion"(%x2) ({
        ^bb0(%c2: tensor<*xf32>):
          "tf.Yield"(%more) : (tensor<i1>) -> ()
        }, {
        ^bb0(%x1: tensor<*xf32>):
          %r1 = "tf.WhileRegion"(%x1) ({
          ^bb0(%c1: tensor<*xf32>):
            "tf.Yield"(%more) : (tensor<i1>) -> ()
          }, {
          ^bb0(%x0: tensor<*xf32>):
            %r0 = "tf.Exp"(%x0) : (tensor<*xf32>) -> tensor<*xf32>
            "tf.Yield"(%r0) : (tensor<*xf32>) -> ()
          }) {is_stateless = true} : (tensor<*xf32>) -> tensor<*xf32>
          "tf.Yield"(%r1) : (tensor<*xf32>) -> ()
        }) {is_stateless = true} : (tensor<*xf32>) -> tensor<*xf32>
        "tf.Yield"(%r2) : (tensor<*xf32>) -> ()
      }) {is_stateless = true} : (tensor<*xf32>) -> tensor<*xf32>
      "tf.Yield"(%r3) : (tensor<*xf32>) -> ()
    }) {is_stateless = true} : (tensor<*xf32>) -> tensor<*xf32>
    "tf.Yield"(%r4) : (tensor<*xf32>) -> ()
  }) {is_stateless = true} : (tensor<2xf32>) -> tensor<*xf32>
  return %r5 : tensor<*xf32>
}
