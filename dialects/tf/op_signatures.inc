// The signatures of the ops that TensorFlow 2.19 registers, and of the one that its detectors add.
// They are sorted by name in byte order, which op_registry.cc searches and decodes. A line that
// starts with a space continues an entry.
//
//   Name(input: type, ...) -> (output: type, ...) {attribute: kind = default, ...} stateful
//
// A type is a DataType in lower case, or an attribute that holds a type or a list of them. `N * T`
// is a list of N tensors, and `&T` a reference. A shape is `[2, 3]`, or `*` for an unknown rank.
R"signatures(
A() -> (out: float)
Abort() -> () {error_msg: string = "", exit_without_error: bool = false}
Abs(x: T) -> (y: T) {T: type}
AccumulateNV2(inputs: N * T) -> (sum: T) {N: int, T: type, shape: shape}
AccumulatorApplyGradient(handle: &string, local_step: int64, gradient: dtype) -> () {dtype: type}
AccumulatorNumAccumulated(handle: &string) -> (num_accumulated: int32)
AccumulatorSetGlobalStep(handle: &string, new_global_step: int64) -> ()
AccumulatorTakeGradient(handle: &string, num_required: int32) -> (average: dtype) {dtype: type}
Acos(x: T) -> (y: T) {T: type}
Acosh(x: T) -> (y: T) {T: type}
Add(x: T, y: T) -> (z: T) {T: type}
AddManySparseToTensorsMap(sparse_indices: int64, sparse_values: T, sparse_shape: int64)
  -> (sparse_handles: int64) {T: type, container: string = "", shared_name: string = ""} stateful
AddN(inputs: N * T) -> (sum: T) {N: int, T: type}
AddSparseToTensorsMap(sparse_indices: int64, sparse_values: T, sparse_shape: int64)
  -> (sparse_handle: int64) {T: type, container: string = "", shared_name: string = ""} stateful
AddV2(x: T, y: T) -> (z: T) {T: type}
AdjustContrast(images: T, contrast_factor: float, min_value: float, max_value: float)
  -> (output: float) {T: type}
AdjustContrastv2(images: T, contrast_factor: float) -> (output: T) {T: type = float}
AdjustHue(images: T, delta: float) -> (output: T) {T: type = float}
AdjustSaturation(images: T, scale: float) -> (output: T) {T: type = float}
All(input: bool, reduction_indices: Tidx) -> (output: bool) {keep_dims: bool = false,
  Tidx: type = int32}
AllCandidateSampler(true_classes: int64) -> (sampled_candidates: int64, true_expected_count: float,
  sampled_expected_count: float) {num_true: int, num_sampled: int, unique: bool, seed: int = 0,
  seed2: int = 0} stateful
AllToAll(input: T, group_assignment: int32) -> (output: T) {T: type, concat_dimension: int,
  split_dimension: int, split_count: int} stateful
Angle(input: T) -> (output: Tout) {T: type = complex64, Tout: type = float}
AnonymousHashTable() -> (table_handle: resource) {key_dtype: type, value_dtype: type} stateful
AnonymousIterator() -> (handle: resource) {output_types: list(type), output_shapes: list(shape)}
  stateful
AnonymousIteratorV2() -> (handle: resource, deleter: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
AnonymousIteratorV3() -> (handle: resource) {output_types: list(type), output_shapes: list(shape)}
  stateful
AnonymousMemoryCache() -> (handle: resource, deleter: variant) stateful
AnonymousMultiDeviceIterator() -> (handle: resource, deleter: variant) {devices: list(string),
  output_types: list(type), output_shapes: list(shape)} stateful
AnonymousMultiDeviceIteratorV3() -> (handle: resource) {devices: list(string),
  output_types: list(type), output_shapes: list(shape)} stateful
AnonymousMutableDenseHashTable(empty_key: key_dtype, deleted_key: key_dtype)
  -> (table_handle: resource) {key_dtype: type, value_dtype: type, value_shape: shape = [],
  initial_num_buckets: int = 131072, max_load_factor: float = 0.8} stateful
AnonymousMutableHashTable() -> (table_handle: resource) {key_dtype: type, value_dtype: type}
  stateful
AnonymousMutableHashTableOfTensors() -> (table_handle: resource) {key_dtype: type,
  value_dtype: type, value_shape: shape = []} stateful
AnonymousRandomSeedGenerator(seed: int64, seed2: int64) -> (handle: resource, deleter: variant)
  stateful
AnonymousSeedGenerator(seed: int64, seed2: int64, reshuffle: bool) -> (handle: resource,
  deleter: variant) stateful
Any(input: bool, reduction_indices: Tidx) -> (output: bool) {keep_dims: bool = false,
  Tidx: type = int32}
ApplyAdaMax(var: &T, m: &T, v: &T, beta1_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T)
  -> (out: &T) {T: type, use_locking: bool = false}
ApplyAdadelta(var: &T, accum: &T, accum_update: &T, lr: T, rho: T, epsilon: T, grad: T) -> (out: &T)
  {T: type, use_locking: bool = false}
ApplyAdagrad(var: &T, accum: &T, lr: T, grad: T) -> (out: &T) {T: type, use_locking: bool = false,
  update_slots: bool = true}
ApplyAdagradDA(var: &T, gradient_accumulator: &T, gradient_squared_accumulator: &T, grad: T, lr: T,
  l1: T, l2: T, global_step: int64) -> (out: &T) {T: type, use_locking: bool = false}
ApplyAdagradV2(var: &T, accum: &T, lr: T, epsilon: T, grad: T) -> (out: &T) {T: type,
  use_locking: bool = false, update_slots: bool = true}
ApplyAdam(var: &T, m: &T, v: &T, beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T,
  epsilon: T, grad: T) -> (out: &T) {T: type, use_locking: bool = false, use_nesterov: bool = false}
ApplyAddSign(var: &T, m: &T, lr: T, alpha: T, sign_decay: T, beta: T, grad: T) -> (out: &T)
  {T: type, use_locking: bool = false}
ApplyCenteredRMSProp(var: &T, mg: &T, ms: &T, mom: &T, lr: T, rho: T, momentum: T, epsilon: T,
  grad: T) -> (out: &T) {T: type, use_locking: bool = false}
ApplyFtrl(var: &T, accum: &T, linear: &T, grad: T, lr: T, l1: T, l2: T, lr_power: T) -> (out: &T)
  {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
ApplyFtrlV2(var: &T, accum: &T, linear: &T, grad: T, lr: T, l1: T, l2: T, l2_shrinkage: T,
  lr_power: T) -> (out: &T) {T: type, use_locking: bool = false,
  multiply_linear_by_lr: bool = false}
ApplyGradientDescent(var: &T, alpha: T, delta: T) -> (out: &T) {T: type, use_locking: bool = false}
ApplyMomentum(var: &T, accum: &T, lr: T, grad: T, momentum: T) -> (out: &T) {T: type,
  use_locking: bool = false, use_nesterov: bool = false}
ApplyPowerSign(var: &T, m: &T, lr: T, logbase: T, sign_decay: T, beta: T, grad: T) -> (out: &T)
  {T: type, use_locking: bool = false}
ApplyProximalAdagrad(var: &T, accum: &T, lr: T, l1: T, l2: T, grad: T) -> (out: &T) {T: type,
  use_locking: bool = false}
ApplyProximalGradientDescent(var: &T, alpha: T, l1: T, l2: T, delta: T) -> (out: &T) {T: type,
  use_locking: bool = false}
ApplyRMSProp(var: &T, ms: &T, mom: &T, lr: T, rho: T, momentum: T, epsilon: T, grad: T) -> (out: &T)
  {T: type, use_locking: bool = false}
ApproxTopK(input: T) -> (values: T, indices: int32) {k: int, reduction_dimension: int = -1,
  recall_target: float = 0.95, is_max_k: bool = true, reduction_input_size_override: int = -1,
  aggregate_to_topk: bool = true, T: type}
ApproximateEqual(x: T, y: T) -> (z: bool) {T: type, tolerance: float = 1e-05}
ArgMax(input: T, dimension: Tidx) -> (output: output_type) {T: type, Tidx: type = int32,
  output_type: type = int64}
ArgMin(input: T, dimension: Tidx) -> (output: output_type) {T: type, Tidx: type = int32,
  output_type: type = int64}
AsString(input: T) -> (output: string) {T: type, precision: int = -1, scientific: bool = false,
  shortest: bool = false, width: int = -1, fill: string = ""}
Asin(x: T) -> (y: T) {T: type}
Asinh(x: T) -> (y: T) {T: type}
Assert(condition: bool, data: T) -> () {T: list(type), summarize: int = 3} stateful
AssertCardinalityDataset(input_dataset: variant, cardinality: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
AssertNextDataset(input_dataset: variant, transformations: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
AssertPrevDataset(input_dataset: variant, transformations: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
Assign(ref: &T, value: T) -> (output_ref: &T) {T: type, validate_shape: bool = true,
  use_locking: bool = true}
AssignAdd(ref: &T, value: T) -> (output_ref: &T) {T: type, use_locking: bool = false}
AssignAddVariableOp(resource: resource, value: dtype) -> () {dtype: type} stateful
AssignSub(ref: &T, value: T) -> (output_ref: &T) {T: type, use_locking: bool = false}
AssignSubVariableOp(resource: resource, value: dtype) -> () {dtype: type} stateful
AssignVariableOp(resource: resource, value: dtype) -> () {dtype: type, validate_shape: bool = false}
  stateful
AssignVariableXlaConcatND(resource: resource, inputs: N * T) -> () {T: type, N: int,
  num_concats: list(int), paddings: list(int) = []} stateful
Atan(x: T) -> (y: T) {T: type}
Atan2(y: T, x: T) -> (z: T) {T: type}
Atanh(x: T) -> (y: T) {T: type}
Attr() -> () {a: int}
AttrBool() -> () {a: bool}
AttrBoolList() -> () {a: list(bool)}
AttrDefault() -> () {a: string = "banana"}
AttrEmptyListDefault() -> () {a: list(float) = []}
AttrEnum() -> () {a: string}
AttrEnumList() -> () {a: list(string)}
AttrFloat() -> () {a: float}
AttrListDefault() -> () {a: list(int) = [5, 15]}
AttrListMin() -> () {a: list(int)}
AttrListTypeDefault(a: N * T, b: N * T) -> () {T: type = int32, N: int}
AttrMin() -> () {a: int}
AttrPartialShape() -> () {a: shape}
AttrPartialShapeList() -> () {a: list(shape)}
AttrShape() -> () {a: shape}
AttrShapeList() -> () {a: list(shape)}
AttrTypeDefault(a: T) -> () {T: type = int32}
AudioMicrofrontend(audio: int16) -> (filterbanks: out_type) {sample_rate: int = 16000,
  window_size: int = 25, window_step: int = 10, num_channels: int = 32,
  upper_band_limit: float = 7500.0, lower_band_limit: float = 125.0, smoothing_bits: int = 10,
  even_smoothing: float = 0.025, odd_smoothing: float = 0.06, min_signal_remaining: float = 0.05,
  enable_pcan: bool = false, pcan_strength: float = 0.95, pcan_offset: float = 80.0,
  gain_bits: int = 21, enable_log: bool = true, scale_shift: int = 6, left_context: int = 0,
  right_context: int = 0, frame_stride: int = 1, zero_padding: bool = false, out_scale: int = 1,
  out_type: type = uint16}
AudioSpectrogram(input: float) -> (spectrogram: float) {window_size: int, stride: int,
  magnitude_squared: bool = false}
AudioSummary(tag: string, tensor: float) -> (summary: string) {sample_rate: float,
  max_outputs: int = 3}
AudioSummaryV2(tag: string, tensor: float, sample_rate: float) -> (summary: string)
  {max_outputs: int = 3}
AutoShardDataset(input_dataset: variant, num_workers: int64, index: int64) -> (handle: variant)
  {auto_shard_policy: int = 0, output_types: list(type), output_shapes: list(shape),
  num_replicas: int = 0}
AvgPool(value: T) -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NHWC", T: type}
AvgPool3D(input: T) -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type}
AvgPool3DGrad(orig_input_shape: int32, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type}
AvgPoolGrad(orig_input_shape: int32, grad: T) -> (output: T) {ksize: list(int), strides: list(int),
  padding: string, data_format: string = "NHWC", T: type}
B() -> (out: float)
BandedTriangularSolve(matrix: T, rhs: T) -> (output: T) {lower: bool = true, adjoint: bool = false,
  T: type}
Barrier() -> (handle: &string) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
BarrierClose(handle: &string) -> () {cancel_pending_enqueues: bool = false}
BarrierIncompleteSize(handle: &string) -> (size: int32)
BarrierInsertMany(handle: &string, keys: string, values: T) -> () {T: type, component_index: int}
BarrierReadySize(handle: &string) -> (size: int32)
BarrierTakeMany(handle: &string, num_elements: int32) -> (indices: int64, keys: string,
  values: component_types) {component_types: list(type), allow_small_batch: bool = false,
  wait_for_incomplete: bool = false, timeout_ms: int = -1}
Batch(in_tensors: T) -> (batched_tensors: T, batch_index: int64, id: int64) {num_batch_threads: int,
  max_batch_size: int, max_enqueued_batches: int = 10, batch_timeout_micros: int,
  allowed_batch_sizes: list(int) = [], grad_timeout_micros: int, container: string = "",
  shared_name: string = "", batching_queue: string = "", T: list(type)}
BatchCholesky(input: T) -> (output: T) {T: type}
BatchCholeskyGrad(l: T, grad: T) -> (output: T) {T: type}
BatchDataset(input_dataset: variant, batch_size: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), metadata: string = ""}
BatchDatasetV2(input_dataset: variant, batch_size: int64, drop_remainder: bool) -> (handle: variant)
  {parallel_copy: bool = false, output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
BatchFFT(input: complex64) -> (output: complex64)
BatchFFT2D(input: complex64) -> (output: complex64)
BatchFFT3D(input: complex64) -> (output: complex64)
BatchFunction(in_tensors: Tin, captured_tensors: Tcaptured) -> (out_tensors: Tout) {f: func,
  num_batch_threads: int, max_batch_size: int, batch_timeout_micros: int,
  max_enqueued_batches: int = 10, allowed_batch_sizes: list(int) = [], container: string = "",
  shared_name: string = "", batching_queue: string = "", low_priority_max_batch_size: int = 0,
  low_priority_batch_timeout_micros: int = 0, low_priority_allowed_batch_sizes: list(int) = [],
  low_priority_max_enqueued_batches: int = 0,
  mixed_priority_policy: string = "low_priority_padding_with_max_batch_size",
  batch_padding_policy: string = "PAD_UP", Tin: list(type), Tcaptured: list(type), Tout: list(type),
  enable_large_batch_splitting: bool = false}
BatchIFFT(input: complex64) -> (output: complex64)
BatchIFFT2D(input: complex64) -> (output: complex64)
BatchIFFT3D(input: complex64) -> (output: complex64)
BatchMatMul(x: T, y: T) -> (output: T) {T: type, adj_x: bool = false, adj_y: bool = false,
  grad_x: bool = false, grad_y: bool = false}
BatchMatMulV2(x: T, y: T) -> (output: T) {T: type, adj_x: bool = false, adj_y: bool = false,
  grad_x: bool = false, grad_y: bool = false}
BatchMatMulV3(x: Ta, y: Tb) -> (output: Tout) {Ta: type, Tb: type, Tout: type, adj_x: bool = false,
  adj_y: bool = false, grad_x: bool = false, grad_y: bool = false}
BatchMatrixBandPart(input: T, num_lower: int64, num_upper: int64) -> (band: T) {T: type}
BatchMatrixDeterminant(input: T) -> (output: T) {T: type}
BatchMatrixDiag(diagonal: T) -> (output: T) {T: type}
BatchMatrixDiagPart(input: T) -> (diagonal: T) {T: type}
BatchMatrixInverse(input: T) -> (output: T) {adjoint: bool = false, T: type}
BatchMatrixSetDiag(input: T, diagonal: T) -> (output: T) {T: type}
BatchMatrixSolve(matrix: T, rhs: T) -> (output: T) {adjoint: bool = false, T: type}
BatchMatrixSolveLs(matrix: T, rhs: T, l2_regularizer: double) -> (output: T) {T: type,
  fast: bool = true}
BatchMatrixTriangularSolve(matrix: T, rhs: T) -> (output: T) {lower: bool = true,
  adjoint: bool = false, T: type}
BatchNormWithGlobalNormalization(t: T, m: T, v: T, beta: T, gamma: T) -> (result: T) {T: type,
  variance_epsilon: float, scale_after_normalization: bool}
BatchNormWithGlobalNormalizationGrad(t: T, m: T, v: T, gamma: T, backprop: T) -> (dx: T, dm: T,
  dv: T, db: T, dg: T) {T: type, variance_epsilon: float, scale_after_normalization: bool}
BatchSelfAdjointEig(input: T) -> (output: T) {T: type}
BatchSelfAdjointEigV2(input: T) -> (e: T, v: T) {compute_v: bool = true, T: type}
BatchSvd(input: T) -> (s: T, u: T, v: T) {compute_uv: bool = true, full_matrices: bool = false,
  T: type}
BatchToSpace(input: T, crops: Tidx) -> (output: T) {T: type, block_size: int, Tidx: type = int32}
BatchToSpaceND(input: T, block_shape: Tblock_shape, crops: Tcrops) -> (output: T) {T: type,
  Tblock_shape: type = int32, Tcrops: type = int32}
BesselI0(x: T) -> (y: T) {T: type}
BesselI0e(x: T) -> (y: T) {T: type}
BesselI1(x: T) -> (y: T) {T: type}
BesselI1e(x: T) -> (y: T) {T: type}
BesselJ0(x: T) -> (y: T) {T: type}
BesselJ1(x: T) -> (y: T) {T: type}
BesselK0(x: T) -> (y: T) {T: type}
BesselK0e(x: T) -> (y: T) {T: type}
BesselK1(x: T) -> (y: T) {T: type}
BesselK1e(x: T) -> (y: T) {T: type}
BesselY0(x: T) -> (y: T) {T: type}
BesselY1(x: T) -> (y: T) {T: type}
Betainc(a: T, b: T, x: T) -> (z: T) {T: type}
BiasAdd(value: T, bias: T) -> (output: T) {T: type, data_format: string = "NHWC"}
BiasAddGrad(out_backprop: T) -> (output: T) {T: type, data_format: string = "NHWC"}
BiasAddV1(value: T, bias: T) -> (output: T) {T: type}
Binary(a: T, b: T) -> (out: T) {T: type}
Bincount(arr: int32, size: int32, weights: T) -> (bins: T) {T: type}
Bitcast(input: T) -> (output: type) {T: type, type: type}
BitwiseAnd(x: T, y: T) -> (z: T) {T: type}
BitwiseOr(x: T, y: T) -> (z: T) {T: type}
BitwiseXor(x: T, y: T) -> (z: T) {T: type}
BlockLSTM(seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T)
  -> (i: T, cs: T, f: T, o: T, ci: T, co: T, h: T) {forget_bias: float = 1.0,
  cell_clip: float = 3.0, use_peephole: bool = false, T: type}
BlockLSTMGrad(seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T,
  i: T, cs: T, f: T, o: T, ci: T, co: T, h: T, cs_grad: T, h_grad: T) -> (x_grad: T,
  cs_prev_grad: T, h_prev_grad: T, w_grad: T, wci_grad: T, wcf_grad: T, wco_grad: T, b_grad: T)
  {use_peephole: bool, T: type}
BlockLSTMGradV2(seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T,
  i: T, cs: T, f: T, o: T, ci: T, co: T, h: T, cs_grad: T, h_grad: T) -> (x_grad: T,
  cs_prev_grad: T, h_prev_grad: T, w_grad: T, wci_grad: T, wcf_grad: T, wco_grad: T, b_grad: T)
  {use_peephole: bool, T: type}
BlockLSTMV2(seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T)
  -> (i: T, cs: T, f: T, o: T, ci: T, co: T, h: T) {cell_clip: float = 0.0,
  use_peephole: bool = false, T: type}
BoostedTreesAggregateStats(node_ids: int32, gradients: float, hessians: float, feature: int32)
  -> (stats_summary: float) {max_splits: int, num_buckets: int}
BoostedTreesBucketize(float_values: num_features * float, bucket_boundaries: num_features * float)
  -> (buckets: num_features * int32) {num_features: int}
BoostedTreesCalculateBestFeatureSplit(node_id_range: int32, stats_summary: float, l1: float,
  l2: float, tree_complexity: float, min_node_weight: float) -> (node_ids: int32, gains: float,
  feature_dimensions: int32, thresholds: int32, left_node_contribs: float,
  right_node_contribs: float, split_with_default_directions: string) {logits_dimension: int,
  split_type: string = "inequality"}
BoostedTreesCalculateBestFeatureSplitV2(node_id_range: int32,
  stats_summaries_list: num_features * float, split_types: string, candidate_feature_ids: int32,
  l1: float, l2: float, tree_complexity: float, min_node_weight: float) -> (node_ids: int32,
  gains: float, feature_ids: int32, feature_dimensions: int32, thresholds: int32,
  left_node_contribs: float, right_node_contribs: float, split_with_default_directions: string)
  {num_features: int, logits_dimension: int}
BoostedTreesCalculateBestGainsPerFeature(node_id_range: int32,
  stats_summary_list: num_features * float, l1: float, l2: float, tree_complexity: float,
  min_node_weight: float) -> (node_ids_list: num_features * int32, gains_list: num_features * float,
  thresholds_list: num_features * int32, left_node_contribs_list: num_features * float,
  right_node_contribs_list: num_features * float) {max_splits: int, num_features: int}
BoostedTreesCenterBias(tree_ensemble_handle: resource, mean_gradients: float, mean_hessians: float,
  l1: float, l2: float) -> (continue_centering: bool) stateful
BoostedTreesCreateEnsemble(tree_ensemble_handle: resource, stamp_token: int64,
  tree_ensemble_serialized: string) -> () stateful
BoostedTreesCreateQuantileStreamResource(quantile_stream_resource_handle: resource, epsilon: float,
  num_streams: int64) -> () {max_elements: int = 1099511627776} stateful
BoostedTreesDeserializeEnsemble(tree_ensemble_handle: resource, stamp_token: int64,
  tree_ensemble_serialized: string) -> () stateful
BoostedTreesEnsembleResourceHandleOp() -> (resource: resource) {container: string = "",
  shared_name: string = ""} stateful
BoostedTreesExampleDebugOutputs(tree_ensemble_handle: resource,
  bucketized_features: num_bucketized_features * int32)
  -> (examples_debug_outputs_serialized: string) {num_bucketized_features: int,
  logits_dimension: int} stateful
BoostedTreesFlushQuantileSummaries(quantile_stream_resource_handle: resource)
  -> (summaries: num_features * float) {num_features: int} stateful
BoostedTreesGetEnsembleStates(tree_ensemble_handle: resource) -> (stamp_token: int64,
  num_trees: int32, num_finalized_trees: int32, num_attempted_layers: int32,
  last_layer_nodes_range: int32) stateful
BoostedTreesMakeQuantileSummaries(float_values: num_features * float, example_weights: float,
  epsilon: float) -> (summaries: num_features * float) {num_features: int}
BoostedTreesMakeStatsSummary(node_ids: int32, gradients: float, hessians: float,
  bucketized_features_list: num_features * int32) -> (stats_summary: float) {max_splits: int,
  num_buckets: int, num_features: int}
BoostedTreesPredict(tree_ensemble_handle: resource,
  bucketized_features: num_bucketized_features * int32) -> (logits: float)
  {num_bucketized_features: int, logits_dimension: int} stateful
BoostedTreesQuantileStreamResourceAddSummaries(quantile_stream_resource_handle: resource,
  summaries: num_features * float) -> () {num_features: int} stateful
BoostedTreesQuantileStreamResourceDeserialize(quantile_stream_resource_handle: resource,
  bucket_boundaries: num_streams * float) -> () {num_streams: int} stateful
BoostedTreesQuantileStreamResourceFlush(quantile_stream_resource_handle: resource,
  num_buckets: int64) -> () {generate_quantiles: bool = false} stateful
BoostedTreesQuantileStreamResourceGetBucketBoundaries(quantile_stream_resource_handle: resource)
  -> (bucket_boundaries: num_features * float) {num_features: int} stateful
BoostedTreesQuantileStreamResourceHandleOp() -> (resource: resource) {container: string = "",
  shared_name: string = ""} stateful
BoostedTreesSerializeEnsemble(tree_ensemble_handle: resource) -> (stamp_token: int64,
  tree_ensemble_serialized: string) stateful
BoostedTreesSparseAggregateStats(node_ids: int32, gradients: float, hessians: float,
  feature_indices: int32, feature_values: int32, feature_shape: int32)
  -> (stats_summary_indices: int32, stats_summary_values: float, stats_summary_shape: int32)
  {max_splits: int, num_buckets: int}
BoostedTreesSparseCalculateBestFeatureSplit(node_id_range: int32, stats_summary_indices: int32,
  stats_summary_values: float, stats_summary_shape: int32, l1: float, l2: float,
  tree_complexity: float, min_node_weight: float) -> (node_ids: int32, gains: float,
  feature_dimensions: int32, thresholds: int32, left_node_contribs: float,
  right_node_contribs: float, split_with_default_directions: string) {logits_dimension: int,
  split_type: string = "inequality"}
BoostedTreesTrainingPredict(tree_ensemble_handle: resource, cached_tree_ids: int32,
  cached_node_ids: int32, bucketized_features: num_bucketized_features * int32)
  -> (partial_logits: float, tree_ids: int32, node_ids: int32) {num_bucketized_features: int,
  logits_dimension: int} stateful
BoostedTreesUpdateEnsemble(tree_ensemble_handle: resource, feature_ids: int32,
  node_ids: num_features * int32, gains: num_features * float, thresholds: num_features * int32,
  left_node_contribs: num_features * float, right_node_contribs: num_features * float,
  max_depth: int32, learning_rate: float) -> () {pruning_mode: int, num_features: int} stateful
BoostedTreesUpdateEnsembleV2(tree_ensemble_handle: resource, feature_ids: num_groups * int32,
  dimension_ids: num_features * int32, node_ids: num_features * int32, gains: num_features * float,
  thresholds: num_features * int32, left_node_contribs: num_features * float,
  right_node_contribs: num_features * float, split_types: num_features * string, max_depth: int32,
  learning_rate: float, pruning_mode: int32) -> () {num_features: int, logits_dimension: int = 1,
  num_groups: int = 1} stateful
BroadcastArgs(s0: T, s1: T) -> (r0: T) {T: type = int32}
BroadcastGradientArgs(s0: T, s1: T) -> (r0: T, r1: T) {T: type = int32}
BroadcastTo(input: T, shape: Tidx) -> (output: T) {T: type, Tidx: type = int32}
Bucketize(input: T) -> (output: int32) {T: type, boundaries: list(float)}
BytesProducedStatsDataset(input_dataset: variant, tag: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
CSRSparseMatrixComponents(csr_sparse_matrix: variant, index: int32) -> (row_ptrs: int32,
  col_inds: int32, values: type) {type: type}
CSRSparseMatrixToDense(sparse_input: variant) -> (dense_output: type) {type: type}
CSRSparseMatrixToSparseTensor(sparse_matrix: variant) -> (indices: int64, values: type,
  dense_shape: int64) {type: type}
CSVDataset(filenames: string, compression_type: string, buffer_size: int64, header: bool,
  field_delim: string, use_quote_delim: bool, na_value: string, select_cols: int64,
  record_defaults: output_types) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
CSVDatasetV2(filenames: string, compression_type: string, buffer_size: int64, header: bool,
  field_delim: string, use_quote_delim: bool, na_value: string, select_cols: int64,
  record_defaults: output_types, exclude_cols: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)} stateful
CTCBeamSearchDecoder(inputs: T, sequence_length: int32) -> (decoded_indices: top_paths * int64,
  decoded_values: top_paths * int64, decoded_shape: top_paths * int64, log_probability: T)
  {beam_width: int, top_paths: int, merge_repeated: bool = true, T: type = float}
CTCGreedyDecoder(inputs: T, sequence_length: int32) -> (decoded_indices: int64,
  decoded_values: int64, decoded_shape: int64, log_probability: T) {merge_repeated: bool = false,
  blank_index: int = -1, T: type = float}
CTCLoss(inputs: T, labels_indices: int64, labels_values: int32, sequence_length: int32) -> (loss: T,
  gradient: T) {preprocess_collapse_repeated: bool = false, ctc_merge_repeated: bool = true,
  ignore_longer_outputs_than_inputs: bool = false, T: type = float}
CTCLossV2(inputs: float, labels_indices: int64, labels_values: int32, sequence_length: int32)
  -> (loss: float, gradient: float) {preprocess_collapse_repeated: bool = false,
  ctc_merge_repeated: bool = true, ignore_longer_outputs_than_inputs: bool = false}
CacheDataset(input_dataset: variant, filename: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), metadata: string = ""}
CacheDatasetV2(input_dataset: variant, filename: string, cache: resource) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), metadata: string = ""} stateful
CalibrationStatisticsSaver(args: Tin) -> () {Tin: list(type), ids: list(string),
  calibration_methods: list(int), output_file_path: string} stateful
Case(branch_index: int32, input: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type),
  branches: list(func), output_shapes: list(shape) = []} stateful
Cast(x: SrcT) -> (y: DstT) {SrcT: type, DstT: type, Truncate: bool = false}
Ceil(x: T) -> (y: T) {T: type}
CheckNumerics(tensor: T) -> (output: T) {T: type, message: string} stateful
CheckNumericsV2(tensor: T) -> (output: T) {T: type, message: string} stateful
CheckPinned(tensor: T) -> (output: T) {T: type}
Cholesky(input: T) -> (output: T) {T: type}
CholeskyGrad(l: T, grad: T) -> (output: T) {T: type}
ChooseFastestBranchDataset(input_dataset: variant, ratio_numerator: int64, ratio_denominator: int64,
  other_arguments: Targuments) -> (handle: variant) {Targuments: list(type),
  num_elements_per_branch: int, branches: list(func), other_arguments_lengths: list(int),
  output_types: list(type), output_shapes: list(shape)}
ChooseFastestDataset(input_datasets: N * variant) -> (handle: variant) {N: int,
  num_experiments: int, output_types: list(type), output_shapes: list(shape)}
ClipByValue(t: T, clip_value_min: T, clip_value_max: T) -> (output: T) {T: type}
CloseSummaryWriter(writer: resource) -> () stateful
CollateTPUEmbeddingMemory(memory_configs: N * string) -> (merged_memory_config: string) {N: int}
  stateful
CollectiveAllToAllV2(input: T, group_size: int32, group_key: int32, instance_key: int32,
  ordering_token: Nordering_token * resource) -> (data: T) {T: type,
  communication_hint: string = "auto", timeout_seconds: float = 0.0, is_stateless: bool = false,
  Nordering_token: int = 0} stateful
CollectiveAllToAllV3(input: T, communicator: resource, group_assignment: int32) -> (data: T)
  {T: type, timeout_seconds: float = 0.0} stateful
CollectiveAssignGroupV2(group_assignment: int32, device_index: int32, base_key: int32)
  -> (group_size: int32, group_key: int32) stateful
CollectiveBcastRecv() -> (data: T) {T: type, group_size: int, group_key: int, instance_key: int,
  shape: shape, communication_hint: string = "auto", timeout_seconds: float = 0.0} stateful
CollectiveBcastRecvV2(group_size: int32, group_key: int32, instance_key: int32, shape: Tshape)
  -> (data: T) {T: type, Tshape: type = int32, communication_hint: string = "auto",
  timeout_seconds: float = 0.0} stateful
CollectiveBcastSend(input: T) -> (data: T) {T: type, group_size: int, group_key: int,
  instance_key: int, shape: shape, communication_hint: string = "auto",
  timeout_seconds: float = 0.0} stateful
CollectiveBcastSendV2(input: T, group_size: int32, group_key: int32, instance_key: int32)
  -> (data: T) {T: type, communication_hint: string = "auto", timeout_seconds: float = 0.0} stateful
CollectiveGather(input: T) -> (data: T) {T: type, group_size: int, group_key: int,
  instance_key: int, shape: shape, communication_hint: string = "auto",
  timeout_seconds: float = 0.0} stateful
CollectiveGatherV2(input: T, group_size: int32, group_key: int32, instance_key: int32,
  ordering_token: Nordering_token * resource) -> (data: T) {T: type,
  communication_hint: string = "auto", timeout_seconds: float = 0.0, is_stateless: bool = false,
  Nordering_token: int = 0} stateful
CollectiveInitializeCommunicator(group_key: int32, rank: int32, group_size: int32)
  -> (communicator: resource) {communication_hint: string = "auto", timeout_seconds: float = 0.0}
  stateful
CollectivePermute(input: T, source_target_pairs: int32) -> (output: T) {T: type} stateful
CollectiveReduce(input: T) -> (data: T) {T: type, group_size: int, group_key: int,
  instance_key: int, merge_op: string, final_op: string, subdiv_offsets: list(int),
  wait_for: list(int) = [], communication_hint: string = "auto", timeout_seconds: float = 0.0}
  stateful
CollectiveReduceScatterV2(input: T, group_size: int32, group_key: int32, instance_key: int32,
  ordering_token: Nordering_token * resource) -> (data: T) {T: type, merge_op: string,
  final_op: string, communication_hint: string = "auto", timeout_seconds: float = 0.0,
  is_stateless: bool = false, Nordering_token: int = 0, max_subdivs_per_device: int = -1} stateful
CollectiveReduceV2(input: T, group_size: int32, group_key: int32, instance_key: int32,
  ordering_token: Nordering_token * resource) -> (data: T) {T: type, merge_op: string,
  final_op: string, communication_hint: string = "auto", timeout_seconds: float = 0.0,
  is_stateless: bool = false, Nordering_token: int = 0, max_subdivs_per_device: int = -1} stateful
CollectiveReduceV3(input: T, communicator: resource, group_assignment: int32) -> (data: T) {T: type,
  reduction: string, timeout_seconds: float = 0.0} stateful
CombinedNonMaxSuppression(boxes: float, scores: float, max_output_size_per_class: int32,
  max_total_size: int32, iou_threshold: float, score_threshold: float) -> (nmsed_boxes: float,
  nmsed_scores: float, nmsed_classes: float, valid_detections: int32) {pad_per_class: bool = false,
  clip_boxes: bool = true}
Complex(real: T, imag: T) -> (out: Tout) {T: type = float, Tout: type = complex64}
ComplexAbs(x: T) -> (y: Tout) {T: type = complex64, Tout: type = float}
ComplexStruct() -> (a: n_a * int32, b: n_b * int64, c: t_c) {n_a: int, n_b: int, t_c: list(type)}
CompositeTensorVariantFromComponents(components: Tcomponents) -> (encoded: variant)
  {metadata: string, Tcomponents: list(type)}
CompositeTensorVariantToComponents(encoded: variant) -> (components: Tcomponents) {metadata: string,
  Tcomponents: list(type)}
CompressElement(components: input_types) -> (compressed: variant) {input_types: list(type)}
ComputeAccidentalHits(true_classes: int64, sampled_candidates: int64) -> (indices: int32,
  ids: int64, weights: float) {num_true: int, seed: int = 0, seed2: int = 0}
ComputeBatchSize(input_dataset: variant) -> (batch_size: int64)
ComputeDedupDataSize() -> (num_elements: int32) {config: string} stateful
ComputeDedupDataSizeV2() -> (num_elements: int32) {config: string, embedding_partitions: string,
  hbm_buffers_config: string, tpu_topology: string} stateful
