// Recurrent layers: a loop over the steps, with masks, directions and state that outlives a call.
#include "importers/keras/layers/cells.h"

namespace mini::keras {
namespace {

// Sequences with their steps along the first axis.
struct Sequences {
  Value inputs;
  Value mask;  // or null
  bool zeroesMaskedSteps;
  bool keepsEveryStep;
};

// A tf.WhileRegion over the steps, with tensor lists as TensorFlow has them for such a layer.
class Loop {
 public:
  Loop(const Call& call, const Cell& cell, const Sequences& sequences)
      : call_(call), builder_(call.builder), make_(call.make), cell_(cell), sequences_(sequences) {}

  // The outputs, of every step or of the last, and then the final states.
  Terms run(Span<Term> states) {
    const Value steps = make_.asScalar(make_.sizeOf(sequences_.inputs, 0));
    const Value output = states[cell_.outputState];
    outputShape_ = make_.shapeOf(output);
    inputs_ = listOf(sequences_.inputs);
    if (sequences_.mask) masks_ = listOf(sequences_.mask);

    Values carried = {make_.scalar(0)};
    carried.insert(carried.end(), states.begin(), states.end());
    if (sequences_.mask) carried.push_back(make_.fillLike(output, 0));
    if (sequences_.keepsEveryStep) {
      carried.push_back(
          builder_.build(tf::TensorListReserve, {outputShape_, steps}, listType(output.type())));
    }
    Types types;
    for (const Value value : carried) types.push_back(value.type());
    Operation& loop = builder_.create(tf::WhileRegion, carried, types,
                                      {{attr::is_stateless, builder_.boolean(true)}});
    fill(loop.region(0), types,
         [&](Span<Value> now) { return Values{make_.compare(tf::Less, now[0], steps)}; });
    fill(loop.region(1), types, [&](Span<Value> now) { return step(now); });
    builder_.insertAtEnd(*loop.block());

    const size_t count = states.size();
    Value result = loop.result(1 + (sequences_.mask ? count : cell_.outputState));
    if (sequences_.keepsEveryStep) {
      Dims shape = output.type().shape().toVector();
      shape.insert(shape.begin(), sequences_.inputs.type().dim(0));
      result = builder_.build(tf::TensorListStack, {loop.result(types.size() - 1), outputShape_},
                              output.type().withShape(shape),
                              {{attr::num_elements, builder_.i64(shape[0])}});
    }
    Terms results = {call_.term(result)};
    for (size_t i = 0; i < count; ++i) results.push_back(call_.term(loop.result(1 + i)));
    return results;
  }

 private:
  struct List {
    Value handle;
    Value elementShape;
    Type elementType;
  };

  Type listType(Type element) const {
    return Type::tensor({}, Type::handle(builder_.context(), DType::Variant, {element}));
  }

  List listOf(Value steps) {
    const Type element = steps.type().withShape(steps.type().shape().dropFirst());
    const Value shape = make_.ints(element.shape());
    return {builder_.build(tf::TensorListFromTensor, {steps, shape}, listType(element)), shape,
            element};
  }

  Term itemOf(const List& list, Value index) {
    return call_.term(builder_.build(tf::TensorListGetItem, {list.handle, index, list.elementShape},
                                     list.elementType));
  }

  void fill(Region& region, Span<Type> types, FunctionRef<Values(Span<Value>)> body) {
    Block& block = region.addBlock();
    Values arguments;
    for (const Type type : types) arguments.push_back(block.addArgument(type));
    builder_.insertAtEnd(block);
    builder_.create(tf::Yield, body(arguments), {});
  }

  // A masked step leaves the states as they are, and gives the last output again, or zeros.
  Values step(Span<Value> now) {
    const size_t count = cell_.stateSizes.size();
    Terms old;
    for (const Value state : now.dropFirst().first(count)) old.push_back(call_.term(state));
    Terms states = cell_.step(itemOf(inputs_, now[0]), old);
    Term output = states[cell_.outputState];
    if (sequences_.mask) {
      Sizes sizes(output.type().rank(), 1);
      const Term flags = itemOf(masks_, now[0]);
      sizes.front() = make_.sizeOf(flags, 0);
      const Term counts = call_.term(make_.reshapeTo(flags, sizes));
      output =
          where(counts, output,
                sequences_.zeroesMaskedSteps ? output.constant(0) : call_.term(now[1 + count]));
      for (size_t i = 0; i < count; ++i) states[i] = where(counts, states[i], old[i]);
    }
    Values next = {call_.term(now[0]) + 1};
    next.insert(next.end(), states.begin(), states.end());
    if (sequences_.mask) next.push_back(output);
    if (sequences_.keepsEveryStep) {
      next.push_back(
          builder_.build(tf::TensorListSetItem, {now.back(), now[0], output}, now.back().type()));
    }
    return next;
  }

