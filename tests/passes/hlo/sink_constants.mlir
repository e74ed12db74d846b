// RUN: mini-opt %s -mhlo-sink-constants-to-control-flow | mini-check %s

// The limit moves into the loop. The step is copied, since the function needs it too.
// CHECK-LABEL: @loop
// CHECK-NEXT: [[STEP:%.*]] = mhlo.constant dense<2>
// CHECK-NEXT: mhlo.while
// CHECK-NEXT: cond {
// CHECK-NEXT:   [[LIMIT:%.*]] = mhlo.constant dense<9>
// CHECK-NEXT:   mhlo.compare LT, %iterArg, [[LIMIT]]
// CHECK:      } do {
// CHECK-NEXT:   [[COPY:%.*]] = mhlo.constant dense<2>
// CHECK-NEXT:   mhlo.add %iterArg, [[COPY]]
// CHECK:      return %{{.*}}, [[STEP]]
func.func @loop(%x: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %limit = mhlo.constant dense<9> : tensor<i32>
  %step = mhlo.constant dense<2> : tensor<i32>
  %0 = mhlo.while(%i = %x) : tensor<i32> cond {
    %1 = mhlo.compare LT, %i, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
    mhlo.return %1 : tensor<i1>
  } do {
    %1 = mhlo.add %i, %step : tensor<i32>
    mhlo.return %1 : tensor<i32>
  }
  return %0, %step : tensor<i32>, tensor<i32>
}