ComputeDedupDataTupleMask() -> (output_shape: int32) {config: string} stateful
ComputeDedupDataTupleMaskV2() -> (output_shape: int32) {config: string,
  embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string} stateful
Concat(concat_dim: int32, values: N * T) -> (output: T) {N: int, T: type}
ConcatOffset(concat_dim: int32, shape: N * shape_type) -> (offset: N * shape_type) {N: int,
  shape_type: type = int32}
ConcatV2(values: N * T, axis: Tidx) -> (output: T) {N: int, T: type, Tidx: type = int32}
ConcatenateDataset(input_dataset: variant, another_dataset: variant) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), metadata: string = ""}
ConditionalAccumulator() -> (handle: &string) {dtype: type, shape: shape, container: string = "",
  shared_name: string = "", reduction_type: string = "MEAN"} stateful
ConfigureAndInitializeGlobalTPU() -> (output: int32) {use_tfrt_host_runtime: bool = true} stateful
ConfigureDistributedTPU() -> (topology: string) {embedding_config: string = "",
  tpu_embedding_config: string = "", is_global_init: bool = false,
  enable_whole_mesh_compilations: bool = false, compilation_failure_closes_chips: bool = true,
  tpu_cancellation_closes_chips: int = 0} stateful
ConfigureTPUEmbedding() -> () {config: string} stateful
ConfigureTPUEmbeddingHost(common_config: string, memory_config: string) -> (network_config: string)
  {config: string} stateful
ConfigureTPUEmbeddingMemory(common_config: string) -> (memory_config: string) stateful
Conj(input: T) -> (output: T) {T: type = complex64}
ConjugateTranspose(x: T, perm: Tperm) -> (y: T) {T: type, Tperm: type = int32}
ConnectTPUEmbeddingHosts(network_configs: N * string) -> () {N: int} stateful
Const() -> (output: dtype) {value: tensor, dtype: type}
ConstructionFails() -> ()
ConsumeMutexLock(mutex_lock: variant) -> () stateful
ControlTrigger() -> ()
Conv(input: T, filter: T) -> (output: T) {T: type, strides: list(int), padding: string,
  explicit_paddings: list(int) = [], data_format: string = "CHANNELS_LAST",
  dilations: list(int) = [], batch_dims: int = 1, groups: int = 1}
Conv2D(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: list(int) = [],
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
Conv2DBackpropFilter(input: T, filter_sizes: int32, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
Conv2DBackpropFilterV2(input: T, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
Conv2DBackpropInput(input_sizes: int32, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
Conv2DBackpropInputV2(input: T, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
Conv3D(input: T, filter: T) -> (output: T) {T: type, strides: list(int), padding: string,
  data_format: string = "NDHWC", dilations: list(int) = [1, 1, 1, 1, 1]}
Conv3DBackpropFilter(input: T, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1, 1]}
Conv3DBackpropFilterV2(input: T, filter_sizes: int32, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1]}
Conv3DBackpropInput(input: T, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1, 1]}
Conv3DBackpropInputV2(input_sizes: Tshape, filter: T, out_backprop: T) -> (output: T) {T: type,
  strides: list(int), padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1], Tshape: type = int32}
ConvertToCooTensor(indices_or_row_splits: int32, values: int32, weights: float) -> (row_ids: int32,
  col_ids: int32, gains: float) {sample_count: int, combiner: string} stateful
ConvertToListOfSparseCoreCooTensors(indices_or_row_splits: int32, values: int32, weights: float)
  -> (row_ids_list: num_sc_per_chip * int32, col_ids_list: num_sc_per_chip * int32,
  gains_list: num_sc_per_chip * float) {sample_count: int, num_sc_per_chip: int, row_offset: int,
  col_offset: int, col_shift: int, num_sc_shards: int, stacked_table_sample_count: int,
  combiner: string}
ConvertToSparseCoreCsrWrappedCooTensor(sorted_row_ids_list: num_sc_per_chip * int32,
  sorted_col_ids_list: num_sc_per_chip * int32, sorted_gains_list: num_sc_per_chip * float,
  id_counts_list: num_sc_per_chip * int32, splits: int64) -> (row_pointers: int32,
  sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float,
  row_pointers_unpadded_size: int32, ids_unpadded_size: int32, num_minibatches_per_sc: int32)
  {sample_count_per_sc: int, num_replica: int, max_minibatches_per_sc: int,
  max_ids_per_chip_per_sample: int, table_vocab_size: int, feature_width: int, num_sc_per_chip: int,
  table_name: string, allow_id_dropping: bool}
Copy(input: T) -> (output: T) {T: type, tensor_name: string = "", debug_ops_spec: list(string) = []}
CopyHost(input: T) -> (output: T) {T: type, tensor_name: string = "",
  debug_ops_spec: list(string) = []}
CopyOp(a: T) -> (b: T) {T: type}
CopyToMesh(input: T) -> (output: T) {mesh: string, T: type}
CopyToMeshGrad(input: T, forward_input: T) -> (output: T) {T: type}
Cos(x: T) -> (y: T) {T: type}
Cosh(x: T) -> (y: T) {T: type}
CountUpTo(ref: &T) -> (output: T) {limit: int, T: type}
CreateSummaryDbWriter(writer: resource, db_uri: string, experiment_name: string, run_name: string,
  user_name: string) -> () stateful
CreateSummaryFileWriter(writer: resource, logdir: string, max_queue: int32, flush_millis: int32,
  filename_suffix: string) -> () stateful
CropAndResize(image: T, boxes: float, box_ind: int32, crop_size: int32) -> (crops: float) {T: type,
  method: string = "bilinear", extrapolation_value: float = 0.0}
CropAndResizeGradBoxes(grads: float, image: T, boxes: float, box_ind: int32) -> (output: float)
  {T: type, method: string = "bilinear"}
CropAndResizeGradImage(grads: float, boxes: float, box_ind: int32, image_size: int32) -> (output: T)
  {T: type, method: string = "bilinear"}
Cross(a: T, b: T) -> (product: T) {T: type}
CrossReplicaSum(input: T, group_assignment: int32) -> (output: T) {T: type} stateful
CudnnRNN(input: T, input_h: T, input_c: T, params: T) -> (output: T, output_h: T, output_c: T,
  reserve_space: T) {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0,
  is_training: bool = true} stateful
CudnnRNNBackprop(input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T,
  output_backprop: T, output_h_backprop: T, output_c_backprop: T, reserve_space: T)
  -> (input_backprop: T, input_h_backprop: T, input_c_backprop: T, params_backprop: T) {T: type,
  rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0}
  stateful
CudnnRNNBackpropV2(input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T,
  output_backprop: T, output_h_backprop: T, output_c_backprop: T, reserve_space: T,
  host_reserved: int8) -> (input_backprop: T, input_h_backprop: T, input_c_backprop: T,
  params_backprop: T) {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0}
  stateful
CudnnRNNBackpropV3(input: T, input_h: T, input_c: T, params: T, sequence_lengths: int32, output: T,
  output_h: T, output_c: T, output_backprop: T, output_h_backprop: T, output_c_backprop: T,
  reserve_space: T, host_reserved: int8) -> (input_backprop: T, input_h_backprop: T,
  input_c_backprop: T, params_backprop: T) {T: type, rnn_mode: string = "lstm",
  input_mode: string = "linear_input", direction: string = "unidirectional", dropout: float = 0.0,
  seed: int = 0, seed2: int = 0, num_proj: int = 0, time_major: bool = true} stateful
CudnnRNNCanonicalToParams(num_layers: int32, num_units: int32, input_size: int32,
  weights: num_params * T, biases: num_params * T) -> (params: T) {T: type, num_params: int,
  rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0}
CudnnRNNCanonicalToParamsV2(num_layers: int32, num_units: int32, input_size: int32,
  weights: num_params_weights * T, biases: num_params_biases * T) -> (params: T) {T: type,
  num_params_weights: int, num_params_biases: int, rnn_mode: string = "lstm",
  input_mode: string = "linear_input", direction: string = "unidirectional", dropout: float = 0.0,
  seed: int = 0, seed2: int = 0, num_proj: int = 0}
CudnnRNNParamsSize(num_layers: int32, num_units: int32, input_size: int32) -> (params_size: S)
  {T: type, S: type, rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0,
  num_proj: int = 0}
CudnnRNNParamsToCanonical(num_layers: int32, num_units: int32, input_size: int32, params: T)
  -> (weights: num_params * T, biases: num_params * T) {T: type, num_params: int,
  rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0}
CudnnRNNParamsToCanonicalV2(num_layers: int32, num_units: int32, input_size: int32, params: T)
  -> (weights: num_params_weights * T, biases: num_params_biases * T) {T: type,
  num_params_weights: int, num_params_biases: int, rnn_mode: string = "lstm",
  input_mode: string = "linear_input", direction: string = "unidirectional", dropout: float = 0.0,
  seed: int = 0, seed2: int = 0, num_proj: int = 0}
CudnnRNNV2(input: T, input_h: T, input_c: T, params: T) -> (output: T, output_h: T, output_c: T,
  reserve_space: T, host_reserved: int8) {T: type, rnn_mode: string = "lstm",
  input_mode: string = "linear_input", direction: string = "unidirectional", dropout: float = 0.0,
  seed: int = 0, seed2: int = 0, is_training: bool = true} stateful
CudnnRNNV3(input: T, input_h: T, input_c: T, params: T, sequence_lengths: int32) -> (output: T,
  output_h: T, output_c: T, reserve_space: T, host_reserved: int8) {T: type,
  rnn_mode: string = "lstm", input_mode: string = "linear_input",
  direction: string = "unidirectional", dropout: float = 0.0, seed: int = 0, seed2: int = 0,
  num_proj: int = 0, is_training: bool = true, time_major: bool = true} stateful
Cumprod(x: T, axis: Tidx) -> (out: T) {exclusive: bool = false, reverse: bool = false, T: type,
  Tidx: type = int32}
Cumsum(x: T, axis: Tidx) -> (out: T) {exclusive: bool = false, reverse: bool = false, T: type,
  Tidx: type = int32}
CumulativeLogsumexp(x: T, axis: Tidx) -> (out: T) {exclusive: bool = false, reverse: bool = false,
  T: type, Tidx: type = int32}
CustomAggregator(input: float) -> (output: float, min: float, max: float, histogram: int64)
  {id: string, calibration_method: int = 0, num_bins: int = 0, min_percentile: float = 0.0,
  max_percentile: float = 0.0}
DTensorAllGather(input: T) -> (output: T) {T: type, input_layout: string, output_layout: string}
DTensorAllReduce(input: T, group_assignment: int32) -> (output: T) {T: type, reduce_op: string,
  device_type: string}
DTensorAllScatter(input: T) -> (output: T) {T: type, input_layout: string, output_layout: string}
DTensorAllToAll(input: T) -> (output: T) {T: type, input_layout: string, output_layout: string}
DTensorReduceScatter(input: T, group_assignment: int32, scatter_dimension: int32) -> (output: T)
  {T: type, reduce_op: string, device_type: string}
DTensorRestoreV2(prefix: string, tensor_names: string, shape_and_slices: string)
  -> (tensors: dtypes) {input_shapes: list(shape), input_layouts: list(string), dtypes: list(type)}
  stateful
DTensorSetGlobalTPUArray(topology: string) -> () stateful
DataFormatDimMap(x: T) -> (y: T) {T: type = int32, src_format: string = "NHWC",
  dst_format: string = "NCHW"}
DataFormatVecPermute(x: T) -> (y: T) {T: type = int32, src_format: string = "NHWC",
  dst_format: string = "NCHW"}
DataServiceDataset(dataset_id: int64, processing_mode: string, address: string, protocol: string,
  job_name: string, max_outstanding_requests: int64, iteration_counter: resource)
  -> (handle: variant) {task_refresh_interval_hint_ms: int = -1, output_types: list(type),
  output_shapes: list(shape), data_transfer_protocol: string = "", target_workers: string = "AUTO",
  cross_trainer_cache_options: string = ""} stateful
DataServiceDatasetV2(dataset_id: int64, processing_mode: string, address: string, protocol: string,
  job_name: string, consumer_index: int64, num_consumers: int64, max_outstanding_requests: int64,
  iteration_counter: resource) -> (handle: variant) {task_refresh_interval_hint_ms: int = -1,
  output_types: list(type), output_shapes: list(shape), data_transfer_protocol: string = "",
  target_workers: string = "AUTO", cross_trainer_cache_options: string = ""} stateful
DataServiceDatasetV3(dataset_id: int64, processing_mode: string, address: string, protocol: string,
  job_name: string, consumer_index: int64, num_consumers: int64, max_outstanding_requests: int64,
  iteration_counter: resource) -> (handle: variant) {task_refresh_interval_hint_ms: int = -1,
  output_types: list(type), output_shapes: list(shape), data_transfer_protocol: string = "",
  target_workers: string = "AUTO", uncompress: bool = false, uncompress_fn: func,
  cross_trainer_cache_options: string = ""} stateful
DataServiceDatasetV4(dataset_id: string, processing_mode: string, address: string, protocol: string,
  job_name: string, consumer_index: int64, num_consumers: int64, max_outstanding_requests: int64,
  iteration_counter: resource) -> (handle: variant) {task_refresh_interval_hint_ms: int = -1,
  output_types: list(type), output_shapes: list(shape), data_transfer_protocol: string = "",
  target_workers: string = "AUTO", uncompress: bool = false, uncompress_fn: func,
  cross_trainer_cache_options: string = ""} stateful
DatasetCardinality(input_dataset: variant) -> (cardinality: int64)
  {cardinality_options: string = ""}
DatasetFingerprint(input_dataset: variant) -> (fingerprint: uint64)
DatasetFromGraph(graph_def: string) -> (handle: variant)
DatasetToGraph(input_dataset: variant) -> (graph: string) {stateful_whitelist: list(string) = [],
  allow_stateful: bool = false, strip_device_assignment: bool = false}
DatasetToGraphV2(input_dataset: variant) -> (graph: string) {external_state_policy: int = 0,
  strip_device_assignment: bool = false}
DatasetToSingleElement(dataset: variant) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""} stateful
DatasetToTFRecord(input_dataset: variant, filename: string, compression_type: string) -> () stateful
Dawsn(x: T) -> (y: T) {T: type}
DebugGradientIdentity(input: T) -> (output: T) {T: type}
DebugGradientRefIdentity(input: &T) -> (output: &T) {T: type}
DebugIdentity(input: T) -> (output: T) {T: type, device_name: string = "", tensor_name: string = "",
  debug_urls: list(string) = [], gated_grpc: bool = false}
DebugIdentityV2(input: T) -> (output: T) {T: type, tfdbg_context_id: string = "",
  op_name: string = "", output_slot: int = -1, tensor_debug_mode: int = -1,
  debug_urls: list(string) = [], circular_buffer_size: int = 1000, tfdbg_run_id: string = ""}
  stateful
DebugIdentityV3(input: T) -> (output: T) {T: type, device_name: string = "",
  tensor_name: string = "", io_of_node: string = "", is_input: bool = false, io_index: int = -1,
  debug_urls: list(string) = [], gated_grpc: bool = false} stateful
DebugNanCount(input: T) -> (output: int64) {T: type, device_name: string = "",
  tensor_name: string = "", debug_urls: list(string) = [], gated_grpc: bool = false}
DebugNumericSummary(input: T) -> (output: double) {T: type, device_name: string = "",
  tensor_name: string = "", debug_urls: list(string) = [], lower_bound: float = -inf,
  upper_bound: float = inf, mute_if_healthy: bool = false, gated_grpc: bool = false}
DebugNumericSummaryV2(input: T) -> (output: output_dtype) {output_dtype: type = float, T: type,
  tensor_debug_mode: int = -1, tensor_id: int = -1}
DecodeAndCropJpeg(contents: string, crop_window: int32) -> (image: uint8) {channels: int = 0,
  ratio: int = 1, fancy_upscaling: bool = true, try_recover_truncated: bool = false,
  acceptable_fraction: float = 1.0, dct_method: string = ""}
DecodeBase64(input: string) -> (output: string)
DecodeBmp(contents: string) -> (image: uint8) {channels: int = 0}
DecodeCSV(records: string, record_defaults: OUT_TYPE) -> (output: OUT_TYPE) {OUT_TYPE: list(type),
  field_delim: string = ",", use_quote_delim: bool = true, na_value: string = "",
  select_cols: list(int) = []}
DecodeCompressed(bytes: string) -> (output: string) {compression_type: string = ""}
DecodeGif(contents: string) -> (image: uint8)
DecodeImage(contents: string) -> (image: dtype) {channels: int = 0, dtype: type = uint8,
  expand_animations: bool = true}
DecodeJSONExample(json_examples: string) -> (binary_examples: string)
DecodeJpeg(contents: string) -> (image: uint8) {channels: int = 0, ratio: int = 1,
  fancy_upscaling: bool = true, try_recover_truncated: bool = false,
  acceptable_fraction: float = 1.0, dct_method: string = ""}
DecodePaddedRaw(input_bytes: string, fixed_length: int32) -> (output: out_type) {out_type: type,
  little_endian: bool = true}
DecodePng(contents: string) -> (image: dtype) {channels: int = 0, dtype: type = uint8}
DecodeProtoV2(bytes: string) -> (sizes: int32, values: output_types) {message_type: string,
  field_names: list(string), output_types: list(type), descriptor_source: string = "local://",
  message_format: string = "binary", sanitize: bool = false}
DecodeRaw(bytes: string) -> (output: out_type) {out_type: type, little_endian: bool = true}
DecodeWav(contents: string) -> (audio: float, sample_rate: int32) {desired_channels: int = -1,
  desired_samples: int = -1}
DeepCopy(x: T) -> (y: T) {T: type} stateful
DefaultAttrs() -> () {string_val: string = "abc", string_list_val: list(string) = ["abc", ""],
  int_val: int = 123, int_list_val: list(int) = [1, 2, 3], float_val: float = 10.0,
  float_list_val: list(float) = [10.0], bool_val: bool = true,
  bool_list_val: list(bool) = [true, false], type_val: type = int32,
  type_list_val: list(type) = [int32, float], shape_val: shape = [2, 1],
  shape_list_val: list(shape) = [[], [1]], tensor_val: tensor = int32[][1],
  tensor_list_val: list(tensor) = [int32[][1]]}
DeleteIterator(handle: resource, deleter: variant) -> () stateful
DeleteMemoryCache(handle: resource, deleter: variant) -> () stateful
DeleteMultiDeviceIterator(multi_device_iterator: resource, iterators: N * resource,
  deleter: variant) -> () {N: int} stateful
DeleteRandomSeedGenerator(handle: resource, deleter: variant) -> () stateful
DeleteRpcFutureResource(handle: resource, deleter: variant) -> () stateful
DeleteSeedGenerator(handle: resource, deleter: variant) -> () stateful
DeleteSessionTensor(handle: string) -> () stateful
DenseBincount(input: Tidx, size: Tidx, weights: T) -> (output: T) {Tidx: type, T: type,
  binary_output: bool = false}
DenseCountSparseOutput(values: T, weights: output_type) -> (output_indices: int64,
  output_values: output_type, output_dense_shape: int64) {T: type, minlength: int = -1,
  maxlength: int = -1, binary_output: bool, output_type: type}
DenseToCSRSparseMatrix(dense_input: T, indices: int64) -> (sparse_output: variant) {T: type}
DenseToDenseSetOperation(set1: T, set2: T) -> (result_indices: int64, result_values: T,
  result_shape: int64) {set_operation: string, validate_indices: bool = true, T: type}
DenseToSparseBatchDataset(input_dataset: variant, batch_size: int64, row_shape: int64)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
DenseToSparseSetOperation(set1: T, set2_indices: int64, set2_values: T, set2_shape: int64)
  -> (result_indices: int64, result_values: T, result_shape: int64) {set_operation: string,
  validate_indices: bool = true, T: type}
DepthToSpace(input: T) -> (output: T) {T: type, block_size: int, data_format: string = "NHWC"}
DepthwiseConv2dNative(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  padding: string, explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
DepthwiseConv2dNativeBackpropFilter(input: T, filter_sizes: int32, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), padding: string, explicit_paddings: list(int) = [],
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
DepthwiseConv2dNativeBackpropInput(input_sizes: int32, filter: T, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), padding: string, explicit_paddings: list(int) = [],
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
Dequantize(input: T, min_range: float, max_range: float) -> (output: dtype) {T: type,
  mode: string = "MIN_COMBINED", narrow_range: bool = false, axis: int = -1, dtype: type = float}
DeserializeIterator(resource_handle: resource, serialized: variant) -> () stateful
DeserializeManySparse(serialized_sparse: string) -> (sparse_indices: int64, sparse_values: dtype,
  sparse_shape: int64) {dtype: type}
DeserializeSparse(serialized_sparse: Tserialized) -> (sparse_indices: int64, sparse_values: dtype,
  sparse_shape: int64) {dtype: type, Tserialized: type = string}
DestroyResourceOp(resource: resource) -> () {ignore_lookup_error: bool = true} stateful
DestroyTemporaryVariable(ref: &T) -> (value: T) {T: type, var_name: string}
DeviceIndex() -> (index: int32) {device_names: list(string)} stateful
DevicePlacementOp() -> (device: string) stateful
Diag(diagonal: T) -> (output: T) {T: type}
DiagPart(input: T) -> (diagonal: T) {T: type}
Digamma(x: T) -> (y: T) {T: type}
Dilation2D(input: T, filter: T) -> (output: T) {T: type, strides: list(int), rates: list(int),
  padding: string}
Dilation2DBackpropFilter(input: T, filter: T, out_backprop: T) -> (filter_backprop: T) {T: type,
  strides: list(int), rates: list(int), padding: string}
Dilation2DBackpropInput(input: T, filter: T, out_backprop: T) -> (in_backprop: T) {T: type,
  strides: list(int), rates: list(int), padding: string}
DirectedInterleaveDataset(selector_input_dataset: variant, data_input_datasets: N * variant)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape), N: int,
  stop_on_empty_dataset: bool = false}
DisableCopyOnRead(resource: resource) -> () stateful
DistributedSave(dataset: variant, directory: string, address: string) -> () {metadata: string = ""}
  stateful
Div(x: T, y: T) -> (z: T) {T: type}
DivNoNan(x: T, y: T) -> (z: T) {T: type}
DrawBoundingBoxes(images: T, boxes: float) -> (output: T) {T: type = float}
DrawBoundingBoxesV2(images: T, boxes: float, colors: float) -> (output: T) {T: type = float}
DtypeWithDefaultOp(in: T) -> (dtype: string) {T: type = uint8} stateful
DummyIterationCounter() -> (handle: resource) stateful
DummyMemoryCache() -> (handle: resource) stateful
DummySeedGenerator() -> (handle: resource) stateful
DumpTensor(tensor_data: T) -> () {log_dir_path: string, file_name: string, T: type, enabled: bool,
  func_name: string, node_name: string} stateful
DynamicEnqueueTPUEmbeddingArbitraryTensorBatch(sample_indices_or_row_splits: N * T1,
  embedding_indices: N * T2, aggregation_weights: N * T3, mode_override: string,
  device_ordinal: int32) -> () {T1: type = int32, T2: type = int32, T3: type = float, N: int,
  combiners: list(string) = []} stateful
DynamicEnqueueTPUEmbeddingRaggedTensorBatch(sample_splits: N * T1, embedding_indices: N * T2,
  aggregation_weights: N * T3, mode_override: string, device_ordinal: int32) -> ()
  {T1: type = int32, T2: type = int32, T3: type = float, N: int, combiners: list(string) = [],
  table_ids: list(int), max_sequence_lengths: list(int) = [], num_features: list(int) = []} stateful
DynamicPartition(data: T, partitions: int32) -> (outputs: num_partitions * T) {num_partitions: int,
  T: type}
DynamicStitch(indices: N * int32, data: N * T) -> (merged: T) {N: int, T: type}
EagerPyFunc(input: Tin) -> (output: Tout) {token: string, is_async: bool = false, Tin: list(type),
  Tout: list(type)} stateful
EditDistance(hypothesis_indices: int64, hypothesis_values: T, hypothesis_shape: int64,
  truth_indices: int64, truth_values: T, truth_shape: int64) -> (output: float)
  {normalize: bool = true, T: type}
Eig(input: T) -> (e: Tout, v: Tout) {compute_v: bool = true, T: type, Tout: type}
Einsum(inputs: N * T) -> (output: T) {equation: string, N: int, T: type}
Elu(features: T) -> (activations: T) {T: type}
EluGrad(gradients: T, outputs: T) -> (backprops: T) {T: type}
Empty(shape: int32) -> (output: dtype) {dtype: type, init: bool = false} stateful
EmptyTensorList(element_shape: shape_type, max_num_elements: int32) -> (handle: variant)
  {element_dtype: type, shape_type: type}
EmptyTensorMap() -> (handle: variant)
EncodeBase64(input: string) -> (output: string) {pad: bool = false}
EncodeJpeg(image: uint8) -> (contents: string) {format: string = "", quality: int = 95,
  progressive: bool = false, optimize_size: bool = false, chroma_downsampling: bool = true,
  density_unit: string = "in", x_density: int = 300, y_density: int = 300,
  xmp_metadata: string = ""}
EncodeJpegVariableQuality(images: uint8, quality: int32) -> (contents: string)
EncodePng(image: T) -> (contents: string) {compression: int = -1, T: type = uint8}
EncodeProto(sizes: int32, values: Tinput_types) -> (bytes: string) {field_names: list(string),
  message_type: string, descriptor_source: string = "local://", Tinput_types: list(type)}
EncodeWav(audio: float, sample_rate: int32) -> (contents: string)
EnqueueTPUEmbeddingArbitraryTensorBatch(sample_indices_or_row_splits: N * T1,
  embedding_indices: N * T2, aggregation_weights: N * T3, mode_override: string) -> ()
  {T1: type = int32, T2: type = int32, T3: type = float, N: int, device_ordinal: int = -1,
  combiners: list(string) = []} stateful
EnqueueTPUEmbeddingBatch(batch: N * string, mode_override: string) -> () {N: int,
  device_ordinal: int = -1, combiners: list(string) = []} stateful
EnqueueTPUEmbeddingIntegerBatch(batch: N * int32, mode_override: string) -> () {N: int,
  device_ordinal: int = -1} stateful
EnqueueTPUEmbeddingRaggedTensorBatch(sample_splits: N * T1, embedding_indices: N * T2,
  aggregation_weights: N * T3, mode_override: string) -> () {T1: type = int32, T2: type = int32,
  T3: type = float, N: int, device_ordinal: int = -1, combiners: list(string) = [],
  table_ids: list(int), max_sequence_lengths: list(int) = [], num_features: list(int) = []} stateful
EnqueueTPUEmbeddingSparseBatch(sample_indices: N * T1, embedding_indices: N * T2,
  aggregation_weights: N * T3, mode_override: string) -> () {T1: type = int32, T2: type = int32,
  T3: type = float, N: int, device_ordinal: int = -1, combiners: list(string) = []} stateful
EnqueueTPUEmbeddingSparseTensorBatch(sample_indices: N * T1, embedding_indices: N * T2,
  aggregation_weights: N * T3, mode_override: string) -> () {T1: type = int32, T2: type = int32,
  T3: type = float, N: int, device_ordinal: int = -1, combiners: list(string) = [],
  table_ids: list(int), max_sequence_lengths: list(int) = [], num_features: list(int) = []} stateful
EnsureShape(input: T) -> (output: T) {shape: shape, T: type}
Enter(data: T) -> (output: T) {T: type, frame_name: string, is_constant: bool = false,
  parallel_iterations: int = 10}
Equal(x: T, y: T) -> (z: bool) {T: type, incompatible_shape_error: bool = true}
Erf(x: T) -> (y: T) {T: type}
Erfc(x: T) -> (y: T) {T: type}
Erfinv(x: T) -> (y: T) {T: type}
EuclideanNorm(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
ExecuteTPUEmbeddingPartitioner() -> (common_config: string) {config: string} stateful
Exit(data: T) -> (output: T) {T: type}
Exp(x: T) -> (y: T) {T: type}
ExpandDims(input: T, dim: Tdim) -> (output: T) {T: type, Tdim: type = int32}
ExperimentalAssertNextDataset(input_dataset: variant, transformations: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
ExperimentalAutoShardDataset(input_dataset: variant, num_workers: int64, index: int64)
  -> (handle: variant) {auto_shard_policy: int = 0, output_types: list(type),
  output_shapes: list(shape)}
ExperimentalBytesProducedStatsDataset(input_dataset: variant, tag: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
ExperimentalCSVDataset(filenames: string, compression_type: string, buffer_size: int64,
  header: bool, field_delim: string, use_quote_delim: bool, na_value: string, select_cols: int64,
  record_defaults: output_types) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
ExperimentalChooseFastestDataset(input_datasets: N * variant) -> (handle: variant) {N: int,
  num_experiments: int, output_types: list(type), output_shapes: list(shape)}
ExperimentalDatasetCardinality(input_dataset: variant) -> (cardinality: int64)
ExperimentalDatasetToTFRecord(input_dataset: variant, filename: string, compression_type: string)
  -> () stateful
ExperimentalDenseToSparseBatchDataset(input_dataset: variant, batch_size: int64, row_shape: int64)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
ExperimentalDirectedInterleaveDataset(selector_input_dataset: variant,
  data_input_datasets: N * variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), N: int}
ExperimentalGroupByReducerDataset(input_dataset: variant,
  key_func_other_arguments: Tkey_func_other_arguments,
  init_func_other_arguments: Tinit_func_other_arguments,
  reduce_func_other_arguments: Treduce_func_other_arguments,
  finalize_func_other_arguments: Tfinalize_func_other_arguments) -> (handle: variant)
  {key_func: func, init_func: func, reduce_func: func, finalize_func: func,
  Tkey_func_other_arguments: list(type), Tinit_func_other_arguments: list(type),
  Treduce_func_other_arguments: list(type), Tfinalize_func_other_arguments: list(type),
  output_types: list(type), output_shapes: list(shape)} stateful
ExperimentalGroupByWindowDataset(input_dataset: variant,
  key_func_other_arguments: Tkey_func_other_arguments,
  reduce_func_other_arguments: Treduce_func_other_arguments,
  window_size_func_other_arguments: Twindow_size_func_other_arguments) -> (handle: variant)
  {key_func: func, reduce_func: func, window_size_func: func, Tkey_func_other_arguments: list(type),
  Treduce_func_other_arguments: list(type), Twindow_size_func_other_arguments: list(type),
  output_types: list(type), output_shapes: list(shape)}
ExperimentalIgnoreErrorsDataset(input_dataset: variant) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), log_warning: bool = false}
ExperimentalIteratorGetDevice(resource: resource) -> (device: string) stateful
ExperimentalLMDBDataset(filenames: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
ExperimentalLatencyStatsDataset(input_dataset: variant, tag: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
ExperimentalMapAndBatchDataset(input_dataset: variant, other_arguments: Targuments,
  batch_size: int64, num_parallel_calls: int64, drop_remainder: bool) -> (handle: variant) {f: func,
  Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  preserve_cardinality: bool = false}
ExperimentalMapDataset(input_dataset: variant, other_arguments: Targuments) -> (handle: variant)
  {f: func, Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  use_inter_op_parallelism: bool = true, preserve_cardinality: bool = false,
  force_synchronous: bool = false}
ExperimentalMatchingFilesDataset(patterns: string) -> (handle: variant) stateful
ExperimentalMaxIntraOpParallelismDataset(input_dataset: variant, max_intra_op_parallelism: int64)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
ExperimentalNonSerializableDataset(input_dataset: variant) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
ExperimentalParallelInterleaveDataset(input_dataset: variant, other_arguments: Targuments,
  cycle_length: int64, block_length: int64, sloppy: bool, buffer_output_elements: int64,
  prefetch_input_elements: int64) -> (handle: variant) {f: func, Targuments: list(type),
  output_types: list(type), output_shapes: list(shape)}
ExperimentalParseExampleDataset(input_dataset: variant, num_parallel_calls: int64,
  dense_defaults: Tdense) -> (handle: variant) {sparse_keys: list(string), dense_keys: list(string),
  sparse_types: list(type), Tdense: list(type), dense_shapes: list(shape), output_types: list(type),
  output_shapes: list(shape), sloppy: bool = false}
ExperimentalPrivateThreadPoolDataset(input_dataset: variant, num_threads: int64)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
ExperimentalRandomDataset(seed: int64, seed2: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
ExperimentalRebatchDataset(input_dataset: variant, num_replicas: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), use_fallback: bool = true}
ExperimentalScanDataset(input_dataset: variant, initial_state: Tstate, other_arguments: Targuments)
  -> (handle: variant) {f: func, Tstate: list(type), Targuments: list(type),
  output_types: list(type), output_shapes: list(shape), preserve_cardinality: bool = false}
ExperimentalSetStatsAggregatorDataset(input_dataset: variant, stats_aggregator: resource,
  tag: string, counter_prefix: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
ExperimentalSleepDataset(input_dataset: variant, sleep_microseconds: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
ExperimentalSlidingWindowDataset(input_dataset: variant, window_size: int64, window_shift: int64,
  window_stride: int64) -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
ExperimentalSqlDataset(driver_name: string, data_source_name: string, query: string)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)} stateful
ExperimentalStatsAggregatorHandle() -> (handle: resource) {container: string = "",
  shared_name: string = ""} stateful
ExperimentalStatsAggregatorSummary(iterator: resource) -> (summary: string) stateful
ExperimentalTakeWhileDataset(input_dataset: variant, other_arguments: Targuments)
  -> (handle: variant) {predicate: func, Targuments: list(type), output_types: list(type),
  output_shapes: list(shape)}
ExperimentalThreadPoolDataset(input_dataset: variant, thread_pool: resource) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)} stateful
ExperimentalThreadPoolHandle() -> (handle: resource) {num_threads: int,
  max_intra_op_parallelism: int = 1, display_name: string, container: string = "",
  shared_name: string = ""} stateful
ExperimentalUnbatchDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)}
ExperimentalUniqueDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)}
Expint(x: T) -> (y: T) {T: type}
Expm1(x: T) -> (y: T) {T: type}
ExtractGlimpse(input: float, size: int32, offsets: float) -> (glimpse: float)
  {centered: bool = true, normalized: bool = true, uniform_noise: bool = true,
  noise: string = "uniform"}
ExtractGlimpseV2(input: float, size: int32, offsets: float) -> (glimpse: float)
  {centered: bool = true, normalized: bool = true, uniform_noise: bool = true,
  noise: string = "uniform"}
ExtractImagePatches(images: T) -> (patches: T) {ksizes: list(int), strides: list(int),
  rates: list(int), T: type, padding: string}
ExtractJpegShape(contents: string) -> (image_shape: output_type) {output_type: type = int32}
ExtractVolumePatches(input: T) -> (patches: T) {ksizes: list(int), strides: list(int), T: type,
  padding: string}
