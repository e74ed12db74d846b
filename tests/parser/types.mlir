// RUN: mini-opt %s | mini-opt | mini-check %s

// CHECK: @scalars(i1, i7, si32, ui8, index, f16, bf16, f8E5M2, tf32, complex<f64>, complex<i8>, none)
func.func private @scalars(i1, i7, si32, ui8, index, f16, bf16, f8E5M2, tf32, complex<f64>, complex<i8>, none)

// CHECK: @shaped(tensor<0x4x?xf32>, tensor<*xi8>, tensor<f32>, vector<2xi32>, tensor<2xf32, "code">, memref<?xf32, 1>)
func.func private @shaped(tensor<0x4 x ? x f32>, tensor<*xi8>, tensor<f32>, vector<2xi32>, tensor<2xf32, "code">, memref<?xf32, 1>)

// CHECK: @nested(tuple<i1, tuple<>>, (i1) -> (i1, i8)) -> (() -> i1)
func.func private @nested(tuple<i1, tuple<>>, (i1) -> (i1, i8)) -> (() -> (i1))

!handle = !tf_type.resource<tensor<2xf32>>
// CHECK: @tensorflow(tensor<!tf_type.resource<tensor<2xf32>>>, !tf_type.variant, tensor<2x!tf_type.halfref>, !tf_type.quint8)
func.func private @tensorflow(tensor<!handle>, !tf_type.variant, tensor<2x!tf_type.halfref>, !tf_type.quint8)

// CHECK: @uniform(!quant.uniform<u8:f32, 5.000000e-01:3>, !quant.uniform<i8<-127:127>:f32:1, {0.0039215686274509803,2.000000e+00:-1}>)
func.func private @uniform(!quant.uniform<u8<0:255>:f32, 0.5:3>, !quant.uniform<i8<-127:127>:f32:1, {0.00392156862745098:0, 2.0:-1}>)

// CHECK: @others(!quant.any<i16:f32>, !quant.any<i8>, !quant.calibrated<f32<-1.000000e+00:1.000000e+00>>, !other.type<(a) -> b>)
func.func private @others(!quant.any<i16:f32>, !quant.any<i8>, !quant.calibrated<f32<-1.0:1.0>>, !other.type<(a) -> b>)
