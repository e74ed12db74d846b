// Attention: with several heads, with grouped queries, and in Luong's and Bahdanau's forms.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

// Masks that have been and-ed together. It starts as none.
struct JointMask {
  void add(const Call& call, Value more) {
    mask = mask ? call.make.binary(tf::LogicalAnd, mask, more) : more;
  }
  Value mask;
};

// For each query and key, how many steps the query is ahead.
Term stepsAhead(const Call& call, Value query, Value key, int64_t axis) {
  TensorBuilder& make = call.make;
  const Value rows = make.expandDims(make.iota(make.sizeOf(query, axis)), 1);
  return call.term(make.sub(rows, make.iota(make.sizeOf(key, axis))));
}

Value withAxisFromEnd(const Call& call, Value mask, int64_t fromEnd) {
  return call.make.expandDims(mask, std::max<int64_t>(mask.type().rank() + 1 - fromEnd, 0));
}

Flow soleTensor(const Call& call, const Argument& argument, const Flow& fallback) {
  const Flows flows = argument.tensors();
  const Flow flow = flows.empty() ? fallback : flows.front();
  if (!flow.value || flow.value.type().rank() < 3) fail("needs a query and a value with steps");
  return {call.make.cast(flow.value, call.dtype), flow.mask};
}

constexpr std::string_view kProjections[][2] = {{"query_dense/kernel", "query_dense/bias"},
                                                {"key_dense/kernel", "key_dense/bias"},
                                                {"gate_dense/kernel", "gate_dense/bias"},
                                                {"value_dense/kernel", "value_dense/bias"},
                                                {"output_dense/kernel", "output_dense/bias"}};
enum Projection : uint8_t { kQuery, kKey, kGate, kValue, kOutput };

void declareHeads(Layer& layer) {
  for (const Projection which : {kQuery, kKey, kGate, kValue, kOutput}) {
    if (which == kGate && !layer["use_gate"].flag()) continue;
    layer.addWeight(kProjections[which][0]);
    layer.addWeight(kProjections[which][1], layer["use_bias"].flag(true));
  }
}

// Sums over the last `summed` axes of x and as many first ones of the kernel.
Term project(const Call& call, Projection which, Value x, int64_t summed) {
  const Term kernel = call.weight(kProjections[which][0]);
  const int64_t rank = x.type().rank();
  const int64_t added = kernel.type().rank() - summed;
  constexpr std::string_view kLetters = "abcdefghijklmnop";
  if (added < 1 || rank + added > std::ssize(kLetters))
    fail("its kernel does not fit '{}'", x.type());
  const Term y =
      einsum(call,
             fmt::format("{},{}->{}{}", kLetters.substr(0, rank),
                         kLetters.substr(rank - summed, summed + added),
                         kLetters.substr(0, rank - summed), kLetters.substr(rank, added)),
             {x, kernel});
  const std::string_view bias = kProjections[which][1];
  return call.hasWeight(bias) ? y + call.weight(bias, kernel.type().shape().last(added)) : y;
}

// The subscripts of the projected query and key, and of the scores: the axes that are not attended
// over, then the heads, then the attended axes of the query and of the key.
struct Subscripts {
  Subscripts(int64_t rank, DimsRef attended) {
    std::string keysOwn;
    std::string queriesOwn;
    for (int64_t axis = 0; axis < rank; ++axis) {
      const auto letter = static_cast<char>('a' + axis);
      const bool isAttended = attended.contains(axis);
      query += letter;
      key += isAttended ? static_cast<char>(letter + rank) : letter;
      if (isAttended) keysOwn += key.back();
      if (axis < rank - 1) (isAttended ? queriesOwn : scores) += letter;
    }
    scores += queriesOwn + keysOwn;
  }

  std::string query;
  std::string key;
  std::string scores;
};

