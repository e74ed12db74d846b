// RUN: mini-opt %s -tosa-split-variables | mini-check %s

// CHECK: initial_value = dense<{{\[\[}}-1, 0], [127, -128]]> : tensor<2x2xi8>, sym_name = "short", type = i8
// CHECK: sym_name = "word", type = i8, var_shape = dense<[4, 1]>
// CHECK: sym_name = "flag", type = i8, var_shape = dense<[1, 3]>
// CHECK: sym_name = "real", type = f32
!q = !quant.uniform<i16:f32, 0.5>
"tosa.variable"() <{sym_name = "short", type = !q, var_shape = dense<2> : tensor<1xindex>, initial_value = dense<[32767, -32768]> : tensor<2xi16>}> : () -> ()
tosa.variable @word = dense<-123456789> : tensor<i32>
tosa.variable @flag = dense<[true, false, true]> : tensor<3xi1>
tosa.variable @real : tensor<f32>

func.func @main(%x: tensor<2x!q>, %y: tensor<i32>, %z: tensor<3xi1>) -> (tensor<4xi32>, tensor<i32>, tensor<3xi1>) {
  %first = tosa.variable_read @short : tensor<2x!q>
  tosa.variable_write @short, %x : tensor<2x!q>
  %second = tosa.variable_read @short : tensor<2x!q>
  %both = tosa.concat %first, %second axis(0) : (tensor<2x!q>, tensor<2x!q>) -> tensor<4x!q>
  %0 = tosa.cast %both : (tensor<4x!q>) -> tensor<4xi32>

  %word = tosa.variable_read @word : tensor<i32>
  %sum = tosa.add %word, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
  tosa.variable_write @word, %sum : tensor<i32>
  %1 = tosa.variable_read @word : tensor<i32>

  %flag = tosa.variable_read @flag : tensor<3xi1>
  %either = tosa.logical_xor %flag, %z : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  tosa.variable_write @flag, %either : tensor<3xi1>
  %2 = tosa.variable_read @flag : tensor<3xi1>
  return %0, %1, %2 : tensor<4xi32>, tensor<i32>, tensor<3xi1>
}
