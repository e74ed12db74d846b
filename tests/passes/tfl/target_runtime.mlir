// RUN: mini-opt %s -tfl-runtime-verify
// RUN: mini-opt %s -tfl-runtime-verify --target-runtime=2.10.1
// RUN: not mini-opt %s -tfl-runtime-verify --target-runtime=2.3 2>&1 | mini-check %s --check-prefix=OLDEST
// RUN: not mini-opt %s -tfl-runtime-verify --target-runtime=2.19 2>&1 | mini-check %s --check-prefix=MEASURED
// RUN: not mini-opt %s -tfl-runtime-verify --target-runtime=micro 2>&1 | mini-check %s --check-prefix=MICRO
// RUN: not mini-opt %s --target-runtime=2.2 2>&1 | mini-check %s --check-prefix=TOO-OLD
// RUN: not mini-opt %s --target-runtime=latest 2>&1 | mini-check %s --check-prefix=UNKNOWN

// OLDEST: error: 'tfl.add' op operand #0 must be tensor of 32-bit float or 32-bit signless integer or QI8
// MEASURED-NOT: 'tfl.add'
// MEASURED: error: 'tfl.reverse_v2' op failed to verify that the axes that it reverses are adjacent
// MICRO: 'tfl.add' op has no kernel for i64 in TFLite Micro
// MICRO: error: 'tfl.tile' op has no kernel in TFLite Micro
// TOO-OLD: the oldest target runtime is 2.3
// UNKNOWN: unknown target runtime 'latest'
func.func @main(%x: tensor<2x2x2xi64>, %multiples: tensor<3xi32>) -> tensor<?x?x?xi64> {
  %axes = arith.constant dense<[0, -1]> : tensor<2xi32>
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : tensor<2x2x2xi64>
  %1 = "tfl.reverse_v2"(%0, %axes) : (tensor<2x2x2xi64>, tensor<2xi32>) -> tensor<2x2x2xi64>
  %2 = "tfl.tile"(%1, %multiples) : (tensor<2x2x2xi64>, tensor<3xi32>) -> tensor<?x?x?xi64>
  return %2 : tensor<?x?x?xi64>
}
