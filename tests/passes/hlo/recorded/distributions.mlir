// The distributions of the random ops that have a state. ../recorded_lowerings_test.cc checks them.

// The mean, the mean square, and the ends but for those past 3, each in tenths.
func.func private @summary(%x: tensor<8000xf32>) -> tensor<4xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %ten = "tf.Const"() {value = dense<10.0> : tensor<f32>} : () -> tensor<f32>
  %low = "tf.Const"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>
  %high = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %squares = "tf.Square"(%x) : (tensor<8000xf32>) -> tensor<8000xf32>
  %0 = "tf.Mean"(%x, %axis) : (tensor<8000xf32>, tensor<i32>) -> tensor<f32>
  %1 = "tf.Mean"(%squares, %axis) : (tensor<8000xf32>, tensor<i32>) -> tensor<f32>
  %2 = "tf.Min"(%x, %axis) : (tensor<8000xf32>, tensor<i32>) -> tensor<f32>
  %3 = "tf.Max"(%x, %axis) : (tensor<8000xf32>, tensor<i32>) -> tensor<f32>
  %4 = "tf.Pack"(%0, %1, %2, %3) : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  %5 = "tf.ClipByValue"(%4, %low, %high) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  %6 = "tf.Mul"(%5, %ten) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %7 = "tf.Round"(%6) : (tensor<4xf32>) -> tensor<4xf32>
  return %7 : tensor<4xf32>
}

func.func @uniform() -> tensor<4xf32>
    attributes {inputs = [], outputs = [dense<[5.0, 3.0, 0.0, 10.0]> : tensor<4xf32>]} {
  %n = "tf.Const"() {value = dense<8000> : tensor<1xi32>} : () -> tensor<1xi32>
  %x = "tf.RandomUniform"(%n) : (tensor<1xi32>) -> tensor<8000xf32>
  %0 = func.call @summary(%x) : (tensor<8000xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @normal() -> tensor<4xf32>
    attributes {inputs = [], outputs = [dense<[0.0, 10.0, -30.0, 30.0]> : tensor<4xf32>]} {
  %n = "tf.Const"() {value = dense<8000> : tensor<1xi32>} : () -> tensor<1xi32>
  %x = "tf.RandomStandardNormal"(%n) : (tensor<1xi32>) -> tensor<8000xf32>
  %0 = func.call @summary(%x) : (tensor<8000xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @truncated() -> tensor<4xf32>
    attributes {inputs = [], outputs = [dense<[0.0, 8.0, -20.0, 20.0]> : tensor<4xf32>]} {
  %n = "tf.Const"() {value = dense<8000> : tensor<1xi32>} : () -> tensor<1xi32>
  %x = "tf.TruncatedNormal"(%n) : (tensor<1xi32>) -> tensor<8000xf32>
  %0 = func.call @summary(%x) : (tensor<8000xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @integers() -> tensor<4xf32>
    attributes {inputs = [], outputs = [dense<[0.0, 20.0, -20.0, 20.0]> : tensor<4xf32>]} {
  %n = "tf.Const"() {value = dense<8000> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.Const"() {value = dense<-2> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %i = "tf.RandomUniformInt"(%n, %a, %b) : (tensor<1xi32>, tensor<i32>, tensor<i32>) -> tensor<8000xi32>
  %x = "tf.Cast"(%i) : (tensor<8000xi32>) -> tensor<8000xf32>
  %0 = func.call @summary(%x) : (tensor<8000xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// Odds of 0 : 4 : 1.
func.func @classes() -> tensor<4xf32>
    attributes {inputs = [], outputs = [dense<[12.0, 16.0, 10.0, 20.0]> : tensor<4xf32>]} {
  %n = "tf.Const"() {value = dense<8000> : tensor<1xi32>} : () -> tensor<1xi32>
  %logits = "tf.Const"() {value = dense<[[0xFF800000, 1.3862944, 0.0]]> : tensor<1x3xf32>} : () -> tensor<1x3xf32>
  %count = "tf.Const"() {value = dense<8000> : tensor<i32>} : () -> tensor<i32>
  %rows = "tf.Multinomial"(%logits, %count) : (tensor<1x3xf32>, tensor<i32>) -> tensor<1x8000xi32>
  %i = "tf.Reshape"(%rows, %n) : (tensor<1x8000xi32>, tensor<1xi32>) -> tensor<8000xi32>
  %x = "tf.Cast"(%i) : (tensor<8000xi32>) -> tensor<8000xf32>
  %0 = func.call @summary(%x) : (tensor<8000xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// Sorted again, the rows are all there; but they have moved.
func.func @shuffle() -> (tensor<i1>, tensor<i1>)
    attributes {inputs = [], outputs = [dense<true> : tensor<i1>, dense<false> : tensor<i1>]} {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %end = "tf.Const"() {value = dense<100> : tensor<i32>} : () -> tensor<i32>
  %rows = "tf.Range"(%zero, %end, %one) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<100xi32>
  %shuffled = "tf.RandomShuffle"(%rows) : (tensor<100xi32>) -> tensor<100xi32>
  %sorted = "tf.XlaSort"(%shuffled) : (tensor<100xi32>) -> tensor<100xi32>
  %0 = "tf.Equal"(%sorted, %rows) : (tensor<100xi32>, tensor<100xi32>) -> tensor<100xi1>
  %1 = "tf.Equal"(%shuffled, %rows) : (tensor<100xi32>, tensor<100xi32>) -> tensor<100xi1>
  %2 = "tf.All"(%0, %zero) : (tensor<100xi1>, tensor<i32>) -> tensor<i1>
  %3 = "tf.All"(%1, %zero) : (tensor<100xi1>, tensor<i32>) -> tensor<i1>
  return %2, %3 : tensor<i1>, tensor<i1>
}