FFT(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
FFT2D(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
FFT3D(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
FFTND(input: Tcomplex, fft_length: int32, axes: int32) -> (output: Tcomplex)
  {Tcomplex: type = complex64}
FIFOQueue() -> (handle: &string) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
FIFOQueueV2() -> (handle: resource) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
Fact() -> (fact: string)
FakeParam() -> (output: dtype) {dtype: type, shape: shape}
FakeQuantWithMinMaxArgs(inputs: float) -> (outputs: float) {min: float = -6.0, max: float = 6.0,
  num_bits: int = 8, narrow_range: bool = false}
FakeQuantWithMinMaxArgsGradient(gradients: float, inputs: float) -> (backprops: float)
  {min: float = -6.0, max: float = 6.0, num_bits: int = 8, narrow_range: bool = false}
FakeQuantWithMinMaxVars(inputs: float, min: float, max: float) -> (outputs: float)
  {num_bits: int = 8, narrow_range: bool = false}
FakeQuantWithMinMaxVarsGradient(gradients: float, inputs: float, min: float, max: float)
  -> (backprops_wrt_input: float, backprop_wrt_min: float, backprop_wrt_max: float)
  {num_bits: int = 8, narrow_range: bool = false}
FakeQuantWithMinMaxVarsPerChannel(inputs: float, min: float, max: float) -> (outputs: float)
  {num_bits: int = 8, narrow_range: bool = false}
FakeQuantWithMinMaxVarsPerChannelGradient(gradients: float, inputs: float, min: float, max: float)
  -> (backprops_wrt_input: float, backprop_wrt_min: float, backprop_wrt_max: float)
  {num_bits: int = 8, narrow_range: bool = false}
FakeQueue(resource: resource) -> (handle: &string) stateful
FileSystemSetConfiguration(scheme: string, key: string, value: string) -> () stateful
Fill(dims: index_type, value: T) -> (output: T) {T: type, index_type: type = int32}
FilterByLastComponentDataset(input_dataset: variant) -> (output: variant) {output_types: list(type),
  output_shapes: list(shape)}
FilterDataset(input_dataset: variant, other_arguments: Targuments) -> (handle: variant)
  {predicate: func, Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
FinalizeDataset(input_dataset: variant) -> (handle: variant) {has_captured_ref: bool = false,
  output_types: list(type), output_shapes: list(shape)}
FinalizeTPUEmbedding(common_config: string, memory_config: string) -> () stateful
FinalizeTPUEmbeddingV2(common_config: string, memory_config: string)
  -> (embedding_partitions: string, hbm_buffers_config: string) stateful
Fingerprint(data: T, method: string) -> (fingerprint: uint8) {T: type}
FiveFloatOutputs() -> (a: float, b: float, c: float, d: float, e: float)
FixedLengthRecordDataset(filenames: string, header_bytes: int64, record_bytes: int64,
  footer_bytes: int64, buffer_size: int64) -> (handle: variant) {metadata: string = ""} stateful
FixedLengthRecordDatasetV2(filenames: string, header_bytes: int64, record_bytes: int64,
  footer_bytes: int64, buffer_size: int64, compression_type: string) -> (handle: variant)
  {metadata: string = ""} stateful
FixedLengthRecordReader() -> (reader_handle: &string) {header_bytes: int = 0, record_bytes: int,
  footer_bytes: int = 0, hop_bytes: int = 0, container: string = "", shared_name: string = ""}
  stateful
FixedLengthRecordReaderV2() -> (reader_handle: resource) {header_bytes: int = 0, record_bytes: int,
  footer_bytes: int = 0, hop_bytes: int = 0, container: string = "", shared_name: string = "",
  encoding: string = ""} stateful
FixedUnigramCandidateSampler(true_classes: int64) -> (sampled_candidates: int64,
  true_expected_count: float, sampled_expected_count: float) {num_true: int, num_sampled: int,
  unique: bool, range_max: int, vocab_file: string = "", distortion: float = 1.0,
  num_reserved_ids: int = 0, num_shards: int = 1, shard: int = 0, unigrams: list(float) = [],
  seed: int = 0, seed2: int = 0} stateful
FlatMapDataset(input_dataset: variant, other_arguments: Targuments) -> (handle: variant) {f: func,
  Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
FloatInput(a: float) -> ()
FloatOutput() -> (a: float)
FloatOutputStringOutput() -> (a: float, b: string)
Floor(x: T) -> (y: T) {T: type}
FloorDiv(x: T, y: T) -> (z: T) {T: type}
FloorMod(x: T, y: T) -> (z: T) {T: type}
FlushSummaryWriter(writer: resource) -> () stateful
Foo1(a: float, b: int32, c: int32) -> (d: float, e: int32)
Foo2(a: float, b: string, c: string) -> (d: float, e: int32)
Foo3(a: float, b: string, c: float) -> (d: float, e: int32)
For(start: int32, limit: int32, delta: int32, input: T) -> (output: T) {T: list(type), body: func}
FractionalAvgPool(value: T) -> (output: T, row_pooling_sequence: int64, col_pooling_sequence: int64)
  {pooling_ratio: list(float), pseudo_random: bool = false, overlapping: bool = false,
  deterministic: bool = false, seed: int = 0, seed2: int = 0, T: type}
FractionalAvgPoolGrad(orig_input_tensor_shape: int64, out_backprop: T, row_pooling_sequence: int64,
  col_pooling_sequence: int64) -> (output: T) {overlapping: bool = false, T: type}
FractionalMaxPool(value: T) -> (output: T, row_pooling_sequence: int64, col_pooling_sequence: int64)
  {pooling_ratio: list(float), pseudo_random: bool = false, overlapping: bool = false,
  deterministic: bool = false, seed: int = 0, seed2: int = 0, T: type}
FractionalMaxPoolGrad(orig_input: T, orig_output: T, out_backprop: T, row_pooling_sequence: int64,
  col_pooling_sequence: int64) -> (output: T) {overlapping: bool = false, T: type}
FresnelCos(x: T) -> (y: T) {T: type}
FresnelSin(x: T) -> (y: T) {T: type}
FuncAttr() -> () {f: func}
FuncListAttr() -> () {f: list(func)}
FusedBatchNorm(x: T, scale: T, offset: T, mean: T, variance: T) -> (y: T, batch_mean: T,
  batch_variance: T, reserve_space_1: T, reserve_space_2: T) {T: type, epsilon: float = 0.0001,
  exponential_avg_factor: float = 1.0, data_format: string = "NHWC", is_training: bool = true}
FusedBatchNormGrad(y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T)
  -> (x_backprop: T, scale_backprop: T, offset_backprop: T, reserve_space_3: T, reserve_space_4: T)
  {T: type, epsilon: float = 0.0001, data_format: string = "NHWC", is_training: bool = true}
FusedBatchNormGradV2(y_backprop: T, x: T, scale: float, reserve_space_1: U, reserve_space_2: U)
  -> (x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_3: U, reserve_space_4: U)
  {T: type, U: type, epsilon: float = 0.0001, data_format: string = "NHWC",
  is_training: bool = true}
FusedBatchNormGradV3(y_backprop: T, x: T, scale: float, reserve_space_1: U, reserve_space_2: U,
  reserve_space_3: U) -> (x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_4: U,
  reserve_space_5: U) {T: type, U: type, epsilon: float = 0.0001, data_format: string = "NHWC",
  is_training: bool = true}
FusedBatchNormV2(x: T, scale: U, offset: U, mean: U, variance: U) -> (y: T, batch_mean: U,
  batch_variance: U, reserve_space_1: U, reserve_space_2: U) {T: type, U: type,
  epsilon: float = 0.0001, exponential_avg_factor: float = 1.0, data_format: string = "NHWC",
  is_training: bool = true}
FusedBatchNormV3(x: T, scale: U, offset: U, mean: U, variance: U) -> (y: T, batch_mean: U,
  batch_variance: U, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U) {T: type, U: type,
  epsilon: float = 0.0001, exponential_avg_factor: float = 1.0, data_format: string = "NHWC",
  is_training: bool = true}
FusedPadConv2D(input: T, paddings: int32, filter: T) -> (output: T) {T: type, mode: string,
  strides: list(int), padding: string}
FusedResizeAndPadConv2D(input: T, size: int32, paddings: int32, filter: T) -> (output: T) {T: type,
  resize_align_corners: bool = false, mode: string, strides: list(int), padding: string}
GRUBlockCell(x: T, h_prev: T, w_ru: T, w_c: T, b_ru: T, b_c: T) -> (r: T, u: T, c: T, h: T)
  {T: type}
GRUBlockCellGrad(x: T, h_prev: T, w_ru: T, w_c: T, b_ru: T, b_c: T, r: T, u: T, c: T, d_h: T)
  -> (d_x: T, d_h_prev: T, d_c_bar: T, d_r_bar_u_bar: T) {T: type}
Gather(params: Tparams, indices: Tindices) -> (output: Tparams) {validate_indices: bool = true,
  Tparams: type, Tindices: type}
GatherNd(params: Tparams, indices: Tindices) -> (output: Tparams) {Tparams: type, Tindices: type,
  bad_indices_policy: string = ""}
GatherV2(params: Tparams, indices: Tindices, axis: Taxis) -> (output: Tparams) {batch_dims: int = 0,
  Tparams: type, Tindices: type, Taxis: type}
GenerateBoundingBoxProposals(scores: float, bbox_deltas: float, image_info: float, anchors: float,
  nms_threshold: float, pre_nms_topn: int32, min_size: float) -> (rois: float,
  roi_probabilities: float) {post_nms_topn: int = 300}
GenerateVocabRemapping(new_vocab_file: string, old_vocab_file: string) -> (remapping: int64,
  num_present: int32) {new_vocab_offset: int, num_new_vocab: int, old_vocab_size: int = -1}
GeneratorDataset(init_func_other_args: Tinit_func_args, next_func_other_args: Tnext_func_args,
  finalize_func_other_args: Tfinalize_func_args) -> (handle: variant) {init_func: func,
  next_func: func, finalize_func: func, Tinit_func_args: list(type), Tnext_func_args: list(type),
  Tfinalize_func_args: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""} stateful
GetDeadline() -> (deadline_from_epoch_micros: int64)
GetElementAtIndex(dataset: variant, index: int64) -> (components: output_types)
  {output_types: list(type), output_shapes: list(shape)}
GetMinibatchSplitsWithPhysicalReplica(program_key: string, row_ids: int32, col_ids: int32,
  gains: float) -> (sorted_row_ids: int32, sorted_col_ids: int32, sorted_gains: float,
  splits: int64, id_counts: int32, max_ids: int32, max_uniques: int32) {sample_count: int,
  num_replica: int, table_vocab_size: int, feature_width: int, num_sc_per_chip: int,
  table_name: string, mini_batch_splits: string} stateful
GetMinibatchesInCsrWithPhysicalReplica(program_key: string, row_ids: int32, col_ids: int32,
  gains: float, splits: int64, id_counts: int32) -> (row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, row_pointers_unpadded_size: int32,
  ids_unpadded_size: int32, num_minibatches_per_physical_sparse_core: int32) {sample_count: int,
  num_replica: int, max_minibatches_per_sc: int, max_ids_per_chip_per_sample: int,
  table_vocab_size: int, feature_width: int, num_sc_per_chip: int, table_name: string,
  mini_batch_in_csr: string} stateful
GetOptions(input_dataset: variant) -> (serialized_options: string)
GetSessionHandle(value: T) -> (handle: string) {T: type} stateful
GetSessionHandleV2(value: T) -> (handle: resource) {T: type} stateful
GetSessionTensor(handle: string) -> (value: dtype) {dtype: type} stateful
GetStatsFromListOfSparseCoreCooTensors(row_ids_list: N * int32, col_ids_list: N * int32,
  gains_list: N * float) -> (max_ids_per_sparse_core: int32, max_unique_ids_per_sparse_core: int32)
  {sample_count_list: list(int), col_offset_list: list(int), num_replica: int,
  table_vocab_size: int, feature_width: int, num_sc_per_chip: int, table_name: string, N: int}
GetTpuTaskId() -> (tpu_task_id: int32)
GlobalIterId() -> (iter_id: int64) stateful
GlobalShuffleDataset(input_dataset: variant, seed: int64, seed2: int64, seed_generator: resource)
  -> (handle: variant) {reshuffle_each_iteration: bool = true, output_types: list(type),
  output_shapes: list(shape), metadata: string = ""} stateful
GraphDefVersion() -> (version: int32) stateful
Greater(x: T, y: T) -> (z: bool) {T: type}
GreaterEqual(x: T, y: T) -> (z: bool) {T: type}
GroupByReducerDataset(input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments,
  init_func_other_arguments: Tinit_func_other_arguments,
  reduce_func_other_arguments: Treduce_func_other_arguments,
  finalize_func_other_arguments: Tfinalize_func_other_arguments) -> (handle: variant)
  {key_func: func, init_func: func, reduce_func: func, finalize_func: func,
  Tkey_func_other_arguments: list(type), Tinit_func_other_arguments: list(type),
  Treduce_func_other_arguments: list(type), Tfinalize_func_other_arguments: list(type),
  output_types: list(type), output_shapes: list(shape)} stateful
GroupByWindowDataset(input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments,
  reduce_func_other_arguments: Treduce_func_other_arguments,
  window_size_func_other_arguments: Twindow_size_func_other_arguments) -> (handle: variant)
  {key_func: func, reduce_func: func, window_size_func: func, Tkey_func_other_arguments: list(type),
  Treduce_func_other_arguments: list(type), Twindow_size_func_other_arguments: list(type),
  output_types: list(type), output_shapes: list(shape), metadata: string = ""}
GuaranteeConst(input: T) -> (output: T) {T: type} stateful
HSVToRGB(images: T) -> (output: T) {T: type = float}
HashTable() -> (table_handle: &string) {container: string = "", shared_name: string = "",
  use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type} stateful
HashTableV2() -> (table_handle: resource) {container: string = "", shared_name: string = "",
  use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type} stateful
HistogramFixedWidth(values: T, value_range: T, nbins: int32) -> (out: dtype) {T: type,
  dtype: type = int32}
HistogramSummary(tag: string, values: T) -> (summary: string) {T: type = float}
HostConst() -> (output: dtype) {value: tensor, dtype: type}
IFFT(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
IFFT2D(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
IFFT3D(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
IFFTND(input: Tcomplex, fft_length: int32, axes: int32) -> (output: Tcomplex)
  {Tcomplex: type = complex64}
IRFFT(input: Tcomplex, fft_length: int32) -> (output: Treal) {Treal: type = float,
  Tcomplex: type = complex64}
IRFFT2D(input: Tcomplex, fft_length: int32) -> (output: Treal) {Treal: type = float,
  Tcomplex: type = complex64}
IRFFT3D(input: Tcomplex, fft_length: int32) -> (output: Treal) {Treal: type = float,
  Tcomplex: type = complex64}
IRFFTND(input: Tcomplex, fft_length: int32, axes: int32) -> (output: Treal) {Treal: type = float,
  Tcomplex: type = complex64}
Identity(input: T) -> (output: T) {T: type}
IdentityN(input: T) -> (output: T) {T: list(type)}
IdentityReader() -> (reader_handle: &string) {container: string = "", shared_name: string = ""}
  stateful
IdentityReaderV2() -> (reader_handle: resource) {container: string = "", shared_name: string = ""}
  stateful
If(cond: Tcond, input: Tin) -> (output: Tout) {Tcond: type, Tin: list(type), Tout: list(type),
  then_branch: func, else_branch: func, output_shapes: list(shape) = []} stateful
Igamma(a: T, x: T) -> (z: T) {T: type}
IgammaGradA(a: T, x: T) -> (z: T) {T: type}
Igammac(a: T, x: T) -> (z: T) {T: type}
IgnoreErrorsDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), log_warning: bool = false}
Imag(input: T) -> (output: Tout) {T: type = complex64, Tout: type = float}
ImageProjectiveTransformV2(images: dtype, transforms: float, output_shape: int32)
  -> (transformed_images: dtype) {dtype: type, interpolation: string,
  fill_mode: string = "CONSTANT"}
ImageProjectiveTransformV3(images: dtype, transforms: float, output_shape: int32, fill_value: float)
  -> (transformed_images: dtype) {dtype: type, interpolation: string,
  fill_mode: string = "CONSTANT"}
ImageSummary(tag: string, tensor: T) -> (summary: string) {max_images: int = 3, T: type = float,
  bad_color: tensor = uint8[4][255, 0, 0, 255]}
ImmutableConst() -> (tensor: dtype) {dtype: type, shape: shape, memory_region_name: string}
ImportEvent(writer: resource, event: string) -> () stateful
InPolymorphicTwice(a: N * T, b: M * T) -> () {T: type = int32, N: int, M: int}
InTopK(predictions: float, targets: T) -> (precision: bool) {k: int, T: type = int32}
InTopKV2(predictions: float, targets: T, k: T) -> (precision: bool) {T: type = int32}
IndexFlatMapDataset(input_dataset: variant, map_func_other_args: Tmap_func_args,
  index_map_func_other_args: Tindex_map_func_args, output_cardinality: int64) -> (handle: variant)
  {map_func: func, index_map_func: func, Tmap_func_args: list(type),
  Tindex_map_func_args: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
InfeedDequeue() -> (output: dtype) {dtype: type, shape: shape} stateful
InfeedDequeueTuple() -> (outputs: dtypes) {dtypes: list(type), shapes: list(shape)} stateful
InfeedEnqueue(input: dtype) -> () {dtype: type, shape: shape = [], layout: list(int) = [],
  device_ordinal: int = -1} stateful
InfeedEnqueuePrelinearizedBuffer(input: variant) -> () {device_ordinal: int = -1}
InfeedEnqueueTuple(inputs: dtypes) -> () {dtypes: list(type), shapes: list(shape),
  layouts: list(int) = [], device_ordinal: int = -1} stateful
InitializeTable(table_handle: &string, keys: Tkey, values: Tval) -> () {Tkey: type, Tval: type}
InitializeTableFromDataset(table_handle: resource, dataset: variant) -> () stateful
InitializeTableFromTextFile(table_handle: &string, filename: string) -> () {key_index: int,
  value_index: int, vocab_size: int = -1, delimiter: string = "\t", offset: int = 0}
InitializeTableFromTextFileV2(table_handle: resource, filename: string) -> () {key_index: int,
  value_index: int, vocab_size: int = -1, delimiter: string = "\t", offset: int = 0} stateful
InitializeTableV2(table_handle: resource, keys: Tkey, values: Tval) -> () {Tkey: type, Tval: type}
  stateful
InplaceAdd(x: T, i: int32, v: T) -> (y: T) {T: type}
InplaceSub(x: T, i: int32, v: T) -> (y: T) {T: type}
InplaceUpdate(x: T, i: int32, v: T) -> (y: T) {T: type}
Int64Output() -> (out: int64)
IntAttr() -> (out: int64) {foo: int = 1}
IntInput(a: int32) -> ()
IntInputFloatInput(a: int32, b: float) -> ()
IntInputIntOutput(a: int32) -> (b: int32)
IntOutput() -> (a: int32)
IntOutputFloatOutput() -> (a: int32, b: float)
InterleaveDataset(input_dataset: variant, other_arguments: Targuments, cycle_length: int64,
  block_length: int64) -> (handle: variant) {f: func, Targuments: list(type),
  output_types: list(type), output_shapes: list(shape), metadata: string = ""}
Inv(x: T) -> (y: T) {T: type}
InvGrad(y: T, dy: T) -> (z: T) {T: type}
Invert(x: T) -> (y: T) {T: type}
InvertPermutation(x: T) -> (y: T) {T: type = int32}
IsBoostedTreesEnsembleInitialized(tree_ensemble_handle: resource) -> (is_initialized: bool) stateful
IsBoostedTreesQuantileStreamResourceInitialized(quantile_stream_resource_handle: resource)
  -> (is_initialized: bool) stateful
IsFinite(x: T) -> (y: bool) {T: type}
IsInf(x: T) -> (y: bool) {T: type}
IsNan(x: T) -> (y: bool) {T: type}
IsResourceHandleRefCounting(handle: resource) -> (result: bool) stateful
IsTPUEmbeddingInitialized() -> (is_tpu_embedding_initialized: bool) {config: string = ""} stateful
IsTensorFloat32Enabled() -> (enabled: bool) stateful
IsVariableInitialized(ref: &dtype) -> (is_initialized: bool) {dtype: type}
IsotonicRegression(input: T) -> (output: output_dtype, segments: int32) {T: type,
  output_dtype: type = float}
Iterator() -> (handle: resource) {shared_name: string, container: string, output_types: list(type),
  output_shapes: list(shape)} stateful
IteratorFromStringHandle(string_handle: string) -> (resource_handle: resource)
  {output_types: list(type) = [], output_shapes: list(shape) = []} stateful
IteratorFromStringHandleV2(string_handle: string) -> (resource_handle: resource)
  {output_types: list(type) = [], output_shapes: list(shape) = []} stateful
IteratorGetDevice(resource: resource) -> (device: string) stateful
IteratorGetModelProto(iterator: resource) -> (model_proto: string) stateful
IteratorGetNext(iterator: resource) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape)} stateful
IteratorGetNextAsOptional(iterator: resource) -> (optional: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
IteratorGetNextSync(iterator: resource) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape)} stateful
IteratorToStringHandle(resource_handle: resource) -> (string_handle: string) stateful
IteratorV2() -> (handle: resource) {shared_name: string, container: string,
  output_types: list(type), output_shapes: list(shape)} stateful
KMC2ChainInitialization(distances: float, seed: int64) -> (index: int64)
KernelLabel() -> (result: string)
KernelLabelRequired(input: int32) -> (result: string)
KmeansPlusPlusInitialization(points: float, num_to_sample: int64, seed: int64,
  num_retries_per_sample: int64) -> (samples: float)
KthOrderStatistic(input: float) -> (output: float) {k: int}
L2Loss(t: T) -> (output: T) {T: type}
LMDBDataset(filenames: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
LMDBReader() -> (reader_handle: &string) {container: string = "", shared_name: string = ""} stateful
LRN(input: T) -> (output: T) {depth_radius: int = 5, bias: float = 1.0, alpha: float = 1.0,
  beta: float = 0.5, T: type = float}
LRNGrad(input_grads: T, input_image: T, output_image: T) -> (output: T) {depth_radius: int = 5,
  bias: float = 1.0, alpha: float = 1.0, beta: float = 0.5, T: type = float}
LSTMBlockCell(x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T) -> (i: T, cs: T,
  f: T, o: T, ci: T, co: T, h: T) {forget_bias: float = 1.0, cell_clip: float = 3.0,
  use_peephole: bool = false, T: type}
LSTMBlockCellGrad(x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T,
  f: T, o: T, ci: T, co: T, cs_grad: T, h_grad: T) -> (cs_prev_grad: T, dicfo: T, wci_grad: T,
  wcf_grad: T, wco_grad: T) {use_peephole: bool, T: type}
LatencyStatsDataset(input_dataset: variant, tag: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
LeakyRelu(features: T) -> (activations: T) {alpha: float = 0.2, T: type = float}
LeakyReluGrad(gradients: T, features: T) -> (backprops: T) {alpha: float = 0.2, T: type = float}
LearnedUnigramCandidateSampler(true_classes: int64) -> (sampled_candidates: int64,
  true_expected_count: float, sampled_expected_count: float) {num_true: int, num_sampled: int,
  unique: bool, range_max: int, seed: int = 0, seed2: int = 0} stateful
LeftShift(x: T, y: T) -> (z: T) {T: type}
LegacyParallelInterleaveDatasetV2(input_dataset: variant, other_arguments: Targuments,
  cycle_length: int64, block_length: int64, buffer_output_elements: int64,
  prefetch_input_elements: int64) -> (handle: variant) {f: func, deterministic: string = "default",
  Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
Less(x: T, y: T) -> (z: bool) {T: type}
LessEqual(x: T, y: T) -> (z: bool) {T: type}
Lgamma(x: T) -> (y: T) {T: type}
LinSpace(start: T, stop: T, num: Tidx) -> (output: T) {T: type, Tidx: type = int32}
ListDataset(tensors: Tinput_types) -> (handle: variant) {Tinput_types: list(type),
  output_types: list(type), output_shapes: list(shape), metadata: string = ""} stateful
ListDiff(x: T, y: T) -> (out: T, idx: out_idx) {T: type, out_idx: type = int32}
ListInput(a: N * T) -> () {N: int, T: type}
ListOutput() -> (a: T) {T: list(type)}
ListSnapshotChunksDataset(snapshot_path: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
LoadAllTPUEmbeddingParameters(parameters: NumTables * float, auxiliary1: NumTables * float,
  auxiliary2: NumTables * float, auxiliary3: NumTables * float, auxiliary4: NumTables * float,
  auxiliary5: NumTables * float, auxiliary6: NumTables * float, auxiliary7: NumTables * float) -> ()
  {NumTables: int, config: string, num_shards: int, shard_id: int} stateful
LoadAndRemapMatrix(ckpt_path: string, old_tensor_name: string, row_remapping: int64,
  col_remapping: int64, initializing_values: float) -> (output_matrix: float) {num_rows: int,
  num_cols: int, max_rows_in_memory: int = -1} stateful
LoadDataset(path: string, reader_func_other_args: Treader_func_args) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), compression: string = "",
  reader_func: func, Treader_func_args: list(type)} stateful
LoadTPUEmbeddingADAMParameters(parameters: float, momenta: float, velocities: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingAdadeltaParameters(parameters: float, accumulators: float, updates: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingAdagradMomentumParameters(parameters: float, accumulators: float, momenta: float)
  -> () {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int,
  config: string = ""} stateful
LoadTPUEmbeddingAdagradParameters(parameters: float, accumulators: float) -> () {table_id: int = -1,
  table_name: string = "", num_shards: int, shard_id: int, config: string = ""} stateful
LoadTPUEmbeddingCenteredRMSPropParameters(parameters: float, ms: float, mom: float, mg: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingFTRLParameters(parameters: float, accumulators: float, linears: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingFrequencyEstimatorParameters(parameters: float, last_hit_step: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingMDLAdagradLightParameters(parameters: float, accumulators: float, weights: float,
  benefits: float) -> () {table_id: int = -1, table_name: string = "", num_shards: int,
  shard_id: int, config: string = ""} stateful
LoadTPUEmbeddingMomentumParameters(parameters: float, momenta: float) -> () {table_id: int = -1,
  table_name: string = "", num_shards: int, shard_id: int, config: string = ""} stateful
LoadTPUEmbeddingProximalAdagradParameters(parameters: float, accumulators: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingProximalYogiParameters(parameters: float, v: float, m: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingRMSPropParameters(parameters: float, ms: float, mom: float) -> ()
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
LoadTPUEmbeddingStochasticGradientDescentParameters(parameters: float) -> () {table_id: int = -1,
  table_name: string = "", num_shards: int, shard_id: int, config: string = ""} stateful
Log(x: T) -> (y: T) {T: type}
Log1p(x: T) -> (y: T) {T: type}
LogMatrixDeterminant(input: T) -> (sign: T, log_abs_determinant: T) {T: type}
LogSoftmax(logits: T) -> (logsoftmax: T) {T: type}
LogUniformCandidateSampler(true_classes: int64) -> (sampled_candidates: int64,
  true_expected_count: float, sampled_expected_count: float) {num_true: int, num_sampled: int,
  unique: bool, range_max: int, seed: int = 0, seed2: int = 0} stateful
LogicalAnd(x: bool, y: bool) -> (z: bool)
LogicalNot(x: bool) -> (y: bool)
LogicalOr(x: bool, y: bool) -> (z: bool)
LookupTableExport(table_handle: &string) -> (keys: Tkeys, values: Tvalues) {Tkeys: type,
  Tvalues: type}
LookupTableExportV2(table_handle: resource) -> (keys: Tkeys, values: Tvalues) {Tkeys: type,
  Tvalues: type} stateful
LookupTableFind(table_handle: &string, keys: Tin, default_value: Tout) -> (values: Tout) {Tin: type,
  Tout: type}
LookupTableFindV2(table_handle: resource, keys: Tin, default_value: Tout) -> (values: Tout)
  {Tin: type, Tout: type} stateful
LookupTableImport(table_handle: &string, keys: Tin, values: Tout) -> () {Tin: type, Tout: type}
LookupTableImportV2(table_handle: resource, keys: Tin, values: Tout) -> () {Tin: type, Tout: type}
  stateful
LookupTableInsert(table_handle: &string, keys: Tin, values: Tout) -> () {Tin: type, Tout: type}
LookupTableInsertV2(table_handle: resource, keys: Tin, values: Tout) -> () {Tin: type, Tout: type}
  stateful
LookupTableRemoveV2(table_handle: resource, keys: Tin) -> () {Tin: type} stateful
LookupTableSize(table_handle: &string) -> (size: int64)
LookupTableSizeV2(table_handle: resource) -> (size: int64) stateful
LoopCond(input: bool) -> (output: bool)
LowerBound(sorted_inputs: T, values: T) -> (output: out_type) {T: type, out_type: type = int32}
Lu(input: T) -> (lu: T, p: output_idx_type) {T: type, output_idx_type: type = int32}
MakeIterator(dataset: variant, iterator: resource) -> () stateful
MakeUnique(input: float) -> (output: float)
MakeWeakResourceHandle(handle: resource) -> (dup: resource) stateful
MapAndBatchDataset(input_dataset: variant, other_arguments: Targuments, batch_size: int64,
  num_parallel_calls: int64, drop_remainder: bool) -> (handle: variant) {f: func,
  Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  preserve_cardinality: bool = false, metadata: string = ""}
MapClear() -> () {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
MapDataset(input_dataset: variant, other_arguments: Targuments) -> (handle: variant) {f: func,
  Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  use_inter_op_parallelism: bool = true, preserve_cardinality: bool = false,
  force_synchronous: bool = false, metadata: string = ""}
MapDefun(arguments: Targuments, captured_inputs: Tcaptured) -> (output: output_types)
  {Targuments: list(type), Tcaptured: list(type) = [], output_types: list(type),
  output_shapes: list(shape), f: func, max_intra_op_parallelism: int = 1}
MapIncompleteSize() -> (size: int32) {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
MapPeek(key: int64, indices: int32) -> (values: dtypes) {capacity: int = 0, memory_limit: int = 0,
  dtypes: list(type), container: string = "", shared_name: string = ""} stateful
MapSize() -> (size: int32) {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
MapStage(key: int64, indices: int32, values: fake_dtypes) -> () {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), fake_dtypes: list(type), container: string = "",
  shared_name: string = ""} stateful
MapUnstage(key: int64, indices: int32) -> (values: dtypes) {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), container: string = "", shared_name: string = ""}
  stateful
MapUnstageNoKey(indices: int32) -> (key: int64, values: dtypes) {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), container: string = "", shared_name: string = ""}
  stateful
MatMul(a: T, b: T) -> (product: T) {transpose_a: bool = false, transpose_b: bool = false, T: type,
  grad_a: bool = false, grad_b: bool = false}
MatchingFiles(pattern: string) -> (filenames: string)
MatchingFilesDataset(patterns: string) -> (handle: variant) stateful
MatrixBandPart(input: T, num_lower: Tindex, num_upper: Tindex) -> (band: T) {T: type,
  Tindex: type = int64}
MatrixDeterminant(input: T) -> (output: T) {T: type}
MatrixDiag(diagonal: T) -> (output: T) {T: type}
MatrixDiagPart(input: T) -> (diagonal: T) {T: type}
MatrixDiagPartV2(input: T, k: int32, padding_value: T) -> (diagonal: T) {T: type}
MatrixDiagPartV3(input: T, k: int32, padding_value: T) -> (diagonal: T) {T: type,
  align: string = "RIGHT_LEFT"}
MatrixDiagV2(diagonal: T, k: int32, num_rows: int32, num_cols: int32, padding_value: T)
  -> (output: T) {T: type}
MatrixDiagV3(diagonal: T, k: int32, num_rows: int32, num_cols: int32, padding_value: T)
  -> (output: T) {T: type, align: string = "RIGHT_LEFT"}
MatrixExponential(input: T) -> (output: T) {T: type}
MatrixInverse(input: T) -> (output: T) {adjoint: bool = false, T: type}
MatrixLogarithm(input: T) -> (output: T) {T: type}
MatrixSetDiag(input: T, diagonal: T) -> (output: T) {T: type}
MatrixSetDiagV2(input: T, diagonal: T, k: int32) -> (output: T) {T: type}
MatrixSetDiagV3(input: T, diagonal: T, k: int32) -> (output: T) {T: type,
  align: string = "RIGHT_LEFT"}
MatrixSolve(matrix: T, rhs: T) -> (output: T) {adjoint: bool = false, T: type}
MatrixSolveLs(matrix: T, rhs: T, l2_regularizer: double) -> (output: T) {T: type, fast: bool = true}
MatrixSquareRoot(input: T) -> (output: T) {T: type}
MatrixTriangularSolve(matrix: T, rhs: T) -> (output: T) {lower: bool = true, adjoint: bool = false,
  T: type}
Max(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
MaxIntraOpParallelismDataset(input_dataset: variant, max_intra_op_parallelism: int64)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
MaxPool(input: T) -> (output: T) {T: type = float, ksize: list(int), strides: list(int),
  padding: string, explicit_paddings: list(int) = [], data_format: string = "NHWC"}
MaxPool3D(input: T) -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type}
MaxPool3DGrad(orig_input: TInput, orig_output: TInput, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type = float,
  TInput: type = float}
MaxPool3DGradGrad(orig_input: T, orig_output: T, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type}
MaxPoolGrad(orig_input: T, orig_output: T, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, explicit_paddings: list(int) = [],
  data_format: string = "NHWC", T: type = float}
MaxPoolGradGrad(orig_input: T, orig_output: T, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NHWC", T: type}
MaxPoolGradGradV2(orig_input: T, orig_output: T, grad: T, ksize: int32, strides: int32)
  -> (output: T) {padding: string, data_format: string = "NHWC", T: type}
MaxPoolGradGradWithArgmax(input: T, grad: T, argmax: Targmax) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, include_batch_in_index: bool = false, Targmax: type, T: type}
MaxPoolGradV2(orig_input: T, orig_output: T, grad: T, ksize: int32, strides: int32) -> (output: T)
  {padding: string, data_format: string = "NHWC", T: type = float}
MaxPoolGradWithArgmax(input: T, grad: T, argmax: Targmax) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, include_batch_in_index: bool = false, Targmax: type, T: type}
MaxPoolV2(input: T, ksize: int32, strides: int32) -> (output: T) {T: type = float, padding: string,
  data_format: string = "NHWC"}
MaxPoolWithArgmax(input: T) -> (output: T, argmax: Targmax) {ksize: list(int), strides: list(int),
  Targmax: type = int64, padding: string, include_batch_in_index: bool = false, T: type}
Maximum(x: T, y: T) -> (z: T) {T: type}
Mean(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
Merge(inputs: N * T) -> (output: T, value_index: int32) {T: type, N: int}
MergeDedupData(integer_tensor: integer_type, float_tensor: float_type) -> (output: variant)
  {tuple_mask: string, integer_type: type, float_type: type, config: string = ""}
MergeSummary(inputs: N * string) -> (summary: string) {N: int}
MergeV2Checkpoints(checkpoint_prefixes: string, destination_prefix: string) -> ()
  {delete_old_dirs: bool = true, allow_missing_files: bool = false} stateful
Mfcc(spectrogram: float, sample_rate: int32) -> (output: float)
  {upper_frequency_limit: float = 4000.0, lower_frequency_limit: float = 20.0,
  filterbank_channel_count: int = 40, dct_coefficient_count: int = 13}
Min(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
Minimum(x: T, y: T) -> (z: T) {T: type}
MirrorPad(input: T, paddings: Tpaddings) -> (output: T) {T: type, Tpaddings: type = int32,
  mode: string}
MirrorPadGrad(input: T, paddings: Tpaddings) -> (output: T) {T: type, Tpaddings: type = int32,
  mode: string}
MixedStruct() -> (a: n_a * int32, b: float) {n_a: int}
MlirPassthroughOp(inputs: Tinputs) -> (outputs: Toutputs) {mlir_module: string, Tinputs: list(type),
  Toutputs: list(type)}
Mod(x: T, y: T) -> (z: T) {T: type}
ModelDataset(input_dataset: variant) -> (handle: variant) {algorithm: int = 0, cpu_budget: int = 0,
  ram_budget: int = 0, output_types: list(type), output_shapes: list(shape)}
Mul(x: T, y: T) -> (z: T) {T: type}
MulNoNan(x: T, y: T) -> (z: T) {T: type}
MultiDeviceIterator() -> (handle: resource) {devices: list(string), shared_name: string,
  container: string, output_types: list(type), output_shapes: list(shape)} stateful
MultiDeviceIteratorFromStringHandle(string_handle: string) -> (multi_device_iterator: resource)
  {output_types: list(type) = [], output_shapes: list(shape) = []} stateful
MultiDeviceIteratorGetNextFromShard(multi_device_iterator: resource, shard_num: int32,
  incarnation_id: int64) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape)} stateful
MultiDeviceIteratorInit(dataset: variant, multi_device_iterator: resource, max_buffer_size: int64)
  -> (incarnation_id: int64) stateful
MultiDeviceIteratorToStringHandle(multi_device_iterator: resource) -> (string_handle: string)
  stateful
Multinomial(logits: T, num_samples: int32) -> (output: output_dtype) {seed: int = 0, seed2: int = 0,
  T: type, output_dtype: type = int64} stateful
MutableDenseHashTable(empty_key: key_dtype) -> (table_handle: &string) {container: string = "",
  shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type,
  value_shape: shape = [], initial_num_buckets: int = 131072, max_load_factor: float = 0.8} stateful
MutableDenseHashTableV2(empty_key: key_dtype, deleted_key: key_dtype) -> (table_handle: resource)
  {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false,
  key_dtype: type, value_dtype: type, value_shape: shape = [], initial_num_buckets: int = 131072,
  max_load_factor: float = 0.8} stateful
MutableHashTable() -> (table_handle: &string) {container: string = "", shared_name: string = "",
  use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type} stateful
MutableHashTableOfTensors() -> (table_handle: &string) {container: string = "",
  shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type,
  value_shape: shape = []} stateful
MutableHashTableOfTensorsV2() -> (table_handle: resource) {container: string = "",
  shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type,
  value_shape: shape = []} stateful
MutableHashTableV2() -> (table_handle: resource) {container: string = "", shared_name: string = "",
  use_node_name_sharing: bool = false, key_dtype: type, value_dtype: type} stateful
MutexLock(mutex: resource) -> (mutex_lock: variant) stateful
MutexV2() -> (resource: resource) {container: string = "", shared_name: string = ""} stateful
NInPolymorphicTwice(a: N * T, b: N * T) -> () {T: type, N: int}
NInTwice(a: N * int32, b: N * string) -> () {N: int}
NInTwoTypeVariables(a: N * S, b: N * T) -> () {S: type, T: type, N: int}
NIntsIn(a: N * int32) -> () {N: int}
NIntsOut() -> (a: N * int32) {N: int}
NIntsOutDefault() -> (a: N * int32) {N: int = 3}
NPolymorphicIn(a: N * T) -> () {T: type, N: int}
NPolymorphicOut() -> (a: N * T) {T: type, N: int}
NPolymorphicOutDefault() -> (a: N * T) {T: type = bool, N: int = 2}
NPolymorphicRestrictIn(a: N * T) -> () {T: type, N: int}
NPolymorphicRestrictOut() -> (a: N * T) {T: type, N: int}
Namespace>TestStringOutput(input: float) -> (output1: float, output2: string)
NcclAllReduce(input: T) -> (data: T) {reduction: string, T: type, num_devices: int,
  shared_name: string} stateful
NcclBroadcast(input: T) -> (output: T) {T: type, shape: shape} stateful
NcclReduce(input: num_devices * T) -> (data: T) {reduction: string, T: type, num_devices: int}
  stateful
Ndtri(x: T) -> (y: T) {T: type}
NearestNeighbors(points: float, centers: float, k: int64) -> (nearest_center_indices: int64,
  nearest_center_distances: float)
Neg(x: T) -> (y: T) {T: type}
NegTrain(w_in: &float, w_out: &float, examples: int32, labels: int32, lr: float) -> ()
  {vocab_count: list(int), num_negative_samples: int} stateful
NextAfter(x1: T, x2: T) -> (output: T) {T: type = float}
NextIteration(data: T) -> (output: T) {T: type}
NoOp() -> ()
NonDeterministicInts(shape: shape_dtype) -> (output: dtype) {dtype: type = int64,
  shape_dtype: type = int64} stateful
NonMaxSuppression(boxes: float, scores: float, max_output_size: int32) -> (selected_indices: int32)
  {iou_threshold: float = 0.5}
NonMaxSuppressionV2(boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold)
  -> (selected_indices: int32) {T: type = float, T_threshold: type = float}
NonMaxSuppressionV3(boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold,
  score_threshold: T_threshold) -> (selected_indices: int32) {T: type = float,
  T_threshold: type = float}
NonMaxSuppressionV4(boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold,
  score_threshold: T_threshold) -> (selected_indices: int32, valid_outputs: int32) {T: type = float,
  T_threshold: type = float, pad_to_max_output_size: bool = false}
NonMaxSuppressionV5(boxes: T, scores: T, max_output_size: int32, iou_threshold: T,
  score_threshold: T, soft_nms_sigma: T) -> (selected_indices: int32, selected_scores: T,
  valid_outputs: int32) {T: type = float, pad_to_max_output_size: bool = false}
NonMaxSuppressionWithOverlaps(overlaps: float, scores: float, max_output_size: int32,
  overlap_threshold: float, score_threshold: float) -> (selected_indices: int32)
NonSerializableDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)}
None() -> ()
NotEqual(x: T, y: T) -> (z: bool) {T: type, incompatible_shape_error: bool = true}
NthElement(input: T, n: int32) -> (values: T) {reverse: bool = false, T: type}
Old() -> ()
OneHot(indices: TI, depth: int32, on_value: T, off_value: T) -> (output: T) {axis: int = -1,
  T: type, TI: type = int64}
OneShotIterator() -> (handle: resource) {dataset_factory: func, output_types: list(type),
  output_shapes: list(shape), container: string = "", shared_name: string = ""} stateful
OnesLike(x: T) -> (y: T) {T: type}
OpWithDefaultAttr() -> (a: int32) {default_float: float = 123.0}
OpWithFutureDefaultAttr() -> ()
OptimizeDataset(input_dataset: variant, optimizations: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), optimization_configs: list(string) = []}
OptimizeDatasetV2(input_dataset: variant, optimizations_enabled: string,
  optimizations_disabled: string, optimizations_default: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), optimization_configs: list(string) = []}
OptionalFromValue(components: Toutput_types) -> (optional: variant) {Toutput_types: list(type)}
OptionalGetValue(optional: variant) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape)}
OptionalHasValue(optional: variant) -> (has_value: bool)
OptionalNone() -> (optional: variant)
OptionsDataset(input_dataset: variant) -> (handle: variant) {serialized_options: string,
  output_types: list(type), output_shapes: list(shape), metadata: string = ""}
OrderedMapClear() -> () {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
OrderedMapIncompleteSize() -> (size: int32) {capacity: int = 0, memory_limit: int = 0,
  dtypes: list(type), container: string = "", shared_name: string = ""} stateful
OrderedMapPeek(key: int64, indices: int32) -> (values: dtypes) {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), container: string = "", shared_name: string = ""}
  stateful
OrderedMapSize() -> (size: int32) {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
OrderedMapStage(key: int64, indices: int32, values: fake_dtypes) -> () {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), fake_dtypes: list(type), container: string = "",
  shared_name: string = ""} stateful
OrderedMapUnstage(key: int64, indices: int32) -> (values: dtypes) {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), container: string = "", shared_name: string = ""}
  stateful
OrderedMapUnstageNoKey(indices: int32) -> (key: int64, values: dtypes) {capacity: int = 0,
  memory_limit: int = 0, dtypes: list(type), container: string = "", shared_name: string = ""}
  stateful
OutT() -> (a: T) {T: type}
OutTypeList() -> (out: T) {T: list(type)}
OutTypeListRestrict() -> (out: t) {t: list(type)}
OutfeedDequeue() -> (output: dtype) {dtype: type, shape: shape, device_ordinal: int = -1} stateful
OutfeedDequeueTuple() -> (outputs: dtypes) {dtypes: list(type), shapes: list(shape),
  device_ordinal: int = -1} stateful
OutfeedDequeueTupleV2(device_ordinal: int32) -> (outputs: dtypes) {dtypes: list(type),
  shapes: list(shape)} stateful
OutfeedDequeueV2(device_ordinal: int32) -> (output: dtype) {dtype: type, shape: shape} stateful
OutfeedEnqueue(input: dtype) -> () {dtype: type} stateful
OutfeedEnqueueTuple(inputs: dtypes) -> () {dtypes: list(type)} stateful
Pack(values: N * T) -> (output: T) {N: int, T: type, axis: int = 0}
Pad(input: T, paddings: Tpaddings) -> (output: T) {T: type, Tpaddings: type = int32}
PadV2(input: T, paddings: Tpaddings, constant_values: T) -> (output: T) {T: type,
  Tpaddings: type = int32}
PaddedBatchDataset(input_dataset: variant, batch_size: int64, padded_shapes: N * int64,
  padding_values: Toutput_types) -> (handle: variant) {Toutput_types: list(type),
  output_shapes: list(shape), N: int, metadata: string = ""}
PaddedBatchDatasetV2(input_dataset: variant, batch_size: int64, padded_shapes: N * int64,
  padding_values: Toutput_types, drop_remainder: bool) -> (handle: variant)
  {parallel_copy: bool = false, Toutput_types: list(type), output_shapes: list(shape), N: int,
  metadata: string = ""}
PaddingFIFOQueue() -> (handle: &string) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
PaddingFIFOQueueV2() -> (handle: resource) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
ParallelBatchDataset(input_dataset: variant, batch_size: int64, num_parallel_calls: int64,
  drop_remainder: bool) -> (handle: variant) {parallel_copy: bool = false, output_types: list(type),
  output_shapes: list(shape), deterministic: string = "default", metadata: string = ""}
ParallelConcat(values: N * T) -> (output: T) {N: int, T: type, shape: shape}
ParallelDynamicStitch(indices: N * int32, data: N * T) -> (merged: T) {N: int, T: type}
ParallelFilterDataset(input_dataset: variant, other_arguments: Targuments,
  num_parallel_calls: int64) -> (handle: variant) {predicate: func,
  deterministic: string = "default", Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
ParallelInterleaveDataset(input_dataset: variant, other_arguments: Targuments, cycle_length: int64,
  block_length: int64, sloppy: bool, buffer_output_elements: int64, prefetch_input_elements: int64)
  -> (handle: variant) {f: func, Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
ParallelInterleaveDatasetV2(input_dataset: variant, other_arguments: Targuments,
  cycle_length: int64, block_length: int64, num_parallel_calls: int64) -> (handle: variant)
  {f: func, Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  sloppy: bool = false, metadata: string = ""}
ParallelInterleaveDatasetV3(input_dataset: variant, other_arguments: Targuments,
  cycle_length: int64, block_length: int64, num_parallel_calls: int64) -> (handle: variant)
  {f: func, deterministic: string = "default", Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
ParallelInterleaveDatasetV4(input_dataset: variant, other_arguments: Targuments,
  cycle_length: int64, block_length: int64, buffer_output_elements: int64,
  prefetch_input_elements: int64, num_parallel_calls: int64) -> (handle: variant) {f: func,
  deterministic: string = "default", Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
ParallelMapDataset(input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int32)
  -> (handle: variant) {f: func, Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), use_inter_op_parallelism: bool = true, sloppy: bool = false,
  preserve_cardinality: bool = false, metadata: string = ""}
ParallelMapDatasetV2(input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int64)
  -> (handle: variant) {f: func, Targuments: list(type), output_types: list(type),
  output_shapes: list(shape), use_inter_op_parallelism: bool = true,
  deterministic: string = "default", preserve_cardinality: bool = false,
  use_unbounded_threadpool: bool = false, metadata: string = ""}
ParameterizedTruncatedNormal(shape: T, means: dtype, stdevs: dtype, minvals: dtype, maxvals: dtype)
  -> (output: dtype) {seed: int = 0, seed2: int = 0, dtype: type, T: type} stateful
ParseExample(serialized: string, names: string, sparse_keys: Nsparse * string,
  dense_keys: Ndense * string, dense_defaults: Tdense) -> (sparse_indices: Nsparse * int64,
  sparse_values: sparse_types, sparse_shapes: Nsparse * int64, dense_values: Tdense) {Nsparse: int,
  Ndense: int, sparse_types: list(type), Tdense: list(type), dense_shapes: list(shape)}
ParseExampleDataset(input_dataset: variant, num_parallel_calls: int64, dense_defaults: Tdense)
  -> (handle: variant) {sparse_keys: list(string), dense_keys: list(string),
  sparse_types: list(type), Tdense: list(type), dense_shapes: list(shape), output_types: list(type),
  output_shapes: list(shape), sloppy: bool = false, ragged_keys: list(string) = [],
  ragged_value_types: list(type) = [], ragged_split_types: list(type) = []}
ParseExampleDatasetV2(input_dataset: variant, num_parallel_calls: int64, dense_defaults: Tdense)
  -> (handle: variant) {sparse_keys: list(string), dense_keys: list(string),
  sparse_types: list(type), Tdense: list(type), dense_shapes: list(shape), output_types: list(type),
  output_shapes: list(shape), deterministic: string = "default", ragged_keys: list(string) = [],
  ragged_value_types: list(type) = [], ragged_split_types: list(type) = []}
ParseExampleV2(serialized: string, names: string, sparse_keys: string, dense_keys: string,
  ragged_keys: string, dense_defaults: Tdense) -> (sparse_indices: num_sparse * int64,
  sparse_values: sparse_types, sparse_shapes: num_sparse * int64, dense_values: Tdense,
  ragged_values: ragged_value_types, ragged_row_splits: ragged_split_types) {Tdense: list(type),
  num_sparse: int, sparse_types: list(type), ragged_value_types: list(type),
  ragged_split_types: list(type), dense_shapes: list(shape)}
ParseSequenceExample(serialized: string, debug_name: string, context_dense_defaults: Tcontext_dense)
  -> (context_sparse_indices: Ncontext_sparse * int64, context_sparse_values: context_sparse_types,
  context_sparse_shapes: Ncontext_sparse * int64, context_dense_values: Tcontext_dense,
  feature_list_sparse_indices: Nfeature_list_sparse * int64,
  feature_list_sparse_values: feature_list_sparse_types,
  feature_list_sparse_shapes: Nfeature_list_sparse * int64,
  feature_list_dense_values: feature_list_dense_types,
  feature_list_dense_lengths: Nfeature_list_dense * int64)
  {feature_list_dense_missing_assumed_empty: list(string), context_sparse_keys: list(string),
  context_dense_keys: list(string), feature_list_sparse_keys: list(string),
  feature_list_dense_keys: list(string), Ncontext_sparse: int = 0, Ncontext_dense: int = 0,
  Nfeature_list_sparse: int = 0, Nfeature_list_dense: int = 0,
  context_sparse_types: list(type) = [], Tcontext_dense: list(type) = [],
  feature_list_dense_types: list(type) = [], context_dense_shapes: list(shape) = [],
  feature_list_sparse_types: list(type) = [], feature_list_dense_shapes: list(shape) = []}
ParseSequenceExampleV2(serialized: string, debug_name: string, context_sparse_keys: string,
  context_dense_keys: string, context_ragged_keys: string, feature_list_sparse_keys: string,
  feature_list_dense_keys: string, feature_list_ragged_keys: string,
  feature_list_dense_missing_assumed_empty: bool, context_dense_defaults: Tcontext_dense)
  -> (context_sparse_indices: Ncontext_sparse * int64, context_sparse_values: context_sparse_types,
  context_sparse_shapes: Ncontext_sparse * int64, context_dense_values: Tcontext_dense,
  context_ragged_values: context_ragged_value_types,
  context_ragged_row_splits: context_ragged_split_types,
  feature_list_sparse_indices: Nfeature_list_sparse * int64,
  feature_list_sparse_values: feature_list_sparse_types,
  feature_list_sparse_shapes: Nfeature_list_sparse * int64,
  feature_list_dense_values: feature_list_dense_types,
  feature_list_dense_lengths: Nfeature_list_dense * int64,
  feature_list_ragged_values: feature_list_ragged_value_types,
  feature_list_ragged_outer_splits: feature_list_ragged_split_types,
  feature_list_ragged_inner_splits: feature_list_ragged_split_types) {Ncontext_sparse: int = 0,
  Tcontext_dense: list(type) = [], context_sparse_types: list(type) = [],
  context_ragged_value_types: list(type) = [], context_ragged_split_types: list(type) = [],
  context_dense_shapes: list(shape) = [], Nfeature_list_sparse: int = 0,
  Nfeature_list_dense: int = 0, feature_list_dense_types: list(type) = [],
  feature_list_sparse_types: list(type) = [], feature_list_ragged_value_types: list(type) = [],
  feature_list_ragged_split_types: list(type) = [], feature_list_dense_shapes: list(shape) = []}
ParseSingleExample(serialized: string, dense_defaults: Tdense)
  -> (sparse_indices: num_sparse * int64, sparse_values: sparse_types,
  sparse_shapes: num_sparse * int64, dense_values: Tdense) {num_sparse: int,
  sparse_keys: list(string), dense_keys: list(string), sparse_types: list(type), Tdense: list(type),
  dense_shapes: list(shape)}
ParseSingleSequenceExample(serialized: string, feature_list_dense_missing_assumed_empty: string,
  context_sparse_keys: Ncontext_sparse * string, context_dense_keys: Ncontext_dense * string,
  feature_list_sparse_keys: Nfeature_list_sparse * string,
  feature_list_dense_keys: Nfeature_list_dense * string, context_dense_defaults: Tcontext_dense,
  debug_name: string) -> (context_sparse_indices: Ncontext_sparse * int64,
  context_sparse_values: context_sparse_types, context_sparse_shapes: Ncontext_sparse * int64,
  context_dense_values: Tcontext_dense, feature_list_sparse_indices: Nfeature_list_sparse * int64,
  feature_list_sparse_values: feature_list_sparse_types,
  feature_list_sparse_shapes: Nfeature_list_sparse * int64,
  feature_list_dense_values: feature_list_dense_types) {Ncontext_sparse: int = 0,
  Ncontext_dense: int = 0, Nfeature_list_sparse: int = 0, Nfeature_list_dense: int = 0,
  context_sparse_types: list(type) = [], Tcontext_dense: list(type) = [],
  feature_list_dense_types: list(type) = [], context_dense_shapes: list(shape) = [],
  feature_list_sparse_types: list(type) = [], feature_list_dense_shapes: list(shape) = []}
ParseTensor(serialized: string) -> (output: out_type) {out_type: type}
PartitionedCall(args: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type), f: func,
  config: string = "", config_proto: string = "", executor_type: string = ""}
Placeholder() -> (output: dtype) {dtype: type, shape: shape = *}
PlaceholderV2() -> (output: dtype) {dtype: type, shape: shape}
PlaceholderWithDefault(input: dtype) -> (output: dtype) {dtype: type, shape: shape}
Polygamma(a: T, x: T) -> (z: T) {T: type}
Polymorphic(a: T) -> (out: T) {T: type}
PolymorphicDefaultOut() -> (out: T) {T: type = string}
PolymorphicOut() -> (out: T) {T: type}
PopulationCount(x: T) -> (y: uint8) {T: type}
Pow(x: T, y: T) -> (z: T) {T: type}
PrefetchDataset(input_dataset: variant, buffer_size: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), slack_period: int = 0,
  legacy_autotune: bool = true, buffer_size_min: int = 0, metadata: string = ""}
Prelinearize(input: dtype) -> (output: variant) {dtype: type, shape: shape = [],
  layout: list(int) = []}
PrelinearizeTuple(inputs: dtypes) -> (output: variant) {dtypes: list(type), shapes: list(shape),
  layouts: list(int) = []}
PreventGradient(input: T) -> (output: T) {T: type, message: string = ""}
Print(input: T, data: U) -> (output: T) {T: type, U: list(type), message: string = "",
  first_n: int = -1, summarize: int = 3} stateful
PrintV2(input: string) -> () {output_stream: string = "stderr", end: string = "\n"} stateful
PriorityQueue() -> (handle: &string) {component_types: list(type) = [], shapes: list(shape),
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
PriorityQueueV2() -> (handle: resource) {component_types: list(type) = [], shapes: list(shape),
  capacity: int = -1, container: string = "", shared_name: string = ""} stateful
PrivateThreadPoolDataset(input_dataset: variant, num_threads: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
Prod(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
PyFunc(input: Tin) -> (output: Tout) {token: string, Tin: list(type), Tout: list(type)} stateful
PyFuncStateless(input: Tin) -> (output: Tout) {token: string, Tin: list(type), Tout: list(type)}
Qr(input: T) -> (q: T, r: T) {full_matrices: bool = false, T: type}
QuantizeAndDequantize(input: T) -> (output: T) {signed_input: bool = true, num_bits: int = 8,
  range_given: bool = false, input_min: float = 0.0, input_max: float = 0.0, T: type}
QuantizeAndDequantizeV2(input: T, input_min: T, input_max: T) -> (output: T)
  {signed_input: bool = true, num_bits: int = 8, range_given: bool = false, T: type,
  round_mode: string = "HALF_TO_EVEN", narrow_range: bool = false, axis: int = -1}
QuantizeAndDequantizeV3(input: T, input_min: T, input_max: T, num_bits: int32) -> (output: T)
  {signed_input: bool = true, range_given: bool = true, T: type, narrow_range: bool = false,
  axis: int = -1}
QuantizeAndDequantizeV4(input: T, input_min: T, input_max: T) -> (output: T)
  {signed_input: bool = true, num_bits: int = 8, range_given: bool = false, T: type,
  round_mode: string = "HALF_TO_EVEN", narrow_range: bool = false, axis: int = -1}
QuantizeAndDequantizeV4Grad(gradients: T, input: T, input_min: T, input_max: T)
  -> (input_backprop: T, input_min_backprop: T, input_max_backprop: T) {T: type, axis: int = -1}
QuantizeDownAndShrinkRange(input: Tinput, input_min: float, input_max: float) -> (output: out_type,
  output_min: float, output_max: float) {Tinput: type, out_type: type}
QuantizeV2(input: float, min_range: float, max_range: float) -> (output: T, output_min: float,
  output_max: float) {T: type, mode: string = "MIN_COMBINED",
  round_mode: string = "HALF_AWAY_FROM_ZERO", narrow_range: bool = false, axis: int = -1,
  ensure_minimum_range: float = 0.01}
QuantizedAdd(x: T1, y: T2, min_x: float, max_x: float, min_y: float, max_y: float) -> (z: Toutput,
  min_z: float, max_z: float) {T1: type, T2: type, Toutput: type = qint32}
QuantizedAvgPool(input: T, min_input: float, max_input: float) -> (output: T, min_output: float,
  max_output: float) {T: type, ksize: list(int), strides: list(int), padding: string}
QuantizedBatchNormWithGlobalNormalization(t: Tinput, t_min: float, t_max: float, m: Tinput,
  m_min: float, m_max: float, v: Tinput, v_min: float, v_max: float, beta: Tinput, beta_min: float,
  beta_max: float, gamma: Tinput, gamma_min: float, gamma_max: float) -> (result: out_type,
  result_min: float, result_max: float) {Tinput: type, out_type: type, variance_epsilon: float,
  scale_after_normalization: bool}
QuantizedBiasAdd(input: T1, bias: T2, min_input: float, max_input: float, min_bias: float,
  max_bias: float) -> (output: out_type, min_out: float, max_out: float) {T1: type, T2: type,
  out_type: type}
QuantizedConcat(concat_dim: int32, values: N * T, input_mins: N * float, input_maxes: N * float)
  -> (output: T, output_min: float, output_max: float) {N: int, T: type}
QuantizedConcatV2(values: N * T, axis: Tidx, input_mins: N * float, input_maxes: N * float)
  -> (output: T, output_min: float, output_max: float) {N: int, T: type, Tidx: type = int32}
QuantizedConv2D(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int), padding: string,
  dilations: list(int) = [1, 1, 1, 1]}
QuantizedConv2DAndRelu(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int), padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DAndReluAndRequantize(input: Tinput, filter: Tfilter, min_input: float,
  max_input: float, min_filter: float, max_filter: float, min_freezed_output: float,
  max_freezed_output: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = quint8, strides: list(int), padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DAndRequantize(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float, min_freezed_output: float, max_freezed_output: float)
  -> (output: out_type, min_output: float, max_output: float) {Tinput: type, Tfilter: type,
  out_type: type = qint8, strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
QuantizedConv2DPerChannel(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int), padding: string,
  dilations: list(int) = [1, 1, 1, 1]}
QuantizedConv2DWithBias(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DWithBiasAndRelu(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DWithBiasAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, Tbias: type, out_type: type = quint8,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
QuantizedConv2DWithBiasAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias, min_input: float,
  max_input: float, min_filter: float, max_filter: float, min_freezed_output: float,
  max_freezed_output: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, Tbias: type, out_type: type = qint8, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DWithBiasSignedSumAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float, summand: Tsummand, min_summand: float,
  max_summand: float) -> (output: out_type, min_output: float, max_output: float) {Tinput: type,
  Tfilter: type, Tbias: type, Tsummand: type, out_type: type = quint8, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedConv2DWithBiasSumAndRelu(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float, summand: float) -> (output: out_type,
  min_output: float, max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
QuantizedConv2DWithBiasSumAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float, summand: Tsummand, min_summand: float,
  max_summand: float) -> (output: out_type, min_output: float, max_output: float) {Tinput: type,
  Tfilter: type, Tbias: type, Tsummand: type, out_type: type = quint8, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
QuantizedDepthwiseConv2D(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int), padding: string,
  dilations: list(int) = [1, 1, 1, 1]}
QuantizedDepthwiseConv2DWithBias(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32, strides: list(int),
  padding: string, dilations: list(int) = [1, 1, 1, 1]}
QuantizedDepthwiseConv2DWithBiasAndRelu(input: Tinput, filter: Tfilter, bias: float,
  min_input: float, max_input: float, min_filter: float, max_filter: float) -> (output: out_type,
  min_output: float, max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
QuantizedDepthwiseConv2DWithBiasAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, Tbias: type, out_type: type = quint8,
  strides: list(int), padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
QuantizedInstanceNorm(x: T, x_min: float, x_max: float) -> (y: T, y_min: float, y_max: float)
  {T: type, output_range_given: bool = false, given_y_min: float = 0.0, given_y_max: float = 0.0,
  variance_epsilon: float = 1e-05, min_separation: float = 0.001}
QuantizedMatMul(a: T1, b: T2, min_a: float, max_a: float, min_b: float, max_b: float)
  -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Toutput: type = qint32,
  transpose_a: bool = false, transpose_b: bool = false, Tactivation: type = quint8}
QuantizedMatMulWithBias(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float, min_b: float,
  max_b: float) -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = qint32, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST"}
QuantizedMatMulWithBiasAndDequantize(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float,
  min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput) {T1: type, T2: type, Tbias: type, Toutput: type, transpose_a: bool = false,
  transpose_b: bool = false, input_quant_mode: string = "MIN_FIRST"}
QuantizedMatMulWithBiasAndRelu(a: T1, b: T2, bias: float, min_a: float, max_a: float, min_b: float,
  max_b: float) -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type,
  Toutput: type = qint32, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST"}
QuantizedMatMulWithBiasAndReluAndRequantize(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float,
  min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = quint8, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST"}
QuantizedMatMulWithBiasAndRequantize(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float,
  min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = quint8, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST"}
QuantizedMaxPool(input: T, min_input: float, max_input: float) -> (output: T, min_output: float,
  max_output: float) {T: type, ksize: list(int), strides: list(int), padding: string}
QuantizedMul(x: T1, y: T2, min_x: float, max_x: float, min_y: float, max_y: float) -> (z: Toutput,
  min_z: float, max_z: float) {T1: type, T2: type, Toutput: type = qint32}
QuantizedRelu(features: Tinput, min_features: float, max_features: float) -> (activations: out_type,
  min_activations: float, max_activations: float) {Tinput: type, out_type: type = quint8}
QuantizedRelu6(features: Tinput, min_features: float, max_features: float)
  -> (activations: out_type, min_activations: float, max_activations: float) {Tinput: type,
  out_type: type = quint8}
QuantizedReluX(features: Tinput, max_value: float, min_features: float, max_features: float)
  -> (activations: out_type, min_activations: float, max_activations: float) {Tinput: type,
  out_type: type = quint8}
QuantizedReshape(tensor: T, shape: Tshape, input_min: float, input_max: float) -> (output: T,
  output_min: float, output_max: float) {T: type, Tshape: type = int32}
QuantizedResizeBilinear(images: T, size: int32, min: float, max: float) -> (resized_images: T,
  out_min: float, out_max: float) {T: type, align_corners: bool = false,
  half_pixel_centers: bool = false}
QueueClose(handle: &string) -> () {cancel_pending_enqueues: bool = false}
QueueCloseV2(handle: resource) -> () {cancel_pending_enqueues: bool = false} stateful
QueueDequeue(handle: &string) -> (components: component_types) {component_types: list(type),
  timeout_ms: int = -1}
QueueDequeueMany(handle: &string, n: int32) -> (components: component_types)
  {component_types: list(type), timeout_ms: int = -1}
QueueDequeueManyV2(handle: resource, n: int32) -> (components: component_types)
  {component_types: list(type), timeout_ms: int = -1} stateful
QueueDequeueUpTo(handle: &string, n: int32) -> (components: component_types)
  {component_types: list(type), timeout_ms: int = -1}
QueueDequeueUpToV2(handle: resource, n: int32) -> (components: component_types)
  {component_types: list(type), timeout_ms: int = -1} stateful
QueueDequeueV2(handle: resource) -> (components: component_types) {component_types: list(type),
  timeout_ms: int = -1} stateful
QueueEnqueue(handle: &string, components: Tcomponents) -> () {Tcomponents: list(type),
  timeout_ms: int = -1}
QueueEnqueueMany(handle: &string, components: Tcomponents) -> () {Tcomponents: list(type),
  timeout_ms: int = -1}
QueueEnqueueManyV2(handle: resource, components: Tcomponents) -> () {Tcomponents: list(type),
  timeout_ms: int = -1} stateful
QueueEnqueueV2(handle: resource, components: Tcomponents) -> () {Tcomponents: list(type),
  timeout_ms: int = -1} stateful
QueueIsClosed(handle: &string) -> (is_closed: bool)
QueueIsClosedV2(handle: resource) -> (is_closed: bool) stateful
QueueSize(handle: &string) -> (size: int32)
QueueSizeV2(handle: resource) -> (size: int32) stateful
RFFT(input: Treal, fft_length: int32) -> (output: Tcomplex) {Treal: type = float,
  Tcomplex: type = complex64}
RFFT2D(input: Treal, fft_length: int32) -> (output: Tcomplex) {Treal: type = float,
  Tcomplex: type = complex64}
RFFT3D(input: Treal, fft_length: int32) -> (output: Tcomplex) {Treal: type = float,
  Tcomplex: type = complex64}
RFFTND(input: Treal, fft_length: int32, axes: int32) -> (output: Tcomplex) {Treal: type = float,
  Tcomplex: type = complex64}
RGBToHSV(images: T) -> (output: T) {T: type = float}
RaggedBincount(splits: int64, values: Tidx, size: Tidx, weights: T) -> (output: T) {Tidx: type,
  T: type, binary_output: bool = false}
RaggedCountSparseOutput(splits: int64, values: T, weights: output_type) -> (output_indices: int64,
  output_values: output_type, output_dense_shape: int64) {T: type, minlength: int = -1,
  maxlength: int = -1, binary_output: bool, output_type: type}
RaggedCross(ragged_values: ragged_values_types, ragged_row_splits: ragged_splits_types,
  sparse_indices: Nsparse * int64, sparse_values: sparse_values_types,
  sparse_shape: Nsparse * int64, dense_inputs: dense_types) -> (output_values: out_values_type,
  output_row_splits: out_row_splits_type) {Nsparse: int, input_order: string, hashed_output: bool,
  num_buckets: int, hash_key: int, ragged_values_types: list(type), ragged_splits_types: list(type),
  sparse_values_types: list(type), dense_types: list(type), out_values_type: type,
  out_row_splits_type: type}
RaggedFillEmptyRows(value_rowids: int64, values: T, nrows: int64, default_value: T)
  -> (output_value_rowids: int64, output_values: T, empty_row_indicator: bool,
  reverse_index_map: int64) {T: type}
RaggedFillEmptyRowsGrad(reverse_index_map: int64, grad_values: T) -> (d_values: T,
  d_default_value: T) {T: type}
RaggedGather(params_nested_splits: PARAMS_RAGGED_RANK * Tsplits, params_dense_values: Tvalues,
  indices: Tindices) -> (output_nested_splits: OUTPUT_RAGGED_RANK * Tsplits,
  output_dense_values: Tvalues) {Tvalues: type, Tindices: type, Tsplits: type = int64,
  PARAMS_RAGGED_RANK: int, OUTPUT_RAGGED_RANK: int}
RaggedRange(starts: T, limits: T, deltas: T) -> (rt_nested_splits: Tsplits, rt_dense_values: T)
  {T: type = int32, Tsplits: type = int64}
RaggedTensorFromVariant(encoded_ragged: variant)
  -> (output_nested_splits: output_ragged_rank * Tsplits, output_dense_values: Tvalues)
  {input_ragged_rank: int, output_ragged_rank: int, Tvalues: type, Tsplits: type = int64}
RaggedTensorToSparse(rt_nested_splits: RAGGED_RANK * Tsplits, rt_dense_values: T)
  -> (sparse_indices: int64, sparse_values: T, sparse_dense_shape: int64) {RAGGED_RANK: int,
  T: type, Tsplits: type = int64}
RaggedTensorToTensor(shape: Tshape, values: T, default_value: T,
  row_partition_tensors: num_row_partition_tensors * Tindex) -> (result: T) {T: type, Tindex: type,
  Tshape: type, num_row_partition_tensors: int, row_partition_types: list(string)}
RaggedTensorToVariant(rt_nested_splits: RAGGED_RANK * Tsplits, rt_dense_values: Tvalues)
  -> (encoded_ragged: variant) {RAGGED_RANK: int, Tvalues: type, Tsplits: type = int64,
  batched_input: bool}
RaggedTensorToVariantGradient(encoded_ragged_grad: variant, row_splits: Tsplits,
  dense_values_shape: int32) -> (dense_values_grad: Tvalues) {Tvalues: type, Tsplits: type = int64}
RandomCrop(image: T, size: int64) -> (output: T) {T: type, seed: int = 0, seed2: int = 0} stateful
RandomDataset(seed: int64, seed2: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""} stateful
RandomDatasetV2(seed: int64, seed2: int64, seed_generator: resource) -> (handle: variant)
  {rerandomize_each_iteration: bool = false, output_types: list(type), output_shapes: list(shape),
  metadata: string = ""} stateful
RandomGamma(shape: S, alpha: T) -> (output: T) {seed: int = 0, seed2: int = 0, S: type, T: type}
  stateful
RandomGammaGrad(alpha: T, sample: T) -> (output: T) {T: type}
RandomIndexShuffle(index: dtype, seed: Tseed, max_index: dtype) -> (output: dtype) {rounds: int = 4,
  dtype: type, Tseed: type}
RandomPoisson(shape: S, rate: dtype) -> (output: dtype) {seed: int = 0, seed2: int = 0, S: type,
  dtype: type} stateful
RandomPoissonV2(shape: S, rate: R) -> (output: dtype) {seed: int = 0, seed2: int = 0, S: type,
  R: type = double, dtype: type = int64} stateful
RandomShuffle(value: T) -> (output: T) {seed: int = 0, seed2: int = 0, T: type} stateful
RandomShuffleQueue() -> (handle: &string) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, min_after_dequeue: int = 0, seed: int = 0, seed2: int = 0,
  container: string = "", shared_name: string = ""} stateful
RandomShuffleQueueV2() -> (handle: resource) {component_types: list(type), shapes: list(shape) = [],
  capacity: int = -1, min_after_dequeue: int = 0, seed: int = 0, seed2: int = 0,
  container: string = "", shared_name: string = ""} stateful
RandomStandardNormal(shape: T) -> (output: dtype) {seed: int = 0, seed2: int = 0, dtype: type,
  T: type} stateful
RandomUniform(shape: T) -> (output: dtype) {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  stateful
RandomUniformInt(shape: T, minval: Tout, maxval: Tout) -> (output: Tout) {seed: int = 0,
  seed2: int = 0, Tout: type, T: type} stateful
Range(start: Tidx, limit: Tidx, delta: Tidx) -> (output: Tidx) {Tidx: type = int32}
RangeDataset(start: int64, stop: int64, step: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = "", replicate_on_split: bool = false} stateful
Rank(input: T) -> (output: int32) {T: type}
ReadFile(filename: string) -> (contents: string)
ReadVariableOp(resource: resource) -> (value: dtype) {dtype: type} stateful
ReadVariableXlaSplitND(resource: resource) -> (outputs: N * T) {T: type, N: int,
  num_splits: list(int), paddings: list(int) = []} stateful
ReaderNumRecordsProduced(reader_handle: &string) -> (records_produced: int64)
ReaderNumRecordsProducedV2(reader_handle: resource) -> (records_produced: int64) stateful
ReaderNumWorkUnitsCompleted(reader_handle: &string) -> (units_completed: int64)
ReaderNumWorkUnitsCompletedV2(reader_handle: resource) -> (units_completed: int64) stateful
ReaderRead(reader_handle: &string, queue_handle: &string) -> (key: string, value: string)
ReaderReadUpTo(reader_handle: &string, queue_handle: &string, num_records: int64) -> (keys: string,
  values: string)
ReaderReadUpToV2(reader_handle: resource, queue_handle: resource, num_records: int64)
  -> (keys: string, values: string) stateful
ReaderReadV2(reader_handle: resource, queue_handle: resource) -> (key: string, value: string)
  stateful
ReaderReset(reader_handle: &string) -> ()
ReaderResetV2(reader_handle: resource) -> () stateful
ReaderRestoreState(reader_handle: &string, state: string) -> ()
ReaderRestoreStateV2(reader_handle: resource, state: string) -> () stateful
ReaderSerializeState(reader_handle: &string) -> (state: string)
ReaderSerializeStateV2(reader_handle: resource) -> (state: string) stateful
Real(input: T) -> (output: Tout) {T: type = complex64, Tout: type = float}
RealDiv(x: T, y: T) -> (z: T) {T: type}
RebatchDataset(input_dataset: variant, num_replicas: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), use_fallback: bool = true}
RebatchDatasetV2(input_dataset: variant, batch_sizes: int64, drop_remainder: bool)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape)}
Reciprocal(x: T) -> (y: T) {T: type}
ReciprocalGrad(y: T, dy: T) -> (z: T) {T: type}
RecordInput() -> (records: string) {file_pattern: string, file_random_seed: int = 301,
  file_shuffle_shift_ratio: float = 0.0, file_buffer_size: int = 10000, file_parallelism: int = 16,
  batch_size: int = 32, compression_type: string = ""} stateful
Recv() -> (tensor: tensor_type) {tensor_type: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
RecvTPUEmbeddingActivations() -> (outputs: num_outputs * float) {num_outputs: int, config: string}
  stateful
ReduceDataset(input_dataset: variant, initial_state: Tstate, other_arguments: Targuments)
  -> (components: output_types) {f: func, Tstate: list(type), Targuments: list(type),
  output_types: list(type), output_shapes: list(shape), use_inter_op_parallelism: bool = true,
  metadata: string = ""} stateful
ReduceJoin(inputs: string, reduction_indices: int32) -> (output: string) {keep_dims: bool = false,
  separator: string = ""}
RefEnter(data: &T) -> (output: &T) {T: type, frame_name: string, is_constant: bool = false,
  parallel_iterations: int = 10}
RefExit(data: &T) -> (output: &T) {T: type}
RefIdentity(input: &T) -> (output: &T) {T: type}
RefIn(a: &T) -> () {T: type}
RefInputFloatInput(a: &float, b: float) -> ()
RefInputFloatInputIntOutput(a: &float, b: float) -> (c: int32)
RefInputIntInput(a: &int32, b: int32) -> ()
RefMerge(inputs: &N * T) -> (output: &T, value_index: int32) {T: type, N: int}
RefNextIteration(data: &T) -> (output: &T) {T: type}
RefOut() -> (a: &T) {T: type}
RefOutput() -> (a: &int32)
RefOutputFloatOutput() -> (a: &float, b: float)
RefSelect(index: int32, inputs: &N * T) -> (output: &T) {T: type, N: int}
RefSwitch(data: &T, pred: bool) -> (output_false: &T, output_true: &T) {T: type}
RegexFullMatch(input: string, pattern: string) -> (output: bool)
RegexReplace(input: string, pattern: string, rewrite: string) -> (output: string)
  {replace_global: bool = true}
RegisterDataset(dataset: variant, address: string, protocol: string) -> (dataset_id: int64)
  {external_state_policy: int, element_spec: string = "", metadata: string = ""}
RegisterDatasetV2(dataset: variant, address: string, protocol: string) -> (dataset_id: string)
  {external_state_policy: int, element_spec: string = "", requested_dataset_id: string = "",
  metadata: string = ""}
Relayout(input: T) -> (output: T) {layout: string, T: type}
RelayoutLike(input: T, layout_input: U) -> (output: T) {T: type, U: type}
Relu(features: T) -> (activations: T) {T: type}
Relu6(features: T) -> (activations: T) {T: type}
Relu6Grad(gradients: T, features: T) -> (backprops: T) {T: type}
ReluGrad(gradients: T, features: T) -> (backprops: T) {T: type}
RemoteCall(target: string, args: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type), f: func}
  stateful
RepeatDataset(input_dataset: variant, count: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
RequantizationRange(input: Tinput, input_min: float, input_max: float) -> (output_min: float,
  output_max: float) {Tinput: type}
RequantizationRangePerChannel(input: T, input_min: float, input_max: float) -> (output_min: float,
  output_max: float) {T: type = qint32, clip_value_max: float}
Requantize(input: Tinput, input_min: float, input_max: float, requested_output_min: float,
  requested_output_max: float) -> (output: out_type, output_min: float, output_max: float)
  {Tinput: type, out_type: type}
RequantizePerChannel(input: T, input_min: float, input_max: float, requested_output_min: float,
  requested_output_max: float) -> (output: out_type, output_min: float, output_max: float)
  {T: type = qint32, out_type: type = quint8}
RequiresOlderGraphVersion() -> (version: int32) stateful
ReservedAttr() -> () {range: int}
ReservedInput(input: int32) -> ()
Reshape(tensor: T, shape: Tshape) -> (output: T) {T: type, Tshape: type = int32}
ResizeArea(images: T, size: int32) -> (resized_images: float) {T: type, align_corners: bool = false}
ResizeBicubic(images: T, size: int32) -> (resized_images: float) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResizeBicubicGrad(grads: float, original_image: T) -> (output: T) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResizeBilinear(images: T, size: int32) -> (resized_images: float) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResizeBilinearGrad(grads: float, original_image: T) -> (output: T) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResizeNearestNeighbor(images: T, size: int32) -> (resized_images: T) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResizeNearestNeighborGrad(grads: T, size: int32) -> (output: T) {T: type,
  align_corners: bool = false, half_pixel_centers: bool = false}
ResourceAccumulatorApplyGradient(handle: resource, local_step: int64, gradient: dtype) -> ()
  {dtype: type} stateful
ResourceAccumulatorNumAccumulated(handle: resource) -> (num_accumulated: int32) stateful
ResourceAccumulatorSetGlobalStep(handle: resource, new_global_step: int64) -> () stateful
ResourceAccumulatorTakeGradient(handle: resource, num_required: int32) -> (average: dtype)
  {dtype: type} stateful
ResourceApplyAdaMax(var: resource, m: resource, v: resource, beta1_power: T, lr: T, beta1: T,
  beta2: T, epsilon: T, grad: T) -> () {T: type, use_locking: bool = false} stateful
ResourceApplyAdadelta(var: resource, accum: resource, accum_update: resource, lr: T, rho: T,
  epsilon: T, grad: T) -> () {T: type, use_locking: bool = false} stateful
ResourceApplyAdagrad(var: resource, accum: resource, lr: T, grad: T) -> () {T: type,
  use_locking: bool = false, update_slots: bool = true} stateful
ResourceApplyAdagradDA(var: resource, gradient_accumulator: resource,
  gradient_squared_accumulator: resource, grad: T, lr: T, l1: T, l2: T, global_step: int64) -> ()
  {T: type, use_locking: bool = false} stateful
ResourceApplyAdagradV2(var: resource, accum: resource, lr: T, epsilon: T, grad: T) -> () {T: type,
  use_locking: bool = false, update_slots: bool = true} stateful
ResourceApplyAdam(var: resource, m: resource, v: resource, beta1_power: T, beta2_power: T, lr: T,
  beta1: T, beta2: T, epsilon: T, grad: T) -> () {T: type, use_locking: bool = false,
  use_nesterov: bool = false} stateful
ResourceApplyAdamWithAmsgrad(var: resource, m: resource, v: resource, vhat: resource,
  beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T) -> () {T: type,
  use_locking: bool = false} stateful
ResourceApplyAddSign(var: resource, m: resource, lr: T, alpha: T, sign_decay: T, beta: T, grad: T)
  -> () {T: type, use_locking: bool = false} stateful
ResourceApplyCenteredRMSProp(var: resource, mg: resource, ms: resource, mom: resource, lr: T,
  rho: T, momentum: T, epsilon: T, grad: T) -> () {T: type, use_locking: bool = false} stateful
ResourceApplyFtrl(var: resource, accum: resource, linear: resource, grad: T, lr: T, l1: T, l2: T,
  lr_power: T) -> () {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  stateful
ResourceApplyFtrlV2(var: resource, accum: resource, linear: resource, grad: T, lr: T, l1: T, l2: T,
  l2_shrinkage: T, lr_power: T) -> () {T: type, use_locking: bool = false,
  multiply_linear_by_lr: bool = false} stateful
ResourceApplyGradientDescent(var: resource, alpha: T, delta: T) -> () {T: type,
  use_locking: bool = false} stateful
ResourceApplyKerasMomentum(var: resource, accum: resource, lr: T, grad: T, momentum: T) -> ()
  {T: type, use_locking: bool = false, use_nesterov: bool = false} stateful
ResourceApplyMomentum(var: resource, accum: resource, lr: T, grad: T, momentum: T) -> () {T: type,
  use_locking: bool = false, use_nesterov: bool = false} stateful
ResourceApplyPowerSign(var: resource, m: resource, lr: T, logbase: T, sign_decay: T, beta: T,
  grad: T) -> () {T: type, use_locking: bool = false} stateful
ResourceApplyProximalAdagrad(var: resource, accum: resource, lr: T, l1: T, l2: T, grad: T) -> ()
  {T: type, use_locking: bool = false} stateful
ResourceApplyProximalGradientDescent(var: resource, alpha: T, l1: T, l2: T, delta: T) -> ()
  {T: type, use_locking: bool = false} stateful
ResourceApplyRMSProp(var: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T,
  epsilon: T, grad: T) -> () {T: type, use_locking: bool = false} stateful
ResourceConditionalAccumulator() -> (handle: resource) {dtype: type, shape: shape,
  container: string = "", shared_name: string = "", reduction_type: string = "MEAN"} stateful
ResourceCountUpTo(resource: resource) -> (output: T) {limit: int, T: type} stateful
ResourceCreateOp(resource: resource) -> () stateful
ResourceGather(resource: resource, indices: Tindices) -> (output: dtype) {batch_dims: int = 0,
  validate_indices: bool = true, dtype: type, Tindices: type} stateful
ResourceGatherNd(resource: resource, indices: Tindices) -> (output: dtype) {dtype: type,
  Tindices: type} stateful
ResourceInitializedOp(resource: resource) -> (initialized: bool) stateful
ResourceScatterAdd(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterDiv(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterMax(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterMin(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterMul(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterNdAdd(ref: resource, indices: Tindices, updates: T) -> () {T: type, Tindices: type,
  use_locking: bool = true, bad_indices_policy: string = ""} stateful
ResourceScatterNdMax(ref: resource, indices: Tindices, updates: T) -> () {T: type, Tindices: type,
  use_locking: bool = true, bad_indices_policy: string = ""} stateful
ResourceScatterNdMin(ref: resource, indices: Tindices, updates: T) -> () {T: type, Tindices: type,
  use_locking: bool = true, bad_indices_policy: string = ""} stateful
ResourceScatterNdSub(ref: resource, indices: Tindices, updates: T) -> () {T: type, Tindices: type,
  use_locking: bool = true, bad_indices_policy: string = ""} stateful
ResourceScatterNdUpdate(ref: resource, indices: Tindices, updates: T) -> () {T: type,
  Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""} stateful
ResourceScatterSub(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceScatterUpdate(resource: resource, indices: Tindices, updates: dtype) -> () {dtype: type,
  Tindices: type} stateful
ResourceSparseApplyAdadelta(var: resource, accum: resource, accum_update: resource, lr: T, rho: T,
  epsilon: T, grad: T, indices: Tindices) -> () {T: type, Tindices: type, use_locking: bool = false}
  stateful
ResourceSparseApplyAdagrad(var: resource, accum: resource, lr: T, grad: T, indices: Tindices) -> ()
  {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true} stateful
ResourceSparseApplyAdagradDA(var: resource, gradient_accumulator: resource,
  gradient_squared_accumulator: resource, grad: T, indices: Tindices, lr: T, l1: T, l2: T,
  global_step: int64) -> () {T: type, Tindices: type, use_locking: bool = false} stateful
ResourceSparseApplyAdagradV2(var: resource, accum: resource, lr: T, epsilon: T, grad: T,
  indices: Tindices) -> () {T: type, Tindices: type, use_locking: bool = false,
  update_slots: bool = true} stateful
ResourceSparseApplyCenteredRMSProp(var: resource, mg: resource, ms: resource, mom: resource, lr: T,
  rho: T, momentum: T, epsilon: T, grad: T, indices: Tindices) -> () {T: type, Tindices: type,
  use_locking: bool = false} stateful
ResourceSparseApplyFtrl(var: resource, accum: resource, linear: resource, grad: T,
  indices: Tindices, lr: T, l1: T, l2: T, lr_power: T) -> () {T: type, Tindices: type,
  use_locking: bool = false, multiply_linear_by_lr: bool = false} stateful
ResourceSparseApplyFtrlV2(var: resource, accum: resource, linear: resource, grad: T,
  indices: Tindices, lr: T, l1: T, l2: T, l2_shrinkage: T, lr_power: T) -> () {T: type,
  Tindices: type, use_locking: bool = false, multiply_linear_by_lr: bool = false} stateful
ResourceSparseApplyKerasMomentum(var: resource, accum: resource, lr: T, grad: T, indices: Tindices,
  momentum: T) -> () {T: type, Tindices: type, use_locking: bool = false,
  use_nesterov: bool = false} stateful
ResourceSparseApplyMomentum(var: resource, accum: resource, lr: T, grad: T, indices: Tindices,
  momentum: T) -> () {T: type, Tindices: type, use_locking: bool = false,
  use_nesterov: bool = false} stateful
ResourceSparseApplyProximalAdagrad(var: resource, accum: resource, lr: T, l1: T, l2: T, grad: T,
  indices: Tindices) -> () {T: type, Tindices: type, use_locking: bool = false} stateful
ResourceSparseApplyProximalGradientDescent(var: resource, alpha: T, l1: T, l2: T, grad: T,
  indices: Tindices) -> () {T: type, Tindices: type, use_locking: bool = false} stateful
ResourceSparseApplyRMSProp(var: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T,
  epsilon: T, grad: T, indices: Tindices) -> () {T: type, Tindices: type, use_locking: bool = false}
  stateful
ResourceStridedSliceAssign(ref: resource, begin: Index, end: Index, strides: Index, value: T) -> ()
  {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0,
  new_axis_mask: int = 0, shrink_axis_mask: int = 0} stateful
ResourceUsingOp(resource: resource) -> () stateful
Restore(file_pattern: string, tensor_name: string) -> (tensor: dt) {dt: type,
  preferred_shard: int = -1} stateful
RestoreSlice(file_pattern: string, tensor_name: string, shape_and_slice: string) -> (tensor: dt)
  {dt: type, preferred_shard: int = -1} stateful
RestoreV2(prefix: string, tensor_names: string, shape_and_slices: string) -> (tensors: dtypes)
  {dtypes: list(type)} stateful
Restrict(a: T) -> (out: T) {T: type}
RetrieveAllTPUEmbeddingParameters() -> (parameters: NumTables * float,
  auxiliary1: NumTables * float, auxiliary2: NumTables * float, auxiliary3: NumTables * float,
  auxiliary4: NumTables * float, auxiliary5: NumTables * float, auxiliary6: NumTables * float,
  auxiliary7: NumTables * float) {NumTables: int, config: string, num_shards: int, shard_id: int}
  stateful
RetrieveTPUEmbeddingADAMParameters() -> (parameters: float, momenta: float, velocities: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingAdadeltaParameters() -> (parameters: float, accumulators: float, updates: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingAdagradMomentumParameters() -> (parameters: float, accumulators: float,
  momenta: float) {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int,
  config: string = ""} stateful
RetrieveTPUEmbeddingAdagradParameters() -> (parameters: float, accumulators: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingCenteredRMSPropParameters() -> (parameters: float, ms: float, mom: float,
  mg: float) {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int,
  config: string = ""} stateful
RetrieveTPUEmbeddingFTRLParameters() -> (parameters: float, accumulators: float, linears: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingFrequencyEstimatorParameters() -> (parameters: float, last_hit_step: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingMDLAdagradLightParameters() -> (parameters: float, accumulators: float,
  weights: float, benefits: float) {table_id: int = -1, table_name: string = "", num_shards: int,
  shard_id: int, config: string = ""} stateful
RetrieveTPUEmbeddingMomentumParameters() -> (parameters: float, momenta: float) {table_id: int = -1,
  table_name: string = "", num_shards: int, shard_id: int, config: string = ""} stateful
RetrieveTPUEmbeddingProximalAdagradParameters() -> (parameters: float, accumulators: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingProximalYogiParameters() -> (parameters: float, v: float, m: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingRMSPropParameters() -> (parameters: float, ms: float, mom: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
RetrieveTPUEmbeddingStochasticGradientDescentParameters() -> (parameters: float)
  {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  stateful
Reverse(tensor: T, dims: bool) -> (output: T) {T: type}
ReverseSequence(input: T, seq_lengths: Tlen) -> (output: T) {seq_dim: int, batch_dim: int = 0,
  T: type, Tlen: type = int64}
ReverseV2(tensor: T, axis: Tidx) -> (output: T) {Tidx: type = int32, T: type}
RewriteDataset(input_dataset: variant, rewrite_name: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
RightShift(x: T, y: T) -> (z: T) {T: type}
Rint(x: T) -> (y: T) {T: type}
RiscAbs(x: T) -> (y: T) {T: type}
RiscAdd(x: T, y: T) -> (z: T) {T: type}
RiscBinaryArithmetic(x: T, y: T) -> (z: T) {op_type: string, T: type}
RiscBinaryComparison(x: T, y: T) -> (z: bool) {op_type: string, T: type}
RiscBitcast(x: SrcT) -> (y: DstT) {SrcT: type, DstT: type}
RiscBroadcast(input: T, shape: Tidx) -> (output: T) {T: type, Tidx: type = int32}
RiscCast(x: SrcT) -> (y: DstT) {SrcT: type, DstT: type}
RiscCeil(x: T) -> (y: T) {T: type}
RiscCholesky(input: T) -> (output: T) {T: type}
RiscConcat(values: N * T, axis: Tidx) -> (output: T) {N: int, T: type, Tidx: type = int32}
RiscCondition(pred: bool, input_true: SrcT, input_false: SrcT) -> (output: DstT) {func_true: func,
  func_false: func, SrcT: type, DstT: type}
RiscConv(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
RiscCos(x: T) -> (y: T) {T: type}
RiscDiv(x: T, y: T) -> (z: T) {T: type}
RiscDot(a: T, b: T) -> (product: T) {transpose_a: bool = false, transpose_b: bool = false, T: type}
RiscExp(x: T) -> (y: T) {T: type}
RiscFft(input: Tcomplex) -> (output: Tcomplex) {Tcomplex: type = complex64}
RiscFloor(x: T) -> (y: T) {T: type}
RiscGather(params: Tparams, indices: Tindices, axis: Taxis) -> (output: Tparams)
  {batch_dims: int = 0, Tparams: type, Tindices: type, Taxis: type}
RiscImag(input: T) -> (output: Tout) {T: type = complex64, Tout: type = float}
RiscIsFinite(x: T) -> (y: bool) {T: type}
RiscLog(x: T) -> (y: T) {T: type}
RiscLogicalAnd(x: bool, y: bool) -> (z: bool)
RiscLogicalNot(x: bool) -> (z: bool)
RiscLogicalOr(x: bool, y: bool) -> (z: bool)
RiscMax(x: T, y: T) -> (max: T) {T: type}
RiscMin(x: T, y: T) -> (z: T) {T: type}
RiscMul(x: T, y: T) -> (z: T) {T: type}
RiscNeg(x: T) -> (y: T) {T: type}
RiscPad(input: T, paddings: Tpaddings, constant_values: T) -> (output: T) {T: type,
  Tpaddings: type = int32}
RiscPool(value: T) -> (output: T) {ksize: list(int), strides: list(int), pooling_type: string,
  data_format: string = "NHWC", T: type}
RiscPow(x: T, y: T) -> (z: T) {T: type}
RiscRandomUniform(shape: T) -> (output: float) {seed: int = 0, T: type}
RiscReal(input: T) -> (output: Tout) {T: type = complex64, Tout: type = float}
RiscReduce(tensor: T, axis: Index) -> (output: T) {reduce_type: string, Index: type = int32,
  T: type}
RiscRem(x: T, y: T) -> (z: T) {T: type}
RiscReshape(tensor: T, shape: Tshape) -> (output: T) {T: type, Tshape: type = int32}
RiscReverse(tensor: T, axis: Tidx) -> (output: T) {Tidx: type = int32, T: type}
RiscScatter(indices: Tindices, updates: T, shape: Tindices) -> (output: T) {T: type, Tindices: type}
RiscShape(input: T) -> (output: out_type) {T: type, out_type: type = int32}
RiscSign(x: T) -> (y: T) {T: type}
RiscSlice(input: T, begin: Index, size: Index) -> (output: T) {T: type, Index: type}
RiscSort(input: T, axis: Index) -> (output: T) {Index: type = int32, T: type, direction: string}
RiscSqueeze(input: T) -> (output: T) {T: type, squeeze_dims: list(int) = []}
RiscSub(x: T, y: T) -> (z: T) {T: type}
RiscTranspose(x: T, perm: Tperm) -> (y: T) {T: type, Tperm: type = int32}
RiscTriangularSolve(matrix: T, rhs: T) -> (output: T) {lower: bool = true, adjoint: bool = false,
  T: type}
RiscUnary(x: T) -> (y: T) {op_type: string, T: type}
RiscWhile(input: T) -> (output: T) {T: list(type), cond: func, body: func,
  output_shapes: list(shape) = [], parallel_iterations: int = 10} stateful
RngReadAndSkip(resource: resource, alg: int32, delta: uint64) -> (value: int64) stateful
RngSkip(resource: resource, algorithm: int64, delta: int64) -> () stateful
Roll(input: T, shift: Tshift, axis: Taxis) -> (output: T) {T: type, Tshift: type, Taxis: type}
Round(x: T) -> (y: T) {T: type}
RpcCall(client: resource, method_name: string, args: Tin, timeout_in_ms: int64)
  -> (future: resource, deleter: variant) {Tin: list(type)} stateful
RpcCheckStatus(status_or: resource) -> (error_code: int64, error: string) stateful
RpcClient(server_address: string, timeout_in_ms: int64) -> (client: resource, method_specs: string)
  {shared_name: string = "", list_registered_methods: bool = false} stateful
RpcGetValue(status_or: resource) -> (output: Tout) {Tout: list(type)} stateful
RpcServer(server_address: string) -> (server: resource) stateful
RpcServerRegister(server: resource, method_name: string, captured_inputs: Tin) -> ()
  {Tin: list(type) = [], f: func, input_specs: string = "", output_specs: string} stateful
RpcServerStart(server: resource) -> () stateful
Rsqrt(x: T) -> (y: T) {T: type}
RsqrtGrad(y: T, dy: T) -> (z: T) {T: type}
SampleDistortedBoundingBox(image_size: T, bounding_boxes: float) -> (begin: T, size: T,
  bboxes: float) {T: type, seed: int = 0, seed2: int = 0, min_object_covered: float = 0.1,
  aspect_ratio_range: list(float) = [0.75, 1.33], area_range: list(float) = [0.05, 1.0],
  max_attempts: int = 100, use_image_if_no_bounding_boxes: bool = false} stateful
SampleDistortedBoundingBoxV2(image_size: T, bounding_boxes: float, min_object_covered: float)
  -> (begin: T, size: T, bboxes: float) {T: type, seed: int = 0, seed2: int = 0,
  aspect_ratio_range: list(float) = [0.75, 1.33], area_range: list(float) = [0.05, 1.0],
  max_attempts: int = 100, use_image_if_no_bounding_boxes: bool = false} stateful
SamplingDataset(input_dataset: variant, rate: float, seed: int64, seed2: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
Save(filename: string, tensor_names: string, data: T) -> () {T: list(type)} stateful
SaveDataset(input_dataset: variant, path: string, shard_func_other_args: Tshard_func_args) -> ()
  {compression: string = "", shard_func: func, use_shard_func: bool = true,
  Tshard_func_args: list(type)} stateful
SaveDatasetV2(input_dataset: variant, path: string, shard_func_other_args: Tshard_func_args)
  -> (handle: variant) {compression: string = "", shard_func: func, use_shard_func: bool = true,
  Tshard_func_args: list(type), output_types: list(type), output_shapes: list(shape)} stateful
SaveSlices(filename: string, tensor_names: string, shapes_and_slices: string, data: T) -> ()
  {T: list(type)} stateful
SaveV2(prefix: string, tensor_names: string, shape_and_slices: string, tensors: dtypes) -> ()
  {dtypes: list(type)} stateful
ScalarSummary(tags: string, values: T) -> (summary: string) {T: type}
ScaleAndTranslate(images: T, size: int32, scale: float, translation: float)
  -> (resized_images: float) {T: type, kernel_type: string = "lanczos3", antialias: bool = true}
ScaleAndTranslateGrad(grads: T, original_image: T, scale: float, translation: float) -> (output: T)
  {T: type, kernel_type: string = "lanczos3", antialias: bool = true}
ScanDataset(input_dataset: variant, initial_state: Tstate, other_arguments: Targuments)
  -> (handle: variant) {f: func, Tstate: list(type), Targuments: list(type),
  output_types: list(type), output_shapes: list(shape), preserve_cardinality: bool = false,
  use_default_device: bool = true, metadata: string = ""}
ScatterAdd(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterDiv(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterMax(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterMin(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterMul(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterNd(indices: Tindices, updates: T, shape: Tindices) -> (output: T) {T: type, Tindices: type,
  bad_indices_policy: string = ""}
ScatterNdAdd(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false, bad_indices_policy: string = ""}
ScatterNdMax(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false, bad_indices_policy: string = ""}
ScatterNdMin(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false, bad_indices_policy: string = ""}
ScatterNdNonAliasingAdd(input: T, indices: Tindices, updates: T) -> (output: T) {T: type,
  Tindices: type, bad_indices_policy: string = ""}
ScatterNdSub(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false, bad_indices_policy: string = ""}
ScatterNdUpdate(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type,
  Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
ScatterSub(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = false}
ScatterUpdate(ref: &T, indices: Tindices, updates: T) -> (output_ref: &T) {T: type, Tindices: type,
  use_locking: bool = true}
SdcaFprint(input: string) -> (output: int64)
SdcaOptimizer(sparse_example_indices: num_sparse_features * int64,
  sparse_feature_indices: num_sparse_features * int64,
  sparse_feature_values: num_sparse_features_with_values * float,
  dense_features: num_dense_features * float, example_weights: float, example_labels: float,
  sparse_indices: num_sparse_features * int64, sparse_weights: num_sparse_features * float,
  dense_weights: num_dense_features * float, example_state_data: float)
  -> (out_example_state_data: float, out_delta_sparse_weights: num_sparse_features * float,
  out_delta_dense_weights: num_dense_features * float) {loss_type: string, adaptative: bool = false,
  num_sparse_features: int, num_sparse_features_with_values: int, num_dense_features: int,
  l1: float, l2: float, num_loss_partitions: int, num_inner_iterations: int}
SdcaOptimizerV2(sparse_example_indices: num_sparse_features * int64,
  sparse_feature_indices: num_sparse_features * int64,
  sparse_feature_values: num_sparse_features_with_values * float,
  dense_features: num_dense_features * float, example_weights: float, example_labels: float,
  sparse_indices: num_sparse_features * int64, sparse_weights: num_sparse_features * float,
  dense_weights: num_dense_features * float, example_state_data: float)
  -> (out_example_state_data: float, out_delta_sparse_weights: num_sparse_features * float,
  out_delta_dense_weights: num_dense_features * float) {loss_type: string, adaptive: bool = false,
  num_sparse_features: int, num_sparse_features_with_values: int, num_dense_features: int,
  l1: float, l2: float, num_loss_partitions: int, num_inner_iterations: int}
SdcaShrinkL1(weights: &num_features * float) -> () {num_features: int, l1: float, l2: float}
SegmentMax(data: T, segment_ids: Tindices) -> (output: T) {T: type, Tindices: type}
SegmentMaxV2(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T) {T: type,
  Tindices: type, Tnumsegments: type = int32}
SegmentMean(data: T, segment_ids: Tindices) -> (output: T) {T: type, Tindices: type}
SegmentMin(data: T, segment_ids: Tindices) -> (output: T) {T: type, Tindices: type}
SegmentMinV2(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T) {T: type,
  Tindices: type, Tnumsegments: type = int32}
SegmentProd(data: T, segment_ids: Tindices) -> (output: T) {T: type, Tindices: type}
SegmentProdV2(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T) {T: type,
  Tindices: type, Tnumsegments: type = int32}
SegmentSum(data: T, segment_ids: Tindices) -> (output: T) {T: type, Tindices: type}
SegmentSumV2(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T) {T: type,
  Tindices: type, Tnumsegments: type = int32}
Select(condition: bool, t: T, e: T) -> (output: T) {T: type}
SelectV2(condition: bool, t: T, e: T) -> (output: T) {T: type}
SelfAdjointEig(input: T) -> (output: T) {T: type}
SelfAdjointEigV2(input: T) -> (e: T, v: T) {compute_v: bool = true, T: type}
Selu(features: T) -> (activations: T) {T: type}
SeluGrad(gradients: T, outputs: T) -> (backprops: T) {T: type}
Send(tensor: T) -> () {T: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
SendTPUEmbeddingGradients(inputs: N * float, learning_rates: NN * float) -> () {N: int, NN: int = 0,
  config: string} stateful
SerializeIterator(resource_handle: resource) -> (serialized: variant)
  {external_state_policy: int = 0} stateful
SerializeManySparse(sparse_indices: int64, sparse_values: T, sparse_shape: int64)
  -> (serialized_sparse: out_type) {T: type, out_type: type = string}
SerializeSparse(sparse_indices: int64, sparse_values: T, sparse_shape: int64)
  -> (serialized_sparse: out_type) {T: type, out_type: type = string}
SerializeTensor(tensor: T) -> (serialized: string) {T: type}
SetSize(set_indices: int64, set_values: T, set_shape: int64) -> (size: int32)
  {validate_indices: bool = true, T: type}
SetStatsAggregatorDataset(input_dataset: variant, stats_aggregator: resource, tag: string,
  counter_prefix: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape)} stateful
Shape(input: T) -> (output: out_type) {T: type, out_type: type = int32}
ShapeN(input: N * T) -> (output: N * out_type) {N: int, T: type, out_type: type = int32}
ShardDataset(input_dataset: variant, num_shards: int64, index: int64) -> (handle: variant)
  {require_non_empty: bool = false, output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
ShardedFilename(basename: string, shard: int32, num_shards: int32) -> (filename: string)
ShardedFilespec(basename: string, num_shards: int32) -> (filename: string)
ShuffleAndRepeatDataset(input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64,
  count: int64) -> (handle: variant) {output_types: list(type), output_shapes: list(shape),
  reshuffle_each_iteration: bool = true, metadata: string = ""}
ShuffleAndRepeatDatasetV2(input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64,
  count: int64, seed_generator: resource) -> (handle: variant)
  {reshuffle_each_iteration: bool = true, output_types: list(type), output_shapes: list(shape),
  metadata: string = ""} stateful
ShuffleDataset(input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64)
  -> (handle: variant) {reshuffle_each_iteration: bool = true, output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
ShuffleDatasetV2(input_dataset: variant, buffer_size: int64, seed_generator: resource)
  -> (handle: variant) {output_types: list(type), output_shapes: list(shape), metadata: string = ""}
  stateful
ShuffleDatasetV3(input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64,
  seed_generator: resource) -> (handle: variant) {reshuffle_each_iteration: bool = true,
  output_types: list(type), output_shapes: list(shape), metadata: string = ""} stateful
ShutdownDistributedTPU() -> () stateful
ShutdownTPUSystem() -> (success: bool) stateful
Sigmoid(x: T) -> (y: T) {T: type}
SigmoidGrad(y: T, dy: T) -> (z: T) {T: type}
Sign(x: T) -> (y: T) {T: type}
Simple(a: int32) -> (out: float)
SimpleStruct() -> (a: n_a * int32) {n_a: int}
Sin(x: T) -> (y: T) {T: type}
Sinh(x: T) -> (y: T) {T: type}
Size(input: T) -> (output: out_type) {T: type, out_type: type = int32}
SkipDataset(input_dataset: variant, count: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
Skipgram() -> (vocab_word: string, vocab_freq: int32, words_per_epoch: int64, current_epoch: int32,
  total_words_processed: int64, examples: int32, labels: int32) {filename: string, batch_size: int,
  window_size: int = 5, min_count: int = 5, subsample: float = 0.001} stateful
SleepDataset(input_dataset: variant, sleep_microseconds: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)}
SleepIdentityOp(sleep_seconds: int32, input: T) -> (output: T) {T: type} stateful
SleepOp(sleep_seconds: int32) -> () stateful
Slice(input: T, begin: Index, size: Index) -> (output: T) {T: type, Index: type}
SlidingWindowDataset(input_dataset: variant, window_size: int64, window_shift: int64,
  window_stride: int64) -> (handle: variant) {drop_remainder: bool = true, output_types: list(type),
  output_shapes: list(shape)}
Snapshot(input: T) -> (output: T) {T: type}
SnapshotChunkDataset(chunk_file: string) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), compression: string = ""}
SnapshotDataset(input_dataset: variant, path: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), compression: string = "",
  reader_path_prefix: string = "", writer_path_prefix: string = "",
  shard_size_bytes: int = 10737418240, pending_snapshot_expiry_seconds: int = 86400,
  num_reader_threads: int = 1, reader_buffer_size: int = 1, num_writer_threads: int = 1,
  writer_buffer_size: int = 1, shuffle_on_read: bool = false, seed: int = 0, seed2: int = 0,
  mode: string = "auto", snapshot_name: string = ""}
SnapshotDatasetReader(shard_dir: string, start_index: int64) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape), compression: string = "", version: int}
SnapshotDatasetV2(input_dataset: variant, path: string, reader_func_other_args: Treader_func_args,
  shard_func_other_args: Tshard_func_args) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), compression: string = "", reader_prefix: string = "",
  writer_prefix: string = "", hash_valid: bool = false, hash: int = 0, reader_func: func,
  shard_func: func, Treader_func_args: list(type), Tshard_func_args: list(type),
  metadata: string = ""}
SnapshotNestedDatasetReader(inputs: N * variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), N: int}
SobolSample(dim: int32, num_results: int32, skip: int32) -> (samples: dtype) {dtype: type = float}
Softmax(logits: T) -> (softmax: T) {T: type}
SoftmaxCrossEntropyWithLogits(features: T, labels: T) -> (loss: T, backprop: T) {T: type}
Softplus(features: T) -> (activations: T) {T: type}
SoftplusGrad(gradients: T, features: T) -> (backprops: T) {T: type}
Softsign(features: T) -> (activations: T) {T: type}
SoftsignGrad(gradients: T, features: T) -> (backprops: T) {T: type}
SortListOfSparseCoreCooTensors(row_ids_list: N * int32, col_ids_list: N * int32,
  gains_list: N * float) -> (sorted_row_ids: int32, sorted_col_ids: int32, sorted_gains: float,
  id_counts: int32) {sample_count_list: list(int), col_offset_list: list(int), num_replica: int,
  table_vocab_size: int, feature_width: int, num_sc_per_chip: int, max_ids_per_sparse_core: int,
  max_unique_ids_per_sparse_core: int, table_name: string, N: int}
SpaceToBatch(input: T, paddings: Tpaddings) -> (output: T) {T: type, Tpaddings: type = int32,
  block_size: int}
SpaceToBatchND(input: T, block_shape: Tblock_shape, paddings: Tpaddings) -> (output: T) {T: type,
  Tblock_shape: type = int32, Tpaddings: type = int32}
SpaceToDepth(input: T) -> (output: T) {T: type, block_size: int, data_format: string = "NHWC"}
SparseAccumulatorApplyGradient(handle: &string, local_step: int64, gradient_indices: int64,
  gradient_values: dtype, gradient_shape: int64) -> () {dtype: type, has_known_shape: bool}
SparseAccumulatorTakeGradient(handle: &string, num_required: int32) -> (indices: int64,
  values: dtype, shape: int64) {dtype: type}
SparseAdd(a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T,
  b_shape: int64, thresh: Treal) -> (sum_indices: int64, sum_values: T, sum_shape: int64) {T: type,
  Treal: type}
SparseAddGrad(backprop_val_grad: T, a_indices: int64, b_indices: int64, sum_indices: int64)
  -> (a_val_grad: T, b_val_grad: T) {T: type}
SparseApplyAdadelta(var: &T, accum: &T, accum_update: &T, lr: T, rho: T, epsilon: T, grad: T,
  indices: Tindices) -> (out: &T) {T: type, Tindices: type, use_locking: bool = false}
SparseApplyAdagrad(var: &T, accum: &T, lr: T, grad: T, indices: Tindices) -> (out: &T) {T: type,
  Tindices: type, use_locking: bool = false, update_slots: bool = true}
SparseApplyAdagradDA(var: &T, gradient_accumulator: &T, gradient_squared_accumulator: &T, grad: T,
  indices: Tindices, lr: T, l1: T, l2: T, global_step: int64) -> (out: &T) {T: type, Tindices: type,
  use_locking: bool = false}
SparseApplyAdagradV2(var: &T, accum: &T, lr: T, epsilon: T, grad: T, indices: Tindices) -> (out: &T)
  {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true}
SparseApplyCenteredRMSProp(var: &T, mg: &T, ms: &T, mom: &T, lr: T, rho: T, momentum: T, epsilon: T,
  grad: T, indices: Tindices) -> (out: &T) {T: type, Tindices: type, use_locking: bool = false}
SparseApplyFtrl(var: &T, accum: &T, linear: &T, grad: T, indices: Tindices, lr: T, l1: T, l2: T,
  lr_power: T) -> (out: &T) {T: type, Tindices: type, use_locking: bool = false,
  multiply_linear_by_lr: bool = false}
SparseApplyFtrlV2(var: &T, accum: &T, linear: &T, grad: T, indices: Tindices, lr: T, l1: T, l2: T,
  l2_shrinkage: T, lr_power: T) -> (out: &T) {T: type, Tindices: type, use_locking: bool = false,
  multiply_linear_by_lr: bool = false}
SparseApplyMomentum(var: &T, accum: &T, lr: T, grad: T, indices: Tindices, momentum: T) -> (out: &T)
  {T: type, Tindices: type, use_locking: bool = false, use_nesterov: bool = false}
SparseApplyProximalAdagrad(var: &T, accum: &T, lr: T, l1: T, l2: T, grad: T, indices: Tindices)
  -> (out: &T) {T: type, Tindices: type, use_locking: bool = false}
SparseApplyProximalGradientDescent(var: &T, alpha: T, l1: T, l2: T, grad: T, indices: Tindices)
  -> (out: &T) {T: type, Tindices: type, use_locking: bool = false}
SparseApplyRMSProp(var: &T, ms: &T, mom: &T, lr: T, rho: T, momentum: T, epsilon: T, grad: T,
  indices: Tindices) -> (out: &T) {T: type, Tindices: type, use_locking: bool = false}
SparseBincount(indices: int64, values: Tidx, dense_shape: int64, size: Tidx, weights: T)
  -> (output: T) {Tidx: type, T: type, binary_output: bool = false}
SparseConcat(indices: N * int64, values: N * T, shapes: N * int64) -> (output_indices: int64,
  output_values: T, output_shape: int64) {concat_dim: int, N: int, T: type}
SparseConditionalAccumulator() -> (handle: &string) {dtype: type, shape: shape,
  container: string = "", shared_name: string = "", reduction_type: string = "MEAN"} stateful
SparseCountSparseOutput(indices: int64, values: T, dense_shape: int64, weights: output_type)
  -> (output_indices: int64, output_values: output_type, output_dense_shape: int64) {T: type,
  minlength: int = -1, maxlength: int = -1, binary_output: bool, output_type: type}
SparseCross(indices: N * int64, values: sparse_types, shapes: N * int64, dense_inputs: dense_types)
  -> (output_indices: int64, output_values: out_type, output_shape: int64) {N: int,
  hashed_output: bool, num_buckets: int, hash_key: int, sparse_types: list(type),
  dense_types: list(type), out_type: type, internal_type: type}
SparseCrossHashed(indices: N * int64, values: sparse_types, shapes: N * int64,
  dense_inputs: dense_types, num_buckets: int64, strong_hash: bool, salt: int64)
  -> (output_indices: int64, output_values: int64, output_shape: int64) {N: int,
  sparse_types: list(type), dense_types: list(type)}
SparseCrossV2(indices: N * int64, values: sparse_types, shapes: N * int64,
  dense_inputs: dense_types, sep: string) -> (output_indices: int64, output_values: string,
  output_shape: int64) {N: int, sparse_types: list(type), dense_types: list(type)}
SparseDenseCwiseAdd(sp_indices: int64, sp_values: T, sp_shape: int64, dense: T) -> (output: T)
  {T: type}
SparseDenseCwiseDiv(sp_indices: int64, sp_values: T, sp_shape: int64, dense: T) -> (output: T)
  {T: type}
SparseDenseCwiseMul(sp_indices: int64, sp_values: T, sp_shape: int64, dense: T) -> (output: T)
  {T: type}
SparseFillEmptyRows(indices: int64, values: T, dense_shape: int64, default_value: T)
  -> (output_indices: int64, output_values: T, empty_row_indicator: bool, reverse_index_map: int64)
  {T: type}
SparseFillEmptyRowsGrad(reverse_index_map: int64, grad_values: T) -> (d_values: T,
  d_default_value: T) {T: type}
SparseMatMul(a: Ta, b: Tb) -> (product: float) {transpose_a: bool = false,
  transpose_b: bool = false, a_is_sparse: bool = false, b_is_sparse: bool = false, Ta: type = float,
  Tb: type = float}
SparseMatrixAdd(a: variant, b: variant, alpha: T, beta: T) -> (c: variant) {T: type}
SparseMatrixMatMul(a: variant, b: T) -> (output: T) {T: type, transpose_a: bool = false,
  transpose_b: bool = false, adjoint_a: bool = false, adjoint_b: bool = false,
  transpose_output: bool = false, conjugate_output: bool = false}
SparseMatrixMul(a: variant, b: T) -> (output: variant) {T: type}
SparseMatrixNNZ(sparse_matrix: variant) -> (nnz: int32)
SparseMatrixOrderingAMD(input: variant) -> (output: int32)
SparseMatrixSoftmax(logits: variant) -> (softmax: variant) {type: type}
SparseMatrixSoftmaxGrad(softmax: variant, grad_softmax: variant) -> (gradient: variant) {type: type}
SparseMatrixSparseCholesky(input: variant, permutation: int32) -> (output: variant) {type: type}
SparseMatrixSparseMatMul(a: variant, b: variant) -> (c: variant) {type: type,
  transpose_a: bool = false, transpose_b: bool = false, adjoint_a: bool = false,
  adjoint_b: bool = false}
SparseMatrixTranspose(input: variant) -> (output: variant) {conjugate: bool = false, type: type}
SparseMatrixZeros(dense_shape: int64) -> (sparse_matrix: variant) {type: type}
SparseReduceMax(input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32)
  -> (output: T) {keep_dims: bool = false, T: type}
SparseReduceMaxSparse(input_indices: int64, input_values: T, input_shape: int64,
  reduction_axes: int32) -> (output_indices: int64, output_values: T, output_shape: int64)
  {keep_dims: bool = false, T: type}
SparseReduceSum(input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32)
  -> (output: T) {keep_dims: bool = false, T: type}
SparseReduceSumSparse(input_indices: int64, input_values: T, input_shape: int64,
  reduction_axes: int32) -> (output_indices: int64, output_values: T, output_shape: int64)
  {keep_dims: bool = false, T: type}
SparseReorder(input_indices: int64, input_values: T, input_shape: int64) -> (output_indices: int64,
  output_values: T) {T: type}
SparseReshape(input_indices: int64, input_shape: int64, new_shape: int64) -> (output_indices: int64,
  output_shape: int64)
SparseSegmentMean(data: T, indices: Tidx, segment_ids: Tsegmentids) -> (output: T) {T: type,
  Tidx: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSegmentMeanGrad(grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32)
  -> (output: T) {T: type, Tidx: type = int32, Tsegmentids: type = int32}
SparseSegmentMeanGradV2(grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32)
  -> (output: T, sorted_unique_indices: Tidx) {T: type, Tidx: type = int32,
  Tsegmentids: type = int32}
SparseSegmentMeanWithNumSegments(data: T, indices: Tidx, segment_ids: Tsegmentids,
  num_segments: Tnumsegments) -> (output: T) {T: type, Tidx: type = int32,
  Tnumsegments: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSegmentSqrtN(data: T, indices: Tidx, segment_ids: Tsegmentids) -> (output: T) {T: type,
  Tidx: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSegmentSqrtNGrad(grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32)
  -> (output: T) {T: type, Tidx: type = int32, Tsegmentids: type = int32}
SparseSegmentSqrtNGradV2(grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32)
  -> (output: T, sorted_unique_indices: Tidx) {T: type, Tidx: type = int32,
  Tsegmentids: type = int32}
SparseSegmentSqrtNWithNumSegments(data: T, indices: Tidx, segment_ids: Tsegmentids,
  num_segments: Tnumsegments) -> (output: T) {T: type, Tidx: type = int32,
  Tnumsegments: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSegmentSum(data: T, indices: Tidx, segment_ids: Tsegmentids) -> (output: T) {T: type,
  Tidx: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSegmentSumGrad(grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32)
  -> (output: T) {T: type, Tidx: type = int32, Tsegmentids: type = int32}
SparseSegmentSumGradV2(grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32)
  -> (output: T, sorted_unique_indices: Tidx) {T: type, Tidx: type = int32,
  Tsegmentids: type = int32}
SparseSegmentSumWithNumSegments(data: T, indices: Tidx, segment_ids: Tsegmentids,
  num_segments: Tnumsegments) -> (output: T) {T: type, Tidx: type = int32,
  Tnumsegments: type = int32, Tsegmentids: type = int32, sparse_gradient: bool = false}
SparseSlice(indices: int64, values: T, shape: int64, start: int64, size: int64)
  -> (output_indices: int64, output_values: T, output_shape: int64) {T: type}
SparseSliceGrad(backprop_val_grad: T, input_indices: int64, input_start: int64,
  output_indices: int64) -> (val_grad: T) {T: type}
SparseSoftmax(sp_indices: int64, sp_values: T, sp_shape: int64) -> (output: T) {T: type}
SparseSoftmaxCrossEntropyWithLogits(features: T, labels: Tlabels) -> (loss: T, backprop: T)
  {T: type, Tlabels: type = int64}
SparseSparseMaximum(a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T,
  b_shape: int64) -> (output_indices: int64, output_values: T) {T: type}
SparseSparseMinimum(a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T,
  b_shape: int64) -> (output_indices: int64, output_values: T) {T: type}
SparseSplit(split_dim: int64, indices: int64, values: T, shape: int64)
  -> (output_indices: num_split * int64, output_values: num_split * T,
  output_shape: num_split * int64) {num_split: int, T: type}
SparseTensorDenseAdd(a_indices: Tindices, a_values: T, a_shape: Tindices, b: T) -> (output: T)
  {T: type, Tindices: type}
SparseTensorDenseMatMul(a_indices: Tindices, a_values: T, a_shape: int64, b: T) -> (product: T)
  {T: type, Tindices: type = int64, adjoint_a: bool = false, adjoint_b: bool = false}
SparseTensorSliceDataset(indices: int64, values: Tvalues, dense_shape: int64) -> (handle: variant)
  {Tvalues: type} stateful
SparseTensorToCSRSparseMatrix(indices: int64, values: T, dense_shape: int64)
  -> (sparse_matrix: variant) {T: type}
SparseToDense(sparse_indices: Tindices, output_shape: Tindices, sparse_values: T, default_value: T)
  -> (dense: T) {validate_indices: bool = true, T: type, Tindices: type}
SparseToSparseSetOperation(set1_indices: int64, set1_values: T, set1_shape: int64,
  set2_indices: int64, set2_values: T, set2_shape: int64) -> (result_indices: int64,
  result_values: T, result_shape: int64) {set_operation: string, validate_indices: bool = true,
  T: type}
Spence(x: T) -> (y: T) {T: type}
Split(split_dim: int32, value: T) -> (output: num_split * T) {num_split: int, T: type}
SplitDedupData(input: variant) -> (integer_tensor: integer_type, float_tensor: float_type)
  {integer_type: type, float_type: type, tuple_mask: string, config: string = ""}
SplitV(value: T, size_splits: Tlen, split_dim: int32) -> (output: num_split * T) {num_split: int,
  T: type, Tlen: type = int64}
SqlDataset(driver_name: string, data_source_name: string, query: string) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)} stateful
Sqrt(x: T) -> (y: T) {T: type}
SqrtGrad(y: T, dy: T) -> (z: T) {T: type}
Square(x: T) -> (y: T) {T: type}
SquaredDifference(x: T, y: T) -> (z: T) {T: type}
Squeeze(input: T) -> (output: T) {T: type, squeeze_dims: list(int) = []}
Stack() -> (handle: &string) {elem_type: type, stack_name: string = ""} stateful
StackClose(handle: &string) -> ()
StackCloseV2(handle: resource) -> () stateful
StackPop(handle: &string) -> (elem: elem_type) {elem_type: type}
StackPopV2(handle: resource) -> (elem: elem_type) {elem_type: type} stateful
StackPush(handle: &string, elem: T) -> (output: T) {T: type, swap_memory: bool = false}
StackPushV2(handle: resource, elem: T) -> (output: T) {T: type, swap_memory: bool = false} stateful
StackV2(max_size: int32) -> (handle: resource) {elem_type: type, stack_name: string = ""} stateful
Stage(values: dtypes) -> () {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
StageClear() -> () {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
StagePeek(index: int32) -> (values: dtypes) {capacity: int = 0, memory_limit: int = 0,
  dtypes: list(type), container: string = "", shared_name: string = ""} stateful
StageSize() -> (size: int32) {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
StatefulPartitionedCall(args: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type), f: func,
  config: string = "", config_proto: string = "", executor_type: string = ""} stateful
StatefulRandomBinomial(resource: resource, algorithm: int64, shape: S, counts: T, probs: T)
  -> (output: dtype) {S: type, T: type = double, dtype: type = int64} stateful
StatefulStandardNormal(resource: resource, shape: shape_dtype) -> (output: dtype)
  {dtype: type = float, shape_dtype: type = int64} stateful
StatefulStandardNormalV2(resource: resource, algorithm: int64, shape: shape_dtype)
  -> (output: dtype) {dtype: type = float, shape_dtype: type = int64} stateful
StatefulTruncatedNormal(resource: resource, algorithm: int64, shape: shape_dtype) -> (output: dtype)
  {dtype: type = float, shape_dtype: type = int64} stateful
StatefulUniform(resource: resource, algorithm: int64, shape: shape_dtype) -> (output: dtype)
  {dtype: type = float, shape_dtype: type = int64} stateful
StatefulUniformFullInt(resource: resource, algorithm: int64, shape: shape_dtype) -> (output: dtype)
  {dtype: type = uint64, shape_dtype: type = int64} stateful
StatefulUniformInt(resource: resource, algorithm: int64, shape: shape_dtype, minval: dtype,
  maxval: dtype) -> (output: dtype) {dtype: type = int64, shape_dtype: type = int64} stateful
StatelessCase(branch_index: int32, input: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type),
  branches: list(func), output_shapes: list(shape) = []}
StatelessIf(cond: Tcond, input: Tin) -> (output: Tout) {Tcond: type, Tin: list(type),
  Tout: list(type), then_branch: func, else_branch: func, output_shapes: list(shape) = []}
StatelessMultinomial(logits: T, num_samples: int32, seed: Tseed) -> (output: output_dtype) {T: type,
  Tseed: type = int64, output_dtype: type = int64}
StatelessParameterizedTruncatedNormal(shape: S, seed: Tseed, means: dtype, stddevs: dtype,
  minvals: dtype, maxvals: dtype) -> (output: dtype) {S: type, Tseed: type = int64, dtype: type}
StatelessRandomBinomial(shape: S, seed: Tseed, counts: T, probs: T) -> (output: dtype) {S: type,
  Tseed: type = int64, T: type = double, dtype: type = int64}
StatelessRandomGammaV2(shape: T, seed: Tseed, alpha: dtype) -> (output: dtype) {dtype: type,
  T: type, Tseed: type = int64}
StatelessRandomGammaV3(shape: shape_dtype, key: uint64, counter: uint64, alg: int32, alpha: dtype)
  -> (output: dtype) {dtype: type, shape_dtype: type = int32}
StatelessRandomGetAlg() -> (alg: int32) stateful
StatelessRandomGetKeyCounter(seed: Tseed) -> (key: uint64, counter: uint64) {Tseed: type = int64}
StatelessRandomGetKeyCounterAlg(seed: Tseed) -> (key: uint64, counter: uint64, alg: int32)
  {Tseed: type = int64}
StatelessRandomNormal(shape: T, seed: Tseed) -> (output: dtype) {dtype: type = float,
  T: type = int32, Tseed: type = int64}
StatelessRandomNormalV2(shape: Tshape, key: uint64, counter: uint64, alg: int32) -> (output: dtype)
  {dtype: type = float, Tshape: type = int32}
StatelessRandomPoisson(shape: T, seed: Tseed, lam: Rtype) -> (output: dtype) {Rtype: type,
  dtype: type, T: type, Tseed: type = int64}
StatelessRandomUniform(shape: T, seed: Tseed) -> (output: dtype) {dtype: type = float,
  T: type = int32, Tseed: type = int64}
StatelessRandomUniformFullInt(shape: T, seed: Tseed) -> (output: dtype) {dtype: type = uint64,
  T: type = int32, Tseed: type = int64}
StatelessRandomUniformFullIntV2(shape: Tshape, key: uint64, counter: uint64, alg: int32)
  -> (output: dtype) {dtype: type = uint64, Tshape: type = int32}
StatelessRandomUniformInt(shape: T, seed: Tseed, minval: dtype, maxval: dtype) -> (output: dtype)
  {dtype: type, T: type, Tseed: type = int64}
StatelessRandomUniformIntV2(shape: Tshape, key: uint64, counter: uint64, alg: int32, minval: dtype,
  maxval: dtype) -> (output: dtype) {dtype: type, Tshape: type = int32}
StatelessRandomUniformV2(shape: Tshape, key: uint64, counter: uint64, alg: int32) -> (output: dtype)
  {dtype: type = float, Tshape: type = int32}
StatelessSampleDistortedBoundingBox(image_size: T, bounding_boxes: float, min_object_covered: float,
  seed: Tseed) -> (begin: T, size: T, bboxes: float) {T: type, Tseed: type,
  aspect_ratio_range: list(float) = [0.75, 1.33], area_range: list(float) = [0.05, 1.0],
  max_attempts: int = 100, use_image_if_no_bounding_boxes: bool = false}
StatelessShuffle(value: T, key: uint64, counter: uint64, alg: int32) -> (output: T) {T: type}
StatelessTruncatedNormal(shape: T, seed: Tseed) -> (output: dtype) {dtype: type = float,
  T: type = int32, Tseed: type = int64}
StatelessTruncatedNormalV2(shape: Tshape, key: uint64, counter: uint64, alg: int32)
  -> (output: dtype) {dtype: type = float, Tshape: type = int32}
StatelessWhile(input: T) -> (output: T) {T: list(type), cond: func, body: func,
  output_shapes: list(shape) = [], parallel_iterations: int = 10}
StaticRegexFullMatch(input: string) -> (output: bool) {pattern: string}
StaticRegexReplace(input: string) -> (output: string) {pattern: string, rewrite: string,
  replace_global: bool = true}
StatsAggregatorHandle() -> (handle: resource) {container: string = "", shared_name: string = ""}
  stateful
StatsAggregatorHandleV2() -> (handle: resource) {container: string = "", shared_name: string = ""}
  stateful
StatsAggregatorSetSummaryWriter(stats_aggregator: resource, summary: resource) -> () stateful
StatsAggregatorSummary(iterator: resource) -> (summary: string) stateful
StochasticCastToInt(input: Tin, key: uint64, counter: uint64, alg: int32) -> (output: Tout)
  {Tin: type, Tout: type}
StopGradient(input: T) -> (output: T) {T: type}
StoreMinibatchStatisticsInFdo(program_key: string, max_ids: int32, max_uniques: int32) -> ()
  {sample_count: int, num_replica: int, feature_width: int, num_sc_per_chip: int,
  table_name: string, mini_batch_splits: string} stateful
StridedSlice(input: T, begin: Index, end: Index, strides: Index) -> (output: T) {T: type,
  Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0,
  new_axis_mask: int = 0, shrink_axis_mask: int = 0}
StridedSliceAssign(ref: &T, begin: Index, end: Index, strides: Index, value: T) -> (output_ref: &T)
  {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0,
  new_axis_mask: int = 0, shrink_axis_mask: int = 0}
StridedSliceGrad(shape: Index, begin: Index, end: Index, strides: Index, dy: T) -> (output: T)
  {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0,
  new_axis_mask: int = 0, shrink_axis_mask: int = 0}
StringFormat(inputs: T) -> (output: string) {T: list(type), template: string = "%s",
  placeholder: string = "%s", summarize: int = 3}
StringJoin(inputs: N * string) -> (output: string) {N: int, separator: string = ""}
StringLength(input: string) -> (output: int32) {unit: string = "BYTE"}
StringListAttr() -> () {a: list(string), b: string}
StringLower(input: string) -> (output: string) {encoding: string = ""}
StringNGrams(data: string, data_splits: Tsplits) -> (ngrams: string, ngrams_splits: Tsplits)
  {separator: string, ngram_widths: list(int), left_pad: string, right_pad: string, pad_width: int,
  preserve_short_sequences: bool, Tsplits: type = int64}
StringSplit(input: string, delimiter: string) -> (indices: int64, values: string, shape: int64)
  {skip_empty: bool = true}
StringSplitV2(input: string, sep: string) -> (indices: int64, values: string, shape: int64)
  {maxsplit: int = -1}
StringStrip(input: string) -> (output: string)
StringToHashBucket(string_tensor: string) -> (output: int64) {num_buckets: int}
StringToHashBucketFast(input: string) -> (output: int64) {num_buckets: int}
StringToHashBucketStrong(input: string) -> (output: int64) {num_buckets: int, key: list(int)}
StringToNumber(string_tensor: string) -> (output: out_type) {out_type: type = float}
StringUpper(input: string) -> (output: string) {encoding: string = ""}
StubResourceHandleOp() -> (resource: resource) {container: string = "", shared_name: string = ""}
  stateful
Sub(x: T, y: T) -> (z: T) {T: type}
Substr(input: string, pos: T, len: T) -> (output: string) {T: type, unit: string = "BYTE"}
Sum(input: T, reduction_indices: Tidx) -> (output: T) {keep_dims: bool = false, T: type,
  Tidx: type = int32}
SummaryWriter() -> (writer: resource) {shared_name: string = "", container: string = ""} stateful
Svd(input: T) -> (s: T, u: T, v: T) {compute_uv: bool = true, full_matrices: bool = false, T: type}
Switch(data: T, pred: bool) -> (output_false: T, output_true: T) {T: type}
SymbolicGradient(input: Tin) -> (output: Tout) {Tin: list(type), Tout: list(type), f: func}
SyncDevice() -> () stateful
TFLite_Detection_PostProcess(box_offsets: float, class_scores: float, anchors: float)
  -> (boxes: float, classes: float, scores: float, count: float) {max_detections: int,
  max_classes_per_detection: int, num_classes: int, detections_per_class: int = 100,
  use_regular_nms: bool = false, nms_score_threshold: float, nms_iou_threshold: float,
  y_scale: float, x_scale: float, h_scale: float, w_scale: float}
TFRecordDataset(filenames: string, compression_type: string, buffer_size: int64)
  -> (handle: variant) {metadata: string = ""} stateful
TFRecordDatasetV2(filenames: string, compression_type: string, buffer_size: int64,
  byte_offsets: int64) -> (handle: variant) {metadata: string = ""} stateful
TFRecordReader() -> (reader_handle: &string) {container: string = "", shared_name: string = "",
  compression_type: string = ""} stateful
TFRecordReaderV2() -> (reader_handle: resource) {container: string = "", shared_name: string = "",
  compression_type: string = ""} stateful
TPUAnnotateTensorsWithDynamicShape(tensors: T) -> (tpu_tensors: T) {T: list(type)} stateful
TPUCompilationResult() -> (output: string)
TPUCompile(dynamic_shapes: NumDynamicShapes * int64, guaranteed_constants: Tguaranteed_constants)
  -> (compilation_status: string, program: num_computations * string,
  may_modify_variables: num_computations * bool) {num_computations: int, function: func,
  metadata: string, NumDynamicShapes: int, Tguaranteed_constants: list(type)} stateful
TPUCompileSucceededAssert(compilation_status: string) -> () stateful
TPUCopyWithDynamicShape(tensors: T, unpadded_sizes: N * int32) -> (tpu_tensors: T) {N: int,
  T: list(type)} stateful
TPUEmbeddingActivations(embedding_variable: float, sliced_activations: float) -> (output: float)
  {table_id: int, lookup_id: int}
TPUExecute(args: Targs, key: string) -> (results: Tresults) {Targs: list(type),
  Tresults: list(type)} stateful
TPUExecuteAndUpdateVariables(args: Targs, key: string) -> (results: Tresults) {Targs: list(type),
  Tresults: list(type), device_var_reads_indices: list(int), device_var_updates_indices: list(int)}
  stateful
TPUOrdinalSelector() -> (device_ordinals: int32) stateful
TPUPartitionedCall(args: Tin, device_ordinal: int32) -> (output: Tout) {Tin: list(type),
  Tout: list(type), f: func, autotuner_thresh: int = 0}
TPUPartitionedInput(inputs: N * T) -> (output: T) {N: int, T: type, partition_dim: int = 0}
TPUPartitionedInputV2(inputs: N * T) -> (output: T) {N: int, T: type, partition_dims: list(int),
  is_packed: bool = false}
TPUPartitionedOutput(inputs: T) -> (output: num_splits * T) {T: type, num_splits: int,
  partition_dim: int = 0}
TPUPartitionedOutputV2(inputs: T) -> (output: num_splits * T) {T: type, num_splits: int,
  partition_dims: list(int)}
TPUReplicateMetadata() -> () {num_replicas: int, num_cores_per_replica: int = 1,
  topology: string = "", use_tpu: bool = true, device_assignment: list(int) = [],
  computation_shape: list(int) = [], host_compute_core: list(string) = [],
  padding_map: list(string) = [], step_marker_location: string = "STEP_MARK_AT_ENTRY",
  allow_soft_placement: bool = false, use_spmd_for_xla_partitioning: bool = false,
  tpu_compile_options_proto: string = ""}
TPUReplicatedInput(inputs: N * T) -> (output: T) {N: int, T: type,
  is_mirrored_variable: bool = false, index: int = -1, is_packed: bool = false}
TPUReplicatedOutput(input: T) -> (outputs: num_replicas * T) {num_replicas: int, T: type}
TPUReshardVariables(vars: N * resource, new_format_key: string, format_state_var: resource) -> ()
  {N: int} stateful
TPURoundRobin() -> (device_ordinal: int32) stateful
TakeDataset(input_dataset: variant, count: int64) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
TakeManySparseFromTensorsMap(sparse_handles: int64) -> (sparse_indices: int64, sparse_values: dtype,
  sparse_shape: int64) {dtype: type, container: string = "", shared_name: string = ""} stateful
TakeWhileDataset(input_dataset: variant, other_arguments: Targuments) -> (handle: variant)
  {predicate: func, Targuments: list(type), output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
Tan(x: T) -> (y: T) {T: type}
Tanh(x: T) -> (y: T) {T: type}
TanhGrad(y: T, dy: T) -> (z: T) {T: type}
TemporaryVariable() -> (ref: &dtype) {shape: shape, dtype: type, var_name: string = ""} stateful
TensorArray(size: int32) -> (handle: &string) {dtype: type, dynamic_size: bool = false,
  clear_after_read: bool = true, tensor_array_name: string = "", element_shape: shape = *} stateful
TensorArrayClose(handle: &string) -> ()
TensorArrayCloseV2(handle: string) -> ()
TensorArrayCloseV3(handle: resource) -> () stateful
TensorArrayConcat(handle: &string, flow_in: float) -> (value: dtype, lengths: int64) {dtype: type,
  element_shape_except0: shape = *}
TensorArrayConcatV2(handle: string, flow_in: float) -> (value: dtype, lengths: int64) {dtype: type,
  element_shape_except0: shape = *}
TensorArrayConcatV3(handle: resource, flow_in: float) -> (value: dtype, lengths: int64)
  {dtype: type, element_shape_except0: shape = *} stateful
TensorArrayGather(handle: &string, indices: int32, flow_in: float) -> (value: dtype) {dtype: type,
  element_shape: shape = *}
TensorArrayGatherV2(handle: string, indices: int32, flow_in: float) -> (value: dtype) {dtype: type,
  element_shape: shape = *}
TensorArrayGatherV3(handle: resource, indices: int32, flow_in: float) -> (value: dtype)
  {dtype: type, element_shape: shape = *} stateful
TensorArrayGrad(handle: string, flow_in: float) -> (grad_handle: &string) {source: string} stateful
TensorArrayGradV2(handle: string, flow_in: float) -> (grad_handle: string) {source: string} stateful
TensorArrayGradV3(handle: resource, flow_in: float) -> (grad_handle: resource, flow_out: float)
  {source: string} stateful
TensorArrayGradWithShape(handle: resource, flow_in: float, shape_to_prepend: int32)
  -> (grad_handle: resource, flow_out: float) {source: string} stateful
TensorArrayPack(handle: &string, flow_in: float) -> (value: dtype) {dtype: type,
  element_shape: shape = *}
TensorArrayRead(handle: &string, index: int32, flow_in: float) -> (value: dtype) {dtype: type}
TensorArrayReadV2(handle: string, index: int32, flow_in: float) -> (value: dtype) {dtype: type}
TensorArrayReadV3(handle: resource, index: int32, flow_in: float) -> (value: dtype) {dtype: type}
  stateful
TensorArrayScatter(handle: &string, indices: int32, value: T, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArrayScatterV2(handle: string, indices: int32, value: T, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArrayScatterV3(handle: resource, indices: int32, value: T, flow_in: float)
  -> (flow_out: float) {T: type} stateful
TensorArraySize(handle: &string, flow_in: float) -> (size: int32)
TensorArraySizeV2(handle: string, flow_in: float) -> (size: int32)
TensorArraySizeV3(handle: resource, flow_in: float) -> (size: int32) stateful
TensorArraySplit(handle: &string, value: T, lengths: int64, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArraySplitV2(handle: string, value: T, lengths: int64, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArraySplitV3(handle: resource, value: T, lengths: int64, flow_in: float) -> (flow_out: float)
  {T: type} stateful
TensorArrayUnpack(handle: &string, value: T, flow_in: float) -> (flow_out: float) {T: type}
TensorArrayV2(size: int32) -> (handle: string) {dtype: type, element_shape: shape = *,
  dynamic_size: bool = false, clear_after_read: bool = true, tensor_array_name: string = ""}
  stateful
TensorArrayV3(size: int32) -> (handle: resource, flow: float) {dtype: type,
  element_shape: shape = *, dynamic_size: bool = false, clear_after_read: bool = true,
  identical_element_shapes: bool = false, tensor_array_name: string = ""} stateful
TensorArrayWrite(handle: &string, index: int32, value: T, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArrayWriteV2(handle: string, index: int32, value: T, flow_in: float) -> (flow_out: float)
  {T: type}
TensorArrayWriteV3(handle: resource, index: int32, value: T, flow_in: float) -> (flow_out: float)
  {T: type} stateful
TensorDataset(components: Toutput_types) -> (handle: variant) {Toutput_types: list(type),
  output_shapes: list(shape), metadata: string = ""} stateful
TensorListConcat(input_handle: variant) -> (tensor: element_dtype, lengths: int64)
  {element_dtype: type, element_shape: shape = *}
TensorListConcatLists(input_a: variant, input_b: variant) -> (output: variant) {element_dtype: type}
TensorListConcatV2(input_handle: variant, element_shape: shape_type, leading_dims: int64)
  -> (tensor: element_dtype, lengths: int64) {element_dtype: type, shape_type: type}
TensorListElementShape(input_handle: variant) -> (element_shape: shape_type) {shape_type: type}
TensorListFromTensor(tensor: element_dtype, element_shape: shape_type) -> (output_handle: variant)
  {element_dtype: type, shape_type: type}
TensorListGather(input_handle: variant, indices: int32, element_shape: int32)
  -> (values: element_dtype) {element_dtype: type}
TensorListGetItem(input_handle: variant, index: int32, element_shape: int32)
  -> (item: element_dtype) {element_dtype: type}
TensorListLength(input_handle: variant) -> (length: int32)
TensorListPopBack(input_handle: variant, element_shape: int32) -> (output_handle: variant,
  tensor: element_dtype) {element_dtype: type}
TensorListPushBack(input_handle: variant, tensor: element_dtype) -> (output_handle: variant)
  {element_dtype: type}
TensorListPushBackBatch(input_handles: variant, tensor: element_dtype) -> (output_handles: variant)
  {element_dtype: type}
TensorListReserve(element_shape: shape_type, num_elements: int32) -> (handle: variant)
  {element_dtype: type, shape_type: type}
TensorListResize(input_handle: variant, size: int32) -> (output_handle: variant)
TensorListScatter(tensor: element_dtype, indices: int32, element_shape: shape_type)
  -> (output_handle: variant) {element_dtype: type, shape_type: type}
TensorListScatterIntoExistingList(input_handle: variant, tensor: element_dtype, indices: int32)
  -> (output_handle: variant) {element_dtype: type}
TensorListScatterV2(tensor: element_dtype, indices: int32, element_shape: shape_type,
  num_elements: int32) -> (output_handle: variant) {element_dtype: type, shape_type: type}
TensorListSetItem(input_handle: variant, index: int32, item: element_dtype)
  -> (output_handle: variant) {element_dtype: type, resize_if_index_out_of_bounds: bool = false}
TensorListSplit(tensor: element_dtype, element_shape: shape_type, lengths: int64)
  -> (output_handle: variant) {element_dtype: type, shape_type: type}
TensorListStack(input_handle: variant, element_shape: int32) -> (tensor: element_dtype)
  {element_dtype: type, num_elements: int = -1}
TensorMapErase(input_handle: variant, key: key_dtype) -> (output_handle: variant) {key_dtype: type,
  value_dtype: type}
TensorMapHasKey(input_handle: variant, key: key_dtype) -> (has_key: bool) {key_dtype: type}
TensorMapInsert(input_handle: variant, key: key_dtype, value: value_dtype)
  -> (output_handle: variant) {key_dtype: type, value_dtype: type}
TensorMapLookup(input_handle: variant, key: key_dtype) -> (value: value_dtype) {key_dtype: type,
  value_dtype: type}
TensorMapSize(input_handle: variant) -> (size: int32)
TensorMapStackKeys(input_handle: variant) -> (keys: key_dtype) {key_dtype: type}
TensorScatterAdd(tensor: T, indices: Tindices, updates: T) -> (output: T) {T: type, Tindices: type,
  bad_indices_policy: string = ""}
TensorScatterMax(tensor: T, indices: Tindices, updates: T) -> (output: T) {T: type, Tindices: type,
  bad_indices_policy: string = ""}
TensorScatterMin(tensor: T, indices: Tindices, updates: T) -> (output: T) {T: type, Tindices: type,
  bad_indices_policy: string = ""}
TensorScatterSub(tensor: T, indices: Tindices, updates: T) -> (output: T) {T: type, Tindices: type,
  bad_indices_policy: string = ""}
TensorScatterUpdate(tensor: T, indices: Tindices, updates: T) -> (output: T) {T: type,
  Tindices: type, bad_indices_policy: string = ""}
TensorSliceDataset(components: Toutput_types) -> (handle: variant) {Toutput_types: list(type),
  output_shapes: list(shape), is_files: bool = false, metadata: string = "",
  replicate_on_split: bool = false} stateful
TensorStridedSliceUpdate(input: T, begin: Index, end: Index, strides: Index, value: T)
  -> (output: T) {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0,
  ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = 0}
TensorSummary(tensor: T) -> (summary: string) {T: type, description: string = "",
  labels: list(string) = [], display_name: string = ""}
TensorSummaryV2(tag: string, tensor: T, serialized_summary_metadata: string) -> (summary: string)
  {T: type}
TestAttr() -> (out: T) {T: type} stateful
TestStringOutput(input: float) -> (output1: float, output2: string)
TextLineDataset(filenames: string, compression_type: string, buffer_size: int64)
  -> (handle: variant) {metadata: string = ""} stateful
TextLineReader() -> (reader_handle: &string) {skip_header_lines: int = 0, container: string = "",
  shared_name: string = ""} stateful
TextLineReaderV2() -> (reader_handle: resource) {skip_header_lines: int = 0, container: string = "",
  shared_name: string = ""} stateful
TfLiteSubgraphExecute(subgraph_key: string, args: Tin) -> (output: Tout) {Tin: list(type),
  Tout: list(type)}
ThreadPoolDataset(input_dataset: variant, thread_pool: resource) -> (handle: variant)
  {output_types: list(type), output_shapes: list(shape)} stateful
ThreadPoolHandle() -> (handle: resource) {num_threads: int, max_intra_op_parallelism: int = 1,
  display_name: string, container: string = "", shared_name: string = ""} stateful
ThreadUnsafeUnigramCandidateSampler(true_classes: int64) -> (sampled_candidates: int64,
  true_expected_count: float, sampled_expected_count: float) {num_true: int, num_sampled: int,
  unique: bool, range_max: int, seed: int = 0, seed2: int = 0} stateful
Tile(input: T, multiples: Tmultiples) -> (output: T) {T: type, Tmultiples: type = int32}
TileGrad(input: T, multiples: int32) -> (output: T) {T: type}
Timestamp() -> (ts: double) stateful
ToBool(input: T) -> (output: bool) {T: type}
TopK(input: T) -> (values: T, indices: int32) {k: int, sorted: bool = true, T: type}
TopKUnique(input: float) -> (topk: float, topk_indices: int32) {k: int}
TopKV2(input: T, k: Tk) -> (values: T, indices: index_type) {sorted: bool = true, T: type,
  Tk: type = int32, index_type: type = int32}
TopKWithUnique(input: float) -> (topk: float, topk_indices: int32) {k: int}
TpuHandleToProtoKey(uid: int64) -> (proto_keys: string)
Transpose(x: T, perm: Tperm) -> (y: T) {T: type, Tperm: type = int32}
TridiagonalMatMul(superdiag: T, maindiag: T, subdiag: T, rhs: T) -> (output: T) {T: type}
TridiagonalSolve(diagonals: T, rhs: T) -> (output: T) {partial_pivoting: bool = true,
  perturb_singular: bool = false, T: type}
TruncateDiv(x: T, y: T) -> (z: T) {T: type}
TruncateMod(x: T, y: T) -> (z: T) {T: type}
TruncatedNormal(shape: T) -> (output: dtype) {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  stateful
TwoFloatInputs(a: float, b: float) -> ()
TwoFloatInputsFloatOutput(a: float, b: float) -> (c: float)
TwoFloatInputsIntOutput(a: float, b: float) -> (c: int32)
TwoFloatOutputs() -> (a: float, b: float)
TwoIntInputs(a: int32, b: int32) -> ()
TwoIntOutputs() -> (a: int32, b: int32)
TwoRefsIn(a: &T, b: &T) -> () {T: type}
TypeList(a: T) -> () {T: list(type)}
TypeListRestrict(a: T) -> () {T: list(type)}
TypeListTwice(a: T, b: T) -> () {T: list(type)}
Unary(a: T) -> (b: T) {T: type}
Unbatch(batched_tensor: T, batch_index: int64, id: int64) -> (unbatched_tensor: T)
  {timeout_micros: int, container: string = "", shared_name: string = "", T: type}
UnbatchDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
UnbatchGrad(original_input: T, batch_index: int64, grad: T, id: int64) -> (batched_grad: T)
  {container: string = "", shared_name: string = "", T: type}
UncompressElement(compressed: variant) -> (components: output_types) {output_types: list(type),
  output_shapes: list(shape)}
UnicodeDecode(input: string) -> (row_splits: Tsplits, char_values: int32) {input_encoding: string,
  errors: string = "replace", replacement_char: int = 65533,
  replace_control_characters: bool = false, Tsplits: type = int64}
UnicodeDecodeWithOffsets(input: string) -> (row_splits: Tsplits, char_values: int32,
  char_to_byte_starts: int64) {input_encoding: string, errors: string = "replace",
  replacement_char: int = 65533, replace_control_characters: bool = false, Tsplits: type = int64}
UnicodeEncode(input_values: int32, input_splits: Tsplits) -> (output: string)
  {errors: string = "replace", output_encoding: string, replacement_char: int = 65533,
  Tsplits: type = int64}
UnicodeScript(input: int32) -> (output: int32)
UnicodeTranscode(input: string) -> (output: string) {input_encoding: string,
  output_encoding: string, errors: string = "replace", replacement_char: int = 65533,
  replace_control_characters: bool = false}
UniformCandidateSampler(true_classes: int64) -> (sampled_candidates: int64,
  true_expected_count: float, sampled_expected_count: float) {num_true: int, num_sampled: int,
  unique: bool, range_max: int, seed: int = 0, seed2: int = 0} stateful
UniformDequantize(input: Tin, scales: float, zero_points: int32) -> (output: Tout) {Tin: type,
  Tout: type, quantization_axis: int = -1, quantization_min_val: int, quantization_max_val: int}
UniformQuantize(input: Tin, scales: float, zero_points: int32) -> (output: Tout) {Tin: type,
  Tout: type, quantization_axis: int = -1, quantization_min_val: int, quantization_max_val: int}
UniformQuantizedAdd(lhs: T, rhs: T, lhs_scales: float, lhs_zero_points: int32, rhs_scales: float,
  rhs_zero_points: int32, output_scales: float, output_zero_points: int32) -> (output: T)
  {lhs_quantization_axis: int = -1, lhs_quantization_min_val: int, lhs_quantization_max_val: int,
  rhs_quantization_axis: int = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int,
  output_quantization_axis: int = -1, output_quantization_min_val: int,
  output_quantization_max_val: int, T: type}
UniformQuantizedClipByValue(operand: T, min: T, max: T, scales: float, zero_points: int32)
  -> (output: T) {T: type, quantization_axis: int = -1, quantization_min_val: int,
  quantization_max_val: int}
UniformQuantizedConvolution(lhs: Tin, rhs: Tin, lhs_scales: float, lhs_zero_points: int32,
  rhs_scales: float, rhs_zero_points: int32, output_scales: float, output_zero_points: int32)
  -> (output: Tout) {Tin: type, Tout: type, window_strides: list(int) = [], padding: string,
  explicit_padding: list(int) = [], lhs_dilation: list(int) = [], rhs_dilation: list(int) = [],
  batch_group_count: int = 1, feature_group_count: int = 1, dimension_numbers: string = "",
  lhs_quantization_axis: int = -1, lhs_quantization_min_val: int, lhs_quantization_max_val: int,
  rhs_quantization_axis: int = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int,
  output_quantization_axis: int = -1, output_quantization_min_val: int,
  output_quantization_max_val: int}
UniformQuantizedConvolutionHybrid(lhs: Tlhs, rhs: Trhs, rhs_scales: float, rhs_zero_points: int32)
  -> (output: Tout) {Tlhs: type, Trhs: type, Tout: type, window_strides: list(int) = [],
  padding: string, explicit_padding: list(int) = [], lhs_dilation: list(int) = [],
  rhs_dilation: list(int) = [], batch_group_count: int = 1, feature_group_count: int = 1,
  dimension_numbers: string = "", rhs_quantization_axis: int = -1, rhs_quantization_min_val: int,
  rhs_quantization_max_val: int}
UniformQuantizedDot(lhs: Tin, rhs: Tin, lhs_scales: float, lhs_zero_points: int32,
  rhs_scales: float, rhs_zero_points: int32, output_scales: float, output_zero_points: int32)
  -> (output: Tout) {Tin: type, Tout: type, lhs_quantization_axis: int = -1,
  lhs_quantization_min_val: int, lhs_quantization_max_val: int, rhs_quantization_axis: int = -1,
  rhs_quantization_min_val: int, rhs_quantization_max_val: int, output_quantization_axis: int = -1,
  output_quantization_min_val: int, output_quantization_max_val: int}
UniformQuantizedDotHybrid(lhs: Tlhs, rhs: Trhs, rhs_scales: float, rhs_zero_points: int32)
  -> (output: Tout) {Tlhs: type, Trhs: type, Tout: type, rhs_quantization_axis: int = -1,
  rhs_quantization_min_val: int, rhs_quantization_max_val: int}
UniformRequantize(input: Tin, input_scales: float, input_zero_points: int32, output_scales: float,
  output_zero_points: int32) -> (output: Tout) {Tin: type, Tout: type,
  input_quantization_axis: int = -1, input_quantization_min_val: int,
  input_quantization_max_val: int, output_quantization_axis: int = -1,
  output_quantization_min_val: int, output_quantization_max_val: int}
Unique(x: T) -> (y: T, idx: out_idx) {T: type, out_idx: type = int32}
UniqueDataset(input_dataset: variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), metadata: string = ""}
UniqueV2(x: T, axis: Taxis) -> (y: T, idx: out_idx) {T: type, Taxis: type = int64,
  out_idx: type = int32}
UniqueWithCounts(x: T) -> (y: T, idx: out_idx, count: out_idx) {T: type, out_idx: type = int32}
UniqueWithCountsV2(x: T, axis: Taxis) -> (y: T, idx: out_idx, count: out_idx) {T: type,
  Taxis: type = int64, out_idx: type = int32}
Unpack(value: T) -> (output: num * T) {num: int, T: type, axis: int = 0}
UnravelIndex(indices: Tidx, dims: Tidx) -> (output: Tidx) {Tidx: type = int32}
UnsortedSegmentJoin(inputs: string, segment_ids: Tindices, num_segments: Tnumsegments)
  -> (output: string) {separator: string = "", Tindices: type, Tnumsegments: type = int32}
UnsortedSegmentMax(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T)
  {T: type, Tindices: type, Tnumsegments: type = int32}
UnsortedSegmentMin(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T)
  {T: type, Tindices: type, Tnumsegments: type = int32}
UnsortedSegmentProd(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T)
  {T: type, Tindices: type, Tnumsegments: type = int32}
UnsortedSegmentSum(data: T, segment_ids: Tindices, num_segments: Tnumsegments) -> (output: T)
  {T: type, Tindices: type, Tnumsegments: type = int32}
Unstage() -> (values: dtypes) {capacity: int = 0, memory_limit: int = 0, dtypes: list(type),
  container: string = "", shared_name: string = ""} stateful
UnwrapDatasetVariant(input_handle: variant) -> (output_handle: variant)
UpdateTaskIdAndGlobalCoreArray(tpu_task_id_to_shard_id: task_count * int32) -> () {task_count: int}
  stateful
UpperBound(sorted_inputs: T, values: T) -> (output: out_type) {T: type, out_type: type = int32}
VarHandleOp() -> (resource: resource) {container: string = "", shared_name: string = "",
  debug_name: string = "", dtype: type, shape: shape, allowed_devices: list(string) = []} stateful
VarIsInitializedOp(resource: resource) -> (is_initialized: bool) stateful
Variable() -> (ref: &dtype) {shape: shape, dtype: type, container: string = "",
  shared_name: string = ""} stateful
VariableShape(input: resource) -> (output: out_type) {out_type: type = int32} stateful
VariableV2() -> (ref: &dtype) {shape: shape, dtype: type, container: string = "",
  shared_name: string = ""} stateful
WeightedFlatMapDataset(input_datasets: N * variant, weights: M * double) -> (handle: variant)
  {N: int, M: int, output_types: list(type), output_shapes: list(shape), metadata: string = ""}
Where(input: T) -> (index: int64) {T: type = bool}
While(input: T) -> (output: T) {T: list(type), cond: func, body: func,
  output_shapes: list(shape) = [], parallel_iterations: int = 10} stateful
WholeFileReader() -> (reader_handle: &string) {container: string = "", shared_name: string = ""}
  stateful
WholeFileReaderV2() -> (reader_handle: resource) {container: string = "", shared_name: string = ""}
  stateful
WindowDataset(input_dataset: variant, size: int64, shift: int64, stride: int64,
  drop_remainder: bool) -> (handle: variant) {output_types: list(type), output_shapes: list(shape),
  metadata: string = ""}
WindowOp(inputs: Tinputs) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), Tinputs: list(type)}
WorkerHeartbeat(request: string) -> (response: string) stateful
WrapDatasetVariant(input_handle: variant) -> (output_handle: variant)
WriteAudioSummary(writer: resource, step: int64, tag: string, tensor: float, sample_rate: float)
  -> () {max_outputs: int = 3} stateful
WriteFile(filename: string, contents: string) -> () stateful
WriteGraphSummary(writer: resource, step: int64, tensor: string) -> () stateful
WriteHistogramSummary(writer: resource, step: int64, tag: string, values: T) -> () {T: type = float}
  stateful
WriteImageSummary(writer: resource, step: int64, tag: string, tensor: T, bad_color: uint8) -> ()
  {max_images: int = 3, T: type = float} stateful
WriteRawProtoSummary(writer: resource, step: int64, tensor: string) -> () stateful
WriteScalarSummary(writer: resource, step: int64, tag: string, value: T) -> () {T: type} stateful
WriteSummary(writer: resource, step: int64, tensor: T, tag: string, summary_metadata: string) -> ()
  {T: type} stateful
Xdivy(x: T, y: T) -> (z: T) {T: type}
XlaAllReduce(input: T, group_assignment: int32) -> (output: T) {T: type, reduce_op: string,
  mode: string}
XlaBroadcastHelper(lhs: T, rhs: T, broadcast_dims: Tindices) -> (lhs_output: T, rhs_output: T)
  {T: type, Tindices: type}
XlaCallModule(args: Tin) -> (output: Tout) {version: int, module: string, Sout: list(shape),
  Tout: list(type), Tin: list(type), dim_args_spec: list(string) = [], platforms: list(string) = [],
  function_list: list(func) = [], has_token_input_output: bool = false,
  disabled_checks: list(string) = []} stateful
XlaClusterOutput(input: T) -> (outputs: T) {T: type}
XlaConcatND(inputs: N * T) -> (output: T) {T: type, N: int, num_concats: list(int),
  paddings: list(int) = []}
XlaConv(lhs: T, rhs: T, window_strides: Tindices, padding: Tindices, lhs_dilation: Tindices,
  rhs_dilation: Tindices, feature_group_count: Tindices) -> (output: T) {T: type, Tindices: type,
  dimension_numbers: string, precision_config: string}
XlaConvV2(lhs: LhsT, rhs: RhsT, window_strides: Tindices, padding: Tindices, lhs_dilation: Tindices,
  rhs_dilation: Tindices, feature_group_count: Tindices) -> (output: preferred_element_type)
  {LhsT: type, RhsT: type, Tindices: type, dimension_numbers: string, precision_config: string,
  preferred_element_type: type, batch_group_count: int = 1}
XlaCustomCall(args: T) -> (output: dtype) {target_name: string, backend_config: string,
  T: list(type), dtype: type, shape: shape}
XlaCustomCallV2(operands: operand_dtypes) -> (results: result_dtypes) {call_target_name: string,
  backend_config: string, has_side_effect: bool, operand_dtypes: list(type),
  result_dtypes: list(type), result_shapes: list(shape)}
XlaDequantize(input: uint32) -> (output: bfloat16) {min_range: float, max_range: float,
  mode: string, transpose_output: bool} stateful
XlaDot(lhs: T, rhs: T) -> (output: T) {T: type, dimension_numbers: string, precision_config: string}
XlaDotV2(lhs: LhsT, rhs: RhsT) -> (output: preferred_element_type) {LhsT: type, RhsT: type,
  dimension_numbers: string, precision_config: string, preferred_element_type: type}
XlaDynamicSlice(input: T, start_indices: Tindices, size_indices: Tindices) -> (output: T) {T: type,
  Tindices: type}
XlaDynamicUpdateSlice(input: T, update: T, indices: Tindices) -> (output: T) {T: type,
  Tindices: type}
XlaEinsum(a: T, b: T) -> (product: T) {equation: string, T: type}
XlaGather(operand: T, start_indices: Tindices, slice_sizes: Tindices) -> (output: T)
  {dimension_numbers: string, indices_are_sorted: bool, T: type, Tindices: type}
XlaHostCompute(inputs: Tinputs) -> (outputs: Toutputs) {Tinputs: list(type), Toutputs: list(type),
  ancestors: list(string), shapes: list(shape), shape_inference_graph: func, key: string,
  send_key: string = "", recv_key: string = "", cost_estimate_ns: int = 1000000, tpu_core: int = 0}
  stateful
XlaIf(cond: Tcond, inputs: Tin) -> (output: Tout) {Tcond: type, then_branch: func,
  else_branch: func, Tin: list(type), Tout: list(type)} stateful
XlaKeyValueSort(keys: K, values: V) -> (sorted_keys: K, sorted_values: V) {K: type, V: type}
XlaLaunch(constants: Tconstants, args: Targs, resources: Nresources * resource)
  -> (results: Tresults) {Tconstants: list(type), Targs: list(type), Nresources: int,
  Tresults: list(type), function: func} stateful
XlaLaunchV2(args: Targs) -> (results: Tresults) {Targs: list(type), Tresults: list(type),
  constants: list(int), resources: list(int), function: func}
XlaOptimizationBarrier(input: T) -> (output: T) {T: list(type)}
XlaPad(input: T, padding_value: T, padding_low: Tindices, padding_high: Tindices,
  padding_interior: Tindices) -> (output: T) {T: type, Tindices: type}
XlaRecv() -> (tensor: dtype) {dtype: type, tensor_name: string, shape: shape} stateful
XlaRecvFromHost() -> (output: Toutput) {Toutput: type, shape: shape, key: string} stateful
XlaRecvTPUEmbeddingActivations(deduplication_data: variant) -> (outputs: num_tables * float)
  {num_tables: int, config: string} stateful
XlaRecvTPUEmbeddingActivationsV2(deduplication_data: variant) -> (outputs: num_tables * float)
  {num_tables: int, config: string, embedding_partitions: string, hbm_buffers_config: string,
  tpu_topology: string} stateful
XlaRecvTPUEmbeddingDeduplicationData() -> (output: variant) {config: string} stateful
XlaRecvTPUEmbeddingDeduplicationDataV2() -> (output: variant) {config: string,
  embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string} stateful
XlaReduce(input: T, init_value: T) -> (output: T) {T: type, dimensions_to_reduce: list(int),
  reducer: func}
XlaReducePrecision(operand: T) -> (output: T) {T: type, exponent_bits: int, mantissa_bits: int}
XlaReduceScatter(input: T, group_assignment: int32, scatter_dimension: int32) -> (output: T)
  {T: type, reduce_op: string}
XlaReduceWindow(input: T, init_value: T, window_dimensions: Tindices, window_strides: Tindices,
  base_dilations: Tindices, window_dilations: Tindices, padding: Tindices) -> (output: T) {T: type,
  Tindices: type, computation: func}
XlaRemoveDynamicDimensionSize(input: T, dim_index: int32) -> (output: T) {T: type}
XlaReplicaId() -> (id: int32)
XlaRngBitGenerator(algorithm: int32, initial_state: uint64, shape: Tshape) -> (output_key: uint64,
  output: dtype) {dtype: type = uint64, Tshape: type = int32}
XlaScatter(operand: T, scatter_indices: Tindices, updates: T) -> (output: T)
  {update_computation: func, dimension_numbers: string, indices_are_sorted: bool, T: type,
  Tindices: type}
XlaSelectAndScatter(operand: T, window_dimensions: Tindices, window_strides: Tindices,
  padding: Tindices, source: T, init_value: T) -> (output: T) {T: type, Tindices: type,
  select: func, scatter: func}
XlaSelfAdjointEig(a: T) -> (w: T, v: T) {lower: bool, max_iter: int, epsilon: float, T: type}
XlaSend(tensor: T) -> () {T: type, tensor_name: string} stateful
XlaSendTPUEmbeddingGradients(gradients: NumTables * float,
  learning_rates: NumLearningRateTags * float, deduplication_data: variant) -> () {NumTables: int,
  NumLearningRateTags: int = 0, config: string} stateful
XlaSendTPUEmbeddingGradientsV2(gradients: NumTables * float,
  learning_rates: NumLearningRateTags * float, deduplication_data: variant) -> () {NumTables: int,
  NumLearningRateTags: int = 0, config: string, embedding_partitions: string,
  hbm_buffers_config: string, tpu_topology: string} stateful
XlaSendToHost(input: Tinput) -> () {Tinput: type, key: string} stateful
XlaSetBound(input: int32, bound: int32) -> (output: int32)
XlaSetDynamicDimensionSize(input: T, dim_index: int32, size: int32) -> (output: T) {T: type}
XlaSharding(input: T) -> (output: T) {T: type, sharding: string = "",
  unspecified_dims: list(int) = []}
XlaSort(input: T) -> (output: T) {T: type}
XlaSparseCoreAdagrad(indices: int32, gradient: float, learning_rate: float, accumulator: float,
  embedding_table: float) -> (updated_embedding_table: float, updated_accumulator: float)
  {feature_width: int} stateful
XlaSparseCoreAdagradMomentum(indices: int32, gradient: float, learning_rate: float, beta_1: float,
  epsilon: float, accumulator: float, momentum: float, embedding_table: float)
  -> (updated_embedding_table: float, updated_accumulator: float, updated_momentum: float)
  {feature_width: int, use_nesterov: bool, beta_2: float, exponent: float} stateful
XlaSparseCoreAdam(embedding_table: float, indices: int32, gradient: float, learning_rate: float,
  momentum: float, velocity: float, beta_1: float, beta_2: float, epsilon: float)
  -> (updated_embedding_table: float, updated_velocity: float, updated_momentum: float)
  {feature_width: int, use_sum_inside_sqrt: bool} stateful
XlaSparseCoreFtrl(embedding_table: float, accumulator: float, linear: float, learning_rate: float,
  indices: int32, gradient: float, beta: float, learning_rate_power: float,
  l2_regularization_strength: float) -> (updated_embedding_table: float, updated_accumulator: float,
  updated_linear: float) {feature_width: int, multiply_linear_by_learning_rate: bool,
  l1_regularization_strength: float} stateful
XlaSparseCoreSgd(indices: int32, gradient: float, learning_rate: float, embedding_table: float)
  -> (updated_embedding_table: float) {feature_width: int} stateful
XlaSparseDenseMatmul(row_ids: int32, col_ids: uint32, values: float, offsets: uint32,
  embedding_table: float) -> (activations: float, row_pointers: int32, sorted_embedding_ids: int32,
  sorted_sample_ids: int32, sorted_gains: float) {max_ids_per_partition: int,
  max_unique_ids_per_partition: int, input_size: int}
XlaSparseDenseMatmulGradWithAdagradAndCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, accumulator: float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_embedding_table: float, updated_accumulator: float) {clip_weight_min: float = -inf,
  clip_weight_max: float = inf, table_name: string}
XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize(row_pointers: int32,
  sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float,
  activation_gradients: float, learning_rate: float, embedding_table: float, accumulator: float,
  num_minibatches_per_physical_sparse_core: int32) -> (updated_embedding_table: float,
  updated_accumulator: float) {clip_weight_min: float = -inf, clip_weight_max: float = inf,
  max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string}
XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput(row_pointers: int32,
  sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float,
  activation_gradients: float, learning_rate: float, embedding_table: float, accumulator: float,
  momenta: float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_embedding_table: float, updated_accumulator: float, updated_momenta: float)
  {use_nesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float,
  clip_weight_min: float = -inf, clip_weight_max: float = inf, table_name: string}
XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize(row_pointers: int32,
  sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float,
  activation_gradients: float, learning_rate: float, embedding_table: float, accumulator: float,
  momenta: float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_embedding_table: float, updated_accumulator: float, updated_momenta: float)
  {use_nesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float,
  clip_weight_min: float = -inf, clip_weight_max: float = inf, max_ids_per_sparse_core: int,
  max_unique_ids_per_sparse_core: int, table_name: string}
XlaSparseDenseMatmulGradWithAdamAndCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, momenta: float, velocity: float,
  num_minibatches_per_physical_sparse_core: int32) -> (updated_embedding_table: float,
  updated_momenta: float, updated_velocity: float) {use_sum_inside_sqrt: bool, beta1: float,
  beta2: float, epsilon: float, clip_weight_min: float = -inf, clip_weight_max: float = inf,
  table_name: string}
XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, momenta: float, velocity: float,
  num_minibatches_per_physical_sparse_core: int32) -> (updated_embedding_table: float,
  updated_momenta: float, updated_velocity: float) {use_sum_inside_sqrt: bool, beta1: float,
  beta2: float, epsilon: float, clip_weight_min: float = -inf, clip_weight_max: float = inf,
  max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string}
XlaSparseDenseMatmulGradWithCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, tables: N * float,
  hyperparameters: M * float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_tables: N * float) {N: int, M: int, custom_computation: func, table_name: string}
XlaSparseDenseMatmulGradWithFtrlAndCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, accumulator: float, linear: float,
  num_minibatches_per_physical_sparse_core: int32) -> (updated_embedding_table: float,
  updated_accumulator: float, updated_linear: float) {multiply_linear_by_learning_rate: bool,
  beta: float, learning_rate_power: float, l1_regularization_strength: float,
  l2_regularization_strength: float, clip_weight_min: float = -inf, clip_weight_max: float = inf,
  table_name: string}
XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, accumulator: float, linear: float,
  num_minibatches_per_physical_sparse_core: int32) -> (updated_embedding_table: float,
  updated_accumulator: float, updated_linear: float) {multiply_linear_by_learning_rate: bool,
  beta: float, learning_rate_power: float, l1_regularization_strength: float,
  l2_regularization_strength: float, clip_weight_min: float = -inf, clip_weight_max: float = inf,
  max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string}
XlaSparseDenseMatmulGradWithSgdAndCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_embedding_table: float) {clip_weight_min: float = -inf, clip_weight_max: float = inf,
  table_name: string}
XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, activation_gradients: float, learning_rate: float,
  embedding_table: float, num_minibatches_per_physical_sparse_core: int32)
  -> (updated_embedding_table: float) {clip_weight_min: float = -inf, clip_weight_max: float = inf,
  max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string}
XlaSparseDenseMatmulWithCsrInput(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, embedding_table: float,
  num_minibatches_per_physical_sparse_core: int32) -> (activations: float) {input_size: int,
  quantization_config_low: float, quantization_config_high: float,
  quantization_config_num_buckets: int, table_name: string}
XlaSparseDenseMatmulWithStaticBufferSize(row_pointers: int32, sorted_sample_ids: int32,
  sorted_token_ids: int32, sorted_gains: float, embedding_table: float,
  num_minibatches_per_physical_sparse_core: int32) -> (activations: float) {input_size: int,
  quantization_config_low: float, quantization_config_high: float,
  quantization_config_num_buckets: int, max_ids_per_sparse_core: int,
  max_unique_ids_per_sparse_core: int, table_name: string}
XlaSplitND(input: T) -> (outputs: N * T) {T: type, N: int, num_splits: list(int),
  paddings: list(int) = []}
XlaSpmdFullToShardShape(input: T) -> (output: T) {T: type, manual_sharding: string, dim: int = -1,
  unspecified_dims: list(int) = []}
XlaSpmdShardToFullShape(input: T) -> (output: T) {T: type, manual_sharding: string,
  full_shape: shape, dim: int = -1, unspecified_dims: list(int) = []}
XlaSvd(a: T) -> (s: T, u: T, v: T) {max_iter: int, epsilon: float, precision_config: string,
  T: type}
XlaVariadicReduce(input: N * T, init_value: N * T) -> (output: N * T) {N: int, T: type,
  dimensions_to_reduce: list(int), reducer: func}
XlaVariadicReduceV2(inputs: T, init_values: T) -> (outputs: T) {T: list(type),
  dimensions_to_reduce: list(int), reducer: func}
XlaVariadicSort(inputs: T, dimension: int32) -> (outputs: T) {T: list(type), comparator: func,
  is_stable: bool}
XlaWhile(input: T) -> (output: T) {T: list(type), cond: func, body: func} stateful
Xlog1py(x: T, y: T) -> (z: T) {T: type}
Xlogy(x: T, y: T) -> (z: T) {T: type}
ZerosLike(x: T) -> (y: T) {T: type}
Zeta(x: T, q: T) -> (z: T) {T: type}
ZipDataset(input_datasets: N * variant) -> (handle: variant) {output_types: list(type),
  output_shapes: list(shape), N: int, metadata: string = ""}
_Arg() -> (output: T) {T: type, index: int} stateful
_ArrayToList(input: N * T) -> (output: out_types) {T: type, N: int, out_types: list(type)}
_ConfigureDistributedTPU(inputs: N * int32) -> (output: string) {N: int,
  enable_whole_mesh_compilations: bool = false} stateful
_DeviceArg() -> (output: T) {T: type, index: int} stateful
_DeviceRetval(input: T) -> () {T: type, index: int} stateful
_DisconnectHostFromDistributedTPUSystem() -> (number_of_tpu_chips: int32) stateful
_EagerConst(input: T) -> (output: T) {T: type}
_FusedBatchNormEx(x: T, scale: U, offset: U, mean: U, variance: U, side_input: num_side_inputs * T)
  -> (y: T, batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U,
  reserve_space_3: U) {T: type, U: type, epsilon: float = 0.0001,
  exponential_avg_factor: float = 1.0, num_side_inputs: int = 0,
  activation_mode: string = "Identity", data_format: string = "NHWC", is_training: bool = true}
_FusedBatchNormGradEx(y_backprop: T, x: T, scale: float, reserve_space_1: U, reserve_space_2: U,
  reserve_space_3: U, offset: float, y: T) -> (x_backprop: T, scale_backprop: U, offset_backprop: U,
  reserve_space_4: U, reserve_space_5: U, side_input_backprop: num_side_inputs * T) {T: type,
  U: type, epsilon: float = 0.0001, num_side_inputs: int = 0, activation_mode: string = "Identity",
  data_format: string = "NHWC", is_training: bool = true}
_FusedConv2D(input: T, filter: T, args: TArgs, host_args: num_host_args * float) -> (output: T)
  {T: type, TArgs: list(type), num_args: int, num_host_args: int = 0, strides: list(int),
  padding: string, explicit_paddings: list(int) = [], data_format: string = "NHWC",
  filter_format: string = "HWIO", dilations: list(int) = [1, 1, 1, 1],
  use_cudnn_on_gpu: bool = true, fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_FusedConv3D(input: T, filter: T, args: num_args * T) -> (output: T) {T: type, num_args: int,
  strides: list(int), padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1], padding_list: list(int) = [],
  fused_ops: list(string) = [], epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_FusedDepthwiseConv2dNative(input: T, filter: T, args: num_args * T) -> (output: T) {T: type,
  num_args: int, strides: list(int), padding: string, data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1], fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_FusedMatMul(a: T, b: T, args: num_args * T) -> (product: T) {transpose_a: bool = false,
  transpose_b: bool = false, T: type, num_args: int, fused_ops: list(string) = [],
  epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_FusedQuantizedConv2D(device_inputs: Tdevice_inputs, host_inputs: Thost_inputs)
  -> (device_outputs: Tdevice_outputs, host_outputs: Thost_outputs) {Tinput: type = quint8,
  Tfilter: type = qint8, Tbias: type = qint32, Tsummand: type, out_type: type = qint32,
  Tdevice_inputs: list(type) = [], Thost_inputs: list(type), Tdevice_outputs: list(type) = [],
  Thost_outputs: list(type), data_format: string = "NHWC", strides: list(int),
  is_filter_const: bool = true, is_bias_const: bool = true, padding: string,
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1],
  fused_ops: list(string) = [], alpha: float = 0.0}
_FusedQuantizedDepthwiseConv2D(device_inputs: Tdevice_inputs, host_inputs: Thost_inputs)
  -> (device_outputs: Tdevice_outputs, host_outputs: Thost_outputs) {Tinput: type = quint8,
  Tfilter: type = qint8, Tbias: type = qint32, Tsummand: type, out_type: type = qint32,
  Tdevice_inputs: list(type) = [], Thost_inputs: list(type), Tdevice_outputs: list(type) = [],
  Thost_outputs: list(type), data_format: string = "NHWC", strides: list(int),
  is_filter_const: bool = true, is_bias_const: bool = true, padding: string,
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1],
  fused_ops: list(string) = [], alpha: float = 0.0}
_HostCast(x: SrcT) -> (y: DstT) {SrcT: type, DstT: type, Truncate: bool = false}
_HostRecv() -> (tensor: tensor_type) {tensor_type: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
_HostSend(tensor: T) -> () {T: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
_If(cond: Tcond, input: Tin) -> (output: Tout) {Tcond: type, Tin: list(type), Tout: list(type),
  then_branch: func, else_branch: func} stateful
_InitializeHostForDistributedTPU(input: string) -> (tpu_ids: int32)
  {enable_whole_mesh_compilations: bool = false, tpu_cancellation_closes_chips: int = 0} stateful
_ListToArray(input: Tin) -> (output: N * T) {Tin: list(type), T: type, N: int}
_MklAvgPool(value: T, mkl_input: uint8) -> (output: T, mkl_output: uint8) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NHWC", T: type}
_MklAvgPool3D(value: T, mkl_input: uint8) -> (output: T, mkl_output: uint8) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type}
_MklAvgPool3DGrad(orig_input_shape: int32, grad: T, mkl_orig_input: uint8, mkl_grad: uint8)
  -> (output: T, mkl_output: uint8) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type}
_MklAvgPoolGrad(orig_input_shape: int32, grad: T, mkl_orig_input: uint8, mkl_grad: uint8)
  -> (output: T, mkl_output: uint8) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NHWC", T: type}
_MklBatchMatMul(x: T, y: T) -> (output: T) {T: type, adj_x: bool = false, adj_y: bool = false,
  grad_x: bool = false, grad_y: bool = false}
_MklBatchMatMulV2(x: T, y: T) -> (output: T) {T: type, adj_x: bool = false, adj_y: bool = false,
  grad_x: bool = false, grad_y: bool = false}
_MklConcat(concat_dim: int32, values: N * T, mkl_concat_dim: uint8, mkl_values: N * uint8)
  -> (output: T, mkl_output: uint8) {N: int, T: type}
_MklConcatV2(values: N * T, axis: Tidx, mkl_values: N * uint8, mkl_axis: uint8) -> (output: T,
  mkl_output: uint8) {N: int, T: type, Tidx: type = int32}
_MklConjugateTranspose(x: T, perm: Tperm) -> (y: T) {T: type, Tperm: type = int32}
_MklConv2D(input: T, filter: T, mkl_input: uint8, mkl_filter: uint8) -> (output: T,
  filter_output: T, mkl_output: uint8, mkl_filter_output: uint8) {T: type, strides: list(int),
  use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
  data_format: string = "NHWC", explicit_paddings: list(int) = [],
  dilations: list(int) = [1, 1, 1, 1]}
_MklConv2DBackpropFilter(input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8,
  mkl_filter_size: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklConv2DBackpropFilterWithBias(input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8,
  mkl_filter_size: uint8, mkl_out_backprop: uint8) -> (output: T, bias_grad: T, mkl_output: uint8,
  mkl_bias_grad: uint8) {T: type, strides: list(int), use_cudnn_on_gpu: bool = true,
  padding: string, data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
_MklConv2DBackpropInput(input_sizes: int32, filter: T, out_backprop: T, mkl_input_sizes: uint8,
  mkl_filter: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklConv2DWithBias(input: T, filter: T, bias: T, mkl_input: uint8, mkl_filter: uint8,
  mkl_bias: uint8) -> (output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8)
  {T: type, strides: list(int), use_cudnn_on_gpu: bool = true, is_filter_const: bool = false,
  padding: string, explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
_MklConv3D(input: T, filter: T, mkl_input: uint8, mkl_filter: uint8) -> (output: T,
  filter_output: T, mkl_output: uint8, mkl_filter_output: uint8) {T: type, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1]}
_MklConv3DBackpropFilterV2(input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8,
  mkl_filter_size: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8) {T: type,
  strides: list(int), padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1]}
_MklConv3DBackpropInputV2(input_sizes: Tshape, filter: T, out_backprop: T, mkl_input_sizes: uint8,
  mkl_filter: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8) {T: type,
  strides: list(int), dilations: list(int) = [1, 1, 1, 1, 1], Tshape: type = int32, padding: string,
  data_format: string = "NDHWC"}
_MklDepthwiseConv2dNative(input: T, filter: T, mkl_input: uint8, mkl_filter: uint8) -> (output: T,
  filter_output: T, mkl_output: uint8, mkl_filter_output: uint8) {T: type, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklDepthwiseConv2dNativeBackpropFilter(input: T, filter_sizes: int32, out_backprop: T,
  mkl_input: uint8, mkl_filter: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8)
  {T: type, strides: list(int), padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklDepthwiseConv2dNativeBackpropInput(input_sizes: int32, filter: T, out_backprop: T,
  mkl_input: uint8, mkl_filter: uint8, mkl_out_backprop: uint8) -> (output: T, mkl_output: uint8)
  {T: type, strides: list(int), padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklDequantize(input: T, min_range: float, max_range: float) -> (output: dtype) {T: type,
  narrow_range: bool = false, axis: int = -1, mode: string = "SCALED", dtype: type = float}
_MklEinsum(inputs: N * T) -> (output: T) {equation: string, N: int, T: type}
_MklElu(features: T, mkl_features: uint8) -> (activations: T, mkl_activations: uint8)
  {T: type = float}
_MklEluGrad(gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8) -> (backprops: T,
  mkl_backprops: uint8) {T: type = float}
_MklFusedBatchMatMulV2(x: T, y: T, args: num_args * T) -> (output: T) {T: type, adj_x: bool = false,
  adj_y: bool = false, num_args: int, fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklFusedBatchNorm(x: T, scale: T, offset: T, mean: T, variance: T, mkl_x: uint8, mkl_scale: uint8,
  mkl_offset: uint8, mkl_mean: uint8, mkl_variance: uint8) -> (y: T, batch_mean: T,
  batch_variance: T, reserve_space_1: T, reserve_space_2: T, mkl_y: uint8, mkl_batch_mean: uint8,
  mkl_batch_variance: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8) {T: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", exponential_avg_factor: float = 1.0,
  is_training: bool = true}
_MklFusedBatchNormEx(x: T, scale: U, offset: U, mean: U, variance: U,
  side_input: num_side_inputs * T, mkl_x: uint8, mkl_scale: uint8, mkl_offset: uint8,
  mkl_mean: uint8, mkl_variance: uint8, mkl_side_input: num_side_inputs * uint8) -> (y: T,
  batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U,
  mkl_y: uint8, mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8,
  mkl_reserve_space_2: uint8, mkl_reserve_space_3: uint8) {T: type, U: type,
  epsilon: float = 0.0001, exponential_avg_factor: float = 1.0, data_format: string = "NHWC",
  num_side_inputs: int = 0, activation_mode: string = "Identity", is_training: bool = true}
_MklFusedBatchNormGrad(y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T,
  mkl_y_backprop: uint8, mkl_x: uint8, mkl_scale: uint8, mkl_reserve_space_1: uint8,
  mkl_reserve_space_2: uint8) -> (x_backprop: T, scale_backprop: T, offset_backprop: T,
  reserve_space_3: T, reserve_space_4: T, mkl_x_backprop: uint8, mkl_scale_backprop: uint8,
  mkl_offset_backprop: uint8, mkl_reserve_space_3: uint8, mkl_reserve_space_4: uint8) {T: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", is_training: bool = true}
_MklFusedBatchNormGradV2(y_backprop: T, x: T, scale: float, reserve_space_1: U, reserve_space_2: U,
  mkl_y_backprop: uint8, mkl_x: uint8, mkl_scale: uint8, mkl_reserve_space_1: uint8,
  mkl_reserve_space_2: uint8) -> (x_backprop: T, scale_backprop: U, offset_backprop: U,
  reserve_space_3: U, reserve_space_4: U, mkl_x_backprop: uint8, mkl_scale_backprop: uint8,
  mkl_offset_backprop: uint8, mkl_reserve_space_3: uint8, mkl_reserve_space_4: uint8) {T: type,
  U: type, epsilon: float = 0.0001, data_format: string = "NHWC", is_training: bool = true}
_MklFusedBatchNormGradV3(y_backprop: T, x: T, scale: float, reserve_space_1: U, reserve_space_2: U,
  reserve_space_3: U, mkl_y_backprop: uint8, mkl_x: uint8, mkl_scale: uint8,
  mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8, mkl_reserve_space_3: uint8)
  -> (x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_4: U, reserve_space_5: U,
  mkl_x_backprop: uint8, mkl_scale_backprop: uint8, mkl_offset_backprop: uint8,
  mkl_reserve_space_4: uint8, mkl_reserve_space_5: uint8) {T: type, U: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", is_training: bool = true}
_MklFusedBatchNormV2(x: T, scale: U, offset: U, mean: U, variance: U, mkl_x: uint8,
  mkl_scale: uint8, mkl_offset: uint8, mkl_mean: uint8, mkl_variance: uint8) -> (y: T,
  batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, mkl_y: uint8,
  mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8,
  mkl_reserve_space_2: uint8) {T: type, U: type, epsilon: float = 0.0001,
  data_format: string = "NHWC", exponential_avg_factor: float = 1.0, is_training: bool = true}
_MklFusedBatchNormV3(x: T, scale: U, offset: U, mean: U, variance: U, mkl_x: uint8,
  mkl_scale: uint8, mkl_offset: uint8, mkl_mean: uint8, mkl_variance: uint8) -> (y: T,
  batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U,
  mkl_y: uint8, mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8,
  mkl_reserve_space_2: uint8, mkl_reserve_space_3: uint8) {T: type, U: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", exponential_avg_factor: float = 1.0,
  is_training: bool = true}
_MklFusedConv2D(input: T, filter: T, args: num_args * T, mkl_input: uint8, mkl_filter: uint8,
  mkl_args: num_args * uint8) -> (output: T, filter_output: T, mkl_output: uint8,
  mkl_filter_output: uint8) {T: type, num_args: int, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1],
  use_cudnn_on_gpu: bool = true, fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklFusedDepthwiseConv2dNative(input: T, filter: T, args: num_args * T, mkl_input: uint8,
  mkl_filter: uint8, mkl_args: num_args * uint8) -> (output: T, filter_output: T, mkl_output: uint8,
  mkl_filter_output: uint8) {T: type, num_args: int, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1], fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklFusedInstanceNorm(x: T, gamma: T, beta: T) -> (y: T) {T: type, fused_ops: list(string) = [],
  epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2, reduction_axes: list(int)}
_MklFusedMatMul(a: T, b: T, args: num_args * T, mkl_a: uint8, mkl_b: uint8,
  mkl_args: num_args * uint8) -> (product: T, mkl_product: uint8) {is_filter_const: bool = false,
  transpose_a: bool = false, transpose_b: bool = false, T: type, num_args: int,
  fused_ops: list(string) = [], epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_MklFusedMish(features: T) -> (activations: T) {T: type}
_MklLayerNorm(x: T, scale: T, offset: T) -> (y: T) {T: type, epsilon: float = 0.001}
_MklLeakyRelu(features: T, mkl_features: uint8) -> (activations: T, mkl_activations: uint8)
  {T: type = float, alpha: float = 0.2}
_MklLeakyReluGrad(gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8)
  -> (backprops: T, mkl_backprops: uint8) {T: type = float, alpha: float = 0.2}
_MklMatMul(a: T, b: T) -> (product: T) {transpose_a: bool = false, transpose_b: bool = false,
  T: type, grad_a: bool = false, grad_b: bool = false}
_MklMaxPool(input: T, mkl_input: uint8) -> (output: T, workspace: uint8, mkl_output: uint8,
  mkl_workspace: uint8) {T: type = float, ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NHWC", explicit_paddings: list(int) = [], workspace_enabled: bool = false}
_MklMaxPool3D(input: T, mkl_input: uint8) -> (output: T, workspace: uint8, mkl_output: uint8,
  mkl_workspace: uint8) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type, workspace_enabled: bool = false}
_MklMaxPool3DGrad(orig_input: TInput, orig_output: TInput, grad: T, workspace: uint8,
  mkl_orig_input: uint8, mkl_orig_output: uint8, mkl_grad: uint8, mkl_workspace: uint8)
  -> (output: T, mkl_output: uint8) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type = float, TInput: type = float,
  workspace_enabled: bool = false}
_MklMaxPoolGrad(orig_input: T, orig_output: T, grad: T, workspace: uint8, mkl_orig_input: uint8,
  mkl_orig_output: uint8, mkl_grad: uint8, mkl_workspace: uint8) -> (output: T, mkl_output: uint8)
  {T: type = float, ksize: list(int), strides: list(int), workspace_enabled: bool = false,
  padding: string, data_format: string = "NHWC", explicit_paddings: list(int) = []}
_MklNativeAvgPool(value: T) -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NHWC", T: type}
_MklNativeAvgPool3D(value: T) -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type}
_MklNativeAvgPool3DGrad(orig_input_shape: int32, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type}
_MklNativeAvgPoolGrad(orig_input_shape: int32, grad: T) -> (output: T) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NHWC", T: type}
_MklNativeConv2D(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
_MklNativeConv2DBackpropFilter(input: T, filter_sizes: int32, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
_MklNativeConv2DBackpropFilterWithBias(input: T, filter_sizes: int32, out_backprop: T)
  -> (output: T, bias_grad: T) {T: type, strides: list(int), use_cudnn_on_gpu: bool = true,
  padding: string, data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
_MklNativeConv2DBackpropInput(input_sizes: int32, filter: T, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
_MklNativeConv2DWithBias(input: T, filter: T, bias: T) -> (output: T) {T: type, strides: list(int),
  use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
  data_format: string = "NHWC", explicit_paddings: list(int) = [],
  dilations: list(int) = [1, 1, 1, 1]}
_MklNativeConv3D(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1]}
_MklNativeConv3DBackpropFilterV2(input: T, filter_sizes: int32, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), padding: string, data_format: string = "NDHWC",
  dilations: list(int) = [1, 1, 1, 1, 1]}
_MklNativeConv3DBackpropInputV2(input_sizes: Tshape, filter: T, out_backprop: T) -> (output: T)
  {T: type, strides: list(int), dilations: list(int) = [1, 1, 1, 1, 1], Tshape: type = int32,
  padding: string, data_format: string = "NDHWC"}
_MklNativeDepthwiseConv2dNative(input: T, filter: T) -> (output: T) {T: type, strides: list(int),
  is_filter_const: bool = false, padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklNativeDepthwiseConv2dNativeBackpropFilter(input: T, filter_sizes: int32, out_backprop: T)
  -> (output: T) {T: type, strides: list(int), padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklNativeDepthwiseConv2dNativeBackpropInput(input_sizes: int32, filter: T, out_backprop: T)
  -> (output: T) {T: type, strides: list(int), padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], dilations: list(int) = [1, 1, 1, 1]}
_MklNativeFusedBatchNorm(x: T, scale: T, offset: T, mean: T, variance: T) -> (y: T, batch_mean: T,
  batch_variance: T, reserve_space_1: T, reserve_space_2: T) {T: type, epsilon: float = 0.0001,
  data_format: string = "NHWC", exponential_avg_factor: float = 1.0, is_training: bool = true}
_MklNativeFusedBatchNormEx(x: T, scale: U, offset: U, mean: U, variance: U,
  side_input: num_side_inputs * T) -> (y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
  reserve_space_2: U, reserve_space_3: U) {T: type, U: type, epsilon: float = 0.0001,
  exponential_avg_factor: float = 1.0, data_format: string = "NHWC", num_side_inputs: int = 0,
  activation_mode: string = "Identity", is_training: bool = true}
_MklNativeFusedBatchNormGrad(y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T)
  -> (x_backprop: T, scale_backprop: T, offset_backprop: T, reserve_space_3: T, reserve_space_4: T)
  {T: type, epsilon: float = 0.0001, data_format: string = "NHWC", is_training: bool = true}
_MklNativeFusedBatchNormGradV2(y_backprop: T, x: T, scale: float, reserve_space_1: U,
  reserve_space_2: U) -> (x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_3: U,
  reserve_space_4: U) {T: type, U: type, epsilon: float = 0.0001, data_format: string = "NHWC",
  is_training: bool = true}
_MklNativeFusedBatchNormGradV3(y_backprop: T, x: T, scale: float, reserve_space_1: U,
  reserve_space_2: U, reserve_space_3: U) -> (x_backprop: T, scale_backprop: U, offset_backprop: U,
  reserve_space_4: U, reserve_space_5: U) {T: type, U: type, epsilon: float = 0.0001,
  data_format: string = "NHWC", is_training: bool = true}
_MklNativeFusedBatchNormV2(x: T, scale: U, offset: U, mean: U, variance: U) -> (y: T, batch_mean: U,
  batch_variance: U, reserve_space_1: U, reserve_space_2: U) {T: type, U: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", exponential_avg_factor: float = 1.0,
  is_training: bool = true}
_MklNativeFusedBatchNormV3(x: T, scale: U, offset: U, mean: U, variance: U) -> (y: T, batch_mean: U,
  batch_variance: U, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U) {T: type, U: type,
  epsilon: float = 0.0001, data_format: string = "NHWC", exponential_avg_factor: float = 1.0,
  is_training: bool = true}
_MklNativeFusedConv2D(input: T, filter: T, args: TArgs, host_args: num_host_args * float)
  -> (output: T) {T: type, TArgs: list(type), num_args: int, num_host_args: int = 0,
  strides: list(int), is_filter_const: bool = false, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC", filter_format: string = "HWIO",
  dilations: list(int) = [1, 1, 1, 1], use_cudnn_on_gpu: bool = true, fused_ops: list(string) = [],
  epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_MklNativeFusedConv3D(input: T, filter: T, args: num_args * T) -> (output: T) {T: type,
  num_args: int, strides: list(int), is_filter_const: bool = false, padding: string,
  data_format: string = "NDHWC", dilations: list(int) = [1, 1, 1, 1, 1],
  padding_list: list(int) = [], fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklNativeFusedDepthwiseConv2dNative(input: T, filter: T, args: num_args * T) -> (output: T)
  {T: type, num_args: int, strides: list(int), is_filter_const: bool = false, padding: string,
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1], fused_ops: list(string) = [],
  epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_MklNativeFusedMatMul(a: T, b: T, args: num_args * T) -> (product: T)
  {is_filter_const: bool = false, transpose_a: bool = false, transpose_b: bool = false, T: type,
  num_args: int, fused_ops: list(string) = [], epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklNativeMaxPool(input: T) -> (output: T, workspace: uint8) {T: type = float, ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NHWC",
  explicit_paddings: list(int) = [], workspace_enabled: bool = false}
_MklNativeMaxPool3D(input: T) -> (output: T, workspace: uint8) {ksize: list(int),
  strides: list(int), padding: string, data_format: string = "NDHWC", T: type,
  workspace_enabled: bool = false}
_MklNativeMaxPool3DGrad(orig_input: TInput, orig_output: TInput, grad: T, workspace: uint8)
  -> (output: T) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type = float, TInput: type = float,
  workspace_enabled: bool = false}
_MklNativeMaxPoolGrad(orig_input: T, orig_output: T, grad: T, workspace: uint8) -> (output: T)
  {T: type = float, ksize: list(int), strides: list(int), workspace_enabled: bool = false,
  padding: string, data_format: string = "NHWC", explicit_paddings: list(int) = []}
_MklNativePadWithConv2D(input: T, filter: T, paddings: Tpaddings) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC",
  is_filter_const: bool = false, dilations: list(int) = [1, 1, 1, 1], Tpaddings: type = int32}
_MklNativePadWithFusedConv2D(input: T, filter: T, args: num_args * T, paddings: Tpaddings)
  -> (output: T) {T: type, num_args: int, strides: list(int), is_filter_const: bool = false,
  padding: string, data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1],
  fused_ops: list(string) = [], Tpaddings: type = int32, epsilon: float = 0.0001,
  leakyrelu_alpha: float = 0.2}
_MklNativeSparseMatrixMatMul(a: variant, b: T) -> (output: T) {T: type, transpose_a: bool = false,
  transpose_b: bool = false, adjoint_a: bool = false, adjoint_b: bool = false,
  transpose_output: bool = false, conjugate_output: bool = false}
_MklPadWithConv2D(input: T, filter: T, paddings: Tpaddings, mkl_input: uint8, mkl_filter: uint8,
  mkl_paddings: uint8) -> (output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8)
  {T: type, strides: list(int), use_cudnn_on_gpu: bool = true, padding: string,
  data_format: string = "NHWC", is_filter_const: bool = false, dilations: list(int) = [1, 1, 1, 1],
  Tpaddings: type = int32}
_MklPadWithFusedConv2D(input: T, filter: T, args: num_args * T, paddings: Tpaddings,
  mkl_input: uint8, mkl_filter: uint8, mkl_args: num_args * uint8, mkl_paddings: uint8)
  -> (output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8) {T: type,
  num_args: int, strides: list(int), is_filter_const: bool = false, padding: string,
  data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1], fused_ops: list(string) = [],
  Tpaddings: type = int32, epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
_MklQuantizeV2(input: float, min_range: float, max_range: float) -> (output: T, output_min: float,
  output_max: float) {T: type, mode: string = "SCALED", round_mode: string = "HALF_AWAY_FROM_ZERO",
  narrow_range: bool = false, axis: int = -1, ensure_minimum_range: float = 0.01}
_MklQuantizedAvgPool(input: T, min_input: float, max_input: float) -> (output: T, min_output: float,
  max_output: float) {T: type, ksize: list(int), strides: list(int), padding: string}
_MklQuantizedConcatV2(values: N * T, axis: Tidx, input_mins: N * float, input_maxes: N * float)
  -> (output: T, output_min: float, output_max: float) {N: int, T: type, Tidx: type = int32}
_MklQuantizedConv2D(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedConv2DAndRelu(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedConv2DAndReluAndRequantize(input: Tinput, filter: Tfilter, min_input: float,
  max_input: float, min_filter: float, max_filter: float, min_freezed_output: float,
  max_freezed_output: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = quint8, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedConv2DAndRequantize(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float, min_freezed_output: float, max_freezed_output: float)
  -> (output: out_type, min_output: float, max_output: float) {Tinput: type, Tfilter: type,
  out_type: type = qint8, data_format: string = "NHWC", strides: list(int),
  is_filter_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DPerChannel(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = false, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedConv2DWithBias(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasAndRelu(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, Tbias: type, out_type: type = quint8,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, Tbias: type, out_type: type = qint8,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasSignedSumAndReluAndRequantize(input: Tinput, filter: Tfilter,
  bias: Tbias, min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float, summand: Tsummand, min_summand: float,
  max_summand: float) -> (output: out_type, min_output: float, max_output: float) {Tinput: type,
  Tfilter: type, Tbias: type, Tsummand: type, out_type: type = quint8, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, is_bias_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasSumAndRelu(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float, summand: float) -> (output: out_type,
  min_output: float, max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedConv2DWithBiasSumAndReluAndRequantize(input: Tinput, filter: Tfilter, bias: Tbias,
  min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float, summand: Tsummand, min_summand: float,
  max_summand: float) -> (output: out_type, min_output: float, max_output: float) {Tinput: type,
  Tfilter: type, Tbias: type, Tsummand: type, out_type: type = quint8, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, is_bias_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1], padding_list: list(int) = []}
_MklQuantizedDepthwiseConv2D(input: Tinput, filter: Tfilter, min_input: float, max_input: float,
  min_filter: float, max_filter: float) -> (output: out_type, min_output: float, max_output: float)
  {Tinput: type, Tfilter: type, out_type: type = qint32, data_format: string = "NHWC",
  strides: list(int), is_filter_const: bool = true, padding: string,
  dilations: list(int) = [1, 1, 1, 1]}
_MklQuantizedDepthwiseConv2DWithBias(input: Tinput, filter: Tfilter, bias: float, min_input: float,
  max_input: float, min_filter: float, max_filter: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1]}
_MklQuantizedDepthwiseConv2DWithBiasAndRelu(input: Tinput, filter: Tfilter, bias: float,
  min_input: float, max_input: float, min_filter: float, max_filter: float) -> (output: out_type,
  min_output: float, max_output: float) {Tinput: type, Tfilter: type, out_type: type = qint32,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedDepthwiseConv2DWithBiasAndReluAndRequantize(input: Tinput, filter: Tfilter,
  bias: Tbias, min_input: float, max_input: float, min_filter: float, max_filter: float,
  min_freezed_output: float, max_freezed_output: float) -> (output: out_type, min_output: float,
  max_output: float) {Tinput: type, Tfilter: type, Tbias: type, out_type: type = quint8,
  data_format: string = "NHWC", strides: list(int), is_filter_const: bool = true,
  is_bias_const: bool = true, padding: string, dilations: list(int) = [1, 1, 1, 1],
  padding_list: list(int) = []}
_MklQuantizedMatMulWithBias(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float, min_b: float,
  max_b: float) -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = qint32, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
_MklQuantizedMatMulWithBiasAndDequantize(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float,
  min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput) {T1: type, T2: type, Tbias: type, Toutput: type, transpose_a: bool = false,
  transpose_b: bool = false, input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true,
  is_bias_const: bool = true}
_MklQuantizedMatMulWithBiasAndRelu(a: T1, b: T2, bias: float, min_a: float, max_a: float,
  min_b: float, max_b: float) -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type,
  Toutput: type = qint32, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
_MklQuantizedMatMulWithBiasAndReluAndRequantize(a: T1, b: T2, bias: Tbias, min_a: float,
  max_a: float, min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = quint8, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
_MklQuantizedMatMulWithBiasAndRequantize(a: T1, b: T2, bias: Tbias, min_a: float, max_a: float,
  min_b: float, max_b: float, min_freezed_output: float, max_freezed_output: float)
  -> (out: Toutput, min_out: float, max_out: float) {T1: type, T2: type, Tbias: type,
  Toutput: type = quint8, transpose_a: bool = false, transpose_b: bool = false,
  input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
_MklQuantizedMaxPool(input: T, min_input: float, max_input: float) -> (output: T, min_output: float,
  max_output: float) {T: type, ksize: list(int), strides: list(int), padding: string}
_MklRelu(features: T, mkl_features: uint8) -> (activations: T, mkl_activations: uint8)
  {T: type = float}
_MklRelu6(features: T, mkl_features: uint8) -> (activations: T, mkl_activations: uint8)
  {T: type = float}
_MklRelu6Grad(gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8)
  -> (backprops: T, mkl_backprops: uint8) {T: type = float}
_MklReluGrad(gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8) -> (backprops: T,
  mkl_backprops: uint8) {T: type = float}
_MklSoftmax(logits: T) -> (softmax: T) {T: type = float}
_MklSwish(features: T) -> (activations: T) {T: type = float}
_MklTanh(features: T, mkl_features: uint8) -> (activations: T, mkl_activations: uint8) {T: type}
_MklTanhGrad(gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8) -> (backprops: T,
  mkl_backprops: uint8) {T: type}
_MklTranspose(x: T, perm: Tperm) -> (y: T) {T: type, Tperm: type = int32}
_NcclBroadcastRecv(shape: int32) -> (output: T) {T: type, num_devices: int, shared_name: string}
  stateful
_NcclBroadcastSend(input: T) -> () {T: type, num_devices: int, shared_name: string} stateful
_NcclReduceRecv(input: T) -> (data: T) {reduction: string, T: type, num_devices: int,
  shared_name: string} stateful
_NcclReduceSend(input: T) -> () {reduction: string, T: type, num_devices: int, shared_name: string}
  stateful
_ParallelConcatStart() -> (output: dtype) {shape: shape, dtype: type} stateful
_ParallelConcatUpdate(value: T, update: T) -> (output: T) {T: type, loc: int}
_QuantizedMatMul(device_inputs: Tdevice_inputs, host_inputs: Thost_inputs)
  -> (device_outputs: Tdevice_outputs, host_outputs: Thost_outputs)
  {Tdevice_inputs: list(type) = [], Thost_inputs: list(type) = [], Tdevice_outputs: list(type) = [],
  Thost_outputs: list(type) = [], T1: type, T2: type, Tbias: type = float, U: type = float,
  Tout: type = float, transpose_a: bool = false, transpose_b: bool = false,
  is_weight_const: bool = true, is_bias_const: bool = true, fused_ops: list(string) = [],
  input_quant_mode: string = "SCALED", output_quant_mode: string = "SCALED",
  leakyrelu_alpha: float = 0.2}
_QuantizedMaxPool3D(input: T, min_input: float, max_input: float) -> (output: T, min_output: float,
  max_output: float) {ksize: list(int), strides: list(int), padding: string,
  data_format: string = "NDHWC", T: type}
_ReadVariablesOp(resources: N * resource) -> (values: dtypes) {N: int, dtypes: list(type)} stateful
_Recv() -> (tensor: tensor_type) {tensor_type: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
_Retval(input: T) -> () {T: type, index: int} stateful
_ScopedAllocator() -> (output: T) {shapes: list(shape), shape: shape, T: type, sa_name: string,
  id: int, expected_call_count: int} stateful
_ScopedAllocatorConcat(backing: T, inputs: N * T) -> (output: T) {shape: shape, T: type,
  reshape: bool = false, sa_name: string, id: int, N: int} stateful
_ScopedAllocatorSplit(concat: T, split: N * T) -> (output: N * T) {T: type, sa_name: string,
  id: int, N: int, shapes: list(shape)} stateful
_Send(tensor: T) -> () {T: type, tensor_name: string, send_device: string,
  send_device_incarnation: int, recv_device: string, client_terminated: bool = false} stateful
_SetGlobalTPUArray(topology: string) -> () stateful
_ShutdownDistributedTPU() -> () stateful
_SwitchN(data: T, output_index: int32) -> (outputs: num_outs * T) {num_outs: int, T: type}
_TPUCompileMlir(dynamic_shapes: NumDynamicShapes * int64) -> (compilation_status: string,
  program: num_computations * string) {num_computations: int, mlir_module: string = "",
  metadata: string, NumDynamicShapes: int} stateful
_TPUReplicate(inputs: Tinputs, broadcast_inputs: Tbroadcast_inputs,
  variables: NumVariables * resource, guaranteed_constants: Tguaranteed_constants)
  -> (outputs: output_types) {computation: func, num_replicas: int, num_cores_per_replica: int = 1,
  topology: string = "", use_tpu: bool = true, device_assignment: list(int) = [],
  host_compute_core: list(string) = [], Tinputs: list(type), Tbroadcast_inputs: list(type),
  NumVariables: int, Tguaranteed_constants: list(type), output_types: list(type),
  padding_map: list(string) = [], step_marker_location: string = "STEP_MARK_AT_ENTRY",
  allow_soft_placement: bool = false, num_distributed_variables: int = 0,
  use_spmd_for_xla_partitioning: bool = false, tpu_compile_options_proto: string = ""} stateful
_TensorToHashBucketFast(input: T) -> (output: int64) {T: type, num_buckets: int}
_UnaryOpsComposition(x: T) -> (y: T) {T: type, op_names: list(string)}
_VarHandlesOp() -> (resources: N * resource) {containers: list(string), shared_names: list(string),
  N: int, dtypes: list(type), shapes: list(shape)} stateful
_WaitForDistributedTPU(inputs: N * int32) -> (topology: string) {startup_timeout_sec: int = 20,
  N: int} stateful
_While(input: T) -> (output: T) {T: list(type), cond: func, body: func} stateful
_XlaAotOnlyVarHandleOp() -> (resource: resource) {container: string = "", shared_name: string = "",
  debug_name: string = "", dtype: type, shape: shape} stateful
_XlaCompile(constants: Tconstants, args: Targs, resources: Nresources * resource) -> (key: string,
  compilation_successful: bool) {Tconstants: list(type), must_compile: bool, Targs: list(type),
  Nresources: int, function: func} stateful
_XlaCompileMlirPlaceholderProgramKey() -> (program: string) stateful
_XlaHostComputeMlir(inputs: Tinputs) -> (outputs: Toutputs) {Tinputs: list(type),
  Toutputs: list(type), send_key: string, recv_key: string, host_mlir_module: string = "",
  manual_sharding: bool = false} stateful
_XlaMerge(partitioned_call: T, xla_run: T) -> (output: T) {T: type}
_XlaRecvAtHost(dynamic_key: string) -> (outputs: Toutputs) {Toutputs: list(type), key: string,
  device_ordinal: int, device_type: string = "TPU"} stateful
_XlaRecvAtHostV2(dynamic_key: string, device_ordinal: int64) -> (outputs: Toutputs)
  {Toutputs: list(type), key: string, device_type: string = "TPU"} stateful
_XlaRun(args: Targs, key: string) -> (results: Tresults) {Targs: list(type), Tresults: list(type)}
  stateful
_XlaSendFromHost(inputs: Tinputs, dynamic_key: string) -> () {Tinputs: list(type), key: string,
  device_ordinal: int, device_type: string = "TPU"} stateful
_XlaSendFromHostV2(inputs: Tinputs, dynamic_key: string, device_ordinal: int64) -> ()
  {Tinputs: list(type), key: string, device_type: string = "TPU"} stateful
__MklDummyConv2DBackpropFilterWithBias(input: T, filter_sizes: int32, out_backprop: T)
  -> (output: T, bias_grad: T) {T: type, strides: list(int), use_cudnn_on_gpu: bool = true,
  padding: string, data_format: string = "NHWC", dilations: list(int) = [1, 1, 1, 1]}
__MklDummyConv2DWithBias(input: T, filter: T, bias: T) -> (output: T) {T: type, strides: list(int),
  use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
  explicit_paddings: list(int) = [], data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1]}
__MklDummyPadWithConv2D(input: T, filter: T, paddings: Tpaddings) -> (output: T) {T: type,
  strides: list(int), use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1], Tpaddings: type = int32}
__MklDummyPadWithFusedConv2D(input: T, filter: T, args: num_args * T, paddings: Tpaddings)
  -> (output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8) {T: type,
  num_args: int, strides: list(int), padding: string, data_format: string = "NHWC",
  dilations: list(int) = [1, 1, 1, 1], fused_ops: list(string) = [], Tpaddings: type = int32,
  epsilon: float = 0.0001, leakyrelu_alpha: float = 0.2}
)signatures"
