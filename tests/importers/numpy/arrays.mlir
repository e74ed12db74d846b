// RUN: mini-run %s --signature=floats --inputs=%S/doubles.npy -o %t.npy
// RUN: mini-run %s --signature=floats --inputs=%t.npy | mini-check %s
// RUN: mini-run %s --signature=floats --inputs=%S/column_major.npy | mini-check %s
// CHECK: f32[2, 3]
// CHECK-NEXT: [0, 0.5, 1, 1.5, 2, 2.5]
func.func @floats(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  return %x : tensor<?x3xf32>
}

// RUN: mini-run %s --signature=strings --inputs=%S/unicode.npy -o %t.strings.npy
// RUN: mini-run %s --signature=strings --inputs=%t.strings.npy | grep -F '["a", "né", ""]'
func.func @strings(%x: tensor<3x!tf_type.string>) -> tensor<3x!tf_type.string> {
  return %x : tensor<3x!tf_type.string>
}

// RUN: not mini-run %s 2>&1 | grep 'has the signatures floats, strings; choose one with --signature'
// RUN: not mini-run %s --signature=strings --inputs=%S/doubles.npy 2>&1 | grep -F 'the model takes input_0: string[3], not f64[2, 3]'
// RUN: not mini-run %s --signature=floats --inputs=%S/objects.npy 2>&1 | grep 'holds pickled Python objects'
// RUN: not mini-run %s --signature=floats --inputs=%s 2>&1 | grep 'is neither a .npy nor an .npz file'
// RUN: head -c 150 %S/doubles.npy > %t.cut
// RUN: not mini-run %s --signature=floats --inputs=%t.cut 2>&1 | grep 'is cut short'
// RUN: head -c 300 %S/by_name.npz > %t.cut
// RUN: not mini-run %s --signature=floats --inputs=%t.cut 2>&1 | grep 'is a damaged or incomplete .npz file'
// One bit of an element is wrong.
// RUN: cat %S/by_position.npz > %t.bad && printf '\001' | dd of=%t.bad bs=1 seek=200 conv=notrunc status=none
// RUN: not mini-run %s --signature=floats --inputs=%t.bad 2>&1 | grep 'is a damaged or incomplete .npz file'
