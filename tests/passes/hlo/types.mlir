// RUN: mini-opt %s -xla-legalize-tf-types | mini-check %s --implicit-check-not=tf_type.q

// CHECK: func.func @main(%arg0: tensor<2xi8>, %arg1: tensor<ui16>) -> (tensor<2xi8>, tensor<ui16>)
// CHECK: "tf.Relu"(%arg0) : (tensor<2xi8>) -> tensor<2xi8>
func.func @main(%x: tensor<2x!tf_type.qint8>, %y: tensor<!tf_type.quint16>) -> (tensor<2x!tf_type.qint8>, tensor<!tf_type.quint16>) {
  %0 = "tf.Relu"(%x) : (tensor<2x!tf_type.qint8>) -> tensor<2x!tf_type.qint8>
  return %0, %y : tensor<2x!tf_type.qint8>, tensor<!tf_type.quint16>
}