void buildHeads(Call& call) {
  const Flow query = soleTensor(call, call.argument(0, "query"), {});
  const Flow value = soleTensor(call, call.argument(1, "value"), {});
  const Flow key = soleTensor(call, call.argument(2, "key"), {value.value});
  const bool returnsScores = call.argument("return_attention_scores").literal->flag();
  const int64_t rank = query.value.type().rank();
  if (rank > 8) fail("cannot attend over '{}'", query.value.type());
  const Dims attended = call["attention_axes"].isNull()
                            ? DimsRef(identityOrder(rank - 1)).dropFirst().toVector()
                            : call.axes(call["attention_axes"], query.value);

  JointMask joint;
  const Value queryMask = call.maskOf(call.argument("query_mask"), query);
  if (queryMask) joint.add(call, withAxisFromEnd(call, queryMask, 1));
  for (const Value mask : {call.maskOf(call.argument("value_mask"), value),
                           call.maskOf(call.argument("key_mask"), key)}) {
    if (mask) joint.add(call, withAxisFromEnd(call, mask, 2));
  }
  if (const Value given = call.maskOf(call.argument("attention_mask"), {})) joint.add(call, given);
  // Only these can hide every key from a query.
  const bool mayHideAll = bool(joint.mask);
  if (call.argument("use_causal_mask").literal->flag()) {
    joint.add(call, stepsAhead(call, query.value, value.value, 1).compare(tf::GreaterEqual, 0));
  }
  if (const Json& window = call["sliding_window"]; !window.isNull()) {
    const Term distance = stepsAhead(call, query.value, value.value, 1).apply(tf::Abs);
    joint.add(call, distance.compare(tf::Less, window.number()));
  }

  if (call.layer.isKeras3 && call.layer.className == "MultiHeadAttention") {
    for (const Flow& input : {query, value, key}) call.session.isUnmasked[input.value] = true;
  }

  Term queries = project(call, kQuery, query.value, 1);
  Term keys = project(call, kKey, key.value, 1);
  Term values = project(call, kValue, value.value, 1);
  if (const int64_t heads = keys.type().dim(-2); heads > 0 && rank == 3) {
    keys = repeat(keys, 2, queries.type().dim(-2) / heads);
    values = repeat(values, 2, queries.type().dim(-2) / heads);
  }
  queries = queries * (1 / std::sqrt(static_cast<double>(queries.type().dim(-1))));
  const Subscripts letters(rank + 1, attended);
  Term scores =
      einsum(call, letters.query + "," + letters.key + "->" + letters.scores, {queries, keys});

  const Dims axes = DimsRef(identityOrder(scores.type().rank())).last(attended.size()).toVector();
  if (Value mask = joint.mask) {
    while (mask.type().rank() < scores.type().rank()) {
      mask = withAxisFromEnd(call, mask, 2 * std::ssize(attended) + 1);
    }
    // Keras 3 gives such a query zeros, except where it can use its fused kernel.
    const bool isFused = call["dropout"].number(0) == 0 && !returnsScores && rank == 3;
    scores =
        maskedSoftmax(scores, call.term(mask), axes, call.layer.isKeras3 && mayHideAll && !isFused);
  } else {
    scores = softmax(scores, axes);
  }
  Term mixed =
      einsum(call, letters.scores + "," + letters.key + "->" + letters.query, {scores, values});
  if (call["use_gate"].flag())
    mixed = mixed * project(call, kGate, query.value, 1).apply(tf::Sigmoid);
  call.give(project(call, kOutput, mixed, 2), queryMask);
  if (returnsScores) call.give(scores, queryMask);
}

void declareScale(Layer& layer) {
  layer.addWeight("scale", layer["use_scale"].flag(layer.className == "AdditiveAttention"));
  layer.addWeight("concat_score_weight", layer["score_mode"].string("") == "concat");
}

Term singleHeadScores(const Call& call, Value query, Value key) {
  TensorBuilder& make = call.make;
  const auto scaled = [&](Term x) {
    return call.hasWeight("scale") ? x * call.weight("scale") : x;
  };
  const bool isAdditive = call.layer.className == "AdditiveAttention";
  if (!isAdditive && !call.hasWeight("concat_score_weight")) {
    return scaled(
        call.apply(tf::BatchMatMulV2, {query, key}, {{attr::adj_y, call.builder.boolean(true)}}));
  }
  const Value rows = withAxisFromEnd(call, query, 2);
  const Term pairs = call.term(make.add(rows, withAxisFromEnd(call, key, 3)));
  const Term terms = isAdditive ? scaled(pairs.apply(tf::Tanh)) : scaled(pairs).apply(tf::Tanh);
  const Term sums = call.term(make.reduce(tf::Sum, terms, {terms.type().rank() - 1}, false));
  return isAdditive ? sums : sums * call.weight("concat_score_weight");
}

void buildSingleHead(Call& call) {
  const Flows& inputs = call.inputs();
  if (inputs.size() < 2 || inputs.size() > 3) fail("needs a query, a value and perhaps a key");
  const std::vector<Argument>& masks = call.argument("mask").items;
  const auto maskAt = [&](size_t i) {
    return call.maskOf(i < masks.size() ? masks[i] : Argument(), inputs[i]);
  };
  const Value query = call.make.cast(inputs[0].value, call.dtype);
  const Value value = call.make.cast(inputs[1].value, call.dtype);
  const Term scores =
      singleHeadScores(call, query, call.make.cast(inputs.back().value, call.dtype));
  const int64_t last = call.axis(-1, scores);

  JointMask joint;
  if (const Value mask = maskAt(1)) joint.add(call, withAxisFromEnd(call, mask, 2));
  const bool isCausal = call["causal"].flag();  // before Keras 2.10
  if (call.argument("use_causal_mask").literal->flag() || isCausal) {
    joint.add(call, stepsAhead(call, query, value, last - 1).compare(tf::GreaterEqual, 0));
  }
  const Term shares = joint.mask ? maskedSoftmax(scores, call.term(joint.mask), {last}, false)
                                 : softmax(scores, {last});
  Term y = call.apply(tf::BatchMatMulV2, {shares, value});
  const Value queryMask = maskAt(0);
  if (queryMask) y = where(call.term(withAxisFromEnd(call, queryMask, 1)), y, y.constant(0));
  call.give(y, queryMask);
  if (call.argument("return_attention_scores").literal->flag()) call.give(shares);
}

constexpr LayerKind kAttentionLayers[] = {
    {"MultiHeadAttention GroupQueryAttention GroupedQueryAttention", buildHeads,
     "num_heads key_dim value_dim output_shape dropout flash_attention query_shape key_shape "
     "value_shape head_dim num_query_heads num_key_value_heads",
     declareHeads},
    {"Attention AdditiveAttention", buildSingleHead, "dropout", declareScale},
};

}  // namespace

Span<LayerKind> attentionLayers() { return kAttentionLayers; }

}  // namespace mini::keras
