// RUN: mini-opt %s -tf-strip-tf-attributes --rewrite-log=%t | mini-check %s
// RUN: grep -q '^tf-strip-tf-attributes checked main' %t
// RUN: mini-opt %s -tf-strip-noinline-attribute | grep 'attributes {my.kept, shapes'

// CHECK: module {
module attributes {tf.versions = {producer = 1 : i32}} {
  // CHECK-NEXT: func @main(%arg0: tensor<?xf32> {my.name = "x"}) -> tensor<?xf32> attributes {my.kept} {
  // CHECK-NEXT: <{shape = #tf_type.shape<?>}> {device = "/CPU:0"} :
  func.func @main(%x: tensor<?xf32> {my.name = "x", tf._user_specified_name = "x"}) -> (tensor<?xf32> {tf.device = ""}) attributes {my.kept, shapes = [#tf_type.shape<?>], tf._noinline = true} {
    %0 = "tf.EnsureShape"(%x) {device = "/CPU:0", shape = #tf_type.shape<?>, tf.note} : (tensor<?xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
}
