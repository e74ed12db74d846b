// The ops that have regions, call, or hold other values. Those whose regions work on scalars are
// arranged so that each run of the region takes many elements at once.
#include "dialects/hlo/evaluating.h"
#include "ir/support/interruption.h"

namespace mini::hlo {
namespace {

using kernels::rowMajorStrides;

struct TupleObject : Object {
  Data members;
};

// A reshape or a broadcast from a scalar to a scalar.
bool isScalarCopy(const Operation& op) {
  return op.numOperands() == 1 &&
         (isEither(op, stablehlo::reshape) || isEither(op, stablehlo::broadcast_in_dim));
}

bool worksOnEachElement(const Operation& op) {
  constexpr OpRef kExamples[] = {
      stablehlo::abs,   stablehlo::add,     stablehlo::compare, stablehlo::select,
      stablehlo::clamp, stablehlo::convert, stablehlo::complex, stablehlo::bitcast_convert};
  const auto hasSameHook = [&](OpRef example) {
    return example.def->evaluate == op.def().evaluate;
  };
  return std::any_of(std::begin(kExamples), std::end(kExamples), hasSameHook) || isScalarCopy(op);
}

bool canRunOnWholeTensors(Block& body) {
  for (const Operation& op : body) {
    if (op.has(Trait::Constant)) continue;
    if (op.next() && !(worksOnEachElement(op) && op.type().hasRank(0))) return false;
    for (const Value operand : op.operands()) {
      if (constantTensor(operand) ? !operand.type().hasRank(0)
                                  : operand.block() != &body || constantAttribute(operand)) {
        return false;
      }
    }
  }
  return true;
}

Tensors runOnWholeTensors(Evaluation& e, Block& body, const Tensors& arguments) {
  HashMap<Value, Tensor> values;
  for (size_t i = 0; i < arguments.size(); ++i) values[body.argument(i)] = arguments[i];
  const auto operandsOf = [&](const Operation& op) {
    Tensors tensors;
    for (const Value operand : op.operands()) {
      const Tensor* constant = constantTensor(operand);
      tensors.push_back(constant ? constant->reshaped(arguments[0].shape()) : values[operand]);
    }
    return tensors;
  };
  for (Operation& op : body) {
    if (!op.next() || op.has(Trait::Constant)) continue;
    Data operands;
    for (Tensor& tensor : operandsOf(op)) operands.push_back({std::move(tensor)});
    std::vector<Evaluation::Input> inputs;
    for (Datum& operand : operands) inputs.push_back({&operand});
    Datum result = operands[0];
    OpMemory memory;
    Evaluation step(op, inputs, &result, memory, &e.machine());
    if (!isScalarCopy(op)) op.def().evaluate(step);
    values[op.result()] = std::move(result.tensor);
  }
  return operandsOf(body.terminator());
}

Tensors runOnEachElement(Evaluation& e, Region& region, const Tensors& arguments) {
  std::vector<kernels::Output> outputs;
  for (const Value result : region.front().terminator().operands()) {
    outputs.emplace_back(result.type().storageDType(), arguments[0].shape());
  }
  for (int64_t i = 0; i < arguments[0].size(); ++i) {
    Data scalars;
    for (const Tensor& argument : arguments) scalars.push_back({taken(argument, {i}).reshaped({})});
    const Data results = e.machine().run(region, std::move(scalars));
    for (size_t k = 0; k < outputs.size(); ++k) outputs[k].copy(i, results[k].tensor, 0);
  }
  Tensors results;
  for (kernels::Output& output : outputs) results.push_back(output.finish());
  return results;
}

Tensors mapped(const Tensors& tensors, FunctionRef<Tensor(const Tensor&)> function) {
  Tensors results;
  for (const Tensor& tensor : tensors) results.push_back(function(tensor));
  return results;
}

Tensors combined(Evaluation& e, size_t region, Tensors left, const Tensors& right) {
  left.insert(left.end(), right.begin(), right.end());
  return applyRegion(e, region, left);
}

// In the types of the results, which may be wider.
Tensors promoted(const Evaluation& e, Tensors tensors) {
  for (size_t i = 0; i < tensors.size(); ++i)
    tensors[i] = converted(tensors[i], tf::resultDType(e, i));
  return tensors;
}

// Visits what each tap sees of all windows, as the strides and the start of a view.
void forEachTap(DimsRef shape, const Windows& windows, DimsRef counts,
                FunctionRef<void(DimsRef, int64_t)> visit) {
  if (numElements(counts) == 0) return;
  Dims strides = rowMajorStrides(shape);
  Dims tapStrides = strides;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (counts[i] > 1) strides[i] *= windows.strides[i];
    if (windows.sizes[i] > 1) tapStrides[i] *= windows.dilations[i];
  }
  kernels::Cursor taps(windows.sizes, tapStrides);
  for (int64_t left = numElements(windows.sizes); left > 0; --left) {
    checkInterruption();
    visit(strides, taps.next());
  }
}

// For each element of `order` in the first of two neighbouring sorted runs, it finds by bisection
// how many of the second go before it, and merges the runs so.
Dims mergedRuns(Evaluation& e, const Tensors& keys, const Dims& order, int64_t length,
                int64_t width) {
  struct Search {
    int64_t element, second, low, high;
  };
  std::vector<Search> searches;
  for (int64_t i = 0; i < std::ssize(order); ++i) {
    const int64_t column = i % length;
    const int64_t second = column / width * width + width;
    if (column / width % 2 != 0 || second >= length) continue;
    searches.push_back({i, i - column + second, 0, std::min(width, length - second)});
  }
  for (int64_t open = width; open > 0; open /= 2) {
    Dims lefts;
    Dims rights;
    for (const Search& search : searches) {
      if (search.low == search.high) continue;
      lefts.push_back(order[search.second + (search.low + search.high) / 2]);
      rights.push_back(order[search.element]);
    }
    Tensors arguments;
    for (const Tensor& key : keys)
      arguments.insert(arguments.end(), {taken(key, lefts), taken(key, rights)});
    const Tensor goesBefore = applyRegion(e, 0, arguments)[0];
    int64_t next = 0;
    for (Search& search : searches) {
      if (search.low == search.high) continue;
      const int64_t middle = (search.low + search.high) / 2;
      if (goesBefore.intAt(next++)) {
        search.low = middle + 1;
      } else {
        search.high = middle;
      }
    }
  }
  // Even under a comparator that is no order, this moves each element once.
  Dims merged = order;
  int64_t moved = 0;
  for (const Search& search : searches) {
    if (search.element + width == search.second) moved = 0;
    for (; moved < search.low; ++moved)
      merged[search.element + moved] = order[search.second + moved];
    merged[search.element + moved] = order[search.element];
  }
  return merged;
}

}  // namespace