  const Call& call_;
  Builder& builder_;
  TensorBuilder& make_;
  const Cell& cell_;
  const Sequences& sequences_;
  Value outputShape_;
  List inputs_;
  List masks_;
};

Value variableHandle(Builder& builder, std::string_view name, Type type) {
  const Type handle = Type::tensor({}, Type::handle(builder.context(), DType::Resource, {type}));
  return builder.build(
      tf::VarHandleOp, {}, handle,
      {{attr::container, builder.string("")}, {attr::shared_name, builder.string(name)}});
}

// A stateful layer keeps each state in a variable, which starts as zeros.
Value stateVariable(const Call& call, size_t index, Type type) {
  if (!type.isStatic()) fail("is stateful, so it needs a fixed batch; give it with --input_shapes");
  Session& session = call.session;
  const auto [entry, isNew] = session.stateNames.try_emplace(
      {&call.layer, index}, fmt::format("{}state_{}", session.scope, index));
  if (isNew) {
    session.initializers.emplace_back([name = entry->second, type](Builder& builder) {
      const Values operands = {variableHandle(builder, name, type),
                               TensorBuilder::forTf(builder).splat(type.shape(), 0, type.dtype())};
      builder.create(tf::AssignVariableOp, operands, {});
    });
  }
  return variableHandle(call.builder, entry->second, type);
}

// Keras 2 passes them as further inputs.
Flows givenStates(const Call& call) {
  const Flows named = call.argument(1, "initial_state").tensors();
  if (call.inputs().empty()) fail("has no input");
  return named.empty() ? Span<Flow>(call.inputs()).dropFirst().toVector() : named;
}

// Gives the output and then the states. `zeroes` stands in for `zero_output_for_mask`.
Terms runLayer(const Call& call, Value given, Value mask, Span<Flow> initial,
               std::optional<bool> zeroes = {}) {
  TensorBuilder& make = call.make;
  const bool isSpatial = call.layer.className.starts_with("ConvLSTM");
  const int64_t last = isSpatial ? call.spatialRank() + 2 : 2;
  if (given.type().rank() != last + 1)
    fail("needs an input of rank {}, and has '{}'", last + 1, given.type());
  const int64_t channels = call.isChannelsFirst() ? 2 : last;
  const int64_t stepAxis = call["time_major"].flag() ? 0 : 1;
  const Term x = call.term(make.moveAxis(given, channels, last)).cast(call.dtype);
  const Cell cell = cellOf(call, x);
  if (!initial.empty() && initial.size() != cell.stateSizes.size()) {
    fail("has {}, and is given {}", countOf(cell.stateSizes.size(), "state"), initial.size());
  }

  const bool isStateful = call["stateful"].flag();
  Terms states;
  Values variables;
  for (size_t i = 0; i < cell.stateSizes.size(); ++i) {
    Sizes sizes = cell.stateSizes[i];
    sizes.insert(sizes.begin(), make.sizeOf(x, 1 - stepAxis));
    const Type type = x.type().withShape(knownDims(sizes));
    if (isStateful) variables.push_back(stateVariable(call, i, type));
    if (!initial.empty()) {
      if (isStateful)
        fail("is stateful and is given an initial state, on which versions of Keras differ");
      states.push_back(
          call.term(make.moveAxis(initial[i].value, channels - 1, last - 1)).cast(call.dtype));
    } else {
      states.push_back(call.term(isStateful
                                     ? call.builder.build(tf::ReadVariableOp, {variables[i]}, type)
                                     : make.fill(sizes, x.constant(0))));
    }
  }

  const bool goesBackwards = call["go_backwards"].flag();
  const auto inOrder = [&](Value steps) {
    const Value moved = make.moveAxis(steps, stepAxis, 0);
    return goesBackwards ? make.reverse(moved, 0) : moved;
  };
  if (mask && !mask.type().hasRank(2)) fail("cannot take a mask of '{}'", mask.type());
  const Sequences sequences = {inOrder(x), mask ? inOrder(mask) : mask,
                               zeroes.value_or(call["zero_output_for_mask"].flag()),
                               call["return_sequences"].flag()};
  Terms results = Loop(call, cell, sequences).run(states);
  for (size_t i = 0; i < variables.size(); ++i) {
    call.builder.create(tf::AssignVariableOp, {variables[i], results[i + 1]}, {});
  }
  for (Term& result : results) {
    if (result.type().rank() == last) {
      result = call.term(make.moveAxis(result, last - 1, channels - 1));
    } else {
      result = call.term(make.moveAxis(make.moveAxis(result, 0, stepAxis), last, channels));
    }
  }
  if (!call["return_state"].flag()) results.erase(results.begin() + 1, results.end());
  return results;
}

void buildRecurrent(Call& call) {
  const Flows initial = givenStates(call);
  const Value mask = call.mask();
  for (const Term result : runLayer(call, call.inputs().front().value, mask, initial))
    call.give(result);
  if (call["return_sequences"].flag()) call.outputs.front().mask = mask;
}

void declareBidirectional(Layer& layer) {
  layer.addPart("forward_layer", layer["layer"]);
  layer.addPart("backward_layer",
                layer["backward_layer"].isNull() ? layer["layer"] : layer["backward_layer"]);
}

void buildBidirectional(Call& call) {
  TensorBuilder& make = call.make;
  const Flows all = givenStates(call);
  const Span<Flow> initial = all;
  const Value mask = call.mask();
  const Layer& forward = call.layer.parts.front();
  const bool keepsEveryStep = forward["return_sequences"].flag();
  const int64_t stepAxis = forward["time_major"].flag() ? 0 : 1;
  const auto run = [&](const Layer& layer, Span<Flow> states, bool isTurned) {
    if (layer.kind->build != buildRecurrent)
      fail("wraps '{}', which is not recurrent", layer.className);
    const Arguments none;
    const Call inner(call.session, layer, none);
    const auto turned = [&](Value x) { return isTurned && x ? make.reverse(x, stepAxis) : x; };
    const std::string scope =
        std::exchange(call.session.scope, fmt::format("{}{}/", call.session.scope, layer.member));
    const Value x = turned(call.inputs().front().value);
    Terms results = runLayer(inner, x, turned(mask), states, keepsEveryStep);
    call.session.scope = scope;
    inner.refuseUnread();
    return results;
  };
  // Without a config of its own, the backward layer is the forward one on the reversed steps.
  const Terms ahead = run(forward, initial.first(initial.size() / 2), false);
  const Terms back = run(call.layer.parts.back(), initial.dropFirst(initial.size() / 2),
                         call["backward_layer"].isNull());

  const Term a = ahead.front();
  const Term b = keepsEveryStep ? call.term(make.reverse(back.front(), stepAxis)) : back.front();
  const Value kept = keepsEveryStep ? mask : Value();
  const std::string_view mode = call["merge_mode"].string("");
  if (mode == "concat") {
    call.give(make.concat({a, b}, a.type().rank() - 1), kept);
  } else if (mode == "sum" || mode == "ave" || mode == "mul") {
    call.give(mode == "mul" ? a * b : mode == "sum" ? a + b : (a + b) * 0.5, kept);
  } else if (mode.empty()) {
    call.outputs = {{a, kept}, {b, kept}};
  } else {
    fail("has the unknown merge_mode '{}'", mode);
  }
  for (const Terms* results : {&ahead, &back}) {
    for (const Term state : Span<Term>(*results).dropFirst()) call.give(state);
  }
}

void buildCellAlone(Call& /*call*/) { fail("is converted only within an RNN layer"); }

void declareCells(Layer& layer) {
  for (const Json& cell : layer["cells"].items()) layer.addToList("cells", cell);
}

constexpr std::string_view kOfTrainingOnly =
    "dropout recurrent_dropout unit_forget_bias implementation unroll use_cudnn input_dim "
    "input_length num_constants enable_caching_device";

constexpr LayerKind kRecurrentLayers[] = {
    {"LSTM GRU SimpleRNN CuDNNLSTM CuDNNGRU ConvLSTM1D ConvLSTM2D ConvLSTM3D", buildRecurrent,
     kOfTrainingOnly, declareCellWeights},
    {"RNN", buildRecurrent, kOfTrainingOnly,
     [](Layer& layer) { layer.addPart("cell", layer["cell"]); }},
    {"LSTMCell GRUCell SimpleRNNCell", buildCellAlone, kOfTrainingOnly, declareCellWeights},
    {"StackedRNNCells", buildCellAlone, "", declareCells},
    {"Bidirectional", buildBidirectional, "", declareBidirectional},
};

}  // namespace

Span<LayerKind> recurrentLayers() { return kRecurrentLayers; }

}  // namespace mini::keras
