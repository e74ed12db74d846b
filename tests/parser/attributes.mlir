// RUN: mini-opt %s | mini-opt | mini-check %s
// RUN: mini-opt %s -mlir-print-op-generic | mini-opt | mini-check %s

// CHECK-LABEL: @integers
// CHECK-SAME: a = 7 : i64, b = -1 : i8, c = 18446744073709551615 : ui64, d = true, e = [1, 2 : i32, 255 : index], f = -3 : si7
func.func private @integers() attributes {a = 7, b = 255 : i8, c = 0xFFFFFFFFFFFFFFFF : ui64, d = 1 : i1, e = [1 : i64, 2 : i32, 0xff : index], f = -3 : si7}

// Six digits where they read back, all that the type needs where not, and else the bits.
// CHECK-LABEL: @floats
// CHECK-SAME: a = [5.000000e-01, -0.000000e+00, 0.699999988 : f32, 9.99999974E-6 : f32, 123456.789 : f32]
// CHECK-SAME: b = [0x4B800000 : f32, 0x7FC00000 : f32, 0xFFF0000000000000 : f64, 3.40282347E+38 : f32, 1.401300e-45 : f32]
// CHECK-SAME: c = [3.330080e-01 : f16, 3.320310e-01 : bf16, 0x7C00 : f16]
func.func private @floats() attributes {
  a = [0.5, -0., 0.7 : f32, 1.0e-5 : f32, 123456.789 : f32],
  b = [16777216.0 : f32, 0x7FC00000 : f32, -1.0e999, 3.4028235e38 : f32, 1.0e-45 : f32],
  c = [0.333 : f16, 0.333 : bf16, 1.0e6 : f16]}

// CHECK-LABEL: @names
// CHECK-SAME: "1st" = "a\22b\\c\0A\FF", flag, nested = {x = @a::@"b c", y}
func.func private @names() attributes {nested = {x = @a::@"b c", y = unit}, flag, "1st" = "a\"b\\c\n\ff"}

// CHECK-LABEL: @dense
// CHECK-SAME: a = dense<{{\[}}[1, 2], [3, 4]]> : tensor<2x2xi32>, b = dense<2.000000e+00> : tensor<2xf32>
// CHECK-SAME: c = dense<[1, 513]> : tensor<2xi16>, d = dense<> : tensor<0x4xf32>
// CHECK-SAME: e = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>
// CHECK-SAME: f = dense<["a>", "0x00"]> : tensor<2x!tf_type.string>
// CHECK-SAME: g = dense<[true, false, true]> : tensor<3xi1>, h = dense<[-1, 7]> : tensor<2xi4>
func.func private @dense() attributes {
  a = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>, b = dense<[2.0, 2.0]> : tensor<2xf32>,
  c = dense<"0x01000102"> : tensor<2xi16>, d = dense<> : tensor<0x4xf32>,
  e = dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>,
  f = dense<["a>", "0x00"]> : tensor<2x!tf_type.string>,
  g = dense<"0x05"> : tensor<3xi1>, h = dense<"0x0F07"> : tensor<2xi4>}

// CHECK-LABEL: @over_a_hundred_elements
// CHECK-SAME: dense<"0x0100000000000000000000001F"> : tensor<104xi1>
func.func private @over_a_hundred_elements() attributes {a = dense<"0x0100000000000000000000001f"> : tensor<104xi1>}

// CHECK-LABEL: @other_tensors
// CHECK-SAME: a = sparse<{{\[}}[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>, b = array<i32: 1, -2>, c = array<f32>
// CHECK-SAME: d = dense<[1, 2]> : tensor<2xi8>, e = dense_resource<__elided__> : tensor<9xf32>
func.func private @other_tensors() attributes {
  a = sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>, b = array<i32: 1, -2>, c = array<f32>,
  d = dense_resource<blob> : tensor<2xi8>, e = dense_resource<__elided__> : tensor<9xf32>}

#swap = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-LABEL: @of_dialects
// CHECK-SAME: a = [#tf_type.shape<0x?x3>, #tf_type.shape<>, #tf_type.shape<*>], b = #tf_type.func<@f, {n = 1 : i64}>
// CHECK-SAME: c = #other<any [thing] "even >"> : i32, d = affine_map<(d0, d1) -> (d1, d0)>
func.func private @of_dialects() attributes {
  a = [#tf_type.shape<0x?x3>, #tf_type.shape<>, #tf_type.shape<*>], b = #tf_type.func<@f, {n = 1}>,
  c = #other<any [thing] "even >"> : i32, d = #swap}

{-#
  dialect_resources: {builtin: {blob: "0x010000000102"}}
#-}