Tensors applyRegion(Evaluation& e, size_t region, const Tensors& arguments) {
  if (canRunOnWholeTensors(e.op.body(region)))
    return runOnWholeTensors(e, e.op.body(region), arguments);
  return runOnEachElement(e, e.op.region(region), arguments);
}

// Round r takes the rth update of each place, so that no place is twice in a round.
Tensors scattered(Evaluation& e, size_t region, const Tensors& targets, DimsRef places,
                  const Tensors& updates) {
  std::vector<kernels::Output> outputs;
  for (const Tensor& target : promoted(e, targets)) {
    outputs.emplace_back(target.dtype(), target.shape()).copy(0, target, 0, target.size());
  }
  std::vector<Dims> rounds;
  std::vector<uint32_t> counts(targets[0].size());
  for (int64_t i = 0; i < std::ssize(places); ++i) {
    if (places[i] < 0) continue;
    const uint32_t round = counts[places[i]]++;
    if (round == rounds.size()) rounds.emplace_back();
    rounds[round].push_back(i);
  }
  const Tensors wide = promoted(e, updates);
  for (const Dims& round : rounds) {
    const Dims where = permute(places, round);
    Tensors old;
    for (const kernels::Output& output : outputs) old.push_back(taken(output.current(), where));
    const Tensors fresh =
        combined(e, region, old, mapped(wide, [&](const Tensor& x) { return taken(x, round); }));
    for (size_t k = 0; k < outputs.size(); ++k) {
      for (int64_t i = 0; i < std::ssize(where); ++i) outputs[k].copy(where[i], fresh[k], i);
    }
  }
  Tensors results;
  for (kernels::Output& output : outputs) results.push_back(output.finish());
  return results;
}

