// RUN: mini-opt %s | mini-check %s

// Neither a comment, such as this `func` or `!tf.string`, nor a string makes a file one of 2020.
// CHECK: func.func @main
func.func @main() attributes {x.text = "func @f(!tf.string)"} {
  "std.return"() : () -> ()
}
