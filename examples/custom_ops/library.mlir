// Defines the two custom ops of model.pbtxt in terms of TensorFlow's own.

// DecayedSum(x0, ..., xn) = x0 * decay^n + ... + xn
tfr.func @tf__decayed_sum_(!tfr.tensor_list<N, T>, f32 {tfr.name = "decay"})
    -> !tfr.tensor<T> attributes {N, T}

tfr.func @tf__decayed_sum(%values: !tfr.tensor_list, %decay: f32 {tfr.name = "decay"})
    -> !tfr.tensor {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = tfr.get_length %values -> index
  %factor = "tfr.constant_tensor"(%decay) : (f32) -> !tfr.tensor
  %first = tfr.get_element %values[%c0] : (!tfr.tensor_list, index) -> !tfr.tensor
  %total = scf.for %i = %c1 to %count step %c1 iter_args(%sum = %first) -> !tfr.tensor {
    %value = tfr.get_element %values[%i] : (!tfr.tensor_list, index) -> !tfr.tensor
    %faded = tfr.call @tf__mul(%sum, %factor) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
    %next = tfr.call @tf__add_v2(%faded, %value) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
    scf.yield %next : !tfr.tensor
  }
  tfr.return %total : !tfr.tensor
}

// SoftClip(x) = limit * tanh(x / limit)
// All its tensors have one element type, so it needs no signature of its own.
tfr.func @tf__soft_clip(%x: !tfr.tensor, %limit: f32 {tfr.name = "limit", tfr.default = 2.0 : f32})
    -> !tfr.tensor {
  %bound = "tfr.constant_tensor"(%limit) : (f32) -> !tfr.tensor
  %scaled = tfr.call @tf__real_div(%x, %bound) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
  %squashed = tfr.call @tf__tanh(%scaled) : (!tfr.tensor) -> !tfr.tensor
  %result = tfr.call @tf__mul(%squashed, %bound) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
  tfr.return %result : !tfr.tensor
}