// Neighbours are combined in pairs until one is left, which keeps their order.
void evaluateReduce(Evaluation& e) {
  const size_t count = e.numInputs() / 2;
  const Dims shape = reduceShape(Operands(e));
  const Dims kept = otherAxes(e.input(0).rank(), e.op.intsAttr(attr::dimensions));
  const Dims order = joinDims(otherAxes(e.input(0).rank(), kept), kept);
  const int64_t width = numElements(shape);
  Tensors rows = mapped(promoted(e, e.inputs(0, count)),
                        [&](const Tensor& x) { return kernels::permutedCopy(x, order); });
  const auto everyOther = [&](int64_t first, int64_t number) {
    return mapped(rows, [&](const Tensor& x) {
      x.bytes().data();  // a deferred source is computed once
      return kernels::stridedCopy(x, {number, width}, {2 * width, 1}, first * width);
    });
  };
  std::vector<Tensors> leftOver;  // the last row, wherever their number was odd
  for (int64_t size = width == 0 ? 0 : rows[0].size() / width; size > 0; size /= 2) {
    if (size % 2 != 0) leftOver.push_back(everyOther(size - 1, 1));
    if (size > 1) rows = combined(e, 0, everyOther(0, size / 2), everyOther(1, size / 2));
  }
  Tensors results = mapped(promoted(e, e.inputs(count)), [&](const Tensor& x) {
    return x.reshaped({1, width});
  });
  for (; !leftOver.empty(); leftOver.pop_back()) results = combined(e, 0, results, leftOver.back());
  e.setAll(mapped(results, [&](const Tensor& x) { return x.reshaped(shape); }));
}

void evaluateReduceWindow(Evaluation& e) {
  const size_t count = e.numInputs() / 2;
  const Dims shape = reduceWindowShape(Operands(e));
  const Windows windows = windowsOf(e.op, shape.size());
  Tensors inputs = promoted(e, e.inputs(0, count));
  Tensors results = promoted(e, e.inputs(count));
  for (size_t i = 0; i < count; ++i) {
    inputs[i] = paddedForWindows(inputs[i], results[i], windows);
    results[i] = results[i].reshaped(shape);
  }
  forEachTap(inputs[0].shape(), windows, shape, [&](DimsRef strides, int64_t start) {
    results = combined(e, 0, results, mapped(inputs, [&](const Tensor& x) {
                         return kernels::stridedCopy(x, shape, strides, start);
                       }));
  });
  e.setAll(results);
}

void evaluateSelectAndScatter(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor& source = e.input(1);
  const Windows windows = windowsOf(e.op, selectAndScatterShape(Operands(e)).size());
  const Tensor indices = paddedForWindows(converted(kernels::flatIndices(x.shape()), DType::I64),
                                          Tensor::scalar(DType::I64, -1), windows);
  kernels::accountForElements(source);
  Dims selected(source.size(), -1);
  forEachTap(indices.shape(), windows, source.shape(), [&](DimsRef strides, int64_t start) {
    const Dims candidates = kernels::stridedCopy(indices, source.shape(), strides, start).ints();
    Dims contested;
    for (int64_t i = 0; i < source.size(); ++i) {
      if (selected[i] >= 0 && candidates[i] >= 0) contested.push_back(i);
      if (selected[i] < 0) selected[i] = candidates[i];
    }
    const Tensor stays = applyRegion(
        e, 0,
        {taken(x, permute(selected, contested)), taken(x, permute(candidates, contested))})[0];
    for (int64_t i = 0; i < stays.size(); ++i) {
      if (!stays.intAt(i)) selected[contested[i]] = candidates[contested[i]];
    }
  });
  e.setAll(scattered(e, 1, {e.input(2).reshaped(x.shape())}, selected, {source}));
}

// Always stable.
void evaluateSort(Evaluation& e) {
  const Dims shape = commonShape(Operands(e));
  const int64_t rank = std::ssize(shape);
  const int64_t axis = kernels::checkedAxis(e.op.intAttr(attr::dimension), rank);
  const Dims axisLast = joinDims(otherAxes(rank, {axis}), {axis});
  Dims order = kernels::permutedCopy(kernels::flatIndices(shape), axisLast).ints();
  const Dims places = order;
  for (int64_t width = 1; width < shape[axis] && !order.empty(); width *= 2) {
    order = mergedRuns(e, e.inputs(), order, shape[axis], width);
  }
  Dims sources(order.size());
  for (size_t i = 0; i < order.size(); ++i) sources[places[i]] = order[i];
  e.setAll(mapped(e.inputs(), [&](const Tensor& x) { return taken(x, sources).reshaped(shape); }));
}

// In the total order of floats, and the first of equals first.
void evaluateTopK(Evaluation& e) {
  const Tensor& x = e.input(0);
  const int64_t k = e.op.intAttr(attr::k);
  e.require(x.rank() > 0 && k <= x.dim(-1) && !isComplex(x.dtype()));
  const Tensor keys = isFloat(x.dtype()) ? totalOrderOf(x) : x;
  const int64_t flip = x.dtype() == DType::U64 ? INT64_MIN : 0;
  const auto goesBefore = [&](int64_t a, int64_t b) {
    return std::pair(keys.intAt(a) ^ flip, b) > std::pair(keys.intAt(b) ^ flip, a);
  };
  kernels::accountForElements(x);
  Dims row(x.size() == 0 ? 0 : x.dim(-1));
  Dims best;
  for (int64_t first = 0; first < x.size(); first += x.dim(-1)) {
    std::iota(row.begin(), row.end(), first);
    std::partial_sort(row.begin(), row.begin() + k, row.end(), goesBefore);
    best.insert(best.end(), row.begin(), row.begin() + k);
  }
  const Dims shape = joinDims(x.shape().dropLast(), {k});
  e.set(taken(x, best).reshaped(shape));
  for (int64_t& index : best) index %= x.dim(-1);
  tf::setInts(e, shape, best, 1);
}

void evaluateMap(Evaluation& e) {
  commonShape(Operands(e));
  e.setAll(applyRegion(e, 0, e.inputs()));
}

void evaluateWhile(Evaluation& e) {
  Data carried = e.takeAll();
  while (e.machine().run(e.op.region(0), carried)[0].tensor.intAt(0)) {
    checkInterruption();
    carried = e.machine().run(e.op.region(1), std::move(carried));
  }
  e.setAll(std::move(carried));
}

void evaluateIf(Evaluation& e) { e.setAll(e.machine().run(e.op.region(e.integer(0) ? 0 : 1), {})); }

void evaluateCase(Evaluation& e) {
  const size_t branch = std::min<size_t>(e.integer(0), e.op.numRegions() - 1);
  e.setAll(e.machine().run(e.op.region(branch), {}));
}

void evaluateOptimizationBarrier(Evaluation& e) { e.setAll(e.takeAll()); }

void evaluateComposite(Evaluation& e) {
  e.setAll(e.machine().call(e.op.stringAttr(attr::decomposition), e.takeAll()));
}

// The two that JAX leaves in programs that need no library.
void evaluateCustomCall(Evaluation& e) {
  const std::string_view target = e.op.stringAttr(attr::call_target_name);
  if (target == "Sharding" && e.op.operands().types() == e.op.results().types())
    return e.setAll(e.takeAll());
  if (target != "shape_assertion" || e.numInputs() == 0 || e.op.numResults() > 0) {
    fail("there is no kernel for '{}'", target);
  }
  if (!e.integer(0)) fail("{}", e.op.stringAttr("error_message"));
}

void evaluateTuple(Evaluation& e) {
  const auto tuple = std::make_shared<TupleObject>();
  tuple->members = e.takeAll();
  e.set(Datum{.object = tuple});
}

void evaluateGetTupleElement(Evaluation& e) {
  e.set(e.object<TupleObject>(0).members[e.op.intAttr(attr::index)]);
}

void evaluateToken(Evaluation& e) { e.set(Datum{.object = std::make_shared<Object>()}); }

}  // namespace mini::hlo
